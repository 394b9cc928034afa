# Model-written.
problem: loneliness
stories:
- title: Last One Here
  stages:
  - student
  - working
  lives_alone: false
  trouble: has been lonely since a close circle moved away
  content_note: loneliness, losing touch
  slots:
    pal:
    - Ottilie
    - Shirin
    - Bettina
    span:
    - eight months
    - a year
    - ten months
  opening: I'm lonely. The people I used to spend my time with have all moved away, and I can go weeks without any real company.
  exemplar:
    reflection: You stayed in the same place, and the life you had there left without you.
    question: What happened to the people you were close to?
  facts:
  - text: There were four of us who did everything together, and the other three moved away within a few months. {pal} was the last to go.
    more: Nobody fell out. They each had a good reason, and I helped every one of them carry boxes.
    about: event
    asks:
    - What happened?
    - What happened to the people you were close to?
    - Why did they move away?
    exemplar:
      reflection: You waved them off one by one, until you were the only one left.
      question: How long has it been like this?
  - text: It's been {span} since the last of them left. At first we had a video call every week, and then it kept getting postponed.
    more: The last message in our group chat is mine, suggesting some dates. It got two hearts and no dates.
    about: event
    asks:
    - How long has it been like this?
    - When did this start?
    - Are you still in touch with them?
    exemplar:
      reflection: After the goodbyes came a second, slower loss as the calls thinned out.
      question: How have you been sleeping?
  - text: I sleep badly, because I stay up until two scrolling through other people's photos. I wake up with sore eyes and no energy.
    more: I tell myself ten more minutes. Putting the phone down makes the room seem so quiet.
    about: consequence
    asks:
    - How have you been sleeping?
    - Are you eating and sleeping properly?
    - Has it affected you physically?
    exemplar:
      reflection: The phone gives you a little company at night, and takes your rest in return.
      question: What are your days like?
  - text: I get through weekdays, but the weekends are empty. I spread my errands over both days so that each has something in it.
    more: I avoid the noodle place where we always went. The owner still reaches for four menus.
    about: consequence
    asks:
    - What are your days like?
    - What do you do at weekends?
    - How is this affecting your daily life?
    exemplar:
      reflection: Time you used to look forward to has become something to fill.
      question: What have you tried so far?
  - text: I've tried two social evenings and an app for meeting people. Everyone was pleasant, and nothing went beyond the first conversation.
    more: I'm tired of explaining who I am from the beginning. I miss being with people who already know.
    about: coping
    asks:
    - What have you tried so far?
    - Have you tried meeting new people?
    - Have you joined any groups?
    exemplar:
      reflection: You've made the effort, and small talk is a long way from being known.
      question: What would you like to have in your life?
  - text: I'd like one or two people nearby whom I could see without planning it a month ahead. It needn't be a whole group.
    more: Someone from one social evening did give me their number. It's still in my phone, unused.
    about: hope
    asks:
    - What would you like to have in your life?
    - What are you hoping for?
    - What will you do next?
    exemplar:
      reflection: What you want is modest, just someone to share ordinary days with.
      question: Is there anything you haven't told the others?
    trust: 0.5
  - text: I haven't admitted to anyone that I invented a new social life. I told {pal} about dinners I never had, with people who don't exist.
    more: She said she was so glad she didn't have to worry about me. She's been in touch even less since.
    about: event
    trust: 0.7
    asks:
    - Is there anything you haven't told the others?
    - Is there something that's hard to admit?
    - Do they know you're lonely?
    exemplar:
      reflection: You tried to look all right, and it hid how much you need her.
      question: What would you want her to know instead?
  - text: I'm single, and I have no children.
    about: detail
    asks:
    - Do you have a partner?
    - Do you have children?
  - text: The nearest of them is five hours away.
    about: detail
    asks:
    - How far away are they?
    - Could you visit them?
  - text: The four of us were close for six years.
    about: detail
    asks:
    - How long have you known them?
    - How long were you close?
