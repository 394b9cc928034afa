# Model-written.
problem: ongoing depression
stories:
  - title: No Reason for It
    stages: [student, working, retired]
    lives_alone: false
    trouble: has been depressed for a long time with no clear cause
    content_note: long-lasting depression
    slots:
      since: [about a year, nearly two years]
      sister: [Lena, Farah, Joy]
    opening: I think I'm depressed, and I have been for a long time. Nothing bad has happened, but it just doesn't lift.
    exemplar:
      reflection: This has stayed with you a long time, and it's confusing to have nothing to point to.
      question: What has been going on?
    facts:
      - text: The depression crept in with no cause that I can find. I started cancelling things, then stopped arranging them, and my life slowly got smaller.
        more: "I even missed my sister {sister}'s birthday meal. I got dressed, sat by the door, and then told her I had a cold."
        about: event
        asks:
          - What has been going on?
          - What happened?
          - Did something set this off?
        exemplar:
          reflection: Your life has narrowed bit by bit, and you've had no explanation for it.
          question: How long have you been depressed?
      - text: "I've been like this for {since}. For the first few months I thought I was only tired."
        more: I recently saw a photo from before it began. I was laughing with my whole face, and I looked at it for ages.
        about: event
        asks:
          - How long have you been depressed?
          - When did this start?
          - How long has this been going on?
        exemplar:
          reflection: What seemed like tiredness has stretched into a long, wearing time.
          question: How have you been sleeping?
      - text: I can sleep for eleven hours and still wake up exhausted. My arms and legs feel heavy, and food doesn't taste of much.
        more: I set three alarms each morning. I hear them all, and I lie there bargaining for ten more minutes.
        about: consequence
        asks:
          - How have you been sleeping?
          - Are you eating properly?
          - How are your energy levels?
        exemplar:
          reflection: No amount of sleep gives you your strength back.
          question: How is this affecting your daily life?
      - text: I do the things that other people would notice, and let the rest slide. My clean washing has been on a chair for three weeks.
        more: I can seem cheerful for about an hour when I have to. Afterwards I need to lie down.
        about: consequence
        asks:
          - How is this affecting your daily life?
          - What are your days like now?
          - Are you keeping up with things?
        exemplar:
          reflection: Keeping up appearances takes all you have, with nothing left for yourself.
          question: What have you tried so far?
      - text: I've tried vitamins, earlier nights and a list of good things each evening, but I haven't seen a doctor. Nothing has made much difference.
        more: I kept the list of good things for a month. They were all true, and I still woke up the same.
        about: coping
        asks:
          - What have you tried so far?
          - Have you seen a doctor?
          - Have you done anything to feel better?
        exemplar:
          reflection: You've made a steady effort on your own, and it's discouraging to see so little change.
          question: What would you like to be different?
      - text: I'd like to look forward to something again. Even wanting my breakfast when I wake up would be a start.
        more: I think I'd be willing to get some proper help, if I knew what my first sentence should be.
        about: hope
        trust: 0.5
        asks:
          - What would you like to be different?
          - What are you hoping for?
          - What will you do next?
        exemplar:
          reflection: You miss that small pull towards the day, and you'd like it back.
          question: Is there anything you haven't told anyone?
      - text: I haven't told anyone that I've booked the doctor twice and never gone in. The second time I got as far as the door.
        more: I saw someone going in on crutches, and I thought they had a real reason. So I went home.
        about: event
        trust: 0.7
        asks:
          - Is there anything you haven't told anyone?
          - Is there something else on your mind?
          - What stops you from getting help?
        exemplar:
          reflection: Part of you has reached for help twice, and that last step was very hard.
          question: What would make that door easier to go through?
      - text: I'm not taking any medication for it.
        about: detail
        asks:
          - Are you on medication?
          - Do you take antidepressants?
      - text: I've never had anything like this before.
        about: detail
        asks:
          - Have you been depressed before?
          - Is this the first time?
      - text: "I have one sister, {sister}. She lives an hour away."
        about: detail
        asks:
          - Do you have brothers or sisters?
          - Do you have family nearby?
  - title: Back Again
    stages: [working, retired]
    lives_alone: false
    trouble: has depression that has come back after some good years
    content_note: depression returning, medication
    slots:
      partner: [Owen, Samir, Pavel]
      since: [five months ago, seven months ago]
      well: [four, five]
    opening: "My depression has come back. I was well for {well} years, and I really thought it was behind me."
    exemplar:
      reflection: After years of being well, it's a heavy blow to find it here again.
      question: What happened when it came back?
    facts:
      - text: The depression came back quietly, in the same order as last time. First I stopped opening letters, then I stopped answering the phone.
        more: I found a pile of unopened letters behind the bread bin, where I used to put them. That's when I knew.
        about: event
        asks:
          - What happened when it came back?
          - What happened?
          - How did you know it was back?
        exemplar:
          reflection: You recognised each step as it came, and that was hard to watch.
          question: When did it come back?
      - text: "The first signs came {since}. I told myself it was a bad week, and I kept saying that for a long while."
        more: Last time the depression lasted over a year. I keep comparing the dates to see where I've got to.
        about: event
        asks:
          - When did it come back?
          - When did this start?
          - How long has this been going on?
        exemplar:
          reflection: You hoped for a long time that it would pass, knowing what else it might be.
          question: How have you been sleeping?
      - text: I wake at four every morning and can't sleep again. I have very little appetite, and my body feels slow until the afternoon.
        more: In those early hours I lie very still, so I don't wake my partner. I listen for the first bus.
        about: consequence
        asks:
          - How have you been sleeping?
          - Are you eating properly?
          - Has it affected you physically?
        exemplar:
          reflection: Your days start far too early, and you meet them with very little strength.
          question: How is this affecting your daily life?
      - text: Small decisions take up my whole day. I stood in a shop for twenty minutes choosing soap, and came out without any.
        more: I used to run everything at home. Now I read a bill three times and still don't know what it says.
        about: consequence
        asks:
          - How is this affecting your daily life?
          - What are your days like now?
          - Can you concentrate on things?
        exemplar:
          reflection: Even simple choices have become exhausting work.
          question: What have you tried so far?
      - text: I've tried the exercises from my old counselling notes, but I haven't been back to the doctor. Last time, counselling and medication helped together.
        more: The notes are in my own handwriting, and they sound so sure. It's harder without someone going through them with me.
        about: coping
        asks:
          - What have you tried so far?
          - Have you seen a doctor?
          - What helped last time?
        exemplar:
          reflection: You've gone back to what you learned, and you're doing it without the help you had then.
          question: What would you like to be different?
      - text: I want my ordinary mornings back. I'd like to get help sooner this time, before I lose a whole year to it.
        more: When I was well, I used to open the curtains as soon as I got up. I never even thought about it.
        about: hope
        trust: 0.5
        asks:
          - What would you like to be different?
          - What are you hoping for?
          - What will you do next?
        exemplar:
          reflection: You know what being well feels like, and you want to find your way back sooner.
          question: Is there anything you haven't told anyone?
      - text: I haven't told anyone that I stopped my medication a year ago, without asking the doctor. I felt so well that I thought I'd finished.
        more: "My partner {partner} thinks I still take it. I just wanted to be someone who didn't need it."
        about: event
        trust: 0.7
        asks:
          - Is there anything you haven't told anyone?
          - Is there something else on your mind?
          - Are you still taking medication?
        exemplar:
          reflection: You wanted so much to be done with it, and you've held that decision alone.
          question: What would it be like to talk that through with your doctor?
      - text: "I live with my partner, {partner}. We've been together ten years."
        about: detail
        asks:
          - Who do you live with?
          - Are you married or with someone?
      - text: We don't have any children.
        about: detail
        asks:
          - Do you have children?
          - Do you have kids at home?
      - text: A doctor diagnosed depression last time. This is the second time.
        about: detail
        asks:
          - Have you been diagnosed?
          - How many times have you had depression?
  - title: Still Waiting to Feel Better
    stages: [student, working, retired]
    lives_alone: true
    trouble: is being treated for depression and is not yet better
    content_note: depression, slow treatment
    slots:
      doctor: [Dr Novak, Dr Rahman, Dr Ellis]
      since: [ten months ago, over a year ago]
      illness: [a bad chest infection, a knee operation]
    opening: I'm being treated for depression. I've done what the doctor told me for months, and I'm still depressed.
    exemplar:
      reflection: You asked for help and stuck with it, and it's hard to still be waiting for relief.
      question: What has been going on?
    facts:
      - text: "The depression began when I was stuck indoors for weeks after {illness}. My body recovered, but the rest of me never got going again."
        more: People sent kind messages while I was laid up. Once I looked well, they naturally thought it was over.
        about: event
        asks:
          - What has been going on?
          - What happened?
          - Did something set this off?
        exemplar:
          reflection: The part that people could see has healed, and you're still struggling with the rest.
          question: How long have you been depressed?
      - text: "I first became depressed {since}. I waited a long time before seeing the doctor, and treatment began four months ago."
        more: I marked the calendar for when the treatment might start working. I've turned that page over twice now.
        about: event
        asks:
          - How long have you been depressed?
          - When did this start?
          - How long has this been going on?
        exemplar:
          reflection: You've had a long stretch of this, before the treatment and since.
          question: How have you been sleeping?
      - text: My sleep is upside down, so I'm awake half the night and foggy all day. I mostly eat bread, standing in the kitchen.
        more: If I sit down in the afternoon, I fall asleep. Then I wake in the dark, not sure what day it is.
        about: consequence
        asks:
          - How have you been sleeping?
          - Are you eating properly?
          - How are your energy levels?
        exemplar:
          reflection: Day and night have run together, and you never feel rested.
          question: How is this affecting your daily life?
      - text: I manage what I absolutely must each day, and then I go back to bed. Living alone, there's nobody to see the dishes piling up.
        more: The light in my hall went out a month ago. I have the new bulb, and I walk past it in the dark.
        about: consequence
        asks:
          - How is this affecting your daily life?
          - What are your days like now?
          - Are you keeping up with things?
        exemplar:
          reflection: The essentials use up everything you have, and that struggle goes unseen.
          question: What have you tried so far?
      - text: I've seen my doctor, taken the medication every day, and put my name down for counselling. So far I can't feel much difference.
        more: The counselling service says I'm still on the waiting list. I check for their message every morning.
        about: coping
        asks:
          - What have you tried so far?
          - Have you seen a doctor?
          - Are you on medication?
        exemplar:
          reflection: You've done your part faithfully, and it's disheartening to have so little back yet.
          question: What would you like to be different?
      - text: I want one sign that I'm moving in the right direction. I could be patient if I knew there was something else to try.
        more: I'd like to cook a proper meal and eat it at the table. That's how I'd know I was getting somewhere.
        about: hope
        trust: 0.5
        asks:
          - What would you like to be different?
          - What are you hoping for?
          - What will you do next?
        exemplar:
          reflection: You could bear the slowness if you could see a way forward.
          question: Is there anything you haven't told anyone?
      - text: "I've never admitted that I told {doctor} the treatment was working. She looked so pleased that I couldn't take it back."
        more: I even ticked the better boxes on her form. So she kept everything the same, and I thanked her.
        about: event
        trust: 0.7
        asks:
          - Is there anything you haven't told anyone?
          - Is there something else on your mind?
          - Does your doctor know it isn't working?
        exemplar:
          reflection: You didn't want to disappoint her, and it has left you alone with how things really are.
          question: What would you like her to know?
      - text: I live on my own, with no partner or children.
        about: detail
        asks:
          - Who do you live with?
          - Are you married or with someone?
          - Do you have children?
      - text: "My doctor is {doctor}. She's kind, but very busy."
        about: detail
        asks:
          - Who is your doctor?
          - Do you get on with your doctor?
      - text: My next appointment is in three weeks.
        about: detail
        asks:
          - When is your next appointment?
          - When do you see the doctor again?
