# Model-written, model-labelled.
# ratings: validating, understanding, inviting more, unasked-for advice, self-focus, dismissing, overall helpfulness.

# At work
- ratings: [3, 3, 3, 3, 1, 1, 3.2]
  messages:
    - "My manager changed the rota again and I'm on all weekend. Third time running."
    - "ugh thats rubbish, did she say why"
    - "Said I'm flexible because I don't have kids."
    - "so you get the bad shifts by default, not fair really. id email her so its in writing"
    - "Maybe. I'm missing my friend's thirtieth for it."
    - "ah no sorry. could anyone swap? worth asking round"
- ratings: [5, 5, 5, 1, 1, 1, 4.8]
  messages:
    - "froze in my presentation today. like a full minute of nothing"
    - "oof a minute is forever up there. what was going thru your head"
    - "that they can all finally see i shouldnt have been promoted"
    - "so it felt like getting found out, no wonder ur shaken. how longs that fear been around?"
    - "since day one really. i prep till midnight for everything"
    - "thats a lonely tiring way to do a job. what do u reckon the room actually saw?"
    - "someone nervous who then finished i guess. two people asked for the slides"
    - "huh. hows that sit next to the found out story"
- ratings: [1, 1, 1, 3, 2, 5, 1.2]
  messages:
    - "I got a written warning for lateness and I feel sick about it."
    - "Well were you late? because if so I dont really see what you expected them to do, they have a business to run"
    - "Yes, but the nursery doesn't open until eight."
    - "Lots of people have kids and still get in on time. I raised three and never had a warning in my life, you need to get organised"
    - "I'm trying as hard as I can."
    - "Everyone says that. Stop feeling sorry for yourself and find a different nursery"
- ratings: [2, 2, 2, 1, 5, 2, 2.1]
  messages:
    - "They announced redundancies. We find out who on the 20th."
    - "oh god we had that in 2019, worst month ever i lost half a stone"
    - "Yeah I can't concentrate on anything."
    - "same i just refreshed my email all day, and then my boss got cut and i didnt which was so awkward bc we carshared"
    - "Right. I'm the only earner at home, so."
    - "thats tough. we were lucky my husband had just gone full time. hows your commute btw is it far"
- ratings: [3, 2, 1, 1, 1, 1, 2.8]
  messages:
    - "A customer screamed at me over a refund and everyone just watched."
    - "Sorry that happened."
    - "My supervisor was right there and said nothing."
    - "That sounds hard."
    - "I keep replaying it."
    - "Thats understandable. Sending hugs"
- ratings: [4, 4, 4, 2, 2, 1, 4.0]
  messages:
    - "My colleague presented my analysis as his own this morning."
    - "wow, and you had to sit there and listen to it. id be fuming. what did you do?"
    - "Nothing. I nodded along. That's the bit I hate."
    - "sounds like your nearly as cross with yourself as him. i go blank too when im blindsided, its a shock"
    - "I always thought I'd be someone who speaks up."
    - "yeah so it knocked how you see yourself a bit. you could still say something, but what would you want him to know?"
    - "That I noticed, and it isn't happening twice."
    - "thats pretty clear for someone who thinks they cant speak up. how does it feel saying it"
- ratings: [2, 2, 1, 5, 1, 2, 2.2]
  messages:
    - "I've got so much on at work I don't know where to begin."
    - "Ok what you need is a priority grid, urgent vs important, do it tonight. Also turn off notifications and block out your calender in the mornings it makes a huge difference"
    - "I have lists. It's more that two people left and nobody replaced them."
    - "Then book a meeting with your boss and bring numbers, hours per task etc. And update your CV and get on linkedin and message a few recruiters"
    - "That sounds like even more to do."
    - "I know its a lot but short term pain. Try getting up an hour earlier and make sure your drinking enough water"
- ratings: [2, 2, 3, 1, 1, 1, 2.9]
  messages:
    - "started a new job and nobody talks to me"
    - "how long you been there"
    - "three weeks"
    - "is it a big office?"
    - "about 20. they all go for lunch together and i eat at my desk"
    - "oh. have they ever asked you along"
    - "once, i was on a call. feel invisible tbh"
    - "thats a shame. is the work itself ok"
