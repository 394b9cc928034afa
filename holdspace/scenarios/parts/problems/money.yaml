# Model-written.
problem: money
stories:
- title: Minimum Payment
  stages:
  - student
  - working
  - retired
  lives_alone: false
  trouble: has fallen into credit card debt
  content_note: debt, money trouble
  slots:
    bill:
    - a dental bill
    - a big repair bill
    - an emergency trip
    span:
    - two years
    - eighteen months
    - a year
  opening: I'm in debt, and I can't keep up with the payments. I owe money on three credit cards, and it grows every month.
  exemplar:
    reflection: You keep paying, and the amount you owe keeps climbing anyway.
    question: How did the debt build up?
  facts:
  - text: I put {bill} on a credit card, then used another card for food while I paid the first. Last week all three reached their limit.
    more: I found out at the supermarket till. I had to choose what to put back while the queue waited.
    about: event
    asks:
    - What happened?
    - How did the debt build up?
    - What did you spend the money on?
    exemplar:
      reflection: One necessary expense set off a chain, and now there's no room left.
      question: How long has this been going on?
  - text: The debt started {span} ago. I kept up with the minimum payments until two months back, when I missed my first.
    more: I always thought the next month would be a normal one and I'd catch up. There was always something.
    about: event
    asks:
    - How long has this been going on?
    - When did this start?
    - Have you missed any payments?
    exemplar:
      reflection: You held it together for a long time, always expecting a chance to catch up.
      question: How have you been sleeping?
  - text: I wake around four and do sums until it's light. My jaw aches from clenching, and I've gone off my food.
    more: The sums come out the same every night. I still start again, in case I've missed something.
    about: consequence
    asks:
    - How have you been sleeping?
    - Are you eating properly?
    - Has it affected your health?
    exemplar:
      reflection: The numbers follow you to bed, and your body gets no rest from them.
      question: How is this affecting your daily life?
  - text: I walk everywhere, turn down anything that costs money, and keep my phone on silent because the card companies ring all day.
    more: I've used up most of my excuses for not coming out. People must think I have a lot of colds.
    about: consequence
    asks:
    - How is this affecting your daily life?
    - Do you still go out?
    - Are the lenders contacting you?
    exemplar:
      reflection: The debt has got into where you go, who you see and even your phone.
      question: What have you tried so far?
  - text: I've tried a strict budget, sold my television and applied for one loan to cover everything. The bank turned me down.
    more: The budget works on paper. Then the interest goes on, and a whole month of going without counts for nothing.
    about: coping
    asks:
    - What have you tried so far?
    - Have you made a budget?
    - Have you spoken to the bank?
    exemplar:
      reflection: You've given up a lot, and the interest swallows the effort.
      question: What would you like to happen?
  - text: I want one payment I can afford and a date when the debt ends. I wouldn't mind if it were years away.
    more: I've heard there's free debt advice. I started their form once, and stopped where it asked for the total.
    about: hope
    asks:
    - What would you like to happen?
    - What will you do next?
    - Have you had any debt advice?
    exemplar:
      reflection: You're willing to take the long road, if you can see where it ends.
      question: Is there anything you haven't told anyone?
    trust: 0.5
  - text: Nobody knows that I used my friend Wilma's money for a card payment. She gave it to me to book a trip, and I never booked it.
    more: I meant to put it back within a week. She keeps sending me pictures of places we could eat.
    about: event
    trust: 0.7
    asks:
    - Is there anything you haven't told anyone?
    - Is there something that's hard to admit?
    - Do you owe money to anyone you know?
    exemplar:
      reflection: You reached for a quick way through, and now a friendship is tied up in it.
      question: What would you want her to understand?
  - text: My rent is paid up, so far.
    about: detail
    asks:
    - Are you behind on rent?
    - Is your home at risk?
  - text: I have no partner or children. The cards are all mine.
    about: detail
    asks:
    - Do you have a partner?
    - Do you have children?
    - Is the debt in your name?
  - text: Last time I looked, I owed about six months' income.
    about: detail
    asks:
    - How much do you owe?
    - How big is the debt?
