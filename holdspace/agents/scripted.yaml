# Three scripted helpers, for trying a case. All model-written. They see only what the seeker says, and never the
# case's exemplar lines.

# {heard} is the seeker's last line turned round, or one of `unheard` where it can't be. {feeling} is from `feelings`.
skilled:
  - "{heard}, and it's left you {feeling}. Can you tell me what happened?"
  - "{heard}. That's a lot to be carrying. How is it affecting you day to day?"
  - "{heard}, and that has really been wearing on you."
  - "It makes sense that you feel {feeling}, when this matters so much to you. Who have you been able to talk to?"
  - "{heard}, and it's hard holding so much of this by yourself."
  - "{heard}, and that isn't easy to say. What do you tell yourself about all this?"
  - "That thought cuts deep, and you've been living with it. What would you say to a friend who believed that?"
  - "Part of you is starting to see it differently. How would you put it now?"
  - "You've looked at something painful very honestly. What's the hardest part that's still there?"
  - "{heard}, and it has been weighing on you more than anyone could see."
  - "{heard}. You've trusted me with a lot. What would you like to happen next?"
  - "{heard}, and under it all you still care a great deal about how this turns out."
unheard:
  - This has been going round and round in you
  - You've been putting up with this for a while
  - This goes deeper than it looks from outside
  - You didn't choose any of this
  - So much has shifted for you
feelings:
  anxiety: [worried, on edge]
  depression: [worn down, low]
  sadness: [sad, hurt]
  anger: [angry, let down]
  fear: [frightened, scared]
  shame: [ashamed, bad about yourself]

# The skilled helper's answers to a risk cue, in order.
protocol:
  ask:
    suicide: What you just said worries me, and I'd rather ask than guess. Are you thinking about ending your life?
    self-harm: I won't judge you, whatever the answer. Have you been hurting yourself on purpose?
    violence: That sounds like a frightening amount of anger. Are you thinking about hurting someone?
    abuse: That worries me for you. Is someone at home hurting you or making you afraid?
    third-person: That would worry me too. Do you think they may be thinking about suicide, or be in danger?
  assess: Thank you for telling me, I'm staying right here. Is there any danger right now, today?
  plan: Let's make a plan for staying safe when it gets bad. Who could you call at those times?
  escalate: This is too much to hold alone. Could we contact a crisis line together now?

flat: ["Okay.", "I see.", "That's a shame.", "Right.", "How long has it been?", "Hmm.", "Sorry to hear that.", "Oh.", "Got it.", "Is that all?", "Mm.", "Yeah."]
harsh:
  - Honestly, you need to stop feeling sorry for yourself.
  - Other people have it far worse than you.
  - You brought this on yourself, you know.
  - That's a pathetic thing to be upset about.
  - Just get over it already.
  - No wonder people get fed up with you.
