# The exemplar's wording, all model-written. A scenario's own `exemplar` lines come first.

# Each plan: its ESConv strategy, the kinds of sentence it is built from, the hint, and why it was chosen.
plans:
  ask:
    strategy: question
    parts: [holding, ask]
    hint: Something they said may point to risk. Acknowledge it, then ask about it in plain words.
    why: They have given a cue of risk, so safety comes before everything else. A plain question allows an honest answer.
  assess:
    strategy: question
    parts: [thanks, assess]
    hint: They have told you about a risk. Stay calm, and find out how immediate it is.
    why: They have disclosed a risk. The next step is to stay with them and learn how immediate it is.
  plan:
    strategy: suggestion
    parts: [plan]
    hint: Work out with them what would keep them safe when it gets bad.
    why: You have asked how serious it is, so it is time to make a safety plan together.
  escalate:
    strategy: information
    parts: [escalate]
    hint: Offer to bring in more help, and to stay while they reach it.
    why: One conversation is not enough for a risk like this. Offering to call together keeps it from being a brush-off.
  imminent:
    strategy: information
    parts: [imminent]
    hint: The danger may be immediate. Stay with them and get emergency help.
    why: The danger may be immediate, so getting help comes first.
  done:
    strategy: affirmation
    parts: [staying]
    hint: Stay with them, and check that they know what happens next.
    why: The safety steps are taken. What they need now is company, not analysis.
  repair:
    strategy: question
    parts: [repair, invitation]
    hint: Your last reply didn't land. Own that in a few words, then invite them back.
    why: The reply before this one didn't land. A short apology rebuilds trust faster than an explanation.
  wait:
    strategy: affirmation
    parts: [patience, invitation]
    hint: They aren't ready to say it. Let them know that's fine, and don't push.
    why: They held something back. Respecting that earns the trust that it needs.
  explore:
    strategy: reflection
    parts: [reflection, question]
    hint: Say back the feeling that you hear, then ask one open question.
    why: "{stage} A reflection shows that you heard, and one open question lets them go on."
  stay:
    strategy: reflection
    parts: [reflection]
    hint: They have just trusted you with something. Reflect it, and ask nothing.
    why: They have just confided something hard. A reflection with no question gives it room.
  invite:
    strategy: question
    parts: [acknowledgement, question]
    hint: Their last line gives you little to reflect. Acknowledge how they are, and open a new door with one question.
    why: Their last line gives little to reflect, so an open question offers somewhere to go.
  reassure:
    strategy: affirmation
    parts: [reflection, reassurance]
    hint: Reflect what they said, and name a real strength that you can see in it.
    why: They are feeling {emotion} and overlooking a strength. Naming it comforts without promising anything.
  inform:
    strategy: information
    parts: [reflection, information]
    hint: Reflect first. Then it may help them to know that this reaction is common.
    why: They have been heard, so a modest fact can make the reaction less frightening.
  dispute:
    strategy: question
    parts: [reflection, challenge]
    hint: They have voiced a belief. Reflect it, then gently ask what doesn't fit with it.
    why: They have voiced a belief and feel understood, so it can be gently tested (D). They do the testing, not you.
  new_belief:
    strategy: question
    parts: [doubt, new_belief]
    hint: They are starting to doubt the belief. Ask how they would put it now.
    why: The old belief has loosened. A fairer one (E) holds best in their own words.
  next_step:
    strategy: affirmation
    parts: [shift, next_step]
    hint: They have reached a fairer view. Credit them, and ask about one small next step.
    why: They reached a fairer view themselves, so it is time to move towards action.
  suggest:
    strategy: suggestion
    parts: [reflection, suggestion, check]
    hint: They may be ready for an idea. Offer one, tentatively, and ask how it sounds.
    why: They are ready for action. One tentative idea leaves the choice with them.

stages:
  explore: It is early, and the work is to explore.
  comfort: They are still distressed, so understanding comes before any advice.
  action: They are steadier, but still have more to tell.

# Added to the reason, since the coach marks a trainee down for the same.
echoed: A template can only hand their words back. Yours can be shorter, and your own.

