# Model-written.
problem: academic pressure
stories:
  - title: The Second Attempt
    stages: [student]
    lives_alone: false
    trouble: has failed an exam and has one chance to retake it
    content_note: exam failure, hiding results from family
    slots:
      tutor: [Dr Okafor, Dr Lindqvist, Dr Haddad]
      wait: [three weeks, a month]
      parent: [mother, father]
    opening: "I failed one of my main exams at university, and the retake is in {wait}. I'm studying all the time and nothing goes in."
    exemplar:
      reflection: You're putting in long hours after a failed exam, and the pressure builds as the retake nears.
      question: What happened in the exam?
    facts:
      - text: I went blank in the exam and left two of the five questions empty. If I fail the retake too, I have to repeat the whole year.
        more: I could see the page of my notes in my head, but not the words. Everyone around me kept writing.
        about: event
        asks:
          - What happened in the exam?
          - What happened?
          - Why does the retake matter so much?
        exemplar:
          reflection: Your mind emptied at the worst moment, and now a whole year rests on one paper.
          question: When did the pressure start?
      - text: The pressure really started six weeks ago, when the results came out. I'd been a little behind all term, but I'd never failed anything before.
        more: I opened the result on a bus. I refreshed the page three times, thinking it was someone else's mark.
        about: event
        asks:
          - When did the pressure start?
          - How long has this been going on?
          - Have you failed an exam before?
        exemplar:
          reflection: This is your first failed exam, and you've been living with the jolt for weeks.
          question: How have you been sleeping?
      - text: I sleep about five hours a night, often with the light still on. I'm living on coffee and toast, and one eyelid keeps twitching.
        more: When I do sleep, I dream that I'm walking along corridors and can't find the exam room.
        about: consequence
        asks:
          - How have you been sleeping?
          - Are you eating properly?
          - Has it affected you physically?
        exemplar:
          reflection: You're running on very little, and your body is starting to show it.
          question: What are your days like?
      - text: I spend my days in the library, from opening until closing, and turn down nearly every invitation. Some days I only get through four pages.
        more: I reach the bottom of a page and couldn't tell you what was on it. So I start it again.
        about: consequence
        asks:
          - What are your days like?
          - How is this affecting your daily life?
          - Do you take any breaks?
        exemplar:
          reflection: You're giving up almost everything to study, and seeing very little for it.
          question: What have you tried so far?
      - text: "I've tried copying out all my notes and making timetables I can't keep. My tutor, {tutor}, offered to go through my paper, but I haven't answered."
        more: I haven't tried a practice exam yet. I printed one, and it's still face down on the desk.
        about: coping
        asks:
          - What have you tried so far?
          - Have you spoken to your tutor?
          - How are you studying?
        exemplar:
          reflection: You've worked hard on your own, and the offer of help has been harder to take up.
          question: What are you hoping for?
      - text: I want to pass and go into next year with my class. I don't need a high mark any more, just enough.
        more: I used to like my subject. I'd love to open a book again just because I was curious.
        about: hope
        trust: 0.5
        asks:
          - What are you hoping for?
          - What would you like to happen?
          - Do you want to stay on the course?
        exemplar:
          reflection: You want to keep your place beside the others, and a plain pass would do.
          question: Is there a part of this that's hard to say?
      - text: "The truth is, I told my {parent} that I passed everything. There was a cake. My family thinks I'm in the library to get ahead."
        more: I meant to put it right the next morning. Every day that I wait, it becomes a bigger thing to say.
        about: background
        trust: 0.7
        asks:
          - Is there a part of this that's hard to say?
          - Is there anything you haven't told anyone?
          - Does your family know you failed?
        exemplar:
          reflection: You're carrying the retake and a story to keep up, and that celebration must have been hard.
          question: What made it hard to tell them?
      - text: I missed the pass mark by seven points.
        about: detail
        asks:
          - What mark did you get?
          - How close were you to passing?
      - text: I passed my other three exams.
        about: detail
        asks:
          - How did your other exams go?
          - Did you fail anything else?
      - text: "The retake is in {wait}, and lasts three hours."
        about: detail
        asks:
          - When is the retake?
          - How long do you have to prepare?
  - title: Chapter Two
    stages: [student, working]
    lives_alone: false
    trouble: is far behind on a thesis as the deadline nears
    content_note: falling behind with studies, deadline pressure
    slots:
      supervisor: [Dr Varga, Dr Mensah, Dr Ito]
      left: [five weeks, six weeks, two months]
    opening: "My thesis for my degree is due in {left}, and I'm badly behind. The pressure of studying has taken over everything."
    exemplar:
      reflection: The deadline is closing in, and the thesis is crowding out the rest of your life.
      question: What happened with your thesis?
    facts:
      - text: "My supervisor, {supervisor}, sent back my first chapter covered in comments and said the argument wasn't there. I've been stuck on the second chapter ever since."
        more: There were sixty-two comments. I counted. She wrote that one part was promising, but I can't remember which.
        about: event
        asks:
          - What happened with your thesis?
          - What happened?
          - Why are you behind?
        exemplar:
          reflection: That feedback stopped you in your tracks, and you haven't found a way to start again.
          question: When did you start falling behind?
      - text: I started falling behind three months ago, after the feedback on my first chapter. Until then I'd met every deadline on the course.
        more: I decided to take a weekend off before looking at the thesis again. The weekend turned into a month.
        about: event
        asks:
          - When did you start falling behind?
          - How long has this been going on?
          - Have you struggled with deadlines before?
        exemplar:
          reflection: You were used to keeping up, so these months of being stuck are unfamiliar ground.
          question: How have you been sleeping?
      - text: I rarely sleep before two, because going to bed means admitting I've written nothing. My neck and shoulders ache all the time.
        more: I lie there counting the days left and dividing the pages by them. The number goes up every night.
        about: consequence
        asks:
          - How have you been sleeping?
          - Has it affected you physically?
          - Are you getting any rest?
        exemplar:
          reflection: It's hard to let a day end with nothing written, so you hardly get to rest.
          question: What are your days like?
      - text: Every free hour of my day goes to sitting in front of the thesis. Laundry piles up, messages go unanswered, and I keep missing meals.
        more: I'm never really working and never really off. I even took the laptop to a birthday party, and didn't open it.
        about: consequence
        asks:
          - What are your days like?
          - How is this affecting your daily life?
          - Do you take any breaks?
        exemplar:
          reflection: The thesis takes all your spare time, and ordinary things are piling up around it.
          question: What have you tried so far?
      - text: I've tried timers, early starts and reading more articles. I looked at the form for an extension, but my supervisor has to sign it, so I haven't asked.
        more: The reading feels like progress while I'm doing it. I have ninety articles saved and no new pages.
        about: coping
        asks:
          - What have you tried so far?
          - Have you asked for an extension?
          - Could you get more time?
        exemplar:
          reflection: You've tried many ways to get moving, and asking for time is the step that sticks.
          question: What are you hoping for?
      - text: I want to hand in something finished and get my degree. Right now I'd be glad of one page that I didn't delete.
        more: I chose the topic because I cared about it. I'd like some of that to show in the end.
        about: hope
        trust: 0.5
        asks:
          - What are you hoping for?
          - What would you like to happen?
          - Do you want to finish the degree?
        exemplar:
          reflection: You still want to finish, and one page that stays would feel like a start.
          question: Is there a part of this that's hard to say?
      - text: The truth is, I've told my supervisor that three more chapters are nearly ready. They don't exist. I've cancelled two meetings by saying I was ill.
        more: "{supervisor} wrote back so kindly, telling me to rest. I haven't opened my course email since."
        about: background
        trust: 0.7
        asks:
          - Is there a part of this that's hard to say?
          - Is there anything you haven't told anyone?
          - Does your supervisor know how far behind you are?
        exemplar:
          reflection: You bought a little time, and now it's harder to turn to the person who could help.
          question: What do you imagine she would say if she knew?
      - text: I've written one chapter out of five.
        about: detail
        asks:
          - How much have you written?
          - How much is left to do?
      - text: "The deadline is in {left}."
        about: detail
        asks:
          - When is the deadline?
          - How long do you have left?
      - text: The thesis counts for a third of my final grade.
        about: detail
        asks:
          - How much does the thesis count for?
          - Is it a big part of your grade?
  - title: Back to the Classroom
    stages: [working, retired]
    lives_alone: false
    trouble: has gone back to studying and is struggling before the exams
    content_note: struggling with a course, exam pressure
    slots:
      teacher: [Mr Adeyemi, Mr Novak, Mr Salazar]
      wait: [a month, five weeks]
      nights: [two, three]
    opening: "I've gone back to school for an evening diploma, and I can't keep up with the studying. The exams are in {wait}."
    exemplar:
      reflection: You took a big step in going back to study, and the pace is getting on top of you.
      question: What has been happening on the course?
    facts:
      - text: I came last in the class in our practice exam. I'd studied for weeks, and I was only halfway through the paper when time ran out.
        more: The papers were handed back in class. The person next to me saw my mark and politely looked away.
        about: event
        asks:
          - What has been happening on the course?
          - What happened?
          - How are your marks?
        exemplar:
          reflection: You prepared for weeks, and it was a hard blow to see so little of that in the result.
          question: When did it start getting difficult?
      - text: The course got difficult about three months ago, when I missed two weeks with flu. The class moved on, and I've never caught up.
        more: The first term went well. It was my first time in a classroom for years, and I came home full of it.
        about: event
        asks:
          - When did it start getting difficult?
          - How long has this been going on?
          - When did you fall behind?
        exemplar:
          reflection: Two lost weeks opened a gap, and you've been chasing the class ever since.
          question: How have you been sleeping?
      - text: I'm short of sleep, because I study until midnight and get up at five to do more. My eyes are sore and I get headaches most afternoons.
        more: Last week I fell asleep at the table and woke with the mark of a pen on my cheek.
        about: consequence
        asks:
          - How have you been sleeping?
          - Has it affected you physically?
          - Are you getting any rest?
        exemplar:
          reflection: You're taking hours from both ends of the night, and your body is feeling it.
          question: What are your days like?
      - text: My days are all squeezed around homework now. The books cover the kitchen table, I eat standing up, and I've forgotten two appointments this month.
        more: I used to be the organised one. Now I find myself in a shop, reciting definitions, with no idea what I came for.
        about: consequence
        asks:
          - What are your days like?
          - How is this affecting your daily life?
          - Do you take any breaks?
        exemplar:
          reflection: The course has spread into every corner of the day, and other things are slipping.
          question: What have you tried so far?
      - text: "I've tried flash cards, and recording the lessons to play again. The teacher, {teacher}, runs an extra help session, but I haven't been to it."
        more: "When {teacher} asks whether everyone has understood, I nod with the rest. Then I try to work it out at home."
        about: coping
        asks:
          - What have you tried so far?
          - Have you spoken to your teacher?
          - How are you studying?
        exemplar:
          reflection: You've been resourceful on your own, and haven't yet stepped into that help session.
          question: What are you hoping for?
      - text: I want to sit the exams and earn this diploma. I put off taking the course for years, and it's something I chose just for me.
        more: I've already picked the place on the wall for the certificate. I'd like to enjoy the lessons again, too.
        about: hope
        trust: 0.5
        asks:
          - What are you hoping for?
          - Why did you go back to studying?
          - Do you want to stay on the course?
        exemplar:
          reflection: You waited a long time for this, and it means much more than a piece of paper.
          question: Is there a part of this that's hard to say?
      - text: I've never admitted that I copied most of my last assignment from the internet. The teacher said it was my best work so far.
        more: I'd never cheated at anything before. It was one in the morning, and I just wanted to hand something in.
        about: background
        trust: 0.7
        asks:
          - Is there a part of this that's hard to say?
          - Is there anything you haven't told anyone?
          - Is there anything you regret?
        exemplar:
          reflection: You were praised for work that wasn't yours, and you've been alone with that.
          question: What has it been like to keep that to yourself?
      - text: "I have classes {nights} evenings a week."
        about: detail
        asks:
          - How often are your classes?
          - How many evenings do you go?
      - text: "There are three exams, starting in {wait}."
        about: detail
        asks:
          - When are the exams?
          - How many exams do you have?
      - text: I paid for the course from my savings.
        about: detail
        asks:
          - Who is paying for the course?
          - Did you pay for it yourself?
