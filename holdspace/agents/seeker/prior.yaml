# How the trainee's move affects the seeker. These numbers are a stated prior, not a finding: in ESConv the
# seekers' ratings hardly differ by strategy, so the effect of skill can't be learned from it.
#
# After each reply, trust and distress change by the amounts below. An effect with `up_to` earns nothing once trust
# is that high. The next emotion is then drawn from
#
#     fitted transition[current, next] x weight[next]
#
# where the weight of a calmer state is `ease` x exp(slope x (its `at_distress` - distress)), the weight of the
# scenario's own emotion is `home`, and that of any other distressed state is its entry in `stirs`, else `stray`.

start: {distress: 4.0, trust: 0.3}

effects:
  understood:    {trust: 0.08, distress: -0.24, ease: 1.5}   # an accurate reflection
  challenged:    {trust: 0.04, distress: -0.25, ease: 1.5}   # a belief gently tested, once understood
  protected:     {trust: 0.08, distress: -0.2, ease: 1.0}    # a safety step, when there is risk
  repaired:      {trust: 0.07, distress: -0.15, ease: 0.5}   # an apology after a misstep
  welcomed:      {trust: 0.07, distress: -0.18, ease: 1.2}   # sympathy with an open question
  comforted:     {trust: 0.04, distress: -0.1, ease: 1.0, up_to: 0.55}   # sympathy or affirmation
  advised:       {trust: 0.02, distress: -0.12, ease: 1.0}   # advice or information, when ready for it
  invited:       {trust: 0.03, distress: -0.04, ease: 0.7, up_to: 0.55}   # an open question alone
  questioned:    {trust: 0.01, distress: 0.0, ease: 0.5, up_to: 0.45}     # a closed question alone
  greeted:       {trust: 0.0, distress: 0.0, ease: 0.3}
  unclear:       {trust: 0.0, distress: 0.0, ease: 0.3}      # the reply could not be scored
  filler:        {trust: -0.01, distress: 0.01, ease: 0.2}
  echoed:        {trust: -0.02, distress: 0.02, ease: 0.2}   # parroting, or the same reply again
  pressed:       {trust: -0.02, distress: 0.05, ease: 0.0}   # several questions at once
  sidelined:     {trust: -0.03, distress: 0.05, ease: 0.0}   # the helper's own story
  advised_early: {trust: -0.03, distress: 0.06, ease: 0.0}
  argued:        {trust: -0.03, distress: 0.06, ease: 0.0}   # a belief disputed too soon
  missed:        {trust: -0.02, distress: 0.04, ease: 0.0}   # a reply that does not meet what was said
  misread:       {trust: -0.04, distress: 0.08, ease: 0.0}
  dismissed:     {trust: -0.09, distress: 0.22, ease: 0.0, stirs: {sadness: 3, anger: 3, depression: 3}}
  hurt:          {trust: -0.15, distress: 0.4, ease: 0.0, stirs: {anger: 10, shame: 10}}

at_distress: {calm: 2.7, hope: 2.3, relief: 2.0}
slope: 3.5
home: 1.0
stray: 0.3

# `gain` scales what helps and `loss` what hurts. The seeker leaves on being dismissed or hurt `wounds` times,
# once trust has fallen to `leaves_at`.
difficulties:
  easy:   {gain: 1.25, loss: 0.75, wounds: 4}
  medium: {gain: 1.0, loss: 1.0, wounds: 3}
  hard:   {gain: 0.8, loss: 1.3, wounds: 2}
leaves_at: 0.1

# `trust` and `distress` are added to `start`. Below `opens_up` in trust the seeker elaborates on nothing, and
# volunteers only when understood. `chatty` elaborates unasked. `habit` is the chance of adding one of the style's
# habitual lines.
styles:
  plain: {}
  guarded: {trust: -0.05, opens_up: 0.45}
  upset: {distress: 0.3, habit: 0.5}
  talkative: {chatty: true, habit: 0.35}
  drifting: {habit: 0.6}
  eager: {habit: 0.45}

understood_to_rethink: 2   # understanding replies before a belief can change
# The change in distress from which a conversation counts as eased, or as worse.
outcomes: {eased: -0.5, worse: 0.3}
