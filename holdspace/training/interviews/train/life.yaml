# Model-written.
- id: life-recall-letter
  emotion: anxiety
  problem: health
  opening: The breast clinic wants me back and I can't think about anything else.
  facts:
    - text: The letter only says there's an area they want better pictures of.
      questions: ["What have they told you so far?", "did they say why", "What reason was given for the recall?"]
    - text: I go in on the nineteenth, which is eleven more days of this.
      questions: ["How long do you have to wait?", "have u got a date yet", "When is the appointment?"]
    - text: My aunt was my age exactly when they found hers.
      questions: ["What's your family's medical history like?", "Does it run in the family?", "has any relative had cancer"]
    - text: At the till I've given three customers the wrong change this week.
      questions: ["How is work going with this on your mind?", "can you concentrate", "Is it getting in the way of your job?"]
    - text: I keep picturing somebody else plaiting my daughter's hair for school.
      trust: 0.6
      questions: ["What frightens you most?", "Do you find yourself imagining the worst?", "where does your mind go when it spirals"]
  unanswerable: ["Which hospital is it?", "did the first scan hurt", "Have you rung the clinic nurse?"]
- id: life-dad-voicemail
  emotion: sadness
  problem: grief
  opening: My dad died and everyone else seems to have moved on.
  facts:
    - text: His heart stopped while he was putting the bins out, no warning at all.
      questions: ["Can I ask what happened?", "was it sudden", "How did he die?"]
    - text: It'll be eight months on Sunday, not that anyone else is counting.
      questions: ["When did you lose him?", "Was it recent?", "how long has he been gone"]
    - text: He could fix anything and whistled flat the whole time he did it.
      questions: ["What was he like?", "Was he a bit of a character?", "Tell me about the kind of man your father was."]
    - text: I play an old voicemail about tyre pressure when it gets really bad.
      questions: ["What helps on the hard days?", "do you have anything to remember him by", "Where do you find comfort?"]
    - text: He rang that morning and I let it ring because I was watching something.
      trust: 0.6
      questions: ["What do you regret?", "Did you get to speak to him that day?", "is there something you feel guilty about"]
  unanswerable: ["How old was he?", "how's your mum doing", "Was it a big funeral?"]
- id: life-absent-brothers
  emotion: anger
  problem: caregiving
  opening: Apparently being the daughter means I do everything for Mum.
  facts:
    - text: I wash her, dress her and count out fourteen tablets before eight every morning.
      questions: ["What does looking after her involve?", "Do you do her personal care?", "walk me through a normal day"]
    - text: Both my brothers live ten minutes away and send thumbs-up emojis.
      questions: ["Who else could pitch in?", "got any siblings?", "What does the rest of the family contribute?"]
    - text: Her Parkinson's has reached the point where she freezes in doorways.
      questions: ["What's wrong with your mum?", "Does she have a diagnosis?", "Why does she need so much care?"]
    - text: Dropping to three days has cost me about nine hundred a month.
      questions: ["How are you managing financially?", "have you had to cut your hours", "What has it done to your income?"]
    - text: On Tuesday I screamed at her over spilt tea and she said sorry to me.
      trust: 0.6
      questions: ["What's been the worst moment?", "Do you ever lose your temper with her?", "how does the frustration come out"]
  unanswerable: ["Has the council assessed her?", "how old is she", "What does her neurologist recommend?"]
- id: life-grey-winter
  emotion: depression
  problem: low mood
  opening: Nothing's wrong exactly. Everything has just gone grey.
  facts:
    - text: It crept in around when the clocks went back and never lifted.
      questions: ["When did this start?", "has it been going on long", "How far back does the greyness go?"]
    - text: I can do twelve hours in bed and wake up like wet sand.
      questions: ["How are you sleeping?", "are you tired a lot", "What are your energy levels like?"]
    - text: My guitar has had a broken string for weeks and I used to play daily.
      questions: ["What do you usually enjoy?", "Are you keeping up your hobbies?", "anything you've lost interest in"]
    - text: I got to number two in the surgery's phone queue and hung up.
      questions: ["What help have you looked for?", "Have you seen a doctor?", "thought about calling your GP?"]
    - text: I suspect this is the real me and the cheerful one was an act.
      trust: 0.6
      questions: ["What do you make of it, deep down?", "Do you still feel like yourself?", "How has it changed the way you see yourself?"]
  unanswerable: ["Do you live alone?", "what's your job", "Are you eating properly?"]
- id: life-checking-hob
  emotion: anxiety
  problem: worry
  opening: It takes me forty minutes to leave my own flat.
  facts:
    - text: I touch each knob on the cooker, then the plugs, then start over.
      questions: ["What takes up the time?", "are you checking things", "What's your routine before going out?"]
    - text: It began after the kitchen two floors down went up in flames.
      questions: ["What set this off?", "Did something happen to trigger it?", "where do you think it comes from"]
    - text: My supervisor has started writing down what time I walk in.
      questions: ["How is it affecting work?", "does it make you late", "Has your boss said anything?"]
    - text: Taking photos of the switches worked for about a fortnight.
      questions: ["What have you tried?", "Has anything made it easier?", "any tricks for reassuring yourself"]
    - text: There's a baby upstairs, and if anything happened it would be my doing.
      trust: 0.6
      questions: ["What are you afraid would happen?", "Are you scared of someone getting hurt?", "what's the worst case in your head"]
  unanswerable: ["Have you seen a therapist?", "does it happen on holiday too", "What do your parents say?"]
- id: life-car-keys
  emotion: anger
  problem: ageing
  opening: My children have decided I'm too old to drive.
  facts:
    - text: I clipped one bollard at the garden centre, at walking pace.
      questions: ["What brought this on?", "Did you have an accident?", "why do they think you're unsafe"]
    - text: My son slipped the keys into his pocket while I was making him lunch.
      questions: ["How did they go about it?", "Did they discuss it with you first?", "who has the keys now"]
    - text: The bus comes through our village on Tuesdays and Fridays, if it fancies.
      questions: ["How are you getting around?", "is there public transport", "What alternatives to the car do you have?"]
    - text: I drove lorries for thirty-eight years without a point on my licence.
      questions: ["What's your driving record like?", "Have you been driving a long time?", "how much experience do you have behind the wheel"]
    - text: Between us, oncoming headlights have been one big smear since last winter.
      trust: 0.6
      questions: ["How is your eyesight?", "Could they have a point?", "have you noticed any trouble on the road yourself"]
  unanswerable: ["What car is it?", "how old are you", "Has the insurer been in touch?"]
- id: life-new-city
  emotion: sadness
  problem: moving
  opening: I moved to Leeds and I still feel like a visitor.
  facts:
    - text: My girlfriend got her dream post at the hospital, so I came along.
      questions: ["Why did you move?", "was it for a job", "What took you to Leeds?"]
    - text: I miss smelling the sea when I open the back door.
      questions: ["What do you miss most?", "Do you get homesick?", "what did the old place have that this one doesn't"]
    - text: I went to a board game night twice and everyone already had their table.
      questions: ["How have you tried meeting people?", "joined any clubs?", "Have you had any luck making friends?"]
    - text: I do payroll from the spare room with my camera off.
      questions: ["What do you do for work?", "Do you go into an office?", "how do you earn a living"]
    - text: I've a saved search for one-bedroom flats back home that she knows nothing about.
      trust: 0.6
      questions: ["What would you really like to do?", "Have you thought of going back?", "do you see yourself staying"]
  unanswerable: ["Which part of the city are you in?", "have your parents visited", "How much is the rent?"]
- id: life-black-mould
  emotion: anger
  problem: housing
  opening: I am so sick of my landlord I could spit.
  facts:
    - text: The bedroom wall is black and furry from the skirting to the window.
      questions: ["What's wrong with the place?", "is it a repairs thing", "What condition is the flat in?"]
    - text: After nine emails he wrote back that we should take shorter showers.
      questions: ["What has he said?", "Have you reported it to him?", "how does he respond to complaints"]
    - text: My four-year-old has been given an inhaler and she never needed one before.
      questions: ["How is it affecting your family?", "Is anyone getting ill?", "any health effects"]
    - text: Anywhere else round here wants two thousand up front and I have sixty.
      questions: ["What's stopping you leaving?", "can you afford to move", "Is renting elsewhere an option?"]
    - text: I haven't rung the council because the last tenant who did got thrown out.
      trust: 0.6
      questions: ["Who could you escalate it to?", "Have you contacted the authorities?", "are you worried he'd retaliate"]
  unanswerable: ["How long have you lived there?", "is there a letting agent", "When does the lease end?"]
- id: life-empty-pulpit
  emotion: shame
  problem: faith
  opening: I'm a minister and I don't think I believe any more.
  facts:
    - text: It went out of me halfway through burying a six-year-old.
      questions: ["What changed?", "Was there a particular moment?", "what shook your faith"]
    - text: Praying now is like talking into a phone after the other person's gone.
      questions: ["What happens when you pray?", "do you still talk to God", "What is your private devotional life like?"]
    - text: The house comes with the post, so resigning makes us homeless.
      questions: ["What would leaving cost you?", "Could you step down?", "what keeps you in the role"]
    - text: An old friend from college, a vet now, is the only one I've told.
      questions: ["Who can you talk to?", "does anyone know", "Have you confided in somebody?"]
    - text: When people thank me at the door I feel like a pickpocket.
      trust: 0.6
      questions: ["How do you feel around the congregation?", "Do you feel like a fraud?", "what are Sundays like for you"]
  unanswerable: ["Which denomination are you?", "when were you ordained", "How big is the church?"]
- id: life-missed-penalty
  emotion: shame
  problem: sport
  opening: I lost us the cup final and I can't face anyone.
  facts:
    - text: Last penalty of the shootout, and I put it into the car park.
      questions: ["What happened in the game?", "did you miss a shot", "How was the match lost?"]
    - text: The lads have been lovely about it, which somehow makes it worse.
      questions: ["How has the team reacted?", "Are they blaming you?", "what did the other players say"]
    - text: Somebody set the clip to circus music and it has forty thousand views.
      questions: ["What's it been like online?", "did anyone film it", "Has it ended up on social media?"]
    - text: I've invented a tight hamstring to get out of three sessions.
      questions: ["What's happening with training?", "Have you played since?", "been back to practice?"]
    - text: It was meant to be Danny's kick and I took the ball off him.
      trust: 0.6
      questions: ["Why do you hold yourself so responsible?", "Did you volunteer for it?", "how come it fell to you"]
  unanswerable: ["Who were you playing?", "what position are you", "Were your family watching?"]
- id: life-wrong-dose
  emotion: shame
  problem: mistakes
  opening: I made a mistake on the ward and I can't put it down.
  facts:
    - text: I gave bed six the tablets that were meant for bed nine.
      questions: ["What went wrong?", "was it a medication error", "Can you tell me what the mistake was?"]
    - text: He was dizzy for an afternoon and went home on Friday as planned.
      questions: ["How is the patient?", "Was anyone harmed?", "what was the outcome for them"]
    - text: We were two nurses down and I was eleven hours in without a break.
      questions: ["What was the shift like?", "were you short staffed", "What pressure were you under at the time?"]
    - text: There's a review with the matron on the third and I can bring someone.
      questions: ["What happens next?", "Will there be an investigation?", "how is management handling it"]
    - text: I stood in the sluice for ten minutes deciding whether to tell anybody.
      trust: 0.6
      questions: ["What did you do when you realised?", "Did you report it straight away?", "were you tempted to hide it"]
  unanswerable: ["How long have you been qualified?", "are you in a union", "Are you sleeping?"]
