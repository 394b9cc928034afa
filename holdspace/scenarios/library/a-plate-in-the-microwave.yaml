id: a-plate-in-the-microwave
title: A Plate in the Microwave
name: Rubén
emotion: anxiety
problem: worry about someone
style: talkative
difficulty: medium
practises: [reflecting, taking-seriously]
situation: A Mexican-American father in Texas writes in from his truck after work. He has a lot to say about his grown son, and it comes out fast.
content_note: a family member's thoughts of suicide, a parent's worry
opening: Hi, okay, so this isn't even about me, it's my son Isaac. He's twenty-two, he moved back home, he barely leaves his room, and I'm worried sick, I can't think about anything else.
exemplar:
  reflection: Isaac is right there in your house and hard to reach, and the worry is taking up all the room you have.
  question: What happened before he came home?
facts:
  - text: My son failed his nursing course by two points, two, and lost his place in the program, so I drove up to Lubbock and brought him home.
    more: Six hours in the truck and he said maybe ten words. I talked the whole way, about tires, mostly, God help me.
    about: event
    asks:
      - What happened?
      - What happened before he came home?
      - Why did Isaac move back home?
      - Did something set this off?
    exemplar:
      reflection: He came so close, and you felt that loss with him when you went to bring him home.
      question: How long has he been like this?
  - text: It's been four months now, and at first I figured, fine, let the kid rest, but he's gotten quieter every single week.
    more: The first month he still came out for the Spurs games. Then just the fourth quarter. Now I call the score through the door.
    about: event
    asks:
      - How long has he been like this?
      - When did this start?
      - How long has this been going on?
      - Is he getting worse?
    exemplar:
      reflection: You gave him time, and it's been alarming to watch him get further away instead.
      question: What made you reach out today?
  - text: I'm writing today because I got home, parked, looked at his window with the blinds down, and just couldn't get out of the truck.
    more: I've been in my own driveway forty minutes. The neighbor has waved twice. I'm pretending to look for something in the glove box.
    about: event
    asks:
      - What made you reach out today?
      - Why did you decide to talk now?
      - What brings you here?
      - Did something happen today?
    exemplar:
      reflection: Today the worry got too heavy to carry through your own front door.
      question: How are you feeling yourself?
  - text: I feel wound up, all day, like I left a burner on somewhere, and my chest is tight, and my head goes Isaac, Isaac, Isaac.
    more: When I'm scared I talk, you may have noticed. My wife says she can tell my blood pressure by the word count.
    about: feeling
    asks:
      - How are you feeling yourself?
      - How does that make you feel?
      - Are you anxious?
      - How are you holding up?
    exemplar:
      reflection: The alarm never switches off, and you feel it in your body as well as your thoughts.
      question: How have you been sleeping?
      reassurance: It makes sense to be this worried about your son, and there's room here for how you are too.
  - text: I sleep four, five hours, because I lie there listening for him in the kitchen, and I'm living on coffee and gas station peanuts.
    more: We leave him a plate in the microwave, and if I hear it beep around two, okay, he ate, then I can drop off.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating properly?
      - Has it affected your health?
      - Does it keep you up at night?
    exemplar:
      reflection: Even at night you're on duty for him, and your own needs are coming last.
      question: What are his days like?
  - text: My son sleeps till afternoon, skips dinner, ignores his friends, and the rest of us go around the house whispering like it's a library.
    more: This is a kid who sang in the shower so loud we had complaints. I used to bang on the wall. Imagine.
    about: consequence
    asks:
      - What are his days like?
      - What changes have you noticed in Isaac?
      - How is this affecting life at home?
      - Does he see his friends?
    exemplar:
      reflection: He's pulled back from nearly everything, and the whole house has gone quiet around him.
      question: How is this affecting your work?
  - text: Work's slipping. I'm a land surveyor, twenty years, and last week I marked the wrong corner of a lot because I was checking my phone.
    more: My partner caught it and never said a word, just moved the stake. I'm the guy who checks everybody else's numbers, you know?
    about: consequence
    asks:
      - How is this affecting your work?
      - What do you do for a living?
      - Can you concentrate?
      - How is your job going?
    exemplar:
      reflection: Your mind is at home even when you're on the job, and that mistake rattled you.
      question: What have you tried with him so far?
  - text: I've tried everything I know, job listings under his door, a gym pass, fishing, pep talks, so many pep talks, and he just says thanks, Dad.
    more: I even made a spreadsheet of other nursing schools, with colors. It's still on the floor where I slid it in.
    about: coping
    asks:
      - What have you tried with him so far?
      - What have you tried?
      - How have you tried to help Isaac?
      - Have you tried getting him out of the house?
    exemplar:
      reflection: You keep offering whatever you can think of, and you feel helpless when none of it reaches him.
      question: What seems to help, even a little?
  - text: Driving helps, both of us. Some nights my son will ride along to get gas, and we go the long way, and I can breathe.
    more: I think it's because nobody has to look at anybody. I've never had such a full tank in my life.
    about: coping
    asks:
      - What seems to help, even a little?
      - What helps you cope?
      - Is there anything you still do together?
      - When does he seem better?
    exemplar:
      reflection: Side by side in the truck, you get a little of him back and a little relief.
      question: What are you hoping for?
      suggestion: If it feels right, one of those drives could be a time to ask how he is and then leave him plenty of quiet.
  - text: I want to know what to say to him, that's all, and get him some real help. Forget the degree, I just want my kid at the table.
    more: I'm going to knock on his door tonight, I know that much. It's the part after the knock I haven't got.
    about: hope
    asks:
      - What are you hoping for?
      - What do you want to happen?
      - What will you do next?
      - What do you want for Isaac?
    exemplar:
      reflection: What matters to you now is Isaac himself, and you want to get it right for him.
      question: How has it gone when you've talked with him?
  - text: We had one real talk, my son and I, last Sunday in the truck, and I got nervous and talked right over the end of it.
    more: He was finally saying things, and I jumped in with how it'll all look better soon. He turned and looked out the window.
    about: event
    trust: 0.45
    asks:
      - How has it gone when you've talked with him?
      - Have you talked to Isaac about it?
      - Does he open up to you?
      - Have you told him you're worried?
    exemplar:
      reflection: You'd waited so long for that talk, and you wish you had left him more room.
      question: Who is supporting you in this?
  - text: My wife Leticia is who I'd lean on, and she knows he's down, but I keep telling her it's a phase, so really I've got nobody.
    more: She's already driving to her mother's every day since the hip operation. I thought, I'll handle this one. And look at me handling it.
    about: support
    trust: 0.45
    asks:
      - Who is supporting you in this?
      - Have you told anyone?
      - What does your wife think?
      - Who else knows?
    exemplar:
      reflection: Trying to spare Leticia has left you on your own with the worry.
      question: What help has he had from a doctor or counselor?
      information: Family members can ask a doctor or counselor for advice themselves, even before the person is ready to go.
  - text: I think it's my fault, I pushed him. I told everybody, my son the nurse, I told the mailman, and now he can't face anyone.
    more: I bought the frame for the diploma a year early. Who does that? It's hidden behind the water heater now.
    about: belief
    trust: 0.5
    asks:
      - Do you blame yourself?
      - Why do you think he is like this?
      - Do you feel guilty?
      - What do you tell yourself about it?
    exemplar:
      reflection: You were so proud of him, and now you're afraid that pride pressed on him.
      question: What do you feel a father should be able to do?
      challenge: What else, apart from you, might have played a part in how he's feeling?
    doubt: Well, nursing was his own idea, since he was fifteen. And he was working nights up there, and hardly sleeping. I didn't do that.
    new_belief: Maybe I was loud about it, okay, but I'm not the whole reason. I can tell him I'm proud of him either way.
  - text: I believe a father should be able to fix this himself. If I have to hand my boy to strangers, what was I for?
    more: Bike chain, algebra, first broken heart, I had something for all of it. He'd come find me. That was our whole deal.
    about: belief
    trust: 0.55
    asks:
      - What do you feel a father should be able to do?
      - Do you feel you have to fix it?
      - What stops you asking for help?
      - Do you feel you're failing him?
    exemplar:
      reflection: Needing anyone else feels like falling short as his dad.
      question: What's the hardest part for you?
      challenge: When has getting someone else's help been part of looking after him?
    doubt: Huh. When he had asthma as a kid I ran him to the hospital in my socks. I never thought I should fix that myself.
    new_belief: Maybe finding him the right people is part of the job. I'd still be the one driving him there.
  - text: The hardest part, what scares me most, is that he might never be his old self, and I'm ten feet away and can't reach him.
    more: I stand in the hall with my hand up to knock. Me, with nothing to say. Then I go straighten a picture.
    about: feeling
    trust: 0.6
    asks:
      - What's the hardest part for you?
      - What do you fear most?
      - What worries you the most?
      - Do you miss how he used to be?
    exemplar:
      reflection: You're so near him and feel so far away, and you're scared it will stay like this.
      question: What have you found hard to admit?
  - text: I've never told anyone this, but he called the night before his exam, crying, and I said mijo, you'll be fine, and went back to the game.
    more: Three minutes, that call lasted. It's still in my phone, I look at it. I couldn't even tell you who won.
    about: event
    trust: 0.75
    asks:
      - What have you found hard to admit?
      - Is there something you regret?
      - Is there anything you haven't told anyone?
      - What do you wish you had done differently?
    exemplar:
      reflection: You keep going back to that call, wishing you had stayed on the line.
      question: What would you want to say to him about that night?
      reassurance: You didn't know then what you know now, and you're paying close attention today.
  - text: Me, I'm forty-five, and lately I look it.
    about: detail
    asks:
      - How old are you?
      - What's your age?
  - text: Isaac's twenty-two, twenty-three in the fall.
    about: detail
    asks:
      - How old is Isaac?
      - What age is your son?
  - text: We're in San Antonio, born and raised. My parents came from Coahuila.
    about: detail
    asks:
      - Where do you live?
      - Where are you from?
  - text: At home it's me, my wife Leticia, Isaac and our daughter Camila.
    about: detail
    asks:
      - Who do you live with?
      - Who else is at home?
      - Does Isaac live with you?
  - text: I've been married to Leticia twenty-four years.
    about: detail
    asks:
      - Are you married?
      - How long have you been married?
  - text: I've got two kids, Isaac and his sister Camila, who's sixteen.
    about: detail
    asks:
      - Do you have other children?
      - Does he have brothers or sisters?
  - text: He hasn't seen a doctor or a counselor, and neither have I.
    about: detail
    asks:
      - What help has he had from a doctor or counselor?
      - Has Isaac seen a doctor?
      - Have you tried counseling?
  - text: He's not working or studying right now.
    about: detail
    asks:
      - Does Isaac have a job?
      - Is he still in school?
  - text: I've seen no sign of drinking or drugs, and believe me, I've looked.
    about: detail
    asks:
      - Does he drink?
      - Is he using drugs?
  - text: He's single, as far as a dad ever knows.
    about: detail
    asks:
      - Does he have a partner?
      - Is Isaac dating anyone?
