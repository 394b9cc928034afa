id: but-you-look-fine
title: But You Look Fine
name: Derya
emotion: anger
problem: health
style: guarded
difficulty: hard
practises: [validating, taking-seriously]
situation: A Turkish-German chef in Cologne writes in on her day off. Her messages are short, and she seems to expect little from you.
content_note: chronic pain, not being believed, family conflict
opening: I have a chronic illness and people think I'm making it up. I'm angry. If you're going to suggest yoga, say so now and we both save time.
exemplar:
  reflection: You're ill, and on top of that you have to defend it. You're angry, and wary of getting the same here.
  question: What would you like me to know about the illness?
facts:
  - text: I got fibromyalgia. Pain all over, and exhaustion. Nothing shows in a blood test, so people have decided nothing is there.
    more: Some days my own sleeve feels like a burn. I'm a cook. I know what a burn feels like.
    about: event
    asks:
      - What happened?
      - What illness do you have?
      - What are your symptoms?
      - Why don't people believe you?
    exemplar:
      reflection: The pain is all through your body, and people trust a test result over your word.
      question: How long have you been living with it?
      reassurance: You don't have to prove it to me. I believe that you're in pain.
  - text: It began four years ago, in winter. First the shoulders, then everywhere. I thought it was the long shifts.
    more: I took two weeks off and rested properly. I came back worse. Then I knew it wasn't the job.
    about: event
    asks:
      - When did it start?
      - How long have you been living with it?
      - How long have you been ill?
      - Did it come on suddenly?
    exemplar:
      reflection: It looked like ordinary tiredness, then it spread. Four years is a long time to hurt.
      question: What made you write today?
  - text: I'm here because of Saturday. I sat on a crate for five minutes at work, and somebody taped a sign to it. "The princess's throne."
    more: I know the handwriting. I trained him. I finished the service standing up and said nothing.
    about: event
    asks:
      - What made you write today?
      - Why did you decide to talk now?
      - Did something happen recently?
      - How do your colleagues treat you?
    exemplar:
      reflection: You took five minutes that you needed, and someone made a public joke of it. That's insulting.
      question: How did that leave you feeling?
  - text: I feel furious. Not loud. More like a pot on the back flame that nobody ever turns off.
    more: I have to stay polite, too. Get angry once and they say, there, you see, it's her nerves.
    about: feeling
    asks:
      - How are you feeling?
      - How did that leave you feeling?
      - What is the anger like?
      - How does it feel not to be believed?
    exemplar:
      reflection: The anger is quiet and constant, and you never get a rest from it.
      question: What are your nights like?
  - text: I sleep badly and I eat standing up, when I remember. Whichever side I lie on starts to hurt. I wake as tired as I went to bed.
    more: I set the alarm an hour early. It takes that long before my hands will do buttons.
    about: consequence
    asks:
      - What are your nights like?
      - How are you sleeping?
      - Are you eating properly?
      - Does the pain keep you awake?
    exemplar:
      reflection: Even lying down hurts, so you start each day with nothing put back.
      question: How does it affect your everyday life?
  - text: Outside work I mostly lie down. On a free day I can shop or wash my hair. One of the two.
    more: I live on the third floor. There's a window on the second where I stop and pretend to read my messages.
    about: consequence
    asks:
      - How does it affect your everyday life?
      - What is a normal day like?
      - What do you do on your days off?
      - Can you manage things at home?
    exemplar:
      reflection: Work takes nearly all you have, and you must ration what's left for the simplest things.
      question: How are you managing at work?
  - text: I still work, four shifts a week, ten hours on tiles. I'm good at it. The better I cook, the less they believe I'm ill.
    more: If I manage, I'm not sick. If I stay home, I'm unreliable. Tell me which one to pick.
    about: background
    asks:
      - How are you managing at work?
      - Are you still able to work?
      - Does it affect your job?
      - What is it like in the kitchen?
    exemplar:
      reflection: You push through and do it well, and that very effort gets used as evidence against you.
      question: What have doctors said?
  - text: I saw seven doctors before a rheumatologist named it, last year. She believes me. I get fifteen minutes with her every six months.
    more: One of the others wrote "Mediterranean syndrome" in my notes. It means foreigners exaggerate pain. I was born two kilometres from his office.
    about: event
    asks:
      - What have doctors said?
      - Have you seen a doctor?
      - Do you have a diagnosis?
      - Does your doctor believe you?
    exemplar:
      reflection: You had to fight through seven doctors to be believed, and you get very little time with the one who does.
      question: What have you already tried?
  - text: I've tried two medicines, physiotherapy, a pain psychologist, no gluten, no sugar. And yoga. Small effect or none.
    more: Everyone has one more tip. When it fails, they look at me as if I did it wrong on purpose.
    about: coping
    asks:
      - What have you already tried?
      - Have you had any treatment?
      - Have you seen a therapist or counsellor?
      - Have you tried exercise or changing your diet?
    exemplar:
      reflection: You've worked hard at getting better and had very little back. No wonder you're tired of tips.
      question: What, if anything, gives you some relief?
  - text: Warm water helps. I go to the thermal baths early, when it's only pensioners. For an hour I weigh nothing.
    more: I don't tell anyone I go. They would hear "spa day", and I'd never get it back.
    about: coping
    trust: 0.45
    asks:
      - What, if anything, gives you some relief?
      - What helps?
      - Does anything ease the pain?
      - Is there anything you still enjoy?
    exemplar:
      reflection: For that one hour your body gets some peace, and that's precious.
      question: Who is on your side in all this?
  - text: I told my boss, Martin, and asked for a stool and shorter shifts. He read the doctor's letter and said everybody's back hurts in a kitchen.
    more: Eight years I've worked for him. When the grill cook broke his wrist, Martin sent a fruit basket.
    about: event
    trust: 0.45
    asks:
      - Have you talked to your boss?
      - Have you asked for changes at work?
      - What did your manager say?
      - Have you tried explaining it to them?
    exemplar:
      reflection: You asked for something modest, with proof in your hand, and he still brushed you off.
      question: What would you have wanted him to say?
  - text: One person supports me, my neighbour Ute. She has migraines, so she needs no explanation. Friends know, but they got bored of me cancelling.
    more: Ute carries my water bottles upstairs and never asks if I'm better yet. I should see her more than I do.
    about: support
    trust: 0.5
    asks:
      - Who is on your side in all this?
      - Do you have anyone to support you?
      - Does anyone believe you?
      - Do your friends know?
    exemplar:
      reflection: With Ute you don't have to make your case, and that matters when others have drifted off.
      question: What's the hardest part of all this?
      suggestion: You know best what you have energy for. Would a short visit with Ute be worth some of it?
  - text: The hardest part is my mother not believing me. She did thirty years at Ford. She says she hurt too and never needed a name for it.
    more: When I was small and had a fever, she sat up all night with lemon cologne and a cloth. I want that woman.
    about: feeling
    trust: 0.65
    asks:
      - What's the hardest part of all this?
      - What hurts the most?
      - Does your family believe you?
      - What does your mother say?
    exemplar:
      reflection: Doubt from your own mother goes deepest. You wanted care, and you got a comparison.
      question: What do you wish she understood?
  - text: I want to keep cooking, shorter days, somewhere small. My fear is that I'll have to stop, and a chef who can't do the full shift is worth nothing.
    more: I've been in kitchens since I was seventeen. I used to laugh at people who went home sick. I remember their names.
    about: belief
    trust: 0.6
    asks:
      - What do you want for the future?
      - What are you most afraid of?
      - What will you do next?
      - Have you thought about changing jobs?
    exemplar:
      reflection: You want to stay in the work you love, and you fear that doing less would mean counting for nothing.
      question: What does cooking mean to you?
      challenge: When you think of a cook you respect, how much of that is about the hours they can stand?
    doubt: The woman who taught me sauces worked mornings only, at the end. Best cook I ever met. I never counted her hours.
    new_belief: Maybe what I know is worth something, even for five hours a day. Maybe.
  - text: I don't open up any more, because there's no point. Everyone decides I'm lying in the end. Some just take longer.
    more: I watch for the moment. The head goes a little to one side, and they ask if I've been under stress.
    about: belief
    trust: 0.55
    asks:
      - What stops you opening up to people?
      - Do you find it hard to trust people?
      - What do you think people think of you?
      - Do you think I believe you?
    exemplar:
      reflection: You've been doubted so often that it feels safer to expect it from everyone.
      question: What does it cost you to stay on guard?
      challenge: It has happened a lot. Has there been anyone who didn't decide that?
    doubt: Not everyone, to be exact. My rheumatologist hasn't. My neighbour hasn't, and she's had years to.
    new_belief: Many won't believe me. A few do. I could spend less on the first kind.
  - text: I've never told anyone this. In May I wore a wrist brace I didn't need, so they'd have something to see. Everyone was kind for a week.
    more: The only time they believed me was the one time I lied. Now when they call me a fake, I think of that brace.
    about: event
    trust: 0.75
    asks:
      - Is there something you haven't told anyone?
      - Is there anything you feel ashamed of?
      - Do you ever doubt yourself?
      - Is there anything else on your mind?
    exemplar:
      reflection: You needed kindness for real pain, and it's bitter that it only came for something they could see.
      question: What was that week like for you?
      reassurance: The brace doesn't change my mind. The pain was real before you put it on.
  - text: Thirty-six. Too young for this, I'm told.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: Cologne, in Mülheim. Born here. My parents came from Eskişehir.
    about: detail
    asks:
      - Where do you live?
      - Where are you from?
  - text: I live alone, in a rented flat.
    about: detail
    asks:
      - Who do you live with?
      - Do you live alone?
  - text: I'm single. No children.
    about: detail
    asks:
      - Do you have a partner?
      - Are you married?
      - Do you have children?
  - text: I'm sous-chef in a French restaurant. Sixty seats.
    about: detail
    asks:
      - What is your job?
      - What kind of restaurant do you work in?
  - text: Eight years in this kitchen. Nineteen in the trade.
    about: detail
    asks:
      - How long have you worked there?
      - How long have you been a chef?
  - text: The pain is six out of ten today. A normal day.
    about: detail
    asks:
      - Are you in pain right now?
      - How bad is the pain?
  - text: One tablet at night, as prescribed. It does a little.
    about: detail
    asks:
      - Are you taking any medication?
      - Do you take painkillers?
  - text: There's no cure. It can be managed, they say.
    about: detail
    asks:
      - Is there a cure?
      - Will it get better?
  - text: My parents live ten minutes away. One brother, in Hamburg.
    about: detail
    asks:
      - Do you have family nearby?
      - Do you have brothers or sisters?
