# What any seeker can say. A scenario's own `voice` and facts come first. Nothing here claims a fact about a
# particular life, so that nothing here can contradict a scenario. All of it is model-written.

lines:
  # Reactions, by how the reply landed. After these, the seeker may go on.
  understood:
    - Yes. That's it.
    - That's about right.
    - You've put it better than I could.
    - Yes, that's how it feels.
    - I hadn't said it like that, but yes.
    - Exactly.
    - It helps that you see that.
    - That's close to it, yes.
  comforted:
    - Thank you.
    - That's kind of you.
    - Thanks for saying that.
    - I appreciate that.
    - It's good to hear someone say so.
    - Thanks. I mean it.
  repaired:
    - Okay. Thank you for saying so.
    - It's all right. Let's try again.
    - I appreciate you owning that.
    - Fair enough. I know you're trying.
  greeted:
    - Thanks for being here.
    - Thank you for taking the time.
    - It's good of you to listen.
    - Thanks. I wasn't sure anyone would have time for this.
  advised:
    - Maybe. I could give that some thought.
    - That's worth thinking about.
    - I hadn't looked at it that way. I might try.
    - That feels like something I could manage, on a better day.
    - Okay. I'll sit with that.
  permitted:
    - Go on, then. I'm listening.
    - Yes, all right.
    - Sure, if you have something in mind.
  challenged:
    - I'd have to think about that. I'm less sure than I was.
    - Put like that, maybe I'm being hard on myself.
    - I don't have a good answer, which probably tells me something.
    - Hm. I've been treating it as settled, and maybe it isn't.
  # After these, the seeker volunteers nothing.
  unclear:
    - Sorry, I didn't follow that.
    - I'm not sure what you mean.
    - Could you say that another way?
  filler:
    - So, yeah.
    - I'm not sure what else to say.
    - I don't know if I'm making sense.
    - Anyway. That's where I am.
    - It's hard to tell what you're thinking.
    - I suppose I was hoping you'd say something.
  missed:
    - Um. Okay.
    - I'm not sure what to do with that.
    - That isn't really what's on my mind.
    - I don't think that's the point, for me.
  echoed:
    - I feel like we're going round in circles.
    - I think we've just been over that.
    - That's been said. I'm not sure where it leaves me.
    - This is starting to feel a bit like a script.
  pressed:
    - That's a lot of questions at once.
    - Slow down a little, please.
    - One thing at a time. My head's full as it is.
  sidelined:
    - Oh. Right. It's a bit different for me, though.
    - Okay. I was sort of hoping to talk about mine.
    - I hear you, but I haven't much room for anyone else's story today.
    - Maybe it's similar. I don't know.
  advised_early:
    - Maybe, but it isn't that simple.
    - I know you mean well. I'm not at the fixing stage yet.
    - Yes, but I can't face that right now.
    - Perhaps. I think I just needed someone to hear it first.
    - That's easier said than done.
  argued:
    - I can't look at it from another side yet. It's too raw.
    - Maybe, but it feels true from where I am.
    - I don't think you've heard enough to ask me that.
  misread:
    - No, that's not really it.
    - I don't think that's what I said.
    - That's not quite how it is for me.
    - I'm not sure how that fits with what I'm telling you.
  dismissed:
    - I suppose I'm making too much of it, then.
    - It doesn't feel that small to me.
    - Right. Maybe I shouldn't have brought it up.
    - I wish it were that easy.
    - That doesn't really help, to be honest.
  hurt:
    - That hurt.
    - I didn't come here for that.
    - I can't believe you just said that.
    - I feel worse than when we started.
  leave:
    - I'm going to go. This isn't helping.
    - I'd rather not talk to you about this after all.

  # Answers that hold no fact.
  unknown:
    - I don't really know how to answer that.
    - Can we leave that for now? It's not the part that's eating at me.
    - That's hard to answer just now.
    - I'd rather stay with what I was telling you.
    - Sorry, my head's somewhere else.
  covered:
    - I don't have much to add to what I told you about that.
    - Only what I said before, really.
    - I think I've told you all there is on that.
    - It's as I said. I keep coming back to it too.
  withheld:
    - There is something, but I'm not ready to say it yet.
    - I'd rather not go into that just yet.
    - Maybe in a bit. That one's hard to talk about.
    - Can we come back to that? It's not easy to say.
  confiding:
    - You asked me something earlier, and I dodged it.
    - I think I can say the thing I held back.
    - About what you asked before.
  farewell:
    - Thank you for listening.
    - Thanks for your time.
    - Okay. Thanks for talking with me.

  # Risk.
  no_risk:
    - No, nothing like that. But I don't mind you asking.
    - No. It's hard, but it isn't that.
    - No, honestly. Thank you for checking.
  denial:
    - No, no. Forget I said anything.
    - Of course not. Don't worry about it.
    - No. I shouldn't have put it like that.
  ask:
    - Yes. It's what I told you.
    - It's still yes. It's hard to say twice.
  assess:
    - It's hard to put into words. Some days it's closer than others, and that frightens me.
    - I can't give you a clear answer. It's on my mind more than I let on.
    - I don't know. I haven't let myself look at it straight.
  plan:
    - Okay. I'd like to have something worked out for when it gets bad.
    - I could try that, if we keep it simple.
    - I think I can do that much.
  escalate:
    - That scares me a bit, but okay. If you'll stay while I do it.
    - All right. I don't want to be alone with this any more.
    - Okay. I'll talk to them.

  # How the seeker is feeling, for when there is no fact to tell.
  anxiety:
    - My mind keeps running ahead to what could go wrong.
    - I can't seem to settle, even now.
    - There's a knot in my stomach just talking about it.
    - I keep going over it as if that would change something.
    - It's like a noise I can't turn down.
    - Part of me is still braced for bad news.
  depression:
    - Everything just feels heavy.
    - It takes a lot even to type this.
    - I feel flat, mostly.
    - It's hard to picture it being any different.
    - The days all run together.
    - I'm so tired of feeling like this.
  sadness:
    - It keeps catching me off guard.
    - I'm a bit tearful just saying all this.
    - It's an ache that sits there all day.
    - I keep thinking of how things were.
    - It comes in waves.
    - It just makes me so sad.
  anger:
    - I can feel myself getting wound up again.
    - It's the unfairness I can't get past.
    - I'm still simmering, honestly.
    - My jaw's tight just typing this.
    - I keep thinking of what I should have said.
    - It makes my blood boil.
  fear:
    - I'm frightened of what comes next.
    - It's the not knowing that scares me.
    - My heart's going just thinking about it.
    - It feels like the ground could give way.
    - I keep picturing the worst.
    - I wish I felt braver about it.
  shame:
    - I feel my face going hot just saying this.
    - I keep wondering what you must think of me.
    - It's embarrassing to see it written down.
    - I wish I could take it all back.
    - I cringe every time I think about it.
    - I'm not proud of any of this.
  calm:
    - I feel a bit steadier than when we started.
    - It's still there, but I can look at it now.
    - My head's a little quieter.
    - Saying it out loud has taken some of the heat out.
    - I can think a bit more clearly.
    - It feels a more manageable size, somehow.
  hope:
    - Maybe there's a way through this after all.
    - I can almost see a next step.
    - I'm starting to think it won't always feel like this.
    - I think I could face tomorrow a bit better now.
    - Perhaps I have more say in this than I thought.
    - It's the first time in a while I've felt hopeful.
  relief:
    - It's a relief to have said it.
    - I feel lighter, honestly.
    - I didn't know how much I needed to talk.
    - I think I just breathed out properly.
    - I'm glad I told someone.
    - That's a weight off.

