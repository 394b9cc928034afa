# Model-written.
- id: plant-closed
  emotion: depression
  problem: job loss
  opening: Since the factory shut I can't see a reason to get dressed.
  facts:
    - text: I did twenty-six years on the same paint line, straight from school.
      questions: ["What was your job there?", "Had you been there long?", "how many years did you put in"]
    - text: They read it out in the canteen, that the work was going to Slovakia.
      questions: ["Why did it close?", "were you told in person", "How was the redundancy announced?"]
    - text: The payoff will see us to February if nothing breaks.
      questions: ["How are you managing for money?", "Did you get a severance package?", "how long will your savings last"]
    - text: I've sent off sixty forms and had two replies, both from robots.
      questions: ["How is the search going?", "have you applied anywhere", "Any luck finding new employment?"]
    - text: When my wife leaves for her shift I pretend to be asleep so she needn't look at me.
      trust: 0.6
      questions: ["How are things at home?", "Has it come between you and your wife?", "whats it like with your partner being the earner"]
  unanswerable: ["Was there a union?", "would you retrain", "Do you see your old workmates?"]
- id: stolen-slides
  emotion: anger
  problem: conflict at work
  opening: My manager presented my work as hers and got a round of applause.
  facts:
    - text: It was a pricing model I'd built over four months of evenings.
      questions: ["What was the work?", "Did it take you long?", "how much effort went into the project"]
    - text: When I brought it up she said there's no I in team, and smiled.
      questions: ["What does she have to say about it?", "have you confronted her", "How did your boss respond when challenged?"]
    - text: Two people before me left over the same trick, I've since been told.
      questions: ["What's her track record?", "Has she done this to others?", "is it a pattern with her"]
    - text: My dentist says I'm grinding my back teeth flat in the night.
      questions: ["How is it affecting your health?", "Is the stress showing physically?", "whats it doing to your body"]
    - text: I sat in that meeting and clapped along, and I can't forgive myself for it.
      trust: 0.6
      questions: ["What did you do at the time?", "did you speak up in the room", "Are you cross with yourself as well?"]
  unanswerable: ["Have you been to HR?", "how big is the company", "Is there a bonus riding on it?"]
- id: viva-looming
  emotion: anxiety
  problem: exams
  opening: I have to defend my thesis soon and I feel sick whenever I think of it.
  facts:
    - text: It's a week on Wednesday, at ten, in a room with no windows.
      questions: ["When is it?", "is it this month", "How much time is left before the viva?"]
    - text: The external is the very man whose theory I spend chapter three attacking.
      questions: ["Who will be examining you?", "Do you know the panel?", "what are the examiners like"]
    - text: My supervisor says it's fine, but I doubt she's read past page forty.
      questions: ["What feedback have you had?", "Is your supervisor supportive?", "what does your advisor think"]
    - text: I've put so many sticky notes in my copy that it won't shut.
      questions: ["How are you preparing?", "have you been revising", "What have you done to get ready?"]
    - text: I found a wrong number in the main table and I haven't told a soul.
      trust: 0.6
      questions: ["What are you most afraid they'll ask?", "Is there a mistake in it?", "any weak spots in the research"]
  unanswerable: ["What subject is it in?", "got a job lined up after", "How was your PhD funded?"]
- id: unopened-post
  emotion: shame
  problem: debt
  opening: I've got a carrier bag of letters I can't open.
  facts:
    - text: Last time I added it up it was nineteen thousand, over five cards.
      questions: ["How much do you owe?", "is it credit cards", "What's the size of the debt?"]
    - text: It started with a gearbox, and then I was borrowing to pay the borrowing.
      questions: ["How did it build up?", "Was there one big expense?", "what got you into the red"]
    - text: My phone lives on silent because they ring from eight in the morning.
      questions: ["What are the lenders doing?", "Are you being chased?", "do collectors call you"]
    - text: I got as far as the door of the advice centre and bought a pasty instead.
      questions: ["What help have you looked for?", "have you tried a debt charity", "Have you spoken with a financial adviser?"]
    - text: My fiancée thinks we're saving for the wedding and keeps showing me venues.
      trust: 0.6
      questions: ["Who are you hiding it from?", "Does your partner know?", "hows it affecting your relationship"]
  unanswerable: ["What do you earn?", "do you rent or own", "Would you consider bankruptcy?"]
- id: bakery-last-day
  emotion: sadness
  problem: business closure
  opening: I closed my bakery for good on Saturday.
  facts:
    - text: The electric for the ovens tripled and nobody will pay six pounds a loaf.
      questions: ["Why did you have to close?", "Was it rising costs?", "what made the business go under"]
    - text: The regulars queued in the rain on the last morning and one brought dahlias.
      questions: ["What was the final day like?", "did customers say goodbye", "How did the locals react?"]
    - text: I had to let Priya go, and she'd been with me since she was sixteen.
      questions: ["Who else has it affected?", "Did you have staff?", "what happens to your employees"]
    - text: My body still gets me up at three with nothing to knead.
      questions: ["How are you sleeping?", "Are you managing to rest now?", "whats happened to your routine"]
    - text: It was my grandfather's name over the door, and I'm the one who took it down.
      trust: 0.6
      questions: ["What did the place mean to you?", "was it a family business", "Do you feel you've let anyone down?"]
  unanswerable: ["What will you do next?", "did you sell the equipment", "Are you left owing anything?"]
