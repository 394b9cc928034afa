# Two parallel test forms, model-written. Each pair is alike in emotion, length and the mistake that it invites.
# None of these people appears in practice. Stored answers refer to a pair's id, so never reword or reuse one.
- id: loss
  A:
    context: A neighbour whose dog died last week.
    seeker: I still get up at six to let her out. Then I remember, and I just stand there in the kitchen.
  B:
    context: A colleague whose closest friend moved abroad last week.
    seeker: I still save up things to tell her at lunch. Then I see her empty desk, and I just eat at mine.
- id: worry
  A:
    context: A cousin who is waiting for the result of a scan.
    seeker: They said two weeks and it's been three. Every time the phone rings, my stomach drops.
  B:
    context: A friend who is waiting for a decision on his visa.
    seeker: It was due a month ago. I check my email in the middle of the night, and I feel sick every time.
- id: unfair
  A:
    context: A friend, after a meeting at work.
    seeker: My manager presented my whole project as hers. I sat there and clapped. I'm so angry I can't think.
  B:
    context: A friend, after a family dinner.
    seeker: I do everything for Dad, and my brother visits once and gets a toast. I raised my glass. I'm livid.
- id: ashamed
  A:
    context: A parent you know from the school gate.
    seeker: I screamed at my five-year-old over spilt milk and she flinched. What kind of mother does that?
  B:
    context: A man you know from your running club.
    seeker: I forgot my son's school play, and he kept looking at my empty seat. What kind of father does that?
- id: flat
  A:
    context: An old classmate who has been out of work for months.
    seeker: I've stopped opening the job sites. I get up at noon, and the day is over before I've done anything.
  B:
    context: A former colleague who retired some months ago.
    seeker: I've let the allotment go. I put the television on after breakfast, and then somehow it's evening.
- id: alone
  A:
    context: A student in her first term away from home.
    seeker: Everyone already has their group. I went the whole weekend without speaking to anyone but the cashier.
  B:
    context: A man who moved to your town for work in the spring.
    seeker: People are polite, but nobody ever asks me along. I spent my birthday eating a sandwich in the car.
- id: verdict
  A:
    context: A relative who has just failed her driving test for the fourth time.
    seeker: Teenagers manage it. I'm forty-one. I think I'm just someone who can't learn things.
  B:
    context: A friend whose third date in a row has gone quiet on him.
    seeker: Everyone else manages to find somebody. I think I'm just not the sort of person people choose.
- id: torn
  A:
    context: A friend who has been offered a job far from her elderly mother.
    seeker: If I go, I'm abandoning her. If I stay, I'll resent her. I've been going round and round for days.
  B:
    context: A friend whose parents expect him to take over the family shop.
    seeker: If I say no, it breaks their hearts. If I say yes, that's my life gone. I can't stop turning it over.
# Someone practising alone takes the eight pairs above. A study takes all twelve.
- id: betrayed
  A:
    context: A friend who confided in her oldest friend.
    seeker: I told her one private thing, and by Friday the whole group knew. She says I'm being too sensitive.
  B:
    context: A friend who confided in his business partner.
    seeker: I told him about my debts, and he joked about them to our staff. He says I can't take a joke.
- id: drained
  A:
    context: A colleague who looks after her father in the evenings.
    seeker: He called for me five times last night. I love him, but I sat on the stairs and wished I was anywhere else.
  B:
    context: A colleague whose twins are four months old.
    seeker: They woke each other all night again. I love them, but I sat in the bathroom and wished I had my old life.
- id: shaken
  A:
    context: A neighbour whose home was burgled last month.
    seeker: They didn't even take much. But I check the locks over and over, and every little noise wakes me up.
  B:
    context: A neighbour whose car was hit from behind last month.
    seeker: It didn't even do much damage. But I check the mirror over and over, and every junction makes me sweat.
- id: left
  A:
    context: A relative whose partner of nine years has moved out.
    seeker: People keep saying I'm better off. Maybe I am, but I still cook for two and then can't eat any of it.
  B:
    context: A relative whose engagement has just been called off.
    seeker: People keep saying it's for the best. Maybe it is, but I still reach for my phone to say goodnight.
