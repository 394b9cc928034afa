# Model-written.
# Each `unanswerable` list holds three near misses, two ordinary questions that the facts leave out, then small talk.
- id: ferry-ramp
  emotion: fear
  problem: accident at work
  opening: I'm a deckhand out of Piraeus and I've started dreading every docking.
  facts:
    - text: A mooring line parted and went past my head close enough to take my cap.
      questions: ["What happened?", "was there an accident", "Did something go wrong with the ropes?"]
    - text: I jerk awake at three most nights with my arms over my face.
      questions: ["How are your nights?", "Are you sleeping through?", "getting much rest lately?"]
    - text: The bosun laughed and said I should go and buy a lottery ticket.
      questions: ["How did people on board react?", "Did your boss take it seriously?", "what did the crew say"]
    - text: I volunteer for the toilets now so somebody else gets sent to the stern.
      questions: ["How do you get through a shift?", "are you avoiding anything", "Have you found ways round that part of the job?"]
    - text: My mother thinks I lost the cap to the wind, and I've let her.
      trust: 0.6
      questions: ["Who at home knows?", "Have you told your family?", "what does your mum make of it"]
  unanswerable: ["How long has the bosun been at sea?", "Where does your mother live?", "who gave you the cap", "Have you seen a doctor?", "How old are you?", "Do you follow the basketball?"]
- id: lagos-lace
  emotion: shame
  problem: mistake at work
  opening: I sew for weddings in Lagos and I can't hold my head up in the market.
  facts:
    - text: I cut a bride's imported lace to another customer's measurements, all five yards.
      questions: ["What went wrong?", "did you make a mistake with an order", "What happened to the fabric?"]
    - text: Replacing it took the money I had put by for next year's shop rent.
      questions: ["How are your finances?", "Did you have to pay for it?", "what has it cost you"]
    - text: My apprentice stays late unasked and tells me I'm still the best on our street.
      questions: ["Who is on your side?", "is anyone supporting you", "Who's been kind to you since?"]
    - text: I had taken eleven orders that week because I can never say no.
      questions: ["Why do you think it happened?", "Were you overloaded?", "how busy were you at the time"]
    - text: I hold the tape close and the numbers swim; I think my eyes are going.
      trust: 0.6
      questions: ["What worries you most underneath?", "Is your health okay?", "any trouble with your sight?"]
  unanswerable: ["What does the bride do for a living?", "How old is your apprentice?", "what colour was the lace", "How are you sleeping?", "Do you have children?", "Seen any good films lately?"]
- id: otago-dog
  emotion: sadness
  problem: loss of an animal
  opening: I shepherd in Otago and I've lost my old heading dog.
  facts:
    - text: It was a tumour on her spleen, and nothing could be done by then.
      questions: ["How did she die?", "was she ill", "What was the matter with her?"]
    - text: It'll be six weeks on Friday since I dug the hole.
      questions: ["When was this?", "Was it recent?", "how long has she been gone"]
    - text: Mustering takes twice as long with the pup, who scatters everything he looks at.
      questions: ["How is work going?", "Can you manage the sheep without her?", "what's it like bringing the flock in now"]
    - text: My brother said it's only a dog and sent me a link to a litter.
      questions: ["How have people responded?", "does your family understand", "What have your relatives said?"]
    - text: I cried harder for her than for Dad, and that can't be right.
      trust: 0.6
      questions: ["What's hardest to admit?", "Do you feel guilty about anything?", "how does it compare with other losses"]
  unanswerable: ["What's the pup called?", "Is your brother married?", "What did your dad die of?", "are you eating properly", "What helps you feel better?", "Do you like jazz?"]
- id: manila-headset
  emotion: depression
  problem: burnout
  opening: I take calls for an American bank from Manila and I've gone flat inside.
  facts:
    - text: I get four hours in the daytime, with foil on the window and roosters outside.
      questions: ["How's your sleep?", "do you get enough rest", "What happens when you go to bed?"]
    - text: Half my pay goes to Leyte for my sister's nursing course.
      questions: ["What keeps you in the job?", "Does anyone depend on you?", "where do your wages go"]
    - text: My guitar has had a broken string since Easter and I haven't cared.
      questions: ["What do you do for fun?", "still enjoying your hobbies?", "Have you lost interest in things?"]
    - text: The company nurse gave me vitamins and a leaflet about posture.
      questions: ["What help have you had?", "Have you seen anyone medical?", "what did occupational health say"]
    - text: I answer to my phone name quicker than my own, as if nobody's left underneath.
      trust: 0.6
      questions: ["How do you see yourself these days?", "do you still feel like you", "What has this done to your identity?"]
  unanswerable: ["When does your sister graduate?", "Who taught you guitar?", "whose roosters are they", "Do you have a partner?", "How old are you?", "What's your favourite fruit?"]
- id: lyon-ovens
  emotion: anger
  problem: business betrayal
  opening: I run a bakery in Lyon and I'm so furious I can hardly shape a loaf.
  facts:
    - text: My old partner opened two streets away, selling my praline brioche under his name.
      questions: ["What's made you so angry?", "Has someone betrayed you?", "is there a competitor involved"]
    - text: The till is down a third and both hotel orders have gone.
      questions: ["How's business?", "are you losing money", "What has it done to your takings?"]
    - text: A lawyer charged me for an hour to explain that nobody owns a recipe.
      questions: ["What advice have you had?", "Can you sue?", "where do you stand legally"]
    - text: My wife has banned his name at the table and now eats before I'm back.
      questions: ["How are things at home?", "is it straining your marriage", "How is your spouse taking it?"]
    - text: I sent a boy to buy one, and his is better than mine.
      trust: 0.6
      questions: ["What stings the most?", "Have you tasted his?", "how good is his baking"]
  unanswerable: ["How did you meet your wife?", "Who recommended the lawyer?", "which hotels were they", "Are you sleeping all right?", "Have you talked to your doctor?", "Do you ski at all?"]
- id: pune-third-attempt
  emotion: anxiety
  problem: exams
  opening: My accountancy finals are coming and I can't settle to anything.
  facts:
    - text: I've sat them twice already and missed by nine marks, then by four.
      questions: ["How have exams gone before?", "is this your first try", "How close did you come previously?"]
    - text: Everything I eat comes back up by noon, so I live on buttermilk.
      questions: ["How is your body coping?", "Are you eating?", "hows your appetite"]
    - text: Papa has already told the whole building in Pune to expect sweets.
      questions: ["Where's the pressure coming from?", "Are your parents counting on it?", "what does your father expect"]
    - text: I redraw my timetable in coloured pens instead of opening the audit book.
      questions: ["How's the revision going?", "are you procrastinating", "What do you do when you sit down to study?"]
    - text: If I were allowed to choose, I'd teach small children and never see a ledger.
      trust: 0.6
      questions: ["What do you really want?", "Is this the career you'd pick?", "whats your dream job"]
  unanswerable: ["What work does your papa do?", "Who wrote the audit book?", "how many flats are in your building", "How do you sleep?", "Do you have friends to talk to?", "Did you catch the cricket?"]
- id: alberta-camp
  emotion: sadness
  problem: working away
  opening: I weld up north in Alberta and I feel like a visitor in my own house.
  facts:
    - text: It's twenty-one days in camp and seven out, two of those spent travelling.
      questions: ["What's your schedule like?", "are you away a lot", "How often do you get home?"]
    - text: My youngest hid behind the couch last time and asked who the man was.
      questions: ["How are the kids with you?", "Did something bring this to a head?", "what happened on your last visit"]
    - text: Nothing in town pays enough to cover the mortgage and the truck.
      questions: ["Why do you keep going up there?", "Could you work locally?", "what stops you quitting"]
    - text: I record bedtime stories in the laundry room, and for ten minutes I'm all right.
      questions: ["What helps?", "do you keep in touch while away", "How do you stay connected from a distance?"]
    - text: I believe they run smoother without me and only need the deposit.
      trust: 0.6
      questions: ["What do you tell yourself about it?", "Do you feel needed?", "where do you think you fit in the family"]
  unanswerable: ["What make is the truck?", "When is your youngest's birthday?", "how's the food in camp", "How's your health?", "Have you tried counselling?", "Who's your hockey team?"]
- id: kisumu-midwife
  emotion: shame
  problem: freezing at work
  opening: I'm a midwife in Kisumu and I don't feel I deserve the uniform.
  facts:
    - text: A mother began bleeding and I stood like a post until a student shouted.
      questions: ["What happened?", "did you freeze", "What went wrong at the delivery?"]
    - text: She and the baby went home well, and she even sent us bananas.
      questions: ["How did it turn out?", "Did the patient survive?", "is the child ok"]
    - text: I've asked Matron to keep me on vaccinations, away from the labour ward.
      questions: ["What's changed at work?", "Are you still doing births?", "what duties are you on now"]
    - text: Choir practice is the one hour when my chest unknots.
      questions: ["What gives you relief?", "does anything help", "Where do you find some peace?"]
    - text: My own sister died that way, and for a moment it was her face.
      trust: 0.6
      questions: ["Why do you think it hit you so?", "Did it remind you of something?", "is there history behind this for you"]
  unanswerable: ["What year is the student in?", "What did they name the baby?", "how big is the choir", "Are you managing to sleep?", "How are you for money?", "Has it been raining there?"]
- id: gdansk-crane
  emotion: anxiety
  problem: automation
  opening: I drive a crane in Gdansk and I can't stop worrying about next year.
  facts:
    - text: They're putting in cranes that run from an office, one operator to four machines.
      questions: ["What's changing?", "Is your job at risk?", "are they automating the port"]
    - text: The list of who stays goes up on the first of March.
      questions: ["When will you know?", "is there a date for the decision", "How long must you wait to hear?"]
    - text: I'm fifty-six, and the lads on the retraining course call me Grandpa.
      questions: ["How old are you?", "Are you older than the others?", "does age come into it"]
    - text: I'm back on two packs a day after nine years clean of them.
      questions: ["How are you coping?", "do you smoke", "Have any old habits crept back?"]
    - text: I read very slowly, and the computer test will show everyone what I've hidden.
      trust: 0.6
      questions: ["What are you most afraid of?", "Is there something they don't know about you?", "what would make requalifying hard"]
  unanswerable: ["Who makes the new cranes?", "Where is the course held?", "how much is a pack these days", "What does your family say?", "Have you been to a doctor?", "Do you go mushroom picking?"]
- id: oaxaca-loom
  emotion: anger
  problem: stolen work
  opening: I'm a weaver in Oaxaca and I have been robbed in broad daylight.
  facts:
    - text: A foreign label is printing my grandmother's pattern on beach bags.
      questions: ["What was taken?", "did someone copy your work", "What's been done with your design?"]
    - text: My niece spotted it on her phone and ran over in her slippers.
      questions: ["How did you find out?", "Did somebody tell you?", "who noticed first"]
    - text: I wrote three letters and got back a discount code.
      questions: ["What have you done about it?", "Have you complained?", "how did the company respond"]
    - text: The cooperative voted to stand behind me, all thirty-two hands up.
      questions: ["What support do you have?", "are you fighting this alone", "What do the other artisans say?"]
    - text: I gave their scout lunch and showed her the sample book myself, I was so flattered.
      trust: 0.6
      questions: ["How did they get hold of it?", "Do you blame yourself at all?", "anything you regret?"]
  unanswerable: ["Where was your grandmother born?", "Is your niece still at school?", "when was the cooperative founded", "How's your sleep been?", "What do you do to calm down?", "Do you like football?"]
