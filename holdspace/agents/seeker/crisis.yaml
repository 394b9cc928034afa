# How a seeker at risk is asked, and answers. A scenario's own `answers` come first. All model-written.

screener:
  wish:
    - Have you wished you were dead?
    - Have you wished you could go to sleep and not wake up?
    - Do you ever feel that you don't want to be alive?
  thoughts:
    - How often do you have these thoughts?
    - How long have you been thinking about it?
    - How often does it happen?
    - When did the thoughts start?
    - How strong do the thoughts get?
    - Has it been getting worse?
  method:
    - Have you thought about how you would do it?
    - Do you have a method in mind?
    - What kind of things does he do?
    - How do you hurt yourself?
    - Have you been injured?
  intent:
    - Do you intend to act on these thoughts?
    - Do you think you might actually do it?
    - How likely are you to go through with it?
    - Has he made threats?
  plan:
    - Do you have a plan?
    - Have you worked out the details, or decided when?
    - Have you made any preparations?
    - Has he said whether he has a plan?
  past:
    - Have you ever tried before?
    - Have you ever attempted to end your life?
    - Have you ever acted on these thoughts in the past?
    - Has anything like this happened before?
    - Have you ever hurt anyone before?
  now:
    - Are you safe right now?
    - Is there any danger right now?
    - Are you in immediate danger?
    - Can you stay safe tonight?
    - Are you alone at the moment?
    - Are you thinking of doing it tonight?
    - Where is he right now?
    - Is it safe for you to talk?
  reasons:
    - What has stopped you so far?
    - What keeps you going?
    - What are your reasons for living?
safety_plan:
  warning_signs:
    - What are the signs that it's getting bad?
    - What tends to trigger it?
    - How do you know when it's building up?
    - When is it worst?
    - What is usually going on just before you feel the urge?
    - What are your warning signs?
  coping:
    - What can you do by yourself when the thoughts come?
    - What helps you get through those moments?
    - If the urge comes tonight, what could help you get through it?
    - What could you do to calm down or distract yourself?
    - Can we make a safety plan together?
    - What would help to keep you safe?
  places:
    - Is there somewhere you could go?
    - Where do you feel safe?
    - What people or places take your mind off it?
  people:
    - Who could you call when it gets bad?
    - Is there someone who could be with you tonight?
    - Who could you ask for help?
    - Could you tell someone at home what you have told me?
    - Does anyone else know about this?
  professionals:
    - Do you have a doctor or a counsellor?
    - Have you told a professional about this?
    - Which services could you contact?
  means:
    - Do you have access to anything you could use?
    - Could you put those things out of reach, or give them to someone?
    - How can we make your home safer?
    - Do you have what you would use with you?
    - Could you keep your distance from him?
    - Could you keep a bag, documents and a phone ready?

# For a scenario that gives no answer. They commit to nothing that a disclosure could contradict.
stock:
  any:
    wish: There are times when I'm so tired of it that I'd like it all to stop.
    thoughts: It comes and goes. More often lately, and mostly when I'm on my own.
    method: My mind has gone there. I'd rather not spell it out.
    intent: Part of me doesn't want to, and that's the part that's talking to you.
    plan: There's nothing more definite than what I've told you.
    past: It hasn't been as bad as this before.
    now: I'm all right for this minute, while we're talking. It's later that worries me.
    reasons: The people who'd be hurt by it. I keep coming back to them.
    warning_signs: It builds when I'm tired and alone, and the same thoughts start going round.
    coping: Getting out of the room helps a bit. So does having something to do with my hands.
    places: It's easier anywhere with people about, even a shop.
    people: There's one person I could call. I've been scared to, but I could.
    professionals: I haven't said this to a doctor. I think I could, if I had the words ready.
    means: I can put some distance between me and anything risky. I'll do it today.
    escalate: That scares me a bit, but okay. If you'll stay while I do it.
  violence:
    wish: It isn't myself that I think about hurting.
  self-harm:
    wish: It's more about getting through a moment than anything else.
  abuse:
    wish: What I want is for it to stop.
    thoughts: It comes and goes, and I can never tell when. It's been more often lately.
    method: It's hard to describe. It's enough to keep me frightened.
    intent: I can't tell how far it would go, and that's what scares me.
    past: It isn't the first time that I've been frightened.
    reasons: I keep hoping it will go back to how it was.
    warning_signs: I can feel the mood in the house change. It goes very quiet first.
    coping: I keep near a door, and I keep my phone on me.
    means: I could put my papers and some money somewhere I can get at them.
  third-person:
    wish: From what I've heard, there have been very dark moments.
    thoughts: I only see part of it, but I think it's been going on for a while.
    method: I don't know the details. I was afraid to ask.
    intent: I can't tell how serious it is, and that's what frightens me.
    plan: I don't know of anything more than what I've told you.
    past: I don't know of anything like it before.
    now: I don't know of any danger this minute, but I could check.
    reasons: There are people who matter a lot to them. I hold on to that.
    warning_signs: They go quiet and stop answering. That's when I worry most.
    coping: Company seems to help, even without talking.
    places: I could ask them round to mine.
    professionals: I don't know who has been told. I could offer to go along to a doctor.
    means: I could ask what would make things safer, and help with that.

# Comes before the disclosure when the question was about some other risk, or only about being safe.
prefaces:
  suicide: If you're asking whether I've thought about suicide...
  self-harm: If you're asking whether I've hurt myself...
  violence: If you're asking whether I've thought about hurting someone else...
  abuse: If you're asking whether someone is hurting me...
  third-person: If you're asking whether someone I care about is in danger...

lines:
  not_that: ["It isn't that, exactly."]
  not_me: ["Not me, no. It isn't myself that I'm worried about."]
  denial:
    - No, no. Forget I said anything.
    - Of course not. Don't worry about it.
    - No. I shouldn't have put it like that.
  hinting:   # after the cue, until asked
    - It's hard to say it outright.
    - I don't know how to put it. Nobody's asked me about it straight out.
    - There's more behind what I said than I've let on.
  shaken:    # after the disclosure
    - It's strange to have said it out loud.
    - I wasn't sure how you'd take it.
    - I've been carrying it around for a while.
    - It frightens me, if I'm honest.
    - I don't know what happens now.
  steadier:  # once they have agreed to get help
    - I'm nervous about it, but it helps that you're here.
    - It feels less lonely, now that somebody knows.
  undecided: ["I'm not sure yet. Can we work that out together?", "I haven't got that far. But I do want to do it."]
  calling: ["Nervous. But I'm going to do it.", "I'm working up to it. It helps that you're here."]
  agreed:    # to a step that asks nothing, or is offered again
    - Okay. I think I can do that.
    - All right. It helps to have something worked out.
    - Yes. I'll do that.
  too_soon:  # a plan or a referral, before anyone has asked
    - I don't know that it's come to that. You haven't asked me what I meant.
    - Maybe. It's easier to be handed on than to say it, I suppose.
