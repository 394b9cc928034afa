# Model-written.
four-marks-short:
  questions:
    0: ["Which module was it?", "how close were you to the pass mark", "What went wrong on the day?"]
    1: ["Were you doing okay in the course before that?", "why did you need the extra shifts"]
    2: ["What does the form ask you to do?", "how long have they given you to decide"]
    3: ["When you say ashamed, what does that feel like?"]
    4: ["Is it keeping you up at night?"]
    5: ["why don't you go in with the other hockey parents"]
    6: ["How has it been around the nurses on your shifts since?"]
    7: ["Has your instructor reached out at all?", "did you write back to her"]
    8: ["Have you been able to open the book since?"]
    9: ["what is it about the rink that you like"]
    10: ["Which way do you think you'll go on Friday?", "What made you pick nursing?"]
    11: ["how did you tell Bev", "Could you open up to her a bit more?"]
    12: ["What put you off him?"]
    13: ["What do you think that sixty-one says about you?"]
    14: ["Who's paying for the course?", "why do you feel you took someone's place"]
    15: ["What did you say when your daughter asked?", "what did she do when you said you'd passed"]
    19: ["And how old is your boy?"]
    20: ["who's with them when you're on nights"]
    21: ["Is their dad around?"]
    24: ["How long ago did you get the result?"]
    25: ["When could you take it again?"]
  unanswerable: ["What was on the two pages you left?", "how long did they give you for the exam", "Did anyone else in the class fail it?", "How much did it go up by?",
    "have you asked your manager for fewer nights", "What happens if you miss the deadline?", "Would you have to pay to repeat it?", "Can you appeal the mark?",
    "where were you when you saw it", "What is she like as a teacher?", "What do you think she wants to say to you?", "what position does he play",
    "Do the residents know you're studying?", "Which videos were you using?", "who taught you to skate", "What did the nurse say to her?",
    "How long ago did your mother pass?", "what did she die of", "Do you speak it with your kids?", "What did Bev text back?",
    "is she older than you", "What had you gone to see him about back then?", "How many people are on that list?", "Do you have to send them your grades?",
    "what kind of cake was it", "How do you think she'd react if you told her the truth?", "Does he pay child support?", "why did you two split up",
    "What brought you to the city in the first place?", "Have you run out of time in exams before?"]
her-orchids-flowered:
  questions:
    0: ["May I ask how she died?", "was she ill for long", "What did you think it was at first?"]
    1: ["When did you notice it getting heavier?", "what kept you going through that first year"]
    2: ["What did you do when you saw the flowers?"]
    3: ["Saudade, what does that mean for you?", "does it come and go or is it there all day"]
    4: ["Why the sofa?", "Are you managing to eat without her there?"]
    5: ["And how do you fill the hours now?"]
    6: ["What was she like?", "what did she do for a living"]
    7: ["What kind of shop was it?", "why did you close it"]
    8: ["Have you been able to go through her things?", "What made you stop folding?"]
    9: ["what do you tell her in the mornings"]
    10: ["What do you say when she rings?", "Does Osvaldo realise how low you are?"]
    11: ["Did you ever go along to that group?"]
    12: ["Do you feel you ought to be over it by now?"]
    13: ["What do you think would happen if you let yourself be happy?"]
    14: ["what's the notebook for"]
    15: ["Did the two of you get to say goodbye?", "What did you say when she tried?"]
    19: ["How long had you been together as husband and wife?"]
    20: ["how old was she"]
    22: ["Does Cláudia live close by?"]
    24: ["How did you two meet?"]
  unanswerable: ["Who told you the first year is the worst?", "Did she have chemotherapy?", "was she at home at the end", "Was she in much pain?",
    "Who came to the service?", "What happens at a ceremony like that?", "what colour are they", "How did she get into growing orchids?",
    "What did she like to cook?", "which team did she support", "Do you still watch the matches?", "Do any of her old pupils keep in touch?",
    "Where were you planning to travel?", "who has the premises now", "What was written on the list?", "Did you keep it?",
    "When was that photograph taken?", "how did she take her coffee", "How did you and Osvaldo become friends?", "Has he lost anyone himself?",
    "How is Cláudia coping with losing her mother?", "Has she asked you to move in with her?", "where does the group meet", "Which story will you write first?",
    "What's your granddaughter called?", "does she take after Harumi", "What do you think she wanted to tell you?", "Was anyone else in the room?",
    "What was your wedding day like?", "Have you ever been over to Kumamoto?"]
