# Model-written.
- id: roundabout
  emotion: fear
  problem: driving
  opening: My car has been sitting outside so long there's moss on the wipers.
  facts:
    - text: A lorry clipped me on the roundabout and spun me right round.
      questions: ["what happened", "I'm wondering, if it's okay to ask, whether there was an accident of some kind?", "Tell me about the crash, if there was one."]
    - text: It'll be a year in November.
      questions: ["since when?", "has it been lnog", "Could you give me a rough sense of how much time has gone by?"]
    - text: I take three buses to the depot. I've had two warnings for lateness.
      questions: ["and work?", "I don't want to assume, but is this causing trouble with your job?", "how do u get around then"]
    - text: My wife says just get back in, as though it were a cold swimming pool.
      questions: ["and at home?", "is your partner understanding", "Perhaps you could share how those closest to you have reacted."]
    - text: I was looking at my phone. The insurers never found that out.
      trust: 0.6
      questions: ["anything you havent told anyone?", "Forgive me if this is off the mark, but do you feel partly to blame?", "whose fault was it"]
  unanswerable: ["what make is it", "I wonder whether you were injured at all?", "Tell me about when you first learned."]
- id: wedding-list
  emotion: anger
  problem: family
  opening: My sister is getting married and I've been put at the table by the toilets, so to speak.
  facts:
    - text: She told me I'd only make the day about myself.
      questions: ["what did she say", "did she give a reason", "If you feel able, could you take me through how she explained it?"]
    - text: I brought her up, more or less. Packed lunches, nit comb, the lot.
      questions: ["and as kids?", "Would I be right in thinking the two of you used to be close?", "Tell me about your history together."]
    - text: Mum is staying out of it.
      questions: ["and your parents?", "is anyone takign sides", "I'm curious where the rest of the family stands in all this."]
    - text: I'd already put two thousand towards the marquee, and nobody's mentioned giving it back.
      questions: ["and moneywise?", "Sorry if this is nosy, but have you contributed financially?", "whats it cost you"]
    - text: I always assumed I'd be first, and I can hardly look at her ring.
      trust: 0.6
      questions: ["whats under the anger", "Please tell me if I'm wrong, but might there be a little envy too?", "any jealousy?"]
  unanswerable: ["whens the date", "I'd be interested to know what you make of her fiance.", "is it in a church"]
- id: viva
  emotion: anxiety
  problem: study
  opening: I have to defend my thesis soon and I can't even open the file.
  facts:
    - text: It's a week on Thursday.
      questions: ["when?", "is it very close now", "Just so I have the picture, how much time do you have left to prepare?"]
    - text: My supervisor went to Canada and answers about one email in five.
      questions: ["and the university?", "I'm wondering whether you're getting any guidance from the staff?", "wat does your tutor think"]
    - text: I retch into the sink most mornings before I've had anything to bring up.
      questions: ["and physically?", "does it make you ill", "I'd like to invite you to notice where this shows up in your body."]
    - text: I've descaled the kettle twice. The flat has never been cleaner.
      questions: ["so what do you do instead", "Would it be fair to say you've been finding distractions?", "Tell me how you fill the days."]
    - text: There's a wrong number in chapter four, and the whole argument sits on it.
      trust: 0.6
      questions: ["scared of what exactly?", "I hope you don't mind my asking, but is there a particular flaw they might spot?", "any mistkes in it?"]
  unanswerable: ["what subject", "Tell me about your plans for afterwards.", "do you know the examiners"]
- id: two-cups
  emotion: sadness
  problem: bereavement
  opening: I still get two cups down in the morning.
  facts:
    - text: Arthur went out to do the bins and his heart stopped on the path.
      questions: ["what happened?", "was it sudden", "Only if you feel ready, would you tell me how he died?"]
    - text: Fifty-one years we had together.
      questions: ["married how long?", "I imagine you'd been a couple for most of your lives, is that right?", "how far back did you two go"]
    - text: Our lad rings from Perth on Sundays, always with one eye on the clock.
      questions: ["any children?", "I'm wondering who, if anyone, checks in on you.", "and famly?"]
    - text: I doze in the armchair with the shipping forecast. Upstairs is too big.
      questions: ["and nights?", "are you sleeping", "Tell me a little about what bedtime is like now."]
    - text: The last thing he heard from me was that he'd bought the wrong bread.
      trust: 0.6
      questions: ["any regrets", "I wonder, and do stop me, whether you got to say goodbye?", "what were your final words"]
  unanswerable: ["how did you meet", "Would you like to tell me about the funeral?", "what was his job"]
- id: slots
  emotion: shame
  problem: gambling
  opening: I've been playing those spinning games on my phone and it's got out of hand.
  facts:
    - text: Nineteen thousand, across four cards.
      questions: ["how much?", "are you in debt", "If it isn't too personal, could you give me an idea of the size of the losses?"]
    - text: I won three hundred on a free go while I was laid up with my ankle.
      questions: ["howd it start", "Was there, perhaps, an early bit of luck that drew you in?", "Take me back to the very beginning."]
    - text: Priya thinks we're saving for a kitchen. She's been collecting tile samples.
      questions: ["and at home?", "does your partner know", "I'm wondering how much your other half is aware of."]
    - text: I put a blocker on, then dug an old tablet out of the loft.
      questions: ["tried stopping?", "Tell me about any steps you've taken to cut down.", "what have u tryed"]
    - text: I emptied the account my father opened for our little girl.
      trust: 0.6
      questions: ["worst part?", "This is hard to ask, but have you used money that wasn't yours?", "what are you most ashamed of"]
  unanswerable: ["which app", "I wonder whether you've spoken with your doctor about it?", "do you drink as well"]
- id: grey-porridge
  emotion: depression
  problem: low mood
  opening: Nothing's wrong exactly. Everything's just gone the colour of porridge.
  facts:
    - text: It crept in around when the clocks went back.
      questions: ["since when", "is this recent?", "I'm wondering if you can recall at what point you first noticed a change."]
    - text: My guitar's under the bed with a string gone. I used to play every night.
      questions: ["hobbies?", "Would you say you've lost interest in things you once enjoyed?", "what did you do for fun befor"]
    - text: Mostly it's dry cereal, standing up.
      questions: ["eating ok?", "Tell me about your appetite.", "and meals?"]
    - text: The surgery gave me a leaflet and put me on a nine-month list.
      questions: ["seen anyone?", "I hope it's alright to ask whether you've approached a professional?", "what did the dr say"]
    - text: My dad sat in a chair for twenty years, and I think I'm turning into him.
      trust: 0.6
      questions: ["what scares you", "does it run in the family", "I'd be curious whether this reminds you of anybody."]
  unanswerable: ["whats your job", "Might I ask whether you have a partner?", "any pets"]
- id: upstairs-bass
  emotion: anger
  problem: neighbours
  opening: If the man upstairs doesn't pack it in I'm going to lose my mind.
  facts:
    - text: It's drum and bass, so loud the glasses walk along the shelf.
      questions: ["whats he doing", "is it noise?", "Could you perhaps describe for me the behaviour that's bothering you?"]
    - text: I knocked once. He laughed and told me to buy a house.
      questions: ["what did he say", "I'm wondering whether you've had a chance to raise it with him directly?", "talked to him?"]
    - text: The council sent a diary sheet and then lost it when I posted it back.
      questions: ["reported it?", "Tell me about any official channels you've gone down.", "wht about the authorities"]
    - text: I nodded off on the forklift.
      questions: ["and at work?", "Would it be true to say the tiredness is affecting your job?", "how do you manage next day"]
    - text: I let his tyres down on Sunday and felt wonderful for about an hour.
      trust: 0.6
      questions: ["done anything back?", "No judgement at all, but have you ever retaliated?", "Tell me about any revenge."]
  unanswerable: ["how old is he", "I wonder how long you've lived in the building?", "do the other flats complain"]
- id: recall-letter
  emotion: fear
  problem: health
  opening: The hospital has asked me to come back in, and they don't do that for nothing.
  facts:
    - text: There's a shadow on the left side of my mammogram.
      questions: ["what did they find", "was it a scan?", "If you're comfortable, could you share what the results showed?"]
    - text: Ten past nine on Monday.
      questions: ["when is it", "do you have a date yet", "I'm wondering how long you have to wait for the appointment."]
    - text: My aunt had the same letter. She was gone by Easter.
      questions: ["any family history?", "I wonder whether someone you know has been through anything similar?", "why asume the worst"]
    - text: Bev from next door has swapped a shift so she can drive me.
      questions: ["going alone?", "Tell me about who'll be with you on the day.", "any suport"]
    - text: I felt something in the shower last summer and decided I hadn't.
      trust: 0.6
      questions: ["any signs before?", "Please don't take this as criticism, but had you noticed symptoms yourself?", "anything you wish youd done differently"]
  unanswerable: ["which hospital", "Could I ask whether your employer knows?", "are you religous"]
- id: lanyard
  emotion: shame
  problem: job loss
  opening: I still put my lanyard on every morning, and there's no reason to.
  facts:
    - text: They shut the whole claims department on a four-minute video call.
      questions: ["what happened", "were you made redundant", "Would you feel able to tell me how the job came to an end?"]
    - text: I sit in the library till five. The security guard nods at me now.
      questions: ["where do you go", "Walk me through a typical day.", "do you stay home then?"]
    - text: Sixty applications, one automated reply.
      questions: ["looking for another?", "I'm wondering how the search for something new has been going.", "any intervews"]
    - text: The payoff will cover the mortgage until about March.
      questions: ["and money?", "If it's not intrusive, are you managing financially?", "how long can you last"]
    - text: I make up office gossip to tell my husband over dinner.
      trust: 0.6
      questions: ["and at home?", "Am I right in sensing that your family hasn't been told?", "what does your partner know"]
  unanswerable: ["how many years were you there", "Tell me about your qualifications.", "sleeping ok"]
- id: breathing-check
  emotion: anxiety
  problem: parenting
  opening: Everyone says enjoy the baby, and I'm too busy keeping her alive.
  facts:
    - text: She's eleven weeks on Friday.
      questions: ["how old?", "is she a newborn", "May I ask what age your little one is?"]
    - text: I hold a mirror under her nose. Every twenty minutes, all night.
      questions: ["what do you do when you worry", "I'm wondering whether you find yourself checking on her a lot?", "Tell me about after dark."]
    - text: She came out blue and they took her to the corner without telling me anything.
      questions: ["and the birth?", "Did something frightening happen during the delivery, if I may ask?", "where does this come form"]
    - text: Tom's on the rigs, three weeks on and three off.
      questions: ["and the dad?", "is your partner around", "I'd like to hear about who shares the load at home."]
    - text: I ticked all the cheerful boxes on the health visitor's form so they won't take her.
      trust: 0.6
      questions: ["told a professional?", "I wonder if you've been able to be honest with your midwife or doctor.", "what stops you geting help"]
  unanswerable: ["whats her name", "Could you tell me how feeding is going?", "when does your leave end"]
- id: half-wardrobe
  emotion: sadness
  problem: breakup
  opening: Marco's moved out and I've got half a wardrobe I don't know what to do with.
  facts:
    - text: He wants children and I never have. We both thought the other would bend.
      questions: ["why?", "was it over wanting different things", "I'm wondering what you understand to be the reason it ended."]
    - text: Eight years, give or take.
      questions: ["how long together", "Was it a long relationship, if you don't mind me asking?", "how much of your life was he in"]
    - text: We text about the boiler, and I make the messages last all evening.
      questions: ["still in touch?", "Tell me about any contact between you now.", "do you hear frm him"]
    - text: All our crowd were his first, and the invitations have gone with him.
      questions: ["and friends?", "I wonder whether you have people to lean on just now?", "hows your social life"]
    - text: I nearly offered to have a baby just to get him to put the box down.
      trust: 0.6
      questions: ["any second thoughts", "Forgive the question, but were you ever tempted to give in?", "how far would you go to keep him"]
  unanswerable: ["where is he living", "Tell me how the two of you met.", "do you rent or own"]
