# Model-written.
the-grey-round:
  questions:
    0: ["How long is a good while?", "did it creep up on you or hit all at once"]
    1: ["Had anything changed around the time it came on?", "who do you talk to at the depot"]
    2: ["What do you mean by weak tea? How does it feel?", "when you see those hills do you feel anything"]
    3: ["After eighteen months, what made you write now?", "Has anyone on your round remarked on a change in you?"]
    4: ["and once you get home, what do you do", "Are you keeping on top of the house and garden?"]
    5: ["Do you sleep through once you finally get to bed?", "apart from her cawl what are you having for supper"]
    6: ["What's the work you get up for?", "how many years have you been doing that round"]
    7: ["Is there anyone there when you come home?", "where does your daughter ring from"]
    8: ["When did you last sing with them?", "have the boys tried to get hold of you"]
    9: ["What have you tried so far to shake it?", "did the lamp do any good"]
    10: ["Is there any bit of the day when the grey lifts a little?", "does he get you out for walks"]
    11: ["Would you like to go back and sing with them?"]
    12: ["Eighteen months is a long time. Have you taken it to a doctor?", "so what did she give you at the appointment"]
    14: ["Does Nia know how low you've been?"]
    15: ["what's it like when she phones you"]
    16: ["What do you think the boys would do if you turned up quiet?"]
    17: ["How was it, meeting the baby?"]
    20: ["how long ago did you two split"]
    21: ["Has there been anyone since your wife?"]
    22: ["does she live near you, your sister"]
    25: ["Had you ever felt this way before those eighteen months?"]
  unanswerable:
    - "What did you say to Mrs Pugh when she asked?"
    - "what tunes did you used to whistle"
    - "Where did the other five end up?"
    - "why did they close it"
    - "Who cooked the breakfasts?"
    - "Did any of you fight the closure?"
    - "is the baby a boy or a girl"
    - "What have they called the little one?"
    - "Have you been down to see them since August?"
    - "who took the photo"
    - "What does Carys do in Cardiff?"
    - "do you think she can tell the voice is put on"
    - "What news does she give you in those twenty minutes?"
    - "Why did the marriage end?"
    - "are you still in touch with your ex"
    - "Is Nia older than you or younger?"
    - "Does she have a family of her own?"
    - "What's actually wrong with the knee?"
    - "would you book in with her again"
    - "Could someone go into the surgery with you next time?"
    - "What night does the choir practise?"
    - "which of the boys are you closest to"
    - "What excuses did you give them?"
    - "What will they be singing at the concert?"
    - "how did Mot come to you"
    - "How far is the river from your door?"
    - "Who taught you that being low is laziness?"
    - "what goes through your head while you listen to the gutter"
    - "Could you take some leave from the round?"
    - "Have you given any thought to retiring?"