- id: notice-to-quit
  emotion: fear
  problem: rent arrears
  opening: I think we're about to be evicted.
  facts:
    - text: We're three months behind, which comes to two thousand seven hundred.
      questions: ["How far behind are you?", "Do you owe a lot of rent?", "what do the arrears add up to"]
    - text: The warehouse dropped me from five shifts to two without any warning.
      questions: ["How did you fall behind?", "has your income dropped", "What changed with your job?"]
    - text: There's a hearing on the sixth, according to the brown envelope.
      questions: ["What happens next?", "Have you got a court date?", "how far has the legal process gone"]
    - text: My sister could take the girls, but there's no room there for me.
      questions: ["Where would you go?", "Could family put you up?", "got a backup place to stay"]
    - text: I was in a hostel at nine years old and I can still smell the corridor.
      trust: 0.6
      questions: ["What does this bring up for you?", "have you been homeless before", "Did anything like this happen in your childhood?"]
  unanswerable: ["Have you applied for housing benefit?", "how long have you lived there", "Is the flat in decent repair?"]
- id: ward-burnout
  emotion: depression
  problem: burnout
  opening: I used to love nursing and now I feel nothing at all.
  facts:
    - text: Most nights it's two of us for twenty-eight beds, and no break.
      questions: ["What are your shifts like?", "are you short staffed", "How heavy is the workload?"]
    - text: I sit in the car outside my house for an hour with the engine off.
      questions: ["What do you do after work?", "Can you switch off when you finish?", "how do you unwind"]
    - text: Sister listened nicely and then sent me a link to a resilience webinar.
      questions: ["What has management done?", "Have you told your line manager?", "any support from the higher ups"]
    - text: I daydream about working in a plant nursery, where nothing has a buzzer.
      questions: ["What would you rather be doing?", "thought about quitting?", "Is there another career that appeals?"]
    - text: A man died on Monday and my first thought was about the paperwork.
      trust: 0.6
      questions: ["When did you realise how numb you'd got?", "Has it changed how you are with patients?", "is there a moment that shocked you"]
  unanswerable: ["How long have you been qualified?", "could you afford to go part time", "Have you seen your own doctor?"]
- id: copied-essay
  emotion: shame
  problem: academic misconduct
  opening: I've been called to a misconduct meeting at uni, and they're right.
  facts:
    - text: I pasted in four pages of someone's dissertation and changed the adjectives.
      questions: ["What did you do?", "was it plagiarism", "What are you accused of?"]
    - text: I had three deadlines that week and was closing the bar every night.
      questions: ["What led you to it?", "Were you under a lot of pressure?", "why'd you cheat"]
    - text: The handbook says anything from a zero to being thrown off the course.
      questions: ["What could happen to you?", "Could you be expelled?", "whats the penalty"]
    - text: A woman from the students' union is going to come in with me.
      questions: ["Who's supporting you?", "will you be on your own in there", "Do you have a representative for the hearing?"]
    - text: Mum cleans offices to pay my rent and has my offer letter in a frame.
      trust: 0.6
      questions: ["Who do you most dread telling?", "Are your parents invested in your degree?", "what would it mean to your family"]
  unanswerable: ["What are you studying?", "how did they spot it", "Which year are you in?"]
- id: promoted-fraud
  emotion: anxiety
  problem: self-doubt at work
  opening: I got promoted and I'm waiting for them to notice the mistake.
  facts:
    - text: Since May I've been running twelve engineers who used to be my lunch table.
      questions: ["What's the new role?", "Do you manage people now?", "when did you step up"]
    - text: I read a two-line email eight times before I dare send it.
      questions: ["How does the doubt show up day to day?", "do you overcheck things", "In what ways do you second-guess yourself?"]
    - text: My review said exceeds expectations, and I assumed they'd mixed up the forms.
      questions: ["What feedback have you had?", "Has anyone criticised your performance?", "how did your appraisal go"]
    - text: I throw up most Mondays before the leadership call, quite efficiently now.
      questions: ["How is it affecting you physically?", "Does it make you ill?", "any symptoms from the nerves"]
    - text: Everyone else at that level has a degree, and I left school at sixteen.
      trust: 0.6
      questions: ["Why do you feel you don't belong?", "do you compare yourself with the others", "What's your educational background?"]
  unanswerable: ["Did it come with a pay rise?", "have you got a mentor", "What does your partner think?"]
- id: unpaid-invoice
  emotion: anger
  problem: unpaid work
  opening: I fitted a man's whole kitchen and he won't pay me.
  facts:
    - text: It's eight and a half thousand, and five of that is materials I bought.
      questions: ["How much does he owe you?", "Are you out of pocket?", "whats the bill come to"]
    - text: He claims one drawer sticks, and yet he's had it photographed for a magazine.
      questions: ["What reason does he give?", "is he unhappy with the work", "What's his excuse for withholding it?"]
    - text: We did it on a handshake, because he's a friend of my brother's.
      questions: ["What was the agreement?", "Do you have a contract?", "anything in writing"]
    - text: I've filed with small claims and they say nine months for a hearing.
      questions: ["What steps have you taken?", "can you sue him", "Have you looked at legal action?"]
    - text: I had to borrow from my daughter's birthday money to put diesel in the van.
      trust: 0.6
      questions: ["How is it affecting your family?", "Are you managing to cover everyday costs?", "whats the most humiliating bit"]
  unanswerable: ["How long have you been in the trade?", "have you other jobs booked", "Has he done this to other builders?"]
