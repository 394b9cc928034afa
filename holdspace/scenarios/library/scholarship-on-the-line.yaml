id: scholarship-on-the-line
title: Scholarship on the Line
name: Linh
emotion: anxiety
problem: academic pressure
style: eager
difficulty: easy
practises: [holding-advice, exploring]
situation: A student messages from the campus library late in the evening. She types fast and apologizes a lot.
content_note: exam anxiety, family expectations
opening: Sorry, I should be studying. My thermodynamics final is in nine days and I've read the same page for an hour and my brain won't stop doing worst-case math.
exemplar:
  reflection: You're so anxious about this final that the worry is crowding out the very studying you're trying to do.
  question: What happened to make this exam such a worry?
facts:
  - text: I blanked on the midterm. I knew the material the night before, then I stared at problem one for twenty minutes and got a 54.
    more: I could hear everyone else's pencils going. The method came back to me on the bus home, every step, which almost made it worse.
    about: event
    asks:
      - What happened to make this exam such a worry?
      - What happened?
      - How have your other tests in this class gone?
      - Did something set this off?
    exemplar:
      reflection: You did the work and couldn't reach it when it counted, so walking into another exam feels really unnerving.
      question: What's riding on the final?
  - text: My scholarship needs a 3.2 average and covers almost all my tuition. Anything under a B on this final and I drop below the line.
    more: There's no way we could cover tuition without the scholarship. I've recalculated my average so many times, like the calculator might change its mind.
    about: event
    asks:
      - What's riding on the final?
      - Why is this exam so important?
      - What happens if you don't do well?
      - Do you need a certain grade?
    exemplar:
      reflection: With your tuition hanging on one grade, this feels far bigger and scarier than an ordinary exam.
      question: How long have you been under this pressure?
  - text: I've been like this for five weeks, since midterm grades posted. Before then I got regular nervous, like for a day, and then I'd go get tacos.
    more: I opened that grade in the hallway and kept thinking I'd calm down by the weekend. Sorry, I know five weeks is a lot.
    about: event
    asks:
      - How long have you been under this pressure?
      - When did this start?
      - Have you always been anxious about exams?
      - How long has this been going on?
    exemplar:
      reflection: Nerves used to come and go, and five weeks without a letup has left you feeling unlike yourself.
      question: What does the worry feel like for you?
  - text: I feel jumpy and scared, like when you miss a stair, except all day. Every thought starts with what if.
    more: What if I blank, so what if I lose the scholarship, so what if I never graduate. It takes about four seconds, start to finish.
    about: feeling
    asks:
      - What does the worry feel like for you?
      - How are you feeling right now?
      - What goes through your mind?
      - Are you feeling anxious?
    exemplar:
      reflection: You're braced for a fall from morning to night, and your mind never lets you find your footing.
      question: How is this affecting your sleep?
      information: Racing thoughts and feeling on edge are common under exam stress, and they can make it harder to concentrate.
  - text: I get maybe five hours a night and I dream in steam tables. My stomach's so knotted that lunch is mostly iced coffee.
    more: If I go to bed early I feel guilty, so I stay up, and then I'm too tired to learn anything. Sorry, I know.
    about: consequence
    asks:
      - How is this affecting your sleep?
      - Are you sleeping okay?
      - Have you been eating properly?
      - What do you notice in your body?
    exemplar:
      reflection: The worry follows you to bed and to lunch, so you're facing all this on an empty tank.
      question: What do your days look like at the moment?
  - text: I sit in the library eleven hours a day and maybe two of them count. I'm behind in my other classes and out of clean socks.
    more: Leaving the library feels like giving up, so I stay even when nothing's going in. I apologized to the janitor for still being here.
    about: consequence
    asks:
      - What do your days look like at the moment?
      - How is this affecting your daily life?
      - How much are you studying?
      - Are you able to concentrate?
    exemplar:
      reflection: It's so frustrating to give up whole days for this and still watch everything else pile up.
      question: What have you tried so far?
  - text: I've tried three timer apps, energy drinks and recopying all my notes in color. Now I have gorgeous notes and I'm scared to open the practice exam.
    more: As long as I don't open the practice exam, I haven't failed it. Copying notes feels like work and can't tell me anything bad.
    about: coping
    asks:
      - What have you tried so far?
      - How have you been coping?
      - Have you tried a study plan?
      - Have you done any practice exams?
    exemplar:
      reflection: You've worked hard to feel ready, and actually testing yourself is still the frightening part.
      question: What helps, even a little?
      suggestion: If it feels doable, you could try a single practice problem with no timer, just to see where you get stuck.
  - text: I'm a second-year chemical engineering major at a state school in Houston. I picked it because I loved chemistry lab, which seems hilarious right now.
    more: In high school I grew these blue crystals and checked on them every lunch. I miss being curious without a grade attached.
    about: background
    asks:
      - What are you studying?
      - What year are you in?
      - What made you choose your major?
      - Do you like your course?
    exemplar:
      reflection: You came to this out of real love for it, and it stings that the enjoyment feels so far away.
      question: What would you like to be different?
  - text: I'm twenty and I live at home with my parents and my bà ngoại, my grandma. It's two buses to campus and my desk is the kitchen table.
    more: Everyone at home tiptoes and turns the TV down so I can study. It's really sweet, and it makes me so aware of every page.
    about: background
    asks:
      - How old are you?
      - Who do you live with?
      - Do you live on campus?
      - Can you tell me a bit about yourself?
    exemplar:
      reflection: Between the long ride and a shared table, you don't get much room of your own to deal with this.
      question: Who knows how worried you've been?
  - text: I wrote my professor an email asking for help and it's still in drafts. I've walked past her office hours twice, pretending to look for the water fountain.
    more: The email to my professor has three apologies before it gets to the question. She seems nice, too. I just hate taking up her time.
    about: coping
    asks:
      - Have you talked to your professor?
      - What help could you get from the school?
      - Have you gone to office hours?
      - Could you ask a tutor or advisor?
    exemplar:
      reflection: You want help enough to get right up to the door, and then the nerves take over.
      question: What do you think needing help says about you?
      suggestion: One option might be to trim that email to two lines and one question, if that would make it easier to send.
  - text: Explaining problems out loud to my grandma's goldfish weirdly helps. When nobody's grading me, my shoulders come down and the steps just show up.
    more: The goldfish has heard the entire second law. Last week I got through a whole problem for him and only noticed afterward.
    about: coping
    asks:
      - What helps, even a little?
      - Is there anything that calms you down?
      - When does studying go better?
      - What do you do to relax?
    exemplar:
      reflection: It's a relief to find the knowledge is still in there once nobody is judging you.
      question: What are you hoping for on exam day?
      reassurance: You found a way to get your thinking moving under all this stress, and that's resourceful.
  - text: I want to sit down in the exam, breathe like a normal human and show what I know. I'd love to actually enjoy my classes again, too.
    more: I don't even need an A. I'd just like to turn the paper over and think, oh, I know how to start this one.
    about: hope
    asks:
      - What are you hoping for on exam day?
      - What would you like to be different?
      - What do you want?
      - Do you have a goal in mind?
    exemplar:
      reflection: You're longing for enough calm to give yourself a fair shot, and to get some of the fun back.
      question: What help could you get from the school?
      reassurance: Even this stressed, you still care about the learning itself, and that's a real strength.
  - text: Real engineers just get this stuff. If I have to struggle and ask for help, I must have gotten in by mistake.
    more: Whenever somebody turns a page before me, I count it as evidence. I keep expecting a polite email saying they meant a different Linh.
    about: belief
    trust: 0.45
    asks:
      - What do you think needing help says about you?
      - What do you tell yourself when you struggle?
      - Do you feel you're not smart enough?
      - Do you compare yourself to other students?
    exemplar:
      reflection: Every hard problem starts to feel like proof that you don't belong, which makes struggling frightening.
      question: How are things with your friends?
      challenge: If a classmate you respect found this hard and asked for help, what would you think of them?
    doubt: Hm. The smartest guy in my class basically lives at office hours, and I've never once thought he got in by mistake.
    new_belief: Maybe it's just a hard class. I can be stuck on it and still be someone who's supposed to be here.
  - text: I muted my study group and skipped my best friend's birthday. Hearing them compare answers makes me panic, and now they think I'm mad at them.
    more: My best friend saved me a slice of cake and sent a picture. I've been too embarrassed to answer, and every day makes it weirder.
    about: consequence
    trust: 0.5
    asks:
      - How are things with your friends?
      - Has this affected your relationships?
      - Do you study with anyone?
      - Are you still seeing people?
    exemplar:
      reflection: You stepped back to keep the panic down, and it hurts that your friends are reading it as anger.
      question: Who knows how worried you've been?
  - text: Only my cousin Thu knows how stressed I am. She survived pharmacy school and keeps offering to call, and I keep texting back thumbs-ups.
    more: I know Thu would be great about it. She's just so busy, and I'd probably cry and use up her whole evening.
    about: support
    trust: 0.45
    asks:
      - Who knows how worried you've been?
      - Have you told anyone?
      - Who can you lean on?
      - Is there someone you can talk to?
    exemplar:
      reflection: Someone who might really get it is reaching out, and letting her in still feels hard.
      question: What's the hardest part of all this?
      suggestion: I wonder if a ten-minute call with Thu might feel manageable, at a time you pick.
  - text: The hardest part is my dad bringing me cut-up mango while I study. I told my parents the midterm went fine, and I can barely swallow it.
    more: Dad gives me the good slices and eats around the pit himself. He never even asks about grades. I feel like such a liar.
    about: feeling
    trust: 0.55
    asks:
      - What's the hardest part of all this?
      - Have you talked to your parents?
      - Does your family know about your grades?
      - What bothers you most?
    exemplar:
      reflection: His tenderness makes the guilt sharper, because you love them and you're keeping something back.
      question: What are you most afraid of, deep down?
  - text: My parents have done other people's nails for twenty-two years so I could go to college. If my grades slip, they'll never be proud of me again.
    more: My acceptance letter is framed at the salon, right by the register. They show it to customers. I keep imagining them quietly taking it down.
    about: belief
    trust: 0.7
    asks:
      - What are you most afraid of, deep down?
      - What do your parents expect of you?
      - Are you afraid of letting your family down?
      - What would a bad grade mean to you?
    exemplar:
      reflection: You're carrying all their years of work into that exam, scared their pride in you depends on the result.
      question: When did you first feel you had to get everything right?
      challenge: When something has gone wrong for you before, how did your parents actually respond?
    doubt: I mean, when I failed my driving test, my mom yelled for five minutes and then made my favorite soup. She still bragged about me that Sunday.
    new_belief: They'd be worried, and probably loud about it. But I don't think one grade is the whole reason they're proud of me.
  - text: I've been translating my family's bills and doctor visits since I was nine. I've never told anyone how scared I always was of getting one word wrong.
    more: Once I didn't know the word for gallbladder, and the doctor and my mom both just looked at me, waiting. I still remember the floor.
    about: background
    trust: 0.7
    asks:
      - When did you first feel you had to get everything right?
      - What was it like for you growing up?
      - Where do you think the pressure comes from?
      - Have you always been the responsible one?
    exemplar:
      reflection: You were a scared kid doing a grown-up's job, and mistakes have felt dangerous for a very long time.
      question: Who can you lean on?
      reassurance: You kept showing up for your family even when you were scared, and that took courage.
  - text: I'm not dating anyone right now, sorry, boring answer.
    about: detail
    asks:
      - Do you have a partner?
      - Are you dating anyone?
  - text: I'm an only child, so it's just me.
    about: detail
    asks:
      - Do you have brothers or sisters?
      - Are you an only child?
  - text: I don't have a job this semester, just classes.
    about: detail
    asks:
      - Do you have a job?
      - Do you work as well as study?
  - text: I'm taking five classes, but thermo's the only final that scares me.
    about: detail
    asks:
      - How many classes are you taking?
      - Do you have other exams coming up?
  - text: The final's in nine days, at eight in the morning.
    about: detail
    asks:
      - When is the exam?
      - How long do you have left to study?
  - text: I haven't seen a doctor or the campus counselors. Sorry.
    about: detail
    asks:
      - Have you seen a doctor?
      - Have you talked to a counselor?
      - Are you on any medication?
  - text: My average is 3.3 right now, before this semester counts.
    about: detail
    asks:
      - What is your average now?
      - What is your GPA?
  - text: The final has no retake. I checked the syllabus, like, six times.
    about: detail
    asks:
      - Can you retake the exam?
      - Is there a resit if you fail?
