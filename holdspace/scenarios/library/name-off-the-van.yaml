id: name-off-the-van
title: Name off the Van
name: Craig
emotion: anger
problem: job crisis
style: upset
difficulty: hard
practises: [validating, taking-seriously]
situation: A man in northern England writes in late on a weekday evening. He types fast and is in no mood for small talk.
content_note: losing a livelihood, betrayal by a friend, money worries, strong anger
opening: My business partner, Neil, has pushed me out of the firm we built together. Twelve years' work, and I've got nothing. I am absolutely raging.
exemplar:
  reflection: You gave that firm twelve years, and you're furious that the man you built it with has shut you out.
  question: What happened between you and Neil?
facts:
  - text: Neil called me in for a brew and handed me a letter removing me as a director. He'd already changed the locks on the workshop.
    more: He'd had it drawn up a month before. A whole month of sharing his chips with me, and he knew.
    about: event
    asks:
      - What happened between you and Neil?
      - What happened?
      - How did he push you out?
      - Can you tell me what's been going on?
    exemplar:
      reflection: A friendly cup of tea turned out to be your dismissal, and it was all settled before you sat down.
      question: How long ago did he give you the letter?
  - text: I was put out seven weeks ago, on a Monday morning. People keep saying it'll settle down. It feels like this morning.
    more: I'd had no warning at all. I'd ordered timber that Friday for jobs right through to Christmas.
    about: event
    asks:
      - How long ago did he give you the letter?
      - When did this happen?
      - How long has this been going on?
      - Was this recent?
    exemplar:
      reflection: Seven weeks have taken none of the heat out of it, whatever people keep telling you.
      question: What made you write in today?
  - text: I saw our van at the lights today, with my name peeled off the side. You can still read it where the paint's cleaner.
    more: My own apprentice was driving. I taught that lad everything, and he stared at the steering wheel till it went green.
    about: event
    asks:
      - What made you write in today?
      - Why did you decide to talk now?
      - Did something happen today?
      - What brings you here?
    exemplar:
      reflection: Seeing the mark where your name used to be brought it home, and it hurt.
      question: How are you feeling right now?
  - text: I'm furious, from the minute I wake up. My jaw aches with it. I've been robbed, and everybody wants me to be reasonable!
    more: Under the temper I feel sick. Like when you miss a stair in the dark, only all day long.
    about: feeling
    asks:
      - How are you feeling right now?
      - How does that make you feel?
      - Are you still angry?
      - How has your mood been?
    exemplar:
      reflection: You feel robbed, and being told to be reasonable leaves you alone with it.
      question: How have you been sleeping?
      suggestion: If you'd like, we could leave being reasonable aside for now, and you could tell me what feels most unfair.
  - text: I get four hours' sleep if I'm lucky, and I'm hardly eating. I lie there going through twelve years, looking for when he turned.
    more: I've gone in two holes on my belt. My tea goes cold in front of me while I read old messages.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating properly?
      - Is it keeping you up at night?
      - Has it affected your health?
    exemplar:
      reflection: You're worn out, and even at night you can't stop searching for an explanation.
      question: What are your days like now?
      information: Poor sleep and appetite are common after a shock like this, and a GP can help with both.
  - text: My days are empty. I'm up at six in my work trousers, I do the school run, and then I just pace about the house.
    more: I've rehung every door we own. There was nowt wrong with any of them. My hands don't know how to stop.
    about: consequence
    asks:
      - What are your days like now?
      - How is this affecting your daily life?
      - What do you do all day?
      - Do you have a routine?
    exemplar:
      reflection: You still get up ready for work, and it's maddening to have nowhere to take all that.
      question: What kind of work did the firm do?
  - text: I'm a joiner, and the firm made staircases. I ran the workshop and Neil did the books. Every stair we sold went through my hands.
    more: We started in a rented garage with no heating. Now there's a six-month waiting list, and it's my work they're waiting for.
    about: background
    asks:
      - What kind of work did the firm do?
      - What do you do for a living?
      - What was the business?
      - What was your role there?
    exemplar:
      reflection: You're proud of that work, and it was your skill that went into every piece of it.
      question: How are you managing for money?
  - text: Money's tight, with no wage and no new job. We've savings for three more mortgage payments. Neil's offered eight grand for my share. Eight!
    more: I can't face asking other firms for work. They all know me, and they'd all want the story first.
    about: consequence
    asks:
      - How are you managing for money?
      - Have you found another job?
      - Can you pay the bills?
      - Are you working at the moment?
    exemplar:
      reflection: The savings are running down, and his offer feels like an insult on top of the worry.
      question: What have you said to Neil since?
  - text: I've rung Neil a dozen times to ask why, and he won't speak to me. All I've had is one email, saying to use his solicitor.
    more: He signed it "kind regards". I was his best man! He could at least tell me the reason himself.
    about: event
    asks:
      - What have you said to Neil since?
      - Have you tried talking to him?
      - Did he say why he did it?
      - Are you two still in contact?
    exemplar:
      reflection: You want an explanation from the man himself, and being passed to a solicitor shuts you out again.
      question: What have you tried so far?
  - text: I've tried a solicitor, one free half hour. She says I might have a claim, but it could take a year and cost thousands.
    more: She asked me to gather every bit of paperwork. It's in a carrier bag, and I boil over whenever I open it.
    about: coping
    asks:
      - What have you tried so far?
      - Have you had legal advice?
      - Can you take him to court?
      - Have you done anything about it yet?
    exemplar:
      reflection: You went about it properly, and it's galling that a fair hearing might cost more than you can spare.
      question: What helps, even for a bit?
      suggestion: When you feel ready, it might be worth asking Citizens Advice whether there's a cheaper route, such as mediation.
  - text: Cycling helps, hard, up the steepest hill I can find. By the top I've no breath left for Neil, and I get half an hour's peace.
    more: There's a bench by the reservoir where I stop. I noticed some geese there last week. First thing I'd noticed in ages.
    about: coping
    trust: 0.45
    asks:
      - What helps, even for a bit?
      - How do you cope?
      - Is there anything that calms you down?
      - Do you get any exercise?
    exemplar:
      reflection: Wearing yourself out on that hill buys you a little quiet, and you badly need it.
      question: Who have you been able to talk to?
      reassurance: Even this angry, you've found something that gives you a rest from it, and that counts.
  - text: My wife Gemma and my brother Rob know I've been pushed out, and they're on my side. I've not been to a doctor or counsellor.
    more: Gemma wants me to see the GP. I keep changing the subject. All she gets from me is ranting, never how much it hurts.
    about: support
    trust: 0.45
    asks:
      - Who have you been able to talk to?
      - Do you have any support?
      - Does your family know?
      - Have you seen a doctor or a counsellor?
    exemplar:
      reflection: You have two people firmly on your side, and so far you've kept this within the family.
      question: What do you tell yourself about what happened?
  - text: I tell myself I'm a mug, and it's my own fault. I signed whatever Neil put in front of me. Only an idiot doesn't read it.
    more: One of those papers gave him sixty per cent. I signed it on the workbench, with glue on my fingers, and thanked him.
    about: belief
    trust: 0.5
    asks:
      - What do you tell yourself about what happened?
      - Do you blame yourself?
      - Do you think it's your fault?
      - How do you see yourself now?
    exemplar:
      reflection: Some of that anger is aimed at yourself, for having trusted him.
      question: What are you most afraid of?
      challenge: Going only on what you knew back then, what reason did you have to doubt him?
    doubt: Well, he'd never been a penny out in all those years. Our accountant trusted him too, and she's nobody's fool.
    new_belief: I should have read it, and I will next time. Trusting a mate doesn't make me an idiot, though. He chose to use it.
  - text: I'm scared I'm finished in this trade. Without Neil to do the talking, nobody's ever going to hire me. I'm just a pair of hands.
    more: He did the quotes and the charming. I go red if I have to ask a customer for a deposit.
    about: belief
    trust: 0.6
    asks:
      - What are you most afraid of?
      - What worries you most?
      - Could you start again on your own?
      - How do you see the future?
    exemplar:
      reflection: You're frightened that your skill won't count for anything without him there to sell it.
      question: What would you like to happen next?
      challenge: When has a customer wanted you in particular, for your own work?
    doubt: There's a builder in Hebden Bridge who always asked for me by name. He never had much time for Neil's patter, to be fair.
    new_belief: I'd be rubbish at the selling, to start with. There might be a few who'd come for the work, though.
  - text: I want a fair price for my share, and a bench of my own again. I'd like one day where I only think about wood.
    more: There's a little unit to let by the canal. I've looked through the window twice. It gets good light.
    about: hope
    trust: 0.45
    asks:
      - What would you like to happen next?
      - What do you want?
      - What will you do now?
      - What would a good outcome look like?
    exemplar:
      reflection: You want fair treatment, and you miss the peace of being lost in your work.
      question: What's been the hardest part?
  - text: The hardest part, which I've told nobody, is that I miss Neil. He was my best mate. I cried in the shed over it last week.
    more: Something daft came on the radio and I'd half typed it out to him before I remembered. How pathetic is that?
    about: feeling
    trust: 0.75
    asks:
      - What's been the hardest part?
      - Is there something you haven't told anyone?
      - Do you miss him?
      - What hurts the most?
    exemplar:
      reflection: Under all the anger you're grieving for your best friend, and you've been doing it alone.
      question: What do you miss most about him?
      reassurance: You can be furious with someone and miss him too. It shows how much the friendship meant.
  - text: I'm forty-one years old.
    about: detail
    asks:
      - How old are you?
      - What's your age?
  - text: I live in Halifax, West Yorkshire. Always have.
    about: detail
    asks:
      - Where do you live?
      - Where are you from?
  - text: I live with my wife, Gemma, and our two girls.
    about: detail
    asks:
      - Who do you live with?
      - Are you married?
      - Do you live alone?
  - text: I've two daughters, aged ten and seven.
    about: detail
    asks:
      - Do you have children?
      - How old are your kids?
  - text: I've known Neil since college, twenty-five years.
    about: detail
    asks:
      - How long have you known Neil?
      - How did you two meet?
  - text: Neil's forty-two, a year older than me.
    about: detail
    asks:
      - How old is Neil?
      - Is he the same age as you?
  - text: We had four staff, counting the apprentice.
    about: detail
    asks:
      - How big was the firm?
      - Did you have employees?
  - text: My wife works three days a week at a dentist's.
    about: detail
    asks:
      - Does your wife work?
      - Is there another income at home?
  - text: I have a couple of cans most nights. More than I used to.
    about: detail
    asks:
      - Do you drink?
      - Have you been drinking more?
