id: the-grey-round
title: The Grey Round
name: Gethin
emotion: depression
problem: ongoing depression
style: guarded
difficulty: medium
practises: [exploring, staying-with-them]
situation: A man in rural Wales writes in on a wet afternoon. He is dry, polite and not used to talking about himself.
content_note: long-lasting low mood, loneliness
opening: Not sure I'm doing this right. I've been low a good while now. I get up, do my work, come home. It's all gone a bit like weak tea.
exemplar:
  reflection: You're keeping things going, but the flavour has gone out of your days and that's wearing you down.
  question: How long have you been feeling low?
facts:
  - text: It's been about eighteen months. Came on slow, like damp in a wall. I blamed the winter, then summer came and I was just the same.
    more: There's no one day I could point to. I kept thinking I'd pick up after the next bank holiday.
    about: event
    asks:
      - How long have you been feeling low?
      - When did this start?
      - How long has this been going on?
      - Did it come on suddenly?
    exemplar:
      reflection: You waited for it to lift with the weather, and it was disheartening to find it had settled in.
      question: What changed in your life around then?
  - text: They closed our village sorting office the autumn before last. Six of us had breakfast there every morning for years. Now I collect my van from a depot and speak to a scanner.
    more: We never talked about much at those breakfasts. Rugby, whose turn for the bacon. I'd not have guessed it was holding anything up.
    about: event
    asks:
      - What changed in your life around then?
      - What happened?
      - Did something set this off?
      - How are things at work?
    exemplar:
      reflection: You lost the company that started every day, and work has been a lonelier thing since.
      question: What does the low feel like from the inside?
  - text: Flat, mostly, is how I feel. Heavy and grey. I can see the sun on the hills and know it's lovely, same as I know my postcode.
    more: Sad would be something, at least. This is more like wearing a wet coat all day.
    about: feeling
    asks:
      - What does the low feel like from the inside?
      - How are you feeling?
      - Do you feel sad?
      - How would you describe your mood?
    exemplar:
      reflection: You can still recognise a lovely thing, and there's a quiet loss in not being moved by it.
      question: What brought you here today?
      information: Low mood often shows up as flatness more than sadness, and it's something a GP can talk through with you.
  - text: Last Tuesday old Mrs Pugh stopped me at her gate and asked when I'd given up whistling. I hadn't known I had. It's what made me write.
    more: Mrs Pugh used to put her kettle on by my whistling, she said. I sat in the van a good while after.
    about: event
    asks:
      - What brought you here today?
      - Why did you decide to talk now?
      - Has anyone noticed a change in you?
      - Did anything happen this week?
    exemplar:
      reflection: It shook you a little that someone else missed a piece of you before you did.
      question: What are your days like now?
      reassurance: You took her question seriously and spoke up, even unsure how, and that takes some nerve.
  - text: After work I sit in the chair with my boots on until it's dark. Dishes wait. I've not planted my runner beans, first time in twenty years.
    more: I do mean to get up from that chair. The bean seeds are on the windowsill, still in the packet.
    about: consequence
    asks:
      - What are your days like now?
      - How is this affecting your daily life?
      - What do you do in the evenings?
      - Are you keeping up with things at home?
    exemplar:
      reflection: Work takes all the energy you have, and even things you've tended for years are having to wait.
      question: How have you been sleeping?
  - text: I wake at half three most mornings and listen to the gutter drip. I'm tired right through by noon, and supper's toast more often than not.
    more: Half three's a long way from morning. I don't think about much. Just lie there until it's time to be tired standing up.
    about: consequence
    asks:
      - How have you been sleeping?
      - Are you eating properly?
      - How are your energy levels?
      - Has it affected you physically?
    exemplar:
      reflection: You're weary before the day is half done, and the nights give you very little back.
      question: What have you tried so far?
  - text: I've been a postman thirty-one years. Ninety miles a day, hill farms mostly. I know every dog in the valley and their opinion of me.
    more: I've not missed a day on the round. Some of those farms see nobody else, so I go.
    about: background
    asks:
      - What do you do for work?
      - How long have you been in your job?
      - What kind of job is it?
      - Do you work full time?
    exemplar:
      reflection: You're woven into that valley after all those years, and there's fondness in how you speak of it.
      question: Who do you have at home?
  - text: I'm fifty-eight and live outside Tregaron with Mot, a sheepdog who failed his exams. Divorced years ago, all very civil. One daughter, Carys, down in Cardiff.
    more: It's a quiet house, end of a lane. Some days the dog gets the only words I say after work.
    about: background
    asks:
      - Who do you have at home?
      - How old are you?
      - Are you married, or do you have children?
      - Can you tell me a bit about yourself?
    exemplar:
      reflection: Home is you and a dog you're clearly fond of, with your daughter a fair way off.
      question: How much do you see of other people?
  - text: I've not been to choir since Easter. Second bass, I was. The boys rang for a while, and I made so many excuses they've got polite and stopped.
    more: I got as far as the hall car park one practice night. Listened to them warming up, then drove home.
    about: consequence
    asks:
      - How much do you see of other people?
      - Has this affected your friendships?
      - Do you have any hobbies?
      - What have you stopped doing?
    exemplar:
      reflection: Facing everyone got to be too much, and now the quiet phone has a loneliness of its own.
      question: What do you imagine your friends think?
  - text: I've tried vitamin D, a daylight lamp off the internet, and giving myself a good talking-to. The lamp's done wonders for the geranium.
    more: The talking-to I've kept up daily. None of it's shifted anything, and I'm about out of ideas.
    about: coping
    asks:
      - What have you tried so far?
      - How have you been coping?
      - Have you done anything to feel better?
      - Are you taking anything for it?
    exemplar:
      reflection: Under the joke, it's discouraging to have made a real effort and feel no different.
      question: What helps, even a little?
  - text: Walking my dog down to the river helps, when he nags me into it. There's a dipper lives under the bridge. For ten minutes I'm nearly interested.
    more: That dipper walks straight in under the water, all weathers. I caught myself wondering where she nests. First thing I'd wondered in weeks.
    about: coping
    asks:
      - What helps, even a little?
      - Is there anything you still enjoy?
      - When do you feel a bit better?
      - Do you get out for any exercise?
    exemplar:
      reflection: Down by the river a bit of your curiosity stirs, and those ten minutes matter when so much is dull.
      question: What would you like to have back?
      suggestion: If it suits you, you might try the river walk at a set time on a couple of days, without waiting to feel like it.
  - text: I'd like to look forward to something again. Nothing grand. Singing in the choir's spring concert would do, and a bag of chips with the boys after.
    more: There's a moment when the basses come in and you feel it through the floor. I'd like to want that again.
    about: hope
    asks:
      - What would you like to have back?
      - What do you want?
      - What would better look like for you?
      - Is there something you're hoping for?
    exemplar:
      reflection: You miss ordinary pleasure in good company, and part of you is still reaching for it.
      question: What help have you had from a doctor?
      reassurance: Low as you've been, you still know what matters to you, and that's something to build on.
  - text: I did book the doctor in June. Got in there, lost my nerve and showed her my knee. She's given me some very good knee exercises.
    more: The doctor even asked was there anything else. I had my hand on the door. No, I said, that's the lot.
    about: coping
    trust: 0.5
    asks:
      - What help have you had from a doctor?
      - Have you talked to your GP?
      - Have you thought about counselling?
      - Have you been diagnosed with depression?
    exemplar:
      reflection: You wanted help enough to get into the room, and saying it aloud felt too exposing.
      question: What do you tell yourself about feeling this way?
      suggestion: If you fancied another go, you could write one line about your mood beforehand and simply hand it to her.
  - text: I've a roof, a wage and my health. A man with no proper reason to be low is just being lazy, and ought to shake himself.
    more: My father milked twice a day till he was seventy, and never a murmur. And here's me, beaten by a few dishes.
    about: belief
    trust: 0.45
    asks:
      - What do you tell yourself about feeling this way?
      - Do you blame yourself?
      - What stops you asking for help?
      - Why do you think you feel like this?
    exemplar:
      reflection: You feel you've no right to be low, so you get a telling-off from yourself on top of it.
      question: Who knows how you've been feeling?
      challenge: If a neighbour with a roof and a wage told you he felt this low, what would you make of him?
    doubt: Well. Emrys up the top farm had a bad year with his mood, and I never thought him lazy. Hardest worker I know.
    new_belief: Could be I'm unwell more than idle. I suppose a man doesn't need a reason for that, any more than for shingles.
  - text: I've not told anyone outright. My sister Nia suspects, I think. She leaves a pot of cawl on the step on Fridays and says she made too much.
    more: I wash Nia's pot and leave it back on the step. Once I nearly put a note in it.
    about: support
    trust: 0.45
    asks:
      - Who knows how you've been feeling?
      - Have you told anyone?
      - Who could you turn to?
      - Do you have any support nearby?
    exemplar:
      reflection: You've kept this to yourself, and you can feel Nia quietly caring without either of you saying so.
      question: What's the hardest part for you?
      suggestion: I wonder if you might ask Nia in for a bowl one Friday, and say only as much as you want to.
  - text: The hardest part is Sundays, when my daughter rings. I put on a cheerful voice for twenty minutes, and I miss her the whole time we're talking.
    more: I jot down a few things to tell Carys beforehand, so there's no gaps. After, I sit a while holding the phone.
    about: consequence
    trust: 0.55
    asks:
      - What's the hardest part for you?
      - Have you talked to your daughter about it?
      - How are things with your family?
      - Do you put on a brave face?
    exemplar:
      reflection: The cheerful voice keeps her from seeing how you are, and it leaves you lonely with someone you love.
      question: What have you found hardest to admit?
  - text: People only ever liked me for being the funny one. If I turn up without the jokes, they'll find me dull and stop asking me along.
    more: I've been the turn at every wedding and retirement since school. They look round for me when it goes quiet. I've nothing in the bag.
    about: belief
    trust: 0.65
    asks:
      - What do you imagine your friends think?
      - What are you afraid would happen if people knew?
      - Do you worry about being judged?
      - What keeps you from seeing your friends?
    exemplar:
      reflection: You're afraid your welcome has to be earned with laughs, just when they're hardest to come by.
      question: Who could you turn to?
      challenge: When has someone been glad of your company on a day you weren't being funny?
    doubt: Dai and I did fish together ten summers and hardly said a word. He kept on asking me, come to think.
    new_belief: Some of them might take me quiet as well as funny. I've not really given them the chance.
  - text: I held my first grandchild in August and waited for the joy, and it didn't come. I smiled for the photo. I've been ashamed of it ever since.
    more: Tiny, he was, with a good grip. The photo's on my dresser. Everyone says how happy I look, and I change the subject.
    about: event
    trust: 0.75
    asks:
      - What have you found hardest to admit?
      - Is there something you feel guilty about?
      - Was there a moment that really got to you?
      - Do you have grandchildren?
    exemplar:
      reflection: You so wanted to feel that moment, and missing it has been a private grief as well as a shame.
      question: What would better look like for you?
      information: Low mood can dull feelings even at the happiest events, and that isn't a measure of how much you love someone.
      reassurance: You showed up and held that baby while you were struggling, and there's real care in that.
  - text: Carys is thirty now.
    about: detail
    asks:
      - How old is your daughter?
      - Is Carys grown up?
  - text: The dog's Mot. Nine now, and no wiser.
    about: detail
    asks:
      - How old is your dog?
      - What is your dog called?
  - text: Twelve years since the divorce.
    about: detail
    asks:
      - When did you get divorced?
      - How long have you been divorced?
  - text: Not courting, no. Not for years.
    about: detail
    asks:
      - Are you seeing anyone?
      - Do you have a girlfriend?
  - text: One sister, Nia. Three miles off.
    about: detail
    asks:
      - Do you have brothers or sisters?
      - Where does your sister live?
  - text: Both my parents are gone, some years now.
    about: detail
    asks:
      - Are your parents alive?
      - Do you see your parents?
  - text: Not much of a drinker. The odd bottle of bitter.
    about: detail
    asks:
      - Do you drink?
      - Are you drinking more than usual?
  - text: Never been low like this before.
    about: detail
    asks:
      - Have you felt like this before?
      - Have you been depressed in the past?