the-later-flight:
  questions:
    0: ["I'm so sorry. How did he die?", "where were you when it happened", "How long was he in the hospital?"]
    1: ["Has anyone actually said something about you not being there?", "did the shame start straight away or later on"]
    2: ["Did something bring it all up today?", "what did you tell her when she asked you to speak"]
    3: ["Where do you feel that shame in your body?", "is there any room for sadness under it"]
    4: ["What goes round in your head when you're lying awake?", "are you eating ok with all this"]
    5: ["Do you still go round to your mother's?", "what reason do you give them for missing lunch"]
    6: ["What sort of work took you to Nairobi?", "Have you travelled for the job since?"]
    7: ["What was he like?", "were you two close"]
    8: ["Have you tried putting what you'd say to him on paper?", "how far did you get with the letter"]
    9: ["Is there anything of his that brings you comfort?", "what's it like when you put his records on"]
    10: ["Does your mother know you feel this way?", "how did Zanele take it"]
    11: ["Have you talked to a grief counsellor about it?", "did you ever send that form"]
    12: ["What do you think it says about you that you stayed?"]
    13: ["Do you think they hold it against you?"]
    14: ["How would you like to feel when you think of him?"]
    15: ["did he try to reach you from the hospital", "Why didn't you pick up?"]
    20: ["how old was he"]
    22: ["How long was that trip?"]
    23: ["Was anybody with him at the end?"]
    24: ["had he been unwell before the chest pain"]
    25: ["And how is she coping without him?"]
  unanswerable:
    - "What did you say back to your aunt?"
    - "is she on his side of the family or your mum's"
    - "Did anyone else hear her say it?"
    - "Who rang to tell you he'd died?"
    - "did the doctors say how serious it was"
    - "Did he leave a voicemail?"
    - "who were you at dinner with"
    - "What do you think he was calling to say?"
    - "What was the last thing you two talked about?"
    - "When is the unveiling?"
    - "how many people will be there"
    - "Could Tumi stand up and speak with you?"
    - "What will the tombstone say?"
    - "Which of his records is your favourite?"
    - "did he play an instrument himself"
    - "What do you cook while it's playing?"
    - "What did he use to tease you about?"
    - "which route did he drive"
    - "What would he say if he could read that letter?"
    - "How do you and Zanele know each other?"
    - "has she lost a parent too"
    - "Would your boss have let you leave early?"
    - "How long is the flight from there?"
    - "did you get to see his body"
    - "Have you been to the grave since the funeral?"
    - "Has Tumi told you what those last hours were like?"
    - "how long were your parents married"
    - "What did your manager say when you turned the trips down?"
    - "How many free sessions do they offer?"
    - "do you ever dream about him"
the-only-daughter:
  questions:
    0: ["Did they ever agree to do their share?", "what excuses do they give"]
    1: ["How long have you been doing all this for her?", "what kind of dementia is it"]
    2: ["Did one of them do something today to set this off?", "How long did he stay?"]
    3: ["Is the anger there all day, or does it come and go?"]
    4: ["does she let you sleep", "You cook for her, but do you get a proper meal yourself?"]
    5: ["What does everything involve, day to day?", "can she be left for an hour"]
    6: ["Did you have to stop working to do it?", "how long were you at the clinic"]
    7: ["Have you said any of this to them?", "what did they say when you shouted"]
    8: ["If not your brothers, who is there for you?", "How often does Hoda ring?"]
    9: ["have you tried getting a carer in", "Why didn't the day centre work out?"]
    10: ["Do you and she still have any good moments together?"]
    11: ["With all those GP visits, have you had one for yourself?"]
    12: ["What exactly would you like them to do?", "what would you do with that Sunday"]
    13: ["What would it mean to you if she had to go into a home?"]
    14: ["why does it have to be you"]
    15: ["Does she still recognise you?", "who does she think you are"]
    17: ["How old is your mum now?"]
    19: ["is she living at yours"]
    22: ["Are they older than you, these brothers?"]
    23: ["They blame the traffic? How far away are they?"]
    24: ["Is your dad still around to help with her?"]
    25: ["do they at least chip in financially"]
  unanswerable:
    - "What did you say to Sam about the hair?"
    - "why did he come today of all days"
    - "Did your mum hear him say that?"
    - "What do they do for work?"
    - "are they married, could their wives help"
    - "Which of the two is likelier to say yes?"
    - "Were you close to them as kids?"
    - "who else was at that Christmas lunch"
    - "Did either of them ring afterwards to apologise?"
    - "What's the question she asks forty times?"
    - "does she get aggressive in the shower"
    - "What tablets is she on?"
    - "Has she ever had a fall at night?"
    - "What was she like before the Alzheimer's?"
    - "When did she first not know you?"
    - "do you correct her when she thinks you're the help"
    - "Did she ever tell you her wishes about nursing homes?"
    - "Is there an Arabic-speaking service anywhere near you?"
    - "what country did she grow up in"
    - "Who taught her to make the vine leaves?"
    - "Which Fairuz song does she like best?"
    - "What does Hoda think you should do?"
    - "could she fly up for a week"
    - "Would the clinic take you back?"
    - "Do you hear from your old colleagues?"
    - "which beach would you go to"
    - "When is Daniel next coming home?"
    - "Who has power of attorney for her?"
    - "What does the GP say about how fast it's progressing?"
    - "who's watching her right now while you type"
