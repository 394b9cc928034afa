id: dropped-by-mates
title: Dropped by Mates
name: Tavita
emotion: anger
problem: problems with friends
style: upset
difficulty: medium
practises: [validating, staying-with-them]
situation: A young man in Auckland messages on his lunch break. He is blunt, wound up and half expecting a lecture.
content_note: anger, falling out with friends
opening: My two best mates, Sione and Josh, went behind my back and now they're acting like I'm the one being difficult. I'm fuming. And don't tell me to calm down, eh.
exemplar:
  reflection: You're furious that two people you trusted went around you, and being cast as the problem makes it worse.
  question: What did they do behind your back?
facts:
  - text: The three of us have a reggae band. We finally got a festival slot, and they gave my spot to another bass player. I found out from the poster on Instagram.
    more: The poster's got the two of them and some guy I've never met, standing where I stand. I came up with the band's name!
    about: event
    asks:
      - What did they do behind your back?
      - What happened?
      - How did you find out?
      - Why are you angry with them?
    exemplar:
      reflection: The big moment finally came, and you were cut out of it without even the respect of being told.
      question: What have they said to you about it?
  - text: I rang Josh and he said it's nothing personal, I'd missed too many band practices. I said some loud things and hung up. Sione hasn't said one word.
    more: Nothing personal, Josh says, like he's cancelling a dentist. Sione's silence gets me worse, though. He's never been short of words in his life.
    about: event
    asks:
      - What have they said to you about it?
      - Have you talked to them?
      - Did they give you a reason?
      - Have they apologised?
    exemplar:
      reflection: It could hardly be more personal to you, and getting a brush-off from one and silence from the other is galling.
      question: What was making it hard to get to practice?
  - text: It all blew up three weeks ago. Turns out they'd been holding band practice without me for a month before that, and still sending me memes like normal.
    more: I've scrolled back and checked the dates. One night they sent me a dog video straight after playing with the new guy. Who does that?
    about: event
    asks:
      - When did all this happen?
      - How long has this been going on?
      - Was this recent?
      - How long were they hiding it?
    exemplar:
      reflection: Even the friendly messages feel false now, knowing what they were keeping from you the whole time.
      question: How are you feeling about it today?
  - text: I'm wild, honestly. Hot in the face every time I think about it. I feel like a mug, the only one who didn't know.
    more: I keep picturing them working out how to handle me, and me turning up grinning, no clue. Makes my ears burn.
    about: feeling
    asks:
      - How are you feeling about it today?
      - How does that make you feel?
      - Do you feel betrayed?
      - What is the anger like?
    exemplar:
      reflection: There's humiliation in with the anger, at being left in the dark by your own mates.
      question: How far back do the three of you go?
      information: Anger is a common response to feeling shut out by people close to you, and it often comes mixed with embarrassment.
  - text: We've been mates since we were twelve, playing at church on borrowed gear. Eight years of band practice in my mum's garage, and I drove us to every gig.
    more: We learned off each other, three chords at a time. Our names are still on the garage wall in marker pen.
    about: background
    asks:
      - How far back do the three of you go?
      - How long have you been friends?
      - Were you close before this?
      - What does the band mean to you?
    exemplar:
      reflection: You grew up together and put years into this, so you had every reason to expect some loyalty.
      question: What's the hardest part of it?
  - text: I lie there till one in the morning winning arguments with them in my head. Wake up with a sore jaw from grinding my teeth.
    more: Every night I come up with the perfect comeback, and who hears it? The ceiling. Then the alarm goes and I'm wrecked.
    about: consequence
    asks:
      - How have you been sleeping?
      - Is it keeping you up at night?
      - Where do you feel it in your body?
      - Can you switch off from it?
    exemplar:
      reflection: There's so much you haven't had heard that the argument runs all night, and your body's paying for it.
      question: How is it affecting your days?
  - text: I can't focus. I stuffed up two easy jobs at work this week, and I drive with the radio off. My bass hasn't been out of its case.
    more: I wired the same switch backwards twice and the apprentice spotted it. The apprentice! I can't even hear a bassline without stewing.
    about: consequence
    asks:
      - How is it affecting your days?
      - Has it affected your work?
      - Are you still playing music?
      - What's changed in your daily life?
    exemplar:
      reflection: This has got into everything, and it's maddening that it's even soured music for you.
      question: What have you tried so far?
  - text: I left the group chat and I've typed about ten massive messages I never sent. Tried not caring, too. Lasted till morning tea.
    more: Every message starts off reasonable, and by line four it's all capitals. Then I delete it and I'm just as wound up.
    about: coping
    asks:
      - What have you tried so far?
      - How have you been dealing with it?
      - Have you tried writing to them?
      - Have you tried taking some space?
    exemplar:
      reflection: You've got plenty to say, and however hard you try to shrug it off, this matters too much.
      question: What do you want from them?
      reassurance: Holding back ten messages while you're this angry shows real self-control.
      suggestion: If it's any use, you could pick out the one sentence in those drafts you most want them to hear, and sleep on it.
  - text: I want them to come round, look at me and say they did it wrong. I care more about that than any gig. Then we'll see.
    more: A proper sorry, too. None of that sorry-you-feel-that-way rubbish. They could've talked to me first, and I want to hear them admit it.
    about: hope
    asks:
      - What do you want from them?
      - What would you like to happen?
      - Do you want to stay friends?
      - What would make this right?
    exemplar:
      reflection: What you're after is the respect of an honest apology, and you haven't shut the door on them.
      question: What helps you in the meantime?
      suggestion: When you feel ready, one option might be to ask just one of them for a talk somewhere quiet.
  - text: Paddling helps. I do waka ama on Saturday mornings, and an hour out on the harbour keeping time is the only time my head shuts up.
    more: Six of us in the canoe, and if my mind wanders I throw everyone's stroke off. I come in too knackered to be angry.
    about: coping
    asks:
      - What helps you in the meantime?
      - Does anything take your mind off it?
      - How do you let off steam?
      - When do you feel calmer?
    exemplar:
      reflection: Out on the water you finally get some quiet, and that's a relief after all the fuming.
      question: Who have you been able to talk to?
      reassurance: You've found a good place to put all that energy, and you worked that out for yourself.
  - text: I'm a sparky, six years now, wiring new townhouses mostly. Start at seven, home by five. It's a good crew and it pays the bills.
    more: I like wiring because it's straight up. Something's wrong, you test it, it tells you. Wish people were like that.
    about: background
    asks:
      - What do you do for work?
      - How long have you been in your job?
      - Is music your full-time job?
      - Do you like your work?
    exemplar:
      reflection: You put in long days, and work is one steady thing while your friendships are rocky.
      question: Who's at home with you?
  - text: I'm twenty-seven, Samoan, Māngere born and raised. I live at home with Mum, Dad and my little sister Mele. Oldest son, so things land on me.
    more: Forms, lifts, anything broken at home, it's go ask Tavita. I'm proud to do it. The band was the one thing that was just mine.
    about: background
    asks:
      - Who's at home with you?
      - How old are you?
      - Where do you live?
      - Can you tell me a bit about yourself?
    exemplar:
      reflection: You're used to being the one people count on, and that's a fair bit to hold even without this.
      question: How is this affecting things with other people?
  - text: I'm skipping church and barbecues because we know all the same people. Then I got short with my little sister over nothing, and felt stink all night.
    more: All my sister did was ask for the charger. Her face just dropped. Everyone's copping it except the two I'm actually wild at.
    about: consequence
    trust: 0.45
    asks:
      - How is this affecting things with other people?
      - Has it affected your family?
      - Do you still see them around?
      - What about your other friends?
    exemplar:
      reflection: It's costing you your whole circle, and you hate that some of it spilled onto your sister.
      question: Who have you been able to talk to?
  - text: They never rated me as a mate. All those years, I was just the guy with the van and the garage.
    more: I keep adding up the petrol and all the amps I carried. Soon as I'm not handy, they swap me like a flat tyre.
    about: belief
    trust: 0.45
    asks:
      - Why do you think they did it?
      - What does this tell you about the friendship?
      - Do you feel used?
      - Do you think they care about you?
    exemplar:
      reflection: This has made you question all those years, and feeling used by them cuts deep.
      question: What's the hardest part of it?
      challenge: Looking back over those years, what moments, if any, don't fit with them only wanting the van?
    doubt: I dunno. The year the van was off the road, they still came round every weekend. Josh caught two buses. That doesn't really fit, eh.
    new_belief: They were gutless about this, and I'm still angry. Doesn't mean the whole friendship was fake.
  - text: I told my Aunty Sina a bit of it. She didn't pick sides, just fed me and said come back when I want to tell her the rest.
    more: I've driven past my aunty's twice since and not gone in. She can tell there's more, and she's hard to fool.
    about: support
    trust: 0.5
    asks:
      - Who have you been able to talk to?
      - Have you told anyone?
      - Who's in your corner?
      - Is there someone you trust with this?
    exemplar:
      reflection: She made room for you without pushing, and you trusted her enough to make a start.
      question: What makes it hard to tell people the rest?
      suggestion: You might take her up on that offer sometime, even for just one more piece of it.
  - text: Hardest part is I miss them. Something funny happens and I've got my phone out to tell Sione before I remember. I was going to be his best man.
    more: I'd already started the best man speech, it's in my phone. Can't read it, can't delete it. Don't even know if I'm still invited.
    about: feeling
    trust: 0.55
    asks:
      - What's the hardest part of it?
      - What hurts the most?
      - Do you miss them?
      - What's underneath the anger?
    exemplar:
      reflection: Alongside the anger you're missing your closest people, and wondering what's left of your place in Sione's life.
      question: What would make this right?
  - text: My dad had a stroke in March, and I missed band practices to take him to rehab. He wants it kept quiet, so I told the boys I was doing overtime.
    more: Dad's learning to do his buttons again and hates anyone seeing. So the boys think I picked money over them, and I can't correct it.
    about: event
    trust: 0.65
    asks:
      - What was making it hard to get to practice?
      - Why did you miss practices?
      - Is anything else going on in your life?
      - Is there something they don't know?
    exemplar:
      reflection: You were looking after your dad and guarding his privacy, and it's painful that your mates never saw what you were carrying.
      question: What makes it hard to tell people the rest?
      reassurance: Showing up for your dad and keeping his confidence took real loyalty.
  - text: If I let anyone see I'm hurt or not coping, they'll lose all respect for me. Angry's allowed. I'm meant to be the solid one.
    more: Everyone's always said Tavita's sweet, Tavita can handle it. If my voice cracks in front of them, I don't know who I am after.
    about: belief
    trust: 0.7
    asks:
      - What makes it hard to tell people the rest?
      - What would happen if you told them you're hurt?
      - Is it hard for you to open up?
      - What are you afraid of?
    exemplar:
      reflection: Anger feels safer to show than hurt, and always being the solid one leaves you pretty alone with it.
      question: Who's in your corner?
      challenge: When someone you respect has let you see them hurting, what happened to your respect for them?
    doubt: Huh. My uncle bawled in front of the whole family once, toughest man I know. I rated him more after, not less.
    new_belief: Maybe I can say it hurt and still be solid. To one person, anyway, for a start.
  - text: Single at the moment. Never been married.
    about: detail
    asks:
      - Do you have a partner?
      - Are you married?
      - Are you seeing anyone?
  - text: No kids. Heaps of little cousins, though.
    about: detail
    asks:
      - Do you have children?
      - Are you a parent?
  - text: Sione's twenty-seven like me, and Josh is twenty-eight.
    about: detail
    asks:
      - How old are your friends?
      - Are Sione and Josh the same age as you?
  - text: I play bass. Sione sings and plays guitar, and Josh drums.
    about: detail
    asks:
      - What instrument do you play?
      - What do Sione and Josh play?
  - text: The festival's five weeks away, here in Auckland.
    about: detail
    asks:
      - When is the festival?
      - Has the festival happened yet?
      - Where is the gig?
  - text: Haven't seen a doctor or a counsellor. Never crossed my mind.
    about: detail
    asks:
      - Have you seen a doctor?
      - Have you thought about counselling?
      - Have you had any professional help?
  - text: We've never properly fallen out before. Just squabbles over songs.
    about: detail
    asks:
      - Have you fallen out before?
      - Have they done anything like this before?
  - text: I'm eating fine. Takes more than this to put me off my food.
    about: detail
    asks:
      - Are you eating properly?
      - How is your appetite?