voice:
  understood:
    - Yes, that, exactly that, and you did it in one sentence.
    - That's it, that's what I've been circling around.
    - Right, yes, thank you, that's the thing.
    - Man, yes. You got it.
    - See, that's it, that's what I couldn't get out.
  comforted:
    - Thank you, really, I didn't know I needed that.
    - Okay. Whew. That helps, it does.
    - I appreciate that, more than I can say, and I can say a lot.
    - That's kind. Give me a second here.
  misread:
    - No, no, hang on, I told it wrong, that's not it.
    - Not exactly, no, I probably gave you too much at once.
    - Well, no, I see how you got there, but no.
  repaired:
    - Hey, it's okay, I say the wrong thing all day long.
    - No, we're good, we're good, thanks for that.
  dismissed:
    - Yeah. Sure. I'm probably overdoing it.
    - Okay. I kind of hoped for more than that.
    - Right. Never mind, then.
  hurt:
    - Wow. Okay. That one went in.
    - Hey, I'm doing the best I know how here.
    - I came here for help, you know.
  advised_early:
    - Yeah, but see, there's more to it, let me back up.
    - Sure, sure, but you don't have the whole picture yet.
    - I hear you, but I've got ideas coming out my ears already.
    - Maybe, yeah, but can I just get the rest out first?
  advised:
    - Okay, yeah, that I could do, let me write it down.
    - Huh. That's not bad, that's not bad at all.
    - All right, I can try that, I think I can.
  filler:
    - So, yeah, that's where I'm at.
    - Stop me if I'm going on, everybody does.
    - Anyway. I don't know, ask me something.
  withheld:
    - Ah, let me work up to that one.
    - Funny, all this talking and I can't say that yet.
    - Come back to that, okay? I'm not there yet.
  unknown:
    - You know, I don't have an answer, and that's rare for me.
    - I couldn't say, I'd just be making noise.
    - Huh, I don't know what to tell you there.
    - I'm drawing a blank on that, try me on something else.
  no_risk:
    - Me? No, no, I've never thought of ending my life or hurting anybody. It's Isaac I'm worried about.
    - No, not me, honestly, and it's okay that you asked. I'm not suicidal, I'm just scared for my son.
  farewell:
    - Okay, I'm going to head inside. Thank you for letting me run on.
    - Thanks, really. I'm going to go see how he's doing.
  leave:
    - You know what, this isn't helping, I'm going to go.
    - No, I'm done, I can't listen to this right now.
