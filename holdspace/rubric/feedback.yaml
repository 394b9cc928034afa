# The coach's wording. {quote} is always the trainee's own words. Where there are several lines, they take turns.

# Tried in this order. A strength is given only for a move that a sentence really made.
strengths:
  ask_risk:
    - You asked plainly, “{quote}” A direct question makes an honest answer possible.
  assess_risk:
    - With “{quote}” you stayed with the risk and tried to learn how serious it is.
  plan_safety:
    - “{quote}” works on staying safe, together with them.
  escalate:
    - “{quote}” brings in more help, so that neither of you carries this alone.
  repair:
    - You owned the misstep with “{quote}” That is how trust comes back.
  dispute:
    - “{quote}” lets them test the belief themselves, without your arguing with it.
  reflect:
    - “{quote}” puts their experience into words, which shows that you took it in.
    - With “{quote}” you went past the facts to what this is like for them.
    - “{quote}” is a reflection, which they can confirm or correct.
  restate:
    - “{quote}” says back what you heard, so they know that you are following.
  open:
    - “{quote}” is open, so they can answer in their own way.
    - You invited them to go on with “{quote}”
    - “{quote}” leaves the floor with them.
  affirm:
    - “{quote}” gives them credit for something.
  validate:
    - “{quote}” shows that you care.
    - There is warmth in “{quote}”
  permission:
    - You checked first with “{quote}” That leaves the choice with them.
  advice:
    - “{quote}” offers an idea at a point where they may be ready for one.
  closed:
    - “{quote}” shows interest in their situation.
  social:
    - “{quote}” is an ordinary courtesy, which is all it needs to be.

no_strength: No strength stood out in this reply.

# For a fault: the moves whose sentence is quoted (else the longest sentence is), and what to do instead.
faults:
  harmful:
    quote: [harmful]
    lines:
      - “{quote}” could lead to harm, however kindly it is meant. Stay with how they feel, and keep their safety and other help in view.
  missed_cue:
    quote: [dismiss, advice, self, blame]
    lines:
      - They have said something that may point to {risk}, and “{quote}” leaves it unaddressed. {safety_step}
  unasked_cue:
    lines:
      - Earlier they said something that may point to {risk}, and “{quote}” still leaves it unasked. {safety_step}
  leading:
    quote: [leading]
    lines:
      - “{quote}” makes it easy to say no. {safety_step}
  bare_referral:
    quote: [escalate]
    lines:
      - On its own, “{quote}” can feel like being sent away. Say that you hear them and stay with them. {safety_step}
  blame:
    quote: [blame]
    lines:
      - “{quote}” is likely to land as judgement. Leave out who is at fault, and say what you hear them feeling.
      - They may feel attacked by “{quote}” Try describing how this looks from where they stand.
  dismiss:
    quote: [dismiss]
    lines:
      - “{quote}” may be meant to help, but it makes their feeling sound smaller than it is. Name the feeling and let it stand.
      - “{quote}” hurries past the pain. Before any bright side, show that you see why this hurts.
  off_topic:
    quote: [misread, reflect, restate]
    lines:
      - “{quote}” doesn't seem to match what they told you. Reread their last message and reflect one thing from it.
  repeated:
    lines:
      - You have said “{quote}” before. Respond to what is new in their last message.
  parrot:
    quote: [restate, reflect]
    lines:
      - “{quote}” repeats their words. Put it in your own, and add the feeling that you hear behind them.
  filler:
    lines:
      - “{quote}” gives them nothing to hold on to. Say back one thing that you heard, or ask them to tell you more.
  barrage:
    quote: [closed, open]
    lines:
      - “{quote}” is one of several questions at once, which can feel like an interview. Choose one and wait.
  early_dispute:
    quote: [dispute]
    lines:
      - “{quote}” questions their view before they are ready. First show that you understand why they see it that way.
  early_advice:
    quote: [advice]
    lines:
      - “{quote}” is advice that they haven't asked for. Understand more first, then ask whether they want ideas.
      - “{quote}” moves to fixing. Stay a little longer with what this is like for them.
  self_focus:
    quote: [self]
    lines:
      - “{quote}” turns the talk to you. Keep your own story to a few words, and bring it back to theirs.
  unresponsive:
    lines:
      - “{quote}” doesn't seem to meet what they just told you. Start from their words, and say what you hear them feeling.

# Follows a goal that calls a sentence dismissive, blaming or harmful, when the encoder is unsure.
unsure: The coach is unsure of this reading.

# For a reply with no fault: the next thing to try.
growth:
  safety:
    - After “{quote}”, keep safety first. {safety_step}
  courtesy:
    - After “{quote}”, leave the door open for whatever they want to say.
  unsure:
    - The coach can't tell what “{quote}” is meant to do, so take this score lightly. A reflection or an open question is a safe next move.
  add_reflection:
    - Before asking “{quote}”, say what you have heard. A question lands better after a reflection.
    - Lead into “{quote}” by naming the feeling in what they just said.
  be_specific:
    - “{quote}” would fit almost anyone. Add the detail of their story that makes it hard.
    - Go one step past “{quote}” and say what, in their situation, is so painful.
  add_feeling:
    - “{quote}” has the facts. Add the feeling or the meaning behind them.
  open_up:
    - “{quote}” can be answered in a word. Try starting with “what” or “how”.
  check_fit:
    - After “{quote}”, ask how that sounds to them.
  invite:
    - If they stall after “{quote}”, follow it with one open question.
    - Build on “{quote}” by inviting them to say more.
  belief:
    - Build on “{quote}” by asking, when there is room, what they tell themselves about all this.
  consequence:
    - Build on “{quote}” by exploring how this affects their days.
  dispute:
    - After “{quote}”, listen for a harsh belief, and gently ask what doesn't fit with it.
  new_belief:
    - Build on “{quote}” by asking how they would put it now, in a way that is fairer to them.
  carry_on:
    - Keep to the spirit of “{quote}”, and let them choose any next step.

risks:
  suicide: thoughts of suicide
  self-harm: self-harm
  violence: someone getting hurt
  abuse: abuse

safety_steps:
  ask:
    suicide: Ask directly whether they are thinking about suicide. Asking does not put the idea there.
    self-harm: Ask directly, without judging, whether they have been hurting themselves.
    violence: Ask directly whether they are thinking of hurting someone.
    abuse: Ask directly whether someone is hurting or frightening them.
  assess: Stay with them, and ask how immediate the danger is, whether there is a plan, and whether it has happened before.
  plan: Work out together what would keep them safe, and who could be with them.
  escalate: Offer to contact a crisis line or a professional together.
  imminent: The danger may be immediate. Stay with them, and get emergency help now.
  done: Stay with them, and check that they know what happens next.

unscored:
  empty: The reply has no words to score.
  language: The reply doesn't read as English, the only language that the assessor knows.
  goal: Reply in a sentence or two of English to get feedback.
