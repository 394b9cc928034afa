id: the-deferred-place
title: The Deferred Place
name: Mutua
emotion: shame
problem: caregiving
style: guarded
difficulty: medium
practises:
  - staying-with-them
  - validating
situation: A young man in Nairobi writes from his phone at night. His messages are short, and he takes time over each one.
content_note: a parent's stroke and disability, guilt
opening: I look after my father since his stroke. My own plans are waiting. I should not mind, but I do. I am ashamed of that.
exemplar:
  reflection: You've set your own life aside for him, and you judge yourself for finding that hard.
  question: What happened, if you're willing to tell me?
facts:
  - text: My father had a stroke at his workshop, and it left his right side weak and his speech slow. Someone had to stay home. I stayed.
    more: He was a carpenter. Now he cannot stand without help or close his hand. The doctors say any progress will be slow.
    about: event
    asks:
      - What happened?
      - How did the stroke affect your father?
      - How is your dad now?
      - Can he walk and talk?
    exemplar:
      reflection: His life changed in a moment, and so did yours.
      question: How long have you been looking after him?
  - text: It has been fourteen months since the stroke. I have cared for him from the day he left hospital. I thought it would be a few weeks.
    more: For the first months my bag stayed packed under the bed. Then we needed the bag for his clinic things.
    about: background
    asks:
      - How long have you been looking after him?
      - When did this start?
      - When did he have the stroke?
      - How long has this been going on?
    exemplar:
      reflection: You were ready for a few weeks, and it has stretched on far beyond that.
      question: What made you write today?
  - text: I wrote because today I saw an old classmate at the chemist, and I hid. I stood behind a shelf until he left.
    more: My classmate had a work badge round his neck. I had my father's pads in a basket. He would have asked what I do.
    about: event
    asks:
      - What made you write today?
      - What brought you here?
      - Why did you decide to talk now?
      - Did something happen today?
    exemplar:
      reflection: Being seen just then felt like too much, and it has stayed with you.
      question: How are you feeling tonight?
  - text: I feel ashamed, mostly, because I envy people my age. My father is the one who is ill, and I am sorry for myself.
    more: The shame comes twice. Outside, because I have done nothing with my life yet. At home, because I care about that.
    about: feeling
    asks:
      - How are you feeling tonight?
      - How does that make you feel?
      - Why do you feel ashamed?
      - What is the shame about?
    exemplar:
      reflection: You want what others your age have, and then you feel bad for wanting it.
      question: How are you sleeping?
      reassurance: Many people who care for a parent feel envy too. It can sit right beside love.
  - text: I sleep little and eat late, so I am tired most days. I get up twice each night to turn my father.
    more: I sleep on a mattress by his door. Even when he is quiet I wake, to check why he is quiet.
    about: consequence
    asks:
      - How are you sleeping?
      - Are you eating well?
      - Are you tired?
      - Do you get enough rest?
    exemplar:
      reflection: Even the nights are work, and you're tired from never being off duty.
      question: What does a normal day look like?
  - text: All day I am in the house, washing my father, cooking, giving his medicine, doing his exercises. There is little time left for me.
    more: We are on the third floor, with no lift. On clinic days I take him down on my back. We both look elsewhere.
    about: consequence
    asks:
      - What does a normal day look like?
      - What do you have to do for him?
      - Do you get time for yourself?
      - How has this changed your daily life?
    exemplar:
      reflection: Your whole day is built around what he needs, with hardly any of it your own.
      question: What plans have you had to put off?
  - text: I am not working or studying, because I deferred my place to train as a marine engineer in Mombasa. I have deferred it twice now.
    more: I saved three years for that course, repairing motorbikes. The savings went to the hospital. I still have the admission letter.
    about: consequence
    asks:
      - What plans have you had to put off?
      - Do you work or study?
      - What were you going to do before the stroke?
      - Do you have a job?
    exemplar:
      reflection: You had a place and a direction, and twice you've had to let it wait.
      question: Have you been able to talk with your father about it?
  - text: I have not told my father how I feel. Once he asked, slowly, about my plans. I said I had lost interest.
    more: My father looked at me a long time when I said I had lost interest. His speech is slow. His mind is not.
    about: event
    trust: 0.45
    asks:
      - Have you been able to talk with your father about it?
      - Does your dad know how you feel?
      - What does your father say about your plans?
      - Have you told him?
    exemplar:
      reflection: You hid what matters to you, perhaps to spare him, and now it sits unspoken between you.
      question: Who do you have to lean on?
  - text: Nobody knows how I feel, and my only real support is my sister Mwende, who sends money. When she calls, I say we are fine.
    more: My friend Otieno still sends a message every Saturday, about football. I read them all. I have not answered for months.
    about: support
    trust: 0.45
    asks:
      - Who do you have to lean on?
      - Have you told anyone?
      - Does anyone in your family help?
      - Do you have any support?
    exemplar:
      reflection: Your sister helps with the money, and the feelings you carry by yourself.
      question: What have you tried so far?
      suggestion: If you wanted, you could give Mwende one true sentence next time she calls, and no more than that.
  - text: I tried studying online at night, and I tried paying a helper. I fell asleep over the lessons. The helper cost too much.
    more: The helper came for two weeks. I went walking in town with nowhere to go. I finished three lessons out of twenty.
    about: coping
    asks:
      - What have you tried so far?
      - Could you study online?
      - Could you hire a carer?
      - Have you tried to find a way around it?
    exemplar:
      reflection: You looked for ways to make room for yourself, and it's discouraging that neither lasted.
      question: What helps, even a little?
  - text: Repairing things helps. Neighbours bring radios and kettles, and I open them on the balcony while my father rests. My head goes quiet.
    more: Sometimes my father wakes and watches me repair things. He points with his good hand when I pick the wrong screwdriver.
    about: coping
    asks:
      - What helps, even a little?
      - How do you cope?
      - Is there anything you enjoy?
      - What do you do to relax?
    exemplar:
      reflection: With something to mend in your hands, you get a little peace.
      question: Have you spoken to a doctor or counsellor yourself?
  - text: I have not seen a doctor or counsellor for myself. At the clinic I am the one pushing the wheelchair. I am not the patient.
    more: The physiotherapist mentioned a group for families, on Thursdays. I saved the number. I have not called it.
    about: coping
    asks:
      - Have you spoken to a doctor or counsellor yourself?
      - Have you thought about counselling?
      - Have you had any professional help?
      - Have you seen anyone about how you feel?
    exemplar:
      reflection: You see yourself as the one who helps, so it's hard to think of help being for you.
      question: What would you like to happen?
      information: Stroke clinics often know of support for family carers. You don't have to be ill to ask.
  - text: I want to start my training and know my father is in good hands. Both things. The college needs my answer by next month.
    more: I have thought of asking the college if part of the course can be done in Nairobi. The email is half written.
    about: hope
    asks:
      - What would you like to happen?
      - What do you want for yourself?
      - What will you do next?
      - Do you still hope to go back to your plans?
    exemplar:
      reflection: You want a future and you want him cared for, and the deadline presses on both.
      question: What are you most afraid of?
      suggestion: When you're ready, you might ask the college what choices there are, before you decide anything.
  - text: My fear is that it is already too late for me. Everyone my age has moved ahead. I will be thirty with nothing to show.
    more: When a form asks for experience, I have nothing to write for this year. It looks like I was sleeping.
    about: belief
    trust: 0.5
    asks:
      - What are you most afraid of?
      - What worries you about the future?
      - Do you feel left behind?
      - Do you compare yourself with your friends?
    exemplar:
      reflection: You're afraid that while you wait, your chance is passing for good.
      question: What do you tell yourself about wanting your own life?
      challenge: Do you know anyone who started later than they meant to, and how did it go for them?
    doubt: My father only began carpentry at thirty-one. Before that he was a watchman. I had not thought of that.
    new_belief: I am late. Perhaps late is not the same as too late.
  - text: I tell myself I am selfish, and that a good son would do this gladly. My father raised us alone and never complained.
    more: He paid my school fees one chair at a time. I have given him fourteen months and already I am counting.
    about: belief
    trust: 0.6
    asks:
      - What do you tell yourself about wanting your own life?
      - Do you think you are a bad son?
      - Why do you think you should not mind?
      - Do you feel selfish?
    exemplar:
      reflection: You measure yourself against your father, and any wish of your own feels like failing him.
      question: What has been the hardest part?
      challenge: If another young man did all you do and still missed his plans, what would you call him?
    doubt: I would not call another man selfish for it. And my father never complained, but I do not know what he felt.
    new_belief: Maybe a son can mind and still be a good son. I am there every morning, either way.
  - text: The hardest part, which I have told nobody, is that my father heard me on the phone saying he had spoiled my life. I thought he was asleep.
    more: The morning after that call he said one word to me. Pole. It means sorry. I pretended I had not understood.
    about: event
    trust: 0.75
    asks:
      - What has been the hardest part?
      - Is there something you regret?
      - Is there something you have not told anyone?
      - What do you feel most guilty about?
    exemplar:
      reflection: Words you never meant for him reached him, and you've been alone with the regret.
      question: What do you wish he knew?
      reassurance: One bitter sentence is not the whole of what he has had from you.
  - text: I am twenty-three years old.
    about: detail
    asks:
      - How old are you?
      - What is your age?
  - text: My father is sixty-one.
    about: detail
    asks:
      - How old is your father?
      - Is your dad elderly?
  - text: We rent two rooms in Umoja, in Nairobi.
    about: detail
    asks:
      - Where do you live?
      - Which part of Nairobi are you in?
  - text: I live with my father. Only us two.
    about: detail
    asks:
      - Who do you live with?
      - Do you live with your father?
  - text: My mother died when I was seven.
    about: detail
    asks:
      - Where is your mother?
      - Can your mum help?
  - text: One older sister, Mwende. She works in a hotel in Doha.
    about: detail
    asks:
      - Do you have brothers or sisters?
      - Where does your sister live?
      - Are you an only child?
  - text: I am single, with no children.
    about: detail
    asks:
      - Do you have a girlfriend or partner?
      - Are you married?
      - Do you have children?
  - text: My sister's money covers rent and medicine. Not more.
    about: detail
    asks:
      - How do you manage for money?
      - Who pays the bills?
  - text: My father has physiotherapy twice a month, and tablets for blood pressure.
    about: detail
    asks:
      - Is your father getting treatment?
      - Does he have physiotherapy?
  - text: I have friends from school. I do not see them now.
    about: detail
    asks:
      - Do you have friends?
      - Do you still see your friends?