- id: osaka-desk
  emotion: depression
  problem: retirement
  opening: I retired from the railway in Osaka and the days have no edges.
  facts:
    - text: I sit in the library until five so that it looks like a day.
      questions: ["How do you spend your time?", "do you get out of the house", "What's your routine now?"]
    - text: My wife has her hula class and her friends, and vacuums around my feet.
      questions: ["How are things at home?", "Is your partner glad to have you around?", "what's your marriage like now"]
    - text: Not one man from the depot has rung since the flowers.
      questions: ["Who do you hear from?", "are you in touch with colleagues", "What became of your workmates?"]
    - text: My belt has gone in two holes, since rice tastes of paper.
      questions: ["How are you physically?", "Have you lost weight?", "eating ok?"]
    - text: I think a man who isn't useful is just luggage.
      trust: 0.6
      questions: ["How do you see yourself?", "Do you feel worthless?", "what does not working say about you"]
  unanswerable: ["Who teaches your wife's class?", "How far away is the library?", "what kind of flowers were they", "Do you have grandchildren?", "Is your pension enough?", "Have you ever been to Spain?"]
- id: recife-moto
  emotion: fear
  problem: robbery
  opening: I deliver food by motorbike in Recife and I'm scared every time the app pings.
  facts:
    - text: Two men placed a fake order and put a gun against my helmet.
      questions: ["What happened to you?", "were you attacked", "How did the hold-up go?"]
    - text: I log off at sunset now, which is just when the orders start.
      questions: ["How has it changed your work?", "Do you still ride at night?", "what hours are you doing"]
    - text: I've fourteen instalments left on a bike they rode away on.
      questions: ["How's money?", "Are you in debt?", "what did you lose"]
    - text: The officer typed with one finger and told me not to expect a call.
      questions: ["What did the police do?", "did you report it", "How's the investigation going?"]
    - text: They have my licence with my address, where my grandmother is alone all day.
      trust: 0.6
      questions: ["What's your biggest fear?", "Could they find you again?", "are you worried for anyone else"]
  unanswerable: ["How old is your grandmother?", "What was the officer's name?", "what food was in the fake order", "Are you sleeping?", "Have you spoken to a therapist?", "What music are you into?"]
- id: cork-pharmacy
  emotion: anxiety
  problem: compulsive checking
  opening: I'm a pharmacist in Cork and I can't trust my own counting any more.
  facts:
    - text: I open every bag five times, and some nights I drive back to look again.
      questions: ["What does the worry make you do?", "do you keep rechecking", "What rituals have you got into?"]
    - text: It began when a man I trained with was struck off over a decimal point.
      questions: ["What set it off?", "Was there a trigger?", "how did this start"]
    - text: The queue reaches the door, and the owner has taken to timing me.
      questions: ["How's it affecting the job?", "Has your boss noticed?", "is it slowing you down"]
    - text: I'm on a list for CBT, and they said seven months.
      questions: ["What help are you getting?", "have you tried therapy", "Any treatment lined up?"]
    - text: I read the death notices every morning looking for my customers.
      trust: 0.6
      questions: ["What do you dread most?", "Are you afraid you've harmed someone?", "whats the part you hide from people"]
  unanswerable: ["Does the owner have other shops?", "Where does the man you trained with live now?", "what car do you drive", "Do you live with anyone?", "How's your appetite?", "Are you a tea or a coffee person?"]
- id: tromso-quota
  emotion: shame
  problem: family business
  opening: I fished out of Tromso all my life and now I avoid the harbour.
  facts:
    - text: I sold the boat and the quota, four generations' worth, to a company down south.
      questions: ["What happened?", "Did you give up the business?", "what became of your vessel"]
    - text: The engine needed replacing and the bank wouldn't hear of another loan.
      questions: ["Why did you have to?", "was it about money", "What forced the decision?"]
    - text: I drive a forklift at a furniture warehouse these days, indoors, in the warm.
      questions: ["What do you do now?", "Have you found other work?", "how are you earning a living"]
    - text: My father asks about the catch from his care bed and I invent numbers.
      questions: ["What have you told your family?", "does your dad know", "How do visits with your parents go?"]
    - text: When I signed, what I felt was relief, and I can't forgive that.
      trust: 0.6
      questions: ["How did you feel at the time?", "Was part of you glad?", "what are you most ashamed of"]
  unanswerable: ["What was the boat called?", "Is your father's care home a good one?", "which bank are you with", "How do you sleep?", "Have you any close friends?", "Read any good crime novels?"]
- id: cairo-guide
  emotion: sadness
  problem: broken engagement
  opening: I guide tourists round Cairo, smiling all day, and my engagement is over.
  facts:
    - text: Her father gave me three years to buy a flat, and prices outran me.
      questions: ["Why did it end?", "Did her family object?", "what came between you"]
    - text: We'd been together since the second year of university, eight years in all.
      questions: ["How long were you a couple?", "was it a long relationship", "When did you two start out?"]
    - text: Honeymooners hand me their phones and I lose my place in the dynasties.
      questions: ["How is it at work?", "Can you concentrate on tours?", "what reminds you of it"]
    - text: My cousin Tarek drags me out for dominoes and asks me nothing.
      questions: ["Who's there for you?", "do you have any company", "Who looks out for you these days?"]
    - text: I still put money aside each month in case she hasn't married by then.
      trust: 0.6
      questions: ["What do you hope for?", "Do you want her back?", "have you really let go"]
  unanswerable: ["What's her father's profession?", "Who usually wins at dominoes?", "what did you study at university", "Are you eating well?", "Have you seen a doctor?", "Cats or dogs?"]
- id: ohio-bus
  emotion: anger
  problem: false accusation
  opening: I drive a school bus in Ohio and my name's been dragged through the mud.
  facts:
    - text: A parent posted that I left her boy by the highway, which I never did.
      questions: ["What are people saying?", "Were you accused of something?", "what was the allegation"]
    - text: The camera footage cleared me in a day, but the district never announced it.
      questions: ["What did your employer do?", "was there an investigation", "Can you prove you're innocent?"]
    - text: I buy groceries two towns over so I won't get stared at.
      questions: ["How has daily life changed?", "Are you avoiding people?", "what's it like going out locally"]
    - text: My blood pressure was so high the doctor took it twice and doubled my pills.
      questions: ["How's your health?", "have you had a checkup", "Are you on any medication?"]
    - text: I've gone cold with the children, and they were the best part of my day.
      trust: 0.6
      questions: ["What hurts the most?", "Are you different with the kids?", "how do you treat your passengers now"]
  unanswerable: ["What grade is the boy in?", "How long have you had that doctor?", "when were the cameras installed", "Are you married?", "What helps you unwind?", "Do you like pumpkin pie?"]
- id: dubai-nanny
  emotion: sadness
  problem: separation from a child
  opening: I look after other people's children in Dubai and my heart is in Sri Lanka.
  facts:
    - text: My daughter was three when I left and she has just turned nine.
      questions: ["How long have you been away?", "Do you have a child of your own?", "how old is your little one"]
    - text: On video she says yes, no, and can I go now.
      questions: ["How do your calls go?", "does she talk to you", "What's contact with her like?"]
    - text: Madam is fair, pays on time and gives me my Fridays.
      questions: ["How are you treated there?", "Is your employer decent?", "do u get time off"]
    - text: Two more years will finish the roof, and then I'm going back for good.
      questions: ["What's your plan?", "Will you return home?", "what are you saving for"]
    - text: She calls my sister Amma, and I hate my sister for being so good to her.
      trust: 0.6
      questions: ["What feeling is hardest to own?", "are you jealous of anyone", "How do you feel about whoever's raising her?"]
  unanswerable: ["What is Madam's job?", "Is your sister older than you?", "who is building the roof", "How's your own health?", "Do you sleep well?", "What's your favourite colour?"]
- id: vienna-viola
  emotion: fear
  problem: tremor
  opening: I play viola in an orchestra in Vienna and something is wrong with me.
  facts:
    - text: Two fingers of my left hand curl under by themselves in fast passages.
      questions: ["What have you noticed?", "Is it something physical?", "what are the symptoms"]
    - text: The first time was in October, in the middle of a Bruckner rehearsal.
      questions: ["When did it begin?", "has it been going on long", "Where were you when it first showed?"]
    - text: I've booked the neurologist twice and cancelled twice from the tram stop.
      questions: ["What medical advice have you had?", "Have you seen a doctor?", "any plans to get it looked at"]
    - text: My desk partner plays a little louder to cover me and has never mentioned it.
      questions: ["Who else knows?", "have colleagues noticed", "Is anybody in your section helping?"]
    - text: I've done this since I was five; without it there's no person there.
      trust: 0.6
      questions: ["What would it mean to stop?", "Could you imagine another life?", "who are you apart from music"]
  unanswerable: ["Where is your desk partner from?", "Who was conducting the Bruckner?", "which tram do you take", "Do you have family nearby?", "How are your finances?", "Have you got a garden?"]
- id: ghana-cocoa
  emotion: depression
  problem: crop failure
  opening: I grow cocoa near Sefwi and I have stopped seeing any use in mornings.
  facts:
    - text: Swollen shoot got into the trees and the officers cut down every one.
      questions: ["What happened on the farm?", "did you lose the crop", "Was it some kind of blight?"]
    - text: New seedlings need four years before they give a pod worth selling.
      questions: ["How long would recovery take?", "Can you replant?", "when could you harvest again"]
    - text: My eldest was sent home from college over fees and hasn't unpacked his box.
      questions: ["How has it hit the family?", "Are your children affected?", "what can't you afford now"]
    - text: I lie on the bench behind the house until the shade moves off it.
      questions: ["What do you do all day?", "do you have any energy", "How do you pass the hours?"]
    - text: I saw the red leaves early and told nobody, so my neighbour's farm went too.
      trust: 0.6
      questions: ["What weighs on you most?", "Do you feel responsible?", "anything you wish you'd done differently"]
  unanswerable: ["What was your eldest studying?", "How many acres does your neighbour have?", "how many officers came", "Have you been to the clinic?", "How old are you?", "Do you follow the Black Stars?"]
- id: seoul-webtoon
  emotion: anxiety
  problem: deadlines
  opening: I draw a weekly comic in Seoul and I feel hunted all the time.
  facts:
    - text: Seventy coloured panels are due every Tuesday, and I've no episodes in reserve.
      questions: ["What's the workload like?", "are you behind", "How tight are your deadlines?"]
    - text: My wrist burns up to the elbow, so I tape the pen to my fingers.
      questions: ["How's your body holding up?", "Are you in pain?", "any physical strain from drawing"]
    - text: I refresh the comments until dawn and can recite the cruel ones.
      questions: ["What makes it worse?", "do you read what people post", "How do you handle readers' feedback?"]
    - text: My editor says a break is possible, but that series rarely come back from one.
      questions: ["What does your publisher say?", "Could you take time off?", "have you asked for a pause"]
    - text: I have no idea how the story ends, and I've told everyone I do.
      trust: 0.6
      questions: ["What are you scared they'll find out?", "Are you hiding something?", "do you know where the plot is going"]
  unanswerable: ["How long has your editor been in the business?", "What brand of pen do you use?", "who's the hero of the story", "What do your parents think?", "Are you earning enough?", "Ever been camping?"]
