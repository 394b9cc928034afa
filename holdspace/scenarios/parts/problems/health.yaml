# Model-written.
problem: health
stories:
  - title: The Numbers in the Notebook
    stages: [student, working, retired]
    lives_alone: false
    trouble: has been diagnosed with diabetes
    content_note: a lifelong illness, blood tests
    slots: {nurse: [Paula, Renata, Joyce], when: [six weeks ago, two months ago, three months ago]}
    opening: I've been having trouble with my health. The doctor says I have diabetes, and it's an illness I'll have for life.
    exemplar:
      reflection: You've been told this illness is here to stay, and that's a great deal to take in.
      question: How did you find out?
    facts:
      - text: I went to the doctor because I was always thirsty, and a blood test showed diabetes. I'd expected to be told it was nothing.
        more: The appointment took ten minutes. I came out with a bag of leaflets and couldn't remember a word that was said.
        about: event
        asks: ["What happened?", "How did you find out?", "What did the doctor tell you?"]
        exemplar:
          reflection: You went in with something that seemed small and came out with life-changing news.
          question: What was it like to hear that?
      - text: I got the diagnosis {when}. Looking back, I'd been run down for a good while before that.
        more: I had an explanation for every sign. The weather, a late night, too much salt in my dinner.
        about: event
        asks: ["When did this start?", "How long has this been going on?", "When were you diagnosed?"]
        exemplar:
          reflection: The name for it is still new, though your body had been struggling for longer.
          question: What has changed most since the diagnosis?
      - text: I sleep in pieces, and I'm tired by the afternoon. I wake and lie there wondering what my blood sugar is doing.
        more: Every headache or yawn seems to mean something now. I never used to listen to my body this closely.
        about: consequence
        asks: ["How are you sleeping?", "How is your body doing?", "Do you get tired?"]
        exemplar:
          reflection: Even at night you're keeping watch, and it's wearing you out.
          question: What goes through your mind while you're lying awake?
      - text: Every meal has turned into a sum. I read labels, test my blood, and say no when I'm invited to eat anywhere.
        more: Last week I stood in a shop for ten minutes comparing two cereals. I left without either of them.
        about: consequence
        asks: ["How is this affecting your daily life?", "What are mealtimes like?", "Has it changed what you eat?"]
        exemplar:
          reflection: Eating used to be simple, and now it takes work and keeps you from joining in.
          question: What do you miss most about the way meals used to be?
      - text: I've tried taking the medicine on time, changing my meals and reading late into the night. My readings still jump about.
        more: I ate exactly the same things two days running, as a test. The numbers came out completely different.
        about: coping
        asks: ["What have you tried so far?", "Are you taking any medicine?", "Is the treatment working?"]
        exemplar:
          reflection: You're putting in real effort, and the numbers aren't rewarding it yet.
          question: What is it like when a reading isn't what you hoped for?
          suggestion: If you'd like, you could note down what puzzles you about the readings and take it to your next appointment.
      - text: What I want is one ordinary day when diabetes isn't the main thing. I'd like to eat a meal out and remember the conversation.
        more: I know I can't be cured. I'd settle for it becoming a small chore, like brushing my teeth.
        about: hope
        trust: 0.5
        asks: ["What would you like to happen?", "What are you hoping for?", "What would a good day look like?"]
        exemplar:
          reflection: You want room for the rest of your life alongside this illness.
          question: What might be a first step towards a meal like that?
      - text: I haven't admitted this before, but I write better numbers in my notebook than the real ones. My nurse, {nurse}, thinks I'm doing well.
        more: "{nurse} looked so pleased the first time that I kept it up. I know she can't help me properly with false numbers."
        about: event
        trust: 0.7
        asks: ["Is there something you haven't told anyone?", "Is there anything else on your mind?", "Have you been honest with your nurse?"]
        exemplar:
          reflection: The real numbers have been hard to show, and that's left you alone with them.
          question: What do you imagine would happen if your nurse saw the real ones?
      - text: I see a nurse, {nurse}, every two weeks.
        about: detail
        asks: ["How often do you have appointments?", "Are you seeing a doctor or nurse?"]
      - text: Nobody else in my family has diabetes, as far as I know.
        about: detail
        asks: ["Does it run in your family?", "Do any of your relatives have diabetes?"]
      - text: I test my blood four times a day.
        about: detail
        asks: ["How often do you test your blood?", "Do you check your blood sugar?"]
  - title: Eighteen Stairs
    stages: [working, retired]
    lives_alone: true
    trouble: is recovering slowly from an operation on a broken ankle
    content_note: injury, surgery, lasting pain
    slots: {physio: [Tomas, Viktor, Samir], when: [five months ago, six months ago], place: [outside the bank, at the market, by the bus stop]}
    opening: My health hasn't been right since I broke my ankle and had an operation. I should be better by now, but I'm still in pain.
    exemplar:
      reflection: You expected to have your life back by now, and the pain is still here.
      question: What happened to your ankle?
    facts:
      - text: I slipped on a wet step {place} and broke my ankle in two places. The operation went well, but I still can't walk far.
        more: The surgeon showed me the picture and said the bone looks fine. I was sitting there with it throbbing.
        about: event
        asks: ["What happened?", "How did you break your ankle?", "How did the operation go?"]
        exemplar:
          reflection: One slip changed so much, and a successful operation hasn't given you your walking back.
          question: What has the recovery been like for you?
      - text: The fall and the operation were {when}. I was told I'd be walking normally in about twelve weeks.
        more: I'd circled the twelfth week on my calendar. It came and went, and I haven't circled anything since.
        about: event
        asks: ["When did this start?", "How long has this been going on?", "When was your operation?"]
        exemplar:
          reflection: You were given a finishing line, and you're now well past it.
          question: What was it like when the twelve weeks were up?
      - text: I sleep badly, because the ankle aches and wakes me whenever I turn over. By evening it's swollen, and my back hurts from limping.
        more: I've tried every arrangement of pillows there is. Four hours in a row counts as a good night.
        about: consequence
        asks: ["How are you sleeping?", "How is your body doing?", "What is the pain like?"]
        exemplar:
          reflection: The pain follows you into the night, so you never get a proper rest from it.
          question: How do you get through the day after a bad night?
      - text: Everything takes three times as long now. I live alone, up eighteen stairs, so I plan each day around going down them only once.
        more: I can't carry a full shopping bag and hold the rail. If I forget something, I do without it.
        about: consequence
        asks: ["How is this affecting your daily life?", "How are you managing at home?", "Can you get out and about?"]
        exemplar:
          reflection: Things you never had to think about now decide the shape of your whole day.
          question: Which part of the day takes the most out of you?
      - text: I've tried ice, rest and the exercises from my physiotherapist, {physio}. I gain a little one week and lose it the next.
        more: "{physio} says recovery doesn't go in a straight line. I understand that, but I'd like to see it going somewhere."
        about: coping
        asks: ["What have you tried so far?", "Are you having physiotherapy?", "Is the treatment working?"]
        exemplar:
          reflection: You keep doing the work, and the progress keeps slipping away from you.
          question: What keeps you going with the exercises?
          suggestion: If it seems useful, you could ask your physiotherapist to go over what to expect from here.
      - text: What I want is to walk to the end of my road without planning it. I'd also like an honest answer about how much will come back.
        more: I could get used to a limp if I knew it was staying. Not knowing keeps my whole life on hold.
        about: hope
        trust: 0.5
        asks: ["What would you like to happen?", "What are you hoping for?", "What would getting better look like?"]
        exemplar:
          reflection: You want a bit of ordinary freedom, and the truth about what you can expect.
          question: What would you most like to ask at your next appointment?
      - text: I haven't told anyone that I slipped again last month, in my kitchen. I wasn't injured, but it took me half an hour to get up.
        more: My phone was within reach the whole time I was on the floor. I didn't want anyone deciding that I can't manage.
        about: event
        trust: 0.7
        asks: ["Is there something you haven't told anyone?", "Is there anything else on your mind?", "Have you fallen again?"]
        exemplar:
          reflection: That was a long half hour, and you've carried it by yourself ever since.
          question: What has made it hard to tell anyone about that fall?
      - text: I live on my own, in an upstairs flat.
        about: detail
        asks: ["Who do you live with?", "Do you live alone?"]
      - text: I'm single, and I have no children.
        about: detail
        asks: ["Do you have a partner?", "Are you married?", "Do you have children?"]
      - text: I use a stick whenever I go outside.
        about: detail
        asks: ["Do you use a stick or crutches?", "Can you walk without help?"]
  - title: All the Tests Are Normal
    stages: [student, working, retired]
    lives_alone: false
    trouble: has dizzy spells that no doctor can explain
    content_note: an unexplained illness, medical tests
    slots: {partner: [Alex, Noor, Robin], when: [four months ago, seven months ago], place: [in a supermarket queue, on a crowded bus, at the post office]}
    opening: Something is wrong with my health. I keep getting sick and dizzy, and the doctors can't tell me what the illness is.
    exemplar:
      reflection: You keep feeling ill, and you've been left without an explanation.
      question: What happens when you get dizzy?
    facts:
      - text: The room suddenly starts spinning, and I have to sit down wherever I am. I've had three rounds of tests, and they all came back normal.
        more: The last doctor called the results good news. I thanked her and went home just as ill as I'd arrived.
        about: event
        asks: ["What happened?", "What happens when you get dizzy?", "What have the doctors said?"]
        exemplar:
          reflection: What happens to you is very real, and none of the tests has been able to show it.
          question: What is it like to hear that the results are normal?
      - text: The first dizzy spell was {when}, {place}. I thought I'd just missed lunch, until it happened again that week.
        more: A stranger held my arm until that first spell passed. I remember laughing and saying it never happens to me.
        about: event
        asks: ["When did this start?", "How long has this been going on?", "When was the first dizzy spell?"]
        exemplar:
          reflection: It began on an ordinary day, and what looked like a one-off came back.
          question: How have things changed since that first time?
      - text: I sleep lightly, propped up on pillows, because turning over can start the spinning. After a spell I feel sick and drained for hours.
        more: Each morning I open my eyes slowly and check whether the ceiling is still. That's how every day begins.
        about: consequence
        asks: ["How are you sleeping?", "How is your body doing?", "How are you after a dizzy spell?"]
        exemplar:
          reflection: You can't fully relax even in bed, and each spell takes hours from you.
          question: What do you need most in the hours after a spell?
      - text: I've stopped making plans, because I never know which days I'll lose. Wherever I go, I look first for somewhere to sit.
        more: My partner, {partner}, comes with me on most errands now. I used to go across town without a thought.
        about: consequence
        asks: ["How is this affecting your daily life?", "Can you get out and about?", "What has it stopped you doing?"]
        exemplar:
          reflection: The spells shape even your good days, because you can never count on one.
          question: What have you missed most since you stopped making plans?
      - text: I've tried two kinds of tablets, giving up coffee and keeping a diary of every spell. So far I can't find any pattern.
        more: My diary has columns for food, sleep and even the weather. No doctor has had time to read it yet.
        about: coping
        asks: ["What have you tried so far?", "Are you taking any medicine?", "Have you noticed what sets it off?"]
        exemplar:
          reflection: You've searched carefully for an answer, and it still hasn't shown itself.
          question: What has all that searching been like for you?
          suggestion: If you'd like, you could sum up the diary on one page to hand over at your next appointment.
      - text: What I want most is a name for this illness. Even if it can't be cured, I could explain it and plan around it.
        more: I'd like one doctor to say they believe me and will keep looking. That alone would count for a lot.
        about: hope
        trust: 0.5
        asks: ["What would you like to happen?", "What are you hoping for?", "What do you want from the doctors?"]
        exemplar:
          reflection: A name would give you something solid to work with, even without a cure.
          question: What would you do first if you had an answer?
      - text: I haven't told anyone that I cancelled my appointment with the specialist. My partner, {partner}, thinks the hospital moved it.
        more: I couldn't face hearing the word normal again. The letter about rebooking is still in my coat pocket.
        about: event
        trust: 0.7
        asks: ["Is there something you haven't told anyone?", "Is there anything else on your mind?", "Have you seen a specialist?"]
        exemplar:
          reflection: Going to that appointment felt like too much, and now you're holding a secret as well.
          question: What was going through your mind when you cancelled?
      - text: I live with my partner, {partner}.
        about: detail
        asks: ["Who do you live with?", "Do you live alone?", "Do you have a partner?"]
      - text: I don't have any children.
        about: detail
        asks: ["Do you have children?", "Have you got any kids?"]
      - text: The spells come about twice a week, for twenty minutes or so.
        about: detail
        asks: ["How often do you get dizzy?", "How long does a spell last?"]