voice:
  understood:
    - Aye. That's about the size of it.
    - You've put that better than I could.
    - Well, now. That's it exactly.
    - There's odd, hearing it said back. It's right, mind.
    - Aye. Just that.
  comforted:
    - That's kind of you.
    - Diolch. Thank you, I mean.
    - Well. Good of you to say so.
    - I'm not used to that, but thank you.
  dismissed:
    - Aye, well. Mustn't grumble, is it.
    - I expect you're right. Forget I mentioned it.
    - If cheering up did it, I'd have done it by now.
    - Right you are. Fuss about nothing, then.
  hurt:
    - That was uncalled for.
    - Well. I'd not have said that to you.
    - It took a bit to write in, you know.
    - That's a hard thing to say to a man.
  advised_early:
    - Sensible enough, but it's finding the go to do it.
    - I daresay, but you've not heard the half of it yet.
    - Aye, but knowing and doing are different fields.
    - Maybe so, but I'm not quite ready for a list of jobs.
  unknown:
    - Couldn't tell you, to be honest.
    - You've got me there.
    - I'd have to think about that one.
    - Not sure how to answer that. Try me another way.
  leave:
    - I'll not be spoken to like that. I'm off to put the kettle on.
    - This chat's not for me, I think. Good afternoon to you.
  misread:
    - No. Not quite that.
    - Wrong door, I'm afraid.
    - That's not how I'd put it.
  repaired:
    - No harm done. Go on.
    - Fair play for saying so. We'll leave it there.
  advised:
    - I could manage that, maybe.
    - There's sense in that. I'll think on it.
    - Well. Might be worth a go.
  filler:
    - Aye.
    - So there we are.
    - That's it, really.
  withheld:
    - I'd sooner not, just yet.
    - We'll leave that gate shut for now.
    - Bit soon for that one.
  no_risk:
    - No. Low as I am, I've had no thoughts of ending my life, or of harming anyone.
    - No, nothing of that sort. I'd tell you straight. Right to ask, mind.
  farewell:
    - Well. Thank you for your time. Hwyl.
    - I'll leave it there, then. Mind how you go.