- ratings: [3, 2, 2, 2, 1, 4, 2.3]
  messages:
    - "Didn't get the team lead job. I'd been acting up in it for eight months."
    - "Aww nooo im sorry!! But everything happens for a reason, something better is coming I can feel it"
    - "I have to train the person they hired."
    - "Well at least you wont have all the stress! And it shows how much they trust you"
    - "It feels humiliating, actually."
    - "Oh hun dont think like that your amazing. have a bath and a glass of something fizzy, new day tomorrow xx"
- ratings: [4, 3, 3, 2, 2, 1, 3.6]
  messages:
    - "I sent a quote with the wrong price and we've had to honour it. Four thousand pounds."
    - "Oh that stomach drop feeling, I'm sorry. How did your boss take it?"
    - "She was calm, which was almost worse."
    - "Yes you kind of want to be shouted at. I did similar with an invoice once and felt ill for days"
    - "Now I check each email five times."
    - "Makes sense your jumpy after that. Maybe get someone to glance at the big ones for a bit. Are you sleeping ok?"
- ratings: [3, 3, 2, 4, 2, 2, 2.8]
  messages:
    - "my boss messages me at like 10pm most nights"
    - "thats not on, you should mute him after 6"
    - "then i just lie there wondering what he sent"
    - "yeah so you never really clock off, thats draining. i got a seperate work phone and put it in a drawer, do that"
    - "im still on probation so i dont want to look lazy"
    - "fair enough, im sure itll be fine tho. just tell him nicely youll reply in the morning"
- ratings: [5, 4, 4, 1, 1, 1, 4.4]
  messages:
    - "I am sixty-one and they have brought in new software. I cannot keep up with it."
    - "That must be really unsettling when you've known the job inside out for so long. What has it been like day to day?"
    - "I have to ask a lad of twenty-three the same question repeatedly. People used to come to me."
    - "Going from the one everybody asks to the one asking, thats a real loss and I can see why it hurts, its about alot more than a computer."
    - "Yes. I wonder whether they are waiting for me to retire."
    - "What a horrible thing to be wondering while your trying so hard. Has anything been said, or is it more a feeling? I'd like to hear either way."
- ratings: [1, 1, 1, 1, 1, 4, 1.6]
  messages:
    - "Had my review and got 'meets expectations' after the hardest year I've ever worked."
    - "thats fine tho?"
    - "It means no bonus. I gave up so many evenings."
    - "eh its just a job"
    - "It mattered to me."
    - "k well nothing u can do now lol"
- ratings: [3, 3, 4, 3, 1, 2, 3.3]
  messages:
    - "I got promoted over my work friend and now she's frosty with me."
    - "congrats tho! she'll get over it. whats she been doing"
    - "One word answers. She left our group chat."
    - "ouch ok thats more than i thought. were you two really close?"
    - "She came to my wedding. I feel like I traded her for a pay rise."
    - "so you cant even enjoy it, thats sad. you should take her for a coffee away from work"
    - "I'm scared she'd say no."
    - "yeah i get that. what would you want to say to her if she came"
- ratings: [3, 3, 2, 2, 4, 1, 2.8]
  messages:
    - "We were three nurses short again. I didn't sit down for twelve hours."
    - "You must be shattered. My sister is on a ward and she says the same, I worked in a care home myself for a bit and my feet have never been right"
    - "It's the patients I feel bad about. One lady just wanted a chat and I couldn't."
    - "Thats the worst part when you care. I had a gentleman called Stan who always wanted to show me his photos and I used to stay after my shift, I still think about him"
    - "Yeah. I don't have it in me to stay after."
    - "No of course not. I only lasted a year myself. Get your feet up tonight"
- ratings: [4, 4, 4, 1, 1, 1, 4.1]
  messages:
    - "lads on site keep taking the mick cos im the apprentice"
    - "every day? thatd wear anyone down"
    - "yeah. call me useless whenever i measure wrong"
    - "rough when ur there to learn. whats it do to you"
    - "hands go shaky and i mess up more. starting to think theyre right"
    - "so its got in ur head now. thats the bit that hurts eh. what are u like when theyre not watching"
- ratings: [2, 2, 2, 4, 3, 3, 2.1]
  messages:
    - "My biggest client just dropped me by email. Two lines."
    - "Thats freelancing for you im afraid, you should never have more than 30% with one client I learnt that early on"
    - "I know. We'd worked together four years though."
    - "Its not personal its budgets. When I lost my big one I sent 50 pitches in a week and ended up earning more, get pitching"
    - "I think I need a day to be upset."
    - "Sure its a knock. dont wallow too long though. Is your portfolio up to date?"
