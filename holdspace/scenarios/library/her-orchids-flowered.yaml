id: her-orchids-flowered
title: Her Orchids Flowered
name: Mário
emotion: sadness
problem: grief
style: drifting
difficulty: medium
practises: [staying-with-them, reflecting]
situation: An older Japanese-Brazilian man writes from São Paulo one afternoon. He is courteous and unhurried, and his thoughts tend to wander.
content_note: death of a spouse, cancer, loneliness
opening: Good afternoon. My wife, Harumi, died fourteen months ago. People told me the first year is the worst, so I waited. I am sadder now than before.
exemplar:
  reflection: You got through a whole year expecting some relief, and instead you miss Harumi even more.
  question: Would you like to tell me what happened to Harumi?
facts:
  - text: Harumi died of cancer of the pancreas, four months after they found it. We had thought it was only her digestion.
    more: I looked after her at home until the last week. I learned to wash her hair with a jug. She said I was too slow.
    about: event
    asks:
      - Would you like to tell me what happened to Harumi?
      - What happened?
      - How did your wife die?
      - Was she ill for long?
    exemplar:
      reflection: It looked like something small, and then you had only four months. That was so little time.
      question: When did the sadness begin to grow?
  - text: The sadness grew two months ago, after the one-year service at the temple. Until then there was always a form to sign or something to arrange.
    more: Everyone ate, stacked the chairs and said I had done well. I came home and there was nothing more to do for her.
    about: event
    asks:
      - When did the sadness begin to grow?
      - How long have you felt this way?
      - When did this start?
      - Has it got worse lately?
    exemplar:
      reflection: The tasks carried you through the year, and when they ended there was only the missing her.
      question: What made you write today?
  - text: I am writing because Harumi's orchids flowered this morning. I called into the kitchen for her to come and see. I actually waited.
    more: Last year they gave nothing, and I thought I had ruined them. Now there are eleven yellow flowers and only me to count them.
    about: event
    asks:
      - What made you write today?
      - Why did you decide to talk now?
      - Did something happen today?
      - What brings you here?
    exemplar:
      reflection: For a moment she was just in the next room, and then you had to remember all over again.
      question: How are you feeling now?
  - text: I feel a quiet sadness that stays all day. We say saudade. It is like being homesick while I sit in my own house.
    more: The tears come at foolish times. I was dry at the funeral, and then I cried in the bank over her signature.
    about: feeling
    asks:
      - How are you feeling now?
      - What is the sadness like?
      - Do you miss her?
      - How would you describe your mood?
    exemplar:
      reflection: Harumi was what made it home, and you long for her all through the day.
      question: How have you been sleeping and eating?
      information: Many people find the second year harder than they expected. Grief doesn't keep to a calendar.
  - text: I sleep in pieces, on the sofa, and I eat little. The bed is too wide, and I only know how to cook rice for two.
    more: Mostly I have bread and cheese, standing at the sink. At the table I would have to face her chair.
    about: consequence
    asks:
      - How have you been sleeping and eating?
      - Are you sleeping all right?
      - Do you eat properly?
      - Are you looking after yourself?
    exemplar:
      reflection: Even sleeping and eating were things you did as a pair, and each one reminds you she's gone.
      question: How do you spend your days?
  - text: My days are long, and mostly indoors. I water the plants, buy bread and read the paper. Then it is nine in the morning.
    more: On Saturdays I used to play table tennis at the club. I have not gone since Harumi fell ill.
    about: consequence
    asks:
      - How do you spend your days?
      - How is this affecting your daily life?
      - Do you get out much?
      - What is a normal day like?
    exemplar:
      reflection: The little jobs are soon done, and then there are so many empty hours ahead of you.
      question: What was Harumi like?
  - text: Harumi was quick, noisy and always laughing. She taught mathematics, and she shouted at the football on television. I was the quiet one.
    more: She knew every seller at the street market by name. It took us two hours to buy tomatoes. I used to complain.
    about: background
    asks:
      - What was Harumi like?
      - Can you tell me about your wife?
      - What do you remember most about her?
      - What kind of person was she?
    exemplar:
      reflection: She filled your life with noise and laughter, and your fondness for her is in every word.
      question: What work did you do in those years?
  - text: I am retired, after forty years as an optician with my own small shop. I closed it so that Harumi and I could travel.
    more: We managed one journey, to Salvador. Portugal was to be next. The guidebook still has her little papers in it.
    about: background
    asks:
      - What work did you do in those years?
      - What do you do for a living?
      - Are you retired?
      - Do you still work?
    exemplar:
      reflection: You set these years aside to spend with her, and you've lost those plans as well.
      question: What have you tried, to get through this time?
  - text: I have tried keeping busy, and sorting Harumi's clothes, as everyone advised. I folded one cardigan, found a shopping list in the pocket, and stopped.
    more: The list says eggs, soap, and something nice for Mário. I keep wondering what it was going to be.
    about: coping
    asks:
      - What have you tried, to get through this time?
      - How have you been coping?
      - Have you sorted through her things?
      - Have you tried keeping busy?
    exemplar:
      reflection: You did what people advised, and one scrap of paper brought her so close that you couldn't continue.
      question: What brings you a little comfort?
      reassurance: There's no date by which her things have to be sorted. You can take as long as you need.
  - text: Talking to Harumi's photograph helps. Each morning I put a small coffee beside it and tell her the news of the street.
    more: I give her the football results too. When Corinthians lose, I break it to her gently.
    about: coping
    asks:
      - What brings you a little comfort?
      - What helps?
      - Do you ever talk to her?
      - Is there a time of day that feels easier?
    exemplar:
      reflection: That morning coffee keeps you close to her, and for a while you have someone to tell.
      question: Who else do you have to talk to?
      information: Many bereaved people keep talking to the person they love, and find it a real comfort.
  - text: My daughter Cláudia rings every night, and my old friend Osvaldo sometimes knocks. I tell them both I am fine. Neither knows how sad I am.
    more: Cláudia has lost her mother, after all. We each avoid the name, to spare the other, and discuss my blood pressure.
    about: support
    trust: 0.45
    asks:
      - Who else do you have to talk to?
      - Do you have any support?
      - Does your family know how you feel?
      - Do you have friends you can turn to?
    exemplar:
      reflection: Two people keep reaching out, and you're still alone with the sadness behind that word, fine.
      question: Have you spoken to a doctor or a counsellor?
      suggestion: If it feels right, you might share one memory of Harumi with Cláudia, and see how it is for you both.
  - text: I have had no counselling, but my doctor gave me a leaflet for a bereavement group. I went as far as the door, once.
    more: They meet on Wednesdays at the health centre. I heard people laughing inside, and I thought I must have the wrong room.
    about: coping
    trust: 0.45
    asks:
      - Have you spoken to a doctor or a counsellor?
      - Have you had any professional help?
      - Have you tried a grief group?
      - Would you consider therapy?
    exemplar:
      reflection: Part of you wanted that company enough to go there, and the last step was too much that day.
      question: What do you tell yourself about still feeling so sad?
  - text: I tell myself I am doing this badly. A sensible man would be better after a year. I have had my turn at being sad.
    more: My neighbour lost his wife the same winter, and he goes dancing now. I feel like a pupil kept back a class.
    about: belief
    trust: 0.5
    asks:
      - What do you tell yourself about still feeling so sad?
      - Do you think you should be over it by now?
      - Are you hard on yourself?
      - Why don't you tell people how you feel?
    exemplar:
      reflection: You feel your time for grieving has run out, so you judge yourself for every sad day.
      question: What are you most afraid of?
      challenge: If Harumi were the one left, and still sad after fourteen months, what would you think of her?
    doubt: I would never have given Harumi a time limit. She cried for her mother for years, and I thought it quite natural.
    new_belief: Perhaps one year is not very long, beside forty-seven. I may be sad without being a bad pupil.
  - text: I am afraid of forgetting Harumi. If I let myself enjoy things, she will fade, and that will be my doing. Sadness keeps her near.
    more: Last week I could not bring back her voice for a whole afternoon. I sat very still until it came.
    about: belief
    trust: 0.6
    asks:
      - What are you most afraid of?
      - What worries you most?
      - Are you scared of forgetting her?
      - What stops you enjoying things?
    exemplar:
      reflection: The sadness feels like your last hold on her, so feeling better seems like losing her again.
      question: What would you hope for, in time?
      challenge: Has there been a happy moment when she felt closer to you, rather than further away?
    doubt: My granddaughter cheated at cards at New Year, and I laughed. I could hear Harumi so clearly then. That is curious.
    new_belief: Maybe she is in some of the cheerful moments too. I could try one or two, and see if she comes.
  - text: I would like to write down our stories for my granddaughter, so she knows who Harumi was. I have bought the notebook.
    more: I would begin with the day we met. She sat on her glasses, came to have them mended, and blamed the glasses.
    about: hope
    trust: 0.45
    asks:
      - What would you hope for, in time?
      - What do you want?
      - What would you like to do next?
      - Is there anything you look forward to?
    exemplar:
      reflection: You want Harumi to be known and remembered, and you've taken a first small step towards it.
      question: What has been hardest for you?
      suggestion: You might begin with just one short story, on a day when you feel like her company.
  - text: The hardest thing, and nobody knows it, is that Harumi tried to say goodbye and I stopped her. I said not to talk nonsense.
    more: She patted my hand and asked about the gas bill instead. Two days later she died. I will never know what she wanted to say.
    about: event
    trust: 0.75
    asks:
      - What has been hardest for you?
      - Do you have any regrets?
      - Did you get to say goodbye?
      - Is there something you haven't told anyone?
    exemplar:
      reflection: You couldn't bear to hear goodbye, and you've been alone with the ache of those unspoken words.
      question: What would you say to her now, if you could?
      reassurance: Many people can't face that conversation with someone they love. It doesn't undo the years you had together.
  - text: I am seventy-four years old.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: I live in Saúde, in the south of São Paulo.
    about: detail
    asks:
      - Where do you live?
      - Which part of the city are you in?
  - text: I live alone now, in the same small house.
    about: detail
    asks:
      - Do you live alone?
      - Who do you live with?
  - text: We were married for forty-seven years.
    about: detail
    asks:
      - How long were you married?
      - How long were you together?
  - text: Harumi was seventy-one when she died.
    about: detail
    asks:
      - How old was your wife?
      - What age was Harumi when she died?
  - text: I have one daughter, Cláudia, and a granddaughter of nine.
    about: detail
    asks:
      - Do you have children?
      - Do you have grandchildren?
  - text: My daughter is in Curitiba, six hours away by bus.
    about: detail
    asks:
      - Where does your daughter live?
      - Is your family nearby?
  - text: I was born in Marília. My grandparents came from Kumamoto.
    about: detail
    asks:
      - Where were you born?
      - Is your family from Japan?
  - text: We met when she came into my shop with broken glasses.
    about: detail
    asks:
      - How did you meet?
      - Where did you first meet Harumi?
  - text: I am Buddhist for funerals and Catholic for weddings.
    about: detail
    asks:
      - Are you religious?
      - Do you have a faith?