- id: my-slides
  emotion: anger
  problem: work
  opening: I sat in a meeting and watched my own work get a round of applause for someone else.
  facts:
    - text: Gareth changed the name on the front page and didn't even fix my typo.
      questions: ["who did what?", "did a colleague steal it", "Could you help me understand exactly how the credit was taken?"]
    - text: My manager says there's no I in team.
      questions: ["and your boss?", "I'm wondering whether you've raised it with anyone more senior?", "what did they say when you complaned"]
    - text: That model took me seven weekends. I missed my nephew's christening for it.
      questions: ["was it a lot of effort", "Tell me about what you put into the project.", "what did you give up"]
    - text: I've cracked a molar grinding.
      questions: ["and your health?", "Do you notice the stress in your body at all, I wonder?", "any physcial effects"]
    - text: They asked for comments and I clapped along with the rest, like always.
      trust: 0.6
      questions: ["and what did you do?", "did you speak up at the time", "I'd be interested in how you reacted in that moment."]
  unanswerable: ["what industry", "Have you thought at all about looking elsewhere?", "is there a union"]
- id: halls-room
  emotion: depression
  problem: loneliness
  opening: These are meant to be the best years of my life and I mostly look at a ceiling.
  facts:
    - text: I had glandular fever for freshers' week. By the time I came out everyone had paired off.
      questions: ["what went wrong", "Was it hard to meet people at the start, would you say?", "Tell me about arriving at uni."]
    - text: I listen at my door until the kitchen's empty before I go and make toast.
      questions: ["and flatmates?", "I'm wondering whether you get on with the people you live with?", "do you aviod them"]
    - text: No lectures since mid October.
      questions: ["and the course?", "are you going to class", "Could you say a bit about how your studies are holding up?"]
    - text: I send Mum old photos of nights out so she thinks I'm busy.
      questions: ["do your parents know", "I wonder what the people back home have been told.", "and family?"]
    - text: I've filled in the withdrawal form and it's sitting in my drafts.
      trust: 0.6
      questions: ["what next?", "If it's okay to ask, have you considered dropping out?", "will you stay"]
  unanswerable: ["what are you studying", "Tell me about your friends from school.", "is the loan enough"]
- id: damp-notice
  emotion: fear
  problem: housing
  opening: We've had a letter from the landlord and I don't know where we'll go.
  facts:
    - text: Out by the thirtieth, it says.
      questions: ["how long have you got", "is there a deadline", "Might I ask when you're expected to leave?"]
    - text: It came nine days after I complained about the black mould.
      questions: ["why though", "I'm wondering whether something prompted him to do this?", "what trigered the eviction"]
    - text: Everything round here is four hundred more, and they all want a guarantor.
      questions: ["found anywhere?", "Tell me how the search for a new place is going.", "can you aford to move"]
    - text: My boy's autistic. It took two years to find a school he'd walk into.
      questions: ["any kids?", "I wonder who else would be affected by a move.", "what ties you to the area"]
    - text: I lived in a hostel at nine years old and I can still smell the corridor.
      trust: 0.6
      questions: ["has this happened before", "Does this, perhaps, stir up anything from your own childhood?", "what does it remind you of"]
  unanswerable: ["whats your job", "I wonder if you've had any legal advice?", "is the deposit protected"]
- id: recycling
  emotion: shame
  problem: alcohol
  opening: I've started taking my bottles to a bank in the next village.
  facts:
    - text: A bottle and a half of white, more on Fridays.
      questions: ["how much?", "is it every day", "Without any judgement, could you estimate what you typically drink?"]
    - text: It switches off the list in my head. Nothing else finds the switch.
      questions: ["why do you think", "I'm curious what the alcohol does for you.", "does it help you relax"]
    - text: My daughter did an impression of me slurring, in front of her friend.
      questions: ["has anyone noticed", "I wonder whether it's touched your family at all?", "and the kids?"]
    - text: I managed nine days in January.
      questions: ["ever stopped?", "Tell me about any times you've tried going without.", "longest youve been sobre?"]
    - text: I did the school run last week and I know I wasn't fit to.
      trust: 0.6
      questions: ["taken any risks?", "I'm sorry to ask, but have you ever driven under the influence?", "whats the lowest point been"]
  unanswerable: ["did your parents drink", "Have you by any chance had your liver checked?", "what do you do for a living"]
- id: best-man
  emotion: anxiety
  problem: public speaking
  opening: I've said yes to being best man and I've felt sick ever since.
  facts:
    - text: I've had a stammer from the age of five, and B's are the worst.
      questions: ["whats the hard part", "I'm wondering whether you have a difficulty with speech in general?", "why does talking worry you"]
    - text: A hundred and sixty guests.
      questions: ["how many people", "is it a big do", "Could you give me a feel for the size of the audience?"]
    - text: Ben used to order for me in chip shops. He never once finished my sentences.
      questions: ["and the groom?", "Tell me about your friendship.", "are you two clsoe"]
    - text: I've been reading it to the dog in the van, and for her it's perfect.
      questions: ["practised?", "I wonder what you've been doing by way of preparation.", "how do rehersals go"]
    - text: I've looked up how to fake food poisoning convincingly.
      trust: 0.6
      questions: ["thought of backing out?", "Is there a part of you, perhaps, that's planning an escape?", "what if you cant face it"]
  unanswerable: ["when is the wedding", "Tell me about the bride.", "have you got a suit"]
- id: lead-on-hook
  emotion: sadness
  problem: pet loss
  opening: I know he was only a dog. People keep telling me.
  facts:
    - text: His kidneys packed up, and the vet came to the house with her bag.
      questions: ["what happened", "was he ill", "If it isn't too painful, would you tell me about the end?"]
    - text: I found him tied to a railing outside Lidl, all ribs.
      questions: ["how did you get him", "was he a rescue?", "I'd love to hear how he first came into your life."]
    - text: The park lot were the only people I talked to. You can't go and stand there without one.
      questions: ["do you see anyone", "I'm wondering how this has changed things socially.", "and frends?"]
    - text: My brother's already sending puppy adverts.
      questions: ["and family?", "Has anyone suggested getting another, I wonder?", "how have relatives reacted"]
    - text: I cried more for him than for my own mother.
      trust: 0.6
      questions: ["anything you feel bad admitting", "I wonder how this compares with other losses you've had.", "is it your worst grief"]
  unanswerable: ["what breed", "Might I ask what his name was?", "did you keep the ashes"]
- id: only-daughter
  emotion: anger
  problem: caring
  opening: I have two brothers, not that you'd know it from Dad's calendar.
  facts:
    - text: He's had Parkinson's six years and can't manage buttons or stairs.
      questions: ["whats wrong with him", "is your father unwell?", "Could you tell me a little about his condition?"]
    - text: One sends articles. The other sent a hamper.
      questions: ["and they do what?", "I'm wondering whether your siblings contribute at all?", "do the boys hlep"]
    - text: I went down to two days at the pharmacy and lost the manager's post.
      questions: ["and your job?", "Has your career had to give way, would you say?", "Tell me about the effect on your working life."]
    - text: One weekend by the sea with my phone off, that's all I'm after.
      questions: ["what do you want", "If you had a magic wand, I wonder what you'd wish for.", "would a break help"]
    - text: I shouted at him over a spilt drink and he said sorry, miss.
      trust: 0.6
      questions: ["ever snapped?", "Many carers lose patience at times, and I wonder if that's happened to you?", "what do you feel guilty abuot"]
  unanswerable: ["how old is he", "I wonder whether a care home has been discussed?", "are you married"]
- id: gold-watch
  emotion: depression
  problem: retirement
  opening: I looked forward to retiring for thirty years and now I can't see what it's for.
  facts:
    - text: I was a signalman. Four hundred trains a day went where I said.
      questions: ["what did you do", "was it a responsible job", "Tell me about your working life."]
    - text: I make the newspaper last till eleven, then it's a long way to teatime.
      questions: ["and now?", "I wonder if you could walk me through an ordinary day.", "do you keep busy"]
    - text: Jean says I'm under her feet.
      questions: ["and your wife?", "Is it causing any friction at home, may I ask?", "hows the marrage"]
    - text: I went to the men's shed once and sanded a bird box in silence.
      questions: ["joined anything?", "I'm wondering whether you've tried any clubs or groups.", "what activities have you given a go"]
    - text: A man who isn't useful is just a mouth, my father said, and I agree.
      trust: 0.6
      questions: ["how do you see yourself", "Would it be fair to say your sense of worth has taken a knock?", "what do you beleive deep down"]
  unanswerable: ["any grandkids", "Is the pension adequate, if that's not too personal?", "hows your sleep"]
- id: visa-portal
  emotion: anxiety
  problem: immigration
  opening: My whole life is a web page that says awaiting decision.
  facts:
    - text: Fourteen months, and they promised six.
      questions: ["how long now", "is it overdue", "May I ask how much time has passed since you applied?"]
    - text: The lab can't renew my contract without the new card.
      questions: ["and work?", "I'm wondering whether your employment is at risk?", "what does it mean for ur job"]
    - text: My grandmother in Lahore is failing. If I fly out, the application is cancelled.
      questions: ["and family?", "Tell me about the people back home.", "can you travel"]
    - text: The solicitor charges ninety pounds to tell me to be patient.
      questions: ["got a lawyer?", "I wonder what legal advice you've been given.", "any profesional help"]
    - text: I dream in English now, and I don't think I'd fit there any more.
      trust: 0.6
      questions: ["and if its a no?", "If you can bear to imagine it, what would going back be like?", "could you return"]
  unanswerable: ["have you tried your MP", "Could I ask whether you have a partner here?", "what city are you in"]
- id: side-gate
  emotion: fear
  problem: burglary
  opening: I don't like being in my own house any more.
  facts:
    - text: Somebody came through the kitchen window while I was upstairs in the bath.
      questions: ["what happened", "were you broken into", "Take your time, and tell me what led to this."]
    - text: Only a laptop and Nan's locket.
      questions: ["what did they take", "I'm wondering whether anything precious was stolen?", "lose much?"]
    - text: I got a crime number and a text. Nobody came to dust anything.
      questions: ["and the police?", "was anyone cought", "Could you say how the investigation has gone?"]
    - text: I go to bed in my trainers with a chair under the handle.
      questions: ["and nights?", "Are you able to sleep at all, I wonder?", "what do you do to feel safe"]
    - text: He knew which drawer, and my nephew is the only one who's seen me open it.
      trust: 0.6
      questions: ["any idea who?", "I hesitate to ask, but do you suspect somebody you know?", "was it a stranger"]
  unanswerable: ["were you insured", "I wonder how the neighbours have been?", "how long ago"]
- id: forms
  emotion: shame
  problem: literacy
  opening: They want to promote me and I'm going to have to say no.
  facts:
    - text: I can't really read much.
      questions: ["why not?", "Is there something about the role you feel unable to do, perhaps?", "whats stopping you"]
    - text: We moved with the fairs, so I had eleven schools and a seat at the back of each.
      questions: ["and growing up?", "Tell me about your education.", "did teachers not help"]
    - text: I say I've left my glasses in the car. I don't own any glasses.
      questions: ["how do you get by", "I'm wondering what ways you've found of hiding it.", "do you make excuses"]
    - text: Carol did all the letters and bills until she passed.
      questions: ["did anyone know", "Has there ever been someone who supported you with it, may I ask?", "who helpd with paperwork"]
    - text: I'd like to do my granddaughter a bedtime story without making it up from the pictures.
      trust: 0.6
      questions: ["any hopes?", "If things could be different, I wonder what would mean the most to you.", "would you want to learn"]
  unanswerable: ["how much more is the pay", "When do they need your answer, if I may ask?", "whats the company"]