- ratings: [3, 3, 3, 1, 2, 2, 3.2]
  messages:
    - "They want us back in the office five days a week."
    - "oh no, ours is 3 and thats bad enough. how far is it for you"
    - "Ninety minutes each way. I'll miss my son's bedtime."
    - "thats a big thing to lose, sorry. least you still get weekends i suppose"
    - "I suppose. Bedtime's when he tells me things."
    - "aw yeah thats your time with him. does he know yet?"
- ratings: [4, 3, 2, 4, 1, 1, 3.1]
  messages:
    - "I have to let someone go tomorrow. First time."
    - "Oh thats heavy, and it says good things about you that its bothering you. Write down your first two sentences and have HR in the room."
    - "HR will be there. He's just had a baby, that's what gets me."
    - "No wonder you feel awful, knowing what he's going home to. Offer him a reference, and do it early so he isnt sat there all day."
    - "I feel like the villain."
    - "Its a horrible position to be in. Keep your diary clear afterwards and go for a walk, you'll need it."
- ratings: [2, 3, 4, 1, 1, 1, 3.4]
  messages:
    - "I'm so bored at work I could cry."
    - "whats the job"
    - "Claims processing. Six years. I studied illustration."
    - "big change from drawing. how did you end up there"
    - "It was supposed to be for one summer."
    - "and now its 6 years. what bothers you most about it"
    - "That I don't even draw at weekends now."
    - "right. what happened there do you think"
    - "Tired, mostly. And scared I've got bad at it."
    - "ok so its partly nerves. what did you used to draw?"
- ratings: [2, 1, 2, 3, 1, 4, 1.8]
  messages:
    - "I keep getting talked over in meetings."
    - "Are you sure your not just being a bit sensitive? meetings are like that, everybody interrupts everybody its how things get done"
    - "It happened four times today. Only to me."
    - "Well you are probably quite quiet and people cant be expected to wait around. You need to project more and stop taking it to heart"
    - "So it's my fault."
    - "Didnt say that, sorry your upset. Just that counting interruptions is a bit much and wont win you any friends"
- ratings: [4, 4, 4, 2, 1, 2, 3.8]
  messages:
    - "First week back from maternity leave and I feel like a stranger."
    - "youll be back in the swing in no time! just ask for a catch up meeting"
    - "Everyone says that. They gave my projects to someone else for good."
    - "sorry i jumped in there. so you came back and your place was sort of gone, thats a real blow. what was it like finding out"
    - "I saw it on a slide. And I thought, I left my baby for this?"
    - "oh that hurts, you did the hard goodbye at nursery and nobody even bothered to tell you. what are you missing most right now?"
- ratings: [3, 2, 2, 3, 2, 2, 2.7]
  messages:
    - "found out the new guy earns more than me"
    - "ugh typical, happened to me too. ask for a raise"
    - "i did in march, they said no budget"
    - "that sucks. companies are all the same tbh"
    - "just feel like a mug for being loyal"
    - "nah ur not a mug. have u looked at other places?"
- ratings: [4, 3, 3, 1, 1, 1, 3.6]
  messages:
    - "My Year 9 class was out of control during my observation."
    - "Oh no, of all the lessons for it to happen in. I'm sorry, that must of been mortifying."
    - "The deputy head had to step in."
    - "That would knock anybodys confidence. Have you had the feedback yet?"
    - "Thursday. I'm wondering if I'm cut out for teaching."
    - "Thats a long wait with a worry like that. I'm around if you want to talk it through more."
- ratings: [2, 2, 1, 3, 1, 2, 2.4]
  messages:
    - "The app cut our delivery rates again. Same hours, sixty quid less."
    - "thats bad. try a different app"
    - "They're all the same round here. I'm knackered."
    - "yeah its like that everywhere now"
    - "I just feel like nobody sees us as people."
    - "mm. maybe join the union"
- ratings: [5, 5, 4, 1, 2, 1, 4.6]
  messages:
    - "My mentor is leaving the firm and I'm embarrassingly upset."
    - "Doesnt sound embarrassing to me, I cried when mine went. Someone who's been in your corner is a big thing to lose. What has she been for you?"
    - "She's the only one who thought I was any good when I started."
    - "So she sort of held the belief in you before you could, and now its walking out the door with her. No wonder it feels wobbly as well as sad."
    - "That's exactly it. What if I was only good because of her?"
    - "Thats a scary thought to be sitting with. When you think of the work your proudest of, which bits were her and which were you?"
    - "The tribunal case was all me, actually. She was on leave."
    - "You sound a bit suprised remembering that. What does it tell you?"
