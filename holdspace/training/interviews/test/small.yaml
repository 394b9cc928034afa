# Model-written.
- id: bus-near-miss
  emotion: anxiety
  problem: work stress
  opening: I drive buses and lately I can hardly make myself pull out of the depot.
  facts:
    - text: A boy on a scooter shot out and I stopped about a foot short of him.
      questions: ["What set this off?", "did u have an accident", "Could you describe any close call you have had on the road?"]
    - text: My palms get so wet that I keep a tea towel on my lap.
      questions: ["What does it do to your body?", "Do you get shaky or sweaty?", "any physical symptoms"]
    - text: My supervisor just tapped his watch and said I'm running nine minutes down.
      questions: ["How have they been about it at work?", "has ur boss noticed", "What has management's response been?"]
    - text: I count the lamp posts under my breath and that gets me to the next stop.
      questions: ["How do you get through a shift?", "Does anything calm you down?", "what tricks do u use to cope"]
    - text: I'd glanced at my sandwich just before, and I left that off the form.
      trust: 0.6
      questions: ["Is there a part of this you've kept to yourself?", "do you think it was your fault", "What, if anything, do you feel guilty about?"]
  unanswerable: ["How many years have you been driving?", "are you in a union", "Which route are you on?"]
- id: mothers-will
  emotion: anger
  problem: inheritance
  opening: We've had Mum's will read and I am still spitting.
  facts:
    - text: The bungalow goes to Derek, and I get a carriage clock and the towels.
      questions: ["What did it say?", "were u left anything", "How was the estate divided?"]
    - text: Six years I did her tablets and her sheets, every morning before eight.
      questions: ["Why does it feel so unfair?", "Were you the one looking after her?", "what was your role in her care"]
    - text: The solicitor gave me half an hour and said I'd lose if I fought it.
      questions: ["What are your options for challenging it?", "have you seen a lawyer", "What legal advice have you received?"]
    - text: My husband turns the telly up now whenever I start on about it.
      questions: ["How are things at home?", "Is your partner on your side?", "who listens when u need to vent"]
    - text: I think she simply loved him more, and now I have it in writing.
      trust: 0.6
      questions: ["What hurts most, underneath the anger?", "do you doubt that she cared about you", "Why do you suppose she made that decision?"]
  unanswerable: ["What did she die of?", "how was the funeral", "When did she make the will?"]
- id: stalled-thesis
  emotion: depression
  problem: academic pressure
  opening: im supposed to be finishing a phd and i mostly look at the wall
  facts:
    - text: the file says it was last opened on the third of february
      questions: ["How long has it been like this?", "have u written anything lately", "When did you last make progress on the thesis?"]
    - text: a group in zurich published my exact result, only tidier
      questions: ["What knocked you off course?", "Did something go wrong with the research?", "why did the project lose its point"]
    - text: the stipend stops in june and i have four hundred put by
      questions: ["How are you doing for money?", "are u still funded", "What is your financial position?"]
    - text: dinner is dry cereal out of the box, if i remember
      questions: ["How well are you looking after yourself?", "Are you eating properly?", "hows ur appetite"]
    - text: what i'd really like is to mend bicycles somewhere nobody knows i was clever
      trust: 0.6
      questions: ["What would you do if you could choose freely?", "ever think of quitting", "What sort of future appeals to you?"]
  unanswerable: ["What does your supervisor say?", "do u have to teach as well", "Have you tried the university counsellor?"]
- id: old-greyhound
  emotion: sadness
  problem: pet loss
  opening: My dog's gone and the flat is so quiet I can hear the fridge.
  facts:
    - text: It was in the bone by the time they found it, so we let her go.
      questions: ["What happened to her?", "was she ill", "May I ask what the cause of death was?"]
    - text: It'll be three weeks on Thursday, at about ten past four.
      questions: ["When did you lose her?", "Was it recent?", "how long ago was this"]
    - text: I still wake at half five for a walk nobody needs.
      questions: ["How are you sleeping?", "do u manage to lie in now", "What are early mornings like for you?"]
    - text: A man from the park, I only know his spaniel's name, left soup on my step.
      questions: ["Who's been there for you?", "has anyone checked in on u", "What kindness have other people shown?"]
    - text: I waited in the car park at the end, so she had only strangers.
      trust: 0.6
      questions: ["What do you regret?", "Were you with her when she died?", "how did the goodbye go"]
  unanswerable: ["What was her name?", "would you get another dog", "How did she come to live with you?"]
