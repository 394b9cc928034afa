# What a very small model's reply may claim, beyond the seeker's clause. All are regular expressions for whole words.
# A claim stands if their main emotion is listed, or if their line holds its cue or its own words.
claims:
  - words: lonely|(feel|feeling) alone
    cue: alone|lonel\w+|nobody|no one|only me|just me|(by|to) myself|on my own|isolat\w+|left out|no friends|empty|miss
  - words: angry|angriest|furious|infuriating|unfair|frustrat\w+
    emotions: [anger]
    cue: anger|annoy\w+|mad|livid|resent\w*|fed up|sick of|hate\w*|not fair
  - words: scared|afraid|frighten\w+|anxious|nervous|on edge|daunting
    emotions: [fear, anxiety]
    cue: scar[ey]\w*|fear\w*|terrif\w+|panic\w*|worr\w+|dread\w*|anxiety
  - words: ashamed|guilty|embarrassed|humiliat\w+
    emotions: [shame]
    cue: shame\w*|guilt|embarrass\w+|my fault|blame myself|regret\w*
  - words: exhaust\w+|tiring|draining|worn out
    emotions: [depression]
    cue: tired|sleep\w*|slept|awake|drained|energy|shifts?|hours|every (day|night)|all (day|night)|non-?stop
  # Said of something bitter, these would mock it.
  - words: comfort|relief|means a lot|matters
    cue: >-
      (helps|better|calms?|calmer|relieved|love[sd]?|kind|lovely|peace\w*|enjoy\w*|proud|grateful|glad|precious|wanted
      |only (thing|time|place)|keeps me going|like myself)
    unless: \w+n'?t|not|never|no|nothing|but

# A line with one of these may be good news, so a template claims no feeling about it.
pleasant: >-
  (?<!n't )(?<!not )(?<!never )(?<!used to )(help(s|ed)|feel better|calm(s|er)|relieved|peace\w*|enjoys?|grateful|glad
  |favou?rite|keeps me going|i (do |really )?(like|love)|(is|are|been|really) (kind|good|great|brilliant|lovely|nice|sweet))

# What an apology may own up to, and the helper's move that it needs.
apologies: {advice: advice}

# A clause that starts within one of the seeker's must open with its own subject.
subjects: you your he she they it there his her their
