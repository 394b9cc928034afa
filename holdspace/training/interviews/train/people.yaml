# Model-written.
- id: note-on-the-kettle
  emotion: sadness
  problem: breakup
  opening: My husband has left and I keep laying the table for two.
  facts:
    - text: He propped a note against the kettle while I was at the dentist.
      questions: ["How did you find out?", "did he tell you face to face", "In what way did he break the news?"]
    - text: It'll be seven weeks on Thursday, not that I'm counting.
      questions: ["When did this happen?", "Was it recent?", "how long has he been gone"]
    - text: Mostly I have crackers standing up, and my rings have gone loose.
      questions: ["How are you looking after yourself?", "are you eating properly", "What has your appetite been like?"]
    - text: My sister rings at six every evening whether I want her to or not.
      questions: ["Who is there for you?", "Does anyone check in on you?", "what support have u got"]
    - text: If he knocked tonight I'd let him in and never ask a single thing.
      trust: 0.6
      questions: ["What do you wish would happen?", "would you take him back", "How would you feel about reconciling?"]
  unanswerable: ["Where is he staying?", "How did you two meet?", "do you have kids together"]
- id: second-phone
  emotion: anger
  problem: infidelity
  opening: He's been cheating and he has the nerve to look tired.
  facts:
    - text: A second phone buzzed under the spare wheel when I had a puncture.
      questions: ["How did it come out?", "Did you catch him yourself?", "what tipped you off about the affair"]
    - text: She's our daughter's swimming teacher, I bought the woman a Christmas candle.
      questions: ["Who was it with?", "is it someone you know", "What can you tell me about the other person?"]
    - text: According to him it meant nothing and I'd been distant anyway.
      questions: ["What does he have to say for himself?", "has he apologised", "What excuse did he give?"]
    - text: On my wages I couldn't rent a garage round here.
      questions: ["What's keeping you there?", "Could you afford to leave?", "where do you stand financially"]
    - text: I stand in front of the mirror listing everything she's got that I haven't.
      trust: 0.6
      questions: ["How has this changed how you see yourself?", "do you compare yourself to her", "What has it done to your confidence?"]
  unanswerable: ["How long was it going on?", "have you seen a solicitor", "Has he cheated before?"]
- id: colic-nights
  emotion: depression
  problem: parenting
  opening: Everyone says to treasure these early days and I'm just getting through them.
  facts:
    - text: She turned ten weeks on Sunday, still in the smallest vests.
      questions: ["Tell me a bit about your baby.", "is she a newborn", "How old is your little one?"]
    - text: Ninety minutes in a row is the most I've had since the hospital.
      questions: ["How are the nights?", "Are you getting any sleep?", "how much rest do you manage"]
    - text: Her dad is on the rigs, three weeks out of every five.
      questions: ["Where is your partner in all this?", "is the father around", "How much does your other half pitch in?"]
    - text: I ticked all the cheerful boxes on the health visitor's form.
      questions: ["What have the professionals said?", "Have you told a doctor or midwife?", "how did your postnatal check go"]
    - text: I look at her and wait for the love, like waiting for a bus.
      trust: 0.6
      questions: ["How do you feel towards her?", "do you feel close to the baby", "How is the bonding going?"]
  unanswerable: ["What was the birth like?", "are you breastfeeding", "When do you go back to work?"]
- id: upstairs-bass
  emotion: anger
  problem: neighbours
  opening: The man upstairs is turning me into someone I don't like.
  facts:
    - text: The bass starts about midnight and my light fitting swings along with it.
      questions: ["What does he do?", "is it noise", "What sort of disturbance are you putting up with?"]
    - text: I knocked once, politely, and he laughed and shut the door on me.
      questions: ["What happened when you raised it with him?", "Have you spoken to him directly?", "how does he react to being asked to stop"]
    - text: The council sent me a diary sheet and then lost it twice.
      questions: ["What official routes have you tried?", "have you reported it", "What are the authorities doing?"]
    - text: I drive a school bus and on Monday I missed a whole stop.
      questions: ["How is it affecting your work?", "Has your job suffered?", "what do you do for a living"]
    - text: Last week I poured milk through his letterbox, a grown woman.
      trust: 0.6
      questions: ["What have you done that you regret?", "have you retaliated", "How have you got your own back?"]
  unanswerable: ["When did he move in?", "Do the other flats mind?", "do you own or rent"]
- id: new-city-weekends
  emotion: sadness
  problem: loneliness
  opening: I moved here eight months ago and I still don't know a soul.
  facts:
    - text: The firm offered me a promotion if I'd take the Leeds office.
      questions: ["What brought you there?", "was it for a job", "Why did you relocate?"]
    - text: From Friday teatime until Monday I only use my voice at the till.
      questions: ["When is it hardest?", "Are weekends worse?", "what are your days off like"]
    - text: I went to a climbing night twice but everyone arrived in pairs.
      questions: ["What have you tried so far?", "joined any clubs?", "How have you gone about meeting people?"]
    - text: The old gang's chat is all jokes about evenings I wasn't at.
      questions: ["How are things with friends back home?", "Do you keep in touch with anyone from before?", "what about the mates you left behind"]
    - text: I invent dinner parties to tell Mum about so she won't fret.
      trust: 0.6
      questions: ["What do you tell your family?", "do your parents know you're lonely", "How honest are you with your mother?"]
  unanswerable: ["What's your flat like?", "could you get a pet", "Are you dating at all?"]
- id: son-out-late
  emotion: fear
  problem: parenting
  opening: I'm frightened about who my fifteen-year-old is mixing with.
  facts:
    - text: Men in their twenties collect him at the corner in a grey Audi.
      questions: ["Who is he spending time with?", "are they older than him", "What do you know about this crowd?"]
    - text: There was three hundred pounds rolled up inside his football sock.
      questions: ["What made you suspicious?", "Have you found anything in his room?", "what evidence have you come across"]
    - text: His form tutor says she's seen him six days this term.
      questions: ["How is school going?", "is he skipping lessons", "What do his teachers say?"]
    - text: I sit on the stairs in my coat until I hear his key.
      questions: ["What do you do while he's out?", "Do you wait up?", "how do you get through the nights"]
    - text: My brother started just like this and I was the one who identified him.
      trust: 0.6
      questions: ["Why does this hit you so hard?", "has anything like this happened in your family", "What memories does it bring back?"]
  unanswerable: ["Is his dad involved?", "have you called the police", "What was he like when he was small?"]
- id: wedding-speech
  emotion: shame
  problem: friendship
  opening: I ruined my best friend's wedding.
  facts:
    - text: In my speech I told the whole marquee she'd nearly called it off.
      questions: ["What happened?", "was it something you said", "What did you do that was so awful?"]
    - text: I'd had most of a bottle of prosecco on no breakfast.
      questions: ["What led up to it?", "Had you been drinking?", "how sober were you"]
    - text: I've posted a four-page letter and it came back unopened.
      questions: ["What have you done to put it right?", "have you said sorry", "How have you tried to make amends?"]
    - text: We shared a coat peg at infant school, that's how far back it goes.
      questions: ["What's your history with her?", "Are you childhood friends?", "how long have you known each other"]
    - text: Some small sour part of me couldn't stand her being that happy.
      trust: 0.6
      questions: ["What do you think was underneath it?", "were you jealous", "How did you really feel about her marrying?"]
  unanswerable: ["How did the groom react?", "did anyone film it", "When was the wedding?"]
- id: unread-texts
  emotion: anxiety
  problem: relationship
  opening: I've finally got a lovely girlfriend and I can't relax for a second.
  facts:
    - text: Twenty minutes without a reply and I've already planned the breakup.
      questions: ["What sets it off?", "is it worse when she doesn't text back", "What triggers the worry?"]
    - text: My last partner vanished after two years without so much as a row.
      questions: ["Where do you think this comes from?", "Have you been hurt before?", "how did past relationships end"]
    - text: She says she's happy but she's running out of ways to prove it.
      questions: ["How does she respond?", "does she reassure you", "What's her view of your insecurity?"]
    - text: My stomach drops like a lift and my fingers go cold.
      questions: ["How does it feel in your body?", "Do you get physical symptoms?", "what sensations come with the panic"]
    - text: I learned her passcode and I go through everything while she showers.
      trust: 0.6
      questions: ["What are you hiding from her?", "do you check her phone", "What kind of snooping has it led to?"]
  unanswerable: ["How did you meet her?", "Have you considered therapy?", "do your friends like her"]
- id: dads-will
  emotion: anger
  problem: family
  opening: My brother got the house and I got a clock.
  facts:
    - text: Dad signed a new will five weeks before the end, full of morphine.
      questions: ["How did that come about?", "Was the will changed?", "when did your father decide on the inheritance"]
    - text: I did six years of his pills and sheets while Martin sent postcards.
      questions: ["Why does it feel so unfair?", "were you his carer", "Who looked after your father?"]
    - text: A solicitor told me fighting would take two years and I'd probably lose.
      questions: ["What are your options?", "Have you had legal advice?", "what are the chances of contesting it"]
    - text: I've been splitting logs every evening and we don't even have a stove.
      questions: ["How do you cope with the anger?", "do you have an outlet", "What do you do to let off steam?"]
    - text: Maybe Dad knew exactly what he was doing and just liked him better.
      trust: 0.6
      questions: ["What's the most painful thought?", "Do you doubt your dad loved you?", "what do you think it says about who was the favourite"]
  unanswerable: ["What is the house worth?", "any other siblings?", "How was the funeral?"]
- id: last-one-left-home
  emotion: sadness
  problem: parenting
  opening: My youngest has gone to university and the house is horribly tidy.
  facts:
    - text: She picked Aberdeen, which is nine hours and two trains.
      questions: ["Where has she gone?", "is she far away", "What's the journey to visit like?"]
    - text: I get a thumbs-up on Sundays and the odd laundry question.
      questions: ["How much do you hear from her?", "Does she call?", "what's the contact like"]
    - text: Ten past four is bad, when the door used to bang.
      questions: ["When do you miss her most?", "is there a worst time of day", "Which moments catch you out?"]
    - text: I used to paint, and the easel is still up in the loft.
      questions: ["What might you do for yourself now?", "Do you have any hobbies?", "what did you enjoy before kids"]
    - text: Without her at the table, Colin and I have nothing whatever to say.
      trust: 0.6
      questions: ["How is your marriage?", "are you and your husband close", "What is it like being just a couple again?"]
  unanswerable: ["What is she studying?", "Where do your older ones live?", "do you have a job"]
- id: key-in-the-door
  emotion: fear
  problem: relationship
  opening: I can tell what sort of night it'll be from how he parks the car.
  facts:
    - text: He's never hit me, but there's a hole in the wall beside where I stood.
      questions: ["What happens when he's angry?", "Has he ever hurt you physically?", "how violent does it get"]
    - text: My pay goes into his account and I hand over the receipts.
      questions: ["How does money work between you?", "do you have your own cash", "Who controls the finances?"]
    - text: It began the month we moved out here, before that it was all roses.
      questions: ["When did things change?", "Was he always like this?", "how long has it been this way"]
    - text: I saved a helpline in my phone under the name of a hairdresser.
      questions: ["What help have you looked into?", "do you have a number to call", "Which support services do you know about?"]
    - text: There's a packed bag in my locker at work with my passport inside.
      trust: 0.6
      questions: ["What would you do in an emergency?", "Are you thinking of leaving?", "what's your escape plan"]
  unanswerable: ["Does he drink?", "are there children in the house", "What does he do for work?"]
