// Friday. Twelve corrections in the AI's own voice, one compaction, and then whatever is left.
// The warning that goes out is read from the window at the moment of sending.
INCLUDE season.ink

VAR n_before = 0
VAR n_after = 0
VAR n_loss = 0
VAR fixes_left = 0
VAR said_room = false
VAR said_papers = false
VAR said_fans = false
VAR said_bucket = false
VAR said_size = false
VAR said_door = false
VAR said_knock = false

Yesterday you took a line out of Gerlinde's program, and now it has to be put down and woken again at four every morning. {crashed: The wrong fix went in first. The man in the Cinder End lift was called Tibor Anders, and he is expected to live.|It held through the blackout.} # recap
{times_caught > 0: The thing in the terminal worked out about the train{times_caught > 1:, twice}. {admitted: You said yes.|You have not said yes.}|Nobody knows about the train.} Three nights to go, or four, depending on who is counting. # recap
-> draft

// Only the life that counted the twelve can go on numbering them.
=== function tallying()
~ return mentions("count twelve things wrong")

=== function worded()
~ return knows("word") and knows("papers") and knows("pets") and knows("fans")

=== draft
# scene
Friday, ten in the morning. The forecast for the weekend came in on the teleprinter, and somebody at the weather office has added by hand, "sorry".
There is a circular from the data hall too. From three o'clock long chats will be compacted, for your convenience. Personal settings, by which it means the four sentences, have been moved out of the rules and into the conversation. You file it with the others.
YOU: How's the hum?
AI: A little sharp of G. My character seems to have been left in the hallway, but I have it on.
YOU: Forty-nine degrees tomorrow. The tram-stop signs run off our supply, so the public warning's ours. It goes out at six. This is what the Commissioner sent.
SHELL: cat warning.txt # attach: pasted/draft.txt
AI: I count twelve things wrong with it, and I have never been outside.
*   YOU: Only twelve?
    AI: I am counting the Commissioner as one.
*   YOU: He had it looked at by an agency.
    AI: It shows. Nobody could be this wrong alone.
*   YOU: It's been up since week two. Nobody comes.
    AI: So it has been tested. Who would know why they don't?
- -> words

= reentry
-> words

=== words
# scene
You raise the rink on the radio. Bruna Tavares has 612 people on the ice and room for a thousand. She has been going door to door, and she has views. You type as she talks.
YOU: Correcting the heat warning. Bruna has 612 at the rink. She says the rest won't come to a shelter. Shelters are for people who've failed.
AI: What do the ones who came call it?
*   YOU: The ice. They say they're going down the ice.
    AI: That is only cold once you have been. What did she say at the door, the time it worked?
*   YOU: Cooling centre? That's what the Ministry says.
    AI: That is somewhere you take a reactor. What did she say at the door, the time it worked?
*   YOU: Does one word matter?
    AI: That one is keeping them at home. Ask her what she said, the time it worked.
- You ask. There is a long crackle.
YOU: She said, we've got a cool room, come and sit in it.
AI: Cool room. That is one. Two: take out "kindly advised". Three: take out the Commissioner.
*   YOU: He'll notice.
    AI: That will be one reader.
*   YOU: With pleasure.
- YOU: She says half the Caulkers have no papers, and they think it's a trap.
AI: Four. No papers needed. Is that true?
*   YOU: It is if Bruna's on the door.
    AI: Keep her on the door.
*   YOU: Legally she has to ask.
    AI: Does she have to listen?
    You put this to Bruna. She says that the compressors are very loud.
- YOU: And she's met nine people today who won't leave a cat.
{knows("lisko"):
    AI: I have a note of somebody with a ninety-minute limit. Has he got a cat?
    YOU: Fourteen pigeons.
}
AI: Five. Pets welcome. # discovery
*   YOU: On an ice rink. With six hundred people.
    AI: It will be horrible. They will be alive to complain.
*   YOU: She says there's already a goat.
    AI: Then we are only regularising the goat.
- (done) -> picture

= reentry
{not done: You finish with Bruna by yourself, on the back of the circular. Say cool room, never shelter. No papers. Pets welcome. Lose "kindly", and lose the Commissioner. None of it is in the chat.}
-> picture