- id: third-round
  emotion: sadness
  problem: infertility
  opening: It didn't work again. I found out in the toilets at a garden centre.
  facts:
    - text: That was our third go at IVF.
      questions: ["what didnt?", "have you tried many times", "I'm wondering if you could tell me what treatment you've been having."]
    - text: The consultant says unexplained, as if that were a diagnosis.
      questions: ["do they know why", "Tell me what the doctors have made of it.", "any medical reson"]
    - text: Dan goes out and pressure-washes things. We're ever so polite.
      questions: ["and him?", "I wonder whether the two of you are able to talk about it?", "hows your relationship"]
    - text: We sold the camper for this one and there's nothing else to sell.
      questions: ["can you afford more", "If it's not indelicate, how have you been funding it?", "and the cost?"]
    - text: Under the crying there was relief, because I want to stop.
      trust: 0.6
      questions: ["and you, really?", "Setting everyone else aside, do you wish to carry on?", "any feelings that suprised you"]
  unanswerable: ["how old are you", "Have you ever looked into adoption, I wonder?", "does your boss know"]
- id: no-roof
  emotion: anger
  problem: money
  opening: I have a tarpaulin where my back wall used to be.
  facts:
    - text: The builder knocked it through, went for materials and never came back.
      questions: ["how come", "did a tradesman let you down", "Would you like to start by telling me what went wrong?"]
    - text: Twenty-six thousand, paid up front.
      questions: ["how much", "I'm wondering whether you've lost a large sum?", "what did it cost u"]
    - text: He's dissolved the firm. Trading standards say join the queue.
      questions: ["can you sue", "Tell me about any action you've taken to recover it.", "reproted him?"]
    - text: Four of us are living in the front room with a camping stove.
      questions: ["and day to day?", "I wonder how the household is managing practically.", "can you still cook"]
    - text: My wife wanted references and I told her I'm a good judge of men.
      trust: 0.6
      questions: ["did anyone warn you", "Might some of the anger be directed at yourself, do you think?", "who chose him"]
  unanswerable: ["when did he leave", "Does your insurance cover any of it, I wonder?", "what was the room going to be"]
- id: bad-back
  emotion: depression
  problem: chronic pain
  opening: I've stopped answering when people ask how my back is.
  facts:
    - text: I caught a patient who was falling, and something went.
      questions: ["how did you do it", "was it an injury", "Perhaps you could take me back to how it all began."]
    - text: Like a hot wire down one leg.
      questions: ["whats it feel like", "Could you try to describe the pain for me, in your own words?", "is it sharp or dull"]
    - text: Two injections, physio and a class about acceptance. They've discharged me now.
      questions: ["any treatment?", "I'm wondering what the doctors have been able to offer.", "still under the hosptial?"]
    - text: I used to be up a Munro every other Saturday.
      questions: ["what do you miss", "Tell me about who you were before all this.", "were you sporty"]
    - text: I think Ally stays because leaving an invalid would look bad.
      trust: 0.6
      questions: ["and your partner?", "I wonder whether you ever feel like a burden?", "is the relationship ok"]
  unanswerable: ["any compensation", "May I ask how many years it's been?", "do you have stairs"]
- id: read-receipt
  emotion: anxiety
  problem: relationship
  opening: I've met someone lovely and it's making me ill.
  facts:
    - text: If she takes an hour to reply I've already pictured the breakup.
      questions: ["what sets it off", "Is it worse when you don't hear from her, I wonder?", "Tell me about the thoughts that come."]
    - text: Four months, since a pub quiz.
      questions: ["how long?", "is it quite new", "I'd love to know how the two of you met."]
    - text: My last one left while I was at the dentist. There'd been no sign at all.
      questions: ["and before her?", "I'm wondering whether you've been hurt in the past?", "any bad exes"]
    - text: She told me she's running out of ways to say she likes me.
      questions: ["what did she say", "has she noticed", "Could you share how she responds when you look for reassurance?"]
    - text: I learned her passcode by watching, and I've used it twice.
      trust: 0.6
      questions: ["done anything you regret", "I ask this gently, but have you ever checked up on her?", "do you snoop"]
  unanswerable: ["whats her job", "I wonder what your friends think of her?", "ever had therapy"]
- id: kettle-in-fridge
  emotion: fear
  problem: memory
  opening: I've been having some little lapses and I'd like someone to tell me it's normal.
  facts:
    - text: I came out of the butcher's and didn't know which way was home.
      questions: ["like what?", "have you ever got lost", "I wonder if you could give me an example."]
    - text: I nursed Mother through dementia. I know how the first chapter goes.
      questions: ["why so worried", "Is there any history of this in the family, may I ask?", "seen it in anyone else?"]
    - text: There are sticky notes inside every cupboard, where visitors won't see.
      questions: ["how do you manage", "Tell me about any strategies you've come up with.", "do you use remniders"]
    - text: I've cancelled the GP three times.
      questions: ["been checked?", "I'm wondering whether you've sought a medical opinion.", "and the doctor?"]
    - text: If my son finds out he'll have the car keys and then the house.
      trust: 0.6
      questions: ["told the family?", "What do you imagine might happen if people knew?", "is it about losing independance"]
  unanswerable: ["how old are you", "Are you taking any tablets at present, I wonder?", "hows your hearing"]
- id: conference-hotel
  emotion: shame
  problem: infidelity
  opening: I did something in Leeds that I'd have sworn I wasn't capable of.
  facts:
    - text: I spent the night with a woman from our Bristol office.
      questions: ["what did you do", "Do I understand rightly that you were unfaithful?", "who with"]
    - text: Just once, and never again.
      questions: ["is it still going on", "I'm wondering whether this was a single occasion or something longer.", "how many times"]
    - text: Helen met me at the station with a flask of soup. She hasn't a clue.
      questions: ["does your wife know", "Tell me about coming home afterwards.", "have you confesed"]
    - text: I've come out in a rash right up both forearms.
      questions: ["and your health?", "I wonder whether the guilt is showing itself physically?", "hows your body taking it"]
    - text: She asked me a question and waited for the answer, and I'd forgotten what that's like.
      trust: 0.6
      questions: ["why do you think", "Was something missing for you, perhaps, that you found there?", "what was the attraction"]
  unanswerable: ["any children", "Might I ask how long you've been married?", "were you drunk"]
- id: returned-card
  emotion: sadness
  problem: estrangement
  opening: It's my son's fortieth today and I don't have an address to send anything to.
  facts:
    - text: Six years this coming Christmas.
      questions: ["since when?", "has it been long", "I'm wondering when the two of you last spoke."]
    - text: He wrote that he always came away from me feeling smaller.
      questions: ["what did he say", "Did he ever offer an explanation, if I may ask?", "whats his side of it"]
    - text: There's a little girl. I saw her once on somebody else's Facebook.
      questions: ["grandkids?", "I wonder whether he has a family of his own now.", "who else are you missing out on"]
    - text: I buy a card every year and put it in a shoebox.
      questions: ["how do you cope", "Tell me how you get through days like this one.", "do you mark his brithday"]
    - text: I saw how his stepfather spoke to him and I carried on laying the table.
      trust: 0.6
      questions: ["is he right?", "Looking back, and only if you want to, is there anything you'd do differently?", "any regrets"]
  unanswerable: ["what does he do", "Have you considered mediation at all?", "do you have other children"]
- id: bench
  emotion: anger
  problem: sport
  opening: I've given that club nine seasons and I found out from a group chat.
  facts:
    - text: I'm dropped for the final.
      questions: ["found out what", "were you left out of the team", "Sorry, could you help me understand what the news was?"]
    - text: The chairman's niece has my shirt. She's been to four training sessions.
      questions: ["who got picked", "I'm wondering whether you feel there's favouritism involved?", "why tho"]
    - text: Coach muttered something about fresh legs and went to collect the cones.
      questions: ["what did he say", "Have you had an opportunity to ask the manager about it?", "any explaination given"]
    - text: Not one of the girls has messaged me.
      questions: ["and the others?", "Tell me how your teammates have responded.", "anyone stick up for you"]
    - text: I am slower, I've known since August, and I don't know who I am without Saturdays.
      trust: 0.6
      questions: ["could they have a point", "I wonder, gently, whether getting older is part of this?", "whats the deeper worry"]
  unanswerable: ["what position", "Who will they be playing against, out of interest?", "will you go and watch"]
- id: night-warehouse
  emotion: depression
  problem: shift work
  opening: I don't think I've seen proper daylight since about September.
  facts:
    - text: I pick orders from ten till six with a scanner counting my steps.
      questions: ["what do you do", "are you on nights", "Tell me a bit about your job."]
    - text: It's two pounds an hour more, and that's exactly the nursery bill.
      questions: ["why not switch", "I'm wondering whether finances are what keep you there?", "whats the pay like"]
    - text: Kasia and I communicate by fridge. Her side's still warm when I get in.
      questions: ["and at home?", "Do you get any time with your partner, may I ask?", "hows the relationshp"]
    - text: Four hours, in broken bits.
      questions: ["sleep?", "I wonder how much rest you're actually getting.", "do you get enough kip"]
    - text: My son took his first steps towards me and I felt nothing whatever.
      trust: 0.6
      questions: ["and inside?", "Would you say there's a kind of numbness, even at happy moments?", "when did you realise it was bad"]
  unanswerable: ["how far is the commute", "Have you mentioned this to a doctor at all?", "whats your supervisor like"]
- id: cereal-aisle
  emotion: fear
  problem: panic
  opening: Something happened to me in the supermarket and I'm terrified it'll happen again.
  facts:
    - text: My hands went numb, the floor tilted and I couldn't get any air.
      questions: ["what was it like", "Could you describe the sensations, if that isn't too distressing?", "was it physical"]
    - text: A and E did a trace. They say I've the heart of a twenty-year-old.
      questions: ["been checked out?", "I'm wondering what the doctors concluded.", "any tests"]
    - text: The postbox is as far as I go now.
      questions: ["and since?", "Are you finding that you avoid places, perhaps?", "do you get out mcuh"]
    - text: My twelve-year-old does the shopping.
      questions: ["who helps", "I wonder how you're getting groceries and so on.", "does it affect the kids"]
    - text: I'm forty-four, and that's as old as my mum ever got.
      trust: 0.6
      questions: ["why now do you think", "Is there anything significant about this time in your life, I wonder?", "have you lost someone"]
  unanswerable: ["which shop", "Has anyone shown you breathing exercises?", "do you drink much coffee"]
- id: borrowed-essay
  emotion: shame
  problem: study
  opening: I've been called to a misconduct panel and the thing is, they're right.
  facts:
    - text: I paid a website eighty quid for my ethics essay.
      questions: ["right about what", "did you cheat", "Would you be willing to tell me what the allegation is?"]
    - text: I was doing doubles at the care home. Three deadlines landed in one week.
      questions: ["why did you", "I'm wondering whether you were under a lot of pressure then?", "what was going on at the time"]
    - text: They can throw me off nursing altogether.
      questions: ["what could happen", "Is expulsion a possibility, do you know?", "Tell me about the consequences you're facing."]
    - text: A student union woman's coming with me.
      questions: ["any support", "I wonder if you'll have someone to represent you.", "going in alnoe?"]
    - text: My whole church in Kumasi took a collection for my fees.
      trust: 0.6
      questions: ["who have you let down", "Are there people with high hopes of you, if I may ask?", "and back home?"]
  unanswerable: ["when is the hearing", "How did it come to light, I wonder?", "what year are you in"]
