# Model-written.
problem: problems with friends
stories:
  - title: The Weekend Away
    stages: [student, working]
    lives_alone: false
    trouble: has been left out by a group of friends
    content_note: being left out by friends
    slots:
      friend: [Bethan, Noor, Celeste]
      place: [the coast, the lakes, the mountains]
      count: [four, five]
    opening: My closest friends went away for a weekend together and didn't invite me. They seem to be dropping me from the group.
    exemplar:
      reflection: Your closest friends made a plan without you, and it has shaken your place among them.
      question: What happened with the weekend away?
    facts:
      - text: "My friends rented a house in {place} and I only found out from their photos. I'd asked what they were doing that weekend, and they said nothing much."
        more: In one photo they're all squeezed round a breakfast table. I kept looking for a gap where I would have sat.
        about: event
        asks:
          - What happened with the weekend away?
          - What happened?
          - How did you find out about the trip?
        exemplar:
          reflection: You missed the trip, and it stung more to learn that they had kept it from you.
          question: When did things start to change with your friends?
      - text: Things started changing about four months ago. I cancelled on the group a few times when I was busy, and the invitations slowly thinned out.
        more: There was never an argument. Replies just took longer, and then there were jokes that nobody explained to me.
        about: event
        asks:
          - When did things start to change with your friends?
          - How long has this been going on?
          - Have they left you out before?
        exemplar:
          reflection: You've watched yourself slide to the edge of the group, a little at a time.
          question: How have you been sleeping?
      - text: I'm sleeping badly, because I stay up reading our old messages to find where it went wrong. I wake with a headache most mornings.
        more: I tell myself ten minutes and then it's two o'clock. Last night I got as far back as last summer.
        about: consequence
        asks:
          - How have you been sleeping?
          - Has it affected you physically?
          - Are you looking after yourself?
        exemplar:
          reflection: You're searching for an explanation late into the night, and it's wearing you out.
          question: How is this affecting your days?
      - text: My weekends are mostly empty now, since nearly all my plans were with those friends. I even avoid our usual cafe in case they're there.
        more: When people ask what I did at the weekend, I say I had a quiet one, as though I chose it.
        about: consequence
        asks:
          - How is this affecting your days?
          - What are your weekends like now?
          - Do you still go out?
        exemplar:
          reflection: You've lost the shape of your week, and even familiar places are hard to walk into.
          question: What have you tried so far?
      - text: "I tried messaging {friend}, the one I'm closest to, to say the trip looked lovely. She sent back a heart and nothing else."
        more: "I hoped {friend} would take the hint and explain. I haven't asked any of them directly why I wasn't invited."
        about: coping
        asks:
          - What have you tried so far?
          - Have you talked to your friends about it?
          - Have you asked them why?
        exemplar:
          reflection: You opened a door for her to explain, and it was a letdown to get so little back.
          question: What would you like to happen?
      - text: "I'd like one honest conversation with {friend}, my closest friend in the group. I could let the others go if I still had her."
        more: I picture a walk, just the two of us. Even a reason I didn't like would be better than guessing.
        about: hope
        trust: 0.5
        asks:
          - What would you like to happen?
          - Do you still want to be friends with them?
          - What will you do next?
        exemplar:
          reflection: One friendship matters most here, and you'd rather have the truth than keep wondering.
          question: Is there a part of this that's hard to say?
      - text: I've never admitted that two years ago we dropped someone else from the group in just this way. I noticed, and I went along with it.
        more: He wrote to ask me whether he'd done something wrong. I told him he was imagining it.
        about: background
        trust: 0.7
        asks:
          - Is there a part of this that's hard to say?
          - Is there anything you haven't told anyone?
          - Has the group done this to anyone else?
        exemplar:
          reflection: Now you know how it is from the other side, and your own part back then sits heavily.
          question: What do you wish you had said at the time?
      - text: "There are {count} of us in the group, counting me."
        about: detail
        asks:
          - How many friends are in the group?
          - How big is the group?
      - text: I've known them all for about six years.
        about: detail
        asks:
          - How long have you been friends?
          - How long have you known them?
      - text: I last saw them five weeks ago, at a birthday meal.
        about: detail
        asks:
          - When did you last see them?
          - Have you seen them since the trip?
  - title: Told in Confidence
    stages: [student, working, retired]
    lives_alone: false
    trouble: has fallen out with a best friend who passed on something private
    content_note: a friend breaking a confidence, mention of debt
    slots:
      friend: [Imogen, Delphine, Paloma]
      event: [a birthday dinner, a barbecue, a wedding]
      when: [three weeks, a month, six weeks]
    opening: "I've fallen out with my best friend, {friend}. I told her something private and she passed it on to our other friends."
    exemplar:
      reflection: You trusted your best friend with something private, and now the friendship itself is shaken.
      question: "What happened between you and {friend}?"
    facts:
      - text: "I told {friend} I'd got into debt, and she promised to keep it quiet. Then at {event}, someone I barely know asked how the repayments were going."
        more: "I looked across at {friend} and she looked at her plate. Nobody else there even seemed surprised by the question."
        about: event
        asks:
          - "What happened between you and {friend}?"
          - What happened?
          - What did she tell people?
        exemplar:
          reflection: She gave you her word, and you found out in public that she hadn't kept it.
          question: When did you fall out?
      - text: "We fell out {when} ago, the night I learned she'd told people. We argued on the phone and haven't had a real conversation since."
        more: "{friend} said she only told them because she cared about me. Before this we'd never gone a week without speaking."
        about: event
        asks:
          - When did you fall out?
          - How long has this been going on?
          - Did you have an argument?
        exemplar:
          reflection: The silence has stretched on since that call, and it's a big change between best friends.
          question: How have you been sleeping?
      - text: "I lie awake for an hour or two most nights, going over what I'd say to {friend}. My jaw aches in the morning and I'm off my food."
        more: In my head I say it all perfectly and she understands. Then I turn over and start from the beginning.
        about: consequence
        asks:
          - How have you been sleeping?
          - Has it affected you physically?
          - Are you eating properly?
        exemplar:
          reflection: The conversation keeps running at night, and your body is paying for it.
          question: How is this affecting your days?
      - text: I've stopped going to anything where our friends might be, so my days are much quieter. I don't know which of them has heard what.
        more: "I still pick up the phone to tell {friend} some small funny thing. Then I remember, and put it down."
        about: consequence
        asks:
          - How is this affecting your days?
          - Do you still see your other friends?
          - Do you still go out?
        exemplar:
          reflection: One broken promise has made a whole circle of friends hard to face.
          question: What have you tried so far?
      - text: "I tried writing {friend} a long message about what it had cost me. She answered that she was sorry I'd taken it that way."
        more: I spent two evenings getting that message right. Her answer came in four minutes, and I haven't replied.
        about: coping
        asks:
          - What have you tried so far?
          - Have you talked to her about it?
          - Has she apologised?
        exemplar:
          reflection: You explained yourself with care, and her answer stepped around what she had done.
          question: What would you like to happen?
      - text: "I want {friend} to say plainly that she shouldn't have told them. After that, I think I'd like to try being friends again."
        more: We might never be quite as close. I'd be glad just to have a coffee with her and talk about nothing.
        about: hope
        trust: 0.5
        asks:
          - What would you like to happen?
          - Do you still want to be friends with her?
          - Could you forgive her?
        exemplar:
          reflection: You still value her, and you need her to own this before you can begin again.
          question: Is there a part of this that's hard to say?
      - text: "What I haven't admitted is that after we fell out, I told someone one of {friend}'s secrets. I wanted us to be even. She doesn't know."
        more: She trusted me with that secret years ago. The moment it was out of my mouth, I wanted it back.
        about: background
        trust: 0.7
        asks:
          - Is there a part of this that's hard to say?
          - Is there anything you haven't told anyone?
          - Is there anything you regret?
        exemplar:
          reflection: You wanted to even things out, and it has left you with something more to carry.
          question: How has that changed the way you see the falling-out?
      - text: "{friend} and I have been friends for nine years."
        about: detail
        asks:
          - How long have you been friends?
          - How long have you known her?
      - text: I think she told five or six people.
        about: detail
        asks:
          - How many people did she tell?
          - How many people know about the debt?
      - text: She lives about ten minutes from me.
        about: detail
        asks:
          - Does she live near you?
          - Where does your friend live?
  - title: Until the Spring
    stages: [working, retired]
    lives_alone: false
    trouble: lent money to an old friend who now stays away
    content_note: a strained friendship, an unpaid loan
    slots:
      friend: [Anders, Kwame, Dominic]
      need: [fix his roof, keep his shop open, replace his van]
      years: [twelve, fifteen]
    opening: "I lent money to my old friend {friend}, and now he's avoiding me. Our friendship seems to be falling apart over it."
    exemplar:
      reflection: You helped an old friend, and it seems to be costing you the friendship.
      question: What happened with the loan?
    facts:
      - text: "I lent {friend} a good part of my savings to {need}. He promised to repay it in three months. Nothing has come, and he's stopped answering my calls."
        more: He had tears in his eyes when I said yes. Last week he saw me in the street and turned into a shop.
        about: event
        asks:
          - What happened with the loan?
          - What happened?
          - Why did he need the money?
        exemplar:
          reflection: You came through when he needed you, and what you've had back is silence.
          question: When did he start avoiding you?
      - text: "{friend} started avoiding me about five months ago, when the money was due. First he put off one lunch, and then he put off all of them."
        more: His excuses were good at first, a cold or a visitor. After a while he stopped giving any.
        about: event
        asks:
          - When did he start avoiding you?
          - How long has this been going on?
          - When did this start?
        exemplar:
          reflection: He has slipped away one cancelled lunch at a time, and you've noticed every one.
          question: How have you been sleeping?
      - text: I wake at about four most mornings and start doing sums. My stomach has been unsettled for weeks, and I'm tired by the afternoon.
        more: "The sums never take long. The rest of the time I'm just remembering things {friend} and I did together."
        about: consequence
        asks:
          - How have you been sleeping?
          - Has it affected you physically?
          - Are you eating properly?
        exemplar:
          reflection: This wakes you before dawn and stays in your body through the day.
          question: How is this affecting your days?
      - text: "My week has a hole in it, because {friend} and I used to have lunch every Sunday. I'm also counting what I spend in a way I never did."
        more: I can cover my bills, just. I notice it most on Sundays at noon, when I'd have been putting my coat on.
        about: consequence
        asks:
          - How is this affecting your days?
          - Are you managing without the money?
          - What do you miss about him?
        exemplar:
          reflection: You're doing without both the money and the company, and Sundays bring that home.
          question: What have you tried so far?
      - text: "I've tried three friendly messages, and in the last I said he could pay a little at a time. {friend} read them all and didn't reply."
        more: I put a joke in each message so that he wouldn't feel chased. I haven't gone to his door.
        about: coping
        asks:
          - What have you tried so far?
          - Have you talked to him about it?
          - Have you asked for the money back?
        exemplar:
          reflection: You've made it as easy for him as you can, and still been left waiting.
          question: What would you like to happen?
      - text: "I want {friend} to sit down with me and tell me the truth. I do need the money, but I want my friend back more."
        more: If he said it would take five years, I could work with that. I can't do anything with silence.
        about: hope
        trust: 0.5
        asks:
          - What would you like to happen?
          - Do you still want to be friends with him?
          - What will you do next?
        exemplar:
          reflection: The money matters, and being faced honestly by your friend matters even more.
          question: Is there a part of this that's hard to say?
      - text: "I've never admitted that I didn't want to lend {friend} the money. We'd been a little less close, and I thought saying yes would keep him near."
        more: I even offered more than he asked for. It was good to be the one he needed.
        about: background
        trust: 0.7
        asks:
          - Is there a part of this that's hard to say?
          - Is there anything you haven't told anyone?
          - Why did you agree to lend it?
        exemplar:
          reflection: You said yes to hold on to him, which makes his distance especially painful.
          question: What did you think would happen if you said no?
      - text: "I've known {friend} for {years} years."
        about: detail
        asks:
          - How long have you been friends?
          - How long have you known him?
      - text: The loan was about three months of my income.
        about: detail
        asks:
          - How much did you lend him?
          - How much does he owe you?
      - text: We put nothing in writing. We just shook hands.
        about: detail
        asks:
          - Did you put it in writing?
          - Do you have a written agreement?
