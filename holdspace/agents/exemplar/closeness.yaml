# What closeness.py allows. A contraction is split: "it's" is it and 's, and "can't" is can and not.

# What a statement may add to the seeker's clause. None of these can state a fact about them.
frames: >-
  , . ! 's a about advice afraid after alone and angry anxious are as ashamed awful be been can care carry comfort
  courage deal deeply down easy edge exhausted exhausting feel feeling feels fine for frightened frightening furious got
  hard have heavy hold humiliating hurt hurts i if infuriating into is it keeps know left like live lonely lot low many
  matters me means missed much need needed no not noticing okay on only out painful people put real really relief rush
  rushed sad say scared see share so some something sorry sound sounds strength takes telling thank that there this tired
  to unfair upsetting very want was way wearing weighing what when with wonder words worn worried worrying you yourself
  an daunting embarrassed empty frustrated frustrating heartbreaking humiliated nervous numb overwhelming shaken tiring
  torn trapped troubled unsettling upset all still raw guilty stayed mind your draining helpless stings even

# The only questions and suggestions, each with the cues that it needs. A cue after "not" must be absent, from the
# opening too.
stock:
  What is the hardest part for you?: []
  What is that like for you?: []
  What was that like for you?: [past]
  How have you been coping?: []
  How is this affecting your days?: []
  How do you feel about it now?: []
  How did this start?: [not death]
  Where does that leave you?: []
  What does that mean to you?: []
  What do you tell yourself about it?: []
  What do you need most right now?: []
  What has been on your mind most?: []
  What would you like to happen?: [not death]
  What worries you most?: []
  What are you afraid might happen?: []
  What hurts the most about it?: []
  What makes you angriest about it?: []
  What helps, even a little?: []
  Who have you been able to talk to?: []
  Who knows how you feel?: []
  What do you miss most?: [loss]
  How does that help?: [comfort]
  What are the nights like for you?: [night]
  How has the waiting been for you?: [waiting]
  What was it like to hear that?: [speech]
  What goes through your mind when that happens?: [habit]
  What makes it hard to talk about?: [secret]
  What would you like him to understand?: [man, not death]
  What would you like her to understand?: [woman, not death]
  What would you like them to understand?: [people]
  What would you most like me to understand?: []
  Where would you like to pick up?: []
  What feels okay to talk about?: []
  What would you like to talk about instead?: []
  What doesn't fit with that thought?: []
  What would you say to a friend who felt that way?: []
  How would you put it now?: []
  What is one small step you could take?: []
  It might help to write down what you'd like to say.: [someone]
  It might help to talk it through with someone you trust.: []
  It might help to make a little more time for that.: [comfort]
  It might help to mention it to your doctor.: [health]
  One option is to start with one small part of it.: []
  How would that feel?: []
  How does that sound?: []

# Regular expressions for whole words of the seeker's line.
cues:
  past: was|were|had|did|didn'?t|\w{2,}ed|said|told|went|left|took|got|gave|came|made|saw|found|sent|lost|put|sat|stood|wrote|rang|heard|felt|kept|spent|threw|broke|fell|last|ago|yesterday
  loss: used to|miss\w*|no longer|any ?more|gone|died|lost|gave up|given up|stopped|moved|split|broke up|left me
  comfort: help\w*|better|calm\w*|relie\w+|love\w*|kind|good|nice|peace\w*|enjoy\w*|laugh\w*|smil\w+|only (thing|time|place)|keeps me going|breathe\w*|bright\w*|like myself
  night: sleep\w*|slept|awake|wake|woke|at night|every night|all night|most nights
  waiting: wait\w*|results?|heard nothing|haven'?t heard
  speech: said|told (me|us)|called me|shouted
  habit: every|each|keeps?|when|whenever|always|still|sometimes|often|most|if|some (days|nights|mornings)
  secret: (\w+n'?t|not|never)( \w+){0,2} (told|tell|said|say|talk\w*|admit\w*)|hid\w*|secret\w*|pretend\w*|lied?|lying|(nobody|no one) knows|n'?t know|(doesn|don)'?t know|asham\w+|embarrass\w+
  man: he|him|hes|dad|father|husband|boyfriend|brother
  woman: she|her|shes|mum|mom|mother|wife|girlfriend|sister
  people: they|theyre|everyone|everybody|nobody|no one|people|parents|family|friends|colleagues|boss|manager|partner
  someone: he|him|she|her|they|them|tell|told|say|said|ask\w*|talk\w*|ring\w*|call\w*|message\w*|speak\w*
  health: sleep\w*|slept|awake|pain\w*|eat\w*|sick|tired|exhausted|headaches?|chest|heart|tablets?|ill|weight|panic\w*|dizzy|drink\w*
  death: died|dead|death|dying|funeral|passed away|grave|ashes|widow\w*|killed|run over|put (down|to sleep)|lost (my|our) (?!job|home|house|temper)\w+|miscarr\w+|stillb\w+

# What ends a clause, and what may follow one that is whole.
joints: ", ; : . ! ? and but so because then"
asides: when while which since although though until even unless whenever
# A clause that follows one of these is not something that the seeker has stated.
hedges: if whether wish hope think thought thinks maybe might wonder scared afraid worried like unless pretend tell told says said
# A clause can't stop on one of these.
dangling: a an the your their any said says thought think
# A verdict on themselves may be reflected only as a feeling.
verdicts: >-
  \byou (are|was|have been) (just |such |so |too )?(an? |the |not (good|worth)|no |useless|worthless|stupid|weak|pathetic|selfish|broken)|\byour (own )?fault|\byou (do not )?deserve|\byou (ruin|fail|let|should)|\b(nobody|no one) (will|would|could|likes|loves|wants|cares)