his-half-of-the-closet:
  questions:
    0: ["did he give you a reason", "What were you doing when he told you?", "how fast did he move out after that"]
    1: ["Looking back, were there any signs?", "what did he say when you asked if you two were ok"]
    2: ["were you home when he got the boxes", "What did you see when you opened it?"]
    3: ["are you angry at him too or just sad"]
    4: ["Have you been able to sleep since he went?", "is cereal about all you're eating"]
    5: ["why are you going the long way for groceries"]
    6: ["Is it spilling over into your job?"]
    7: ["have you two talked since", "What did he reply to your message?"]
    8: ["how long did you keep him muted", "Did the app help at all?"]
    9: ["where do you ride to"]
    10: ["What about your other friends, do they know?", "why do you tell them you're fine"]
    11: ["Did you ever finish that form?"]
    12: ["would you take him back if he asked"]
    13: ["What makes you think the next person would go too?"]
    14: ["do you blame yourself for him leaving", "What do you mean by needy?"]
    15: ["Do you still have the ring?", "when were you going to ask him"]
    21: ["how did you guys meet"]
    23: ["Do you think he's seeing someone?"]
    24: ["did your parents like him"]
    25: ["Can you afford the place without him?"]
  unanswerable: ["what did you say back when he told you that", "Where is his new place?", "How did you find out about the lease?", "who helped him move",
    "What does he do for work?", "Did you two ever try couples therapy?", "did he leave his key", "What was in the boxes?",
    "What will you do with that side of the closet?", "what did you always order there", "Have you bumped into him around the neighborhood?", "What did your boss say about the lenses?",
    "do you have to pay for the ones you ruin", "How long did he take to answer it?", "what has he been posting", "Did you match with anyone?",
    "what kind of bike is it", "Did he ever ride with you?", "What does Keisha think of him?", "how long have you known her",
    "Have they said anything about how he's doing?", "which question on the form did you stop at", "Has anyone walked out on you before?", "Did he ever actually call you needy?",
    "what does the ring look like", "Could you return it?", "when is his birthday", "Had you two talked about marriage?",
    "When is your lease up?", "were you close with his family"]
home-at-sunrise:
  questions:
    0: ["Did something happen around the time it began?", "were you close to your grandmother", "Did you get any time off when she died?"]
    1: ["How long is a long time?", "does it ever lift"]
    2: ["Did something happen on this shift that made you write?", "what did you do when the caller asked you that"]
    3: ["When you say depressed, what is it like for you?", "is it more sad or more numb"]
    4: ["Can you sleep during the day?", "are you eating between shifts"]
    5: ["Do you still play?", "What do you do with yourself when you're off the phones?"]
    6: ["what kind of calls do you take", "How many of those do you get in a night?"]
    7: ["How long did you stick with the jogging?"]
    8: ["what is it about the plants that helps"]
    9: ["What stops you using the free sessions?", "Have you had a doctor look into it?"]
    10: ["Would you ever go back and finish the degree?"]
    11: ["how much does she know", "What did Jopay do after you told her?"]
    12: ["Why do you have to be the strong one?", "how do you think they'd take it"]
    14: ["What's it like when you open the door?"]
    15: ["why didn't you pick up", "Does anyone know about that call?"]
    20: ["How long have you been working there?"]
    21: ["what hours is your shift"]
    22: ["Are your parents far away?"]
  unanswerable: ["How did she die?", "what was your lola like", "Why was it she who raised you?", "Did you make it to the funeral?",
    "How old was she?", "what did you say when you came off mute", "Did anyone see you crying?", "Have you got a fan in there?",
    "what do you watch on your phone", "Who did you use to play with?", "What happens if your score drops?", "could you switch to days",
    "Where are the callers ringing from?", "which app was it", "Did you speak to the priest while you were there?", "What does she grow?",
    "how long have you rented from her", "Has your manager found out about anyone else's sessions?", "What is your manager like?", "How much of the degree is left?",
    "what age would you want to teach", "Why did you have to leave it?", "Has Jopay been through anything like this?", "do you two meet up outside work",
    "What is he studying?", "How much are his fees?", "when does he graduate", "Did she leave a message?",
    "What do you think she was ringing to say?", "When did you last go to Batangas?"]