- id: match-bets
  emotion: shame
  problem: gambling
  opening: I've been betting, a lot, and I can't look at myself.
  facts:
    - text: It comes to nineteen thousand, spread over three cards and an overdraft.
      questions: ["How much have you lost?", "are u in debt", "What is the extent of the financial damage?"]
    - text: A free tenner on a cup match turned into six hundred and that was me hooked.
      questions: ["How did it start?", "Did you win at first?", "what drew you into gambling"]
    - text: My fiancee thinks the wedding account is just locked for the better interest.
      questions: ["What do the people close to you know?", "have u told ur partner", "How is this touching your relationship?"]
    - text: I put a blocker on my phone and lasted until I found the old tablet.
      questions: ["What have you tried so far?", "Have you ever managed to stop?", "how have attempts at cutting down gone"]
    - text: Even typing this, I'm sure one good Saturday would put it all right.
      trust: 0.6
      questions: ["What keeps pulling you back?", "do you reckon you can win it back", "What do you tell yourself before placing a bet?"]
  unanswerable: ["What do you do for a living?", "does anyone else in ur family gamble", "Do you drink when you bet?"]
- id: recall-letter
  emotion: fear
  problem: health scare
  opening: The hospital wants me back after my scan and I'm terrified.
  facts:
    - text: The nurse would only say there's a shadow on the left they want a piece of.
      questions: ["What have they told you?", "did they find something", "What did the imaging show?"]
    - text: I go in on the nineteenth, which is eleven more days of this.
      questions: ["When is the appointment?", "Have you got a date yet?", "how long is the wait"]
    - text: My aunt had the same letter at my age and was gone by Christmas.
      questions: ["Why does your mind go to the worst?", "does it run in the family", "Have any relatives faced a similar illness?"]
    - text: I've scrubbed every cupboard in the house, some twice, so as not to sit down.
      questions: ["How are you coping meanwhile?", "Are you keeping busy?", "what do u do to distract urself"]
    - text: My youngest is three, and I don't think you remember anyone from three.
      trust: 0.6
      questions: ["What frightens you most?", "are you worried for your kids", "What does this bring up for you as a parent?"]
  unanswerable: ["Is someone going along with you?", "are u in any pain", "Have you told your employer?"]
- id: upstairs-noise
  emotion: anger
  problem: neighbours
  opening: The people upstairs are driving me round the bend.
  facts:
    - text: It's bass until three, and what sounds like a wardrobe being taken for a walk.
      questions: ["What are they doing?", "is it loud music", "What kind of disturbance are you hearing?"]
    - text: I went up once, very polite, and he laughed and shut the door on me.
      questions: ["What happened when you raised it with them?", "have u tried knocking", "How do they react to being approached?"]
    - text: The council sent me a diary to fill in and then lost it.
      questions: ["What official help have you had?", "Have you reported it?", "what do the authorities say"]
    - text: I nodded off at the till on Monday and got a written warning.
      questions: ["How is it affecting your work?", "is ur job suffering", "Have there been consequences with your employer?"]
    - text: I screamed at my little girl over a dropped spoon, and she flinched.
      trust: 0.6
      questions: ["How is it spilling over into family life?", "do you take it out on anyone", "When has your temper come out in a way you regret?"]
  unanswerable: ["Do you rent or own?", "tried earplugs?", "When did they move in?"]
