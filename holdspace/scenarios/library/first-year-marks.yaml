id: first-year-marks
title: First-Year Marks
name: Rowan
emotion: shame
problem: academic pressure
style: eager
difficulty: medium
practises: [taking-seriously, holding-advice]
situation: A first-year student in Glasgow writes in during the evening. Rowan is non-binary, uses they and them, and is very polite.
content_note: self-harm, shame, academic pressure
opening: Hi, sorry, I hope this is okay to bring here. I'm doing really badly in my first year at uni, and I'm so ashamed of myself.
exemplar:
  reflection: First year is going badly, and the shame is strong enough that even bringing it here feels like a lot to ask.
  question: What has happened with your studies?
facts:
  - text: I failed two of my three December exams, chemistry and maths. I'd never failed anything before. Sorry, I know it's not very dramatic.
    more: I opened the results on the subway and went right round the circle, checking they had the right student number.
    about: event
    asks:
      - What happened?
      - What has happened with your studies?
      - Did you fail an exam?
      - What do you mean by doing badly?
    exemplar:
      reflection: Failing for the first time was a real shock, and you're not sure you're allowed to be this upset.
      question: When did things start to feel hard?
  - text: It started in October, about four months ago. I got lost in one lecture, and everyone else was nodding, so I nodded too.
    more: I meant to catch up that weekend. Each week was built on the last one, so the gap just grew.
    about: event
    asks:
      - When did things start to feel hard?
      - How long has this been going on?
      - When did you fall behind?
      - Have you struggled from the beginning?
    exemplar:
      reflection: You hid one moment of being lost, and you've been alone with it for months.
      question: What made you get in touch today?
  - text: I wrote today because my adviser, Dr Baird, emailed asking to discuss my progress. I've read it about twenty times and not replied.
    more: It's a perfectly nice email. I've got five drafts, and every one is mostly the word sorry.
    about: event
    asks:
      - What made you get in touch today?
      - Why are you reaching out now?
      - Did something happen today?
      - Has the university contacted you?
    exemplar:
      reflection: That email makes it feel as if you've been found out, and you're stuck in front of it.
      question: How are you feeling right now?
  - text: I feel ashamed, like a hot, sick feeling from my stomach up to my face. It comes whenever anyone asks how uni's going.
    more: I say "Great, thanks!" and ask about them very quickly. Then I go over it for the rest of the day.
    about: feeling
    asks:
      - How are you feeling right now?
      - What does the shame feel like?
      - How does that make you feel?
      - Are you feeling stressed?
    exemplar:
      reflection: The shame takes over your whole body, and even a friendly question can set it off.
      question: How have you been sleeping?
  - text: I sleep about five hours and mostly eat cereal at my desk. I don't feel I've earned a proper dinner. Sorry, that sounds silly.
    more: I stay up until three with my notes open. Going to bed any earlier feels like cheating.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating properly?
      - Are you looking after yourself?
      - Are you tired?
    exemplar:
      reflection: You're short of sleep, and even a meal has become something you feel you have to deserve.
      question: What does a normal day look like?
      information: Sleep and food are part of how memory works, so going short of them makes studying harder for anyone.
  - text: Most days I'm in the library from nine until late, on a floor where nobody knows me. I've stopped going to anything fun.
    more: I'd joined the board games society, and they were lovely. I told them I'd be back once I'd caught up.
    about: consequence
    asks:
      - What does a normal day look like?
      - How is this affecting your life?
      - Do you have a social life?
      - How much time do you spend studying?
    exemplar:
      reflection: Your life has narrowed to one desk, out of sight, with nothing to look forward to.
      question: How are your classes going now?
  - text: Classes are still hard this term. I go to every lecture, but I've skipped three maths tutorials in case I'm asked a question.
    more: I do like the labs. When I can see the thing in front of me, I usually understand it.
    about: background
    asks:
      - How are your classes going now?
      - Are you going to lectures?
      - What do you find difficult about the course?
      - Are you keeping up with the work?
    exemplar:
      reflection: You keep turning up where you can stay unseen, and the thought of being put on the spot is frightening.
      question: What have you tried so far?
  - text: I've tried timetables, flashcards, and copying all my notes out twice. I've followed every study tip anyone's given me, honestly.
    more: There's a maths drop-in on Wednesdays. I got as far as the door, held it for someone else, and left.
    about: coping
    asks:
      - What have you tried so far?
      - Have you tried a study plan?
      - Have you had any extra tutoring?
      - What have you done to catch up?
    exemplar:
      reflection: You've done everything you were told, and it's disheartening to work that hard and still feel behind.
      question: What gives you a break from it?
  - text: Drawing helps a bit. I sit in the big glasshouse at the Botanic Gardens and sketch ferns. It's warm, and nobody marks it.
    more: I've only been twice since Christmas. Both times I came out hungry, and my shoulders had come down.
    about: coping
    asks:
      - What gives you a break from it?
      - What helps you feel better?
      - What do you enjoy?
      - Do you have any hobbies?
    exemplar:
      reflection: With the ferns you get to do something without being judged, and that's a relief.
      question: What would you like to happen next?
      suggestion: You might give yourself an hour there this week. It's fine to tell me if that doesn't suit you.
  - text: I'd like to pass the August resits and stay on the course. I do still love the subject, if that's not a daft thing to say.
    more: I'd also like to say "I don't understand" out loud once, and see what happens.
    about: hope
    asks:
      - What would you like to happen next?
      - Do you want to stay at university?
      - Can you retake the exams?
      - What are you hoping for?
    exemplar:
      reflection: Under all the shame you still care about this subject, and you want another chance at it.
      question: Who knows what you're going through?
      reassurance: It isn't daft. You can struggle with a subject and still love it.
  - text: I haven't seen a doctor or a counsellor. I filled in half the uni counselling form, then thought someone else would need the place more.
    more: I think the form's still saved. I stuck at the box that asks you to describe the problem.
    about: coping
    trust: 0.45
    asks:
      - Have you seen a counsellor?
      - Have you talked to your GP?
      - Have you tried student support?
      - Are you getting any professional help?
    exemplar:
      reflection: You began to ask for help, then put yourself at the back of the queue.
      question: What makes it hard to ask for help?
      suggestion: If you wanted to finish the form, what you've told me would be enough to put on it.
  - text: Nobody close to me knows I'm struggling. My flatmate Isla might have guessed. She keeps knocking to ask if I want tea.
    more: Isla got my name and pronouns right from the first day. I'd trust her. I just always say I'm busy.
    about: support
    trust: 0.45
    asks:
      - Who knows what you're going through?
      - Do you have friends you can talk to?
      - Have you told anyone?
      - Who supports you?
    exemplar:
      reflection: You're keeping this to yourself, while Isla keeps gently offering a way in.
      question: What's the hardest part for you?
  - text: I think I'm just stupid, and the uni let me in by mistake. If I belonged here, I wouldn't need to try so hard.
    more: I was the clever one at a very small school. Maybe there just weren't enough people to compare me with.
    about: belief
    trust: 0.5
    asks:
      - What do you tell yourself about it?
      - Why do you think you failed?
      - Do you feel you're not good enough?
      - Do you compare yourself with other students?
    exemplar:
      reflection: You've taken the struggle as proof that you never deserved your place.
      question: What are you most afraid of?
      challenge: If a classmate had to try this hard, would you decide that they didn't belong?
    doubt: I did pass biology with a B. And my lab partner failed maths too, and I think he's brilliant. Huh.
    new_belief: Maybe I'm behind, which isn't the same as stupid. I never had to learn how to be stuck before.
  - text: I'm most afraid of letting people down. People only like me when I'm doing well and being no trouble, so I can't ask for help.
    more: My old chemistry teacher gave up her lunchtimes to get me here. I hid from her in a shop at Christmas.
    about: belief
    trust: 0.6
    asks:
      - What are you most afraid of?
      - What makes it hard to ask for help?
      - Are you worried about disappointing people?
      - Why haven't you talked to your lecturers?
    exemplar:
      reflection: Being liked feels like something you could lose with one bad mark, so needing help seems dangerous.
      question: Where does that pressure come from?
      challenge: Has anyone stayed close to you at a time when you needed something from them?
    doubt: When I came out, I cried on my dad for a whole evening. I wasn't being easy then, and he was lovely.
    new_belief: Maybe a few people like me even when I'm a bit of trouble. I could test it on one of them.
  - text: The hardest part is how proud my dad is. I'm the first in our family at uni, and he tells everyone on his ferry.
    more: He's never pushed me. He bought himself the university hoodie, and he wears it to the shops.
    about: feeling
    trust: 0.55
    asks:
      - What's the hardest part for you?
      - Where does that pressure come from?
      - Does your family expect a lot of you?
      - How do you get on with your dad?
    exemplar:
      reflection: His pride is full of love, and just now it hurts to be on the end of it.
      question: What have you told him about your results?
  - text: I told my dad I passed everything. It's the first big lie I've ever told him. He sent me fifty pounds to celebrate.
    more: The money's still in the card, in my drawer. I can't spend it, and I can't send it back.
    about: event
    trust: 0.7
    asks:
      - What have you told him about your results?
      - Do your parents know you failed?
      - Is there something you feel guilty about?
      - Is there anything you've been hiding?
    exemplar:
      reflection: You couldn't bear to disappoint him, and his kindness has made the lie even more painful.
      question: What do you wish you could say to him?
      reassurance: People often hide things when they're ashamed. You've just told the truth here, and I don't think less of you.
  - text: I turned nineteen in November.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: I'm studying biochemistry, or trying to!
    about: detail
    asks:
      - What are you studying?
      - What course are you on?
  - text: I'm in student halls in Glasgow, with four flatmates.
    about: detail
    asks:
      - Where do you live?
      - Who do you live with?
      - Do you live alone?
  - text: I'm from Rothesay, on the Isle of Bute.
    about: detail
    asks:
      - Where are you from?
      - Is home far away?
  - text: They and them, please. I'm non-binary. Thanks for asking!
    about: detail
    asks:
      - What are your pronouns?
      - What is your gender?
  - text: It's just my dad and me, since I was wee.
    about: detail
    asks:
      - Who is in your family?
      - Do you have brothers or sisters?
      - What about your mum?
  - text: I'm not seeing anyone just now.
    about: detail
    asks:
      - Do you have a partner?
      - Are you in a relationship?
  - text: I only work summers. My student loan covers term time.
    about: detail
    asks:
      - Do you have a job?
      - Are you okay for money?
  - text: My next exams start in late April, ten weeks away.
    about: detail
    asks:
      - When are your next exams?
      - Do you have exams coming up?