- id: widower-bench
  emotion: depression
  problem: loneliness
  opening: Since Jean went I can't see much reason to open the curtains.
  facts:
    - text: It was her pancreas, eleven weeks from the scan to the end.
      questions: ["What happened to Jean?", "was she ill for long", "How did your wife die?"]
    - text: She kept the address book, and it turns out the friends were hers.
      questions: ["What company do you have?", "Do you still see friends?", "what became of your social life"]
    - text: The television goes on at seven and I sit there until it's dark again.
      questions: ["What is a typical day like?", "do you get out much", "How do you fill your time?"]
    - text: Our lad in Perth keeps on at me to go and live over his garage.
      questions: ["What does your family say?", "Do you have children?", "where are your kids these days"]
    - text: I'd nipped out for a sandwich, so she went with nobody there.
      trust: 0.6
      questions: ["What weighs on you most?", "were you with her at the end", "What do you feel guilty about?"]
  unanswerable: ["How long were you married?", "Have you seen your GP?", "what was your trade"]
- id: supermarket-smack
  emotion: shame
  problem: parenting
  opening: I did something to my little boy I swore I'd never do.
  facts:
    - text: I smacked his legs in the supermarket car park, hard, twice.
      questions: ["What did you do?", "did you hit him", "Can you describe the incident?"]
    - text: He'd pulled out of my hand and run behind a reversing van.
      questions: ["What happened just before?", "Was he misbehaving?", "what made you snap"]
    - text: He was singing by teatime, but he blinked when I reached for his hood.
      questions: ["How has he been since?", "is he ok now", "What effect has it had on your son?"]
    - text: I've put my name down for a course at the children's centre.
      questions: ["What will you do differently?", "Have you looked for parenting help?", "what steps are you taking so it doesn't happen again"]
    - text: My mother kept a wooden spoon for us, and I heard her voice come out.
      trust: 0.6
      questions: ["What was your own childhood like?", "were you hit as a kid", "How were you disciplined growing up?"]
  unanswerable: ["How old is he?", "Does your partner know?", "did any bystanders say anything"]
- id: wedding-cold-feet
  emotion: anxiety
  problem: relationship
  opening: I'm supposed to be getting married and I feel sick whenever it's mentioned.
  facts:
    - text: It's the fourteenth of June and the invitations have already gone.
      questions: ["When is the wedding?", "is it soon", "How much time do you have before the big day?"]
    - text: Tom is kind to waiters and has never once let me down.
      questions: ["What is your fiance like?", "Does he treat you well?", "tell me about the man you're marrying"]
    - text: My parents cashed in a pension to book the barn.
      questions: ["What makes it hard to call off?", "has a lot been spent", "Who is paying for it all?"]
    - text: I've come out in hives all up my neck and arms.
      questions: ["How is the stress showing up?", "Is it affecting your health?", "what's your body doing"]
    - text: When he was away for a fortnight I was the happiest I've been in years.
      trust: 0.6
      questions: ["What's behind the doubts?", "do you miss him when you're apart", "How do you feel when he isn't around?"]
  unanswerable: ["How did he propose?", "Do you both want children?", "what do your bridesmaids think"]
- id: other-group-chat
  emotion: sadness
  problem: friendship
  opening: I've found out my friends have been doing things without me.
  facts:
    - text: A photo came up of all five of them on a balcony in Lisbon.
      questions: ["How did you find out?", "did you see it online", "What were you left out of?"]
    - text: We were all on the same corridor in our first year of nursing.
      questions: ["How do you know them?", "Are they old friends?", "where did the group meet"]
    - text: Priya said they'd assumed I'd be busy, then changed the subject.
      questions: ["What explanation did they give?", "have you asked any of them", "What happened when you brought it up?"]
    - text: I've been baking at midnight, the freezer is solid with scones.
      questions: ["How are you coping?", "Is anything helping?", "what do you do to distract yourself"]
    - text: I think I went on about my divorce until I became a chore.
      trust: 0.6
      questions: ["Why do you think they did it?", "do you blame yourself", "What's your own theory about being dropped?"]
  unanswerable: ["Do you have friends outside that group?", "when will you next see them", "Do they live near you?"]
- id: mother-in-law-key
  emotion: anger
  problem: family
  opening: My mother-in-law treats my home as a branch of hers.
  facts:
    - text: On Tuesday she let herself in and rearranged my underwear drawer.
      questions: ["What does she do?", "does she turn up uninvited", "Could you give an example of her overstepping?"]
    - text: My husband says she means well and goes to look at the shed.
      questions: ["Where does your husband stand?", "Does he back you up?", "what does her son make of it"]
    - text: She put up our deposit, forty thousand, and it gets mentioned.
      questions: ["Why is it hard to say no?", "do you owe her anything", "What financial hold does she have?"]
    - text: All I want is the key back and a phone call first.
      questions: ["What would you like to change?", "Would some ground rules be enough?", "what boundaries do you need"]
    - text: My own mum never visits at all, and that makes it sting more.
      trust: 0.6
      questions: ["What about your side of the family?", "are you close to your own mother", "How do your own parents compare?"]
  unanswerable: ["Is she widowed?", "how far away does she live", "How is she with your children?"]
- id: alternate-weekends
  emotion: depression
  problem: divorce
  opening: I'm a dad four days a month now and nothing the rest.
  facts:
    - text: The judge went with her proposal because of my early shifts.
      questions: ["How was the arrangement decided?", "did it go to court", "Why did you get so little custody?"]
    - text: I rent one room over a takeaway and the girls share an airbed.
      questions: ["Where are you living?", "Is there space for the kids to stay?", "what's your new place like"]
    - text: After I drop them off I sit in a lay-by for an hour.
      questions: ["What's the hardest part?", "are the goodbyes tough", "What happens after handover?"]
    - text: Their mother and I only talk through an app the mediator suggested.
      questions: ["How are things with your ex?", "Are you two on speaking terms?", "how do you communicate as co-parents"]
    - text: The little one called the new bloke Daddy and then looked at me.
      trust: 0.6
      questions: ["What hurts that you haven't told anyone?", "has your ex met someone", "How do you feel about being replaced?"]
  unanswerable: ["Why did the marriage end?", "How old are your daughters?", "are you sleeping ok"]
- id: telling-my-parents
  emotion: fear
  problem: family
  opening: I need to tell my parents I'm gay and I keep bottling it.
  facts:
    - text: Daniel has proposed and I won't have him introduced as my flatmate again.
      questions: ["Why now?", "are you seeing someone", "What's pushing you to come out at this point?"]
    - text: Dad's a church elder and he switches the channel if two men hold hands.
      questions: ["What are your parents like?", "Are they religious?", "what are their views on gay people"]
    - text: My little sister guessed years ago and has offered to sit beside me.
      questions: ["Who is on your side?", "does anyone in the family know", "Who could be there when you do it?"]
    - text: At Easter I got as far as clearing my throat, then asked for gravy.
      questions: ["What happened last time you tried?", "Have you come close to saying it?", "tell me about previous attempts"]
    - text: I can survive shouting, but not Mum quietly taking my photo off the piano.
      trust: 0.6
      questions: ["What are you most afraid of?", "do you think they'd disown you", "What would the worst outcome be?"]
  unanswerable: ["When did you first realise?", "do you rely on them for money", "What are your partner's family like?"]
- id: hidden-cards
  emotion: shame
  problem: relationship
  opening: My wife thinks we're saving for a house and we aren't.
  facts:
    - text: It's nineteen thousand now, spread over four cards she's never seen.
      questions: ["How bad is it?", "are you in debt", "How much do you owe?"]
    - text: When my commission dried up I just carried on paying for things as normal.
      questions: ["How did it start?", "Was it gambling?", "where did the money go"]
    - text: I meet the postman at the end of the road most mornings.
      questions: ["How have you kept it from her?", "do you hide the letters", "What does the cover-up involve?"]
    - text: She's booked us in with a mortgage adviser for the ninth.
      questions: ["What's coming up that worries you?", "Is she about to find out?", "how long before it comes out"]
    - text: I was raised to think a man who can't provide is just a lodger.
      trust: 0.6
      questions: ["What stops you telling her?", "is it pride", "What do you believe a husband should be?"]
  unanswerable: ["Have you rung a debt charity?", "What does your wife do?", "could your parents help out"]
- id: school-refusal
  emotion: anxiety
  problem: parenting
  opening: My daughter won't go to school and I wake up already bracing.
  facts:
    - text: She gets as far as one shoe and then locks herself in the bathroom.
      questions: ["What are mornings like?", "does she have meltdowns", "What happens when it's time to leave?"]
    - text: She was fine until she moved up to the big secondary in September.
      questions: ["When did it begin?", "Did she used to go happily?", "how long has she been refusing"]
    - text: The attendance officer has written twice, and the second letter mentioned fines.
      questions: ["How has the school responded?", "are they being supportive", "What pressure are you getting from the authorities?"]
    - text: I've used up all my leave and my manager has stopped saying no problem.
      questions: ["How are you managing with work?", "Is your job at risk?", "what does your employer say"]
    - text: I hid in toilets at her age, so I think she got it from me.
      trust: 0.6
      questions: ["What does it stir up in you?", "do you feel it's your fault", "What were your own schooldays like?"]
  unanswerable: ["Is she being bullied?", "has she seen a doctor", "Have you thought about home education?"]
- id: remote-and-silent
  emotion: depression
  problem: loneliness
  opening: I work from home and I think I've sort of faded out.
  facts:
    - text: They gave up the office lease two years ago and posted us our chairs.
      questions: ["How did you end up working remotely?", "could you go into the office", "Since when have you been home-based?"]
    - text: My team are six sets of initials who never turn their cameras on.
      questions: ["What are your colleagues like?", "Do you chat with coworkers?", "how well do you know the people you work with"]
    - text: I've worn this dressing gown since Sunday and showering seems a lot of admin.
      questions: ["How are you taking care of yourself?", "are you getting washed and dressed", "What's happened to your personal routine?"]
    - text: A one-eared cat visits my balcony and I do get up for him.
      questions: ["What still lifts you a bit?", "Do you have a pet?", "anything you look forward to"]
    - text: I order small things separately so that the courier has to come more often.
      trust: 0.6
      questions: ["Who do you see in person?", "does anyone ever come to the door", "What do you do for human contact?"]
  unanswerable: ["What line of work is it?", "Is your family nearby?", "have you been depressed before"]
- id: sister-silence
  emotion: sadness
  problem: family
  opening: It's my sister's birthday and we don't speak any more.
  facts:
    - text: I signed for Mum's care home while she was abroad and she called it betrayal.
      questions: ["What came between you?", "was there an argument", "What caused the rift?"]
    - text: The last words were in a car park four Novembers ago.
      questions: ["How long has it been?", "Have you spoken this year?", "when did you last talk"]
    - text: We used to ring each other during the adverts of the same programme.
      questions: ["What were you like before?", "were you close", "What do you miss about her?"]
    - text: Our cousin passes on scraps, which is how I learned she's a grandmother.
      questions: ["How do you get news of her?", "Is there a go-between?", "what do you know about her life now"]
    - text: I'm scared the next time we share a room one of us will be in the box.
      trust: 0.6
      questions: ["What do you fear about the future?", "do you worry time is running out", "What if you never make up?"]
  unanswerable: ["Is she older or younger?", "Is your mum still alive?", "what does your husband think"]
