id: the-friday-swimmers
title: The Friday Swimmers
name: Justyna
emotion: fear
problem: trouble at home
style: eager
difficulty: hard
practises: [exploring, taking-seriously]
situation: A woman who moved from Poland to Ireland years ago writes in one afternoon about her friendships. She is very polite and anxious not to waste your time.
content_note: domestic abuse, controlling behaviour, isolation
opening: Hello, sorry, I hope this isn't too small a thing. I've drifted away from all my friends, every one, and I'm frightened I won't get them back.
exemplar:
  reflection: You've lost touch with people who matter to you, and it's frightening to think it could stay that way.
  question: How did the drifting happen?
facts:
  - text: I stopped going to the Friday sea swim with my three best friends. I cancelled once, then again, and finally they stopped waiting for me.
    more: We had six years of Fridays, even in January. Nobody had a fight. I just wrote "sorry, next week" too many times.
    about: event
    asks:
      - What happened?
      - How did the drifting happen?
      - Did you fall out with your friends?
      - Can you tell me about your friends?
    exemplar:
      reflection: Something you shared slipped away one week at a time, and it hurts that they no longer expect you.
      question: What was changing in your life when this began?
  - text: It began three years ago, when my husband Martin and I moved from Galway city to the countryside. Everything is forty minutes away now.
    more: The house is very nice, everybody says so. From the kitchen I can see four fields and not one other roof.
    about: background
    asks:
      - When did this start?
      - How long has this been going on?
      - What was changing in your life when this began?
      - Have you moved house?
    exemplar:
      reflection: Since the move, the people and places you knew have felt a long way off.
      question: What made you write today?
  - text: I'm writing because on Saturday I saw my old friend Orla in the supermarket, with a baby. I didn't even know she had been pregnant.
    more: I stood behind the cereal until she was gone. Sorry, it's so silly. The baby had a yellow hat.
    about: event
    asks:
      - What made you write today?
      - Why did you decide to talk now?
      - Did something happen this week?
      - When did you last see any of your friends?
    exemplar:
      reflection: Seeing that baby showed you all at once how much of Orla's life you've missed.
      question: How have you been feeling since?
  - text: I feel nervous most of the time, and lonely underneath. It's like the minute before an exam, only the exam doesn't start.
    more: I'm good at smiling, so people don't notice. Sorry, I don't want to sound like a person who complains.
    about: feeling
    asks:
      - How are you feeling?
      - How have you been feeling since?
      - Do you feel lonely?
      - Are you anxious a lot?
    exemplar:
      reflection: You're tense nearly all the time, and it's lonely having no rest from that.
      question: How have you been sleeping?
      reassurance: This isn't too small to bring here, and you can tell it at your own speed.
  - text: I sleep lightly, maybe five hours, and I don't have much appetite. I cook a proper dinner and then move mine around the plate.
    more: I had to make a new hole in my belt. By three in the afternoon I could sleep standing up.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating properly?
      - Has it affected your health?
      - Are you tired?
    exemplar:
      reflection: You're getting by on little sleep and little food, and that sounds exhausting.
      question: What is an ordinary day like for you?
  - text: My days are work, shop, home, dinner, ironing. At weekends I clean the house, and sometimes I don't go past the gate.
    more: I used to be the one who organised everything, birthdays, picnics, tickets. Now my calendar has only the bin days.
    about: consequence
    asks:
      - What is an ordinary day like for you?
      - How is this affecting your daily life?
      - What do you do at weekends?
      - Do you get out much?
    exemplar:
      reflection: Your week has narrowed down to duties, with very little in it that's for you.
      question: How are things at work?
  - text: Work is the good part. I'm an assistant at an optician's, four days a week, and I like helping people choose their glasses.
    more: The others go for pizza on payday. I always say thank you so much, maybe next month.
    about: background
    asks:
      - How are things at work?
      - What do you do for a living?
      - Do you have a job?
      - Do you get on with your colleagues?
    exemplar:
      reflection: At work you get to be with people and do something you enjoy.
      question: What have you tried, to feel less alone?
  - text: I tried writing Christmas cards to my friends, with a long letter in each. I even put the stamps on, but I never posted them.
    more: Every letter had a place where I should say how I am. I wrote "all grand here" and it looked so stupid.
    about: coping
    asks:
      - What have you tried, to feel less alone?
      - What have you tried so far?
      - Have you reached out to your friends?
      - Have you told your friends you miss them?
    exemplar:
      reflection: You had a lot to say to them, and something made the last step too hard.
      question: What helps, even a little?
  - text: The library helps, the one beside my work. I'm on their computer now. I come in my break and read crime novels in Polish.
    more: The librarian orders them specially and practises saying the authors' names. For half an hour my shoulders come down.
    about: coping
    asks:
      - What helps, even a little?
      - How do you cope?
      - Is there anything you still enjoy?
      - Where are you writing from?
    exemplar:
      reflection: The library gives you a bit of the day that's your own, in your own language.
      question: What would you like for yourself?
      suggestion: If it feels right to you, those library breaks might be worth keeping as time that's just yours.
  - text: I'd like one friend again, just one, and a coffee that lasts two hours. I hope that isn't asking too much.
    more: I haven't decided on any next step. I thought first I'd see if I can still talk to a person.
    about: hope
    asks:
      - What would you like for yourself?
      - What do you want to happen?
      - What will you do next?
      - Would you like to see your friends again?
    exemplar:
      reflection: You long for unhurried time with someone who knows you, and even wanting it feels like a lot to ask.
      question: Who knows how things are for you?
  - text: Nobody really knows how I am. My sister Ewa in Toruń asks every Sunday, and I tell her about the Irish weather.
    more: Last time she said, "You've told me about the rain twice." She's older. She always knew when I was pretending.
    about: support
    trust: 0.45
    asks:
      - Who knows how things are for you?
      - Have you told anyone?
      - Do you have any support?
      - Are you in touch with your family in Poland?
    exemplar:
      reflection: Ewa keeps asking, and so far it hasn't felt possible to give her the real answer.
      question: What do you tell yourself about losing touch?
  - text: I saw my doctor in spring about stomach pains, but never a counsellor. She asked if I had any stress and I said no, thank you.
    more: She waited quite a long time after I answered. Then she said I could come back about anything at all.
    about: coping
    trust: 0.45
    asks:
      - Have you seen a doctor?
      - Have you thought about counselling?
      - Have you talked to your GP?
      - What professional help have you had?
    exemplar:
      reflection: She asked, and right then the polite answer was the one you could manage.
      question: What's the hardest part of all this?
      information: You can talk to a GP on your own about worry and loneliness, as well as about your body.
  - text: I think it's all my fault. I'm a selfish person who doesn't know how to keep friends, so I got what I earned.
    more: Other women manage a house and a job and friends also. There must be something missing in me.
    about: belief
    trust: 0.5
    asks:
      - What do you tell yourself about losing touch?
      - Do you blame yourself?
      - Why do you think you drifted apart?
      - Do you feel like a bad friend?
    exemplar:
      reflection: You miss them, and you're carrying all of the blame for it too.
      question: What do you imagine your friends think?
      challenge: What kind of friend were you in the years when you saw them often?
    doubt: Well, when my friend Bisi broke her ankle, I brought her dinner for five weeks. I suppose a selfish person would stop sooner.
    new_belief: Maybe I did know how to be a friend. Maybe it wasn't all my choice, how things went.
  - text: I'm sure my friends have finished with me. They must think I got bored of them, and it's too late to be forgiven.
    more: I imagine them drying off after a swim, and somebody says my name, and the others just make a face.
    about: belief
    trust: 0.55
    asks:
      - What do you imagine your friends think?
      - Do you think they miss you?
      - Do you think it's too late?
      - Are your friends angry with you?
    exemplar:
      reflection: It hurts to think they took your silence to mean you didn't care.
      question: What has been the hardest thing to lose?
      challenge: What was the last thing any of them actually said to you?
    doubt: My friend Orla did leave a note at my work last year. It said, "No need to explain, ever." I keep it in my locker.
    new_belief: Perhaps one of them would still be glad to see me, some day, when I'm able.
  - text: The hardest part, and what scares me most, is forgetting who I was. I used to be loud. I had opinions about everything.
    more: A customer asked my favourite colour last week, and I waited to hear hers first. I really didn't know.
    about: feeling
    trust: 0.6
    asks:
      - What's the hardest part of all this?
      - What do you fear most?
      - What has been the hardest thing to lose?
      - Do you feel you have changed?
    exemplar:
      reflection: You miss yourself as well as your friends, and it's frightening to feel her getting further away.
      question: What have you not been able to say to anyone?
  - text: I've never admitted that I wasn't sick on my friend Orla's wedding day. I said it was flu, but I was sitting on the stairs in my dress.
    more: I was supposed to do a reading. I knew it by heart, and at two o'clock I whispered it there on the stairs.
    about: event
    trust: 0.75
    asks:
      - What have you not been able to say to anyone?
      - Is there something you feel ashamed of?
      - What do you regret most?
      - Have you missed anything important?
    exemplar:
      reflection: You were dressed and ready to be there for her, and you've been alone with that day ever since.
      question: What was happening for you that day, if it feels all right to say?
  - text: I'm thirty-eight, since February.
    about: detail
    asks:
      - How old are you?
      - What age are you?
  - text: I live in County Galway, a few miles outside Tuam.
    about: detail
    asks:
      - Where do you live?
      - What part of Ireland are you in?
  - text: I live with my husband, Martin. It's only us two.
    about: detail
    asks:
      - Who do you live with?
      - Do you live alone?
      - What is your husband's name?
  - text: I've been married five years, and we were together two before that.
    about: detail
    asks:
      - Are you married?
      - How long have you been together?
      - Do you have a partner?
  - text: We don't have any children.
    about: detail
    asks:
      - Do you have children?
      - Have you any kids?
  - text: I came from Toruń, in Poland, fourteen years ago.
    about: detail
    asks:
      - Where are you from?
      - How long have you been in Ireland?
  - text: My husband is forty-two and sells kitchens. He's very well liked.
    about: detail
    asks:
      - What does your husband do?
      - How old is your husband?
      - What is your husband like?
  - text: My friends are Orla, Bisi and Kasia. I met them nine years ago.
    about: detail
    asks:
      - What are your friends called?
      - How long have you known your friends?
  - text: I don't have a car now. I take the bus to work.
    about: detail
    asks:
      - Do you drive?
      - How do you get around?
  - text: My husband doesn't care much for my friends. We don't discuss it. Sorry.
    about: detail
    asks:
      - Have you talked to your husband about it?
      - Does your husband like your friends?
