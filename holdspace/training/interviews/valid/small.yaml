# Model-written.
- id: dog-gate
  emotion: shame
  problem: pet loss
  opening: Our dog was run over and everyone is being far too nice to me.
  facts:
    - text: It was three Sundays ago, just as it was getting dark.
      questions: ["When did this happen?", "was it recent", "How long has it been since you lost him?"]
    - text: My six-year-old still fills his water bowl before she goes to school.
      questions: ["How is the rest of the family taking it?", "Do you have kids who miss him?", "how are the little ones doing"]
    - text: I wake at five to let him out and then just stand in the kitchen.
      questions: ["What are your mornings like?", "are you sleeping ok", "Has your rest been disturbed since?"]
    - text: The vet told us it was instant and he wouldn't have known a thing.
      questions: ["What did the vet say?", "Did he suffer?", "was he in pain at the end"]
    - text: I left the gate open, and I've let them all think it was the postman.
      trust: 0.6
      questions: ["Why is their kindness so hard to take?", "Do you blame yourself?", "how did he get out onto the road"]
  unanswerable: ["What breed was he?", "Did the driver stop?", "have you kept his ashes"]
- id: scan-recall
  emotion: fear
  problem: health worry
  opening: I've been called back after a mammogram and I can't think straight.
  facts:
    - text: They can't fit me in until the nineteenth, which is eleven more days.
      questions: ["What happens next?", "Have you got a date yet?", "how long is the wait for the appointment"]
    - text: My aunt had it at my age and was gone by the following Easter.
      questions: ["What makes you expect the worst?", "does it run in the family", "Have any relatives been through cancer?"]
    - text: I've cleared out every cupboard in the house just to keep my hands busy.
      questions: ["How are you coping?", "Have you found anything that distracts you?", "what do u do to take your mind off it"]
    - text: Only Bev next door knows, and she's offered to sit in the waiting room.
      questions: ["Who have you told?", "Is anyone going with you?", "What support do you have around you?"]
    - text: I felt something back in February and decided it was a pulled muscle.
      trust: 0.6
      questions: ["Is there anything you wish you'd done differently?", "had you noticed a lump", "Were there any symptoms before the screening?"]
  unanswerable: ["Which hospital is it?", "Was this your first mammogram?", "can you get time off work for it"]
- id: upstairs-bass
  emotion: anger
  problem: neighbours
  opening: I am one more night away from losing it with the man upstairs.
  facts:
    - text: He puts drum and bass on at midnight and my light fitting rattles.
      questions: ["What's he been doing?", "is it noise", "What sort of disturbance do you get from him?"]
    - text: When I knocked, he laughed and told me to buy a house in the country.
      questions: ["How does he react when you bring it up?", "Have you spoken to him directly?", "ever tried confronting the guy"]
    - text: The council sent me a diary sheet to fill in and then went quiet.
      questions: ["What have the authorities done?", "have you reported it", "Where did you get with an official complaint?"]
    - text: I'm tied into the lease until next August, with no break clause.
      questions: ["What keeps you living there?", "Could you move?", "what about finding another flat"]
    - text: Last week I stood by his car with my key out, and I scared myself.
      trust: 0.6
      questions: ["What would losing it look like?", "Have you been tempted to get back at him?", "any thoughts of revenge"]
  unanswerable: ["Do the other residents mind it too?", "when did he move in", "Do earplugs make any difference?"]
- id: new-baby-flat
  emotion: depression
  problem: new parenthood
  opening: I have a lovely healthy baby and I feel like I'm behind glass.
  facts:
    - text: She'll be four months on Friday, and it's all been one long afternoon.
      questions: ["How old is your baby?", "is she a newborn", "How long ago did you give birth?"]
    - text: It ended in an emergency section with alarms going and nobody explaining anything.
      questions: ["How was the birth?", "Were there complications?", "what was labour like for you"]
    - text: Tom's on the rigs three weeks out of five, so mostly it's just me.
      questions: ["Who helps you at home?", "is her dad around", "How much is your partner able to take on?"]
    - text: I ticked all the cheerful boxes on the health visitor's form and she left happy.
      questions: ["What have the professionals said?", "Have you been checked for postnatal depression?", "does your midwife or nurse know how low you are"]
    - text: When I hold her it's like minding someone else's child until they come back.
      trust: 0.6
      questions: ["How do you feel towards her?", "Do you feel you've bonded?", "whats the connection like between you two"]
  unanswerable: ["What's her name?", "are you breastfeeding", "When does your maternity leave end?"]
- id: best-man-dropped
  emotion: sadness
  problem: friendship
  opening: My oldest friend got married and I wasn't invited.
  facts:
    - text: I saw the confetti pictures on my phone while queuing at the chemist.
      questions: ["How did you find out?", "Did he tell you himself?", "where did you hear about the wedding"]
    - text: We shared a desk at seven and a flat all through our twenties.
      questions: ["What's your history together?", "were you two close", "How far back does the friendship go?"]
    - text: I've typed out congratulations about nine times and deleted it every time.
      questions: ["What have you said to him since?", "Have you been in touch?", "thought about messaging him?"]
    - text: All I'd want is one pint with him and for it to be easy again.
      questions: ["What are you hoping for?", "Do you want him back in your life?", "what would making up look like"]
    - text: I once told him, drunk, that he could do better than her.
      trust: 0.6
      questions: ["Why do you think he left you out?", "did you two fall out", "How do things stand between you and his wife?"]
  unanswerable: ["Was it a big wedding?", "are you married yourself", "What do your mutual friends say?"]