- id: fence-line
  emotion: anger
  problem: neighbours
  opening: Next door have stolen two feet of my garden.
  facts:
    - text: We came home from Tenerife to a new fence, concreted in.
      questions: ["What happened?", "did they warn you first", "How did you discover they'd taken the land?"]
    - text: They dug out the pear tree we planted when our son was born.
      questions: ["Why does that strip matter so much?", "Was anything damaged?", "what did you lose"]
    - text: The surveyor charged nine hundred pounds to tell me I was right.
      questions: ["What has it cost you so far?", "have you had the boundary checked", "What does an expert say?"]
    - text: The nurse took my blood pressure twice because she didn't believe it.
      questions: ["How is your health holding up?", "Is it making you ill?", "what's the physical toll"]
    - text: My wife says she'll go to her sister's if I mention it once more.
      trust: 0.6
      questions: ["How is it affecting things at home?", "is your partner with you on this", "What strain has it put on your marriage?"]
  unanswerable: ["Did you get on with them before?", "would you ever move", "How long have you lived there?"]
- id: ex-outside
  emotion: fear
  problem: breakup
  opening: I ended it but my ex doesn't seem to accept that.
  facts:
    - text: His van is across the road most evenings with the lights off.
      questions: ["What has he been doing?", "does he come to your house", "In what way is he watching you?"]
    - text: An officer gave me a reference number and told me to keep a log.
      questions: ["What official help have you had?", "Have you gone to the police?", "what came of reporting him"]
    - text: I've changed the locks and I take a different bus every day.
      questions: ["How are you keeping safe?", "is your home secure", "What precautions have you taken?"]
    - text: I doze in my trainers and wake whenever the fridge clicks.
      questions: ["What are nights like for you?", "Can you sleep?", "how much rest are you getting"]
    - text: I answered once, to be kind, and now I think I caused all this.
      trust: 0.6
      questions: ["What do you blame yourself for?", "have you ever replied to him", "What contact have you had from your side?"]
  unanswerable: ["Why did you break up?", "How long were you together?", "could you stay with a friend"]
- id: conference-night
  emotion: shame
  problem: infidelity
  opening: I cheated on my husband and he keeps being nice to me.
  facts:
    - text: It was a single night, at a sales conference in March.
      questions: ["When did it happen?", "was it more than once", "How long did the affair last?"]
    - text: The man sits two desks away and we share a printer.
      questions: ["Who was it?", "Do you still see him?", "how do you know the other guy"]
    - text: He asked me a question about myself and actually waited for the answer.
      questions: ["What drew you in?", "were you feeling neglected", "Why do you think you strayed?"]
    - text: I've written the confession in my notes app about thirty times.
      questions: ["What do you plan to do?", "Are you going to tell your husband?", "where are you on coming clean"]
    - text: I didn't speak to my father for ten years for doing exactly this.
      trust: 0.6
      questions: ["Why is it so hard to forgive yourself?", "did either of your parents cheat", "How does it connect with your family history?"]
  unanswerable: ["Do you have children?", "had you been drinking", "Have you confided in a friend?"]
- id: dad-still-driving
  emotion: anxiety
  problem: family
  opening: My father shouldn't be driving and I'm the one who has to say so.
  facts:
    - text: Last month he went round a roundabout backwards with me beside him.
      questions: ["What have you noticed?", "has he had a near miss", "What makes you think he's unsafe?"]
    - text: His village has one bus, on Wednesdays, and no shop.
      questions: ["How would he manage without the car?", "Is there public transport?", "where does he live"]
    - text: When I hinted, he reminded me who taught me to reverse park.
      questions: ["How does he take it?", "have you brought it up", "What does he say about giving up the keys?"]
    - text: My brother thinks I'm fussing, but he only sees him at Christmas.
      questions: ["What do the rest of the family think?", "Do you have siblings who could help?", "who else could talk to him"]
    - text: He passes a primary school at three every day and I picture it constantly.
      trust: 0.6
      questions: ["What's your worst fear?", "are you scared he'll hurt someone", "What scenario keeps playing in your mind?"]
  unanswerable: ["How old is he?", "Has he had his eyes tested?", "is your mum around"]
- id: third-round
  emotion: sadness
  problem: relationship
  opening: We've stopped trying for a baby and I don't know what we are now.
  facts:
    - text: After the third round the consultant put down her pen and said enough.
      questions: ["What led to the decision?", "did you try IVF", "What did the doctors tell you?"]
    - text: We'll be paying off the clinic loan until I'm forty-seven.
      questions: ["What about the money side?", "Was it expensive?", "how did you fund treatment"]
    - text: Marcus has taken up ultramarathons and is out of the house by five.
      questions: ["How is your partner dealing with it?", "does he talk about it", "What does his grief look like?"]
    - text: I've muted everyone I know and faked flu for two christenings.
      questions: ["How is it with friends?", "Do you avoid people with babies?", "how do you handle other people's pregnancies"]
    - text: There's a yellow cardigan in my bottom drawer that I take out and hold.
      trust: 0.6
      questions: ["What do you do when you're alone with it?", "had you bought any baby things", "What keepsakes have you held on to?"]
  unanswerable: ["Would you consider adopting?", "Have you had counselling?", "do your parents know"]
- id: loan-to-a-mate
  emotion: anger
  problem: friendship
  opening: I lent my mate money and now I'm apparently the bad guy.
  facts:
    - text: It was four grand, everything I'd put by for a van.
      questions: ["How much are we talking?", "was it a lot", "What size was the loan?"]
    - text: He turned up crying and said the bailiffs were due on Friday.
      questions: ["Why did he need it?", "Was he in trouble?", "what story did he give when he borrowed it"]
    - text: This week he's posting cocktails from a pool in Dubai.
      questions: ["What's set you off now?", "is he spending on other stuff", "What sort of lifestyle is he living?"]
    - text: We shook hands on it, because you don't make your best man sign things.
      questions: ["What did you agree?", "Is anything in writing?", "what proof do you have"]
    - text: I'm starting to think I've always paid for people to like me.
      trust: 0.6
      questions: ["What has it made you realise about yourself?", "is this a pattern for you", "Why do you find it hard to refuse people?"]
  unanswerable: ["When did you lend it?", "Does he have a job?", "what does your wife say"]
- id: polite-marriage
  emotion: depression
  problem: relationship
  opening: Nothing's wrong with my marriage except that there's nothing in it.
  facts:
    - text: Yesterday's entire conversation was about which bin it was.
      questions: ["How do you two communicate?", "do you still talk", "What do you chat about?"]
    - text: She moved to the spare room for a cough in 2019 and stayed.
      questions: ["How is the physical side?", "Do you share a bed?", "what about intimacy"]
    - text: We managed two sessions with a counsellor and were both extremely pleasant.
      questions: ["What have you tried?", "been to couples therapy?", "What outside help have you sought?"]
    - text: We once drove to Scotland overnight because she fancied a kipper.
      questions: ["What was it like at the start?", "Were you happy once?", "what's a good memory of her"]
    - text: I look at one-bedroom flats online and decide where my chair would go.
      trust: 0.6
      questions: ["What do you daydream about?", "have you thought of leaving", "How seriously have you considered separating?"]
  unanswerable: ["Do you have children?", "is she seeing anyone else", "How is work for you?"]
- id: not-my-real-mum
  emotion: sadness
  problem: parenting
  opening: I've helped raise my stepdaughter for years and I'm still a guest.
  facts:
    - text: She had two tickets for prize day and gave the spare to a neighbour.
      questions: ["What's brought this up?", "did something happen recently", "How has she shut you out?"]
    - text: She was six when I moved in, with no front teeth.
      questions: ["When did you come into her life?", "Was she young when you met?", "how old was she when you became her stepmum"]
    - text: Her mother lives in Spain, forgets birthdays and can do no wrong.
      questions: ["Where is her mum in this?", "is her birth mother involved", "What's her relationship with her other parent?"]
    - text: Now and then she lets me plait her hair and neither of us mentions it.
      questions: ["When do you get on best?", "Are there any good moments?", "what small signs of affection are there"]
    - text: I agreed not to have my own because I thought she'd be enough.
      trust: 0.6
      questions: ["What have you given up for this?", "do you have kids of your own", "What sacrifice do you regret?"]
  unanswerable: ["What does her dad say?", "How is she doing at school?", "have you tried family therapy"]
- id: peanut-party
  emotion: fear
  problem: parenting
  opening: I can't let my son out of my sight since the ambulance.
  facts:
    - text: One bite of a party flapjack and his lips went blue.
      questions: ["What happened to him?", "was it an allergic reaction", "Why did he need emergency care?"]
    - text: The clinic gave us two pens and says he can live a normal life.
      questions: ["What do the doctors say?", "Does he have medication?", "what's the medical outlook"]
    - text: I read each label three times and then ring the manufacturer.
      questions: ["How do you try to keep him safe?", "do you check all his food", "What is grocery shopping like now?"]
    - text: He asked me why nobody invites him to things, and it's because I decline.
      questions: ["How is it affecting him?", "Does he still see his friends?", "what's he missing out on socially"]
    - text: I was in the hall on my phone and another mother noticed first.
      trust: 0.6
      questions: ["Where were you at the time?", "do you feel responsible", "What can't you forgive yourself for?"]
  unanswerable: ["How has his school handled it?", "do allergies run in the family", "How is his father coping?"]
- id: never-had-a-date
  emotion: shame
  problem: loneliness
  opening: I'm thirty-eight and I've never been in a relationship.
  facts:
    - text: My twenties went on nursing my father, and then everyone was paired off.
      questions: ["Why do you think that is?", "did something get in the way", "What were your younger years taken up with?"]
    - text: I download the apps on Sunday and delete them as soon as someone answers.
      questions: ["What have you tried?", "Have you done online dating?", "how do you go about meeting someone"]
    - text: At the office I have an ex called Claire, whom I made up.
      questions: ["What do you tell other people?", "do your colleagues know", "How do you handle questions about your love life?"]
    - text: I'd just like somebody to text when the train's late.
      questions: ["What are you hoping for?", "Do you want a partner?", "what would having someone mean to you"]
    - text: Sooner or later she'd work out I've never kissed anyone, and she'd pity me.
      trust: 0.6
      questions: ["What scares you about getting close?", "are you worried about being inexperienced", "What do you imagine a date would think?"]
  unanswerable: ["What are your hobbies?", "Do you live alone?", "ever talked to a therapist"]
- id: visa-distance
  emotion: anxiety
  problem: relationship
  opening: My wife is in another country and all we can do is wait.
  facts:
    - text: The visa people said twelve weeks and that was ten months ago.
      questions: ["What are you waiting for?", "is it an immigration thing", "How long has the application taken?"]
    - text: She's in Manila, so we talk over my breakfast and we're both rushing.
      questions: ["How do you stay in touch?", "Do you speak every day?", "where does she live"]
    - text: I took a weekend warehouse job to stay above the income line.
      questions: ["How are you managing financially?", "are you working extra", "What have you had to do about the earnings requirement?"]
    - text: I refresh my inbox at traffic lights, in the toilet, everywhere.
      questions: ["How does the worry show itself?", "Do you keep checking for news?", "what nervous habits have you picked up"]
    - text: She's stopped saying when I come and started saying if.
      trust: 0.6
      questions: ["How is she holding up?", "is she losing hope", "What change have you noticed in your wife?"]
  unanswerable: ["Do you have a lawyer?", "How did you meet?", "could you move there instead"]
- id: default-parent
  emotion: anger
  problem: relationship
  opening: If my partner says I should have just asked one more time, I'll scream.
  facts:
    - text: I had flu and he woke me to ask where we keep the children's socks.
      questions: ["What was the last straw?", "did something happen this week", "Can you give an example of him being helpless?"]
    - text: We both do forty hours, and mine are on my feet in a pharmacy.
      questions: ["What's the work situation?", "Do you both have jobs?", "how do your paid hours compare"]
    - text: I made a rota and he followed it for nine days.
      questions: ["What have you tried?", "have you divided up the chores", "How did sharing out the housework go?"]
    - text: My only peace is the car wash, so I pay for the long programme.
      questions: ["When do you get a break?", "Do you have any time to yourself?", "how do you unwind"]
    - text: I can't fancy someone I have to remind to see a dentist.
      trust: 0.6
      questions: ["How do you feel about him these days?", "are you still attracted to him", "What has it done to your sex life?"]
  unanswerable: ["How many children do you have?", "Could you afford a cleaner?", "what were his parents like"]