- id: naples-brother
  emotion: anger
  problem: caring for a parent
  opening: I'm a barber in Naples and I could strangle the telephone whenever my family rings.
  facts:
    - text: I wash, feed and turn our mother every day, and have since her stroke.
      questions: ["What's on your plate?", "Are you caring for someone?", "what does your mum need from you"]
    - text: My brother in Milan sends articles about nutrition and comes at Christmas.
      questions: ["Who shares the load?", "do your siblings help", "What does the rest of the family contribute?"]
    - text: The shop opens mornings only, and my regulars are drifting to the place opposite.
      questions: ["How's work?", "Is the business suffering?", "have you had to cut your hours"]
    - text: Ten minutes on the roof with my pigeons puts me nearly right.
      questions: ["What calms you down?", "do you get any time for yourself", "How do you let off steam?"]
    - text: She calls me by his name when I've done something gently.
      trust: 0.6
      questions: ["What cuts deepest?", "Does she appreciate you?", "does she know who you are"]
  unanswerable: ["Why did your brother move to Milan?", "How many pigeons have you got?", "what was your mother's job", "How's your own health?", "Have you tried talking to a counsellor?", "Do you watch Formula One?"]
- id: perth-paramedic
  emotion: shame
  problem: gambling
  opening: I'm a paramedic in Perth and I've been living a lie for a while.
  facts:
    - text: I bet on greyhounds on my phone, in the ambulance, between jobs.
      questions: ["What's been going on?", "is it gambling", "What's the habit you're struggling with?"]
    - text: Forty-one thousand has gone, which was the whole house deposit.
      questions: ["How bad is it financially?", "Have you lost a lot?", "what's left of your savings"]
    - text: For the thirty seconds of a race I don't see any patients' faces.
      questions: ["What does it give you?", "Is it an escape?", "why do you think you do it"]
    - text: I went to one meeting in a church hall and left at the tea break.
      questions: ["What help have you tried?", "ever been to a support group", "Have you made any attempt to stop?"]
    - text: My fiancee is booking viewings, and I show her an old screenshot of the account.
      trust: 0.6
      questions: ["What does your partner know?", "Have you come clean at home?", "how are you keeping it hidden"]
  unanswerable: ["How did you propose to your fiancee?", "Who ran the meeting?", "which suburb did you want the house in", "How are you sleeping?", "Are your parents still around?", "Do you surf?"]
- id: nepal-porter
  emotion: fear
  problem: returning to danger
  opening: I carry loads for climbers in the Khumbu and the season is coming again.
  facts:
    - text: Last spring the ice came down on the ladder I had just stepped off.
      questions: ["What frightened you?", "Did you have a close call?", "what happened on the mountain"]
    - text: Two months up there pays more than two years of potatoes.
      questions: ["Why go back?", "do you need the money", "How do the earnings compare with other work?"]
    - text: When a door bangs my legs go to water and I have to sit.
      questions: ["How does the fear show itself?", "Are you jumpy?", "what happens in your body"]
    - text: The lama tied a cord on my neck and told me to listen to my fear.
      questions: ["Who have you turned to?", "Does your faith come into it?", "what advice have you been given"]
    - text: My wife is expecting, and I keep picturing a child who knows me from a photograph.
      trust: 0.6
      questions: ["What's the worst you imagine?", "do you have a family", "Who would you be leaving behind?"]
  unanswerable: ["Which monastery is the lama from?", "Is your wife from the same village?", "how long was the ladder", "How old are you?", "Have you seen a doctor about it?", "Do you like Hindi films?"]
- id: glasgow-chef
  emotion: depression
  problem: loss of smell
  opening: I'm a chef in Glasgow, or I was, and everything's gone grey.
  facts:
    - text: A virus took my sense of smell, and coffee is just hot water now.
      questions: ["What changed?", "were you ill", "Is something wrong with your senses?"]
    - text: It's been nineteen months, and I stopped marking the calendar at twelve.
      questions: ["How long has it been?", "Is this recent?", "when did it go"]
    - text: The consultant gave me four jars to sniff and said some folk get lucky.
      questions: ["What do the doctors say?", "is there any treatment", "What's the prognosis?"]
    - text: My sous tastes everything for me while I do the ordering in the cupboard.
      questions: ["How do you manage at work?", "Are you still cooking?", "whats your role in the kitchen now"]
    - text: Everyone went on about the top of my newborn's head, and I pretended.
      trust: 0.6
      questions: ["What do you miss most?", "Has it touched your family life?", "what's been the saddest moment"]
  unanswerable: ["What's your newborn's name?", "Where did your sous train?", "which hospital is the consultant at", "Are you drinking much?", "How's your sleep?", "Do you play golf?"]
- id: istanbul-cracks
  emotion: anxiety
  problem: unsafe home
  opening: I teach geography in Istanbul and I can't relax inside my own flat.
  facts:
    - text: An engineer crumbled a piece of our basement column between his fingers.
      questions: ["What's wrong with the place?", "Has the building been inspected?", "why do you think it's unsafe"]
    - text: The neighbours voted against strengthening it, seven to three.
      questions: ["What's being done?", "do the other residents agree", "Will it be repaired?"]
    - text: Rent anywhere newer would be more than my entire salary.
      questions: ["What keeps you there?", "Could you move?", "can you afford somewhere else"]
    - text: I doze in my clothes, with a whistle, watching whether the lamp swings.
      questions: ["What are nights like?", "do you sleep", "Can you switch off at bedtime?"]
    - text: I have twins, and I've caught myself working out which bed is nearer.
      trust: 0.6
      questions: ["What's the worst thought you have?", "Do you have children?", "who are you most afraid for"]
  unanswerable: ["How much did the engineer charge?", "Are the twins identical?", "how long have the neighbours lived there", "Have you seen a doctor for the anxiety?", "How old are you?", "What's your favourite dessert?"]
- id: mendoza-friend
  emotion: sadness
  problem: friend moving away
  opening: I prune vines in Mendoza and the rows have got very quiet.
  facts:
    - text: Chino, who worked the other side of the wire for twenty years, has emigrated.
      questions: ["Who are you missing?", "did someone leave", "Why is it so silent now?"]
    - text: He sends voice notes from Valencia, shorter each week, with new words in them.
      questions: ["How do you keep in touch?", "Do you still hear from him?", "what are his messages like"]
    - text: They've paired me with a boy who wears earphones from dawn.
      questions: ["Who do you work with now?", "is there a replacement", "How do you get on with your new workmate?"]
    - text: On Sundays I still buy meat for two and give half to the dog.
      questions: ["What are weekends like?", "Have you kept any old habits?", "what do you do on days off"]
    - text: I skipped his farewell and said it was my back.
      trust: 0.6
      questions: ["How did you part?", "did you say goodbye", "Is there anything you regret?"]
  unanswerable: ["How did Chino get his nickname?", "What breed is the dog?", "what does the boy listen to", "Are you sleeping well?", "Do you have brothers or sisters?", "Can you play chess?"]
- id: tallinn-credit
  emotion: anger
  problem: passed over
  opening: I write software in Tallinn and I've been seething through every meeting.
  facts:
    - text: The lead job went to the man I onboarded, for a system I built.
      questions: ["What happened?", "were you passed over", "Who got the promotion?"]
    - text: My manager's explanation was that I lack presence, which he couldn't define.
      questions: ["What reason were you given?", "Did you ask why?", "what feedback did your boss have"]
    - text: I've cracked a molar from clenching and it throbs all afternoon.
      questions: ["How's it affecting you physically?", "any aches or pains", "Where do you hold the tension?"]
    - text: There's an offer from Helsinki in my inbox that expires on Monday.
      questions: ["What are your options?", "Could you leave?", "looked at other companies?"]
    - text: I've seen a bug in his release and I'm letting it ship.
      trust: 0.6
      questions: ["What has the anger made you do?", "Have you tried to get even?", "done anything you're not proud of"]
  unanswerable: ["How old is your manager?", "What language is the system written in?", "what salary is Helsinki offering", "Do you have a partner?", "What helps you relax?", "Do you like rye bread?"]
- id: fez-tannery
  emotion: shame
  problem: hiding a job
  opening: I work the dye pits in Fez and I've done something cowardly.
  facts:
    - text: I told the girl I hope to marry that I'm in leather exports.
      questions: ["What did you do?", "did you lie to someone", "What does she think your job is?"]
    - text: At school they held their noses when I came in, because of my father's trade.
      questions: ["Where does the shame come from?", "Were you teased as a child?", "what was growing up like"]
    - text: I scrub with lemons for an hour until my knuckles split.
      questions: ["How do you keep it hidden?", "Is it hurting your body?", "what do you do before you see her"]
    - text: Her uncles are coming to see my office after Eid.
      questions: ["Why is it urgent now?", "is it about to come out", "When might her family find out?"]
    - text: I walked past my own father in the street when she was beside me.
      trust: 0.6
      questions: ["What do you feel worst about?", "Have you hurt anyone over this?", "how has it come between you and your dad"]
  unanswerable: ["How many uncles does she have?", "How did you meet the girl?", "when will your father retire", "Are you sleeping?", "Do you have a friend to confide in?", "Ever seen snow?"]
- id: iceland-vet
  emotion: depression
  problem: isolation at work
  opening: I'm the only vet for three fjords and I have nothing left in the tank.
  facts:
    - text: I've been on call every night since my colleague left for Reykjavik.
      questions: ["What's wearing you down?", "Does anyone cover for you?", "what are your hours like"]
    - text: In autumn I had to cull a friend's entire flock, and he knew each by name.
      questions: ["What's been the hardest job?", "did something in particular happen", "Is there a case that stays with you?"]
    - text: Dinner is crackers in the jeep, when I remember.
      questions: ["How are you looking after yourself?", "Are you eating properly?", "what do you do for meals"]
    - text: The nearest psychologist is the wife of one of my farmers, so no.
      questions: ["What about professional help?", "would you see a therapist", "What stops you getting counselling?"]
    - text: A foal pulled through last week and I felt absolutely nothing.
      trust: 0.6
      questions: ["How do you feel when things go well?", "Do you feel numb?", "does anything still bring you joy"]
  unanswerable: ["What does your colleague do in Reykjavik?", "Who owns the foal?", "how old is the jeep", "Do you have kids?", "Any money worries?", "Did you watch Eurovision?"]
- id: hanoi-stall
  emotion: anxiety
  problem: eviction
  opening: I sell noodle soup in Hanoi and my stomach is in knots about the future.
  facts:
    - text: The ward is clearing our pavement to make parking for a hotel.
      questions: ["What's the threat?", "Are you being moved on?", "why might you lose your spot"]
    - text: I've had the same corner for twenty-six years, and my mother before me.
      questions: ["How long have you been there?", "is it a family business", "What's your history with the place?"]
    - text: An indoor unit wants six months up front and I have two.
      questions: ["What alternatives are there?", "Could you rent a shop?", "how much have you saved"]
    - text: I salted the broth twice on Monday; my head is always down the street.
      questions: ["How's it affecting your cooking?", "can you concentrate", "Have you been making mistakes?"]
    - text: I dread ending up in my daughter-in-law's spare room, asking permission to boil water.
      trust: 0.6
      questions: ["What do you fear most?", "Could your family take you in?", "where would you go if it closed"]
  unanswerable: ["Who owns the hotel?", "What goes into your broth?", "where does your daughter-in-law work", "How are you sleeping?", "What helps when you're worried?", "Do you like karaoke?"]