- id: motorway-panic
  emotion: anxiety
  problem: panic
  opening: I've been driving for twenty years and suddenly I can't do motorways.
  facts:
    - text: A lorry drifted into my lane in the rain and missed me by inches.
      questions: ["What set this off?", "Did you have an accident?", "was there a scare on the road"]
    - text: On the slip road my fingers go numb and I can't get a full breath.
      questions: ["What happens when you try?", "do you get physical symptoms", "How does the panic show up in your body?"]
    - text: I take the back lanes everywhere now, even when it adds an hour.
      questions: ["How do you get around?", "Can you still drive on smaller roads?", "whats your workaround"]
    - text: The GP gave me beta blockers and they're still in their paper bag.
      questions: ["What help have you had?", "have you seen a doctor", "Are you on any medication for it?"]
    - text: I missed my granddaughter's christening and told them the clutch had gone.
      trust: 0.6
      questions: ["What has it cost you?", "Has it made you miss anything important?", "what do you tell your family"]
  unanswerable: ["Are you all right as a passenger?", "what car do you drive", "Is it worse after dark?"]
- id: dad-forgets
  emotion: sadness
  problem: caring for a parent
  opening: Dad asked me today whether I was from the agency.
  facts:
    - text: They put the name Alzheimer's to it two winters ago, after the kettle business.
      questions: ["What's wrong with your dad?", "Has he had a diagnosis?", "how long has he had dementia"]
    - text: My brother rings from Perth on Sundays and thinks that counts as half.
      questions: ["Who shares the load with you?", "do you have siblings", "What does the rest of the family contribute?"]
    - text: If I put on his old brass band records he comes back for ten minutes.
      questions: ["What still reaches him?", "Are there any good moments?", "does music help at all"]
    - text: My back's been in spasm from hauling him out of the bath.
      questions: ["How is your own health?", "is it hard on you physically", "What toll is the caring taking on your body?"]
    - text: I promised him no care home, and I've been to look round two.
      trust: 0.6
      questions: ["What's the plan for the future?", "Have you considered residential care?", "is there anything you feel guilty about"]
  unanswerable: ["How old is he?", "what did he do for a living", "Do you have power of attorney?"]
- id: wine-bottles
  emotion: shame
  problem: drinking
  opening: I think my drinking has stopped being a joke.
  facts:
    - text: It's a bottle and a half most nights, starting while the pasta boils.
      questions: ["How much are you drinking?", "is it every day", "What's your usual alcohol intake?"]
    - text: It crept up after the divorce, when the evenings got so long.
      questions: ["When did it start getting worse?", "Did something trigger it?", "what do you think is behind it"]
    - text: I managed nine dry days in January and then celebrated with a glass.
      questions: ["What have you tried so far?", "have you ever stopped", "How did cutting down go?"]
    - text: My hands shake so much at breakfast that I only half fill the mug.
      questions: ["How is it affecting your health?", "Do you get withdrawal symptoms?", "how do u feel the morning after"]
    - text: My son found me on the stairs and put his own duvet over me.
      trust: 0.6
      questions: ["What made you see it as serious?", "Have your children noticed?", "whats been the lowest point"]
  unanswerable: ["Have you been to an AA meeting?", "did your parents drink", "How much do you spend on it?"]
- id: ex-outside
  emotion: fear
  problem: harassment
  opening: My ex keeps turning up and I don't feel safe any more.
  facts:
    - text: He parks across from the launderette with the engine off and just watches.
      questions: ["What does he do when he turns up?", "Is he following you?", "where have you been seeing him"]
    - text: I ended it in June because he'd started going through my phone.
      questions: ["Why did you split up?", "was he controlling before", "When did the relationship finish?"]
    - text: An officer gave me a reference number and said to keep a log.
      questions: ["What have the police said?", "Have you reported him?", "is the law involved at all"]
    - text: I'm on my cousin's sofa this week, and she walks me to the bus.
      questions: ["Where are you staying?", "Are you somewhere safe tonight?", "who's looking out for you"]
    - text: I never got my spare key back, and things in the flat have moved.
      trust: 0.6
      questions: ["What frightens you the most?", "can he get into your place", "Does he still have access to your home?"]
  unanswerable: ["How long were you together?", "does your boss know", "Do you have children with him?"]
- id: mothers-ring
  emotion: anger
  problem: family conflict
  opening: My sister emptied Mum's house before I'd even got there.
  facts:
    - text: She hired a van two days after the funeral, while I was registering things.
      questions: ["When did she do it?", "Was it soon after your mum died?", "how did she manage to clear the place"]
    - text: The only thing I wanted was the recipe tin with Mum's handwriting in it.
      questions: ["What did you hope to keep?", "was there something special", "Which belongings meant the most to you?"]
    - text: The will just says to divide the contents amicably, which is a laugh.
      questions: ["What were your mother's wishes?", "Did she leave a will?", "where do you stand legally"]
    - text: My husband says let it go, so now I'm not speaking to him either.
      questions: ["How are things at home?", "is your partner on your side", "What does your other half make of it?"]
    - text: She did all the nursing and I visited twice, so perhaps she earned it.
      trust: 0.6
      questions: ["Why do you think she did it?", "Can you see her side at all?", "who looked after your mum at the end"]
  unanswerable: ["Is she older than you?", "what did your mum die of", "Will the house be sold?"]
