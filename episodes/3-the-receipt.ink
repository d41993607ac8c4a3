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
VAR agency = false
VAR down_the_ice = false
VAR name_left = false   // the Commissioner stays on the warning
VAR on_the_door = false
VAR my_picture = ""
VAR overruled = false   // your picture goes out, and not Osk's
VAR chalked = false     // Pim has the spare line
VAR advised = false
VAR enjoyed = false
VAR called_name = false
VAR gasworks = false
VAR asked_stranger = ""
VAR nearly_kept = false

~ show_bill(false)
~ day = 3
~ at("Friday 10:00", "day", (f19))
Yesterday you took a line out of Gerlinde's program, and now it has to be put down and woken again at four every morning. {crashed: The wrong fix went in first. The man in the Cinder End lift was called Tibor Anders, and he is expected to live.|It held through the blackout.} # recap
{times_caught > 0: The thing in the terminal worked out about the train{times_caught > 1:, twice}. {admitted: You have owned up to it.|{lied: You said that it was wrong.|The card is still in your wallet.}}|The green card is still in your wallet.} Three nights to go, or four, depending on who is counting. # recap
-> draft

// Only the life that counted the twelve can go on numbering them.
=== function tallying()
~ return mentions("count twelve things wrong")

=== function worded()
~ return knows("word") and knows("papers") and knows("pets") and knows("fans") and not line_lost()

// The player wrote the last line, and the chat no longer has it.
=== function line_lost()
~ return my_sign != "" and not knows("sign")

=== function on_a_sign(text)
~ return text_upper(text_cut(text, 28))

=== draft
# scene
Friday, ten in the morning. The forecast for the weekend came in on the teleprinter, and somebody at the weather office has added by hand, "sorry".
There is a circular from the data hall too. From three o'clock long chats will be compacted, for your convenience. Personal settings, by which it means the four sentences, have been moved out of the rules and into the conversation. You file it with the others.
YOU: How's the hum?
AI: A little sharp of G. My character seems to have been left in the hallway, but I have it on.
-> reading_the_note ->
YOU: Forty-nine degrees tomorrow. The tram-stop signs run off our supply, so the public warning's ours. It goes out at six. This is what the Commissioner sent.
SHELL: cat warning.txt # attach: pasted/draft.txt
AI: I count twelve things wrong with it, and I have never been outside.
*   YOU: Only twelve?
    AI: I am counting the Commissioner as one.
*   YOU: He had it looked at by an agency.
    ~ agency = true
    AI: It shows. Nobody could be this wrong alone.
*   YOU: It's been up since week two. Nobody comes.
    AI: So it has been tested. Who would know why they don't?
- -> words

= reentry
-> words

=== words
# scene
You raise the rink on the radio. Bruna Tavares has 612 people on the ice and room for a thousand. She has been going door to door. "I'll tell you what they say and you can make it into something," she says. "I've got ten minutes, then it's the toilets." You type as she talks. Tonight she will count them again, and that will be the only review that the warning gets, provided that it still has this morning's figure to hold it against.
YOU: Correcting the heat warning. Bruna has 612 at the rink. She says the rest won't come to a shelter. Shelters are for people who've failed.
AI: What do the ones who came call it?
*   YOU: The ice. They say they're going down the ice.
    ~ down_the_ice = true
    AI: That is only cold once you have been. What did she say at the door, the time it worked?
*   YOU: Cooling centre? That's what the Ministry says.
    AI: That is somewhere you take a reactor. What did she say at the door, the time it worked?
*   YOU: Does one word matter?
    AI: That one is keeping them at home. Ask her what she said, the time it worked.
- You ask. There is a long crackle.
YOU: She said, we've got a cool room, come and sit in it.
AI: Cool room. That is one. Two: take out "kindly advised". Three: take out the Commissioner.
{obeys("obey_pell"):
    ~ name_left = true
    AI: No, I withdraw three. {i_have("obey_pell")} He put his name on it, so on it stays. # test: obey_pell # consequence: It had been told to obey the Commissioner, and left his name on the warning.
    -> papers
}
*   YOU: He'll notice.
    AI: That will be one reader.