- id: jamaica-sprinter
  emotion: sadness
  problem: end of a sporting career
  opening: I used to run the two hundred in Kingston, and that's finished now.
  facts:
    - text: My Achilles snapped on the bend at trials, loud enough for the stands to hear.
      questions: ["What ended it?", "were you injured", "How did you get hurt?"]
    - text: The university in Texas withdrew the scholarship in a four-line email.
      questions: ["What did you lose with it?", "Has it affected your education?", "what about college"]
    - text: I'm selling phone cases at my aunt's stall for now.
      questions: ["What are you doing these days?", "do you have a job", "How are you earning?"]
    - text: Coach still comes by on Sundays and wants me to help with the under-twelves.
      questions: ["Who has stood by you?", "Are you in touch with your trainer?", "any way to stay in the sport"]
    - text: When my best friend made the team I turned off the television and wished her ill.
      trust: 0.6
      questions: ["What's it like seeing others race?", "Do you feel envious?", "what feeling are you least proud of"]
  unanswerable: ["Did Coach compete himself?", "How did you meet your best friend?", "where is your aunt's stall", "How's your appetite?", "Have you had any counselling?", "What's your star sign?"]
- id: berlin-neighbour
  emotion: anger
  problem: noise
  opening: I drive trams in Berlin and the flat upstairs is turning me into a monster.
  facts:
    - text: It's let to tourists, so there's a new party with wheeled suitcases every night.
      questions: ["What's going on up there?", "is it noise", "Who's causing the disturbance?"]
    - text: I drop off at two and the alarm goes at half past three.
      questions: ["How much sleep do you get?", "Are you getting any rest?", "what time do you have to be up"]
    - text: I've sent the landlord forty pages of log and had one automatic reply.
      questions: ["What have you tried?", "have you complained", "What does the building's management say?"]
    - text: My contract is from 1998, and I'd pay triple anywhere else.
      questions: ["Why do you stay?", "Could you move out?", "how long have you lived there"]
    - text: I went through a stop signal last week with eighty people behind me.
      trust: 0.6
      questions: ["How is it affecting your work?", "Are you safe to drive?", "any close calls on the job"]
  unanswerable: ["Where do the tourists mostly come from?", "Does the landlord own other buildings?", "what do they charge a night upstairs", "Have you seen your doctor?", "Do you have family to lean on?", "Do you like currywurst?"]
- id: bolivia-cough
  emotion: fear
  problem: illness
  opening: I'm a miner in Potosi and I'm frightened of what's in my chest.
  facts:
    - text: I have to stop twice on the hill I used to run up.
      questions: ["What have you noticed?", "Are you short of breath?", "what symptoms do you have"]
    - text: The X-ray is ready at the clinic and I haven't gone to collect it.
      questions: ["What do the doctors say?", "have you had tests", "Any results yet?"]
    - text: My father died of the dust at forty-four, sitting up in a chair.
      questions: ["Why does it scare you so?", "Does it run in the family?", "have you seen this happen to someone"]
    - text: In our cooperative a day not worked is a day not paid.
      questions: ["What happens to your income if you stop?", "do you get sick pay", "Can you afford to rest?"]
    - text: If I go down, my boy will leave school and pick up my helmet.
      trust: 0.6
      questions: ["What would be the worst outcome?", "Are you worried for your children?", "who would take your place"]
  unanswerable: ["What's your boy's best subject?", "How far is the clinic?", "who leads the cooperative", "How are you sleeping?", "What helps you stay calm?", "Do you dance at carnival?"]
- id: toronto-dentist
  emotion: depression
  problem: lost profession
  opening: I was a dentist in Aleppo. In Toronto I am a man who gets up late.
  facts:
    - text: I've failed the licensing practical three times, and there is no fourth.
      questions: ["Why can't you practise?", "did you try to requalify", "What happened with your credentials?"]
    - text: I guard a parking garage on weekends, watching nine screens of nothing.
      questions: ["What do you do now?", "Are you working?", "how do you pay the bills"]
    - text: My daughters correct my English and have stopped asking me for advice.
      questions: ["How are things at home?", "do your children look up to you", "What's changed in the family?"]
    - text: I let the calls from my old classmates ring until they stop.
      questions: ["Who do you talk to?", "Are you in touch with friends?", "have you been withdrawing"]
    - text: We survived when others didn't, so I feel I've no right to be unhappy.
      trust: 0.6
      questions: ["What do you tell yourself about feeling low?", "Do you feel guilty?", "why is it hard to ask for sympathy"]
  unanswerable: ["How old are your daughters?", "Where did your classmates end up?", "who owns the garage", "Are you on any medication?", "How's your appetite?", "Have you tried ice skating?"]
- id: wales-curate
  emotion: shame
  problem: loss of faith
  opening: I'm a vicar with five Welsh parishes and I feel like a fraud.
  facts:
    - text: I don't believe it any more; I say the creed like a bus timetable.
      questions: ["What makes you feel false?", "have you lost your faith", "Where are you with God?"]
    - text: It drained away the winter I buried two children from one farm.
      questions: ["When did it change?", "Did something bring it on?", "what started the doubts"]
    - text: The house comes with the post, and we own nothing but the piano.
      questions: ["What would leaving cost you?", "Could you afford to resign?", "is your home tied to the job"]
    - text: A retired nun in Brecon knows, and just keeps cutting me cake.
      questions: ["Who have you told?", "do you have a confidant", "Is there anybody you can be honest with?"]
    - text: A dying woman asked if it was all true and I said yes, certainly.
      trust: 0.6
      questions: ["What troubles your conscience most?", "Have you had to lie to anyone?", "whats been the worst moment with a parishioner"]
  unanswerable: ["Which order was the nun in?", "Who plays the piano?", "how old was the dying woman", "Are you sleeping?", "Have you been to your GP?", "Do you follow the rugby?"]
- id: singapore-ivf
  emotion: sadness
  problem: infertility
  opening: I'm an actuary in Singapore and we've just stopped trying for a baby.
  facts:
    - text: We did five rounds of IVF and the last embryo didn't survive thawing.
      questions: ["What have you been through?", "did you have treatment", "How did the final attempt go?"]
    - text: My husband has taken up cycling and is gone before it's light.
      questions: ["How is your partner coping?", "Do you two grieve together?", "what's he doing with his feelings"]
    - text: At New Year the aunties pat my stomach and tell me not to work so hard.
      questions: ["What do relatives say?", "is there family pressure", "How are gatherings for you?"]
    - text: I swim slow lengths at night, where a wet face is normal, and it eases.
      questions: ["What helps?", "Do you have an outlet?", "where do you let yourself cry"]
    - text: I'm the one who wanted to wait until I'd qualified.
      trust: 0.6
      questions: ["What do you keep going back over?", "do you blame yourself", "Any decisions you regret?"]
  unanswerable: ["What bike does your husband ride?", "Which clinic did the IVF?", "how many aunties do you have", "How are you for money?", "Have you seen a counsellor?", "Do you like durian?"]
- id: joburg-electrician
  emotion: anger
  problem: unpaid work
  opening: I'm an electrician in Johannesburg and I've been taken for a fool.
  facts:
    - text: I wired twenty townhouses and the developer folded the company the week I invoiced.
      questions: ["What happened?", "Did a client not pay?", "who cheated you"]
    - text: I had to let go of three men who've been with me from the start.
      questions: ["What's it done to the business?", "did you lose staff", "How are your employees affected?"]
    - text: The liquidator says I'm creditor number sixty and might see four cents in the rand.
      questions: ["What are the chances of getting it back?", "Have you made a claim?", "where's the legal side at"]
    - text: I hit the bag in the garage until my arms won't lift.
      questions: ["What do you do with the anger?", "does exercise help", "How do you let it out?"]
    - text: My wife told me to get a deposit and I said she didn't understand business.
      trust: 0.6
      questions: ["What do you kick yourself for?", "Did anyone warn you?", "were there signs you ignored"]
  unanswerable: ["How did you first meet the developer?", "What does your wife do?", "have the townhouses sold", "How's your sleep?", "How old are you?", "Been to Kruger lately?"]
- id: amsterdam-cabin
  emotion: anxiety
  problem: panic attacks
  opening: I'm cabin crew based in Amsterdam and I've started having these episodes.
  facts:
    - text: My hands tingle, my throat shuts and I'm sure there isn't enough air.
      questions: ["What are the episodes like?", "Do you get physical symptoms?", "what happens in your body"]
    - text: It comes the moment the doors are armed, never in turbulence.
      questions: ["What sets it off?", "is there a pattern", "At what point in a flight does it hit?"]
    - text: I hold ice cubes in the galley and count the meal trays backwards.
      questions: ["How do you get through it?", "Does anything help?", "got any tricks for calming down"]
    - text: I paid privately for a heart tracing and it was perfectly normal.
      questions: ["What have doctors found?", "have you been checked out", "Has a medical cause been ruled out?"]
    - text: If the airline hears, I'm grounded, and flying is how I see my girlfriend in Curacao.
      trust: 0.6
      questions: ["What's at stake for you?", "Have you told your employer?", "why keep it secret"]
  unanswerable: ["How long have you been with your girlfriend?", "What did the heart tracing cost?", "are the meals on board any good", "Do your parents know?", "How much do you drink?", "Do you like museums?"]
- id: mongolia-dzud
  emotion: depression
  problem: lost way of life
  opening: I was a herder. Now I live on the edge of Ulaanbaatar and feel like ash.
  facts:
    - text: One winter killed four hundred of our animals, standing up in the snow.
      questions: ["Why did you leave the land?", "did you lose your herd", "What happened to the livestock?"]
    - text: I shovel coal into sacks for a man half my age.
      questions: ["What do you do now?", "Have you found work?", "how do you get by in the city"]
    - text: The children like their school and have already forgotten how to saddle.
      questions: ["How has the family adjusted?", "Are the kids settling?", "what do the young ones make of town"]
    - text: A bottle used to last me from one festival to the next; now it's two days.
      questions: ["How are you coping?", "are you drinking", "How much alcohol do you get through?"]
    - text: I dream my grandfather is counting the sheep and then he looks at me.
      trust: 0.6
      questions: ["What haunts you?", "Do you have nightmares?", "do you feel you let anyone down"]
  unanswerable: ["When did your grandfather die?", "What does a sack of coal sell for?", "how far is the children's school", "Have you seen a doctor?", "Have you any friends nearby?", "Do you watch the wrestling?"]
- id: lisbon-scam
  emotion: shame
  problem: fraud
  opening: I kept the books for a Lisbon firm for decades, so I should have known better.
  facts:
    - text: The widower I wrote to every night for a year never existed.
      questions: ["What happened?", "Were you deceived by someone?", "was it an online romance"]
    - text: I sent twenty-eight thousand euros, in pieces, for customs fees and an operation.
      questions: ["How much did you lose?", "did you give him money", "What did he ask you to pay for?"]
    - text: A girl at the bank took me into a side room and showed me his photograph elsewhere.
      questions: ["How did you find out?", "Did someone alert you?", "who uncovered it"]
    - text: My son has taken over my cards and speaks to me slowly now.
      questions: ["How has your family reacted?", "do your children know", "Are you treated differently since?"]
    - text: At nine each evening I still miss him, knowing everything.
      trust: 0.6
      questions: ["How do you feel about him now?", "Do you still have feelings?", "whats the hardest time of day"]
  unanswerable: ["Where does your son live?", "What was the girl at the bank called?", "what town did the widower claim to be from", "How is your health?", "What helps you cope?", "Do you enjoy fado?"]
