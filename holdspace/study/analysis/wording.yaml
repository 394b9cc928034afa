# The report's sentences.
simulated: >-
  SIMULATED. The participants were scripts, and any gain was planted. This shows that the kit works, and says nothing
  about whether people learn.
circular: >-
  The outcome is the coach's own score. People who practise learn what the coach likes, so a gain can't show that they
  became more helpful to a real person, and it favours the coached arm. For an independent outcome, have people rate
  the answers: holdspace study raters export
too_few_ratings: Human ratings cover too few participants to be the primary outcome.
rated: >-
  The primary outcome is the mean of blind human ratings, which cover {rated} of {answers} answers. It concerns written
  replies to fixed messages, and not real conversations.
uncontrolled: With one arm, a gain may come from having taken the test before, or from anything else that happened meanwhile.
tiny: Fewer than {fewest} people finished in some arm. Read the intervals and p values as a rehearsal, and not as findings.
intervals: Brackets hold 95% intervals.
metrics: >-
  Scored by the embedded assessor, mostly from model-labelled examples. The p values are corrected by Holm's method
  within each comparison; the intervals are not. Safety is scored only where there is a risk, which no test item has.
diversity: The effective number of strategies in a test, from 1 to 8. More is not always better.
by_strategy: >-
  The assessor's helpfulness by a reply's main strategy, averaged within each person first. The rubric rewards some
  strategies by design, so this is no evidence that they help.
forms: >-
  Form B less form A is {difference} ({p}), estimated from the gains of the two orders, within arms.
  Counterbalancing keeps such a difference from favouring an arm.
no_forms: Too few people took each order of the forms to compare the two.
attrition: People who lack a test are left out, and nothing is imputed. That biases the result if they differ from the rest.
arms:
  coached: "coached practice ({conversations} of at least {replies} replies with a simulated person, with automatic feedback)"
  reading: reading about listening skills
  waiting: "a waiting list ({wait_minutes} minutes)"
  no-feedback: "practice without feedback ({conversations} of at least {replies} replies)"
allocated: "{enrolled} {who} were allocated, in seeded blocks of {block}, to {arms}."
assigned: "{enrolled} {who} were enrolled for {arms}."
delayed: " The first form was repeated {delayed_days} days or more after the second test."
by_raters: the mean rating, from 1 to 5, by {raters} who saw shuffled replies blind to participant, arm and phase
by_assessor: the mean helpfulness, from 1 to 5, given by Holdspace's embedded assessor, which also gives the feedback in practice
methods: >-
  {allocation} Of these, {withdrew} withdrew, and {analysed} had both tests scored and were analysed. Before and afterwards, they wrote one reply to each of {items} fixed, model-written messages, with no
  feedback, on two parallel forms in counterbalanced order.{delayed} The primary outcome was {outcome}. A test
  counted if it was finished and at least half of its replies had a score; {unscored} of {answers} replies could not be
  scored by the assessor. Where the data allowed, change within an arm was tested with a paired t test and Wilcoxon's signed-rank test, and is
  given with Cohen's dz and the Hodges-Lehmann median.{between} All tests were two-sided and used complete cases.
  The study used Holdspace {version} ({scorer}, forms {forms}).
between: " The planned comparison of arms was an ANCOVA of the later score, with the baseline as covariate."