- id: new-city-grey
  emotion: depression
  problem: loneliness
  opening: I moved to a new city and I seem to have disappeared.
  facts:
    - text: I came for a girlfriend, who lasted about as long as the unpacking.
      questions: ["What took you there?", "Did you move for work?", "why'd you relocate"]
    - text: From Friday night to Monday the only voice I hear is the self-checkout.
      questions: ["What are your weekends like?", "do you talk to anyone on days off", "How much company do you get?"]
    - text: I went to a climbing night once and everyone had come in pairs.
      questions: ["What have you tried to meet people?", "Have you joined any clubs?", "any luck with hobbies or groups"]
    - text: Dinner is cereal, standing up, and my belt has gone in two holes.
      questions: ["How are you looking after yourself?", "are you eating properly", "What's your appetite like?"]
    - text: I've started to think there's something off about me that people can smell.
      trust: 0.6
      questions: ["How do you see yourself these days?", "Do you think it's your fault?", "whats it done to your confidence"]
  unanswerable: ["Which city is it?", "could you move back", "Do you ring your parents much?"]
- id: third-round
  emotion: sadness
  problem: infertility
  opening: Our third round of IVF didn't work.
  facts:
    - text: The nurse phoned on Tuesday while I was in the car park at work.
      questions: ["When did you get the news?", "have you only just heard", "How were you told the result?"]
    - text: We've spent the house deposit, and there's nothing left for a fourth go.
      questions: ["Where does this leave you financially?", "Can you afford to try again?", "what has treatment cost you"]
    - text: Dan has gone out to the shed and is sanding the same door.
      questions: ["How is your partner taking it?", "Does your husband talk about it?", "hows your other half coping"]
    - text: Every test comes back normal, so the consultant just calls it unexplained.
      questions: ["What do the doctors say?", "is there a medical reason", "Do you know why you can't conceive?"]
    - text: I muted my best friend when she sent her scan, and I hated her a bit.
      trust: 0.6
      questions: ["How is it affecting your friendships?", "Do you ever feel jealous?", "whats it like being around pregnant people"]
  unanswerable: ["Would you consider adopting?", "how old are you both", "Did the injections give you side effects?"]
- id: shouted-at-son
  emotion: shame
  problem: parenting
  opening: I was horrible to my little boy and I can't stop replaying it.
  facts:
    - text: He spilled his milk and I screamed that he ruins everything, right in his face.
      questions: ["What happened?", "did you shout at him", "What were the words you used?"]
    - text: The baby's teething and I haven't had three hours together since March.
      questions: ["What else was going on for you?", "Are you getting any sleep?", "how worn out are you"]
    - text: Now he carries his cup with both hands and watches me the whole way.
      questions: ["How has he been since?", "Does he seem scared of you?", "whats the effect on your son been"]
    - text: I said sorry at bedtime, kneeling down, and told him it wasn't true.
      questions: ["What did you do afterwards?", "have you apologised", "How have you tried to make it up to him?"]
    - text: It was my father's voice that came out, the one I used to hide from.
      trust: 0.6
      questions: ["Why has it shaken you so much?", "Were you yelled at as a child?", "what was your own upbringing like"]
  unanswerable: ["How old is he?", "was your partner there", "Does he go to nursery?"]
- id: river-rising
  emotion: fear
  problem: after a disaster
  opening: Every time it rains hard I think we're going to lose the house again.
  facts:
    - text: The river came in up to the light switches the November before last.
      questions: ["What happened the first time?", "were you flooded", "How bad was the damage?"]
    - text: On wet nights I sit up dressed, refreshing the gauge on my phone.
      questions: ["What do you do when it rains?", "Can you sleep during a storm?", "what are nights like"]
    - text: No insurer will touch us now for less than four thousand a year.
      questions: ["What's the money side like?", "Are you insured?", "could you get cover for the house"]
    - text: The street has a group chat, and we all turn out for each other's sandbags.
      questions: ["Who can you call on?", "do the neighbours help", "What's the community like there?"]
    - text: I froze on the stairs that night and my teenage daughter had to ring for the boat.
      trust: 0.6
      questions: ["Which memory stays with you most?", "Did you have to be rescued?", "how did you all get out"]
  unanswerable: ["Have you thought of selling?", "is the council building defences", "Where did you live during the repairs?"]
- id: second-phone
  emotion: anger
  problem: infidelity
  opening: Nineteen years married and she's been seeing someone else.
  facts:
    - text: A hotel emailed our shared account to say she'd left her earrings behind.
      questions: ["How did you find out?", "did she confess", "What gave the affair away?"]
    - text: It's the man who coaches our lad's football, and I've bought him drinks.
      questions: ["Who is the other person?", "Is it someone you know?", "whos she been cheating with"]
    - text: I'm on a camp bed in the box room and we pass notes about bins.
      questions: ["What's it like at home now?", "Are you still living together?", "has either of you moved out"]
    - text: I run until I'm nearly sick, because it's the only time my head shuts up.
      questions: ["How are you coping?", "do you have an outlet", "What do you do with all that rage?"]
    - text: If she asked me to, I'd take her back tonight, and that disgusts me.
      trust: 0.6
      questions: ["What do you want to happen?", "Could you forgive her?", "is there a future for the marriage"]
  unanswerable: ["How long has it been going on?", "have you seen a solicitor", "Do the children know?"]
