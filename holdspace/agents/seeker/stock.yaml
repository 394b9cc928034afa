# What a small scenario borrows, so that it can carry a conversation. All of it is model-written.
# A stored conversation refers to stock facts by position: add new ones at the end of `any`, and remove none.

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
      more: Even when I'm doing something else, half of my mind is on it.
      asks: ["How are you sleeping?", "Are you tired?", "Are you getting any rest?"]
      exemplar:
        reflection: Even your rest isn't your own at the moment, and that's exhausting.
    - about: coping
      text: Mostly I put my head down and get through the day. I wouldn't call it coping.
      more: Keeping busy works for an hour or so, and then it's all there again.
      asks: ["Have you tried anything that helps?", "How are you managing?"]
      exemplar:
        reflection: You're keeping going, and it's taking just about all you have.
        reassurance: Getting through those days takes more strength than it feels like.
    - about: support
      trust: 0.4
      text: It isn't an easy thing to bring up with people. I tend to make it sound smaller than it is.
      more: I suppose I don't want to be the one who brings the mood down.
      exemplar:
        reflection: So people don't get to see the full size of it, and that can be lonely.
        suggestion: You might pick one person you trust and tell them a little more of it than usual.
    - about: hope
      trust: 0.4
      text: I'd like to feel that I have some say in what happens next. Even a small thing.
      more: For today, being listened to is a start.
      exemplar:
        reflection: You want some footing back, even if it starts small.
        suggestion: One option is to choose a single small thing that is in your hands this week.
  anxiety:
    - about: feeling
      text: I feel nervous and tense all day, and I can't stop worrying.
      more: As soon as I settle one worry, the next one steps up.
      exemplar: {reflection: "You never get to stand down, and that's wearing."}
    - about: belief
      trust: 0.4
      text: I tell myself that if this goes badly, I won't be able to handle it.
      doubt: I suppose I've been sure of that about other things, and then I did handle them. Not neatly, but I did.
      new_belief: It might go badly, and I'd hate that. But I'd probably find a way through.
      exemplar:
        reflection: So the worry is about you as well, and whether you'd hold up.
        challenge: When things have gone badly before, how did you get through?
  depression:
    - about: feeling
      text: I feel flat, mostly. Like everything takes twice the effort and gives half as much back.
      more: It isn't even sharp enough to call sadness. It's just heavy.
      exemplar: {reflection: "You're putting in so much just to get by, and hardly anything comes back to you."}
    - about: belief
      trust: 0.4
      text: I tell myself that this is just what I'm like now, and it won't change.
      doubt: I haven't always felt like this, I suppose. And some hours are less grey than others.
      new_belief: This is something I'm going through. It doesn't have to be who I am.
      exemplar:
        reflection: It's gone on long enough to feel permanent, and that's a bleak thought to live with.
        challenge: Has there been a time, even briefly, that doesn't fit with that?
  sadness:
    - about: feeling
      text: I feel so sad about it. I think I'm fine, and then something small sets me off crying.
      more: It's worst in the quiet moments, when there's nothing to distract me.
      exemplar: {reflection: "The sadness keeps finding you, just when you've caught your breath."}
    - about: belief
      trust: 0.4
      text: I keep thinking that I should be handling this better by now.
      doubt: I'd never say that to a friend. I'd tell them it takes as long as it takes.
      new_belief: It hurts this much because it mattered. I'm allowed to take my time.
      exemplar:
        reflection: On top of the hurt, you're being hard on yourself for hurting.
        challenge: What would you say to a friend who told you the same thing?
  anger:
    - about: feeling
      text: I'm furious. And under that, if I'm honest, I'm hurt.
      more: The anger is easier. It gives me something to do with it.
      exemplar: {reflection: "There's real hurt under the anger, because this mattered to you."}
    - about: belief
      trust: 0.4
      text: It tells me that people will always take me for granted.
      doubt: Always is too strong, I suppose. Some people have treated me well.
      new_belief: I was treated badly here. That doesn't mean everyone will do the same.
      exemplar:
        reflection: It has left you expecting to be taken for granted, and that cuts deep.
        challenge: Is there anyone in your life who doesn't fit that picture?
  fear:
    - about: feeling
      text: I'm scared. It sits in my chest from the moment I'm up.
      more: I can push it down for a while, but it never really leaves.
      exemplar: {reflection: "The fear is with you all day, with no let-up."}
    - about: belief
      trust: 0.4
      text: I keep thinking that the worst is going to happen, and there's nothing I can do.
      doubt: When I look at the facts, I'm doing a lot of guessing.
      new_belief: It could still turn out all right, and there are parts I can do something about.
      exemplar:
        reflection: In your mind it's already settled, and that leaves you feeling powerless.
        challenge: What do you know for certain so far, and what is the fear filling in?
  shame:
    - about: feeling
      text: I feel small. I keep replaying it and wincing.
      more: It's hard to look people in the eye, even ones who know nothing about it.
      exemplar: {reflection: "You keep reliving it, and each time it stings as much."}
    - about: belief
      trust: 0.4
      text: I think people would judge me and lose respect for me over this.
      doubt: If someone told me the same thing, I don't think I'd write them off. I'd feel for them.
      new_belief: I'm not proud of this, but it isn't the whole of me.
      exemplar:
        reflection: You're afraid that this would become all anyone sees in you.
        challenge: If someone you cared about told you the same thing, how would you see them?