- id: retirement-clock
  emotion: sadness
  problem: retirement
  opening: I retired in the summer and I miss it like a person.
  facts:
    - text: I ran the office at a primary school and knew four hundred children by name.
      questions: ["What did you do?", "Did you work with people?", "what was your line of work"]
    - text: They brought in a new computer system and it was suggested I'd earned a rest.
      questions: ["Why did you retire?", "was it your choice", "How did you come to leave?"]
    - text: I make one errand last all morning and save the post office for tomorrow.
      questions: ["How do you spend your days?", "Are you keeping busy?", "whats your routine now"]
    - text: The pension's perfectly adequate, so I feel I've no right to moan.
      questions: ["How are you placed financially?", "is money a worry", "Do you have enough to live on?"]
    - text: I popped in with biscuits and the new girl asked me to sign the visitors' book.
      trust: 0.6
      questions: ["What's hurt the most since leaving?", "Have you been back?", "do you ever visit your old workplace"]
  unanswerable: ["Have you thought of volunteering?", "are you married", "Did they give you a leaving party?"]
- id: scaffold-report
  emotion: fear
  problem: whistleblowing
  opening: I know something about my firm that could get someone killed.
  facts:
    - text: The scaffold inspections get signed off in the cabin by a man who never goes up.
      questions: ["What have you found out?", "Is it a safety issue?", "what corners are they cutting"]
    - text: The last lad who complained hasn't had a day's work in this county since.
      questions: ["What stops you speaking up?", "would they retaliate", "What happens to people who raise concerns?"]
    - text: I've got forty photos with dates, in a folder called holiday.
      questions: ["What evidence do you have?", "Can you prove it?", "have you kept records"]
    - text: We've twins due in January and mine's the only wage.
      questions: ["What's your situation at home?", "Could you afford to lose the job?", "who depends on your income"]
    - text: Two of those sheets have my initials on, because I did as I was told.
      trust: 0.6
      questions: ["What's your own part in it?", "could you be blamed too", "Are you implicated in any way?"]
  unanswerable: ["Are you in a union?", "how long have you worked there", "Have you spoken to a solicitor?"]
- id: wrong-degree
  emotion: depression
  problem: study
  opening: I'm in third-year dentistry and I've more or less stopped going.
  facts:
    - text: I haven't been to a lecture since October, though I still pack my bag.
      questions: ["How long has this been going on?", "Have you been in at all this term?", "when did you last attend class"]
    - text: Both my parents are dentists and there's a chair waiting for me at the practice.
      questions: ["Why did you choose the course?", "was it your family's idea", "What do your parents expect of you?"]
    - text: I go to sleep around five and wake when it's getting dark again.
      questions: ["How are you sleeping?", "Are you up at night?", "whats your body clock doing"]
    - text: My tutor has sent three emails and I've only read the subject lines.
      questions: ["What has the university said?", "has anyone on staff noticed", "Are you in contact with your academic adviser?"]
    - text: I got a place to do illustration once and hid the letter in an atlas.
      trust: 0.6
      questions: ["What would you really like to do?", "Is there another subject you'd prefer?", "did you ever have a different dream"]
  unanswerable: ["Do you have flatmates?", "how big is your student loan", "Have you seen a doctor about your mood?"]
- id: crypto-savings
  emotion: shame
  problem: financial loss
  opening: I lost a great deal of money doing something stupid.
  facts:
    - text: I put it all on a crypto coin that went to nothing in one afternoon.
      questions: ["What happened?", "was it an investment", "How did you lose it?"]
    - text: A bloke at five-a-side kept showing me his balance and I felt left behind.
      questions: ["What drew you in?", "Did someone recommend it?", "who gave you the tip"]
    - text: I'm delivering takeaways four nights a week to try and put it back.
      questions: ["What are you doing about it?", "Have you taken on extra work?", "how will you rebuild your savings"]
    - text: There's a rash up both my arms that came the same week.
      questions: ["How has your health been?", "is the stress affecting you physically", "Has your body reacted to all this?"]
    - text: It was my son's university fund, and he gets his results in August.
      trust: 0.6
      questions: ["What was the money meant for?", "Does it affect anyone else?", "whose savings were they"]
  unanswerable: ["Exactly how much was it?", "have you ever bet on sports", "Have you reported it to the regulator?"]
- id: zero-hours
  emotion: anxiety
  problem: insecure work
  opening: I never know from one week to the next what I'll earn.
  facts:
    - text: The rota drops on an app on Sunday night, anything from six hours to forty.
      questions: ["How do your hours get decided?", "Are you on a zero hours contract?", "how much notice do you get of shifts"]
    - text: I turned down one Saturday for a funeral and got nothing for a fortnight.
      questions: ["What happens if you say no?", "do they punish you for time off", "Are you free to refuse a shift?"]
    - text: I pay the childminder for the full week whether I'm called in or not.
      questions: ["What's your biggest expense?", "Do you have to pay for childcare?", "who has the kids while you work"]
    - text: All I want is a boring job with the same number on every payslip.
      questions: ["What would you like instead?", "would you prefer something permanent", "What's your ideal situation?"]
    - text: On thin weeks I tell my little girl I ate at work.
      trust: 0.6
      questions: ["How do you get by when it's short?", "Are you skipping meals?", "is there enough food in the house"]
  unanswerable: ["What sort of business is it?", "do you claim any benefits", "How far do you travel to get there?"]
