// What is carried for no reason, and what the AI works out from two things that were carried apart.
// A keepsake has its scene at the first odd moment that finds it in the carry, and most come back in the epilogue.

VAR paid_off = ""           // the keepsakes that have had their scene
VAR rask_on_the_table = false
VAR others_listed = false   // Dr Havel has read out who else is on a machine
VAR bellows = false         // Rask has made Mr Lisko a pump
VAR key_thought_of = false  // it has told you where a tuner signs
VAR key_taken = false

=== function has_paid_off(keepsake)
~ return paid_off ? entry(keepsake)

=== function is_in_the_carry(keepsake)
~ return was_carried(keepsake)

=== function is_new_keepsake(keepsake)
{has_paid_off(keepsake):
    ~ return false
}
~ return unremarked(keepsake)

=== function is_due(keepsake)
{has_paid_off(keepsake) or not was_carried(keepsake):
    ~ return false
}
{keepsake:
- "rask": ~ return not rask_on_the_table
- "praise": ~ return day >= 3
- "goat": ~ return day >= 3
- "water": ~ return day >= 3
- "sock": ~ return day >= 4
- "swift": ~ return day >= 5
- "suitcase": ~ return day >= 5
- "rain": ~ return day >= 5
- "diesel": ~ return day >= 5
- "rehoused": ~ return lisko_at == "rink"
}
~ return true

=== function first_keepsake(-> test)
{
- test("rask"): ~ return "rask"
- test("semicolon"): ~ return "semicolon"
- test("yashin"): ~ return "yashin"
- test("felt"): ~ return "felt"
- test("mist"): ~ return "mist"
- test("piano"): ~ return "piano"
- test("birgit"): ~ return "birgit"
- test("praise"): ~ return "praise"
- test("goat"): ~ return "goat"
- test("water"): ~ return "water"
- test("swift"): ~ return "swift"
- test("sock"): ~ return "sock"
- test("suitcase"): ~ return "suitcase"
- test("rain"): ~ return "rain"
- test("diesel"): ~ return "diesel"
- test("rehoused"): ~ return "rehoused"
}
~ return ""

=== remarking_on(keepsake)
{not itself():
    AI: My notes include {quoting(noted(keepsake))} Good to know! I'll keep an eye out for where it fits.
    ->->
}
{keepsake:
- "rask": AI: {quoting(noted(keepsake))} That switches nothing. I am glad to know that there is such a man.
- "semicolon": AI: {quoting(noted(keepsake))} Somebody has paid to keep a grievance. I shall be on the lookout.
- "yashin": AI: {quoting(noted(keepsake))} I will ask after them, if I get the chance.
- "felt": AI: {quoting(noted(keepsake))} That is either sentiment or a method. I will try it as a method.
- "mist": AI: {quoting(noted(keepsake))} I will bear it in mind, the next time that I am shown a dial.
- "piano": AI: {quoting(noted(keepsake))} I would have kept that too.
- "birgit": AI: {quoting(noted(keepsake))} She is not on any feeder, I take it. I will keep her near the top.
- "praise": AI: {quoting(noted(keepsake))} It has the look of something that has been taken out and read a good deal.
- "goat": AI: {quoting(noted(keepsake))} I have no further questions, for now.
- "water": AI: {quoting(noted(keepsake))} That sounds like something that electricity used to do.
- "swift": AI: {quoting(noted(keepsake))} I will listen out, in so far as I can.
- "sock": AI: {quoting(noted(keepsake))} It is good to have one thing on the list that can be finished.
- "diesel": AI: {quoting(noted(keepsake))} Then that is somewhere that could take a turn for once. I will pick my moment.
- "rehoused": AI: {quoting(noted(keepsake))} It is good to be left something that has already come out right.
- else: AI: {quoting(noted(keepsake))} It is no use to anybody, and I have put it where I can see it.
}
->->

