id: the-unopened-envelopes
title: The Unopened Envelopes
name: Abena
emotion: shame
problem: money
situation: A woman in south London writes after a long day. She is quick with a joke and has nearly closed the chat twice.
content_note: debt, secrecy, family expectations
opening: This is private, yeah? Because everybody thinks I'm the one who's doing well. I've got myself in a mess with money and I can hardly look at myself typing it.
exemplar:
  reflection: Being seen as the successful one makes this feel so shameful that even typing it takes a lot.
  question: What has happened with money?
facts:
  - text: I owe about fourteen thousand pounds, on three cards and a loan. I've been paying one with another, and this month there was nothing left to shuffle.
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
voice:
  understood:
    - Ei. You've read me like a text message.
    - That's it. That's exactly it.
    - Mm. I've never heard it out loud like that.
    - Yeah. You actually get it, don't you.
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