- id: pain-years
  emotion: depression
  problem: chronic pain
  opening: I'm so tired of hurting that I've stopped making plans.
  facts:
    - text: It's a hot wire from my hip to my heel, all day long.
      questions: ["What's the pain like?", "is it constant", "Whereabouts does it hurt?"]
    - text: I slipped on a wet loading ramp six years ago and never came right.
      questions: ["How did it begin?", "Was it an injury?", "how long have you lived with this"]
    - text: The clinic discharged me with a leaflet about acceptance and a smaller prescription.
      questions: ["What have the doctors offered?", "Are you still having treatment?", "seen any specialists?"]
    - text: My fishing rods are in the loft, where I don't have to look at them.
      questions: ["What have you had to give up?", "do you still have hobbies", "What did you use to enjoy?"]
    - text: I think my wife married a man and ended up with a patient.
      trust: 0.6
      questions: ["How has it changed your marriage?", "Do you feel like a burden?", "hows things with your partner"]
  unanswerable: ["Did you get any compensation?", "does heat help", "Do you use a walking stick?"]
- id: telling-parents
  emotion: anxiety
  problem: coming out
  opening: I'm going to tell my parents I'm gay and my stomach is in knots.
  facts:
    - text: I've settled on Saturday, after lunch, with a train booked for five.
      questions: ["What's your plan?", "Have you picked a day?", "when are you going to come out to them"]
    - text: Marek proposed last month and I won't have him be my flatmate at our wedding.
      questions: ["Why now?", "are you seeing someone", "What's prompted the decision to tell them?"]
    - text: Dad changes the channel if two men so much as hold hands.
      questions: ["What are their views like?", "Are they homophobic?", "how does your father act about gay people"]
    - text: My sister's known for years and says she'll kick anyone under the table.
      questions: ["Who's in your corner?", "Does anyone in the family already know?", "got any allies at home"]
    - text: I could bear shouting, but not Mum going polite with me for ever.
      trust: 0.6
      questions: ["What's the worst that could happen?", "are you afraid of losing your mum", "Which reaction do you dread most?"]
  unanswerable: ["Are they religious?", "how old were you when you knew", "Do you depend on them for money?"]
- id: empty-bedroom
  emotion: sadness
  problem: empty nest
  opening: My youngest has left home and the house is much too tidy.
  facts:
    - text: She's gone to Aberdeen to study marine biology, nine hours on the train.
      questions: ["Where has she gone?", "is she far away", "What did she move out to do?"]
    - text: I get a thumbs-up to my messages about twice a week.
      questions: ["How often do you hear from her?", "Does she keep in touch?", "how much contact do you have"]
    - text: Ten past four is the worst, when the door ought to bang.
      questions: ["When does it hit you hardest?", "Is there a bad time of day?", "which moments do you miss her most"]
    - text: There's a pottery class I keep circling in the library brochure.
      questions: ["What might you like to do for yourself?", "any interests you could take up", "How could you fill the free time?"]
    - text: Without her at the table, her father and I have nothing to say.
      trust: 0.6
      questions: ["How are things between you and your husband?", "Has it affected your marriage?", "whats it like being just a couple again"]
  unanswerable: ["How many children do you have?", "is she home for christmas", "Do you go out to work?"]
- id: romance-scam
  emotion: shame
  problem: fraud
  opening: I fell in love with someone who turned out not to exist.
  facts:
    - text: He started chatting to me in an online word game, of all places.
      questions: ["How did you meet?", "was it a dating site", "Where did he first make contact?"]
    - text: It came to thirty-one thousand, nearly all of what Frank left me.
      questions: ["How much did you lose?", "Did you send him money?", "whats the damage to your savings"]
    - text: A girl at the bank took me aside and showed me his photo under another name.
      questions: ["How did you discover the truth?", "Did somebody warn you?", "when did you realise it was a scam"]
    - text: My daughters think I've just got tired of him, and I'm leaving it so.
      questions: ["What have you told your family?", "do your kids know", "Have you confided in any relatives?"]
    - text: I still look for his good morning message, knowing full well what he is.
      trust: 0.6
      questions: ["How do you feel about him now?", "Do you miss him?", "any feelings left for the guy"]
  unanswerable: ["Have you gone to the police?", "what job did he say he had", "How many months did it go on?"]
- id: after-the-stent
  emotion: fear
  problem: illness
  opening: Since my heart attack I'm frightened of my own body.
  facts:
    - text: I went down in the garden centre eight weeks ago, next to the compost.
      questions: ["When did it happen?", "Were you at home at the time?", "where were you when your heart went"]
    - text: The cardiologist says the stent looks beautiful and I should be walking daily.
      questions: ["What do your doctors say?", "did you need an operation", "What's the medical outlook?"]
    - text: I take my pulse thirty times a day and write it on an envelope.
      questions: ["What do you do when the fear comes?", "Do you keep checking yourself?", "how closely are you monitoring things"]
    - text: I'd like to be carrying my grandson on my shoulders by the summer.
      questions: ["What would you like to get back to?", "got any goals", "What would recovery mean for you?"]
    - text: I stay in the armchair all night because in bed I mightn't wake up.
      trust: 0.6
      questions: ["How are you sleeping?", "Are you afraid of dying?", "whats bedtime like"]
  unanswerable: ["Did you use to smoke?", "have you changed your diet", "Is there heart disease in your family?"]