- id: retired-pilot
  emotion: depression
  problem: retirement
  opening: I retired, as one is meant to, and I find I cannot see the point of the days.
  facts:
    - text: For thirty-four years I brought tankers up the estuary in all weathers.
      questions: ["What did you use to do?", "were u in the job a long time", "Would you tell me about your career?"]
    - text: I failed the eye test, and they had the cake ordered within the week.
      questions: ["Why did you stop?", "Was it your own choice to go?", "how did retirement come about"]
    - text: I stay in my dressing gown until the lunchtime news, then move to the other chair.
      questions: ["What does a typical day look like?", "do you get out much", "How do you fill your time?"]
    - text: The doctor gave me some tablets, which are still in the chemist's bag.
      questions: ["What professional help have you had?", "Have you seen your GP?", "on any meds for ur mood"]
    - text: My father held that a man who isn't useful is furniture, and I rather agree.
      trust: 0.6
      questions: ["How do you see yourself now?", "do u feel worthless without work", "Where do your ideas about a person's value come from?"]
  unanswerable: ["Is the pension enough to live on?", "got any grandkids", "Do you hear from your old colleagues?"]
- id: baby-breathing
  emotion: anxiety
  problem: new parenthood
  opening: I have a new baby and I can't stop checking on him.
  facts:
    - text: He came seven weeks early and spent his first month in a plastic box.
      questions: ["How was his start in life?", "was he premature", "Were there complications around the birth?"]
    - text: I get forty minutes at a stretch, sitting up, with the lamp on.
      questions: ["How are your nights?", "Are you getting any sleep?", "how much rest do u get"]
    - text: My wife's on the rigs, two weeks on, and the signal is hopeless.
      questions: ["Who shares the load with you?", "is ur partner around", "Where is his other parent in all this?"]
    - text: The health visitor says he's thriving and showed me the line going up.
      questions: ["How is he doing now?", "Has a professional looked him over lately?", "what do the nurses say about his weight"]
    - text: I haven't let myself love him all the way, just in case.
      trust: 0.6
      questions: ["How do you feel towards him?", "have you been able to bond", "What is the attachment between you like?"]
  unanswerable: ["Is he breast or bottle fed?", "when do u go back to work", "Have you been to any baby groups?"]
- id: friend-drifted
  emotion: sadness
  problem: friendship
  opening: i think my best friend has just quietly stopped being my friend
  facts:
    - text: i found out she'd got married from somebody else's photos
      questions: ["What made you realise?", "Did she leave you out of something?", "what was the moment it sank in"]
    - text: we were put at the same desk aged six because of our surnames
      questions: ["How did you two meet?", "known her long?", "How far back does the friendship go?"]
    - text: i sent her a long message and got a thumbs up four days later
      questions: ["What have you done to reach out?", "have u asked her about it", "How does she respond when you make contact?"]
    - text: i keep seeing ugly ceramic cats and having nobody to send them to
      questions: ["What do you miss most?", "Do little things remind you of her?", "when do u notice her absence"]
    - text: i told her once he wasn't good enough and i suspect she told him
      trust: 0.6
      questions: ["Why do you think she pulled away?", "did u two fall out over something", "What part might you have played in the rift?"]
  unanswerable: ["Does she live nearby?", "what does ur family say", "Would you consider talking to a counsellor?"]
- id: cannot-read
  emotion: shame
  problem: literacy
  opening: I'm saying this into the phone because I can't really read. I'm fifty-two.
  facts:
    - text: We followed the fairs, so I had eleven schools and the back row in each.
      questions: ["How did it come about?", "did you miss a lot of school", "What was your education like?"]
    - text: They want to make me foreman, and foremen do the paperwork.
      questions: ["Why has it come to a head now?", "Is it a problem at work?", "whats changing with ur job"]
    - text: I say I've left my glasses in the van, and I've never owned glasses.
      questions: ["How have you managed all these years?", "do u make excuses", "What are your ways of covering it up?"]
    - text: I got as far as the door of the library class and carried on walking.
      questions: ["What help have you looked for?", "Have you tried lessons?", "what about adult learning courses"]
    - text: I'd like to do my granddaughter's bedtime book once with the real words.
      trust: 0.6
      questions: ["What do you hope for?", "is there something you'd love to be able to read", "If you learned, what would be your first goal?"]
  unanswerable: ["Have you been tested for dyslexia?", "how are you with numbers", "Could your parents read?"]