- id: hob-photos
  emotion: anxiety
  problem: compulsions
  opening: It takes me fifty minutes to leave the house.
  facts:
    - text: I photograph every knob on the cooker, then doubt the photograph.
      questions: ["doing what?", "is it checking things", "Perhaps you could walk me through your routine."]
    - text: I see the family downstairs burning, and it's my doing.
      questions: ["and if you didnt?", "I'm wondering what you fear would happen otherwise.", "do you get intrusive images"]
    - text: It got bad when my flatmate left and I became the last one out.
      questions: ["since when", "Did something change around the time it worsened, do you think?", "what startd it"]
    - text: The office thinks I have a terrible bus. I'm running out of roadworks.
      questions: ["and work?", "Does your employer know the real reason, may I ask?", "what do you tell your boss"]
    - text: The iron comes in my handbag.
      trust: 0.6
      questions: ["most embarrassing bit?", "I wonder whether you ever take things with you to be sure?", "how extreme has it got"]
  unanswerable: ["any diagnosis", "Tell me about your parents.", "do you wash your hands a lot"]
- id: herd-sale
  emotion: sadness
  problem: livelihood
  opening: The cows went on Tuesday. It's very quiet.
  facts:
    - text: It cost us more to make a litre than the dairy would pay.
      questions: ["why did they go", "was it money", "I'm wondering what brought you to that decision."]
    - text: My great-grandfather started that herd with six heifers in 1921.
      questions: ["been farming long?", "Tell me about the history of the place.", "was it a family buisness"]
    - text: I'm still awake at half four.
      questions: ["and mornings?", "Are you managing to sleep any later, I wonder?", "hows your body clock"]
    - text: A neighbour's offered me work driving a feed lorry. I haven't rung him back.
      questions: ["what now?", "Might there be another job on the horizon?", "how will you earn"]
    - text: I can't go up to Dad's grave, because I'd have to tell him.
      trust: 0.6
      questions: ["do you feel you failed anyone", "I wonder what your father would have said.", "anything youre avoiding"]
  unanswerable: ["who bought them", "How is your wife taking it, if you have one?", "how many acres"]
- id: handover
  emotion: anger
  problem: co-parenting
  opening: My ex has done it again, and I'm the one who had to explain it.
  facts:
    - text: He cancelled by text with Maisie already on the stairs in her coat.
      questions: ["done what", "did he not turn up", "Would you like to tell me what happened this time?"]
    - text: Five weekends out of eight.
      questions: ["how often", "I'm wondering whether this is a regular pattern?", "does he do it alot"]
    - text: She's started wetting the bed. She asked me if she's boring.
      questions: ["and the little one?", "Tell me how your child is taking it.", "is she upset"]
    - text: No maintenance since June, but he's been to Tenerife.
      questions: ["does he pay", "If it's alright to ask, what's the financial arrangement?", "and money?"]
    - text: A bit of me is pleased when he fails, because then I'm the good one.
      trust: 0.6
      questions: ["any mixed feelings", "I wonder if there's anything in your own reaction that troubles you.", "do you secretly get something from it"]
  unanswerable: ["why did you split", "Is there a court order in place, do you mind my asking?", "has he got a girlfriend"]
- id: box-room
  emotion: depression
  problem: unemployment
  opening: I'm twenty-seven and I'm back under my old dinosaur duvet.
  facts:
    - text: The games studio folded and London ate my savings in ten weeks.
      questions: ["how come", "did you lose your job", "I'm wondering what led to you moving home."]
    - text: Dad leaves vacancies by my plate. He circles them in red.
      questions: ["and your parents?", "Do you feel any pressure from the family, perhaps?", "hows it living with them"]
    - text: I surface about two, usually.
      questions: ["when do you get up", "Tell me about your daily routine.", "are you oversleeping"]
    - text: I've muted everyone, because it's all engagements and keys to flats.
      questions: ["and mates?", "I wonder whether you're keeping in touch with friends?", "do you compare yourslef"]
    - text: I've stopped applying, since a rejection would prove the first job was a fluke.
      trust: 0.6
      questions: ["hows the search", "Could it be that you've lost faith in your own ability?", "whats holding you back"]
  unanswerable: ["any siblings", "Are you claiming any benefits, if that's okay to ask?", "what was your degree"]
- id: sunday-lunch
  emotion: fear
  problem: identity
  opening: There's something I have to tell my parents and I keep driving past their turning.
  facts:
    - text: My flatmate is my fiancee.
      questions: ["tell them what", "I wonder, and there's no rush, whether it's about a relationship?", "whats the secret"]
    - text: When my cousin came out they took his photo off the piano.
      questions: ["why so scared", "Have they reacted badly to something similar before, may I ask?", "what are there views"]
    - text: Noor says she won't marry a secret. She's given me until summer.
      questions: ["what does she say", "I'm wondering how your partner feels about the waiting.", "is there a deadline"]
    - text: My brother guessed years ago and has offered to sit next to me.
      questions: ["anyone on your side", "Tell me about who in the family already knows.", "any siblings?"]
    - text: Baba has a weak heart and I think the news could actually kill him.
      trust: 0.6
      questions: ["worst case?", "If you let yourself name the very biggest fear, what would it be?", "are they in good health"]
  unanswerable: ["how did you meet her", "Have you considered writing a letter instead?", "whats your job"]
- id: front-room
  emotion: shame
  problem: hoarding
  opening: The gas man needs to come in and I can't let him.
  facts:
    - text: It's newspapers and bags up to the light switches, with a path through.
      questions: ["why not", "is it clutter?", "Could you paint me a picture of what it's like inside?"]
    - text: It began with clearing my sister's flat. I couldn't put any of her in a skip.
      questions: ["how did it start", "I'm wondering whether this followed a loss of some kind?", "where did it all come from"]
    - text: No heating for two winters.
      questions: ["are you warm enough", "Tell me how it's affecting your living conditions.", "does the boiler wrok"]
    - text: I'm a school secretary, and my desk there is immaculate.
      questions: ["and work?", "Is it the same in other areas of your life, I wonder?", "what do you do"]
    - text: I ended things with a kind man because he wanted to see where I lived.
      trust: 0.6
      questions: ["whats it cost you", "Has it got in the way of relationships, if I may ask?", "anyone special?"]
  unanswerable: ["when is he due", "Do you own the property or rent it?", "any animals"]
- id: new-manager
  emotion: anxiety
  problem: work
  opening: They've made me head of the team and I keep waiting for someone to notice the mistake.
  facts:
    - text: Six weeks in, that's all.
      questions: ["since when", "is it a new role", "May I ask how long you've held the position?"]
    - text: I used to eat lunch with these people. Now they go quiet when I come in.
      questions: ["and colleagues?", "I'm wondering whether relationships in the office have shifted?", "how do the staff treat you"]
    - text: I redraft two-line emails until one in the morning.
      questions: ["are you overworking", "Tell me about your evenings.", "how does the worry show itslef"]
    - text: My director's only comment so far has been keep it up.
      questions: ["any feedback", "Has anybody above you actually expressed concern, I wonder?", "what does your boss say"]
    - text: Everyone else has a degree, and I left school at sixteen with a swimming certificate.
      trust: 0.6
      questions: ["why not you?", "I'm curious where the sense of being a fraud comes from.", "do you feel underqualified"]
  unanswerable: ["how many report to you", "Did it come with a pay rise, if that's not rude?", "what does your partner think"]
- id: quiet-landing
  emotion: sadness
  problem: empty nest
  opening: The milk keeps going off. I can't get used to buying the small one.
  facts:
    - text: My youngest has joined the navy.
      questions: ["whats changed", "has someone left home", "I wonder if you could tell me who's gone, and where."]
    - text: It was only ever me and the boys, since their father went when they were tiny.
      questions: ["got a partner?", "Did you raise them on your own, may I ask?", "and the dad?"]
    - text: I get a thumbs-up about once a fortnight.
      questions: ["do you hear from him", "Tell me how the two of you keep in touch.", "how often does he call"]
    - text: Four o'clock is worst. That's when the bag used to hit the floor.
      questions: ["when is it hardest", "I'm wondering whether certain times of day are more difficult?", "what moments get to u"]
    - text: I prayed he'd fail the medical, and then baked a cake when he passed.
      trust: 0.6
      questions: ["did you want him to go", "I wonder if there are feelings you've had to hide from him.", "anything you feel guilty for"]
  unanswerable: ["do you work", "Have you thought about taking in a lodger?", "which ship"]
- id: all-in-head
  emotion: anger
  problem: health
  opening: It took them eleven years to find out what was wrong with me, and nobody's said sorry.
  facts:
    - text: It's endometriosis, and it had glued my bowel to everything.
      questions: ["what was it", "do you have a diagnosis now", "Would you be comfortable sharing the name of the condition?"]
    - text: One GP suggested a hot bath. Another asked if I was happy at home.
      questions: ["what did they say before", "I'm wondering whether you felt dismissed by the doctors?", "how were you treated all that time"]
    - text: In the end I put a private scan on a credit card.
      questions: ["how was it found", "Tell me what finally got you an answer.", "did you have to pay"]
    - text: My complaint got two paragraphs about lessons.
      questions: ["reported it?", "I wonder whether you've taken it up formally.", "any responce from the practice"]
    - text: They say it's probably too late for children, and at twenty-five it wouldn't have been.
      trust: 0.6
      questions: ["whats the biggest loss", "I ask very tentatively, but has it affected your fertility?", "and long term?"]
  unanswerable: ["is surgery booked", "Have you found any support groups, I wonder?", "hows work been about it"]
- id: after-the-stroke
  emotion: depression
  problem: illness
  opening: They all tell me how lucky I was, so I suppose I must be.
  facts:
    - text: I had a stroke at fifty-two, halfway through tiling a bathroom.
      questions: ["lucky how?", "were you taken ill", "Perhaps you'd like to begin with what happened to you."]
    - text: My right hand's an ornament.
      questions: ["any lasting effects", "I'm wondering what you've been left with physically.", "can you move ok"]
    - text: The exercise sheet's on the fridge. I haven't done them since the physio stopped calling.
      questions: ["and rehab?", "Are you keeping up with your recovery programme, may I ask?", "hows therapy goign"]
    - text: My apprentice has the van and my customers now.
      questions: ["and work?", "Tell me what's become of the business.", "are you back at your trade"]
    - text: Sandra cuts up my dinner, and I can't think of myself as her husband after that.
      trust: 0.6
      questions: ["and at home?", "I wonder whether it has changed things in your marriage?", "whats most humiliating"]
  unanswerable: ["how long were you in hospital", "Are you on anything for your mood, I wonder?", "did you smoke"]
- id: second-labour
  emotion: fear
  problem: pregnancy
  opening: I'm pregnant again and all I can think is that it has to come out.
  facts:
    - text: Thirty-one weeks as of yesterday.
      questions: ["how far along", "is it due soon", "May I ask what stage you're at?"]
    - text: With Leo I lost two litres. I remember someone running and her shoes squeaking.
      questions: ["and last time?", "I'm wondering whether your first birth was traumatic?", "what went wrnog before"]
    - text: I get a different midwife every visit and none has read the notes.
      questions: ["hows your care", "Do you feel listened to by the professionals, I wonder?", "and the hospital?"]
    - text: I want a planned section, with a date and a name.
      questions: ["what would help", "Tell me how you'd ideally like the delivery to go.", "thought about a caesarean?"]
    - text: I've written birthday cards for my son up to eighteen.
      trust: 0.6
      questions: ["do you think you might not survive", "I wonder if you've been preparing for the worst in any way.", "anything youve kept secret"]
  unanswerable: ["boy or girl", "How is your partner feeling about it all?", "was it a surprise"]
- id: oil-rig-love
  emotion: shame
  problem: fraud
  opening: I was a bank cashier for thirty years, so I of all people should have known.
  facts:
    - text: He said he was a widowed surgeon in Yemen. The photos belonged to a Danish dentist.
      questions: ["known what?", "was it a romance scam", "Tell me about the person involved, if you can."]
    - text: All of my lump sum.
      questions: ["how much", "I'm wondering whether you lost money?", "what did you send"]
    - text: I stood at arrivals for five hours in a new coat.
      questions: ["how did you find out", "Could you tell me about the moment you realised?", "were you ever going to meet"]
    - text: My daughters think I've gone off the idea of the conservatory.
      questions: ["and family?", "Have you felt able to confide in anyone, I wonder?", "who knwos"]
    - text: I still miss being wished good morning, and I'd answer if he wrote.
      trust: 0.6
      questions: ["and how do you feel about him now", "It would be very understandable, so do you still have feelings for him?", "are you lonely"]
  unanswerable: ["been to the police?", "Which website was it, if you don't mind saying?", "can the bank refund it"]