emotions:
  anxiety:
    opening: I'm so anxious that I can't think straight.
    facts:
      - text: I feel anxious from the moment I wake. When I sit down to study, my heart races and my thoughts jump to everything I haven't done.
        more: It's like hearing a clock tick in every room. Whatever I'm working on, I feel I should be on something else.
        about: feeling
        asks:
          - How are you feeling?
          - What is the anxiety like?
          - How does that make you feel?
        exemplar:
          reflection: The worry is there all day, and it's loudest just when you need to concentrate.
          question: What goes through your mind when you try to stop?
      - text: I keep thinking that if I stop studying for even an hour, that will be the hour that makes me fail. I can't afford to rest.
        more: Even in the shower I'm working out how many minutes it's costing me.
        about: belief
        trust: 0.5
        asks:
          - What goes through your mind when you try to stop?
          - What are you telling yourself?
          - What worries you most?
        exemplar:
          reflection: Every pause feels dangerous, as if the whole result could turn on it.
          question: What happens to your concentration as the hours go on?
          challenge: When your studies went well, were you working every hour?
        doubt: I suppose I get almost nothing done when I'm worn out. I used to do better with fewer hours.
        new_belief: Maybe some rest is part of the work. One hour off probably won't decide the result.
  depression:
    opening: I feel low and drained all the time.
    facts:
      - text: I feel low and heavy, as though my head is full of wet sand. I look at my books and can't find any interest at all.
        more: Even finishing something small gives me no lift. I just notice the next thing waiting behind it.
        about: feeling
        asks:
          - How are you feeling?
          - What is the low mood like?
          - How does that make you feel?
        exemplar:
          reflection: Your energy and interest have drained away, and the work is still there.
          question: What do you tell yourself when you sit down to study?
      - text: I tell myself that nothing I do makes any difference. However long I study, it will come out badly, so the result is already decided.
        more: I still sit down with the books, but it's like pressing a switch that isn't connected to anything.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself when you sit down to study?
          - What thoughts keep coming back?
          - Do you think you can pass?
        exemplar:
          reflection: Effort has stopped seeming to lead anywhere, and that makes each attempt harder.
          question: When did it start to seem decided?
          challenge: Has there been a time when your effort did change a result?
        doubt: I suppose effort did get me this far. It's hard to remember that when I'm so tired.
        new_belief: The way I'm working now isn't getting me far. That may not mean that nothing could.
  sadness:
    opening: It makes me so sad that it's come to this.
    facts:
      - text: I feel sad, and close to tears a lot. I was so happy when I started this course, and I miss being that person.
        more: I found my first notebook the other day, with its neat, hopeful headings. I had to put it away.
        about: feeling
        asks:
          - How are you feeling?
          - What is the sadness like?
          - How does that make you feel?
        exemplar:
          reflection: You began with such hope, and you're missing the joy that studying once gave you.
          question: What do you feel you have lost?
      - text: I think I've lost my love of learning for good. The course is spoiled now, and all that I put into it has been wasted.
        more: Even if I pass, I imagine this stretch is the only part I'll remember.
        about: belief
        trust: 0.5
        asks:
          - What do you feel you have lost?
          - What are you telling yourself?
          - What is the hardest part?
        exemplar:
          reflection: It seems as if this hard stretch has taken all the good of the course with it.
          question: What did you love about it at the start?
          challenge: Has there been any moment lately when the subject still caught your interest?
        doubt: I did catch myself explaining something from the course recently, and enjoying it for a minute.
        new_belief: Perhaps the interest is buried under the pressure. What I've learned is still mine.
  anger:
    opening: I'm angry at how unfair it all is.
    facts:
      - text: I feel angry and fed up. I've given this course so much, and one piece of marking gets to count for more than all of it.
        more: Every cheerful reminder about managing our time makes my blood boil. I've been short with people who don't deserve it.
        about: feeling
        asks:
          - How are you feeling?
          - What makes you most angry?
          - How does that make you feel?
        exemplar:
          reflection: You've given a great deal, and it's galling that so little of that seems to count.
          question: What do you think about the people running the course?
      - text: I believe the people running the course don't care whether I pass. They only want the easy students, and asking them for anything would be useless.
        more: I read every message from them looking for the insult, and I usually manage to find one.
        about: belief
        trust: 0.5
        asks:
          - What do you think about the people running the course?
          - What are you telling yourself?
          - Whose fault do you think it is?
        exemplar:
          reflection: You feel written off by the very people who are meant to teach you.
          question: What would you have wanted from them?
          challenge: Has anyone on the course done something that doesn't fit with not caring?
        doubt: I suppose there has been some help on offer. I haven't really given them the chance to show whether they mean it.
        new_belief: Parts of this are unfair, and I can say so. Someone there might still want me to pass.
  fear:
    opening: I'm really scared that I'm going to fail.
    facts:
      - text: I feel frightened. Whenever I see the date on the calendar, my stomach drops and my hands go cold.
        more: I keep picturing the moment I open the result. I can see the word on the screen quite clearly.
        about: feeling
        asks:
          - How are you feeling?
          - What is the fear like?
          - How does that make you feel?
        exemplar:
          reflection: That date is coming towards you, and your whole body reacts to it.
          question: What are you most afraid will happen?
      - text: I'm afraid that if I fail this, every door closes. There will be no other way to do what I hoped, and I'll never recover from it.
        more: When I try to picture next year, I only get as far as the result. I can't make a single plan.
        about: belief
        trust: 0.5
        asks:
          - What are you most afraid will happen?
          - What are you telling yourself?
          - What would failing mean to you?
        exemplar:
          reflection: It feels as though all your hopes have to fit through this one result.
          question: What do you know about what happens if someone fails?
          challenge: Do you know of anyone who failed something and still found a way forward?
        doubt: I suppose other people have failed and found another way. I haven't really looked at how they did it.
        new_belief: Failing would be a real setback, and cost me time. It might not close every door.
  shame:
    opening: I'm ashamed that I can't manage it.
    facts:
      - text: I feel ashamed. When anyone asks how my studies are going, my face burns and I change the subject as fast as I can.
        more: The others on the course all look so capable. I keep my head down and hope nobody notices me.
        about: feeling
        asks:
          - How are you feeling?
          - What feels shameful about it?
          - How does that make you feel?
        exemplar:
          reflection: Even a friendly question leaves you feeling exposed, so you keep the struggle hidden.
          question: What do you think this says about you?
      - text: I think I'm just not clever enough, and never was. Anything I did well before was luck, and now I'm being found out.
        more: Sometimes I think I was let on to the course by mistake, and someone more able should have my place.
        about: belief
        trust: 0.5
        asks:
          - What do you think this says about you?
          - Do you blame yourself?
          - What are you telling yourself?
        exemplar:
          reflection: You're treating this struggle as the truth about you, and every success as an accident.
          question: How long have you doubted yourself like this?
          challenge: Could luck alone explain everything you've done well?
        doubt: I suppose that would be a lot of luck. I did work for some of those earlier marks.
        new_belief: I'm struggling with this part. That may not be the same as not being clever enough.