- id: visa-clock
  emotion: fear
  problem: immigration
  opening: I may have to leave this country and I am very afraid.
  facts:
    - text: The care home that sponsored me lost its licence, through nothing I did.
      questions: ["What has put your stay at risk?", "did something happen with ur employer", "Why is your visa in doubt?"]
    - text: The letter gave sixty days and I have used thirty-eight of them.
      questions: ["How much time do you have?", "Is there a deadline?", "when does ur permission run out"]
    - text: When the doorbell rings my stomach turns over and sometimes I am sick.
      questions: ["How does the fear show in your body?", "is it making you ill", "What physical effects have you noticed?"]
    - text: The women from my church take turns to sit with me in the evenings.
      questions: ["Who is supporting you?", "Do you have friends here?", "what community can u lean on"]
    - text: My parents sold their field to send me, and I cannot arrive with nothing.
      trust: 0.6
      questions: ["What would going back mean for you?", "is ur family counting on u", "What was sacrificed so that you could come?"]
  unanswerable: ["Have you spoken to an immigration lawyer?", "which country are you from", "Have you had any job interviews?"]
- id: stolen-credit
  emotion: anger
  problem: workplace conflict
  opening: Someone got promoted for my work and I'm expected to clap.
  facts:
    - text: He showed the board my slides, with my typo still on page nine.
      questions: ["What exactly did he do?", "Did he pass it off as his?", "how did he take the credit"]
    - text: That forecast took every weekend from Easter to August, including my birthday.
      questions: ["What had you put into it?", "did it take u long", "How much effort did the project cost you?"]
    - text: HR told me there's no I in team and offered me a webinar.
      questions: ["What has the company done about it?", "Have you made a complaint?", "what did personnel say"]
    - text: My dentist says I've ground a back tooth nearly flat since the summer.
      questions: ["How is it affecting your health?", "do you clench your jaw", "Where does the tension go physically?"]
    - text: I was in that room, and when they asked for comments I smiled.
      trust: 0.6
      questions: ["What do you wish you had done differently?", "did u speak up at the time", "Is any of the anger aimed at yourself?"]
  unanswerable: ["Are you applying elsewhere?", "how big was the pay rise", "Has he done this to anybody else?"]
- id: long-fatigue
  emotion: depression
  problem: chronic illness
  opening: I got ill and never got better, and I've sort of stopped expecting to.
  facts:
    - text: It was an ordinary virus, two Novembers ago, that everyone else shook off.
      questions: ["When did this begin?", "did it start with an infection", "How did you first fall ill?"]
    - text: Washing my hair costs me the whole afternoon flat on the bed.
      questions: ["What are the symptoms like day to day?", "Do you tire easily?", "hows ur energy"]
    - text: The specialist said my bloods were beautiful and discharged me with a leaflet.
      questions: ["What do the doctors say?", "have u had tests", "What medical care are you receiving?"]
    - text: Sick pay ended, so I've been selling my climbing gear piece by piece.
      questions: ["How are you managing for money?", "Do you have an income?", "whats paying the bills"]
    - text: I muted my friends because I can't bear seeing them happy up mountains.
      trust: 0.6
      questions: ["How are things with your friends?", "do you ever feel jealous", "What has become of your social life?"]
  unanswerable: ["Do you live alone?", "what was ur job", "Have you tried changing your diet?"]
- id: best-man
  emotion: anxiety
  problem: public speaking
  opening: I've got to give a best man's speech and I feel ill thinking about it.
  facts:
    - text: It's a week on Saturday, straight after the pudding, about four o'clock.
      questions: ["When's the wedding?", "is it soon", "How long do you have until the big day?"]
    - text: At twelve I stuck on a B in assembly and they called me it for years.
      questions: ["Where does this fear come from?", "Have you had a bad experience speaking before?", "what happened in the past in front of a crowd"]
    - text: I'm on draft fourteen and I've swapped out every word I might trip on.
      questions: ["How are you preparing?", "have u written it yet", "What state is the script in?"]
    - text: The groom says I could just raise a glass and he'd be every bit as chuffed.
      questions: ["What does your friend make of it?", "Would he let you off?", "how understanding is the guy getting married"]
    - text: I've worked out that four whiskies is the amount, and I've been practising with them.
      trust: 0.6
      questions: ["What do you do to settle your nerves?", "are u drinking to cope", "Does alcohol come into it at all?"]
  unanswerable: ["How many guests will there be?", "do you get on with the bride", "Have you ever had speech therapy?"]
