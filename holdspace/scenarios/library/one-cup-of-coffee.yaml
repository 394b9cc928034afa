id: one-cup-of-coffee
title: One Cup of Coffee
name: Odete
emotion: sadness
problem: breakup with partner
style: plain
difficulty: easy
practises: [reflecting, taking-seriously]
situation: An older woman in Toronto writes from her kitchen table. She is warm, a little formal, and embarrassed to be asking.
content_note: late-life breakup, mention of past bereavement
opening: Good morning. My companion Armando has ended things between us. Today I made two coffees again without thinking, and I stood there and cried like a girl.
exemplar:
  reflection: Your hands still expect Armando to be there, and that second cup brought all the sadness back.
  question: What happened between you and Armando?
facts:
  - text: Armando went home to the Azores for the summer to fix his mother's old house. Then he telephoned to say he is staying, and it is better we finish.
    more: The whole call was not a quarter of an hour. I had already bought the fish for his welcome dinner. It is in the freezer.
    about: event
    asks:
      - What happened between you and Armando?
      - What happened?
      - Why did he end it?
      - Did you see it coming?
    exemplar:
      reflection: You thought you were waiting out a summer, and one painful phone call took away the homecoming.
      question: What was your life together like?
  - text: We had nine years. We met at a parish dance, where he stepped on my foot. Every night we played cards, and he cheated so that I would win.
    more: I always knew he cheated at the cards, and he knew that I knew. In nine years neither of us said a word.
    about: background
    asks:
      - What was your life together like?
      - How long were you together?
      - How did you meet?
      - What do you miss about him?
    exemplar:
      reflection: There was such play and tenderness in those nine years, and you miss being cherished in small ways.
      question: How long has it been since things ended?
  - text: It is seven weeks on Sunday since he ended it. Last week his nephew came for his coats and his accordion, and only then I believed it.
    more: The nephew was very polite and could not look at me. Now there are four empty hangers that knock together when I open the closet.
    about: event
    asks:
      - How long has it been since things ended?
      - When did you break up?
      - Was this recent?
      - Are his things still in the house?
    exemplar:
      reflection: Watching his things go out the door made it real, so the hurt is as fresh as last week.
      question: How are you feeling now?
  - text: I feel a sadness that comes like waves. We say saudade. I am fine, I am peeling potatoes, and then I miss him so much I must sit down.
    more: The sadness gives no warning. Yesterday it was a man in the bakery with the same shaving soap, and I forgot what I came for.
    about: feeling
    asks:
      - How are you feeling now?
      - What is the sadness like?
      - Do you miss him?
      - Are you angry with him?
    exemplar:
      reflection: The longing catches you in the most ordinary moments, and it's strong enough to stop you where you stand.
      question: How have you been sleeping?
      information: After a relationship ends, it's common for grief to come in waves, often set off by small everyday things.
  - text: Nine years I complained about his snoring, and now I cannot sleep for the quiet. I lie on my own side with the radio on until two.
    more: I do not even listen to the radio. It is only so there is a man's voice in the room, talking about hockey.
    about: consequence
    asks:
      - How have you been sleeping?
      - What are the nights like?
      - Are you getting enough rest?
      - Has this affected your health?
    exemplar:
      reflection: Even the noise you grumbled about was company, and the nights feel long and lonely without it.
      question: What are your days like now?
  - text: I don't know how to cook for one, so I have bread and cheese at the counter. The grapes he planted are dropping in the yard and I just watch them.
    more: Every year we picked the grapes together and argued about when they were ready. This year the wasps have them all.
    about: consequence
    asks:
      - What are your days like now?
      - Are you eating properly?
      - How has your routine changed?
      - How is this affecting your daily life?
    exemplar:
      reflection: So much of your day was made for two, and it's hard to find the heart for it alone.
      question: What have you tried, to get through the days?
  - text: I have tried keeping busy. I washed every curtain in the house, twice. I put the photographs in a drawer, but now I only visit the drawer.
    more: While my hands are working I am all right. Then the job is finished, the house is very clean, and he is still not there.
    about: coping
    asks:
      - What have you tried, to get through the days?
      - How have you been coping?
      - Have you tried keeping busy?
      - What have you done with the reminders of him?
    exemplar:
      reflection: You've worked so hard to tidy the ache away, and your heart keeps going back to him.
      question: What brings you a little comfort?
  - text: I am sixty-eight, from São Miguel, in Toronto since I was nineteen. I live by myself now, in a narrow house ten minutes from my daughter and grandsons.
    more: I have been forty years in this house and I know every creak. I never noticed before how many chairs it has.
    about: background
    asks:
      - How old are you?
      - Do you live alone?
      - Do you have family nearby?
      - Can you tell me a bit about yourself?
    exemplar:
      reflection: You've put down deep roots here, and even with family close, living by yourself is a big change.
      question: Who have you been able to talk to?
  - text: Thirty-five years I did alterations in a bridal shop, and I am three years retired. I can mend nearly anything, if it is made of cloth.
    more: I liked the last fitting best, when the bride finally stood up straight. I still keep pins in my collar, from habit.
    about: background
    asks:
      - What did you do for work?
      - Are you retired?
      - How long did you work there?
      - Do you have a job?
    exemplar:
      reflection: You spent years putting things right with your hands, and it hurts to meet something you can't stitch together.
      question: What would you like for yourself now?
  - text: We spoke one time since, for ten minutes, about where to send his mail. I had all my questions written on an envelope and I asked about the weather.
    more: I still have the envelope by the telephone. The first question is, when did you know? He told me it was raining there.
    about: event
    asks:
      - Have you talked to him since?
      - What contact have you had with Armando?
      - Have you told him how you feel?
      - Is there anything you want to ask him?
    exemplar:
      reflection: You had so much ready to ask, and it was too tender to say, so you're still holding it all.
      question: What do you tell yourself about why it ended?
      suggestion: If it appeals, you could put those questions in a letter just for yourself, and decide later whether to send it.
  - text: Thursdays my younger grandson comes and I teach him to make sweet bread. Flour everywhere. For those two hours the house sounds right and I am myself.
    more: My grandson punches the dough and tells me all the scandals of his class. Last week I laughed, and the sound surprised me.
    about: coping
    asks:
      - What brings you a little comfort?
      - What helps?
      - Is there anything you still enjoy?
      - When do you feel most like yourself?
    exemplar:
      reflection: With him in the kitchen the house comes alive, and it's a relief to find you're still you.
      question: How much are you seeing of your friends?
      reassurance: In the middle of your own heartache you're giving that boy something lovely, and that shows real warmth.
  - text: I would like to think of Armando and smile before I cry. By the spring festa I want to put on my blue dress and go, even by myself.
    more: I made the blue dress myself, and it has a very good skirt for turning. It would be a pity to leave it in plastic.
    about: hope
    asks:
      - What would you like for yourself now?
      - What do you want?
      - Do you want him back?
      - What are you hoping for?
    exemplar:
      reflection: You want to keep what was sweet about him and still step back into your own life.
      question: Who could keep you company through this?
      reassurance: It takes spirit to picture yourself in that dress while you're still hurting this much.
  - text: I stopped going to the Saturday dances and I take the early Mass to avoid my friends. They are all couples, and they tilt their heads at me.
    more: My friends mean well, I know. But when the music starts they all stand up, and I would be left minding the handbags.
    about: consequence
    trust: 0.45
    asks:
      - How much are you seeing of your friends?
      - Has this affected your social life?
      - Do you still go out?
      - How have other people reacted?
    exemplar:
      reflection: Being pitied among the couples is so painful that you've lost their company along with his.
      question: What is the hardest part for you?
  - text: If I had been better company, he would have stayed. A man does not leave a woman who is enough for him.
    more: I make a list at night. I talked too much, I fussed about his salt, I fell asleep in front of his programs.
    about: belief
    trust: 0.45
    asks:
      - What do you tell yourself about why it ended?
      - Do you blame yourself?
      - Do you think it was your fault?
      - How has this changed the way you see yourself?
    exemplar:
      reflection: You've taken his leaving as a verdict on you, and that hurts on top of missing him.
      question: What do you find yourself going back over?
      challenge: What else, apart from you, might have played a part in his decision?
    doubt: Well, he did talk about his island from the first night I met him. He kept the weather for there on his phone, even in our happiest years.
    new_belief: Perhaps he was homesick in a way no woman could fix. It hurts, but it does not have to mean I was too little.
  - text: My daughter knows, but she only gets cross with him. It is my neighbour Mrs Chan who lets me talk. She brings oranges and says to knock any time.
    more: When my daughter calls him names, I end up defending him. Mrs Chan only peels an orange and passes me the pieces.
    about: support
    trust: 0.5
    asks:
      - Who have you been able to talk to?
      - Have you told anyone?
      - Who could keep you company through this?
      - Is your family supportive?
    exemplar:
      reflection: You need room to be sad more than someone to take your side, and Mrs Chan gives you that.
      question: What is the hardest part for you?
      suggestion: Perhaps, on one of the harder mornings, you could knock and offer Mrs Chan that second coffee.
  - text: The hardest part is that there is no name for it. When my husband died, people brought soup for a month. For a boyfriend, at my age, nobody brings soup.
    more: A widow is allowed to be sad. Now people say, well, at least you were not married, and I have to nod.
    about: feeling
    trust: 0.55
    asks:
      - What is the hardest part for you?
      - What hurts the most?
      - Have you been through a loss before?
      - Were you ever married?
    exemplar:
      reflection: You know grief, and this is grief too, only lonelier because nobody around you treats it that way.
      question: What frightens you when you look ahead?
      suggestion: If it feels right, you might tell one person you trust that this is a real loss and you'd welcome some company.
  - text: Armando was my last chance to be special to somebody. From now on I will be useful, a good grandmother, but nobody will ever choose my company again.
    more: Armando's face changed when I came into a room. Other people are glad to see me too, but usually they are holding trousers to hem.
    about: belief
    trust: 0.7
    asks:
      - What frightens you when you look ahead?
      - Are you afraid of being alone?
      - Do you think you could love again?
      - What does losing him mean to you?
    exemplar:
      reflection: With Armando you felt chosen, and you're frightened of only ever being needed from here on.
      question: Who could keep you company through this?
      challenge: Who has sought you out just for yourself, when there was nothing you could do for them?
    doubt: I did think exactly this at fifty-five, and I was wrong. And my friend Lurdes crosses the whole city by streetcar only to gossip with me.
    new_belief: I do not know if there will be another romance. But some people do choose me, and I have been surprised before.
  - text: Two years ago he asked me to move to the Azores with him, and I laughed and changed the subject. I never gave him an answer. Nobody knows this.
    more: I laughed because I was frightened to leave my grandsons. He folded up his map and never asked again. I keep seeing him fold it.
    about: event
    trust: 0.7
    asks:
      - What do you find yourself going back over?
      - Do you have any regrets?
      - Did he ask you to go with him?
      - Is there something you haven't told anyone?
    exemplar:
      reflection: You've been alone with that unanswered question, and the regret gives the sadness a sharper edge.
      question: What would you like for yourself now?
      reassurance: It takes honesty to look at a moment like that, and courage to say it for the first time.
  - text: Armando is seventy-one, three years older than me.
    about: detail
    asks:
      - How old is Armando?
      - Is he older than you?
  - text: Armando and I never married. We were content as we were.
    about: detail
    asks:
      - Were you and Armando married?
      - Did you two plan to marry?
  - text: Armando lived here in my house for seven years.
    about: detail
    asks:
      - Did you live together?
      - How long did he live with you?
  - text: There is no other woman, as far as I know.
    about: detail
    asks:
      - Has he met someone else?
      - Is there another woman?
  - text: I have one child, my daughter Fátima.
    about: detail
    asks:
      - How many children do you have?
      - What is your daughter's name?
  - text: I have two grandsons, fourteen and nine.
    about: detail
    asks:
      - How old are your grandsons?
      - How many grandchildren do you have?
  - text: I have not spoken of this to a doctor or a counsellor.
    about: detail
    asks:
      - Have you seen a doctor?
      - Have you thought about counselling?
  - text: For money I am all right. I have my pension and the house.
    about: detail
    asks:
      - Are you managing financially?
      - Do you have money worries?
