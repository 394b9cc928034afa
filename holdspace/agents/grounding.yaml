# Words that carry no fact.
function: >-
  a about after again all also am an and any anything are aren as at be because been before being both but by can
  cannot could couldn did didn do does doesn doing don down each else even ever every for from get gets getting go goes
  going got had hadn has hasn have haven having he her here hers herself him himself his how i if in into is isn it its
  itself just like lot me might more most much must my myself no nor not now of off oh ok okay on one only or other
  our ours out over own quite really same she should shouldn so some something still such than that the their them
  themselves then there these they thing things this those though through to too under until up us very was wasn way we
  well were weren what when where whether which while who whom why will with without won would wouldn yeah yes yet you
  your yours yourself

# Words that state a fact about someone's life, so that a model may use one only if its sources do. A slash joins
# words that mean the same.
particulars:
  - mother/mum/mom/mam/mama/mummy/mommy father/dad/papa/daddy parent wife husband spouse partner boyfriend/bf
    girlfriend/gf fiance/fiancee/fiancé/fiancée ex son daughter child/children/kid baby/babies/newborn toddler teenager
    brother sister sibling twin aunt/auntie uncle cousin niece nephew grandmother/grandma/gran/granny/nan/nana
    grandfather/grandad/granddad/grandpa grandchild/grandchildren/grandkid grandson granddaughter stepdad/stepfather
    stepmum/stepmom/stepmother boy girl
  - boss/manager/supervisor colleague/coworker/workmate teacher/tutor/professor/lecturer student classmate landlord
    neighbour/neighbor flatmate/roommate/housemate customer/client coach police lawyer/solicitor nurse surgeon
    dog/puppy cat/kitten horse pet
  - two/2 three/3 four/4 five/5 six/6 seven/7 eight/8 nine/9 ten/10 eleven/11 twelve/12 thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty/20 thirty/30 forty/40 fifty/50 sixty seventy eighty ninety hundred thousand twice
  - monday tuesday wednesday thursday friday saturday sunday january february april june july august september october
    november december christmas easter birthday anniversary yesterday weekend month year decade summer winter autumn
  - hospital school college/university/uni church prison court office hotel pub/bar shop/store kitchen car
    exam/examination wedding funeral marriage/married divorce/divorced affair breakup pregnant/pregnancy miscarriage
    accident/crash surgery/operation cancer dementia stroke diagnosis/diagnosed illness disease medication/meds/pill
    died/death/dead/die/dying/passed fired/sacked redundancy/redundant promotion debt/loan mortgage rent
    alcohol/drinking/drink/drunk drug gambling addiction/addict abuse/abused/abusive ptsd bipolar disorder

# Facts too when stated, though a helper may ask or suggest something about them.
circumstances:
  - job/career friend/friendship/mate family/relative doctor/gp therapist/therapy/counsellor/counselor house/flat/apartment
    money/wage/pay/bill business team group relationship town/village/city phone holiday week bed

# Words for feelings, thoughts and talk, which add no fact.
inner: >-
  able ache admit afraid alone always angry answer anxious anymore anyone anyway ashamed ask awful bad bear believe
  better big bit bitter blame break broken burden calm care carry change close comfort completely confused cope cry
  deal deep deeply difficult disappointed doubt drained dread ease easy else embarrassed emotion empty enough everything
  exactly exhausted explain face fair fear feel feeling felt fine forget frightened frustrated furious glad good grateful
  grief guess guilt guilty handle happen happy hard hate head hear heard heart heavy help helpless hold honest honestly
  hope hopeless horrible huge humiliated hurt idea important keep kind knew know known least leave left less let life
  listen little lonely long look lose loss lost low made make matter maybe mean mind miss moment need nervous never
  nothing notice numb overwhelmed pain painful panic part perhaps point powerless pressure probably proud put rather
  ready real regret relief relieved right sad said say scared see seem sense shame shaken shock sick someone sometimes
  sorry sort sound start stop stress strong struggle stuck suppose sure take talk tear tearful tell terrible terrified
  thank think thought time tired told tough trapped true trust try understand unfair unsure upset want weigh weight wish
  wonder word worn worry worse worst wrong
