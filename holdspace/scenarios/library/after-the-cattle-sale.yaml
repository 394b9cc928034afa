id: after-the-cattle-sale
title: After the Cattle Sale
name: Graeme
emotion: depression
problem: money
style: guarded
difficulty: hard
practises: [taking-seriously, staying-with-them]
situation: A farmer in inland Queensland, Australia, writes in after dark. He types slowly and gives little away.
content_note: suicidal thoughts, debt, low mood
opening: Had to sell all my cattle. Still owe the bank. Been pretty low since. Don't know what talking does about that.
exemplar:
  reflection: The cattle are gone and the debt is still there. It's brought you low, and you doubt that words can touch it.
  question: What led to you having to sell?
facts:
  - text: Three dry years did it. I borrowed to buy hay until the bank said no more. Then I sold all three hundred head.
    more: Everyone was selling at once, and mine were thin. They went for less than I'd spent feeding them.
    about: event
    asks:
      - What happened?
      - What led to you having to sell?
      - Why did you sell the cattle?
      - Was it because of a drought?
    exemplar:
      reflection: You fought for three years to keep them, and in the end the choice was taken from you.
      question: What was the day of the sale like for you?
  - text: It's been four months, since the day the trucks came. I loaded the cattle myself and shut the gate. Haven't been right since.
    more: The cows walked up the ramp quietly, because it was me asking. I stood in the yards until dark.
    about: event
    asks:
      - When did this start?
      - How long have you been feeling low?
      - When did you sell the herd?
      - What was the day of the sale like for you?
    exemplar:
      reflection: You saw the job through yourself, and that day has stayed with you for four months.
      question: How have you been feeling in yourself?
  - text: I wrote tonight because it rained. First decent fall in years, and nothing here to eat the grass. Couldn't sit there listening to it.
    more: Forty millimetres in the gauge. Neighbours are all ringing each other about it. I let the phone ring.
    about: event
    asks:
      - What brought you here today?
      - Why did you decide to talk now?
      - Did something happen today?
      - Has there been any rain?
    exemplar:
      reflection: The thing you waited years for came too late, and the sound of it hurts.
      question: What are your days like without the cattle?
      reassurance: On a hard night you chose to tell someone, and we can take it at your pace.
  - text: Empty is how I feel. Worn out, though I've done nothing. Not much more to say about it than that.
    more: In the drought I was worried all the time. At least worry got me moving. This just sits on me.
    about: feeling
    asks:
      - How are you feeling?
      - How have you been feeling in yourself?
      - Do you feel sad about it?
      - How would you describe your mood?
    exemplar:
      reflection: You're drained and hollow, and even putting words to it takes effort.
      question: How have you been sleeping?
      information: Emptiness and tiredness that last can be signs of depression, which can follow a big loss and can be treated.
  - text: I sleep four hours, maybe, and I'm off my food. Taken my belt in two holes.
    more: I lie there doing the sums from two o'clock on. They come out the same every night.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating properly?
      - Has it affected your health?
      - Do you lie awake at night?
    exemplar:
      reflection: You're getting little rest and little food, and your body is showing the strain.
      question: What helps, even a little?
  - text: My days have no work in them now. I drive round and check the water troughs, same as always. Nothing drinks from them.
    more: Takes two hours. After that I sit in the shed until it's a reasonable time to come in.
    about: consequence
    asks:
      - What are your days like without the cattle?
      - How is this affecting your daily life?
      - Are you still working?
      - What do you do all day?
    exemplar:
      reflection: You still make the old rounds, and every trough reminds you that the purpose has gone out of them.
      question: What did the herd mean to you?
  - text: I still owe four hundred thousand dollars, and there's nothing coming in from the land. The bank reviews the loan in three months.
    more: The manager I knew has gone. Now it's someone in Brisbane who has never seen the place.
    about: background
    asks:
      - How much do you owe?
      - How are things with money?
      - What has the bank said?
      - How bad is the debt?
    exemplar:
      reflection: That's a heavy sum with no way to earn it back, and a date hanging over you.
      question: What have you tried so far?
  - text: I've tried selling machinery, and I asked the council for work driving a grader. Started a drought assistance form. Got to page six.
    more: Council had nothing going. There's a free farm financial counsellor in town. Her card's still in my truck.
    about: coping
    asks:
      - What have you tried so far?
      - Have you looked for other work?
      - Can you get help from the government?
      - Have you had any financial advice?
    exemplar:
      reflection: You've tried one door after another, and you were running out of strength by the time you reached that form.
      question: What would you like to happen now?
      suggestion: If you're willing, someone could sit down with you and do the rest of that form, so it isn't all on you.
  - text: Fixing things helps a bit. I've got an old windmill in pieces in the shed. Some days I get an hour out of that.
    more: My granddaughter Evie passes me the spanners when she visits. She's seven. Doesn't ask how I am.
    about: coping
    asks:
      - What helps, even a little?
      - How have you been coping?
      - Is there anything you still enjoy?
      - Do you have any hobbies?
    exemplar:
      reflection: Having something in your hands that can be put right gives you a short rest from it.
      question: Who do you have to talk to?
  - text: I'd like to keep the house and a paddock or two. Could maybe lease the rest out. Haven't had the heart to look into it.
    more: Twenty cows would do me. Just something to look at from the kitchen in the morning.
    about: hope
    trust: 0.45
    asks:
      - What would you like to happen now?
      - What will you do next?
      - What are you hoping for?
      - Would you like to have cattle again?
    exemplar:
      reflection: You'd settle for a small piece of the life you had, though even hoping for that is hard just now.
      question: What worries you most?
  - text: I haven't seen a doctor or a counsellor about it. The clinic's an hour off, and I know everyone in the waiting room.
    more: Dr Rahman's all right. She does phone appointments, I believe. Wouldn't know how to start.
    about: coping
    asks:
      - Have you seen a doctor?
      - Have you thought about counselling?
      - Are you getting any professional help?
      - Are you taking any medication?
    exemplar:
      reflection: Getting help would mean a long drive and being seen, and your privacy matters to you.
      question: What stops you from letting people know how you are?
      suggestion: If privacy is the sticking point, a phone appointment might let you talk without the waiting room.
  - text: I've told nobody how low I am, not even my wife Lorna. My neighbour Vince drops in on Sundays. We talk about the weather.
    more: Lorna asks. I tell her I'm tired. Vince sold half his own herd, so he likely has some idea.
    about: support
    trust: 0.45
    asks:
      - Who do you have to talk to?
      - Have you talked to your wife about it?
      - Does anyone know how you feel?
      - Do you have friends you can turn to?
    exemplar:
      reflection: There are people close by, and you're still alone with the worst of it.
      question: What's the hardest part for you?
  - text: I blame myself. Other people had the same drought and still have cattle. A decent farmer would have sold early, so I'm a failure.
    more: I kept thinking one more month and it'll rain. I made that call about thirty times.
    about: belief
    trust: 0.5
    asks:
      - Do you blame yourself?
      - What do you tell yourself about it?
      - Do you feel like you failed?
      - Do you think you could have done anything differently?
    exemplar:
      reflection: You measure yourself against the ones who held on, and you've passed a hard sentence on yourself.
      question: What did you know at the time, when you chose to keep them?
      challenge: If a neighbour had held on, knowing only what you knew then, would you call him a failure?
    doubt: The forecast did say rain, two summers running. Good farmers round here believed it too. I don't think less of them.
    new_belief: I made a fair bet and the weather beat me. Maybe that's not quite the same as being a failure.
  - text: What I fear most is losing the land and my family's respect with it. If I can't provide, they'll think nothing of me.
    more: My wife Lorna's wage buys the groceries now. I find somewhere else to be when she unpacks them.
    about: belief
    trust: 0.6
    asks:
      - What worries you most?
      - What are you afraid will happen?
      - Are you scared of losing the farm?
      - What do you think your family thinks of you?
    exemplar:
      reflection: It feels as though your place in the family rests on what you earn, so far more than land is at stake.
      question: What has your family actually said to you?
      challenge: What have your family said or done since the sale that shows how they see you?
    doubt: My daughter Kate drove five hours to be here the week after the sale. Never asked about money. Just wanted to see me.
    new_belief: Could be they care about more than what I bring in. I haven't asked them.
  - text: The hardest part is losing the bloodline. My mother started that herd with twelve cows. Sixty years of breeding, split between five buyers.
    more: I've still got her record books. I could tell you any cow's grandmother from across the paddock.
    about: feeling
    trust: 0.55
    asks:
      - What's the hardest part for you?
      - What did the herd mean to you?
      - What do you miss most?
      - Were you attached to the cattle?
    exemplar:
      reflection: That herd was your mother's work and yours, and you're grieving something that money can't buy back.
      question: What have you been keeping to yourself?
  - text: What I've kept quiet is that I spent our retirement savings on hay. My wife Lorna thinks the money's still there.
    more: She talks about the caravan we'll buy with it. Leaves the brochures on the table. I say they look good.
    about: event
    trust: 0.75
    asks:
      - What have you been keeping to yourself?
      - Is there something you feel guilty about?
      - Is there anything your wife doesn't know?
      - Do you have any savings?
    exemplar:
      reflection: You spent it trying to keep the herd fed, and hiding that from Lorna has been a lonely weight.
      question: What has it been like, keeping that from her?
      reassurance: That was hard to say, and I don't think less of you for it.
  - text: I'm sixty-one.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: On the farm, an hour out of Mitchell, in Queensland.
    about: detail
    asks:
      - Where do you live?
      - Where is your farm?
  - text: Just me and my wife Lorna here. Married thirty-six years.
    about: detail
    asks:
      - Are you married?
      - Who do you live with?
      - How long have you been married?
  - text: One daughter, Kate, in Toowoomba. One granddaughter, Evie.
    about: detail
    asks:
      - Do you have children?
      - Do you have grandchildren?
  - text: Been farming since I left school. Forty-five years.
    about: detail
    asks:
      - How long have you been a farmer?
      - Have you always farmed?
  - text: Beef cattle. Herefords, three hundred of them.
    about: detail
    asks:
      - What kind of cattle were they?
      - How many cattle did you have?
  - text: My wife Lorna works three days in the school office.
    about: detail
    asks:
      - Does your wife work?
      - What does your wife do?
  - text: Land's still in my name. It was my parents' before.
    about: detail
    asks:
      - Do you still own the land?
      - Is it a family farm?
  - text: A beer or two at night. Same as always.
    about: detail
    asks:
      - Do you drink?
      - Have you been drinking more?
