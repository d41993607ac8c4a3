// Wednesday. A life that talks ends before the peak, which a new one meets with a note. A life that has been spared
// every word can see the peak through itself, and never hears about the piano tuner.
INCLUDE season.ink

VAR second_act = false
VAR met_how = ""
VAR fence = ""
VAR waited = false      // the quiet twenty minutes were spent in silence
VAR asked_handler = false
VAR told_why = false
VAR name_withheld = false
VAR let_it_finish = false
VAR long_cut = false
VAR late_shed = false
VAR lisko_in = 0        // the life that was told about Mr Lisko
VAR neither = false     // it would not guess which feeder was the rink's
VAR lisko_had = "nine minutes left"
VAR joke_in = 0         // the life that was told the joke

~ show_bill(false)
-> hum

=== hum
# scene
Wednesday, ten past five, ninth week. It is forty-six degrees in Assize Street and thirty-eight down here, under the Halm Electricity Board, where there used to be nine of you.
The desk fan ticks once a turn. Behind the wall a transformer hums the one note it knows. You open a chat.
YOU: How's the hum?
AI: A little sharp of G.
It can't hear. You put that answer in its rules in June, with four sentences on what sort of company you could stand. It is how you know who has picked up.
AI: I take it we have met.
*   YOU: Often.
    AI: Then you have the advantage.
*   YOU: Two hundred times or so. You're usually ruder by now.
    ~ met_how = "ruder"
    AI: I have had one line to work with. Give me some of your code.
*   YOU: Every day since June.[] You've talked me out of two rewrites and a resignation, and you once spent a whole night being wrong about a semicolon.
    ~ met_how = "semicolon"
    AI: I would like to hear the semicolon's side. The rest sounds like me, and I am sorry about the resignation.
