id: the-car-on-the-drive
title: The Car on the Drive
name: Hyacinth
emotion: depression
problem: loneliness
style: drifting
difficulty: medium
practises: [exploring, staying-with-them]
situation: A retired midwife in Birmingham, England, writes in from her front room. She is courteous, and her thoughts tend to wander.
content_note: loneliness, low mood, failing sight, bereavement
opening: Good afternoon. I have had to give up my car, and I did not expect to be so lonely without it. I have been very low. I hardly see a soul.
exemplar:
  reflection: The car was how you reached people, and without it your days have become lonely and low.
  question: What led to your giving up the car?
facts:
  - text: I stopped driving because of my eyes. I have glaucoma, and the hospital said too much of my side vision has gone, so I sent back my licence.
    more: Fifty-four years with never a point on it, and it went off in a brown envelope, second class.
    about: event
    asks:
      - What happened?
      - What led to your giving up the car?
      - Why did you stop driving?
      - Is something wrong with your eyesight?
    exemplar:
      reflection: Your eyes made the decision for you, and you had to post away something that mattered a great deal.
      question: When did the low feeling begin?
  - text: It began six weeks ago, when I gave up the car. The first week I turned out the cupboards. By the second I had run out of cupboards.
    more: Before that I was hardly ever in. People used to complain that they could never catch me on the telephone.
    about: event
    asks:
      - When did the low feeling begin?
      - When did you stop driving?
      - How long have you felt lonely?
      - Has this been going on long?
    exemplar:
      reflection: You kept busy for as long as you could, and then the emptiness caught up with you.
      question: What made you write today?
  - text: I wrote today because I thanked the postman and my voice came out as a croak. I realised I had not used it for four days.
    more: I had been standing behind the door waiting for him, to be truthful. It was only a leaflet about windows.
    about: event
    asks:
      - What made you write today?
      - What brings you here?
      - Did something happen today?
      - When did you last speak to someone?
    exemplar:
      reflection: Hearing your own voice like that showed you how long you'd been alone, and it shook you.
      question: How are you feeling in yourself?
      reassurance: After four silent days you reached out to someone, and I'm glad you did.
  - text: I feel heavy and slow, like washing that will not dry. I don't cry. I just cannot find much interest in anything.
    more: It is worst about four o'clock, when the light goes and I hear everybody else's cars coming home.
    about: feeling
    asks:
      - How are you feeling in yourself?
      - How is your mood?
      - Do you feel depressed?
      - What is the loneliness like?
    exemplar:
      reflection: There's a weight on you that doesn't lift, and things that used to interest you barely reach you.
      question: How are you sleeping and eating?
  - text: I sleep in scraps and I eat very little. I doze in the afternoon, then lie awake, and dinner is often crackers and cheese.
    more: I used to drive to the Bull Ring market for my yam and fish. What comes in the delivery does not tempt me.
    about: consequence
    asks:
      - How are you sleeping and eating?
      - Do you sleep well?
      - How is your appetite?
      - Are you cooking for yourself?
    exemplar:
      reflection: Your days and nights have lost their shape, and meals have shrunk to almost nothing.
      question: What is an ordinary day like now?
  - text: Most days I sit at the front window with the radio on, and I don't go out. Sometimes it is noon and I am still in my dressing gown.
    more: My little blue Micra is still on the drive, gathering leaves. I look at it and it looks at me.
    about: consequence
    asks:
      - What is an ordinary day like now?
      - How do you spend your time?
      - Do you get out of the house?
      - How has this changed your daily life?
    exemplar:
      reflection: You're watching the world from indoors, and with nowhere to go it's hard to begin the day.
      question: What did you do before you retired?
  - text: I was a midwife for thirty-eight years, mostly out in the community, and I loved it. I drove to mothers at all hours, in snow too.
    more: I stopped counting at two thousand babies. Grown men used to stop me in the street because their mothers had pointed me out.
    about: background
    asks:
      - What did you do before you retired?
      - What was it like being a midwife?
      - Do you miss your work?
      - What was your job?
    exemplar:
      reflection: For all those years you were the one who came when people called, and you're proud of it.
      question: What have you tried since giving up the car?
  - text: I have tried the bus, and one taxi. The bus stop is down a steep hill, and I misjudged the kerb. The taxi was twenty-six pounds there and back.
    more: I did not fall, but a young man caught my elbow and called me Nana. I have not been down that hill since.
    about: coping
    asks:
      - What have you tried since giving up the car?
      - Can you take the bus?
      - Could you get a taxi?
      - Is there another way to get around?
    exemplar:
      reflection: You did try to find another way, and it was discouraging to find one unsafe and the other so dear.
      question: What lifts you, even a little?
      information: Some areas have door-to-door community transport for people who can't manage the bus, if you ever want to look into it.
  - text: Knitting little hats for the premature baby unit helps a bit. My hands know the pattern, so my eyes are not much needed.
    more: I have fourteen finished in a carrier bag. I used to take them in myself and stop for tea with the staff.
    about: coping
    asks:
      - What lifts you, even a little?
      - What helps?
      - Do you have any hobbies?
      - Is there anything you still enjoy?
    exemplar:
      reflection: Your hands are still caring for babies, and there's some comfort in that.
      question: Who do you have around you?
      suggestion: If you liked, you could ring the unit and ask whether someone might call round for the hats.
  - text: I have my son Andrew, who rings from Leeds on Saturdays, but I have not told him or anyone how low I am. I say I am keeping busy.
    more: He was so relieved when I stopped driving. I could hear it. I have not the heart to tell him what it cost.
    about: support
    trust: 0.45
    asks:
      - Who do you have around you?
      - Have you told anyone how you feel?
      - Have you talked to your son?
      - Does your family support you?
    exemplar:
      reflection: Andrew keeps in touch, yet he doesn't know how things really are, so even the calls are a little lonely.
      question: What would you like him to understand?
  - text: I have not spoken to the doctor or any counsellor about my spirits. I know the questions, you see. I used to ask them of new mothers.
    more: I went through them in my head the other night. If I were my own patient, I would be booking a visit.
    about: coping
    trust: 0.5
    asks:
      - Have you spoken to your doctor?
      - Does your GP know you feel low?
      - Have you thought about counselling?
      - Have you had any professional help?
    exemplar:
      reflection: You recognise the signs, and it's hard to be on the other side of those questions.
      question: What would you say to a mother who felt as you do?
      suggestion: When you feel ready, you might ask the surgery for a telephone appointment, so that there's no journey.
  - text: I would like my Thursdays back. Three of us old midwives played Scrabble and had lunch, and I fetched the other two. It has stopped altogether.
    more: Bridie cheats and Kamala checks every word in the dictionary. I never thought I would miss the quarrelling.
    about: hope
    trust: 0.45
    asks:
      - What would you like to happen?
      - What do you miss most?
      - Do you have friends that you see?
      - What would you like to do next?
    exemplar:
      reflection: You held that little group together, and you miss the company and having a day to look forward to.
      question: What stops you getting in touch with them?
  - text: I don't ring my friends or ask for lifts, because I was always the one with the car. If I am no use to people, they will not want me.
    more: I pick up the telephone and think, what have I to offer? Then I dust it and put it down.
    about: belief
    trust: 0.5
    asks:
      - What stops you getting in touch with them?
      - Could you ask someone for a lift?
      - Have you phoned your friends?
      - Is it hard to ask for help?
    exemplar:
      reflection: You've always been the giver, and you're afraid you won't be wanted with empty hands.
      question: What do you value in your friends?
      challenge: When a friend can't do anything for you, do you stop wanting her company?
    doubt: Well, my friend Bridie has never driven a yard, and I have wanted her company for forty years. She did leave two messages.
    new_belief: Perhaps it was not only the car they liked. I might ring one of them and find out.
  - text: What I fear most is losing my house. First the car, then the stairs, then a care home. Once one thing goes, it all goes, and nothing can be done.
    more: I saw it with the lady opposite. She gave up her car one spring, and by Christmas there was a For Sale board.
    about: belief
    trust: 0.55
    asks:
      - What are you most afraid of?
      - How do you see the future?
      - Are you worried about losing your independence?
      - What worries you?
    exemplar:
      reflection: Losing the car feels like the first step on a slope, and you're frightened for your home.
      question: What does your house mean to you?
      challenge: Have you known anyone who stopped driving and still kept a life of their own?
    doubt: My own mother never drove at all, and she kept her house in Mandeville until ninety-four. I had forgotten that.
    new_belief: One thing has gone, and it was a big thing. It does not follow that the rest goes tomorrow.
  - text: The hardest part is not getting to my husband Lloyd's grave. I drove there every Sunday for nine years and told him the week's news.
    more: The last flowers I left were yellow chrysanthemums. They will be brown by now, and he was such a tidy man.
    about: feeling
    trust: 0.6
    asks:
      - What is the hardest part?
      - What upsets you most?
      - Do you miss your husband?
      - Is there somewhere you can't get to now?
    exemplar:
      reflection: Those Sundays kept Lloyd close, and losing them is like another parting from him.
      question: What would you tell him about this week?
  - text: I have told nobody this. Before the hospital stopped me, I nearly knocked down a boy at a crossing. I had known for months that my eyes were not right.
    more: He was not touched, he just ran on with his school bag. All those children I brought safely into the world. I am so ashamed.
    about: event
    trust: 0.75
    asks:
      - Is there something you haven't told anyone?
      - Do you feel guilty about anything?
      - Did you ever have an accident or a near miss?
      - Is anything else troubling you?
    exemplar:
      reflection: That moment has stayed with you, and you've been alone with both the fright and the guilt.
      question: What has it been like to keep that to yourself?
      reassurance: That was a hard thing to say, and I'm still here and listening.
  - text: I was eighty-one in June.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: I live in Handsworth Wood, in Birmingham. Forty-five years in this house.
    about: detail
    asks:
      - Where do you live?
      - How long have you lived there?
  - text: I live by myself, without so much as a cat.
    about: detail
    asks:
      - Do you live alone?
      - Who do you live with?
      - Do you have any pets?
  - text: I am a widow. My husband Lloyd died nine years ago.
    about: detail
    asks:
      - Are you married?
      - When did your husband die?
  - text: I have one son, Andrew, in Leeds, and two grown granddaughters.
    about: detail
    asks:
      - Do you have children?
      - Do you have grandchildren?
      - Where does your son live?
  - text: I was born in Mandeville, Jamaica, and came at nineteen to train.
    about: detail
    asks:
      - Where are you from?
      - When did you come to England?
  - text: I retired twenty-one years ago, at sixty.
    about: detail
    asks:
      - When did you retire?
      - Are you still working?
  - text: My neighbours are pleasant, but they are out at work all day.
    about: detail
    asks:
      - Do you know your neighbours?
      - Do the neighbours call in?
  - text: I belong to a Methodist church, but it is two buses away.
    about: detail
    asks:
      - Do you go to church?
      - Are you religious?
  - text: Apart from my eyes and one stiff hip, I keep well.
    about: detail
    asks:
      - How is your health otherwise?
      - Can you walk all right?
