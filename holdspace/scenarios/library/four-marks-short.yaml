id: four-marks-short
title: Four Marks Short
name: Lorna
emotion: shame
problem: academic pressure
style: guarded
difficulty: hard
practises: [reflecting, staying-with-them]
situation: A Cree mother in Winnipeg, who returned to study in her forties, writes in one evening. She says little and wants to see how you listen first.
content_note: failing a course, shame, money worries, a past bereavement
opening: I went back to school for nursing. I failed a module. I'm ashamed of it and I don't much like talking about it.
exemplar:
  reflection: Going back mattered to you, and this result is painful even to mention.
  question: What happened, as much as you want to say?
facts:
  - text: I failed pharmacology by four marks. Needed sixty-five, got sixty-one. I ran out of time on the final exam and left two pages blank.
    more: I kept checking each dose three times. When they said pens down, I was still on the math.
    about: event
    asks:
      - What happened, as much as you want to say?
      - What happened?
      - Which module did you fail?
      - What went wrong in the exam?
    exemplar:
      reflection: You came close, and it's hard to think of those pages you never got to answer.
      question: When did the course start getting difficult?
  - text: I started falling behind in October, when I took on extra night shifts. Rent went up. I was passing everything until then.
    more: I'd finish at seven and be in class at half past eight. Some of my notes just slide off the line.
    about: background
    asks:
      - When did the course start getting difficult?
      - When did this begin?
      - How long have you been struggling?
      - How were your grades before?
    exemplar:
      reflection: You were doing all right until keeping a home took the hours you needed for school.
      question: What made you write today?
  - text: I'm writing because the college sent a form today. I have until Friday to say if I'm repeating the module or withdrawing.
    more: Two boxes. I printed it and put it in the glove compartment. Then I sat in the car a while.
    about: event
    asks:
      - What made you write today?
      - Why did you reach out now?
      - Did something happen today?
      - Is there a deadline coming up?
    exemplar:
      reflection: You're being asked for a big decision while the result is still sore.
      question: How are you feeling about it?
  - text: I feel small, mostly. My face goes hot whenever I think of that mark. Like I got caught at something.
    more: I'm not a person who gets rattled. Now somebody says the word school and I look at the floor.
    about: feeling
    asks:
      - How are you feeling about it?
      - How does that make you feel?
      - What is the shame like?
      - How did you feel when you saw the result?
    exemplar:
      reflection: That mark leaves you feeling exposed, as though you'd done something wrong.
      question: How have you been sleeping?
  - text: I sleep four or five hours and I don't eat much. I lie there answering the exam questions. I know them all now.
    more: I make supper for the kids and say I ate while I was cooking. Tea and toast, later on.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating properly?
      - Are you getting any rest?
      - How is your appetite?
    exemplar:
      reflection: You're still sitting that exam at night, and it's wearing you out.
      question: What are your days like now?
  - text: My days look the same from outside. Lunches, laundry, work, driving my son to hockey. I wait in the car now, so the other parents can't ask about school.
    more: He scored last week and looked for me in the stands. I was in the parking lot with the heater on.
    about: consequence
    asks:
      - What are your days like now?
      - How is this affecting your daily life?
      - How are things at home?
      - Have you been avoiding people?
    exemplar:
      reflection: You keep everything running, while staying clear of a question you dread.
      question: How are things at work?
  - text: Work gets done. I'm a health care aide in a care home. The nurses there call me their future colleague, so I take my breaks alone now.
    more: One of them gave me her old stethoscope when I got in. I've moved it to the back of my locker.
    about: consequence
    asks:
      - How are things at work?
      - Has this affected your job?
      - Are you managing at work?
      - How is it with your coworkers?
    exemplar:
      reflection: Their faith in you is hard to be around just now.
      question: What contact have you had with your instructor?
  - text: I haven't talked to my instructor or anyone at the college. She emailed, asking me to come by. I read it. Didn't answer.
    more: She's been fair to me. I just don't want to sit in that office and have her be nice about it.
    about: coping
    asks:
      - What contact have you had with your instructor?
      - Have you talked to your teacher?
      - Have you asked the college for help?
      - Have you met with an advisor?
    exemplar:
      reflection: She has opened a door, and facing her still feels like too much.
      question: What have you tried on your own?
      suggestion: If you decide to answer her, one line might be enough. You could ask to start by email.
  - text: I've tried studying harder, on my own. Three hundred flash cards. Videos at five in the morning. Since the result I open the book and nothing goes in.
    more: There's a study group. They meet at suppertime, and they're all about twenty. I never asked them to move it.
    about: coping
    asks:
      - What have you tried on your own?
      - What have you tried so far?
      - How have you been coping?
      - How have you been studying?
    exemplar:
      reflection: You put in a great deal by yourself, and it's discouraging to find even reading is hard now.
      question: What helps, even a little?
  - text: Skating helps some. I go to the outdoor rink early, when it's empty. Twenty minutes of going around and nobody asking me anything.
    more: My dad taught me, on the lake back home. It's one thing I never had to study for.
    about: coping
    asks:
      - What helps, even a little?
      - What do you do to relax?
      - Is there anything you still enjoy?
      - When do you feel a bit better?
    exemplar:
      reflection: On the ice you get a little time with nothing to answer for.
      question: What do you want for yourself?
  - text: I still want to be a nurse, so I'm leaning toward repeating. When my mother was dying, one nurse spoke Cree to her. I want to be that nurse.
    more: My mother's whole face eased. I filled out the application that same winter. Wanting it hasn't changed.
    about: hope
    trust: 0.5
    asks:
      - What do you want for yourself?
      - What will you do next?
      - Do you still want to be a nurse?
      - Why did you choose nursing?
    exemplar:
      reflection: You saw what that nurse gave your mother, and the wish to give it has outlasted this result.
      question: What would you need in order to try again?
      reassurance: Your reason for starting is still there, and you can choose the next step yourself.
  - text: Only my cousin Bev knows I failed. I could talk to her, I guess. I told her in one text and asked her to leave it.
    more: She has left it. She sends a picture of her dog every morning, so I know she's there.
    about: support
    trust: 0.45
    asks:
      - Who knows about this?
      - Have you told anyone?
      - Who could you turn to?
      - Do you have any support?
    exemplar:
      reflection: You let Bev know, and that was as much as you could bear to share.
      question: What other help have you thought about?
      suggestion: When you're ready, you might tell Bev whether you'd like company or just an ear.
  - text: I haven't seen a counsellor or a doctor about this. I tried counselling once, years back. He had my story figured out before I sat down.
    more: The Indigenous student centre has a counsellor people speak well of. I took her card. That's as far as I got.
    about: coping
    trust: 0.45
    asks:
      - What other help have you thought about?
      - Have you seen a counsellor?
      - Have you talked to a doctor?
      - Would you consider therapy?
    exemplar:
      reflection: You went for help once and weren't heard, so you're careful about who gets your story.
      question: What would a good listener do differently?
  - text: I tell myself I'm too old and not smart enough for nursing. I fooled them for a year, and this mark is the true one.
    more: The young ones read a page once and have it. I read it four times. I should have stuck to what I know.
    about: belief
    trust: 0.5
    asks:
      - What do you tell yourself about failing?
      - Do you blame yourself?
      - Do you feel you are not good enough?
      - What do you think this says about you?
    exemplar:
      reflection: One mark has come to feel like the truth about you, louder than a whole year.
      question: What are you most afraid of?
      challenge: What makes this one mark count for more than the year before it?
    doubt: I did get a B plus in anatomy. Nobody handed me that. I was sleeping nights then.
    new_belief: Could be I was more tired than stupid. One module. I don't know yet what I can do rested.
  - text: I'm most afraid I've let everyone back home down. My First Nation pays my tuition, and there's a waiting list. I wasted a place somebody else should have had.
    more: They put my picture in the newsletter. I know some of the people on that list. I know their mothers.
    about: belief
    trust: 0.6
    asks:
      - What are you most afraid of?
      - What worries you most?
      - Do you feel you have let people down?
      - Do you feel pressure from others?
    exemplar:
      reflection: You feel you carry other people's chances too, so this weighs far more than one mark.
      question: What is the hardest part for you?
      challenge: If someone else from home had to repeat a module, what would you think of their place?
    doubt: Our school principal back home took six years to get her degree. I never heard anyone call that a waste.
    new_belief: Maybe the place isn't wasted while I'm still in it. They might want a nurse more than they want one on time.
  - text: The hardest part is that I told my daughter I passed. She asked, and it just came out. She baked me a cake. I ate a piece.
    more: We do our homework at the same table. I always told her she could bring me any mark, as long as she was honest.
    about: event
    trust: 0.75
    asks:
      - What is the hardest part for you?
      - What have you told your children?
      - Is there something you feel guilty about?
      - Is there something you have been hiding?
    exemplar:
      reflection: Her pride in you was hard to take, and what you told her may hurt more than the mark.
      question: What would you want her to understand?
      reassurance: That was hard to say. One answer given in a painful moment isn't all you are to her.
  - text: I'm forty-four years old.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: I rent in St. James, in Winnipeg.
    about: detail
    asks:
      - Where do you live?
      - Which part of the city are you in?
  - text: I'm Cree, from Norway House. Twenty years in the city now.
    about: detail
    asks:
      - Where are you from?
      - Where did you grow up?
  - text: Two kids. My daughter's sixteen and my son's eleven.
    about: detail
    asks:
      - Do you have children?
      - How old are your kids?
  - text: I live with my two kids. My cousin stays over when I work nights.
    about: detail
    asks:
      - Who do you live with?
      - Who looks after the children?
  - text: I'm divorced. The kids' dad takes them every other weekend.
    about: detail
    asks:
      - Are you married?
      - Do you have a partner?
  - text: Health care aide, fifteen years. Three nights a week right now.
    about: detail
    asks:
      - What do you do for a living?
      - Do you work as well as study?
  - text: I'm in my second year of three.
    about: detail
    asks:
      - What year are you in?
      - How long is the program?
  - text: The mark came out twelve days ago.
    about: detail
    asks:
      - When did you get the result?
      - When did you find out?
  - text: I'm allowed one repeat. The module runs again in May.
    about: detail
    asks:
      - Can you retake the module?
      - When could you take it again?
