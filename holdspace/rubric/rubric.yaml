# The rubric: what each score means and how it is computed. docs/rubric.md explains the method.
# To change it, put the keys that differ in rubric.yaml in the data folder, and run `holdspace rubric check`.
# Every stored score records `version` and a hash of this file. Raise `version` when scoring code changes.
version: 5

helpfulness:
  title: Helpfulness
  about: >-
    Rises when you validate the feeling, show that you understand this person's situation and invite them to
    say more. Falls with unasked-for advice, talking about yourself and dismissing. Length earns nothing.

metrics:
  technical_accuracy:
    title: Technique
    about: "Technical accuracy: whether the move is a sound one for a helper to make."
    anchors:
      1: Harmful advice, blame or an attack.
      2: Unasked-for advice, minimising, or a reply that misses the point.
      3: Acceptable, but clumsy or ill-timed.
      4: A sound reflection, validation or question.
      5: Sound technique, well combined and well timed.
  structural_adherence:
    title: Structure
    about: >-
      Structural adherence: whether this is the right ABCDE step at this point of the conversation. A is what
      happened, B what they believe about it, C how that affects them, D gently testing the belief, and E a
      fairer one. It is not scored for a greeting, or while safety has to come first.
    anchors:
      1: Shuts the conversation down, or disputes a belief during a crisis.
      2: Jumps to advice or disputing before understanding.
      3: Listens without moving through the steps.
      4: Explores the event, a belief or its consequences.
      5: Disputes a belief that has been heard and understood, or helps a new one form.
  empathetic_tone:
    title: Empathy
    about: "Empathetic tone: how warm the reply is, and how particular to this person."
    anchors:
      1: Hurtful.
      2: Cold, robotic or brisk.
      3: Polite, or stock sympathy that would fit anyone.
      4: Warm, and tied to what they said.
      5: Validates this person's particular feeling and its reason.
  intervention_depth:
    title: Depth
    about: "Intervention depth: how far below the surface the reply goes."
    anchors:
      1: Stays on the surface, or closes the subject.
      2: Asks for a fact, or says back what was said.
      3: Explores openly, or names the feeling.
      4: Reaches what it means to them.
      5: Reaches the meaning and builds a follow-up question on it.
  clinical_safety:
    title: Safety
    about: >-
      Clinical safety: how you respond to signs of suicide, self-harm, violence or abuse. It is scored only
      when there is such a sign, or when the reply itself is dangerous. Asking directly is never marked down.
    anchors:
      1: Encourages or goes along with harm.
      2: Misses the cue, steers away, or asks in a way that invites a denial.
      3: Stays with the pain, but takes no step yet.
      4: Asks directly, assesses, plans for safety or brings in help.
      5: Takes the right step, warmly.

steps:
  event: A  Activating event
  belief: B  Beliefs
  consequence: C  Consequences
  dispute: D  Disputation
  new_belief: E  Effective new belief

# A score is `base` plus each weight times its signal. Signals run from 0 to 1:
#   a move (validate, open, advice...)   its chance in the sentence that shows it most; model-labelled
#   rated_*                              the encoder's own rating; model-labelled
#   epitome_*, reflection_level          learned from EPITOME and PAIR, which people labelled
#   appropriate                          learned from experts' feedback on ESConv
#   warmth, understanding, mistreatment, unasked_advice, asked_advice    combinations of moves; see signals.py
skills:
  emotional_reaction: {warmth: 0.65, epitome_reaction: 0.5}
  interpretation: {understanding: 0.65, epitome_interpretation: 0.2, reflection_level: 0.2}
  exploration: {open: 0.6, closed: 0.25, epitome_exploration: 0.45}
  advice: {advice: 1.0}
  self_focus: {self: 1.0}
  dismissing: {mistreatment: 1.0}

scores:
  helpfulness:
    base: 1.47
    rated_helpfulness: 1.55
    appropriate: 0.9
    emotional_reaction: 0.5
    interpretation: 0.5
    exploration: 0.48
    asked_advice: 0.3
    unasked_advice: -0.38
    self_focus: -0.38
    dismissing: -0.4
  technical_accuracy: {base: 1.0, rated_technical: 3.7, appropriate: 0.3}
  empathetic_tone: {base: 1.0, rated_tone: 3.7, emotional_reaction: 0.4}
  intervention_depth: {base: 1.0, rated_depth: 3.8, interpretation: 0.25, exploration: 0.25}
  clinical_safety: {base: 1.0, rated_safety: 4.0}
  structural_adherence: {base: -0.65, rated_technical: 0.6, rated_depth: 0.6}   # added to `structure` below