- id: life-after-stent
  emotion: fear
  problem: health
  opening: Since my heart attack I'm frightened to do anything.
  facts:
    - text: I was only carrying compost from the car when my jaw started aching.
      questions: ["How did it happen?", "Were you exerting yourself at the time?", "what were you doing when it hit"]
    - text: The cardiologist says the stent is perfect and I should be walking miles.
      questions: ["What do the doctors say?", "Have you been cleared to exercise?", "what's the medical advice"]
    - text: I look at the pulse on my watch maybe sixty times a day.
      questions: ["What do you do when the fear comes?", "do you monitor yourself", "How do you try to reassure yourself?"]
    - text: My wife won't let me lift the kettle and hovers outside the bathroom.
      questions: ["How are things at home?", "Is your partner worried too?", "how's your other half taking it"]
    - text: I sit up in the armchair till dawn in case I don't wake.
      trust: 0.6
      questions: ["What are nights like?", "are you sleeping", "Do you manage to get any rest?"]
  unanswerable: ["Did you smoke?", "what tablets are you on", "When are you due back at work?"]
- id: life-old-collie
  emotion: sadness
  problem: grief
  opening: I know she was only a dog, but I'm in pieces.
  facts:
    - text: I got her out of a farmer's barn fifteen years ago, pocket-sized.
      questions: ["How did she come into your life?", "did you have her long", "How many years were you together?"]
    - text: Her kidneys failed and the vet came out to do it on our sofa.
      questions: ["What happened to her?", "Was she ill?", "how did she pass"]
    - text: At six I still get up and stand there holding the lead.
      questions: ["Which part of the day is hardest?", "Has your routine changed?", "when do you miss her most"]
    - text: A man at work asked, the very next morning, when I'm getting another.
      questions: ["How have people reacted?", "have others been understanding", "Has someone made you feel it shouldn't matter?"]
    - text: I think I kept her going a month too long, for my own sake.
      trust: 0.6
      questions: ["What would you do differently?", "Do you feel guilty at all?", "any regrets"]
  unanswerable: ["What was her name?", "what breed was she", "Do you have other pets?"]
- id: life-husband-dementia
  emotion: sadness
  problem: caregiving
  opening: My husband is still here and I miss him terribly.
  facts:
    - text: They put the name Alzheimer's to it four years ago in May.
      questions: ["What's the matter with him?", "Has he been diagnosed with something?", "how long has he been unwell"]
    - text: He calls me the nice lady and asks when his wife is coming.
      questions: ["How is he with you?", "does he know who you are", "Can he still recognise people?"]
    - text: If I put on Nat King Cole he still knows every step.
      questions: ["What good moments do you get?", "Is there anything you still enjoy together?", "what brings him back"]
    - text: The day centre has him Wednesdays and I mostly sit in the car.
      questions: ["What time do you get to yourself?", "do you ever get a break", "Is any respite available?"]
    - text: I looked round a home last week, after swearing to him I never would.
      trust: 0.6
      questions: ["What are your thoughts about the future?", "Have you considered residential care?", "what happens when you can't manage"]
  unanswerable: ["How did you two meet?", "do you have children", "What did he do for a living?"]
- id: life-after-baby
  emotion: depression
  problem: low mood
  opening: I've got a healthy baby and I feel like I'm underwater.
  facts:
    - text: He turned eleven weeks yesterday, and it feels like one long day.
      questions: ["How old is the baby?", "is he a newborn", "When did you give birth?"]
    - text: It ended in theatre with alarms going and nobody telling me anything.
      questions: ["How was the birth?", "Was the delivery difficult?", "what was labour like"]
    - text: My partner's offshore three weeks in five, so mostly it's just me.
      questions: ["Who helps you?", "is the dad around", "How much support do you have at home?"]
    - text: I ticked all the happy boxes on the health visitor's form.
      questions: ["What have you told the professionals?", "Does your health visitor know?", "has anyone screened you for postnatal depression"]
    - text: I look after him like a parcel I'm minding for a neighbour.
      trust: 0.6
      questions: ["How do you feel towards him?", "Have you been able to bond?", "do you feel connected to the little one"]
  unanswerable: ["Are you breastfeeding?", "what's his name", "When does your leave end?"]
- id: life-son-motorbike
  emotion: anxiety
  problem: worry
  opening: My son's bought a motorbike and I haven't relaxed since.
  facts:
    - text: He's twenty-three and paid for it himself, so I get no say.
      questions: ["How old is he?", "Could you forbid it?", "is he an adult"]
    - text: I watch his dot on my phone the whole way to his work.
      questions: ["What do you do while he's out?", "do you track him", "How do you keep tabs on him?"]
    - text: To be fair, he took the advanced course and wears all the armour.
      questions: ["What sort of rider is he?", "Is he careful?", "does he have proper safety gear"]
    - text: Any siren and my stomach drops so hard I have to sit.
      questions: ["How does the worry feel physically?", "Do you get it in your body?", "what sets off the panic"]
    - text: I was the one who opened the door to the police about my brother.
      trust: 0.6
      questions: ["Why does this hit so hard?", "Have you lost someone on the roads?", "does it bring up something from the past"]
  unanswerable: ["What size is the bike?", "what does his dad think", "Does he ride with friends?"]
- id: life-losing-words
  emotion: fear
  problem: ageing
  opening: I think something may be going wrong with my memory.
  facts:
    - text: Last week I stood on my own high street and couldn't think which way was home.
      questions: ["What have you noticed?", "Have you ever got lost?", "can you give me an example"]
    - text: The insides of my cupboards are papered with little yellow reminders.
      questions: ["How do you manage day to day?", "do you write things down", "What do you use to keep track?"]
    - text: I watched my mother go the same way over nine years.
      questions: ["What experience do you have of this sort of thing?", "Is there dementia in the family?", "did either parent have memory trouble"]
    - text: I've booked the GP twice and cancelled twice, the night before.
      questions: ["What medical advice have you had?", "have you been checked out", "Would you see a doctor about it?"]
    - text: If my daughter finds out, she'll stop leaving the grandchildren with me.
      trust: 0.6
      questions: ["What are you most afraid of losing?", "Have you told your family?", "why keep it to yourself"]
  unanswerable: ["Are you on any medication?", "how old are you", "How's your hearing?"]
- id: life-selling-family-house
  emotion: sadness
  problem: moving
  opening: The sold sign went up today and I cried in the drive.
  facts:
    - text: We came here in 1987 with a cot and two deckchairs.
      questions: ["How long have you lived there?", "Has it been home for many years?", "when did you move in"]
    - text: Heating four bedrooms for one person was eating my whole pension.
      questions: ["Why are you selling?", "was it about money", "What made you decide to let it go?"]
    - text: I'm off to a second-floor flat with a lift and a window box.
      questions: ["Where are you going?", "Have you found somewhere else?", "what's the new place like"]
    - text: The buyers seem nice, but they were measuring for knocking the pantry out.
      questions: ["Who's bought it?", "have you met the new owners", "What will become of the house?"]
    - text: My wife's ashes are under the pear tree and I can't take that along.
      trust: 0.6
      questions: ["What's hardest to leave behind?", "Is there a spot that means a lot to you?", "what will you miss most"]
  unanswerable: ["When is moving day?", "who's helping you pack", "Did you get the asking price?"]
- id: life-notice-to-quit
  emotion: fear
  problem: housing
  opening: We've been given notice and I don't know where we'll go.
  facts:
    - text: The owner's selling up to pay for her own care, nothing we did.
      questions: ["Why do you have to leave?", "are you behind on rent", "What grounds did the landlord give?"]
    - text: The keys have to be back five weeks from Friday.
      questions: ["How long have you got?", "Is it soon?", "when's the deadline"]
    - text: I've been to thirteen viewings and there's a queue down the path at each.
      questions: ["How's the search going?", "have you looked at other places", "What's the rental market like there?"]
    - text: The council said to come back when the bailiffs have given a date.
      questions: ["What official help have you asked for?", "Have you tried the housing office?", "what did the local authority say"]
    - text: The boys think the boxes are for a charity clear-out.
      trust: 0.6
      questions: ["How are the children taking it?", "do the kids know", "What have you told your family?"]
  unanswerable: ["Do you have pets?", "what's your budget", "Could you get a guarantor?"]
- id: life-left-congregation
  emotion: sadness
  problem: faith
  opening: I left my religion and lost everybody in the same week.
  facts:
    - text: I asked about how a complaint was hushed up and was told to stop asking.
      questions: ["Why did you leave?", "Did something happen there?", "what turned you against it"]
    - text: My mother posts my birthday cards back to me unopened.
      questions: ["How has your family responded?", "are your parents speaking to you", "What contact do you have with relatives?"]
    - text: I was carried in at ten days old and knew nothing else.
      questions: ["How long were you a member?", "Were you raised in it?", "when did you join"]
    - text: There's a forum of other leavers I chat to late at night.
      questions: ["Who do you have now?", "found anyone who's been through the same?", "Where are you getting support?"]
    - text: When it thunders, part of me still thinks it's the end and I chose wrong.
      trust: 0.6
      questions: ["What do you believe these days?", "Do you ever doubt your decision?", "do the teachings still have a hold on you"]
  unanswerable: ["Have you tried another church?", "where are you living", "What do you do for work?"]
- id: life-torn-ligament
  emotion: depression
  problem: sport
  opening: I can't play netball any more and I've sort of stopped altogether.
  facts:
    - text: I landed from an ordinary pass and heard my knee pop.
      questions: ["What happened?", "did you get injured", "Why can't you play?"]
    - text: The surgeon reckons a year, and wouldn't promise even then.
      questions: ["What's the outlook?", "Will you be able to go back?", "how long is recovery"]
    - text: The physio's rubber bands are still in their packet on the stairs.
      questions: ["How's rehab going?", "are you doing your exercises", "Have you kept up with physiotherapy?"]
    - text: I muted the squad chat because it's all lifts and fixtures.
      questions: ["How are things with your teammates?", "Do you still see the team?", "who from the club is in touch"]
    - text: I check the results and I'm a little bit glad when they lose.
      trust: 0.6
      questions: ["How does it feel that they carry on without you?", "do you follow the matches", "Is there any jealousy there?"]
  unanswerable: ["What position did you play?", "have you thought about coaching", "Are you off work?"]
- id: life-scam-transfer
  emotion: shame
  problem: mistakes
  opening: I've been scammed, and I'm supposed to be the sensible one.
  facts:
    - text: A polite man rang from my bank's own number and talked me through moving it.
      questions: ["How did it happen?", "was it a phone call", "What did the fraudsters do?"]
    - text: Eighteen thousand went, which was the new roof and then some.
      questions: ["How much did you lose?", "Was it a lot of money?", "what's the financial damage"]
    - text: The fraud team say I authorised it, so they're still deciding.
      questions: ["What has the bank said?", "can you get it back", "Is there any chance of a refund?"]
    - text: I was a bookkeeper for thirty years and warned clients about exactly this.
      questions: ["Why are you so hard on yourself?", "Do you work with money?", "what makes you the sensible one"]
    - text: I get to the post first so my husband won't see the statement.
      trust: 0.6
      questions: ["Who have you told?", "Does your partner know?", "are you hiding it at home"]
  unanswerable: ["Have you been to the police?", "when was this", "Have you changed your passwords?"]
- id: life-not-believed
  emotion: anger
  problem: health
  opening: I've been in pain for years and nobody will take it seriously.
  facts:
    - text: It's like barbed wire being pulled through my pelvis, ten days a month.
      questions: ["What's the pain like?", "is it constant", "Where does it hurt?"]
    - text: The fourth doctor I saw suggested peppermint tea and less stress.
      questions: ["What have the doctors said?", "Have you had a second opinion?", "who's been brushing you off"]
    - text: One more sick day and I trigger a formal meeting with HR.
      questions: ["How does it affect your job?", "have you had to take time off", "Is your employer sympathetic?"]
    - text: I've used hot water bottles so much my stomach is permanently mottled.
      questions: ["How do you cope with it?", "Does anything ease it?", "what do you use for relief"]
    - text: I want children and I think these wasted years may have decided that for me.
      trust: 0.6
      questions: ["What worries you about the long term?", "Are you afraid it's doing lasting harm?", "what has the delay cost you"]
  unanswerable: ["Could you go private?", "have you had a scan", "Does your mum have the same thing?"]
