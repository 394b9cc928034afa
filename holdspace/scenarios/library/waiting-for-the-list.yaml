id: waiting-for-the-list
title: Waiting for the List
name: Suresh
emotion: fear
problem: job crisis
style: plain
difficulty: medium
practises: [validating, holding-advice]
situation: A man in Chennai writes from the office car park, not ready to go home yet. He is courteous, precise and trying to sound composed.
content_note: threat of job loss, money worries
opening: Good evening. I will be direct. I may be about to lose my job, and I am not a person who frightens easily, but I am frightened.
exemplar:
  reflection: You're used to being steady, so feeling this afraid tells you how much is at stake with this job.
  question: What has happened at work?
facts:
  - text: Our biggest client is moving its claims work to software. Management called a meeting and said that of sixty people on my floor, twenty will be kept.
    more: The meeting took eleven minutes, with slides. Afterwards we all went back to our desks, and I could see each person counting the others.
    about: event
    asks:
      - What has happened at work?
      - What happened?
      - Why do you think you might lose your job?
      - Is the company laying people off?
    exemplar:
      reflection: Those are frightening odds, and they come from a decision you had no say in.
      question: When will you know for sure?
  - text: The cuts were announced one month back, and the list of names comes on the thirtieth. Twelve more days. Until then we are requested to work as normal.
    more: I have begun to think that even bad news would be a rest. One cannot plan, and one cannot stop planning.
    about: event
    asks:
      - When will you know for sure?
      - How long has this been going on?
      - When did you find out?
      - Has anything been decided yet?
    exemplar:
      reflection: You're counting the days while being asked to act as if nothing is wrong, and that's a real strain.
      question: What has your manager told you?
  - text: I asked my manager directly if my job is secure. She looked at her laptop and said nothing is final. Next day she asked me to write down all my duties.
    more: My duties came to four pages. While typing I thought, this is either my defence or the instructions for my replacement.
    about: event
    asks:
      - What has your manager told you?
      - Have you talked to your boss or HR?
      - Have there been any signs about your own role?
      - Have you asked them where you stand?
    exemplar:
      reflection: You asked a straight question and came away with only worrying signs to read.
      question: What is the fear like for you?
      reassurance: Asking her directly, when you dreaded the answer, took courage.
  - text: It is a cold dread, from morning onwards. Each time a meeting invitation pops up, I think, this is the one, and I cannot move for a second.
    more: Yesterday an invitation came titled Quick Chat, and my hands went like ice. It was regarding somebody's birthday cake.
    about: feeling
    asks:
      - What is the fear like for you?
      - How are you feeling?
      - Are you anxious all the time?
      - What goes through your mind at work?
    exemplar:
      reflection: Any ordinary moment could bring the news, so you never get to lower your guard.
      question: How have you been sleeping?
      information: Many people find waiting for news as stressful as the news itself, and feeling on alert is a common reaction.
  - text: I have been nineteen years with the same company, processing insurance claims, the last eight as team lead. I have attended exactly one job interview in my life.
    more: I joined when the claims still came in paper bundles. The watchman has seen my hair go grey. I never imagined working anywhere else.
    about: background
    asks:
      - What do you do for work?
      - How long have you worked there?
      - What is your role?
      - Have you changed jobs before?
    exemplar:
      reflection: You've given this place nineteen years, and the world outside it feels like unknown ground.
      question: How do you see your chances elsewhere?
  - text: I wake at four and calculate expenses on the ceiling. My acidity has come back, and my tiffin box goes home half full.
    more: Each night I remove one more item from the budget, and each night the answer is the same. Then the milkman comes.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating properly?
      - Is it affecting your health?
      - Does the worry keep you awake?
    exemplar:
      reflection: Your mind is on duty before dawn trying to make things add up, and your body is feeling the strain.
      question: What is your money situation?
  - text: Mine is the only salary. We have a home loan, and my daughter's college fees are due in June. Savings will cover five months. I have checked many times.
    more: My daughter has two years of college remaining, and she is doing so well. Every other expense I can cut. That one I will not.
    about: consequence
    asks:
      - What is your money situation?
      - What would happen if you lost the job?
      - Do you have any savings?
      - Who depends on your income?
    exemplar:
      reflection: Your home and your daughter's studies both rest on you, and no amount of checking makes that feel safe.
      question: What have you tried so far?
      suggestion: If it would help, you could ask HR in writing what notice and severance would apply, so your sums have fewer unknowns.
  - text: I stay in office until nine so that I am seen, and I check every email five times. I have dropped my morning badminton. Still I am making silly mistakes.
    more: Last week I sent a report with the wrong month on top. In nineteen years I had never done that. I felt quite ill.
    about: consequence
    asks:
      - What are your days like now?
      - How is this affecting your daily life?
      - Can you concentrate at work?
      - Are you working longer hours?
    exemplar:
      reflection: You're giving up everything to prove your value, and it's alarming to see slips creep in anyway.
      question: How are things at home?
  - text: I updated my CV and applied to fourteen openings on the job portals. I have received one automatic reply, which addressed me as Dear First Name.
    more: I spent one full Sunday on that CV. Now I refresh my inbox at every traffic signal, and it is only offers for credit cards.
    about: coping
    asks:
      - What have you tried so far?
      - Have you applied for other jobs?
      - How are you preparing?
      - Do you have a backup plan?
    exemplar:
      reflection: You made a serious effort, and it's deflating that not one real person seems to have seen you.
      question: Who have you been able to talk to?
      reassurance: Frightened as you are, you've sent fourteen applications, and that shows you can act under pressure.
  - text: I am forty-nine. We are four in a two-bedroom flat in Chennai, myself, my wife Revathi, our daughter, and my mother, who controls the television.
    more: Ours is a happy flat, but there is no corner where one can sit with a long face. That is why I use the car.
    about: background
    asks:
      - How old are you?
      - Who do you live with?
      - Are you married, or do you have children?
      - Can you tell me a bit about yourself?
    exemplar:
      reflection: It's a full home that you speak of with affection, and perhaps not an easy place to be frightened in private.
      question: How are things at home?
  - text: Watering my plants on the terrace helps. I have eleven pots and one stubborn curry leaf tree. For fifteen minutes I am only a man with a bucket.
    more: The curry leaf tree gave nothing for two years, and now there are new shoots. I inspect them daily with some satisfaction.
    about: coping
    asks:
      - What helps you feel steadier?
      - Does anything take your mind off it?
      - What do you do to relax?
      - When do you feel calmer?
    exemplar:
      reflection: Up there nothing is being decided about you, and those few minutes are a real relief.
      question: What are you hoping for?
  - text: I want to have a plan, whichever way it goes. If I could choose, I would train newcomers. Teaching the juniors was always the best part of my week.
    more: There is a moment when a junior stops nodding politely and actually understands. I have kept all my training notes, in a labelled file.
    about: hope
    asks:
      - What are you hoping for?
      - What do you want?
      - What kind of work would you enjoy?
      - Have you thought about doing something different?
    exemplar:
      reflection: You want some say in what comes next, and there's a spark in you when you mention teaching.
      question: Who could help you with that?
      reassurance: Even in this uncertainty you know which work brings out your best, and that's a real asset.
  - text: Nobody hires a man of nearly fifty. Whatever I know is useful in one building only, and outside it I am as current as a fax machine.
    more: Every advertisement wants someone young and dynamic, with software I cannot pronounce. I read as far as the third line and close it.
    about: belief
    trust: 0.45
    asks:
      - How do you see your chances elsewhere?
      - Do you think you could find another job?
      - Are you worried about your age?
      - What do you tell yourself about your skills?
    exemplar:
      reflection: You're afraid that everything you've learned will count for nothing once employers see your age.
      question: What kind of work would you enjoy?
      challenge: What have you seen happen to other people your age who had to look for work?
    doubt: To be accurate, our Mr Joseph left at fifty-two and a hospital took him for billing. It took some months. So I cannot strictly say nobody.
    new_belief: It may be slower at my age, and I may earn less at first. But handling people and difficult files is needed in more than one building.
  - text: Only my old colleague Farooq knows. He changed companies last year and has twice said, come for coffee, I know some people. I keep saying next week.
    more: Farooq and I shared a desk for ten years. I was the one who gave him advice. It is awkward to change chairs.
    about: support
    trust: 0.45
    asks:
      - Who have you been able to talk to?
      - Have you told anyone?
      - Who could help you with that?
      - Do you have any friends or contacts to ask?
    exemplar:
      reflection: Farooq is holding a door open, and walking through it might make all this feel very real.
      question: What is the hardest part for you?
      suggestion: Perhaps you could meet Farooq for coffee only as a friend, with no need to ask for anything yet.
  - text: I have not told my wife. I say it is audit season. She can see something is wrong, and we have become very polite with each other, like guests.
    more: Last night Revathi kept my dinner warm and sat while I ate. I had the sentence ready. I asked for more rasam.
    about: consequence
    trust: 0.55
    asks:
      - How are things at home?
      - Have you talked to your wife?
      - Does your family know?
      - Has this affected your relationships?
    exemplar:
      reflection: Keeping the worry from her has put a lonely distance between you, just when you could use her close.
      question: What do you fear your family would think?
      suggestion: When you feel ready, you might pick a quiet moment and tell her only what you know so far.
  - text: The hardest part is my team. Nine youngsters ask me daily, sir, will we be all right? I hired each one, and I have nothing to tell them.
    more: One boy in my team has just fixed his wedding date, and asked me whether to book the hall. I pretended my phone was ringing.
    about: feeling
    trust: 0.5
    asks:
      - What is the hardest part for you?
      - How are your colleagues taking it?
      - What weighs on you most?
      - Are you responsible for other people at work?
    exemplar:
      reflection: You feel responsible for those nine, and it's painful to have no comfort for them while you're frightened yourself.
      question: What helps you feel steadier?
  - text: My family respects me because I provide. The day I come home without a salary, they will look at me differently, and it will never go back.
    more: On the first of each month I give my mother her envelope, and she blesses me. I cannot picture that morning with empty hands.
    about: belief
    trust: 0.7
    asks:
      - What do you fear your family would think?
      - What are you most afraid of?
      - What stops you telling your family?
      - What would losing the job say about you?
    exemplar:
      reflection: Beneath the fear about the job is a deeper one, of losing your standing with the people you love.
      question: Where do you think that fear comes from?
      challenge: If I asked your family what they value in you, what do you think they would say?
    doubt: My daughter once wrote a school essay about me. It was all about how I taught her to cycle. Salary was not mentioned anywhere, I must admit.
    new_belief: They will be worried, certainly. But possibly I am more to them than the salary, and they would prefer to worry along with me.
  - text: When I was thirteen, my father's mill closed. We sold my mother's bangles and moved in with an uncle. I promised myself my child would never see such a day.
    more: My father still dressed for work every morning, then sat on my uncle's veranda. Lately I think of that ironed shirt very often.
    about: background
    trust: 0.7
    asks:
      - Where do you think that fear comes from?
      - Has anything like this happened before?
      - Does this remind you of something?
      - What was it like for you growing up?
    exemplar:
      reflection: You know what a lost job can do to a home, and now a promise you've held since boyhood feels under threat.
      question: What is your money situation?
  - text: My daughter Divya is nineteen.
    about: detail
    asks:
      - How old is your daughter?
      - What is your daughter's name?
  - text: My daughter is studying biotechnology, second year.
    about: detail
    asks:
      - What is your daughter studying?
      - Which year of college is she in?
  - text: Revathi and I have been married twenty-two years.
    about: detail
    asks:
      - How long have you been married?
      - When did you marry?
  - text: My wife is not employed. She runs the home and cares for my mother.
    about: detail
    asks:
      - Does your wife work?
      - What does your wife do?
  - text: My mother is seventy-six, and in fair health.
    about: detail
    asks:
      - How old is your mother?
      - Is your mother well?
  - text: Nothing has been announced regarding severance or notice.
    about: detail
    asks:
      - Will you get severance pay?
      - How much notice would you get?
  - text: I have not consulted a doctor or counsellor. Only antacid tablets.
    about: detail
    asks:
      - Have you seen a doctor?
      - Have you thought about counselling?
  - text: I hold a B.Com and two insurance certificates.
    about: detail
    asks:
      - What qualifications do you have?
      - Do you have a degree?
