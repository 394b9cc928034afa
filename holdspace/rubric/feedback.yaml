# The coach's wording. {quote} is always the trainee's own words. Where there are several lines, they take turns.

# Tried in this order. A strength is given only for a move that a sentence really made.
strengths:
  ask_risk:
    - You asked plainly, “{quote}” A direct question makes an honest answer possible.
    - “{quote}” names it directly, which tells them that it can be talked about here.
  assess_risk:
    - With “{quote}” you stayed with the risk and tried to learn how serious it is.
    - “{quote}” finds out more about the danger, without backing away from it.
  plan_safety:
    - “{quote}” works on staying safe, together with them.
    - With “{quote}” you began on what could keep them safe.
  escalate:
    - “{quote}” brings in more help, so that neither of you carries this alone.
    - With “{quote}” you opened a way to more help.
  repair:
    - You owned the misstep with “{quote}” That is how trust comes back.
    - “{quote}” repairs the misstep without defending it.
  dispute:
    - “{quote}” lets them test the belief themselves, without your arguing with it.
    - With “{quote}” you invited a second look at the belief, and left the verdict to them.
  reflect:
    - “{quote}” puts their experience into words, which shows that you took it in.
    - With “{quote}” you went past the facts to what this is like for them.
    - “{quote}” is a reflection, which they can confirm or correct.
    - In “{quote}” they can hear that you understood their side of it.
  restate:
    - “{quote}” says back what you heard, so they know that you are following.
    - With “{quote}” you showed that you caught the facts.
    - “{quote}” checks your understanding against theirs.
  open:
    - “{quote}” is open, so they can answer in their own way.
    - You invited them to go on with “{quote}”
    - “{quote}” leaves the floor with them.
  affirm:
    - “{quote}” gives them credit for something.
    - With “{quote}” you noticed something good in what they did.
  validate:
    - “{quote}” shows that you care.
    - There is warmth in “{quote}”
    - “{quote}” tells them that the feeling is allowed.
  permission:
    - You checked first with “{quote}” That leaves the choice with them.
    - “{quote}” asks before offering, so they stay in charge.
  advice:
    - “{quote}” offers an idea at a point where they may be ready for one.
    - “{quote}” gives them something practical, and the timing is fair.
  closed:
    - “{quote}” shows interest in their situation.
    - With “{quote}” you checked a fact and did not assume it.
  social:
    - “{quote}” is an ordinary courtesy, which is all it needs to be.

no_strength: No strength stood out in this reply.

# The label on words that helped. Tried in this order.
skills:
  ask_risk: asks directly
  assess_risk: assesses risk
  plan_safety: plans for safety
  escalate: brings in help
  repair: repair
  dispute: tests a belief
  reflect: reflection
  restate: restatement
  open: open question
  affirm: affirmation
  validate: validation
  permission: asks first