the-other-group-chat:
  questions:
    0: ["How did you find out about it?", "who's in it", "What did Iqra do when it popped up?"]
    1: ["Had things felt different before you saw it?", "is the old chat still going"]
    2: ["Did something else happen with them today?", "what did they do when they saw you listening"]
    3: ["What does the worrying feel like?", "how do you feel when their phones go off"]
    4: ["Is it keeping you up?", "can you eat with your stomach like that"]
    5: ["Do you still sit with them?", "how much of the day are you checking it"]
    6: ["Is it getting in the way of your A levels?"]
    7: ["have you asked them about it", "What's stopping you sending that message?"]
    8: ["What have you done to try and win them back?", "did the brownies make any difference"]
    9: ["Is there anything that gets you off your phone and calms you down?", "what does he talk about while you're digging"]
    10: ["Which of them could you ask, and where?", "Would you rather know, even if it hurts?"]
    11: ["is there anyone at college you could see about it"]
    12: ["How much have you told your sister?", "do your parents know about this"]
    13: ["Why do you think they left you out?"]
    14: ["What are you afraid they'd do if you said it hurt?"]
    15: ["Has your group ever done this to anyone else?"]
    20: ["what's the weekend job"]
    22: ["How long have you all been friends?"]
    23: ["when was it that you saw it"]
    24: ["Was there a falling-out first?"]
    25: ["have you made any friends at that job"]
  unanswerable:
    - "What's the new chat called?"
    - "could you read any of the messages"
    - "Which of them set it up?"
    - "what was the photo she was showing you"
    - "Did you say anything when she turned it over?"
    - "Where's the meal on Friday?"
    - "is it for someone's birthday"
    - "What will you do on Friday evening instead?"
    - "What did they change the subject to?"
    - "what does the message in your notes say"
    - "How many times have you rewritten it?"
    - "What did you all do on those Saturdays in town?"
    - "could you swap your shifts"
    - "Are you saving up for something with that job?"
    - "What did they say when you told them you'd got it?"
    - "Did Holly ever find out?"
    - "what name did you pick"
    - "Why did you all leave her out?"
    - "Have you thought of apologising to her?"
    - "where is Holly now"
    - "What did Aneesa say when you told her things were weird?"
    - "how much older is she"
    - "Has she been through anything like it?"
    - "What did your biology teacher say about the homework?"
    - "when do your exams start"
    - "Are the four of you applying to the same universities?"
    - "How often do you get to the allotment?"
    - "which team does your grandad support"
    - "Does your mum know Iqra's mum?"
    - "how long is the bus ride"