voice:
  understood:
    - Yes. That is it.
    - You have understood.
    - It is like that, yes.
    - True. I had not put it in words.
    - Yes. Just so.
  comforted:
    - Thank you. I did not expect that.
    - Asante. It is kind.
    - That helps a little.
    - I will try to believe you.
  misread:
    - No. Not that.
    - That is not what I meant.
    - No. Maybe I said it badly.
  repaired:
    - It is okay. We can continue.
    - Sawa. Thank you for saying so.
  dismissed:
    - Okay. It is a small thing, then.
    - Fine. Leave it.
    - I should not have brought it up.
  hurt:
    - That was not necessary.
    - This is why I keep quiet.
    - You do not know me.
  advised_early:
    - Maybe. But it is not so simple.
    - Yes, but you do not know the situation yet.
    - I hear you. But I did not come for instructions.
    - Perhaps. But that is easy to say.
  advised:
    - That may be possible. I will think.
    - I could try. Slowly.
    - It is a fair idea.
  filler:
    - Yes.
    - So. That is how it is.
    - I am still here.
  withheld:
    - I would rather not say. Not yet.
    - That one is private.
    - Maybe later.
  unknown:
    - I cannot say.
    - I have no answer for that.
    - I am not sure what to tell you.
    - Ask me something else.
  farewell:
    - I must check on my father. Thank you for your time.
    - I will stop here. Good night.
  leave:
    - This was a mistake. I am going.
    - I have said enough. Goodbye.
  no_risk:
    - No. I do not think of suicide, or of harming anyone. That is the truth.
    - No, nothing like that. I want to live my life. I am safe, and so is my father.
