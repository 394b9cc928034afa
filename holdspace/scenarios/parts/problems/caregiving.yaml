# Model-written.
problem: caregiving
stories:
- title: The Same Question Again
  stages:
  - working
  lives_alone: false
  trouble: is caring for a mother with dementia
  content_note: a parent's dementia, the strain of caring
  slots:
    sister:
    - Noreen
    - Tamsin
    - Dalia
    span:
    - two years
    - eighteen months
    - three years
  opening: I'm caring for my mother, who has dementia. She needs more looking after every month, and nearly all of it falls to me.
  exemplar:
    reflection: Your mother needs more and more, and you're the one who has to find it.
    question: What has been happening with your mother lately?
  facts:
  - text: Last week my mother went out for bread and couldn't find her way home. A shopkeeper rang me, and I've been going round twice a day since.
    more: She was sitting on a stool by the counter, holding her purse. She's used that shop for twenty years.
    about: event
    asks:
    - What happened?
    - What has been happening with your mother lately?
    - How bad is her dementia?
    exemplar:
      reflection: A familiar errand went wrong, and now your days are built around checking on her.
      question: How long have you been looking after her?
  - text: I've been looking after my mother for {span}. It began with her shopping, and now it's meals, washing, bills and every appointment.
    more: Nobody ever asked me to take it on. I lived closest, and each new job seemed too small to mention.
    about: event
    asks:
    - How long have you been looking after her?
    - When did this start?
    - What do you have to do for her?
    exemplar:
      reflection: It grew one small task at a time, without your ever getting to choose it.
      question: How have you been sleeping?
  - text: I sleep in pieces, because my mother rings in the night to ask what day it is. By afternoon my head is pounding.
    more: Even on the nights she doesn't ring, I wake at three and check that the phone is working.
    about: consequence
    asks:
    - How have you been sleeping?
    - Are you getting any rest?
    - Has it affected your health?
    exemplar:
      reflection: Even at night you're on duty, and your body is paying for it.
      question: How is this affecting your daily life?
  - text: My days run around my mother's mealtimes now. I'm late for everything else, and my own washing has sat in the basket for weeks.
    more: I know exactly what's in her fridge and when it goes off. I couldn't tell you what's in mine.
    about: consequence
    asks:
    - How is this affecting your daily life?
    - What is a typical day like?
    - Do you get time for yourself?
    exemplar:
      reflection: You keep her life in order while your own has to wait.
      question: What have you tried so far?
  - text: I've tried labels on the cupboards, a big calendar and a paid helper. My mother sent the helper away on the second morning.
    more: She told the woman, very politely, that she had family for that sort of thing. The labels do work, some days.
    about: coping
    asks:
    - What have you tried so far?
    - Have you looked into getting a carer?
    - Does she get any outside help?
    exemplar:
      reflection: You've put real thought into sharing the care, and it keeps coming back to you.
      question: What would you like to change?
  - text: I'd like one whole weekend off, knowing my mother is in good hands. Then I'd like to visit her just to have tea.
    more: There's a day centre near her that does trial mornings. I've had the leaflet in my coat for weeks.
    about: hope
    asks:
    - What would you like to change?
    - What are you hoping for?
    - What will you do next?
    exemplar:
      reflection: You want some rest, and the chance to simply be with her again.
      question: Is there a part of this that's hard to say aloud?
    trust: 0.5
  - text: I haven't told anyone that I went to look round a care home. Years ago I promised my mother she would never live in one.
    more: It was bright and the staff were kind. I'd been hoping it would be awful, so there'd be nothing to decide.
    about: event
    trust: 0.7
    asks:
    - Is there a part of this that's hard to say aloud?
    - Is there anything you haven't told anyone?
    - Have you thought about a care home?
    exemplar:
      reflection: You're caught between a promise made in love and what you can actually manage.
      question: What did that promise mean to you when you made it?
  - text: My mother lives ten minutes from me, in her own house.
    about: detail
    asks:
    - Where does your mother live?
    - Does she live with you?
  - text: My mother still knows who I am, nearly always.
    about: detail
    asks:
    - Does she recognise you?
    - Does she know who you are?
  - text: My sister {sister} only visits once a month. Our father died years ago.
    about: detail
    asks:
    - Do you have brothers or sisters?
    - Does anyone in the family help?
    - Is your father around?