voice:
  understood:
    - Yes. Okay, yes, that's exactly it.
    - Wait, you said that better than I did.
    - Oh. Yeah. I think I just exhaled.
    - Right? Okay, so I'm making sense.
    - Yes, that. Sorry, it's just nice to be understood.
  comforted:
    - Thanks. That's really nice of you.
    - Okay. Thank you, seriously.
    - Ugh, thanks. I kind of needed that.
    - That's sweet. Sorry, I'm bad at people being nice.
  dismissed:
    - Ha, yeah. I wish my brain believed that.
    - Okay. It doesn't feel small from in here, though.
    - Sure. Sorry, I probably shouldn't have brought it up.
    - That's kind of what the posters in the hallway say.
  hurt:
    - Wow. Okay. That really stung.
    - I already feel bad, you didn't have to add to it.
    - Um, ouch? I was trying to be honest with you.
    - That's not fair. You barely know me.
  advised_early:
    - Yeah, but I can't even think straight enough to start.
    - I know, but now it's just one more thing on the list.
    - Maybe, but can I finish explaining first?
    - Okay, but knowing what to do isn't really the part I'm stuck on.
    - Yes, totally, I'll do that. Sorry, I should've thought of it.
    - Oh, sure! Great idea. I'll definitely try. Probably.
    - You're right, you're so right. I'll add it to the list.
    - Okay, yes, whatever you think is best. Thank you.
  unknown:
    - Um, I don't know what to say to that one.
    - Sorry, I'm drawing a blank. Can you ask it another way?
    - Huh. I'm not sure how to answer that.
    - Can we come back to that? My head's all over the place.
  leave:
    - Okay, this is making it worse. I'm going to get back to my notes.
    - I don't want to be talked to like this. I'm closing the chat.
  misread:
    - Oh, um, not exactly? Sorry, I probably said it wrong.
    - Sorry, that's not quite it. That's my fault.
    - Kind of! Well, no, not really. Sorry.
  repaired:
    - Oh, no, it's okay! Thank you for saying that.
    - You're fine, really. I appreciate it. We can keep going.
  advised:
    - Okay, wait. I think I could actually do that, and I'm not just being polite.
    - Huh. That feels doable, for real.
    - I'd like to try that. Maybe a small version first.
  filler:
    - Yeah. Sorry, that was a lot.
    - So, um, yeah.
    - Sorry, is this the kind of thing I'm supposed to say?
  withheld:
    - Sorry, could I not answer that just yet?
    - I want to tell you, I'm just not there yet. Sorry.
    - Um, maybe in a little bit? It's not you.
  no_risk:
    - Oh, no. I'm really stressed, but I'm not thinking about suicide or hurting anyone.
    - No, nothing like that, and I'm not just saying it. I'm safe. Thanks for checking.
  farewell:
    - Thank you for your time, seriously. Sorry for all the typing. Bye!
    - Okay, I should go catch my bus. Thanks for talking with me.