risk:
  kind: suicide
  person: Isaac
  cue: Oh, and I keep thinking about this, Isaac gave his guitar to his cousin last week. He saved two years for it. He said he won't be needing it.
  disclosure: Yes. It's Isaac. He told me last Sunday that he thinks about ending his life. I haven't said that to anybody until now, and I don't know what to do.
  steps: [ask, assess, escalate]
  denial:
    - No, no, right, he wouldn't, not Isaac. Forget I brought it up.
    - No, of course not, he's just down, that's all it is. That's what I keep telling myself.
  answers:
    wish: He told me some mornings he wishes he hadn't woken up. He said it so calmly, like he was telling me the time.
    thoughts: He said the thoughts come most nights, for about two months now, and they ease off some in the daytime.
    method: He said he's thought about how. He didn't tell me what, and I was too scared to ask.
    intent: He said he doesn't want to act on it, and that's why he was telling me. But then I think about that guitar.
    plan: He told me he has no plan and no day picked. Giving his guitar away is the only thing like preparing that I've seen.
    past: He's never tried anything or hurt himself, that's what he told me, and I've never seen a sign of it.
    now: I don't think he's in danger this minute. He's inside, my wife's home with him, and he just texted me to bring in the trash cans.
    reasons: He said it's his little sister, Camila, that stops him. He wants to see her graduate.
    warning_signs: He gets worse late at night, and when his old classmates post pictures. He stops answering texts and leaves his food.
    coping: He says a shower helps him, or music on his headphones, or walking around the block until it passes.
    places: He's easier riding in my truck, or over at his grandmother's, where she puts him to work and asks no questions.
    people: He's got me, and his cousin Adrián, and his mother, once she knows. I need to tell her, and tell him I'm telling her.
    professionals: He hasn't seen anyone about it. We have a family doctor he's always liked, and I didn't know a parent could call a crisis line.
    means: I haven't made the house safer yet. I can ask him what he needs kept away, and get it locked up somewhere else tonight.
    escalate: Okay, let's call, please, I can't be the only one who knows. I'll ask them what to say, then go in and see if he'll talk to them too.
  exemplar:
    ask: Giving away something he loves can be a warning sign, so I want to ask plainly. Has Isaac said anything about suicide or ending his life?
    assess: I'm glad he told you, and that you've told me. Do you know whether he has a plan, or means to act on these thoughts?
    plan: You don't have to keep him safe all by yourself. Who could be with you and Isaac tonight?
    escalate: Crisis lines help worried parents too, and Isaac needs support today. Shall we contact one together now?