the-unopened-envelopes:
  questions:
    0: ["How big a mess are we talking?", "is it cards or loans or what"]
    1: ["How did it get started?", "why did the funeral fall on you"]
    2: ["Has something happened this week to bring it to a head?", "what did you do when it was declined"]
    3: ["How does it feel when they say how well you're doing?"]
    4: ["what do you do with the letters when they come", "Do you pick up when the lenders ring?"]
    5: ["Are you sleeping with that hanging over you?", "is the stress showing up physically"]
    6: ["What have you done so far to bring it down?", "did paying the extra make a dent"]
    7: ["What kind of clients, what's your line of work?"]
    8: ["How old is your boy?", "when did you come over from Ghana"]
    9: ["Have you tried ringing the bank about it?", "do you know of any debt charities you could call"]
    10: ["Does anything give you a break from the sums?"]
    11: ["What would being out of this mess look like?"]
    12: ["when you say you can't look at yourself, what are you calling yourself"]
    13: ["Do you still go out with your friends?", "what does your best friend make of you cancelling"]
    14: ["Does anyone at all know about it?", "If you did tell one person, who would it be?"]
    15: ["do you think it's affecting Kofi"]
    16: ["What would happen if the family back home found out?"]
    17: ["Are you still sending them money?"]
    19: ["does his dad contribute"]
    20: ["What does the chair bring in each month?"]
    21: ["Are you behind on the flat as well?"]
    22: ["anything put by that you could use on it"]
  unanswerable:
    - "What's the interest rate on those cards?"
    - "which one has the most on it"
    - "How long is left on the loan?"
    - "Did any relatives offer to pay you back?"
    - "how did your father die"
    - "Were you close to him?"
    - "What did the church lady say?"
    - "do you think she believed you"
    - "Did you go to church the next day?"
    - "What did you two eat that night, without the shopping?"
    - "How many letters are in the box now?"
    - "are any of them from a court"
    - "Has anybody come to the door about it?"
    - "How long does the walk to work take?"
    - "are you taking anything for the headache"
    - "How much did you get for the handbags?"
    - "Who has Kofi while you work Sundays?"
    - "what do you pay for the chair"
    - "Could you put your prices up?"
    - "Which charity is it?"
    - "Where is the school trip going?"
    - "how much does the trip cost"
    - "Does the school have a hardship fund?"
    - "What did you say when he told you he didn't fancy it?"
    - "how long have you known Auntie Comfort"
    - "Has she ever had money trouble herself?"
    - "What does your mum spend the two hundred on?"
    - "is Yaw working"
    - "Has she ever asked to come and see the salon?"
    - "who taught you to make light soup"
waiting-for-the-list:
  questions:
    0: ["What makes you think you might lose it?", "how many of you are they keeping", "Why are they making the cuts?"]
    1: ["When will you know for certain?", "how long ago did they announce it"]
    2: ["Have you asked your boss where you stand?", "what did she say"]
    3: ["What is that fear like during the day?", "what happens when a meeting invite comes in"]
    4: ["How long have you been with them?", "and what's your role on that floor"]
    5: ["Is the fear disturbing your sleep?", "are you eating properly with that acidity"]
    6: ["If it happens, how long could you manage?", "when are her fees due"]
    7: ["Are you really able to work as normal?", "do you still get to badminton"]
    8: ["Have you started looking elsewhere, just in case?", "any replies to those"]
    9: ["Who is at home depending on that salary?"]
    10: ["Does anything ease the dread, even briefly?"]
    11: ["If you could pick the next job, what would it be?"]
    12: ["With nineteen years behind you, don't you think another firm would want you?"]
    13: ["what did Farooq offer", "Have you met him for that coffee?"]
    14: ["Does Revathi know?", "what reason do you give her for the late nights"]
    15: ["How are the people under you taking it?"]
    16: ["What do you fear would change at home if you told them?"]
    17: ["You say you don't frighten easily. Does this remind you of something?"]
    19: ["what is she studying at college"]
    23: ["Have they said anything about a payout for those who go?"]
  unanswerable:
    - "How will they choose the twenty?"
    - "who draws up the list"
    - "Is your manager's own job at risk?"
    - "Did she ask the other team leads for their duties too?"
    - "have you handed that write-up in yet"
    - "How long have you worked under her?"
    - "Could you move to another client's account?"
    - "is there a union there"
    - "When does the software go live?"
    - "Will they tell you by email or in person?"
    - "What sort of silly mistakes?"
    - "has anyone pulled you up on them"
    - "Who did you play badminton with?"
    - "What kind of roles were the fourteen?"
    - "did anyone look over the CV for you"
    - "Would you move away from Chennai for a job?"
    - "Which company did Farooq go to?"
    - "how old was he when he switched"
    - "Is he happy there?"
    - "How much is left on the home loan?"
    - "would the bank let you pause the payments"
    - "How much are the fees?"
    - "Could Divya apply for a scholarship?"
    - "How has Revathi handled bad news in the past?"
    - "Did your father find work after the mill?"
    - "how long did you stay at your uncle's"
    - "Does your mother ever speak of the bangles?"
    - "Have any of the nine found other jobs?"
    - "what's in the other pots"
    - "Does your company have a training department?"