- id: brown-envelopes
  emotion: anxiety
  problem: money
  opening: The sound of the letterbox makes my stomach drop.
  facts:
    - text: I haven't done a tax return for three years.
      questions: ["why whats coming", "are you behind on something", "I'm wondering what it is you're expecting in the post."]
    - text: They go in the bread bin, unopened. It won't shut now.
      questions: ["what do you do with them", "Have you been able to look at any of the letters?", "Tell me how you deal with the mail."]
    - text: I'm a mobile hairdresser, mostly cash.
      questions: ["whats your job", "Would I be right in guessing you're self-employed?", "how do you earn a livng"]
    - text: My ex did the books, and he took the passwords with him.
      questions: ["how did it slip", "I wonder whether somebody used to handle this for you?", "what changed back then"]
    - text: I lie there working out who'd have the twins if I went to prison.
      trust: 0.6
      questions: ["worst fear?", "When your mind runs ahead, where does it tend to end up?", "do you think youll be prosecuted"]
  unanswerable: ["how much do you owe", "Have you come across any free advice services?", "any savings"]
- id: slow-fade
  emotion: sadness
  problem: friendship
  opening: I think my best friend has left me, if that's a thing friends can do.
  facts:
    - text: I saw her birthday dinner online. Twelve chairs, and I knew nothing about it.
      questions: ["what makes you think so", "were you left out of something", "Could you tell me about the moment it hit you?"]
    - text: Since we were both four.
      questions: ["known her how long?", "I imagine you two go back a long way?", "when did you meet"]
    - text: She said she's just been manic, and we must do coffee.
      questions: ["what did she say", "I'm wondering whether you've asked her about it directly?", "any explanaton"]
    - text: I save up funny things all day and then there's nobody to send them to.
      questions: ["what do you miss", "Tell me about the gap it's left.", "anyone else youre close to?"]
    - text: When her baby was in intensive care I didn't visit, because I couldn't face it.
      trust: 0.6
      questions: ["any idea why", "Is there anything, do you think, that might have hurt her?", "did you do somthing"]
  unanswerable: ["does she live nearby", "What does your partner make of it, I wonder?", "whats her name"]
- id: the-will
  emotion: anger
  problem: inheritance
  opening: We read Mum's will last week and I haven't unclenched since.
  facts:
    - text: Colin gets the house. I get the sewing machine.
      questions: ["what did it say", "were you left out", "I'm wondering how things were divided, if you don't mind sharing."]
    - text: She changed it in her last month, and he drove her to the solicitor.
      questions: ["anything suspicious?", "Do you feel she may have been influenced, perhaps?", "when was it writen"]
    - text: I did her feet, her pills and her sheets for seven years.
      questions: ["did you look after her", "Tell me about your role in her later life.", "why does it feel so unfair"]
    - text: Contesting starts at fifteen thousand, apparently.
      questions: ["can you fight it", "I wonder whether you've taken legal advice.", "what would court cost"]
    - text: It's in writing now that she loved him more, which I'd always managed not to know.
      trust: 0.6
      questions: ["is it really about the money", "I'm curious what it means to you, underneath.", "what hurts most"]
  unanswerable: ["how did she die", "Is your father still living, may I ask?", "whats the place worth"]
- id: trailing-spouse
  emotion: depression
  problem: relocation
  opening: We live somewhere beautiful now and I keep the shutters closed.
  facts:
    - text: We came to Zurich for my husband's promotion.
      questions: ["where?", "was the move your idea", "Tell me what took you there."]
    - text: I was a vet at home. Here my certificate is just paper.
      questions: ["and your career?", "I'm wondering whether you're able to work?", "what did you do befor"]
    - text: I rehearse one sentence for the bakery and they answer in something else entirely.
      questions: ["hows the language", "Are you finding it possible to communicate with the locals?", "what about talking to people"]
    - text: Some weeks I shower twice.
      questions: ["looking after yourself?", "I wonder how you're doing with everyday self-care.", "and the basics?"]
    - text: There's a one-way ticket to Porto in my email that he doesn't know about.
      trust: 0.6
      questions: ["will you stay", "If it's okay to ask, have you thought about leaving?", "any plans"]
  unanswerable: ["any children", "How long have you been out there, roughly?", "do your parents visit"]
- id: deployed
  emotion: fear
  problem: family
  opening: My daughter's somewhere I'm not allowed to know, and I can't settle.
  facts:
    - text: She's an army medic on her first tour.
      questions: ["whats she doing there", "is she in the forces", "Could you tell me a little about her situation?"]
    - text: Nothing for nineteen days now.
      questions: ["heard from her?", "I'm wondering when you were last in contact.", "how long since she rang"]
    - text: A car slows outside and my legs go. They always send two, in uniform.
      questions: ["what sets you off", "Are there particular triggers, would you say?", "Tell me about the worst moments."]
    - text: I've the rolling news on in three rooms.
      questions: ["how do you pass the time", "I wonder whether you find yourself following the coverage?", "do you watch much tv"]
    - text: She was wavering, and I'm the one who said it'd be the making of her.
      trust: 0.6
      questions: ["did you encourage it", "Might you be feeling responsible in some way?", "why did she sign up"]
  unanswerable: ["when is she back", "Is there a families' welfare officer you could ring?", "and her mother?"]
- id: wrong-dose
  emotion: shame
  problem: work
  opening: I made an error on the ward and I can't put the uniform on without shaking.
  facts:
    - text: I gave bed six the insulin meant for bed eight.
      questions: ["what kind of error", "was it medication", "When you're ready, perhaps you could tell me what took place."]
    - text: He pulled through by morning.
      questions: ["is the patient ok", "I'm almost afraid to ask, but was anyone seriously harmed?", "how did it turn out"]
    - text: We were two down and I was eleven hours in without a break.
      questions: ["how did it happen", "I wonder what conditions were like on that shift.", "were you short stafed"]
    - text: Sister was lovely about it. She says everyone has one.
      questions: ["and your manager?", "Have those in charge been supportive, may I ask?", "what did they say"]
    - text: I stood in the sluice for ten minutes deciding whether to own up.
      trust: 0.6
      questions: ["did you report it straight away", "I wonder which part you find hardest to forgive.", "were you tempted to hide it"]
  unanswerable: ["how long have you been qualified", "Does your family know about this?", "which hospital"]
- id: mole-map
  emotion: anxiety
  problem: health
  opening: I've had four fatal illnesses this year, according to me.
  facts:
    - text: At the moment it's a twitch in my calf that I've decided is motor neurone.
      questions: ["and right now?", "Is there a particular symptom on your mind today?", "whats the latest one"]
    - text: Clear results last me about two days. Then I think they mixed up the tubes.
      questions: ["do tests help", "I'm wondering what happens when a doctor reassures you.", "dont you beleive them"]
    - text: Three hours of googling, nightly.
      questions: ["do you look things up", "Tell me what you do when the worry takes hold.", "how much time does it take"]
    - text: My girlfriend has refused to feel any more lumps.
      questions: ["and at home?", "I wonder whether your partner is finding it wearing?", "how do others react"]
    - text: My mate Sam had a headache and I told him to drink more water. It was a tumour.
      trust: 0.6
      questions: ["where did this start", "Has somebody close to you been seriously unwell, if I may ask?", "lost anyone?"]
  unanswerable: ["do you exercise", "Have you ever been offered CBT, I wonder?", "whats your job"]
- id: choir-seat
  emotion: sadness
  problem: hearing loss
  opening: I handed my folder back to the choir last night.
  facts:
    - text: My hearing's going and I can't tell any more if I'm on the note.
      questions: ["why?", "was it a health problem", "I'm wondering what led you to step down."]
    - text: Thirty-four years in the altos.
      questions: ["how long were you in it", "Had you been a member for a long while?", "what part did you sing"]
    - text: The aids make music sound like cutlery. The audiologist says that's as good as they get.
      questions: ["can anything be done", "Tell me what the specialists have offered.", "had any treatmnet"]
    - text: At family dinners I laugh when the others do and hope it wasn't a question.
      questions: ["and at home?", "Does it affect conversations too, I wonder?", "how are you in company"]
    - text: I have one voicemail of my late husband and I can barely make it out now.
      trust: 0.6
      questions: ["what do you dread losing", "I wonder if there's one sound that matters above all the rest.", "are you widowed"]
  unanswerable: ["favourite piece?", "What did the conductor say, if I may ask?", "tried lip reading classes"]
- id: school-gate
  emotion: anger
  problem: bullying
  opening: My son's being tormented and the school keeps using the word banter.
  facts:
    - text: They put his PE kit down the toilet and filmed him fishing it out.
      questions: ["what are they doing", "is it physical", "If you can bear to, could you give me an example?"]
    - text: The head suggested he try being less sensitive.
      questions: ["what did they say", "I'm wondering how the meetings with staff have gone.", "spoken to the principal?"]
    - text: He has a stomach ache every Sunday night. He's stopped drawing.
      questions: ["and how is he", "Have you noticed changes in him, I wonder?", "Tell me about the effect on your boy."]
    - text: The ringleader's mother is my boss.
      questions: ["know the parents?", "Might it be possible to approach the other families?", "what makes it awkard"]
    - text: He begged me not to go in, and I did, and it's been worse since.
      trust: 0.6
      questions: ["any regrets", "I wonder whether he wanted you to get involved?", "did complaining backfire"]
  unanswerable: ["how old is he", "Is moving him elsewhere an option at all?", "and his dad?"]
- id: closed-cafe
  emotion: depression
  problem: business failure
  opening: I had a cafe. It's a vape shop now.
  facts:
    - text: The electric tripled in the same month they dug up the road.
      questions: ["what went wrong", "was it rising costs", "Would you like to tell me why it had to close?"]
    - text: I haven't so much as boiled an egg since. I used to bake for pleasure at midnight.
      questions: ["do you still cook", "I'm wondering what's happened to the things you enjoyed.", "any hobbys"]
    - text: I scan parcels for an agency.
      questions: ["and now?", "Have you found other employment, may I ask?", "what do you do for income"]
    - text: I shop two towns away so the regulars can't tilt their heads at me.
      questions: ["see any old customers?", "Do you find yourself avoiding people, perhaps?", "Tell me what it's like being out locally."]
    - text: My parents remortgaged for it, and Dad's gone back to work at sixty-nine.
      trust: 0.6
      questions: ["did anyone else lose out", "I wonder what weighs on you most heavily.", "who funded it"]
  unanswerable: ["what was it called", "How many staff did you have, out of interest?", "are you on antidepressants"]
- id: safety-logs
  emotion: fear
  problem: work
  opening: I know something about my firm that I wish I didn't.
  facts:
    - text: The fire door certificates are being filled in without anybody visiting the buildings.
      questions: ["know what", "is it illegal", "Only as much as feels safe, could you say what you've discovered?"]
    - text: The last man who asked questions was gone by Friday. He's not worked in the trade since.
      questions: ["what if you speak up", "I'm wondering whether anyone has raised it before?", "why not reprot it"]
    - text: I've got copies in the loft.
      questions: ["any proof", "Have you been able to keep some evidence, I wonder?", "what have you done so far"]
    - text: Mine's the only wage, and we've a third on the way.
      questions: ["and at home?", "Tell me about who depends on you.", "could you afford to quit"]
    - text: Eleven of them have my signature on.
      trust: 0.6
      questions: ["are you involved", "Forgive me, but might you be implicated yourself?", "whats your own part in it"]
  unanswerable: ["how big is the company", "Have you had a word with a solicitor at all?", "how long have you been there"]