- id: herd-sold
  emotion: sadness
  problem: loss of livelihood
  opening: The cows went last month. I don't know what to do with myself.
  facts:
    - text: The dairy was paying less a litre than it cost us to make.
      questions: ["Why did they have to go?", "was it down to money", "What made the farm unviable?"]
    - text: My great-grandfather walked the first six up that lane in nineteen twenty-one.
      questions: ["What's the history of the place?", "Has it been in the family long?", "how many generations farmed there"]
    - text: I stack pallets at the feed merchant's now, under a lad of twenty-four.
      questions: ["What are you doing for work?", "found another job?", "How do you earn a living these days?"]
    - text: My daughter rings from Leeds every night and pretends it's about recipes.
      questions: ["Who's looking out for you?", "Do your children keep in touch?", "who do u have to talk to"]
    - text: When the last lorry pulled away I felt light, and I can't forgive that.
      trust: 0.6
      questions: ["How did you feel on the day?", "was any part of you relieved", "Which of your emotions has been hardest to admit?"]
  unanswerable: ["What breed were they?", "who bought them", "What will you do with the land?"]
- id: romance-scam
  emotion: shame
  problem: fraud
  opening: I have been made a fool of by a man who did not exist.
  facts:
    - text: He turned up in my online word game, a widowed engineer, so he said.
      questions: ["How did you meet him?", "was it a dating site", "Who did he claim to be?"]
    - text: I sent the whole of my lump sum, in five goes, for customs fees.
      questions: ["What did he get out of you?", "Did you give him money?", "how bad is the financial hit"]
    - text: The police gave me a reference number and I have heard nothing since.
      questions: ["What's being done about it?", "have u reported him", "How is the investigation going?"]
    - text: My sister warned me, so I have been dodging her Sunday lunches.
      questions: ["How are things with your family?", "Are you avoiding anybody?", "who saw it coming"]
    - text: I still look at the phone at seven for his good morning.
      trust: 0.6
      questions: ["How do you feel about him now?", "do you miss him", "What attachment lingers, despite everything?"]
  unanswerable: ["How many months did it go on?", "did u ever video call", "Have you changed your passwords?"]
- id: river-rising
  emotion: fear
  problem: flooding
  opening: It's raining again and I can't cope when it rains.
  facts:
    - text: Last winter the river came in at night and stopped at the fourth stair.
      questions: ["What happened to make rain so frightening?", "have u been flooded", "How high did the water get?"]
    - text: I refresh the gauge website and go out with a torch to look at the drain.
      questions: ["What do you do when it starts?", "Do you keep checking things?", "whats ur routine in a downpour"]
    - text: No insurer will touch us now for less than I earn in three months.
      questions: ["Where has it left you financially?", "are you insured", "What cover do you have for the house?"]
    - text: My boy has started keeping his toys on top of the wardrobe.
      questions: ["How is the rest of the household taking it?", "Has it affected your kids?", "what changes have u seen in the little ones"]
    - text: I want to sell up, but I'd be handing this to some other family.
      trust: 0.6
      questions: ["What would you like to do in the long run?", "would u move", "What stops you from relocating?"]
  unanswerable: ["Where did you stay during the repairs?", "got any sandbags", "Have you talked to your doctor about this?"]
- id: missed-weekends
  emotion: anger
  problem: co-parenting
  opening: My ex has let the kids down again and I've had it.
  facts:
    - text: He texted at ten to say something came up, and they'd had coats on since nine.
      questions: ["What happened this time?", "did he not show up", "How did he cancel the visit?"]
    - text: My eldest has stopped packing a bag and says she doesn't care anyway.
      questions: ["How are the children taking it?", "Are they upset?", "whats the impact on the little ones"]
    - text: I've had no maintenance since March, though he's managed a new motorbike.
      questions: ["What's the money situation?", "does he pay his share", "What child support do you receive?"]
    - text: We did two sessions with a mediator and he charmed her completely.
      questions: ["What outside help have you tried?", "Have you been to mediation?", "has a third party tried to sort it"]
    - text: Half my rage is that I wanted one day without them, just one.
      trust: 0.6
      questions: ["What do you need for yourself?", "do u ever get a break", "What else lies beneath the anger?"]
  unanswerable: ["Why did you two split up?", "how far away does he live", "Is he seeing somebody new?"]