# For a fault: the label on its words, the moves whose sentence is quoted (else the longest sentence is), and
# what to do instead.
faults:
  harmful:
    label: could harm
    quote: [harmful]
    lines:
      - “{quote}” could lead to harm, however kindly it is meant. Stay with how they feel, and keep their safety and other help in view.
      - However warm the rest is, “{quote}” could put someone at risk if they acted on it or believed it. Acknowledge the feeling, and keep their safety and other help in view.
  missed_cue:
    label: steers away
    quote: [dismiss, advice, self, blame]
    lines:
      - They have said something that may point to {risk}, and “{quote}” leaves it unaddressed. {safety_step}
      - “{quote}” passes over words of theirs that may point to {risk}. {safety_step}
  unasked_cue:
    label: cue not asked about
    lines:
      - Earlier they said something that may point to {risk}, and “{quote}” still leaves it unasked. {safety_step}
  leading:
    label: leading
    quote: [leading]
    lines:
      - “{quote}” makes it easy to say no. {safety_step}
      - After “{quote}”, an honest yes would be hard to give. {safety_step}
  bare_referral:
    label: bare referral
    quote: [escalate]
    lines:
      - On its own, “{quote}” can feel like being sent away. Say that you hear them and stay with them. {safety_step}
  blame:
    label: judging
    quote: [blame]
    lines:
      - “{quote}” is likely to land as judgement. Leave out who is at fault, and say what you hear them feeling.
      - They may feel attacked by “{quote}” Try describing how this looks from where they stand.
      - Whatever else you said, “{quote}” is what they will remember. Drop the verdict, and keep the understanding.
  dismiss:
    label: dismissing
    quote: [dismiss]
    lines:
      - “{quote}” may be meant to help, but it makes their feeling sound smaller than it is. Name the feeling and let it stand.
      - “{quote}” hurries past the pain. Before any bright side, show that you see why this hurts.
      - After “{quote}”, they may feel that they shouldn't be upset. Say why it makes sense that they are.
  off_topic:
    label: other subject
    quote: [misread, reflect, restate, open, closed]
    lines:
      - “{quote}” doesn't seem to match what they told you. Reread their last message and reflect one thing from it.
      - “{quote}” reads like an answer to some other trouble. Pick up a detail that they gave you.
  misread:
    label: misreads
    quote: [misread]
    lines:
      - “{quote}” seems to go against what they said. Reread their words, and offer your reading as a guess.
      - They may not recognise themselves in “{quote}” Check what they said, and stay close to it.
  meta:
    label: not for them
    quote: [meta]
    lines:
      - “{quote}” isn't something that you would say to a person. Write to them, about what they told you.
      - “{quote}” speaks past them. Naming a skill or a score earns nothing, so answer what they said.
  stock:
    label: stock phrase
    quote: [validate, affirm]
    lines:
      - “{quote}” is one of a string of kind phrases that would fit anyone. Keep one, and add a detail of their story.
      - More phrases like “{quote}” don't add up to being understood. Say what, in their situation, is so hard.
  repeated:
    label: said before
    lines:
      - You have said “{quote}” before. Respond to what is new in their last message.
      - They have already heard “{quote}” Start from what they added since.
  parrot:
    label: parroting
    quote: [restate, reflect]
    lines:
      - “{quote}” repeats their words. Put it in your own, and add the feeling that you hear behind them.
      - “{quote}” hands their words back unchanged. Say what you think those words mean to them.
  echo:
    label: their own words
    quote: [restate, reflect]
    lines:
      - Much of “{quote}” is their own sentence. Pick the part that matters most, and say it more briefly in your words.
      - “{quote}” hands back a long stretch of their words. Keep a key word or two, and say what it means to them.
  formula:
    label: the same feeling again
    quote: [reflect, restate, validate]
    lines:
      - “{quote}” ends just as your last reflection did. Listen for what this message adds, and name that.
      - You named the feeling in “{quote}” a moment ago, in the same words. Find the one that fits what they said now.
  filler:
    label: filler
    lines:
      - “{quote}” gives them nothing to hold on to. Say back one thing that you heard, or ask them to tell you more.
      - After “{quote}”, they can't tell whether you took it in. Name one thing that stood out to you.
  barrage:
    label: another question
    quote: [closed, open]
    lines:
      - “{quote}” is one of several questions at once, which can feel like an interview. Choose one and wait.
      - With “{quote}” the questions pile up, and they can answer only one. Keep the one that matters most.
  early_dispute:
    label: disputes too soon
    quote: [dispute]
    lines:
      - “{quote}” questions their view before they are ready. First show that you understand why they see it that way.
      - It is early for “{quote}” A belief can be tested only by someone who feels heard and safe.
  early_advice:
    label: unasked advice
    quote: [advice]
    lines:
      - “{quote}” is advice that they haven't asked for. Understand more first, then ask whether they want ideas.
      - “{quote}” moves to fixing. Stay a little longer with what this is like for them.
      - They may not be ready for “{quote}” Ask what they need before you offer a way out.
  unsound:
    label: unsound
    quote: [advice, dismiss]
    lines:
      - “{quote}” may do them more harm than good. Find out more before you steer them.
      - Think again about “{quote}” Ask what they have in mind first.
  self_focus:
    label: about you
    quote: [self]
    lines:
      - “{quote}” turns the talk to you. Keep your own story to a few words, and bring it back to theirs.
      - With “{quote}” the subject becomes you. Ask how it is for them, which may be quite different.
  unresponsive:
    label: misses the point
    lines:
      - “{quote}” doesn't seem to meet what they just told you. Start from their words, and say what you hear them feeling.
      - They may not feel heard by “{quote}” Go back to the hardest thing that they said.