- id: wrappers
  emotion: shame
  problem: eating
  opening: I eat like a saint in front of people. It's the rest of the time.
  facts:
    - text: I park behind the retail park and get through a family meal and six doughnuts.
      questions: ["and the rest of the time?", "do you binge", "Could you describe, without judging yourself, what an episode looks like?"]
    - text: It's nearly always after ringing my mother.
      questions: ["what sets it off", "I'm wondering whether you've spotted a pattern?", "any trigers"]
    - text: I was taken to a slimming club at nine. They weighed me in front of grown women.
      questions: ["and as a child?", "Tell me about your early relationship with food.", "does it go back far"]
    - text: Quiet, for about ten minutes.
      questions: ["how does it feel", "I wonder what it gives you in the moment.", "is it a comfort"]
    - text: I'm a dietitian, and I spend all day telling other people how to stop.
      trust: 0.6
      questions: ["and work?", "Is there something about your profession that makes it harder to seek help?", "whats your job"]
  unanswerable: ["do you live alone", "Have you had any blood tests recently, may I ask?", "what does it cost you a week"]
- id: flood-line
  emotion: anxiety
  problem: disaster
  opening: It's raining, so I'm no use to anyone today.
  facts:
    - text: The river came in two winters ago, up to the fourth stair.
      questions: ["why rain?", "were you flooded", "I'm wondering if something happened that made the weather so hard."]
    - text: I walk down to the gauge with a torch. Sometimes three times before dawn.
      questions: ["what do you do when it pours", "Do you find yourself keeping watch, I wonder?", "and nights?"]
    - text: Nobody will insure it or buy it.
      questions: ["why not move", "Could you say where it's left you financially?", "can you sell up"]
    - text: Ten months in a caravan.
      questions: ["where did you stay", "Tell me about the aftermath.", "were you out of the house lnog"]
    - text: My little boy has started carrying his toys upstairs when it clouds over, and he's learned that from me.
      trust: 0.6
      questions: ["and the kids?", "I wonder whether your worry is rubbing off on anyone?", "what upsets you most"]
  unanswerable: ["are they building defences", "How have the neighbours fared, do you know?", "seen a counsellor?"]
- id: visiting-hours
  emotion: sadness
  problem: dementia
  opening: My wife introduced me to her husband today. He's called Derek and he's in the next room.
  facts:
    - text: She's had Alzheimer's eight years and went into the home last spring.
      questions: ["is she unwell", "I'm wondering if you could give me some background on her illness.", "where does she live"]
    - text: She thinks I'm from the council. She's very civil.
      questions: ["does she know you", "Tell me how she is when she sees you.", "who does she take you for"]
    - text: Every day, on two buses.
      questions: ["how often do you go", "Do you manage to visit regularly, may I ask?", "how do u get there"]
    - text: Our daughter wants it stopped and has written to the manager.
      questions: ["and the family?", "I wonder how your children have reacted to this attachment.", "has anyone objected"]
    - text: She looks happier holding his hand than she ever did holding mine.
      trust: 0.6
      questions: ["what hurts most", "If it's not too much to ask, what's it like seeing them together?", "are you jelous"]
  unanswerable: ["who pays the fees", "Tell me about your wedding day.", "are you eating properly"]
- id: spare-key
  emotion: anger
  problem: in-laws
  opening: I came home and my mother-in-law had rearranged my kitchen.
  facts:
    - text: We gave her a key for emergencies. She has about four emergencies a week.
      questions: ["how did she get in", "does she come round a lot", "I'm wondering how often this sort of thing occurs."]
    - text: Raj says she means well.
      questions: ["and your husband?", "Does your partner back you up, would you say?", "whats his take"]
    - text: She told me some women just aren't homemakers, and patted my arm.
      questions: ["what did she say", "Tell me about a time you challenged her.", "is she critcal of you"]
    - text: She paid our deposit, so it's never quite been our front door.
      questions: ["why put up with it", "I wonder whether you feel indebted to her in some way?", "is money involved"]
    - text: I've put off trying for a baby because I know it would be hers.
      trust: 0.6
      questions: ["and the future?", "Is this affecting any bigger decisions, if I may ask?", "any plans for kids"]
  unanswerable: ["is she widowed", "What do your own parents think, I wonder?", "how old is she"]
- id: after-the-bell
  emotion: depression
  problem: burnout
  opening: I used to be the teacher who dressed up for book day.
  facts:
    - text: I sit in the car park till the last possible minute with the engine off.
      questions: ["and now?", "do you dread going in", "Tell me how a working day begins."]
    - text: The inspectors gave us one word. Something in me went out that afternoon.
      questions: ["what changed", "I'm wondering whether there was a turning point?", "when did it go downhil"]
    - text: Sixty-five hours in a good week.
      questions: ["is the workload heavy", "Could you give me a sense of how much time the job takes?", "how long do you work"]
    - text: The doctor offered to sign me off, but there's nobody to take my class.
      questions: ["seen anyone?", "Have you considered some sick leave, I wonder?", "what does your gp think"]
    - text: A child was crying at my desk and I just waited for her to finish.
      trust: 0.6
      questions: ["and the pupils?", "I wonder if you've found it harder to care lately?", "what shocked you about yourself"]
  unanswerable: ["what year group", "Is there anyone at home with you?", "what else could you do for a living"]
- id: release-date
  emotion: fear
  problem: crime
  opening: The man who attacked me is getting out.
  facts:
    - text: Some time in the next fortnight. They won't give me the day.
      questions: ["when?", "is it soon", "I'm wondering what you've been told about the timing."]
    - text: He broke my jaw at a taxi rank because I looked at him.
      questions: ["what did he do", "Please share only what you wish, but were you badly hurt?", "Tell me about the assault, if you can."]
    - text: His mum's is two streets away.
      questions: ["will he be nearby", "I wonder where he's expected to live.", "could you bump into him"]
    - text: The liaison officer has drawn an exclusion zone and given me a number to ring.
      questions: ["any protection", "Could you say what the authorities have put in place?", "and the polcie?"]
    - text: I'm six foot two, so I let my mates think I'm angry rather than petrified.
      trust: 0.6
      questions: ["do friends know how you feel", "I wonder whether it's hard, as a man, to admit to this?", "who have you told"]
  unanswerable: ["how long was his sentence", "Did you receive any compensation, may I ask?", "are you working"]
- id: food-bank
  emotion: shame
  problem: money
  opening: I used to put tins in that trolley by the tills. On Friday I was on the other end.
  facts:
    - text: They cut me from thirty hours to twelve with a week's notice.
      questions: ["what changed", "did your income drop", "I'm wondering how things came to be so tight."]
    - text: The woman packing my bag was a mum from swimming. We both pretended.
      questions: ["how was it", "Did you see anybody you knew, by any chance?", "Tell me about going there."]
    - text: I say I ate earlier.
      questions: ["are you skipping meals", "I wonder what you tell the children at dinner time.", "getting enough yourslef?"]
    - text: The benefit takes five weeks to come through and I'm on week two.
      questions: ["claimed anything?", "Might you be entitled to some state support?", "any help on the way"]
    - text: I used to say people like that should budget better, out loud, at parties.
      trust: 0.6
      questions: ["why so ashamed", "I'm curious how you viewed those in need before this.", "did you ever judge others"]
  unanswerable: ["behind on rent?", "Could your parents help out at all?", "how old are the kids"]
- id: fifth-test
  emotion: anxiety
  problem: exams
  opening: I've got my driving test again and I can already feel my leg going.
  facts:
    - text: This will be number five.
      questions: ["how many times", "Have you had several attempts, if you don't mind my asking?", "which go is this"]
    - text: The clipboard comes out and my mind goes white. Last time I stopped at a green light.
      questions: ["what goes wrong", "Tell me what happens for you on the day.", "do you freeze"]
    - text: My instructor says I've been ready since last spring.
      questions: ["ok in lessons?", "I'm wondering what the person teaching you thinks.", "are you any good normaly"]
    - text: The ambulance service will only hold my place until the end of the month.
      questions: ["why does it matter so much", "Is there a job riding on it, perhaps?", "whats at stake"]
    - text: My family think I passed in June, because I couldn't say it again.
      trust: 0.6
      questions: ["and at home?", "I wonder whether you've been open with people about the results?", "who knows"]
  unanswerable: ["manual or automatic", "How much has it all cost, roughly?", "tried beta blockers"]
- id: twelve-week-scan
  emotion: sadness
  problem: pregnancy loss
  opening: Everyone asks how my wife is doing, which is right, of course.
  facts:
    - text: The sonographer went quiet and turned the screen away. There was no heartbeat.
      questions: ["what happened", "did you lose a baby", "Whenever you feel ready, I'd like to hear what you've both been through."]
    - text: I was back on site the next morning, laying kerbs.
      questions: ["any time off?", "I'm wondering how your employer has handled it.", "and work?"]
    - text: She wants to try again straight away and I keep changing the subject.
      questions: ["and you two?", "Are you both on the same page about the future, I wonder?", "what does she wnat"]
    - text: I cry in the car wash.
      questions: ["where do you let it out", "Tell me how you grieve.", "do you ever break down"]
    - text: There's a tiny football shirt in my toolbox that she never knew I'd bought.
      trust: 0.6
      questions: ["kept anything?", "I wonder if you'd begun to picture being a father.", "any mementos"]
  unanswerable: ["did they find a cause", "Has the hospital offered any counselling?", "do your parents know"]
- id: lent-it
  emotion: anger
  problem: friendship
  opening: My mate owes me money and he's just posted a picture of his new motorbike.
  facts:
    - text: Three and a half grand.
      questions: ["how much", "is it a lot", "Would you mind my asking what sum is involved?"]
    - text: He turned up crying about bailiffs. I transferred it before the kettle boiled.
      questions: ["what was it for", "Tell me how the loan came about.", "was he in trouble"]
    - text: He told me he never had me down as the type to keep count.
      questions: ["what did he say", "I'm wondering whether you've asked for it back?", "confronted him?"]
    - text: That was meant for my teeth, so I'm still chewing on one side.
      questions: ["do you need it", "I wonder what you've had to go without.", "what were you savign for"]
    - text: I suspect I've always paid to be kept around, ever since school.
      trust: 0.6
      questions: ["is this a pattern", "I'm curious what it stirs up about how you see yourself.", "do you feel used by people generally"]
  unanswerable: ["anything in writing", "Have you looked into the small claims court?", "whats his job"]
- id: all-clear
  emotion: depression
  problem: illness
  opening: I rang the bell, everyone cheered, and I've felt like lead ever since.
  facts:
    - text: It was lymphoma, six rounds of chemo, and the scans are clean.
      questions: ["what bell?", "have you had cancer", "Tell me about the treatment you've been through."]
    - text: The casseroles stopped the same week. People think it's finished.
      questions: ["still getting support?", "I'm wondering how those around you have been since.", "and friends?"]
    - text: One flight of stairs flattens me.
      questions: ["and physically?", "Has your energy come back at all, may I ask?", "are you tierd"]
    - text: I can't book anything further off than the next check-up, not even a haircut.
      questions: ["any plans", "I wonder how you see the future.", "looking forward to anything?"]
    - text: Jo in the next chair had three kids and didn't make it, and I've only got a cat.
      trust: 0.6
      questions: ["any guilt", "Some people ask themselves why they survived, and I wonder if you do?", "did you get close to other patients"]
  unanswerable: ["back at work?", "How was it first picked up, if I may ask?", "how old are you"]
