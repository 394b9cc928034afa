# Model-written.
problem: job crisis
stories:
  - title: Passed Over
    stages: [working]
    lives_alone: false
    trouble: has been passed over for a promotion
    content_note: being overlooked at work
    slots:
      boss: [Karen, Mei, Ingrid]
      rival: [Callum, Dinesh, Anton]
      when: [last week, two weeks ago]
    opening: I've been passed over for a promotion at work. My boss gave the job to someone else, and I still have to go in every day.
    exemplar:
      reflection: You went for that job, and now each day at work reminds you that it went elsewhere.
      question: What happened with the promotion?
    facts:
      - text: "My boss {boss} gave the senior job to {rival}, a colleague I trained. I'd been covering that role for eight months with no extra pay."
        more: The whole team heard about the promotion at the same moment I did. Everyone clapped, so I clapped too.
        about: event
        asks:
          - What happened with the promotion?
          - What happened?
          - Who got the job instead?
        exemplar:
          reflection: You carried that role for months, and it hurt to see it go to someone you taught.
          question: When did you find out?
      - text: "I found out {when}, at our team meeting. Until that morning, I really thought the promotion was mine."
        more: I had even written a few words of thanks for that meeting. The note is still in my coat pocket.
        about: event
        asks:
          - When did you find out?
          - When did this start?
          - How long has this been going on?
        exemplar:
          reflection: You walked in expecting good news and had no time to prepare for the blow.
          question: How have you been sleeping?
      - text: I'm sleeping badly and waking with a sore jaw. I lie there going through the interview, one question at a time.
        more: By three in the morning I've given a perfect interview. Then the alarm goes and I can't face breakfast.
        about: consequence
        asks:
          - How have you been sleeping?
          - Has it affected you physically?
          - Are you getting enough rest?
        exemplar:
          reflection: Even at night you're back in that interview, and it's wearing you out.
          question: What are your days at work like now?
      - text: At work I do what I'm asked and keep quiet. I take my breaks outside now, so nobody can give me a kind look.
        more: "My colleague {rival} got the job, but keeps asking me how it's done. I show him, and then I can't concentrate for an hour."
        about: consequence
        asks:
          - What are your days at work like now?
          - How is this affecting your daily life?
          - How are things with your colleagues?
        exemplar:
          reflection: You've pulled back at work, where even sympathy is hard to take just now.
          question: What have you tried so far?
      - text: "I've tried asking my boss {boss} for her reasons. She said it was very close and that I'm too useful where I am."
        more: I asked what I could do better next time. She looked at her watch and told me to carry on as I am.
        about: coping
        asks:
          - What have you tried so far?
          - Have you spoken to your boss?
          - Did they give you a reason?
        exemplar:
          reflection: You found the nerve to ask, and came away with nothing you could use.
          question: What would you like to happen now?
      - text: I want an honest answer about whether I have a future there. Then I could decide whether to stay or look around.
        more: Leaving isn't my first choice. I'd stay if someone sat down with me and made a real plan.
        about: hope
        trust: 0.5
        asks:
          - What would you like to happen now?
          - What will you do next?
          - Are you thinking of leaving?
        exemplar:
          reflection: You want to know where you stand, so that the next choice can be yours.
          question: Is there anything you haven't told anyone?
      - text: I haven't told anyone that I turned down a better job elsewhere three months ago. My boss had hinted that I should wait.
        more: I looked up that other job last night. They've filled it, and there's a photo of the new person smiling.
        about: event
        trust: 0.7
        asks:
          - Is there anything you haven't told anyone?
          - Is there something else on your mind?
          - Have you had any other job offers?
        exemplar:
          reflection: You let a real chance go because you trusted a hint, and you've carried that privately.
          question: What is it like to look back on that choice?
      - text: I've worked there for six years.
        about: detail
        asks:
          - How long have you worked there?
          - How long have you been in your job?
      - text: "My boss is {boss}. We got on well before this."
        about: detail
        asks:
          - Who is your boss?
          - Do you get on with your boss?
      - text: My pay is the same as before, so I can manage.
        about: detail
        asks:
          - Are you okay for money?
          - Has your pay changed?
  - title: The Ten-Minute Meeting
    stages: [working]
    lives_alone: false
    trouble: has lost their job in a round of cuts
    content_note: job loss, money worries
    slots:
      partner: [Joel, Tariq, Stefan]
      child: [Isla, Noor, Bea]
      when: [five weeks ago, two months ago]
    opening: I've lost my job. They made cuts at work and I was on the list, so now I'm unemployed with bills to pay.
    exemplar:
      reflection: Your job was taken away, and the bills haven't stopped to let you catch your breath.
      question: What happened when you lost your job?
    facts:
      - text: My manager called me in and read from a sheet that my job was being cut. The meeting took ten minutes, after seven years there.
        more: I had to hand in my keys and leave before lunch. My sandwich is probably still in the fridge there.
        about: event
        asks:
          - What happened when you lost your job?
          - What happened?
          - How did they tell you?
        exemplar:
          reflection: Seven years were closed off in ten minutes, and it felt cold.
          question: When did you lose your job?
      - text: "I lost the job {when}. There had been talk of cuts, but we'd been told that our team was safe."
        more: The first week without work felt almost like a holiday. It only became real when payday came and went.
        about: event
        asks:
          - When did you lose your job?
          - How long has this been going on?
          - When did this start?
        exemplar:
          reflection: You'd been told you were safe, so the news caught you with your guard down.
          question: How have you been sleeping?
      - text: I sleep about five hours, and my stomach is unsettled most of the day. I still wake at the time my work alarm used to ring.
        more: Some mornings I have one foot on the floor before I remember there's no job to get to.
        about: consequence
        asks:
          - How have you been sleeping?
          - Has it affected you physically?
          - Are you eating properly?
        exemplar:
          reflection: You're short of rest, and your body is still getting ready for a job that's gone.
          question: What are your days like now?
      - text: "My days have no shape now. I take my daughter {child} to school, then sit at the kitchen table checking my email until she's finished."
        more: I've started taking the long way to the school, so the other parents won't ask why I'm free.
        about: consequence
        asks:
          - What are your days like now?
          - How is this affecting your daily life?
          - What do you do all day?
        exemplar:
          reflection: The hours between school runs have become one long, empty wait.
          question: What have you tried so far?
      - text: I've applied for twenty-three jobs and had one interview. Most places don't even write back to say no.
        more: I rewrite my letter for every application. The one interview seemed to go well, and then they hired from inside.
        about: coping
        asks:
          - What have you tried so far?
          - Have you applied for other jobs?
          - How is the job search going?
        exemplar:
          reflection: You keep putting in real effort, and the silence that comes back is discouraging.
          question: What are you hoping for?
      - text: I want steady work again, even if it pays a bit less. I'd like to have somewhere I'm expected in the morning.
        more: I miss small things about working, like someone asking my opinion, or being tired for a good reason.
        about: hope
        trust: 0.5
        asks:
          - What are you hoping for?
          - What would you like to happen now?
          - What will you do next?
        exemplar:
          reflection: You miss being needed somewhere, as well as the pay.
          question: Is there anything you haven't told anyone?
      - text: "I haven't told my partner {partner} that my final pay is already spent. I've been putting the food shopping on a credit card."
        more: He thinks we have three months of money left. I keep planning to tell him once I have good news to go with it.
        about: event
        trust: 0.7
        asks:
          - Is there anything you haven't told anyone?
          - Is there something else on your mind?
          - Do you have any savings left?
        exemplar:
          reflection: You've been holding the real numbers by yourself, and that's a lonely job.
          question: What makes it hard to tell him?
      - text: "I live with my partner {partner} and our daughter {child}."
        about: detail
        asks:
          - Who do you live with?
          - Are you married or with someone?
      - text: "I have one daughter, {child}. She's seven."
        about: detail
        asks:
          - Do you have children?
          - How old is your daughter?
      - text: Five of us lost our jobs that day.
        about: detail
        asks:
          - Did anyone else lose their job?
          - Were you the only one?
  - title: Final Warning
    stages: [student, working]
    lives_alone: false
    trouble: may lose their job after a mistake at work
    content_note: a mistake at work, possible job loss
    slots:
      boss: [Martin, Kwame, Viktor]
      when: [ten days ago, two weeks ago]
      review: [next week, in five days]
    opening: I might be about to lose my job. I made a mistake at work, and my boss is deciding whether to fire me.
    exemplar:
      reflection: Your job is hanging on someone else's decision, and that's a hard way to wait.
      question: What happened at work?
    facts:
      - text: "I was last out one night and left a door unlocked, and some equipment was stolen. My boss {boss} gave me a final warning on the spot."
        more: I'd never been in trouble at work before. Now there's going to be a review to decide whether I stay.
        about: event
        asks:
          - What happened at work?
          - What happened?
          - What was the mistake?
        exemplar:
          reflection: One slip at the end of a day has put your whole job in question.
          question: When did this happen?
      - text: "I made the mistake {when}, and I've been waiting ever since. Nobody will tell me which way the decision is likely to go."
        more: The call about the mistake came at seven the next morning. I was standing there with my toothbrush in my hand.
        about: event
        asks:
          - When did this happen?
          - How long has this been going on?
          - When did this start?
        exemplar:
          reflection: You've been left in the dark since then, and the waiting is draining.
          question: How have you been sleeping?
      - text: I take hours to fall asleep, and I feel sick before work. In bed I keep going back over that night, step by step.
        more: I've had a headache for most of this week. Food doesn't appeal until I've finished work for the day.
        about: consequence
        asks:
          - How have you been sleeping?
          - Has it affected you physically?
          - Are you eating properly?
        exemplar:
          reflection: Your mind won't leave that night alone, and your body is paying for it.
          question: How is this affecting your daily life?
      - text: Everything takes me twice as long now, because I check it all again. At work, conversations stop when I walk in.
        more: They've taken my work keys away. I have to ring the bell and wait outside for someone to let me in.
        about: consequence
        asks:
          - How is this affecting your daily life?
          - What are your days at work like now?
          - How are things with your colleagues?
        exemplar:
          reflection: It's tiring to second-guess every task while feeling that people are talking about you.
          question: What have you tried so far?
      - text: "I've apologised in writing to my boss {boss} and offered to pay something towards the loss. He only replied that it had been noted."
        more: That apology took me four drafts. I've also been turning up early, though I don't know if anyone has seen.
        about: coping
        asks:
          - What have you tried so far?
          - Have you spoken to your boss?
          - Have you apologised?
        exemplar:
          reflection: You've tried hard to put it right, and had almost nothing back.
          question: What would you like to happen now?
      - text: I want to keep the job and be trusted again. I'd like them to look at all my time there before they decide.
        more: If I could get through the review and say my piece clearly, that would be something, whatever they choose.
        about: hope
        trust: 0.5
        asks:
          - What would you like to happen now?
          - What are you hoping for?
          - Do you want to keep the job?
        exemplar:
          reflection: You want a fair hearing, where your good work counts too.
          question: Is there anything you haven't told anyone?
      - text: I've never admitted that I wondered about the door on my way home that night. I was so tired that I didn't go back.
        more: When my boss asked, I said it never crossed my mind. Going back would have taken fifteen minutes.
        about: event
        trust: 0.7
        asks:
          - Is there anything you haven't told anyone?
          - Is there something else on your mind?
          - Did you realise at the time?
        exemplar:
          reflection: You made a tired choice in one moment, and you've been alone with it since.
          question: What is it like to say that out loud?
      - text: I've had this job for two years.
        about: detail
        asks:
          - How long have you worked there?
          - How long have you been in your job?
      - text: "They'll decide at a review meeting {review}."
        about: detail
        asks:
          - When will they decide?
          - When is the review?
      - text: "My boss is {boss}. He's strict, but usually fair."
        about: detail
        asks:
          - Who is your boss?
          - Do you get on with your boss?