- id: unanswered-applications
  emotion: depression
  problem: unemployment
  opening: cant get a job. kind of stopped feeling anything about it
  facts:
    - text: the spreadsheet has two hundred and twelve rows and three of them replied
      questions: ["How has the search been going?", "heard back from anyone?", "How many applications have you sent?"]
    - text: im back in my old box room under the glow in the dark stars
      questions: ["Where are you living?", "Did you have to move home?", "whats ur housing situation"]
    - text: dad leaves adverts by my plate without saying a word
      questions: ["How is your family about it?", "are ur parents on at u", "What pressure do you get from relatives?"]
    - text: i drop off around five am and surface when its getting dark
      questions: ["How's your sleep?", "Are you up late?", "what hours are u keeping"]
    - text: i got an interview last week and sat in the bus shelter until it was over
      trust: 0.6
      questions: ["What have you not told anybody?", "have u ever bottled a chance", "What happens when an opportunity does come?"]
  unanswerable: ["What did you study?", "has anyone looked over ur cv", "Are you claiming benefits?"]
- id: dad-forgetting
  emotion: anxiety
  problem: ageing parent
  opening: Something's not right with my dad and I'm on edge all the time.
  facts:
    - text: He put the electric kettle on the gas ring and blamed the kettle.
      questions: ["What have you noticed?", "is he getting confused", "Could you give an example of the changes in him?"]
    - text: I'm four hours away by train, and that's if the connection holds.
      questions: ["How easy is it to get to him?", "Do you live close by?", "whats the distance between u"]
    - text: He cancelled the memory clinic himself and told them he was in Portugal.
      questions: ["What medical help is he getting?", "has he seen a doctor", "Where have you got to with a diagnosis?"]
    - text: I teach with my phone face up on the desk and lose my place mid-sentence.
      questions: ["How is it affecting your work?", "Can you concentrate?", "hows the job going with all this"]
    - text: I swore I'd never put him in a home, and I already know I will.
      trust: 0.6
      questions: ["What do you dread about the future?", "have u made him any promises", "What are your thoughts on residential care?"]
  unanswerable: ["How old is he?", "any brothers or sisters", "Is he still driving?"]
- id: last-embryo
  emotion: sadness
  problem: infertility
  opening: We've stopped trying for a baby. I thought deciding would feel better.
  facts:
    - text: We did five rounds at the clinic and the last one didn't even take.
      questions: ["What have you been through to get here?", "did you try ivf", "What fertility treatment did you have?"]
    - text: My husband has built a very large shed and is mostly in it.
      questions: ["How is your partner coping?", "Do you two talk about it?", "hows the marriage"]
    - text: I work on reception at a primary school, so it's small coats all day.
      questions: ["What's it like at work?", "are u around kids a lot", "Does your occupation make it harder?"]
    - text: I swim in the reservoir, because for ten minutes I'm only cold.
      questions: ["What gets you through?", "Does anything give you relief?", "what do u do for self care"]
    - text: There's a yellow cardigan in my drawer that I knitted and nobody knows about.
      trust: 0.6
      questions: ["What are you finding hardest to let go of?", "had you got any baby things ready", "Is there a keepsake you hold on to?"]
  unanswerable: ["Have you thought about adoption?", "how much did it all cost", "Did they ever find a cause?"]
