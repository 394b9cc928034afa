id: the-only-daughter
title: The Only Daughter
name: Rima
emotion: anger
problem: caregiving
style: talkative
difficulty: medium
practises:
  - validating
  - reflecting
situation: A Lebanese-Australian woman writes from her kitchen late in the evening. She types fast and has a lot to say.
content_note: a parent's dementia, family conflict
opening: I've finally sat down, so look out. My mum has dementia and I do everything for her, everything, and my two brothers do nothing, and I'm so angry I can hardly type.
exemplar:
  reflection: You're furious that your mum's care has all been left to you, when she has three children.
  question: What has happened between you and your brothers?
facts:
  - text: My brothers promised we'd share Mum's care, a weekend each every month, and they came twice and then the excuses started. It's work, it's soccer, it's the traffic.
    more: We agreed on those weekends at my own table, I even made a calendar, three colours, and now every square is mine.
    about: event
    asks:
      - What happened?
      - What has happened between you and your brothers?
      - Do your brothers help at all?
      - Why don't your brothers help?
    exemplar:
      reflection: You trusted a promise, and each new excuse leaves you feeling more let down.
      question: How long have you been caring for your mum?
  - text: It began four years ago when Mum was diagnosed with Alzheimer's, and I've looked after her since, first just popping in, then full on for the last two.
    more: The first sign was her purse turning up in the freezer, and we laughed, all of us, we thought she was just tired.
    about: background
    asks:
      - When did this start?
      - How long have you been caring for your mum?
      - When was she diagnosed?
      - What kind of dementia does she have?
    exemplar:
      reflection: It grew from popping in to something enormous, and you've been there for all four years of it.
      question: What made you want to talk today?
  - text: I'm writing because today my brother Sam dropped in, first time since Easter, stayed twenty minutes, and told me Mum's hair needed a wash. With his sunglasses on!
    more: After Sam left I scrubbed a clean saucepan for half an hour, thinking of all the things I should have said.
    about: event
    asks:
      - What made you want to talk today?
      - What brought you here?
      - Did something happen today?
      - When did one of your brothers last visit?
    exemplar:
      reflection: After all you do, he noticed one thing undone, and that felt like an insult.
      question: How are you feeling right now?
  - text: I feel furious and taken for granted, from the minute I wake up. I argue with my brothers in the shower, in the car, and they're not even there.
    more: Under all the steam I'm hurt, because I walked those boys to school, I did their homework, and neither asks how I am.
    about: feeling
    asks:
      - How are you feeling right now?
      - How does that make you feel?
      - What is the anger like?
      - Do you feel taken for granted?
    exemplar:
      reflection: The anger is with you all day, because so much of what you give goes unnoticed.
      question: How have you been sleeping?
      reassurance: It makes sense to be angry when something this big is shared so unevenly.
  - text: I'm worn out, I get five broken hours because Mum's up at night, and I eat her leftovers standing at the sink. Me, who used to cook for twenty.
    more: Around two Mum gets dressed to open the fruit shop she sold years ago, so I sleep with one ear on the hallway.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating properly?
      - Are you tired?
      - Do you get enough rest at night?
    exemplar:
      reflection: You're exhausted, and even your sleep and meals are what's left over after caring for her.
      question: What is a normal day like for you?
  - text: My whole day is Mum, the shower, the tablets, the meals, the sheets, the same question forty times, and she can't be left, so I get no time off.
    more: Mum follows me from room to room, she even waits outside the bathroom, calling through the door to check I'm still there.
    about: consequence
    asks:
      - What is a normal day like for you?
      - What do you have to do for your mum?
      - Do you get any time for yourself?
      - How is this affecting your life?
    exemplar:
      reflection: She needs you every minute, and there's no part of the day that belongs to you.
      question: What has this meant for your work?
  - text: I managed a dental clinic for sixteen years and gave it up last year to care for Mum. Nobody asked my brothers to give up so much as golf.
    more: I loved that clinic, I was good at it, I wore proper shoes, and people said thank you when I fixed things.
    about: consequence
    asks:
      - What has this meant for your work?
      - Do you have a job?
      - What do you do for a living?
      - Did you have to give up work?
    exemplar:
      reflection: You gave up sixteen years of working life, and it stings that they've given up nothing.
      question: What have you said to your brothers about it?
  - text: I did tell my brothers, at Christmas lunch, only it came out as shouting. They said calm down, you're so good with her, and passed the salad.
    more: I've never actually given my brothers a day and a time since the weekends fell apart. I'm too cross to ask nicely.
    about: event
    asks:
      - What have you said to your brothers about it?
      - Have you talked to them?
      - Have you asked your brothers for help?
      - Do your brothers know how you feel?
    exemplar:
      reflection: You finally let it out, and you felt brushed aside with a compliment.
      question: Who is there for you in all this?
  - text: My cousin Hoda is the one person I can really talk to, she rings from Melbourne on Wednesdays. Everyone else calls me a saint, so I just smile.
    more: Hoda nursed her own dad, so nothing shocks her. She keeps offering to fly up and I keep saying don't be silly.
    about: support
    trust: 0.45
    asks:
      - Who is there for you in all this?
      - Do you have any support?
      - Have you told anyone else?
      - Do you have friends you can talk to?
    exemplar:
      reflection: With Hoda you can be honest, and being called a saint by the rest leaves you rather alone.
      question: What have you tried so far?
      suggestion: I wonder if you could tell Hoda on Wednesday what kind of help you'd most welcome.
  - text: I've tried outside help, a day centre and a paid carer, but neither spoke Arabic and Mum's lost her English. She sat all day holding her handbag.
    more: There's an Arabic-speaking day group two suburbs over, and I've had the form on the fridge for months, half filled in.
    about: coping
    asks:
      - What have you tried so far?
      - Have you looked into respite care?
      - Could you get a paid carer?
      - Do you get any outside help?
    exemplar:
      reflection: You did reach for help, and it was disheartening when nobody there could talk with her.
      question: What helps, even a little?
  - text: What helps is rolling vine leaves with Mum, with Fairuz on the radio. Her hands still know it all, and for an hour we both enjoy ourselves.
    more: Mum unrolls my vine leaves and tells me they're too fat, exactly like when I was twelve, and I could kiss her.
    about: coping
    asks:
      - What helps, even a little?
      - How do you cope?
      - Do you still have good moments with your mum?
      - Is there anything you enjoy?
    exemplar:
      reflection: For that hour you get to enjoy your mum again, and it's precious to you.
      question: Have you seen a doctor or counsellor for yourself?
  - text: I haven't seen a doctor or counsellor for myself in two years, which is funny, because I'm at the GP with Mum so often they know my car.
    more: Mum's GP once asked how I was going, and my eyes filled up, so I quickly asked her about Mum's feet.
    about: coping
    asks:
      - Have you seen a doctor or counsellor for yourself?
      - Have you thought about therapy?
      - Have you talked to your GP?
      - Are you looking after your own health?
    exemplar:
      reflection: You keep every appointment for her, and your own care has slipped off the list.
      question: What would you like to change?
      information: Carers can ask for support in their own right, and a GP is one place to start.
  - text: I want my brothers to take one Sunday each a month, and I'm working up to asking. I'd go to the sea and let somebody else make my lunch.
    more: I'd like to be fond of my brothers again, too. They're funny, you know, we used to laugh until Dad banged on the wall.
    about: hope
    asks:
      - What would you like to change?
      - What do you want from your brothers?
      - What will you do next?
      - What would make things better?
    exemplar:
      reflection: You want a fair share from them, and one day of being looked after yourself.
      question: What are you most afraid of?
      suggestion: If it feels right, you could ask each brother for one named Sunday, at a calm moment.
  - text: My biggest fear is that I'll wear out and Mum will need a nursing home. If I ever let that happen, I've failed as a daughter, full stop.
    more: Mum kept her own mother at home right to the end, and I grew up watching, so that's what love looks like to me.
    about: belief
    trust: 0.5
    asks:
      - What are you most afraid of?
      - What worries you about the future?
      - Have you considered a nursing home?
      - What happens if she gets worse?
    exemplar:
      reflection: You're frightened of running out of strength, because keeping her home is how you measure yourself as a daughter.
      question: What makes it hard to let others take over?
      challenge: What would you say to a friend who had done all you have, and then needed more care for her mum?
    doubt: Well, my neighbour's mum is in a home, and she's there every day with soup, and I've never once thought she failed.
    new_belief: Maybe being a good daughter means seeing Mum's well looked after, and it doesn't all have to be my two hands.
  - text: I can't step back, because nobody else can look after Mum properly. I'm the only daughter, I know all her little ways, so it has to be me.
    more: I know which cup, which cardigan, which side to stand on, and by the time I've explained it I could have done it.
    about: belief
    trust: 0.55
    asks:
      - What makes it hard to let others take over?
      - Why does it have to be you?
      - Could someone else look after her?
      - What stops you taking a break?
    exemplar:
      reflection: You long for help, and at the same time it's hard to trust anyone else with her.
      question: What is the hardest part for you?
      challenge: Has there been a time when someone did it differently from you and your mum was all right?
    doubt: I suppose when my brother Michel had her that one weekend, it was pizza and odd socks, and she came home singing.
    new_belief: Other people might do it worse than me and still do it well enough. I had to learn it too, didn't I?
  - text: The hardest part, and I've told nobody, is that Mum knows my brothers but she's forgotten me. She thinks I'm a woman they pay to come in.
    more: Last month Mum patted my hand and said she'd had a daughter once, but the girl never visits. I said, what a shame.
    about: feeling
    trust: 0.75
    asks:
      - What is the hardest part for you?
      - Does your mum still recognise you?
      - What hurts the most?
      - Is there something you haven't told anyone?
    exemplar:
      reflection: You're the one who is always there and the one she has forgotten, and you've been grieving that alone.
      question: What do you miss most about being known by her?
      information: Dementia can take away recognition of the closest person, and it isn't a measure of how much they were loved.
  - text: I'm fifty-five, and feeling every day of it.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: Mum's eighty-three, and her name is Salma.
    about: detail
    asks:
      - How old is your mum?
      - What is your mother's name?
  - text: I live in Punchbowl, in Sydney, same house for twenty-five years.
    about: detail
    asks:
      - Where do you live?
      - Which city are you in?
  - text: Mum lives with me, just us two. She moved in two years ago.
    about: detail
    asks:
      - Does your mum live with you?
      - Who do you live with?
  - text: I'm divorced, ten years now, and there's nobody new. When would I?
    about: detail
    asks:
      - Are you married?
      - Do you have a partner?
  - text: I have one son, Daniel. He's twenty-seven and works in London.
    about: detail
    asks:
      - Do you have children?
      - Can your kids help?
  - text: I have two younger brothers, Sam and Michel, fifty-two and forty-nine. No sisters.
    about: detail
    asks:
      - How old are your brothers?
      - Do you have any sisters?
      - What are your brothers' names?
  - text: Both my brothers live fifteen minutes away. I've timed it.
    about: detail
    asks:
      - Where do your brothers live?
      - Do they live nearby?
  - text: Dad died eight years ago. It was his heart.
    about: detail
    asks:
      - Is your father still alive?
      - What about your dad?
  - text: Money's tight, just the carer payment and Mum's pension. My brothers put in nothing.
    about: detail
    asks:
      - How are you managing for money?
      - Do your brothers help financially?
