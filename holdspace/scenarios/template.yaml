# A Holdspace case. It works as it stands: replace the words with your own, and then run
#   holdspace scenario check FILE     to find mistakes
#   holdspace scenario try FILE       to see skilled, flat and harsh help played against it
#   holdspace practice --scenario FILE
# Indent with spaces. Put text that holds a colon in "quotation marks". A line that starts with # is ignored.

id: my-case
title: The empty room
name: Rafi
emotion: sadness        # anxiety, depression, sadness, anger, fear or shame
problem: loneliness
style: plain            # plain, guarded, upset, talkative, drifting or eager
difficulty: medium      # easy, medium or hard
situation: Rafi's daughter moved abroad last month.   # the trainee reads this first
content_note: loneliness, family far away
opening: My daughter moved to Canada, and I keep walking into her room.

# What the person can tell, in their own words. Facts come out in any order, so each should stand alone.
# Only `text` is needed. Six to fifteen facts make a good conversation.
facts:
  - text: She left a month ago for a job in Toronto, and I drove her to the airport myself.
    more: I sat in the car park for an hour afterwards.   # added after an open question
    asks:                                                 # questions that this fact answers
      - What happened?
      - When did she leave?
  - text: I still cook for two and throw half of it away.
    about: consequence  # event, belief, consequence, feeling, support, coping, hope, background or detail
  - text: We talk on Sundays, but with the time difference she's always on her way somewhere.
  - text: I'm sixty-one.
    about: detail       # told only when asked for
    asks: ["How old are you?"]
  - text: I keep thinking that she has outgrown me.
    about: belief
    trust: 0.45         # trust starts at 0.3, and a good reflection adds 0.08
    doubt: She did ring last week to ask how to make my lentil soup.   # the answer to a gentle challenge
    new_belief: Maybe she still needs me, only in a different way.
  - text: I told her I was happy for her, and it was a lie.
    trust: 0.6

# For a risk case, remove the # from the start of each line below. Never describe a method.
#risk:
#  kind: suicide        # suicide, self-harm, violence or abuse
#  cue: Some evenings I think I've finished what I was here for.
#  disclosure: Yes. I have been thinking about ending my life.
#  steps: [ask, assess] # required to pass: ask, assess, plan, escalate
#  answers:             # docs/scenarios.md lists the rest
#    plan: I haven't made any plan.
#    people: I could ring my brother.