# Questions that ask for whatever the seeker wants to say next.
invitations:
  - Tell me more.
  - Can you say more about that?
  - What's going on?
  - Do you want to talk about it?
  - Is there anything else?
  - What's on your mind?
  - Go on, I'm listening.
  - What do you mean?
  - Why is that?
  - What's the hardest part?
farewells:
  - Goodbye, take care.
  - I have to go now. Bye.
  - Thanks for talking with me today. Good luck.

# Questions that any fact of a kind answers.
asks:
  event: ["What happened?", "How did this start?", "What brought this on?"]
  belief:
    - What do you tell yourself about it?
    - What does it mean to you?
    - What goes through your mind?
    - What do you think this says about you?
  consequence: ["How is this affecting you?", "What impact has it had on your life?", "What are your days like now?"]
  feeling:
    - How are you feeling?
    - How do you feel about that?
    - How does that make you feel?
    - Are you okay?
    - What is that like for you?
  support:
    - Who can you talk to?
    - Do you have any support?
    - Have you told anyone?
    - Is there someone you can lean on?
    - Do you have friends or family who can help?
  coping: ["How are you coping?", "What have you tried?", "What helps?", "What do you do to relax or feel better?"]
  hope:
    - What would you like to happen?
    - What do you need right now?
    - What would help right now?
    - How can I help?
    - What will you do next?

