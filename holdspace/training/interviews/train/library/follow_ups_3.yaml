# Model-written.
results-by-friday:
  questions:
    0: ["Where did they take it from?", "how did u first notice it", "Has it been getting bigger?"]
    1: ["How big is it now?", "when did you first feel it there"]
    2: ["Was it that call that made you reach out?", "what did they want when they rang this morning"]
    4: ["Is the waiting keeping you up at night?", "with your stomach dropping like that can you eat"]
    6: ["Are you still able to drive it with all this going on?", "what do you do with the phone when you're on the route"]
    7: ["Did she say what she thinks it is?", "could it be something other than cancer, did they say"]
    8: ["have you been googling it", "Did the reading reassure you at all?"]
    9: ["What are you building out there?"]
    10: ["Does Renee know how frightened you are?", "have you told anybody besides her"]
    11: ["When the call does come, how would you like to hear it?"]
    12: ["If it is lymphoma, what frightens you most about that?"]
    13: ["Why are you so sure it'll be bad?", "how old was he when he got it"]
    14: ["Did you get it looked at straight away?", "do you blame yourself for waiting"]
    15: ["Does she know the policy lapsed?", "why'd you let it run out"]
    18: ["How long have you and Renee been together as man and wife?"]
    21: ["When did they say they'd let you know?"]
    22: ["is it sore"]
    24: ["What does Simone think the appointment was for?"]
  unanswerable:
    - "Did it hurt when they put the needle in?"
    - "who went with you on thursday"
    - "Which side of your neck is it on?"
    - "What kind of cancer did your dad have?"
    - "how old were you when he passed"
    - "Were the two of you close?"
    - "Did he have chemo?"
    - "Is your mother still living?"
    - "what did you say to the billing person"
    - "Could you ring the clinic and ask her to go over it again?"
    - "Did they do bloodwork or a scan too?"
    - "how long have you been seeing that doctor"
    - "Do you think you'll tell Renee about the insurance?"
    - "How much did the roof cost?"
    - "can the policy be reinstated"
    - "What do you think she'd say if you admitted you were scared?"
    - "Can she get Friday off work?"
    - "how did you two meet"
    - "Have you taken Simone out for a lesson yet?"
    - "is she a good driver"
    - "How do you think she would take the news?"
    - "What got you into model trains?"
    - "what color are you painting the depot"
    - "Which websites were they?"
    - "Do the kids on the bus notice anything?"
    - "Would the county give you sick leave if you needed treatment?"
    - "whats your favorite supper normally"
    - "Have you taken anything to help you sleep?"
    - "How will you celebrate if it's harmless?"
    - "have you ever had a biopsy before this one"
scholarship-on-the-line:
  questions:
    0: ["What happened on the midterm?", "what did u get on it", "Did you know the stuff going in?"]
    1: ["What's riding on this one?", "what grade do you need to keep it", "How much of your tuition does it pay?"]
    2: ["How long has your brain been doing that?", "were you like this before the midterm"]
    4: ["do the what ifs let you sleep", "Are you having anything besides the coffee at lunch?"]
    5: ["How many hours are you putting in at the library?", "is it hurting your other classes"]
    6: ["Have you done the practice exam yet?", "what have you tried to get past that page"]
    7: ["Thermo, so what's your major?", "What made you choose it?"]
    9: ["Did you ever send it?", "have you gone to her office hours"]
    10: ["Why do you think it works with the fish?"]
    12: ["What would it say about you if you did ask her for help?"]
    13: ["How have they taken you going quiet?", "why did you mute them"]
    14: ["What do you say when she offers to call?"]
    15: ["Do your parents know about the 54?", "what did you tell them about it"]
    16: ["What do you think it would do to how they see you if your grades dropped?"]
    17: ["How old were you when you started doing that for them?"]
    21: ["are the other finals this scary too"]
    24: ["How far above the 3.2 are you at the moment?"]
    25: ["If it goes badly can you sit it again?"]
  unanswerable:
    - "What's on the page you keep rereading?"
    - "what was problem one about"
    - "How did the rest of the class do on it?"
    - "does she curve the grades"
    - "Is there a probation semester before they take it away?"
    - "Have you spoken to the financial aid office about it?"
    - "could you get a loan if you lost it"
    - "What does the draft say?"
    - "Is she an approachable sort of professor?"
    - "when are her next office hours"
    - "Does the goldfish have a name?"
    - "What does your grandma make of you lecturing it?"
    - "how old is your ba ngoai"
    - "Did Thu ever fail an exam at pharmacy school?"
    - "does she live near you"
    - "Do you think you'll call her tonight?"
    - "What did your dad say when you told him it went fine?"
    - "Do they own the salon?"
    - "did you ever actually get a word wrong"
    - "How many people are in the study group?"
    - "What did your best friend do for the birthday?"
    - "how long have you two been friends"
    - "How many energy drinks a day are we talking?"
    - "How long do the two buses take?"
    - "Is the final open book?"
    - "what percent of the grade is it worth"
    - "Which experiment did you love most in chem lab?"
    - "What kind of job would you like with that degree?"
    - "where did you used to go for tacos"
    - "Had you ever blanked in a test before that one?"
