# Model-written.
problem: grief
stories:
  - title: The Sunday Call
    stages: [student, working]
    lives_alone: false
    trouble: is grieving for a father who died suddenly
    content_note: the sudden death of a parent
    slots:
      when: [four months, five months, seven months]
      sister: [Ilse, Talia, Renata]
      thing: [watch, winter coat, reading glasses]
    opening: "My dad died {when} ago, very suddenly. Everyone else seems to have gone back to normal, and I'm still grieving."
    exemplar:
      reflection: You lost your dad without warning, and the world has moved on faster than you can.
      question: Would you like to tell me what happened?
    facts:
      - text: "Dad had a heart attack at home one morning. My sister {sister} rang me, and by the time I reached the hospital he had died."
        more: He hadn't even been ill. There was a shopping list in his pocket, for things he was going to buy that afternoon.
        about: event
        asks:
          - Would you like to tell me what happened?
          - What happened?
          - How did your dad die?
        exemplar:
          reflection: An ordinary morning changed everything, and you had no chance to say goodbye.
          question: When did the loss really hit you?
      - text: The loss really hit me about a month after the funeral. Until then I was busy with forms and visitors, and then it all went quiet.
        more: I saw something Dad would have laughed at, and I had half the message typed before I remembered.
        about: event
        asks:
          - When did the loss really hit you?
          - How long have you felt like this?
          - Has it been this hard from the start?
        exemplar:
          reflection: Keeping busy carried you for a while, and the quiet let the loss in.
          question: How have you been sleeping?
      - text: I sleep in pieces, and I often dream that Dad is alive. I'm tired all day, and food doesn't taste of much.
        more: The dreams are very ordinary. He's just looking for his keys. Then I wake and have to learn it again.
        about: consequence
        asks:
          - How have you been sleeping?
          - Are you eating properly?
          - Has it affected you physically?
        exemplar:
          reflection: Even sleep brings him back and takes him away again, and you're worn out.
          question: What are your days like now?
      - text: I get through my days, but I lose track of what people are saying. Sundays are worst, because Dad always rang at six.
        more: He never had any news. He'd ask whether I was eating and tell me the weather. I still keep that hour free.
        about: consequence
        asks:
          - What are your days like now?
          - How is this affecting your daily life?
          - When do you miss him most?
        exemplar:
          reflection: You keep going through the week, and Sunday brings you back to the call that doesn't come.
          question: What have you tried so far?
      - text: I've tried filling every hour so that I don't have to think. I also went to help sort Dad's things, but only lasted twenty minutes.
        more: "I came away with his {thing} and nothing else. I haven't seen a counsellor or anyone like that."
        about: coping
        asks:
          - What have you tried so far?
          - Have you seen a counsellor?
          - Have you sorted through his things?
        exemplar:
          reflection: You've tried both keeping away from it and facing it, and neither has been easy.
          question: What are you hoping for?
      - text: I'd like to be able to remember Dad without going straight to the day he died. He was a funny man, and I want that back.
        more: His birthday is next month. I'd like to mark it somehow, maybe with the awful ginger cake he loved.
        about: hope
        trust: 0.5
        asks:
          - What are you hoping for?
          - What would you like to happen?
          - How would you like to remember him?
        exemplar:
          reflection: You want room for the whole of him, including the laughter.
          question: Is there a part of this that's hard to say?
      - text: I've never told anyone that Dad rang the night before he died, and I let it ring. He left a message, and I still haven't played it.
        more: I wasn't even busy. The message is forty seconds long. While I don't play it, he still has something to tell me.
        about: background
        trust: 0.7
        asks:
          - Is there a part of this that's hard to say?
          - Is there anything you haven't told anyone?
          - Is there anything you regret?
        exemplar:
          reflection: An ordinary missed call became the last one, and that message holds so much now.
          question: What is it like to have that message waiting?
      - text: "I have one sister, {sister}. She's older than me."
        about: detail
        asks:
          - Do you have brothers or sisters?
          - Are you an only child?
      - text: Dad and I were close, in a quiet way.
        about: detail
        asks:
          - Were you close to your dad?
          - Did you get on well with him?
      - text: The funeral was ten days later, and it was full.
        about: detail
        asks:
          - How was the funeral?
          - When was the funeral?
  - title: His Side of the Table
    stages: [retired]
    lives_alone: true
    trouble: is grieving for a husband who died after a long illness
    content_note: the death of a spouse, cancer
    slots:
      husband: [Tomas, Vikram, Leonard]
      years: [thirty-five, thirty-eight, forty]
      when: [eight months, ten months]
    opening: "My husband, {husband}, died {when} ago. We were together for {years} years, and I don't know how to live with the grief."
    exemplar:
      reflection: "After so many years with {husband}, you're facing days that you never had to face without him."
      question: Would you like to tell me what happened?
    facts:
      - text: "{husband} had cancer for two years, and I looked after him at home. He died early one morning, while I was holding his hand."
        more: We knew it was coming, so I thought I was prepared. I remember the birds starting up outside, just as usual.
        about: event
        asks:
          - Would you like to tell me what happened?
          - What happened?
          - How did your husband die?
        exemplar:
          reflection: You cared for him through two long years and were beside him at the end.
          question: When did the loss really hit you?
      - text: The loss really hit me three weeks after he died, when they collected the hospital bed. Until then I'd had things to do.
        more: The wheels left four dents in the carpet. I stood looking at them until it got dark.
        about: event
        asks:
          - When did the loss really hit you?
          - How long have you felt like this?
          - Has it been this hard from the start?
        exemplar:
          reflection: When the last of the tasks was gone, there was nothing between you and his absence.
          question: How have you been sleeping?
      - text: "I still wake at two every night, when {husband} needed his tablets. I don't eat much either, and my clothes have got loose."
        more: Sometimes my feet are on the floor before I remember. I usually make tea then, and let it go cold.
        about: consequence
        asks:
          - How have you been sleeping?
          - Are you eating properly?
          - Has it affected you physically?
        exemplar:
          reflection: Your body is still keeping his hours, and there's little care left over for you.
          question: What are your days like now?
      - text: My days are very long, now that I live alone. I have the radio on for the voices, and I still sometimes lay the table for two.
        more: "I save up little things to tell {husband}, who I saw or what the bread cost. There's nowhere to put them."
        about: consequence
        asks:
          - What are your days like now?
          - How is this affecting your daily life?
          - When do you miss him most?
        exemplar:
          reflection: The house is quiet, and the habits of a shared life keep reaching for him.
          question: What have you tried so far?
      - text: I tried a group for bereaved people, once. They were kind, but when my turn came I couldn't say his name, and I haven't gone back.
        more: The group sent a card to say I'd be welcome any week. I haven't thrown it away.
        about: coping
        asks:
          - What have you tried so far?
          - Have you seen a counsellor?
          - Have you been to a support group?
        exemplar:
          reflection: You got yourself into that room, and saying his name there was more than you could do that day.
          question: What are you hoping for?
      - text: "I'd like to take {husband}'s ashes to the beach where we met, when I'm ready. I'd also like one thing in the week to look forward to."
        more: He chose the spot himself. He told me to go on a warm day and have a good lunch afterwards.
        about: hope
        trust: 0.5
        asks:
          - What are you hoping for?
          - What would you like to happen?
          - How would you like to remember him?
        exemplar:
          reflection: You want to honour him in your own time, and to find a little for yourself too.
          question: Is there a part of this that's hard to say?
      - text: "I've never told anyone that when {husband} died, the first thing I felt was relief. I was so tired. I slept for eleven hours that night."
        more: I loved him every day of that illness. People tell me how devoted I was, and I think of that sleep.
        about: background
        trust: 0.7
        asks:
          - Is there a part of this that's hard to say?
          - Is there anything you haven't told anyone?
          - Is there anything you feel guilty about?
        exemplar:
          reflection: You were exhausted from caring for him, and that moment of relief has been hard to hold alone.
          question: What has it been like to keep that to yourself?
      - text: We have one son, who lives abroad.
        about: detail
        asks:
          - Do you have children?
          - Do you have family nearby?
      - text: I live alone now, in the home we shared.
        about: detail
        asks:
          - Who do you live with?
          - Do you live alone?
      - text: "{husband} was seventy-six when he died."
        about: detail
        asks:
          - How old was your husband?
          - What age was he when he died?
  - title: The Last Visit
    stages: [student, working, retired]
    lives_alone: false
    trouble: is grieving for a best friend who died after a short illness
    content_note: the death of a close friend, illness
    slots:
      friend: [Annika, Soraya, Josephine]
      when: [three months, five months, six months]
      thing: [green scarf, blue mug, old radio]
    opening: "My best friend, {friend}, died {when} ago. People don't seem to expect this much grief when it isn't family."
    exemplar:
      reflection: You've lost your best friend, and the people around you don't seem to see how big that is.
      question: Would you like to tell me what happened?
    facts:
      - text: "{friend} went to the doctor because she was tired, and it turned out to be a blood cancer. She died nine weeks later."
        more: We all thought there would be more time. She was still making plans with me for when she came out of hospital.
        about: event
        asks:
          - Would you like to tell me what happened?
          - What happened?
          - How did your friend die?
        exemplar:
          reflection: It moved so fast that you'd barely taken in the illness before you lost her.
          question: When did the loss really hit you?
      - text: The loss really hit me at the funeral, and it hasn't eased since. I sat six rows back, and someone asked me how I'd known her.
        more: I said we were friends. It sounded so small, for someone I'd spoken to nearly every day.
        about: event
        asks:
          - When did the loss really hit you?
          - How long have you felt like this?
          - Did you go to the funeral?
        exemplar:
          reflection: She was at the centre of your life, and that day you found yourself at the edge.
          question: How have you been sleeping?
      - text: "I take hours to fall asleep, because late evening was when {friend} and I used to talk. There's a weight on my chest most of the day."
        more: I play her old voice messages in bed. Mostly she's just telling me she'll be ten minutes late.
        about: consequence
        asks:
          - How have you been sleeping?
          - Has it affected you physically?
          - Are you getting any rest?
        exemplar:
          reflection: The hour that belonged to the two of you is empty now, and you feel it in your body.
          question: What are your days like now?
      - text: "I do what I have to each day, but I forget things and cancel most plans. I go the long way round to avoid {friend}'s street."
        more: Whenever anything happens, good or bad, I reach for the phone to tell her. Nothing seems to count until she's heard it.
        about: consequence
        asks:
          - What are your days like now?
          - How is this affecting your daily life?
          - When do you miss her most?
        exemplar:
          reflection: You're managing what you must, while steering round the places that hold her.
          question: What have you tried so far?
      - text: "I've tried writing letters to {friend}, but I stop after a line or two. I looked up grief counselling, and assumed it was meant for relatives."
        more: The form asked for my relationship to the person. There was no box for friend, so I closed it.
        about: coping
        asks:
          - What have you tried so far?
          - Have you seen a counsellor?
          - Have you tried writing things down?
        exemplar:
          reflection: You've looked for somewhere to put this grief, and weren't sure there was a place for you.
          question: What are you hoping for?
      - text: "I'd like to visit {friend}'s family and share some stories about her. I want to keep her in my life somehow."
        more: I have photos they've never seen. I've put them in an envelope, and that's as far as I've got.
        about: hope
        trust: 0.5
        asks:
          - What are you hoping for?
          - What would you like to happen?
          - How would you like to remember her?
        exemplar:
          reflection: You want to keep her close, among other people who loved her.
          question: Is there a part of this that's hard to say?
      - text: "I've never told anyone that I missed my last visit to {friend}. I said I had a cold, but really I couldn't face seeing her so ill."
        more: She wrote back, "Get well soon, you poor thing." She died four days later.
        about: background
        trust: 0.7
        asks:
          - Is there a part of this that's hard to say?
          - Is there anything you haven't told anyone?
          - Is there anything you regret?
        exemplar:
          reflection: Seeing her so ill was too much that day, and you've carried that missed visit alone.
          question: What would you have wanted to say to her?
      - text: "{friend} and I were friends for twelve years."
        about: detail
        asks:
          - How long were you friends?
          - How long had you known her?
      - text: She was a year older than me.
        about: detail
        asks:
          - How old was your friend?
          - Was she the same age as you?
      - text: "I have her {thing}. Her family gave it to me."
        about: detail
        asks:
          - Do you have anything of hers?
          - Did you keep something to remember her by?
