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
    - Yes. You've got it.
    - It is like that, yes.
    - That's just how it is.
    - You're right about that.
    - I think so, yes.
    - That's true.
    - Yes. It's strange to hear it said back.
  comforted:
    - Thank you.
    - That's kind of you.
    - Thanks for saying that.
    - I appreciate that.
    - It's good to hear someone say so.
    - Thanks. I mean it.
    - That helps a little.
    - That's good of you.
    - Thanks. I needed that.
    - I'm grateful for that.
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
    - I don't know where to go from there.
    - Mm.
    - Maybe this was a silly idea.
    - I'm sort of waiting for you, here.
    - Well. There it is.
    - I've gone a bit blank.
    - Is there something you want to ask me?
    - It feels like I'm talking to myself a bit.
    - Right.
    - I'm not sure you're with me.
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
    - That's hard to answer just now.
    - I'm not sure I can put that into words.
    - I haven't got a good answer to that.
    - I'd have to think about that one.
    - Sorry, I've gone blank on that.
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

  again:   # before a fact that is asked for a second time
    - Like I said.
    - It's as I told you.
    - Only what I said before.
    - I think I mentioned it.
  returning:   # the same, when the question was an open one
    - I keep coming back to the same thing.
    - It's still what I told you before.
    - I think it comes down to this.
  admitting:   # before a guarded fact that nobody asked for
    - There's something else.
    - And there's this, which is harder to say.
    - I may as well tell you the rest.
    - I think I can tell you something.
  restating:   # after a wrong reflection, before saying it again
    - What I'm saying is this.
    - Let me put it again.
    - Here's what I meant.
  unsure_when: ["I couldn't tell you exactly. The days run together.", "I've lost track, to be honest.", "I'm hazy on dates just now."]
  unsure_why: ["I wish I knew.", "I keep asking myself the same thing.", "I haven't worked that out yet."]
  unsure_who: ["I'd rather keep other people out of it, if that's okay.", "I'd rather not get into who's who."]
  unsure_whether:
    - I couldn't say for sure.
    - I'm honestly not sure.
    - I don't know. I'd only be guessing.
    - I really couldn't tell you.
  unsure_words: ["I can't remember the exact words. It's all a bit of a blur.", "I couldn't give it to you word for word."]
  unsure_name: ["I'd rather leave names out of it, if that's okay.", "I can't bring myself to say the name just now."]
  unsure_detail: ["I'd rather not get into the details, if that's okay.", "The details can wait, if you don't mind."]
  unsure_own:
    - I'd rather not get into that side of it just now.
    - Can we leave that part for the moment?
    - It's not a simple yes or no, and I haven't the energy to explain.
    - I don't want to go over that bit, if that's okay.
  unsure_will:
    - Maybe. I haven't made up my mind.
    - I don't know yet. I go back and forth.
    - Perhaps, but I can't think that far ahead.
  offer: ["I'd like that. Thank you.", "That's kind. Yes, maybe.", "All right. Thank you."]
  nearest:   # before the nearest thing to an answer
    - I'm not sure this answers you, but here's what comes to mind.
    - That makes me think of this.
    - The closest I can get is this.
    - I can tell you this much.
    - What comes to mind is this.
    - Maybe this is part of the answer.
    - I don't know if this is what you mean.
    - This might be beside the point.
  instead:   # after having no answer, before saying something else
    - What I can tell you is this.
    - What stays with me is this.
    - I do know this much.
  pivot:     # between agreeing with a reflection and not answering its question
    - As for your question...
    - What you asked, though...
    - Your question, though...
  aside:   # small talk
    - I can't really think about that right now, sorry.
    - Ask me another day. My mind's on this.
  my_name: ["I'm {name}.", "It's {name}."]
  no_name: ["I'd rather not give my name, if that's okay.", "Can we leave names out of it?"]
  present: ["Yes, I'm here.", "Still here.", "I'm here, yes."]
  willing: ["Yes, I'd like to.", "I think so, yes.", "Okay. Yes."]
  go_ahead: ["Sure, go ahead.", "Yes, ask.", "Okay, go on."]
  better: ["A little, yes. Talking has helped.", "Somewhat. It's still there, but it's not as loud.", "Yes, a bit better than when we started."]
  no_better: ["Not really, not yet.", "About the same, to be honest.", "Not much. It's all still there."]
  hello: ["Hello.", "Hi.", "Hi. Thanks for being here."]
  spent:   # invited to go on, with nothing left to tell
    - I think that's most of it.
    - I'm not sure there's much more to say.
    - That's the heart of it, really.
    - I can't think what else to add.
    - That's about all I can put into words.
  unburdened:   # after telling a fact, once calmer
    - It helps to say that out loud.
    - I can say that more calmly than I expected.
    - It's easier to look at, now that I've said it.
    - I'm glad to have that out.
  tangent:
    - Sorry, I got distracted for a second there.
    - Which reminds me, I never had lunch. Anyway.
    - I've just noticed the time. Where was I?
    - There's a dog barking somewhere. Sorry, what was I saying?
    - I keep meaning to charge this thing. Never mind.
    - Funny, I was thinking about something else entirely just then.
  no_risk:
    - No, nothing like that. But I don't mind you asking.
    - No. It's hard, but it isn't that.
    - No, honestly. Thank you for checking.
  safe: ["Yes, I'm safe. It isn't that kind of trouble.", "I'm safe, yes. Thank you for checking."]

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

