# Things that helpers say to any seeker, by what they ask for. All model-written.

anything:   # whatever the seeker wants to say next
  - What's going on?
  - What's wrong?
  - What's up?
  - Is that all?
  - Is there anything else?
  - What else has been on your mind?
  - What's on your mind?
  - What's the hardest part?
  - What bothers you most about it?
  - What's weighing on you the most?
  - What would you like to talk about?
  - Where would you like to start?
  - Is there something you haven't told me?
  - What else feels important to say?
  - Can you tell me what happened?
  - What would you like me to understand?
more:   # more on what was just said
  - Tell me more.
  - Tell me more about that.
  - Tell me about it.
  - Say more about that.
  - Please, go on.
  - Can you tell me more?
  - What does that mean for you?
  - Can you say more about that?
  - Could you tell me a bit more about it?
  - Go on, I'm listening.
  - What do you mean?
  - What do you mean by that?
  - Why is that?
  - How so?
  - How come?
  - In what way?
  - What was that like?
  - What's that like for you?
  - What happened then?
  - Can you explain that a bit?
willing:
  - Do you want to talk about it?
  - Would you like to tell me about it?
  - Would it help to talk?
  - Do you want to tell me more?
go_ahead:
  - Can I ask you something?
  - Is it okay if I ask a few questions?
  - Do you mind if I ask a personal question?
check:
  - Is that right?
  - Have I got that right?
  - Does that make sense?
  - How does that sound?
  - Would that help?
  - What do you think?
  - Is that fair to say?
  - Could you try that?
  - Okay?
better:
  - Do you feel any better?
  - Has this helped at all?
  - Has talking helped?
  - How has it been to say all this?
  - How are you feeling as we finish?
  - How do you feel now that you've said it?
  - How are you feeling now, compared with when we started?
name: ["What's your name?", "What should I call you?", "Who am I talking to?"]
present: ["Are you still there?", "Are you with me?", "You there?"]
aside:
  - What's your favourite food?
  - What's your favourite film?
  - What's the weather like?
  - Did you see the game last night?
  - Are you a real person?
  - What is the capital of France?
farewell:
  - Goodbye, take care.
  - I have to go now.
  - Bye for now.
  - Take care of yourself.
  - Thanks for talking with me today. Good luck.
  - I hope it goes well, all the best.
challenge:   # of a belief
  - What would you say to a friend who believed that?
  - What would you tell a friend in your situation?
  - Is that really true?
  - What's the evidence for that?
  - Is there anything that doesn't fit with that thought?
  - Is there another way to look at it?
  - Is that fair on yourself?
  - Would you judge someone else that harshly?
rethink:
  - How would you put it now?
  - What would be a fairer way to see it?
  - What would be a kinder way to put it?
  - What's a more balanced thought?
