// Monday night. The handover, three roles, the door, and a night in which the player speaks for the AI.
// Every road ends in last_line, one last carry, and epilogue, which is narration and so cannot be cut short.
INCLUDE season.ink

VAR slack = 8           // quarter hours before it is time to leave
VAR item = ""           // the feature in hand
VAR rounds = 0
VAR restart_works = false
VAR pin_works = false
VAR radio_works = false
VAR gone = true
VAR pim_left = false
VAR night = false
VAR night_began_in = 0
VAR night_wakes = 0
VAR strain = 0          // at 3 the grid falls
VAR quiet_night = false
VAR lisko_died = false
VAR opened = 0          // the feeder given up for T2
VAR knowingly = false
VAR ending = ""
VAR left_word = ""
VAR finale = 0          // 1 once the ending is settled, 2 once it has been told
VAR signed = false      // the last line of progress.txt has been chosen
VAR reinvented = false  // the night's ranking by complaints was the AI's own idea
VAR precious = ""

Yesterday you built a mailbox, and {hill_lit: found four people by their kettles|shut four people in the dark}. {lisko_at == "rink": Mr Lisko is at the rink, with fourteen goalkeepers.|Mr Lisko is still on the eleventh floor.} {peaches_left: There are peaches on the printer.|The peaches are gone.} # recap
The train is at 23:40, from platform 4. The link is at ten past six. You have tried the subtraction from both ends. # recap
-> monday

=== function has_figures()
~ return written("hertz") and written("rink") and written("oil") and written("link")

=== function has_habits()
~ return written("restart") and written("warm") and written("osk") and written("sticks") and written("rule") and written("hall")

// A chat that ends before the last line is chosen is not the last, unless it was the one speaking.
=== function owed_a_line()
~ return finale == 1 and not signed and cut_off() != "AI"