- id: pay-gap
  emotion: anger
  problem: unfair pay
  opening: I've just found out that the man I trained earns more than I do.
  facts:
    - text: He left his payslip on the photocopier, face up, like a gift.
      questions: ["How did you find out?", "did he tell you", "Where did you learn about his salary?"]
    - text: It's nine thousand a year more, for the same title and fewer accounts.
      questions: ["How big is the difference?", "Is he doing the same job?", "how much extra does he get"]
    - text: HR said he'd negotiated well and reminded me that pay is confidential.
      questions: ["What does the company say?", "Have you raised it officially?", "how did personnel justify it"]
    - text: I now leave at five on the dot and let his questions go unanswered.
      questions: ["How have you been at work since?", "are you still going the extra mile", "Has it changed your motivation?"]
    - text: I never once asked for a rise, because I was brought up to be grateful.
      trust: 0.6
      questions: ["Why do you think you ended up on less?", "Had you ever asked for more?", "how are you at pushing for yourself"]
  unanswerable: ["What industry are you in?", "are you applying elsewhere", "Are the other women there underpaid too?"]
- id: missed-med-school
  emotion: sadness
  problem: rejection
  opening: I didn't get into medical school, for the second time.
  facts:
    - text: My grades were there, but I dried up in the interview role play.
      questions: ["What went wrong?", "was it your grades", "Do you know why they turned you down?"]
    - text: I've wanted it since I was eight and a doctor let me hold my brother's X-ray.
      questions: ["Why medicine?", "Have you always wanted this?", "where did the dream come from"]
    - text: I've spent the year as a care assistant, and the residents keep asking for news.
      questions: ["What have you been doing meanwhile?", "Are you working at the moment?", "how did you spend your gap year"]
    - text: There's an offer for pharmacy that I have to answer by the thirtieth.
      questions: ["What are your options now?", "got a plan b", "Is there another course you could take?"]
    - text: My best friend got in, and I cried in the toilets at her party.
      trust: 0.6
      questions: ["What's it like seeing others move on?", "Did any of your friends get a place?", "do you feel envious of anyone"]
  unanswerable: ["Which universities did you apply to?", "what did your parents say", "Would you study abroad?"]
- id: chef-temper
  emotion: fear
  problem: workplace bullying
  opening: I'm scared of my head chef, properly scared.
  facts:
    - text: On Friday he threw a hot pan at the wall just beside my head.
      questions: ["What has he done?", "Has he been violent?", "how does he treat you"]
    - text: The rest of the kitchen keep their eyes on their boards, glad it's me.
      questions: ["How do the others react?", "does anyone stand up for you", "Do your coworkers see it happening?"]
    - text: I need his signature in March or two years of apprenticeship count for nothing.
      questions: ["What keeps you there?", "Could you leave?", "why not just quit"]
    - text: My hands tremble so badly near him that I've cut myself three times.
      questions: ["How is it affecting you physically?", "Do you get shaky around him?", "what does the fear do to your body"]
    - text: I've begun to believe him when he says I'm a waste of an apron.
      trust: 0.6
      questions: ["How do you feel about yourself?", "has it knocked your confidence", "Do you think you're any good at the job?"]
  unanswerable: ["What kind of restaurant is it?", "does the owner know", "How much are you paid?"]
- id: graduate-bedroom
  emotion: depression
  problem: unemployment
  opening: I graduated over a year ago and I'm still in my childhood bedroom.
  facts:
    - text: I got a first in history, which turns out to be a nice piece of card.
      questions: ["What did you study?", "Did you do well at uni?", "whats your degree in"]
    - text: I reached one final interview in the spring and they never even rang back.
      questions: ["How has the job hunt gone?", "had any interviews", "How close have you come to being hired?"]
    - text: Dad leaves vacancies from the paper on the stairs, circled, without saying anything.
      questions: ["How are your parents about it?", "Is your family putting pressure on you?", "whats the atmosphere at home"]
    - text: Walking the neighbour's greyhound is the one thing that gets me outdoors.
      questions: ["What helps, even a little?", "do you get out of the house", "Are you getting any exercise?"]
    - text: I stopped applying in June and just keep a spreadsheet open for when they come in.
      trust: 0.6
      questions: ["How much are you really doing at the moment?", "Are you still sending applications?", "have you given up looking"]
  unanswerable: ["Are you claiming anything?", "would you do a masters", "What are your uni friends doing now?"]
- id: pretend-commute
  emotion: shame
  problem: dismissal
  opening: I was sacked and I'm still leaving the house in a suit.
  facts:
    - text: It'll be seven weeks on Monday since they walked me to the lift.
      questions: ["How long has this been going on?", "was it recent", "When were you let go?"]
    - text: I missed my targets three quarters running, so I can't even call it unfair.
      questions: ["Why were you sacked?", "Was it about performance?", "what grounds did they give"]
    - text: I sit in the library two towns over until it's time for my usual train.
      questions: ["Where do you go all day?", "Do you have somewhere to sit it out?", "how do you fill office hours"]
    - text: I move money across from the overdraft on payday so it looks like a salary.
      questions: ["What are you living on?", "are you borrowing", "How are the bills getting paid?"]
    - text: Her first husband couldn't keep a job, and she told me I was her safe one.
      trust: 0.6
      questions: ["What stops you telling your wife?", "Are you afraid she'd leave?", "how do you think your partner would take it"]
  unanswerable: ["Will they give you a reference?", "do you have children", "Have you contacted any recruiters?"]