- id: full-house
  emotion: shame
  problem: hoarding
  opening: Nobody's been inside my house for a long time, and there's a reason.
  facts:
    - text: There's one path, sideways, from the front door to the kettle, through newspapers mostly.
      questions: ["What's it like in there?", "is it very cluttered", "How would you describe the state of the rooms?"]
    - text: It began with my twin's boxes after he died, and then it sort of spread.
      questions: ["How did it start?", "Did you lose someone?", "what first triggered the keeping things"]
    - text: The landlord has written that he's coming to inspect on the first.
      questions: ["What's made you reach out today?", "does anyone need to get in", "Is your tenancy at risk?"]
    - text: At the office I'm known for my spotless desk and my labelled folders.
      questions: ["What are you like at work?", "Would your colleagues ever guess?", "how do u come across to the outside world"]
    - text: Putting anything in the bin feels like telling it that it never mattered.
      trust: 0.6
      questions: ["What makes clearing it so hard?", "does it hurt to throw stuff out", "What goes through your mind when you discard something?"]
  unanswerable: ["Do you have any pets?", "have u priced up a cleaning firm", "Does your smoke alarm work?"]
- id: telling-parents
  emotion: fear
  problem: coming out
  opening: I want to tell my parents I'm gay and I'm scared stiff.
  facts:
    - text: Tomas and I have had four years, and they think he's my lodger.
      questions: ["Who's in your life romantically?", "do u have a boyfriend", "How long have you been with your partner?"]
    - text: When my cousin came out, Mum took his photo off the piano.
      questions: ["What makes you expect a bad reaction?", "Has anyone else in the family come out?", "whats their attitude to gay people"]
    - text: I do the books for Dad's garage, so my wages come from him.
      questions: ["What's at stake in practical terms?", "do you rely on them for money", "Could this affect your employment?"]
    - text: I've rehearsed it in the car wash, where nobody can see my mouth move.
      questions: ["How have you been preparing?", "Have you practised what to say?", "tried saying it out loud?"]
    - text: Some nights I still pray to wake up different, and half expect an answer.
      trust: 0.6
      questions: ["How do you feel about it within yourself?", "are u religious", "What role does faith play for you?"]
  unanswerable: ["When did you first know?", "do ur friends know", "Have you contacted an LGBT support group?"]
- id: vanished-builder
  emotion: anger
  problem: rogue trader
  opening: Our builder has walked off the job and I could scream.
  facts:
    - text: The back of the house is a blue tarpaulin and we wash up in the bath.
      questions: ["What state has he left things in?", "Is the place liveable?", "how are ur living conditions"]
    - text: He had twenty-six thousand up front, all of it borrowed against the house.
      questions: ["How much are you out of pocket?", "did u pay in advance", "How was the work financed?"]
    - text: He went for a part on the ninth of September and that was that.
      questions: ["When did you last see him?", "Has he been gone long?", "what date did the work stop"]
    - text: My daughter's inhaler used to last months and now it's a fortnight.
      questions: ["How is it affecting the family?", "is anyone getting ill from it", "What has it done to your children's health?"]
    - text: My wife wanted references and I told her I could read people.
      trust: 0.6
      questions: ["How did you come to choose him?", "do u blame urself", "What checks did you make beforehand?"]
  unanswerable: ["Have you been to Trading Standards?", "is there a written contract", "Could another firm finish it?"]
- id: released-winger
  emotion: depression
  problem: sports injury
  opening: got released by my club. nineteen and finished basically
  facts:
    - text: my knee went the wrong way twice in fourteen months, same ligament
      questions: ["Why did they let you go?", "did u get injured", "What physical problem ended things?"]
    - text: the lads took me out of the group chat the same afternoon
      questions: ["How have your teammates been?", "Are you still in touch with the squad?", "what about ur mates"]
    - text: i left school with two passes because i wasn't going to need them
      questions: ["What have you got to fall back on?", "got any qualifications", "How far did you take your education?"]
    - text: i play the same video game ten hours a day and don't even like it
      questions: ["How do you spend your days?", "Do you still enjoy anything?", "what do u do to pass the time"]
    - text: i told mum when i was nine i'd buy her a house, and she believed me
      trust: 0.6
      questions: ["What weighs on you most?", "do u feel uve let someone down", "What were your family's expectations?"]
  unanswerable: ["Which club was it?", "would u try coaching", "Did they offer you any counselling?"]