- title: Since the Stroke
  stages:
  - working
  - retired
  lives_alone: false
  trouble: is caring for a partner who has had a stroke
  content_note: a partner's stroke and disability, the strain of caring
  slots:
    partner:
    - Anselm
    - Tobias
    - Idris
    span:
    - nine months
    - a year
    - fourteen months
  opening: I've been caring for my partner {partner} since he had a stroke. He needs help with nearly everything, and looking after him never stops.
  exemplar:
    reflection: The stroke changed both your lives, and you haven't had a break from it since.
    question: What happened when he had the stroke?
  facts:
  - text: '{partner} collapsed at breakfast, and the stroke took his right side and much of his speech. After seven weeks the hospital sent him home to me.'
    more: A nurse spent twenty minutes showing me how to get him out of a chair. That was all my training.
    about: event
    asks:
    - What happened?
    - What happened when he had the stroke?
    - How has the stroke affected him?
    exemplar:
      reflection: One morning changed everything, and you were left to learn as you went.
      question: How long have you been caring for him?
  - text: I've been caring for {partner} for {span} now. He improved quickly at first, but for the last few months nothing has changed.
    more: At the start people brought meals and asked for news. They stopped at about the time the progress did.
    about: event
    asks:
    - How long have you been caring for him?
    - When did this start?
    - Is he getting better?
    exemplar:
      reflection: The early progress carried you along, and now it's a long stretch with little to show.
      question: How is your own body holding up?
  - text: My back aches all the time from lifting, and I'm up twice a night to help {partner} to the bathroom. I never feel rested.
    more: I've cancelled my own check-up twice. Both times it clashed with something he needed.
    about: consequence
    asks:
    - How is your own body holding up?
    - How have you been sleeping?
    - Are you looking after your health?
    exemplar:
      reflection: You're sore and short of sleep, and your own needs keep coming last.
      question: What is a typical day like?
  - text: Every day starts with two hours of washing, dressing and feeding {partner}. I can't go anywhere for long without arranging someone to sit with him.
    more: I do the shopping almost at a run. Last week I left a full basket because the queue was too slow.
    about: consequence
    asks:
    - What is a typical day like?
    - How is this affecting your daily life?
    - Can you leave him on his own?
    exemplar:
      reflection: Even the smallest outing has a clock running on it.
      question: What have you tried to make it easier?
  - text: I've had rails fitted, made picture cards and tried a morning carer. {partner} got so upset at being washed by a stranger that I cancelled.
    more: He was always a private man. The cards help with tea or coffee, but not with anything that matters.
    about: coping
    asks:
    - What have you tried to make it easier?
    - Do you get any outside help?
    - Have you thought about a carer?
    exemplar:
      reflection: You've looked for help, and protecting his dignity has meant doing more yourself.
      question: What would you like to be different?
  - text: I want one afternoon a week when someone else is in charge. And I'd like {partner} and me to do something together that isn't an appointment.
    more: We used to have lunch at a cafe by the water. I've checked, and there's a ramp at the side.
    about: hope
    asks:
    - What would you like to be different?
    - What are you hoping for?
    - What do you need most?
    exemplar:
      reflection: You'd like room to breathe, and a little of being a couple again.
      question: Is there anything you've been keeping to yourself?
    trust: 0.5
  - text: I've never told anyone that when {partner} went back into hospital for three nights, I enjoyed it. I slept ten hours and didn't want the call to fetch him.
    more: I do love him. I still stood in the kitchen for a good while before I picked up my keys.
    about: event
    trust: 0.7
    asks:
    - Is there anything you've been keeping to yourself?
    - Is there something you haven't told anyone?
    - Have you ever had a break from it?
    exemplar:
      reflection: Those nights showed you how badly you needed rest, even while you love him.
      question: What was it like to notice that relief?
  - text: '{partner} and I share a small ground-floor flat.'
    about: detail
    asks:
    - Who do you live with?
    - Does he live with you?
  - text: We've been together most of my adult life.
    about: detail
    asks:
    - How long have you been together?
    - Have you known him long?
  - text: We don't have any children.
    about: detail
    asks:
    - Do you have children?
    - Could your children help?