- id: caring-for-mum
  emotion: depression
  problem: family
  opening: I look after my mother and there isn't any of me left over.
  facts:
    - text: It's dementia, and most days she thinks I'm a girl from the agency.
      questions: ["What's wrong with your mum?", "does she still recognise you", "What condition does she have?"]
    - text: I was a deputy head until I handed in my lanyard for this.
      questions: ["What was your life before?", "Did you give up work?", "what happened to your career"]
    - text: She tries the front door at two and at four, so I lie on the landing.
      questions: ["What are the nights like?", "do you get any sleep", "How broken is your rest?"]
    - text: Social services assessed us and offered three hours a fortnight.
      questions: ["What help do you get?", "Is there any respite care?", "what has the council provided"]
    - text: When she sleeps late I stand outside her door, and I'm hoping.
      trust: 0.6
      questions: ["What thought can't you say aloud?", "do you ever wish it was over", "How do you feel about her dying?"]
  unanswerable: ["Do you have brothers or sisters?", "when was she diagnosed", "Would you consider a care home?"]
- id: friend-to-canada
  emotion: sadness
  problem: friendship
  opening: My closest friend is emigrating and I have to act thrilled.
  facts:
    - text: Her wife's been offered a hospital post in Vancouver.
      questions: ["Why is she going?", "is it for work", "Where is she moving to?"]
    - text: The flight is on the twentieth and the boxes have already sailed.
      questions: ["When does she leave?", "Is it soon?", "how much time have you got left together"]
    - text: We've swum in the lido every Saturday for eleven years, ice included.
      questions: ["What will you miss most?", "do you see her a lot", "What do you two usually do together?"]
    - text: I'm organising the leaving party, because lists stop me crying.
      questions: ["How are you coping?", "Are you planning a send-off?", "what's keeping you going"]
    - text: She's my emergency contact and I have no other name to put.
      trust: 0.6
      questions: ["Who else do you have?", "do you have other close friends", "Who will you rely on once she's gone?"]
  unanswerable: ["Could you afford to visit?", "How did you first meet?", "is it permanent"]
- id: neighbours-dog
  emotion: fear
  problem: neighbours
  opening: I daren't use my own back garden because of next door's dog.
  facts:
    - text: It came through the hedge in May and had my forearm, eleven stitches.
      questions: ["What happened?", "has it bitten you", "How were you injured?"]
    - text: The owner says it's a big softie and I must have startled it.
      questions: ["What does your neighbour say?", "Did they apologise?", "how did the owner react"]
    - text: One bark and my legs go to water, even a bark on the radio.
      questions: ["How does the fear affect you physically?", "do you get shaky", "What happens when you hear it?"]
    - text: My granddaughter used to come on Fridays and I've put a stop to that.
      questions: ["How is it affecting your family?", "Do children visit you?", "who have you stopped having round"]
    - text: I told the hospital it was a stray, because that family put windows through.
      trust: 0.6
      questions: ["What's stopped you taking it further?", "did you report it", "Why haven't the police been involved?"]
  unanswerable: ["What breed is it?", "Do you live on your own?", "how much would a fence cost"]
- id: vanished-on-a-friend
  emotion: shame
  problem: friendship
  opening: My friend got cancer and I disappeared.
  facts:
    - text: I promised to drive her to chemo, then cancelled by text and never rang.
      questions: ["What happened exactly?", "did you offer to help", "How did you let her down?"]
    - text: It's been fourteen months, and each one makes the next harder.
      questions: ["How long has it been?", "Was this recent?", "when were you last in touch"]
    - text: I hear she's rung the bell and her hair is coming back curly.
      questions: ["How is she now?", "has she recovered", "What's the latest on her health?"]
    - text: There's a stamped card in my glovebox that only says Dear Anna.
      questions: ["What have you done about reaching out?", "Have you tried writing to her?", "how far have you got with an apology"]
    - text: It was the same ward my mum died on and I couldn't face the smell.
      trust: 0.6
      questions: ["Why did you stay away?", "have you lost someone to cancer", "What made the hospital so difficult?"]
  unanswerable: ["What kind of cancer was it?", "how did you become friends", "Does she have a partner?"]
- id: christmas-two-houses
  emotion: anxiety
  problem: family
  opening: It's only October and I'm already in knots about Christmas.
  facts:
    - text: My parents divorced when I was nine and still count my hours like wages.
      questions: ["What makes it so fraught?", "are your parents separated", "What's the family background?"]
    - text: Last year I ate two dinners and drove three hundred miles between them.
      questions: ["How does it usually go?", "Do you try to visit everyone?", "what did you do the previous time"]
    - text: I've somehow said yes to both of them for the same lunch.
      questions: ["What have you arranged this year?", "have you promised anyone yet", "What commitments have you made?"]
    - text: I'd love to stay home in pyjamas with my boyfriend and a curry.
      questions: ["What do you want?", "Would you rather skip it?", "describe your ideal holiday"]
    - text: If I pick Dad, Mum will drink, and that will be down to me.
      trust: 0.6
      questions: ["What happens if you say no?", "are you worried about your mum", "What consequence do you dread?"]
  unanswerable: ["Are you an only child?", "has either remarried", "How much time off do you get?"]
- id: ex-late-pickups
  emotion: anger
  problem: divorce
  opening: My ex has let our boy down again and I'm left to explain it.
  facts:
    - text: He cancelled Saturday twenty minutes after he was due, for golf.
      questions: ["What did he do this time?", "did he not show up", "What was his excuse?"]
    - text: Alfie sat on the wall with his rucksack on and wouldn't come in.
      questions: ["How did your son take it?", "Was your boy upset?", "what's the effect on the little one"]
    - text: There's been no maintenance since February, though he's found enough for a motorbike.
      questions: ["What about money?", "does he pay child support", "How does he contribute financially?"]
    - text: I say Daddy's working, and then I go and swear into the tumble dryer.
      questions: ["What do you tell your child?", "Do you cover for him?", "how do you explain the no-shows"]
    - text: Part of me wants him to vanish for good so I can have all the love.
      trust: 0.6
      questions: ["What do you secretly wish?", "would it be easier without him", "How would you feel if contact ended altogether?"]
  unanswerable: ["Is there a court order?", "When did you split up?", "do his parents see their grandson"]
- id: halls-room
  emotion: depression
  problem: loneliness
  opening: University was meant to be where my life started.
  facts:
    - text: I arrived two weeks late with glandular fever and the groups had set.
      questions: ["What went wrong at the start?", "did you miss freshers week", "Why was it hard to make friends?"]
    - text: I listen at my door until the kitchen's empty before I make noodles.
      questions: ["How is it where you live?", "Do you talk to your flatmates?", "what's it like sharing accommodation"]
    - text: There are thirty-one lecture recordings I haven't pressed play on.
      questions: ["How is the course going?", "are you keeping up", "What's happening with your studies?"]
    - text: The wellbeing service has put me on a list for February.
      questions: ["What help have you asked for?", "Have you tried student counselling?", "what support does the uni offer"]
    - text: I'm the first of us to go, and Nan told her whole bingo hall.
      trust: 0.6
      questions: ["What stops you going home?", "do you feel pressure from family", "Who would you be disappointing if you quit?"]
  unanswerable: ["What subject are you doing?", "any societies you like the look of", "Are you okay for money?"]
- id: grandchildren-withheld
  emotion: sadness
  problem: family
  opening: I'm not allowed to see my grandchildren any more.
  facts:
    - text: I had the little one's curls cut without asking, and it all came pouring out.
      questions: ["What led to this?", "was there a falling-out", "What reason were you given?"]
    - text: I had them three days a week from when they were in nappies.
      questions: ["How involved were you before?", "Did you use to babysit?", "how much childcare did you do"]
    - text: My son rings from his car sometimes and says to give it time.
      questions: ["Where does your son stand?", "is anyone still talking to you", "What contact do you have with the parents?"]
    - text: I still buy the birthday presents and put them in the wardrobe, labelled.
      questions: ["How do you manage special days?", "Do you send gifts?", "what do you do when they turn a year older"]
    - text: His wife said I undermine her, and lying awake I can think of examples.
      trust: 0.6
      questions: ["What part do you think you played?", "does she have a point", "Looking back, what would you own up to?"]
  unanswerable: ["Have you looked into mediation?", "do they live close by", "What does your husband think?"]
- id: husband-forgetting
  emotion: fear
  problem: relationship
  opening: Something is happening to my husband and neither of us will say it.
  facts:
    - text: He rang me from our own high street because he couldn't find the way home.
      questions: ["What have you noticed?", "is he getting confused", "What signs worry you?"]
    - text: I've booked the surgery twice and both times he cancelled behind my back.
      questions: ["What medical advice have you had?", "Has he seen a doctor?", "what about getting him assessed"]
    - text: When the children visit I finish his sentences so they won't spot it.
      questions: ["What does the family know?", "have you told the kids", "How do you hide it from others?"]
    - text: He's always done the banking and I don't know a single password.
      questions: ["What practical things concern you?", "Could you manage the finances?", "who handles the bills"]
    - text: I nursed his mother through it and I don't believe I can do it twice.
      trust: 0.6
      questions: ["How do you feel about what's ahead?", "does it run in his family", "What would becoming his carer mean for you?"]
  unanswerable: ["How old is he?", "is he on any tablets", "How long have you been married?"]
- id: favourite-child
  emotion: shame
  problem: parenting
  opening: I think I like one of my children more than the other.
  facts:
    - text: The younger is all sunshine, and the elder argues about the shape of toast.
      questions: ["What are they each like?", "is one harder work", "How do their personalities differ?"]
    - text: She asked me why I use a different voice for her brother.
      questions: ["What made you face it?", "Has she noticed?", "what has your daughter said"]
    - text: I overspend on her at Christmas, as if that balances the books.
      questions: ["How do you try to make up for it?", "do you spoil her out of guilt", "In what ways do you compensate?"]
    - text: We've started going for hot chocolate on Thursdays, only us, and it's stiff but nice.
      questions: ["What might bring you closer?", "Do you get one-to-one time?", "what do you do just the two of you"]
    - text: Everything that grates in her is something I can't stand in me.
      trust: 0.6
      questions: ["What do you think is really behind it?", "does she remind you of yourself", "Why does she get under your skin?"]
  unanswerable: ["How old are they?", "Has their father noticed?", "do the two of them get along"]
- id: first-date-at-sixty
  emotion: anxiety
  problem: dating
  opening: I've agreed to go on a date and I haven't been on one since 1986.
  facts:
    - text: He's a retired vet from my choir who lends me pencils.
      questions: ["Who is it with?", "did you meet online", "How do you know him?"]
    - text: It's Friday, at the Italian by the bridge, seven o'clock.
      questions: ["What's the plan?", "Is it this week?", "where is he taking you"]
    - text: My daughter is delighted and keeps sending me links to blouses.
      questions: ["What does your family think?", "have you told anyone", "Who is cheering you on?"]
    - text: I've written conversation topics on an index card and I practise in the bath.
      questions: ["How are you preparing?", "Do you know what you'll talk about?", "what are you doing about the nerves"]
    - text: Nobody but a surgeon has seen me since the mastectomy.
      trust: 0.6
      questions: ["What's the deeper worry?", "are you nervous about intimacy", "How do you feel about your body?"]
  unanswerable: ["What happened with your last relationship?", "has he been married", "How will you get home?"]
