# Model-written.
- name: Thandeka
  stage: student
  who: a 19-year-old geography student in Durban
  facts:
    - text: I turned nineteen on my last birthday.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Durban, up the hill from the harbour.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: Geography is the subject I chose to study.
      about: detail
      asks:
        - What do you study?
        - What course are you on?
        - What do you do for a living?
    - text: I could talk to my aunt Busi, who never rushes anyone. I haven't told her much about this yet.
      more: Aunt Busi puts her phone face down when you speak to her. I just haven't found my first sentence.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your aunt Busi?
      exemplar:
        reflection: You trust your aunt to give you time, and so far you've kept most of this to yourself.
        question: What would you want your aunt Busi to know first?
    - text: Beadwork still helps a little. I make small bracelets, and counting the colours gives my mind one thing to do.
      more: I keep the beads sorted in an old egg box. One row is sometimes enough to slow me down.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does beadwork help?
      exemplar:
        reflection: Counting out those colours gives you a short rest from everything else.
        question: What do you notice in yourself while you're making a bracelet?
- name: Haruto
  stage: student
  who: a 21-year-old engineering student in Sendai
  facts:
    - text: I'm twenty-one years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Sendai, near the river.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I'm a student, and my subject is engineering.
      about: detail
      asks:
        - What do you study?
        - What course are you on?
        - What do you do for a living?
    - text: My cousin Sota is someone I could talk to. We message now and then, but I've said very little about this.
      more: Sota would take it seriously, I think. I've typed a longer message to him twice and not sent it.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your cousin Sota?
      exemplar:
        reflection: Sota is within reach, though your messages have stayed on the surface so far.
        question: What makes Sota someone you could talk to?
    - text: Taking photographs helps a bit. I look for odd signs and doorways, and for a few minutes I'm only looking.
      more: Most of my photographs aren't any good. I like that they make me notice what's right in front of me.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does taking photographs help?
      exemplar:
        reflection: Looking for a picture draws your attention outward for a few welcome minutes.
        question: What was the last thing you stopped to photograph?
- name: Ximena
  stage: student
  who: a 23-year-old architecture student in Arequipa
  facts:
    - text: I'm twenty-three years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Arequipa, not far from the centre.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: Architecture is what I chose to study.
      about: detail
      asks:
        - What do you study?
        - What course are you on?
        - What do you do for a living?
    - text: I could talk to my old teacher Beatriz, who still asks after me. So far I've only told her that I'm busy.
      more: Beatriz always waited for the real answer when she asked you something. I expect she still would.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your old teacher Beatriz?
      exemplar:
        reflection: Beatriz has kept a door open, and you haven't quite walked through it yet.
        question: What might you tell Beatriz the next time she asks?
    - text: Playing the guitar still helps a little. I go over the same three songs, quietly, until my shoulders come down.
      more: My guitar is second-hand and never stays in tune. Even tuning it gives me a few steady minutes.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does playing the guitar help?
      exemplar:
        reflection: Those familiar songs let your body loosen, even if only a little.
        question: When do you find yourself reaching for the guitar?
- name: Idris
  stage: student
  who: a 20-year-old economics student in Penang
  facts:
    - text: I turned twenty on my last birthday.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Penang, on the island side.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I'm a student, and I chose economics.
      about: detail
      asks:
        - What do you study?
        - What course are you on?
        - What do you do for a living?
    - text: My cousin Farah would listen if I asked her to. I haven't said much to her about any of this.
      more: Farah jokes about most things, but she knows when to stop. I keep letting our chats stay light.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your cousin Farah?
      exemplar:
        reflection: You believe Farah would be there for you, and the asking is still ahead of you.
        question: What would make it easier to ask Farah to listen?
    - text: Chess puzzles help a bit. I do a few on my phone, and I like having a problem with an answer.
      more: A hard chess puzzle can hold me for twenty minutes. Everything comes back afterwards, but I've had the break.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does chess puzzles help?
      exemplar:
        reflection: It's a relief to spend a little time on something that can be solved.
        question: How do you feel just after you've solved one?
- name: Signe
  stage: student
  who: a 25-year-old history student in Aarhus
  facts:
    - text: I'm twenty-five years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Aarhus, on the north side.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I'm a student, and history is my subject.
      about: detail
      asks:
        - What do you study?
        - What course are you on?
        - What do you do for a living?
    - text: I could talk to my aunt Birthe, who is very hard to shock. I've hardly told her anything yet.
      more: Aunt Birthe says I can ring whenever I like. I believe her, and I still keep putting it off.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your aunt Birthe?
      exemplar:
        reflection: You think your aunt could hear this calmly, though you've held back so far.
        question: How do you imagine a talk with your aunt Birthe going?
    - text: Making collages still helps a little. I tear up old magazines and move the pieces around until something looks right.
      more: Nobody sees my collages, so they don't have to be good. That's half of why I like making them.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does making collages help?
      exemplar:
        reflection: Arranging those pieces gives you one small thing that you can make come right.
        question: What is that time like for you, when you're making one?