- title: The One Who Was Nearby
  stages:
  - student
  - working
  lives_alone: false
  trouble: is caring for a frail grandfather
  content_note: a grandparent's frailty, the strain of caring
  slots:
    span:
    - six months
    - eight months
    - ten months
    place:
    - on the stairs
    - in the garden
    - in his kitchen
  opening: I'm looking after my grandfather, who can't manage by himself any more. Somehow I've become his main carer, on top of everything else.
  exemplar:
    reflection: You already had a full life, and now his care rests on you as well.
    question: How did you come to be his carer?
  facts:
  - text: My grandfather fell {place} and broke his hip. My parents live abroad, so I offered to help for two weeks, and nobody ever took over.
    more: The hip healed, but his confidence didn't. He won't cross a room now unless I'm walking beside him.
    about: event
    asks:
    - What happened?
    - How did you come to be his carer?
    - Why does he need looking after?
    exemplar:
      reflection: A short, kind offer has turned into a job with no end date.
      question: How long has this been going on?
  - text: It's been {span} since my grandfather's fall. I've been at his place every morning and every evening since he left hospital.
    more: I only noticed how long it had been when I had to buy him clothes for a different season.
    about: event
    asks:
    - How long has this been going on?
    - When did this start?
    - How often do you see him?
    exemplar:
      reflection: Month after month has gone by without a single day off.
      question: How are you sleeping and eating?
  - text: I get about five hours' sleep, and I eat standing up, mostly whatever my grandfather leaves. I catch every cold going.
    more: I fell asleep on the bus the other day and woke up at the end of the line.
    about: consequence
    asks:
    - How are you sleeping and eating?
    - Are you tired?
    - Has it affected your health?
    exemplar:
      reflection: You make sure he's fed and rested, and you get by on what's left.
      question: How is this affecting the rest of your life?
  - text: I'm behind with everything of my own, and I turn down nearly every invitation. Evenings are for my grandfather's dinner and getting him to bed.
    more: People my age are making plans for next year. I can't say whether I'm free on Thursday.
    about: consequence
    asks:
    - How is this affecting the rest of your life?
    - Do you still get to go out?
    - What are your days like?
    exemplar:
      reflection: Your own life is on hold while other people's move ahead.
      question: What have you tried so far?
  - text: I've tried meal deliveries, and I applied for home help, but my grandfather told the assessor that he manages perfectly well.
    more: He put on a tie for her visit. I'd spent an hour getting him ready, and she wrote down that he was independent.
    about: coping
    asks:
    - What have you tried so far?
    - Have you applied for any help?
    - Could he have a paid carer?
    exemplar:
      reflection: You care for him so well that the need for help went unseen.
      question: What would you like to happen?
  - text: I want the family to agree a proper plan for my grandfather, with me as one part of it. I'd gladly keep doing a few evenings.
    more: I've started writing down everything I do in a week. I thought I might send my parents the list.
    about: hope
    asks:
    - What would you like to happen?
    - What are you hoping for?
    - What is your next step?
    exemplar:
      reflection: You want to stay close to him without holding it all up by yourself.
      question: Is there anything you haven't told your family?
    trust: 0.5
  - text: Nobody knows that one evening I switched my phone off and slept instead of going round. My grandfather spent the whole night in his armchair.
    more: He wasn't hurt, only stiff and cold. He said he'd fancied a change from bed, and he's never mentioned it again.
    about: event
    trust: 0.7
    asks:
    - Is there anything you haven't told your family?
    - Is there something that's hard to say?
    - Has anything ever gone wrong?
    exemplar:
      reflection: You ran out of strength for one evening, and that night has stayed with you.
      question: What had that week been like for you?
  - text: My grandfather lives a short bus ride from me.
    about: detail
    asks:
    - Where does your grandfather live?
    - Does he live with you?
  - text: His mind is sharp. It's his legs that let him down.
    about: detail
    asks:
    - Does he have dementia?
    - How is his memory?
  - text: My parents ring on Sundays, but they haven't offered to help.
    about: detail
    asks:
    - Do your parents help?
    - What do your parents say?
