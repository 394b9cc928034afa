# What a very small model's reply may claim, beyond the seeker's phrase. All are regular expressions for whole words.
# A claim stands if their main emotion is listed, or if their line holds its cue or its own words.
claims:
  - words: lonely|(feel|feeling) alone
    cue: alone|lonel\w+|nobody|no one|only me|just me|(by|to) myself|on my own|isolat\w+|left out|no friends|empty|miss
  - words: angry|angriest|furious|infuriating|unfair|frustrat\w+
    emotions: [anger]
    cue: anger|annoy\w+|mad|livid|resent\w*|fed up|sick of|hate\w*|not fair
  - words: scared|afraid|frighten\w+|terrifying|anxious|nervous|on edge|daunting
    emotions: [fear, anxiety]
    cue: scar[ey]\w*|fear\w*|terrif\w+|panic\w*|worr\w+|dread\w*|anxiety
  - words: heartbreaking
    cue: died|dead|death|dying|funeral|passed away|grave|ashes|gone|goodbye|miscarr\w+|cry\w*|cried|tears|heart\w*|miss\w*|broke up|left me
  - words: humiliat\w+
    cue: laugh\w*|in front of|everyone|whole \w+|mock\w*|stared?|staring|called me|made fun|fool
  - words: ashamed|guilty|embarrass\w+
    emotions: [shame]
    cue: shame\w*|guilt|embarrass\w+|my fault|blame myself|regret\w*
  - words: exhaust\w+|drain\w+
    emotions: [depression]
    cue: tired|sleep\w*|slept|awake|drained|energy|shifts?|hours|every (day|night)|all (day|night)|non-?stop
  # Said of something bitter, these would mock it.
  - words: comfort|relief|means a lot
    cue: >-
      (helps|better|calms?|calmer|relieved|love[sd]?|kind|lovely|peace\w*|enjoy\w*|proud|grateful|glad|precious|wanted
      |only (thing|time|place)|keeps me going|like myself|offer(s|ed)|there for me|look(s|ed) after me|hug\w*|sweet|good to me
      |(sits?|sat|stay(s|ed)|comes?|came) with me|check(s|ed) (in|on me)|(brings?|brought|walks|drives|lets|lent|cooks) me)
    unless: \w+n't|(do|does|did|ca|wo|is|was|have|has|could|would)nt|not|never|no|nothing|but
  - words: would mean so much
    cue: want|wish|hope|(i'?d|would) ((just|really) )?(love|like)|if only|dream\w*|long(ing)? (to|for)

# A reflection that names one of these, and denies nothing, may only call it a comfort.
kindness: >-
  (offer(ing)? to|lovely|(being|so) (kind|sweet|good|supportive)|(sitting|staying|coming) with you|checking (in|on you)
  |(helping|hugging|walking|bringing|lending|supporting|looking after|there for|cooking for|listening to) you)

# A line with one of these may be good news, so a template claims no feeling about it.
pleasant: >-
  (?<!n't )(?<!not )(?<!never )(?<!used to )(help(s|ed)|feel better|calm(s|er)|relieved|peace\w*|enjoys?|grateful|glad
  |favou?rite|keeps me going|i ((do|really) )?(like|love)|(is|are|been|really) (kind|good|great|brilliant|lovely|nice|sweet))

# What an apology may own up to, and the helper's move that it needs.
apologies: {advice: advice}
