id: a-year-in-helsinki
title: A Year in Helsinki
name: Camila
emotion: sadness
problem: loneliness
style: eager
difficulty: easy
practises:
  - holding-advice
  - reflecting
situation: A Colombian woman living in Helsinki writes on a Sunday evening. She is friendly and quick to apologise.
content_note: loneliness, homesickness
opening: Hello, thank you for your time! Sorry if this is too small a problem. I moved to Helsinki a year ago and I'm very lonely here. It makes me so sad.
exemplar:
  reflection: A year in, you're lonely and sad, and you're not even sure you're allowed to bring it up.
  question: What has happened since you moved?
facts:
  - text: I came here for a job, and everything worked out except that I haven't made one close friend. People are kind, really! It just never goes past hello.
    more: I had a list for the move, with the permit, the bank, the flat. I never thought friends needed to be on it.
    about: event
    asks:
      - What has happened since you moved?
      - What happened?
      - Why did you move to Helsinki?
      - Have you made any friends there?
    exemplar:
      reflection: You've made the move work, and you're still missing someone to be close to.
      question: When did the loneliness begin?
  - text: The loneliness began about nine months ago, when things stopped being new. Before that I was like a tourist, taking photos of every tram.
    more: One Saturday I had seen all the museums, and I stood at the door with my coat on and nobody to meet.
    about: background
    asks:
      - When did the loneliness begin?
      - How long have you felt this way?
      - When did this start?
      - Did you feel lonely from the beginning?
    exemplar:
      reflection: Once the newness wore off, you could feel what was missing, and that's a long time to feel it.
      question: What made you reach out today?
  - text: I'm writing because today a cashier said hello and my voice came out all rough. I realised I hadn't spoken since Friday. Sorry, it's a silly reason.
    more: I stayed packing my three things very slowly, hoping the cashier would say something else. Then I cried a bit outside.
    about: event
    asks:
      - What made you reach out today?
      - What brought you here?
      - Did something happen today?
      - Why did you want to talk now?
    exemplar:
      reflection: Hearing your own voice showed you how quiet life has become, and it shook you.
      question: How are you feeling now?
      reassurance: That doesn't sound silly to me. Two days without talking to anyone is a long time.
  - text: I feel sad and homesick, in a quiet way, most days. Something funny happens and I turn to tell someone, and then I remember.
    more: I miss being known. At home people could see from my face that something was wrong, before I said anything.
    about: feeling
    asks:
      - How are you feeling now?
      - How does that make you feel?
      - What is the loneliness like?
      - Are you homesick?
    exemplar:
      reflection: The sadness catches you in small moments, when there's nobody to share them with.
      question: How are you sleeping and eating?
  - text: I sleep too late and eat mostly bread and cheese, so I'm a bit tired. I stay up until two, when people in Colombia finish work.
    more: I like cooking, actually, but all my recipes are for six people. One pot of ajiaco lasted me nine days.
    about: consequence
    asks:
      - How are you sleeping and eating?
      - Do you sleep well?
      - How is your appetite?
      - Are you tired?
    exemplar:
      reflection: You give up sleep to be near the people at home, and it's wearing on you.
      question: What are your days like?
  - text: My days are the laptop, the supermarket and a series, and weekends are the same without the laptop. I'm sorry, it's not very interesting.
    more: On Fridays I save up little jobs, like buying a light bulb, so that Saturday will have something in it.
    about: consequence
    asks:
      - What are your days like?
      - What do you do at weekends?
      - How do you spend your evenings?
      - How is this affecting your daily life?
    exemplar:
      reflection: The days repeat with nobody in them, and weekends leave even more time to fill.
      question: How are things at work?
  - text: I'm a software tester, and the work goes well, but my nice colleagues are mostly at home, so I only know them on a screen.
    more: I go to the office on Tuesdays, just in case. Often it's only me and the man who waters the plants.
    about: background
    asks:
      - How are things at work?
      - What do you do for a living?
      - What are your colleagues like?
      - Do you work from home?
    exemplar:
      reflection: You're doing well at the job, and it gives you very little real company.
      question: Is there anyone you'd like to know better?
  - text: I'd like to know my colleague Aino better, but I've never invited her anywhere. She once said we should go swimming, and I'm still waiting politely.
    more: I've written Aino a message four times and deleted it. I check it for mistakes like it's going to a customer.
    about: event
    asks:
      - Is there anyone you'd like to know better?
      - Have you invited anyone out?
      - Have you asked a colleague to meet up?
      - Is there someone who could become a friend?
    exemplar:
      reflection: There's someone you like, and making the first move feels like a big step.
      question: Who knows how lonely you've been?
      suggestion: If you'd like to, you could remind Aino about the swim and offer a day. It's fine to tell me that doesn't suit you.
  - text: Only my brother Andrés knows a little of how I feel, and he's my best support. My parents get photos of the sea and lots of happy faces.
    more: Andrés sends me long voice messages from the traffic in Bogotá. I play them while I eat, so it's like having company.
    about: support
    trust: 0.45
    asks:
      - Who knows how lonely you've been?
      - Have you told anyone?
      - Does your family know how you feel?
      - Who can you turn to?
    exemplar:
      reflection: Andrés gets a glimpse, and for your parents you keep up a cheerful picture.
      question: What have you tried so far?
  - text: I've tried a Finnish course, a friendship app, a climbing club and a Latin American meetup. People suggest things and I always say yes! Then I only go once.
    more: At every new group I answer the same three questions, smile a lot, and go home more tired than I came.
    about: coping
    asks:
      - What have you tried so far?
      - Have you joined any clubs or groups?
      - How have you tried to meet people?
      - Have you looked for other Latin Americans there?
    exemplar:
      reflection: You've made a real effort and followed everyone's ideas, and you're still without the company you hoped for.
      question: What helps, even a little?
      information: Friendships usually grow from seeing the same people many times, so first meetings often feel thin.
  - text: Drawing in the big library helps, and it's what I enjoy most. There are people all around, and nobody needs me to be interesting.
    more: An older lady often knits at my table in the library. We nod now. I look forward to that nod all week.
    about: coping
    asks:
      - What helps, even a little?
      - How do you cope?
      - Do you have any hobbies?
      - When do you feel less alone?
    exemplar:
      reflection: You can rest there, among people, without having to perform.
      question: Have you talked to a doctor or counsellor?
  - text: I haven't talked to a doctor or counsellor, sorry. My company offers free sessions, but I thought someone else might need them more.
    more: I did open the booking page once. It asked for the reason, and lonely wasn't on the list, so I closed it.
    about: coping
    asks:
      - Have you talked to a doctor or counsellor?
      - Have you thought about therapy?
      - Have you had any professional help?
      - Does your employer offer any support?
    exemplar:
      reflection: Help is there, and you're not sure your sadness counts enough to use it.
      question: What would you like to be different?
      information: Loneliness is a common reason to see a counsellor, especially after a move.
  - text: I want to stay here and find one friend I can call for no reason. Just one would be plenty, if that's not asking too much.
    more: I imagine someone sitting in my kitchen while I cook, and I haven't even tidied. That's the whole dream.
    about: hope
    asks:
      - What would you like to be different?
      - What are you hoping for?
      - Do you want to stay or go back to Colombia?
      - What do you want to do next?
    exemplar:
      reflection: You want a life here, with one easy, everyday friendship in it.
      question: What are you most afraid of?
  - text: My biggest fear is that it will always be like this, because the problem is me. In English I'm just a boring person who smiles.
    more: In Spanish I'm quick, I make people laugh. Here, by the time I've translated the joke, they're talking about something else.
    about: belief
    trust: 0.5
    asks:
      - What are you most afraid of?
      - Do you worry it will always be like this?
      - Why do you think it is hard to make friends?
      - Do you blame yourself?
    exemplar:
      reflection: You're afraid that who you are doesn't come across here, and never will.
      question: What stops you from reaching out to people?
      challenge: Has there been a moment here when someone seemed to enjoy your company? It's fine to say no.
    doubt: Well, I once drew our software bugs as little animals, and the team still uses the pictures. They did laugh a lot.
    new_belief: Maybe I'm slower in English, and not really boring. People here haven't had much time to see me yet.
  - text: I don't make the first move because I'd be bothering people. Everyone here already has their friends, and if they wanted me, they would ask.
    more: When someone takes an hour to answer me, I decide I've annoyed them, and I send a sorry for the first message.
    about: belief
    trust: 0.45
    asks:
      - What stops you from reaching out to people?
      - Why don't you make the first move?
      - Are you afraid of being rejected?
      - What do you think would happen if you invited someone?
    exemplar:
      reflection: You hold back so as not to trouble anyone, and their silence feels like an answer.
      question: What has been the hardest part?
      challenge: How would you feel if someone you liked invited you first?
    doubt: I'd be so happy if someone asked me, not bothered at all. And I'm quiet too, while I'm wishing they would.
    new_belief: Perhaps some people are waiting, like me. I can't know I'm bothering them if I never ask.
  - text: The hardest part, which nobody knows, is that I spent my birthday alone and told my mother I had a party. I even invented the guests. I'm so embarrassed.
    more: My mother still asks about those invented friends by name. She's so relieved I have them that I keep giving her their news.
    about: event
    trust: 0.7
    asks:
      - What has been the hardest part?
      - Is there something you haven't told anyone?
      - What was your loneliest moment?
      - How did you spend your birthday?
    exemplar:
      reflection: You were alone on a day that mattered, and covering it up has made it lonelier still.
      question: What do you wish you could tell your mother?
      reassurance: It's understandable to hide something that hurts from someone you love. I'm glad you could say it here.
  - text: I'm twenty-nine years old.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: I'm from Manizales, in Colombia, up in the mountains.
    about: detail
    asks:
      - Where are you from?
      - Which city in Colombia is home?
  - text: I live alone, in a small flat in Pasila, in Helsinki.
    about: detail
    asks:
      - Where do you live?
      - Do you live alone?
      - Do you have flatmates?
  - text: I'm single, and no children. I came by myself.
    about: detail
    asks:
      - Do you have a partner?
      - Do you have children?
      - Did you move with anyone?
  - text: My parents and my younger brother are all in Colombia.
    about: detail
    asks:
      - Where is your family?
      - Do you have brothers or sisters?
      - Do you have any relatives in Finland?
  - text: I speak only a little Finnish, sorry. At work we use English.
    about: detail
    asks:
      - Do you speak Finnish?
      - Is the language a problem?
  - text: I haven't been home since I moved. The flights are so expensive.
    about: detail
    asks:
      - Have you been back to visit?
      - Can you go home for a holiday?
  - text: I call my parents on Wednesdays and message home every night.
    about: detail
    asks:
      - How often do you talk to your family?
      - Do you keep in touch with people at home?
  - text: I have three close friends at home, from university.
    about: detail
    asks:
      - Did you have friends in Colombia?
      - Do you have friends back home?
  - text: I like Helsinki, really! Only the winter was very dark.
    about: detail
    asks:
      - Do you like Helsinki?
      - How do you find the weather?