emotions:
  anxiety:
    opening: I'm anxious all the time, waiting for the next thing to go wrong.
    facts:
    - text: I feel on edge from the moment I wake. There's a list running in my head, and I'm always sure I've left something off it.
      more: Even when everything's done, I can't settle. I sit down and start going through it all again.
      about: feeling
      asks:
      - How are you feeling?
      - What is the anxiety like?
      - Can you ever relax?
      exemplar:
        reflection: Your mind stays on duty even when your hands have stopped.
        question: What do you tell yourself would happen if you eased off?
    - text: I keep thinking that if I stop paying attention for a moment, something terrible will happen, and only I could have prevented it.
      more: So I check, and then I check the checking. It seems like the only thing holding everything together.
      about: belief
      trust: 0.5
      asks:
      - What do you tell yourself would happen if you eased off?
      - What goes through your mind?
      - Why do you feel you have to be so watchful?
      exemplar:
        reflection: It seems as though everything hangs on your never looking away.
        question: What does all that watching cost you?
        challenge: Have there been hours when you weren't watching and things were all right?
      doubt: There are hours every day when I'm not watching, and most of them pass with nothing happening. I never count those.
      new_belief: I can take sensible care without preventing everything. Nobody could watch every minute.
  depression:
    opening: I've been so low lately that I just go through the motions.
    facts:
    - text: I feel flat and heavy. I do all the caring things with my hands, and inside there's hardly anything going on.
      more: A good day and a bad day feel much the same now. I notice the difference, but it doesn't reach me.
      about: feeling
      asks:
      - How are you feeling?
      - What is the low mood like?
      - Do you feel depressed?
      exemplar:
        reflection: You keep giving care while feeling emptied out yourself.
        question: How do you see yourself these days?
    - text: I think there's nothing left of me except the caring. Whoever I used to be has been used up.
      more: When someone asks what's new with me, I give them a medical update. I can't think of anything else.
      about: belief
      trust: 0.5
      asks:
      - How do you see yourself these days?
      - What do you tell yourself?
      - Do you still feel like yourself?
      exemplar:
        reflection: The role has grown so large that you can't find yourself in it.
        question: What do you miss about who you were?
        challenge: Has there been even a moment lately when you felt like yourself?
      doubt: I did laugh at something the other day, properly, in my old way. So there must be someone still in there.
      new_belief: Maybe I'm worn out rather than used up. Some of me might come back with rest.
  sadness:
    opening: I feel so sad about how much has changed.
    facts:
    - text: I feel a kind of grief, even though nobody is gone. It catches me in the middle of ordinary jobs and my eyes fill up.
      more: Old photographs are the worst. We look so easy together, with no idea what was coming.
      about: feeling
      asks:
      - How are you feeling?
      - What is the sadness like?
      - Do you ever cry about it?
      exemplar:
        reflection: You're mourning how things were while still turning up for how they are.
        question: What do you think about when the sadness comes?
    - text: I keep thinking that all our good times are behind us. From here on it's only jobs to do and things to lose.
      more: I've stopped expecting anything nice from our time together. I just notice what's missing from it.
      about: belief
      trust: 0.5
      asks:
      - What do you think about when the sadness comes?
      - What goes through your mind?
      - How do you see the future?
      exemplar:
        reflection: It looks as if the best of what you shared is already over.
        question: What were the good times like?
        challenge: Has there been any small good moment between you lately?
      doubt: We did sit in the sun for ten minutes the other day, and both of us were content. I'd forgotten that.
      new_belief: It won't be what it was. There may still be small good moments, and they count.
  anger:
    opening: I'm angry that it has all landed on me.
    facts:
    - text: I feel resentful, right under the skin, all day. When people tell me to look after myself, I have to bite my tongue.
      more: There's nowhere to put it. Nobody chose to need care, so I stay polite and boil inside.
      about: feeling
      asks:
      - How are you feeling?
      - What makes you most angry?
      - Do you feel resentful?
      exemplar:
        reflection: You're carrying an unfair share, and the anger has nowhere to go.
        question: What do you think other people make of your situation?
    - text: I believe nobody cares what this costs me. As long as I keep doing it, it suits everyone not to notice.
      more: I've stopped spelling out what I need. If people cared, I think, they wouldn't have to be told.
      about: belief
      trust: 0.5
      asks:
      - What do you think other people make of your situation?
      - What do you tell yourself?
      - Do you feel taken for granted?
      exemplar:
        reflection: It seems that your coping has become everyone else's excuse.
        question: What would you want them to notice?
        challenge: Could there be anyone who would care, but hasn't seen how much it takes?
      doubt: I suppose I do say I'm fine to most people. Some of them may simply believe me.
      new_belief: Some people have let me down. Others might do something if I asked for one clear thing.
  fear:
    opening: I'm frightened of what's coming next.
    facts:
    - text: I feel scared, a cold drop in my stomach whenever I look ahead. I keep picturing the day when more is needed than I can give.
      more: Any small change sets it off. One cough or one stumble, and I think this is where it gets worse.
      about: feeling
      asks:
      - How are you feeling?
      - What frightens you most?
      - What is the fear like?
      exemplar:
        reflection: Every little sign seems to point to a day you dread.
        question: What do you think will happen if things get worse?
    - text: I'm convinced that when things get worse I'll fall apart, and there'll be nobody at all to step in.
      more: In my mind it's always the middle of the night, and I'm standing there with no idea what to do.
      about: belief
      trust: 0.5
      asks:
      - What do you think will happen if things get worse?
      - What goes through your mind?
      - Do you think you will cope?
      exemplar:
        reflection: You picture the hardest moment, and you're always facing it alone.
        question: Which part of that picture troubles you most?
        challenge: When things went wrong before, what did you actually do?
      doubt: When things went wrong before, I was shaking, but I did what was needed. Other people did their part, too.
      new_belief: It may well get harder. I've managed hard days, and I could find out beforehand who to call.
  shame:
    opening: I'm ashamed that I'm not handling it better.
    facts:
    - text: I feel ashamed and guilty, especially when someone says how good I am. My face goes hot and I want to correct them.
      more: They see me being helpful. They don't hear me sighing, or know how often I look at the clock.
      about: feeling
      asks:
      - How are you feeling?
      - What do you feel ashamed of?
      - Do you feel guilty?
      exemplar:
        reflection: Praise stings, because you know how different it feels on the inside.
        question: What do you think that says about you?
    - text: I think I must be a selfish person. Someone who loved properly would do all this gladly and never want time off.
      more: Each night I go over the moments when I was impatient. I never have trouble remembering those.
      about: belief
      trust: 0.5
      asks:
      - What do you think that says about you?
      - What do you tell yourself?
      - Do you blame yourself?
      exemplar:
        reflection: You take needing a rest as proof that your love falls short.
        question: Where did you learn that standard?
        challenge: If another carer did all you do and wanted a rest, would you call them selfish?
      doubt: I wouldn't call another carer selfish for wanting a rest. I'd wonder how they'd kept going so long.
      new_belief: Maybe I can love someone and still be tired of the work. One doesn't cancel the other.