- id: son-back-home
  emotion: anger
  problem: parenting
  opening: My son is twenty-nine and I'm still picking up his towels.
  facts:
    - text: He came for a fortnight when his lease ended, three years ago.
      questions: ["How did he end up back home?", "was it meant to be temporary", "How long has he been living with you?"]
    - text: He surfaces at two and shouts into a headset until dawn.
      questions: ["What does he do all day?", "Is he working?", "how does he spend his time"]
    - text: I've put off retiring because the food bill has doubled.
      questions: ["What is it costing you?", "does he pay his way", "How has it affected your finances?"]
    - text: Every time I set a deadline his mother quietly lifts it.
      questions: ["What happens when you put your foot down?", "Does your wife agree with you?", "how united are you as parents"]
    - text: I heard him crying through the wall once and I went back downstairs.
      trust: 0.6
      questions: ["What might be going on for him?", "could he be depressed", "What signs of unhappiness have you seen?"]
  unanswerable: ["Did he go to college?", "does he have a girlfriend", "Do you have other children?"]
- id: nine-years-boxed
  emotion: depression
  problem: breakup
  opening: It's been a year since she left and I haven't got going again.
  facts:
    - text: She said she could see our whole future and it made her tired.
      questions: ["Why did it end?", "did she give a reason", "How did she explain leaving?"]
    - text: My things are still in boxes and I use one as a table.
      questions: ["What's home like now?", "Have you settled into a new place?", "describe your living situation"]
    - text: Four cans gets me to bedtime, six on a Sunday.
      questions: ["How do you get through the evenings?", "are you drinking", "What's your alcohol intake like?"]
    - text: The lads were great for a month, and then I think my turn was over.
      questions: ["Who do you talk to?", "Have your friends been supportive?", "what about your mates"]
    - text: She never knew I'd bought the ring, it's in a walking boot.
      trust: 0.6
      questions: ["What future had you pictured?", "were you going to propose", "How close were you to marriage?"]
  unanswerable: ["Is she with someone new?", "How are things at work?", "have you been to the doctor"]
- id: dog-in-the-split
  emotion: sadness
  problem: breakup
  opening: I'm coping with losing him, it's losing the dog I can't bear.
  facts:
    - text: His name was on the microchip and my new landlord won't have animals.
      questions: ["Why did he get to keep her?", "couldn't you take the dog", "How was ownership decided?"]
    - text: Biscuit's a three-legged lurcher who's frightened of hats.
      questions: ["Tell me about your dog.", "Is she a big dog?", "what breed is she"]
    - text: I had Sundays with her until his new girlfriend found that weird.
      questions: ["What access do you have?", "can you visit", "What happened to sharing her?"]
    - text: I still wake at six and walk round the park with empty pockets.
      questions: ["What are your mornings like?", "Have you kept the old routine?", "how do you start the day now"]
    - text: She'll think I went out one day and chose not to come back.
      trust: 0.6
      questions: ["What thought upsets you most?", "do you worry she misses you", "What do you imagine it's like for her?"]
  unanswerable: ["Why did you two split?", "Would you get another one day?", "how old is she"]
- id: daughters-boyfriend
  emotion: fear
  problem: family
  opening: I think my grown-up daughter is in trouble with the man she lives with.
  facts:
    - text: She wore a polo neck all through the August barbecue.
      questions: ["What have you seen?", "do you think he's hurting her", "What physical signs have there been?"]
    - text: She only rings on speaker now, and I can hear him breathing.
      questions: ["How is contact between you?", "Can you talk to her alone?", "what are phone calls like"]
    - text: He brings me tulips and calls me Mum, everybody adores him.
      questions: ["What is he like?", "is he nice to you", "How does he come across to others?"]
    - text: A woman at the abuse charity told me to keep the door open and not push.
      questions: ["What advice have you had?", "Have you called a helpline?", "what do the experts recommend"]
    - text: She watched me stay with her father, so I taught her this.
      trust: 0.6
      questions: ["What does it bring up for you?", "have you been through something similar", "Why do you hold yourself responsible?"]
  unanswerable: ["How long have they been together?", "does she have a job", "Are there any children?"]
- id: neighbour-undiscovered
  emotion: shame
  problem: neighbours
  opening: The old man next door died and I didn't notice for nine days.
  facts:
    - text: In the end it was the postman who looked through the flap and phoned.
      questions: ["How was he found?", "were you the one who found him", "Who raised the alarm?"]
    - text: We'd done twelve years of nodding, and he gave me runner beans.
      questions: ["How well did you know him?", "Were you friendly?", "what was your relationship like"]
    - text: There were four of us at the crematorium, counting the vicar.
      questions: ["What was the funeral like?", "did he have any family", "Who came to say goodbye?"]
    - text: I've started knocking on the lady at number eight, who finds it baffling.
      questions: ["What have you done differently since?", "Do you check on other neighbours now?", "what good could come of this"]
    - text: I heard a thump that first night and turned my programme up.
      trust: 0.6
      questions: ["Why do you feel to blame?", "did you hear anything", "What warning do you think you missed?"]
  unanswerable: ["What did he die of?", "How old was he?", "are you sleeping alright"]
- id: school-gate
  emotion: anxiety
  problem: friendship
  opening: I'm forty-one and I dread the school gate like I'm the new kid.
  facts:
    - text: The other mums stand in a ring and I study the noticeboard.
      questions: ["What happens at pick-up?", "does anyone talk to you", "How do the other parents behave?"]
    - text: I go blotchy from the chest up and my mouth dries out.
      questions: ["What does the anxiety feel like?", "Do you blush?", "how does your body react"]
    - text: I said you too when someone admired my coat and replayed it until midnight.
      questions: ["What goes through your head afterwards?", "do you overthink conversations", "How much do you dwell on what you said?"]
    - text: There's one dad with twins who looks as lost as me, I might try him.
      questions: ["What could be a first step?", "Is there anyone approachable?", "who seems friendly"]
    - text: Playdates get fixed in that ring, so Rosie is paying for my shyness.
      trust: 0.6
      questions: ["Why does it matter so much?", "is your child missing out", "What's the impact on your daughter?"]
  unanswerable: ["Are you new to the area?", "could your partner do the school run", "What year is she in?"]
- id: secret-passed-on
  emotion: anger
  problem: friendship
  opening: I told one person something private and now everyone knows.
  facts:
    - text: It was Jo, who I'd have trusted with my PIN.
      questions: ["Who did you tell?", "was it a close friend", "Who broke your confidence?"]
    - text: A woman I barely know squeezed my arm at netball and said how brave.
      questions: ["How did you find out?", "Did someone say something to you?", "when did you realise it had spread"]
    - text: She claims she only shared it because she was so worried about me.
      questions: ["What's her side of it?", "has she owned up", "How does she justify gossiping?"]
    - text: I don't want grovelling, I want a list of exactly who she told.
      questions: ["What do you need from her now?", "Would an apology fix it?", "what would put it right"]
    - text: I ended a pregnancy in the spring, and even my mother doesn't know.
      trust: 0.6
      questions: ["What was it about, if you want to say?", "was it something medical", "What was the secret?"]
  unanswerable: ["Has she done this to anyone else?", "do you work together", "How are you sleeping?"]
- id: new-country-wife
  emotion: depression
  problem: loneliness
  opening: I followed my husband abroad and I've become a person who waits for him to get home.
  facts:
    - text: My German runs out after bread, and the baker answers in English anyway.
      questions: ["What makes it hard to connect?", "do you speak the language", "How do you get on communicating with locals?"]
    - text: I was a dentist in Lima, but here my diploma is only paper.
      questions: ["What did you do before?", "Are you able to work?", "what's become of your profession"]
    - text: He comes in glowing about his lab and says I should try yoga.
      questions: ["How does your husband respond?", "does he understand", "How is your partner finding the move?"]
    - text: On Sundays my family prop me on the table by video while they eat.
      questions: ["How do you keep up with home?", "Do you talk to your relatives?", "what contact do you have with your parents"]
    - text: I have a one-way ticket saved in a tab and I check the price daily.
      trust: 0.6
      questions: ["What do you think about doing?", "do you want to go back", "How tempted are you to return for good?"]
  unanswerable: ["How long is his contract?", "do you have kids", "Have you seen a doctor there?"]
- id: parents-late-divorce
  emotion: sadness
  problem: family
  opening: My parents are divorcing after forty years and I feel about six.
  facts:
    - text: They announced it between the roast and the crumble, holding a prepared statement.
      questions: ["How did you hear?", "did they tell you together", "How was the news broken?"]
    - text: The house goes on the market Monday, with our heights still on the doorframe.
      questions: ["What's changing practically?", "Are they selling up?", "what happens to the family home"]
    - text: Mum rings to tell me things about Dad that a son shouldn't know.
      questions: ["What position does it put you in?", "are you caught in the middle", "How is your mother leaning on you?"]
    - text: People say at least you're grown up, so I've stopped mentioning it.
      questions: ["How have others reacted?", "Do your friends get it?", "who can you talk to"]
    - text: They say they stayed for us, so now every holiday photo looks staged.
      trust: 0.6
      questions: ["How has it changed how you see the past?", "did you think they were happy", "What does it do to your childhood memories?"]
  unanswerable: ["Is anyone else involved?", "Are you married yourself?", "where will your dad live"]
- id: baby-due-no-model
  emotion: fear
  problem: parenting
  opening: I'm about to be a father and I'm terrified.
  facts:
    - text: She's thirty-six weeks, so it could be any Tuesday now.
      questions: ["When is the baby due?", "is it soon", "How far along is the pregnancy?"]
    - text: Mine went out for a part for the car when I was four.
      questions: ["What was your own dad like?", "Did you grow up with a father?", "what role model did you have"]
    - text: I've assembled the cot, taken it apart and assembled it again.
      questions: ["How are you getting ready?", "is the nursery done", "What do you do with the nervous energy?"]
    - text: Leah thinks I've gone quiet because I'm so calm.
      questions: ["What does your partner make of it?", "Have you told her you're scared?", "how much does she know"]
    - text: After the last scan I drove past our turning and kept going for forty miles.
      trust: 0.6
      questions: ["What's been your worst moment?", "do you ever feel like running", "When have you had the urge to escape?"]
  unanswerable: ["Is it a boy or a girl?", "Do you get paternity leave?", "was it planned"]
- id: my-kid-the-bully
  emotion: shame
  problem: parenting
  opening: The school rang, and it turns out my child is the bully.
  facts:
    - text: She ran an account rating another girl's body, with pictures, for months.
      questions: ["What did she do?", "was it online", "What form did the bullying take?"]
    - text: They've excluded her for five days and taken her off the ski trip.
      questions: ["What is the school doing?", "Has she been suspended?", "what punishment did she get"]
    - text: She shrugged at me, and then I heard her being sick upstairs.
      questions: ["How has she reacted?", "is she sorry", "What remorse has she shown?"]
    - text: I shop in the next town in case I meet the other mother.
      questions: ["How is it affecting your daily life?", "Have you spoken to the victim's parents?", "who are you avoiding"]
    - text: Some of those captions were things I say about women on the television.
      trust: 0.6
      questions: ["Where do you think she learned it?", "do you feel it came from home", "What example do you worry you've set?"]
  unanswerable: ["How old is she?", "How is the other girl doing?", "what does her dad say"]