voice:
  understood:
    - Yes, dear. It is just like that.
    - Ah, you understand me.
    - Pois. You found the words I was looking for.
    - That is it. You listen well.
    - Yes. Just so, my dear.
  comforted:
    - Thank you, you are kind.
    - Obrigada. It does me good to hear it.
    - Ai, now I need my handkerchief. Thank you.
    - You have a gentle way. I appreciate it.
  dismissed:
    - Yes, yes. That is what one says.
    - Perhaps it looks small from where you sit.
    - I see. I am a silly old woman, then.
    - You mean well, but I cannot be hurried.
  hurt:
    - That was not a kind thing to say.
    - I did not expect to be scolded here.
    - Ai. That went in like a pin.
    - I am old enough to know when someone is being rude.
  advised_early:
    - Maybe, dear, but my heart is not there yet.
    - It is sensible, but you have not heard the whole story yet.
    - Yes, but let me tell it first.
    - Perhaps one day, but today I only wanted to be heard.
  unknown:
    - I would not know what to tell you, dear.
    - Hm. For that I have no answer ready.
    - Forgive me, can you ask it a different way?
    - I would have to think about that.
  leave:
    - I think that is enough. I will go and see to my kitchen. Good day.
    - I came for a little kindness, and I will look for it elsewhere. Good day to you.
  misread:
    - No, dear, it is not quite that.
    - Ah, no. Perhaps I explained it badly.
    - Forgive me, but that is not what I meant.
  repaired:
    - It is all right, dear. We all drop a stitch.
    - Thank you for saying so. Let us go on.
  advised:
    - Yes, I think I could do that.
    - That is not a bad idea. I will write it down.
    - Perhaps I will try it, a little at a time.
  filler:
    - Pois. That is how it is.
    - Yes. Well.
    - So, there you have it, dear.
  withheld:
    - That one I will keep a little longer, if you permit.
    - Not yet, dear. We have only just met.
    - Ask me later. I must find my courage first.
  no_risk:
    - No, dear. I am very sad, but I have no thought of ending my life or harming anyone.
    - No, nothing of that kind, truly. I am safe. It is good of you to ask.
  farewell:
    - Thank you for your time, dear. I will go and wash the cups.
    - I will let you go now. Adeus, and look after yourself.