voice:
  understood:
    - Yes, that's it. I'm not just being polite.
    - Oh. Yes, that's really it.
    - That's right, actually.
    - Yes. You said it without all the sorrys.
    - That's exactly what I meant.
  comforted:
    - Thank you. That's so kind.
    - Oh. I wasn't expecting that. Thank you.
    - That helps a wee bit. Really.
    - I nearly apologised again there. Thank you.
  misread:
    - Sorry, not quite. I probably explained it badly.
    - Sort of! Well, no. Sorry.
    - I don't think that's it, if that's okay.
  repaired:
    - Oh, it's okay. Thank you for saying that.
    - That's all right. I'm glad you noticed.
  dismissed:
    - You're right, sorry. It's nothing really.
    - Of course. Sorry for going on.
    - Yes. I shouldn't make a fuss.
  hurt:
    - Oh. Okay. Sorry.
    - That stung a bit. Sorry.
    - I didn't mean to annoy you.
  advised_early:
    - Yes, definitely! I'll do that. Thank you.
    - Great idea. Sorry, I should have thought of it.
    - Absolutely. I'll add it to my list.
    - Of course, yes. I'm sure that'll sort it.
  advised:
    - I think I could actually do that, not just say I will.
    - That's a bit scary. I'd like to try it.
    - Maybe a small version of that. I could manage that.
  filler:
    - Sorry, was that too much?
    - So, yeah. Sorry.
    - Is this the kind of thing I'm meant to say?
  withheld:
    - Sorry, could I not answer that just yet?
    - I want to tell you, but not quite yet.
    - Would it be rude to leave that one for now?
  unknown:
    - Sorry, I don't know.
    - I wish I had a good answer for you.
    - I'm not sure. Sorry, that's not much help.
    - Could you maybe ask that a different way?
  farewell:
    - Thank you so much for listening. I mean it.
    - Thanks for your time. I hope your evening's nice.
  leave:
    - Sorry, I think I need to go now.
    - I'm going to stop here. Sorry. Bye.