- name: Farida
  stage: working
  who: a 34-year-old accountant in Alexandria
  facts:
    - text: I'm thirty-four years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Alexandria, a few streets from the sea.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I'm an accountant by training.
      about: detail
      asks:
        - What do you do for a living?
        - What is your job?
        - What kind of work do you do?
    - text: My cousin Yasmin is the one I could talk to. She has asked how I am, and I've kept my answers short.
      more: Yasmin has never repeated a thing I told her. I just don't know where I would begin.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your cousin Yasmin?
      exemplar:
        reflection: Yasmin has shown that she cares, and you've only let her see a little.
        question: What would a longer answer to Yasmin sound like?
    - text: Growing herbs helps a little. I have mint and basil on the windowsill, and watering them is a quiet five minutes.
      more: I rub a mint leaf between my fingers and smell it. For that moment I'm not thinking about anything.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does growing herbs help?
      exemplar:
        reflection: Looking after those plants gives you a small patch of quiet in the day.
        question: What do those five minutes do for you?
- name: Joaquin
  stage: working
  who: a 45-year-old electrician in Rosario
  facts:
    - text: I'm forty-five years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Rosario, in the south of the city.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I'm an electrician by trade.
      about: detail
      asks:
        - What do you do for a living?
        - What is your job?
        - What kind of work do you do?
    - text: I could talk to my cousin Nacho, who has known me all my life. I haven't said much to him yet.
      more: Nacho doesn't fill a silence with advice. When we speak, though, I steer us on to other things.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your cousin Nacho?
      exemplar:
        reflection: You and Nacho go back a long way, and this is still mostly unsaid between you.
        question: What has held you back from saying more to Nacho?
    - text: Baking bread still helps a bit. Working the dough keeps my hands busy, and my head slows down with them.
      more: I only make one plain kind of loaf. I like that the dough can't be hurried, whatever else is happening.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does baking bread help?
      exemplar:
        reflection: When your hands are in the dough, your thoughts ease off a little.
        question: When did you last make time to bake?
- name: Anjali
  stage: working
  who: a 29-year-old software tester in Pune
  facts:
    - text: I'm twenty-nine years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Pune, on the west side.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: Software testing is my line of work.
      about: detail
      asks:
        - What do you do for a living?
        - What is your job?
        - What kind of work do you do?
    - text: My aunt Meera is someone I could talk to. She listens right to the end, but I've told her very little so far.
      more: I nearly said something the last time Aunt Meera rang. Then I asked about her week instead.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your aunt Meera?
      exemplar:
        reflection: You know your aunt would hear you out, and you haven't given her the whole story yet.
        question: What would you hope for from your aunt Meera if you told her?
    - text: Painting with watercolours helps a little. I do tiny pictures of cups and fruit, and my breathing slows while I work.
      more: My paintings are no bigger than a postcard. I can finish one even on a day when I finish nothing else.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does painting help?
      exemplar:
        reflection: Those small pictures give you a little time when your body settles.
        question: What is it about painting that slows things down for you?
- name: Kwabena
  stage: working
  who: a 52-year-old surveyor in Takoradi
  facts:
    - text: I'm fifty-two years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Takoradi, on the coast.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I'm a surveyor by profession.
      about: detail
      asks:
        - What do you do for a living?
        - What is your job?
        - What kind of work do you do?
    - text: I could talk to my neighbour Efua, who has a lot of good sense. I haven't gone much beyond good morning lately.
      more: Efua doesn't gossip, and she doesn't make a fuss. I think she'd simply pull out a chair for me.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your neighbour Efua?
      exemplar:
        reflection: You respect Efua's judgement, and for now you've kept to greetings.
        question: What might help you say more than good morning to Efua?
    - text: Listening to my old records still helps a little. I put one on and sit through a whole side without doing anything else.
      more: I know every scratch on those records. There's some comfort in knowing exactly what comes next.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does listening to old records help?
      exemplar:
        reflection: For one side of a record, you let yourself stop and just listen.
        question: Which record do you turn to on a hard day?