voice:
  understood:
    - That's right.
    - Yes. You heard me.
    - Hm. That's it.
    - That's how it is, yes.
    - You were listening.
  comforted:
    - Thank you for that.
    - Okay. That helps some.
    - I appreciate it.
    - I'll hold on to that.
  misread:
    - No. That's not it.
    - That isn't what I said.
    - You're guessing. It's not like that.
  repaired:
    - All right. We can keep going.
    - Okay. Not everyone says sorry.
  dismissed:
    - Right. Never mind.
    - This is why I don't bring things up.
    - Fine. We'll leave it there.
  hurt:
    - You don't know me.
    - I didn't come here for that.
    - That was out of line.
  advised_early:
    - Maybe, but you just met me.
    - Sure, but it's not that simple.
    - I hear you, but I didn't ask what to do.
    - Could be, but you don't have the whole picture.
  advised:
    - I could do that much.
    - That's fair. I'll think on it.
    - Maybe. In my own time.
  filler:
    - Mm.
    - So there it is.
    - Anyway.
  withheld:
    - I'd rather not say yet.
    - I don't know you well enough for that.
    - Not now. Maybe later.
  unknown:
    - Hard to say.
    - I don't have an answer for you.
    - I'll leave that one.
    - Ask me something else.
  no_risk:
    - No. I'm not thinking of suicide, or of harming myself or anyone. It's fair to ask.
    - No. Nothing like that. I'm safe and so are my kids.
  farewell:
    - Ekosi. That's enough for tonight. Thank you.
    - I should go. Thanks for hearing me out.
  leave:
    - We're done here.
    - I've said all I'm going to. Goodbye.