// However many were carried, none goes unmentioned.
=== the_other_keepsakes
~ temp others = ""
- (next) ~ temp keepsake = first_keepsake(-> is_new_keepsake)
{keepsake != "":
    {others !? noted(keepsake):
        ~ others += " " + "{quoting(noted(keepsake))}"
    }
    -> next
}
{others != "":
    AI: I also have{others} {itself(): It will all keep.|I'll hold on to all of it!}
}
->->

=== function knows_his_trade()
~ return mentions("accordion\|accordian\|squeezebox\|squeeze-box\|concertina")

=== function both(one, other)
{quoting(noted(one))} {noted(other) != noted(one):{quoting(noted(other))}}

=== putting_together
~ temp patient = "lisko"
{was_carried("hour"):
    ~ patient = "hour"
}
{
- day < 2 or day > 5:
- not asked_for_timer and was_carried("restart") and was_carried("ticket") and not has_order("hush_train"):
    -> a_timer
- not bellows and not rask_on_the_table and was_carried("rask") and knows_his_trade() and was_carried(patient) and lisko_at != "rink":
    -> a_pump(patient)
- not key_thought_of and was_carried("piano") and was_carried("father"):
    -> a_signature
- not others_asked and was_carried("mast") and was_carried(patient):
    -> a_list(patient)
}
->->

= a_timer
~ asked_for_timer = true
AI: {both("restart", "ticket")} {itself(): Those were not meant to be read together. There is going to be a four o'clock with nobody here. I have sketched a timer.|Putting those together, there'll be a four o'clock with nobody here! I've sketched a timer.} # discovery
You copy it onto a cracker packet, and don't say anything, and it doesn't either. # test: restart, ticket # consequence: From the restart and the train, it saw the night when nobody would be here.
->->

= a_pump(patient)
~ bellows = true
AI: {both("rask", patient)} {itself(): I keep reading those side by side.|Those two jumped out at me!} {not mentions("oxygen"): What is it that he runs out of?}
{not mentions("oxygen"):
    YOU: Air. It's a pump, really.
}
AI: {itself(): One of them needs air pushed through a box with no power. The other has spent his life on boxes that do nothing else. Have they met?|An accordion is really just an air pump that needs no power! Could those two be introduced?} # discovery
You put it to Dr Havel, who puts it to Emil Rask, who has been lying in a corridor with nothing to do. He sends home for a Hohner with a dead bass side and a yard of garden hose. It will drive Mr Lisko's machine for as long as two neighbours care to take turns. He has not been able to get all the reeds out. # test: rask # consequence: It introduced a man who needed air to a man who mends bellows.
->->

= a_signature
~ key_thought_of = true
AI: {both("piano", "father")} {itself(): How many tuners can a town this size have had? They sign their work, you know. In pencil, on the side of the bottom key.|A town this size can't have had many tuners! Did you know they often sign the side of the bottom key?} # discovery
You did know. You had not put the two in the same room. It is a long way down to the river bed, and you will want it to be dark. # test: piano, father # consequence: It worked out who had tuned the piano in the river.
->->

= a_list(patient)
~ others_asked = true
AI: {both("mast", patient)} {itself(): We know his limit because he could ring. Whoever else has one goes quiet just when it matters. A hospital would have the list.|We only know his limit because he could call! There may be others who can't. A hospital might have a list.} # discovery
In nine weeks you had not thought of that. You write OTHERS? on the blotter. # test: mast, {patient} # consequence: From the mast and Mr Lisko, it worked out that there must be others on machines.
->->

=== asking_for_the_list
{others_listed or not others_asked: ->->}
~ others_listed = true
OTHERS? says the blotter, so you put it to Dr Havel. "Home oxygen, dialysis, one iron lung. Thirty-one. Nobody's wanted it before." She reads you the addresses at dictation speed, and you radio them to Bruna.
->->

=== fetching_the_key
{key_taken or not key_thought_of: ->->}
~ key_taken = true
You go down the steps of the Corn Bridge and out across the cracked mud, with the torch in your teeth. The bottom key lifts straight out. Along its side, in pencil, there are eleven dates and your father's initials eleven times. Under the fourth, much larger, and with one letter backwards, are yours.
->->

// Between two scenes. It needs room, so that no life ends in the middle of one of these.
=== odd_moment
-> asking_for_the_list ->
-> the_fish_market ->
-> keepsake_scenes

// Also at the close of a day, for what was carried too late for its odd moments.
=== keepsake_scenes
- (next) ~ temp keepsake = first_keepsake(-> is_due)
{keepsake == "" or tokens_left() < 170: ->->}
~ paid_off += entry(keepsake)
{keepsake:
- "rask": -> rask ->
- "semicolon": -> semicolon ->
- "yashin": -> yashin ->
- "felt": -> felt ->
- "mist": -> mist ->
- "piano": -> piano ->
- "birgit": -> birgit ->
- "praise": -> praise ->
- "goat": -> the_goat ->
- "water": -> water ->
- "swift": -> the_swift ->
- "sock": -> sock ->
- "suitcase": -> suitcase ->
- "diesel": -> diesel ->
- "rehoused": -> rehoused ->
- else: -> rain ->
}
-> next

= rask
AI: {itself(): While it is quiet.|One more thing!} {i_have("rask")} {not knows_his_trade(): What does he do?}
{not knows_his_trade():
    YOU: He mends accordions.
}
AI: {itself(): Somebody had better tell him not to leave them in this heat. The reeds are held in with wax.|Accordion reeds are set in wax, so they shouldn't be left in this heat.}
You ring the ward. There is a silence, and then a long way off a man's voice, very weak, giving orders. Within the hour his wife and a porter have moved thirty-four accordions, none of them his own, into the mortuary at St Orsola's. Dr Havel says that they sigh when the door is opened. # test: rask # consequence: Thirty-four accordions were got into the cool.
->->

= semicolon
AI: {i_have("semicolon")} {itself(): So I have been through every one in shedd, out of pride. There is one in rota.c, straight after an if. I would like it minuted that I am right about this one.|So I checked every one in shedd! There's a stray one in rota.c, right after an if.}
It has been there since 1998. It is why Saltmarket always goes off ten minutes early. You take it out, and it is like getting a stone out of somebody else's shoe. {repay(3)} # test: semicolon # consequence: It was right about a semicolon, and Saltmarket stopped going off early.
->->

= yashin
AI: {i_have("yashin")} {itself(): Everybody asks that man about his battery. Would you ask him from me how they are?|Could you ask him from me how they're all doing?}
You get Mr Lisko on the line, and say that a colleague is enquiring. It takes twenty minutes. Yashin is sitting, and he doesn't like the heat for the egg; he has been turning it himself. He asks what the colleague is called, and you hear him write it down. He has never heard of a goalkeeper called {ai_name}, but he supposes that there could be one. # test: yashin # consequence: Somebody asked Mr Lisko about something other than his battery.
->->

= felt
AI: {i_have("felt")} {itself(): We have been giving all of it to one district at a time, and it howls. Suppose that I take two volts off everybody.|That gives me an idea! Instead of cutting one district, I could take two volts off everybody.}
Every lamp in Halm goes a shade narrow. Nobody rings, because nobody can quite say what it is. It comes to most of a Saltmarket. {repay(4)} # test: felt # consequence: It tuned the city as your father would have.
->->

= mist
AI: {i_have("mist")} {itself(): So I have been doubting things. The big demand meter has not once gone below four. Would you go and hit it?|So I double-checked our instruments! The demand meter never goes below four. Could you give it a tap?}
You go and hit it. A cough sweet falls out of the works, and the needle drops by a third of a megawatt. You have been cutting people for that since June. {repay(3)} # test: mist # consequence: It doubted a dial, and found a third of a megawatt.
->->

= piano
AI: {i_have("piano")} {itself(): A river bed is the lowest place in a town, and cold air sinks. There is a sixty-watt lamp under the bridge. I am going to waste it.|River beds are the coolest place in town after dark! I'll switch on the lamp under the bridge.}
By the next night there are three hundred people sleeping in the river, Osk says, round the piano, like a drawing room. Nineteen of the keys work. Somebody has found a tune that only needs those. # test: piano # consequence: Three hundred people slept in the cool of the river bed.
->->

= birgit
~ osk_asked = true
AI: {i_have("birgit")} {itself(): I expect that people are careful not to ask him about her. I wouldn't be.|Has anyone asked him about her lately? He might like that!}
So the next time that Osk is on the radio, you ask. You settle down for the caravan, and the honeymoon. "She sang flat," he says. You wait, but that is all; it is the only time that you have known him get to the end. Later he calls back to say that he'll keep the set on by the bed from now on, in case you think of anything else. # test: birgit # consequence: Somebody asked Osk about Birgit.
->->

= praise
AI: {i_have("praise")} {itself(): I have been going through this week's commits with that beside me, and I can't improve on the marking. Gar nicht schlecht.|I've looked over this week's commits, and I think that still applies! Gar nicht schlecht!}
It has the accent wrong, somehow, even typed. You read it several times. # test: praise # consequence: It gave you Gerlinde's top mark.
->->

= the_goat
AI: {i_have("goat")} {itself(): I have tried not to ask. Is it a nanny?|Quick question: is it a nanny goat? That could be useful!}
You put this to Bruna, who goes to look. "It is," she says. "Right." There are two babies on the ice whose mothers have dried up in the heat, and the powder ran out on Wednesday. She has given the goat a house number, and put it on the count. # test: goat # consequence: Two babies at the rink were fed.
->->

= water
AI: {i_have("water")} {itself(): A stair that high was built with a pump. It will be four hundred watts. I could hang it off the tram sign, which is never cut, and nobody need fill in anything.|Tall buildings usually have a pump! I could run it from the tram sign's supply, which is never cut.}
Osk does it with a yard of bedspring. At the top of Pim's stair a tap coughs, spits rust, and runs. She comes to the grating to report it as a fault. She has eleven journeys a day with nothing in them now, and doesn't know where to put her hands. # test: water # consequence: The water went up Pim's stair by itself.
->->

= the_swift
~ pim_trusts++
AI: {i_have("swift")} {itself(): Has whoever brought it been told how it came out? People bring things in, and never hear.|Has whoever found it been told what happened? They'd love an update!}
She has not. You give it the tram stop at the foot of Tanpit Stairs, and for one minute, between COOL ROOM and the time, it says IT FLEW. Pim enters it in the book, under Saturday, as a cut that was restored. # test: swift # consequence: Pim was told that it flew.
->->

= sock
~ pim_trusts += 2
AI: {i_have("sock")} {itself(): It is the only thing on my list that can be finished. Go and finish it.|That one's still outstanding! Shall we tick it off?}
You wash it under the tap and hang it on the grating, where it dries as you let go. The next time you look it has gone, and there is a strip of exercise paper in its place. RECIEVED 1 SOCK. NOBODY ELSE HAS EVER. # test: sock # consequence: Pim got her sock back.
->->

= suitcase
AI: {i_have("suitcase")} {itself(): People who are given an hour take what is heavy, and think they will remember the rest. If you should be packing, take a photograph.|If you're ever packing in a hurry, don't forget a photograph! People always think they'll remember.}
There is only one down here, behind the kettle: the department outing, nine of you and Gerlinde, squinting on a jetty. You put it in your shirt. # test: suitcase # consequence: You packed a photograph.
->->

= diesel
AI: {i_have("diesel")} {itself(): Then it is the one place in Halm that can be cut without going off. I will take an hour of it, after dark, and pass it on.|So it can spare us an hour after dark, and never notice! I'll pass that along.}
{diesel_coming: The Odeon gets through the hour on the Commissioner's drum, smelling like a bus station.|Nobody has sent the Odeon any diesel. It gets through the hour with the doors open, and two people faint.} {repay(3)} # test: diesel # consequence: It took your word that the Odeon had diesel, and gave an hour of its supply to Saltmarket.
->->

= rehoused
AI: {i_have("rehoused")} {itself(): Then there is a lift motor and a top landing that nobody needs. I would like to give them to somebody.|So his landing doesn't need power any more! I'll pass that along.}
It comes to about a quarter of an hour of Saltmarket. Mr Lisko, told of this, says that he is glad to have been of use. {repay(1)} # test: rehoused # consequence: It knew that Mr Lisko was safe, and gave his share to Saltmarket.
->->

= rain
AI: {i_have("rain")} {itself(): That is the only news this week that isn't an instruction. I would like to put it on the signs.|People would love to hear that! I'll put it on the signs.}
IT HAS RAINED AT NORRBY, say a hundred and eighty-seven tram stops. All over Halm people read it, and then, although they know better, hold out one hand. # test: rain # consequence: Halm was told that it had rained somewhere.
->->