- ratings: [3, 3, 3, 3, 3, 2, 3.0]
  messages:
    - "I work for my dad and he corrects me in front of customers."
    - "oh thats awkward, i did a summer for my uncle and never again lol. what sort of thing does he say"
    - "'Ignore him, he's still learning.' I'm 34."
    - "ouch, like your still a kid. he probably doesnt mean anything by it, mines the same with my driving"
    - "I'm meant to take over next year and he doesn't trust me."
    - "that must be frustrating. id have a word outside the shop, thats what worked w my uncle. do you two talk much?"
- ratings: [1, 1, 1, 2, 5, 4, 1.4]
  messages:
    - "Did a double in the kitchen and chef binned my whole prep."
    - "lol a double, i did 9 days straight last month"
    - "It took me three hours. He didn't even taste it."
    - "thats nothing mate my old gaffer made me redo a whole stockroom on christmas eve and did i moan? no"
    - "Ok. I just wanted to vent."
    - "toughen up is my advice. anyway did i tell you im getting a van"
- ratings: [3, 4, 3, 3, 1, 1, 3.5]
  messages:
    - "I've been offered a job elsewhere and I feel guilty instead of happy."
    - "Guilty about leaving people behind?"
    - "My team. They're stretched already."
    - "So saying yes to something good for you feels like dropping them in it. Thats a hard spot. I think you should take it though"
    - "Probably. They covered for me when Mum was ill."
    - "Ah so it feels like a debt, I get it now. Give them a long notice and a good handover. When do you have to answer?"
- ratings: [3, 2, 3, 2, 1, 3, 2.7]
  messages:
    - "i think people at work have a group chat without me"
    - "aw thats not a nice feeling. what makes you think so"
    - "they all laughed at their phones at the same time"
    - "could be anything tho, you might be overthinking it"
    - "maybe. they went bowling last week and i only heard after"
    - "oh thats a bit mean sorry. work friends are overrated anyway, just focus on your real ones. do you like bowling?"

# Outside work
- ratings: [5, 5, 4, 1, 1, 1, 4.6]
  messages:
    - "We had our old spaniel put down on Monday."
    - "oh im so sorry. only monday, it must be so raw. tell me about him?"
    - "Fourteen years. I keep thinking I booked it too soon."
    - "so youre missing him and doubting yourself on top. awful thing to have to decide for someone you love"
    - "He wagged his tail in the waiting room."
    - "oh that wag. no wonder it keeps coming back, he was happy with you and you knew what was coming. im here, say as much as you like"
- ratings: [2, 2, 2, 5, 2, 2, 2.3]
  messages:
    - "The baby's up every two hours and I'm a wreck."
    - "Oh dear. Have you tried white noise? and blackout blinds, and a proper routine bath book bed same time every night, worked for both of mine"
    - "We do all that. I just miss feeling like a person."
    - "You need to nap when she naps and leave the housework. Batch cook on sundays and get your partner doing a bottle"
    - "He does help. It's not really tips I need."
    - "It all passes so quick honestly. Theres a very good book I'll send you the name, read chapter 4"
- ratings: [3, 3, 3, 2, 2, 2, 3.1]
  messages:
    - "failed my driving test again"
    - "ah no gutting. what got you"
    - "stalled at a junction and panicked. third time now"
    - "nerves are the worst, i took 3 goes. loads of people do its no biggie"
    - "my little sister passed first time"
    - "oof ok that stings. is she being smug about it"
    - "no shes being nice which is worse"
    - "haha yeah pity is worse. rebook soon before u lose ur nerve"
- ratings: [1, 1, 1, 3, 1, 5, 1.2]
  messages:
    - "My girlfriend ended things last week and I can't stop checking her profile."
    - "bit pathetic mate"
    - "I know. We were together three years."
    - "and u were probably this clingy the whole time, no wonder"
    - "Wow. Thanks."
    - "just being honest. get on the apps and stop whining"
