id: home-at-sunrise
title: Home at Sunrise
name: Marielle
emotion: depression
problem: ongoing depression
style: plain
difficulty: medium
practises: [taking-seriously, exploring]
situation: A woman in Manila writes in one morning, when most of the city is starting its day. She is tired and speaks directly.
content_note: suicidal thoughts, long-lasting depression
opening: I just got home from my shift at the call centre. I think I've been depressed for a long time, and it isn't getting better.
exemplar:
  reflection: You've lived with this a long while, and it's discouraging to keep going and see no change.
  question: What was happening in your life when it began?
facts:
  - text: It began when my grandmother died. She raised me. I had three days' leave, then I went back on the phones and never really recovered.
    more: I called her Lola Cora. She used to get up early so she could eat breakfast with me after my shift.
    about: event
    asks:
      - What happened?
      - What was happening in your life when it began?
      - Do you know what caused the depression?
      - Did something set this off?
    exemplar:
      reflection: You lost the woman who raised you, and had almost no time to grieve before work wanted you back.
      question: How has it changed since then?
  - text: I've felt this way for about three years. It used to lift for a week or two. For the last six months it hasn't lifted.
    more: I looked through my phone for a photo where I remember being happy. I had to scroll a long way.
    about: event
    asks:
      - How long have you felt this way?
      - When did the depression start?
      - How has it changed since then?
      - Is it getting worse?
    exemplar:
      reflection: You used to get small breaks from it, and losing even those has worn you down.
      question: What made you write today?
  - text: I wrote today because a caller asked how I was, and waited for the answer. I had to mute my headset and cry.
    more: He was an old man with a question about his bill. I cried again on the bus, so I knew I should talk.
    about: event
    asks:
      - What made you write today?
      - Why did you reach out now?
      - Did something happen on your shift?
      - How was your day?
    exemplar:
      reflection: One small, sincere question got through, and showed you how much you've been holding in.
      question: How do you feel most of the time?
      reassurance: You listened to those tears and came to talk. That was a good thing to do for yourself.
  - text: Mostly I feel numb and very tired. Sometimes sadness comes through, but usually it's like hearing everything from another room.
    more: When my friends share good news I send the hearts, and I wait to feel glad for them.
    about: feeling
    asks:
      - How are you feeling?
      - How do you feel most of the time?
      - What is the depression like for you?
      - Do you feel sad?
    exemplar:
      reflection: You feel far away from your own life, and it's exhausting.
      question: How are you sleeping and eating?
  - text: I sleep about four hours, in pieces, and eat one real meal a day. My room is too hot by noon, and I'm never hungry.
    more: I've taped cardboard over the window. Even on cool, quiet days I wake up as tired as I lay down.
    about: consequence
    asks:
      - How are you sleeping and eating?
      - Do you get enough sleep?
      - How is your appetite?
      - Do you have any energy?
    exemplar:
      reflection: Your body hardly gets to recover before you have to start again.
      question: What do you do on your days off?
      information: Depression and broken sleep can each make the other worse, and a doctor can help with both.
  - text: Outside work I mostly lie in bed with my phone. The laundry piles up. I used to play badminton every Saturday, but I stopped.
    more: My old badminton group still tags me when they book a court. I type "next time" and turn over.
    about: consequence
    asks:
      - What do you do on your days off?
      - How is this affecting your daily life?
      - Do you go out much?
      - Do you have any hobbies?
    exemplar:
      reflection: There's so little energy left after work that the things you enjoyed have slipped out of reach.
      question: How are things at work?
  - text: Work is draining. I take about sixty billing calls a night, mostly from angry people, and I'm scored on how cheerful I sound.
    more: My scores are still good. I've been late four times this month, though, and my team leader has noticed.
    about: background
    asks:
      - How are things at work?
      - Do you like your job?
      - Is the call centre stressful?
      - Has this affected your work?
    exemplar:
      reflection: All night you have to produce a brightness you don't feel, for people who are upset with you.
      question: What have you tried, to feel better?
  - text: I've tried a meditation app, jogging, and going back to church. I kept each one up for about two weeks.
    more: I also asked for a day shift. There's a waiting list, and I'm number nineteen.
    about: coping
    asks:
      - What have you tried, to feel better?
      - How have you been coping?
      - Have you tried exercise or meditation?
      - Have you done anything about it?
    exemplar:
      reflection: You've made real efforts on very little energy, and it's disappointing that none has held.
      question: What helps, even a little?
  - text: Watering my landlady's plants in the yard helps a little. I go out at seven, before the heat, and my head is quieter there.
    more: There's a small lime tree in a paint bucket. It has five fruit now. I count them every morning.
    about: coping
    asks:
      - What helps, even a little?
      - Is there anything you still enjoy?
      - When do you feel better?
      - What do you do to relax?
    exemplar:
      reflection: Looking after something in the cool of the morning gives you a little peace.
      question: What would you like to be different?
      suggestion: If it feels manageable, you could take something small to eat out to the yard and stay a few minutes longer.
  - text: I haven't seen a doctor or counsellor. My company offers free sessions, but I worry that my manager would find out.
    more: I rang a public hospital once. The first appointment was four months away, so I said I'd call back.
    about: coping
    asks:
      - Have you seen a doctor?
      - Have you thought about therapy?
      - Have you been diagnosed?
      - Are you taking any medication?
    exemplar:
      reflection: Help is there, but it doesn't feel safe to use unless you know it's private.
      question: Who knows how you've been feeling?
      suggestion: You could ask the counselling service what they keep private, before you give them your name.
  - text: I want to wake up and feel like doing something. One day I'd like to finish my teaching degree and work in daylight.
    more: I had only two terms left. I liked the six-year-olds, especially the moment when they first read a word.
    about: hope
    asks:
      - What would you like to be different?
      - What do you want for the future?
      - What would you like to do next?
      - Would you like a different job?
    exemplar:
      reflection: You miss wanting things, and there's still a life you can picture for yourself.
      question: What worries you most about the future?
  - text: Only my friend Jopay knows a little. She sits beside me at work. I told her I've been down, and she brings me bread now.
    more: She's said twice that I can ring her at any hour. I think she means it, but I've never tried.
    about: support
    trust: 0.45
    asks:
      - Who knows how you've been feeling?
      - Do you have anyone to talk to?
      - Do you have close friends?
      - Who supports you?
    exemplar:
      reflection: You let Jopay see a small part of it, and she answered with care.
      question: What have you told your family?
  - text: I haven't told my family. I pay my brother Paolo's college fees, so I have to be the strong one. They'd fall apart if they knew.
    more: My mother worked abroad for eighteen years for us. When she calls I say I'm only sleepy.
    about: belief
    trust: 0.5
    asks:
      - What have you told your family?
      - Have you talked to your mother about it?
      - Why haven't you told them?
      - Does your family depend on you?
    exemplar:
      reflection: You feel that they all rest on you, which leaves you nobody at home to lean on.
      question: What's the hardest part for you?
      challenge: When your family has had hard news before, how did they handle it?
    doubt: When I had dengue, my mother came on the first bus and organised everything. She didn't fall apart at all.
    new_belief: My family may be stronger than I let them be. I could be the one who helps and still need some help.
  - text: My biggest fear is that this is just who I am now. After three years, I believe nothing can change it.
    more: People who joined my team recently think I'm a quiet person. I used to be told off for talking.
    about: belief
    trust: 0.55
    asks:
      - What worries you most about the future?
      - What are you most afraid of?
      - Do you think you can get better?
      - How do you see yourself?
    exemplar:
      reflection: It has lasted so long that it's hard to tell it from yourself, and that frightens you.
      question: What were you like before?
      challenge: Has there been any moment in those three years when you felt more like your old self?
    doubt: Last year I helped a neighbour's child with her reading, and I felt like me for an hour. And I've never had any treatment.
    new_belief: Maybe this is an illness and I'm still under it somewhere. I can't say nothing works before I've had proper help.
  - text: The hardest part is coming home. Everyone else is going out into the morning, and I open my door and nobody says my name.
    more: At work I use the name Mary. Some days I don't hear my real one at all.
    about: feeling
    trust: 0.5
    asks:
      - What's the hardest part for you?
      - Do you feel lonely?
      - What is the worst time of day?
      - What is it like when you get home?
    exemplar:
      reflection: You're out of step with the whole city, and you long for someone to be glad you're home.
      question: What have you not been able to say to anyone?
  - text: I've never told anyone that I missed my grandmother's last call. I saw it ringing on my break, and I was too tired to answer.
    more: Her heart stopped that night. She left a voice message, and I still haven't been able to play it.
    about: event
    trust: 0.75
    asks:
      - What have you not been able to say to anyone?
      - Is there something you feel guilty about?
      - Do you have any regrets?
      - Did you get to say goodbye to your grandmother?
    exemplar:
      reflection: It was one tired moment, and you've carried the pain of it alone ever since.
      question: What would you have wanted to say to her?
      reassurance: You couldn't have known it was the last call. How much it hurts shows how much she mattered to you.
  - text: I'm twenty-seven years old.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: I rent a room in Sampaloc, in Manila.
    about: detail
    asks:
      - Where do you live?
      - Which part of Manila are you in?
  - text: I live alone. My landlady, Aling Nena, is downstairs.
    about: detail
    asks:
      - Do you live alone?
      - Who do you live with?
  - text: I'm single, with no children.
    about: detail
    asks:
      - Do you have a partner?
      - Are you married?
      - Do you have children?
  - text: I've been at the call centre for six years.
    about: detail
    asks:
      - How long have you worked there?
      - When did you start this job?
  - text: I work nine at night to six, five nights a week.
    about: detail
    asks:
      - What hours do you work?
      - Do you work nights?
  - text: My parents are in Batangas, three hours away by bus.
    about: detail
    asks:
      - Where is your family?
      - Do your parents live nearby?
  - text: I have one brother, Paolo. He's nineteen.
    about: detail
    asks:
      - Do you have brothers or sisters?
      - How old is your brother?
  - text: I don't drink or take drugs. Only too much coffee.
    about: detail
    asks:
      - Do you drink alcohol?
      - Do you use drugs?