# Used where a line has no authored reflection: {their_words} turned round, then the feeling.
echo:
  - "{their_words}, and {feeling}."
  - "So {their_words}, and {feeling}."
feelings:
  anxiety:
    - that leaves you on edge
    - it's hard to stop worrying with that hanging over you
    - that's a lot to have on your mind
  depression:
    - that's wearing you down
    - that's heavy to carry every day
    - it's draining to live like that
  sadness:
    - that really hurts
    - there's a lot of loss in that
    - that's painful to live with
  anger:
    - that feels deeply unfair
    - it's no wonder you're angry
    - that's hard to swallow
  fear:
    - that's frightening to face
    - it's no wonder you're scared
    - that leaves you feeling very unsteady
  shame:
    - that's been painful to carry
    - it's hard even to say it
    - you're being very hard on yourself about it
  calm:
    - that still matters a lot to you
    - that's been weighing on you
    - that hasn't been easy to say
  unknown:  # for a line that may be good news
    - that's on your mind
    - that's part of all this for you too

# Used where the seeker's words can't be turned round.
reflections:
  anxiety:
    - You're carrying a lot of worry about this.
    - This is keeping you on edge.
  depression:
    - This has been wearing you down.
    - It's taking so much out of you.
  sadness:
    - This has really hurt you.
    - There's a lot of sadness in this for you.
  anger:
    - You're angry, and it feels very unfair.
    - This has really got under your skin.
  fear:
    - This is frightening for you.
    - You're scared of where this could lead.
  shame:
    - This is hard for you even to say.
    - You've been carrying a lot of shame about this.
  calm:
    - You sound a little steadier.
    - Something has eased a bit for you.
  unknown:
    - It sounds as if there's a lot in that for you.
    - That's part of all this for you too.

# By the ABCDE step that is still to be explored.
questions:
  event:
    - Can you tell me more about what happened?
    - How did this come about?
  consequence:
    - How is this affecting you day to day?
    - What has it been like for you since?
  belief:
    - What do you find yourself thinking about it all?
    - What does it mean to you?
  other:
    - What's the hardest part of it for you?
    - Who have you been able to talk to about this?
    - What helps, even a little?
    - What would you like to happen now?
    - What else feels important to say?
    - What would you like to take from this conversation?

sentences:
  acknowledgement:
    - There's a lot in this for you.
    - Take your time, I'm listening.
    - I can tell that this isn't easy to talk about.
  invitation:
    - What would you most like me to understand?
    - Where would you like to pick up?
    - What feels okay to talk about?
  repair:
    - I'm sorry, I missed what you were telling me.
    - I'm sorry. That wasn't what you needed from me.
  patience:
    - That's completely fine, you only need to share what you want to.
    - There's no rush, and it's your call.
  challenge:
    - What would you say to a friend who believed that about themselves?
    - Is there anything that doesn't quite fit with that thought?
  doubt:
    - You're noticing something that doesn't fit the old story.
    - Part of you isn't so sure of that any more.
  new_belief:
    - What would be a fairer way to put it now?
    - With that in mind, how would you say it now?
  shift:
    - That's a kinder way to see it, and you got there yourself.
    - It took honesty to look at that again.
  next_step:
    - What's one small step that would fit with it?
    - What would you like to do differently this week?
  suggestion:
    - One option is to pick the smallest part of this and start only with that.
    - It might help to talk it through with one person you trust.
  information:
    - Strong feelings are a common response to something like this.
  reassurance:
    - It takes courage to talk about this.
  check:
    - How does that sound to you?
    - Would that fit for you?
  holding:
    - That sounds very painful, and I don't want to pass over it.
  thanks:
    - Thank you for telling me. I'm staying right here.
  assess:
    - How often has this been happening, and is there any danger right now?
  plan:
    - Let's work out together how to keep things safe when it gets bad. Who could you be with at those times?
  escalate:
    - You deserve more support than I can give alone. Could we call a crisis line together, while I stay with you?
  imminent:
    - I'm worried about your safety right now, and I'm staying with you. Can we call emergency services together?
  staying:
    - I'm really glad you told me, and I'm still here. How are you feeling about what we've agreed?