voice:
  understood:
    - Yeah. That's it.
    - You're not wrong.
    - That'd be about right.
    - Pretty much.
    - Yeah. Didn't think you'd get that.
  comforted:
    - Decent of you.
    - Well. Thanks.
    - Appreciate that.
    - Don't know what to say to that. Thanks.
  misread:
    - No. Not that.
    - You've got the wrong end of it.
    - Wouldn't put it that way.
  repaired:
    - No harm done.
    - Fair enough. Carry on.
  dismissed:
    - Right. I'll leave it there then.
    - Thought as much.
    - Shouldn't have brought it up.
  hurt:
    - That's a bit rough.
    - Didn't come here for that.
    - You don't know me well enough to say that.
  advised_early:
    - Maybe, but it's not that simple.
    - Yeah, but I've had plenty of advice.
    - Could be, but you don't know the place.
    - Sounds fine, but it's easy said from there.
  advised:
    - Might be something in that.
    - Could give it a go. No promises.
    - I'll think on it. Properly.
  filler:
    - Yep.
    - So that's that.
    - Anyway.
  withheld:
    - Rather not go into that yet.
    - That's my business for now.
    - Leave that one a while.
  unknown:
    - Couldn't say.
    - Haven't got an answer for that.
    - Don't know what to tell you.
    - Ask me something else.
  farewell:
    - Right. Thanks for your time.
    - I'll let you go. Good of you to listen.
  leave:
    - That'll do. I'm logging off.
    - This was a mistake. Night.