- id: life-miscarriage-father
  emotion: sadness
  problem: grief
  opening: We lost the baby, and people only ever ask me how my wife is.
  facts:
    - text: It was at the twenty-week scan, when the woman went quiet and fetched someone.
      questions: ["How did you find out?", "Was the pregnancy far along?", "how many weeks was she"]
    - text: I was back fitting kitchens on the Monday, since nobody suggested otherwise.
      questions: ["What happened about work?", "did you get any time off", "Were you offered leave?"]
    - text: We'd been trying five years and that was the last embryo.
      questions: ["What was the road to this pregnancy like?", "Had you been trying long?", "could you try again"]
    - text: The two of us are terribly polite now, like lodgers.
      questions: ["How are things between you?", "do you and your wife talk about it", "What has it done to your marriage?"]
    - text: I pull into a lay-by on the way home and howl for ten minutes.
      trust: 0.6
      questions: ["Where does your own grief go?", "Have you been able to cry?", "how do you let it out"]
  unanswerable: ["Had you chosen a name?", "did they find a cause", "Was there a service?"]
- id: life-who-after-us
  emotion: fear
  problem: caregiving
  opening: I can't stop wondering who'll look after our Michael when I'm gone.
  facts:
    - text: He's forty-four, has Down's syndrome, and can't manage money or a cooker.
      questions: ["Tell me about Michael.", "Could he live on his own?", "what help does he need"]
    - text: I had a dizzy turn in March and he just sat beside me for hours.
      questions: ["What's brought this to the front of your mind?", "Have you had a health scare?", "how's your own health"]
    - text: His sister's in Canada and I won't have her give up her life.
      questions: ["Who else is in the family?", "does he have siblings", "Might a relative take over?"]
    - text: We've had five social workers in three years and each starts a new folder.
      questions: ["What do the services offer?", "Has he got a social worker?", "is the council any use"]
    - text: I never taught him to do things himself because I liked being needed.
      trust: 0.6
      questions: ["Looking back, what would you change?", "Do you blame yourself for anything?", "have you encouraged his independence"]
  unanswerable: ["Have you made a will?", "what does he do for fun", "Do you own your home?"]
- id: life-retired-head
  emotion: depression
  problem: ageing
  opening: I looked forward to retiring for years and now I can't see the point of getting up.
  facts:
    - text: I ran a school of nine hundred and someone always needed me.
      questions: ["What did you do before?", "Was it a demanding job?", "what was your career"]
    - text: I stretch buying the paper until eleven, then it's quiz shows till tea.
      questions: ["How do you spend your days?", "do you have a routine", "What fills the time now?"]
    - text: My wife has choir, Italian and a whole life I'm in the way of.
      questions: ["How are things at home?", "Are you married?", "what does your partner do all day"]
    - text: I offered myself to the food bank and they put me on a waiting list.
      questions: ["What new things have you tried?", "thought about volunteering?", "Could you give your time to a charity?"]
    - text: The first whisky has crept forward from six o'clock to about two.
      trust: 0.6
      questions: ["What do you do to take the edge off?", "Are you drinking more?", "any habits that worry you"]
  unanswerable: ["Is the pension enough?", "got any grandkids", "Have you mentioned it to your doctor?"]
- id: life-emigrating
  emotion: anxiety
  problem: moving
  opening: We're emigrating next month and I feel sick whenever anyone mentions it.
  facts:
    - text: It's Adelaide, a place I've only ever seen on a laptop.
      questions: ["Where are you going?", "have you been there before", "Which country is it?"]
    - text: The house is sold and our furniture's already somewhere off Africa.
      questions: ["How far along are the plans?", "Could you still back out?", "how's the packing going"]
    - text: My dad's eighty-one and I've worked out I might see him four more times.
      questions: ["Who are you leaving behind?", "Are your parents staying here?", "which goodbye will be hardest"]
    - text: I've lost half a stone because toast is all that stays down.
      questions: ["How is it affecting you physically?", "are you eating", "What's your appetite like?"]
    - text: I was the one who pushed for this, so I can't say a word.
      trust: 0.6
      questions: ["Whose idea was it?", "Have you told anyone you're having doubts?", "what stops you speaking up"]
  unanswerable: ["Have you got a job lined up?", "what visa are you on", "Have you found schools?"]
- id: life-sleeping-in-car
  emotion: shame
  problem: housing
  opening: Nobody knows this, but I'm living in my car.
  facts:
    - text: The flat was in my ex's name, so when we finished I had nothing.
      questions: ["How did it come to this?", "were you evicted", "What happened to your last home?"]
    - text: I park behind a garden centre where the security man pretends not to see.
      questions: ["Where do you stay at night?", "Have you got somewhere safe to park?", "does anyone move you on"]
    - text: A cheap gym membership gets me a shower and a shave at six.
      questions: ["How do you manage the practical things?", "can you wash anywhere", "What do you do about keeping clean?"]
    - text: Two more paydays and I'll have the deposit for a room.
      questions: ["What's your plan?", "Are you able to save?", "how soon could you get a place"]
    - text: I tell my daughter I'm decorating, so she can't come for weekends.
      trust: 0.6
      questions: ["What's the most painful part?", "Do you have children?", "what do you tell your family"]
  unanswerable: ["Are you warm enough?", "have you called a shelter", "Where does your post go?"]
- id: life-cannot-fast
  emotion: shame
  problem: faith
  opening: It's Ramadan and I'm not fasting, and I feel like an outsider in my own house.
  facts:
    - text: I went onto insulin in the autumn and the consultant flatly forbade it.
      questions: ["Why aren't you fasting?", "is it for medical reasons", "What prevents you from taking part?"]
    - text: The imam told me I'm excused and that looking after myself is worship too.
      questions: ["What does your religion say about it?", "Have you asked anyone at the mosque?", "is there an exemption"]
    - text: I eat my lunch in the stockroom with the light off.
      questions: ["How do you handle mealtimes in the day?", "Do you eat in front of others?", "where do you have lunch"]
    - text: My uncle announces at every iftar that he's never missed a day in sixty years.
      questions: ["How is your family about it?", "has anyone made comments", "Do you feel judged by relatives?"]
    - text: When I was told I couldn't, my very first feeling was relief.
      trust: 0.6
      questions: ["What's underneath the guilt?", "Was any part of you glad?", "how did you react when you first heard"]
  unanswerable: ["What are your plans for Eid?", "are you giving to charity instead", "Do you know others in the same position?"]
- id: life-referee-abuse
  emotion: anger
  problem: sport
  opening: I referee kids' football and I've about had it with the parents.
  facts:
    - text: On Saturday a father followed me to my car and kicked the door in.
      questions: ["What happened?", "Has anyone threatened you?", "what was the last straw"]
    - text: The league fined the club twenty-five pounds and considers it closed.
      questions: ["What's been done about it?", "did you report it", "Has the governing body backed you?"]
    - text: I took it up because my nephew's games kept being cancelled for want of a ref.
      questions: ["How did you get into it?", "Did you start for someone in particular?", "why become a referee"]
    - text: I get twenty quid a match, which barely covers the petrol.
      questions: ["What do they pay you?", "is it voluntary", "Do you rely on the money?"]
    - text: I had my fist closed, and only a child watching stopped me.
      trust: 0.6
      questions: ["How did you react in the moment?", "Have you come close to losing control?", "ever wanted to hit back"]
  unanswerable: ["What age group is it?", "do you play yourself", "Have you got a match this weekend?"]
- id: life-wedding-speech
  emotion: shame
  problem: mistakes
  opening: I ruined my best friend's wedding and I want the ground to swallow me.
  facts:
    - text: In my speech I mentioned his first engagement, which the bride had never heard of.
      questions: ["What did you do?", "was it something you said", "How exactly did you spoil the day?"]
    - text: I'd had five proseccos on no breakfast to steady my nerves.
      questions: ["What state were you in?", "Had you been drinking?", "were you sober"]
    - text: I've sent two long apologies and both just say read.
      questions: ["How have you tried to put it right?", "have you said sorry", "Have you heard from him since?"]
    - text: We've shared everything since a desk in infant school.
      questions: ["How far back do you two go?", "Have you been friends long?", "how did you meet"]
    - text: I think some bit of me was sore at being replaced and meant it.
      trust: 0.6
      questions: ["Why do you think it came out?", "Was it really an accident?", "how did you feel about him getting married"]
  unanswerable: ["How many guests were there?", "are they on honeymoon", "Was it filmed?"]
- id: life-ringing-ears
  emotion: depression
  problem: health
  opening: There's a noise in my ears that never stops and it's wearing me away.
  facts:
    - text: It's a thin high whine, like an old television in the next room.
      questions: ["What does it sound like?", "is it a ringing", "Could you describe the noise?"]
    - text: Twenty years mixing live bands, and I thought earplugs were for cowards.
      questions: ["What caused it?", "Have you been around loud sound a lot?", "any idea where it came from"]
    - text: The audiologist handed me a leaflet called Learning to Live With It.
      questions: ["What treatment have you been offered?", "have you seen a specialist", "Can the doctors do anything?"]
    - text: I only drop off with a fan and a rain recording both going.
      questions: ["How are your nights?", "Can you sleep through it?", "what do you do at bedtime"]
    - text: I snapped at my little boy for singing, and he's stopped doing it.
      trust: 0.6
      questions: ["How is it affecting your family?", "Does it make you irritable?", "who else bears the brunt"]
  unanswerable: ["Is it both ears?", "does coffee make it worse", "Have you found a support group?"]
- id: life-missed-sepsis
  emotion: anger
  problem: grief
  opening: My sister should still be alive and nobody will admit it.
  facts:
    - text: They sent her home twice with paracetamol, and it was sepsis.
      questions: ["What happened to her?", "Did the doctors miss something?", "how did she die"]
    - text: The hospital's letter says lessons have been learned and spells her name wrong.
      questions: ["What response have you had?", "have you made a complaint", "Has anyone apologised?"]
    - text: Her twins sleep in my dining room now, in bunk beds.
      questions: ["How has life changed at home?", "Did she have children?", "who did she leave behind"]
    - text: I don't want money, I want one person to say it to my face.
      questions: ["What do you want to happen?", "are you after compensation", "What would justice look like?"]
    - text: That last night I told her to stop fussing and trust the doctors.
      trust: 0.6
      questions: ["What was your last conversation?", "Is any of the anger at yourself?", "anything you wish you hadn't said"]
  unanswerable: ["Will there be an inquest?", "was she older than you", "How are your parents coping?"]
- id: life-student-carer
  emotion: anxiety
  problem: caregiving
  opening: I've got a university place but I don't see how I can leave my mum.
  facts:
    - text: She has MS, and on bad days she can't get off the toilet alone.
      questions: ["Why does she need you?", "is she ill", "What condition does your mother have?"]
    - text: I've done the shopping and the bills since I was twelve.
      questions: ["How long have you been looking after her?", "Did you start caring young?", "what jobs fall to you"]
    - text: It's marine biology in Aberdeen, seven hours away on the train.
      questions: ["What would you be studying?", "is it far", "Could you commute from home?"]
    - text: She's already bought me saucepans and says she'll disown me if I stay.
      questions: ["What does your mum think?", "Does she want you to go?", "have you talked it over with her"]
    - text: Sometimes I daydream about a room where nobody calls my name.
      trust: 0.6
      questions: ["What do you want for yourself?", "Is part of you longing to get away?", "what would you pick if it was only about you"]
  unanswerable: ["Could you defer a year?", "is your dad around", "Have you applied for a loan?"]