- id: flight-to-sydney
  emotion: fear
  problem: phobia
  opening: My son has sent me a plane ticket and I've hidden it in a cookbook.
  facts:
    - text: It's to meet my first grandchild, in Sydney.
      questions: ["whats it for", "is it a special occasion", "Tell me where you'd be going."]
    - text: We dropped over the Alps in 1998. The trolley hit the ceiling.
      questions: ["what put you off", "I'm wondering whether you once had a bad experience in the air?", "when did you last fly"]
    - text: I paid for a course and got as far as the tunnel.
      questions: ["tried anything?", "Have you ever sought help for it, I wonder?", "any therpay"]
    - text: It's the door shutting, really.
      questions: ["which bit scares you", "Could you pinpoint the most frightening moment?", "is it being trapped"]
    - text: I missed his wedding and told him it was an ear infection.
      trust: 0.6
      questions: ["does he know", "I wonder what this has cost you in the past.", "ever made excuses"]
  unanswerable: ["when is the departure", "Would anyone be travelling with you?", "boy or girl"]
- id: old-classmate
  emotion: shame
  problem: guilt
  opening: I got a message from someone I was at school with, and every word of it is true.
  facts:
    - text: She wrote that she still eats lunch in toilets because of me.
      questions: ["what did she say", "was it an accusation", "Would you feel able to share what was in it?"]
    - text: I made up her nickname. I had the whole year holding their noses.
      questions: ["what did you do", "Do I understand that you bullied her?", "Tell me how you treated her back then."]
    - text: Fourteen drafts, none of them sent.
      questions: ["replied?", "I'm wondering whether you've tried to apologise.", "how have you respnded"]
    - text: My own daughter starts secondary in September, and she's exactly the sort I'd have picked.
      questions: ["any kids", "I wonder why it's landing so hard at this point in your life.", "does it touch you as a parent"]
    - text: We had no hot water at home, and I needed them looking at somebody else.
      trust: 0.6
      questions: ["why did you", "Without excusing it, what was going on for you at that age?", "was your childhood hard"]
  unanswerable: ["how did she find you", "Did the teachers ever step in, do you recall?", "told your husband?"]
- id: rumours
  emotion: anxiety
  problem: job insecurity
  opening: There are men in nice shoes walking round the factory with tablets.
  facts:
    - text: We've been bought by Americans, and word is one line in three goes.
      questions: ["whats going on", "are there layoffs coming", "I'm wondering what you've heard about their purpose."]
    - text: We'll be told after Easter.
      questions: ["when will you know", "Is there a date for the announcement, may I ask?", "how long is the wait"]
    - text: I'm fifty-eight and I can work one machine. Nobody else has that machine.
      questions: ["could you get something else", "Tell me how you see your prospects.", "any other skils"]
    - text: I've started following the family round turning radiators off.
      questions: ["and at home?", "I wonder whether you've begun cutting back?", "how does the worry come out"]
    - text: I mentioned Terry's timekeeping to one of them, and Terry's my oldest friend.
      trust: 0.6
      questions: ["done anything to protect yourself", "Is there something you're not proud of, perhaps?", "how are things with workmates"]
  unanswerable: ["what do you make there", "What is the union saying, if there is one?", "is the mortgage paid off"]
- id: pencil-marks
  emotion: sadness
  problem: moving
  opening: We hand over the keys to my parents' house on Friday.
  facts:
    - text: It has to go to pay for Mum's nursing home.
      questions: ["why sell", "is it for financial reasons", "I'm wondering what's made this necessary."]
    - text: Our heights are pencilled up the pantry door. Dad did them with a cereal box on our heads.
      questions: ["what will you miss", "Tell me about a memory from there.", "is there a special spot"]
    - text: A developer who wants flats.
      questions: ["whos buying", "Is it going to another family, do you know?", "what will happen to it"]
    - text: My sister did her half with bin bags in one afternoon and left.
      questions: ["any help clearing it", "I wonder how your siblings are handling things.", "and the rest of the famly?"]
    - text: Mum asks if I'm watering her tomatoes and I say yes.
      trust: 0.6
      questions: ["does she know", "If it's okay to ask, what have you told your mother?", "had to lie at all?"]
  unanswerable: ["how much did it fetch", "Whereabouts is it, if you don't mind saying?", "do you live far away"]
- id: ramp
  emotion: anger
  problem: discrimination
  opening: I was left on a train again. I ended up in the depot with the cleaners.
  facts:
    - text: I use a wheelchair, and the ramp I'd booked never came.
      questions: ["how come", "Do you rely on assistance when travelling, may I ask?", "why couldnt you get off"]
    - text: Seventh time since New Year.
      questions: ["how often", "I'm wondering whether this happens a lot?", "how many times now"]
    - text: They send a ten-pound voucher. For more train travel.
      questions: ["complained?", "Tell me how the company responds.", "any apolgy"]
    - text: I missed my own client's hearing, and chambers have started giving my cases to others.
      questions: ["and work?", "I wonder if it's having an impact on your career?", "what were you late for"]
    - text: I thanked the man who finally lifted me off, three times, and I hate that I did.
      trust: 0.6
      questions: ["how did you react", "Are you able to show your anger in the moment, I wonder?", "what stays with you afterwards"]
  unanswerable: ["which line", "Would driving be a possibility for you?", "have you gone to the press"]
- id: bedsit-dad
  emotion: depression
  problem: divorce
  opening: I own one fork now. It turns out that's enough.
  facts:
    - text: She said there was nobody else, she'd just rather be alone than with me.
      questions: ["what did she say", "was there an affair", "I'm wondering how the marriage came to an end."]
    - text: It's a room over a launderette. I haven't unpacked the boxes.
      questions: ["where are you living", "Tell me about your new place.", "settled in?"]
    - text: Alternate Saturdays, in a McDonald's.
      questions: ["and the kids?", "Do you get to see your children, if I may ask?", "whats the contact arrangment"]
    - text: Four cans and the snooker get me to midnight.
      questions: ["and evenings?", "I wonder whether you're drinking more than you were?", "how do you cope"]
    - text: The girls seem lighter without me in the house, and I think she was right.
      trust: 0.6
      questions: ["do you blame yourself", "I'm curious what you've come to believe about yourself.", "whats the most painful thought"]
  unanswerable: ["how long were you married", "Have solicitors become involved yet?", "hows work"]
- id: sons-phone
  emotion: fear
  problem: parenting
  opening: I found a second phone in my fifteen-year-old's trainer.
  facts:
    - text: There was three hundred pounds with it, rolled up in a hair bobble.
      questions: ["anything else?", "I'm wondering whether he has money you can't account for?", "what else was there"]
    - text: A man of about thirty picks him up in a grey Audi.
      questions: ["whos he mixing with", "Tell me about the company he's keeping.", "any older freinds?"]
    - text: He didn't shout. He went white and said, Mum, put it back exactly how it was.
      questions: ["what did he say", "Have you had a chance to ask him about it?", "how did he react"]
    - text: His attendance is forty percent.
      questions: ["and school?", "I wonder if he's still going to lessons.", "is he truanting"]
    - text: If I ring the police I think I'll be the one who got him hurt.
      trust: 0.6
      questions: ["reported it?", "I'm wondering what holds you back from involving the authorities.", "why not get help"]
  unanswerable: ["is his dad around", "Are there other children in the house?", "when did you find it"]
- id: office-party
  emotion: shame
  problem: embarrassment
  opening: I haven't been into the office since the Christmas do.
  facts:
    - text: I took the microphone and told two hundred people I was in love with Martin from payroll.
      questions: ["what happened", "did you embarrass yourself", "Perhaps you could tell me about that evening."]
    - text: Prosecco on top of new tablets.
      questions: ["had you been drinking", "I'm wondering what made you act so out of character.", "what had you taken"]
    - text: There's a video. It's been set to music.
      questions: ["are people talking", "Did anybody record it, do you know?", "how far has it spred"]
    - text: My sick note runs out on Monday.
      questions: ["when do you go back", "I wonder how you've been covering your absence.", "are you signed off"]
    - text: He sent a very kind message saying he's flattered, and the kindness is what I can't survive.
      trust: 0.6
      questions: ["and him?", "If it's okay to ask, does he feel the same way?", "what did he say"]
  unanswerable: ["has HR been in touch", "How long have you worked there, may I ask?", "where was it held"]
- id: three-am
  emotion: anxiety
  problem: sleep
  opening: I start dreading bed at about four in the afternoon.
  facts:
    - text: I drop off fine. Then it's ten past three and I'm wide awake till the alarm.
      questions: ["what happens", "is it falling asleep or staying asleep", "Walk me through a typical night."]
    - text: Magnesium, lavender, a weighted blanket and a man whispering about trains.
      questions: ["what have you tried", "I'm wondering whether you've experimented with any remedies?", "taken anythign for it"]
    - text: Ever since the loft conversion loan.
      questions: ["since when", "Was something stressful going on when it began, I wonder?", "what kicked it off"]
    - text: I've been moved to the spare room for sighing.
      questions: ["and your partner?", "Tell me how it's affecting things at home.", "do you still share a bed"]
    - text: I drive a school coach, and last week I lost a few seconds on the bypass.
      trust: 0.6
      questions: ["and work?", "I feel I should ask whether the tiredness has ever put anyone at risk?", "any near misses"]
  unanswerable: ["how much coffee", "Has your doctor been consulted at all?", "do you snore"]
- id: foster-goodbye
  emotion: sadness
  problem: loss
  opening: Our foster baby has gone to her forever family, which is the happy ending.
  facts:
    - text: We had her from three days old until she was nearly two.
      questions: ["how long was she with you", "Did she come to you as a newborn, may I ask?", "what age was she"]
    - text: She waved from the car seat. She thought she was going to the park.
      questions: ["and the goodbye?", "Tell me about the day she left, if you can.", "did she understand"]
    - text: The adopters would prefer a clean break.
      questions: ["will you see her", "I'm wondering whether any contact has been agreed?", "can you vist"]
    - text: The agency rang about another on Monday.
      questions: ["what next", "Have you been asked to take a new placement, I wonder?", "and social services?"]
    - text: I wanted to apply to keep her, and Phil said we were too old, and I let him.
      trust: 0.6
      questions: ["could she have stayed", "I wonder if you and your partner saw it differently?", "any regrets"]
  unanswerable: ["why was she in care", "Do you have children of your own?", "how many have you looked after"]
- id: flat-dishes
  emotion: anger
  problem: housemates
  opening: I appear to have a third flatmate and nobody asked me.
  facts:
    - text: Her boyfriend came for a weekend in March. His post comes here now.
      questions: ["who?", "has someone moved in", "Could you explain how this came about?"]
    - text: He doesn't pay a penny.
      questions: ["and rent?", "I'm wondering whether he contributes to the bills?", "how are costs split"]
    - text: I've done two notes and a lot of loud washing-up.
      questions: ["said anything?", "Tell me how you've tried to address it.", "have you confrnted her"]
    - text: I eat on my bed because he's always on the sofa in his pants.
      questions: ["whats it like day to day", "Do you feel able to use the shared spaces, I wonder?", "where do you spend your time"]
    - text: Sundays used to be her and me and a bad film, and she hasn't noticed they've stopped.
      trust: 0.6
      questions: ["were you close", "I wonder whether there's some hurt beneath the irritation?", "what do you miss"]
  unanswerable: ["does the landlord know", "When does the tenancy end, if I may ask?", "does he have a job"]
- id: empty-pulpit
  emotion: depression
  problem: faith
  opening: I'm a vicar, and I've been talking to an empty room for some time.
  facts:
    - text: I buried a six-year-old in May. I heard my own words and they were just noises.
      questions: ["what happened", "Was there a particular event that shook your belief?", "when did it go"]
    - text: I'm reusing sermons from 2014.
      questions: ["and sundays?", "I'm wondering how you're managing your duties.", "can you still preach"]
    - text: The house comes with the collar, so we'd be homeless by autumn.
      questions: ["could you leave", "Tell me what resigning would mean in practice.", "what keeps you there"]
    - text: The archdeacon recommended a retreat and a book he'd written.
      questions: ["told anyone?", "Have your superiors offered any support, I wonder?", "what does the chruch say"]
    - text: I don't miss the doctrine, I miss Him, the way you'd miss a person.
      trust: 0.6
      questions: ["how does it feel", "Might it be something like a bereavement?", "whats the real loss"]
  unanswerable: ["how big is the parish", "What first drew you to ordination, may I ask?", "are you sleeping"]
