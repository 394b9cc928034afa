# What topic.py knows about words. A contraction is split: "it's" is it and 's, and "can't" is can and not.

# What a topic may add to the seeker's words.
light: >-
  a all an the that those this these it your 's of to so much not being having able hearing seeing feeling like thinking
  thought fear living with facing
negations: not never no nobody nothing none without hardly barely
# What follows one of these is not something that the seeker has stated, unless the topic is hedged too.
hedges: >-
  if whether wish hope think thinks thinking thought maybe might wonder scared afraid worried terrified convinced
  pretend imagine suspect
hedged: thinking thought fear feeling wondering wishing hoping wanting pretending imagining worrying hearing
# A topic can't stop on one of these.
dangling: a an the your their any and but or so to of being having is was
# Nor on one of these, if their clause goes on: "it has stopped being fun" is not "it has stopped".
unfinished: stop start begin keep try want need refuse seem become pretend manage decide promise threaten
# A verdict on themselves may be reflected only as a feeling. It is matched once "I" has become "you".
verdicts: >-
  \byou (are|was|have been) (just |such |so |too )?(an? |the |not (good|worth)|no |useless|worthless|stupid|weak|pathetic|selfish|broken)|\byour (own )?fault|\byou (do not )?deserve|\byou (ruin\w*|fail|let|should|failed (him|her|them|as))\b|\b(nobody|no one) (will|would|could|likes|loves|wants|cares)

# Forms of one word, beyond what its ending shows.
forms: >-
  be/being/been/is/are/was do/doing/does/did/done go/going/goes/went/gone have/having/has/had get/getting/gets/got
  die/dying/died/dies/death lie/lying/lied/lies/lay say/saying/says/said see/seeing/sees/saw/seen try/trying/tries/tried
  cry/crying/cries/cried use/using/used/uses pay/paying/pays/paid owe/owing/owes/owed fly/flying/flew eat/ate/eaten
  tell/told take/took/taken give/gave/given come/came leave/left lose/lost find/found make/made send/sent sit/sat
  stand/stood write/wrote/written ring/rang/rung hear/heard feel/felt keep/kept spend/spent throw/threw/thrown
  break/broke/broken fall/fell/fallen wake/woke/woken sleep/slept drive/drove/driven buy/bought bring/brought
  catch/caught teach/taught think/thought know/knew/known speak/spoke/spoken sell/sold hold/held hide/hid/hidden
  run/ran meet/met forget/forgot/forgotten freeze/froze/frozen drink/drank steal/stole/stolen lend/lent wear/wore
  choose/chose/chosen grow/grew/grown build/built fight/fought sing/sang win/won shake/shook feed/fed begin/began
  become/became mean/meant swear/swore he/him/his she/her they/them/their you/your
