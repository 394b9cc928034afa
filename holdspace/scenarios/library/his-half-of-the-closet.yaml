id: his-half-of-the-closet
title: His Half of the Closet
name: Wes
emotion: sadness
problem: breakup with partner
style: upset
difficulty: medium
practises: [validating, staying-with-them]
situation: A young man in Chicago texts late in the evening about a breakup. His messages come fast and raw, all in lower case.
content_note: the end of a relationship, loneliness, some swearing
opening: my boyfriend anton left me last month. four years and he just left. i'm so damn sad and i'm sick of acting like i'm not
exemplar:
  reflection: You're hurting badly after four years with Anton, and you're tired of having to hide it.
  question: What happened when he left?
facts:
  - text: anton told me he wasn't in love with me anymore, while we were folding laundry. he'd already signed a lease somewhere else. two days later he was gone
    more: he had the whole speech ready. he got weeks to get used to it and i got a warm towel in my hands
    about: event
    asks:
      - What happened?
      - What happened when he left?
      - Why did Anton leave?
      - Did he give you a reason?
    exemplar:
      reflection: He had already arranged his next home, and you were left stunned in the middle of an ordinary chore.
      question: When did things start to change between you?
  - text: things started changing about six months ago. he got quiet and stayed late at work. i asked if we were ok and he kept saying he was tired
    more: i believed him! i bought him a better pillow. i keep going through old photos trying to find the day it turned
    about: background
    asks:
      - When did things start to change between you?
      - When did the problems begin?
      - Were there any warning signs?
      - How were things before the breakup?
    exemplar:
      reflection: You felt him pulling away and you asked, and it hurts that his answer told you so little.
      question: What made you reach out tonight?
  - text: i'm texting because he came for his last boxes today while i was at work. i opened the closet tonight and his half is just hangers
    more: he left his key on the counter. as long as his winter coat was here i could think he was coming back
    about: event
    asks:
      - What made you reach out tonight?
      - Why did you want to talk now?
      - Did something happen today?
      - Has he picked up his things?
    exemplar:
      reflection: Seeing those empty hangers made the loss real all over again.
      question: How are you feeling right now?
  - text: i feel wrecked. i miss him so much my chest hurts, then i'm furious for ten minutes, then i'm right back to missing him
    more: honestly i like the angry part better. when it wears off i just want him to come home
    about: feeling
    asks:
      - How are you feeling right now?
      - How does that make you feel?
      - Are you angry with him?
      - Do you miss him?
    exemplar:
      reflection: The anger comes and goes, and underneath it you ache for him.
      question: How have you been sleeping?
      information: Many people swing between anger and longing after a breakup. It's a common part of grief.
  - text: i sleep maybe five hours and i'm mostly eating cereal over the sink. i've moved to the couch because i can't stand the bed
    more: i still wake up when his alarm used to go off. there's one second where i've forgotten, and then i remember
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating properly?
      - How is your appetite?
      - Are you getting enough rest?
    exemplar:
      reflection: Even your own bed hurts now, and you're getting through this on very little rest.
      question: What are your days like now?
  - text: my days are work, train, couch, and avoiding half my own neighborhood. i walk six extra blocks for groceries so i won't pass our taco place
    more: the lady there knows our order. she's going to ask where he is and i'm going to cry on her counter
    about: consequence
    asks:
      - What are your days like now?
      - How is this affecting your daily life?
      - What do you do in the evenings?
      - Are you getting out much?
    exemplar:
      reflection: Reminders of him are all around you, and your world has shrunk to keep clear of them.
      question: How are things at work?
  - text: work's a mess. i make glasses at an optical shop and i cut the same lenses wrong three times last week. i never do that
    more: my manager asked what was up with my eyes and i said allergies. i used to be the one who fixed everybody else's mistakes
    about: consequence
    asks:
      - How are things at work?
      - Has this affected your job?
      - Are you able to concentrate?
      - Are you managing at work?
    exemplar:
      reflection: You're usually so careful, and it upsets you to see this reach your work too.
      question: What contact have you had with Anton?
  - text: anton and i have only texted about bills and boxes since he left. i sent one long message about how i felt and he wrote back "take care of yourself"
    more: i spent two hours on that message! he answered like i was some guy leaving his office for a new job
    about: event
    asks:
      - What contact have you had with Anton?
      - Have you talked to him since?
      - Have you told him how you feel?
      - Are you two still in touch?
    exemplar:
      reflection: You opened your heart to him, and such a polite little answer really stung.
      question: Who has been there for you?
  - text: i've tried the gym, muting him, and one day on a dating app. none of it worked. i unmuted him the same night
    more: everybody says stay busy. i stayed busy! i scrubbed the whole oven and at the end i was sad with a clean oven
    about: coping
    asks:
      - What have you tried so far?
      - How have you been coping?
      - Have you tried dating again?
      - Have you tried keeping busy?
    exemplar:
      reflection: You've worked hard to feel better, and it's maddening to hurt just as much.
      question: What helps, even a little?
  - text: riding my bike along the lake helps a little. i go north until my legs burn, and for a while i'm only thinking about the wind
    more: anton never liked biking, so there's nothing of him on that path. i've only been twice but i slept better both times
    about: coping
    asks:
      - What helps, even a little?
      - Is there anything you still enjoy?
      - When do you feel a bit better?
      - Do you have any hobbies?
    exemplar:
      reflection: By the lake you get a short rest from all of this.
      question: What would you like for yourself now?
      suggestion: If it feels right, you could pick one day this week for another ride.
  - text: my friend keisha is the one i can talk to. the rest know we split, but they were anton's friends first, so i tell them i'm fine
    more: keisha says call whenever. she just had a baby though, so i keep typing things to her and deleting them
    about: support
    trust: 0.45
    asks:
      - Who has been there for you?
      - Have you told anyone?
      - Do you have friends you can talk to?
      - Who knows about the breakup?
    exemplar:
      reflection: You can be honest with Keisha, and it's lonely having to pretend with everyone else.
      question: What is the hardest part for you?
      suggestion: I wonder if you could ask Keisha for a call, at a time that suits you both.
  - text: i haven't seen a therapist or a doctor. my job covers six free counseling sessions and i got halfway through the form before i closed it
    more: there was a box for emergency contact and i started typing his name. i'd go, i think, if i could get past that box
    about: coping
    trust: 0.45
    asks:
      - Have you thought about counseling?
      - Are you seeing a therapist?
      - Have you talked to a doctor?
      - Would you consider professional help?
    exemplar:
      reflection: Part of you wanted help enough to start that form, and finishing it felt like a lot.
      question: What was it like filling in the form?
  - text: i want to stop waiting for him to come back. half of me would still take him back tonight, and i hate that
    more: i'd like the apartment to feel like mine. maybe paint the kitchen green. he always said no to green
    about: hope
    asks:
      - What would you like for yourself now?
      - Do you want him back?
      - What will you do next?
      - What are you hoping for?
    exemplar:
      reflection: You still long for him, and you also want a life that isn't spent waiting.
      question: What scares you most about the future?
      reassurance: You can miss him and want to move forward at once. You don't have to settle it tonight.
  - text: i'm scared nobody will ever stay. anton knew me better than anyone and he left, so anyone who really gets to know me will leave too
    more: a stranger turning me down, fine. he had four years to look at all of me and his answer was no thanks
    about: belief
    trust: 0.55
    asks:
      - What scares you most about the future?
      - What are you afraid of?
      - Do you worry about being alone?
      - Do you think you will find love again?
    exemplar:
      reflection: Being left by the person who knew you best has made you afraid that no one will stay.
      question: What has this made you believe about yourself?
      challenge: Who has known you really well and is still in your life?
    doubt: i mean, my friend keisha has known me since ninth grade. she's seen me at my absolute worst and she's still here
    new_belief: maybe one person leaving isn't everybody leaving. it still hurts like hell, but i don't actually know what comes next
  - text: i think it's my fault for being too needy. i always wanted to talk about everything. if i'd been easier to love he would still be here
    more: i keep a list in my head of every time i asked him what's wrong. i go through it in the shower
    about: belief
    trust: 0.5
    asks:
      - What has this made you believe about yourself?
      - Do you blame yourself?
      - Do you think it was your fault?
      - Could you have done anything differently?
    exemplar:
      reflection: You're blaming yourself for wanting to be close, and that makes losing him hurt even more.
      question: What do you remember needing from him?
      challenge: If a friend wanted to talk things through with his boyfriend, what would you think of him?
    doubt: i guess asking your own boyfriend what's wrong isn't that much. and something was wrong. i wasn't making it up
    new_belief: maybe it wasn't all me. i asked a lot and he said almost nothing. there were two of us in it
  - text: the hardest part, and nobody knows this, is that i'd bought a ring. i was going to propose on his birthday. it's still hidden in my bike bag
    more: i saved for a year. i was practicing what to say the same month he was out looking at apartments. i feel so stupid
    about: event
    trust: 0.75
    asks:
      - What is the hardest part for you?
      - Is there something you haven't told anyone?
      - Had you planned to get married?
      - What hurts the most?
    exemplar:
      reflection: You were ready to spend your life with him, and you've been grieving that future all alone.
      question: What is it like to tell someone about the ring?
      reassurance: You loved him and you meant it. There's no shame in having hoped.
  - text: i turned 26 this year
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: i rent a one bedroom in rogers park, in chicago
    about: detail
    asks:
      - Where do you live?
      - Are you still in the same apartment?
  - text: i live alone now. first time ever
    about: detail
    asks:
      - Do you live alone?
      - Who do you live with?
  - text: i'm a lab tech at an optical shop
    about: detail
    asks:
      - What do you do for a living?
      - Do you have a job?
  - text: anton is 28, two years older than me
    about: detail
    asks:
      - How old is Anton?
      - Is he older than you?
  - text: we met at a trivia night. four years together, three sharing this apartment
    about: detail
    asks:
      - How did you meet?
      - How long were you together?
      - Did you live together?
  - text: he moved out five weeks ago
    about: detail
    asks:
      - When did he leave?
      - How long ago did you break up?
  - text: he says there's nobody else. i mostly believe him
    about: detail
    asks:
      - Is he seeing someone else?
      - Did he cheat on you?
  - text: my parents are in peoria. they loved anton, so calling home is hard
    about: detail
    asks:
      - Do you have family nearby?
      - What do your parents think?
  - text: i can cover the rent by myself, barely
    about: detail
    asks:
      - Can you afford the rent?
      - Are you okay for money?
