# The words that closeness.py allows. A contraction is split: "it's" is it and 's, and "can't" is can and not.

# What a statement may add to the seeker's clause. None of these can state a fact about them.
frames: >-
  , . ! 's a about advice afraid after alone and angry anxious are as ashamed awful be been can care carry comfort
  courage deal deeply down easy edge exhausted exhausting feel feeling feels fine for frightened frightening furious got
  hard have heavy hold humiliating hurt hurts i if infuriating into is it keeps know left like live lonely lot low many
  matters me means missed much need needed no not noticing okay on only out painful people put real really relief rush
  rushed sad say scared see share so some something sorry sound sounds strength takes telling thank that there this tired
  to unfair upsetting very want was way wearing weighing what when with wonder words worn worried worrying you yourself
  an daunting embarrassed empty frustrated frustrating heartbreaking humiliated nervous numb overwhelming shaken tiring
  torn trapped troubled unsettling upset

# What a question or a suggestion may use besides.
prompts: >-
  ? able affecting angriest coping could days did do doctor does even fit friend felt goes happen happened happens
  hardest has help helps her him how instead knows leave little make makes mean mention might mind miss more most now
  of one option part pick right small someone start step take talk tell the them thought through time trust understand up
  where who worries would write your 'd

# What ends a clause.
joints: ", ; : . ! ? and but so because then"
# A clause that follows one of these is not something that the seeker has stated.
hedges: if whether wish hope think thought thinks maybe might wonder scared afraid worried like unless pretend tell told says said
# A clause can't stop on one of these.
dangling: a an the to of in on at for with from your his her their that is was are have has not any
# A verdict on themselves may be reflected only as a feeling.
verdicts: >-
  \byou (are|was|have been) (just |such |so |too )?(an? |the |not (good|worth)|no |useless|worthless|stupid|weak|pathetic|selfish|broken)|\byour (own )?fault|\byou (do not )?deserve|\byou (ruin|fail|let|should)|\b(nobody|no one) (will|would|could|likes|loves|wants|cares)