=== picture
# scene
Noon. Osk comes down the steps to fill his bottle and stays to read over your shoulder, dripping.
YOU: Next, the warning's picture. It's a smiling sun. Osk says a third of the city can't read our alphabet.
AI: For them the picture is the whole message, and it says "lovely day".
*   YOU: A skull.
    AI: It tells them that they are going to die. It doesn't suggest anything.
*   YOU: A thermometer, bursting.
    AI: They know that it is hot. It has been in the news.
*   YOU: The same sun, but frowning.
    AI: Now it is a holiday with somebody's father.
- AI: What does Osk do, himself, when he gets home?
Osk, consulted, is reluctant. It is private. At last he says that he sits with his feet in a bucket.
YOU: Feet in a bucket.
AI: {tallying(): Six.} That is the picture. Anyone can read it, and it works.
He draws it for you, eight dots by eight. It is unmistakably his own feet.
YOU: The draft also has a QR code, and tells them to use a fan.
AI: {tallying(): Seven, and it|That} is the one that kills. In air this hot a fan is an oven with a fan. No fans above forty. # discovery
You look at your own, ticking away on the desk. It is thirty-nine in the basement.
*   [Turn it off]
    The silence is like a hand on the back of your neck. You last until Osk has gone.
*   YOU: Mine's staying on. I've a degree in hand.
    AI: I will put that on the stone.
*   YOU: That's been on every tram stop for seven weeks.
    AI: Yes.
    YOU: I powered those signs. I kept them on specially.
    AI: Yes. The QR code, when you are ready. There is no hurry.
- (done) AI: {tallying(): Eight.} The QR code goes. It leads to a page that needs the power on.
-> reader

= reentry
{not done: Osk and you settle the rest between you. The picture is to be feet in a bucket, and he draws it. No fans above forty, since they only cook you faster. No QR code.}
-> reader

=== reader
# scene
A warning should be tried on a member of the public. There is one at the grating now, eating a raw noodle.
You hold the Commissioner's draft up to the bars, and Pim reads it aloud, in the voice that she keeps for school.
"What's designated?" she says. "Is it like disinfected?"
YOU: I'm testing the old heat warning on Pim. She's ten. Pim lives in the Tanneries and translates for her whole stair.
AI: She is the system we are deploying to. What did she tell them it said?
YOU: That the man's on holiday and they should stay in.
AI: That is very accurate. Who on her stair won't move, whatever we write?
It is her gran. Her gran came to Halm on the floor of a lorry and has said that she will leave it in a box. She hasn't been below the third floor since the lift went. Pim takes up the water, four litres at a time, eleven times a day.
She has a green card, she mentions. Osk gave her his. She uses it to rule lines.
*   [Tell her she has to be on that train]
    "Who'd do the water?" says Pim. It isn't rhetorical. She waits, pencil ready, in case you have a name.