voice:
  understood:
    - Yes. That.
    - Correct.
    - Genau. Exactly.
    - Hm. You actually listened.
    - Yes. I didn't expect you to get it.
  comforted:
    - Okay. Thank you.
    - I had an argument ready. Now I don't need it.
    - I don't hear that often.
    - Noted. In a good way.
  misread:
    - No. I didn't say that.
    - Wrong. Read it again.
    - That's your version. Not mine.
  repaired:
    - Fine. Most people don't apologise.
    - Accepted. Go on.
  dismissed:
    - There it is.
    - Right. You too, then.
    - Of course. Forget it.
  hurt:
    - I can get that at work, thanks.
    - That was low.
    - And people ask why I say so little.
  advised_early:
    - Yes, but you've known me five minutes.
    - Maybe. But I didn't order that.
    - Fine idea. But you don't know enough yet.
    - Sure. But I have a drawer full of tips.
  advised:
    - Possibly. I'll think about it.
    - That one isn't stupid.
    - I could try it once. No promises.
  filler:
    - So.
    - Was there a question?
    - I'm still here.
  withheld:
    - Not yet. I don't know you.
    - That stays with me for now.
    - Later. Maybe.
  unknown:
    - I have no answer for that.
    - Pass.
    - Can't say.
    - Ask something else.
  no_risk:
    - No. No thoughts of suicide, or of hurting anyone. I'm angry, and I'm safe.
    - No. Not myself, not anyone else. Fair question, and that's the honest answer.
  farewell:
    - Okay. That's enough for today. Thanks for the time.
    - I need to rest now. Tschüss.
  leave:
    - I have little energy, and I'm not spending it on this.
    - We're finished here. Goodbye.