- id: fixed-rate-ending
  emotion: anxiety
  problem: mortgage
  opening: Our mortgage deal is ending and I can't stop doing sums.
  facts:
    - text: From April it goes up by six hundred and ten pounds a month.
      questions: ["How much more will it be?", "Is it a big jump?", "when do the repayments rise"]
    - text: We've already dropped the second car, the swimming lessons and meat on weekdays.
      questions: ["What have you cut back on?", "is there anything left to trim", "Where have you made economies?"]
    - text: The broker's best idea was stretching it until I'm seventy-four.
      questions: ["What advice have you had?", "Could you extend the term?", "talked to the bank or an adviser?"]
    - text: My husband says something will turn up and goes back to his cycling videos.
      questions: ["How does your partner see it?", "Is your husband worried too?", "are you two on the same page"]
    - text: He wanted the smaller house, and I'm the one who cried until we bought this.
      trust: 0.6
      questions: ["Why does it feel like it's all on you?", "do you regret buying it", "Whose decision was the house?"]
  unanswerable: ["Could you take in a lodger?", "what do you both do for work", "Would your parents lend you anything?"]
- id: group-project
  emotion: anger
  problem: coursework
  opening: I'm doing a five-person project entirely by myself.
  facts:
    - text: One is skiing, two never answer, and the fourth contributed a title slide.
      questions: ["What are the others doing?", "Has anyone else done anything?", "how much have your teammates put in"]
    - text: The lecturer says handling difficult colleagues is one of the learning outcomes.
      questions: ["What do the staff say?", "have you told your professor", "Did complaining to the course leader help?"]
    - text: My scholarship goes if my average slips below seventy, and theirs doesn't matter.
      questions: ["What's at stake for you?", "Does the mark matter much?", "why not just let it fail"]
    - text: I've done three all-nighters on energy drinks and my eyelid won't stop twitching.
      questions: ["How are you holding up?", "are you getting any sleep", "What is the workload doing to your health?"]
    - text: They did send bits early on, and I rewrote every word without asking.
      trust: 0.6
      questions: ["Why do you think they checked out?", "Could you have played a part in it?", "how are you at delegating"]
  unanswerable: ["What's the project about?", "when is it due", "Did you get to pick your group?"]
- id: selling-the-herd
  emotion: sadness
  problem: loss of livelihood
  opening: The cows went to market last week and the yard is silent.
  facts:
    - text: We were getting less for a litre than it cost us to make it.
      questions: ["Why did you sell?", "Was the farm losing money?", "what made dairy unworkable"]
    - text: Old number forty wouldn't go up the ramp until I walked on first.
      questions: ["What was the day itself like?", "Were you there when they left?", "how did loading the animals go"]
    - text: I start at the builders' merchant on Monday, in a fleece with a name badge.
      questions: ["What will you do now?", "have you got other work", "How will you earn a living?"]
    - text: The man from the next farm comes and leans on the gate with me most evenings.
      questions: ["Who's been there for you?", "Do you have any company?", "have the neighbours been supportive"]
    - text: My boy's nine and had already chosen which calf would start his own herd.
      trust: 0.6
      questions: ["How has your family taken it?", "was anyone going to take over", "Had you hoped to pass it to your children?"]
  unanswerable: ["Will you keep the land?", "how many acres is it", "Did they fetch a fair price?"]
- id: tax-letter
  emotion: fear
  problem: tax
  opening: The tax office has opened an enquiry into me.
  facts:
    - text: They want six years of records on their desk within thirty days.
      questions: ["What are they asking for?", "Is there a deadline?", "what did the letter say"]
    - text: I cut hair in people's kitchens, just me and a wheelie case.
      questions: ["What do you do for work?", "are you self employed", "What kind of business do you run?"]
    - text: An accountant quoted twelve hundred just to look, so I'm going it alone.
      questions: ["Who's advising you?", "Have you got an accountant?", "can you get professional help with it"]
    - text: I keep seeing myself in a prison visiting room, with my mum on the other side.
      questions: ["What's the worst you imagine?", "are you scared of jail", "What outcome do you dread?"]
    - text: For two years after the baby, the cash jobs never went in the book.
      trust: 0.6
      questions: ["What might they find?", "Did you declare everything?", "is there any income you left off"]
  unanswerable: ["Do you know why they picked you?", "have you any savings", "Have you rung them yet?"]
- id: headset
  emotion: depression
  problem: dead-end job
  opening: Every day at work is the same day and I've stopped minding, which worries me.
  facts:
    - text: I take ninety calls a shift from people whose broadband has gone off.
      questions: ["What's your job?", "Is it customer service?", "what does a working day involve"]
    - text: It was meant to be for one summer and I've just had my ten-year voucher.
      questions: ["How long have you been there?", "did you plan to stay", "Was it supposed to be temporary?"]
    - text: They time our toilet breaks and put the totals on a screen.
      questions: ["How do they treat the staff?", "Are you closely monitored?", "whats management like"]
    - text: By evening I've no words left, so I let my friends ring out.
      questions: ["How is it affecting life outside work?", "do you see your mates", "What's your social life like?"]
    - text: I was offered something better once and didn't turn up, in case I was bad at it.
      trust: 0.6
      questions: ["What holds you back from leaving?", "Have you ever had a chance to move on?", "ever gone for another job"]
  unanswerable: ["Is the pay all right?", "can you work from home", "What qualifications do you have?"]