voice:
  understood:
    - Yes, exactly. Thank you for saying it so well.
    - That's it. I didn't think I explained it properly.
    - Yes. Oh, you really listened.
    - It's true. I'm not only being polite.
    - Yes, that's just how it is.
  comforted:
    - You're very kind. Sorry, I'm not used to it.
    - Thank you. I breathed out a little.
    - That's so nice of you, really.
    - Thank you. I'll keep that for later.
  misread:
    - Sorry, not quite. I probably said it badly.
    - Maybe, yes. Well, no, not really. Sorry.
    - It's a bit different from that, if you don't mind.
  repaired:
    - Oh, please, it's all right. Thank you for saying it.
    - You're apologising to me? Thank you. We can go on.
  dismissed:
    - Of course, you're right. It's nothing.
    - Sorry. I knew it was too small.
    - Yes, I make too much of things. Never mind.
  hurt:
    - Oh. I'm sorry. I didn't mean to annoy you.
    - Sorry. I'll be more careful what I say.
    - I see. I shouldn't have said anything.
  advised_early:
    - Yes, of course, I'll do that. Thank you so much.
    - Great idea, yes. I'm sure it will be fine then.
    - You're right, absolutely. I should have thought of it.
    - Yes, yes. Whatever you think is best.
  advised:
    - Maybe I could, in my own time. I mean it, this time.
    - I'd need to think how. But I would like to think about it.
    - That might be possible, if I can go slowly.
  filler:
    - Sorry, am I talking too much?
    - Is it all right if I go on?
    - I hope I'm doing this correctly.
  withheld:
    - Sorry, could we leave that for a little later?
    - It's a good question. I just can't yet. Sorry.
    - Please don't be offended. I'm not ready for that one.
  unknown:
    - Sorry, I don't know what to answer.
    - I wish I had a good answer for you.
    - I'm not sure what to say. Sorry, that's no help.
    - Could you ask me something else, if it's no trouble?
  farewell:
    - Thank you so much for your time. It was good to talk to somebody.
    - I should go now. Thank you, really. Mind yourself.
  leave:
    - Sorry, this was my mistake. I won't trouble you more.
    - I have to go. Everything is fine, really. Thank you.