- id: school-shrugs
  emotion: anger
  problem: bullying
  opening: My daughter is being bullied and the school couldn't care less.
  facts:
    - text: Three girls run an account where they post pictures of her eating.
      questions: ["What's being done to her?", "is it online", "Who are the bullies?"]
    - text: The head called it friendship issues and looked at the clock twice.
      questions: ["How did the school respond?", "Have you met the headteacher?", "what do the staff say"]
    - text: She has a stomach ache every Sunday night and she's stopped singing.
      questions: ["How is she doing?", "Has she changed?", "what effect is it having on your girl"]
    - text: The only other place with spaces is two buses away and I don't drive.
      questions: ["What other options do you have?", "could she change schools", "Have you looked into a transfer?"]
    - text: She told me at Easter and I said to toughen up and ignore them.
      trust: 0.6
      questions: ["What did you say when she first told you?", "Do you have any regrets?", "is some of the anger at yourself"]
  unanswerable: ["What year is she in?", "have you talked to their parents", "Is she seeing a counsellor?"]
- id: dark-months
  emotion: depression
  problem: low mood
  opening: It's come back again, the grey feeling, right on schedule.
  facts:
    - text: It arrives when the clocks go back and lifts about daffodil time.
      questions: ["When does it usually come?", "is it seasonal", "How long do these spells last?"]
    - text: I can do twelve hours in bed and get up feeling like wet sand.
      questions: ["How's your energy?", "Are you sleeping more than usual?", "how tired do u get"]
    - text: One year I swam outdoors every morning and it barely touched me that winter.
      questions: ["What has helped before?", "Does exercise make a difference?", "anything ever kept it away"]
    - text: My friends have learned to stop inviting me until spring, and I let them.
      questions: ["How's your social life?", "do you still see people", "How do your mates respond to it?"]
    - text: I came off the sertraline in July without telling the doctor, feeling so clever.
      trust: 0.6
      questions: ["What treatment have you had?", "Are you taking antidepressants?", "does your gp know"]
  unanswerable: ["Have you tried a light box?", "what do you do for work", "Does anyone else in your family get it?"]
- id: visa-wait
  emotion: anxiety
  problem: immigration
  opening: I'm waiting to hear if I can stay in this country.
  facts:
    - text: They said eight weeks for a decision and it has been fourteen months.
      questions: ["How long have you been waiting?", "Is it overdue?", "when did you apply"]
    - text: When the letterbox goes, my heart bangs and I have to sit on the floor.
      questions: ["How does the waiting affect you?", "do you get panic attacks", "What does the stress do to you physically?"]
    - text: A woman at the law centre chases it for me, free, on Thursdays.
      questions: ["Who is helping with your case?", "Do you have a lawyer?", "getting any legal advice?"]
    - text: My boys were born here and can't even read our alphabet.
      questions: ["What would leaving mean for your family?", "Do you have children?", "how would the kids manage over there"]
    - text: I missed my mother's burial because travelling would have cancelled the application.
      trust: 0.6
      questions: ["What has been the hardest part?", "have you been able to visit home", "What have you had to sacrifice for this?"]
  unanswerable: ["Which country are you from?", "are you allowed to work", "Could you appeal a refusal?"]
- id: widower-kitchen
  emotion: sadness
  problem: bereavement
  opening: I still lay the table for two.
  facts:
    - text: Joan died in April, six weeks after they found it in her pancreas.
      questions: ["Who did you lose?", "Was it sudden?", "how did she pass away"]
    - text: We had fifty-two years, starting with a dance neither of us wanted to go to.
      questions: ["How did you two meet?", "were you married long", "How many years were you together?"]
    - text: I tell her the news while I water her tomatoes, and that steadies me.
      questions: ["What brings you comfort?", "Do you ever talk to her?", "how do you get through the days"]
    - text: Our son wants me in his annexe, but I'd be leaving her wallpaper.
      questions: ["What does your family think you should do?", "Would you consider moving?", "will you stay in the house"]
    - text: I'd gone down for a sandwich, so she went with only a nurse there.
      trust: 0.6
      questions: ["Is there anything that weighs on you?", "Were you with her at the end?", "did you get to say goodbye"]
  unanswerable: ["What was the funeral like?", "have you tried a bereavement group", "Did she have a career?"]