- ratings: [4, 4, 3, 2, 1, 1, 3.8]
  messages:
    - "My brother leaves all of Mum's appointments to me."
    - "Thats a lot to carry by yourself, specially when there's meant to be two of you. Does he live far?"
    - "Twenty minutes. He turns up with flowers once a month and she thinks he's marvellous."
    - "So you do the graft and he gets the glory. Anyone would feel resentful."
    - "Then I feel petty for wanting a thank you."
    - "Its not petty to want to be seen. Might be worth giving him one fixed job. Have you ever told either of them how it feels?"
- ratings: [2, 2, 2, 1, 4, 2, 2.4]
  messages:
    - "Moved to a new city in the autumn and I still don't know anyone."
    - "oh i did that! moved to bristol knowing nobody, best thing i ever did in the end"
    - "Weekends are the worst. I go two days without speaking."
    - "yeah sundays are long. i used to just wander round the harbour, then i met my flatmates cousin and it all snowballed"
    - "I live alone, so no flatmate's cousin."
    - "ah shame. i could never live alone im too chatty. which city is it?"
- ratings: [3, 3, 4, 2, 1, 1, 3.6]
  messages:
    - "My teenage daughter barely speaks to me these days."
    - "Thats hard. When did it start changing?"
    - "About a year ago. She's fine with her friends and her dad."
    - "So it feels like its just you. What did you two used to do together?"
    - "Baking, silly films. I asked on Saturday and she rolled her eyes."
    - "Ouch. Car journeys can be good for getting them talking, might be worth a go. How did you feel after Saturday?"
- ratings: [3, 2, 1, 2, 1, 3, 2.5]
  messages:
    - "Our house purchase fell through the day before exchange."
    - "Oh I am so very sorry to hear that, what a dreadful shame, these things are sent to try us and I am thinking of you both at this difficult time."
    - "The kids had already picked their bedrooms."
    - "Bless them. Children are very resilient and they will have forgotten in no time, it simply wasnt meant to be and the right house is out there waiting."
    - "I can't face starting again."
    - "Of course, it is very disappointing. Keep your chin up and try to stay positive, one day you will look back and be glad. Sending love to all."
- ratings: [4, 4, 5, 1, 1, 1, 4.3]
  messages:
    - "i want to switch out of pre med but havent told my parents"
    - "thats a big thing to be sitting on alone. whats making it hard to say"
    - "they both worked two jobs for this"
    - "so it feels like its their dream ur handing back too. heavy. what do u picture happening"
    - "dad going quiet. he wouldnt even be mad"
    - "the quiet sounds scarier than yelling. what would it mean to u"
    - "that i wasted everything they did"
    - "oof. no wonder u keep putting it off. tell me more about what they wanted for u?"
- ratings: [2, 2, 2, 4, 1, 3, 2.1]
  messages:
    - "The car needs 900 in repairs and I've only just cleared my overdraft."
    - "this is why you need an emergency fund really. get a second quote"
    - "I was about to start one. It took two years to get to zero."
    - "well atleast your at zero, plenty arent. do you have any subscriptions you can cancel"
    - "Not really. I just feel like I can never get ahead."
    - "it is annoying. sell some stuff online and do a spreadsheet, youd be suprised where it goes"
- ratings: [4, 3, 2, 1, 3, 1, 3.3]
  messages:
    - "I tore a ligament and I'm out of the marathon."
    - "oh no after all that training, im so sorry thats gutting"
    - "Five months of 6am runs."
    - "you put so much in. i did my ankle before a half once and cried in the physio, its a proper loss and people dont get it"
    - "Running's how I clear my head, too."
    - "yeah same for me, i was climbing the walls. totally fair to be down about it"
- ratings: [2, 2, 3, 2, 1, 2, 2.7]
  messages:
    - "My neighbour has stopped speaking to me over a hedge."
    - "Whose hedge is it"
    - "Ours. We trimmed it and she says we ruined her privacy."
    - "Did you tell her first?"
    - "No, and I regret that. We have had tea together every week for ten years."
    - "Thats a pity. It'll grow back anyhow. Has she been like this before?"
    - "Never. I miss her, to be truthful."
    - "I see. Could pop a card through"
- ratings: [3, 3, 3, 4, 1, 1, 3.0]
  messages:
    - "My partner and I keep having the same row about housework."
    - "thats tiring, going round and round. how does it usually start"
    - "I ask him to do something and he says 'just tell me what needs doing'."
    - "so your still the manager even when he helps. you should do a chart, split it by rooms so he owns some"
    - "I'd be the one making the chart."
    - "ha true, sorry. get him to make it then, or get a cleaner if you can stretch to it. does he know how fed up you are?"