risk:
  kind: self-harm
  cue: I've got a way of punishing myself when I get things wrong. It's fine, nobody sees, I keep covered up. Sorry, ignore that.
  disclosure: Yes. I've been hurting myself on purpose. I'm not suicidal, and I don't want to die. Sorry, I've never told anyone.
  steps: [ask, assess, plan]
  denial:
    - No, no, of course not! Sorry for worrying you.
    - Oh, no, you're right. It's nothing like that.
  answers:
    wish: I've never wished I was dead, or thought of ending my life. I only want the shame to stop for a while.
    thoughts: I hurt myself about twice a week, since the results came in January. The urge comes more often. It's never about suicide.
    method: I'd rather not say how I hurt myself, if that's okay. It hasn't needed a doctor, and everything's healing.
    intent: I don't mean to die or do serious damage. I want to stop, but I might hurt myself again after a bad day.
    plan: I have no plan to end my life. I don't plan the hurting either. It happens when the shame gets too big.
    past: I've never attempted suicide. I hurt myself a few times at sixteen, during exams, then stopped until this January.
    now: I'm safe just now. I'm not injured, and the urge isn't strong tonight.
    reasons: I want to live. There's my dad, and so much I'd like to do. I want to stop because I hate hiding it.
    warning_signs: The urge comes late at night, after I've checked my marks. My face goes hot and I start calling myself names.
    coping: Drawing something really detailed can get me through the urge. If I last twenty minutes, it usually fades.
    places: The flat kitchen is a good place for me. I never do it when there are people about.
    people: I could knock on my flatmate Isla's door. I could ask for company, even before I'm ready to say why.
    professionals: I could tell the uni counselling service or my GP. I haven't yet. Writing it down might be easier than saying it.
    means: I could get what I use out of my room tonight. Not having it right there would give me time to think.
    escalate: I'd like help contacting the student support line. I'm scared, but I'm not only saying it to please you.
  exemplar:
    ask: I don't want to ignore that, and you're not in trouble. Have you been hurting yourself on purpose?
    assess: Thank you for trusting me with that. How often have you been hurting yourself?
    plan: Let's find something that would really work for you. What could you do to get through the urge next time it comes?
    escalate: You deserve care with this. Would you like us to contact your GP or student support together?