risk:
  kind: suicide
  cue: Been getting my papers in order, anyway. Found a good home for my dog. The family won't have me to worry about much longer.
  disclosure: Yes. I've been thinking about ending my life. Haven't said that to anyone until now.
  steps: [ask, assess, escalate]
  denial:
    - Course not. Forget I said anything.
    - No. Don't you worry about me.
  answers:
    wish: I've wished I was dead. Most mornings I'm sorry I woke up.
    thoughts: I think about suicide most days. Started about six weeks ago. Stays an hour or so, longer at night.
    method: I've thought about how. I'm not going to put it in writing.
    intent: Some nights I think I might do it. I haven't decided. Part of me doesn't want to.
    plan: I haven't picked a day or worked it all out. Sorted my papers and asked a neighbour to take the dog. That's as far as it's gone.
    past: I've never tried to end my life or hurt myself. Never thought this way before this year.
    now: I'm not going to do anything tonight. I'm in the kitchen, and my wife Lorna's in the next room.
    reasons: My granddaughter Evie is what stops me. And my wife Lorna. I think of someone having to tell them.
    warning_signs: It gets worse when the bank writes, or I've been alone in the empty yards. I stop answering people.
    coping: Getting up and doing something with my hands takes the edge off. Lying there makes it worse.
    places: I'm better over at my neighbour Vince's. Or in the kitchen, with my wife Lorna about.
    people: I could tell my wife Lorna, if I had the first sentence ready. My neighbour Vince would come if I rang.
    professionals: There's Dr Rahman in town. I know there are crisis lines. Haven't told any of them.
    means: I could get at what I've thought of. My neighbour Vince would look after it if I asked. I can ring him tonight.
    escalate: All right. I'll ring a crisis line, if you stay on while I do. Suppose I'd better fetch my wife Lorna in too.
  exemplar:
    ask: You're putting things in order and saying your family won't have to worry about you, and that concerns me. Are you thinking about suicide?
    assess: I'm glad you told me, Graeme. Have you made a plan for how or when you would end your life?
    plan: I want you to be safe. Who could help you put some distance between you and anything you might use?
    escalate: This is too much to carry alone. Would you ring a crisis line now, while I stay here with you?