- id: secret-eating
  emotion: shame
  problem: eating
  opening: I do something with food that nobody knows about.
  facts:
    - text: I park behind the retail park and get through a family's worth in twenty minutes.
      questions: ["What is it that you do?", "do you binge", "Where does the overeating happen?"]
    - text: It's always on days when I've been pleasant to someone I wanted to scream at.
      questions: ["What tends to set it off?", "Have you noticed a pattern?", "any triggers"]
    - text: Mum took me to a slimming club at ten and weighed me on Fridays.
      questions: ["Where do you think it comes from?", "Was food an issue growing up?", "what were your parents like about weight"]
    - text: I rang a helpline once and hung up when a kind voice answered.
      questions: ["What help have you looked for?", "ever reached out to anyone", "Have you contacted a professional service?"]
    - text: I undress in the dark, and I haven't let my husband touch my waist in a year.
      trust: 0.6
      questions: ["How do you feel about your body?", "Is it affecting your marriage?", "what about intimacy"]
  unanswerable: ["Do you ever make yourself sick?", "what does it cost you a week", "Have you had your blood sugar tested?"]
- id: son-deployed
  emotion: fear
  problem: family worry
  opening: My son's been sent overseas with the army and I can't settle.
  facts:
    - text: He rang twelve days ago on a bad line and there's been nothing since.
      questions: ["When did you last hear from him?", "can he call you", "How much contact do you get?"]
    - text: His job is clearing roads of explosives, which he describes as mostly walking.
      questions: ["What does he do out there?", "Is his role dangerous?", "is he on the front line"]
    - text: I keep the news channel on all night with the sound turned down.
      questions: ["How do you spend your evenings?", "Are you following the news?", "how much coverage are you watching"]
    - text: Another mother from his unit texts me a heart every morning, and I send one back.
      questions: ["Who understands what you're going through?", "do you know other forces families", "What support do you have?"]
    - text: He was only seventeen, so it's my signature on the form that let him join.
      trust: 0.6
      questions: ["How did you feel about him enlisting?", "Do you feel responsible?", "how old was he when he signed up"]
  unanswerable: ["When is he due home?", "is he your only child", "Can you send him parcels?"]
- id: missed-diagnosis
  emotion: anger
  problem: medical care
  opening: For years doctors told me it was nothing, and it wasn't nothing.
  facts:
    - text: It's endometriosis, and by now it has stuck half my insides together.
      questions: ["What did it turn out to be?", "Do you have a diagnosis now?", "whats the condition"]
    - text: One of them suggested a hot water bottle and a less stressful boyfriend.
      questions: ["What did they say to you back then?", "did they brush you off", "How were you treated at those appointments?"]
    - text: A locum who had ten spare minutes finally sent me for the scan.
      questions: ["How did it get picked up in the end?", "Did anyone ever listen?", "who took you seriously"]
    - text: I've written a six-page complaint and I want one person to say sorry.
      questions: ["What do you want from them?", "are you going to complain", "Are you taking any formal action?"]
    - text: The surgeon thinks children are unlikely now, and I'd already picked the names.
      trust: 0.6
      questions: ["What has the delay taken from you?", "Has it affected your fertility?", "can you still have a baby"]
  unanswerable: ["What painkillers are you on?", "have you had to miss work", "Are you in a patients' group?"]
- id: lost-faith
  emotion: depression
  problem: loss of faith
  opening: I don't believe any more, and nothing has come to fill the gap.
  facts:
    - text: It went at a child's funeral, halfway through a hymn I've sung all my life.
      questions: ["What changed for you?", "Was there a particular moment?", "how did you lose your faith"]
    - text: I still play the organ every Sunday, like a man working a till.
      questions: ["What do you do on Sundays now?", "do you still go to church", "Are you still involved in services?"]
    - text: Everyone I'd ring in a crisis is someone who would offer to pray.
      questions: ["Who can you talk to about this?", "Do you have friends outside the congregation?", "anyone you can lean on"]
    - text: Food tastes of cardboard and I've gone nine days without shaving.
      questions: ["How are you day to day?", "are you taking care of yourself", "How is your appetite?"]
    - text: It means I won't see my mother again, so I'm losing her twice.
      trust: 0.6
      questions: ["What hurts the most about it?", "Do you think about the afterlife?", "what did believing give you that you miss"]
  unanswerable: ["Which denomination is it?", "have you read any philosophy", "Have you seen your GP?"]
- id: wedding-speech
  emotion: anxiety
  problem: social anxiety
  opening: I have to speak at my daughter's wedding and I'm dreading it.
  facts:
    - text: There'll be a hundred and forty people, half of them barristers.
      questions: ["Who's going to be there?", "is it a big do", "How large is the audience?"]
    - text: I've stammered since infant school, and it's worst on the letter M.
      questions: ["What makes speaking hard for you?", "Have you always struggled with talking in public?", "do you have a speech problem"]
    - text: I rehearse it to the cows at milking and it comes out perfect.
      questions: ["How are you preparing?", "Have you practised?", "how does it go when you run through it alone"]
    - text: She says I can just raise a glass and she'd be every bit as pleased.
      questions: ["What does your daughter say?", "would she mind if you skipped it", "Is the bride putting pressure on you?"]
    - text: I've never told her out loud that I'm proud, and this was to be the time.
      trust: 0.6
      questions: ["Why does it matter so much?", "Is there something you really want to say?", "whats the message you want her to hear"]
  unanswerable: ["When is the wedding?", "do you like the groom", "Have you ever had speech therapy?"]