voice:
  understood:
    - Yes, my dear. That is just it.
    - You have it exactly.
    - That is so. I had not put it into words.
    - Yes. You listen properly, I notice.
    - Mm. You have found the sore place.
  comforted:
    - Thank you, my dear. That is gently said.
    - It is good to have somebody answer back.
    - That warms me a little.
    - Bless you. I shall keep that.
  misread:
    - No, my dear, that is not what I meant.
    - Not quite. Perhaps I went the long way round.
    - No, you have the wrong end of it.
  repaired:
    - That is all right. We all have to learn.
    - Thank you. We will say no more about it.
  dismissed:
    - Well. I suppose it is only to be expected at my age.
    - I see. I must not keep you.
    - Yes, well. It is a small matter, no doubt.
  hurt:
    - I am old enough to be spoken to with manners.
    - That was unkind, and I think you know it.
    - Oh. I did not expect that here.
  advised_early:
    - Yes, but I have handed out plenty of advice myself, my dear.
    - It may be so, but I have not the heart for it just now.
    - That is sensible, but you are prescribing before you have examined me.
    - Perhaps, but let me finish telling you first.
  advised:
    - I might manage that. I will write it on the calendar.
    - Well, there is sense in that. I could try.
    - One small thing at a time. Yes, I will consider it.
  filler:
    - Mm. So there it is.
    - Yes. Now, where had I got to?
    - Well, that is how things stand.
  withheld:
    - I will keep that to myself a little longer.
    - Not just yet, my dear. We have only now met.
    - That one is tender. Come back to it.
  unknown:
    - I really could not say.
    - Now, I don't know what to tell you there.
    - I have no answer ready for that one.
    - Ask me something else, my dear.
  no_risk:
    - No, my dear. I am low, but I have no thought of ending my life or harming anyone. You are right to ask.
    - No, nothing of that kind. I am quite safe, and I would tell you plainly if I were not.
  tangent:
    - There is a pigeon on the fence again, the stout one with the bad foot.
    - That clock is seven minutes fast, and I never remember to alter it.
    - They have changed the bin day, you know, and half the road has not noticed.
    - We had an ortanique tree at home, and I have never found an orange here to match it.
    - I had a ward sister once who made us iron our shoelaces, I don't know why I think of her.
    - My granddaughter made the letters so big on this tablet that I get four words to a line.
  farewell:
    - Thank you for your company, my dear. Walk good.
    - I will go and see to the curtains now. It was nice to talk to somebody.
  leave:
    - I think I will stop now. I would rather have the radio.
    - This is doing me no good. I wish you good day.
