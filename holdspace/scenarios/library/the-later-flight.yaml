id: the-later-flight
title: The Later Flight
name: Naledi
emotion: shame
problem: grief
style: plain
difficulty: easy
practises: [reflecting, validating]
situation: A woman in Johannesburg writes in after work. She speaks clearly and seems ready to talk.
content_note: death of a parent, guilt
opening: My father died five months ago, and I was away when it happened. I'm so ashamed that I wasn't there. I can't get past it.
exemplar:
  reflection: You've lost your father, and the shame of not being with him sits on top of the grief.
  question: Can you tell me what happened?
facts:
  - text: Papa went into hospital with chest pain while I was working in Nairobi, and died of a heart attack two days later. I was still there.
    more: The doctors had said he was stable, so I kept my Friday flight. He died early on Thursday morning.
    about: event
    asks:
      - Can you tell me what happened?
      - How did your father die?
      - Where were you when he died?
      - Was it sudden?
    exemplar:
      reflection: It happened so fast, and you were far from home when you lost him.
      question: When did the shame begin?
  - text: The shame started at the funeral, five months ago. An aunt asked, "So when did you finally get here?" I've felt it every day since.
    more: She may only have been asking about my flight. I spent the rest of that day washing pots, so nobody could ask again.
    about: event
    asks:
      - When did the shame begin?
      - How long have you felt like this?
      - How was the funeral?
      - Have you felt this way from the start?
    exemplar:
      reflection: One question, on a day when you were already raw, has stayed with you ever since.
      question: What made you reach out today?
  - text: My mother phoned today and asked me to speak when we unveil Papa's tombstone. I said I'd think about it, then cried in the car.
    more: She asked so warmly. All I could picture was standing in front of everyone who had been at the hospital.
    about: event
    asks:
      - What made you reach out today?
      - Why talk about it now?
      - Did something happen today?
      - What brings you here?
    exemplar:
      reflection: Being asked to speak for him touched the very place that hurts most.
      question: How are you feeling now?
      reassurance: It took some courage to write in, on a day that had already shaken you.
  - text: I feel ashamed more than anything, hot in the face, like I've been caught. The sadness is underneath, but I can hardly get to it.
    more: When people say they're sorry for my loss, I look at the floor. I feel I'm taking something I haven't earned.
    about: feeling
    asks:
      - How are you feeling now?
      - How does that make you feel?
      - What is the shame like?
      - Have you been able to grieve?
    exemplar:
      reflection: The shame takes up so much room that you've barely had a chance to miss him.
      question: How have you been sleeping?
      information: Guilt and shame are very common in grief, especially when someone couldn't be there at the end.
  - text: I sleep badly, though I'm eating all right. I lie awake until one or two, working out which flights would have got me home.
    more: I know the whole timetable by heart now. Every night I catch the earlier plane, and every morning I didn't.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating properly?
      - Does it keep you awake?
      - Are you looking after yourself?
    exemplar:
      reflection: Night after night you try to find a way back to him, and it's wearing you out.
      question: How is this affecting your everyday life?
  - text: I go to work, come home and avoid people. I've stopped going to Sunday lunch at my parents' house. I keep saying I have deadlines.
    more: I drop groceries at the gate for my mother and leave the engine running. From the front door you can see his chair.
    about: consequence
    asks:
      - How is this affecting your everyday life?
      - What are your days like?
      - Do you still see your family?
      - Is there anything you avoid?
    exemplar:
      reflection: You're keeping away from the people who knew him, and your life has become smaller and lonelier.
      question: How are things at work?
  - text: I'm a water engineer, and I'm keeping up at work, but the pride has gone. I've turned down two trips since Papa died.
    more: I only took eight days off. My manager praised my commitment, and I felt ill.
    about: background
    asks:
      - How are things at work?
      - What do you do for a living?
      - Has it affected your job?
      - Are you back at work?
    exemplar:
      reflection: Work you used to be proud of is now tangled up with losing him.
      question: What was your father like?
  - text: Papa was a patient, teasing man who drove a city bus, and we were very close. He checked my homework between shifts.
    more: He kept my graduation photo above his mirror and showed it to passengers. He called me Engineer, even at breakfast.
    about: background
    asks:
      - What was your father like?
      - Were you close?
      - Can you tell me about your dad?
      - How did you get on with him?
    exemplar:
      reflection: He made time for you even in a tiring day, and there's so much love in how you remember him.
      question: What have you tried, to cope with losing him?
  - text: I've tried working late, praying, and writing Papa a letter. I get as far as "I'm sorry" and can't write the next line.
    more: There are six of those letters in my bedside drawer. They all stop in the same place.
    about: coping
    asks:
      - What have you tried, to cope with losing him?
      - How have you been coping?
      - Have you tried writing to him?
      - Have you done anything to feel better?
    exemplar:
      reflection: There's so much you want to tell him, and the apology stands in front of all of it.
      question: What helps, even a little?
      suggestion: If you ever want to try again, you could start with an ordinary memory and leave the apology for later.
  - text: Playing Papa's jazz records helps. I put one on while I cook, and for one side of it I'm just his daughter again.
    more: One record jumps in the second song. He always hummed the missing bit, and now I find I do it too.
    about: coping
    asks:
      - What helps, even a little?
      - Is there anything that comforts you?
      - When do you feel closest to him?
      - Do you have any good moments?
    exemplar:
      reflection: With his music playing, you get to love him for a while without judging yourself.
      question: Who have you been able to talk to?
  - text: Only my friend Zanele knows how ashamed I am, and she's been very kind. I haven't said a word about it to my mother or brother.
    more: Zanele thinks I should tell my mother. I've started twice, and both times I asked about her garden instead.
    about: support
    asks:
      - Who have you been able to talk to?
      - Do you have any support?
      - Have you told your mother how you feel?
      - Does anyone know you feel this way?
    exemplar:
      reflection: You've trusted one friend with this, and telling your family feels much harder.
      question: Have you thought about seeing a counsellor?
  - text: I haven't seen a doctor or a counsellor, though work offers free sessions. I filled in the form and never sent it.
    more: There was a box marked "reason". I typed "bereavement", and it felt like only half the truth.
    about: coping
    trust: 0.45
    asks:
      - Have you thought about seeing a counsellor?
      - Have you seen a doctor?
      - Have you had any professional help?
      - Would you try grief counselling?
    exemplar:
      reflection: Part of you is ready for help, and sending that form still feels like a big step.
      question: What do you tell yourself about being away?
      suggestion: If you'd like to, you could send the form as it is, and decide later how much to say.
  - text: I tell myself I'm a selfish daughter who chose work over her father. A good one would have gone straight to the airport.
    more: He never missed one thing of mine, not even a netball match. I had one thing to turn up for.
    about: belief
    trust: 0.45
    asks:
      - What do you tell yourself about being away?
      - Do you blame yourself?
      - Why do you feel ashamed?
      - Do you feel you let him down?
    exemplar:
      reflection: You're judging your whole life as his daughter by those few days.
      question: What are you most afraid of?
      challenge: What did you actually know at the time, before you knew how it would end?
    doubt: I knew he was stable and complaining about the food. If anyone had said he was dying, I'd have run for that plane.
    new_belief: I decided on what I knew then. I'll always wish I'd come home, but maybe that isn't the same as being selfish.
  - text: I'm afraid my family blames me. My mother and my brother Tumi sat by that bed, and I'm sure they'll never really forgive me.
    more: Nobody has said anything. When they're gentle with me, I assume they've agreed between them not to mention it.
    about: belief
    trust: 0.55
    asks:
      - What are you most afraid of?
      - What worries you most?
      - Do you think your family blames you?
      - What stops you telling your family?
    exemplar:
      reflection: You fear you've lost your place with them, just when you need them most.
      question: What would you like to happen?
      challenge: What have they said or done since then that shows how they feel about you?
    doubt: My mother gave me his watch, before anyone else had chosen anything. I suppose that's a strange thing to do if you blame someone.
    new_belief: I don't actually know that they blame me. It may be my own voice I'm hearing. I could ask my mother.
  - text: I want to think of Papa and simply miss him. I'd like to stand at his grave with my head up and talk about his life.
    more: I had thirty-two years with him, and I only ever think about one week. I want the rest back.
    about: hope
    trust: 0.45
    asks:
      - What would you like to happen?
      - What do you want?
      - What would feeling better look like?
      - What do you hope to do next?
    exemplar:
      reflection: You want room to remember all of him, and to grieve without hiding.
      question: What has been the hardest part?
  - text: The hardest part, which I've told nobody, is that Papa phoned on his last night and I let it ring. I was out at dinner, enjoying myself.
    more: He left a voice message, forty seconds long. I still haven't played it. I'm scared he asks where I am.
    about: event
    trust: 0.7
    asks:
      - What has been the hardest part?
      - Is there something you haven't told anyone?
      - Did you get to speak to him before he died?
      - What do you regret most?
    exemplar:
      reflection: An ordinary missed call became the last one, and you've carried that all by yourself.
      question: What do you wish you could have said to him?
      reassurance: You didn't know it was his last night. Letting one call ring doesn't measure how much you loved him.
  - text: I'm thirty-two years old.
    about: detail
    asks:
      - How old are you?
      - What's your age?
  - text: I live in Randburg, in Johannesburg. I grew up in Soweto.
    about: detail
    asks:
      - Where do you live?
      - Where did you grow up?
  - text: I live on my own, in a flat.
    about: detail
    asks:
      - Do you live alone?
      - Who do you live with?
  - text: I'm single, and I don't have children.
    about: detail
    asks:
      - Do you have a partner?
      - Do you have children?
      - Are you married?
  - text: Papa was sixty-six years old.
    about: detail
    asks:
      - How old was your father?
      - What age was he when he died?
  - text: I have one younger brother, Tumi.
    about: detail
    asks:
      - Do you have brothers or sisters?
      - Are you an only child?
  - text: I was away for three weeks, on a work project.
    about: detail
    asks:
      - How long were you away?
      - Why were you away?
  - text: My mother and brother were with him when he died.
    about: detail
    asks:
      - Was anyone with him?
      - Did he die alone?
  - text: He had high blood pressure, but he'd seemed well.
    about: detail
    asks:
      - Had he been ill before?
      - Did he have health problems?
  - text: My mother is managing. Her church friends visit most days.
    about: detail
    asks:
      - How is your mother doing?
      - Is your mum coping?