name-off-the-van:
  questions:
    0: ["How did he tell you?", "what did the letter say", "Can you still get into the workshop?"]
    1: ["When did he do this?", "has it eased off at all since"]
    2: ["What had they done to the van?"]
    3: ["Does the rage stay with you all day?"]
    4: ["what are you going over when you're lying there"]
    5: ["What do you do after the school run?"]
    6: ["What did the firm do?", "how did you two split the work"]
    7: ["Has he offered you anything for your share?", "how long will the savings last"]
    8: ["Have you asked him why?", "what was in the email"]
    9: ["Can you fight it legally?", "What did she reckon it would cost?"]
    10: ["how do you feel when you get to the top"]
    11: ["Does Gemma know what he's done?", "is your brother backing you"]
    12: ["Did you read it before you signed?", "Why do you call yourself a mug?"]
    13: ["what makes you think nobody would take you on"]
    14: ["What would you want out of him, ideally?"]
    15: ["Do you miss him?", "what was it you were crying over in the shed"]
    19: ["How old are the girls?"]
    20: ["how far back do you and Neil go"]
    22: ["Did you have people working for you?"]
    24: ["Are you drinking more since it happened?"]
  unanswerable: ["What did you say when he handed it to you?", "Who else was there?", "are your tools still inside", "Whose idea was the firm in the first place?",
    "who was driving it", "Did they see you?", "What was the firm called?", "Had you two fallen out before?",
    "Was the business making a profit?", "what's the best staircase you ever made", "Who's running the workshop now?", "What do you reckon your share is really worth?",
    "is there a deadline on his offer", "Have you spoken to the bank?", "How much is the mortgage each month?", "Has his solicitor written to you?",
    "would she do no win no fee", "Which hill do you go up?", "does anyone ride with you", "What does Rob do for a living?",
    "Did Gemma ever have doubts about him?", "Have you got copies of what you signed?", "when did you sign it", "What have the customers been told?",
    "Has Neil got a family?", "was he your best man", "What have you told the girls?", "Have any of the staff been in touch?",
    "what'll happen to the apprentice", "Could she pick up more days?"]
one-cup-of-coffee:
  questions:
    0: ["How did he tell you?", "why did he go over there", "Where is he now?"]
    1: ["How long were you two together?", "where did you meet him", "What did you do together in the evenings?"]
    2: ["When did he end it?", "are his things still in the house"]
    3: ["Does it often catch you suddenly like that?"]
    4: ["How are the nights without him?"]
    5: ["Are you still cooking for yourself?", "what's happening with his grapes"]
    6: ["What have you done with the photographs?"]
    7: ["Are you from the islands too?", "does your daughter live near"]
    8: ["Where did you learn to mend so well, was it your job?"]
    9: ["Have you spoken since that call?", "did you get to ask him your questions"]
    10: ["What do you and your grandson make?"]
    11: ["Do you think you'll go to the festa?"]
    12: ["do you still go dancing", "Why the early Mass?"]
    13: ["Do you feel it was something in you that made him stay away?"]
    14: ["What does your daughter say about him?", "could you knock on her door"]
    15: ["How is this different from when you lost your husband?"]
    16: ["Can you imagine there being anyone after him?"]
    17: ["Did he ever ask you to go with him?", "what did you tell him when he asked"]
    21: ["Has he met someone over there?"]
  unanswerable: ["What did you do with the second cup?", "how did he take his coffee", "What did you say when he told you on the phone?", "Which island is the house on?",
    "is his mother still living", "Did you see him off at the airport?", "What card game did you play?", "Did you ever tell him you knew he cheated?",
    "What did the nephew say when he came?", "what tunes did he play on it", "Which station do you listen to?", "What was his favourite dish of yours?",
    "did you make wine from them", "Which photograph do you look at most?", "Why did you leave São Miguel?", "When were you last back there?",
    "do you still sew for anyone", "What was the first question on the envelope?", "How did he sound?", "Whose recipe is the sweet bread?",
    "do the boys ask about him", "Did you make the blue dress yourself?", "Have any of those friends telephoned you?", "Did Fátima like him before all this?",
    "how long has Mrs Chan lived next door", "Is she on her own too?", "How did your husband die?", "how long were you married to him",
    "What did he do when you laughed?", "Does Armando have children of his own?"]