- id: brother-relapse-watch
  emotion: anxiety
  problem: family
  opening: My brother's out of rehab and I can't stop watching him.
  facts:
    - text: He's on day seventy-one and goes to his meetings, as far as I know.
      questions: ["How is he doing?", "is he staying sober", "How far into recovery is he?"]
    - text: He's on my sofa because our parents have changed their locks.
      questions: ["Why has it fallen to you?", "Does he live with you?", "where is he staying"]
    - text: I sniff his mugs and feel along the back of the cistern.
      questions: ["What does watching him involve?", "do you search his things", "How do you check up on him?"]
    - text: I went to a group for relatives once and left at the tea break.
      questions: ["What support is there for you?", "Have you tried Al-Anon?", "who helps you with this"]
    - text: Last time I switched my phone off for one film and he ended up in intensive care.
      trust: 0.6
      questions: ["Why can't you let your guard down?", "has he relapsed before", "What happened the previous time?"]
  unanswerable: ["Is he looking for work?", "is he older than you", "What started his drinking?"]
- id: housemate-boyfriend
  emotion: anger
  problem: friendship
  opening: I signed up to live with my friend, not her boyfriend as well.
  facts:
    - text: He's there six nights a week and has a shelf in the fridge.
      questions: ["How often is he round?", "has he basically moved in", "How much time does he spend at yours?"]
    - text: He takes half-hour showers and the bills are still split two ways.
      questions: ["What about the costs?", "Does he chip in?", "who pays for the utilities"]
    - text: So far my protest has been one sticky note with a smiley face.
      questions: ["How have you raised it?", "have you talked to her", "What have you done to complain?"]
    - text: We're both tied into the tenancy until next August.
      questions: ["What are your options?", "Could you move out?", "when does the lease end"]
    - text: Really I miss her, we used to eat cereal on my bed and talk.
      trust: 0.6
      questions: ["What's underneath the anger?", "do you feel replaced", "How has the friendship changed?"]
  unanswerable: ["Does the landlord know?", "How long have they been dating?", "what does he do for work"]
- id: retired-no-mates
  emotion: depression
  problem: loneliness
  opening: I retired and found out I didn't have friends, I had colleagues.
  facts:
    - text: I did thirty-four years in the sorting office, same bench, same jokes.
      questions: ["What did you use to do?", "were you there a long time", "Where did you spend your career?"]
    - text: I dropped in once with doughnuts and had to wear a visitor's badge.
      questions: ["What contact have you had with them since?", "Have you been back?", "how did seeing your old workmates go"]
    - text: I still wake at four, then lie there with nothing to be late for.
      questions: ["How are you sleeping?", "do you wake early", "What are mornings like?"]
    - text: The library has a poster for a men's woodwork shed, and I've read it often.
      questions: ["What might you try?", "Are there any local groups?", "what activities have caught your eye"]
    - text: I reckon a man is what he's needed for, and nobody's short of me.
      trust: 0.6
      questions: ["How do you see yourself now?", "do you feel useless", "What's happened to your sense of purpose?"]
  unanswerable: ["Are you married?", "Is the pension enough?", "was retiring your choice"]
- id: children-or-not
  emotion: sadness
  problem: relationship
  opening: We love each other and I think we have to split up.
  facts:
    - text: I want children, and he has finally said out loud that he never will.
      questions: ["What's come between you?", "do you want different things", "What is the dealbreaker?"]
    - text: I turn thirty-seven in January and the clinic says not to dawdle.
      questions: ["Why decide now?", "Is time a factor?", "how old are you"]
    - text: We've been so gentle since, he warms my side of the bed.
      questions: ["How are things at home?", "are you arguing", "What's the atmosphere between you?"]
    - text: We bought a narrowboat together and you can't saw that in half.
      questions: ["What would separating involve?", "Do you own a home together?", "what property do you share"]
    - text: I could leave him, meet nobody, and end up with neither.
      trust: 0.6
      questions: ["What frightens you about going?", "do you think you'd regret it", "What's the biggest risk?"]
  unanswerable: ["What are his reasons?", "have you seen a couples counsellor", "What does your mum think?"]
- id: eggs-on-the-window
  emotion: fear
  problem: neighbours
  opening: Someone on our street wants my family gone.
  facts:
    - text: First it was eggs, and now it's go home painted on the bins.
      questions: ["What has been happening?", "is it racist abuse", "What kind of harassment is it?"]
    - text: The doorbell camera only ever catches a hood and white trainers.
      questions: ["Who do you think is behind it?", "Have you got any footage?", "what evidence is there"]
    - text: My youngest has started wetting the bed and won't sleep at the front.
      questions: ["How are the children?", "have the kids noticed", "What is it doing to your little ones?"]
    - text: The widow opposite came over with a bucket and scrubbed without a word.
      questions: ["How have other neighbours been?", "Has anyone stood by you?", "who on the street is kind"]
    - text: I've taped the letterbox shut because I keep thinking about petrol.
      trust: 0.6
      questions: ["What are you afraid comes next?", "do you think it will escalate", "What's the worst you imagine?"]
  unanswerable: ["What have the police said?", "When did you move there?", "could you be rehoused"]
- id: read-her-diary
  emotion: shame
  problem: parenting
  opening: I read my daughter's diary and she knows.
  facts:
    - text: She'd gone so quiet since half-term that I convinced myself it was drugs.
      questions: ["What made you look?", "were you worried about her", "Why did you go snooping?"]
    - text: It was only a crush on a girl in orchestra, and some poems.
      questions: ["What did you find?", "Was there anything serious in it?", "what had she written"]
    - text: I gave myself away by using a name I shouldn't have known.
      questions: ["How did she find out?", "did she catch you in the act", "How were you rumbled?"]
    - text: She takes her plate upstairs now and calls me by my first name.
      questions: ["How are things between you?", "Is she speaking to you?", "how has she treated you since"]
    - text: She was planning to tell me on her birthday, and I stole that from her.
      trust: 0.6
      questions: ["What do you regret most?", "would she have told you herself", "What do you feel you've taken away?"]
  unanswerable: ["Have you apologised?", "how old is she", "Does she have siblings?"]
- id: deployment
  emotion: anxiety
  problem: relationship
  opening: My husband is coming home from deployment and I should be more excited.
  facts:
    - text: He's been at sea for nine months, the longest we've done.
      questions: ["How long has he been away?", "was it a long tour", "Where has he been serving?"]
    - text: Last time he barely spoke until Easter and sat facing every door.
      questions: ["What have other homecomings been like?", "Did he come back different before?", "how did he adjust previously"]
    - text: The baby was four months when he left and screams at men now.
      questions: ["How will the children take it?", "will your little one remember him", "What worries you about him meeting the baby again?"]
    - text: The other wives are painting banners, so I can hardly say it to them.
      questions: ["Who can you be honest with?", "Do other military families understand?", "what's the support like on base"]
    - text: I've run this house my way and I've liked it better.
      trust: 0.6
      questions: ["How has it been on your own?", "have you enjoyed the independence", "What will you lose when he's back?"]
  unanswerable: ["What date does he arrive?", "Will he be posted again?", "do you work"]
- id: dna-kit
  emotion: anger
  problem: family
  opening: My mother has lied to me for forty-four years.
  facts:
    - text: A birthday ancestry kit matched me with three half-sisters in Hull.
      questions: ["How did you find out?", "was it a DNA test", "What did you discover?"]
    - text: She said it was a long time ago and asked if I wanted a sandwich.
      questions: ["What did she say?", "Have you confronted her?", "how did your mum react"]
    - text: The man himself died in 2021, so I missed him by a whisker.
      questions: ["What do you know about your biological father?", "can you meet him", "Is your birth dad still living?"]
    - text: I stare at my nose while I'm shaving and wonder whose it is.
      questions: ["How has it affected your sense of self?", "Do you feel like a different person?", "what's it done to your identity"]
    - text: The dad who raised me has no idea, and now I'm lying to him too.
      trust: 0.6
      questions: ["Who are you protecting?", "does the man who brought you up know", "What secret are you now carrying?"]
  unanswerable: ["Have you messaged your half-sisters?", "What does your wife say?", "is it affecting your job"]
- id: housebound-friends
  emotion: depression
  problem: loneliness
  opening: I got ill and my friends slowly carried on without me.
  facts:
    - text: It's ME, and washing my hair uses up the whole day.
      questions: ["What's the illness?", "is it a long-term condition", "How limited are you physically?"]
    - text: I cancelled so many times that the invitations politely dried up.
      questions: ["How did you drift apart?", "Do they still ask you to things?", "why did people stop coming"]
    - text: I used to be the one who booked the minibus and danced on it.
      questions: ["What were you like before?", "were you sociable", "What was your old life like?"]
    - text: There's a woman in New Zealand from a forum who sends me voice notes.
      questions: ["Who do you still have?", "Have you found anyone online?", "who understands what it's like"]
    - text: I suspect they think I'm putting it on, and some days I wonder myself.
      trust: 0.6
      questions: ["What do you imagine they think of you?", "do they believe you're ill", "What doubts creep in?"]
  unanswerable: ["What treatment are you having?", "how do you manage for money", "Who does your shopping?"]
- id: foster-goodbye
  emotion: sadness
  problem: parenting
  opening: The little boy we fostered has moved on and I'm not meant to call it grief.
  facts:
    - text: He came at three days old and left able to say tractor.
      questions: ["How long was he with you?", "did you have him from birth", "What age was he when he went?"]
    - text: He's gone to a lovely couple by the sea, for keeps.
      questions: ["Where is he now?", "Was he adopted?", "what's his new family like"]
    - text: The social worker has already phoned to ask if the cot's free.
      questions: ["How has the agency been?", "have they asked you to take another", "What support do the professionals give you?"]
    - text: There's a handprint on the patio door that I clean around.
      questions: ["What's it like in the house?", "Are there reminders of him?", "what have you kept"]
    - text: They asked us first, and I said we were too old.
      trust: 0.6
      questions: ["What do you regret?", "could you have kept him", "Why didn't you adopt him yourselves?"]
  unanswerable: ["Will you be allowed to visit?", "Why was he in care?", "how many have you fostered"]
- id: living-alone-fall
  emotion: fear
  problem: loneliness
  opening: It has dawned on me that if something happened, nobody would know.
  facts:
    - text: I slipped getting out of the bath and lay on the lino until morning.
      questions: ["What brought this on?", "have you had a fall", "What gave you the scare?"]
    - text: I never married, and my one nephew sends a calendar from Toronto.
      questions: ["What family do you have?", "Any relatives nearby?", "who is your next of kin"]
    - text: The flats either side are holiday lets now, all suitcases and key boxes.
      questions: ["Who lives around you?", "do you know your neighbours", "What is your building like?"]
    - text: I wash at the sink these days and carry the phone in a sponge bag.
      questions: ["What have you changed since?", "Are you taking precautions?", "how do you keep yourself safe"]
    - text: I haven't told the doctor, in case they start talking about a home.
      trust: 0.6
      questions: ["What stops you asking for help?", "does your GP know", "What medical attention did you get?"]
  unanswerable: ["How old are you?", "do you belong to a church or club", "What did you do for a living?"]
- id: dumped-by-text
  emotion: shame
  problem: breakup
  opening: I ended a four-year relationship in the most cowardly way possible.
  facts:
    - text: I cleared my half of the flat while she was on shift and sent a text.
      questions: ["How did you do it?", "did you tell her in person", "What was cowardly about it?"]
    - text: I'd known for a year, and I still let her book Greece.
      questions: ["When did you know it was over?", "Was it a sudden decision?", "how long had you wanted out"]
    - text: My own mother took her flowers and isn't answering me.
      questions: ["How have people reacted?", "is your family on your side", "What do your parents think?"]
    - text: She's asked for one coffee, just to hear why.
      questions: ["What does she want now?", "Has she been in touch?", "what chance is there to explain"]
    - text: If anyone cries in front of me I agree to anything, I'd have married her.
      trust: 0.6
      questions: ["Why couldn't you face her?", "do you struggle with confrontation", "What did you fear would happen if you talked?"]
  unanswerable: ["Where are you living now?", "is there someone else", "Who is paying the rent?"]