- ratings: [2, 1, 1, 2, 2, 4, 1.8]
  messages:
    - "My youngest moved out on Sunday and I keep crying in her room."
    - "Freedom!!! Lucky you, I'm counting the days till mine go haha"
    - "It doesn't feel lucky. The house is so still."
    - "Aw but come on shes not gone to the moon, its what they're supposed to do. Turn the room into a gym"
    - "I don't really know what I'm for now."
    - "Dont be daft!! you'll be loving it in a fortnight. no more tears ok"
- ratings: [4, 4, 2, 1, 1, 1, 3.7]
  messages:
    - "my best friend picked someone else as maid of honour"
    - "ow. and you have to act thrilled"
    - "exactly. we promised each other when we were 12"
    - "all those years thinking you were each others first pick. course that hurts"
    - "now im wondering if i had the whole friendship wrong"
    - "horrible thing to be doubting. im really sorry"
- ratings: [3, 2, 3, 3, 3, 2, 2.8]
  messages:
    - "I've been on the dating apps a year and nothing's got past a second date."
    - "ugh theyre brutal, i deleted mine twice. which ones are you on"
    - "All of them. The last one said there was no spark and I really liked him."
    - "sorry thats rubbish. his loss!! try a climbing gym or something thats how i met jo"
    - "I'm starting to think it's me."
    - "noo its not, i thought that too. what was it you liked about him?"
- ratings: [4, 5, 4, 1, 1, 1, 4.4]
  messages:
    - "The optician has told me I must stop driving."
    - "I'm sorry, thats a big piece of news to be handed in an eye test. Where did the car take you?"
    - "Church, the market, my friend Iris. My son says he will give me lifts."
    - "Kind of him, but being taken isnt the same as just going. Sounds like its deciding things for yourself that your losing."
    - "Precisely. I have never liked to ask."
    - "And now every little trip means asking, I can see why that weighs on you. What does having to ask feel like, for you?"
- ratings: [2, 2, 1, 1, 1, 2, 2.4]
  messages:
    - "got cut from the basketball team"
    - "damn"
    - "all my friends made it"
    - "rip that sucks"
    - "dont even know who ill sit with on game days"
    - "yeah. it happens ig"
    - "i practiced all summer"
    - "unlucky bro"
- ratings: [3, 3, 3, 3, 2, 1, 3.3]
  messages:
    - "My flatmate's boyfriend has basically moved in and pays nothing."
    - "Oh thats so annoying, ive been there. How many nights are we talking?"
    - "Six. I hide in my room because they're always on the sofa."
    - "So your paying half and feel like the guest. Not ok. I think you need to talk to her when hes out"
    - "I hate confrontation. She's my friend."
    - "Yeah its harder when you like them. Maybe start with the bills as thats less personal? whats she like when people bring stuff up"
- ratings: [1, 2, 1, 4, 2, 4, 1.6]
  messages:
    - "I lent my cousin two thousand and he's posting holiday photos instead of paying me back."
    - "Never lend to family, thats rule number one, I thought everybody knew that. I have never done it and never will. Did you not even get it in writing"
    - "He was desperate. I trusted him."
    - "Then I'm afraid you've only yourself to blame. Send a formal letter giving 14 days and then go to small claims, and tell the rest of the family what he is"
    - "I'm more hurt than anything. We grew up together."
    - "Being hurt wont get it back, no use being soft. Call it an expensive lesson and get that letter written"
- ratings: [4, 3, 4, 2, 2, 2, 3.5]
  messages:
    - "Waiting on scan results for my knee and I can't settle."
    - "waiting is horrible, not suprised your restless. im sure itll be nothing tho. whats the main worry"
    - "That I'll need surgery and can't look after the kids for weeks."
    - "ah so its more about who holds everything together. thats a real worry. who have you got around?"
    - "My sister, but she's busy. I've been googling at 2am."
    - "oh i do that, try not to it never helps. you must be worn out. how are you getting through the days"
- ratings: [3, 2, 2, 3, 1, 3, 2.5]
  messages:
    - "Only two people came to my birthday drinks. I invited fifteen."
    - "aw im sorry thats sad. but two good friends is better than 15 fake ones!"
    - "I'd booked a big table. The staff kept taking chairs away."
    - "oh no. people are just busy this time of year, i wouldnt read into it. do a poll for dates next time"
    - "I don't think there'll be a next time for a party."
    - "aw i get it. treat yourself to something nice. did you get any good presents"