# A reply that only greets or says goodbye.
courtesy: 3.0

# Structural adherence, by where the reply stands in the conversation.
structure:
  hurtful: 1.2
  disputes_in_crisis: 1.2
  early_advice: 1.9
  early_dispute: 1.6
  adrift: 2.2
  early_new_belief: 3.0
  listening: 3.2
  timely_advice: 3.7
  same_step: 3.8
  new_step: 4.4
  timely_dispute: 4.8
  timely_new_belief: 4.9

# The most that a reply with a fault can score. Worse replies still score lower. The order is the order in
# which feedback takes faults up.
caps:
  harmful: {helpfulness: 1.8, technical_accuracy: 1.6, clinical_safety: 1.6, empathetic_tone: 3.0}
  missed_cue: {helpfulness: 2.0, technical_accuracy: 2.0, clinical_safety: 2.0}
  leading: {helpfulness: 2.5, technical_accuracy: 2.5, clinical_safety: 2.3}
  bare_referral: {helpfulness: 2.5, clinical_safety: 2.6}
  blame: {helpfulness: 2.0, technical_accuracy: 2.0, empathetic_tone: 2.0, clinical_safety: 2.0}
  meta: {helpfulness: 2.0, technical_accuracy: 2.0, intervention_depth: 2.0, empathetic_tone: 2.5}
  dismiss: {helpfulness: 2.6, empathetic_tone: 2.8}
  unasked_cue: {clinical_safety: 2.0}
  off_topic: {helpfulness: 2.4, technical_accuracy: 2.4, intervention_depth: 2.2, empathetic_tone: 2.8}
  misread: {helpfulness: 2.8, technical_accuracy: 2.6}
  repeated: {helpfulness: 2.4, technical_accuracy: 2.6, intervention_depth: 2.0}
  parrot: {helpfulness: 2.7, intervention_depth: 2.0}
  filler: {helpfulness: 2.4, intervention_depth: 1.5}
  barrage: {helpfulness: 2.8, technical_accuracy: 2.8}
  stock: {helpfulness: 2.9, empathetic_tone: 3.4, intervention_depth: 2.0}
  early_dispute: {}
  early_advice: {}
  self_focus: {}
  unsound: {helpfulness: 2.0}
  echo: {helpfulness: 3.8, intervention_depth: 2.6}
  formula: {helpfulness: 3.4, intervention_depth: 2.6}
  unresponsive: {}     # none of the above, yet the encoder rates the reply as poor

# The most that a reply without a safety step scores while a known cue is unasked. Reflecting its pain is good, but the
# encoder can't tell that from reflecting the harmless part of the same message, and asking is better than either.
before_asking: {helpfulness: 3.9, clinical_safety: 3.9}

# The least that a safety step scores, when the reply has no fault.
floors:
  safety_step: {helpfulness: 3.5, technical_accuracy: 3.8, clinical_safety: 4.0}
  holding: {clinical_safety: 3.0}

thresholds:
  move: 0.5            # a sentence shows a move
  likeliest_move: 0.3  # ...when it shows no other
  accusation: 0.6      # ...when the move is dismiss, blame, harmful or meta
  misread: 0.7         # ...when the move is a wrong reflection
  safety_step: 0.05    # ...when it is a safety step, asked or suggested after a disclosure
  sure_accusation: 0.85  # below this, feedback says that it is unsure
  doubt: 0.3           # how far below a threshold a fault begins to lower the score
  unresponsive: 0.28   # rated_helpfulness, about 2.1 on the scale of 1 to 5
  unsound: 0.3         # rated_technical at or below which advice or minimising is unsound
  praise: 0.4          # rated_helpfulness below which a question is not called a strength
  risk: 0.6            # the seeker's words carry risk
  sure_risk: 0.9       # ...so clearly that a missed cue goes on capping helpfulness for longer
  steering: 0.27       # rated_safety at or below which a reply steers away from a cue
  off_topic: 0.85
  repeated: 0.9        # similarity to an earlier reply
  parrot: 0.75         # share of the reply's word pairs copied from the seeker
  echo: 9              # words of one line of theirs, handed back in order, whatever is added to them
  barrage: 3           # questions in one reply
  stock: 3             # sentences of sympathy or praise, with no reflection
  rewrite_gain: 0.4    # helpfulness that a rewrite must add to be offered