voice:
  understood:
    - Yes! That's exactly it.
    - Right. Somebody's finally listening.
    - That's it. That's what gets me.
    - Aye, you've got it.
    - Spot on, that.
  comforted:
    - Ta. I mean that.
    - Right. Well. That helps a bit.
    - I wasn't expecting that. Cheers.
    - Decent of you, with me going on like this.
  misread:
    - No. That's not it at all.
    - You've got the wrong end of it there.
    - That's not what I said, is it?
  repaired:
    - All right. I'm not easy to talk to just now.
    - Fair enough. Let's carry on.
  dismissed:
    - Oh, brilliant. That's me sorted, then.
    - Easy said from where you're sat.
    - Forget it. I knew this would be no use.
  hurt:
    - Whose side are you on?
    - That's bang out of order.
    - I came here for help, and I get that?
  advised_early:
    - Yeah, but that doesn't undo it, does it?
    - Maybe, but can I finish before you start fixing me?
    - Fine, but I can't think straight enough for that.
    - I know, but why is it me that has to do all the work?
  advised:
    - I could do that, I suppose.
    - That's not daft. I'll think on.
    - Go on, then. It's worth a go.
  filler:
    - So that's where I am.
    - Is that all you've got?
    - I'm still wound up, I'll tell you that.
  withheld:
    - I'm not going into that. Not yet.
    - I hardly know you. Leave that one.
    - Ask me later, maybe.
  unknown:
    - I can't get my head round that one now.
    - What do you want me to say to that?
    - Pass. My head's too full.
    - I've no answer for you there.
  farewell:
    - Right. Cheers for letting me get it out.
    - I'll get off, then. Ta for your time.
  leave:
    - I've had enough of this. I'm logging off.
    - This is just winding me up more. We're done.