- id: late-talker
  emotion: anxiety
  problem: parenting
  opening: My son isn't talking yet and I can't think about anything else.
  facts:
    - text: He's two and a half and has one word, which is more of a hum.
      questions: ["Where is he up to?", "does he say anything at all", "How old is he?"]
    - text: His hearing test was fine and speech therapy has a ten-month queue.
      questions: ["What have professionals said?", "Has he been assessed?", "what's happening with referrals"]
    - text: I'm on forums until two, comparing him with strangers' videos.
      questions: ["What do you do with the worry?", "have you been googling", "How much research are you doing?"]
    - text: My husband says Einstein was late and goes back to his dinner.
      questions: ["What does his dad think?", "Is your partner worried too?", "how does your other half see it"]
    - text: I parked him in front of cartoons all last winter so I could work.
      trust: 0.6
      questions: ["What do you think caused it?", "do you blame yourself", "Where does the guilt come from?"]
  unanswerable: ["Does he go to nursery?", "is he your first", "Do you speak other languages at home?"]
- id: friend-and-my-ex
  emotion: anger
  problem: friendship
  opening: My best mate is going out with my ex.
  facts:
    - text: I saw her bike chained outside his house at seven in the morning.
      questions: ["How did you find out?", "did he tell you himself", "What gave them away?"]
    - text: She and I only finished in April, her shampoo's still in my shower.
      questions: ["When did you break up?", "Was the split recent?", "how long since you were with her"]
    - text: He sat with me night after night, nodding, while I cried about her.
      questions: ["What makes it such a betrayal?", "had you confided in him", "What role did he play after the breakup?"]
    - text: We're in the same band and there's a tour booked for autumn.
      questions: ["How much do your lives overlap?", "Can you avoid him?", "when do you have to see him next"]
    - text: They suit each other, I noticed it years ago and said nothing.
      trust: 0.6
      questions: ["What's hardest to admit?", "did you see it coming", "What do you honestly think of them as a couple?"]
  unanswerable: ["Why did you and she split?", "Are you seeing anyone?", "what do your parents say"]
- id: single-dad-treadmill
  emotion: depression
  problem: parenting
  opening: I'm raising three kids alone and I've stopped feeling anything much.
  facts:
    - text: Their mum went to find herself two summers ago and sends the odd postcard.
      questions: ["How did you come to be on your own?", "is their mother around", "What happened to your partner?"]
    - text: It's lunchboxes, depot, tea, baths, ironing, and then it's lunchboxes.
      questions: ["What's a normal day?", "Do you get any downtime?", "walk me through your routine"]
    - text: By the twentieth of the month I tell them I ate at work.
      questions: ["How is money?", "can you make ends meet", "How tight is the budget?"]
    - text: The GP gave me tablets and they're still in the paper bag.
      questions: ["What help have you sought?", "Are you on any medication?", "what did the doctor suggest"]
    - text: My eldest is eleven and she's started asking whether I've had a nice day, carefully.
      trust: 0.6
      questions: ["How is it affecting the children?", "have the kids noticed you're low", "Who is taking on too much at home?"]
  unanswerable: ["Do the grandparents help?", "would you date again", "Does your boss know?"]
- id: birthday-nobody-came
  emotion: sadness
  problem: loneliness
  opening: I had a thirtieth birthday party and I wish I hadn't.
  facts:
    - text: I reserved a table for sixteen and two came, one of them briefly.
      questions: ["What happened?", "did people turn up", "How many guests were there?"]
    - text: The messages arrived all afternoon, babysitters, headaches, so sorry, next time.
      questions: ["What reasons did they give?", "Did they let you know?", "what were the excuses"]
    - text: I've been to every hen do and helped most of them move house.
      questions: ["What sort of friend have you been?", "do you show up for them", "How one-sided is the effort?"]
    - text: The waitress wouldn't charge for the platters, and that's what set me off crying.
      questions: ["When did it hit you?", "Did you get upset there?", "how were the staff"]
    - text: I think I'm everybody's eighth favourite person and nobody's first.
      trust: 0.6
      questions: ["What do you take it to mean?", "do you feel you matter to anyone", "Where do you believe you rank with people?"]
  unanswerable: ["Did your family mark the day?", "do you have a partner", "Will you say anything to them?"]
- id: father-released
  emotion: fear
  problem: family
  opening: My father is getting out of prison and he's asked where I live.
  facts:
    - text: The liaison officer's letter says the third of next month.
      questions: ["When is he released?", "is it soon", "How much notice have you been given?"]
    - text: He got twelve years for what he did to my mum.
      questions: ["What was he inside for?", "Was it a violent crime?", "how long was his sentence"]
    - text: His licence bans him from the county, for whatever paper is worth.
      questions: ["What protection do you have?", "is there a restraining order", "What conditions will he be under?"]
    - text: My aunt thinks he's found God, and she has my address.
      questions: ["How might he find you?", "Is anyone in the family on his side?", "which relatives talk to him"]
    - text: I was fourteen and it was my evidence that did it.
      trust: 0.6
      questions: ["Why would he come looking for you?", "did you testify", "What was your part in the trial?"]
  unanswerable: ["How is your mum now?", "Do you live with anyone?", "have you had therapy"]
- id: ashamed-of-mum
  emotion: shame
  problem: family
  opening: I was embarrassed by my own mother and she saw.
  facts:
    - text: At my chambers party I corrected her grammar in front of a judge.
      questions: ["What happened?", "did you say something to her", "How did you show her up?"]
    - text: She cleaned offices at five every morning to buy my books.
      questions: ["What was it like growing up?", "Did she sacrifice a lot?", "what has she done for you"]
    - text: She took an earlier coach home and texted thank you for having me.
      questions: ["How did she react?", "was she hurt", "What has she said since?"]
    - text: I'd like to go up on Sunday and just sit in her kitchen.
      questions: ["What do you want to do now?", "Will you visit her?", "how might you make it up"]
    - text: I sanded off my accent at eighteen and I'm a fake in both places.
      trust: 0.6
      questions: ["What's going on underneath?", "do you feel like an impostor", "Where do you feel you belong?"]
  unanswerable: ["Is your dad around?", "What did your colleagues say?", "do you have siblings"]
- id: friend-in-crisis-calls
  emotion: anxiety
  problem: friendship
  opening: My friend leans on me so hard that I flinch when my phone lights up.
  facts:
    - text: She rings about five times a day, and an hour is a short one.
      questions: ["How much does she contact you?", "is it every day", "How frequent are the calls?"]
    - text: Her fiance and her job both went in the same month.
      questions: ["What is she going through?", "Did something happen to her?", "why is she struggling"]
    - text: She says therapists are strangers and I'm the only one who gets it.
      questions: ["Who else does she have?", "is she getting professional help", "How does she respond to the idea of counselling?"]
    - text: I failed a pharmacology exam after talking her through the night before.
      questions: ["What is it costing you?", "Are your studies suffering?", "how has it spilled into your own life"]
    - text: I believe the one call I don't pick up will be the one that mattered.
      trust: 0.6
      questions: ["What stops you stepping back?", "are you scared she'll harm herself", "What do you fear if you set a limit?"]
  unanswerable: ["How long have you been friends?", "does she live near you", "Who do you talk to?"]
- id: parking-war
  emotion: anger
  problem: neighbours
  opening: A neighbour keeps taking the disabled bay outside our house.
  facts:
    - text: It's there for my wife, who's been in a wheelchair since her stroke.
      questions: ["Why do you need the space?", "is it for you", "Who in the household has a disability?"]
    - text: On Tuesday I pushed her two streets in sleet and she missed physio.
      questions: ["What problems does it cause?", "Have you missed appointments?", "what happens when you can't park"]
    - text: He told me he pays road tax and she doesn't look that bad.
      questions: ["What does he say?", "have you asked him to move", "What is his attitude?"]
    - text: The council says the paint is only advisory, so no ticket.
      questions: ["What can the authorities do?", "Can he be fined?", "how is the bay enforced"]
    - text: It's easier to hate him than to think about what's happened to us.
      trust: 0.6
      questions: ["What else might the anger be about?", "is it really just the parking", "What feelings does the feud keep at bay?"]
  unanswerable: ["Could you put in a driveway?", "do you have carers coming in", "How long has he lived there?"]
- id: swiping-years
  emotion: depression
  problem: dating
  opening: I've been on the dating apps so long that I've gone numb.
  facts:
    - text: I kept a tally, and it's sixty-three first dates in five years.
      questions: ["How long have you been at it?", "have you met many people", "How much dating have you done?"]
    - text: The last one met my friends, left a toothbrush and then evaporated.
      questions: ["What happened most recently?", "Have you been ghosted?", "how did the latest one end"]
    - text: I'm put on the sofa bed at family dos because the couples need doors.
      questions: ["How does your family treat you?", "do relatives make you feel left out", "What is being the single one like at gatherings?"]
    - text: I deleted everything for Lent and slept better, but I crept back.
      questions: ["What has helped?", "Have you taken a break?", "what's it like when you stop swiping"]
    - text: The only thing all those evenings had in common was me.
      trust: 0.6
      questions: ["Why do you think it hasn't worked?", "do you think something's wrong with you", "What conclusion have you drawn about yourself?"]
  unanswerable: ["What are you looking for in someone?", "Do you want children?", "do you like your job"]
- id: son-stopped-talking
  emotion: sadness
  problem: parenting
  opening: My boy used to tell me everything and now I get grunts.
  facts:
    - text: It came on around his fourteenth birthday, along with the deodorant.
      questions: ["When did it change?", "is he a teenager", "What age is he?"]
    - text: We went fishing every other Sunday, and his rod's got cobwebs now.
      questions: ["What did you use to do together?", "Did you share a hobby?", "what do you miss"]
    - text: His teachers say he's funny and popular, so it's only at home.
      questions: ["How is he elsewhere?", "is he ok at school", "What do other adults say about him?"]
    - text: Sometimes in the car, in the dark, a whole sentence slips out.
      questions: ["When does he open up?", "Are there moments he still talks?", "where do you connect best"]
    - text: I did the same to my dad, and he died before I came back round.
      trust: 0.6
      questions: ["Why does it cut so deep?", "were you like that at his age", "How were things with your own father?"]
  unanswerable: ["Does he talk to his mum?", "how much is he on screens", "Is he your only child?"]
- id: asking-for-divorce
  emotion: fear
  problem: divorce
  opening: I've decided to leave my wife and I can't get the words out.
  facts:
    - text: There's no villain, I just stopped loving her somewhere in my forties.
      questions: ["Why do you want to go?", "is there someone else", "What went wrong in the marriage?"]
    - text: First it was after the exams, then after her hip, now it's after Christmas.
      questions: ["When do you plan to tell her?", "Have you been putting it off?", "what's the timing"]
    - text: She has no idea, she's been pricing up camper vans for us.
      questions: ["How does she see things?", "does she suspect", "How much of a shock will it be?"]
    - text: I've had heartburn since spring and I chew those chalky tablets like sweets.
      questions: ["What is holding it in doing to you?", "Has your health suffered?", "any physical symptoms"]
    - text: Our daughters will take her side, and I'll not be asked to walk anyone down an aisle.
      trust: 0.6
      questions: ["What do you dread most?", "are you afraid of losing your kids", "How do you expect the children to respond?"]
  unanswerable: ["Where would you live?", "Have you spoken to a lawyer?", "does any friend know"]