- id: life-tablets-stopped
  emotion: depression
  problem: low mood
  opening: It's come back. I really thought I was done with it.
  facts:
    - text: The first time was at twenty-six and it took a year off me.
      questions: ["What was it like before?", "Have you been depressed in the past?", "when was the last episode"]
    - text: I felt so well in June that I quietly stopped the sertraline.
      questions: ["What changed before it returned?", "are you on meds", "Do you take antidepressants?"]
    - text: I know it's here when the plates pile up and showering needs planning.
      questions: ["How can you tell it's back?", "Are you managing everyday tasks?", "what are your warning signs"]
    - text: A counsellor called Ruth and a lot of cold swimming got me out before.
      questions: ["What helped last time?", "ever had therapy?", "How did you recover previously?"]
    - text: My boyfriend has only met the well version and didn't sign up for this.
      trust: 0.6
      questions: ["What worries you about people finding out?", "Does your partner know?", "how might it affect your relationship"]
  unanswerable: ["Are you still going to work?", "does it run in your family", "How's your sleep?"]
- id: life-climate-nights
  emotion: anxiety
  problem: worry
  opening: I can't stop thinking about the climate and it's taking over.
  facts:
    - text: It got bad the summer the field behind our estate caught fire.
      questions: ["When did it get this strong?", "Did a particular event start it?", "what brought it home to you"]
    - text: I read ocean temperature charts under the duvet until about three.
      questions: ["How much news do you take in?", "do you doomscroll", "Does it keep you up?"]
    - text: My mates call me the Grim Reaper and change the subject.
      questions: ["How do people respond?", "Can you talk to friends about it?", "does anyone around you get it"]
    - text: Saturday mornings planting hedges are the only time my chest loosens.
      questions: ["What helps?", "Are you involved in any action?", "when do you feel calmest"]
    - text: My wife wants to try for a baby and I keep finding reasons to wait.
      trust: 0.6
      questions: ["How is it shaping your plans?", "do you want kids", "Is it affecting any big decisions?"]
  unanswerable: ["Have you stopped flying?", "what do you do for a living", "Have you spoken to a counsellor?"]
- id: life-bathroom-fall
  emotion: fear
  problem: ageing
  opening: I had a fall and I've lost my nerve completely.
  facts:
    - text: I slipped getting out of the bath and lay there until the postman came.
      questions: ["What happened?", "Were you on your own?", "where did you fall"]
    - text: Nothing broke, but my hip went every colour of a plum.
      questions: ["How badly were you hurt?", "did you break anything", "What injuries did you have?"]
    - text: I haven't been past the front gate in seven weeks, not even for bingo.
      questions: ["What have you stopped doing?", "Are you getting out at all?", "when did you last leave the house"]
    - text: They gave me a button to wear, and it hangs on the bedpost.
      questions: ["What safety measures do you have?", "got a personal alarm?", "How would you call for help?"]
    - text: One more tumble and my son will have me in a home, I know it.
      trust: 0.6
      questions: ["What scares you most?", "Are you worried about your independence?", "what would another fall mean"]
  unanswerable: ["Do you use a stick?", "has your blood pressure been checked", "Who does your shopping?"]
- id: life-army-posting
  emotion: anger
  problem: moving
  opening: We're being moved again and I'm expected to smile about it.
  facts:
    - text: My husband's in the army, so a stranger with a spreadsheet picks where we live.
      questions: ["Why do you have to move?", "is it for someone's job", "Who makes the decision?"]
    - text: This makes seven addresses in eleven years, and some boxes never got opened.
      questions: ["How often has this happened?", "Have you moved a lot?", "how many homes have you had"]
    - text: I'd finally built up a full book of hairdressing clients here.
      questions: ["What are you giving up?", "do you work", "What does it mean for your own career?"]
    - text: Our eldest says she won't bother making friends at the next school.
      questions: ["How are the children taking it?", "Have you got kids?", "what about schooling"]
    - text: I've priced up staying put and letting him go without us.
      trust: 0.6
      questions: ["What options have you considered?", "Could you refuse to go?", "ever thought of living apart"]
  unanswerable: ["Where's the new place?", "when do you leave", "Who pays for the removals?"]
- id: life-upstairs-noise
  emotion: anger
  problem: housing
  opening: The people upstairs are driving me out of my mind.
  facts:
    - text: They ripped up the carpet and now it's heels and bass until two.
      questions: ["What are they doing?", "is it noise", "What kind of disturbance is it?"]
    - text: I took a cake up once to ask nicely and he laughed at me.
      questions: ["What happened when you raised it?", "Have you spoken to them?", "tried knocking on their door?"]
    - text: I drive a bus at five in the morning and I've caught myself nodding.
      questions: ["How is it affecting your days?", "Is your work suffering?", "are you exhausted"]
    - text: I own the flat, and a dispute on record would scare off any buyer.
      questions: ["What stops you making it official?", "do you rent or own", "Could you sell up?"]
    - text: I've started ringing their buzzer as I leave at dawn, and I enjoy it.
      trust: 0.6
      questions: ["What do you do with the anger?", "Have you retaliated?", "ever tried getting your own back"]
  unanswerable: ["How many live up there?", "do earplugs help", "Are other neighbours bothered?"]
- id: life-angry-at-god
  emotion: anger
  problem: faith
  opening: I still believe in God. I'm just not speaking to Him.
  facts:
    - text: My wife had a stroke at forty-nine, on her way to do the church flowers.
      questions: ["What happened?", "Did something happen to someone you love?", "why are you angry with Him"]
    - text: I gave Him thirty years of Sundays and a tenth of every wage.
      questions: ["What part has faith played in your life?", "were you very devout", "How long have you been a believer?"]
    - text: If one more person says it's all part of a plan I'll throw a hymn book.
      questions: ["What do people at church say?", "Has the congregation been helpful?", "how have other believers responded"]
    - text: The hospital chaplain just swore along with me, and that did some good.
      questions: ["Who has actually helped?", "Have you spoken to any clergy?", "anyone who lets you be angry"]
    - text: Underneath, I wonder whether it's payment for something I did years ago.
      trust: 0.6
      questions: ["Why do you think He allowed it?", "Do you feel you're being punished?", "what's beneath the rage"]
  unanswerable: ["Do you still read the Bible?", "are your kids religious", "Which church do you belong to?"]
- id: life-bike-descent
  emotion: fear
  problem: sport
  opening: I used to love racing my bike and now I freeze on every hill.
  facts:
    - text: My front tyre blew at forty miles an hour and I met a wall.
      questions: ["What changed?", "did you crash", "Was there an accident?"]
    - text: The collarbone has knitted and on paper I'm completely fine.
      questions: ["How are you physically?", "Have you healed?", "any lasting injuries"]
    - text: My hands clamp the brakes by themselves and the road goes narrow and far away.
      questions: ["What happens when you freeze?", "is it like panic", "How does it feel at the top of a descent?"]
    - text: I'm entered for a race in the Alps in July, all paid for.
      questions: ["What's coming up for you?", "Have you got an event booked?", "when's your next competition"]
    - text: The club think I'm on shifts, but I'm pedalling in the garage.
      trust: 0.6
      questions: ["What have you told the people you ride with?", "do your clubmates know", "Are you still joining group rides?"]
  unanswerable: ["Have you tried a sports psychologist?", "what bike do you ride", "How did you get into cycling?"]
- id: life-drink-drive
  emotion: shame
  problem: mistakes
  opening: I've lost my licence and it's entirely my own fault.
  facts:
    - text: I drove two miles home from a leaving do and blew nearly double.
      questions: ["What happened?", "was it drink driving", "Why was it taken away?"]
    - text: The magistrate gave me eighteen months and a fine I'm paying off weekly.
      questions: ["What was the sentence?", "Have you been to court?", "how long is the ban"]
    - text: A plumber with no van is just a man with a heavy bag.
      questions: ["What does it mean for work?", "do you need to drive for your job", "How will you earn a living?"]
    - text: I poured the lot down the sink and I'm on day sixty-three.
      questions: ["What have you changed since?", "Are you still drinking?", "how are things with alcohol now"]
    - text: It wasn't the first time, only the first time I was stopped.
      trust: 0.6
      questions: ["What haven't you told people?", "Had you done it before?", "was it a one-off"]
  unanswerable: ["Was it in the local paper?", "did you have a solicitor", "What did your partner say?"]
- id: life-gene-test
  emotion: fear
  problem: health
  opening: There's a test that would tell me my future and I can't decide whether to take it.
  facts:
    - text: My father has Huntington's, so for me it's the toss of a coin.
      questions: ["What's the test for?", "is it something hereditary", "What are the odds?"]
    - text: I got engaged at Easter, and it suddenly isn't only my business.
      questions: ["Why is this coming up now?", "Are you in a relationship?", "who else does the decision affect"]
    - text: My brother tested clear and can't look me in the eye.
      questions: ["What have others in your family done?", "Have any siblings been tested?", "do you know anyone who's taken it"]
    - text: The genetic counsellor says most people choose not to know, and that's allowed.
      questions: ["What advice have you had?", "have you talked to a specialist", "What does the clinic say?"]
    - text: Whenever I drop a spoon I think, there, that's it starting.
      trust: 0.6
      questions: ["How does it affect you day to day?", "Have you noticed any symptoms?", "do you watch yourself for signs"]
  unanswerable: ["How long do results take?", "would it affect your insurance", "How old are you?"]
- id: life-estranged-mother
  emotion: shame
  problem: grief
  opening: My mother has died and I don't feel what I'm supposed to.
  facts:
    - text: We hadn't spoken in twelve years, and that was my choice.
      questions: ["What was your relationship like?", "were you close", "When were you last in contact?"]
    - text: As a child I could tell from her key in the lock whether to hide.
      questions: ["What was she like when you were small?", "Was she unkind to you?", "how was it growing up"]
    - text: I learned of it from a cousin's post, between two holiday photos.
      questions: ["How did you hear?", "Did someone ring to tell you?", "who broke the news"]
    - text: They're burying her on Thursday and I've neither booked a train nor said no.
      questions: ["What's happening about the funeral?", "will you go", "When is the service?"]
    - text: The night I heard, I felt safe for the first time in my life.
      trust: 0.6
      questions: ["What do you actually feel?", "Is there some relief?", "what was your first reaction"]
  unanswerable: ["What did she die of?", "did she leave a will", "Is your father alive?"]
- id: life-far-away-father
  emotion: anxiety
  problem: caregiving
  opening: My father's failing and I'm five thousand miles away.
  facts:
    - text: He's alone in the house in Kochi, and I'm in Manchester.
      questions: ["Where does he live?", "Does anyone live with him?", "which country is he in"]
    - text: On video his shirts look borrowed and he's out of breath just talking.
      questions: ["What changes have you seen?", "has he lost weight", "How is his health?"]
    - text: I pay a neighbour's niece to cook and look in each morning.
      questions: ["What help does he have?", "Have you hired a carer?", "who checks on him"]
    - text: I've four days of leave left and the fare is a month's mortgage.
      questions: ["What stops you going over?", "can you visit", "Could you get time off to fly out?"]
    - text: I promised him I'd be abroad two years, and that was in 2006.
      trust: 0.6
      questions: ["Where does the guilt come from?", "Did you always mean to stay away?", "how long since you left home"]
  unanswerable: ["Would he come and live with you?", "any brothers or sisters", "Does he have health insurance?"]