- id: food-bank-teacher
  emotion: shame
  problem: low income
  opening: I work full time and yesterday I went to a food bank.
  facts:
    - text: I'm a classroom assistant, so the pay stops looking like pay by the twentieth.
      questions: ["What work do you do?", "Is it badly paid?", "how far does your salary stretch"]
    - text: The washing machine and the car's exhaust both went in the same week.
      questions: ["What tipped things over?", "did you have an unexpected bill", "Why was this month worse than usual?"]
    - text: The volunteer who packed my bags was the mother of a boy I teach.
      questions: ["What was it like going in?", "Did anyone recognise you?", "run into someone you know there?"]
    - text: I told my kids the odd brands were from a supermarket I was trying out.
      questions: ["What have you said at home?", "Do your children know?", "how did you explain the groceries"]
    - text: I used to say people who went there just couldn't budget, and I said it loudly.
      trust: 0.6
      questions: ["Why does it feel so shameful?", "did you judge people who use them", "What did you believe about accepting charity before?"]
  unanswerable: ["Have you checked what benefits you could get?", "does their dad pay maintenance", "How much is your rent?"]
- id: mature-student
  emotion: anxiety
  problem: returning to study
  opening: I've gone back to college at forty-seven and I think I've made a mistake.
  facts:
    - text: It's an access course, because I want to be a midwife before I'm too old.
      questions: ["What are you studying?", "Is it for a new career?", "what made you go back to education"]
    - text: The others are nineteen and one asked me if I was the inspector.
      questions: ["How do you get on with your classmates?", "are you the oldest there", "Do you feel that you fit in?"]
    - text: I do my homework from ten at night, once the packed lunches are made.
      questions: ["When do you find time to study?", "Is it hard to juggle with family?", "how do you fit the coursework in"]
    - text: My first essay got a merit, but the maths paper is still to come.
      questions: ["How are your marks so far?", "have you passed anything yet", "What results have you been getting?"]
    - text: A teacher once stood me on a chair and told the class I was thick.
      trust: 0.6
      questions: ["Where does the self-doubt come from?", "Did you have a bad time at school?", "what were lessons like when you were a kid"]
  unanswerable: ["How are you paying the fees?", "what job did you do before", "Is the college far from home?"]
- id: brother-loan
  emotion: anger
  problem: family loan
  opening: I lent my brother money and he's just posted pictures from Dubai.
  facts:
    - text: It was twelve thousand, and I've seen two hundred of it back.
      questions: ["How much did you lend?", "Has he repaid any?", "what does he still owe"]
    - text: He sat in my kitchen in tears saying the bailiffs would take his tools.
      questions: ["What did he need it for?", "was he in trouble", "How did he persuade you?"]
    - text: Mum says I've always been the lucky one and not to spoil Christmas.
      questions: ["What does the rest of the family think?", "Are your parents taking sides?", "wheres your mother in all this"]
    - text: That was my roof money, and there are three buckets on my landing.
      questions: ["How has it left you?", "Do you need it back urgently?", "what are you going without"]
    - text: I've been rescuing him since we were small, and I don't think he even likes me.
      trust: 0.6
      questions: ["What's your relationship with him like?", "have you bailed him out before", "Were you close growing up?"]
  unanswerable: ["Did you put anything in writing?", "is he married", "Would you take him to court?"]
- id: desk-mate-left
  emotion: sadness
  problem: change at work
  opening: I survived the layoffs and I've never felt so low about a job.
  facts:
    - text: There were fourteen of us in the spring and now there are three.
      questions: ["How deep were the cuts?", "Did many people go?", "how much of your team is left"]
    - text: Maureen sat opposite me for eleven years and I'm watering her spider plant.
      questions: ["Who do you miss most?", "did you lose a close friend", "Was there a colleague you were especially fond of?"]
    - text: I've inherited four people's inboxes and they still get birthday reminders.
      questions: ["How has your job changed?", "Have you got more to do now?", "whats the workload like"]
    - text: At home they opened prosecco because I'd been kept on, and I had to drink it.
      questions: ["How did your family react?", "Does anyone at home understand?", "what does your partner make of it"]
    - text: I was asked to score everyone in January and told it was for training.
      trust: 0.6
      questions: ["Is there anything you feel guilty about?", "did you have a say in who went", "How were people selected for redundancy?"]
  unanswerable: ["Are more cuts coming?", "what does the company make", "Have the others found new jobs?"]
- id: sponsor-probation
  emotion: fear
  problem: job insecurity
  opening: They've put me on a performance plan, and my visa depends on this job.
  facts:
    - text: I have until the end of next month to show what they call ownership.
      questions: ["What does the plan require?", "Is there a deadline?", "how long have you got to improve"]
    - text: All was well until a new director came who finds me too quiet in meetings.
      questions: ["What changed?", "have you got a new boss", "Why are they dissatisfied with you?"]
    - text: If they dismiss me I get sixty days to find a sponsor or pack.
      questions: ["What happens if you lose the job?", "Would you have to leave the country?", "what are the immigration rules"]
    - text: I go to the temple before work, and for that half hour I can breathe.
      questions: ["How are you coping?", "Does anything calm you down?", "do you have a faith to lean on"]
    - text: My father's dialysis is paid from my salary, and he tells everyone I'm a manager.
      trust: 0.6
      questions: ["Who else is relying on you?", "do you send money home", "What would it mean for your parents?"]
  unanswerable: ["What field are you in?", "have you talked to a lawyer", "How many years have you lived here?"]
