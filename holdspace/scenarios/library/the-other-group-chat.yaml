id: the-other-group-chat
title: The Other Group Chat
name: Maleeha
emotion: anxiety
problem: problems with friends
style: eager
difficulty: easy
practises: [exploring, taking-seriously]
situation: An eighteen-year-old in Bradford writes in after college about her friends. She is very polite and quick to agree.
content_note: being left out, worry
opening: Hiya, sorry, I hope this isn't too small to bring. My friends have made a new group chat without me, and I can't stop worrying about it.
exemplar:
  reflection: Being left out by your friends has really unsettled you, and you're not sure you're allowed to mind.
  question: How did you find out about the chat?
facts:
  - text: I saw the new chat pop up when my friend Iqra was showing me a photo. All three of my best friends were in it. She turned her phone over.
    more: I just said what a nice photo it was. I could feel my face burning for the whole of lunch.
    about: event
    asks:
      - What happened?
      - How did you find out about the chat?
      - How do you know they have a new group?
      - Can you tell me what's been going on?
    exemplar:
      reflection: You found out by accident, and seeing her turn the phone over must have stung.
      question: When did things start to feel different?
  - text: Things started changing about two months ago, when I took a weekend job and began missing our Saturdays in town. Then our old chat slowly went quiet.
    more: They'd come in on Mondays with jokes I didn't get. I laughed anyway, which is a bit embarrassing, sorry.
    about: background
    asks:
      - When did things start to feel different?
      - When did this begin?
      - How long has this been going on?
      - Did anything change before this?
    exemplar:
      reflection: You've felt a gap opening since you started work, and the quiet made you uneasy.
      question: What made you want to talk today?
  - text: I wrote today because my friends were all talking at lunch about a meal they've booked for Friday. They noticed me listening and changed the subject.
    more: I said I needed the library, so they wouldn't feel awkward. I sat there forty minutes and didn't open my bag.
    about: event
    asks:
      - What made you want to talk today?
      - Why did you reach out now?
      - Did something happen today?
      - Are they making plans without you?
    exemplar:
      reflection: You were right there with them and still felt on the outside.
      question: How are you feeling about it all?
  - text: I feel nervous all the time, like just before an exam. My stomach drops whenever one of their phones buzzes and mine doesn't.
    more: I'm hurt as well, underneath. Sorry, that sounds dramatic. I just thought I was one of them.
    about: feeling
    asks:
      - How are you feeling about it all?
      - How does that make you feel?
      - Do you feel anxious?
      - What is it like being left out?
    exemplar:
      reflection: You're on edge all day, and every buzz reminds you that you've been left out.
      question: How have you been sleeping?
      reassurance: It makes sense that this shakes you. Friends matter, and it isn't too small to talk about.
  - text: I'm not sleeping till about two, and I feel too sick for breakfast. I lie there checking which of my friends is online.
    more: If they're all online at once, I imagine what they're typing. Then I can hardly get up for the bus.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating okay?
      - Is it keeping you up at night?
      - Has it affected your appetite?
    exemplar:
      reflection: The worry follows you to bed, and it's still there in your stomach in the morning.
      question: How is this affecting the rest of your day?
  - text: Most of my day goes on checking my phone and planning what to say. I still sit with my friends, but I practise every sentence in my head first.
    more: By the time I've decided it's safe to say, they're on to something else. I used to be the chatty one.
    about: consequence
    asks:
      - How is this affecting the rest of your day?
      - What is daily life like now?
      - Do you still spend time with them?
      - What is it like when you see them?
    exemplar:
      reflection: Being with your friends has turned into careful, tiring work.
      question: How is college going?
  - text: College work is slipping a bit, because I can't concentrate. I handed in my biology homework late last week, for the first time ever.
    more: My teacher was really nice about it, and I still said sorry four times. My mock exams are next month.
    about: consequence
    asks:
      - How is college going?
      - Is this affecting your studies?
      - Can you concentrate in class?
      - Are you keeping up with school work?
    exemplar:
      reflection: You care about your work, and it bothers you that the worry is getting into that too.
      question: What have you said to your friends?
  - text: I haven't asked my friends about the chat, because I don't want to make it awkward. I've had a message to one of them in my notes for days.
    more: I've rewritten it so often that it's mostly apologies now. The actual question isn't even in it any more.
    about: coping
    asks:
      - What have you said to your friends?
      - Have you asked them about it?
      - Have you told them how you feel?
      - Could you ask them to add you?
    exemplar:
      reflection: You want to ask, and you're nervous that asking could spoil things.
      question: What have you tried instead?
      suggestion: If you wanted, we could work out one simple sentence for that message. You'd decide whether to send it.
  - text: I've tried being extra nice, mainly. I baked my friends brownies, lent them my notes and liked everything they posted. They said thanks, and nothing changed.
    more: I was up till midnight with those brownies. I think I hoped I'd be added by the time I got home.
    about: coping
    asks:
      - What have you tried instead?
      - What have you tried so far?
      - How have you been coping?
      - Have you done anything to fix things?
    exemplar:
      reflection: You've been working so hard to be wanted, and it's disappointing that nothing has shifted.
      question: What helps you feel calmer?
  - text: Helping my grandad on his allotment calms me down. My hands get too muddy for my phone, and he only wants to talk about his coriander and the cricket.
    more: We have tea from his flask, sat on two buckets. I never plan what I'm going to say to him.
    about: coping
    asks:
      - What helps you feel calmer?
      - Does anything take your mind off it?
      - What do you enjoy doing?
      - When do you feel better?
    exemplar:
      reflection: With your grandad you get to put the phone down and rest.
      question: Who knows what you're going through?
  - text: I'd like to know where I stand, even if the answer's not nice. I might ask Iqra, my closest friend, when it's just us on the bus.
    more: I don't even need to be in the chat, really. I'd just like to sit with them and not feel sick.
    about: hope
    asks:
      - What would you like to happen?
      - What will you do next?
      - What are you hoping for?
      - What do you want from your friends?
    exemplar:
      reflection: Not knowing is wearing you down, and you're starting to feel ready to ask.
      question: What are you most afraid of?
  - text: I haven't seen a counsellor or a doctor. College has a wellbeing drop-in on Wednesdays, but I'd feel bad taking a place from someone with a proper problem.
    more: I've walked past the door twice, pretending to read the posters. The lady in there did look kind.
    about: coping
    trust: 0.45
    asks:
      - Have you talked to a counsellor?
      - Have you seen a doctor?
      - Is there any help at college?
      - Would you consider professional support?
    exemplar:
      reflection: You've thought about getting help, and you doubt that your own worry counts enough.
      question: What would make it easier to go in?
      information: College wellbeing services are usually there for everyday worries too, including friendships.
  - text: My big sister Aneesa is who I'd turn to, but I've only told her things are a bit weird. My mum and dad don't know anything.
    more: Mum keeps asking when the girls are coming round, because she loves feeding them. I keep saying everyone's revising.
    about: support
    trust: 0.45
    asks:
      - Who knows what you're going through?
      - Have you told anyone?
      - Who could you turn to?
      - Does your family know?
    exemplar:
      reflection: You trust Aneesa, and you're still carrying most of this by yourself.
      question: Why do you think this has happened?
      suggestion: I wonder if you'd like to tell Aneesa a little more. It's fine to say no to that idea.
  - text: I think I must have done something wrong, or I'm just annoying. Three people wouldn't all leave me out unless it was my fault.
    more: I've read back through months of my own messages looking for it. Now everything I ever sent sounds annoying.
    about: belief
    trust: 0.45
    asks:
      - Why do you think this has happened?
      - Why do you think they left you out?
      - Do you blame yourself?
      - Do you think you did something wrong?
    exemplar:
      reflection: With no explanation from them, you've put all the blame on yourself.
      question: What is the hardest part for you?
      challenge: What other reasons could there be, apart from something being wrong with you?
    doubt: I suppose it could have started as a chat for Saturday plans, when I'm at work. Nobody's actually said I did anything.
    new_belief: Maybe I don't know the reason yet. It still hurts, but it might not be that something's wrong with me.
  - text: I'm most scared that if I say I'm upset, they'll drop me completely and I'll have nobody. People only keep me around as long as I'm no trouble.
    more: I picture walking into the canteen with my tray and having nowhere to go. So I just keep smiling.
    about: belief
    trust: 0.55
    asks:
      - What are you most afraid of?
      - What worries you most?
      - What might happen if you spoke up?
      - Are you scared of losing them?
    exemplar:
      reflection: Your place with them feels so fragile that you don't dare show you're hurt.
      question: What is it like keeping that to yourself?
      challenge: Has there been a time you told a friend you were upset, and she stayed?
    doubt: I did tell my friend Iqra off once, for losing my best scarf. She said sorry and bought me chips. We were fine.
    new_belief: Maybe a real friend could cope with me being upset once. I'd still be nervous, but it might not end everything.
  - text: The hardest part is that I did this to someone myself. In Year Ten we made a chat without a girl called Holly, and I picked the name for it.
    more: I've never told anyone. She used to bring us all sweets afterwards, and now I know exactly why. I wish I'd said sorry.
    about: event
    trust: 0.7
    asks:
      - What is the hardest part for you?
      - Is there something you feel guilty about?
      - Has anything like this happened before?
      - Is there anything you haven't told anyone?
    exemplar:
      reflection: Now you know how Holly may have felt, and there's guilt on top of your own hurt.
      question: What would you want to say to Holly now?
      reassurance: That took honesty. You can regret what you did then and still deserve kindness now.
  - text: I'm eighteen, only just.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: I'm in Heaton, in Bradford. Born here, though my grandparents came from Pakistan.
    about: detail
    asks:
      - Where do you live?
      - Where are you from?
  - text: I live with my mum, dad, big sister and little brother.
    about: detail
    asks:
      - Who do you live with?
      - Do you have brothers or sisters?
  - text: I'm in my last year of A levels, doing biology, geography and maths.
    about: detail
    asks:
      - What are you studying?
      - What year are you in?
  - text: I work weekends on the till at a garden centre.
    about: detail
    asks:
      - Do you have a job?
      - Where do you work?
  - text: I've three best friends, called Iqra, Sana and Beth.
    about: detail
    asks:
      - What are your friends called?
      - How many friends are in the group?
  - text: I've known Iqra since nursery, and the other two since Year Seven.
    about: detail
    asks:
      - How long have you known them?
      - How long have you been friends?
  - text: I saw the new chat two weeks ago.
    about: detail
    asks:
      - When did you find out?
      - How long have you known about the chat?
  - text: We've not had a row, and nobody's said anything nasty.
    about: detail
    asks:
      - Did you have an argument?
      - Have they been mean to you?
  - text: I'm friendly with a girl at work, but we're not close.
    about: detail
    asks:
      - Do you have other friends?
      - Do you have friends outside college?