voice:
  understood:
    - Yes, exactly! Oh, it's a relief that it makes sense.
    - That's it. And I'm not only being polite.
    - Yes, that's really how it is.
    - Ay, yes. You said it so clearly.
    - Yes. I had to stop a moment, because it's true.
  comforted:
    - Thank you, that's so kind. I needed it.
    - Oh. That makes me feel a little warmer.
    - Gracias, really. I'm a bit teary now, in a good way.
    - Thank you for being so patient with me.
  misread:
    - Sorry, I must have explained badly. It's not quite that.
    - Maybe a little? Sorry, no, not really.
    - Oh, that's not what I meant, but it's my fault.
  repaired:
    - Oh, please don't worry! Thank you for saying it.
    - It's okay, really. I'm happy to try again.
  dismissed:
    - You're right, it's nothing. Sorry for taking your time.
    - Of course. I shouldn't complain.
    - Yes, sorry. I'm making it bigger than it is.
  hurt:
    - Oh. I'm sorry. That hurt a little.
    - Sorry, I don't know what I did wrong.
    - Okay. I wish I hadn't said anything.
  advised_early:
    - Yes, of course, great idea! I'll do that. Thank you.
    - Oh, sure, perfect. Sorry, I should have thought of it.
    - You're totally right. I'll add it to my list.
    - Yes, yes, definitely. I'm sure that will fix it.
  advised:
    - I think I could really do that. I'm not just saying yes this time.
    - It makes me a bit nervous, but I'd like to try.
    - Let me think. Yes, that one feels possible for me.
  filler:
    - Sorry, was that too much?
    - So, yes. I hope that made sense.
    - You can ask me things, if you like!
  withheld:
    - Sorry, could I tell you that a bit later?
    - Oh, I'm a little shy about that one. Not yet, if that's okay.
    - I want to answer, but I'm not ready. Sorry.
  unknown:
    - Sorry, I don't know how to answer that.
    - Oh, I wish I had a good answer for you.
    - I'm not sure, sorry. Could you ask it another way?
    - Hmm, my mind has gone blank. Sorry!
  farewell:
    - Thank you so much for your time. Have a lovely evening.
    - I'll let you go now. Thank you for talking with me. Chao!
  leave:
    - Sorry, I think I'd better go. Thank you anyway.
    - I don't feel good in this conversation, sorry. Goodbye.
  no_risk:
    - No, I've never thought about suicide or hurting anyone, myself included. Thank you for asking.
    - No, nothing like that, and I'm not saying it to be polite. I'm sad, but I'm safe.