six-hundred-guests:
  questions:
    0: ["Why won't she pay?", "how many did she actually order for", "Did the food run out?"]
    1: ["When you say vanish, do you mean ending your life?", "which beach would you go to", "Would you come back afterwards?"]
    2: ["When did you last have a weekend off?", "how did it get so busy"]
    3: ["What did she say in the voice note?"]
    5: ["With all that cooking do you get to eat yourself?", "how much sleep do you get between all these weddings"]
    7: ["Can you pay your people without it?", "if you're fully booked why is money so tight"]
    8: ["What did she say when you reminded her of the order?", "have you rung her about it"]
    9: ["Couldn't you charge more and do fewer?", "what happened when you put them up"]
    10: ["Does Amaka get customers like that too?", "what do you two talk about"]
    11: ["Are you thinking of shutting it down?", "How many a weekend would feel right?"]
    12: ["What do you think would happen if you turned one down?"]
    13: ["why can't your staff run one without you"]
    14: ["How is Tomi taking you being gone every weekend?"]
    15: ["Does Dayo know about the rent money?", "what did you spend the savings on"]
    19: ["aw how old is she, your little girl"]
    22: ["How many people are waiting on those wages?"]
    23: ["How much is the balance?"]
    25: ["When's the next one?"]
  unanswerable:
    - "Did she sign a contract?"
    - "how much deposit did she put down"
    - "Who invited the extra two hundred?"
    - "What did the guests do when it ran out?"
    - "was it her daughter's wedding"
    - "How big a discount is she asking for?"
    - "Have you replied to the voice note?"
    - "would you take her to court"
    - "Had you ever worked for Mrs Coker before?"
    - "Has any other client refused to pay like this?"
    - "what was on the menu saturday"
    - "Who posted the video?"
    - "how many views did it get"
    - "Have you been to Ilashe before?"
    - "Who would you take with you?"
    - "What does Amaka think you should do about her?"
    - "how did you and amaka meet"
    - "When is the rent due?"
    - "How do you think he'll react when he finds out?"
    - "does he ever check that account"
    - "What was the last thing of Tomi's that you missed?"
    - "Who looks after her while you're at the weddings?"
    - "Do your staff know their pay might be late?"
    - "which of them do you trust the most"
    - "Has the rice ever really burnt when you left it to them?"
    - "Where did you use to sell the lunch packs?"
    - "who taught you to cook like that"
    - "By how much did you raise them?"
    - "Could the bank tide you over until she pays?"
    - "Have Friday's people paid you yet?"
the-car-on-the-drive:
  questions:
    0: ["Why did you have to give it up?", "what's wrong with your eyes", "Who told you that you had to stop?"]
    1: ["How long have you been without it?", "what did you do with yourself that first week"]
    2: ["Before the postman, how long had it been since you spoke?"]
    3: ["When you say low, what does it feel like?", "does it make you tearful"]
    4: ["Are you cooking proper meals, being on your own so much?"]
    5: ["What do you do all day now you can't drive?"]
    6: ["Did you enjoy being a midwife?", "how many years did you do that for"]
    7: ["Could you get the bus instead?", "what about taxis", "How much did it cost you?"]
    8: ["Who are the hats for?", "can you see well enough to knit"]
    9: ["Does Andrew know you're this low?", "how often does he ring"]
    10: ["Have you mentioned feeling like this to your GP?"]
    11: ["What used to happen on Thursdays?", "do the other two still meet without you"]
    12: ["Couldn't one of them give you a lift?"]
    13: ["What are you afraid will go next?"]
    14: ["How often did you use to visit his grave?"]
    15: ["Had you noticed your sight going before they stopped you?"]
    19: ["How long ago did you lose Lloyd?"]
    23: ["is there nobody next door during the day"]
    24: ["Is the church close enough to walk to?"]
    25: ["Is your health all right apart from the glaucoma?"]
  unanswerable:
    - "What sort of car was it?"
    - "are you going to sell it"
    - "How old were you when you learnt to drive?"
    - "Who was with you when the hospital told you?"
    - "Are they giving you drops for it?"
    - "did they say whether it will get worse"
    - "What did the postman say back?"
    - "Did you find anything nice in the cupboards?"
    - "which station do you listen to"
    - "How many babies do you think you delivered?"
    - "Is there one birth you'll never forget?"
    - "Did you hurt yourself on the kerb?"
    - "did anyone stop to help"
    - "Have you looked into Ring and Ride?"
    - "How do the hats get to the unit?"
    - "who taught you to knit"
    - "When did Andrew last come down?"
    - "Has he ever asked you to move up to Leeds?"
    - "what do your granddaughters do"
    - "Who usually won at Scrabble?"
    - "What are the other two called?"
    - "How did Lloyd die?"
    - "what was he like"
    - "How did the two of you meet?"
    - "How far away is the cemetery?"
    - "What would you tell him this week if you could get there?"
    - "how old was the boy"
    - "Did anybody else see it happen?"
    - "Has the minister been in touch?"
    - "Do you still have family in Mandeville?"