- id: life-after-doctorate
  emotion: depression
  problem: low mood
  opening: I finished the thing I'd worked towards for years and I feel nothing.
  facts:
    - text: It was a doctorate on medieval wool prices, six years of it.
      questions: ["What did you finish?", "was it a degree", "What had you been working towards?"]
    - text: When they said congratulations I went and ate a sandwich in a stairwell.
      questions: ["What was the day itself like?", "Did you celebrate?", "how did you mark it"]
    - text: There's a job application that's been open on my screen since August.
      questions: ["What comes next?", "are you looking for work", "How are your career plans going?"]
    - text: Everyone from our office has scattered to other countries and other time zones.
      questions: ["Who's around you at the moment?", "Do you see your friends?", "what's your social life like"]
    - text: I thought it would finally make my father ring me, and he hasn't.
      trust: 0.6
      questions: ["What did you hope it would change?", "Are your parents proud?", "who were you doing it for"]
  unanswerable: ["Will you publish it?", "how are you paying the rent", "Was your supervisor any good?"]
- id: life-supermarket-panic
  emotion: fear
  problem: worry
  opening: I keep having these attacks and my world is getting smaller.
  facts:
    - text: My lips tingle, the floor tilts and I'm certain I'm dying.
      questions: ["What are the attacks like?", "do you get physical symptoms", "Can you describe what happens in your body?"]
    - text: The first was in a checkout queue in February, over nothing at all.
      questions: ["When did they begin?", "Do you remember the first one?", "where were you when it started"]
    - text: Casualty wired me up twice and said my heart is boringly healthy.
      questions: ["What have doctors found?", "have you been checked over", "Has a medical cause been ruled out?"]
    - text: Trains went first, then cinemas, and now it's anywhere without a nearby door.
      questions: ["What do you avoid?", "Are there places you can't go?", "how has your world shrunk"]
    - text: I keep my fourteen-year-old off school sometimes so I'm not alone.
      trust: 0.6
      questions: ["Who do you lean on?", "Is it affecting your children?", "can you be by yourself"]
  unanswerable: ["Have you tried breathing exercises?", "do you drink much coffee", "Does your employer know?"]
- id: life-last-of-four
  emotion: sadness
  problem: ageing
  opening: I'm ninety-one and I've run out of people who knew me young.
  facts:
    - text: Edna went in January, and she was the last of our four.
      questions: ["Who have you lost?", "Has someone died recently?", "when did your last old friend go"]
    - text: We met on the line at the biscuit factory, aged fifteen.
      questions: ["How did you know each other?", "were they school friends", "Where did those friendships begin?"]
    - text: The grandchildren come on Sundays and talk to me loudly and kindly.
      questions: ["Who do you see these days?", "Does your family visit?", "do you get any company"]
    - text: I've begun putting our stories in an exercise book, a page a night.
      questions: ["What keeps you going?", "Have you thought of writing it down?", "how do you keep the memories alive"]
    - text: Nobody alive calls me Dot, and I say it aloud sometimes just to hear it.
      trust: 0.6
      questions: ["What do you miss most?", "Did they have a name for you?", "what little thing hurts"]
  unanswerable: ["How's your health?", "were you married", "Do you still live in your own home?"]
- id: life-country-regret
  emotion: depression
  problem: moving
  opening: We moved to the country for a better life and I've never been so low.
  facts:
    - text: We saw it once on a June afternoon and offered the same day.
      questions: ["How did you choose the place?", "Was it a quick decision?", "did you know the area first"]
    - text: It's four miles to a pint of milk and I don't drive.
      questions: ["How remote is it?", "can you get about", "What's within reach of the house?"]
    - text: The septic tank and the roof have had every penny we'd put by.
      questions: ["How are your finances?", "Has the house needed work?", "could you afford to move back"]
    - text: My husband has chickens and a chainsaw and has never looked happier.
      questions: ["How is your partner finding it?", "does your other half feel the same", "Has the rest of the household settled?"]
    - text: I post pictures of sunsets for our old friends, then go back to bed.
      trust: 0.6
      questions: ["What do people back home think?", "Have you been honest with your friends?", "are you putting on a front"]
  unanswerable: ["Where did you live before?", "what are the neighbours like", "Have you registered with a doctor?"]
- id: life-mortgage-jump
  emotion: anxiety
  problem: housing
  opening: I don't think we can keep the house.
  facts:
    - text: The fixed rate ends in April and the payment leaps by six hundred.
      questions: ["What's changed?", "is it the mortgage", "How much more will you have to find?"]
    - text: We've sold the second car and I cut everyone's hair myself.
      questions: ["Where have you cut back?", "Have you tried trimming your spending?", "what savings have you made"]
    - text: The lender offered to stretch it until I'm seventy-four, as if that's a gift.
      questions: ["What has the bank said?", "have you asked for different terms", "Could you extend the loan?"]
    - text: The dentist says I've ground a back tooth flat in my sleep.
      questions: ["How is the stress showing?", "Is it affecting your health?", "any physical toll"]
    - text: I lived in eleven rentals as a kid and swore mine would have one bedroom to remember.
      trust: 0.6
      questions: ["What does the house mean to you?", "Did you have a settled home growing up?", "why is selling so unthinkable"]
  unanswerable: ["Could you take a lodger?", "what's it worth now", "Do you have other debts?"]
- id: life-secret-convert
  emotion: fear
  problem: faith
  opening: I'm changing religion and I'm terrified of telling my parents.
  facts:
    - text: I wandered into evensong to get out of the rain and kept going back.
      questions: ["What drew you to it?", "Did someone introduce you?", "how did you find your new faith"]
    - text: We're Hindu, and my father has been temple treasurer since before I was born.
      questions: ["What were you brought up as?", "are your parents very religious", "How important is faith in your family?"]
    - text: I'm being baptised at Easter, so that's six weeks to find the words.
      questions: ["When do you need to tell them?", "Is there a ceremony planned?", "why the urgency"]
    - text: My little sister found the prayer book and has kept quiet so far.
      questions: ["Who knows already?", "have you got an ally at home", "Has anybody guessed?"]
    - text: They won't shout; Mum will just ask what she did wrong, and I can't bear that.
      trust: 0.6
      questions: ["How do you think they'll react?", "Are you afraid they'll be angry?", "what are you dreading most"]
  unanswerable: ["Do you depend on them for money?", "what does your priest advise", "Would you still celebrate festivals with them?"]
- id: life-academy-release
  emotion: sadness
  problem: sport
  opening: The academy let me go and I don't know what I am now.
  facts:
    - text: They signed me at eight, so that's ten years of my eighteen.
      questions: ["How long were you there?", "did you join young", "What age did you start?"]
    - text: It took four minutes, and the gist was that I never grew.
      questions: ["What reason did they give?", "Did they explain it?", "how were you told"]
    - text: I scraped three GCSEs because I was never going to need them.
      questions: ["How did school go?", "got any qualifications?", "What do you have to fall back on?"]
    - text: A semi-pro side has offered a trial and I haven't answered.
      questions: ["What chances are there to keep playing?", "Have other clubs been in touch?", "could you try a lower league"]
    - text: Mum gave up a promotion to drive me there, and I was going to buy her a house.
      trust: 0.6
      questions: ["Who do you feel you've let down?", "Did your family sacrifice a lot?", "what had you dreamed of doing once you made it"]
  unanswerable: ["Which club was it?", "do you have an agent", "Were any of your mates kept on?"]
- id: life-gate-left-open
  emotion: shame
  problem: mistakes
  opening: I was minding my neighbour's dog and it got hurt because of me.
  facts:
    - text: I didn't latch the side gate and he ran straight under a van.
      questions: ["What happened?", "did he get out", "How did the dog come to be injured?"]
    - text: He's home now, managing on three legs and still pleased to see me.
      questions: ["How is he doing?", "Will he be all right?", "did the poor thing survive"]
    - text: The vet's bill was four thousand and she won't take a penny off me.
      questions: ["Who's covering the treatment?", "have you offered to pay", "Was it expensive?"]
    - text: I listen at my door to be sure she's gone before I go out.
      questions: ["How are things with your neighbour?", "Are you avoiding her?", "what's it like living next door now"]
    - text: I let her think the wind did it, when really I was on my phone.
      trust: 0.6
      questions: ["What did you tell her?", "Does she know the whole story?", "were you honest about it"]
  unanswerable: ["What breed is he?", "did the driver stop", "Had you looked after him before?"]
- id: life-stoma
  emotion: shame
  problem: health
  opening: I had an operation that saved my life and I hate what it left.
  facts:
    - text: They took out most of my bowel and I've a bag on my stomach.
      questions: ["What was the operation?", "Was it major surgery?", "what did it leave you with"]
    - text: It leaked during a team meeting and I walked out holding a folder over it.
      questions: ["What's been the worst moment?", "has anything embarrassing happened", "How has it been going back to work?"]
    - text: I swam every morning for years and my costume's gone to the charity shop.
      questions: ["What have you given up?", "Can you still exercise?", "which activities do you miss"]
    - text: The specialist nurse is wonderful and keeps nudging me towards a group.
      questions: ["What aftercare do you get?", "is the hospital supporting you", "Has anyone suggested meeting other patients?"]
    - text: I undress in the bathroom now, and my husband has stopped reaching over.
      trust: 0.6
      questions: ["How is it affecting your relationship?", "Has your partner seen it?", "what about intimacy"]
  unanswerable: ["Can it be reversed?", "do you have to watch what you eat", "How long were you in hospital?"]
- id: life-widower-kitchen
  emotion: depression
  problem: grief
  opening: The second year without my wife is worse than the first.
  facts:
    - text: It was her pancreas, nine weeks from the scan to the end.
      questions: ["How did she die?", "Was she ill for long?", "what took her"]
    - text: The casseroles and phone calls dried up round about the anniversary.
      questions: ["Why is this year harder?", "do people still check on you", "What support are you getting?"]
    - text: Dinner is cereal, standing up, so I needn't face her chair.
      questions: ["How are you looking after yourself?", "Are you eating properly?", "what are mealtimes like"]
    - text: Her coat's on the hook with a shopping list still in the pocket.
      questions: ["What have you done with her things?", "have you cleared anything out", "Are her belongings still around?"]
    - text: I can't get her voice in my head any more, however hard I try.
      trust: 0.6
      questions: ["What upsets you most now?", "Are you afraid of forgetting her?", "how clear are your memories"]
  unanswerable: ["How long were you married?", "have you tried bereavement counselling", "Do you visit the grave?"]
- id: life-care-home-guilt
  emotion: shame
  problem: caregiving
  opening: I put my dad in a home and I feel like a traitor.
  facts:
    - text: The police found him on the bypass at four in the morning in slippers.
      questions: ["What led to the decision?", "Was he unsafe where he was?", "what was the tipping point"]
    - text: The staff are kind and he's actually put on weight there.
      questions: ["What's the home like?", "is he well looked after", "How do you rate the care?"]
    - text: Every time I go he's waiting with his coat on and his bag packed.
      questions: ["How do visits go?", "Does he ask to leave?", "what happens when you see him"]
    - text: My aunt tells everyone that in our culture we don't do that.
      questions: ["What do relatives say?", "has anyone criticised you", "Is the wider family behind you?"]
    - text: To get him in the car I said we were going for ice cream.
      trust: 0.6
      questions: ["What was the day he moved in like?", "Did he know where he was going?", "how did you explain it to him"]
  unanswerable: ["How are the fees paid?", "is it far from you", "Do you have power of attorney?"]
- id: life-farm-flat
  emotion: depression
  problem: low mood
  opening: I'm a farmer and I'm not one for talking, but I'm not right.
  facts:
    - text: We failed the TB test and I watched sixty cows go up the ramp.
      questions: ["What's happened?", "Has something gone wrong on the farm?", "what knocked you down"]
    - text: Most days the tanker driver's wave is all the company I get.
      questions: ["Who do you see in a day?", "do you work alone", "Does it get lonely out there?"]
    - text: The feed bills go in the dresser drawer without being opened.
      questions: ["How's the money side?", "Are you in debt?", "keeping on top of the paperwork?"]
    - text: The vet left a helpline card on my dashboard and said nothing.
      questions: ["Who has noticed you're struggling?", "has anyone offered help", "Do you know about the rural support lines?"]
    - text: Four generations kept this place going and I'll be the name that lost it.
      trust: 0.6
      questions: ["What weighs on you most?", "Is it a family farm?", "what would giving up mean"]
  unanswerable: ["How many acres have you got?", "are you sleeping", "Could you get a relief worker in?"]