voice:
  understood:
    - Yes, it is just so.
    - You have understood me.
    - That is it. I had not found the words.
    - Yes. You listen carefully.
    - Pois é. That is how it is.
  comforted:
    - Thank you. You are gentle with me.
    - It does me some good to hear that.
    - Obrigado. I will keep those words.
    - Ah. I am breathing a little easier.
  misread:
    - Not quite. Perhaps I explained it badly.
    - No, it is something different.
    - Forgive me, that is not what I meant.
  repaired:
    - Please, it is all right. Let us continue.
    - Thank you. I also lose my way in conversations.
  dismissed:
    - Yes, people tell me such things.
    - Of course. I have talked too much.
    - I see. It is a small matter, then.
  hurt:
    - That is painful to read.
    - I did not expect to be spoken to so.
    - I think that was not kind.
  advised_early:
    - Perhaps, but I have not the heart for it yet.
    - It is good advice, but I was hoping to talk a little first.
    - Yes, but afterwards I would still miss her.
    - You may be right, but you go rather fast for me.
  advised:
    - I could try that, slowly.
    - That seems possible. Let me write it down.
    - Yes, I think I might manage so much.
  filler:
    - Well. So it is.
    - I am still here. I type slowly.
    - Now, where was I?
  withheld:
    - A little later, if you will allow me.
    - I cannot speak of that just yet.
    - Let us leave that drawer closed for now.
  unknown:
    - I would not know what to answer.
    - Ah, I cannot say.
    - I must think about that for longer.
    - Forgive me, nothing comes to mind.
  no_risk:
    - No. I am very sad, but I have no thoughts of ending my life or of harming anyone. You are right to ask.
    - No, truly. I miss her, but I want to live, and I am quite safe.
  tangent:
    - The egg van is passing now, thirty eggs for a price I do not believe.
    - It looks like rain, and I think I left a towel on the line.
    - They are building another tower on the corner, where there was a very good bakery.
    - There is a thrush in this street that starts singing before four, nobody knows why.
    - The letters on this telephone are so small, and it keeps changing my words.
    - The persimmons were expensive this year, and not even sweet.
  farewell:
    - Thank you for your company. I wish you a good evening.
    - You have been patient with me. Até logo.
  leave:
    - I think I will stop here. Please excuse me.
    - This is not doing me good. I will say good afternoon.