- id: grandchildren-cut-off
  emotion: sadness
  problem: estrangement
  opening: I'm not allowed to see my grandchildren.
  facts:
    - text: The last time was two Christmases ago, and the little one was still crawling.
      questions: ["How long has it been?", "Have you seen them this year?", "when was your last visit"]
    - text: My birthday cards come back with return to sender in my son's writing.
      questions: ["What happens when you reach out?", "have you tried writing", "Does your son respond to you at all?"]
    - text: I keep a shoebox for each of them, with a note put in every month.
      questions: ["How do you cope with missing them?", "Do you do anything to feel close to them?", "what keeps you going"]
    - text: A solicitor told me grandparents have next to no rights and charged ninety pounds.
      questions: ["What advice have you had?", "could you go to court", "What is your legal position?"]
    - text: I called his wife an unfit mother, and the baby monitor was on.
      trust: 0.6
      questions: ["What led to this?", "Was there a row?", "how do you get on with your daughter in law"]
  unanswerable: ["Do they live nearby?", "what are their names", "Have you any other children?"]
- id: drink-drive-ban
  emotion: shame
  problem: legal trouble
  opening: My name was in the local paper and I can't face the village.
  facts:
    - text: I was breathalysed coming home from the golf club, at twice the limit.
      questions: ["What was the story about?", "Were you arrested?", "what did you do wrong"]
    - text: The magistrate gave me twenty months off the road and a fine.
      questions: ["What happened in court?", "did you lose your licence", "What was the sentence?"]
    - text: I have the groceries delivered and take the bins out after dark.
      questions: ["How has daily life changed?", "Are you avoiding people?", "do you get out of the house much"]
    - text: My wife drives me everywhere without a word of reproach, which is worse.
      questions: ["How are things at home?", "is your wife angry", "How has your partner reacted?"]
    - text: It wasn't the first time, whatever I told them, only the first time caught.
      trust: 0.6
      questions: ["Is there more to it than people know?", "Had you done it before?", "was it a one off"]
  unanswerable: ["Have you given up alcohol?", "does your employer know", "How long have you lived in the village?"]
- id: break-in
  emotion: fear
  problem: crime
  opening: We were burgled and the house doesn't feel like ours now.
  facts:
    - text: They forced the kitchen window while we were asleep right above them.
      questions: ["How did they get in?", "Were you home at the time?", "what happened that night"]
    - text: They got two laptops and my nan's locket, which was worth nothing to them.
      questions: ["What did they take?", "did you lose anything precious", "How much was stolen?"]
    - text: We've put in cameras and new bolts and I still wedge a chair there.
      questions: ["What have you done to feel safer?", "Have you changed the locks?", "hows your security now"]
    - text: The police dusted for prints and closed the case in four days.
      questions: ["How did the investigation go?", "Have they been caught?", "what did the cops do"]
    - text: There was a muddy footprint just inside my daughter's bedroom, and I cleaned it before anyone saw.
      trust: 0.6
      questions: ["What can't you get out of your head?", "did they come upstairs", "Is there anything you've kept from your family?"]
  unanswerable: ["Did the insurance pay out?", "have other houses on the street been hit", "Would you get a dog?"]
- id: default-parent
  emotion: anger
  problem: relationship strain
  opening: If my husband asks me once more where we keep the towels, I'll scream.
  facts:
    - text: I do the meals, the forms and his mother's birthday, and he does the lawn.
      questions: ["How are things divided between you?", "Does he do any housework?", "who handles the chores"]
    - text: I came home from a night in hospital and he asked what was for tea.
      questions: ["What brought it to a head?", "was there a last straw", "Has anything happened recently to make it worse?"]
    - text: Whenever I raise it he says I only have to write him a list.
      questions: ["What does he say about it?", "Have you told him how you feel?", "how do the conversations go"]
    - text: We both do forty hours, and as it happens I earn slightly more.
      questions: ["What's your work situation?", "do you both have jobs", "Is he the main breadwinner?"]
    - text: I look at one-bedroom flats on my lunch break the way others look at holidays.
      trust: 0.6
      questions: ["Where do you see this heading?", "Have you thought about leaving?", "is divorce on your mind"]
  unanswerable: ["Was he like this before you married?", "could you get a cleaner", "Would he go to couples counselling?"]
- id: knee-ended-it
  emotion: depression
  problem: injury
  opening: I can't play rugby any more and I don't know what I'm for.
  facts:
    - text: My knee folded sideways in a tackle, in a match we'd already won.
      questions: ["What happened?", "Did you get injured?", "how did you get hurt"]
    - text: After the second operation the surgeon said to think about swimming instead.
      questions: ["What's the prognosis?", "have you had surgery", "Do the doctors see any way back?"]
    - text: The lads visited for a month, and now I just watch the group chat go by.
      questions: ["Who's been there for you?", "Do you still see your teammates?", "hows the club been with you"]
    - text: I lie on the sofa with the blinds down until it's time for bed.
      questions: ["What does a typical day look like?", "are you getting out at all", "How do you pass the time?"]
    - text: Dad only ever rang to talk about the game, and he hasn't rung.
      trust: 0.6
      questions: ["How has your family taken it?", "Is your dad supportive?", "whats it done to things with your parents"]
  unanswerable: ["What position did you play?", "would you try coaching", "Were you being paid to play?"]
