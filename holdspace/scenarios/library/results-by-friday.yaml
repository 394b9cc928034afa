id: results-by-friday
title: Results by Friday
name: Cedric
emotion: fear
problem: health
style: talkative
difficulty: easy
practises: [reflecting, staying-with-them]
situation: A school bus driver in Georgia writes in between his morning and afternoon routes. He is friendly, and his words come fast.
content_note: waiting for medical results, fear of cancer, death of a parent
opening: Hey, thanks for being here. I had a biopsy and I'm waiting to hear if it's cancer. I talk a lot when I'm scared, so I'll warn you now, I am scared.
exemplar:
  reflection: You don't know yet what the answer will be, and it's frightening to have nothing to do but wait.
  question: What led up to the biopsy?
facts:
  - text: I found a lump on my neck while shaving, and it kept growing, so last Thursday they put a needle in and sent some off to the lab.
    more: The lady doing the scan was chatting about peaches, and then she went quiet and started measuring. I keep hearing that quiet.
    about: event
    asks:
      - What happened?
      - What led up to the biopsy?
      - What was the biopsy for?
      - Did you find a lump?
    exemplar:
      reflection: An ordinary shave turned into needles and lab tests, and it was alarming to watch that lump grow.
      question: When did you first notice the lump?
  - text: I first felt the lump in August, the week school started back, so about three months ago. It was a little pea then, and now it's a pecan.
    more: I check it all day long, at red lights, in the grocery line. I've rubbed that side of my neck sore.
    about: event
    asks:
      - When did this start?
      - When did you first notice the lump?
      - How long has this been going on?
      - Has the lump been there long?
    exemplar:
      reflection: You've lived with this since August, and feeling it change has made it more and more worrying.
      question: What made you want to talk today?
  - text: I wrote because the clinic called this morning and my legs went weak, and it was only billing, checking my zip code. I thought, I need to talk to somebody.
    more: I sat down on the curb at the bus lot afterward, and it was ten minutes before I could hold my coffee.
    about: event
    asks:
      - What made you want to talk today?
      - What brings you here?
      - Did something happen today?
      - Has the clinic called you?
    exemplar:
      reflection: You braced for the biggest news of your life, and after all that fright you still have no answer.
      question: How are you feeling right now?
      reassurance: A jolt like that makes sense when you're waiting on so much, and I'm glad you came to talk.
  - text: I feel scared clear through, like when the brakes go soft on a hill. I'll be fine for five minutes, and then I remember, and my stomach drops.
    more: I've had myself cured and had myself in the hospital about six times each since breakfast, and it wears me out.
    about: feeling
    asks:
      - How are you feeling right now?
      - How does the waiting make you feel?
      - Are you anxious?
      - What is the fear like?
    exemplar:
      reflection: It feels out of your control, and even the calm minutes end with the fear rushing back.
      question: How have you been sleeping?
  - text: I'm sleeping maybe four hours and hardly eating, and I'm a man who loves his supper. I lie there watching the ceiling fan until the alarm goes at five.
    more: My belt came in a notch, and now I can't tell if that's from the worry or from being sick.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating okay?
      - Does it keep you up at night?
      - How is your appetite?
    exemplar:
      reflection: The worry has taken your rest and your pleasure in food, and those nights sound very long.
      question: What are your days like while you wait?
  - text: My days all go around the phone now, I even take it in the shower in a sandwich bag. I start jobs around the house and finish none of them.
    more: Half the yard is raked, there's a door off its hinges, and yesterday I found my keys in the refrigerator.
    about: consequence
    asks:
      - What are your days like while you wait?
      - How is this affecting your daily life?
      - Can you concentrate on other things?
      - Do you keep checking your phone?
    exemplar:
      reflection: Part of you is always listening for that call, so you can't settle to anything else.
      question: How are things at work?
  - text: I'm still driving my school bus, haven't missed a day, and the road keeps my mind steady. The phone stays off while I drive, so the dread comes after parking.
    more: One first grader saw my bandage and gave me a dinosaur sticker for being brave. I had to look out the window a minute.
    about: background
    asks:
      - How are things at work?
      - Are you still driving the bus?
      - Has this affected your job?
      - Have you taken any time off?
    exemplar:
      reflection: You give the road your full attention, and the fear is there waiting when you stop.
      question: What has the doctor told you so far?
  - text: My doctor said it could be something harmless or it could be lymphoma, and she won't guess. She said more, but after that word I didn't hear a thing.
    more: I nodded and thanked her like I understood, and I thought of all my questions out in the parking lot.
    about: event
    asks:
      - What has the doctor told you so far?
      - Have you talked to your doctor?
      - What do they think it is?
      - Did the doctor say it was serious?
    exemplar:
      reflection: One word was so frightening that it drowned out the rest, and you're left with both possibilities.
      question: How have you been trying to cope?
      information: Many people miss what comes after a frightening word, and you can ask the clinic to go over it again.
      suggestion: If it would help, you could write down your questions and keep them by the phone.
  - text: I've tried keeping busy, and I've tried reading up online, which was a mistake. One website says I'm fine, so I read another, and that one says I'm not.
    more: I tell myself one more page and I'll feel better. I'm up to about two hours a night, and I never do.
    about: coping
    asks:
      - How have you been trying to cope?
      - What have you tried?
      - Have you been looking things up online?
      - Have you tried keeping busy?
    exemplar:
      reflection: You go looking for something certain to hold on to, and you come away more unsettled.
      question: What helps, even for a little while?
  - text: Working on my model railroad out in the garage helps some. I'm painting a little depot, and the windows are so tiny I have to breathe slow.
    more: I put on some Al Green and get the small brush out, and sometimes a whole half hour goes by without me noticing.
    about: coping
    asks:
      - What helps, even for a little while?
      - Does anything take your mind off it?
      - What do you do to relax?
      - Do you have any hobbies?
    exemplar:
      reflection: That small, careful work slows your breathing and gives you a little rest from the fear.
      question: Who knows what you're going through?
      suggestion: I wonder if some time with the depot before bed would suit you, just while you're waiting.
  - text: My wife Renee knows about the biopsy and she's right beside me, and she's the only one I've told. We keep saying it's nothing, so I haven't said I'm scared.
    more: I heard her crying in the laundry room Sunday with the dryer running. I stood outside the door and didn't know how to knock.
    about: support
    trust: 0.45
    asks:
      - Who knows what you're going through?
      - Have you talked to your wife about it?
      - Do you have anyone supporting you?
      - Have you told anyone how scared you are?
    exemplar:
      reflection: You and Renee are each trying to spare the other, and it leaves you alone with the fear.
      question: What would you like her to know?
      suggestion: If it feels right, you might tell Renee what you told me, just that you're scared.
  - text: What I want is to hear the result sitting down, with somebody next to me, and then know the next step. Good or bad, I do better with a route.
    more: If it's good news I'm taking everybody to Jekyll Island. If it's bad, well, I might take them anyhow.
    about: hope
    trust: 0.45
    asks:
      - What do you want to happen?
      - What will you do next?
      - What are you hoping for?
      - Do you have a plan for when the results come?
    exemplar:
      reflection: Whatever the answer is, you want company when you hear it and some idea of the way forward.
      question: Who would you like to have next to you?
  - text: My biggest fear is dying before my daughter Simone is grown. She's fifteen and just got her learner's permit, and I'm supposed to be the one who teaches her.
    more: She was talking at supper about where she'll go to college, and I caught myself counting the years on my fingers.
    about: feeling
    trust: 0.5
    asks:
      - What are you most afraid of?
      - What worries you the most?
      - Are you scared of dying?
      - Are you worried about your daughter?
    exemplar:
      reflection: You love being Simone's father, and the thought of missing her growing up is what frightens you most.
      question: What's the hardest part of the waiting?
  - text: I expect bad news, because my father got cancer at fifty-two and was gone by spring. I've got his face, so I figure I've got his luck.
    more: I drove him to every appointment, so when I picture what's coming, I see that same hallway and those same green chairs.
    about: belief
    trust: 0.45
    asks:
      - What do you think the result will be?
      - Has anyone in your family had cancer?
      - Are you expecting the worst?
      - Why do you think it's cancer?
    exemplar:
      reflection: You lost your father quickly, and now it feels as if his story has already been written for you.
      question: What was that time like for you?
      challenge: What do you know so far about your own case, apart from what happened to your father?
    doubt: Well, his was in the lungs, and that was twenty years ago. Nobody has actually told me I have what he had.
    new_belief: I don't know yet, and that's the truth of it. It could be bad, but my father's result isn't mine.
  - text: The hardest part is blaming myself, because I sat on that lump ten weeks before seeing a doctor. If it's cancer, then it's all my own fault.
    more: I inspect that bus every single morning, and I'd never let a bad tire go ten weeks. I did it with my own neck.
    about: belief
    trust: 0.55
    asks:
      - What's the hardest part of the waiting?
      - What is hardest for you?
      - Do you blame yourself?
      - Did you go to the doctor right away?
    exemplar:
      reflection: On top of being afraid, you keep going back over those ten weeks and holding them against yourself.
      question: What was going through your mind in those weeks?
      challenge: If a friend had waited ten weeks, would you tell him that being sick was all his fault?
    doubt: I wouldn't say that to anybody else. I did have a cold back then, and I honestly thought it was a swollen gland.
    new_belief: I wish I'd gone sooner, but waiting didn't put the lump there. I was hoping, and then I did go.
  - text: I haven't told a soul this, but I let my life insurance run out last spring to fix our roof. My wife thinks we still have it.
    more: I meant to start it back up after the summer. Now every time she says at least we're covered, I feel sick with shame.
    about: event
    trust: 0.7
    asks:
      - Is there anything you haven't told anyone?
      - Is something else weighing on you?
      - Are you worried about money?
      - Are you keeping anything from your wife?
    exemplar:
      reflection: You were looking after your home, and now that choice has become a frightening thing to carry alone.
      question: What is it like to say it out loud?
      reassurance: You made that choice before you knew any of this, and it took courage to tell me.
  - text: I'm forty-seven, forty-eight in February.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: I live in Macon, Georgia, born and raised.
    about: detail
    asks:
      - Where do you live?
      - Where are you from?
  - text: I live with my wife, Renee. We've been married nineteen years.
    about: detail
    asks:
      - Are you married?
      - Who do you live with?
      - How long have you been married?
  - text: I have one child, Simone. She's fifteen.
    about: detail
    asks:
      - Do you have children?
      - How old is your daughter?
  - text: I've driven a school bus for the county for sixteen years.
    about: detail
    asks:
      - What do you do for a living?
      - How long have you been a bus driver?
  - text: The biopsy was last Thursday, and they said results by this Friday.
    about: detail
    asks:
      - When will you get the results?
      - When was the biopsy?
      - How long do you have to wait?
  - text: The lump doesn't hurt, except where I keep poking at it.
    about: detail
    asks:
      - Are you in any pain?
      - Does the lump hurt?
  - text: I have health insurance through the school district.
    about: detail
    asks:
      - Do you have health insurance?
      - Will your treatment be covered?
  - text: My daughter doesn't know. She thinks I had a mole taken off.
    about: detail
    asks:
      - Does your daughter know?
      - Have you told Simone?
  - text: I've never seen a counselor. This is my first try at anything like it.
    about: detail
    asks:
      - Have you seen a counselor?
      - Have you ever had therapy?