- title: The Rent Went Up
  stages:
  - student
  - working
  - retired
  lives_alone: false
  trouble: can no longer afford the rent
  content_note: rent arrears, going without food, possible loss of a home
  slots:
    landlord:
    - Mr Haldane
    - Mr Petrakis
    - Mr Voss
    span:
    - five months
    - six months
    - seven months
  opening: I can't afford my rent since it went up. The money runs out before the month does, and I'm behind with the bills too.
  exemplar:
    reflection: The cost of staying in your home has outgrown what you have.
    question: What happened with the rent?
  facts:
  - text: My landlord, {landlord}, raised the rent by a quarter. I've been paying what I can, and now he's written asking for everything I owe.
    more: He's given me until the end of next month. The letter doesn't say what happens after that.
    about: event
    asks:
    - What happened?
    - What happened with the rent?
    - What has your landlord said?
    exemplar:
      reflection: You've paid all you could, and now there's a deadline on the rest.
      question: When did this start?
  - text: The rent went up {span} ago. My savings covered the gap for two months, and I've been slipping behind ever since.
    more: Before that I'd never paid anything late. There wasn't much left over, but it always just worked.
    about: event
    asks:
    - When did this start?
    - How long have you been behind?
    - Do you have any savings?
    exemplar:
      reflection: You'd always made it balance, until one change took away the margin.
      question: How are you eating and sleeping?
  - text: I'm down to two small meals a day, and I sleep badly. I get light-headed if I stand up too fast.
    more: The last week of the month is mostly rice. I drink a lot of hot water, because it feels like something.
    about: consequence
    asks:
    - How are you eating and sleeping?
    - Are you getting enough to eat?
    - Has it affected your health?
    exemplar:
      reflection: You're going hungry to keep your home, and your body is feeling it.
      question: How is this affecting your daily life?
  - text: Everything I do starts with a sum now. I visit three shops to save a few coins, and I hardly turn the lights on.
    more: Having no money takes up so much time. I spent ten minutes yesterday deciding about a bar of soap.
    about: consequence
    asks:
    - How is this affecting your daily life?
    - What are your days like?
    - Have you cut back on things?
    exemplar:
      reflection: Even the tiniest choices have become hard work.
      question: What have you tried so far?
  - text: I've tried asking {landlord} to lower the rent, and I've viewed cheaper places. He refused, and they all want a deposit I haven't got.
    more: I can't afford to stay and I can't afford to move. I've checked it both ways many times.
    about: coping
    asks:
    - What have you tried so far?
    - Could you move somewhere cheaper?
    - Have you talked to your landlord?
    exemplar:
      reflection: You've tried both ways out, and each needs money you don't have.
      question: What would you like to happen?
  - text: I want to stay in my home and pay back what I owe a little at a time. I'd also like to know my rights.
    more: There's a free housing advice session at the library. I've written the time on the back of the landlord's letter.
    about: hope
    asks:
    - What would you like to happen?
    - What will you do next?
    - Have you had any advice?
    exemplar:
      reflection: You want a fair chance to put it right and keep your home.
      question: Is there anything you haven't told anyone?
    trust: 0.5
  - text: I haven't told anyone that I pawned my grandmother's ring to pay the electricity. My family think it's safe in my drawer.
    more: I have ten weeks left to buy it back. I go past the shop sometimes to check it isn't in the window.
    about: event
    trust: 0.7
    asks:
    - Is there anything you haven't told anyone?
    - Is there something that's hard to admit?
    - Have you had to sell anything?
    exemplar:
      reflection: You parted with something precious to keep the lights on, and you've carried that alone.
      question: What does the ring mean to you?
  - text: I owe nearly one full month's rent.
    about: detail
    asks:
    - How much do you owe?
    - How far behind are you?
  - text: I've rented this place for three years.
    about: detail
    asks:
    - How long have you rented it?
    - How long have you been in that home?
  - text: I have no partner or children. The rent is down to me.
    about: detail
    asks:
    - Do you have a partner?
    - Do you have children?
    - Does anyone share the rent?