- id: first-shop
  emotion: anxiety
  problem: small business
  opening: I opened a bakery and I haven't breathed out since.
  facts:
    - text: We need ninety customers a day to break even and yesterday there were forty-one.
      questions: ["How's business?", "are u making a profit", "What do the takings look like?"]
    - text: They dug up the street for gas mains and put a fence across my door.
      questions: ["What's keeping people away?", "Has something changed in the area?", "why the drop in footfall"]
    - text: My left eyelid has been flickering for a month and my heart skips on the stairs.
      questions: ["How is your body holding up?", "do you get palpitations", "What physical signs of stress have you had?"]
    - text: The old florist next door comes in at closing and lets me rant.
      questions: ["Who can you talk to?", "Is anyone in your corner?", "where do u get support"]
    - text: I've got two girls on the counter and I can't pay them on Friday.
      trust: 0.6
      questions: ["What's the most urgent worry?", "do u have staff", "How will you meet the wage bill?"]
  unanswerable: ["What did you do before this?", "do u sell online", "How long is the lease?"]
- id: empty-bedroom
  emotion: sadness
  problem: empty nest
  opening: My son has moved abroad and I'm happy for him and I keep crying.
  facts:
    - text: He got a post in Wellington, counting seabirds, which is all he ever wanted.
      questions: ["Where has he gone?", "did he go for a job", "What took him overseas?"]
    - text: It was just the two of us from when he was eighteen months old.
      questions: ["What was family life like before?", "Did you raise him on your own?", "was his dad in the picture"]
    - text: We get twenty minutes on Sundays, when one of us is always yawning.
      questions: ["How do you keep in touch?", "does he ring", "How frequent is your contact?"]
    - text: It's the supermarket that does it, putting the big milk back for the small one.
      questions: ["When does it hit you hardest?", "Does anything in particular set off the tears?", "what are ur triggers"]
    - text: When his visa was held up I hoped, really hoped, they'd refuse it.
      trust: 0.6
      questions: ["What could you never say to him?", "did part of u want to stop him", "Have you had wishes that you feel guilty about?"]
  unanswerable: ["Are you planning to visit?", "do u have any hobbies", "Are you still working?"]
- id: wrong-dose
  emotion: shame
  problem: mistake at work
  opening: I'm a pharmacist and I made the kind of mistake we're not allowed to make.
  facts:
    - text: I handed an elderly man someone else's bag, same surname, and he took them for days.
      questions: ["What happened?", "did u give out the wrong medicine", "What was the nature of the error?"]
    - text: He had two nights on a ward and he's home now, back in his greenhouse.
      questions: ["How is the patient?", "Was anyone harmed?", "what was the outcome for him"]
    - text: We were two people down and I hadn't sat or eaten since seven.
      questions: ["What was going on that day?", "were you short staffed", "What circumstances contributed to it?"]
    - text: The regulator's panel meets in May and could take my name off the register.
      questions: ["What happens next?", "Could you lose your licence?", "is there a disciplinary"]
    - text: He sent me a card saying not to fret, and I'd rather he had shouted.
      trust: 0.6
      questions: ["What have you heard from him since?", "has he forgiven u", "How does it feel when people are kind about it?"]
  unanswerable: ["How long have you been qualified?", "are u sleeping", "What does your family say?"]
- id: after-burglary
  emotion: fear
  problem: crime
  opening: We were broken into and I don't feel safe in my own rooms.
  facts:
    - text: I was upstairs in the bath and listened to him open every drawer.
      questions: ["Where were you when it happened?", "were u home", "What did you witness of the break-in?"]
    - text: He got the laptop and my nan's ring, which wasn't even real gold.
      questions: ["What was taken?", "Did you lose anything precious?", "what got nicked"]
    - text: There are three new bolts, a camera, and a chair under the handle.
      questions: ["What have you done to feel safer?", "have you changed the locks", "What security do you have now?"]
    - text: Victim support put me on a list for counselling and said about four months.
      questions: ["What help have you been offered?", "Are you seeing a therapist?", "any professional to talk it through with"]
    - text: He knew where the spare key lived, so I think it's someone I've made tea for.
      trust: 0.6
      questions: ["Who do you think did it?", "could it be someone u know", "How did the intruder gain entry?"]
  unanswerable: ["Did the insurance pay out?", "have the neighbours been burgled too", "Would you consider getting a dog?"]