- name: Zofia
  stage: working
  who: a 41-year-old translator in Gdansk
  facts:
    - text: I'm forty-one years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Gdansk, near the old shipyard.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I'm a translator by profession.
      about: detail
      asks:
        - What do you do for a living?
        - What is your job?
        - What kind of work do you do?
    - text: My old teacher Halina is someone I could talk to. We still write to each other, but I've barely mentioned this.
      more: Halina answers slowly and thinks about every word. I've been sending her the tidy version of my news.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your old teacher Halina?
      exemplar:
        reflection: You've kept that bond with Halina for years, and this has hardly entered it yet.
        question: What would you put in a letter to Halina if you left nothing out?
    - text: Doing jigsaws helps a bit. I keep one going on a tray, and hunting for a piece quiets my head.
      more: My jigsaw at the moment is mostly sky. Fitting even three pieces feels like getting somewhere.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does doing jigsaws help?
      exemplar:
        reflection: Searching for one small piece turns the noise down for a while.
        question: At what time of day does the jigsaw help most?
- name: Tamati
  stage: working
  who: a 38-year-old graphic designer in Dunedin
  facts:
    - text: I'm thirty-eight years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Dunedin, up one of the hills.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: Graphic design is my line of work.
      about: detail
      asks:
        - What do you do for a living?
        - What is your job?
        - What kind of work do you do?
    - text: I could talk to my cousin Hana, who has always been straight with me. I haven't let her in on much of this.
      more: Hana would ask one plain question and then wait. That's probably why I haven't rung her yet.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your cousin Hana?
      exemplar:
        reflection: You value Hana's honesty, and so far you've kept her at the edge of this.
        question: What would it be like to let Hana in a little?
    - text: Watching birds still helps a little. I can do it from a window, and it makes me keep still for a while.
      more: I note the birds down in a small book. They carry on with their day, and I find that steadying.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does watching birds help?
      exemplar:
        reflection: Keeping still and watching gives you a short pause from all this.
        question: What happens to your thoughts while you're watching?
- name: Denise
  stage: working
  who: a 57-year-old office manager in Milwaukee
  facts:
    - text: I'm fifty-seven years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Milwaukee, not far from the lake.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: Office management has been my work for years.
      about: detail
      asks:
        - What do you do for a living?
        - What is your job?
        - What kind of work do you do?
    - text: My neighbour Gloria is someone I could talk to. She has a kind way about her, but I haven't told her much.
      more: Gloria has said more than once that I only need to knock. I get as far as thinking about it.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your neighbour Gloria?
      exemplar:
        reflection: There's kindness close by in Gloria, and you haven't leaned on it much yet.
        question: What would you feel ready to share with Gloria?
    - text: Quilting helps a little, even now. I sew one square at a time by hand, and the rhythm settles me.
      more: My quilt is made from old shirts, and it's nowhere near finished. I don't mind how long it takes.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does quilting help?
      exemplar:
        reflection: One square at a time is a pace you can manage, and it steadies you.
        question: How do you feel after you've sewn for a while?
- name: Emre
  stage: working
  who: a 31-year-old hotel receptionist in Izmir
  facts:
    - text: I'm thirty-one years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Izmir, across the bay from the centre.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: Hotel reception is the work I know best.
      about: detail
      asks:
        - What do you do for a living?
        - What is your job?
        - What kind of work do you do?
    - text: I could talk to my aunt Nermin, who has always had time for me. I've only given her hints so far.
      more: Aunt Nermin would make tea and let me get there slowly. I keep telling myself I'll go next week.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your aunt Nermin?
      exemplar:
        reflection: You've tested the water with your aunt, without yet saying it outright.
        question: What would you like your aunt Nermin to understand?
    - text: Building model boats helps a bit. The parts are so small that I can't think about anything else while I'm gluing them.
      more: I've been on the same model ferry for months. Some evenings I add one railing, and that's enough.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does building model boats help?
      exemplar:
        reflection: That close work takes all your attention, and gives you a break you need.
        question: What do you enjoy most about building them?
- name: Nurlan
  stage: working
  who: a 48-year-old warehouse supervisor in Almaty
  facts:
    - text: I'm forty-eight years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Almaty, within sight of the mountains.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I've spent years in warehouse work, mostly as a supervisor.
      about: detail
      asks:
        - What do you do for a living?
        - What is your job?
        - What kind of work do you do?
    - text: I could talk to my old teacher Marat, who has kept in touch all these years. I haven't said much to him about this.
      more: Marat never made anyone feel foolish for speaking up. When he rings, I mostly ask about him.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your old teacher Marat?
      exemplar:
        reflection: Marat has stayed in your life a long time, and he knows little of this so far.
        question: How do you think Marat would respond if you told him?
    - text: Looking at the stars still helps a little. I have a small telescope, and on clear nights I take it to the window.
      more: Finding a planet in the telescope takes patience. While I'm searching, everything else seems a bit further off.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does looking at the stars help?
      exemplar:
        reflection: A clear night gives you a little distance from what you're dealing with.
        question: What goes through your mind when you're looking up?
