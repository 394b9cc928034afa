# Model-written.
problem: breakup with partner
stories:
  - title: After the Washing-Up
    stages: [student, working]
    lives_alone: false
    trouble: has been left by their boyfriend
    content_note: the end of a relationship
    slots:
      ex: [Lorenzo, Emeka, Rafael]
      when: [three weeks ago, a month ago]
      thing: [jacket, scarf, jumper]
    opening: My boyfriend broke up with me. I thought our relationship was fine, and now it's over.
    exemplar:
      reflection: You thought the two of you were all right, so the ending has come as a real blow.
      question: What happened between you?
    facts:
      - text: "My boyfriend {ex} told me after dinner at his place that he didn't love me any more. He said I'd done nothing wrong."
        more: We had just washed the dishes together. He was still holding the towel when he said it.
        about: event
        asks:
          - What happened between you?
          - What happened?
          - Why did he break up with you?
        exemplar:
          reflection: An ordinary evening turned into the end, and you were left with no reason to hold on to.
          question: When did you break up?
      - text: "We broke up {when}. Only the weekend before, we'd been looking at places to go on holiday together."
        more: I still count the days since the breakup. I know the number each morning without having to think.
        about: event
        asks:
          - When did you break up?
          - How long has this been going on?
          - When did this start?
        exemplar:
          reflection: You were making plans together only days before, and it's hard to take in.
          question: How have you been sleeping?
      - text: I don't fall asleep until two or three, and I keep forgetting meals. We always spoke last thing at night, so bedtime feels unfinished.
        more: I still leave my phone on the pillow with the sound turned up. Any little noise wakes me.
        about: consequence
        asks:
          - How have you been sleeping?
          - Are you eating properly?
          - Has it affected you physically?
        exemplar:
          reflection: The nights are long without the call that used to close your day.
          question: How is this affecting your daily life?
      - text: I can't concentrate on anything for long. All day I notice little things to tell him, and then I remember that I can't.
        more: I go ten minutes out of my way to avoid his street, so I'm late for nearly everything.
        about: consequence
        asks:
          - How is this affecting your daily life?
          - What are your days like now?
          - Can you concentrate on things?
        exemplar:
          reflection: He was part of all your small moments, so you meet the loss many times a day.
          question: What have you tried so far?
      - text: "I've tried sending {ex} one long message asking to talk. He answered that he needs space, so I've put his things in a box."
        more: "The box of his things is packed, apart from one {thing}. I keep taking that back out."
        about: coping
        asks:
          - What have you tried so far?
          - Have you spoken to him since?
          - Are you still in contact?
        exemplar:
          reflection: You reached out, and now you're trying to give him space with your questions unanswered.
          question: What would you like to happen now?
      - text: I want to understand what changed, more than I want him back. Then I'd like one whole day without thinking about it.
        more: Some mornings I'd take him back in a second. By evening I usually just want an explanation.
        about: hope
        trust: 0.5
        asks:
          - What would you like to happen now?
          - Do you want him back?
          - What are you hoping for?
        exemplar:
          reflection: You're looking for some sense in this, and a little peace from it.
          question: Is there anything you haven't told anyone?
      - text: "I haven't told anyone that {ex} tried to say he was unhappy months ago. I made a joke and changed the subject."
        more: I tell people there was no warning. I'd pushed that conversation so far down that I nearly believed it myself.
        about: event
        trust: 0.7
        asks:
          - Is there anything you haven't told anyone?
          - Is there something else on your mind?
          - Were there any signs?
        exemplar:
          reflection: That was too hard to hear at the time, and you've been alone with the memory.
          question: What was going on for you in that moment?
      - text: We were together for three years.
        about: detail
        asks:
          - How long were you together?
          - Was it a long relationship?
      - text: "His name is {ex}."
        about: detail
        asks:
          - What is his name?
          - What is your ex called?
      - text: We never moved in together, and there are no children.
        about: detail
        asks:
          - Did you live together?
          - Do you have children?
  - title: The One Who Ended It
    stages: [student, working]
    lives_alone: false
    trouble: has ended things with their girlfriend
    content_note: the end of a relationship
    slots:
      ex: [Hana, Celia, Yasmin]
      when: [six weeks ago, two months ago]
    opening: My girlfriend and I broke up. I'm the one who ended the relationship, but I didn't feel I had much choice.
    exemplar:
      reflection: You ended it without really wanting to, and it's still a loss.
      question: What happened between you?
    facts:
      - text: "My girlfriend {ex} accepted a permanent job abroad and only told me after she'd signed. I didn't want to move, so I ended it."
        more: She had already found a flat there with room for my things. She really thought I'd just come.
        about: event
        asks:
          - What happened between you?
          - What happened?
          - Why did you end it?
        exemplar:
          reflection: A huge decision was made without you, and you were left choosing between her and your life here.
          question: When did you break up?
      - text: "We broke up {when}, and she flew out last week. Until the plane left, it didn't seem quite real."
        more: I knew the time of her flight. I spent that whole afternoon looking at the clock.
        about: event
        asks:
          - When did you break up?
          - How long has this been going on?
          - When did this start?
        exemplar:
          reflection: Her leaving made it final, so in a way this is still very fresh.
          question: How have you been sleeping?
      - text: I wake at four most nights and can't get back to sleep. I'm tired all day, and I mostly eat cereal.
        more: When I wake, the first thing I do is work out what time it is where she is.
        about: consequence
        asks:
          - How have you been sleeping?
          - Are you eating properly?
          - Has it affected you physically?
        exemplar:
          reflection: You're running on very little sleep or food, and it's wearing you down.
          question: How is this affecting your daily life?
      - text: I'm behind with everything, and I keep turning down invitations. People assume I'm fine because I was the one who ended it.
        more: Weekends are the emptiest. We used to do the food shopping together, and I still pick up her kind of tea.
        about: consequence
        asks:
          - How is this affecting your daily life?
          - What are your days like now?
          - Are you seeing people?
        exemplar:
          reflection: You're struggling, and it goes unseen because the decision was yours.
          question: What have you tried so far?
      - text: "I've tried having no contact with {ex}, and I wrote a list of my reasons for ending it. I read the list most days."
        more: Every reason on my list is still true. I agree with it all, and then I miss her just as much.
        about: coping
        asks:
          - What have you tried so far?
          - Have you spoken to her since?
          - Are you still in contact?
        exemplar:
          reflection: You keep reminding yourself why, and it takes effort to hold to it.
          question: What would you like to happen now?
      - text: I want to stop making the decision again every day. I'd like to get on with the life I stayed here for.
        more: One day I'd like to hear that she's doing well over there and simply be glad.
        about: hope
        trust: 0.5
        asks:
          - What would you like to happen now?
          - Do you want her back?
          - What are you hoping for?
        exemplar:
          reflection: You'd like the choice to settle, so you can start living here again.
          question: Is there anything you haven't told anyone?
      - text: "I've never told anyone that I only ended it because I thought {ex} would stay. I expected her to choose me, and she just nodded."
        more: I talk about it as a sensible decision. Really, I was waiting for her to argue, right up until she left.
        about: event
        trust: 0.7
        asks:
          - Is there anything you haven't told anyone?
          - Is there something else on your mind?
          - Did you ask her to stay?
        exemplar:
          reflection: Underneath, you were asking her to choose you, and that nod hurt deeply.
          question: What do you wish you could have said to her?
      - text: We were together for two and a half years.
        about: detail
        asks:
          - How long were you together?
          - Was it a long relationship?
      - text: "Her name is {ex}."
        about: detail
        asks:
          - What is her name?
          - What is your ex called?
      - text: We never shared a home, and there are no children.
        about: detail
        asks:
          - Did you live together?
          - Do you have children?
  - title: One Plate on the Table
    stages: [working, retired]
    lives_alone: true
    trouble: has been left by their long-term partner for someone else
    content_note: separation, an affair
    slots:
      ex: [Daniel, Farid, Henrik]
      when: [three months ago, four months ago]
      years: [eight, nine]
    opening: "My partner and I have broken up after {years} years. He left me for someone else and moved out."
    exemplar:
      reflection: After all those years he has gone to someone else, and your life has been turned over.
      question: What happened between you?
    facts:
      - text: "I found a hotel booking for two, and my partner {ex} admitted he'd been seeing someone for a year. He packed that same weekend."
        more: I was only looking for the receipt for our washing machine. He didn't even try to deny it.
        about: event
        asks:
          - What happened between you?
          - What happened?
          - How did you find out?
        exemplar:
          reflection: You learned of a hidden year and lost him within days, with no time to take it in.
          question: When did he leave?
      - text: "He left {when}. At first there was so much to sort out, and it's only lately that it has properly reached me."
        more: Last week his letters stopped coming to the house. That's when I understood he'd changed his address for good.
        about: event
        asks:
          - When did he leave?
          - When did you break up?
          - How long has this been going on?
        exemplar:
          reflection: Now that the busy part is over, the full weight of it is arriving.
          question: How have you been sleeping?
      - text: I sleep in short pieces, mostly on the sofa, and my back aches from it. The bed feels far too wide.
        more: I've lost some weight as well. I only know how to cook for two, so often I don't start.
        about: consequence
        asks:
          - How have you been sleeping?
          - Has it affected you physically?
          - Are you getting enough rest?
        exemplar:
          reflection: Even your own bed reminds you he's gone, and you're sore and tired.
          question: How is this affecting your daily life?
      - text: I put off going home each day, because the house is so quiet. I walk round the shops without needing anything.
        more: There are pale squares on the wall where his pictures hung. I eat with my back to them.
        about: consequence
        asks:
          - How is this affecting your daily life?
          - What are your days like now?
          - How are things at home?
        exemplar:
          reflection: Home has become somewhere you have to brace yourself for.
          question: What have you tried so far?
      - text: "I've tried meeting {ex} once to talk, and I've moved all the furniture around. He only wanted to discuss selling the house."
        more: I took a page of questions to that meeting. He brought a list of who should get what.
        about: coping
        asks:
          - What have you tried so far?
          - Have you spoken to him since?
          - Are you still in contact?
        exemplar:
          reflection: You went hoping to talk about the two of you, and he talked about property.
          question: What would you like to happen now?
      - text: I want to stay in the house and make it feel like mine. I don't think I want him back, after all this.
        more: I'd like to paint the kitchen yellow. He never liked yellow, and I've had the colour card for years.
        about: hope
        trust: 0.5
        asks:
          - What would you like to happen now?
          - Do you want him back?
          - What are you hoping for?
        exemplar:
          reflection: You want some steady ground that belongs to you.
          question: Is there anything you haven't told anyone?
      - text: "I haven't told anyone that I begged {ex} to stay. I said he could keep seeing the other person, and he still left."
        more: Everyone thinks I showed him the door. Really, I followed him out to the car in my socks.
        about: event
        trust: 0.7
        asks:
          - Is there anything you haven't told anyone?
          - Is there something else on your mind?
          - Did you ask him to stay?
        exemplar:
          reflection: You wanted so badly to keep your life together, and that moment has been painful to hold alone.
          question: What is it like to say that out loud?
      - text: "We were together for {years} years, and never married."
        about: detail
        asks:
          - How long were you together?
          - Were you married?
      - text: I live on my own now. We had no children.
        about: detail
        asks:
          - Who do you live with?
          - Do you have children?
      - text: "His name is {ex}."
        about: detail
        asks:
          - What is his name?
          - What is your ex called?