- id: stalled-thesis
  emotion: depression
  problem: doctoral study
  opening: I'm in the fifth year of my PhD and I can't make myself care.
  facts:
    - text: It's about a protein in yeast that turns out not to do anything.
      questions: ["What's your research on?", "Did the experiments work out?", "whats the thesis topic"]
    - text: The stipend ended in September, so I mark first-year scripts for grocery money.
      questions: ["How are you supporting yourself?", "are you still funded", "What do you do for income?"]
    - text: My supervisor moved to Zurich and answers roughly one email in five.
      questions: ["What guidance are you getting?", "Is your supervisor any help?", "how often do you hear from your advisor"]
    - text: The campus counsellor gave me six sessions and I was just warming up.
      questions: ["What help have you had for your mood?", "tried therapy?", "Have you used the student wellbeing service?"]
    - text: I've been the clever one since I was five, and there's nobody underneath that.
      trust: 0.6
      questions: ["What would quitting mean to you?", "Is your identity tied up in it?", "who would you be without academia"]
  unanswerable: ["How many chapters have you written?", "could you take a leave of absence", "Do you have a partner?"]
- id: payroll-error
  emotion: shame
  problem: mistake at work
  opening: I made a mistake at work that hurt three hundred people.
  facts:
    - text: I sent the wrong file to the bank and nobody got paid before Christmas.
      questions: ["What was the mistake?", "Did it involve money?", "what went wrong exactly"]
    - text: One of the cleaners had her card refused with a full trolley and her kids watching.
      questions: ["How did it affect people?", "was anyone left in real difficulty", "What were the consequences for the staff?"]
    - text: My boss said it's the process that failed and took the blame upstairs herself.
      questions: ["How did your manager respond?", "Are you being disciplined?", "are you in trouble with the boss"]
    - text: I eat lunch in the stationery cupboard sooner than cross the canteen.
      questions: ["What's it like going in now?", "Are you avoiding your colleagues?", "how do you face everyone"]
    - text: I skipped the final check because I wanted to get to my hair appointment.
      trust: 0.6
      questions: ["How did it come to happen?", "were you in a rush", "Why do you hold yourself responsible?"]
  unanswerable: ["How long have you worked there?", "did it get into the news", "What does your family say?"]
- id: back-from-leave
  emotion: anxiety
  problem: return to work
  opening: I go back to the office on Monday after a long time off sick.
  facts:
    - text: I've been away five months, since the day I couldn't stop crying in a budget meeting.
      questions: ["Why were you off?", "Was it stress?", "how long have you been signed off"]
    - text: Occupational health have arranged mornings only for the first four weeks.
      questions: ["What's the plan for your return?", "is it a phased return", "Have they made any adjustments for you?"]
    - text: I don't know what to say when someone tilts their head and asks how I am.
      questions: ["Which part are you dreading?", "Are you worried about people's questions?", "how do you feel about seeing coworkers"]
    - text: My therapist had me ride the bus there and back twice for practice.
      questions: ["How have you been preparing?", "are you seeing a counsellor", "What professional support do you have?"]
    - text: The woman covering for me is better at it, and I've read all her emails.
      trust: 0.6
      questions: ["Who's been doing your job?", "Are you afraid of being replaced?", "have you been checking your inbox while away"]
  unanswerable: ["Were you on full pay?", "are you on medication", "Have you thought of changing employer?"]
- id: benefit-stopped
  emotion: anger
  problem: benefits
  opening: They've stopped my disability money because apparently I'm fine.
  facts:
    - text: The assessor wrote that I can walk well, having seen me cross one small room.
      questions: ["What reason did they give?", "Did you have an assessment?", "what did the report say"]
    - text: I've had MS for twelve years and it isn't known for clearing up.
      questions: ["What's your condition?", "is it a long term illness", "What disability do you live with?"]
    - text: That's four hundred a month gone, so the heating goes on for one hour.
      questions: ["How are you managing without it?", "Can you pay your bills?", "how much income have you lost"]
    - text: I've lodged an appeal, with a letter from my neurologist that practically smokes.
      questions: ["What are you doing about it?", "can you challenge it", "Are you contesting the decision?"]
    - text: I put on lipstick that day and said I manage, because I have my pride.
      trust: 0.6
      questions: ["Is there anything you'd do differently?", "Did you play down how bad it is?", "how did you present yourself to them"]
  unanswerable: ["Do you live with anyone?", "have you written to your MP", "What work did you use to do?"]
- id: leaving-course
  emotion: sadness
  problem: dropping out
  opening: I've had to leave music college and I handed my locker key in today.
  facts:
    - text: Dad's firm went bust and the fees were the first thing that had to go.
      questions: ["Why did you have to leave?", "was it about money", "What forced you to drop out?"]
    - text: I had two terms left, with my final recital already chosen.
      questions: ["How far through were you?", "Were you close to graduating?", "how much of the course remained"]
    - text: The cello was on loan from them, so that went back as well.
      questions: ["What do you play?", "Can you keep practising at home?", "do you still have your instrument"]
    - text: The registrar says they'll hold my place for two years if anything changes.
      questions: ["What did the college say?", "could you go back later", "Is deferring a possibility?"]
    - text: I told Dad I'd gone off it anyway, so he wouldn't have that to carry.
      trust: 0.6
      questions: ["What have you said to your parents?", "Does your father know how much it hurts?", "are you putting on a brave face"]
  unanswerable: ["Have you applied for a hardship grant?", "how old were you when you started", "Where will you live now?"]