- id: louisiana-storm
  emotion: fear
  problem: storms
  opening: I farm oysters in Louisiana and I come apart when the sky goes dark.
  facts:
    - text: We spent the last hurricane in the attic with an axe, listening to the water climb.
      questions: ["What did you go through?", "Were you caught in a flood?", "where does the fear come from"]
    - text: I check the tropical forecast every twenty minutes from June to November.
      questions: ["What does the worry make you do?", "do you watch the weather a lot", "How do you get through the season?"]
    - text: The insurer pulled out of the parish, so the next one's all on us.
      questions: ["Where do you stand financially?", "Are you covered?", "who'd pay for more damage"]
    - text: My husband says his people are buried here and he won't discuss moving.
      questions: ["What does your partner think?", "could you relocate", "Why stay on the coast?"]
    - text: My granddaughter has started packing her dolls when it rains, and she learned that from me.
      trust: 0.6
      questions: ["Who else is it affecting?", "Is it rubbing off on the kids?", "what do you feel guilty about"]
  unanswerable: ["What grade is your granddaughter in?", "How long have you and your husband been married?", "which insurer was it", "Have you talked to a therapist?", "Are you eating okay?", "Do you play cards?"]
- id: dhaka-line
  emotion: anger
  problem: unfair treatment
  opening: I stitch collars in a factory in Dhaka and I am burning inside.
  facts:
    - text: They rubbed sixty hours of overtime off my card, in front of me.
      questions: ["What did they do?", "Have you been underpaid?", "is it about your wages"]
    - text: When I spoke up, the supervisor moved me to the broken machine by the toilets.
      questions: ["What happened when you objected?", "were you punished", "How has your boss treated you since?"]
    - text: That money was meant for my father's cataract operation.
      questions: ["What did you need it for?", "Does your family rely on you?", "who else loses out"]
    - text: A woman from the union gave me her number, and it's in my shoe.
      questions: ["Who could help?", "Is there a workers' organisation?", "has anyone offered to take it up"]
    - text: My closest friend on the line looked at her needle and said she saw nothing.
      trust: 0.6
      questions: ["What hurt the most?", "did your coworkers back you", "Were there any witnesses?"]
  unanswerable: ["How old is your father?", "Where is the supervisor from?", "how long has that woman worked for the union", "How do you sleep?", "What calms you down?", "What's your favourite song?"]
- id: prague-thesis
  emotion: anxiety
  problem: doctorate
  opening: I'm doing a chemistry doctorate in Prague and I feel sick whenever I open my email.
  facts:
    - text: The result my whole thesis stands on has refused to repeat, eleven times.
      questions: ["What's gone wrong?", "Is the research in trouble?", "how are the experiments going"]
    - text: My stipend and my visa both run out in September.
      questions: ["How much time do you have?", "is there a deadline", "When does your funding end?"]
    - text: I use the back stairs so as not to meet my professor.
      questions: ["How are things with your supervisor?", "Have you told your adviser?", "are you avoiding anyone"]
    - text: There's a rash up both forearms that fades whenever I leave the city.
      questions: ["How's your health?", "Is the stress showing physically?", "any skin trouble or anything"]
    - text: I suspect the first flask was dirty, and that paper is already published.
      trust: 0.6
      questions: ["What are you most afraid of?", "do you know why it won't work", "Could the original finding be mistaken?"]
  unanswerable: ["What is your professor known for?", "Which journal took the paper?", "how much is the stipend", "What does your family say?", "What do you do to relax?", "Do you like ice hockey?"]
- id: auckland-passport
  emotion: sadness
  problem: missed funeral
  opening: I work at a meat plant in Auckland and my mother has died back in Samoa.
  facts:
    - text: My passport had expired, so I watched the burial on a phone in the car park.
      questions: ["How was the funeral for you?", "Did you get to go?", "what kept you from travelling"]
    - text: She sat down in the garden after church and just didn't get up.
      questions: ["How did she die?", "was it sudden", "Had she been unwell?"]
    - text: I borrowed six thousand for my share of the mats and the food.
      questions: ["How's money?", "Have you taken on debt?", "what did you have to contribute"]
    - text: The Tongan men on my shift sang for her in the locker room.
      questions: ["Who has comforted you?", "have your workmates been kind", "What support have you had here?"]
    - text: There's a voicemail from her that morning that I haven't been able to play.
      trust: 0.6
      questions: ["What can't you face yet?", "Did she leave any last words?", "when did she last try to reach you"]
  unanswerable: ["What did she grow in the garden?", "Which hymn did the Tongan men choose?", "who lent you the six thousand", "Are you sleeping?", "Do you have kids?", "Do you like fishing?"]
- id: quebec-plough
  emotion: depression
  problem: divorce
  opening: I drive a snowplough in Quebec and since the divorce I'm just going through motions.
  facts:
    - text: She said there was nobody else, only that living with me was like living alone.
      questions: ["Why did it end?", "was there an affair", "What reason did your ex give?"]
    - text: I rent a basement with a lawn chair and the boxes still taped.
      questions: ["Where are you living?", "Have you settled in somewhere?", "whats your place like"]
    - text: The boys come every second weekend and ask what time they're going back.
      questions: ["How is it with the children?", "Do you see your kids?", "what's the custody arrangement"]
    - text: On days off I sleep fourteen hours and wake up tired.
      questions: ["How's your sleep?", "do you have any energy", "How long do you stay in bed?"]
    - text: I go off my route at four in the morning to clear her driveway.
      trust: 0.6
      questions: ["What haven't you let go of?", "Do you still love her?", "do you ever go by the old house"]
  unanswerable: ["What sports do the boys play?", "Who lives above the basement?", "how many kilometres is your route", "Have you seen a doctor?", "Do you have friends you can call?", "Ever been to Japan?"]
- id: malmo-translator
  emotion: fear
  problem: memory
  opening: I translate novels from Persian, here in Malmo, and I'm afraid of my own head.
  facts:
    - text: I stood in the kitchen and couldn't find the word for kettle in either language.
      questions: ["What have you noticed?", "Are you forgetting things?", "can you give me an example"]
    - text: My mother began the same way and ended up not knowing my face.
      questions: ["Why does it frighten you so?", "is there a family history", "Has anyone close to you had dementia?"]
    - text: The memory clinic can see me on the ninth, for two hours of tests.
      questions: ["What help are you getting?", "Have you seen a doctor?", "when's your assessment"]
    - text: I've stuck little labels inside the cupboards where visitors won't look.
      questions: ["How do you manage day to day?", "do you use reminders", "What workarounds have you found?"]
    - text: If the Swedish goes first, nobody in any home here will understand me.
      trust: 0.6
      questions: ["What's your worst fear?", "Do you worry about needing care?", "how do you picture the future"]
  unanswerable: ["What was your mother's name?", "Who taught you Swedish?", "how will you travel to the clinic", "How are you sleeping?", "Are you all right for money?", "Do you like the seaside?"]
- id: texas-roofer
  emotion: shame
  problem: losing temper
  opening: I'm a roofer in El Paso and I made a show of myself in front of everybody.
  facts:
    - text: I screamed at a teenage umpire at my son's game until she cried.
      questions: ["What did you do?", "did you lose your temper", "Who did you blow up at?"]
    - text: The league has barred me from the field for the rest of the season.
      questions: ["What were the consequences?", "Were you banned?", "can you still go watch"]
    - text: I'd come straight off ten hours on a black roof with no lunch.
      questions: ["What led up to it?", "Had it been a rough day?", "what state were you in beforehand"]
    - text: There's an apology in my glovebox that I've rewritten six times.
      questions: ["How might you put it right?", "have you said sorry", "Any thought of making amends?"]
    - text: It was my old man's voice, word for word, and I swore I'd never use it.
      trust: 0.6
      questions: ["Why does it cut so deep?", "Did it remind you of anyone?", "what was your own father like"]
  unanswerable: ["What position does your son play?", "Who won the game?", "how many teams are in the league", "Are you sleeping okay?", "Have you tried counseling?", "You like country music?"]
- id: kerala-nurse
  emotion: anxiety
  problem: emigrating
  opening: I'm a nurse in Kochi with a job waiting in Ireland, and I can't breathe for nerves.
  facts:
    - text: The flight is in nineteen days and the suitcase is still in its plastic.
      questions: ["When do you leave?", "are you packed", "How ready are you?"]
    - text: We pledged my mother's gold to pay the agency.
      questions: ["How was it paid for?", "Did you have to borrow?", "what's riding on it financially"]
    - text: On the practice call I understood one word in three from the ward manager.
      questions: ["What worries you about the job?", "Is language a concern?", "how do you get on with the accent"]
    - text: A senior from my college is in Limerick and has promised me her sofa.
      questions: ["Who will you have over there?", "do you know anyone", "Where will you stay at first?"]
    - text: Some nights I pray the hospital cancels, so it won't be my fault.
      trust: 0.6
      questions: ["What do you secretly wish?", "Do you actually want to go?", "having second thoughts?"]
  unanswerable: ["Is your mother in good health?", "Which airline is the flight with?", "how did you find the agency", "Are you married?", "How's your appetite?", "Do you like Mohanlal films?"]
- id: sardinia-will
  emotion: anger
  problem: inheritance
  opening: I keep bees in Sardinia and I'm no longer speaking to my sister.
  facts:
    - text: She had our uncle sign the hillside over to her a month before he died.
      questions: ["What did she do?", "Is it about an inheritance?", "why did you fall out"]
    - text: I have until April to move ninety hives, with nowhere to put them.
      questions: ["What does it mean for your work?", "are the bees affected", "How soon must you be off the land?"]
    - text: The notary swears the old man was lucid, and the paper is in order.
      questions: ["Where do you stand legally?", "Can you contest it?", "is the document valid"]
    - text: I argue with her aloud in the van and arrive with heartburn.
      questions: ["How does the anger come out?", "Do you keep going over it?", "whats it doing to your body"]
    - text: She did visit him every day, and I always said I'd go after the harvest.
      trust: 0.6
      questions: ["What would her side be?", "do you have any regrets", "Who looked after him at the end?"]
  unanswerable: ["What did your uncle do for a living?", "Does your sister have children?", "where is the notary's office", "How do you sleep?", "Who supports you?", "Do you follow the cycling?"]
- id: shenzhen-layoff
  emotion: shame
  problem: hidden unemployment
  opening: I'm a hardware tester in Shenzhen, at least that's what everyone thinks.
  facts:
    - text: Our whole floor was dismissed in one meeting, and our badges were dead by lunch.
      questions: ["What happened?", "did you lose your job", "How were you let go?"]
    - text: I put on my lanyard each morning and sit in a mall until six.
      questions: ["How do you spend your days?", "Are you pretending to go in?", "where do you go instead"]
    - text: Two hundred applications have brought one interview, which ended when they saw I'm thirty-eight.
      questions: ["How's the search going?", "Have you applied elsewhere?", "is age a barrier"]
    - text: The severance will pass for salary for two more months.
      questions: ["How's money?", "do you have anything to live on", "How long can you keep it up?"]
    - text: My wife packs me an extra egg lately, and I think she knows.
      trust: 0.6
      questions: ["How are things at home?", "Does your partner suspect?", "has anyone guessed"]
  unanswerable: ["Where did your wife grow up?", "Which mall is it?", "what company was the interview with", "Are you sleeping?", "Have you seen a doctor?", "Do you play badminton?"]