- title: The Fifth Floor
  stages:
  - working
  - retired
  lives_alone: true
  trouble: has been lonely since moving into a flat alone
  content_note: loneliness, living alone
  slots:
    floor:
    - fifth
    - seventh
    - ninth
    span:
    - a year
    - eighteen months
    - two years
  opening: I've been very lonely since I moved into a flat by myself. Whole days go by when I don't have a conversation with anyone.
  exemplar:
    reflection: You have a place to live, but hardly a voice in it besides your own.
    question: What led to the move?
  facts:
  - text: My old building was sold, and I had to move to a {floor}-floor flat across town. We all knew each other there, and we were scattered.
    more: We had a shared yard with a bench. I never had to arrange company, I just took the rubbish out.
    about: event
    asks:
    - What happened?
    - What led to the move?
    - What was your old place like?
    exemplar:
      reflection: You lost a whole small community along with your home.
      question: How long have you been there?
  - text: I moved {span} ago. Unpacking kept me busy for a month, and the loneliness arrived when I flattened the last box.
    more: I thought I'd know everyone on my corridor by now. I know them by their doormats.
    about: event
    asks:
    - How long have you been there?
    - When did this start?
    - How long have you been lonely?
    exemplar:
      reflection: Once the work of moving was done, there was nothing to cover the quiet.
      question: How are you eating and sleeping?
  - text: I eat mostly bread and soup, and I sleep on the sofa with the television talking. I wake up stiff and unrested.
    more: Laying the table for one seems silly. Some days my voice comes out croaky because I haven't used it.
    about: consequence
    asks:
    - How are you eating and sleeping?
    - Are you sleeping well?
    - Has it affected your health?
    exemplar:
      reflection: Without company, even meals and bedtime have lost their shape.
      question: What is an ordinary day like?
  - text: On free days I go to the shop for one thing at a time, so there's a reason to go again. The evenings are very long.
    more: I always choose the till with a person at it, even when the queue is longer.
    about: consequence
    asks:
    - What is an ordinary day like?
    - How is this affecting your daily life?
    - Do you get out much?
    exemplar:
      reflection: A few words at the till have come to matter a great deal.
      question: What have you tried so far?
  - text: I've tried chatting in the lift, and I went to a residents' meeting. It was forty minutes about parking, and then everybody hurried off.
    more: I stayed behind to stack the chairs, in case anyone else did. I stacked them all.
    about: coping
    asks:
    - What have you tried so far?
    - Have you tried to meet people in the building?
    - Have you joined anything?
    exemplar:
      reflection: You've made openings for people, and nobody has stepped into one yet.
      question: What would you like to be different?
  - text: I'd like one person in the building who knows my name and would come in for coffee. Someone to leave a spare key with.
    more: A woman on the ground floor always says good morning as if she means it. I might stop next time.
    about: hope
    asks:
    - What would you like to be different?
    - What are you hoping for?
    - What is your next step?
    exemplar:
      reflection: You want to be part of somebody's ordinary day again.
      question: Is there anything you've kept to yourself?
    trust: 0.5
  - text: I've never told anyone that I reported a leaking tap when nothing was wrong with it. I just wanted somebody to come round.
    more: I'd bought biscuits. The plumber stayed twelve minutes and told me about his daughter, and it was the best part of my week.
    about: event
    trust: 0.7
    asks:
    - Is there anything you've kept to yourself?
    - Is there something that's hard to admit?
    - Does anyone ever visit you?
    exemplar:
      reflection: You needed company so much that you found a way to bring it to your door.
      question: What did those few minutes give you?
  - text: I live alone, with no partner or children.
    about: detail
    asks:
    - Who do you live with?
    - Do you have a partner?
    - Do you have children?
  - text: Pets aren't allowed in my building.
    about: detail
    asks:
    - Do you have a pet?
    - Could you get a dog?
  - text: My old street is two buses away.
    about: detail
    asks:
    - How far did you move?
    - Is your old home nearby?
