id: the-unopened-envelopes
title: The Unopened Envelopes
name: Abena
emotion: shame
problem: money
style: talkative
difficulty: medium
practises: [reflecting, validating]
situation: A woman in south London writes after a long day. She is quick with a joke and has nearly closed the chat twice.
content_note: debt, secrecy, family expectations
opening: This is private, yeah? Because everybody thinks I'm the one who's doing well. I've got myself in a mess with money and I can hardly look at myself typing it.
exemplar:
  reflection: Being seen as the successful one makes this feel so shameful that even typing it takes a lot.
  question: What has happened with money?
facts:
  - text: I owe about fourteen thousand pounds, on three cards and a loan. I've been paying one with another, and this month there was nothing left to shuffle.
    more: I had a whole system, this card on the third, that card on the tenth, like spinning plates, and I was almost proud of it.
    about: event
    asks:
      - What has happened with money?
      - What happened?
      - How much do you owe?
      - Are you in debt?
    exemplar:
      reflection: You've been working hard to keep it all in the air, and it's frightening to run out of moves.
      question: How did the debt start?
  - text: It started two years ago with my father's funeral in Kumasi. Four hundred guests, and everyone looked to the daughter in London. I said leave it with me, and borrowed the lot.
    more: Canopies, caterers, the band, the printed cloth, and every phone call was one more thing, and how do you say no when it's your dad?
    about: event
    asks:
      - How did the debt start?
      - How long has this been going on?
      - What did you borrow the money for?
      - When did it begin?
    exemplar:
      reflection: You were grieving and wanted to do right by your father, and you shouldered the whole cost with everyone watching.
      question: What made you reach out today?
      reassurance: Stepping up for your family in the middle of your own grief shows how deeply you care.
  - text: My card was declined in Lidl on Saturday, with a lady from church right behind me. I did a whole performance about the bank's fraud team and left the shopping.
    more: The church lady offered to pay, that's the worst bit, purse already open, and I laughed and said don't be silly. It was nineteen pounds.
    about: event
    asks:
      - What made you reach out today?
      - Did something happen recently?
      - What brought this to a head?
      - Why is it on your mind now?
    exemplar:
      reflection: The thing you've kept hidden nearly showed in front of someone who knows you, and that was mortifying.
      question: How do you feel when you think about it?
  - text: I feel ashamed, hot right up my neck. Like a fraud with nice nails. Every time somebody says they're proud of me, I cringe.
    more: Somebody's auntie told her daughter to be more like me, right in front of me, and I stood there smiling with my whole face burning.
    about: feeling
    asks:
      - How do you feel when you think about it?
      - How are you feeling?
      - Do you feel embarrassed?
      - What is the shame like?
    exemplar:
      reflection: Even praise stings now, because it reminds you of the gap between what people see and what you know.
      question: How is this affecting your day-to-day life?
      information: Money trouble is very common, and embarrassment keeps a lot of people quiet about it for a long time.
  - text: I've stopped opening the post. It goes in a rice cooker box on top of the fridge. I don't answer unknown numbers, and I walk to work and call it fitness.
    more: The lid won't close on that box now, and I can feel it up there, so I've learned to get the milk without looking up.
    about: consequence
    asks:
      - How is this affecting your day-to-day life?
      - Are you keeping up with the bills?
      - Are you getting letters or calls?
      - Is there anything you've been avoiding?
    exemplar:
      reflection: The post and the phone have become things to dread, and covering for it runs through your whole day.
      question: How have you been sleeping?
      suggestion: If it feels manageable, you could open just one envelope with a cup of tea, and leave the rest for another day.
  - text: I'm awake at three most nights doing sums that never come out different. I've had a headache like a too-tight ponytail for about a month.
    more: I do the sums on my phone under the duvet, then again in case I've missed something, and next thing the buses have started.
    about: consequence
    asks:
      - How have you been sleeping?
      - Is it affecting your health?
      - Does it keep you up at night?
      - How is your body taking the stress?
    exemplar:
      reflection: You're worn out from searching for an answer in the dark, and the tension never lets go.
      question: What have you tried so far?
  - text: I've taken on Sunday clients, sold my good handbags and made a beautiful budget. I paid in three hundred extra last month, and the interest ate nearly all of it.
    more: The budget's got colours and everything, and I was on my feet seven days a week for that money, and the balance hardly blinked.
    about: coping
    asks:
      - What have you tried so far?
      - Have you made a budget?
      - Could you earn more or cut back?
      - How have you been managing?
    exemplar:
      reflection: You've given up your rest and things you loved, and it's so disheartening to see the total barely move.
      question: What contact have you had with the lenders?
      reassurance: Extra work, selling things and budgeting all take discipline, and you've done it under real strain.
  - text: I'm a hairdresser, sixteen years, the last five renting my own chair in Peckham. Braids, silk presses, brides. I hear everybody's secrets all day long.
    more: I'm good, too, booked solid most Saturdays, but the chair rent's due whether people turn up or not, and January nobody turns up.
    about: background
    asks:
      - What do you do for work?
      - How long have you been in your job?
      - Do you have a steady income?
      - Are you self-employed?
    exemplar:
      reflection: You spend all day being trusted with other people's secrets, which must be lonely while you're holding your own.
      question: Who knows about your money worries?
  - text: I'm thirty-eight. I came over from Ghana at twenty, and I rent a one-bed in Thornton Heath with my son Kofi, who's ten. He gets the bedroom.
    more: I'm on the sofa bed, which I tell people is for my back, and honestly it's cosy, we do his spellings on it every night.
    about: background
    asks:
      - How old are you?
      - Who do you live with?
      - Do you have children?
      - Can you tell me a bit about yourself?
    exemplar:
      reflection: You've built a life in a new country, and even in a small space you put Kofi first.
      question: What's the hardest part for you?
  - text: I rang the bank once, sat through twenty minutes of hold music, and hung up when a human answered. I've got a debt charity's number saved under Dentist.
    more: The woman at the bank sounded nice, that's the silly thing, she said how can I help, and my throat just closed.
    about: coping
    asks:
      - What contact have you had with the lenders?
      - Have you talked to the bank?
      - Have you had any debt advice?
      - Have you asked them for a payment plan?
    exemplar:
      reflection: You've come right to the edge of asking for help, and saying it to a real person is where the shame bites.
      question: What do you tell yourself about being in debt?
      information: Free debt advice charities in the UK are confidential, and several offer advice online as well as by phone.
      suggestion: If speaking is the hard part, you might see whether that charity has a web chat you could start with.
  - text: Cooking helps. Gospel on, big pot of light soup going, me singing the wrong harmony. For an hour I'm good at something and nobody's sending me a statement.
    more: It's my grandmother's soup, no measuring, and the windows steam up and my son comes in to complain about the singing and stays to taste.
    about: coping
    asks:
      - What helps, even a little?
      - Does anything take your mind off it?
      - When do you feel most like yourself?
      - What do you do to unwind?
    exemplar:
      reflection: In the kitchen you get to feel capable and free again, and that hour gives you room to breathe.
      question: What would you like to be different?
  - text: I want one payment a month that I can actually afford, and a date when it's cleared, even if it's years off. I want to stop acting.
    more: I'd put that date on the fridge in big letters, and I'd hear the letterbox go and just carry on eating my toast. Imagine.
    about: hope
    asks:
      - What would you like to be different?
      - What do you want?
      - What are you hoping for?
      - Do you have a goal in mind?
    exemplar:
      reflection: You're willing to take the long road, and what you long for is the relief of being honest.
      question: Who could be alongside you in this?
      reassurance: You've named a clear, down-to-earth goal in the middle of all this, and that shows good sense.
  - text: A grown woman who can't manage her own money is just stupid. Everyone else copes on what they earn, so the problem is me.
    more: I got top marks in maths at school, you know, and I bring that up against myself daily, usually while I'm brushing my teeth.
    about: belief
    trust: 0.45
    asks:
      - What do you tell yourself about being in debt?
      - Do you blame yourself?
      - What do you think this says about you?
      - Do you compare yourself to other people?
    exemplar:
      reflection: You've turned a money problem into a harsh verdict on yourself, and you feel like the only one struggling.
      question: How are things with your friends?
      challenge: If a woman you cared about told you she was in the same mess, what would you think of her?
    doubt: Hm. I've had a head teacher crying in my chair about her overdraft, and I never thought she was stupid. She looked like she was coping, too.
    new_belief: I took on more than I could afford and then I hid. Those are mistakes. It's not the same thing as being stupid.
  - text: I keep dodging my friends because everything costs forty quid. I faked flu for my best friend's birthday dinner. She thinks I've got too posh for her.
    more: Fifteen years of friendship, and she sent me get-well flowers, and I sat there perfectly healthy looking at them. Now her messages are getting shorter.
    about: consequence
    trust: 0.5
    asks:
      - How are things with your friends?
      - Has this affected your relationships?
      - Do you still go out?
      - Have you been pulling away from people?
    exemplar:
      reflection: Hiding this is costing you people you love, and it hurts to be so misread by your best friend.
      question: Who knows about your money worries?
  - text: I haven't told a soul. If it was anyone it'd be Auntie Comfort, who has the chair next to mine. She's seen everything and repeats nothing.
    more: Auntie Comfort's started bringing too much lunch and sliding it over, no questions, and twice I've opened my mouth and talked about hair instead.
    about: support
    trust: 0.45
    asks:
      - Who knows about your money worries?
      - Have you told anyone?
      - Who could be alongside you in this?
      - Is there someone you trust?
    exemplar:
      reflection: You've been completely alone with this, and still there's one person you can imagine feeling safe with.
      question: What are you afraid would happen if people knew?
      suggestion: When you're ready, you might tell Auntie Comfort only that money has been tight, and see how that feels.
  - text: The hardest part is my son. I found the school trip letter in his bag, and he said he didn't fancy going. He's talked about that trip all year.
    more: He'd folded that letter up so small, and he even did a little shrug, my shrug. He's ten, he shouldn't know what things cost.
    about: feeling
    trust: 0.55
    asks:
      - What's the hardest part for you?
      - Has it affected your son?
      - What hurts the most?
      - Has anyone at home noticed?
    exemplar:
      reflection: You think he's giving up something he loves to spare you, and that goes straight to your heart.
      question: What would you like to be different?
  - text: Being the one who made it is my whole place in the family. If they knew the truth, I'd be a disgrace, and my mother would never hold her head up again.
    more: They use me to scold the younger cousins, look at Abena, look how far she's gone, and I just think how fast bad news travels.
    about: belief
    trust: 0.7
    asks:
      - What are you afraid would happen if people knew?
      - How do you think your family would react?
      - What stops you telling your family?
      - Do you feel you have to be the successful one?
    exemplar:
      reflection: It feels as though your place in the family and your mother's pride both depend on keeping this hidden.
      question: What does your family think is going on?
      challenge: When someone else in your family has fallen on hard times, how has your mother treated them?
    doubt: When my brother's shop failed, Mum shouted for one afternoon. Then she gave him her own room and dared the neighbours to say a word.
    new_belief: She'd be shocked, and I'd hear about it. But I was her daughter before I ever earned a pound, and I think I still would be.
  - text: My mother believes I own the salon. I let her think it years ago, and I still send two hundred home every month, off a credit card, so she won't wonder.
    more: I sent Mum one photo by the shop door and she misunderstood, and she sounded so happy I left it. She's had it framed.
    about: event
    trust: 0.75
    asks:
      - What does your family think is going on?
      - Have you talked to your mother about it?
      - Do you send money home?
      - Is there something you've found hard to admit?
    exemplar:
      reflection: You feel trapped in a story that makes your mother happy, and each month it costs you more to keep it going.
      question: Who could be alongside you in this?
  - text: I'm single, just me, and who has the time anyway?
    about: detail
    asks:
      - Do you have a partner?
      - Are you married?
  - text: Kofi's dad is in Leeds and sends a bit when he remembers.
    about: detail
    asks:
      - Is your son's father around?
      - Does Kofi's dad help with money?
  - text: I clear about nineteen hundred a month, in a good month.
    about: detail
    asks:
      - How much do you earn?
      - What is your monthly income?
  - text: The rent's up to date, that one I always pay first.
    about: detail
    asks:
      - Are you behind on your rent?
      - Is your home at risk?
  - text: No savings, my dear, those went long ago.
    about: detail
    asks:
      - Do you have any savings?
      - Have you got anything put by?
  - text: My mum's back home in Kumasi, seventy and unstoppable.
    about: detail
    asks:
      - Where does your mother live?
      - How old is your mother?
  - text: I've got one brother, Yaw, younger, back in Ghana.
    about: detail
    asks:
      - Do you have brothers or sisters?
      - Are you an only child?
  - text: I haven't been to the GP or a counsellor about any of this.
    about: detail
    asks:
      - Have you seen a doctor?
      - Have you thought about counselling?