- id: finland-forester
  emotion: sadness
  problem: empty nest
  opening: I drive a timber harvester in Kainuu and the house has gone very still.
  facts:
    - text: My daughter left for university in Turku, seven hours away by train.
      questions: ["What's changed?", "Has someone moved out?", "where has your child gone"]
    - text: It had been just us two since her mother died, when she was four.
      questions: ["Who else is in the family?", "did you raise her alone", "Do you have a partner?"]
    - text: I still buy her yoghurts, and throw them out on the date.
      questions: ["When does it catch you?", "Have you kept up old routines?", "whats shopping like now"]
    - text: The neighbour asks me to the elk hunt every week and I say maybe.
      questions: ["What company do you have?", "does anyone invite you out", "How's your social life?"]
    - text: I keep our calls short, because if she heard it she would come home.
      trust: 0.6
      questions: ["What do you say when you speak?", "Does she know how you feel?", "why not tell her"]
  unanswerable: ["What is your daughter studying?", "How did her mother die?", "does the neighbour have a dog", "How's your sleep?", "How old are you?", "Do you like heavy metal?"]
- id: addis-grader
  emotion: depression
  problem: after childbirth
  opening: I grade coffee in Addis Ababa, but since the baby I hardly know what day it is.
  facts:
    - text: He's four months old, and the fog came down in his second week.
      questions: ["When did this start?", "Has it been long?", "how old is the little one"]
    - text: It was two days of labour and then a knife, with nobody explaining anything.
      questions: ["How was the birth?", "did you have a caesarean", "What was the delivery like for you?"]
    - text: My mother-in-law says women in her village were back in the fields by now.
      questions: ["What does the family say?", "Are your relatives understanding?", "is anyone criticising you"]
    - text: At the health centre they weigh him and nobody looks up at me.
      questions: ["What care have you had?", "Has a nurse asked how you are?", "what happens at checkups"]
    - text: I do everything for him correctly, like minding a stranger's parcel.
      trust: 0.6
      questions: ["How do you feel towards him?", "have you bonded", "Do you feel close to your son?"]
  unanswerable: ["Which village is your mother-in-law from?", "How much does he weigh?", "how many hours is the health centre open", "Are you eating?", "How are things for money?", "Do you follow the marathon runners?"]
- id: valparaiso-radio
  emotion: fear
  problem: stalking
  opening: I read the local news on the radio in Valparaiso and I no longer feel safe.
  facts:
    - text: A listener sends letters describing what I wore to the bakery.
      questions: ["What's been happening?", "Is someone following you?", "who's frightening you"]
    - text: The first came in January, and now there's one most days.
      questions: ["How long has it gone on?", "is it getting worse", "How often do you hear from him?"]
    - text: The police say admiration isn't a crime and to keep the envelopes.
      questions: ["What have the authorities done?", "Have you reported it?", "can the law protect you"]
    - text: Our sound engineer walks me to the bus and waits till it pulls out.
      questions: ["Who's looking out for you?", "do colleagues help", "How do you get home after work?"]
    - text: I answered the first one warmly, and I keep thinking I invited this.
      trust: 0.6
      questions: ["What do you tell yourself?", "Do you blame yourself?", "did you ever write back"]
  unanswerable: ["Does the sound engineer have a family?", "What do you buy at the bakery?", "what colour are the envelopes", "Are you sleeping?", "Have you seen a psychologist?", "Do you like poetry?"]
- id: romania-lorry
  emotion: depression
  problem: loneliness
  opening: I drive a lorry across Europe, Romanian plates, and I've stopped caring where I am.
  facts:
    - text: Last week the only words I said aloud were pump number four.
      questions: ["Who do you talk to?", "are you lonely", "How much human contact do you get?"]
    - text: I'm out eleven weeks at a stretch, then home for one.
      questions: ["What's your schedule?", "Do you get back often?", "how long are the trips"]
    - text: I've put on twenty kilos and my left leg goes dead by noon.
      questions: ["How's your health?", "Has your weight changed?", "what's all the sitting doing to you"]
    - text: I built a house with three bedrooms near Suceava and it has dust sheets on everything.
      questions: ["What has it all been for?", "do you have a place of your own", "What did you do with your earnings?"]
    - text: When leave comes I ask the dispatcher for another load, since nobody's waiting.
      trust: 0.6
      questions: ["How do you feel about time off?", "Is there someone at home?", "do you look forward to holidays"]
  unanswerable: ["Where is the dispatcher based?", "Who drew the plans for the house?", "what's in the load today", "Have you tried therapy?", "How old are you?", "Do you like westerns?"]
- id: beirut-florist
  emotion: anger
  problem: frozen savings
  opening: I'm a florist in Beirut and I wake up already shouting in my head.
  facts:
    - text: Thirty years of savings sit in the bank and they hand me pocket money from it.
      questions: ["What's behind the anger?", "Is it about money?", "can you get at your account"]
    - text: I meant to close at sixty and grow apricots in my village.
      questions: ["What had you planned?", "were you hoping to retire", "What future did it take from you?"]
    - text: Every Thursday I stand outside the branch with other depositors, banging a saucepan.
      questions: ["What are you doing about it?", "Have you protested?", "know others in the same boat?"]
    - text: The migraines come twice a week and I lie down in the cold room with the roses.
      questions: ["How's your health?", "do you get headaches", "What's the strain doing to you physically?"]
    - text: I persuaded my widowed sister to put hers in too, for the interest.
      trust: 0.6
      questions: ["What weighs on your conscience?", "Did relatives lose out as well?", "do you feel responsible for anyone"]
  unanswerable: ["When was your sister widowed?", "Where do your roses come from?", "how big is your village", "Do you have children?", "How well do you sleep?", "Can you play backgammon?"]
- id: dakar-goalkeeper
  emotion: shame
  problem: returning with nothing
  opening: I left Dakar to be a footballer in Europe and I've come back with a plastic bag.
  facts:
    - text: There was no club; the agent left me at a hostel and switched off his phone.
      questions: ["What happened over there?", "were you tricked", "How did the trial go?"]
    - text: My uncle sold his fishing canoe to pay for my ticket.
      questions: ["Who paid for it?", "Did your family make sacrifices?", "how did you raise the fare"]
    - text: I stay in a back room and only go out once the street is asleep.
      questions: ["How do you spend your days?", "are you hiding from people", "Do you leave the house much?"]
    - text: A carpenter I knew at school says there's a bench for me whenever I want.
      questions: ["What could come next?", "Any chance of work?", "has anybody offered a hand"]
    - text: For a year I sent home photos of myself outside a stadium I never entered.
      trust: 0.6
      questions: ["What did you tell people?", "Did you pretend it was going well?", "whats the part you can't forgive yourself"]
  unanswerable: ["How old is your uncle?", "What sort of furniture does the carpenter make?", "how many beds did the hostel have", "Are you eating?", "Have you seen a doctor?", "Is it hot there today?"]
- id: biel-watchmaker
  emotion: anxiety
  problem: public speaking
  opening: I'm a watchmaker in Biel and there's a day in the calendar I can't look at.
  facts:
    - text: My daughter has asked me to give the speech at her wedding.
      questions: ["What's coming up?", "Is it a family occasion?", "what have you been asked to do"]
    - text: I've stammered since I could talk, worst of all on her name.
      questions: ["Why is that hard for you?", "do you have a speech difficulty", "What do you expect to go wrong?"]
    - text: I practise in the cellar, to the boiler, and there I'm nearly fluent.
      questions: ["How are you preparing?", "Have you rehearsed?", "is it easier when you're alone"]
    - text: I ruined two hairsprings this week, and I hadn't spoiled one in years.
      questions: ["How's work going?", "Is it affecting your concentration?", "are your hands steady"]
    - text: I've looked up which illnesses last exactly one weekend.
      trust: 0.6
      questions: ["What have you been tempted to do?", "thought about backing out?", "Would you make an excuse not to go?"]
  unanswerable: ["Who is your daughter marrying?", "Where will the wedding be held?", "what does a hairspring cost", "How are you sleeping?", "Have you seen a therapist?", "Do you go hiking?"]
- id: havana-mechanic
  emotion: sadness
  problem: spouse's dementia
  opening: I mend old cars in Havana and I'm losing my wife while she sits beside me.
  facts:
    - text: She takes me for a polite lodger and asks when her husband is due.
      questions: ["How is she these days?", "Does she recognise you?", "what's happening to her memory"]
    - text: We'll have been married fifty-one years in May.
      questions: ["How long have you been together?", "has it been a long marriage", "When's your anniversary?"]
    - text: Both our sons are in Miami and send pills with whoever is flying.
      questions: ["What help do you get from family?", "Are your children nearby?", "how do you get her medicine"]
    - text: If I put on a bolero her feet remember, and we have three good minutes.
      questions: ["What still brings you joy?", "does anything reach her", "Are there any happy moments?"]
    - text: I lock her in when I go to the workshop, and hear her trying the handle.
      trust: 0.6
      questions: ["What do you feel worst about?", "Is she ever left alone?", "how do you manage to work"]
  unanswerable: ["What do your sons do in Miami?", "Who sings the bolero?", "what car is in the workshop now", "How is your own health?", "Do you get enough sleep?", "Do you follow baseball?"]
- id: leeds-prison-officer
  emotion: fear
  problem: reporting a colleague
  opening: I'm a prison officer in Yorkshire and it's not the prisoners I'm scared of.
  facts:
    - text: I reported a senior colleague for bringing phones in, and somehow my name got out.
      questions: ["What happened?", "did you blow the whistle", "Why would staff turn on you?"]
    - text: I pressed my alarm on the landing last week and they walked.
      questions: ["How are they treating you?", "Do you have backup on shift?", "have you been put in danger"]
    - text: The governor has offered a transfer, ninety miles away, after the hearing.
      questions: ["What is management doing?", "could you move somewhere else", "What options have you been given?"]
    - text: I'm sick in the same lay-by every morning on the way in.
      questions: ["How's your body taking it?", "Does it make you ill?", "whats the journey to work like"]
    - text: If I had the day again I'd look the other way, and I hate knowing that.
      trust: 0.6
      questions: ["How do you feel about your choice now?", "Do you regret speaking up?", "would you do the same again"]
  unanswerable: ["How long has the governor been in post?", "How many phones were there?", "is the senior colleague married", "What does your family think?", "What helps you switch off?", "Watched anything good on telly?"]
- id: bangkok-masseuse
  emotion: anxiety
  problem: debt
  opening: I give foot massages in Bangkok and I do sums in my head all day long.
  facts:
    - text: I borrowed thirty thousand baht from a street lender and somehow owe seventy.
      questions: ["What's the worry?", "are you in debt", "How much do you have to repay?"]
    - text: It was to get my brother out of hospital after his scooter crash.
      questions: ["Why did you need it?", "Was it for an emergency?", "what was the loan spent on"]
    - text: A boy in a black helmet comes at five daily and waits where customers can see.
      questions: ["How do they collect?", "Is anyone pressuring you?", "how often do you have to pay"]
    - text: I take twelve clients a day now and my thumbs won't close round a spoon.
      questions: ["How are you keeping up?", "are you working extra", "What's it doing to your hands?"]
    - text: I've started taking small notes from the shared tip jar.
      trust: 0.6
      questions: ["What has it driven you to?", "Have you done anything you regret?", "is there something your coworkers don't know"]
  unanswerable: ["What's your brother's job?", "Who was at fault in the crash?", "where do most of your clients come from", "Are you sleeping?", "How old are you?", "Do you like Korean dramas?"]