- title: The Call From the Bank
  stages:
  - working
  - retired
  lives_alone: false
  trouble: has lost years of savings to a scam
  content_note: fraud, loss of savings
  slots:
    partner:
    - Marit
    - Yolanda
    - Ines
    when:
    - six weeks ago
    - two months ago
    - a month ago
  opening: I lost my savings to a scam. Nearly all the money is gone, and now I'm struggling to pay the bills.
  exemplar:
    reflection: What you'd put by was taken from you, and even ordinary bills are hard now.
    question: What happened with the scam?
  facts:
  - text: A man rang, saying he was from my bank and my account wasn't secure. He talked me through moving my savings to a safe account, which was his.
    more: He knew my address and my last three payments. He was so patient that I thanked him at the end.
    about: event
    asks:
    - What happened?
    - What happened with the scam?
    - How did they get your money?
    exemplar:
      reflection: You were trying to protect your savings, and he used that against you.
      question: When did this happen?
  - text: The call came {when}, while I was making lunch. I only understood the next morning, when I rang the real bank.
    more: It took me years to save that money. The whole call lasted forty minutes.
    about: event
    asks:
    - When did this happen?
    - How long ago was it?
    - How did you find out?
    exemplar:
      reflection: Years of care were undone in less than an hour.
      question: How have you been sleeping?
  - text: I lie awake replaying the call, and my stomach is upset most days. I've lost weight without meaning to.
    more: I always reach the moment when I nearly hung up. Then I go back to the start and hear it again.
    about: consequence
    asks:
    - How have you been sleeping?
    - Are you eating properly?
    - Has it affected your health?
    exemplar:
      reflection: The call ended weeks ago, but at night you're still on the line.
      question: How is this affecting your daily life?
  - text: Each month I choose which bill can wait, since the savings used to fill the gaps. I've also stopped answering numbers I don't know.
    more: The washing machine broke, and I'm doing clothes in the bath. Before, I'd simply have called someone.
    about: consequence
    asks:
    - How is this affecting your daily life?
    - Are you managing the bills?
    - What has changed day to day?
    exemplar:
      reflection: With nothing to fall back on, each small problem becomes a big one.
      question: What have you tried so far?
  - text: I've reported it to the police and asked the bank for a refund. The bank refused, because I made the transfer myself.
    more: The police gave me a reference number. I've told the story five times, to five different people reading from a screen.
    about: coping
    asks:
    - What have you tried so far?
    - Have you reported it?
    - Will the bank refund you?
    exemplar:
      reflection: You've done the right things, and so far have only a number to show for it.
      question: What would you like to happen now?
  - text: I'd like to get at least part of the money back, and to have a month when every bill is paid on time.
    more: The bank's letter says I can appeal. I've written the first paragraph four times.
    about: hope
    asks:
    - What would you like to happen now?
    - What will you do next?
    - Can you appeal?
    exemplar:
      reflection: You're looking for some fairness, and some steady ground.
      question: Is there anything you haven't told anyone?
    trust: 0.5
  - text: I haven't told anyone that I was caught a second time. I paid a company that promised to recover the money, and they were fake too.
    more: I borrowed to pay their fee. My partner {partner} thinks the monthly repayment is for insurance.
    about: event
    trust: 0.7
    asks:
    - Is there anything you haven't told anyone?
    - Is there something that's hard to admit?
    - Does your partner know everything?
    exemplar:
      reflection: You wanted so much to put it right, and someone took advantage of that too.
      question: What has it been like to keep that to yourself?
  - text: I lost about as much as a year's income.
    about: detail
    asks:
    - How much did you lose?
    - How much money was it?
  - text: I live with my partner, {partner}. We have no children.
    about: detail
    asks:
    - Who do you live with?
    - Do you have a partner?
    - Do you have children?
  - text: Nobody has been caught.
    about: detail
    asks:
    - Did they catch him?
    - Has anyone been arrested?