- title: Half the Conversation
  stages:
  - student
  - working
  - retired
  lives_alone: false
  trouble: has become isolated after losing some hearing
  content_note: loneliness, hearing loss
  slots:
    host:
    - Leopold
    - Farid
    - Casper
    span:
    - a year
    - two years
    - eighteen months
  opening: I've lost some of my hearing, and it's left me lonely and isolated. Even in a room full of people I'm on my own.
  exemplar:
    reflection: Company is right there in front of you, and you can't get into it.
    question: What happens when you're with people?
  facts:
  - text: In a group I only catch half of what's said. At my friend {host}'s birthday dinner, I sat for three hours without joining one conversation.
    more: I laughed when the others laughed. By the time I'd worked out the subject, they were on to the next.
    about: event
    asks:
    - What happened?
    - What happens when you're with people?
    - How does your hearing leave you out?
    exemplar:
      reflection: You worked hard all evening to keep up, and still ended up outside it.
      question: When did this begin?
  - text: My hearing dropped {span} ago, after a bad infection. The loneliness came more slowly, one missed conversation at a time.
    more: For months I assumed it would come back. Then the specialist told me that this is how it will stay.
    about: event
    asks:
    - When did this begin?
    - How did you lose your hearing?
    - Will your hearing come back?
    exemplar:
      reflection: You've had to take in a lasting loss, and then all that it took with it.
      question: How does it affect you physically?
  - text: Listening leaves me exhausted, with a headache behind my eyes. At night the ringing in my ears keeps me awake.
    more: An hour in company is like an hour of translating. Afterwards I have to lie down somewhere dark.
    about: consequence
    asks:
    - How does it affect you physically?
    - How have you been sleeping?
    - Are you tired?
    exemplar:
      reflection: What used to refresh you now takes all the energy you have.
      question: How has it changed your daily life?
  - text: I've stopped going to cafes and gatherings, and I let phone calls ring out. Most days I only say what's necessary.
    more: I used to be the one who chatted in queues. Now I look at the floor so that nobody starts.
    about: consequence
    asks:
    - How has it changed your daily life?
    - Do you still go out?
    - What are your days like?
    exemplar:
      reflection: Your world has narrowed, and a sociable part of you has gone quiet.
      question: What have you tried so far?
  - text: I've tried hearing aids, and asking people to face me. The aids help in a quiet room, and people remember for about five minutes.
    more: In a restaurant the aids just give me louder forks. With one person, somewhere calm, I do quite well.
    about: coping
    asks:
    - What have you tried so far?
    - Do you use hearing aids?
    - Have you asked people to speak clearly?
    exemplar:
      reflection: You've done the practical things, and they only take you part of the way.
      question: What would you like to be different?
  - text: I want to have a long, easy conversation again. I'd also like to meet someone else who knows what this is like.
    more: The clinic had a poster for a lip-reading group. I took a photo of it, but I haven't written to them.
    about: hope
    asks:
    - What would you like to be different?
    - What are you hoping for?
    - What will you do next?
    exemplar:
      reflection: You're longing for ease, and for someone who needs no explanation.
      question: Is there anything you haven't told anyone?
    trust: 0.5
  - text: I've never told anyone why I avoid my friend {host}. I pretended to hear him and said "Lovely", and later learned he'd been telling me his father was ill.
    more: He's written twice since, quite kindly. I keep answering that I'm busy, when I have nothing on at all.
    about: event
    trust: 0.7
    asks:
    - Is there anything you haven't told anyone?
    - Is there something that's hard to admit?
    - Are you avoiding anyone?
    exemplar:
      reflection: One missed sentence has come between you and someone you care about.
      question: What would you like him to understand?
  - text: Both ears are affected, the left one more.
    about: detail
    asks:
    - Is it both ears?
    - Which ear is worse?
  - text: I don't know any sign language.
    about: detail
    asks:
    - Do you use sign language?
    - Can you sign?
  - text: I don't have a partner or children.
    about: detail
    asks:
    - Do you have a partner?
    - Do you have children?