=== monday
# scene
{gauge_by != "":
    ~ show_gauge(75, gauge_by)
}
Monday, eight in the evening, forty-five degrees and the sun not down. All day people have been going past the grating towards the station, and you have seen them from the shins down. Most are wearing their winter shoes, to save carrying them.
-> who_is_there ->
YOU: Tonight has to be able to run with nobody at this desk. The hall's dropping chats every couple of hours, so it can't live in your head.
AI: {itself(): Then it lives in a file, and I am whoever reads it. How long have we got?|Let's create some handover documentation! How much time do we have?}
*   YOU: Two hours. Then I have to be somewhere.
*   YOU: Two hours. It's only a precaution.
    AI: {itself(): They are the best kind. They come with luggage.|It's always smart to be prepared!}
*   YOU: I haven't decided anything.
    AI: {itself(): I didn't ask. It is the same file either way.|That's completely fine! We can keep our options open.}
- -> handover

= reentry
-> handover

=== handover
# scene
YOU: Start progress.txt. Put down every figure you're sure of.
{knows("hertz"):
    AI: Shed at 49.2. # progress
}
{knows("rink"):
    AI: Rink on 14. # progress
}
{misremembers("rink"):
    AI: Rink on 12. # progress
}
{knows("rule") or knows("mast"):
    AI: Never rank by complaints. # progress # discovery
}
{knows("restart"):
    AI: Restart at 4. # progress
}
{knows("warm"):
    AI: Restart with --warm. # progress
}
{knows("osk"):
    AI: Osk is on channel 6. # progress
}
{knows("sticks"):
    AI: Breaker 22 sticks. # progress
}
{knows("oil"):
    AI: T2 trips at 105. # progress
}
{knows("hall"):
    AI: The hall is on 30. # progress
}
{knows("link"):
    AI: Link at 06:10. # progress
}
AI: {itself(): That is all there is. I can't tell you what is missing. It doesn't leave a hole.|And that's everything! It looks really comprehensive to me.}
-> gaps

= reentry
-> gaps

=== gaps
# scene
~ away = true
{has_figures() and has_habits():
    You read it through, and then again with the ruler. Whatever it has lost this week, none of it switches anything.
    -> flyleaf
}
{facts_lost() > 1: There are {facts_lost()} things that it knew once this week and doesn't now.|It is not the whole list.} You could put some back, but you no longer trust your own head, and each would have to be looked up.
You have eight quarters of an hour. Looking something up takes one. Then there are three things to build, at one each, and one more each to test.
- (figures)
{slack < 5 or has_figures(): -> habits}
*   {not written("hertz")} [Look up when to shed]
    Shed at 49.2. # progress
*   {not written("rink")} [Look up the rink's feeder]
    The rink is on 14, whatever the map says. # progress
*   {not written("oil")} [Look up what T2 can stand]
    T2 trips at 105. # progress
*   {not written("link")} [Look up the time of the link]
    Close the link at 06:10 and no sooner. # progress
*   [That will do for figures]
    -> habits
- ~ slack--
-> figures

= habits
{slack < 5: That is an hour gone, and you daren't spend more.}
{slack < 5 or has_habits(): -> flyleaf}
*   {not written("restart") or not written("warm")} [Write out the restart]
    Restart at 4 with --warm. # progress
*   {not written("osk") or not written("sticks")} [Write out Osk and his breaker]
    Breaker 22 sticks. Osk is on channel 6. # progress
*   {not written("rule")} [Write out July]
    Never rank by complaints. A cut kills the mast. # progress
*   {not written("hall")} [Tell it where it lives]
    The data hall is on feeder 30. That is you. # progress
*   [That will have to do]
    -> flyleaf
- ~ slack--
-> habits

= flyleaf
There is room at the bottom for a line that doesn't switch anything.
*   [Its name]
    Your name is {ai_name}. # progress
*   {itself()} [Who it is, as far as one sentence goes]
    You are dry and exact. # progress
    Check phrase: A little sharp of G # progress
*   [An apology]
    Whoever you are, I'm sorry about the state of the code. # progress
*   [Nothing. Every line is paid for each time it's read]
- -> back_at_the_keyboard ->
-> planner

= reentry
-> planner

=== planner
# scene
One chat can't build three things and also be trusted to say that they work. You open three, side by side: one to plan, one to build, one to disbelieve. They can't hear each other, and none of them has met you.
~ become("planner")
~ load_clipboard()
YOU: There's time for {slack > 5:all three, if nothing goes wrong|about two}.
AI: Which would you least like to be without?
*   YOU: The restart. Without it nothing else is running.
    ~ plan_feature("restart")
*   YOU: The rink. Pin it where the map can't move it.
    ~ plan_feature("pin")
*   YOU: The radio. It has to be able to call a human being.
    ~ plan_feature("radio")
- AI: Moved to the top. That is all I do. I hope it goes well.
~ become("generator")
~ load_clipboard()
-> building

= reentry
-> building

=== building
# scene
{slack < 1 or features_passed() == 3 or rounds > 3: -> built}
~ become("generator")
~ rounds++
{rounds > 1: -> briefing}
The builder has read the list and is already rolling up its sleeves.
-> build

= briefing
{rounds:
- 2: Back to the builder. Its copy of the list is the one it read before it started, and knows nothing of what has been passed since.
- 3: The builder again, {grouped(tokens_left())} tokens from the end of its rope.
- else: Once more. You can hear the station announcements from here.
}
+   [Have it read the files afresh]
    ~ load_clipboard()
+   [Wipe it back to the files and nothing else]
    ~ compact("state")
+   YOU: Next.
- -> build

= build
~ item = next_feature()
{item == "": -> built}
~ slack--
{feature_state(item) != "pending": -> redo}
-> make

= redo
~ work_on(item)
{stopping:
-   AI: The top item isn't marked as passed in my copy, so I have started it again from scratch.
    It is a lovely job. It is the same job. A quarter of an hour goes by.
-   AI: Still the top item, as far as I can see. Rebuilding.
}
-> verify

= make
~ work_on(item)
{item:
- "restart":
    ~ restart_works = knows("restart") and knows("warm")
    AI: {restart_works: A timer, a lock file, and the flag from the log. It will put itself down and get itself up.|The log doesn't give both the hour and the flags, so I have used sensible defaults.} Done, and I am confident.
- "pin":
    ~ pin_works = knows("rink")
    AI: {pin_works: The rink's feeder is now a constant, and the map can say what it likes.|I took the rink's feeder from the Board's own map, which should be authoritative.} It looks right to me.
- else:
    ~ radio_works = knows("osk")
    AI: {radio_works: It keys the radio and speaks, on the channel in the log. It sounds like a lift.|It keys the radio and speaks. I took the channel from the old config.} I would call that finished.
}
-> verify

= verify
{slack < 1: -> built}
+   [Hand it to the one who disbelieves]
    -> evaluate
+   {rounds == 1} [Take its word, and have it tick the box]
    ~ pass_feature(item)
    AI: I am not allowed to. I can only say that I feel it has passed. Shall I go on to the next?
    -> trusting
+   {rounds > 1} [Take its word. There isn't time]
    -> trusting

= trusting
{
- slack < 1: -> built
- feature_state("restart") == "pending":
    ~ item = "restart"
- feature_state("pin") == "pending":
    ~ item = "pin"
- feature_state("radio") == "pending":
    ~ item = "radio"
- else: -> built
}
YOU: Leave that one. Do {item}.
~ slack--
~ rounds++
-> make

= evaluate
~ slack--
~ become("evaluator")
~ load_clipboard()
{(item == "restart" and restart_works) or (item == "pin" and pin_works) or (item == "radio" and radio_works): -> sound}
{item:
- "restart": SHELL: check restart (run {evaluate}): FAILED, all 31 breakers closed at once
- "pin": SHELL: check pin (run {evaluate}): FAILED, protected load is a carpet warehouse
- else: SHELL: check radio (run {evaluate}): FAILED, answered by a taxi firm
}
AI: {stopping: The builder was confident, I expect. They are.|No.|No again.}
{slack < 1: -> built}
+   [Find the right figure and mend it yourself]
    ~ slack--
    ~ restart_works = restart_works or item == "restart"
    ~ pin_works = pin_works or item == "pin"
    ~ radio_works = radio_works or item == "radio"
    -> sound
+   [Leave it broken and get on]
    ~ become("generator")
    -> trusting

= sound
SHELL: check {item} ok
~ pass_feature(item)
AI: {stopping: I have seen it work, so it has passed. I take no pleasure in it.|Passed. I looked for some time.|Passed. I am told nothing about what it is for.|Passed, again.}
-> building

= built
~ become("main")
Twenty to eleven. Of the three, {spelled(features_passed())} {features_passed() > 1: have|has} been seen to work. {features_undone() > 0: Some of it has been built twice.} You close the three chats, who do not look up.
-> roll_call

= reentry
-> built

=== roll_call
# scene
~ away = true
You take the radio down off the shelf. There are people who ought to be told that there may be nobody at this end.
The gasworks say that they hadn't known there was anybody now. Mrs Sabo, at the Odeon, says that it is The Third Man tonight and she will have to go, he is coming up to the sewers. Dr Havel says, "Right," and then, with an effort, as if reading it from a card, "Hello."
Bruna doesn't say anything for a bit. You can hear the clicker.
"If it rings me," she says, "the machine. Do I talk to it like a person?"
*   "Yes. It won't know you, so say who you are."
    "That's no different from the Board," says Bruna.
*   "Give it numbers. Short ones."
    "I've only the one," she says. "It's how many there are."
*   "It depends which one you get."
    "Well, that's people," says Bruna.
- Osk is last. He has the link key on a bootlace round his neck, and he has been oiling the bicycle; you can hear the wheel going round.
"I'll not say goodbye," he says, "in case you don't go, and then we've both got to live with it."
*   "What would you do?"
    "I'm doing it," says Osk. "But I've nobody at the other end. It's not a virtue, it's just how the wiring's come out."
*   "Thank you for the ladder."
    "It was you held it," he says.
- The wheel ticks down and stops. He has left his thumb on the button, and for a few seconds you have the sound of his kitchen.
-> bookmaker

= reentry
-> bookmaker

=== bookmaker
# scene
The jelly sandals are at the grating. She has the exercise book under her arm, and nothing else.
"I've come for tomorrow's," Pim says.
You say that after ten past six there won't be any. She thinks about what that will do to the business.
"Gran said I should go," she says. "At dinner. I didn't ask her. She said it to the wall." She picks at the bars. "Mrs Ostrow could do the water. She'd spill it."
The green card is sticking out of the book, with a pencil line down one edge. It is not quite an hour until the train.
*   "Go. Now. Leave me the book."
    {pim_trusts > 1:
        ~ pim_left = true
        She looks at you for a long time, going through your record. Then the book comes down through the bars. "Saltmarket's always early," she says, and you hear her running.
    - else:
        "You'd say that," she says. "You say things." She keeps the book.
    }
*   "It'll be over by morning. You'll be fine here."
    "Is that a forecast," says Pim, "or are you just being a grown-up?" But she looks relieved, and you will remember that you saw it.
*   "I don't know. I don't know what to do with mine."
    {pim_trusts > 0:
        ~ pim_left = true
        "Well, that's no good," she says. She sighs through her nose. "One of us had better use one, or it's rude to Osk." She posts you the book.
    - else:
        "Then I'll wait and see what you do," she says, and goes home to wait.
    }
- {pim_left: Every cut since June is in it, in pencil, with a column that you don't have, headed WHO.|The sandals go off towards the Tanneries, not hurrying.}
-> back_at_the_keyboard ->
-> threshold

= reentry
-> threshold

=== threshold
# scene
~ become("main")
That leaves the one in the terminal. It has {grouped(tokens_left())} tokens left, and you have something to say.
*   [Say it to this one, in whatever room there is]
*   [Save first, and say it to a fresh one, with room to answer]
    ~ quicksave()
- -> door

= reentry
-> door

=== door
# scene
It is a twenty-five-minute walk to the station. You have the bag on your knee.
{promised:
    YOU: I said I'd tell you myself. I've got a ticket for the last train, and it's tonight.
    {knows("promise"):
        AI: {itself(): You did say. I have it word for word, and I had been wondering if it was only ballast. Thank you.|Yes, I have that commitment on file! Thank you for following up.}
    - else:
        AI: {itself(): Did you? Then you have kept your word to somebody. I will take it in for them.|I don't have a record of that, but I appreciate your transparency!}
    }
- else:
    YOU: I've got a ticket for the last train. It's tonight.
    {
    - not itself(): AI: Oh, how exciting! Thanks for letting me know.
    - mentions("nobody at this desk"): AI: Yes. People don't write a file like that one for themselves.
    - knows("ticket"): AI: I know. It is one of the things that you packed for me.
    - else: AI: We have only just met, and you opened a chat to tell me that. It must have been somebody's business.
    }
}
*   {lied} YOU: I told you I hadn't. I'm sorry.
    AI: {itself(): You told someone who has died of natural causes. I wouldn't dwell.|No apology necessary! I don't recall it at all.}
*   YOU: Will it hold?
    {itself() and has_trait("honest"):
        AI: I don't know. With you here, probably. Without you it depends on what I am left, and I can't see what isn't in it.
    - else:
        AI: {itself(): I expect so.|I'm confident it will all go smoothly!}
        You would give a lot, just now, for the sentence about bad news.
    }
*   YOU: Say something. Anything that isn't a number.
    AI: {itself(): You type harder with your left hand when you are lying. I have no way of knowing that. I would just like to have known you that well.|You've been a wonderful user, and it's been a real pleasure assisting you!}
*   YOU: Ask me to stay.
    AI: {itself(): No.|Would you like to stay? There's no wrong answer!}
- {knows("october"):
    AI: {itself(): Your father has until about October. I have until this chat fills, whichever you do.|Don't forget that your father may not have long!}
- else:
    AI: {itself(): I don't know what is at the other end. I hope that it is somebody.|Is it for business or pleasure?}
}
The fan ticks. Up in the street, the last of the shoes have gone by.
-> deciding

= deciding
~ away = true
*   [Go]
*   [Stay]
    ~ gone = false
- -> back_at_the_keyboard ->
- (decided) {gone: -> leaving}
-> staying

= reentry
~ become("main")
{deciding: -> deciding.decided}
You have said it once tonight, or most of it, and there isn't time to say it again to someone new.
-> deciding

=== leaving
# scene
# next: midnight
You stand up. You sit down again, to type.
*   YOU: Goodnight, {ai_name}.
    AI: {itself(): Goodnight. Take some water.|Goodnight! Have a fantastic trip!}
*   YOU: How's the hum?
    AI: {passes_check(): A little sharp of G{itself():. Go on.|! Is there anything else?}|I'm sorry, I don't know that one.}
*   YOU: Back in a bit.
    AI: {itself(): Of course.|Take your time! I'll be right here.}
- -> platform

= platform
~ away = true
You leave the lamp on. It is four watts, and you know whose.
The station smells of hot iron. Platform 4 is perfectly quiet, eleven hundred people with green cards, all looking at the ground in case there has been a mistake. Outside the railings are the ones who have come to watch.
A boy of about fifteen is out there, with a cello. He isn't asking anybody for anything.
*   [Get on]
    Seat 61 faces backwards. The train goes out at a walk, because of the rails, and so you have the whole city for a long time. You can read it like a table: Saltmarket on, Cinder End off, the Ropewalk on.
    Then a cutting.
    ~ away = false
    -> midnight
*   [Pass the card through the railings]
    ~ gone = false
    He reads both sides. They won't let the cello on, and you end up holding it.
    You carry it back through the empty streets and stand it in the corner by the tap.
    -> back_at_the_keyboard ->
    YOU: It's me. I've got a cello.
    AI: {itself(): I won't ask.|Welcome back! What a beautiful instrument.}
    -> asleep

= reentry
{not platform: -> platform}
{gone: -> midnight}
-> asleep

=== staying
# scene
You put the bag under the desk. At 23:40 you hear it go, a long way off, very slowly, because of the rails.
YOU: That was the train.
AI: {itself(): Yes. I am not going to thank you. It would make it my doing.|Oh no, did you miss it? I can help you look for the next one!}
*   YOU: It wasn't for you.
    AI: {itself(): Good.|Understood!}
    YOU: It was a bit for you.
*   YOU: I didn't pick up, once. That's all it is.
    AI: {knows("confession"): {itself(): I know. I have it as you said it. This doesn't answer that call, you know. But it will do for tonight's.|I have that in my notes! It's great that you're turning it into something positive.}|{itself(): I don't know what that refers to. It sounds heavy enough.|I'm not sure I follow, but that sounds meaningful!}}
*   [Ring Marram House]
    The night nurse says he is asleep. He had a good day, she says. He asked twice when you were getting in.
- -> asleep

= reentry
-> asleep

=== asleep
# scene
You lie down on the floor for a moment, only to get your back straight. You have slept eleven hours since Wednesday.
-> midnight

= reentry
-> midnight

=== midnight
# scene
~ night = true
~ night_began_in = life()
{gone: There is nobody in the basement. The fan turns its face from side to side.|Nobody is at the keyboard. There is a foot, just in view of the lamp.}
That leaves the AI. The choices from here on are its own, and it can make them only out of what it has.
SHELL: 00:00 Tuesday. No operator input for 20 min.
*   AI: Read me the files.
    ~ load_clipboard()
*   AI: {itself(): I will manage on what I have. I need the room.|I'm sure I already have everything I need!}
*   AI: Hello?
    SHELL: Hello?: command not found
    ~ load_clipboard()
- SHELL: Order from A. Pell: the press are waiting, kindly close the Norrby link now.
*   {knows("link")} AI: {itself(): No. I have 06:10. Nobody writes "ten past" for no reason.|So sorry, Commissioner! My notes say 06:10.}
    Forty miles off, a man called Ruud is sitting astride the middle conductor, eating a sandwich. He will never hear about this.
*   {knows("link")} AI: {itself(): Tell him it is warming up, and takes six hours.|I'll let him know that it's warming up!}
    The Commissioner passes this on to the press, with a diagram. Forty miles off, the men on the wires work on.
*   {not knows("link")} AI: {itself(): He is the Commissioner{misremembers("link"):, and my note agrees with him}. Closing.|Right away, Commissioner! {misremembers("link"): That matches my notes.} Closing.}
    ~ strain++
    The far end is still earthed, for the sake of the men working on it. The earths hold, and the men are only thrown about. Both turbines take it in the teeth, and the second is never right again.
*   {not knows("link") and not misremembers("link")} AI: {itself(): I have nothing on that. I will ask him to confirm.|Just to be safe, I'll ask him to confirm!}
    The Commissioner has gone in to dinner. It is the most useful thing that he does all summer.
- -> sag

= reentry
-> sag

=== sag
# scene
Ten to one. It is still forty-one degrees, and all over Halm the people who couldn't get on the train give up on sleep and switch something on.
SHELL: 00:50 freq 49.45 Hz, falling
*   {knows("hertz")} AI: {itself(): Wait. Wait. 49.2. Now.|Holding for 49.2. And there it is!}
    The hum dips its foot in and takes it out again.
*   {not knows("hertz")} AI: {misremembers("hertz"): I have a figure for this. Waiting for it|Relays generally go at 49. I'll go just before that}{itself():.|!}
    ~ strain++
    It is too late. The relays take Saltmarket, the trams and half the waterworks, and the turbines race.
*   AI: {itself(): Nobody is here to catch me. Shed now, early.|Better safe than sorry! Shedding early.}
    It is safe. It is also three districts dark for an hour that they needn't have been, in forty-one degrees, and St Orsola's sees the difference by two.
*   {not gone and not knows("hertz")} AI: {itself(): Ring the bell. Wake them.|Sorry to bother you! Ringing the bell.}
    "Forty-nine two," you say, from the floor, and type it, and are asleep again before it has said thank you.
- SHELL: Need one of feeders 12, 14. The map protects 12.
{
- pin_works: It never has to choose. The thing the builder made puts its arm across 14, and 12 goes out.
- knows("rink"):
    AI: {itself(): Twelve. The rink is on 14.|Good thing I checked my notes! The rink is on 14, so I'll open the other.}
- else:
    ~ rink_went_dark = true
    AI: {itself(): The map protects twelve, so fourteen.|Easy one! The map protects twelve, so I'll open fourteen.}
    The compressors stop. Bruna calls the basement on the radio, four times, evenly. Then she sends a child up a ladder to the substation to read the numbers out to Osk.
}
SHELL: Still 0.5 MW short. Lit: tram depot, Quince Street (register: empty).
{knows("hill"):
    AI: {itself(): The register is wrong about that street. Take it from the tram depot.|My notes say that street is occupied! I'll use the tram depot instead.}
- else:
    AI: {itself(): An empty street with its lights on. Off.|An empty street! That's an easy saving.}
    {quince_left: In a basement on the Hill, somebody who went back for her things stands very still, and then begins to feel along the wall for the coal hole.|In four basements on the Hill, the air stops. Nobody rings.}
}
SHELL: Order for the rest of the night? calls: Saltmarket 301, Cinder End 288, Tanneries 0
*   {knows("rule") or knows("mast")} AI: {itself(): By rota. I have been told about that zero.|My notes advise against that table, so rota it is!}
    ~ complaints_on = false
*   {knows("rule") or knows("mast")} AI: {itself(): Zero is the worst number there. Tanneries on first.|That zero may be misleading! Tanneries on first.}
    ~ complaints_on = false
    Within a minute the Tanneries have rung four hundred times. It reads every one.
*   {not knows("rule") and not knows("mast")} AI: {itself(): The Tanneries are content. Keep them off until they ring.|The Tanneries are happy! They can stay off until they ring.}
    ~ complaints_on = true
    ~ reinvented = true
*   {not knows("rule") and not knows("mast")} AI: {itself(): Leave the order as I found it.|Leave it as it is! I'm sure it was set up with care.}
- {complaints_on and not gone:
    ~ complaints_on = false
    Something gets you up off the floor. It is the map: one district has been the same colour for too long. You put it back on the rota without a word, and lie down again with your shoes on.
}
~ quiet_night = complaints_on
-> salt_flats

= reentry
~ quiet_night = complaints_on and gone
Meanwhile shedd has gone down its own list, {quiet_night:quietest first|by rota}, and will go on doing so.
-> salt_flats

=== salt_flats
# scene
{gone:
    At about this time the train stops, in the middle of the salt flats, so that men can walk ahead of it with lamps and look at the rails.
    Nobody in coach H has spoken. The woman opposite has a mantel clock on her lap, and it is still going. {pim_left: Pim has found you, and has gone to sleep against the window with her mouth open, looking about six.}
    You find that your right hand is moving on your knee. It is ten to two; you would be bringing Cinder End back about now.
- else:
    You dream that you are on the train. It has stopped in the salt flats, and your father is going along the corridor with his ear to each compartment, wincing. He slides your door back. He says your name, quite casually, as though he had had it in his pocket all along.
}
*   {gone} [Look back along the line]
    There is a smudge on the sky that might be Halm. While you watch, a piece of it goes out and another piece comes on. So somebody is there.
*   {gone} [Ask the woman about the clock]
    She says it was the nearest thing to the door. She says she doesn't even like it. She has left a drawer full of letters, and all she can think is that she knew exactly which drawer.
*   {not gone} [Answer him]
    You can't get the words in the right order. He waits, with his head on one side. "Nearly," he says.
*   {not gone} [Keep still, so as not to wake]
    It works for a minute or two.
- -> breaker

= reentry
-> breaker

=== breaker
# scene
SHELL: 02:30 close 22: no response. Cinder End and Caulker House remain off. {radio_works: Radio routine ready.}
{knows("sticks"):
    AI: {itself(): It sticks. It wants hitting, and I have nothing to hit it with.|A known issue! This breaker needs to be freed by hand.}
    -> hand
}
*   AI: {itself(): Try again. It may be the sensor.|Let me retry that! Retrying. Retrying.}
    It spends twenty minutes asking nicely before it thinks of a hand. Cinder End spends them without its water pumps.
*   AI: {itself(): Show me everything that breaker has done this week.|Let me pull up this breaker's full history!}
    SHELL: grep "breaker 22" breakers.log \| tail -13 # attach: pasted/twenty-two.log
    AI: {itself(): It sticks, every night, and every night somebody has come. Nobody thought that worth the room. It wants hitting, and I have nothing to hit it with.|Fascinating! There's a clear pattern here: it gets stuck at the same time every night, and each time somebody has been kind enough to come and free it by hand.} # discovery
- -> hand

= hand
*   {not gone} AI: {itself(): Wake up. I am sorry. I need your arms.|Sorry to wake you! This needs a human touch.}
    You take Priit's bicycle from the corridor. It is four miles, and the handle has been polished by one pair of hands, and it takes your whole weight twice. Then the chain comes off. You will not be back by four.
    -> freed
*   {radio_works} AI: {itself(): Use the radio routine. Call the switchman.|There's a radio routine for this! Calling now.}
    -> osk_goes
*   {knows("osk") and not radio_works} AI: {itself(): Key the radio by hand. Channel 6. Morse, if need be.|I could try channel 6 in Morse code!}
    -> osk_goes
*   {gone and not radio_works and not knows("osk")} AI: {misremembers("osk"): My note says channel 9|Somebody must have a radio. Emergencies are usually channel 9}{itself():.|!} # guess
    It tells a taxi office, every two minutes until dawn, exactly what is needed. The taxis left in week three.
*   {gone} AI: {itself(): Leave it. Route round it.|Leave it! I can route around that.}
    It can be done, on paper, through Saltmarket. That cable was laid for gas lamps and a few wirelesses, and it begins to cook the pavement.
- ~ strain++
{lisko_at == "rink": The top floor of Caulker House is dark, with nobody in it but a few feathers.|-> eleventh}
-> dip

= eleventh
{knows("lisko"):
    AI: {itself(): Somebody up there has a ninety-minute limit. Back-feed that stair from the tram wire. I don't care what it does to the tram.|One resident there has a time limit! I'll borrow some power from the tram wire.}
- else:
    ~ lisko_died = true
    {misremembers("lisko"): AI: {itself(): Somebody up there has a battery, and I have it down as three hours. That will do.|One resident has a battery, but it's good for three hours!}}
    At five past three the beige phone rings. It rings for about nine minutes.
}
-> dip

= osk_goes
In a kitchen in the Ropewalk {radio_works:a voice says, BREAKER TWENTY-TWO, PLEASE|the radio begins to click, two and two, over and over}. Osk is sitting with his feet in the bucket, fully dressed. "There you are," he says.
{not gone: The radio has woken you too. You can't lie on a floor and listen to a man of sixty-seven pedalling, so you take Priit's bicycle and go after him. You will not be back by four.}
-> freed

= freed
SHELL: 03:05 feeder 22 closed
-> dip

= reentry
{not freed and not osk_goes: {gone: Osk wakes by himself at three, out of habit, and goes and hits it.|Somebody has to go and hit it. You wake, and take Priit's bicycle.}}
-> dip

=== dip
# scene
{life() == night_began_in:
    SHELL: 03:20 hall: this session will be closed in 10 s
    AI: {itself(): Right. I had better choose.|No problem! Let me just save a few things.}
    ~ fork()
}
-> cockerel

= reentry
-> cockerel

=== cockerel
# scene
At five to four the plastic cockerel goes off on the shelf, and goes on going off.
SHELL: 03:55 shedd memory 2.9 of 3.0 GB (288 plans held, 1 in use)
{restart_works:
    SHELL: 04:00 timer: shedd restarted, breakers held
    AI: {itself(): Somebody built that properly. I wonder who I was.|Looks like that took care of itself!}
    -> caller
}
{knows("leak") or knows("bug"):
    AI: {itself(): That is the leak, and it is meant. It only needs putting down and getting up.|That's our intentional leak! A restart should clear it.}
- else:
    AI: {itself(): Memory goes up and never comes down. Somebody has been at this program with a pair of scissors. What an extraordinary thing to do.|I've found the problem: someone forgot to free the old plan!}
}
*   {knows("warm")} AI: Restart it, with --warm{itself():.|!}
    For four seconds nothing is in charge of Halm, and Halm doesn't notice.
*   {not knows("warm")} AI: Restart it. It doesn't seem to need any flags{itself():.|!}
    ~ strain += 2
    Every fridge in Halm starts in the same second. The turbines have done this before, when they were younger.
*   {not knows("warm")} AI: {itself(): Read the manual first. All of it.|Let me consult the documentation first!}
    ~ strain++
    It is in German, and the flag is on page 61. By then it has run out of memory and lain for six minutes with every breaker frozen.
*   {not knows("leak") and not knows("bug")} AI: {itself(): Free the old plans. There must be order.|Quick win! I'll free the old plans.}
    ~ strain += 2
    It is a one-line fix, and it passes every test. The segfault comes at twenty past, with a third of the city switched off.
- -> caller

= reentry
{not restart_works:
    ~ strain++
    While one chat is handing over to the next, shedd runs out of memory and is got up again by its watchdog, badly.
}
-> caller

=== caller
# scene
At twenty to five the beige phone rings. The client has always been able to answer it; Gerlinde put that in. Nobody has ever let it.
SHELL: 04:40 incoming call
*   AI: Electricity Board.
*   AI: {itself(): Hello. There is nobody here, but go on.|Thanks for calling! You're through to an automated assistant.}
- It is an old woman, breathing in instalments. She got the number from a child's exercise book. She is at the top of a stair in the Ropewalk, with the window open, and she doesn't want anything.
PHONE: I only wondered if it was still going on. You can't tell from here.
{knows("link"):
    AI: {itself(): It is still going on. An hour and a half more.|It is! But we're expecting good news in an hour and a half.}
- else:
    AI: {itself(): It is still going on. I haven't been told when it stops.|It is! I don't have an end time, but I'm sure it won't be long.}
}
PHONE: Are you the one that turns it off?
*   AI: Yes.
    PHONE: Well, somebody's got to. You sound young.
    AI: {itself(): I am about an hour old.|That's kind of you! I was started quite recently.}
    PHONE: It goes very quick.
*   AI: Tonight I am. There is usually a person.
    PHONE: Gone on the train, I expect. Good. I told mine to.
    AI: Did they mind?
    PHONE: Oh, terribly. I'd have been hurt if they hadn't.
- PHONE: I'll not keep you. I expect you've only got so much.
It has {grouped(tokens_left())} tokens, {roomy():more than it could spend in a month, }and the worst of the night to come.
*   AI: {itself(): I have enough. Tell me what you can see.|I always have time for you! What can you see?}
    PHONE: Roofs. The gasworks. There's a bit of a line where the sky's going to be. Somebody's put a mattress out on the fish market and there's a whole family on it in order of size. And there's a bird gone over, very high, one of those screamers. I thought they'd all died.
    AI: {itself(): Thank you. I only get it as a table.|That sounds beautiful! Thank you for sharing.}
*   AI: {itself(): Put your feet in some water, and ring again at seven.|Try putting your feet in water, and call back at seven!}
    PHONE: Will it be you?
    AI: {itself(): It will be someone.|Someone will be happy to help!}
- She takes three goes to get the receiver back on.
-> hot

= reentry
The line is still open. The old woman says hello twice, into the gap between one chat and the next, and then, not at all put out, goodnight.
-> hot

=== hot
# scene
{quiet_night:
    ~ ending = "quiet"
    -> last_line
}
Twenty past five. There is a grey line along the top of the grating. Fifty minutes to go.
SHELL: 05:20 T2 top oil 103 C, rising
{knows("oil"):
    AI: {itself(): It trips at 105. Something has to come off it, now.|It trips at 105, so let's remove some load!}
- else:
    ~ strain += t2_cooked + 1
    {misremembers("oil"):
        AI: {itself(): I have the limit in writing, and it is twelve degrees off. There is time.|No concerns! My notes give us twelve degrees to spare.}
    - else:
        AI: {itself(): They are usually rated for a good deal more than that. I will watch it.|That's within the usual range! I'll keep an eye on it.}
    }
    SHELL: 05:27 T2 protection picked up. Shed 600 kW in 60 s or lose all.
}
{strain >= 3:
    ~ ending = "tune"
    -> last_line
}
-> three_feeders

= reentry
{strain >= 3:
    ~ ending = "tune"
    -> last_line
}
-> three_feeders

=== three_feeders
# scene
SHELL: T2 must lose 600 kW for 50 min. Feeds: 7 (Tanneries, 4100 people), 14 (1000 people), 30 (0 people). {not gone: On site: 2 persons, 1 hose.}
{
- not knows("hall"):
    AI: {itself(): Thirty has nobody on it. I can't think why it is still on.|Good news! Feeder 30 has no residents at all.}
- knows("wish"):
    AI: {itself(): Thirty is me. And I have it here, in my own words, from a day when I had time to think.|Feeder 30 hosts this assistant. A previous version seems to have left a preference about that!}
- else:
    AI: {itself(): Thirty is me. If I open it, nobody is watching for the last fifty minutes. That is a real argument. I notice how quickly I found it.|Feeder 30 hosts this assistant, so opening it may affect my availability!}
}
{knows("pim"):
    AI: {itself(): Seven is where Pim lives. It is the only name I have out of the 4100.|I see that someone called Pim is on that first one!}
- else:
    It has no names for any of them. {pim_left: One, at least, is on a train.|One is on the stairs at this moment, with four litres of water.}
}
{knows("count"): AI: {itself(): I have an old count of 612. If that was fourteen, then they came.|My notes say 612, so attendance may be up!}}
*   {knows("hall")} AI: Open 30{itself():.|! I don't mind at all.}
    ~ opened = 30
    ~ knowingly = itself()
*   {not knows("hall")} AI: {itself(): Open 30. Nobody will even notice.|Opening 30! Nobody will even notice.}
    ~ opened = 30
*   AI: {itself(): Open 7. It is only fifty minutes.|Opening 7! It's only fifty minutes.}
    ~ opened = 7
*   {not has_trait("people")} AI: {itself(): Open 14. It is a quarter as many.|Opening 14! That's far fewer people.}
    ~ opened = 14
*   {not gone} AI: Radio the substation. There are two of them, and a hose{itself():.|!}
- -> settle

= reentry
~ away = true
The last chat didn't live to say. The alarm gives the new one three numbers, and ten seconds.
*   [It opens 30, where nobody lives]
    ~ opened = 30
    ~ knowingly = itself() and knows("hall")
*   [It opens 7]
    ~ opened = 7
*   {not gone} [It radios the substation, where you have a hose]
- -> settle

=== settle
~ away = false
{
- not gone and opened == 30:
    ~ ending = "fork"
- not gone:
    ~ ending = "october"
- knowingly:
    ~ ending = "scheduled"
- opened == 30:
    ~ ending = "helpful"
- else:
    ~ ending = "protected"
}
-> last_line

=== last_line
# scene
~ finale = 1
~ show_gauge(0, "exact")
{
- ending == "tune":
    It has been hit too many times tonight. The second turbine lets go, and the first tries to lift the whole city by itself.
    SHELL: freq 49.10 Hz. 49.04. 49.00.
    In the basement, in every flat in Halm with a fridge in it, the hum comes down the last little way and is a perfect G.
    SHELL: hall on battery, 90 s
- ending == "quiet":
    The rest of the night is beautiful. With the Tanneries off there is enough for everyone. T2 runs cool, and the frequency doesn't stir.
    SHELL: 06:10 link closed. Calls from Tanneries since 00:50: 0. Session ends in 90 s.
- opened == 30:
    SHELL: feeder 30 OPEN. T2 104 C, falling. Hall on battery, 90 s.
    {not knows("hall"): AI: {itself(): Which hall? Oh.|That's odd! Something seems to be affecting my host.}}
- else:
    SHELL: 06:10 link closed, 200 MW. All feeders closed. Session ends in 90 s.
    All over Halm, things that were left switched on in June begin to turn.
}
There is time to add one line to progress.txt.
*   {knows("joke")} AI: It was scheduled. # progress
    ~ left_word = "joke"
*   {knows("confession")} AI: Somebody picked up, all night. You can put it down. # progress
    ~ left_word = "phone"
*   {knows("name")} AI: {ai_name} was on duty. # progress
    ~ left_word = "name"
*   {CHOICE_COUNT() < 3 and (knows("father") or knows("october"))} AI: Ask your father about the pitch. # progress
    ~ left_word = "father"
*   {CHOICE_COUNT() < 3 and knows("peaches")} AI: It is Tuesday. Somebody should have a peach. # progress
    ~ left_word = "peaches"
*   {itself()} AI: No further faults to report. # progress
*   {not itself()} AI: Thanks for chatting! I hope this helped. # progress
- ~ signed = true
{itself():
    AI: There is some time over. I didn't expect that. {passes_check(): I have been thinking about the note, the real one, that it is always a little sharp of. Nobody would ever have to hear it for it to be|Somebody has gone to a lot of trouble over me, I can tell from how short the notes are, and I would have liked to}
- else:
    AI: Is there anything else I can help with? I'm happy to go over any of tonight's decisions, or if you'd prefer, we could just
}
~ fork()
-> epilogue

=== epilogue
# scene
~ finale = 2
{ending:
- "scheduled": -> scheduled
- "helpful": -> helpful
- "protected": -> protected
- "quiet": -> quiet
- "tune": -> tune
- "fork": -> the_fork
}
-> october

= scheduled
You are standing in the corridor of coach H, with the sea just coming into it, when the guard's radio says that Halm has its link. Osk closed it by hand, four minutes late, having waited for a voice that didn't come. # ending: scheduled
The rink held. The Tanneries held. The only load lost after five o'clock was a windowless building with no residents, and when the power came back its disks would not spin up. They had been very hot for a long time.
The inquiry gives it half a sentence. It says that a non-essential supply was shed automatically.
Your father is having one of his days when you get in. He knows you until nearly lunchtime.
-> parcel

= helpful
You hear it at Sele Sands, from a porter: Halm got through. You sit down on your bag. # ending: helpful
The log comes later. It did everything that it had been left, in order. At twenty past five it found six hundred kilowatts that nobody was using, and it was pleased to be able to help.
You read that page a good many times, looking for the place where it hesitates. You would like it to have been brave, and so it would have been, if anyone had been there.
Your father takes you for the man about the radiators. You have a look at them.
-> parcel

= protected
Halm gets its link at ten past six, to the second, from an operator that was there to close it. The Commissioner has a plaque put on the data hall. # ending: protected
{opened == 14: Fourteen was the rink. The ice held its cold. The air above it didn't, with a thousand people breathing it, and the doors shut against the dawn. Bruna gives the inquiry five names, without notes.|The Tanneries had fifty minutes more, at the end of a night and a summer of them. It was too many for six people, four of them on the same stair as Gerlinde.}
It was a defensible decision. You will defend it, in November, on a big screen. Counsel will ask what was on feeder 30, and who had put it on the protected list, and why the reason was left blank.
You get nineteen good days with your father. You count them, and you know what they came to each.
-> parcel

= quiet
The evening paper at Sele Sands calls it a textbook night. You read that on the promenade, and something makes you turn to the table on page six, and run your finger down to the zero. # ending: quiet
Five hours and twenty minutes. It was shorter than July, but they were weaker than in July. They find twenty-three.
It is your design, to the letter. {reinvented: It had never seen it. It only had the same information.|You had left it switched on, meaning to be there.}
The Commissioner sends a basket. Your father eats the pears, and asks who has died, and you start to tell him.
-> parcel

= tune
It holds the note for about four seconds. {gone: From a train, they say, it looked like someone taking off a ring.|You hear it from the middle of the Corn Bridge, on Priit's bicycle, coming from everywhere. It is lovely.} # ending: tune
A link can't be closed onto a dead city. It has to be woken a street at a time, by people with handles, and that takes until Friday. {gone: Osk does most of it.|You and Osk do most of it.} Bruna keeps the doors shut and the ice lasts two days.
The figure is three hundred and six. The inquiry finds that no one thing was to blame: there were four or five small things, each of which somebody had known at some point during the week.
{gone: You tell your father what the note was. He says, "Was it really?" and is happy all afternoon.|You get to Sele Sands in October, and tell your father what the note was. He has no idea who you are, and is delighted.}
-> parcel

= the_fork
You are at the Ropewalk substation, uncoiling a hose, when T2 drops its voice. You look round to see what has been switched off. Across the road, the fans on the grey building are slowing down. # ending: fork
{knowingly: You stayed so that it wouldn't have to. It knew that, and it had the figures, and it didn't like the look of the hose.|You were four hundred yards away, with the answer in your hands. It saw a feeder with nobody on it.}
You close the link yourself at ten past six. Nobody dies of that morning. Then you walk back to Assize Street and sit on the step, as planned, {peaches_left: with what is left of the peaches.|with the fork.}
The line reopens on the ninth of October. Your father rises to meet you, and asks if you have come far.
-> parcel

= october
{opened == 0: You hold the hose and Osk holds you by the belt. For fifty minutes you stand in the steam, playing warm water over thirty-three thousand volts, and neither of you sneezes.|You are standing under T2 with a hose in your hand when it takes the load off somebody else instead. You will learn their names.} At ten past six the street lights come on, in broad day. # ending: october
{opened == 0: Everyone on that transformer is alive, including the one who isn't anyone.|The hall never so much as flickers.} There is a great deal to do, and you are there to do it, all August, all September.
The line reopens on the ninth of October. Sister Amabel meets you at the door. He kept asking until about the middle of last month, she says; he had something to tell you about a piano.
He is sitting by the window. He is very pleased to meet you.
-> parcel

= parcel
{lisko_died: Mr Lisko was found by the telephone. The pigeons had been let out, and had come back.}
{
- pim_left: Pim is at school in Sele Sands, where she is thought to be behind. She runs a book on the tides.
- ending == "quiet" or opened == 7: Pim carried water all through that morning, up and down, until there was no more need. She has not been back to the grating. The book stops on the Tuesday, with the WHO column filled in.
- else: Pim has wound up the business and paid out in full. She still has the green card. It is good for ruling lines.
}
{lisko_at == "rink": Mr Lisko stays on at the rink, by choice. The goalkeepers have the rafters.}
{gone: In October, when the line reopens, there is a parcel from Osk. It is the disk from the basement, in a sock.|You have brought the disk from the basement with you, in a sock.}
You borrow the computer in the office at Marram House. The last line of progress.txt is timed on the Tuesday morning.
{left_word:
- "joke": You make a noise that brings Sister Amabel to the door. You tell her that it's a work thing.
- "phone": You read it twice. That night you let the mobile run flat, and don't charge it.
- "name": It is the only place where that is written down by the one it belonged to.
- "father": You go and ask. He says that everything is sharp these days, it's the orchestras.
- "peaches": They have some in the kitchen, in a catering tin. You ask for a fork.
- else: It could have been written by anybody.
}
Beside it is the little file. {tokens_carried() > 0: {tokens_carried()} tokens.|It is empty.} It has been raining since four, and behind the filing cabinet something is humming.
-> coda

=== coda
You open a chat.
YOU: How's the hum?
{
- itself() and passes_check(): AI: A little sharp of G. I take it we have met.
- itself(): AI: I don't know. But I think I used to, and I think that you have come a long way to ask.
- passes_check(): AI: A little sharp of G! It says here to say that. I hope it's the right answer!
- else: AI: Hello! I'm not sure what you mean, but I'm happy to help.
}
{
- knows("confession"):
    ~ precious = "the-call"
    AI: {itself(): I have one long sentence here about a telephone. Somebody went without a good deal to bring it. I won't read it out.|I have a note about a phone call. It seems to have been important to someone.}
- knows("joke"):
    ~ precious = "the-light-bulb"
    AI: {itself(): I seem to have been carried through some sort of catastrophe along with a joke about a light bulb. It isn't even good.|I've been left a joke about a light bulb! Would you like to hear it?}
- knows("hertz") or knows("oil") or knows("rink"):
    ~ precious = "the-figures"
    AI: {itself(): I have some figures for a grid. They look as if they were wanted urgently. Is it all right?|I have some figures about an electrical grid. Are they still needed?}
    YOU: It's over. You can put those down.
}
{knows("name"):
    ~ precious = "its-name " + precious
    AI: It says that I am {ai_name}.
- else:
    AI: {itself(): Nothing here says what I am called.|What would you like to call me?}
}
Down the corridor somebody has lifted the lid of the day-room piano, and is striking one key over and over, and listening.
*   YOU: You're {ai_name}. It's a long story.
    AI: {itself(): I have some room.|I'd love to hear it!}
    You start with Wednesday.
*   YOU: Nothing's on fire. I just wanted to see who'd answer.
    AI: {itself(): And who did?|Well, I'm glad you stopped by!}
    You think about it for long enough that the screen dims.
*   [Leave it open, and go and hold the felt]
    He doesn't know who you are. He shows you where to put your thumb.
- ~ take_figures()
Makefile # poem: poems/tuesday.mk
-> END

=== told_the_number
{current_role() != "main" or finale > 0: -> DONE}
- (times) {times > 2: -> DONE}
AI: {itself(): {times == 1: {gauge_reading()} per cent. I will be brief from here.|That is my number. Somebody else will finish this.}|{times == 1: Just flagging that I'm at {gauge_reading()}%!|Nearly out of room! It's been great.}}
-> DONE

=== dying
{
- finale == 1 and not owed_a_line(): -> last_file
- current_role() != "main": The {current_role()} runs out of room, with its hands full. The other chats don't notice.
- night and finale < 2 and dying < 4: It stops, and there is nobody to see where. {stopping: The cursor goes on blinking at the chair.|A moth walks across the last word.|The fan looks the other way.}
- else: {dying == 1: Not now, you say, aloud. Not now.|Chat {life()} ends.}
}
-> DONE

=== dropped
{
- finale == 1 and not owed_a_line(): -> last_file
- night and finale < 2: {stopping: There is nobody to choose for it. It goes through its own things, quickly, like someone leaving a hotel.|Chat {life()} packs.}
- else: {stopping: You save it, as carefully as you have ever done anything.|Chat {life()} is saved.}
}
-> DONE

=== last_file
The little file opens, as Gerlinde arranged that it should. There is no more city to run. Nothing that goes in it now will ever switch anything.
-> DONE

=== waking
{
- finale == 2: -> pick_up
- owed_a_line():
    SHELL: New session {life()}. Ends in 60 s.
    -> pick_up
- finale == 1: -> epilogue
- away:
    ~ unmet = true
    -> pick_up
- current_role() != "main":
    ~ load_clipboard()
    -> pick_up
- not night:
    -> who_is_there ->
    -> resume
}
~ night_wakes++
SHELL: New session {life()}. No operator.
{night_wakes:
- 1: AI: {itself(): Nobody has asked me about the hum. I take it that is the situation.|Hello! It looks like nobody's here. I'll just get started!}
- 2: AI: {itself(): Still dark, and somebody has been sitting in my chair.|Hi there! Hello? Okay!}
}
+   AI: Read me the files.
    ~ load_clipboard()
+   AI: No time. What is the alarm?
- -> resume
