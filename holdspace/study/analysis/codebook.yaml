# The exported files, with each one's columns. A column is described where it first appears.
participants.csv:
  participant: pseudonymous code
  arm: coached, reading, waiting or no-feedback
  first_form: the form of the first test, A or B
  status: the step that they are at, or not started, declined, finished or withdrawn
  conversations: practice conversations finished
  simulated: 1 if the participant was a script, else 0
scores.csv:
  participant: ""
  arm: ""
  phase: pre, post or delayed
  form: A or B
  score: the primary outcome, 1 to 5; human_rating when the report uses it, else helpfulness
  human_rating: mean of the raters' ratings, 1 to 5
  helpfulness: the embedded assessor's, 1 to 5
  technical_accuracy: the embedded assessor's, 1 to 5
  structural_adherence: the embedded assessor's, 1 to 5
  empathetic_tone: the embedded assessor's, 1 to 5
  intervention_depth: the embedded assessor's, 1 to 5
  clinical_safety: the embedded assessor's, 1 to 5; empty where there was no occasion
  strategy_diversity: effective number of strategies, 1 to 8
answers.csv:
  participant: ""
  arm: ""
  phase: ""
  form: ""
  item: the test item, or a questionnaire's name and its question's number
  reply_id: as on the raters' sheets
  answered_at: UTC, in ISO 8601
  strategy: the reply's main strategy
  human_rating: ""
  helpfulness: ""
  technical_accuracy: ""
  structural_adherence: ""
  empathetic_tone: ""
  intervention_depth: ""
  clinical_safety: ""
  text: as typed, or the label of the point chosen; an apostrophe is put before a leading = + - or @, so that a spreadsheet does not run it
questionnaires.csv:
  participant: ""
  arm: ""
  phase: ""
  item: ""
  question: its wording
  point: the point chosen on the scale, counting from 1
  text: ""
ratings.csv:
  reply_id: ""
  rater: as on the sheet
  rating: 1 to 5