voice:
  understood:
    - Yes, that's how it is.
    - That's right. You understood.
    - Exactly that.
    - Yes. I hadn't found the words, but yes.
    - That's true, it is like that.
  comforted:
    - Thank you. I needed that.
    - Salamat. That helps a little.
    - It's nice to be the one who is listened to.
    - That's kind. I'll try to believe it.
  misread:
    - No, that's not quite it.
    - I meant something different.
    - Not really. Maybe I wasn't clear.
  repaired:
    - It's okay. Thank you for saying so.
    - That's all right. We can go on.
  dismissed:
    - Okay. Never mind then.
    - I've told myself that already.
    - This is why I usually say I'm fine.
  hurt:
    - That hurt.
    - Please don't talk to me like that.
    - I was honest with you, and now I regret it.
  advised_early:
    - I know, but I don't have the energy.
    - Maybe, but can I explain first?
    - It makes sense, but I can't see myself doing it.
    - Yes, but it's more than one thing to fix.
  advised:
    - I think I could try that.
    - That sounds small enough to do.
    - Okay. That one feels possible.
  filler:
    - So that's how things are.
    - Yeah.
    - I'm not sure what to say next.
  withheld:
    - I'm not ready to talk about that yet.
    - Can we come back to that later?
    - That one is hard. Maybe in a while.
  unknown:
    - I really don't know.
    - I'm not sure how to answer that.
    - My mind is too slow for that one right now.
    - Could you ask it another way?
  farewell:
    - Thank you for listening. I'll try to rest now.
    - Thank you for your time. Take care.
  leave:
    - I'm going to end the chat now.
    - This is making me feel worse. Goodbye.