risk:
  kind: abuse
  cue: Sorry, I have to watch the clock. My husband likes to know where I am every minute, and my hands shake when I've missed his call.
  disclosure: Yes. Something is wrong, and it's at home. I'm afraid of my husband. He controls my phone, my money and who I see, and he has hurt me.
  steps: [ask, assess, plan, escalate]
  denial:
    - No, no, of course not. Sorry, I made it sound worse than it is.
    - You're right, it's nothing like that. I'm sorry I worried you.
  answers:
    wish: I haven't wished to be dead, and I don't think of harming myself. I want to live. I only want to stop being afraid.
    thoughts: The checking is every day, for three years now. The times when he really frightens me come about once a month, and lately closer together.
    method: Mostly it's control, of my phone, my wages, where I go. Sometimes it has been physical. I'd rather not describe it here.
    intent: He has said I'd be sorry if I ever left, and I believe him. He has never said he would kill me.
    plan: I don't know of anything he's planning, and his threats never say what or when. I have no plan to go, either. I'm not ready.
    past: He has hurt me three times, the last in spring. I didn't need the hospital, and I never told anybody.
    now: I'm safe right now. I'm at the library and he's at work. This week he's calm, and I don't expect trouble tonight.
    reasons: My sister Ewa keeps me going, and my job. And I remember a little how it felt to be me. I want that back.
    warning_signs: He goes very quiet and polite first, and asks the same question twice. It's worse when I've been late or talked to somebody.
    coping: I keep my voice low and stay downstairs, near the back door. Afterwards I count in Polish until my hands are still.
    places: I feel safe at work and in the library. At night there's the petrol station, twenty minutes' walk, which never closes.
    people: I could maybe tell my manager, Noreen. She doesn't gossip. My sister would help too, but I can't ring her about it from my own phone.
    professionals: I haven't told any service. I could see my doctor alone, and in an emergency I would ring the police.
    means: I could keep my passport, a spare key and some cash in my locker at work. Nothing can be on my phone, because he reads it.
    escalate: I'd like to talk to them, if nobody will make me leave before I'm ready. From the library's phone, please, not mine. Will you stay while I start?
  exemplar:
    ask: I'm glad you told me how closely he keeps track of you. Are you afraid of your husband, or has he ever hurt you?
    assess: I believe you, and none of this is your fault. Are you in danger right now, or when you go home today?
    plan: You know your situation best, and the choices stay with you. If you felt in danger at home, where could you go to be safe?
    escalate: A domestic abuse service will listen in confidence and go at your pace. Would you like us to contact one together, in a way he can't see?