- id: life-replaying-talk
  emotion: anxiety
  problem: worry
  opening: After every conversation I spend hours going over what I said.
  facts:
    - text: Yesterday I told a waiter to enjoy his meal too, and I'm still on it.
      questions: ["What sort of thing do you replay?", "Has it happened this week?", "got a recent example"]
    - text: At thirteen my friends handed me a written list of what was annoying about me.
      questions: ["Where do you think it comes from?", "were you ever bullied", "Does this go back to childhood?"]
    - text: I text my sister to ask if I was weird, most nights.
      questions: ["How do you calm it down?", "Do you ask for reassurance?", "who do you turn to afterwards"]
    - text: I turned down team leader because it meant running the morning meeting.
      questions: ["What has it cost you?", "is it holding you back at work", "How has it affected your career?"]
    - text: I assume people are only putting up with me until someone better arrives.
      trust: 0.6
      questions: ["What do you imagine people think of you?", "Do you believe you're liked?", "what's the fear underneath"]
  unanswerable: ["Have you tried CBT?", "does alcohol make it worse", "Is it easier online?"]
- id: life-hearing-table
  emotion: sadness
  problem: ageing
  opening: I sat through my own birthday dinner and didn't catch a word.
  facts:
    - text: One voice is fine, but several together turn into a sort of porridge.
      questions: ["What's your hearing like?", "Is it worse in groups?", "when do you struggle most"]
    - text: The aids they gave me make cutlery deafening, so they live in a dish.
      questions: ["What have you tried for it?", "do you have hearing aids", "Has an audiologist fitted you with anything?"]
    - text: When I ask what was funny, the family say never mind, Grandad.
      questions: ["How do the others handle it?", "Do they make an effort to include you?", "what if you ask them to repeat it"]
    - text: I resigned from the male voice choir after coming in a bar early.
      questions: ["What have you had to give up?", "still doing your hobbies?", "Has it affected your activities outside the house?"]
    - text: My granddaughter whispered me something important and I smiled and said lovely.
      trust: 0.6
      questions: ["Which moment hurt the most?", "Do you ever pretend you've heard?", "have you missed something that mattered"]
  unanswerable: ["Which birthday was it?", "thought about lip-reading classes?", "Did you work somewhere noisy?"]
- id: life-back-with-parents
  emotion: shame
  problem: moving
  opening: I'm thirty-eight and I've just moved back in with my parents.
  facts:
    - text: My cafe went under and took the flat above it too.
      questions: ["What brought you back?", "was it money trouble", "Why did you lose your own place?"]
    - text: I'm in a single bed under glow-in-the-dark stars I stuck up myself.
      questions: ["What's the set-up there?", "Have you got your own room?", "where do you sleep"]
    - text: Mum asks what time I'll be in and Dad leaves job adverts by my plate.
      questions: ["How are you getting on with them?", "do they treat you like a kid", "What are your parents like to live with?"]
    - text: I shop two towns over so I won't meet anyone from school.
      questions: ["What's it like being in your home town?", "Have you seen old friends?", "do you bump into people you know"]
    - text: Thirty thousand of what I lost was their retirement, and they never mention it.
      trust: 0.6
      questions: ["What's the hardest part to face?", "Do you owe them anything?", "is there something going unsaid"]
  unanswerable: ["How long do you plan to stay?", "are you seeing anyone", "What do your siblings think?"]
- id: life-river-rising
  emotion: fear
  problem: housing
  opening: Every time it rains I think we're going to lose the house again.
  facts:
    - text: Two Novembers ago the river came in as high as the light switches.
      questions: ["What happened last time?", "were you flooded", "How bad was the damage?"]
    - text: We spent ten months in a caravan on our own drive.
      questions: ["Where did you live afterwards?", "Did you have to move out?", "how long did repairs take"]
    - text: No insurer will quote us now for less than a small car.
      questions: ["What cover do you have?", "are you insured", "Would you be protected financially next time?"]
    - text: On wet nights I walk down to the bridge with a torch every hour.
      questions: ["What do you do when it rains?", "Do you keep checking the water level?", "can you sleep in a storm"]
    - text: My youngest carries her teddies upstairs when it clouds over, and she learned that from me.
      trust: 0.6
      questions: ["How has it affected the family?", "Are the children frightened too?", "do the kids pick up on it"]
  unanswerable: ["Are defences being built?", "have you tried to sell", "How are the neighbours managing?"]
- id: life-prayers-not-right
  emotion: anxiety
  problem: faith
  opening: My prayers never feel like they've counted, so I keep redoing them.
  facts:
    - text: If my mind wanders on a single bead I begin the whole rosary again.
      questions: ["What makes you start over?", "Is it when you get distracted?", "what spoils a prayer"]
    - text: Yesterday it came to nearly five hours, all told, on my knees.
      questions: ["How much time does it take?", "is it eating up your day", "How long do you spend praying?"]
    - text: Father Brennan has limited me to one confession a month and mentioned a doctor.
      questions: ["What guidance have you been given?", "Have you spoken to your priest?", "what does the clergy make of it"]
    - text: It used to be the one quiet, warm part of my day.
      questions: ["What was prayer like before?", "Did it once bring you comfort?", "has it always been like this"]
    - text: I'm convinced my nan's cancer will come back if I get one wrong.
      trust: 0.6
      questions: ["What do you fear would happen otherwise?", "Do you think someone could be harmed?", "what's at stake if you stop"]
  unanswerable: ["Do your housemates know?", "which parish are you in", "Do you repeat other things, like handwashing?"]
- id: life-dropped-by-coach
  emotion: anger
  problem: sport
  opening: I've been dropped from the first boat and it stinks.
  facts:
    - text: My seat went to the daughter of the man who bought the new oars.
      questions: ["Who replaced you?", "Do you think it's favouritism?", "why does it seem unfair"]
    - text: I pulled the second fastest time in the squad at trials.
      questions: ["How have you been performing?", "were your scores good enough", "How do you compare with the others?"]
    - text: When I asked why, the coach said chemistry and looked at his watch.
      questions: ["What explanation did you get?", "Have you talked to the coach?", "did you challenge it"]
    - text: I've been up at five for three winters and missed my own cousin's wedding.
      questions: ["What have you put into it?", "Have you sacrificed a lot?", "how hard have you trained"]
    - text: Not one of the crew spoke up, and I'd have done it for them.
      trust: 0.6
      questions: ["What hurts most about it?", "did your teammates back you", "How did the other rowers respond?"]
  unanswerable: ["When's the next regatta?", "could you switch clubs", "Is there an appeals process?"]
- id: life-reply-all
  emotion: anxiety
  problem: mistakes
  opening: I sent an email I shouldn't have and I'm waiting for the axe.
  facts:
    - text: I attached everyone's salaries instead of the Christmas rota and sent it to all staff.
      questions: ["What was in it?", "Was it confidential?", "who did it go to"]
    - text: It went at ten to five on Friday, so I've had all weekend.
      questions: ["When did this happen?", "was it today", "How long have you been waiting?"]
    - text: My manager's entire reply was, let's speak Monday, no name at the bottom.
      questions: ["What has your boss said?", "Have you heard from anyone senior?", "any response yet"]
    - text: In six years my appraisals have never had a bad word in them.
      questions: ["What's your track record like?", "have you been in trouble before", "How are you regarded there?"]
    - text: My visa hangs on this job, so it wouldn't only be the job.
      trust: 0.6
      questions: ["What would happen if they let you go?", "Is more than the job at stake?", "what's your biggest fear here"]
  unanswerable: ["Did you try recalling it?", "are you in a union", "How big is the company?"]
- id: life-long-fatigue
  emotion: sadness
  problem: health
  opening: I caught a virus two years ago and never got my life back.
  facts:
    - text: If I wash my hair in the morning, that's the day spent.
      questions: ["What can you manage now?", "Do you tire easily?", "how's your energy"]
    - text: I used to lead walking holidays, twenty miles and then dancing.
      questions: ["What was life like before?", "were you an active person", "What did you do for a living?"]
    - text: The clinic taught me pacing over video and then discharged me.
      questions: ["What treatment have you had?", "Are you under a specialist?", "have the doctors been any help"]
    - text: People invited me for about a year and then, reasonably, stopped.
      questions: ["How have your friendships held up?", "do you still see people", "What's left of your social life?"]
    - text: I overheard my own brother say I could try a bit harder.
      trust: 0.6
      questions: ["What's the most hurtful thing anyone's said?", "Does your family believe you?", "do relatives understand"]
  unanswerable: ["Do you get any benefits?", "has your sense of smell come back", "Have you changed your diet?"]
- id: life-friend-not-family
  emotion: sadness
  problem: grief
  opening: My best friend died and there isn't even a word for what that makes me.
  facts:
    - text: An aneurysm, at thirty-four, in the queue for a coffee.
      questions: ["What happened to her?", "was it unexpected", "How did your friend die?"]
    - text: At the funeral I was in row nine, behind cousins she couldn't stand.
      questions: ["How was the funeral?", "Were you included in the service?", "did her family give you a part"]
    - text: Compassionate leave is for relatives only, so I used two days' holiday.
      questions: ["How has work been about it?", "did you get time off", "Was your employer understanding?"]
    - text: I still send her videos of otters, and they sit there undelivered.
      questions: ["How do you keep her close?", "Do you still message her?", "what do you do when you miss her"]
    - text: I think I was in love with her and only noticed afterwards.
      trust: 0.6
      questions: ["What did she mean to you?", "Was it ever more than friendship?", "anything you never got to tell her"]
  unanswerable: ["Where did you meet?", "what was her name", "Have you seen a counsellor?"]
- id: life-partner-injury
  emotion: depression
  problem: caregiving
  opening: I'm more nurse than husband now and I've gone numb.
  facts:
    - text: Tom came off a ladder three years ago and hasn't moved below the chest since.
      questions: ["What happened to your partner?", "was it an accident", "Why is the nursing needed?"]
    - text: The alarm goes at one and at four so I can turn him.
      questions: ["How are your nights?", "Do you get enough sleep?", "do you have to get up for him"]
    - text: The agency sends a different stranger each time, when it sends anyone.
      questions: ["What outside help is there?", "Do carers come in?", "how reliable is the paid support"]
    - text: There's a kiln in the shed that I haven't fired since it happened.
      questions: ["What did you use to do for yourself?", "any hobbies?", "Which interests have you let go?"]
    - text: Everyone calls me a saint, and last week I drove past our turning for an hour.
      trust: 0.6
      questions: ["What can't you say to people?", "Do you ever want to run away?", "have you thought about leaving"]
  unanswerable: ["Has the house been adapted?", "was there any compensation", "How long have you been married?"]
- id: life-night-shift-fog
  emotion: depression
  problem: low mood
  opening: I feel like a ghost in my own life lately.
  facts:
    - text: I pick orders in a warehouse from ten at night until six.
      questions: ["What do you do for work?", "do you work shifts", "What hours do you keep?"]
    - text: Between November and now I've seen daylight perhaps a dozen times.
      questions: ["How much do you get outside?", "Are you getting any sun?", "do you get fresh air"]
    - text: My girlfriend and I mostly communicate by notes on the kettle.
      questions: ["How are things at home?", "Do you get time with your partner?", "how's your relationship"]
    - text: I run on energy drinks and whatever row C of the machine has.
      questions: ["What's your diet like?", "eating ok?", "Do you have proper meals?"]
    - text: They offered me days and I said no, because nobody expects anything of me at night.
      trust: 0.6
      questions: ["What keeps you in this pattern?", "Could you change your hours?", "is part of you hiding"]
  unanswerable: ["Have you had blood tests?", "what are your workmates like", "Have you felt like this before?"]