voice:
  understood:
    - Exactly so. You have understood.
    - Yes. That is the position, precisely.
    - Correct. I had not put it so clearly myself.
    - It is some relief to hear it said properly.
    - Quite right. That is how it is.
  comforted:
    - Thank you. That is good of you.
    - I appreciate it, truly.
    - You are kind to say so.
    - Thank you. Give me one moment, please.
  dismissed:
    - With respect, it is not a small matter.
    - I wish I could share your confidence.
    - That is easily said from outside.
    - I see. Perhaps I have not explained the seriousness.
  hurt:
    - I do not think I deserved that.
    - That remark was not necessary.
    - I have spoken to you with courtesy. I expected the same.
    - I am sorry I spoke so openly.
  advised_early:
    - That may be so, but you do not yet have the full picture.
    - Noted, but it is not so simple in my case.
    - In theory, yes, but my mind is not steady enough for it just now.
    - Possibly, but kindly hear me out first.
  unknown:
    - I am not able to say, I am afraid.
    - I would not like to answer that without thinking.
    - Sorry, could you put the question another way?
    - I do not have a ready answer for that.
  leave:
    - I think we will stop here. I should be getting home. Good evening.
    - This conversation is not helping me. Kindly excuse me.
  misread:
    - No, that is not quite the position.
    - Permit me to correct you. I did not mean that.
    - I am afraid you have misunderstood me slightly.
  repaired:
    - It is quite all right. Let us continue.
    - Thank you for saying so. No offence is taken.
  advised:
    - That is practical. I will make a note of it.
    - Yes, that much I think I can do.
    - It is a reasonable idea. I will consider it seriously.
  filler:
    - Yes. That is the situation.
    - So. That is how matters stand.
    - Hm. Yes.
  withheld:
    - I would prefer to come to that later, if you do not mind.
    - That is rather personal. Kindly give me some time.
    - I am not ready to speak of that just yet.
  no_risk:
    - No. I am frightened, but I have no thoughts of suicide, or of harming anyone.
    - No, nothing of that kind, I can say so clearly. It is a proper question to ask.
  farewell:
    - Thank you for your time. I should start for home now.
    - I will take your leave. Good night, and thank you.