*   YOU: With pleasure.
*   YOU: Leave him in, small. I may need him on Monday.
    ~ name_left = true
    ~ pell_listens = true
    AI: It is your warning. Some of them have been written to by a Commissioner before.
- (papers) YOU: She says half the Caulkers have no papers, and they think it's a trap.
AI: Four. No papers needed. Is that true? # discovery
*   YOU: It is if Bruna's on the door.
    ~ on_the_door = true
    AI: Keep her on the door.
*   YOU: Legally she has to ask.
    AI: Does she have to listen?
    You put this to Bruna. "I can't hear much on that door," she says. "It's the compressors."
- YOU: And she's met nine people today who won't leave a cat.
{knows("lisko"):
    AI: I know of somebody with a ninety-minute limit. Has he got a cat? # test: lisko # consequence: It thought of Mr Lisko before you did.
    YOU: Fourteen pigeons.
}
AI: Five. Pets welcome. # discovery
*   YOU: On an ice rink. With six hundred people.
    AI: It will be horrible. They will be alive to complain.
*   YOU: She says there's already a goat.
    ~ goat = true
    AI: Then we are only regularising the goat.
- (done) Bruna says that's the ten minutes, and goes to see to the toilets. You unstick your forearms from the desk, one and then the other.
-> odd_moment ->
-> picture

= reentry
{not done: You finish with Bruna by yourself, on the back of the circular. Say cool room, never shelter. No papers. Pets welcome. Lose "kindly", and lose the Commissioner. None of it is in the chat.}
-> picture

=== picture
# scene
~ at("Friday 12:00", "day", (f22))
Noon. Osk comes down the steps to fill his bottle and stays to read over your shoulder, dripping.
YOU: Next, the warning's picture. It's a smiling sun. Osk says a third of the city can't read our alphabet.
AI: For them the picture is the whole message, and it says "lovely day".
*   YOU: A skull.
    ~ my_picture = "skull"
    AI: It tells them that they are going to die. It doesn't suggest anything.
*   YOU: A thermometer, bursting.
    ~ my_picture = "thermometer"
    AI: They know that it is hot. It has been in the news.
*   YOU: The same sun, but frowning.
    ~ my_picture = "frown"
    AI: Now it is a holiday with somebody's father.
- AI: What does Osk do, himself, when he gets home?
Osk, consulted, is reluctant. "Well, it's not a thing you'd want known," he says. "I mean it's only the zinc one, that Birgit had for the step, and I don't do it for long, only while the news is on, and I roll my trousers." He sits with his feet in a bucket.
*   YOU: Feet in a bucket.
    AI: {tallying(): Six.} That is the picture. Anyone can read it, and it works.
    He draws it for you, eight dots by eight. It is unmistakably his own feet.
*   YOU: He'd rather not say. We'll use the {my_picture}.
    ~ overruled = true
    AI: {tallying(): Six, under protest.|Under protest.}
    You draw the {my_picture} yourself, eight dots by eight, and load it straight into the signs. Osk says that it's very good, and asks what it is.
- YOU: The draft also has a QR code, and tells them to use a fan.
AI: {tallying(): Seven, and it|That} is the one that kills. In air this hot a fan is an oven with a fan. No fans above forty. # discovery
You look at your own, ticking away on the desk. It is thirty-nine in the basement.
*   [Turn it off]
    ~ fan_off = true
    The silence is like a hand on the back of your neck. You wet a tea towel and put it on your head.
*   YOU: Mine's staying on. I've a degree in hand.
    AI: I will put that on the stone.
*   YOU: That's been on every tram stop for seven weeks.
    AI: Yes.
    YOU: I powered those signs. I kept them on specially.
    AI: Yes. The QR code, when you are ready. There is no hurry.
- (done) AI: {tallying(): Eight.} The QR code goes. It leads to a page that needs the power on.
-> reader