emotions:
  anxiety:
    opening: I'm so anxious that I can't switch off.
    facts:
      - text: I feel anxious from the moment I wake up. My thoughts race ahead to everything that could go wrong with work next.
        more: Every time my phone buzzes, my chest goes tight. Usually it's only an advert, but I take ages to settle.
        about: feeling
        asks:
          - How are you feeling?
          - What is the anxiety like?
          - Do you feel worried all the time?
        exemplar:
          reflection: You're on edge all day, always braced for the next piece of bad news.
          question: What do you tell yourself when the worry starts?
      - text: I tell myself that if I stop worrying about work for a moment, I'll miss something and it will all get worse.
        more: Resting feels careless now. I think a sensible person would have seen this coming and been ready.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself when the worry starts?
          - What goes through your mind?
          - Why is it so hard to switch off?
        exemplar:
          reflection: Worry feels like your only protection, so you don't dare put it down.
          question: What happens when you try to rest?
          challenge: When you look back on this week's worrying, how much of it changed anything?
        doubt: I suppose all those hours of worrying haven't actually changed one thing yet.
        new_belief: Maybe I can give this some proper thought each day without being on guard all the time.
  depression:
    opening: I've felt low and empty ever since.
    facts:
      - text: I feel flat and heavy, as if someone has turned the power down. I used to care so much about work, and now I can't find that.
        more: Even getting dressed feels like a task. I can sit on the bed for ages with one sock on.
        about: feeling
        asks:
          - How are you feeling?
          - What is the low mood like?
          - How would you describe your mood?
        exemplar:
          reflection: The energy has drained out of you, even for something that mattered so much.
          question: What do you tell yourself about the future?
      - text: I keep thinking that effort makes no difference for me. However hard I work, it's always going to end up like this.
        more: When I think about trying again, I can already see it going wrong before I've started.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about the future?
          - What goes through your mind?
          - Do you think things can get better?
        exemplar:
          reflection: This has knocked your faith that trying leads anywhere.
          question: When did you start to see it that way?
          challenge: Has there been a time when your effort did make a difference?
        doubt: Well, I did get that job through my own effort. I hadn't thought about that lately.
        new_belief: My effort didn't protect me this time. That may not mean it never counts.
  sadness:
    opening: I just feel so sad about it.
    facts:
      - text: I feel sad, like I'm missing someone. I really liked belonging at that place, and the tears come at odd moments.
        more: Yesterday I found a card that everyone at work once signed for me. I read every name twice.
        about: feeling
        asks:
          - How are you feeling?
          - What is the sadness like?
          - Have you been crying?
        exemplar:
          reflection: That place meant a lot to you, and you're grieving how it used to be.
          question: What do you tell yourself about what you've lost?
      - text: I keep thinking I'll never feel at home in a job again. I had that once, and I don't believe it comes twice.
        more: I picture myself being polite at work for years and years, and never really being part of anything.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about what you've lost?
          - What goes through your mind?
          - Do you think you could be happy at work again?
        exemplar:
          reflection: It seems as if your one chance to belong has passed, and that aches.
          question: What made it feel like home?
          challenge: Did that place feel like home from the first day, or did it grow?
        doubt: I suppose I knew nobody there at first. The feeling took months to grow.
        new_belief: I'll miss how it was. I helped build that feeling, though, so perhaps I could build it again.
  anger:
    opening: I'm furious about the way I've been treated.
    facts:
      - text: I feel angry, hot in the face with it. I gave that place my best, and they've treated me like a name on a form.
        more: I keep making speeches to the management in my head. In real life I was polite, which annoys me even more.
        about: feeling
        asks:
          - How are you feeling?
          - What makes you most angry?
          - Do you feel it was unfair?
        exemplar:
          reflection: You gave them a lot, and it burns to be treated as if that counted for nothing.
          question: What do you tell yourself about the people there?
      - text: I've decided that nobody at that place ever valued me. They all just used me, and only a fool gives their best to a job.
        more: I go back over every thank-you I had there, and now they all sound false.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about the people there?
          - What goes through your mind?
          - Do you think they valued you?
        exemplar:
          reflection: You feel so let down that even the good moments look like a trick.
          question: What would being valued have looked like?
          challenge: Is that true of everyone there, or has anyone been different?
        doubt: Maybe not all of them. One colleague did send me a kind message, and didn't have to.
        new_belief: I can be angry about how this was handled without deciding that everyone there was false.
  fear:
    opening: I'm scared of what happens to me now.
    facts:
      - text: I feel frightened, with a cold drop in my stomach. I thought I knew what the next few years looked like, and now I don't.
        more: The fear is worst when someone asks about my plans. My mouth goes dry and I change the subject.
        about: feeling
        asks:
          - How are you feeling?
          - What is the fear like?
          - Do you feel scared?
        exemplar:
          reflection: The future you were counting on has gone uncertain, and that's frightening.
          question: What do you think will happen to you?
      - text: I believe this will follow me everywhere. Any employer will take one look at what happened and never give me a chance.
        more: I imagine an interview where they ask about this, and I watch them quietly close the folder.
        about: belief
        trust: 0.5
        asks:
          - What do you think will happen to you?
          - What goes through your mind?
          - What are you most afraid of?
        exemplar:
          reflection: You're afraid that this one event will shut every door ahead of you.
          question: What do you imagine they would think?
          challenge: If you were hiring someone with the same story, what else would you look at?
        doubt: I suppose I'd look at everything else they'd done. I wouldn't stop at one thing.
        new_belief: Some employers may ask about it, but it isn't the only thing there is to know about me.
  shame:
    opening: I'm so ashamed that I can hardly look at people.
    facts:
      - text: I feel ashamed, as if everyone can see it on me. My face burns whenever someone asks how work is going.
        more: I saw someone I know in a shop last week, and I hid behind the shelves until they'd gone.
        about: feeling
        asks:
          - How are you feeling?
          - What is the shame like?
          - Do you feel embarrassed?
        exemplar:
          reflection: You feel so exposed that even a friendly question stings.
          question: What do you tell yourself about why it happened?
      - text: I tell myself I was never good enough for that job. I fooled them for a while, and now they've seen what I really am.
        more: When I remember being praised at work, I think they just hadn't looked closely yet.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about why it happened?
          - What goes through your mind?
          - Do you blame yourself?
        exemplar:
          reflection: You've taken this as a verdict on who you are, and that's painful to live with.
          question: How long have you doubted yourself like this?
          challenge: What would you think of a colleague if the same thing happened to them?
        doubt: I wouldn't call a colleague a fraud over this. I'd remember the good work they'd done.
        new_belief: This went badly for me, but the good work I did there was still real.