emotions:
  anxiety:
    opening: I've been anxious and on edge ever since.
    facts:
      - text: I feel anxious nearly all the time. My breathing is shallow, I can't sit still, and I jump whenever the phone rings.
        more: I expected grief to be slow and heavy. Nobody told me it could feel like waiting for more bad news.
        about: feeling
        asks:
          - How are you feeling?
          - What is the anxiety like?
          - How does that make you feel?
        exemplar:
          reflection: Along with the loss, you're braced all day for something else to go wrong.
          question: What goes through your mind when the worry starts?
      - text: I keep thinking that if I stop watching, someone else I love will die. It's up to me to spot the signs in time.
        more: If someone mentions a headache, I look it up for an hour. If they're slow to reply, I assume the worst.
        about: belief
        trust: 0.5
        asks:
          - What goes through your mind when the worry starts?
          - What are you telling yourself?
          - What worries you most?
        exemplar:
          reflection: You feel responsible for keeping everyone alive, and that's a watch that never ends.
          question: What is it like to be on guard so much?
          challenge: What has happened on the days when you couldn't keep watch?
        doubt: I suppose there have been days when I didn't check, and everyone was fine. It wasn't my worrying that kept them well.
        new_belief: I can care about people without standing guard. Some things were never in my hands.
  depression:
    opening: I feel low and numb most of the time.
    facts:
      - text: I feel low and numb, as if I'm behind thick glass. Getting dressed takes real effort, and I can't even cry much.
        more: People say kind things and I can see that they're kind. They just don't reach me.
        about: feeling
        asks:
          - How are you feeling?
          - What is the low mood like?
          - How does that make you feel?
        exemplar:
          reflection: Everything has gone heavy and distant, and even small tasks take a lot from you.
          question: What do you tell yourself about the time ahead?
      - text: I tell myself I'll never really enjoy anything again. The good part is behind me, and this greyness is just how I am now.
        more: When people say it gets easier, I nod. I assume they're talking about a different kind of person.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about the time ahead?
          - What thoughts keep coming back?
          - Do you think it will get easier?
        exemplar:
          reflection: From inside this greyness, it's hard to believe that any colour could come back.
          question: When does that thought press on you most?
          challenge: Has there been any moment, however short, that felt a little different?
        doubt: There was a morning last week when the sun felt good on my face. It only lasted a minute, but I noticed.
        new_belief: Things won't be the same. There may still be some good moments, even if they're small for now.
  sadness:
    opening: I'm so sad, and it doesn't let up.
    facts:
      - text: I feel terribly sad. It comes in waves, and I can be fine one minute and crying in a shop the next.
        more: Anything can start it, a smell, or someone with the same walk. Afterwards I'm tired to my bones.
        about: feeling
        asks:
          - How are you feeling?
          - What is the sadness like?
          - How does that make you feel?
        exemplar:
          reflection: The missing comes over you without warning, wherever you happen to be.
          question: What would it mean if the sadness eased?
      - text: I believe that if I stop hurting, it will mean I've stopped loving. The sadness is the last thing joining us, so I have to hold on to it.
        more: I laughed at something the other day and stopped myself halfway. It felt like walking off and leaving someone behind.
        about: belief
        trust: 0.5
        asks:
          - What would it mean if the sadness eased?
          - What are you telling yourself?
          - What is the hardest part?
        exemplar:
          reflection: The pain feels like your last link, so even a lighter moment seems disloyal.
          question: What else makes you feel close?
          challenge: In your happiest times together, did the love need pain to be real?
        doubt: I suppose I loved just as much when we were happy. It didn't need to hurt then.
        new_belief: Maybe the love can stay on the days it hurts less. A laugh doesn't have to be a goodbye.
  anger:
    opening: I'm so angry that it happened.
    facts:
      - text: I feel angry, which I never expected. It's so unfair, and I can't stand watching everyone carry on as though nothing has happened.
        more: Someone told me everything happens for a reason. I had to leave the room, and I was shaking for an hour.
        about: feeling
        asks:
          - How are you feeling?
          - What makes you most angry?
          - How does that make you feel?
        exemplar:
          reflection: Someone precious has been taken, and it's outrageous to you that the world just carries on.
          question: What do you think when you see people carrying on?
      - text: I believe nobody else really cares. They said their nice words at the funeral, and then they went home and forgot.
        more: I keep a list in my head of who has stopped asking. I answer them very coldly now.
        about: belief
        trust: 0.5
        asks:
          - What do you think when you see people carrying on?
          - What are you telling yourself?
          - What thoughts keep coming back?
        exemplar:
          reflection: Their silence looks like forgetting, and it leaves you to do the remembering alone.
          question: What do you wish people would say?
          challenge: Have you ever cared about someone's loss and not known what to say?
        doubt: I suppose I've gone quiet myself, when other people were grieving. I cared. I just didn't know what to say.
        new_belief: People have let me down, and I mind. Some of them may be lost for words rather than forgetting.
  fear:
    opening: I'm frightened of what comes next.
    facts:
      - text: I feel frightened, like a child lost in a crowd. The person who made the world feel steady is gone, and it makes me go cold.
        more: The fear is worst as it gets dark. Ordinary things that I've done a hundred times suddenly look too big.
        about: feeling
        asks:
          - How are you feeling?
          - What is the fear like?
          - How does that make you feel?
        exemplar:
          reflection: You've lost someone who steadied you, and the world feels much less safe.
          question: What are you most afraid of?
      - text: I'm afraid that I'll forget. The voice will go, then the face, and in the end I'll have nothing left of all those years.
        more: I test myself on little things, like the exact sound of the laugh. When it doesn't come at once, I panic.
        about: belief
        trust: 0.5
        asks:
          - What are you most afraid of?
          - What are you telling yourself?
          - What thoughts keep coming back?
        exemplar:
          reflection: Forgetting would be like a second loss, so you're gripping every detail.
          question: What do you most want to keep?
          challenge: Do memories ever come to you when you aren't reaching for them?
        doubt: Things do come back when I'm not trying. Yesterday I heard myself use one of our old sayings, in just the same tone.
        new_belief: Some details may fade. I don't think I could lose it all, when so much has become part of me.
  shame:
    opening: I'm ashamed that I'm not coping better.
    facts:
      - text: I feel ashamed of the state I'm in. When people ask, I say I'm doing fine, and my face burns in case they can tell.
        more: I lost my words in front of a stranger last week. I apologised three times and hurried away.
        about: feeling
        asks:
          - How are you feeling?
          - What feels shameful about it?
          - How does that make you feel?
        exemplar:
          reflection: As well as grieving, you're working hard to keep anyone from seeing it.
          question: What do you think this says about you?
      - text: I think I'm weak, and I'm grieving all wrong. Everyone loses someone, and a decent, sensible person would be managing by now.
        more: I compare myself with people who've been through worse and still seem so dignified. I always come out badly.
        about: belief
        trust: 0.5
        asks:
          - What do you think this says about you?
          - Do you blame yourself?
          - What are you telling yourself?
        exemplar:
          reflection: You're holding yourself to a timetable for grief, and judging yourself hard for missing it.
          question: Where does that idea of managing come from?
          challenge: Would you call someone else weak for still grieving after a loss like yours?
        doubt: I'd never call someone else weak for this. And I only see other people in public, where I look fine too.
        new_belief: Maybe there's no right speed for this. Finding it hard could just mean it was a big loss.