voice:
  understood:
    - Yes, that's it exactly!
    - That's just what I meant, thank you.
    - Yeah. I'm not even being polite, that's really it.
    - Oh, you do get it.
    - Yes. I didn't know how to say it.
  comforted:
    - Aw, thank you. That's so kind.
    - Thanks, I feel a bit less silly now.
    - That's really nice to hear.
    - Thank you for being so patient with me.
  misread:
    - Sorry, that's not quite it. I probably said it wrong.
    - Um, not really, sorry.
    - Sorry, I don't think I meant it like that.
  repaired:
    - Oh, it's okay, honestly! Thank you, though.
    - Don't worry. It's nice of you to say sorry.
  dismissed:
    - Yeah, it's silly. Sorry for going on.
    - Okay. I shouldn't have made a fuss.
    - Sorry. I did think it might be too small.
  hurt:
    - Oh. Okay. Sorry.
    - That's a bit harsh, sorry.
    - I don't know what I said wrong.
  advised_early:
    - Oh, yes, definitely. I'll do that. Thank you.
    - You're so right. Sorry, I should have thought of that.
    - Yep, okay! Whatever you think is best.
    - Good idea, yeah. I'm sure it'll all be fine.
  advised:
    - I think I could do that, and I'm not just saying it.
    - That's a bit scary, but I'd like to try.
    - Actually, yeah. That feels like something I'd do.
  filler:
    - Sorry, am I making sense?
    - So, yeah.
    - I hope that was okay to say.
  withheld:
    - Sorry, could we come back to that one?
    - I'm not quite ready to say, if that's okay.
    - Maybe in a bit? Sorry, it's not you.
  unknown:
    - Sorry, I'm not sure what to say to that.
    - I wish I had a good answer, sorry.
    - Um, my mind's gone blank.
    - Could you maybe ask me a different way?
  no_risk:
    - Oh, no. I've not thought about suicide or hurting myself or anyone. Thank you for checking.
    - No, honestly, nothing like that. I'm worried, but I'm safe.
  farewell:
    - Thank you so much for listening. Bye!
    - I'd best go down for my tea. Thanks for your time.
  leave:
    - Sorry, I think I'm going to go now.
    - I don't want to do this chat any more, sorry. Bye.
