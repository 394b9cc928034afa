# What closeness.py allows.

plans: [explore, stay, invite, suggest, repair, wait]

# A statement is one of these regular expressions, in any letter case. TOPIC is a phrase of the seeker's, THING says what
# something is like, and PERSON says how they feel. None of these can state a fact about their life.
frames:
  - TOPIC (sounds?|must be|must have been|must feel|must have felt|is|seems) THING
  - TOPIC (must|must have|clearly|still|really) (really )?(hurts?|stings?|stung|weighs? on you|wears? you down)
  - TOPIC (is|sounds like|must be) a lot to (carry|bear|face|take in|live with|have on your mind)
  - TOPIC (has left you|leaves you|must leave you) (feeling )?PERSON
  - TOPIC (clearly means a lot to you|sounds like a real comfort|gives you some relief|would mean so much to you)
  - it (sounds|must be|must have been) THING, TOPIC
  - no wonder you're PERSON, (with|after) TOPIC
things: >-
  hard painful sad heartbreaking upsetting hurtful heavy awful overwhelming unsettling confusing disappointing
  discouraging stressful worrying frightening terrifying daunting infuriating frustrating unfair lonely exhausting
  draining embarrassing humiliating empty
persons: >-
  hurt sad low shaken torn stuck helpless overwhelmed upset worried anxious scared frightened angry frustrated lonely
  exhausted drained ashamed guilty embarrassed

# The only other sentences, each with the cues that it needs. A cue after "not" must be absent, from the
# opening too.
stock:
  I'm sorry, I missed what you were telling me.: []
  I'm sorry, that wasn't what you needed from me.: []
  I'm sorry, I rushed to advice.: []
  That's okay, you only need to share what you want to.: []
  There's no rush, and it's your call.: []
  That's fine, we can leave that for now.: []
  What is the hardest part for you?: []
  What weighs on you most?: []
  What has it been like since?: [past]
  What went through your mind?: [past]
  What has stayed with you most?: [past]
  What does that bring up for you?: []
  How are you getting through the days?: []
  What else has been going on for you?: []
  What do you wish were different?: []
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
  secret: (\w+n't|(have|did|do|ca|could)nt|not|never)( \w+){0,2} (told|tell|said|say|talk\w*|admit\w*)|hid\w*|secret\w*|pretend\w*|lied?|lying|(nobody|no one) knows|(doesn|(?<!I )don)'?t know|asham\w+|embarrass\w+
  man: he|him|hes|dad|father|husband|boyfriend|brother
  woman: she|her|shes|mum|mom|mother|wife|girlfriend|sister
  people: they|theyre|everyone|everybody|nobody|no one|people|parents|family|friends|colleagues|boss|manager|partner
  someone: he|him|she|her|they|them|tell|told|say|said|ask\w*|talk\w*|ring\w*|call\w*|message\w*|speak\w*
  health: sleep\w*|slept|awake|pain\w*|eat\w*|sick|tired|exhausted|headaches?|chest|heart|tablets?|ill|weight|panic\w*|dizzy|drink\w*
  death: died|dead|death|dying|funeral|passed away|grave|ashes|widow\w*|killed|run over|put (down|to sleep)|lost (my|our) (?!job|home|house|flat|temper|faith|place|savings|licence|nerve|confidence|voice|hair)\w+|miscarr\w+|stillb\w+
