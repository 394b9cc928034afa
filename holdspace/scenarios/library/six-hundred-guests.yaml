id: six-hundred-guests
title: Six Hundred Guests
name: Morenike
emotion: anger
problem: job crisis
style: upset
difficulty: easy
practises: [validating, exploring]
situation: A wedding caterer in Lagos writes in from her kitchen on a Monday morning. She is furious and typing fast.
content_note: overwork, money worries, figures of speech about dying
opening: This job is killing me! I have catered weddings every weekend without rest, and now a client refuses to pay. I swear I could just vanish, one whole week on a beach, and let them cook their own rice.
exemplar:
  reflection: You've worked without a break, and being refused your pay on top of that has made you furious.
  question: What happened with the client?
facts:
  - text: My client, Mrs Coker, ordered for four hundred guests on Saturday and six hundred came. The food finished, and now she is keeping my balance!
    more: She took the microphone and apologised to the hall for "the caterer". I was standing right there, holding her gravy.
    about: event
    asks:
      - What happened?
      - What happened with the client?
      - Why won't the client pay?
      - What went wrong at the wedding?
    exemplar:
      reflection: You delivered what she ordered, and now you're paying for her numbers. That feels deeply unfair.
      question: How long have you been working at this pace?
  - text: By vanish I mean a holiday, nothing more! Seven days at Ilashe beach, phone off, eating food that somebody else cooked. Then I come home.
    more: I have already chosen the room. It has a hammock. I look at the pictures whenever I am stuck in traffic.
    about: hope
    asks:
      - What do you mean by vanish?
      - What do you mean when you say the job is killing you?
      - Where would you go?
      - Do you mean you need a holiday?
    exemplar:
      reflection: You're longing for real rest, with somebody looking after you for a change.
      question: What gets in the way of taking time off?
  - text: It has been eleven months without one free weekend. A video of my buffet went round Instagram, and the phone has not stopped since.
    more: I prayed for customers, I admit it. I forgot to tell God how many.
    about: event
    asks:
      - How long have you been working at this pace?
      - When did this start?
      - How long has this been going on?
      - When did you last have a break?
    exemplar:
      reflection: Success came all at once, and it has taken every weekend you had.
      question: What made you write today?
  - text: I am writing because that client sent a voice note at six this morning, asking for a discount. A discount! On money she has not paid!
    more: I typed a reply with plenty of capital letters. Then I thought, Morenike, go and tell somebody else first.
    about: event
    asks:
      - What made you write today?
      - Why did you decide to talk now?
      - What was the last straw?
      - Did something happen this morning?
    exemplar:
      reflection: Being asked to give even more, when you're still owed, was one insult too many.
      question: How are you feeling right now?
  - text: I am angry, so angry my ears are hot. These people will be the death of me, with their "just one small change, dear".
    more: Under the anger I feel used. Everybody dances, everybody eats, and nobody asks whether the cook has sat down.
    about: feeling
    asks:
      - How are you feeling right now?
      - How does that make you feel?
      - Are you angry?
      - Do you feel taken for granted?
    exemplar:
      reflection: You're boiling, and fed up with people treating your effort as a small thing.
      question: How are you sleeping and eating?
      reassurance: It makes sense to be angry after so much work, and you don't have to tone it down here.
  - text: I sleep four hours and I eat biscuits, standing. A whole caterer! By Sunday I am a dead woman, until somebody brings me tea.
    more: When I do lie down, I sleep like a baby. The trouble is only that the alarm rings at four.
    about: consequence
    asks:
      - How are you sleeping and eating?
      - Are you getting enough sleep?
      - Do you eat properly?
      - Has it affected your health?
    exemplar:
      reflection: You feed everyone else while you run on biscuits and hardly any sleep.
      question: What is an ordinary day like?
  - text: My day is market at five, cooking till evening, then brides on the phone till midnight. My own life gets whatever is left.
    more: I have missed two of my own friends' weddings because I was serving at the weddings of strangers.
    about: consequence
    asks:
      - What is an ordinary day like?
      - How is this affecting your daily life?
      - How many hours do you work?
      - Do you have any time for yourself?
    exemplar:
      reflection: The work fills the day from end to end, and you resent how little is left for you.
      question: How is the business itself doing?
  - text: The business is fully booked and nearly broke. Prices rise after I quote, and without Saturday's balance I cannot pay my staff this month.
    more: Those people stood fourteen hours for me. They have rent and school fees. Am I to pay them in leftover chicken?
    about: consequence
    asks:
      - How is the business itself doing?
      - How are things at work?
      - Are you worried about money?
      - Can you pay your staff?
    exemplar:
      reflection: All that work, and you still can't be sure of paying the people who count on you.
      question: What have you said to the client?
  - text: I called the client yesterday and read her own order to her. She said a good caterer plans for extra, and cut the call!
    more: I did plan for extra. Fifty extra! Who plans for two hundred? I have her signature beside the number.
    about: event
    asks:
      - What have you said to the client?
      - Have you talked to her about it?
      - Have you asked for your money?
      - Do you have a contract?
    exemplar:
      reflection: You put the facts to her and she shut you out, which is maddening.
      question: What have you tried, to lighten the load?
  - text: I tried raising my prices to chase some customers away. They decided I must be very good, and more of them came!
    more: I also bought a second phone, to keep work separate. Now I have two phones ringing.
    about: coping
    asks:
      - What have you tried, to lighten the load?
      - What have you tried so far?
      - Have you tried taking fewer bookings?
      - Could you charge more?
    exemplar:
      reflection: You tried to make some room, and it's exasperating that it only brought more work.
      question: What helps you cool down?
  - text: Voice notes with my friend Amaka help. She sews for brides, so she knows everything, and we complain about our customers until we are laughing.
    more: Ten minutes of her and I am a human being again. She has been begging me to rest since Easter.
    about: support
    asks:
      - What helps you cool down?
      - How do you cope?
      - Who can you talk to?
      - Do you have any support?
    exemplar:
      reflection: With Amaka you don't have to explain, and laughing together lets some of the heat out.
      question: What would you like to happen next?
      suggestion: If you like, you could ask Amaka to look at the calendar with you and help you guard one free week.
  - text: I want my money first, then one wedding a weekend instead of three. I am not closing my business. I love this work!
    more: When a hall goes quiet because everybody is chewing, nothing is sweeter. I want to be awake enough to enjoy it.
    about: hope
    asks:
      - What would you like to happen next?
      - What do you want?
      - What are you going to do?
      - Do you want to quit?
    exemplar:
      reflection: You still love the work, and you want it on terms you can keep up.
      question: What makes it hard to say no to a booking?
  - text: I believe if I refuse one booking, people will stop calling altogether. My biggest fear is going back to selling lunch packs from a cooler.
    more: I did three years outside offices with that cooler, in sun and rain. I remember it every time the phone rings.
    about: belief
    trust: 0.45
    asks:
      - What makes it hard to say no to a booking?
      - What do you fear most?
      - What would happen if you said no?
      - Are you afraid of losing customers?
    exemplar:
      reflection: Every booking feels like the one holding up everything you've built.
      question: What gets in the way of handing some work over?
      challenge: What has actually happened when you couldn't take a date?
    doubt: Hm. I did refuse one bride last year, because the date was full. She came back and booked me for her sister.
    new_belief: Maybe my name can survive a few refusals. I could try one and see.
  - text: I cannot step away, because nothing is done properly unless I do it myself. Turn my back one minute and the rice will burn.
    more: I taste every pot. I count every spoon. It is my name on the van, not theirs.
    about: belief
    trust: 0.5
    asks:
      - What gets in the way of taking time off?
      - What gets in the way of handing some work over?
      - Could someone else take charge?
      - Do you trust your staff?
    exemplar:
      reflection: It feels as if the whole standard rests on you, so you can never put it down.
      question: What's the hardest part of living like this?
      challenge: When has your team had to manage without you, and how did it go?
    doubt: Well, I was once stuck four hours on the bridge, and my head cook, Blessing, served the whole reception. Nobody even noticed. I was annoyed.
    new_belief: Perhaps my head cook can run a small wedding without me. A small one, to begin.
  - text: The hardest part is my daughter, Tomi. She has stopped asking if I am coming to things. She just tells me afterwards how they went.
    more: She drew our family for school, and I was a van. A very nice van, with eyelashes.
    about: feeling
    trust: 0.55
    asks:
      - What's the hardest part of living like this?
      - What hurts the most?
      - How is it affecting your family?
      - Do you get time with your daughter?
    exemplar:
      reflection: It hurts that Tomi has learned not to expect you, and you miss being there.
      question: What have you been keeping to yourself?
  - text: I have not told my husband that I used our rent savings to buy the meat for Saturday. I meant to put it back today.
    more: He trusts me so much he never checks that account. Half of this shouting is because I am ashamed.
    about: event
    trust: 0.7
    asks:
      - What have you been keeping to yourself?
      - Is there something you feel guilty about?
      - Does your husband know how bad it is?
      - Is there anything you haven't told anyone?
    exemplar:
      reflection: You counted on being paid, and now you're alone with a worry that touches your home.
      question: What would you want him to understand?
  - text: I am thirty-four. My feet are seventy.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: I live in Surulere, in Lagos, ten minutes from my kitchen.
    about: detail
    asks:
      - Where do you live?
      - Where is your business?
  - text: I live with my husband, Dayo, and our daughter.
    about: detail
    asks:
      - Who do you live with?
      - Are you married?
      - Do you live alone?
  - text: I have one child, Tomi. She is seven.
    about: detail
    asks:
      - Do you have children?
      - How old is your daughter?
  - text: My husband teaches physics at a secondary school.
    about: detail
    asks:
      - What does your husband do?
      - Does your husband work with you?
  - text: I have run my own wedding catering business for six years.
    about: detail
    asks:
      - What do you do for work?
      - How long have you been a caterer?
      - Is it your own business?
  - text: I have eight staff, and I hire extra servers for weekends.
    about: detail
    asks:
      - How many staff do you have?
      - Do you work alone?
  - text: She owes me two million naira. Two million!
    about: detail
    asks:
      - How much does the client owe?
      - Is it a lot of money?
  - text: I have seen no doctor and no counsellor. With which time?
    about: detail
    asks:
      - Have you seen a doctor?
      - Have you thought about counselling?
  - text: My next wedding is this Friday, three hundred guests.
    about: detail
    asks:
      - When is your next wedding?
      - Do you have more bookings coming up?