emotions:
  anxiety:
    opening: I'm so anxious that I can't stop checking how my body feels.
    facts:
      - text: I feel on edge all day, as if I'm listening for a noise. Any small twinge sets my thoughts racing.
        more: I look up one symptom to settle myself, and an hour later I have five new things to worry about.
        about: feeling
        asks: ["How are you feeling?", "What is the anxiety like?", "Do you worry a lot?"]
        exemplar:
          reflection: You're on alert all the time, and your body keeps giving you things to worry about.
          question: When is the worry at its loudest?
      - text: I keep telling myself that if I stop watching my body for a moment, I'll miss something serious.
        more: Relaxing feels careless to me now. It's as if the worrying is the only thing holding me together.
        about: belief
        trust: 0.5
        asks: ["What do you keep telling yourself?", "What thought bothers you most?", "What would happen if you stopped checking?"]
        doubt: I suppose there have been hours when I forgot to watch, and nothing got worse because of it.
        new_belief: Maybe I can take sensible care of myself without standing guard every minute.
        exemplar:
          reflection: It feels as though staying well depends on never letting your attention slip.
          question: What does all that watching cost you?
          challenge: What has happened at the times when something else took your attention for a while?
  depression:
    opening: I've become so low and flat that most things feel like too much effort.
    facts:
      - text: I feel heavy and empty most of the time. Looking after my body uses up what little energy I have.
        more: Even on a better day physically, my mood doesn't lift. I notice that it's better and feel almost nothing.
        about: feeling
        asks: ["How are you feeling?", "What is the low mood like?", "Do you feel depressed?"]
        exemplar:
          reflection: Just managing your health takes all you have, and leaves you feeling hollow.
          question: When did you first notice that heaviness?
      - text: I keep thinking that nothing I do makes any difference to my health, so every day will be like this one.
        more: When someone mentions next year, I just picture today again. I go through the motions without expecting anything.
        about: belief
        trust: 0.5
        asks: ["What do you keep telling yourself?", "What thought bothers you most?", "How do you see the future?"]
        doubt: Some days have been a bit easier than others, I suppose. I don't tend to count those.
        new_belief: I can't control all of this, but the days do differ, and some small things I do may count.
        exemplar:
          reflection: Your efforts seem to lead nowhere, and it's hard to picture anything changing.
          question: What is it like to start a day with that thought?
          challenge: Has any day lately been even slightly different from the rest?
  sadness:
    opening: I feel so sad when I remember how easy things used to be.
    facts:
      - text: I feel sad, almost as if I'm grieving. I miss the person who got up in the morning without thinking about their body.
        more: I found a photograph from last year and cried over it. I had no idea then how lucky I was.
        about: feeling
        asks: ["How are you feeling?", "What is the sadness like?", "Do you miss how things were?"]
        exemplar:
          reflection: You're mourning an ease that you never knew you could lose.
          question: What do you miss most about that person?
      - text: I keep thinking that the real me went when my health did, and that only a patient is left.
        more: Whatever I used to talk about, now it's symptoms and appointments. I hardly recognise myself in that.
        about: belief
        trust: 0.5
        asks: ["What do you keep telling yourself?", "What thought bothers you most?", "Has this changed how you see yourself?"]
        doubt: I did laugh at something the other day, exactly the way I always have. That was still me, I suppose.
        new_belief: I've lost something real, and I can miss it. But more of me is still here than I'd thought.
        exemplar:
          reflection: It seems to you that this has taken who you are, along with your health.
          question: How would you describe the real you?
          challenge: Are there any moments when you still catch sight of your old self?
  anger:
    opening: I'm so angry that this has happened to me.
    facts:
      - text: I feel furious, with my own body as much as anything. It seems so unfair when other people stay well without trying.
        more: Someone told me to stay positive the other day, and I had to leave the room. I was shaking.
        about: feeling
        asks: ["How are you feeling?", "What makes you most angry?", "Does it feel unfair?"]
        exemplar:
          reflection: Your own body has let you down, and the unfairness of it burns.
          question: When does the anger rise up most?
      - text: I keep thinking that nobody treating me really cares. To them I'm just the next name on the list.
        more: They get to close my file and go to lunch. I have to take this home with me every time.
        about: belief
        trust: 0.5
        asks: ["What do you keep telling yourself?", "What thought bothers you most?", "Do you think the medical staff care?"]
        doubt: One of them did ring me back after hours once, to answer a question. Nobody made them do that.
        new_belief: They're rushed, and I'm allowed to mind that. Some of them may still listen if I say plainly what I need.
        exemplar:
          reflection: This fills your whole life, and you feel like a few minutes in theirs.
          question: What would being cared for look like to you?
          challenge: Has there been anyone along the way who treated you as more than a name?
  fear:
    opening: I'm frightened of what is going to happen to my body.
    facts:
      - text: I feel scared, in a cold way that sits in my stomach. I used to trust my body, and now I don't.
        more: The fear is worst just before an appointment. My hands go damp as soon as I see the waiting room.
        about: feeling
        asks: ["How are you feeling?", "What is the fear like?", "Are you scared?"]
        exemplar:
          reflection: It's frightening to live in a body that you no longer feel able to rely on.
          question: When does that cold feeling come most strongly?
      - text: I keep thinking that this can only get worse, and that I'll end up unable to do anything for myself.
        more: I picture other people deciding when I eat and where I go. It feels more like a forecast than a worry.
        about: belief
        trust: 0.5
        asks: ["What do you keep telling yourself?", "What are you most afraid of?", "How do you see the future?"]
        doubt: No doctor has actually said that will happen. I suppose I filled in that part myself.
        new_belief: I don't know how this will go, and that's frightening. But the worst picture isn't the only possible one.
        exemplar:
          reflection: Losing your independence is what you dread, and it feels certain to you.
          question: What would you most want to keep doing for yourself?
          challenge: How much of that picture comes from what you've been told, and how much from the fear?
  shame:
    opening: I feel ashamed that I'm not coping with it better.
    facts:
      - text: I feel ashamed and exposed. My face burns whenever I have to explain my health or ask for anything special.
        more: I catch myself apologising to the people who are treating me. I even say sorry for taking up the chair.
        about: feeling
        asks: ["How are you feeling?", "What is the shame like?", "Do you feel embarrassed?"]
        exemplar:
          reflection: Having needs that other people can see makes you want to hide.
          question: Which moments leave you feeling most exposed?
      - text: I keep telling myself this is my own fault, and that a stronger person would have got on top of it by now.
        more: I go back over everything I might have done differently. Other people manage far worse things without any fuss.
        about: belief
        trust: 0.5
        asks: ["What do you keep telling yourself?", "What thought bothers you most?", "Do you blame yourself?"]
        doubt: I'd never call someone else weak for having this. I'm not sure why the rule is different for me.
        new_belief: I didn't choose this, and finding it hard doesn't make me weak. I'm still learning how to manage.
        exemplar:
          reflection: On top of being unwell, you're blaming yourself for it and for how you cope.
          question: Where do you think that idea of being strong comes from?
          challenge: What would you say to someone else who had the same trouble with their health?