- id: jealous-scene
  emotion: shame
  problem: relationship
  opening: I made a jealous scene at my boyfriend's work party.
  facts:
    - text: I accused his manager of being after him, loudly, beside the buffet.
      questions: ["What did you do?", "did you confront someone", "What did the outburst involve?"]
    - text: All she'd done was straighten his collar and laugh.
      questions: ["What set you off?", "Was anything actually going on?", "what did you see that made you jealous"]
    - text: He's staying at his brother's and says he needs until the weekend.
      questions: ["Where do things stand now?", "are you still together", "How has your boyfriend responded?"]
    - text: I've got a first appointment with a therapist on Wednesday, my own idea.
      questions: ["What are you doing about it?", "Would you consider counselling?", "what help have you lined up"]
    - text: I've put on three stone since we met and I can't see why he stays.
      trust: 0.6
      questions: ["Where does the insecurity come from?", "do you feel good enough for him", "How is your self-esteem?"]
  unanswerable: ["Had you been drinking?", "Has it affected his job?", "how long have you been a couple"]
- id: meeting-birth-mother
  emotion: anxiety
  problem: family
  opening: I'm meeting my birth mother for the first time and I can't keep still.
  facts:
    - text: We've settled on a garden centre cafe, halfway, this Saturday.
      questions: ["What's the arrangement?", "is it somewhere public", "When and where is the reunion?"]
    - text: Having my own baby did it, all those forms asking for family history.
      questions: ["What made you look for her?", "Did something prompt the search?", "why trace her now"]
    - text: The file says she was sixteen and knitted me a hat.
      questions: ["What do you know about her?", "was she young when she had you", "What do the adoption records say?"]
    - text: My mum said of course you must go, and then cleaned the oven for hours.
      questions: ["How do your adoptive parents feel?", "Have you told the family who raised you?", "how's your mum taking it"]
    - text: She might look me over and decide she was right the first time.
      trust: 0.6
      questions: ["What are you most nervous of?", "are you afraid of rejection", "What's the worst way it could go?"]
  unanswerable: ["Is anyone going with you?", "What about your birth father?", "what will you ask her first"]
- id: golden-sister
  emotion: anger
  problem: family
  opening: My parents have bailed my sister out again and I'm supposed to smile.
  facts:
    - text: They've bought her a flat, after the candle business and the two cars.
      questions: ["What have they done for her?", "did they give her money", "What was the latest handout?"]
    - text: When I asked to borrow for a boiler, Dad printed a repayment schedule.
      questions: ["How do they treat you?", "Have they ever helped you out?", "what happens when you need something"]
    - text: Mum's line is that I've always been the one who copes.
      questions: ["How do they justify it?", "have you told them it's unfair", "What's their explanation?"]
    - text: I've skipped three Sunday lunches and blamed work.
      questions: ["How are you handling it?", "Are you still seeing them?", "how much distance have you taken"]
    - text: Sometimes I think about falling apart just to see if they'd come.
      trust: 0.6
      questions: ["What do you really want from them?", "is it more about attention than cash", "What do you fantasise about?"]
  unanswerable: ["Do you and your sister get on?", "who's the eldest", "Can your parents afford it?"]
- id: hill-farm
  emotion: depression
  problem: loneliness
  opening: I farm on my own and some weeks I only talk to the dog.
  facts:
    - text: It's four miles of track to the next chimney, and no signal.
      questions: ["Where do you live?", "is it very remote", "How far away is your nearest neighbour?"]
    - text: The mart went online and the pub's a holiday cottage, so that was that.
      questions: ["Where did you use to see people?", "Is there anywhere local to go?", "what happened to the social side"]
    - text: I've let the walls fall and there's post unopened since lambing.
      questions: ["How is the farm doing?", "are you keeping on top of things", "What jobs are slipping?"]
    - text: The vet stayed for a tea last time and left a charity's card under the mug.
      questions: ["Who has noticed?", "Has anyone offered help?", "what support have you been pointed to"]
    - text: Five generations held this place, and I'd be the one who wanted a bungalow in town.
      trust: 0.6
      questions: ["What keeps you there?", "would you ever sell up", "What does the family legacy mean for you?"]
  unanswerable: ["Have you ever been married?", "how many sheep do you run", "Are you sleeping?"]
- id: unrequited-friend
  emotion: sadness
  problem: friendship
  opening: I told my best friend I was in love with him and he was very kind about it.
  facts:
    - text: He held both my hands and said I was like a sister.
      questions: ["What did he say?", "does he feel the same", "How did he turn you down?"]
    - text: I'd been carrying it about since a camping trip six years back.
      questions: ["How long have you felt this way?", "Is it a new feeling?", "when did you fall for him"]
    - text: He used to send forty daft things a day and now he uses full stops.
      questions: ["How are things between you now?", "is it awkward", "How has your messaging changed?"]
    - text: I'm going to my gran's in Donegal for a month to be fed.
      questions: ["What will you do next?", "Can you get some space?", "how are you planning to recover"]
    - text: I let two good men go because I was keeping the seat free.
      trust: 0.6
      questions: ["What has the waiting cost you?", "have you dated other people", "How has it shaped your love life?"]
  unanswerable: ["Is he seeing anyone?", "Why did you tell him now?", "do your mutual friends know"]
- id: daughter-not-eating
  emotion: fear
  problem: parenting
  opening: My daughter is getting thinner in front of me.
  facts:
    - text: She cuts one potato into sixteen pieces and moves them about.
      questions: ["What are mealtimes like?", "is she eating anything", "How does she behave around food?"]
    - text: It started after a dance teacher said something about her line.
      questions: ["How did it begin?", "Did someone comment on her body?", "what triggered the dieting"]
    - text: The GP didn't like her pulse and has marked the referral urgent.
      questions: ["What medical help is she getting?", "has she seen a doctor", "What did the check-up show?"]
    - text: Her little brother has started being very good and very quiet.
      questions: ["How is the rest of the family?", "Are her siblings affected?", "what about your other kids"]
    - text: When the first few pounds came off I told her she looked lovely.
      trust: 0.6
      questions: ["What do you wish you'd done differently?", "do you feel guilty", "How did you react to the early weight loss?"]
  unanswerable: ["Is she still going to school?", "how old is she", "Have you had time off work?"]
- id: eleven-month-marriage
  emotion: shame
  problem: divorce
  opening: My marriage lasted eleven months and I can't face anyone.
  facts:
    - text: We'd never lived together, and it turned out we couldn't agree on a lightbulb.
      questions: ["What went wrong?", "did you argue a lot", "Why did it break down so fast?"]
    - text: There were six hundred guests and my father's still paying for the hall.
      questions: ["What was the wedding like?", "Was it a big do?", "who footed the bill"]
    - text: The aunties have been told he's working in Dubai.
      questions: ["What do people know?", "have you told the wider family", "What story is going round the community?"]
    - text: I'm back in my childhood bedroom with the gifts stacked round the bed.
      questions: ["Where are you living?", "Did you move back home?", "what are your surroundings like now"]
    - text: The day I left I sang in the car, and what sort of person does that?
      trust: 0.6
      questions: ["How do you really feel about it ending?", "is part of you relieved", "What was the moment of leaving like?"]
  unanswerable: ["Was it arranged?", "Have you filed the papers?", "is he still contacting you"]
- id: open-relationship
  emotion: anxiety
  problem: relationship
  opening: I agreed to an open relationship and I'm not as cool as I said.
  facts:
    - text: Sam brought it up in January, with a book and highlighted passages.
      questions: ["How did it come about?", "was it your idea", "Who suggested seeing other people?"]
    - text: The deal is no friends, no sleepovers and never in our bed.
      questions: ["What did you agree?", "Are there rules?", "what boundaries did you set"]
    - text: On their date nights I regrout things and listen for taxis.
      questions: ["What do you do when your partner's out?", "do you wait up", "How do you get through those evenings?"]
    - text: I've had one coffee with someone and talked about Sam throughout.
      questions: ["How has it been on your side?", "Are you seeing anyone else yourself?", "what about your own dates"]
    - text: I only said yes because half of Sam seemed better than none.
      trust: 0.6
      questions: ["Why did you go along with it?", "were you afraid of being left", "What made it impossible to refuse?"]
  unanswerable: ["How long have you been together?", "do your friends know", "Have you tried a couples therapist?"]
- id: endless-favours
  emotion: anger
  problem: neighbours
  opening: I did the lady next door one favour and now I seem to be her staff.
  facts:
    - text: It began with a pint of milk when she broke her wrist last winter.
      questions: ["How did it start?", "was she unwell at first", "What was the original good turn?"]
    - text: Now it's prescriptions, toenails, and banging on the wall when the remote goes missing.
      questions: ["What does she ask of you?", "Do you do personal care?", "what errands are you running these days"]
    - text: Her son lives twenty minutes away and texts me lists.
      questions: ["Where is her family?", "does she have children who could help", "What do her relatives contribute?"]
    - text: I creep about my own kitchen with the light off so she'll think I'm out.
      questions: ["How is it affecting you at home?", "Do you avoid her?", "how do you get any peace"]
    - text: I wasn't there for my own mother, so I can't get the word no out.
      trust: 0.6
      questions: ["Why do you keep doing it?", "is guilt part of it", "What makes refusing so difficult?"]
  unanswerable: ["Have you rung social services?", "does she pay you", "How old is she?"]
- id: sober-and-uninvited
  emotion: depression
  problem: friendship
  opening: I gave up drinking and my whole social life went with it.
  facts:
    - text: I woke up in a bus depot with no shoes and thought, that'll do.
      questions: ["What made you stop?", "was there a wake-up call", "What was your turning point with alcohol?"]
    - text: It's two hundred days tomorrow, according to the app.
      questions: ["How long has it been?", "Are you newly sober?", "when was your last drink"]
    - text: They said come back when you're fun again, and they were only half joking.
      questions: ["How did your friends react?", "were your mates supportive", "What did the pub crowd say?"]
    - text: Friday nights I do a jigsaw and I'm in bed by nine, staring.
      questions: ["How do you spend your free time?", "Do you go out at weekends?", "what are your evenings like"]
    - text: I think the drunk one was the personality and I'm just the packaging.
      trust: 0.6
      questions: ["How do you see yourself now?", "do you feel boring without it", "Who are you when you're sober?"]
  unanswerable: ["Do you go to meetings?", "What does your family think?", "has your health improved"]
- id: street-emptied
  emotion: sadness
  problem: neighbours
  opening: The family next door have moved and I'm surprised how much I've cried.
  facts:
    - text: Their landlord sold up and they couldn't find three bedrooms this side of the river.
      questions: ["Why did they go?", "was it their choice", "What forced the move?"]
    - text: The twins did their spellings at my table every day until their mum got in.
      questions: ["What were they to you?", "Did you see a lot of them?", "how involved were you with their children"]
    - text: The new man wears earphones and has gravelled over the lawn.
      questions: ["Who lives there now?", "have you met the new people", "What is their replacement like?"]
    - text: I've been asked for lunch, but it's two buses and my hip is bad.
      questions: ["How will you keep in touch?", "Could you visit?", "what stops you going to see them"]
    - text: In my head I called them my grandchildren, never having had any.
      trust: 0.6
      questions: ["What gap did they fill?", "do you have family of your own", "How did you privately think of them?"]
  unanswerable: ["When did they leave?", "do you know others on the street", "Would you think of moving yourself?"]