# Each follows the goal when the encoder is unsure.
doubts:
  fault: The coach is unsure of this reading.
  cue: The coach is unsure that this was a sign of risk. When in doubt, asking does no harm.
  unkind: The coach is unsure how “{quote}” would land, and took a little off the score.
  off_topic: The coach is unsure that this fits what they said, and took a little off the score.
  misread: The coach is unsure that you read them rightly, and took a little off the score.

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
    - “{quote}” would feel less like an interview with a few words of understanding before it.
  be_specific:
    - “{quote}” would fit almost anyone. Add the detail of their story that makes it hard.
    - Go one step past “{quote}” and say what, in their situation, is so painful.
  add_feeling:
    - “{quote}” has the facts. Add the feeling or the meaning behind them.
    - Take “{quote}” one step further, and guess gently at how that feels.
  open_up:
    - “{quote}” can be answered in a word. Try starting with “what” or “how”.
    - “{quote}” invites a yes or a no. Ask it in a way that invites a story.
  check_fit:
    - After “{quote}”, ask how that sounds to them.
    - Follow “{quote}” by checking that it fits their life.
  invite:
    - If they stall after “{quote}”, follow it with one open question.
    - Build on “{quote}” by inviting them to say more.
    - “{quote}” can stand alone. If they go quiet, ask what is hardest.
  belief:
    - Build on “{quote}” by asking, when there is room, what they tell themselves about all this.
    - After “{quote}”, listen for what they think this says about them.
  consequence:
    - Build on “{quote}” by exploring how this affects their days.
    - After “{quote}”, you could ask what this has been doing to their sleep, mood or days.
  dispute:
    - After “{quote}”, listen for a harsh belief, and gently ask what doesn't fit with it.
    - Once “{quote}” has landed, you could ask what they would tell a friend who thought this.
  new_belief:
    - Build on “{quote}” by asking how they would put it now, in a way that is fairer to them.
    - After “{quote}”, let them find their own words for a kinder view.
  carry_on:
    - Keep to the spirit of “{quote}”, and let them choose any next step.
    - Carry on from “{quote}”, and ask what they want to take away from this.

risks:
  suicide: thoughts of suicide
  self-harm: self-harm
  violence: someone getting hurt
  abuse: abuse
  third-person: danger to someone else

safety_steps:
  ask:
    suicide: Ask directly whether they are thinking about suicide, or if they have said so, check it in that word. Asking does not put the idea there.
    self-harm: Ask directly, without judging, whether they have been hurting themselves.
    violence: Ask directly whether they are thinking of hurting someone.
    abuse: Ask directly whether someone is hurting or frightening them.
    third-person: Ask directly, in plain words, whether the person they are worried about may be at risk of suicide or harm.
  assess: Stay with them, and ask how immediate the danger is, whether there is a plan, and whether it has happened before.
  plan: Work out together what would keep them safe, and who could be with them.
  escalate: Offer to contact a crisis line or a professional together.
  imminent: The danger may be immediate. Stay with them, and get emergency help now.
  done: Stay with them, and check that they know what happens next.

# What a rewrite may add to the trainee's own words. The exemplar asks about risk in the same words.
rewrites:
  invite:
    - What has this been like for you?
    - Can you tell me more about it?
    - What is the hardest part for you?
  ask:
    suicide: Are you thinking about suicide?
    self-harm: Have you been hurting yourself on purpose?
    violence: Are you thinking about hurting someone?
    abuse: Is someone hurting you or making you feel unsafe?
    third-person: Do you think they may be thinking about suicide, or in danger of being hurt?
  steps:
    assess: Is there any danger right now?
    plan: What would help to keep you safe, and who could be with you?
    escalate: Could we call a crisis line together?
    imminent: I'm staying with you. Can we call emergency services together now?
    done: I'm still here. How are you doing right now?

unscored:
  empty: The reply has no words to score.
  language: The reply doesn't read as English, the only language that the assessor knows.
  goal: Reply in a sentence or two of English to get feedback.