- id: bathroom-floor
  emotion: fear
  problem: ageing
  opening: I had a bit of a tumble and I've not been myself since.
  facts:
    - text: I was on the bathroom lino fourteen hours before the milkman heard me.
      questions: ["what happened", "were you there long", "I wonder if you could tell me how you were found."]
    - text: Only bruises, they tell me.
      questions: ["were you hurt", "May I ask what the doctors said about your injuries?", "anything broken"]
    - text: I wash at the kitchen sink now. I've not been up the stairs in a month.
      questions: ["how are you managing", "Are there things you've stopped doing, perhaps?", "Tell me about getting around the house."]
    - text: They gave me a red button on a string and it's in the fruit bowl.
      questions: ["got an alarm?", "I'm wondering what safety equipment you've been offered.", "could you call for hlep"]
    - text: It was the third, in fact, and my niece already has brochures.
      trust: 0.6
      questions: ["has it happened before", "Are you worried, I wonder, about being moved into care?", "what havent you told them"]
  unanswerable: ["how old are you", "Do you take anything for blood pressure?", "how long have you lived there"]
- id: self-checkout
  emotion: shame
  problem: stealing
  opening: A security guard put his hand on my arm on Saturday, and he was quite right to.
  facts:
    - text: A candle and some cheese.
      questions: ["what did you take", "was it anything valuable", "Would you mind telling me what the items were?"]
    - text: We're perfectly comfortable. I had two hundred pounds in my purse.
      questions: ["short of money?", "I'm wondering whether hardship played a part.", "couldnt you aford it"]
    - text: I've been doing it most weeks since my husband's diagnosis.
      questions: ["first time?", "I wonder when this began, and what else was going on.", "how often"]
    - text: They've banned me and taken my photograph, but they didn't call the police.
      questions: ["and then?", "Are you facing charges, if I may ask?", "Tell me what the shop decided."]
    - text: Walking to the doors is the only minute of the week that's mine.
      trust: 0.6
      questions: ["why do you think", "I'm curious what you get from it emotionally.", "is it a thrill"]
  unanswerable: ["did anyone you know see", "Have you thought of speaking to a therapist?", "any children"]
- id: two-offers
  emotion: anxiety
  problem: decision
  opening: I have to give an answer by Friday and I change my mind every hour.
  facts:
    - text: I've been offered a post in Singapore, three years minimum.
      questions: ["answer to what", "is it about a job", "Tell me about the choice in front of you."]
    - text: Mum's on her own and has started repeating herself. She tells me to go.
      questions: ["and family?", "I'm wondering whether there's someone you'd be leaving behind?", "whats keeping you here"]
    - text: It's double what I'm on.
      questions: ["and the pay?", "Would you be better off financially, may I ask?", "whats the salry like"]
    - text: I've made a weighted spreadsheet and I keep fiddling the weights.
      questions: ["how are you deciding", "Have you tried listing pros and cons, I wonder?", "what have you done to work it out"]
    - text: I flipped a coin, it said stay, and I burst into tears.
      trust: 0.6
      questions: ["what does your gut say", "If nobody else mattered, I wonder what you'd truly want.", "deep down do you want to go"]
  unanswerable: ["are you single", "Could you ask them for an extension?", "ever lived abroad"]
- id: last-dance
  emotion: sadness
  problem: career ending
  opening: I gave my pointe shoes to the charity shop and then went and bought them back.
  facts:
    - text: My hip's worn through, and the surgeon says one more season means a stick.
      questions: ["why stop", "was it an injury", "I'm wondering what the medical advice has been."]
    - text: I went away to ballet school at eleven. I've never had so much as a Saturday job.
      questions: ["when did you start", "Has it been your whole life, would you say?", "Tell me about your training."]
    - text: My last show was a wet matinee in Woking and I didn't know it was the last.
      questions: ["did you get a send off", "Could you describe your final performance for me?", "how did it end"]
    - text: Everyone says I should teach.
      questions: ["what next", "I wonder what people have suggested for the future.", "any other carreer ideas"]
    - text: My boyfriend's still in the company, and I pretend to be asleep when he comes in glowing.
      trust: 0.6
      questions: ["and at home?", "Is it putting a strain on your relationship, if I may ask?", "do you envy anyone"]
  unanswerable: ["favourite role?", "How are you placed financially, I wonder?", "how old are you now"]
- id: fence-line
  emotion: anger
  problem: neighbours
  opening: I came back from holiday and my apple tree was a stump.
  facts:
    - text: Next door had it down because it shaded his hot tub.
      questions: ["who did it", "was it a neighbour", "I'm wondering what reason there could possibly have been."]
    - text: He offered me fifty quid. He said I could keep the logs.
      questions: ["what did he say", "Has there been any kind of apology?", "Tell me how it went when you confronted him."]
    - text: The deeds show it was a clear metre on my side.
      questions: ["was it definitely yours", "I wonder where you stand legally.", "wheres the boundry"]
    - text: My blood pressure's gone through the roof.
      questions: ["and your health?", "Is the stress taking a physical toll, may I ask?", "hows your body coping"]
    - text: We put our son's ashes under it, and I won't give that man the satisfaction of knowing.
      trust: 0.6
      questions: ["why did it matter so much", "I sense it may have had a special meaning, is that right?", "whats the story behind it"]
  unanswerable: ["where did you go away to", "Would you consider planting another?", "how long has he lived there"]
- id: one-year-clean
  emotion: depression
  problem: recovery
  opening: I'm a year clean and nobody warned me it would be this boring.
  facts:
    - text: Cocaine, for most of my thirties.
      questions: ["clean from what", "was it drugs", "If you're comfortable saying, what were you using?"]
    - text: I had to delete everyone. My phone has my mum, my sponsor and a pizza place.
      questions: ["and friends?", "I'm wondering who's in your life these days.", "still see the old crowd?"]
    - text: I go on Tuesdays and stack the chairs so I don't have to share.
      questions: ["any meetings", "Tell me about the support group, if you attend one.", "do you open up in the progamme"]
    - text: I left kitchens for a garden centre, where nothing is ever urgent.
      questions: ["and work?", "Did you have to change jobs, I wonder?", "what do you do now"]
    - text: I deleted the dealer's number but I say it to myself at bus stops.
      trust: 0.6
      questions: ["ever tempted", "I hope it's alright to ask whether you worry about relapse?", "any cravings"]
  unanswerable: ["what made you quit", "Did you go into residential rehab?", "any debts"]
- id: going-dark
  emotion: fear
  problem: sight loss
  opening: I went in for new glasses and came out with a leaflet about guide dogs.
  facts:
    - text: It's retinitis pigmentosa. The edges close in until it's like looking down a straw.
      questions: ["whats wrong", "do you have a diagnosis", "Could you help me understand the condition?"]
    - text: Five years, or maybe fifteen.
      questions: ["how long have you got", "I'm wondering whether it's expected to progress quickly?", "any timescale"]
    - text: I'm a wedding photographer, of all the things to be.
      questions: ["and work?", "Will it affect your livelihood, may I ask?", "whats your job"]
    - text: I practise making tea with my eyes shut when everyone's out.
      questions: ["how are you coping", "Tell me about anything you're doing to prepare.", "are you geting ready for it"]
    - text: It's inherited, and last week my little girl walked into a door at dusk.
      trust: 0.6
      questions: ["biggest fear?", "I wonder, very gently, whether your children could be affected?", "is it genetic"]
  unanswerable: ["can you still drive", "Are there any clinical trials you could join?", "how did your wife take it"]
- id: favourite-child
  emotion: shame
  problem: parenting
  opening: I'm going to say something mothers aren't allowed to say.
  facts:
    - text: I love both my boys, but I only like one of them.
      questions: ["go on?", "Is it about your feelings towards your children, perhaps?", "Please, take your time and tell me what it is."]
    - text: The elder argues about everything. Socks can take forty minutes.
      questions: ["whats he like", "I'm wondering whether his behaviour is challenging?", "what makes him hard work"]
    - text: He asked why I use a different voice for his brother.
      questions: ["has he noticed", "I wonder what brought this to a head.", "what did he say"]
    - text: I overdo it with Lego.
      questions: ["how do you make up for it", "Do you find yourself compensating, I wonder?", "do you spoil him"]
    - text: He's exactly like me, and my mother couldn't stand me either.
      trust: 0.6
      questions: ["why do you think", "Does it echo anything from your own upbringing, if I may ask?", "who does he remind you of"]
  unanswerable: ["how old are they", "What does their father think?", "hows he doing at school"]
- id: phone-calls
  emotion: anxiety
  problem: social anxiety
  opening: Sorry, I typed this out six times. I'm not good with people.
  facts:
    - text: I go scarlet from the collar up, and then I can feel them watching it spread.
      questions: ["what happens", "do you blush", "I'm wondering what you notice in your body around others."]
    - text: I've had toothache since May because booking means ringing up.
      questions: ["what does it stop you doing", "Are there things you put off as a result, may I ask?", "ok with the phone?"]
    - text: I replay every conversation for days. I'm still on one from a barbecue in 2019.
      questions: ["and afterwards?", "Tell me what goes through your mind once it's over.", "do you overthink"]
    - text: Online I lead a guild of forty.
      questions: ["anywhere its easier", "I wonder if there's a setting where you feel confident.", "any freinds"]
    - text: They're meeting up in Manchester, and I'm sure the real me would ruin it.
      trust: 0.6
      questions: ["anything coming up", "Is there something you'd love to do but daren't?", "would you see them in person"]
  unanswerable: ["do you live with your parents", "Have you ever been prescribed anything for it?", "what do you do for work"]
- id: twin-birthday
  emotion: sadness
  problem: bereavement
  opening: Next week I'll be thirty, and my twin won't.
  facts:
    - text: He came off his bike on black ice, a mile from home.
      questions: ["what happened", "was it an accident", "Only if you'd like to, could you tell me how you lost him?"]
    - text: He was the loud one. I never had to learn how to walk into a party.
      questions: ["what was he like", "I'd love to hear a bit about him as a person.", "were you very diffrent"]
    - text: Mum flinches when I come in the door, just for a second.
      questions: ["and your parents?", "I wonder whether it's hard for the family that you look alike?", "how are things at home"]
    - text: I've grown a beard for the mirror's sake.
      questions: ["how do you cope", "Is seeing your own reflection difficult, I wonder?", "changed anything about yourself?"]
    - text: He'd asked me for a lift that morning and I wanted a lie-in.
      trust: 0.6
      questions: ["any what ifs", "Forgive me for asking, but do you hold yourself responsible?", "when did you last speak"]
  unanswerable: ["any plans for the day", "Have you been offered grief counselling at all?", "did he have a partner"]
- id: tip-jar
  emotion: anger
  problem: work
  opening: I've just found out where the service charge goes, and it isn't to us.
  facts:
    - text: The owner keeps the lot and calls it breakages.
      questions: ["where then", "is your boss taking it", "I'm wondering what exactly you've discovered."]
    - text: About ninety pounds a week.
      questions: ["how much", "Could you estimate what you've been losing?", "is it a big chunk of your wages"]
    - text: The others agree with me by the bins. Indoors they've never heard of me.
      questions: ["and colleagues?", "Would the rest of the staff back you, do you think?", "anyone on ur side"]
    - text: I asked one polite question and my Saturdays vanished off the rota.
      questions: ["said anything?", "Tell me what happened when you raised it.", "have you been punsihed"]
    - text: He gave me a start when I came out of prison, so I feel I've no right.
      trust: 0.6
      questions: ["why not leave", "I wonder whether you feel you owe him something?", "how did you get the job"]
  unanswerable: ["what kind of food", "Have you looked up what the law says?", "do you have kids"]