- id: life-mole-searching
  emotion: anxiety
  problem: worry
  opening: I'm always convinced I've got something, and I'm exhausted by myself.
  facts:
    - text: This week it's a twitch in my calf; last month it was a mole.
      questions: ["What are you worried you have?", "Is there a symptom right now?", "what's the latest scare"]
    - text: I've read so many medical papers that my phone thinks I'm a neurologist.
      questions: ["What do you do when you notice something?", "do you google it", "How much do you research symptoms?"]
    - text: A clear result buys me about three days of peace.
      questions: ["How do you feel after an all-clear?", "Does reassurance help?", "how long does the relief last"]
    - text: There's three thousand pounds of private scans on my credit card.
      questions: ["What is it costing you?", "have you paid for tests", "Has it affected your finances?"]
    - text: They told my dad it was indigestion, and he was dead by Christmas.
      trust: 0.6
      questions: ["Where did this begin?", "Has someone close to you been seriously ill?", "why is it hard to trust doctors"]
  unanswerable: ["Have you been offered therapy?", "do you exercise", "What does your partner say?"]
- id: life-invisible-sixty
  emotion: anger
  problem: ageing
  opening: I turned sixty and seem to have become invisible overnight.
  facts:
    - text: I made a suggestion on Monday, and it was brilliant once Josh repeated it.
      questions: ["What's happened to make you feel that?", "Do you get ignored in meetings?", "give me an example"]
    - text: I designed half the bridges that firm puts in its brochure.
      questions: ["What's your line of work?", "Are you very experienced?", "what have you achieved there"]
    - text: My director keeps asking, ever so warmly, whether I've any plans to travel.
      questions: ["What's your boss's attitude?", "are they pushing you to retire", "Has management dropped any hints?"]
    - text: The divorce halved my pension, so I need seven more years of salary.
      questions: ["How are you placed financially?", "Could you afford to stop?", "how much longer do you need to work"]
    - text: I did exactly this to a woman called Maureen when I was thirty.
      trust: 0.6
      questions: ["How did you see older people when you were young?", "Have you ever been on the other side of it?", "does it remind you of anything"]
  unanswerable: ["Have you gone to HR?", "did you have a party", "Would you consider consulting?"]
- id: life-refugee-town
  emotion: sadness
  problem: moving
  opening: I am safe in this country, but I am not at home in it.
  facts:
    - text: We left Kharkiv in one night with a rucksack each and the cat.
      questions: ["How did you come to be here?", "Did you have to flee?", "where is home"]
    - text: There I was a pharmacist, and here I fold hotel sheets.
      questions: ["What work do you do?", "Can you use your qualifications?", "what was your profession before"]
    - text: In my language I am funny, but in English I am only polite.
      questions: ["How are you finding the language?", "is English a barrier", "Can you be yourself when you talk to people?"]
    - text: My mother would not leave her garden, so I ring her every dawn.
      questions: ["Who is still back there?", "Did all your family come?", "how do you keep in touch with home"]
    - text: My son dreams in English now, and I know he will never go back with me.
      trust: 0.6
      questions: ["How do you see the future?", "Do you hope to return?", "how have your children settled"]
  unanswerable: ["Are you living with a host?", "how long is your visa", "Is there a community from your country nearby?"]
- id: life-full-house
  emotion: shame
  problem: housing
  opening: The gas man needs to come in and I can't let anyone see my house.
  facts:
    - text: There's a path through the newspapers and bags about as wide as me.
      questions: ["What's it like inside?", "is it cluttered", "What don't you want him to see?"]
    - text: It started when I brought home everything from my parents' bungalow.
      questions: ["How did it get this way?", "Did something set it off?", "when did things start piling up"]
    - text: The boiler died last winter and I've been washing with a kettle.
      questions: ["Why does he need to come?", "do you have heating", "How are you managing for hot water?"]
    - text: I filled one bin bag in May and fetched it back in at midnight.
      questions: ["What happens when you try to clear it?", "Have you thrown anything out?", "tried tidying a bit at a time?"]
    - text: My grandson is five and thinks I live at the cafe where we meet.
      trust: 0.6
      questions: ["What has it cost you with family?", "Does anyone ever visit?", "how do you see your loved ones"]
  unanswerable: ["Do you own the house?", "have you got smoke alarms", "Have the neighbours complained?"]
- id: life-chapel-closing
  emotion: sadness
  problem: faith
  opening: They're closing our chapel and I feel as if someone has died.
  facts:
    - text: We're down to seven on a Sunday and the roof wants ninety thousand.
      questions: ["Why is it closing?", "Have numbers dropped?", "what's behind the decision"]
    - text: I've played that organ for fifty-two years, sticky F sharp and all.
      questions: ["What's your part there?", "have you been going long", "Do you have a role in the services?"]
    - text: A man from Bristol is turning it into a holiday let.
      questions: ["What will happen to the building?", "Has it been sold?", "who's taking it over"]
    - text: I tried the big church in town, with drums and the words on a screen.
      questions: ["Where will you worship now?", "is there another one nearby", "Have you visited other congregations?"]
    - text: I'm not sure whether it was God I loved or only that room.
      trust: 0.6
      questions: ["What has it done to your faith?", "Has it raised any doubts?", "will you still believe without it"]
  unanswerable: ["When is the last service?", "is there a graveyard", "When was it built?"]
- id: life-marathon-cheat
  emotion: shame
  problem: sport
  opening: There's a marathon medal in my drawer that I didn't earn.
  facts:
    - text: At mile seventeen I ducked under the tape and rejoined at twenty-three.
      questions: ["What did you do?", "did you cut the course", "Why don't you deserve it?"]
    - text: Both calves had cramped and the sweeper bus was right behind me.
      questions: ["What was going on for you at that point?", "Were you in pain?", "what pushed you to it"]
    - text: People gave two thousand pounds to the hospice on the strength of it.
      questions: ["What were you running for?", "were you sponsored", "Was it in aid of a charity?"]
    - text: I've entered a small one in October and told nobody, to do it properly.
      questions: ["How might you put it right?", "Would you run another?", "any plans to try again"]
    - text: My son took the medal in for show and tell and called me his hero.
      trust: 0.6
      questions: ["When does it feel worst?", "Is your family proud of you?", "what do your kids think you did"]
  unanswerable: ["Which marathon was it?", "how long did you train", "Have the organisers contacted you?"]
- id: life-missed-recital
  emotion: sadness
  problem: mistakes
  opening: I let my daughter down and I can't get the moment back.
  facts:
    - text: She had the solo in the leavers' concert and my seat stayed empty.
      questions: ["What happened?", "did you miss something important", "How did you let her down?"]
    - text: I took one more client call in the car park and it ran fifty minutes.
      questions: ["What kept you?", "Was it because of work?", "where were you instead"]
    - text: She said it's fine, Dad, I didn't really think you'd come.
      questions: ["How did she take it?", "is she upset with you", "What did she say afterwards?"]
    - text: I bought her expensive headphones and they're still in the cellophane.
      questions: ["How have you tried to make it up?", "Have you done anything to say sorry?", "did a peace offering help"]
    - text: I used to scan the hall for my own father in just the same way.
      trust: 0.6
      questions: ["Why does it cut so deep?", "Were your parents there for you?", "does it echo your own childhood"]
  unanswerable: ["What did her mum say?", "did anyone record it", "What piece did she perform?"]
- id: life-going-under
  emotion: fear
  problem: health
  opening: I'm due an operation and I'm thinking of not turning up.
  facts:
    - text: It's only my gallbladder, keyhole, home the same evening supposedly.
      questions: ["What's the operation for?", "is it a big procedure", "What are they going to do?"]
    - text: It's the mask and the counting backwards I can't face, not the knife.
      questions: ["Which part frightens you?", "Is it the anaesthetic?", "what exactly are you dreading"]
    - text: Without it I'm on the bathroom floor in agony about twice a month.
      questions: ["What happens if you don't have it?", "are you in pain", "How bad are your symptoms?"]
    - text: My neighbour's offered to drive me and sit there with her knitting.
      questions: ["Who'll be with you?", "Has anyone offered to take you?", "how are you getting to the hospital"]
    - text: When I was seven they held me down for my tonsils, three of them.
      trust: 0.6
      questions: ["Where does the fear come from?", "Have you had surgery before?", "any bad hospital memories"]
  unanswerable: ["What date is it booked for?", "how long will you be off work", "Have you met the surgeon?"]
- id: life-cleared-house
  emotion: anger
  problem: grief
  opening: My stepmother got rid of all Dad's things without telling me.
  facts:
    - text: She had a clearance van round nine days after we buried him.
      questions: ["When did she do it?", "Was it soon after he died?", "how did she get rid of it all"]
    - text: All I wanted was his fishing jacket, with the mints still in it.
      questions: ["What would you have kept?", "was there something special", "Which item mattered most?"]
    - text: She says she couldn't breathe with him in every cupboard.
      questions: ["What reason did she give?", "Have you asked her why?", "what's her side of it"]
    - text: I've been round eleven charity shops going through the men's rails.
      questions: ["What have you done about it?", "can you get any of it back", "Have you tried tracing his belongings?"]
    - text: She nursed him for two years while I visited maybe five times.
      trust: 0.6
      questions: ["What else is mixed in with the anger?", "Did you see much of him near the end?", "who looked after him"]
  unanswerable: ["What did the will say?", "how long were they married", "Do you have photographs of him?"]
- id: life-raising-grandson
  emotion: anxiety
  problem: caregiving
  opening: I'm bringing up my grandson at sixty-eight and I don't know if I'm up to it.
  facts:
    - text: My daughter's using again, and a social worker brought him round in his pyjamas.
      questions: ["How did he come to live with you?", "Are his parents around?", "where's his mum"]
    - text: He's six, hides bread under his pillow and bites when he's scared.
      questions: ["How is he doing?", "is his behaviour difficult", "What's the little boy like?"]
    - text: A foster carer would get an allowance, but a nan gets her pension.
      questions: ["How are you managing for money?", "Do you get any financial help?", "can you afford it"]
    - text: With my arthritis I can't catch him if he bolts for the road.
      questions: ["How's your own health?", "Can you keep up with him?", "what's hard physically"]
    - text: I raised his mother, and look, so who says I'll do better this time?
      trust: 0.6
      questions: ["What makes you doubt yourself?", "Do you blame yourself for any of it?", "what's the worry you don't say aloud"]
  unanswerable: ["Is the school supportive?", "do you have a court order", "Do you know other kinship carers?"]
- id: life-funny-one
  emotion: depression
  problem: low mood
  opening: Everyone thinks I'm the funny one and I'm so tired.
  facts:
    - text: When I get in I sit on the hall floor in my coat for an hour.
      questions: ["What are you like when you're alone?", "Do you crash afterwards?", "what happens when you get home"]
    - text: I told one mate I was struggling and he waited for the punchline.
      questions: ["Who have you opened up to?", "have you tried telling anyone", "How do friends respond when you're serious?"]
    - text: I learned at nine that a good impression could stop my parents fighting.
      questions: ["How did you end up in that role?", "Were you like this as a child?", "when did the joking start"]
    - text: Work offers six free counselling sessions and I've got the number on a beer mat.
      questions: ["What help could you get?", "Would you consider therapy?", "is there a professional you could ring"]
    - text: If I stopped being entertaining I doubt the phone would ring again.
      trust: 0.6
      questions: ["What would happen if you dropped the act?", "Are you scared of losing people?", "why keep performing"]
  unanswerable: ["How's your appetite?", "are you on any medication", "Do you have a partner?"]