emotions:
  anxiety:
    opening: Lately I'm anxious all the time as well.
    facts:
      - text: I feel anxious and worn out at once. My body won't get moving, while my mind races through everything I haven't done.
        more: There's a tight band around my chest most of the day. Even a knock at the door makes me jump.
        about: feeling
        asks:
          - How are you feeling?
          - What is the anxiety like?
          - Do you feel worried all the time?
        exemplar:
          reflection: You're too tired to act and too tense to rest.
          question: What do you tell yourself when the worry starts?
      - text: I tell myself that I have to catch up on everything at once, or it will all fall apart. So I can't begin anywhere.
        more: Whichever task I pick, I'm sure another one is more urgent. I end up just going over the list.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself when the worry starts?
          - What goes through your mind?
          - Why is it so hard to switch off?
        exemplar:
          reflection: Everything feels urgent together, and the pressure freezes you.
          question: What feels most pressing today?
          challenge: What has actually happened so far when something had to wait?
        doubt: I suppose a lot of things have waited for weeks, and most are just still there.
        new_belief: Perhaps it doesn't all have to be done at once. One small thing would still count.
  depression:
    opening: Mostly I just feel low and numb.
    facts:
      - text: I feel numb, mostly, and very heavy. Life seems to be going on behind a thick window, and I'm watching with the sound down.
        more: I can tell when something is funny or lovely. The feeling that should come with it hardly ever arrives.
        about: feeling
        asks:
          - How are you feeling?
          - What is the low mood like?
          - How would you describe your mood?
        exemplar:
          reflection: You can see life going on and barely feel it, and that's lonely.
          question: What do you tell yourself about the future?
      - text: I keep thinking this is simply my personality now. Every day is exactly the same, so nothing I do can shift it.
        more: When I remember being cheerful, it seems like something I was told about another person.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about the future?
          - What goes through your mind?
          - Do you think things can get better?
        exemplar:
          reflection: It has gone on so long that it's hard to tell the depression from yourself.
          question: What do you remember about yourself before it?
          challenge: Is every hour exactly the same, or are some a little lighter?
        doubt: I suppose some hours are a little lighter. I tend not to count those.
        new_belief: It does shift a little, so maybe it's something I have and not all that I am.
  sadness:
    opening: I feel so sad about the time it's taking from me.
    facts:
      - text: I feel sad, and close to tears most days. I miss the person I was, the way you'd miss someone who moved away.
        more: I heard my own voice on an old message, sounding so bright. I played it three times and cried.
        about: feeling
        asks:
          - How are you feeling?
          - What is the sadness like?
          - Have you been crying?
        exemplar:
          reflection: You're grieving for yourself as you used to be.
          question: What do you tell yourself about what you've lost?
      - text: I keep thinking I've missed too much to ever join in again. Everyone has moved on, and my place has closed up.
        more: I hear about things weeks after they happen. I assume people have got used to my not coming.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about what you've lost?
          - What goes through your mind?
          - Do you feel left behind?
        exemplar:
          reflection: It seems as if there's no longer a space kept for you, and that aches.
          question: What do you most miss being part of?
          challenge: If someone you knew came back after a long illness, would you still have room for them?
        doubt: Of course I'd have room for them. I wouldn't be counting what they had missed.
        new_belief: I've lost some time, and that's sad. There may still be more room for me than I think.
  anger:
    opening: I'm so angry and fed up with it.
    facts:
      - text: I feel angry and irritable nearly all the time. I didn't ask for this, and other people get their energy for free.
        more: Yesterday a jar wouldn't open, and I was cross for an hour. People expect depression to be quiet.
        about: feeling
        asks:
          - How are you feeling?
          - What makes you most angry?
          - Do you feel it is unfair?
        exemplar:
          reflection: It feels deeply unfair to work so hard for what comes easily to others.
          question: What do you tell yourself about other people?
      - text: I've decided that nobody could understand this, and nobody really wants to. They just want me cheerful so that they can relax.
        more: If I hear one more word about fresh air, I'll walk out of the room. As if I'd never thought of it.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about other people?
          - What goes through your mind?
          - Do you think people understand?
        exemplar:
          reflection: Other people's concern feels like a demand to cheer up, and you're sick of it.
          question: What would you like people to say instead?
          challenge: How much of the real picture has anyone had the chance to hear?
        doubt: Not much of it, I suppose. I usually cut things short before they can ask.
        new_belief: Some people will get it wrong. One or two might do better if I told them more.
  fear:
    opening: I'm scared that I won't get better.
    facts:
      - text: I feel frightened, most of all when I first wake. I lie there checking whether the depression is still there, and my stomach drops.
        more: It's scary not being able to rely on my own mind. I used to take that for granted.
        about: feeling
        asks:
          - How are you feeling?
          - What is the fear like?
          - Do you feel scared?
        exemplar:
          reflection: Each day begins with dread of finding it still there.
          question: What do you think will happen to you?
      - text: I believe that no help is going to work on me. Other people recover, and I'll turn out to be the exception.
        more: I'm almost afraid to try anything more. While something is untried, I can still think it might work.
        about: belief
        trust: 0.5
        asks:
          - What do you think will happen to you?
          - What goes through your mind?
          - What are you most afraid of?
        exemplar:
          reflection: You're afraid of being the one person who can't be helped.
          question: When is that fear strongest?
          challenge: What kinds of help haven't had a full chance yet?
        doubt: I suppose there's quite a lot I haven't tried this time, or even asked about.
        new_belief: I don't know yet what will help me. That's different from knowing that nothing will.
  shame:
    opening: I'm ashamed that I can't just pull myself together.
    facts:
      - text: I feel ashamed, especially of how little I get done. I'd hate anyone to see what a whole day of mine looks like.
        more: When people ask what I've been doing, I go red and make something up.
        about: feeling
        asks:
          - How are you feeling?
          - What is the shame like?
          - Do you feel embarrassed?
        exemplar:
          reflection: You feel you have to hide how hard the days are.
          question: What do you tell yourself about being depressed?
      - text: I tell myself I'm just lazy and weak. Other people have much harder lives, and they still get up and get on.
        more: I call myself useless before I'm even out of bed. I suppose I think it will get me moving.
        about: belief
        trust: 0.5
        asks:
          - What do you tell yourself about being depressed?
          - What goes through your mind?
          - Do you blame yourself?
        exemplar:
          reflection: You judge yourself harshly for struggling, and that adds to the weight.
          question: Where do you think that harsh voice comes from?
          challenge: Would you call someone else lazy if they were this unwell and still trying?
        doubt: I'd never say that to someone else. I'd think they were doing well to keep trying.
        new_belief: Maybe I'm unwell more than lazy. An ordinary day does take a lot of effort just now.