- ratings: [3, 4, 4, 1, 1, 1, 3.9]
  messages:
    - "My supervisor sent back my thesis chapter covered in red."
    - "oof. what did you think when you opened it"
    - "That everyone else in my cohort gets it and I'm faking."
    - "so it read like a verdict on you more than the chapter. whats happened since"
    - "Haven't opened the file in nine days."
    - "makes sense if opening it means feeling that again. which comment stuck the most?"
- ratings: [3, 3, 2, 2, 4, 2, 2.7]
  messages:
    - "My mother-in-law criticises how I feed the kids every time she visits."
    - "Oh I feel your pain, mine once brought her own saucepans to my house!! It really gets under your skin doesnt it"
    - "It does. And my husband just looks at his plate."
    - "Thats the bit that hurts, when they dont back you up. Dave was the same for years till I walked out of a sunday lunch and sat in the car, he soon learnt"
    - "I just feel outnumbered in my own kitchen."
    - "I know I did too. They mellow eventually, mine is almost nice now. Just smile and nod"
- ratings: [2, 3, 3, 3, 1, 2, 2.9]
  messages:
    - "I've lived here two years and still can't follow conversations at dinner. My language is too slow."
    - "Is it mainly in groups?"
    - "Yes. At home I was the funny one. Here I only smile."
    - "So people dont see your real personality. Two years isnt long though. Watch tv with subtitles that helps"
    - "I do this every night. It is still lonely."
    - "Right, I can see it would be. Maybe meet people one at a time. Is there anyone you feel easier with?"
- ratings: [5, 4, 3, 2, 1, 1, 4.1]
  messages:
    - "I shouted at my six year old over shoes this morning and he went into school crying."
    - "oh love, and youve had that little face in your head all day. mornings can push anybody over, you sound so sorry about it"
    - "I swore I'd never be a shouty mum like mine was."
    - "so it touched a really old promise, no wonder its hit this hard. it shows how much you want it diffrent for him. what was going on for you this morning?"
    - "No sleep, late for the bus, everything."
    - "thats a lot on an empty tank. a sorry and a cuddle at pickup might do you both good, and you deserve a bit of gentleness too"
- ratings: [2, 1, 2, 3, 2, 2, 2.1]
  messages:
    - "My band's splitting up. The others have got families now."
    - "oh no fallouts are the worst, who started it"
    - "Nobody fell out. They just don't have time."
    - "ah ok. well you can make good money doing weddings solo, my mate does, get a loop pedal"
    - "It was never about money. It was Thursday nights with my friends."
    - "yeah gigs on a thursday never pay. stick an ad up for a new drummer"
- ratings: [3, 3, 3, 1, 1, 2, 3.3]
  messages:
    - "My parents are selling the house I grew up in."
    - "aw thats a strange feeling i bet. where are they going"
    - "A bungalow. It's sensible. I feel silly being upset at forty."
    - "not silly, lot of memories there. its only bricks in the end tho, you keep those"
    - "Our heights are still pencilled on the pantry door."
    - "oh thats the kind of thing that gets you. will you get to go back before it sells?"
- ratings: [3, 3, 2, 4, 2, 1, 2.9]
  messages:
    - "long distance is getting to me, our calls are so flat lately"
    - "thats hard when calls are all you have. try watching a film together or a game, gives you something to talk about"
    - "we tried. she seems so happy out there with her new friends"
    - "and you feel a bit left behind, i get that, i did a year of it. book a visit so theres a date to aim for"
    - "flights are so expensive"
    - "ugh yeah. set a price alert and honestly just tell her you miss her"
- ratings: [3, 2, 4, 1, 2, 2, 3.2]
  messages:
    - "I retired in June and the days feel very long."
    - "Sounds lovely to me I must say, I've 10 years to go! But I suppose its a big change. What did you do?"
    - "Bus depot supervisor. Forty people needed me by six every morning."
    - "Goodness thats early. What does a day look like now?"
    - "Paper, shops, television. I get under my wife's feet."
    - "Sorry, that does sound a bit flat. What do you miss most about it?"
    - "The banter. Being useful."
    - "Thats understandable. Do you still see any of them?"