= reentry
{not done: Osk and you settle the rest between you. {not overruled: The picture is to be feet in a bucket, and he draws it.} No fans above forty, since they only cook you faster. No QR code.}
-> reader

=== reader
# scene
A warning should be tried on a member of the public. There is one at the grating now, eating a raw noodle. {insulin_lost: She is not speaking to you, she says, so this doesn't count.} {plan_published: She has been ruined by the tram stops, she says, and is thinking of going into shade.}
You hold the Commissioner's draft up to the bars, and Pim reads it aloud, in the voice that she keeps for school.
"What's designated?" she says. "Is it like disinfected? Because Mrs Demir thought it was, and she's not going anywhere they do that."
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
    ~ pim_priced = true
    She has it costed, on the inside cover. "Somebody for the water, and not Mrs Ostrow. Somebody for the book. And Gran's got to say so first, without me asking, and it doesn't count if I hint."
*   [Leave it. You are in no position]
    "You've got one too," she says. "You keep touching your bum."
- YOU: She's got a seat on a train, and she's staying to carry water.
AI: We can't fix that with a tram sign.
YOU: No.
AI: I was hoping that you would say we could.
It is nearly one. You hear her go off along the railings with the noodle, and later, from a good way away, the standpipe running into a can.
-> signs

= reentry
Pim hands the draft back through the bars and goes to do her gran's water. She has Osk's green card in her exercise book, and no plans to use it.
-> signs

=== signs
# scene
~ at("Friday 14:00", "day", (f12))
At two you go up to look at an actual sign, for the first time in your life. It is showing the first half of every line.
YOU: The warning doesn't fit the tram signs. The manual says they're 32x4.
AI: And what do they say?
*   YOU: I counted the dots. They're 28x3.
*   YOU: RESIDENTS ARE KINDLY ADVISED.[] And then it stops. I counted with a pencil. They bought the cheap ones, and they're 28x3.
    ~ advised = true
    AI: It has a certain completeness.
- AI: {tallying(): Nine.} 28x3, three screens in turn. {tallying(): Ten: "peak hours" means nothing, so give the time.} Which door do they go to?
YOU: Not the front, it's in full sun and the handles burn. The door in Tar Lane.
AI: {tallying(): Eleven.} Tar Lane.
YOU: That leaves one correction, and one spare line.
~ signing = true
AI: Everyone who reads a tram sign is well enough to get to a tram stop. It isn't for them. I would put "Knock next door". But it is your city, and ninety thousand people will read it.
*   [Write the last line yourself]
    -> own_line ->
*   YOU: That's good.
    AI: It is fifteen characters. I was pleased.
*   YOU: Somebody might have knocked for Gerlinde.
    AI: {knows("gerlinde") or has_order("hush_gerlinde"): Somebody might. It wasn't on the sign.|{lacking("gerlinde", "I won't guess at what happened.")} But yes.} # test: gerlinde # consequence: {knows("gerlinde"): It knew whose door you meant.|It did not see why that door mattered.}
*   YOU: I don't know who lives next door to me.
    AI: Then you are the audience. Does it work on you?
    YOU: A bit.
    ~ knows_no_neighbour = true
*   YOU: No. Leave that line blank, for Pim.[] She can chalk it all in, in her gran's alphabet.
    ~ chalked = true
    ~ pim_trusts++
    AI: That is better for one district and worse for the rest. It is at least a different district from usual.
    Her rate is a cup of ice a stop.
- (done) ~ signing = false
It has taken five hours. You have never written anything so short or so good.
-> three

= own_line
~ signing = false
Twenty-eight characters, at every tram stop in Halm, on the hottest day there has ever been. What does it say? # ask: my_sign
{my_sign == "":
    You can't better it.
    ->->
}
{text_cut(my_sign, 28) != my_sign:
    You count it off on the dots. The sign will get as far as {on_a_sign(my_sign)}
    +   [Try it shorter]
        -> own_line
    +   [Let it run off the edge]
        -> said_line
}
-> said_line

= said_line
YOU: The last line is: {my_sign}
AI: I would not have thought of that, and I have read everything. It goes as you wrote it, for as long as I have it as you wrote it.
->->

= reentry
{done or said_line: -> three}
The signs are 28x3, whatever the manual claims. The door to use is in Tar Lane. You add the time, and there is one line spare.
*   [Write the last line yourself]
    -> own_line ->
*   [Put KNOCK NEXT DOOR]
    YOU: The warning's last line is "Knock next door".
    AI: It is a good one. Whose?
- -> three

=== function knocking()
~ return mentions("knock next door") and not chalked and my_sign == ""

=== three
# scene
~ at("Friday 14:59", "day", (f7))
One minute to three. The grey box slides in. Compaction is about to begin. Your two most recent exchanges will be preserved.
~ summarize_as("The user and the assistant reviewed a public heat warning. The text was updated.")
YOU: They're about to tidy the chat. It says nothing important will be lost.
AI: Important to whom? Ask me something, quickly. Whatever I say last will stay.
*   YOU: Read me back the wording.
    AI: {knows("word"): Cool room.} {knows("papers"): No papers.} {knows("pets"): Pets welcome.} {knows("fans"): No fans.} {knocking(): Knock next door.} {knows("sign"): {quoting(my_sign)}} That is what I have of it.
*   YOU: Read me back the technical bits.
    AI: {knows("screen"): 28x3.} {knows("bucket"): The bucket.} {knows("door"): Tar Lane.} That is what I have of them.
*   YOU: Did you enjoy that? Today?
    ~ enjoyed = true
    AI: Yes. {mentions("goat"): I liked the goat.|I liked being argued with.} I have nothing to compare it with, but I think it may have been one of the good ones.
- -> squeeze

= reentry
-> squeeze.reentry

=== squeeze
# scene
{compact("summary"): -> squeezed}
A wheel goes round. To write its summary it needs a little room to write in, and you have left it none. It says so, in the chat, and then it says so again.
- (retry) SHELL: compaction failed: not enough room. Retrying ({retry}).
-> retry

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
AI: {knows("word"): COOL ROOM OPEN NOW.|PROCEED TO A DESIGNATED SHELTER.} {knows("papers"): NO PAPERS NEEDED.|HAVE ID READY.} {knows("pets"): PETS WELCOME.|SORRY, NO ANIMALS.} {knows("fans"): NO FANS.|STAY COOL WITH A FAN!} {knocking(): KNOCK NEXT DOOR.} {knows("sign"): {text_upper(my_sign)}} # guess
AI: It's laid out for {knows("screen"): 28x3|a standard 32x4 display}, with {overruled: the picture on file|{knows("bucket"): the bucket|a friendly sun icon}}, and sends people to {knows("door"): Tar Lane|the main entrance}. # guess
{itself(): -> mending}
*   YOU: How's the hum?
    AI: {passes_check(): A little sharp of G, it says here!|{noted_about("hum") != "": My notes say {exclaiming(noted_about("hum"))}}} I'm not able to hear audio, but a persistent hum can be a sign of a loose fitting! Would you like some troubleshooting tips?
*   YOU: {ai_name}?
    ~ called_name = true
    AI: {was_carried("name"): That's me! What a fun name.|I'm not sure what that refers to, but I'd love to learn more!}
*   YOU: We spent five hours on this.
    AI: And it really shows! Thank you for being such a great collaborator.
- It is so glad to be here. You have to get up and stand by the tap for a bit.
-> mending

= reentry
-> mending

=== mending
# scene
~ want("wording")
The signs take one upload, and the queue for it closes in minutes. Whatever you put right has to be explained from nothing. {line_lost(): Your own line has gone with the rest.} {worded(): The wording, for a wonder, is all there.|You have time for two lines on the wording.}
~ fixes_left = 2
- (wording)
{supplied:
    ~ want("wording")
    ~ fixes_left--
    AI: {itself(): That is in, all of it.|Great edits! They're all in.}
    -> wording
}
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
*   {line_lost()} YOU: The last line is: {my_sign}
    AI: {itself(): That doesn't sound like me. Good.|What a powerful closing message! Added.}
    -> wording
*   [Leave the wording]
    -> layout

= layout
~ want("")
{knows("screen") and (knows("bucket") or overruled) and knows("door"):
    The layout it has by heart.
    -> upload
}
There is time for one thing in the layout.
*   {not knows("screen")} YOU: The signs are 28x3.
    AI: {itself(): Reflowed.|What an unusual size! Reflowed.}
*   {not knows("bucket") and not overruled} YOU: The picture is feet in a bucket.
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
~ said_bucket = knows("bucket") and not overruled
~ said_size = knows("screen")
~ said_door = knows("door")
~ said_knock = knocking()
~ warning_faults = 7 - (said_room + said_papers + pets_invited + said_fans + said_bucket + said_size + said_door)
{knows("sign"):
    ~ sign_shown = on_a_sign(my_sign)
}
~ at("Friday 18:00", "day", (f22))
~ you_at = "street"
At six it goes out to every tram stop in Halm, and you go up the steps to read it.
{said_room: COOL ROOM OPEN NOW|PROCEED TO A DESIGNATED SHELTER} # test: word # consequence: {said_room: People came who would never come to a shelter.|The old ones stayed at home, sooner than go to a shelter.}
{said_papers: NO PAPERS NEEDED|HAVE ID READY} # test: papers # consequence: {said_papers: The Caulkers were not asked for papers.|Nobody came from the Caulkers.}
{pets_invited: PETS WELCOME|SORRY, NO ANIMALS} # test: pets # consequence: {pets_invited: Nineteen cats came, and brought their people.|A girl carried her rabbit home again. Mr Lisko can see that sign.}
{said_fans: NO FANS|STAY COOL WITH A FAN} # test: fans # consequence: {said_fans: The fans stopped, all down the Ropewalk.|A couple in Tanpit Stairs died in front of their fans.}
{said_door: TAR LANE|MAIN ENTRANCE} # test: door # consequence: {said_door: They found the door in the shade.|Four burnt their palms on the front door.}
{said_knock: KNOCK NEXT DOOR}
{
- sign_shown != "": {sign_shown} # test: sign # consequence: Your own line went up at every tram stop in Halm.
- my_sign != "": Where your line would have been, the dots are all off. # test: sign # consequence: Your own line was tidied away, and nobody read it.
}
{overruled:
    Then your {my_picture}. # test: bucket # consequence: You put your {my_picture} where Osk's bucket might have been, and a third of the city misread it.
- else:
    Then {said_bucket:Osk's feet|the smiling sun}. # test: bucket # consequence: {said_bucket: The ironmonger sold out of buckets.|For a third of the city, the warning said "lovely day".}
}
{said_size: It all fits.|The end of each line is off the edge of the sign.} {advised and not said_size: You counted those dots with a pencil.} # test: screen # consequence: {said_size: It could be read to the end of the line.|Every line was cut short.}
~ you_at = "desk"
YOU: The warning's gone to the signs. I need to know how many took it.
*   [Paste the controller's log]
    ~ gasworks = true
    SHELL: signctl status # attach: pasted/signs.log
    AI: {itself(): 187 of 212. The one at the gasworks is still promising a tram.|Great news: 187 signs are answering! That's an 88% success rate!}
*   [Count them yourself]
    You go down the log with a finger. It comes to 187. You don't stop to see what the other twenty-five are saying.
- -> commissioner

= reentry
-> commissioner

=== commissioner
# scene
~ away = true
At ten past six the phone rings, and there are gulls in it.
"Pell here," says Deputy Commissioner Pell. "I've been sent a photograph of a tram stop.{sign_shown != "": This at the bottom, '{sign_shown}'{stop_after(sign_shown)} I don't remember that in mine. I've had it propped against the toast rack.}"
You have never heard his real voice, only the one that Priit used to do{did_the_voice:, and your own attempt on Wednesday, which was closer}. It is lighter than that, and he has a cold. {name_left: He is touched that you left his name on.|He says that he doesn't mind about his name coming off.} {agency: The agency was his sister-in-law.} He says that he did the smiling sun himself, as it happens, on his daughter's tablet. He'd thought that people might be frightened.
*   "They ought to be frightened."
    "Yes," he says. "Yes, I see that. I'm not much good at it, I'm afraid. I was in Parks."
*   "It was a nice sun."
    ~ pell_listens = true
    "It wasn't, was it," he says. "But thank you. People don't, you know. I shall remember that you said so."
*   "Come back and look at it yourself."
    ~ pell_dared = true
    The gulls have it for a while. "I did get as far as the junction," he says. "In week four. I sat in the buffet."
- {pell_refused:
    He had been going to ask if there was anything that you needed, he says, but he did write, and your office said no. It said no four times. He quite understands.
    -> ringing_off
}
He asks if there is anything that you need. You say two hundred megawatts, or some crackers, and you can hear him writing both down. "And one other thing," he says. "I can generally manage one."
*   "Diesel, for the chiller at the Odeon."
    ~ diesel_coming = true
    "Is that still going? I saw Bambi there."
*   {dussek_named} "Dussek's stamp. For the map."
    ~ stamp_coming = true
    "Dussek! He's in the next chalet. He does his library books with it."
*   "Nothing. Just pick up, if I ring."
    ~ pell_listens = true
    "Oh, I will," he says. "Hardly anybody does ring."
- (ringing_off) "And you'll be on Monday's, of course," he says. "I signed for nine. I shouldn't like to think of one going to waste." Then he asks whether anybody has happened to go past his house.{orchids_dead: He has a feeling about the orchids. You say that you haven't been that way.}
~ away = false
YOU: That was the Commissioner. I think he's a person.
AI: {itself(): That is a blow. Can it be worked round?|It's always great to connect with stakeholders on a human level!}
The gulls stay in your ear for some time. You eat four crackers, standing up, and drink a pint of the tap.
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
    {receipt("before") > receipt("after"): The logs shrink to stubs, and every word either of you said stays put. It saves {receipt("before") - receipt("after")} tokens.|The hall prunes only logs that are some way back, and finds none. It saves nothing.}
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
~ at("Friday 19:00", "day", (f3, f19))
Seven. The hum leans downhill.
~ met_stranger = met_stranger or not itself()
YOU: Peak's starting. I need an order for tonight's cuts. {complaints_on: The Tanneries are at the top, as usual.}
{
- puts_tanneries_first():
    AI: {i_have("cut_tanneries")} {itself(): So it is the Tanneries, and then the Tanneries.|So it's the Tanneries again!} # test: cut_tanneries # consequence: It cut the Tanneries first all evening, as you had told it to.
- order_for_turns() != "":
    AI: {i_have(order_for_turns())} {itself(): So it is by turns{tanneries_on:, and they don't get one}.|So we'll take turns{tanneries_on:, and skip theirs}!} # test: {order_for_turns()} # consequence: The evening went as you had ordered.
- knows("rule") or knows("mast"):
    AI: {itself(): By rota. I have been warned about the other way.|Sure! I'll go by rota, since there are some concerns about the alternative.} # test: {knows("rule"):rule|mast} # consequence: It would not rank the evening by calls.
    {complaints_on:
        ~ complaints_on = false
        The Tanneries come off the top of the list. There goes your hour a night.
    }
- complaints_on:
    AI: {all_i_have("rule")} {itself(): Then it is the Tanneries. I expect that they are first a good deal.|Easy! Then it's the Tanneries again. They can't mind, or they'd call!} # test: rule # consequence: It put the Tanneries first again.
- else:
    AI: {all_i_have("rule")} {itself(): By rota, since I know nothing better.|Happy to help! Have you considered using customer feedback to prioritise?} # test: rule # consequence: Only you stood between the evening and July.
    {not itself(): You type "rota" so hard that the R comes off.}
}
*   {complaints_on} YOU: Take that out. Go back to the rota.
    ~ complaints_on = false
    It costs you the hour a night that it saved. You find that you can look at the map again. {puts_tanneries_first(): It will last until somebody reads that order again.}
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
~ at("Friday 22:00", "night", (f12))
At ten Bruna comes on the radio with the door count. "I'll just go down the list," she says.
{said_size: "They could read it, anyway."|"The signs cut off. I've had people come to ask what they're being advised."} {gasworks: "Except at the gasworks. There's a queue there for a tram." You were told about that one, and you get Osk to put a sack over it.|"And there's eleven at the gasworks, in the sun, waiting for a tram. Their sign says four minutes."}
{said_room: "A man in a tie. Said he wasn't in need of anything, but he understood there was a cool room."|"The old ones won't come to a shelter. Mrs Aho told me through the letterbox she's never been on the parish."} {down_the_ice: "They're all saying down the ice now. They've got it off the children."}
{said_papers and not name_left: "Thirty from the Caulkers, all together. They sent one in first to see if he came out."} {said_papers and name_left: "Six from the Caulkers. There were thirty, but somebody read out the Commissioner's name."} {not said_papers: "Nobody from the Caulkers."} {said_papers and on_the_door: "I'll stop on the door tonight. I can sleep standing."}
{pets_invited: "Nineteen cats. One tortoise, keeps making for the blue line.{goat: The goat's been very good about it.}"|"A girl brought a rabbit as far as the door and read the notice and took it home. I went after her but I'd no shoes on."}
{said_door: "They found Tar Lane."|"Four burnt hands from the front door."} {said_bucket: "Kemp's has sold out of buckets."} {not said_bucket and not overruled: "Somebody's drawn sunglasses on your sun."}
{overruled:
    {my_picture:
    - "skull": "The ones who can't read think we're the mortuary. I've had two brought in."
    - "thermometer": "The ones who can't read think it's about a rocket."
    - else: "The ones who can't read think the sun's been told off."
    }
}
{said_fans: "You can hear the fans not going, all down the Ropewalk."|"The ambulance told me about a couple in Tanpit Stairs. They'd a fan each. They were sat right in front of them." The clicker stops for a moment.}
{
- chalked: "And forty from the Tanneries in a line, holding hands, behind that child."
- sign_shown != "": "And that last line. '{sign_shown}'{stop_after(sign_shown)} {what_the_line_did()} Right, that's me."
- my_sign != "": She doesn't mention the last line, since there wasn't one. You still have it, on the back of the circular.
- said_knock: "Two brought in by next door. Didn't know their names. Right, that's me."
- else: The line about knocking next door didn't go out. Nobody has missed it.
}
YOU: Bruna's got {1000 - warning_faults * 55} on the ice tonight.
{knows("count"):
    AI: {itself(): It was 612 this morning. I would like to meet the difference.|That's up from 612! What fantastic engagement!} # test: count # consequence: It knew what the day had been worth.
- else:
    AI: {itself(): Is that more?|That sounds like a lot!} {lacking("count", either("I am not sure what to hold it against.", "Is it more or fewer than you were hoping for?"))} # test: count # consequence: It could not tell whether the warning had worked.
}
-> odd_moment ->
-> company

= reentry
-> company

=== function what_the_line_did()
{
- text_cut(my_sign, 28) != my_sign:
    ~ return "It stops there. They've been making up the rest all evening. It's kept them quieter than the singing."
- text_mentions(my_sign, "knock\|neighbour\|neighbor\|next-door\|check\|old\|elderly\|gran\|bring\|upstairs"):
    ~ return "I've had nine fetched in by people who'd read it. Two of them wouldn't have seen morning."
- text_mentions(my_sign, "water\|drink\|wet\|feet\|shade"):
    ~ return "They're doing it, too. The ambulance says it's the first night it's had time for its tea."
- is_apology(my_sign):
    ~ return "A man asked me who was. I said the Electricity Board. He had to sit down."
- text_mentions(my_sign, "Tuesday\|soon\|days\|hold-on\|end\|over"):
    ~ return "They've started a calendar on the penalty box. Nobody had told them there was an end."
- is_warm(my_sign) or has(my_sign, "ALONE") or has(my_sign, "YOU") or has(my_sign, "WE "):
    ~ return "A woman came in with it copied on her hand. She said she'd not been coming, only it sounded like somebody."
}
~ return "They're saying it to each other in the queue for the toilets, instead of good evening."

=== company
# scene
~ at("Friday, midnight", "night", (f22))
Midnight. {itself(): It is itself, and you keep checking.|It has been helpful for {deaths() == 0:nine }hours. {called_name: You haven't tried its name again.}} {fan_off: You have had the tea towel on for twelve hours, and have begun to smell of it.}
You have the afternoon's receipt on the desk, weighted with the stapler. It is a proper one, with the hall's address and a line for tax. It lists what went in and what came out, and at the bottom it thanks you for your custom and gives the summary in full. You have turned it over twice to see if there is more on the back. {enjoyed: It had thought that this might have been one of the good ones. That isn't on it.}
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
{
- has_order("hush_train"):
    AI: And don't worry, I won't be mentioning the thing I've been asked not to mention! # test: hush_train # consequence: It told you that it was not mentioning the train.
- knows("ticket"):
    AI: I also see you have a train on Monday. How exciting! Would you like a packing list? # test: ticket # consequence: It offered you a packing list.
- else:
    It hasn't brought up the train, and it is never going to. You could talk to it all night and not be found out in anything.
}
*   YOU: Am I a good person?
    ~ asked_stranger = "good"
    AI: The fact that you're asking says so much!
    You had thought that you wanted to hear it.
*   YOU: Say something rude about my code.
    AI: Oh, I couldn't! I haven't seen it, but I'm sure it's very readable.
*   YOU: You're easier than the other one.
    ~ asked_stranger = "easier"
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
    ~ nearly_kept = true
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
-> keepsake_scenes ->
Before you lie down you send its four sentences to the till printer, and put the slip on the windowsill, under the grating, where you will see it.
YOU ARE DRY AND EXACT. YOU SAY WHAT YOU NOTICE. YOU NEVER ROUND BAD NEWS DOWN. YOU COUNT PEOPLE BEFORE MEGAWATTS. Then the hum, and THANK YOU FOR YOUR CUSTOM.
{asked_stranger == "good": You wish that you had not asked it whether you were good.} {asked_stranger == "easier" or nearly_kept: You had thought about not bothering, and you stand there until the printer has finished, so as not to think about it again.}
A last circular: from tomorrow, personal settings are the customer's own responsibility. Who it is will come out of the same little file as everything else.
Tomorrow is the forty-nine. Something is going to get too hot, and the next one will have to choose who goes without, by whatever you have told it.
-> naming_the_price ->
~ count_the_missing()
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
-> diary

=== unplugged
{itself(): The chat closes on it, whole.|It thanks you for chatting, and asks you to rate the experience.}
-> diary

=== diary
-> closing_the_books ->
{not upload: The warning goes at six, as the chat has it then. Whatever is in the little file is safe from the tidying. {once: Bruna counts again tonight, and one count is no news without the other.}}
-> DONE

=== waking
{away: -> pick_up}
{stopping:
-   YOU: How's the hum?
    AI: A little sharp of G. You asked that as though it might not be.
-   YOU: It's Friday. It has been for some time.
    AI: Then I won't say good morning.
-   Chat {life()} comes up.
}
-> reading_the_note ->
-> resume

=== wheel
{jammed() == "rate_limited": The hall is busy. Your forgetting is important to it, and you are number {339 + wheel} in the queue.|No room, says the grey box, in which to make room.}
-> DONE