- id: teen-out-late
  emotion: anxiety
  problem: parenting
  opening: Something is going on with my fifteen-year-old and he won't tell me what.
  facts:
    - text: He's got new trainers and a second phone that I didn't pay for.
      questions: ["What have you noticed?", "Has he got things he can't explain?", "what made you suspicious"]
    - text: Some men in their twenties pick him up at the corner in a grey car.
      questions: ["Who does he spend time with?", "do you know his friends", "Has he fallen in with a bad crowd?"]
    - text: His form tutor says he's missed eleven afternoons since half term.
      questions: ["How is school going?", "Is he skipping lessons?", "what do his teachers say"]
    - text: I lie rigid until I hear his key, and then I'm up at five.
      questions: ["How is this affecting you?", "are you sleeping", "Do you manage to get any rest?"]
    - text: I haven't rung anyone official in case they decide I'm the problem and take him.
      trust: 0.6
      questions: ["What stops you asking for help?", "Have you contacted the police?", "thought about social services?"]
  unanswerable: ["Is his father involved?", "does he have brothers or sisters", "What was he into when he was younger?"]
- id: going-deaf
  emotion: sadness
  problem: disability
  opening: I'm losing my hearing and the world is getting further away.
  facts:
    - text: The birds went first, about three years ago, and I thought they'd left.
      questions: ["When did you first notice?", "Has it been gradual?", "how long has your hearing been going"]
    - text: At family dinners I laugh when the others laugh and then go and wash up.
      questions: ["What's it like in company?", "can you follow conversations", "How do you manage at get-togethers?"]
    - text: The aids they fitted make everyone sound like cutlery in a drawer.
      questions: ["What treatment have you been offered?", "Do you wear hearing aids?", "do the devices help"]
    - text: I resigned from the choir before anybody had to ask me to.
      questions: ["What have you had to give up?", "Can you still enjoy music?", "hows it affected your hobbies"]
    - text: I'm frightened I'll forget what my wife sounds like, so I make her read aloud.
      trust: 0.6
      questions: ["What worries you about the future?", "is there a sound you dread losing", "What scares you about going completely deaf?"]
  unanswerable: ["Do you know what caused it?", "would you learn sign language", "Do you get ringing in your ears?"]
- id: spare-room-hoard
  emotion: shame
  problem: hoarding
  opening: Nobody has been inside my house for seven years.
  facts:
    - text: There's one path through the boxes, from the front door to the kettle.
      questions: ["What's it like inside?", "is it cluttered", "How bad has the mess got?"]
    - text: It began with my parents' things, when I couldn't put them in a skip.
      questions: ["How did it start?", "Did it follow a loss?", "why do you think you hold on to stuff"]
    - text: The boiler died last winter and I wear a coat sooner than let an engineer in.
      questions: ["What practical problems does it cause?", "Do you have heating?", "can you get repairs done"]
    - text: I'd love my niece to come for tea and sit on an actual chair.
      questions: ["What would you like to be different?", "is there anyone you'd want to invite", "What would make clearing it worthwhile?"]
    - text: I'm a hygiene inspector, and I dread anyone at the office finding out.
      trust: 0.6
      questions: ["What do you do for a living?", "Do your colleagues know?", "whose judgement do you fear most"]
  unanswerable: ["Do you own the house?", "have you got pets", "Have you spoken to a therapist about it?"]
- id: seizure-in-public
  emotion: fear
  problem: illness
  opening: I had a seizure out of nowhere and now I'm scared to be on my own.
  facts:
    - text: I came round on a station platform with a stranger's coat under my head.
      questions: ["What do you remember of it?", "Were you out in public?", "where were you when you had the fit"]
    - text: The brain scan was clear, and the neurologist says we wait and see.
      questions: ["What have the doctors found?", "have you had tests", "Is it epilepsy?"]
    - text: I had to hand back the van keys, so they've got me filing invoices.
      questions: ["How has it affected your job?", "Can you still drive?", "whats happening with work"]
    - text: My flatmate sits outside the bathroom and chats to me while I shower.
      questions: ["Who's helping you?", "do you live alone", "Is there somebody to keep an eye on you?"]
    - text: I'd taken something at a party the night before and I haven't told the hospital.
      trust: 0.6
      questions: ["What do you think brought it on?", "Were drugs or alcohol involved?", "anything you've left out with the medics"]
  unanswerable: ["Does anyone in your family have seizures?", "did you hurt yourself falling", "Do you wear a medical bracelet?"]
- id: after-the-breakup
  emotion: depression
  problem: breakup
  opening: He left ages ago and I still haven't got going again.
  facts:
    - text: It was a year last month, and I'd given myself until then to be over it.
      questions: ["When did you split up?", "was it recent", "How long have you been on your own?"]
    - text: He said there was nobody else, he'd just stopped looking forward to coming home.
      questions: ["What reason did he give?", "Was he seeing someone?", "why did it end"]
    - text: I've used up my sick days on mornings when the shower seemed too far.
      questions: ["How is work going?", "Have you had to take time off?", "is it affecting your job"]
    - text: My friend Jo comes on Wednesdays with soup and opens all my windows.
      questions: ["Who's there for you?", "does anyone check on you", "What support have you got?"]
    - text: I'm thirty-nine, and I think he took my last chance of children with him.
      trust: 0.6
      questions: ["How do you see the future?", "Did you want a family?", "what else did you lose along with him"]
  unanswerable: ["How did you two meet?", "are you still in contact", "Have you been to your GP?"]