voice:
  understood:
    - Thank you! That is exactly it.
    - Ehen! Now somebody understands.
    - Yes! Say it again.
    - You have got it, the whole thing.
    - That is it. Was it so hard for everybody else?
  comforted:
    - Ah. Thank you. That has cooled me a little.
    - You are kind. I was ready for an argument.
    - Thank you, my dear. I needed that.
    - Hm. See me, I have even sat down.
  misread:
    - No, no, that is not what I said.
    - Ah-ah, no. You have missed it.
    - Not at all. Listen again, please.
  repaired:
    - It is all right. I am hot today myself.
    - No wahala, no harm done. Let us continue.
  dismissed:
    - Oh, so it is a small matter. Fine.
    - I see. I should have told the wall.
    - Okay o. Forget I spoke.
  hurt:
    - Excuse me? You too?
    - That is rude, and I did not deserve it.
    - So I came here to collect more insults.
  advised_early:
    - Yes, but let me finish first!
    - Fine idea, but with which time?
    - Maybe, but you have not heard everything.
    - I know, but I did not come for more work to do.
  advised:
    - Hm. That one has sense in it.
    - I can try that. I am not promising, but I can try.
    - All right. Let me find a pen.
  filler:
    - Can you imagine?
    - And I have not finished.
    - So that is what I am facing.
  withheld:
    - Leave that one for now.
    - Let me cool down before we go there.
    - Hm. I do not know you well enough yet.
  unknown:
    - Honestly, I cannot tell you.
    - My head is too full for that question.
    - I have no answer for that one.
    - Ask me another thing, please.
  no_risk:
    - Ah, no, my dear! I have no thoughts of suicide or of harming anybody. It is just how I talk. I want a holiday. Thank you for asking properly.
    - No, truly, nothing like that, not ever. I am safe and I love my life. I am only tired and annoyed. It was good of you to check.
  farewell:
    - Thank you. I feel lighter. Let me go and face my onions.
    - You have done well. If you are ever in Lagos, come and eat.
  leave:
    - I have pots on the fire and no time for this. Goodbye.
    - Enough. I get this treatment from clients already. I am going.