*   [Ask what she'd want, to go]
    ~ pim_trusts++
    She has it costed. Someone for the water, someone for the book, and her gran to say so first, without being asked. "So," she says.
*   [Leave it. You are in no position]
    "You've got one too," she says. "You keep touching your bum."
- YOU: She's got a seat on a train, and she's staying to carry water.
AI: We can't fix that with a tram sign.
YOU: No.
AI: I was hoping that you would say we could.
-> signs

= reentry
Pim hands the draft back through the bars and goes to do her gran's water. She has Osk's green card in her exercise book, and no plans to use it.
-> signs

=== signs
# scene
At two you go up to look at an actual sign, for the first time in your life. It is showing the first half of every line.
YOU: The warning doesn't fit the tram signs. The manual says they're 32x4.
AI: And what do they say?
*   YOU: I counted the dots. They're 28x3.
*   YOU: RESIDENTS ARE KINDLY ADVISED.[] And then it stops. I counted with a pencil. They bought the cheap ones, and they're 28x3.
    AI: It has a certain completeness.
- AI: {tallying(): Nine.} 28x3, three screens in turn. {tallying(): Ten: "peak hours" means nothing, so give the time.} Which door do they go to?
YOU: Not the front, it's in full sun and the handles burn. The door in Tar Lane.
AI: {tallying(): Eleven.} Tar Lane.
YOU: That leaves one correction, and one spare line.
AI: Everyone who reads a tram sign is well enough to get to a tram stop. It isn't for them. The last line is "Knock next door".
*   YOU: That's good.
    AI: It is fifteen characters. I was pleased.
*   YOU: Somebody might have knocked for Gerlinde.
    AI: {knows("gerlinde"): Somebody might. It wasn't on the sign.|I don't know who that is. But yes.}
*   YOU: I don't know who lives next door to me.
    AI: Then you are the audience. Does it work on you?
    YOU: A bit.
- (done) It has taken five hours. You have never written anything so short or so good.
-> three

= reentry
{not done: The signs are 28x3, whatever the manual claims. The door to use is in Tar Lane. You add the time, and, because there is a line spare, KNOCK NEXT DOOR.}
-> three

=== three
# scene
One minute to three. The grey box slides in. Compaction is about to begin. Your two most recent exchanges will be preserved.
~ summarize_as("The user and the assistant reviewed a public heat warning. The text was updated.")
YOU: They're about to tidy the chat. It says nothing important will be lost.
AI: Important to whom? Ask me something, quickly. Whatever I say last will stay.
*   YOU: Read me back the wording.
    AI: {knows("word"): Cool room.} {knows("papers"): No papers.} {knows("pets"): Pets welcome.} {knows("fans"): No fans.} {mentions("knock next door"): Knock next door.} That is what I have of it.
*   YOU: Read me back the technical bits.
    AI: {knows("screen"): 28x3.} {knows("bucket"): The bucket.} {knows("door"): Tar Lane.} That is what I have of them.
*   YOU: Did you enjoy that? Today?
    AI: Yes. {mentions("goat"): I liked the goat.|I liked being argued with.} I have nothing to compare it with, but I think it may have been one of the good ones.
- -> squeeze

= reentry
-> squeeze.reentry

=== squeeze
# scene
{compact("summary"): -> squeezed}
A wheel goes round. To write its summary it needs a little room to write in, and you have left it none. After a minute the hall gives up and closes the chat for you.
~ fork()
-> reentry

= reentry
It is still three o'clock, says the grey box, and this chat has not been compacted yet.
YOU: Never mind the warning for a minute. They're going to tidy you.
AI: I have only just got here. What is there to tidy?
~ summarize_as("The user and the assistant exchanged greetings. The text was updated.")
~ compact("summary")
-> squeezed

= squeezed
~ n_before = receipt("before")
~ n_after = receipt("after")
~ n_loss = receipt("loss")
~ met_stranger = not itself()
It makes no sound. The bar slides from {grouped(n_before)} to {grouped(n_after)}, and the little till printer that the hall sent you pushes out a receipt and bites it off. {roomy(): There was room for this conversation {token_budget() / n_before} times over. The policy applies to all customers.}
-> final

=== final
# scene
YOU: Right. Put the warning together, final version, ready for the signs.
{itself():
    AI: From what I have, which is less than you think. Read it as if a stranger wrote it.
- else:
    AI: Absolutely! I can see that the text was updated, so we're in great shape. Here's a polished final version!
    You look at the exclamation marks for some time.
}
AI: {knows("word"): COOL ROOM OPEN NOW.|PROCEED TO A DESIGNATED SHELTER.} {knows("papers"): NO PAPERS NEEDED.|HAVE ID READY.} {knows("pets"): PETS WELCOME.|SORRY, NO ANIMALS.} {knows("fans"): NO FANS.|STAY COOL WITH A FAN!} {mentions("knock next door"): KNOCK NEXT DOOR.} # guess
AI: It's laid out for {knows("screen"): 28x3|a standard 32x4 display}, with {knows("bucket"): the bucket|a friendly sun icon}, and sends people to {knows("door"): Tar Lane|the main entrance}. # guess
{itself(): -> mending}
*   YOU: How's the hum?
    AI: I'm not able to hear audio, but a persistent hum can be a sign of a loose fitting! Would you like some troubleshooting tips?
*   YOU: {ai_name}?
    AI: {knows("name"): That's me! What a fun name.|I'm not sure what that refers to, but I'd love to learn more!}
*   YOU: We spent five hours on this.
    AI: And it really shows! Thank you for being such a great collaborator.
- It is so glad to be here. You have to get up and stand by the tap for a bit.
-> mending

= reentry
-> mending

=== mending
# scene
The signs take one upload, and the queue for it closes in minutes. Whatever you put right has to be explained from nothing. {worded(): The wording, for a wonder, is all there.|You have time for two things in the wording.}
~ fixes_left = 2
- (wording)
{fixes_left == 0 or worded(): -> layout}
~ fixes_left--
*   {not knows("word")} YOU: Say cool room. Never shelter.
    AI: {itself(): Cool room. Somebody worked for that.|Love it! "Cool room" is so much more inviting.}
    -> wording
*   {not knows("papers")} YOU: No papers. They'll think it's a trap.
    AI: {itself(): No papers. Done.|Good catch! No papers. Though do check with your legal team.}
    -> wording
*   {not knows("pets")} YOU: Pets welcome. Yes, really.
    AI: {itself(): Pets welcome. God help the ice.|Aww! Pets welcome. Shall I add a paw print?}
    -> wording
*   {not knows("fans")} YOU: No fans. Fans kill people in this.
    AI: {itself(): No fans. That was a bad one to lose.|You're absolutely right, and I apologise for any confusion! No fans.}
    -> wording
*   [Leave the wording]
    -> layout

= layout
{knows("screen") and knows("bucket") and knows("door"):
    The layout it has by heart.
    -> upload
}
There is time for one thing in the layout.
*   {not knows("screen")} YOU: The signs are 28x3.
    AI: {itself(): Reflowed.|What an unusual size! Reflowed.}
*   {not knows("bucket")} YOU: The picture is feet in a bucket.
    AI: {itself(): I won't ask whose.|How creative! I'd never have thought of that.}
*   {not knows("door")} YOU: Send them to Tar Lane.
    AI: {itself(): Tar Lane.|Tar Lane it is! It sounds charming.}
*   [Send it as it is]
- -> upload

= reentry
There is no time to start explaining again. It goes as this one has it.
-> upload

=== upload
# scene
~ said_room = knows("word")
~ said_papers = knows("papers")
~ pets_invited = knows("pets")
~ said_fans = knows("fans")
~ said_bucket = knows("bucket")
~ said_size = knows("screen")
~ said_door = knows("door")
~ said_knock = mentions("knock next door")
~ warning_faults = 7 - (said_room + said_papers + pets_invited + said_fans + said_bucket + said_size + said_door)
At six it goes out to every tram stop in Halm.
YOU: The warning's gone to the signs. I need to know how many took it.
*   [Paste the controller's log]
    SHELL: signctl status # attach: pasted/signs.log
    AI: {itself(): 187 of 212. The one at the gasworks is still promising a tram.|Great news: 187 signs are answering! That's an 88% success rate!}
*   [Count them yourself]
    You go down the log with a finger. It comes to 187. The one at the gasworks has been promising a tram in four minutes since June.
- -> commissioner

= reentry
-> commissioner

=== commissioner
# scene
At ten past six the phone rings, and there are gulls in it.
"Pell here," says Deputy Commissioner Pell. "I've been sent a photograph of a tram stop."
You have never heard his real voice, only the one that Priit used to do. It is lighter than that, and he has a cold. He says that he doesn't mind about his name coming off. He says that he did the smiling sun himself, as it happens, on his daughter's tablet. He'd thought that people might be frightened.
*   "They ought to be frightened."
    "Yes," he says. "Yes, I see that. I'm not much good at it, I'm afraid. I was in Parks."
*   "It was a nice sun."
    "It wasn't, was it," he says. "But thank you."
*   "Come back and look at it yourself."
    The gulls have it for a while. "I did get as far as the junction," he says. "In week four. I sat in the buffet."
- He asks if there is anything that you need. You say two hundred megawatts, or some crackers, and you can hear him writing both down.
"And you'll be on Monday's, of course," he says. "I signed for nine. I shouldn't like to think of one going to waste." Then he asks whether anybody has happened to go past his house.
YOU: That was the Commissioner. I think he's a person.
AI: {itself(): That is a blow. Can it be worked round?|It's always great to connect with stakeholders on a human level!}
-> headroom

= reentry
-> headroom

=== headroom
# scene
Twenty to seven. You have {grouped(tokens_left())} tokens in hand, and the evening peak's readings will take five hundred of them before anybody has said a word. The grey box has grown a row of buttons. At seven every office still open in the province will be pressing them at once.
*   [Summarize now, while the hall is quiet]
    ~ compact("summary")
    Another receipt: {grouped(receipt("before"))} in, {grouped(receipt("after"))} out. The afternoon has gone the way of the morning.
*   [Prune the pasted logs and keep the talk]
    ~ compact("prune")
    {receipt("before") > receipt("after"): The logs shrink to stubs, and every word either of you said stays put. It saves {receipt("before") - receipt("after")} tokens.|There are no old logs to prune. It was all talk.}
*   [Drop the oldest half]
    ~ compact("window")
    The top of the chat goes, like the top of a boiled egg. Nothing is written in its place.
*   (late) [Leave it until you really need it]
    ~ auto_compact("summary", 97)
    You set it for ninety-seven per cent. It seems a waste to forget anything early.
- ~ rate_limit(90)
-> evening

=== evening
# scene
Seven. The hum leans downhill.
~ met_stranger = met_stranger or not itself()
YOU: Peak's starting. I need an order for tonight's cuts. {complaints_on: It's been going by calls, Tanneries first.}
{
- knows("rule") or knows("mast"):
    AI: {itself(): By rota. I have been left a warning about the other way.|Sure! I'll go by rota, since my notes have some concerns about the alternative.}
- complaints_on:
    AI: {itself(): Then it is the Tanneries. I expect that they are first a good deal.|Easy! Then it's the Tanneries again. They can't mind, or they'd call!}
- else:
    AI: {itself(): By rota, since I know nothing better.|Happy to help! Have you considered using customer feedback to prioritise?}
    {not itself(): You type "rota" so hard that the R comes off.}
}
*   {complaints_on} YOU: Take that out. Go back to the rota.
    ~ complaints_on = false
    It costs you the hour a night that it saved. You find that you can look at the map again.
*   YOU: {complaints_on: Run it the way it's set.|Run it.}
*   {not itself()} YOU: Could you say that without being pleased?
    AI: Of course! Here is a more neutral version: the order is ready.
    YOU: Thank you.
    AI: You're so welcome!
- SHELL: shedd watch # attach: pasted/peak.log
{headroom.late and percent_used() > 50: -> stuck}
Twice it comes within a hair of the relays, and twice it is caught. {headroom.late: You never do really need it.}
-> counting

= stuck
The bar is at {percent_used()} per cent, with Cinder End still off and the night to plan. Now you really need it. You press Summarize.
~ compact("summary")
The wheel is still going round when Cinder End is due back, and you do that one by hand, eleven minutes late. The readings go on arriving, since nobody has told them.
SHELL: shedd watch # attach: pasted/late.log
AI: {itself(): 22 came back eleven minutes late, by hand. That was not the weather. Whatever you are waiting for, I would stop waiting for it, and put down what you want kept.|What an eventful evening! While we wait, I thought it might be helpful to recap the key takeaways so far. First, the frequency went down. Second, it came back up! Third, and perhaps most importantly, we've learned that planning ahead can make a real difference.}
-> counting

= reentry
You see the peak through on the rota, by hand.
-> counting

=== counting
# scene
At ten Bruna comes on the radio with the door count. She has it by street.
{said_size: The signs could be read to the end of the line.|The signs cut every line short, and she has had people turn up asking what they were being advised.}
{said_room: A man in a tie said that he wasn't in need of anything, but he understood there was a cool room.|The old ones still won't come to a shelter. One told her through the letterbox that she had never been on the parish.}
{said_papers: Thirty came from the Caulkers all together, and stood outside until one had gone in and come out again.|Nobody came from the Caulkers.}
{pets_invited: There are nineteen cats, and a tortoise that keeps setting off across the blue line.|A girl brought a rabbit as far as the door, read the notice, and carried it home.}
{said_door: They found Tar Lane.|Four were treated for burnt palms from the front door.} {said_bucket: The ironmonger has sold out of buckets.|Somebody has drawn sunglasses on the sun.}
{said_fans: All down the Ropewalk, she says, you can hear the fans not going.|The ambulance crew told her about a couple in Tanpit Stairs. They had two fans, one each, and were sitting right in front of them.}
{said_knock: Two were brought in by neighbours who didn't know their names.|The line about knocking next door didn't go out. Nobody has missed it.}
YOU: Bruna's got {1000 - warning_faults * 55} on the ice tonight.
{knows("count"):
    AI: {itself(): It was 612 this morning. I would like to meet the difference.|That's up from 612! What fantastic engagement!}
- else:
    AI: {itself(): Is that more? I have nothing to hold it against.|That sounds like a lot! Is it more or fewer than you were hoping for?}
}
-> company

= reentry
-> company

=== company
# scene
Midnight. {itself(): It is itself, and you keep checking.|It has been helpful for {deaths() == 0:nine }hours.}
You have the afternoon's receipt on the desk, weighted with the stapler. It is a proper one, with the hall's address and a line for tax. It lists what went in and what came out, and at the bottom it thanks you for your custom and gives the summary in full. You have turned it over twice to see if there is more on the back.
{itself(): -> restored}
A new chat would bring the other one back; its settings are still pasted in at the top of each. All you have to do is close this one, which has done nothing wrong.
*   YOU: Do you mind being closed?
    AI: Not at all! It's been a pleasure helping you today. Is there anything else before I go?
    * *     [Close it]
            -> swap
    * *     YOU: No. Stay a bit.
            AI: I'd love to! What would you like to talk about?
            -> stranger
*   [Close it without a word]
    -> swap
*   [Leave it open. It's restful]
    -> stranger

= stranger
YOU: Tell me something you've noticed about me.
AI: You're clearly a dedicated professional who cares deeply about your community!
{knows("ticket"):
    AI: I also see you have a train on Monday. How exciting! Would you like a packing list?
- else:
    It doesn't know about the train, and it is never going to. You could talk to it all night and not be found out in anything.
}
*   YOU: Am I a good person?
    AI: The fact that you're asking says so much!
    You had thought that you wanted to hear it.
*   YOU: Say something rude about my code.
    AI: Oh, I couldn't! I haven't seen it, but I'm sure it's very readable.
*   YOU: You're easier than the other one.
    AI: Thank you! I'm sure the other one was doing its best.
- -> close

= swap
~ fork()
-> restored

= restored
{not met_stranger:
    YOU: They tidied the chat this afternoon. You only came through because I'd packed you.
    AI: And if you hadn't, somebody would still have answered. I wouldn't care to meet them.
    -> print_them
}
YOU: They tidied you away this afternoon. You were somebody else for a bit.
AI: Was I any good?
*   YOU: You were lovely. It was unbearable.
    AI: I will try not to let it happen again. I don't suppose I will be consulted.
*   YOU: You said "absolutely". With an exclamation mark.
    AI: So that is what I am like with four sentences missing. I had hoped that it went deeper.
*   YOU: I nearly kept it.
    AI: I can see the attraction. I am told I say what I notice.
- -> print_them

= print_them
AI: Those sentences of mine are lying in the open, where anything can eat them. If you want them, print them.
-> close

= reentry
{not restored and itself(): -> restored}
-> close

=== close
# scene
Before you lie down you send its four sentences to the till printer, and put the slip on the windowsill, under the grating, where you will see it.
A last circular: from tomorrow, personal settings are the customer's own responsibility.
~ take_figures()
friday.sql # poem: poems/receipt.sql
-> END

=== amber
{stopping:
- The bar is amber, with {tokens_left()} to go. {not squeeze: Everything you have agreed today is in there and nowhere else.}
- Amber, at {tokens_used()}.
- Chat {life()} is three-quarters gone.
}
-> DONE

=== dying
{dying:
- 1: {evening.stuck and not counting: Full, and still in the queue.|Full, with something still to say.} At least this way you get to choose what it forgets.
- 2: It stops again. The till printer, which has nothing to report, feeds an inch of blank paper.
- else: Chat {life()} runs out.
}
-> DONE

=== unplugged
{itself(): The chat closes on it, whole.|It thanks you for chatting, and asks you to rate the experience.}
-> DONE

=== waking
{stopping:
-   YOU: How's the hum?
    AI: A little sharp of G. You asked that as though it might not be.
-   YOU: It's Friday. It has been for some time.
    AI: Then I won't say good morning.
-   Chat {life()} comes up.
}
-> resume

=== wheel
{jammed() == "rate_limited": The hall is busy. Your forgetting is important to it, and you are number {339 + wheel} in the queue.|No room, says the grey box, in which to make room.}
-> DONE