emotions:
  anxiety:
    opening: Now I get anxious even thinking about talking to people.
    facts:
    - text: I feel nervous and jumpy about any contact. I want it all day, and when the chance comes my heart races.
      more: I rehearse even small remarks beforehand. Afterwards I go over them for hours, looking for what I got wrong.
      about: feeling
      asks:
      - How are you feeling?
      - What is the anxiety like?
      - Do you get nervous around people?
      exemplar:
        reflection: The thing you want most has also become the thing that sets you on edge.
        question: What do you imagine people think of you?
    - text: I think I've forgotten how to be with people, and that everyone can tell. They must be waiting for a chance to get away.
      more: If someone glances at the time, I take it as my answer and end the conversation for them.
      about: belief
      trust: 0.5
      asks:
      - What do you imagine people think of you?
      - What goes through your mind?
      - What do you tell yourself?
      exemplar:
        reflection: You expect to be found awkward, so you leave before it can happen.
        question: What is it like to watch for those signs?
        challenge: What else might it mean when someone seems distracted?
      doubt: People might just be busy or tired, I suppose. Nobody has actually said I was hard to talk to.
      new_belief: I'm probably out of practice, and it may show less than I think.
  depression:
    opening: I've sunk so low that the days all feel the same.
    facts:
    - text: I feel dull and heavy, as if I'm watching life through a window. Even wanting company takes more energy than I have.
      more: The loneliness used to be sharp. Now it's just there all the time, like the hum of a fridge.
      about: feeling
      asks:
      - How are you feeling?
      - What is the low mood like?
      - Do you feel depressed?
      exemplar:
        reflection: The ache has worn down into a flatness that covers everything.
        question: What do you tell yourself about things changing?
    - text: I tell myself there's no use making an effort with people. It never comes to anything, and it never will.
      more: Whenever I think of going somewhere, I picture coming home just the same. Then I don't put my shoes on.
      about: belief
      trust: 0.5
      asks:
      - What do you tell yourself about things changing?
      - What goes through your mind?
      - Do you think it can get better?
      exemplar:
        reflection: After those disappointments, trying seems like a way to be let down again.
        question: Which disappointment took the most out of you?
        challenge: When you got close to people before, did it happen on the first few tries?
      doubt: Getting close to people always took me a long time, now I think of it. I've only tried a few things.
      new_belief: A few tries haven't worked. That isn't quite the same as nothing ever working.
  sadness:
    opening: I feel so sad about the closeness I used to have.
    facts:
    - text: I feel an ache in my chest, a bit like being homesick. Seeing two people laughing together can bring me to tears.
      more: It's worst when some little thing happens and I save it up to tell, and then the day just ends.
      about: feeling
      asks:
      - How are you feeling?
      - What is the sadness like?
      - Do you ever cry about it?
      exemplar:
        reflection: You miss being close to people so much that it physically hurts.
        question: What do you think about when the sadness comes?
    - text: I keep thinking that I've had my share of belonging, and that I'll never be close to people like that again.
      more: I didn't even know it was special at the time. I thought that was simply what life was like.
      about: belief
      trust: 0.5
      asks:
      - What do you think about when the sadness comes?
      - What goes through your mind?
      - How do you see the future?
      exemplar:
        reflection: It seems as if belonging came once, and now it's over.
        question: What did you value most about that time?
        challenge: What did you bring to that closeness that you still have?
      doubt: I suppose some of that closeness was my doing. I was good at noticing people, and I still am.
      new_belief: I can't have that time back. I might still be close to someone in a different way.
  anger:
    opening: I'm angry at how easily people have forgotten me.
    facts:
    - text: I feel bitter and cross. It would take so little for someone to include me, and I get hot just thinking about it.
      more: I hear myself being short with people now, even the pleasant ones. Then I'm annoyed about that as well.
      about: feeling
      asks:
      - How are you feeling?
      - What makes you most angry?
      - Do you feel let down?
      exemplar:
        reflection: It galls you that something so small for others would mean so much to you.
        question: What have you come to think about people?
    - text: I've decided that people only bother with you while it's convenient. The moment it takes any effort, they stop.
      more: So now I wait to see who makes the first move. I keep a sort of score in my head.
      about: belief
      trust: 0.5
      asks:
      - What have you come to think about people?
      - What do you tell yourself?
      - Why do you think they don't make the effort?
      exemplar:
        reflection: Being overlooked has made you doubt that anyone's care runs deep.
        question: What has keeping score been like?
        challenge: Have you ever cared about someone and still missed that they were lonely?
      doubt: I've lost track of people myself, people I really liked. It never crossed my mind that they might be waiting.
      new_belief: People can be thoughtless without being false. Some might try harder if they knew.
  fear:
    opening: I'm scared that it's always going to be this way.
    facts:
    - text: I feel frightened, mostly late in the evening. I think of all the years ahead being like this one, and I go cold.
      more: In daylight I can push it aside. Once everything's quiet, it comes straight back and my stomach turns over.
      about: feeling
      asks:
      - How are you feeling?
      - What frightens you most?
      - What is the fear like?
      exemplar:
        reflection: In the quiet, today's loneliness stretches out into a whole future.
        question: What do you think is going to happen?
    - text: I believe that if I ever really need someone, nobody will come. I'll have slipped too far out of everyone's life.
      more: When a form asks for an emergency contact, I sit and stare at the box.
      about: belief
      trust: 0.5
      asks:
      - What do you think is going to happen?
      - What goes through your mind?
      - What do you tell yourself?
      exemplar:
        reflection: You fear calling out one day and getting no answer.
        question: When does that thought come most strongly?
        challenge: If you asked outright for help, is there anyone who might come?
      doubt: If I actually asked, I think one person would come. I've been judging by who turns up without being asked.
      new_belief: I have fewer people than I need, but it isn't nobody. I could start from there.
  shame:
    opening: I'm ashamed even to say the word lonely.
    facts:
    - text: I feel embarrassed right through, as if loneliness were a stain on my clothes. I put a lot of effort into hiding it.
      more: In public I walk quickly and check my phone, so it looks as though someone's expecting me.
      about: feeling
      asks:
      - How are you feeling?
      - What is the shame like?
      - Do you feel embarrassed about it?
      exemplar:
        reflection: On top of being lonely, you have the work of making sure nobody sees.
        question: What do you think being lonely says about you?
    - text: I think there must be something wrong with me. A likeable person would have people around them, whatever had happened.
      more: I go through my faults trying to find the one that does it. Too dull, too needy, too much effort.
      about: belief
      trust: 0.5
      asks:
      - What do you think being lonely says about you?
      - What do you tell yourself?
      - Do you blame yourself?
      exemplar:
        reflection: You've taken the loneliness as a verdict on who you are.
        question: When did you start seeing it that way?
        challenge: When you did have people around you, were you a different person?
      doubt: I was the same person when I had plenty of company. It's my circumstances that changed, I suppose.
      new_belief: Maybe loneliness is something that happened to me, and doesn't prove I'm hard to like.