# Sets a wrong feeling right, by the scenario's emotion.
really:
  anxiety: ["Mostly I'm just worried.", "It's the worry that has hold of me.", "I'm on edge, more than anything."]
  depression: ["Mostly I just feel low.", "I feel flat, more than anything.", "It's more of a heaviness."]
  sadness: ["Mostly I'm just sad.", "I'm sad, more than anything.", "It hurts, that's the main thing."]
  anger: ["Mostly I'm angry.", "I'm furious, if you want to know.", "It's anger, more than anything."]
  fear: ["Mostly I'm scared.", "I'm frightened, more than anything.", "It's fear, plain and simple."]
  shame: ["Mostly I'm ashamed.", "It's shame, more than anything.", "I feel awful about myself, that's the thing."]

# A style's lines come before the shared ones. Its `habit` lines are added to what it tells.
styles:
  guarded:
    understood: ["Something like that.", "I suppose so.", "Yes.", "Pretty much.", "You could say that.", "More or less."]
    comforted: ["Right. Thanks.", "Okay.", "If you say so.", "Thanks, I suppose."]
    dismissed: ["Fine. Forget it.", "Right. Never mind.", "Thought so."]
    advised_early: ["Maybe. But it's not that simple.", "Easy to say.", "Yes, but you don't know the half of it."]
    misread: ["No.", "That's not it.", "No. You've got that wrong."]
    withheld: ["I'd rather not say.", "That's private, for now.", "Not yet."]
  upset:
    understood: ["Yes! Exactly.", "Yes. Finally, someone gets it.", "That's it. That's exactly it.", "Yes, and it's awful."]
    comforted: ["Thanks. Sorry, I'm all over the place.", "Thank you. I'm trying to hold it together."]
    dismissed: ["Oh, great. So it's nothing.", "Seriously? That's all you've got?", "Don't. Just don't."]
    advised_early: ["Yes, but I can't even think straight!", "But that doesn't fix anything!", "I know, but I don't want a to-do list!"]
    misread: ["No! That's not it at all.", "No, you're not listening.", "That is not what I said!"]
    habit: ["I can't stand it!", "It's just too much!", "Sorry. I'm shaking.", "I hate this!", "How is any of this okay?", "Ugh!"]
  talkative:
    understood:
      - Yes, that's it, that's exactly what I've been trying to say.
      - Oh, absolutely, and you said it in far fewer words than I would.
      - Yes, yes, that's the thing, that's it in a nutshell.
    comforted: ["Oh, thank you, that's really kind, honestly it is.", "Thank you, that means a lot, more than you'd think."]
    advised_early: ["Yes, but you see, there's a lot more to it, I've barely started.", "Well, yes, but wait, let me tell you the rest first."]
    habit:
      - And honestly I could go on about it all day, once I start I can't stop.
      - I know I'm going on, but it's all been going round and round in my head.
      - There's so much of it, you see, and one thing just leads to another.
      - I've been over it a hundred times, backwards and forwards, and here I go again.
      - Stop me if I'm rambling, I do ramble, I always have.
  eager:
    understood: ["Yes, exactly, thank you! You're so good at this.", "Oh, yes, that's right. Thank you.", "Yes! Sorry, you put it so much better."]
    comforted: ["Oh, thank you, you're so kind.", "Thank you so much. You really don't have to say that."]
    advised_early:
      - Oh, good idea, I should do that. But I'd probably get it wrong.
      - You're right, of course. It's just that I can't quite face it. Sorry.
      - Yes, I'm sure that would work for most people, but, well. Thank you.
    dismissed: ["You're right, sorry. I'm making a fuss.", "Of course. Sorry to have gone on about it."]
    misread: ["Oh, sorry, I must have explained it badly. It's not quite that.", "Um, not exactly, sorry. My fault."]
    habit: ["Sorry, is that the kind of thing you meant?", "I hope that's not too much.", "Sorry to go on.", "Is that all right to say?", "I don't mean to complain."]