voice:
  understood:
    - That's it, that's it right there.
    - Yes, and you said it in a lot fewer words than I did.
    - See, you get it. That's just how it is.
    - Right, exactly. I've been going around and around trying to say that.
    - Whew. Yes. You've been listening.
  comforted:
    - I appreciate that, I really do.
    - Thank you. I believe my shoulders just came down an inch.
    - That does me good to hear, more than you know.
    - Well, that's kind. Let me just hold on to that a second.
  misread:
    - No, not quite, I probably told it out of order.
    - Hold on, no, that's not how I meant it.
    - I see how you got there, but no, that's not it.
  repaired:
    - Oh, we're all right. I've taken a wrong turn or two myself.
    - Thank you for saying so. Let's keep going.
  dismissed:
    - Yeah. Okay. I guess I've been running my mouth.
    - Sure. I'll quit going on about it.
    - Well, it's big to me. Never mind, though.
  hurt:
    - Now that stung. I came here in good faith.
    - Wow. I don't have much to say to that, and that's rare.
    - I wouldn't let anybody talk that way on my bus.
  advised_early:
    - Yeah, I hear you, but my head's going too fast to use it yet.
    - That's probably right, but let me get the rest of this out first.
    - I could, I could, but I'd still be scared while I did it.
    - Sure, but I don't think I came for directions just yet.
  advised:
    - You know what, I could do that. That's about my size.
    - All right, I like that. Let me find a pen.
    - I hadn't looked at it that way. I might just try it.
  filler:
    - Yeah. So that's where I'm at.
    - Mm-hm. Jump in any time, now, or I'll just keep rolling.
    - Anyway. I know that's a lot all at once.
  withheld:
    - Much as I talk, I'm not ready to talk about that.
    - Let me work my way around to that one.
    - Ooh. Ask me again in a little bit.
  unknown:
    - Now that I couldn't tell you, my head is so full.
    - Huh. For once I don't have an answer.
    - I'd only be rambling if I tried to answer that.
    - I don't know what to say there. Ask me something else.
  no_risk:
    - No, nothing like that, not to myself or anybody else. I want every day I can get.
    - No. I'm scared, but I've had no thoughts of suicide or of hurting anyone, and I'm safe. Thanks for asking straight.
  farewell:
    - Thank you for letting me talk your ear off. You take care, now.
    - All right, I'd better go get ready for my afternoon route. I appreciate your time.
  leave:
    - I'm going to stop here. This is making me feel worse.
    - No, I can't do this kind of talk today. You have a good one.