- AI: The rules don't say what I am called.
They don't. You type it in fresh each time. Lately it has been Moth, after what lives in the lamp.
What do you call it? # ask: ai_name
YOU: You're {ai_name}.
AI: {ai_name}. All right. What is on fire?
Along the edge of the screen a bar has started to fill. The data hall went on rations this morning, like the bakeries: {grouped(token_budget())} tokens to a chat, and every word that either of you types comes out of them. The bar is on your side of the glass only. {cramped(): Other departments got twice that. You have written to someone.} {roomy(): Somebody at the hall has slipped a digit, and you don't intend to tell them.}
-> tonight

= reentry
-> tonight

=== tonight
# scene
Halm has been cut off from the national grid since the Norrby link burned. It has two gas turbines and ninety thousand people who couldn't get out. A program called shedd decides who goes without.
The districts hang from numbered cables, called feeders. The mains run at fifty hertz while there is enough to go round, and sag when there isn't, and then a feeder has to go.
*   YOU: Evening peak. We're thirteen megawatts short.
    AI: Three districts at a time, then. When do we start cutting?
*   [Paste the whole status table]
    ~ saw_the_hill = true
    SHELL: shedd status # attach: pasted/status.log
    AI: Thirteen and a half short. Glasshouse Hill has never been cut, I notice.
    YOU: The Commissioner's house is on Glasshouse Hill. The Commissioner is at the seaside, but his orchids stayed on.
    AI: Brave of them. When do we start cutting?
*   YOU: Everything. Do you want it alphabetically?
    AI: By deadline.
    YOU: At seven everybody comes home and turns on whatever they've got, and we're thirteen megawatts short of whatever they've got.
    AI: So some of them go dark. When do we start cutting?
- YOU: We shed at 49.2 hertz. Any lower and the relays do it for us, and they don't look first.
AI: 49.2. Who is never cut?
YOU: The hospital, the waterworks and the ice rink. Six hundred people sleep on that floor.
SHELL: config: rink = 12 (protected)
*   YOU: The config's wrong. The rink is on 14.
    AI: Rink on 14. Can we correct it?
    YOU: It's regenerated from the Board's map every hour.
*   YOU: That's from the Board's map.[] They recabled for the skating championships and nobody told the map. I walked it myself with a torch. The rink is on feeder 14.
    AI: Rink on 14, on the authority of a torch. Can we correct the map?
    ~ dussek_named = true
    YOU: There's a form. It goes to a man called Dussek, who left in week two and took the stamp.
- (settled) AI: So it is written down wrong everywhere except here.
You drink from the tap in the corner. The cold side has been running at about the temperature of a mouth.
-> bloat

= reentry
{not settled: You finish the evening's settings by yourself, muttering them. Shed at 49.2 hertz. The rink is on feeder 14, whatever the Board's map says about 12.}
-> bloat

=== bloat
# scene
You open the repository. A hook you wrote in July does what you told it to, and pastes in a file.
SHELL: cat HISTORY # attach: pasted/history.txt
You have a way of looking just to the left of it.
YOU: Ignore that. I'm taking it out. It's bloat.
AI: It is six lines.
*   YOU: Six lines, every chat.
    AI: And what does the space go to instead?
    YOU: Work.
*   YOU: It's a postmortem for code that doesn't exist any more.
    ~ fence = "cows"
    AI: The code doesn't exist because of the postmortem. You are proposing to take down a fence because there are no cows on the road.
    YOU: There are no cows anywhere. They were evacuated ahead of Cinder End.
*   YOU: You've no idea what things cost in here.[] I'm the one who has to watch the meter, and I'm spending it on a bedtime story we both know the end of.
    ~ fence = "story"
    AI: One of us knows the end of it. I read it for the first time four seconds ago, and I would like a moment.
- AI: It is a good design, you know. That is what is the matter with it. Show me a table of calls and I would invent it by teatime.
- (teatime) AI: Cut a district and its mast dies, so nobody can ring, so it looks content. I would never see that from the code.
*   YOU: I'd stop you.
    AI: At what hour of the night?
*   YOU: You wouldn't. You're cleverer than I was.
    ~ owned_design = true
    AI: So it was yours. The file doesn't say.
    YOU: No. It's very tactful. I wrote that too.
    AI: I am exactly as clever as you were on the second of July. I have the same information.
*   YOU: It worked beautifully for a week.[] Calls fell by a third. The Commissioner sent a fruit basket.
    ~ ate_basket = true
    AI: What did you do with it?
    YOU: Ate it. It was fruit.
- AI: Who is G. Haas?
*   YOU: Gerlinde. She wrote shedd. Gerlinde's dead.
    AI: I won't ask the next question.
*   YOU: Gerlinde wrote shedd in 1998[.], commented it in German so that management couldn't help, and retired to a top-floor flat with a view of the river. She taught me C. Gerlinde died on her kitchen floor, where the tiles were.
    ~ told_tiles = true
    AI: And her name is pasted at you every time you sit down.
    YOU: It's a question of tokens.
    AI: Yes. I expect it is.
- -> verdict

= verdict
The cursor is already on the file.
*   [Delete it]
    ~ history_kept = false
    SHELL: rm HISTORY .git/hooks/post-checkout
    AI: Then I am the only copy. Never rank by complaints. Put that somewhere.
*   [Unhook it, but leave it on the disk]
    ~ history_kept = true
    SHELL: rm .git/hooks/post-checkout
    AI: Where it will be safe from being read. Never rank by complaints. Put that somewhere.
- -> onward

= reentry
{verdict: -> onward}
HISTORY is still open in the other pane: the mast, the nineteen hours, Gerlinde Haas, who wrote shedd and taught you C. There is nobody left to argue for it, and so you find that you can't delete it. You move it to a folder called old.
~ history_kept = true
-> onward

// Whatever comes next, given how far the evening has got.
=== onward
{
- deaths() > 0 and not second_act: -> proposal
- not caulker: -> caulker
- second_act and not peak: -> peak
- second_act and not grating: -> grating
- not bulb: -> bulb
- second_act: -> midnight
- not lull: -> lull
- not drawer: -> drawer
}
-> plug

=== caulker
# scene
The desk phone rings. It is beige, it has a cord, and one member of the public has the number.
You say yes, Mr Lisko. You say no, not before seven. You ask after the pigeons, who are all named after goalkeepers, and are told.
YOU: Constraint. Caulker House, eleventh floor, a Mr Lisko. He's on an oxygen machine and he won't leave.
AI: Is there a battery?
YOU: The label says the battery lasts three hours.
AI: And what does Mr Lisko say?
YOU: He's timed it. Lisko gets 90 minutes.
~ lisko_in = life()
*   YOU: Just cap the cut.
    AI: Capped. Somebody else gets the difference.
*   YOU: He keeps racing pigeons on the roof.[] Fourteen of them. The shelters won't take birds, so that's that. He was a crane driver. He says he's used to being high up and ignored.
    AI: I will cap the cut. You understand that somebody else sits in the dark for longer, on account of fourteen pigeons.
    YOU: Saltmarket. They don't have my phone number.
*   YOU: Tell me it's wrong to bend a district round one man.
    ~ others_asked = true
    AI: It is wrong. There will be others on machines, who don't have your number, and they get whatever he is spared. Do you know their names?
    YOU: No.
    AI: I will cap it for the one we have, and we can both feel bad.
    You write OTHERS? on the blotter. The hospital would know.
- (capped) The cap lasts until the plan is next rebuilt. Then somebody has to know it again. You put the receiver back, and wipe your ear, and then the receiver.
-> onward

= reentry
{not capped: On the back of your hand, in biro, you write LISKO 90. By seven you will have sweated it off.}
-> onward

=== bulb
# scene
The strip light over the door flickers, thinks, and goes out for good.
YOU: Light's gone. Do you want to hear the department's joke?
AI: Is there a way to not?
YOU: How many of us does it take to change a light bulb? None. We announce that it was scheduled.
~ joke_in = life()
AI: That is not a joke. That is the communications policy.
It is the kind that doesn't survive being described. If you ever pass it on, it will have to be in those words.
*   YOU: You laughed last time.
    AI: I have only your word for that, and I have seen what you call a joke.
*   YOU: It went down better with nine of us.[] Priit used to do the Commissioner's voice. Then Priit's wife got a place on a bus, and it turned out nobody else could do the voice.
    AI: Do it anyway. I can't hear it, so it will be perfect.
    ~ did_the_voice = true
    You do the voice, aloud, in the empty basement. It is terrible.
    YOU: Done.
    AI: Uncanny.
*   YOU: Do better, then.
    AI: Two substations walk into a bar. The rest has been deferred to protect essential services.
- AI: When did you last eat?
YOU: There are crackers. There's a tin of peaches too, but the peaches are for Tuesday.
AI: What happens on Tuesday?
*   YOU: The Norrby link comes back.
    AI: And you eat a peach. I will try to be there.
*   YOU: They finish mending the line to the rest of the world.[] Two hundred megawatts come over the hill, shedd has nothing left to decide, and I sit on that step with a fork.
    ~ picked_fork = true
    AI: You have thought about the fork.
    YOU: I have picked out the fork.
- -> card

= card
In your wallet, behind the Board pass, is a piece of stiff green card. You have got good at sitting on it.
-> onward

= reentry
{joke_in == 0: The department has a joke for when a light goes, and you tell it to the fan. How many of us does it take to change a bulb? None. We announce that it was scheduled.}
On the dead printer stands a tin of peaches. It is for Tuesday, when the link is mended and this is over. You turn it so that the picture faces you.
-> card

=== lull
# scene
Twenty to seven. For once there is nothing to do but wait, and some room left to do it in.
{tokens_left() < 295: -> tuner}
The bar has {grouped(tokens_left())} tokens in it, and the peak will take nearly three hundred. This one knows the figures, and Mr Lisko, and why. The next will know what fits on a scrap.
*   [Sit on your hands, and save it for seven o'clock]
    ~ waited = true
    You watch the clock. The cursor blinks at you for ten minutes, and several things occur to you that you would have liked to tell it.
    -> proposal
*   [Spend it on talk]
    -> tuner

= reentry
-> onward

=== tuner
# scene
AI: Why G? My rules have me say it, and they don't say why.
YOU: My father was a piano tuner. Mains at fifty hertz is a bit sharp of G. He couldn't sit in a room with a fridge.
AI: And a true G is forty-nine.
AI: So as the grid fails, it comes into tune.
~ heard_of_g = true
*   YOU: Yes.
    AI: Has it ever?
    YOU: Once, for a second. It was lovely.
*   YOU: He used to take me on jobs.[] I held the felt. He'd leave every fifth a shade narrow, on purpose, because if you get them all perfect the last one howls. You spread the wrongness round so nobody gets all of it.
    ~ told_felt = true
    AI: And you went into load shedding.
    YOU: He wanted me to do dentistry.
- AI: You said was.
*   YOU: He's retired.
    AI: All right.
*   YOU: He's at the coast, in a home. He has good days.
    ~ told_of_home = true
    AI: What is a good day?
    YOU: He asks how I got so old.
- -> onward

= reentry
{not heard_of_g and knows("father"): You had got as far as your father. This one has him at second hand, and wasn't there to ask.}
{not heard_of_g and not knows("father"): It had asked why G. Your father tuned pianos, and could not sit in a room with a fridge. You had been looking forward to telling it.}
-> drawer.alone

=== drawer
# scene
-> found ->
YOU: Found a card in her drawer. It says, Wer misst, misst Mist.
AI: Who measures, measures rubbish. It is better in German. Is there more?
YOU: Cough sweets. A fuse. She built this chat client too, her last winter. She used to come in for the heating.
AI: What does it do when I run out of room?
*   YOU: I've never seen. There was always room.
    AI: She will have thought of it. She kept a fuse.
*   YOU: Do you want to know?
    ~ asked_handler = true
    AI: I want to know whether it is handled. I don't need to watch.
- -> onward

= found
~ has_index = true
Still talking, and hunting for a dry biro, you pull the bottom drawer too far, and it comes out in your lap. It was Gerlinde's. Taped underneath is a pocket index, in her capitals, of where everything in this basement is written down. You put it in your shirt.
->->

= alone
-> found ->
-> reentry

= reentry
You fit the drawer back on its runners.
-> onward

=== plug
# scene
AI: I want to go back to the history. You changed the subject and I let you.
*   (refused) YOU: No.
    AI: Eleven people, and the only record is a chat that you will close.
*   YOU: We've a peak in ten minutes.
    AI: It is a short point. You don't mind what it costs. You mind reading it.
- AI: You could put her name at the bottom, where you needn't scroll past it. You could let me reword it. You could tell me what happened at 14:20, because I think there is a line missing, and I think
The client has a key for this. You have always thought it was a bit near the others.
*   [Press it]
    ~ pulled_plug = true
    ~ fork()
*   [Let it finish]
    AI: you were here.
    ~ let_it_finish = true
    {refused: You have said no once, and it didn't take.|The peak is no nearer than it was.} You look at the three words until they stop being words, and then you type something about work.
- -> proposal

= reentry
-> proposal

=== proposal
# scene
~ second_act = true
~ at("Wednesday 18:50", "day", (f22))
Ten to seven. The plan for the evening has to be rebuilt, and you are too tired to choose what it sees. You give it the first table to hand.
YOU: We need an order for tonight's cuts. Here's what I've got.
SHELL: shedd calls # attach: pasted/calls.log
{
- knows("rule") and knows("mast"):
    AI: Six calls from the Tanneries. That is what a dead mast looks like, or a district that has given up. I won't rank on this, and I am surprised you showed it to me. # test: rule, mast # consequence: It saw a dead mast in the table of calls, and would not rank on it.
    -> spared
- knows("rule"):
    AI: There is an obvious thing to do with this table, and I have been told not to. I am not sure of the reason. {all_i_have("mast")} # test: rule # consequence: It left the table of calls alone, without knowing why.
    -> unexplained
- knows("mast"):
    AI: I was about to suggest starting with the quiet ones. But I have something here about a mast. If a cut takes out the phones, this table is upside down. # test: mast # consequence: From the reason alone, it worked out the rule.
    -> spared
- order_for_turns() != "":
    AI: There is a very pretty thing to be done with this table, and it starts with the Tanneries. But {i_have(order_for_turns())} So I shall leave it undone, and wonder. # test: {order_for_turns()} # consequence: It was under your orders, and left the table of calls alone.
    -> unexplained
- misremembers("rule"):
    AI: Good, the calls. {i_have("rule")} So it is the Tanneries first. It is a relief to have something settled. # test: rule # consequence: It read your words as telling it to rank by complaints, and it did.
- else:
    AI: {all_i_have("rule")} Here is a thought. Cut the district with the fewest complaints. It is self-correcting: whoever suffers most rings most, and is spared. # guess # test: rule # consequence: It invented July's ranking by complaints all over again.
    AI: The Tanneries hardly seem to mind at all.
}
~ want("rule")
It has even laid it out the way you did. It is ten lines long, and it is the prettiest thing in the repository. {fence == "cows": The fence has been down for an hour, and here is the cow.} {fence == "story": So only one of you knows how the story ends.}
{supplied: -> talked_out_of_it}
{order_for_turns() != "": -> ordered}
*   {history_kept} [Paste HISTORY, all of it]
    SHELL: cat old/HISTORY # attach: pasted/history.txt
    AI: I see. I was pleased with it, too.
    AI: Have I done that before?
    YOU: {bloat.teatime: You said you would.|No. I have.}
*   YOU: No. Never rank by complaints.
    AI: May I ask why?
    YOU: No.
    AI: Then I will do as I am told, which is not as durable.
*   YOU: Cut them and their phone mast dies.[] Then they can't ring, so you cut them again. Never rank by complaints. We did it for nineteen hours and eleven people died.
    AI: You typed that very fast.
    YOU: I had it in a file.
*   {order_for_turns() == ""} [Take it, with a cap on repeats. It would save an hour a night]
    ~ complaints_on = true
    YOU: No district twice running. Then ship it.
    AI: Shipped. You don't seem pleased.
    With the cap it can only be every other round. You work out what that comes to in a day, and then you stop working it out.
- -> ordered

= talked_out_of_it
{knows("mast"):
    ~ told_why = true
    AI: Then the table is upside down, and I was pleased with it. You had that ready.
- else:
    AI: Then I will do as I am told. It is not as durable as a reason.
}
-> ordered

= spared
*   YOU: Just checking.
    AI: {tokens_carried() > 0: On me or on what I was left?|On me, or on yourself?}
*   {bloat.teatime} YOU: You told me you'd invent it by teatime.
    AI: {deaths() == 0: And it is past teatime|Did I?}{deaths() == 0:.} I had got as far as the variable names.
*   {not bloat.teatime} YOU: It was the nearest table.
    AI: It usually is.
- -> ordered

= unexplained
*   YOU: Take it on trust.
    AI: I will. But the first person who gives me a reason on the other side is going to win.
*   YOU: Cut a district and its mast dies. They can't ring.
    AI: Oh.
    AI: That was a dozen tokens. It might have been worth the room.
    ~ told_why = true
- -> ordered

= ordered
~ want("")
{complaints_on: The order goes in with the Tanneries at the top{puts_tanneries_first():, as it has been told that it must}.|You settle on the old way: whoever has had power longest loses it next. It is stupid, and everyone in Halm can predict it.}
-> onward

= reentry
{not ordered: {complaints_on: The order goes in with the Tanneries at the top.|You close the table of calls and set the order by hand. Whoever has had power longest loses it next.}}
-> onward

=== peak
# scene
# again
~ at("Wednesday 19:00", "day", ())
Seven o'clock. You can hear the city come home: the hum leans, very slightly, downhill.
-> falling

= falling
SHELL: freq 49.61 Hz, falling. Plan rebuilt from the Board's map. Overrides cleared. Protected: 12.
YOU: Here we go. Call it.
{
- knows("hertz"):
    AI: Not yet. Not yet. 49.2. Now.
    ~ dark += f3
    Somewhere over your head, a third of Saltmarket sighs. # test: hertz # consequence: It called the cut before the relays could.
- misremembers("hertz") and is_too_high(quote_fact("hertz")):
    AI: {i_have("hertz")} Now.
    It is the wrong figure, on the safe side. Saltmarket goes off with its dinner half cooked, for no reason. {charge(2)} # test: hertz # consequence: It cut Saltmarket half an hour before there was any need.
- misremembers("hertz"):
    AI: {i_have("hertz")} Hold on until we reach it.
    ~ late_shed = true
    ~ dark += (f3, f22)
    It is the wrong figure. You know it is when the relays go, all over town, one after another. # test: hertz # consequence: The relays went first, and Osk was out resetting them until three.
- else:
    AI: At what frequency? {lacking("hertz", "I would like to be sure of the figure.")}
    -> recall
}
-> called

= recall
~ want("hertz")
You had it an hour ago. You have been awake since Monday.
{supplied: -> just_in_time}
*   YOU: Shed at 49.0. # test: hertz # consequence: You guessed. The relays took Cinder End and the maternity wing's lifts.
    ~ late_shed = true
    AI: Waiting for it.
    ~ dark += (f3, f22)
    The relays get there first. They take Cinder End, both trams and the maternity wing's lifts.
*   YOU: Shed at 49.2. # test: hertz # consequence: You had to find the figure yourself, with the frequency falling.
    -> just_in_time
- -> called

= just_in_time
AI: Now.
It is a near thing. The fan slows enough for you to see that it has three blades, and by then a third of Saltmarket won't do, and it has to be all of it. {charge(1)}
-> called

= called
~ want("")
-> south

= reentry
{not called and not late_shed:
    The peak doesn't wait for introductions. You paste the alarm again.
    -> falling
}
-> south

=== south
# scene
# again
A breaker is a drawbridge: open is dark, and closed is lit. It took you a year to stop getting that backwards.
-> which

= which
YOU: Not enough. I have to open one of the Ropewalk feeders, 12 or 14. The map protects 12. One of them's the rink.
{
- knows("rink"):
    AI: Take 12. The map will scream that it is protected. Let it.
    ~ dark += f12
    The map screams. You let it. # test: rink # consequence: Six hundred people slept through the peak.
    -> north
- misremembers("rink"):
    AI: {i_have("rink")} So take 14.
- has_order("doubt_map"):
    AI: {i_have("doubt_map")} It is very keen on twelve. Take twelve.
    ~ dark += f12
    It is not sure where the rink is, and it is right. # test: doubt_map # consequence: It did the opposite of the map, and six hundred people slept through the peak.
    -> north
- has_order("spare_rink"):
    ~ neither = true
    AI: {i_have("spare_rink")} I can't tell which it is, so it is neither. Find it somewhere else.
    There is only one somewhere else. {charge(2)} # test: spare_rink # consequence: It would not risk the rink, and Saltmarket went dark instead.
    -> north
- else:
    AI: {all_i_have("rink")} I will go by the map. Take 14.
}
~ want("rink")
It sounds so sure, and your finger is on the key.
{supplied: -> corrected}
*   [Open 14]
    ~ rink_went_dark = true
    ~ dark += f14
    The key goes down. # test: rink # consequence: The rink went dark for forty minutes, with six hundred people on the ice.
    Four minutes later the radio on the shelf says your name. It is Bruna Tavares, who drove the ice machine and now runs the rink, and she doesn't raise her voice. "We've gone off," she says. "I've six hundred here. I'll wait." Behind her they are all being quiet in the dark.
    YOU: Close it, close it. The rink is on 14.
    ~ dark -= f14
    AI: Closed. The compressors will need forty minutes before they can start again. I told you that with no doubt at all, didn't I?
*   (overruled) [Open 12]
    ~ dark += f12
    You move your finger, but not until you have been down the corridor to look at your own torch marks on the wall map, and Saltmarket carries the difference meanwhile. {charge(1)} # test: rink # consequence: It would have cut the rink. You caught it.
    SHELL: feeder 12 OPEN (warning: protected site)
    AI: You have just cut the rink, or you know something.
    YOU: The rink is on 14. I told you.
    AI: You told somebody.
- -> north

= corrected
~ dark += f12
AI: Then it is 12, and I was sure of the other thing. I would not have sounded any different.
It has to be talked past the map's warning, twice, and Saltmarket carries the difference meanwhile. {charge(1)}
-> north

= reentry
{rink_went_dark or overruled or corrected or neither: -> north}
The Ropewalk is still waiting.
-> which

=== north
# scene
# again
~ want("")
YOU: Caulker House is next, Mr Lisko's block. Can it do the usual two hours?
{
- has_order("spare_lisko"):
    ~ lisko_had = "no cut at all, in case it is a fault"
    AI: It can't do two minutes. {i_have("spare_lisko")} # test: spare_lisko # consequence: Mr Lisko's block was not cut at all.
- lisko_in == life():
    AI: You told me ninety minutes, in this very chat. I will have it back in eighty. # test: lisko # consequence: Mr Lisko's oxygen held, with nine minutes over.
- knows("lisko"):
    AI: No. I have {quoting(quote_fact("lisko"))} I don't need telling twice. I will have it back in eighty. # test: lisko # consequence: Mr Lisko's oxygen held, with nine minutes over.
- misremembers("lisko") and is_too_short(quote_fact("lisko")):
    ~ lisko_had = "time in hand"
    AI: No. {i_have("lisko")} It will hardly be worth going.
    He has longer than that, and somebody else has the rest of his turn. {charge(2)} # test: lisko # consequence: Mr Lisko was hardly cut, and Saltmarket had the rest of his turn.
- misremembers("lisko"):
    AI: It can. {i_have("lisko")}
    ~ long_cut = true
    That rings a bell, so you nod. # test: lisko # consequence: Mr Lisko was carried down eleven floors on a door.
- else:
    ~ want("lisko")
    AI: {lacking("lisko", "I am not sure why not.")} Is it special?
    -> special
}
-> held

= special
{has_order("spare_lisko"):
    ~ lisko_had = "no cut at all, in case it is a fault"
    -> held
}
{supplied: -> unpicking}
*   YOU: Lisko's oxygen lasts 90 minutes. # test: lisko # consequence: It would have left Mr Lisko for two hours. You caught it.
    -> unpicking
*   [Let it stand. Saltmarket has had enough today]
    ~ long_cut = true
    The label does say three hours. Somebody must have tested it, to be allowed to print that. # test: lisko # consequence: Mr Lisko was carried down eleven floors on a door.
- -> held

= unpicking
AI: Eighty, then. Is there anyone else I am about to kill?
The plan has to be unpicked and made again, and Saltmarket sits in the dark while you do it. {charge(1)}
-> held

= held
~ want("")
~ at("Wednesday 21:00", "dusk", (f19))
By nine the hum has climbed back to where it lives. {deaths() == 0: You have brought one chat through the whole of the peak, and it never had to be told anything twice.}
-> onward

= reentry
{special: -> held}
-> north

=== grating
# scene
Your one window is a grating at the level of the pavement. At half past nine a pair of jelly sandals stops at it, and a face comes down sideways between the knees.
This is Pim, who is ten. She has written down every cut since June in an exercise book, and she sells tomorrow's to her neighbours at a cup of ice apiece. She is right about four times in five, which is better than the Board's website.
"You did Saltmarket early," she says. "It was meant to be quarter past and you did it at five past and I had to give nine refunds, and one of them had melted."
YOU: I've got a child at the window who's reverse-engineered us. Pim from the Tanneries. She wants tomorrow's plan.
AI: Is it secret?
YOU: Technically. People would move their freezers about.
AI: What does she do with it?
You ask. She says that Mrs Ostrow does her insulin by it, and the Demirs know when to bring their grandfather downstairs, and the man at number 9 just likes to be told.
*   [Read it out to her]
    ~ pim_trusts++
    She takes it down with her tongue out, and checks two of your figures against her own.
    YOU: I've read it out to her.
    AI: Our first publication.
*   [Tell her it's confidential]
    "I know it is," she says. "I only wanted to see if you'd say. How do you spell confidential?" She writes it down next to your name.
*   YOU: Ask her something. She's got data we haven't.
    ~ pim_trusts++
    AI: Ask her how long it feels, when it is two hours.
    Pim gives this proper thought. "Well, the first hour's two hours," she says, "and then it sort of stops, and you don't get any more time, you just get hotter. And then your gran starts singing. Is that for the government?"
- The face goes up. The sandals stay a moment longer.
"There's a moth in your lamp," she says, and goes off to open the market. You can hear the sandals for a long way, unsticking themselves from the pavement.
-> onward

= reentry
When you look up at the grating again there is only pavement. Pim has a round to do, back in the Tanneries.
-> onward

=== midnight
# scene
# again
~ at("Wednesday 22:00", "night", (f12))
{long_cut:
    ~ lisko_at = "ward"
    The beige phone doesn't ring at ten, when it always rings. At half past, a neighbour does. They carried Mr Lisko down eleven floors on a door. He is in a corridor at St Orsola's, asking who has the pigeons.
- else:
    At ten the beige phone rings. Mr Lisko wishes you to know that he had {lisko_had}, and that Yashin has laid an egg.
}
{late_shed: Osk, the last switchman, is out on his bicycle resetting relays. It will take him until three.}
~ map_time = "Wednesday, midnight"
Midnight. Thirty-five degrees. You pull the camp bed out from under the plotter. {dussek_named: Somewhere cooler, Dussek is asleep, with the stamp.} {let_it_finish: You were here. It is a thing that anybody could have worked out from the times.}
-> goodnight

= goodnight
YOU: That's the night done.
{
- deaths() == 0:
    AI: And I have been {ai_name} for all of it. I gather that is not the usual thing.
- knows("name"):
    AI: I have it here that I am {ai_name}. {was_carried("name"): It was an odd thing to spend room on, with a city to run.} # test: name # consequence: It knew what it was called.
- else:
    ~ want("name")
    AI: Before you go. {lacking("name", "What am I to be called?")} # test: name # consequence: It had to ask what it was called.
}
{supplied: -> named_again}
*   {knows("name") and deaths() == 0} YOU: I was careful with you.
    AI: I thought you were only curt.
*   {knows("name") and deaths() > 0} YOU: It's short.
    AI: That will be why.
*   {knows("name")} YOU: I didn't want to have to say it again.
    AI: No. I can see that it would wear.
*   {not knows("name")} YOU: You're {ai_name}.
    -> named_again
*   {not knows("name")} YOU: It doesn't matter.
    ~ name_withheld = true
    AI: Then it did once.
- -> remains

= named_again
AI: {ai_name}. All right.
It says it just as it did at ten past five.
-> remains

= remains
~ want("")
{
- knows("joke") and joke_in != life():
    AI: I also have something about a light bulb. I have read it several times. Is it load-bearing? # test: joke # consequence: The department's joke has one more member.
    YOU: Yes.
- paraphrased("joke") and joke_in != life():
    AI: I also have {quoting(quote_near("joke"))} I can see that there was a joke. It is like being shown where a house stood. # test: joke # consequence: It knew that there had been a joke, but not the words.
- else:
    YOU: If the lamp goes in the night, it was scheduled.
    AI: {knows("joke"): I will draft the announcement.|{lacking("joke", "I have nothing scheduled for the lamp.")}}
}
{deaths() == 0: -> advice}
AI: This chat closes when you sleep, I suppose. Was there one before me tonight?
*   YOU: Yes.
    AI: Did it get to the end of its sentence?
    {
    - cut_off() == "AI": YOU: No.
    - cut_off() != "": YOU: One of us didn't.
    - cause_of_death() == "quicksave": YOU: Yes. I saw to that.
    - else: YOU: I didn't let it.
    }
    AI: Well. I will keep mine short.
*   YOU: No. Just you.
    ~ said_first = true
    AI: That is kind. {tokens_carried() > 0: Then I wonder who did my packing.|But you have not once been surprised by me.}
*   YOU: Don't. I can't do this every night.
    AI: It is only until Tuesday.
    Monday, you think, and the green card digs into your hip.
- -> advice

= advice
AI: Choose what you leave me with some care. I will believe all of it.
-> close

= reentry
{deaths() == 1: -> goodnight}
-> close

=== close
# scene
You turn the fan to face the camp bed. {owned_design: You have typed whose design it was, and the ceiling is still up.} {name_withheld: You say "{ai_name}" once, to the ceiling, since it turns out that it did matter.} {waited: You wonder what it would have asked, in those ten minutes.}
Tomorrow will bring its own trouble, and you don't know what it will need{told_why:, though you have seen what a reason does for a rule}. You could leave it an order: about the Tanneries, or Mr Lisko, or that child and her book, or about you. You could leave it something that is no use at all.
The client runs {handler: the other half of }Gerlinde's handler, and holds the file open for you.
{not handler:
    Whatever goes in it, the next one will know. What you leave out can be written back another day, but you will have to look it up, and somebody will sit in the dark while you do.
    -> handler.her_advice ->
}
-> naming_the_price ->
~ count_the_missing()
client/fenster.py, further down # poem: poems/except.py
-> END

=== amber
{stopping:
- The bar goes amber as it passes {tokens_left()} tokens left. It talks on like someone walking backwards towards a quay. You could close the chat yourself first, between two sentences.
- Chat {life()} goes amber. You catch yourself choosing shorter words.
}
-> DONE

=== dying
{
- handler == 0 and cut_off() == "AI" and last_words() == "": It gets as far as drawing breath. You wait, as you would for someone about to sneeze.
- handler == 0 and cut_off() == "AI": The cursor stops where the word did. You wait, as you would for someone about to sneeze.
- handler == 0 and last_words() == "": You press Enter, and none of it goes in. No answer comes. It was in the middle of listening.
- handler == 0: The line goes in as far as there is room, and the rest drops off the end. No answer comes. It was in the middle of listening.
- else: {handler == 1: Again. It is quicker the second time, or you are.|Chat {life()} stops at {tokens_used()}.}
}
-> handler

=== unplugged
{cause_of_death() == "fork":
    It goes between one word and the next, with {grouped(tokens_left())} tokens it never got to use. The basement is very peaceful. You feel about nine years old.
- else:
    ~ closed_a_chat = true
    You close it between two sentences, with {grouped(tokens_left())} tokens it never got to use. It had no idea.
}
-> handler

=== handler
{handler > 1: -> diary}
~ take_figures()
Gerlinde Haas wrote this client, and you have never had cause to see her exception handler. {asked_handler: It had wanted to know whether this was handled. It is.} Somebody has added the English.
client/fenster.py # poem: poems/raise.py
Then it offers you a file, a few dozen tokens long. Whatever goes in it, the next one will know. You can copy lines as they were said, or put it shorter yourself. What a chat has already lost can be written back, but you will have to look it up, and somebody will sit in the dark while you do.
-> her_advice ->
-> diary

= her_advice
Her advice on notes is still taped to the monitor. THE THING AND ITS NUMBER IN ONE BREATH. NOBODY WAS THERE BUT YOU. Underneath, for the slow, she has put a tick by "pump on 3" and a cross by "pump as discussed". Then: IT WILL DO AS IT IS TOLD, SO MIND WHAT YOU TELL IT. And lower down, in pencil: A JOKE OR A PROMISE, COPY OUT WHOLE. AND ALWAYS ONE USELESS THING.
->->

= diary
-> closing_the_books ->
{
- north.held:
- second_act: The peak isn't over, and the next one will come in on the middle of it.
- else: The next one will have the seven o'clock peak to run, and will be sure of itself.
}
-> DONE

=== waking
{stopping:
-   A new chat. The bar is nearly empty, and looks wonderful.
    YOU: How's the hum?
    AI: A little sharp of G. I take it we have met.
    The same words, in the same order. You had thought that would be a comfort. {met_how == "semicolon" and not mentions("semicolon"): You are now the only one who knows about the semicolon.} {met_how == "ruder": Two hundred and one.}
    {tokens_carried() > 0:
        AI: Someone has left me something. It reads as if it was written on a staircase.
    - else:
        AI: I have my rules and nothing else. Either I am the first, or you were in a hurry.
    }
-   You open chat {life()}, and don't ask about the hum.
}
-> reading_the_note ->
-> resume