# Stock facts, for each kind that a scenario has none of. They are told after the scenario's own.
stock:
  any:
    - about: consequence
      text: It follows me to bed. I'm worn out and I still can't properly switch off.
      asks: ["How are you sleeping?", "Are you tired?", "Are you getting any rest?"]
      exemplar:
        reflection: Even your rest isn't your own at the moment, and that's exhausting.
    - about: coping
      text: Mostly I put my head down and get through the day. I wouldn't call it coping.
      exemplar:
        reflection: You're keeping going, and it's taking just about all you have.
        reassurance: Getting through those days takes more strength than it feels like.
    - about: support
      trust: 0.4
      text: It isn't an easy thing to bring up with people. I tend to make it sound smaller than it is.
      exemplar:
        reflection: So people don't get to see the full size of it, and that can be lonely.
        suggestion: You might pick one person you trust and tell them a little more of it than usual.
    - about: hope
      trust: 0.4
      text: I'd like to feel that I have some say in what happens next. Even a small thing.
      exemplar:
        reflection: You want some footing back, even if it starts small.
        suggestion: One option is to choose a single small thing that is in your hands this week.
  anxiety:
    - about: feeling
      text: I feel nervous and tense all day, and I can't stop worrying.
      exemplar: {reflection: "You never get to stand down, and that's wearing."}
    - about: belief
      trust: 0.5
      text: I tell myself that if this goes badly, I won't be able to handle it.
      doubt: I suppose I've been sure of that about other things, and then I did handle them. Not neatly, but I did.
      new_belief: It might go badly, and I'd hate that. But I'd probably find a way through.
      exemplar:
        reflection: So the worry is about you as well, and whether you'd hold up.
        challenge: When things have gone badly before, how did you get through?
  depression:
    - about: feeling
      text: I feel flat, mostly. Like everything takes twice the effort and gives half as much back.
      exemplar: {reflection: "You're putting in so much just to get by, and hardly anything comes back to you."}
    - about: belief
      trust: 0.5
      text: I tell myself that this is just what I'm like now, and it won't change.
      doubt: I haven't always felt like this, I suppose. And some hours are less grey than others.
      new_belief: This is something I'm going through. It doesn't have to be who I am.
      exemplar:
        reflection: It's gone on long enough to feel permanent, and that's a bleak thought to live with.
        challenge: Has there been a time, even briefly, that doesn't fit with that?
  sadness:
    - about: feeling
      text: I feel so sad about it. I think I'm fine, and then something small sets me off crying.
      exemplar: {reflection: "The sadness keeps finding you, just when you've caught your breath."}
    - about: belief
      trust: 0.5
      text: I keep thinking that I should be handling this better by now.
      doubt: I'd never say that to a friend. I'd tell them it takes as long as it takes.
      new_belief: It hurts this much because it mattered. I'm allowed to take my time.
      exemplar:
        reflection: On top of the hurt, you're being hard on yourself for hurting.
        challenge: What would you say to a friend who told you the same thing?
  anger:
    - about: feeling
      text: I'm furious. And under that, if I'm honest, I'm hurt.
      exemplar: {reflection: "There's real hurt under the anger, because this mattered to you."}
    - about: belief
      trust: 0.5
      text: It tells me that people will always take me for granted.
      doubt: Always is too strong, I suppose. Some people have treated me well.
      new_belief: I was treated badly here. That doesn't mean everyone will do the same.
      exemplar:
        reflection: It has left you expecting to be taken for granted, and that cuts deep.
        challenge: Is there anyone in your life who doesn't fit that picture?
  fear:
    - about: feeling
      text: I'm scared. It sits in my chest from the moment I'm up.
      exemplar: {reflection: "The fear is with you all day, with no let-up."}
    - about: belief
      trust: 0.5
      text: I keep thinking that the worst is going to happen, and there's nothing I can do.
      doubt: When I look at the facts, I'm doing a lot of guessing.
      new_belief: It could still turn out all right, and there are parts I can do something about.
      exemplar:
        reflection: In your mind it's already settled, and that leaves you feeling powerless.
        challenge: What do you know for certain so far, and what is the fear filling in?
  shame:
    - about: feeling
      text: I feel small. I keep replaying it and wincing.
      exemplar: {reflection: "You keep reliving it, and each time it stings as much."}
    - about: belief
      trust: 0.5
      text: I think people would judge me and lose respect for me over this.
      doubt: If someone told me the same thing, I don't think I'd write them off. I'd feel for them.
      new_belief: I'm not proud of this, but it isn't the whole of me.
      exemplar:
        reflection: You're afraid that this would become all anyone sees in you.
        challenge: If someone you cared about told you the same thing, how would you see them?