voice:
  understood:
    - Ei. You've read me like a text message.
    - That's it. That's exactly it.
    - Mm. I've never heard it out loud like that.
    - Yeah. You actually get it, don't you.
    - Yes, see, all my talking and you've got it in one go.
  comforted:
    - Thank you. I was braced for a lecture.
    - Don't, you'll ruin my lashes. But thank you.
    - Bless you for that.
    - That's kind. I mean it.
  dismissed:
    - Mm-hm. If only it was that small.
    - Right. Let me put my smile back on, then.
    - That's a nice fridge magnet, my dear.
    - It took a lot to say that, and you've sort of waved it off.
  hurt:
    - And that's why I keep my mouth shut.
    - Wow. You think I haven't said worse to myself?
    - Excuse me? I didn't come here to be judged.
    - That one went deep, you know.
  advised_early:
    - I hear you, but I've barely got the words out yet.
    - Yeah, but it's not knowing what to do, it's facing it.
    - Maybe, but you don't know how it is for me yet.
    - Sounds sensible, but slow down, I've only just sat in the chair.
  unknown:
    - Honestly, I don't know what to say to that.
    - Hm. Ask me that a different way?
    - You've stumped me there.
    - I'd have to sit and think about that one.
  leave:
    - No, I'm not having this. I've got dinner to make.
    - I wish I hadn't opened this chat. I'll take my business elsewhere, thank you.
  misread:
    - No, no, that's not it, I've probably buried it in all my chat.
    - Mm, not really, you've gone a bit sideways there.
    - Hold on, no, that's not what I meant at all.
  repaired:
    - It's all right, my dear, my own mouth runs ahead of me daily.
    - Okay, thank you, not everybody says sorry. Where was I?
  advised:
    - You know what, I could do that, I actually think I could.
    - Okay, that's not as scary as I expected, let me write it down.
    - Hm, go on then, I might try it, before I talk myself out of it.
  filler:
    - So yeah, that's me, that's the state of things.
    - Anyway, listen to me going on.
    - Mm. Feel free to jump in, you know, I don't come with brakes.
  withheld:
    - Ooh, not that one, not yet, let me warm up first.
    - I can talk all night, but I'm not ready to talk about that.
    - Let's leave that under the dryer a bit longer, yeah?
  no_risk:
    - No, my dear, no. I'm worried sick, but I'm not thinking of suicide or hurting anybody.
    - No, nothing like that, and that's not me putting on a face. I'm safe. Thank you for asking.
  farewell:
    - Right, I've talked your ear off, let me go. Thank you, yeah?
    - Okay, I'm going, I'm really going this time. Look after yourself, my dear.