emotions:
  anxiety:
    opening: I'm anxious all the time now, and my mind won't stop.
    facts:
      - text: I feel anxious and jumpy, as if I've forgotten something important. My thoughts go round and round the breakup without getting anywhere.
        more: My heart speeds up whenever my phone lights up. I'm nervous that it's my ex, and nervous that it isn't.
        about: feeling
        asks:
          - How are you feeling?
          - What is the anxiety like?
          - Do you feel worried all the time?
        exemplar:
          reflection: You can't settle, and the circling thoughts give you no rest.
          question: What do you tell yourself when the worry starts?
      - text: I tell myself I have to find the exact moment it went wrong. Until I do, I can't trust my judgement about anything.
        more: I reread our old messages, looking for clues. Now I even doubt myself over what to buy for dinner.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself when the worry starts?
          - What goes through your mind?
          - Why do you keep going over it?
        exemplar:
          reflection: It feels as though you can't trust yourself until you've solved this.
          question: What do you hope you would find?
          challenge: Have you made any decisions since the breakup that turned out all right?
        doubt: I suppose I've decided plenty of things since, and most of them were fine.
        new_belief: I may never find one exact moment. I can probably still trust myself with today.
  depression:
    opening: I've felt low and empty ever since.
    facts:
      - text: I feel empty and slow, as if I'm moving through water. Since the breakup, most days have been the same dull colour.
        more: People tell me good news, and I hear myself say the right thing. Very little of it reaches me.
        about: feeling
        asks:
          - How are you feeling?
          - What is the low mood like?
          - How would you describe your mood?
        exemplar:
          reflection: Everything has gone dull and heavy since it ended.
          question: What do you tell yourself about being on your own?
      - text: I keep thinking that everything good in me came from that relationship. On my own, I'm just not much of a person.
        more: I was funny when we were together, and I had ideas. I assume that all left with my ex.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about being on your own?
          - What goes through your mind?
          - How do you see yourself now?
        exemplar:
          reflection: It feels as though you lost the best of yourself along with the relationship.
          question: Which part of yourself do you miss most?
          challenge: What were you like before the two of you met?
        doubt: I suppose I did make people laugh before we ever met. I'd forgotten that.
        new_belief: Maybe those parts of me are worn out just now. They were mine before the relationship.
  sadness:
    opening: I'm so sad, and I keep crying.
    facts:
      - text: I feel sad, with a real ache in my chest. I miss the ordinary things, like having someone ask whether I got home.
        more: The tears come without warning. Yesterday it was seeing two people share a bag of oranges on a bench.
        about: feeling
        asks:
          - How are you feeling?
          - What is the sadness like?
          - Have you been crying?
        exemplar:
          reflection: You miss being cared about in those small ways, and it aches.
          question: What do you tell yourself about what you've lost?
      - text: I keep thinking all our time together was wasted. If it ended like this, then none of it counted for anything.
        more: We had so many jokes that nobody else would understand. I don't know what they were all for.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about what you've lost?
          - What goes through your mind?
          - Do you regret the relationship?
        exemplar:
          reflection: The ending seems to have taken the worth out of everything before it.
          question: What did that time mean to you while you were in it?
          challenge: Is there anything from that time that you would still choose to keep?
        doubt: Well, there are some days I wouldn't give back, even knowing how it ended.
        new_belief: It ended, and that hurts. Some of it was still good, and I can keep that.
  anger:
    opening: I'm so angry about how it ended.
    facts:
      - text: I feel angry, and it flares up over nothing. I planned my life around two people, and my ex was only planning for one.
        more: I have whole arguments in the shower, and I win every one. Then I'm cross for the rest of the morning.
        about: feeling
        asks:
          - How are you feeling?
          - What makes you most angry?
          - Do you feel it was unfair?
        exemplar:
          reflection: You kept both of you in mind, and it burns that you weren't given the same care.
          question: What do you tell yourself about trusting people?
      - text: I've decided that people only ever look after themselves. Caring about anyone just means you're the one who loses.
        more: When somebody is nice to me now, I catch myself wondering what they want.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about trusting people?
          - What goes through your mind?
          - Do you think you could trust someone again?
        exemplar:
          reflection: You were let down so badly that caring now looks like a losing game.
          question: What did you need from your ex that you didn't get?
          challenge: Does that fit everyone you've known, or are there exceptions?
        doubt: Not everyone, I suppose. Some people have been good to me and got nothing out of it.
        new_belief: One person let me down, and I'm allowed to be angry. It doesn't have to mean everyone will.
  fear:
    opening: I'm scared of facing the future without that relationship.
    facts:
      - text: I feel scared, especially when it gets dark. I try to picture next year without my ex, and my stomach goes cold.
        more: A form asked for my emergency contact the other day. I stared at the box, and my hand started shaking.
        about: feeling
        asks:
          - How are you feeling?
          - What is the fear like?
          - Do you feel scared?
        exemplar:
          reflection: The future looks unfamiliar without them in it, and that's frightening.
          question: What do you think will happen to you?
      - text: I believe that was my last chance at love. I'm going to be single for the rest of my life, and I won't manage.
        more: I see it very clearly, year after year of birthdays and bad colds with no partner beside me.
        about: belief
        trust: 0.5
        asks:
          - What do you think will happen to you?
          - What goes through your mind?
          - What are you most afraid of?
        exemplar:
          reflection: You're afraid that this is how it will always be, and that it will be too much.
          question: Which part of that picture frightens you most?
          challenge: Before you met your ex, could you have known that it was coming?
        doubt: I suppose I had no idea we'd meet, even the day before. And I was managing then.
        new_belief: I can't know who I'll meet. For now I'm getting through, even while I'm scared.
  shame:
    opening: I feel ashamed that I couldn't make it work.
    facts:
      - text: I feel ashamed, and I want to hide my face. I used to tell everyone how good we were together.
        more: Someone asked after my ex last week. I went hot all over and said we were both fine.
        about: feeling
        asks:
          - How are you feeling?
          - What is the shame like?
          - Do you feel embarrassed?
        exemplar:
          reflection: You were openly proud of the relationship, and now you feel exposed.
          question: What do you tell yourself about why it ended?
      - text: I tell myself there's something wrong with me. Anyone who gets to know me properly will find I'm not worth staying for.
        more: My ex knew me better than anybody did. That's why it feels like the truth about me.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about why it ended?
          - What goes through your mind?
          - Do you blame yourself?
        exemplar:
          reflection: You've taken the ending as a measure of your worth, and that cuts deep.
          question: How long have you felt that way about yourself?
          challenge: If this happened to someone you care about, would you think it showed their worth?
        doubt: I'd never think that about someone else. I'd say there were two people in it.
        new_belief: The relationship ended for more than one reason. It doesn't have to be a verdict on me.