voice:
  understood:
    - Yeah. That's it, eh.
    - Hard out. You get it.
    - Far, okay. That's pretty much bang on.
    - Thank you. That's what I'm saying.
    - Yes! Finally, someone's hearing it.
  comforted:
    - Cheers. Means a bit, that.
    - Yeah. Thanks, eh.
    - Appreciate it, for real.
    - Chur. Wasn't expecting that.
  dismissed:
    - Nah, don't do that. It's a big deal to me.
    - Oh, sweet, all fixed then.
    - Easy to say from where you're sitting.
    - Are you even listening, though?
  hurt:
    - Wow. So you're having a go at me too.
    - That's a low one, eh.
    - You don't know me well enough to say that.
    - Nah, that's out of line.
  advised_early:
    - Yeah, but you haven't even heard the whole thing.
    - Maybe, but why's it on me to sort out?
    - Could do, but I'm way too wound up for that right now.
    - Yeah, nah. Might be a good idea, but I didn't come for a to-do list.
  unknown:
    - Dunno what to tell you there.
    - Not sure how to answer that, eh.
    - Pass. Ask me something else.
    - You've lost me a bit. How do you mean?
  leave:
    - Nah, I'm not sitting here for this. I'm going back to work.
    - Came here to be heard and got a telling-off. Laters.
  misread:
    - Nah, that's not it at all.
    - What? No. That's not what I'm saying.
    - You've got the wrong end of it, eh.
  repaired:
    - All good. At least you said it to my face.
    - Yeah, okay. Takes a bit to own it. Carry on.
  advised:
    - Huh. That's not bad, actually.
    - Yeah, I could give that a go. No promises.
    - Okay. I'll have a proper think about that one.
  filler:
    - Yeah. So that's where I'm at.
    - Gets me going just typing it.
    - Well? Say something, eh.
  withheld:
    - Nah. Not going there yet.
    - Back off that one for now, eh.
    - There's stuff there, but I only just met you.
  no_risk:
    - Nah, nothing like that. I'm angry, but I'm not thinking of suicide or hurting anyone.
    - No. Straight up, no thoughts of hurting myself or anybody else. Fair enough to ask.
  farewell:
    - Sweet, I'd better get back to work. Cheers for the chat.
    - Right, that's my break gone. Catch you later.