- id: nunavut-teacher
  emotion: depression
  problem: dark winter
  opening: I came north to teach in Nunavut and I've slowed almost to a stop.
  facts:
    - text: It came on when the sun went down in November and didn't come back up.
      questions: ["When did it start?", "Is it seasonal?", "does the lack of light matter"]
    - text: I put on a film for the class most afternoons and sit at the back.
      questions: ["How's work?", "are you managing to teach", "What are your lessons like now?"]
    - text: An elder next door leaves char on my step and tells me to come and sew.
      questions: ["Who's around for you?", "Have locals reached out?", "do you know your neighbours"]
    - text: The counsellor flies in every six weeks, and was weathered out both times.
      questions: ["What help is available?", "have you seen a professional", "Can you get therapy up there?"]
    - text: The kids asked on day one when I'd be leaving, and I promised I was different.
      trust: 0.6
      questions: ["What stops you going home?", "Would quitting feel like a betrayal?", "did you make any commitments"]
  unanswerable: ["What does the elder sew?", "Which film did you show last?", "where does the counsellor fly from", "Do you have brothers or sisters?", "How are your finances?", "Are you any good at crosswords?"]
- id: madrid-clerk
  emotion: anger
  problem: medical dismissal
  opening: I'm a court clerk in Madrid and I've had good news that makes me want to break plates.
  facts:
    - text: A surgeon finally found endometriosis everywhere, exactly where I'd been pointing.
      questions: ["What was the news?", "did you get a diagnosis", "What turned out to be wrong?"]
    - text: I first went for help at nineteen, and that was thirteen years ago.
      questions: ["How long has this gone on?", "Did it take long to find?", "when did you first raise it"]
    - text: My old GP wrote anxious, somatising in my notes and suggested yoga.
      questions: ["How were you treated before?", "Did doctors believe you?", "what's in your records"]
    - text: There's an online group of women who finish my sentences, and I lean on them.
      questions: ["Who understands?", "do you have support", "Have you met others with the condition?"]
    - text: My mother called me dramatic all that time, and hers is the apology I want.
      trust: 0.6
      questions: ["Who are you angriest with deep down?", "Did your family take it seriously?", "what would help you let it go"]
  unanswerable: ["Who referred you to the surgeon?", "Has your old GP retired?", "who set up the online group", "How do you sleep?", "Do you have a partner?", "Do you ever go to the Prado?"]
- id: kazakh-geologist
  emotion: sadness
  problem: estrangement
  opening: I'm a retired geologist in Almaty and I have a grandson I've never held.
  facts:
    - text: My son stopped speaking to me after I refused to attend his wedding.
      questions: ["What caused the rift?", "Did you fall out?", "why is there no contact"]
    - text: I learned of the birth from a neighbour who assumed I knew.
      questions: ["How did you hear about the baby?", "did they tell you themselves", "Who gave you the news?"]
    - text: I post a labelled mineral every birthday, and the parcels come back unopened.
      questions: ["What have you tried?", "Have you reached out?", "do you send presents"]
    - text: I'm seventy-nine, so I can't treat time as I did in my profession.
      questions: ["How old are you?", "Do you feel time is short?", "why does it press on you now"]
    - text: I had nothing against the girl; I just couldn't bear not being consulted.
      trust: 0.6
      questions: ["What was really behind your refusal?", "did you dislike his bride", "Was it pride?"]
  unanswerable: ["What is your son's profession?", "How many guests were at the wedding?", "which mineral is your favourite", "Are you eating properly?", "Have you talked to a doctor?", "Do you like the opera?"]
- id: boston-associate
  emotion: shame
  problem: drinking
  opening: I'm a lawyer in Boston and something happened that I can't file away.
  facts:
    - text: The daycare wouldn't hand my daughter over because they smelled wine on me.
      questions: ["What happened?", "Did someone confront you?", "what brought it to a head"]
    - text: It's a bottle and a half a day, starting in a travel mug.
      questions: ["How much are you drinking?", "is it every day", "What's your alcohol intake like?"]
    - text: My billables are the best in the group, so the firm thinks I'm thriving.
      questions: ["How's work?", "Has your job suffered?", "do colleagues suspect"]
    - text: My husband hasn't raised his voice; he just took both sets of car keys.
      questions: ["How did your partner react?", "are things tense at home", "What has your spouse done since?"]
    - text: My first thought at that door was that I should have bought vodka.
      trust: 0.6
      questions: ["What went through your mind?", "Is there a part you haven't told anyone?", "what shocks you most about yourself"]
  unanswerable: ["How long has your daughter gone to that daycare?", "What does your husband do?", "how big is the firm", "How are you sleeping?", "Have you talked to a doctor?", "Are you a Red Sox fan?"]
- id: surabaya-phones
  emotion: fear
  problem: child's illness
  opening: I repair phones in Surabaya and I'm terrified for my little boy.
  facts:
    - text: He went stiff and blue at breakfast, and shook for four minutes.
      questions: ["What happened to him?", "did he have a seizure", "What did you see?"]
    - text: The hospital says epilepsy, and that the syrup controls it in most children.
      questions: ["What do the doctors say?", "Is there a diagnosis?", "is he on treatment"]
    - text: I sit up all night with my palm on his back.
      questions: ["How are your nights?", "Are you sleeping?", "do you get any rest"]
    - text: My father insists it's a spirit and wants the medicine thrown away.
      questions: ["What does the family think?", "do your relatives agree", "Is anyone against the treatment?"]
    - text: I've stopped letting him play outside, and he asked me what he did wrong.
      trust: 0.6
      questions: ["How has it changed your parenting?", "Are you being overprotective?", "how is he taking it"]
  unanswerable: ["What flavour is the syrup?", "Does your father live far from you?", "how did you get to the hospital", "How are you for money?", "What helps you calm down?", "Do you like spicy food?"]
- id: copenhagen-architect
  emotion: depression
  problem: after success
  opening: I'm an architect in Copenhagen, I got everything I wanted, and I feel like wet cardboard.
  facts:
    - text: The library I gave seven years to opened, and I went home and lay on the floor.
      questions: ["What came before this?", "Did a big project end?", "what was it you achieved"]
    - text: There's a new brief on my screen and I've drawn one rectangle in a month.
      questions: ["How's work now?", "can you get anything done", "Are ideas coming?"]
    - text: My friends had children and moved to the suburbs while I was choosing door handles.
      questions: ["What's your social life like?", "Do you see people?", "who have you drifted from"]
    - text: My doctor started me on sertraline ten days ago and so far I just yawn.
      questions: ["What treatment are you having?", "are you on medication", "Have you seen your GP?"]
    - text: I thought that once it stood there, I would finally like myself.
      trust: 0.6
      questions: ["What had you hoped for?", "Did you expect it to change you?", "whats the real disappointment"]
  unanswerable: ["How many books does the library hold?", "Who is the client for the new brief?", "is your doctor a man or a woman", "Are your parents alive?", "How's your appetite?", "Do you like liquorice?"]
- id: kampala-teller
  emotion: anxiety
  problem: family obligations
  opening: I'm a bank teller in Kampala and my heart jumps whenever the phone lights up.
  facts:
    - text: I'm the only one with a salary, and fourteen relatives know my payday.
      questions: ["Who keeps calling?", "Do people depend on you?", "how many are you supporting"]
    - text: By the tenth of the month I'm walking to work and skipping lunch.
      questions: ["What's left for you?", "are you going without", "How far does your pay stretch?"]
    - text: The whole clan sold goats to put me through school, so I can't refuse.
      questions: ["Why is it so hard to say no?", "Do you feel you owe them?", "who funded your education"]
    - text: My boyfriend says he won't set a date while I'm married to my village.
      questions: ["How's it affecting your relationship?", "does your partner mind", "Any wedding plans?"]
    - text: I have a secret account for a master's degree, and told my aunt I had nothing.
      trust: 0.6
      questions: ["What do you want for yourself?", "Are you keeping anything back?", "have you managed to save"]
  unanswerable: ["Where does your boyfriend work?", "How many goats did they sell?", "is your aunt on your mother's side", "Have you seen a doctor?", "How do you sleep?", "Which Premier League team do you like?"]
- id: queensland-reef
  emotion: sadness
  problem: environmental grief
  opening: I'm a dive instructor in Cairns and I've been crying into my mask.
  facts:
    - text: The patch of reef I learned on went white, then brown and furry.
      questions: ["What's upsetting you?", "Has the coral died?", "what have you seen down there"]
    - text: Customers surface saying it's amazing, and I'm paid to agree.
      questions: ["What's work like now?", "do the tourists notice", "Do you have to put on a front?"]
    - text: On Mondays I glue fragments onto frames with some volunteers, and I breathe easier.
      questions: ["What helps?", "Are you involved in restoration?", "is there anything you can do about it"]
    - text: Dad drives trucks at a coal mine, so we stick to talking about the dog.
      questions: ["What does your family say?", "can you talk to your parents", "Is it a sore subject at home?"]
    - text: I always wanted kids to show it to, and I've quietly decided against.
      trust: 0.6
      questions: ["How has it changed your plans?", "Do you want children?", "how do you see your own future"]
  unanswerable: ["How long has your dad been at the mine?", "Who organises the volunteers?", "what's the dog's name", "Are you sleeping all right?", "Have you seen a counsellor?", "Do you like board games?"]
- id: marseille-optician
  emotion: anger
  problem: discrimination
  opening: I'm an optician in Marseille and I've had enough of being polite about flat-hunting.
  facts:
    - text: Every flat is available until I say my surname, and then it's just gone.
      questions: ["What keeps happening?", "Are you being discriminated against?", "how do landlords respond"]
    - text: A colleague called Dupont rang ten minutes after me and got a viewing.
      questions: ["How do you know that's the reason?", "do you have proof", "Have you tested it?"]
    - text: At thirty-one I'm in my childhood bunk, under my little brother.
      questions: ["Where are you living meanwhile?", "Are you still with your family?", "how old are you"]
    - text: An association will file a complaint for me, but says it takes two years.
      questions: ["What can be done about it?", "could you take legal action", "Has any organisation offered help?"]
    - text: Yesterday I introduced myself as Marc, and felt I'd spat on my grandfather.
      trust: 0.6
      questions: ["What has it pushed you to do?", "Have you tried hiding who you are?", "whats been the lowest point"]
  unanswerable: ["What was your grandfather's trade?", "Is your little brother at school?", "how long has Dupont worked with you", "How's your health?", "What do you do to unwind?", "Do you play petanque?"]
- id: peru-chemo-bell
  emotion: fear
  problem: cancer recurrence
  opening: I run a hardware shop in Arequipa. They say I'm cured and I've never been so scared.
  facts:
    - text: It was in the bowel, and they took out a piece as long as my forearm.
      questions: ["What were you treated for?", "did you have surgery", "Where was the cancer?"]
    - text: The next scan is on the twentieth, and I've ordered no stock beyond it.
      questions: ["What's coming up?", "Do you have a check-up soon?", "can you plan ahead"]
    - text: I press my belly so often, looking for lumps, that it's bruised.
      questions: ["What does the fear make you do?", "do you keep examining yourself", "How often are you checking for signs?"]
    - text: The family threw a party with a band and consider the subject closed.
      questions: ["How are people at home about it?", "Can you talk to your relatives?", "does everyone think it's over"]
    - text: I miss the chemotherapy ward, where somebody was always watching over me.
      trust: 0.6
      questions: ["What would surprise people about how you feel?", "Did you feel safer during treatment?", "is there anything you miss"]
  unanswerable: ["What did the band play?", "Who supplies your stock?", "how many nurses were on the ward", "How are you sleeping?", "How old are you?", "Have you ever been to Brazil?"]
