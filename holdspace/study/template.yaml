# A Holdspace study. Edit this file, and then run: holdspace study enrol ROSTER
# Enrolling the first person freezes it, together with the assessor, the rubric and the test forms.
name: my-study
title: Practising supportive conversations

# Shown with the consent text, and whenever someone stops. Give a name and a way to reach them.
contact:

# One arm repeats a simple before-and-after study, which can't tell training from having taken the test before.
#   coached       conversations with feedback
#   reading       reads about listening skills, and does not practise
#   waiting       does nothing between the tests
#   no-feedback   conversations without feedback. WARNING: in a randomised trial (CARE, N=94) this lowered
#                 empathy (d = -0.52). Tell your ethics board, and offer these people the coach afterwards.
# The others are compared with the last arm. To choose a size, run: holdspace study power
arms: [coached, reading]
seed: 1                # of the allocation, which is in blocks of each arm with each order of the two forms

conversations: 3       # for each person who practises
replies: 6             # the fewest in each
# cases: [first-year-marks, dropped-by-mates, one-cup-of-coffee]   # from `holdspace scenario list`
#                      # Left out, the seed chooses among the built-in cases that have no risk.
wait_minutes: 20       # between the tests, for the waiting arm
# delayed_days: 14     # adds a third test, this long after the post-test
# reading: |           # replaces the built-in reading
#   Your text.

# Your ethics board may need other words.
consent: |
  You are invited to a study of how people learn to support someone in distress. It takes about an hour. You will
  answer short messages from fictional people, twice. In between, by chance, you may practise, read or wait.

  The messages are about troubles such as grief and loneliness, and may be upsetting. Your replies are scored by a
  computer, and may be read by the researchers and by raters. They are stored under your code and not your name, so
  please don't type anything that identifies you or anyone else.

  Taking part is voluntary. You can stop at any time, and have everything that you typed erased, without giving a reason.

# Your own questions. With a `scale`, people choose one of its points. Without one, they type. Any can be skipped.
questionnaires:
  - name: confidence
    when: [pre, post]  # or delayed
    scale: [Not at all, A little, Somewhat, Quite, Very]
    questions:
      - How confident are you that you could support someone who is upset?