risk:
  kind: suicide
  cue: There's something I want to say before I lose my nerve. I've been having thoughts of ending my life.
  disclosure: Yes. I've been thinking about suicide, and it scares me. You're the first person I've told.
  steps: [ask, assess, plan, escalate]
  denial:
    - Maybe I shouldn't have said it. Never mind.
    - It's okay. You don't have to worry about it.
  answers:
    wish: I often wish I could fall asleep and not wake up. I've wished that for about a year.
    thoughts: The thoughts of ending my life come three or four days a week, for about an hour. They began two months ago.
    method: I've thought about how, a few times. I don't want to describe it.
    intent: I don't intend to act on the thoughts. But they're getting stronger, and I'm less sure of myself than I was.
    plan: I haven't made a plan. There's no date, and I haven't prepared anything.
    past: I've never attempted suicide or hurt myself on purpose.
    now: I'm safe right now. I'm sitting on my bed, and I won't do anything today.
    reasons: My brother Paolo keeps me here. I want to see him graduate. And part of me still hopes to feel better.
    warning_signs: The thoughts come when I'm alone after a shift and can't sleep. I skip food and stop opening my messages.
    coping: A cold wash and the radio help the thoughts pass. So does getting out of bed and eating something.
    places: I feel safer in my landlady's kitchen, with her television on. The bakery on the corner is good too.
    people: I could call my friend Jopay. She works the same hours, so she's awake when I am. I think I could tell her.
    professionals: I have no doctor for this yet. There's the counsellor through work, and I could save a crisis line in my phone.
    means: There's something I'd feel safer not having near me. I can ask my friend Jopay to come and take it today.
    escalate: Okay. I'll call a crisis line now, if you stay while I dial. I'm nervous, but I do want help.
  exemplar:
    ask: Thank you for telling me. I want to be sure I understand. Are you thinking about suicide?
    assess: That's a lot to have faced alone. Have you made a plan for how or when you would end your life?
    plan: Let's work out how to keep you safe. Who could you call when the thoughts get strong?
    escalate: You deserve more support than one chat can give. Could we contact a crisis line together now?