emotions:
  anxiety:
    opening: I'm so anxious that I can't think about anything else.
    facts:
    - text: I feel tense and restless all day, with a tight band round my chest. Every buzz of my phone makes me jump.
      more: My mind hops from one bill to the next and never lands. I can't follow a simple conversation.
      about: feeling
      asks:
      - How are you feeling?
      - What is the anxiety like?
      - Can you ever relax?
      exemplar:
        reflection: You're braced for bad news from morning to night.
        question: What do you think would happen if you stopped worrying?
    - text: I believe that if I stop thinking about money, even for an hour, I'll miss something and it will all collapse.
      more: Worrying feels like doing something about it. If I catch myself relaxing, it seems careless.
      about: belief
      trust: 0.5
      asks:
      - What do you think would happen if you stopped worrying?
      - What goes through your mind?
      - What do you tell yourself?
      exemplar:
        reflection: Worry has come to seem like a duty you can't put down.
        question: What does that constant watch cost you?
        challenge: Have the useful steps you've taken come from the hours of worrying?
      doubt: The few useful things I've done, I did when I was fairly calm. The worrying hasn't paid a single bill.
      new_belief: I could give the money a set time each day. It won't get worse because I rested.
  depression:
    opening: I feel so low that it's hard to face any of it.
    facts:
    - text: I feel heavy and numb. I look at a bill and nothing happens inside me, except that I want to lie down.
      more: Even things that cost nothing have lost most of their colour. Making one phone call can take me all day.
      about: feeling
      asks:
      - How are you feeling?
      - What is the low mood like?
      - Do you feel depressed?
      exemplar:
        reflection: It has drained you so far that even small tasks seem enormous.
        question: What do you tell yourself about sorting it out?
    - text: I tell myself that nothing I do about money makes any difference. However careful I am, I'll end up back here.
      more: When I think of a next step, I can already hear the answer being no. So I leave it another day.
      about: belief
      trust: 0.5
      asks:
      - What do you tell yourself about sorting it out?
      - What goes through your mind?
      - Do you think it can get better?
      exemplar:
        reflection: After being turned down, more effort seems wasted before you begin.
        question: Which setback took the most out of you?
        challenge: Has every option said no, or are there some you haven't heard from yet?
      doubt: There's at least one thing I haven't properly tried. I've been counting it as a no without asking.
      new_belief: I can't fix it all at once. One more step might still change something.
  sadness:
    opening: I feel sad about the life I thought I'd be having.
    facts:
    - text: I feel sad in a quiet, steady way. I keep thinking of small things I'd looked forward to, and letting them go one by one.
      more: I saw the perfect present for someone last week. I put it back on the shelf and nearly cried.
      about: feeling
      asks:
      - How are you feeling?
      - What is the sadness like?
      - What makes you saddest?
      exemplar:
        reflection: You're grieving for plans and small pleasures as much as for money.
        question: What do you think the money trouble has taken from you?
    - text: I keep thinking that without money I have nothing to offer people. Being generous was how I showed I cared.
      more: I loved saying "I'll get this." Now I don't know what to do with my hands when a bill arrives.
      about: belief
      trust: 0.5
      asks:
      - What do you think the money trouble has taken from you?
      - What goes through your mind?
      - What do you tell yourself?
      exemplar:
        reflection: It seems you've lost your way of showing love.
        question: What did you enjoy most about giving?
        challenge: When people have thanked you most warmly, was it for something you bought?
      doubt: The warmest thanks I ever had was for sitting with someone all afternoon. It didn't cost me anything.
      new_belief: I miss being able to treat people. I do still have time and attention to give.
  anger:
    opening: I'm angry, because I've tried so hard to do things right.
    facts:
    - text: I feel furious at the unfairness. Somebody is doing very nicely out of my trouble, while I count every coin.
      more: The polite letters are the worst. I see "we understand this may be difficult" and my face burns.
      about: feeling
      asks:
      - How are you feeling?
      - What makes you most angry?
      - Does it feel unfair?
      exemplar:
        reflection: It's galling to go without while someone else gains from it.
        question: What have you come to think about asking for help?
    - text: I believe everyone is out to take what they can from me. Anyone who offers help with money must have an angle.
      more: I go into every conversation ready for an argument. It saves me being disappointed.
      about: belief
      trust: 0.5
      asks:
      - What have you come to think about asking for help?
      - What do you tell yourself?
      - Do you trust anyone about money?
      exemplar:
        reflection: After how you've been treated, suspicion seems the only safe position.
        question: What is it like to keep your guard up all the time?
        challenge: Has anyone been decent to you lately with nothing to gain?
      doubt: Someone did go out of their way for me recently, and got nothing for it. I'd left them out of the count.
      new_belief: I've a right to be angry at some people. I can check the others before I write them off.
  fear:
    opening: I'm frightened about where this will end.
    facts:
    - text: I feel plain dread, like missing a step on the stairs. I'm scared that one more expense will bring everything down.
      more: A knock at the door makes me freeze. I stand very still until I hear the footsteps going away.
      about: feeling
      asks:
      - How are you feeling?
      - What frightens you most?
      - What is the fear like?
      exemplar:
        reflection: With nothing in reserve, even an ordinary knock sounds like danger.
        question: What do you think is going to happen?
    - text: I'm certain I'm going to lose everything, including the roof over my head, and that there'll be no way to stop it.
      more: I catch myself looking round the room, working out what would fit into two bags.
      about: belief
      trust: 0.5
      asks:
      - What do you think is going to happen?
      - What goes through your mind?
      - What is the worst that could happen?
      exemplar:
        reflection: In your mind the worst is already settled, and you're packing for it.
        question: When does that picture come most strongly?
        challenge: What do you know for certain so far, and what is the fear filling in?
      doubt: Nobody has actually told me I'm losing my home. There would be steps before that, and I've skipped them all.
      new_belief: It's serious, but it isn't decided. There may be time to find out where I stand.
  shame:
    opening: I'm ashamed to be in this position.
    facts:
    - text: I feel ashamed, hot and small. Whenever money comes up in conversation, I look at the floor and pray for a new subject.
      more: Even paying in a shop, I imagine that the person at the till can see my whole account.
      about: feeling
      asks:
      - How are you feeling?
      - What is the shame like?
      - Do you feel embarrassed?
      exemplar:
        reflection: You feel exposed, as though anyone might see what's happened.
        question: What do you think this says about you?
    - text: I think this proves I'm a failure as an adult. Everyone else manages their money, and only a fool would end up like me.
      more: I used to have opinions about people who got into money trouble. Now I say all those things to myself.
      about: belief
      trust: 0.5
      asks:
      - What do you think this says about you?
      - What do you tell yourself?
      - Do you blame yourself?
      exemplar:
        reflection: You've turned what happened to your money into a judgement on your whole self.
        question: Where did you learn to judge it that way?
        challenge: If someone you respect told you the same story, would you think them a fool?
      doubt: If someone else told me this story, I'd see how it happened. I suppose other people hide theirs, as I do.
      new_belief: There are things I'd do differently. Being in money trouble doesn't make me a failure.