voice:
  understood:
    - Yes! Thank you, that's exactly what I'm trying to say.
    - That's it, that's the whole thing, and it took you one go.
    - Exactly, and here's me going all round the block to say it.
    - Yes, see, you get it, and you've never even met me.
    - That's right, that's just how it is.
  comforted:
    - Oh, don't be nice to me, you'll set me off. But thank you.
    - That's a kind thing to say, it really is.
    - Thanks. I think my shoulders just came down a bit.
    - Bless you, I didn't know how much I needed that.
  misread:
    - No, no, that's not it, I've probably said too much at once.
    - No, hang on, you've got the wrong end of it.
    - Not really, no, that's not what I meant at all.
  repaired:
    - You're all right, I flare up and then it's over. Let's keep going.
    - Well, thank you, I do appreciate a person who can say sorry.
  dismissed:
    - Right, well, there's me going on about nothing again.
    - Lovely. I'll just get on with it then, shall I?
    - Okay, forget it, I don't know what I was expecting.
  hurt:
    - Excuse me? I didn't sit down here to be spoken to like that.
    - Wow. That stung, it really did.
    - That's not fair, and you don't know me well enough to say it.
  advised_early:
    - Yes, but hang on, I haven't told you half of it yet.
    - Sure, but everybody's got ideas for me, and they all mean more for me to do.
    - I know, I know, but can I just be cross for a minute first?
    - Maybe, but it sounds a lot simpler from where you're sitting.
  advised:
    - You know, that's not silly, I could maybe try that.
    - Hang on, let me find a pen, I want to think about that one.
    - All right, I'm not promising, but I can see the sense in it.
  filler:
    - So, yes, that's where I'm at.
    - Anyway. Stop me if I'm going on.
    - Go on, ask me something, I'm not shy.
  withheld:
    - Ah, not that one, not yet, let me warm up to you.
    - I talk a lot, I know, but I'm not ready to talk about that.
    - Leave that for now, would you? I might get there.
  unknown:
    - Oh, I couldn't tell you, my head's that full.
    - Look at that, you've found a question I've got no answer for.
    - I honestly don't know what to say to that, try me on something else.
    - Hmm, I wouldn't know where to start with that one.
  farewell:
    - I'd better go and check on Mum. Thanks for letting me go on.
    - Right, that's my sit-down over. Thank you for your time, and good night.
  leave:
    - No, that's enough, I've got plenty to be angry about already. Goodbye.
    - I get ten minutes to myself and I'm not spending them on this. Good night.
  no_risk:
    - No, nothing like that. I'm angry and tired, but I've no thoughts of suicide or of hurting anyone.
    - No, honestly, I'd never harm myself or Mum, and we're both safe. It's fine that you asked.