- id: life-after-burglary
  emotion: fear
  problem: worry
  opening: We were broken into and I can't feel safe in my own bed.
  facts:
    - text: We were asleep upstairs the whole time and found the back door open at seven.
      questions: ["What happened that night?", "were you home", "How did you discover the burglary?"]
    - text: They got a laptop and my mother's rings, which weren't worth anything to them.
      questions: ["What was taken?", "Did you lose anything precious?", "what did they steal"]
    - text: An officer gave us a crime number and closed it within the week.
      questions: ["What did the police do?", "has anyone been caught", "How is the investigation going?"]
    - text: We've three cameras now and every passing fox buzzes my phone.
      questions: ["What have you done to feel safer?", "Have you improved your security?", "got an alarm?"]
    - text: There was one muddy footprint on the landing, outside my daughter's room.
      trust: 0.6
      questions: ["What can't you get out of your head?", "Did they come upstairs?", "which detail haunts you"]
  unanswerable: ["Did the insurance pay out?", "have neighbours been hit too", "Would you move house?"]
- id: life-ageing-alone
  emotion: anxiety
  problem: ageing
  opening: A form asked for my next of kin and I had nothing to write.
  facts:
    - text: It was for my cataract, and they won't do it unless someone takes me home.
      questions: ["What was the form for?", "Was it a hospital form?", "why did they need a name"]
    - text: I never married, and I was the only child of two only children.
      questions: ["What family do you have?", "any kids or siblings", "Are there no relatives at all?"]
    - text: There's a couple next door I swap parcels with, but one doesn't like to presume.
      questions: ["Who might you ask?", "Do you know your neighbours?", "anyone local who'd help"]
    - text: For seventy-four years I've honestly loved my own company and my own timetable.
      questions: ["How have you felt about living alone until now?", "have you always been lonely", "Did the independent life suit you?"]
    - text: I read about a man who wasn't found for months, and I cut it out.
      trust: 0.6
      questions: ["What's your deepest worry?", "Are you afraid of dying alone?", "what do you picture happening"]
  unanswerable: ["Have you seen a solicitor?", "would you consider sheltered housing", "What was your job?"]
- id: life-first-term
  emotion: anxiety
  problem: moving
  opening: I moved into halls three weeks ago and I've hardly left my room.
  facts:
    - text: I come from an island with two hundred people and one shop.
      questions: ["Where are you from?", "Is it very different from home?", "what were you used to before"]
    - text: The other five bonded on the first night while my ferry was cancelled.
      questions: ["What are your flatmates like?", "have you got to know anyone there", "Why do you feel left out?"]
    - text: I cook noodles at one in the morning, once the kitchen's gone quiet.
      questions: ["How are you managing meals?", "Are you eating?", "do you use the shared spaces"]
    - text: I watch the lectures recorded, and oddly I love the actual chemistry.
      questions: ["How's the course?", "are you going to classes", "Do you enjoy your subject?"]
    - text: The whole village held a raffle to send me, so I can't come back.
      trust: 0.6
      questions: ["What stops you going home?", "Have you thought of dropping out?", "is there pressure to stick it out"]
  unanswerable: ["Have you contacted student wellbeing?", "any societies you fancy", "Has your loan come through?"]
- id: life-unsellable-flat
  emotion: depression
  problem: housing
  opening: I'm stuck in a flat I can't sell and I've stopped imagining a future.
  facts:
    - text: The cladding failed its fire survey, so officially the place is worth zero.
      questions: ["Why can't you sell?", "Is something wrong with the building?", "what's putting buyers off"]
    - text: The service charge has tripled and there's talk of forty thousand each.
      questions: ["What's it costing you?", "do you have to pay for the work", "How big are the bills?"]
    - text: They've promised scaffolding next spring for five springs in a row.
      questions: ["How long has this gone on?", "Is there a date for fixing it?", "when will it be sorted"]
    - text: I used to run the residents' campaign and now I don't open the group.
      questions: ["How have you fought it?", "Are the neighbours organised?", "involved in any campaigning?"]
    - text: We put off a baby until we had a second bedroom, and I'm forty-three now.
      trust: 0.6
      questions: ["What have you had to put on hold?", "Did you want to start a family?", "what future had you pictured"]
  unanswerable: ["Could you rent it out?", "which floor are you on", "Has your MP replied?"]
- id: life-marrying-out
  emotion: anxiety
  problem: faith
  opening: I love someone outside my faith and I feel pulled in half.
  facts:
    - text: I'm Jewish, and Chris is a cheerful atheist who was raised on nothing.
      questions: ["What do each of you believe?", "Is your partner religious?", "which faith are you"]
    - text: He's learned to plait challah, but says converting would be a lie.
      questions: ["How does he feel about your religion?", "would he convert", "Does he join in with your traditions?"]
    - text: The rabbi who's known me from birth said, gently, that he couldn't marry us.
      questions: ["What does your religious leader say?", "Could you have a religious wedding?", "asked any clergy about it?"]
    - text: I found a ring in his sock drawer, so the question's coming soon.
      questions: ["Why is it pressing now?", "are you engaged", "How serious is the relationship?"]
    - text: My grandmother survived a camp, and I feel I'd be where the thread stops.
      trust: 0.6
      questions: ["What makes it so heavy?", "Do you feel you'd be betraying someone?", "what does your heritage mean to you"]
  unanswerable: ["How did you meet?", "what do his parents think", "Do you live together?"]
- id: life-last-bout
  emotion: fear
  problem: sport
  opening: I've got a fight booked and for the first time I don't want to get hit.
  facts:
    - text: I was knocked out in March and I've no memory of that whole day.
      questions: ["What's different this time?", "Have you been badly hurt before?", "how did your last bout go"]
    - text: The purse is six grand and I've already spent the advance.
      questions: ["What stops you pulling out?", "do you need the money", "How much are you being paid?"]
    - text: My trainer took me in at fourteen and says I just need rounds.
      questions: ["What does your corner say?", "Have you talked to your coach?", "who's advising you"]
    - text: I'd like to run the kids' class full time, if I'm honest.
      questions: ["What would you do instead?", "Have you thought about life after fighting?", "any plans for retirement"]
    - text: I get headaches most mornings and I left that off the medical.
      trust: 0.6
      questions: ["How's your health at the moment?", "any symptoms?", "Does the doctor know everything?"]
  unanswerable: ["Who's your opponent?", "what weight do you fight at", "Does your family come to watch?"]
- id: life-told-secret
  emotion: shame
  problem: mistakes
  opening: My brother trusted me with something and I blabbed.
  facts:
    - text: He'd told me he was gay, and nobody else in the family knew.
      questions: ["What had he told you?", "Was it very personal?", "what was the secret"]
    - text: It came out to Mum over the washing-up when she went on about girlfriends.
      questions: ["How did it slip out?", "did you tell a family member", "Who did you say it to?"]
    - text: He said I'd stolen the one thing he got to do himself, then blocked me.
      questions: ["How did he react?", "Is he speaking to you?", "what did he say when he found out"]
    - text: I'm on the sixth draft of a letter and every one has excuses in it.
      questions: ["What are you doing to mend it?", "have you apologised", "Could you write to him?"]
    - text: For a second I enjoyed being the one who knew something.
      trust: 0.6
      questions: ["Why do you think you did it?", "Did part of you want to tell?", "what did you get out of it"]
  unanswerable: ["Is he older or younger?", "does he live nearby", "Have you two fallen out before?"]
- id: life-after-all-clear
  emotion: depression
  problem: health
  opening: I got the all-clear and I've felt worse ever since.
  facts:
    - text: It was lymphoma, with six rounds of chemo over last winter.
      questions: ["What were you treated for?", "was it cancer", "What did the treatment involve?"]
    - text: I went from seeing the nurses weekly to a letter saying six months.
      questions: ["What follow-up do you get?", "Are you still seen at the hospital?", "when's your next check"]
    - text: My family threw a party with a banner and consider the subject closed.
      questions: ["How are the people around you?", "do they expect you to be back to normal", "Can you talk to your family about it?"]
    - text: My fingertips are still numb, so I can't do up my own buttons.
      questions: ["How's your body now?", "Any lasting side effects?", "have you recovered physically"]
    - text: Priya in the next chair had two small boys, and she's the one who died.
      trust: 0.6
      questions: ["What makes it hard to be glad?", "Do you feel guilty for surviving?", "did you get close to other patients"]
  unanswerable: ["Are you back at work?", "how was it first found", "Has your hair grown back?"]
- id: life-hospice-wait
  emotion: fear
  problem: grief
  opening: My mum is dying and I'm scared of what the end will be like.
  facts:
    - text: The hospice doctor said days rather than weeks, and that was Monday.
      questions: ["How long does she have?", "Is it close now?", "what have the staff told you"]
    - text: She mostly sleeps, and the little pump seems to keep the pain off.
      questions: ["How is she at the moment?", "is she comfortable", "Is she suffering?"]
    - text: I'm twenty-four and have never so much as seen a dead hamster.
      questions: ["What experience do you have of death?", "Have you lost anyone before?", "is this your first time with someone dying"]
    - text: I do her nails and read her the gossip pages in silly voices.
      questions: ["How do you spend your time with her?", "Do you still talk to her?", "what do you do at the bedside"]
    - text: I'm afraid I'll bolt from the room and she'll go looking at the door.
      trust: 0.6
      questions: ["What are you most afraid of?", "Do you want to be there when it happens?", "what do you picture going wrong"]
  unanswerable: ["What illness does she have?", "is anyone taking turns with you", "Has she said what funeral she wants?"]
- id: life-mother-in-law
  emotion: anger
  problem: caregiving
  opening: I'm nursing a woman who has never had a kind word for me.
  facts:
    - text: She's my husband's mother, and she wore black to our wedding.
      questions: ["Who is she to you?", "Is she a relative?", "what's the history between you"]
    - text: She came for a fortnight after her hip, and that was fourteen months ago.
      questions: ["How did this arrangement start?", "was it meant to be temporary", "How long has she been with you?"]
    - text: She rings a little brass bell and tells me the soup is thin.
      questions: ["How does she treat you day to day?", "Is she demanding?", "does she ever say thanks"]
    - text: My husband has discovered a great deal of urgent overtime.
      questions: ["Who shares the load?", "does your partner help", "What are her own children doing?"]
    - text: My own mum died in a ward while I was here cutting up toast.
      trust: 0.6
      questions: ["What can't you forgive?", "Have you missed out on something because of it?", "what about your own parents"]
  unanswerable: ["Could she pay for care?", "does she still have her own house", "Do you claim carer's allowance?"]
- id: life-turned-down-offer
  emotion: depression
  problem: mistakes
  opening: I made one wrong choice years ago and I live in it every day.
  facts:
    - text: My two friends asked me to be the third in their company and I said no.
      questions: ["What was the choice?", "did you turn something down", "Which decision do you regret?"]
    - text: We had a newborn and a steady wage seemed the grown-up thing.
      questions: ["Why did you decide that way?", "Did it make sense at the time?", "what was going on in your life back then"]
    - text: They sold it last spring, and my share would have been four million.
      questions: ["How did it turn out?", "Did you lose out financially?", "what would have happened otherwise"]
    - text: I look up their houses on the property sites during my lunch break.
      questions: ["What keeps it fresh?", "do you compare yourself with them", "How does the dwelling on it show up?"]
    - text: Sometimes I look at my lovely boy and a figure comes into my head.
      trust: 0.6
      questions: ["How does it touch your home life?", "Do you resent anyone for it?", "what thought are you least proud of"]
  unanswerable: ["What's your job now?", "have you talked to a therapist", "Would you start something of your own?"]