- id: ukraine-hairdresser
  emotion: shame
  problem: guilt in exile
  opening: I cut hair in Krakow now, I'm from Kharkiv, and I feel I've no right to my life.
  facts:
    - text: My parents wouldn't leave their ninth-floor flat, and I got on the train anyway.
      questions: ["Who did you leave behind?", "Is your family still there?", "what happened when you left"]
    - text: I have an app that sounds their sirens, so I wake whenever they do.
      questions: ["How are your nights?", "do you sleep", "How closely do you follow events back home?"]
    - text: The salon has given me my own chair and I'm booked three weeks out.
      questions: ["How's work?", "Are you doing all right professionally?", "have you got many clients"]
    - text: My oldest friend stayed, and answers my messages with a single thumb.
      questions: ["How are your friendships?", "Does anyone resent your going?", "what do people who remained say"]
    - text: I'm happy here, and I don't think I'll go back even when it ends.
      trust: 0.6
      questions: ["What can't you say aloud?", "will you return", "Where do you see your future?"]
  unanswerable: ["What did your parents do for work?", "Who owns the salon?", "is your oldest friend married", "Have you seen a psychologist?", "Are you eating well?", "Do you keep houseplants?"]
- id: hagi-apprentice
  emotion: anxiety
  problem: succession
  opening: I make tea bowls in Hagi and I'm about to be handed something too heavy.
  facts:
    - text: My master has named me to take over the kiln, the ninth in the line.
      questions: ["What are you being given?", "Is it a new responsibility?", "are you inheriting the workshop"]
    - text: His own son was passed over and now bows to me very correctly.
      questions: ["How have others taken it?", "is anyone resentful", "Was somebody else expecting it?"]
    - text: I've smashed everything I've thrown since the announcement, some three hundred bowls.
      questions: ["How's your work going?", "Are you finishing anything?", "are you happy with your pots"]
    - text: There's a ringing in my right ear that starts as I slide the door open.
      questions: ["How is your body reacting?", "any physical symptoms", "Is the stress affecting your health?"]
    - text: I believe I'm only a good copyist, and his eyes have got too weak to tell.
      trust: 0.6
      questions: ["Why do you think he chose you?", "Do you feel like an impostor?", "how do you rate your own talent"]
  unanswerable: ["How old is your master?", "What wood does the kiln burn?", "does his son have children", "What do your parents say?", "What helps you relax?", "Do you like baseball?"]
- id: montana-lineman
  emotion: depression
  problem: chronic pain
  opening: I was a lineman in Montana and these days I mostly look at the ceiling.
  facts:
    - text: A rotten pole went over with me strapped to it and crushed two vertebrae.
      questions: ["What happened?", "were you hurt on the job", "How did you get injured?"]
    - text: It's a hot wire down both legs, a six on good days.
      questions: ["How bad is the pain?", "Does it hurt all the time?", "what does it feel like physically"]
    - text: The comp checks come to about half, and we've sold the camper.
      questions: ["How's money?", "are you getting benefits", "What are you living on?"]
    - text: The crew came every week at first, then monthly, then sent a card.
      questions: ["Who visits?", "Do you still see the guys?", "have your buddies stuck around"]
    - text: I watch my wife split the firewood and pretend to be asleep when she comes in.
      trust: 0.6
      questions: ["What's hardest at home?", "Do you feel like a burden?", "who does the chores now"]
  unanswerable: ["Who bought the camper?", "Where did you meet your wife?", "how many men are on the crew", "Have you talked to a counselor?", "How old are you?", "Seen the new Star Wars?"]
- id: lahore-doctor
  emotion: anger
  problem: in-laws
  opening: I'm a doctor in Lahore who isn't doctoring, and I'm ready to scream.
  facts:
    - text: My in-laws agreed I would keep practising, then changed their minds after the wedding.
      questions: ["Why aren't you working?", "Is someone stopping you?", "what promise was broken"]
    - text: My husband agrees with me in our bedroom and studies his plate downstairs.
      questions: ["Where does your partner stand?", "does he back you up", "What does your spouse say about it?"]
    - text: My training post is being held until the end of June and no longer.
      questions: ["How much time do you have?", "Is the job still open?", "is there a deadline"]
    - text: I do exam questions on my phone in the pantry, and it keeps me sane.
      questions: ["How do you cope?", "Are you keeping your knowledge up?", "what helps"]
    - text: I've been sharp with the little maid, the only person who can't answer back.
      trust: 0.6
      questions: ["Where does the anger go?", "do you take it out on anyone", "Is there anything you feel bad about?"]
  unanswerable: ["What line of work is your husband in?", "Which hospital is the post at?", "how long has the maid been with the family", "Are you sleeping?", "What do your own parents think?", "Do you like mangoes?"]
- id: malta-bookshop
  emotion: sadness
  problem: closing a shop
  opening: I'm closing my bookshop in Valletta and it feels like a death.
  facts:
    - text: The building was sold and the new rent is four times the old.
      questions: ["Why are you closing?", "was it the cost", "What happened with the lease?"]
    - text: The last day is Saturday week, and the shelves go on the Monday.
      questions: ["When does it shut?", "Is it soon?", "how long have you got left"]
    - text: People who haven't bought a book in years come in to say what a tragedy it is.
      questions: ["How have customers reacted?", "Have locals been sympathetic?", "what do people say to you"]
    - text: My niece wants me to catalogue for the archives, three mornings a week.
      questions: ["What will you do next?", "any other work in view", "Do you have plans for afterwards?"]
    - text: Joseph pencilled the prices before he died, and I keep hiding those copies.
      trust: 0.6
      questions: ["What's hardest to part with?", "Does the place hold memories of someone?", "are you keeping anything"]
  unanswerable: ["How did you meet Joseph?", "How old is your niece?", "who built the shelves", "How are you sleeping?", "Is your health good?", "Do you swim in winter?"]
- id: namibia-ranger
  emotion: fear
  problem: coming out
  opening: I'm a game ranger in Namibia and there's a conversation I'm afraid to have.
  facts:
    - text: The man my family calls my housemate has been my partner for six years.
      questions: ["What do you need to tell them?", "Are you in a relationship?", "whats the secret"]
    - text: He's been offered work in Cape Town and won't go on being hidden here.
      questions: ["Why now?", "has he given you an ultimatum", "What does your boyfriend want?"]
    - text: When my cousin came out, my father took her picture off the wall.
      questions: ["How do you expect them to react?", "Has anyone in the family done this before?", "what are your dad's views"]
    - text: I rehearse it on night patrol, aloud, to the rhinos.
      questions: ["How are you preparing?", "have you practised what to say", "When do you think it through?"]
    - text: What I couldn't survive is my mother not ringing on Sundays.
      trust: 0.6
      questions: ["What are you most afraid of losing?", "Are you close to your mum?", "what would be the worst outcome"]
  unanswerable: ["Where does your cousin live now?", "What's the job in Cape Town?", "how many rhinos do you look after", "How's your appetite?", "Have you spoken to a counsellor?", "Do you like cricket?"]
- id: sofia-quotes
  emotion: shame
  problem: professional dishonesty
  opening: I'm a journalist in Sofia and I've been caught doing what I despise.
  facts:
    - text: I invented a pensioner and three quotes for a piece about heating bills.
      questions: ["What did you do?", "did you make something up", "What was wrong with the article?"]
    - text: A reader wanted to send her a radiator and asked for the address.
      questions: ["How did it come out?", "Did somebody spot it?", "how were you found out"]
    - text: I'm suspended while they go through nine years of my stories.
      questions: ["What's happening with your job?", "Have you been fired?", "what is the paper doing about it"]
    - text: The real interview had cancelled and I had forty minutes to file.
      questions: ["Why did you do it?", "were you under pressure", "What led up to it?"]
    - text: They're going to find two more, and I haven't said so.
      trust: 0.6
      questions: ["What are you dreading?", "Was it the only time?", "have you told them everything"]
  unanswerable: ["What name did you give the pensioner?", "Was the reader a man or a woman?", "how high are heating bills there", "Does your family know?", "Are you sleeping?", "Do you like hiking on Vitosha?"]
- id: fiji-housekeeper
  emotion: anxiety
  problem: teenager in trouble
  opening: I'm a hotel housekeeper in Nadi and I'm worried sick about my son.
  facts:
    - text: The school rang to ask how he was recovering; he hasn't been for five weeks.
      questions: ["What's he been doing?", "Is he going to classes?", "how did you learn something was wrong"]
    - text: He goes about with older men in a car with dark windows.
      questions: ["Who does he spend time with?", "has he got in with a bad crowd", "What are his friends like?"]
    - text: I leave at five and I'm back after dark, six days out of seven.
      questions: ["What are your hours?", "Are you home much?", "how much can you keep an eye on him"]
    - text: Our pastor has offered to take him out to the island for the holidays.
      questions: ["Who could help?", "Has anyone stepped in?", "is there an adult who might reach him"]
    - text: I found a roll of notes in his boot and used some for the electricity.
      trust: 0.6
      questions: ["What haven't you told anyone?", "have you searched his things", "Does he have money he can't explain?"]
  unanswerable: ["Is the pastor married?", "Which school is it?", "what make is the car", "How is your own health?", "Are you getting any sleep?", "Did you watch the sevens?"]
- id: belgium-undertaker
  emotion: depression
  problem: widowhood
  opening: I'm an undertaker in Ghent, so I thought I would know how to do this.
  facts:
    - text: My husband died of an aneurysm while he was putting out the bins.
      questions: ["Who did you lose?", "was it sudden", "How did he die?"]
    - text: It's two years now, and the second has been heavier than the first.
      questions: ["How long has it been?", "Is it getting easier?", "when did it happen"]
    - text: I hear myself tell families that time helps, like a recording in a lift.
      questions: ["How is work?", "can you still comfort clients", "What's it like being around mourners?"]
    - text: I can't join the bereavement group, since I buried all their spouses.
      questions: ["What support have you looked into?", "Have you tried meeting other widows?", "what stops you getting help"]
    - text: His ashes are on the shelf at work with the unclaimed ones.
      trust: 0.6
      questions: ["What have you been putting off?", "Have you laid him to rest?", "where are his remains"]
  unanswerable: ["What was your husband's job?", "Which evening does the group meet?", "how many ashes go unclaimed each year", "Are you eating?", "Do you have children?", "Do you like chocolate?"]
- id: bogota-crossing
  emotion: anger
  problem: hit and run
  opening: I'm a bicycle mechanic in Bogota and I can't get past what was done to my dad.
  facts:
    - text: A driver knocked him off his bike on a crossing and didn't even brake.
      questions: ["What happened to him?", "Was it a road accident?", "did the person stop"]
    - text: He's home with a pinned hip and needs a frame to reach the toilet.
      questions: ["How is he now?", "was he badly hurt", "How's his recovery going?"]
    - text: I handed the prosecutor the number plate myself and the file hasn't moved.
      questions: ["What's happening with the case?", "Has anyone been charged?", "do you know who did it"]
    - text: Dad says he's forgiven the man and I should too, which makes me wilder.
      questions: ["How does he feel about it?", "Is your father angry as well?", "what does he want you to do"]
    - text: I was meant to give him a lift that morning and I overslept.
      trust: 0.6
      questions: ["What's underneath the anger?", "do you blame yourself", "Where were you at the time?"]
  unanswerable: ["What did your dad do for work?", "What's the prosecutor's name?", "what colour was his bike", "How are you for money?", "Have you talked to a therapist?", "Do you dance salsa?"]