the-deferred-place:
  questions:
    0: ["How badly did it affect him?", "where was he when it happened", "Can he still talk?"]
    1: ["How long ago was the stroke?", "did you know it would go on this long"]
    2: ["What did you do when you saw him?"]
    3: ["What is it you feel ashamed of?"]
    4: ["Does he need you during the night as well?"]
    5: ["What does looking after him involve?", "do you get any time to yourself"]
    6: ["What were the plans?", "how many times have you put it off", "Where is the college?"]
    7: ["Does he ever ask about your plans?", "what did you tell him when he asked"]
    8: ["Does Mwende know how hard this is for you?", "what do you say when she rings"]
    9: ["Could you pay someone to come in?", "how did the online lessons go"]
    10: ["What sort of things do they bring you to fix?"]
    12: ["When do they need to know by?", "Do you still want to go?"]
    13: ["What are you afraid will happen if you keep waiting?"]
    14: ["Who brought you up after she died?"]
    15: ["What exactly did he overhear?"]
    20: ["what about your mum, can she help", "How old were you when you lost her?"]
    21: ["Where does your sister live?"]
    23: ["is what she sends enough"]
    24: ["Is he getting any therapy for the weak side?"]
  unanswerable:
    - "What did he make in the workshop?"
    - "who found him"
    - "Were you there when it happened?"
    - "How long was he in hospital?"
    - "Do the doctors think he will walk on his own again?"
    - "what has happened to the workshop since"
    - "Do you think your classmate saw you?"
    - "What is he doing these days, that classmate?"
    - "What drew you to marine engineering?"
    - "how long is the course"
    - "Would they let you defer a third time?"
    - "How would the fees be paid?"
    - "is there a similar course in nairobi"
    - "What did he say when you told him you'd lost interest?"
    - "Do you think he believed you?"
    - "Who were you on the phone to?"
    - "how long ago was that call"
    - "Has he been different with you since he heard?"
    - "Would Mwende ever come home and take a turn?"
    - "when did she last visit"
    - "Are there aunts or uncles who could take him for a while?"
    - "How much did the helper charge?"
    - "did your dad get on with the helper"
    - "Who taught you to repair things?"
    - "Do the neighbours pay you for it?"
    - "what are you fixing at the moment"
    - "How did your mother die?"
    - "What do you remember about her?"
    - "Does turning him hurt your back?"
    - "Has the clinic mentioned any day care for him?"
the-friday-swimmers:
  questions:
    0: ["How did the drifting start?", "what did you all use to do together", "Did they keep waiting for you after you cancelled?"]
    1: ["How long ago did you move?", "how far are you from everything now"]
    2: ["Where did you see her?", "did you know she was expecting"]
    3: ["What's the nervousness like?"]
    4: ["Do you eat the dinner yourself once you've made it?"]
    5: ["What do you do at weekends now, without them?"]
    6: ["do you like it at the optician's", "How many days are you there?"]
    7: ["Have you tried writing to them?", "did you send them in the end"]
    8: ["Are you at the library right now?", "what do you read there"]
    9: ["Would you want all three back, or would one be enough?"]
    10: ["Does Ewa know how lonely you are?", "what do you tell her when she asks"]
    11: ["Did you tell the doctor about any of this?"]
    12: ["Do you blame yourself for losing them?"]
    13: ["What do you imagine they think of you now?"]
    14: ["What were you like back then?"]
    15: ["Did you make it to Orla's wedding?", "what did you tell her was the reason"]
    21: ["Polish! When did you come over?"]
    23: ["How long have you known the three of them?"]
    24: ["couldn't you drive in to see them"]
    25: ["How does Martin feel about them?", "have you talked to him about seeing them"]
  unanswerable:
    - "Why did you cancel that first time?"
    - "which beach did you swim at"
    - "Did you go in all through the winter?"
    - "Do they still swim on Fridays?"
    - "Whose idea was the move?"
    - "did orla see you"
    - "Was it a boy or a girl?"
    - "What would you have liked to say to her?"
    - "Who was with you in the supermarket?"
    - "What did you put in the letters?"
    - "do you still have the cards"
    - "What stopped you posting them?"
    - "Why were you sitting on the stairs?"
    - "where was martin that day"
    - "What did Orla say when you told her it was flu?"
    - "Were you meant to be a bridesmaid?"
    - "What is it he doesn't like about them?"
    - "how did you meet him"
    - "Does he see his own friends much?"
    - "What happened to the car?"
    - "how long does the bus take"
    - "Did she find out what was causing the pains?"
    - "Is Ewa older or younger than you?"
    - "has she ever come over to visit"
    - "When were you last back in Toruń?"
    - "What brought you to Ireland in the first place?"
    - "who's your favourite crime writer"
    - "Which of the three were you closest to?"
    - "Do you still have Bisi's number?"
    - "Do your colleagues ever invite you out?"