- name: Ottavia
  stage: retired
  who: a 72-year-old retired librarian in Trieste
  facts:
    - text: I'm seventy-two years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Trieste, above the old town.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I was a librarian until I retired.
      about: detail
      asks:
        - What do you do for a living?
        - What work did you use to do?
        - Are you retired?
    - text: I could talk to my neighbour Nives, whom I've always found easy company. I have said very little to her about this.
      more: Nives and I stop for a word when we pass. She would stay longer if I asked her to.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your neighbour Nives?
      exemplar:
        reflection: You're at ease with Nives, and still this has stayed mostly private.
        question: What might you say to Nives, if you chose to begin?
    - text: Doing crosswords still helps a little. I start one with my morning drink, and it gives the day a first step.
      more: I seldom finish the crossword these days. Still, when a word arrives, I feel like myself for a moment.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does doing crosswords help?
      exemplar:
        reflection: That small morning habit gives you somewhere to start from.
        question: What are mornings like once you've done a few clues?
- name: Winston
  stage: retired
  who: a 68-year-old retired bus mechanic in Bridgetown
  facts:
    - text: I'm sixty-eight years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Bridgetown, on the edge of town.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I'm retired now. I used to repair buses.
      about: detail
      asks:
        - What do you do for a living?
        - What work did you use to do?
        - Are you retired?
    - text: My cousin Everton is someone I could talk to. We were boys together, but I haven't told him much about this.
      more: Everton and I can spend an hour discussing the weather. He'd listen to the rest if I ever started.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your cousin Everton?
      exemplar:
        reflection: You share a whole lifetime with Everton, and this part is still largely unspoken.
        question: What would be a good moment to tell Everton more?
    - text: Playing the harmonica helps a bit. I know a handful of slow tunes, and they make me breathe properly.
      more: My harmonica lives in my shirt pocket. Some days I manage only half a tune, and it's still worth doing.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does playing the harmonica help?
      exemplar:
        reflection: Those slow tunes give you a few minutes of easier breathing.
        question: Which tune do you come back to most?
- name: Sunhee
  stage: retired
  who: a 77-year-old retired dressmaker in Busan
  facts:
    - text: I'm seventy-seven years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Busan, on a hill above the port.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I was a dressmaker for forty years before retiring.
      about: detail
      asks:
        - What do you do for a living?
        - What work did you use to do?
        - Are you retired?
    - text: I could talk to my cousin Okja, who is patient with everyone. I haven't said much to her yet.
      more: Okja rings every so often and never hurries to hang up. I tell her there's no news.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your cousin Okja?
      exemplar:
        reflection: You know Okja would be patient with you, and you've stayed quiet so far.
        question: What would you most like Okja to hear?
    - text: Copying out poems still helps a little. I write them slowly in a notebook, and my mind follows the pen.
      more: I choose short poems, mostly about the seasons. One careful page leaves me a bit quieter inside.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does copying out poems help?
      exemplar:
        reflection: Moving at the speed of the pen gives your mind somewhere to rest.
        question: What draws you to the poems you choose?
- name: Anselmo
  stage: retired
  who: an 80-year-old retired railway clerk in Recife
  facts:
    - text: I'm eighty years old.
      about: detail
      asks:
        - How old are you?
        - What is your age?
    - text: I live in Recife, near one of the bridges.
      about: detail
      asks:
        - Where do you live?
        - Which town are you in?
    - text: I was a railway clerk until I retired.
      about: detail
      asks:
        - What do you do for a living?
        - What work did you use to do?
        - Are you retired?
    - text: My neighbour Dalva is someone I could talk to. She always stops to ask after me, though I haven't told her much.
      more: Dalva means it when she asks how I am. I generally say I can't complain, and leave it there.
      about: support
      trust: 0.4
      asks:
        - Is there anyone you can talk to?
        - Who could support you with this?
        - Could you talk to your neighbour Dalva?
      exemplar:
        reflection: Dalva keeps showing an interest, and you've given her only a little so far.
        question: What would you like to say when Dalva next asks after you?
    - text: Sorting my stamp collection helps a little. I take out one album and go through a few pages, and the hour passes gently.
      more: Some of my stamps come from places that have changed their names. I like wondering who sent them and why.
      about: coping
      asks:
        - Is there anything that helps, even a little?
        - What do you like doing in your free time?
        - Does sorting stamps help?
      exemplar:
        reflection: An hour with your stamps is a softer stretch of the day.
        question: What do you like about going through those pages?