- id: no-pension
  emotion: fear
  problem: money in old age
  opening: I'm sixty-one and I have nothing put by.
  facts:
    - text: I've always laid carpets for myself, and a pension was forever next year's job.
      questions: ["How did it come about?", "Did you ever pay into a scheme?", "why no retirement savings"]
    - text: My knees have maybe two years left in them, and I get up using the skirting.
      questions: ["How is your health?", "can you keep working", "How much longer will your body allow it?"]
    - text: The forecast they sent me comes to less than my rent on its own.
      questions: ["What will you have coming in?", "Will the state pension cover you?", "have you run the numbers"]
    - text: I saw a man I apprenticed with collecting trolleys, and it's been on me since.
      questions: ["What's brought this on now?", "did something trigger the worry", "Why has it started to frighten you lately?"]
    - text: My daughter would take me in, and I'd sooner live in the van than ask.
      trust: 0.6
      questions: ["Who could you turn to?", "Would your family help?", "how do you feel about relying on your kids"]
  unanswerable: ["Do you have any debts?", "are you married", "Have you seen a financial adviser?"]
- id: remote-invisible
  emotion: depression
  problem: isolation at work
  opening: I work from home and I'm not sure anyone would notice if I stopped.
  facts:
    - text: I've been there two years and never seen a colleague below the shoulders.
      questions: ["How well do you know your team?", "Have you met them in person?", "ever get together with coworkers"]
    - text: My desk is at the foot of my bed, so some days I travel four feet.
      questions: ["What's your setup like?", "do you have a separate workspace", "Whereabouts in the home do you work?"]
    - text: My one-to-one has been moved eleven times and is now just a recurring apology.
      questions: ["How is your manager with you?", "Does your boss check in?", "how much supervision do you get"]
    - text: I tried a shared office for a week and felt human, but it's three hundred a month.
      questions: ["What have you tried?", "Would a coworking space help?", "has anything lifted your mood"]
    - text: I did nothing at all for nine days as a test, and got a thank-you badge.
      trust: 0.6
      questions: ["What makes you think nobody would notice?", "are you still getting your work done", "How has your productivity been?"]
  unanswerable: ["What does the company do?", "do you have a pet", "Have you looked for an office-based job?"]
- id: cannot-read-forms
  emotion: shame
  problem: literacy at work
  opening: They want to make me supervisor and I'm going to have to say no.
  facts:
    - text: It would mean writing reports, and I can barely read the side of a box.
      questions: ["Why would you turn it down?", "Is it the paperwork?", "what part of the role worries you"]
    - text: We moved eleven times when I was small and each school thought the last had taught me.
      questions: ["What was school like for you?", "did you miss a lot of education", "How come you never learned?"]
    - text: I say I've left my glasses in the car, and I've memorised every label by colour.
      questions: ["How have you managed until now?", "Do you have tricks to hide it?", "how do you cover at work"]
    - text: It's five thousand more a year, which would get us out of the damp flat.
      questions: ["What would the promotion mean for you?", "is it better money", "How much is the rise worth?"]
    - text: My little girl has started correcting the bedtime stories I make up from the pictures.
      trust: 0.6
      questions: ["How does it affect you at home?", "Have your children noticed?", "can you read to your kids"]
  unanswerable: ["Have you been tested for dyslexia?", "when do they need an answer", "Are there adult classes near you?"]
- id: final-attempt
  emotion: anxiety
  problem: professional exams
  opening: I've got one last go at my accountancy exam.
  facts:
    - text: I've failed the tax paper three times, most recently by two marks.
      questions: ["How did the earlier attempts go?", "were you close last time", "Which subject keeps tripping you up?"]
    - text: I know it all at home, then I turn the page over and hear only the clock.
      questions: ["What happens in the exam room?", "Does your mind go blank?", "is it nerves or not knowing the material"]
    - text: My training contract ends automatically if I don't pass this sitting.
      questions: ["What's riding on it?", "Could you lose your job?", "what will the firm do if you fail"]
    - text: I do past papers from five until eight, and again after dinner until midnight.
      questions: ["How are you revising?", "are you taking any breaks", "What's your study schedule?"]
    - text: I've been taking my flatmate's ADHD tablets, and my heart skips on the stairs.
      trust: 0.6
      questions: ["How are you keeping yourself going?", "Are you using anything to stay awake?", "any pills or stimulants"]
  unanswerable: ["What date is the exam?", "have you tried a private tutor", "Why did you choose accountancy?"]
- id: partner-locked-out
  emotion: anger
  problem: business dispute
  opening: My co-founder has pushed me out of the company we started.
  facts:
    - text: My password stopped working one Tuesday and a courier brought the rest in writing.
      questions: ["How did you find out?", "Did he tell you to your face?", "what happened the day you were ousted"]
    - text: We began it in my garage, and he's godfather to my eldest.
      questions: ["What's your history with him?", "were you friends", "How did the business get started?"]
    - text: My lawyer says page thirty-one, which I signed unread, lets him buy my shares for pennies.
      questions: ["Where do you stand legally?", "Do you still own part of it?", "have you seen a solicitor"]
    - text: I compose speeches to him in the shower until the water runs cold.
      questions: ["How much is it on your mind?", "Do you keep going over it?", "what do you do with the fury"]
    - text: I check their sales every day hoping they sink, with twenty people I hired on board.
      trust: 0.6
      questions: ["How do you feel about the company now?", "do you want it to fail", "Are you still keeping tabs on them?"]
  unanswerable: ["What does the company sell?", "did the investors back him", "Would you start another business?"]