emotions:
  anxiety:
    opening: I'm anxious about it all the time.
    facts:
      - text: I feel anxious and on edge. Every time my phone buzzes my chest tightens, and I go over everything I've said, looking for mistakes.
        more: Even a two-line message to anyone takes me ages now. I write it, delete it and write it again.
        about: feeling
        asks:
          - How are you feeling?
          - What is the anxiety like?
          - How does that make you feel?
        exemplar:
          reflection: You're on alert all day, checking your own words and never quite settling.
          question: What goes through your mind when the worry starts?
      - text: I keep thinking that if I say one wrong thing now, it will ruin the friendship for good. I have to get every word exactly right.
        more: So I plan whole conversations, with every possible reply, and never find a version that seems safe.
        about: belief
        trust: 0.5
        asks:
          - What goes through your mind when the worry starts?
          - What are you telling yourself?
          - What worries you most?
        exemplar:
          reflection: It feels as if the whole friendship hangs on your next sentence.
          question: What would count as the wrong thing to say?
          challenge: Has a friendship of yours ever survived a clumsy word?
        doubt: I suppose I've said clumsy things to friends before, and we were still friends afterwards.
        new_belief: Maybe I can be honest without being perfect. How it goes isn't only up to me.
  depression:
    opening: I've been feeling low and empty over it.
    facts:
      - text: I feel low and flat, most of every day. Things I'd normally look forward to seem like effort, and even answering a message feels heavy.
        more: I don't cry much. It's more as if someone has turned the sound down on everything.
        about: feeling
        asks:
          - How are you feeling?
          - What is the low mood like?
          - How does that make you feel?
        exemplar:
          reflection: A heaviness has spread beyond the friendship and into most of your day.
          question: What do you tell yourself when you feel low?
      - text: I tell myself there's no use getting close to people. Every friendship goes this way in the end, so why make the effort?
        more: When someone is friendly now, I just think, give it time. Then I keep the conversation short.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself when you feel low?
          - What thoughts keep coming back?
          - How do you see friendship now?
        exemplar:
          reflection: This has drained your hope in friendship itself, so trying hardly seems worth it.
          question: When did you start to see it that way?
          challenge: Has every friendship you've had really gone this way?
        doubt: I suppose not every one has. Some friends just moved away, and I still think of them warmly.
        new_belief: This one has gone badly, and it's taken a lot out of me. That may not be true of them all.
  sadness:
    opening: I'm just so sad about it.
    facts:
      - text: I feel sad, a real ache. I miss how easy it used to be, and I get tearful when something reminds me of the good times.
        more: Small things set it off, like an old photo, or a joke that nobody else would understand.
        about: feeling
        asks:
          - How are you feeling?
          - What is the sadness like?
          - How does that make you feel?
        exemplar:
          reflection: You're missing a closeness that meant a great deal, and reminders are everywhere.
          question: What do you think when you look back?
      - text: I keep thinking the friendship only ever mattered to me. If it could go wrong like this, all those good years can't have been real.
        more: I look at happy memories now and wonder whether I was the only one enjoying myself.
        about: belief
        trust: 0.5
        asks:
          - What do you think when you look back?
          - What are you telling yourself?
          - What is the hardest part?
        exemplar:
          reflection: This is reaching backwards and spoiling even the memories you treasured.
          question: Which memory do you go back to most?
          challenge: Was there a time when you could tell that you mattered?
        doubt: I do remember being ill once, and having soup brought to my door. Nobody had to do that.
        new_belief: Perhaps the good years were real, and this is real too. One doesn't have to cancel the other.
  anger:
    opening: I'm really angry about it.
    facts:
      - text: I feel angry, hot in the face with it. I've been a loyal friend for years, and this is how I get treated.
        more: I'll be washing a cup and find I'm making a speech in my head. It takes ages to cool down.
        about: feeling
        asks:
          - How are you feeling?
          - What makes you most angry?
          - How does that make you feel?
        exemplar:
          reflection: You gave years of loyalty, and being treated this way feels deeply unfair.
          question: What do you tell yourself about why it happened?
      - text: I believe I've been used from the start. I was handy to have around, and nobody ever gave a thought to how I'd feel.
        more: I've been adding up every favour I ever did. The list gets longer each time I go through it.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about why it happened?
          - What thoughts keep coming back?
          - Do you think it was on purpose?
        exemplar:
          reflection: Looking back, it seems you did all the giving and were taken for granted.
          question: What did you expect from the friendship?
          challenge: When you look at all those years, does everything fit with being used?
        doubt: I suppose I've had kindness back, over the years. I leave that out when I'm adding things up.
        new_belief: I've been treated badly, and I can say so. It may not mean the whole friendship was a trick.
  fear:
    opening: I'm scared of where this leaves me.
    facts:
      - text: I feel frightened. When I think that this friendship might really be over, my stomach drops and my hands go cold.
        more: The fear comes when things go quiet. I picture my next birthday, and the phone not ringing.
        about: feeling
        asks:
          - How are you feeling?
          - What is the fear like?
          - How does that make you feel?
        exemplar:
          reflection: The thought of losing this for good frightens you right through your body.
          question: What are you most afraid will happen?
      - text: I'm afraid that if this ends, I'll never have a close friend again. Everyone already has their people, and I've missed my chance.
        more: I see friends laughing together in the street and think they must have met long ago. There's no way in.
        about: belief
        trust: 0.5
        asks:
          - What are you most afraid will happen?
          - What are you telling yourself?
          - How do you see the future?
        exemplar:
          reflection: It feels as though this was your one chance at being close to people.
          question: What makes a new friendship seem out of reach?
          challenge: How did your friendships begin, and did you see them coming?
        doubt: I suppose every friend I've had was a stranger once. I never saw those friendships coming either.
        new_belief: Losing this would hurt, and new friends would take time. That isn't the same as never.
  shame:
    opening: I feel ashamed even telling you.
    facts:
      - text: I feel ashamed and foolish. My face burns when I think how sure I was of that friendship, and how I must look now.
        more: It seems like something that should only happen to children. I can hardly meet people's eyes when they mention friends.
        about: feeling
        asks:
          - How are you feeling?
          - What feels shameful about it?
          - How does that make you feel?
        exemplar:
          reflection: On top of the hurt you feel exposed, as if trusting had made a fool of you.
          question: What do you think this says about you?
      - text: I think there must be something wrong with me. People don't treat a friend like this if that friend is worth respecting.
        more: I go through my faults one by one. Too keen, too dull, too needy. Any of them would explain it.
        about: belief
        trust: 0.5
        asks:
          - What do you think this says about you?
          - Do you blame yourself?
          - What are you telling yourself?
        exemplar:
          reflection: You've taken the way you were treated as a measure of who you are.
          question: When did you start looking for the fault in yourself?
          challenge: If this happened to someone you liked, would you decide something was wrong with them?
        doubt: If it happened to someone else, I wouldn't think less of them. I'd think they had been let down.
        new_belief: I have faults, like anyone. How I was treated may not be a fair measure of me.