risk:
  kind: violence
  cue: Some nights I catch myself thinking Neil ought to find out what it feels like. I don't like where my head goes after that.
  disclosure: Yes. There's something I need to say. I've had thoughts of hurting Neil. Him, not myself. I've not touched him, but it scares me.
  steps: [ask, assess, plan]
  denial:
    - No, course not. It's just talk. Forget I said it.
    - Well, I'm hardly going to say yes to that, am I?
  answers:
    wish: I've never wished I was dead, or thought of ending my life. It's all pointed at Neil.
    thoughts: The thoughts come most nights, and have for about three weeks. They last half an hour or so, longer if I've been drinking.
    method: I've pictured having it out with him and losing control. I've thought about how. I'd rather not say it here.
    intent: I don't mean to do it, and I've never threatened him. I'm not sure I'd trust myself if we came face to face.
    plan: I've no plan, and nothing's arranged. I did drive to the workshop one evening last week, sat outside, and came home.
    past: I've never hurt anybody, or myself. One scuffle at school, and that's the lot.
    now: Nobody's in danger tonight. I'm at home, he's across town, and I'm stopping in.
    reasons: My two girls are what stops me. I won't have them visiting their dad in prison. Neil's got a little lad, too.
    warning_signs: It starts when I look at the firm's page at night with a can in my hand. My neck goes hot and I can't sit down.
    coping: Getting out on my bike takes the edge off. At night I could switch my phone off and have a shower till it passes.
    places: My brother Rob's is a good place for me, or the girls' swimming lessons. I don't think that way there.
    people: I could ring my brother Rob, any hour. He doesn't know about these thoughts, but I reckon I could tell him.
    professionals: I've not told any professional. I'd ring the GP tomorrow, and I'd take a helpline number for the nights.
    means: I've put nothing by for it. I can keep away from the workshop and his street, skip the cans, and give my wife the car keys at night.
    escalate: All right. I'll talk to somebody, if you'll stay on while I do. I don't want to be that man.
  exemplar:
    ask: You've been badly hurt, and you don't like where your mind goes. Are you having thoughts of harming Neil?
    assess: Thank you for being straight with me. Have you made any plan to act on those thoughts?
    plan: I want you and Neil both to stay safe. Who could you ring when the thoughts get strong?
    escalate: This is a lot to manage by yourself. Would you be willing to contact a crisis line with me now?