voice:
  understood:
    - yes. god. exactly that
    - yeah, that's it
    - ok you actually get it
    - right? that's what i've been trying to say
    - yeah. hurts to read but yeah
  comforted:
    - thank you. seriously
    - ok now i'm tearing up. thanks
    - i really needed that
    - thanks for not rushing me
  misread:
    - no, that's not it at all
    - what? no. that's not what i meant
    - no. you're reading me wrong
  repaired:
    - it's ok. everything stings right now
    - fine. thanks for saying that
  dismissed:
    - cool. guess i'll go back to saying i'm fine
    - wow ok. forget it
    - sure. no big deal. got it
  hurt:
    - what the hell
    - wow. that really hurt
    - why would you say that to me
  advised_early:
    - yeah but can i just be sad for one minute
    - i know, but i didn't ask for homework
    - maybe but you barely know what happened
    - ok but that doesn't make it stop hurting
  advised:
    - ok. i could maybe do that
    - that's not a bad idea actually
    - yeah. i might try that this week
  filler:
    - yeah
    - so that's where i'm at
    - ugh
  withheld:
    - i can't go there yet
    - not that. not right now
    - that one's too raw. maybe later
  unknown:
    - i don't know. my head's all over the place
    - i can't think about that right now
    - honestly i don't know what to tell you
    - ask me something else
  no_risk:
    - no. i'm heartbroken but i'm not thinking about suicide or hurting anyone, me included
    - no, nothing like that. i'm safe. i'm just really sad
  farewell:
    - ok i'm gonna go wash my face. thanks for listening
    - thanks for staying with me. night
  leave:
    - nope. i'm done with this chat
    - this is making it worse. bye