voice:
  understood:
    - Yes, that's exactly how it is.
    - Ja. You've understood.
    - That's it. I hadn't put it that clearly.
    - Yes. It's a relief that it makes sense to someone.
    - That's true, it really is.
  comforted:
    - Thank you. I needed that.
    - That's gentler than I am with myself.
    - Thanks. My shoulders just came down a bit.
    - I appreciate that, really.
  misread:
    - No, that's not quite it.
    - I don't think that's what I meant.
    - Not really. It's different from that.
  repaired:
    - It's okay. Thanks for saying so.
    - That's all right. We can try again.
  dismissed:
    - Okay. Maybe I shouldn't have brought it up.
    - I wish it were that simple.
    - People say that. It doesn't reach me.
  hurt:
    - Sjoe. That really stung.
    - I'm hard enough on myself already.
    - I trusted you with this, and that hurt.
  advised_early:
    - Maybe, but I don't think I'm ready.
    - That makes sense, but I need to talk it through first.
    - I know, but it wouldn't change what happened.
    - Yes, but I can't picture myself doing it yet.
  advised:
    - I think I could do that.
    - That feels small enough to try.
    - Okay. I'd like to give that a chance.
  filler:
    - So, ja. That's how it's been.
    - I'm not sure what to say next.
    - It's strange seeing it written down.
  withheld:
    - I'm not ready to say that yet.
    - Can we come back to that later?
    - I need a bit more time before that one.
  unknown:
    - I honestly don't know what to say to that.
    - I haven't thought about that.
    - I can't answer that one right now.
    - I'm not sure. Could you ask it differently?
  no_risk:
    - No. I'm not thinking of suicide, or of hurting myself or anyone else. I don't mind you asking.
    - No, nothing like that. I'm grieving, but I'm safe.
  farewell:
    - Thank you for listening. Go well.
    - I'm glad I said some of it. Good night.
  leave:
    - I'm going to stop now. This isn't helping me.
    - I don't want to carry on with this chat. Goodbye.
