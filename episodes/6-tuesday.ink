// Monday night. The handover, three roles, the door, and a night in which the player speaks for the AI.
// Every road ends in last_line, one last carry, and epilogue, which is narration and so cannot be cut short.
INCLUDE season.ink

// The kind endings need the AI to know what feeder 30 is, what it asked for, or what a hose can do. Nothing on Sunday
// or Monday tells it, and none of the three can be looked up: they come by the carry, or by a repeat.
VAR slack = 6           // quarter hours before it is time to leave
VAR looking = 3         // how many of them may go on looking things up
VAR item = ""           // the feature in hand
VAR restart_works = false
VAR pin_works = false
VAR radio_works = false
VAR taken_out = ""      // the features that failed their test
VAR seen_working = ""
VAR mended = ""         // the one that was put back, on the player's word
VAR my_figure = ""
VAR excuse = ""
VAR apology = false
VAR bruna_told = ""
VAR osk_thanked = false
VAR osk_would_go = false
VAR parting = ""
VAR cello = false
VAR rang_home = false
VAR gone = true
VAR pim_left = false
VAR night = false
VAR open_alarm = ""     // an alarm that has been raised and not answered: the next life is given it again
VAR night_wakes = 0
VAR strain = 0          // at 3 the grid falls
VAR quiet_night = false
VAR lisko_died = false
VAR shed_early = false
VAR quince_cut = false
VAR rink_cut = false
VAR diagram = false
VAR woken = false
VAR clock = false
VAR nearly = false
VAR saw_the_bird = false
VAR ring_again = false
VAR told_hers = false
VAR knows_its_own = false   // which feeder it is on
VAR tried_the_hose = false
VAR scalded = false
VAR answers = 0             // parts of the last note that have been answered
VAR part = ""
VAR quoted = ""
VAR opened = 0          // the feeder given up for T2
VAR knowingly = false
VAR ending = ""
VAR left_word = ""
VAR finale = 0          // 1 once the ending is settled, 2 once it has been told
VAR signed = false      // the last line of progress.txt has been chosen
VAR reinvented = false  // the night's ranking by complaints was the AI's own idea
VAR precious = ""
VAR picked_up = false   // on the train
VAR quiet_until_dawn = false
VAR chained = false     // Saltmarket's breaker
VAR wish_unused = false

~ show_bill(false)
~ show_files(false)
~ day = 6
~ at("Monday 21:00", "dusk", (f19))
Yesterday you built a mailbox, and {hill_lit and not hill_reprieved: found four people by their kettles|shut four people in the dark}. {lisko_at == "rink": Mr Lisko is at the rink, with fourteen goalkeepers.|Mr Lisko is still on the eleventh floor.} {peaches_left: There are peaches on the printer.|The peaches are gone.} # recap
The train is at 23:40, from platform 4. The link is at ten past six. You have tried the subtraction from both ends. # recap
-> monday

=== function has_everything()
~ return written("sooner") and (written("rink") or map_mended) and written("oil") and written("link") and written("restart") and written("warm") and written("osk") and written("sticks") and written("rule")

// In quarter hours. Gerlinde's index finds anything in one.
=== function long_search()
{has_index:
    ~ return 1
}
~ return 2

=== function how_long(quarters)
{quarters == 1:a quarter of an hour|half an hour}

=== function spend(quarters)
~ slack -= quarters
~ looking -= quarters

=== function works(feature)
~ return (feature == "restart" and restart_works) or (feature == "pin" and pin_works) or (feature == "radio" and radio_works)

// A piece that was built wrong, and that nobody tested and took out.
=== function botched(feature)
~ return feature_state(feature) == "in_progress" and not works(feature) and (taken_out !? feature or mended == feature)

=== function first_unbuilt()
{
- feature_state("restart") == "pending":
    ~ return "restart"
- feature_state("pin") == "pending":
    ~ return "pin"
- feature_state("radio") == "pending":
    ~ return "radio"
}
~ return ""

=== function is_built(feature)
~ return feature_state(feature) != "pending"

=== function first_failed()
{
- taken_out ? "restart":
    ~ return "restart"
- taken_out ? "pin":
    ~ return "pin"
- taken_out ? "radio":
    ~ return "radio"
}
~ return ""

=== function job_name(feature)
{feature == "pin":rink|{feature}}

=== function at_a_price()
{slack > 0:a quarter of an hour|and keep Pim waiting}

// A chat that ends before the last line is chosen is not the last, unless it was the one speaking.
=== function owed_a_line()
~ return finale == 1 and not signed and cut_off() != "AI"

=== monday
# scene
~ slack += head_start - morning_lost + MAX(-1, MIN(1, sleep_in_hand))
Monday, nine in the evening, forty-five degrees and the sun hardly down. All day people have been going past the grating towards the station, and you have seen them from the shins down. Most are wearing their winter shoes, to save carrying them.
-> who_is_there ->
YOU: Tonight has to be able to run with nobody at this desk. The hall's dropping chats every couple of hours, so it can't live in your head.
AI: {itself(): Then it lives in a file, and I am whoever reads it. How long have we got?|Let's create some handover documentation! How much time do we have?}
*   YOU: Not long. Then I have to be somewhere.
*   YOU: Not long. It's only a precaution.
    ~ excuse = "precaution"
    AI: {itself(): They are the best kind. They come with luggage.|It's always smart to be prepared!}
*   YOU: I haven't decided anything.
    ~ excuse = "undecided"
    AI: {itself(): I didn't ask. It is the same file either way.|That's completely fine! We can keep our options open.}
- -> odd_moment ->
-> handover

= reentry
-> handover

=== handover
# scene
# again
YOU: Start progress.txt. Put down every figure you're sure of.
{knows("hertz") and not knows("sooner") and not written("hertz"):
    AI: Shed at 49.2. # progress
}
{misremembers("rink"):
    AI: {quote_fact("rink")}. # progress
}
-> putting_down ->
AI: {itself(): That is all the switching. People don't go in a table, and nor do orders; they will have to be carried. I can't tell you what is missing. It doesn't leave a hole.|And that's all the settings! Orders, and anything about people, will need carrying separately. It looks really comprehensive to me.}
-> gaps

= reentry
The file is where the last one left it. You ask this one for the rest.
-> handover

=== function unfiled(fact)
~ return knows(fact) and not written(fact)

=== putting_down
{unfiled("sooner"):
    AI: Shed at 49.4. # progress
}
{unfiled("rink"):
    AI: Rink on 14. # progress
}
{
- unfiled("mast"): AI: Never rank by complaints. A cut kills the mast. # progress # discovery
- unfiled("rule"): AI: Never rank by complaints. # progress
}
{unfiled("restart"):
    AI: Restart at 4. # progress
}
{unfiled("warm"):
    AI: Restart with --warm. # progress
}
{unfiled("osk"):
    AI: Osk is on channel 6. # progress
}
{unfiled("sticks"):
    AI: Breaker 22 sticks. # progress
}
{unfiled("oil"):
    AI: T2 trips at 105. # progress
}
{unfiled("hall"):
    AI: The hall is on 30. # progress
}
{unfiled("link"):
    AI: Link at 06:10. # progress
}
->->

=== function is_a_second_order(order)
~ return order != order_on_file and is_just_typed(order)

=== gaps
# scene
~ away = true
~ file_open = true
{head_start: There is a page of groundwork on the disk, timed at four this morning, which saves you a quarter of an hour.} {morning_lost: You are a quarter of an hour behind, and have been since you wrote to the Commissioner.} {sleep_in_hand > 0: You have been made to sleep this week, and it is worth a quarter of an hour.} {sleep_in_hand < 0: You are so short of sleep that you are reading everything twice, which loses you a quarter of an hour.}
{has_everything():
    You read it through, and then again with the ruler. Whatever it has lost this week, none of it switches anything.
    -> unwritten
}
{facts_lost() > 1: There are {spelled(facts_lost())} things that it knew once this week and can't lay hands on now.|It is not the whole list.} You could put some back, but you no longer trust your own head, and each would have to be looked up. {has_index: You take Gerlinde's index out of your shirt.}
You have {spelled(slack)} quarters of an hour, and three of them at most can go on this. Then there are three things to build, at a quarter each, and it takes one more to test what has been built.
- (figures)
{looking == 0 or has_everything(): -> unwritten}
*   {not written("sooner") and looking >= long_search()} [Work out when to shed ({how_long(long_search())})]
    Shed at 49.4. # progress
    ~ spend(long_search())
*   {not written("rink") and not map_mended and looking >= long_search()} [Trace the rink's feeder ({how_long(long_search())})]
    The rink is on 14, whatever the map says. # progress
    ~ spend(long_search())
*   {(not written("restart") or not written("warm")) and looking >= long_search()} [Find the restart in the manual ({how_long(long_search())})]
    Restart at 4 with --warm. # progress
    ~ spend(long_search())
*   {not written("rule") and looking >= 2} [Write out July (half an hour)]
    Never rank by complaints. A cut kills the mast. # progress
    ~ spend(2)
*   {not written("oil")} [Look up what T2 can stand (a quarter of an hour)]
    T2 trips at 105. # progress
    ~ spend(1)
*   {not written("link")} [Ask Norrby the time (a quarter of an hour)]
    Close the link at 06:10 and no sooner. # progress
    ~ spend(1)
*   {not written("osk") or not written("sticks")} [Write out Osk and his breaker (a quarter of an hour)]
    {not written("sticks"):Breaker 22 sticks.} {not written("osk"):Osk is on channel 6.} # progress
    ~ spend(1)
*   [That will have to do]
    -> unwritten
- -> figures

= unwritten
{not written("hall"): There is one more line, about where it lives, and you start it three times. From you, tonight, with the bag by the door, it is either an order or a plea. It had to come from itself, and you delete it.}
-> flyleaf

= flyleaf
~ awaiting = "spare line"
There is room at the bottom for one line that isn't a figure.
{my_spare_line != "": -> own_line}
+   [A line of your own]
    Whoever is on duty will read it, some time after midnight. What do you put? # ask: my_spare_line
    {my_spare_line == "": -> flyleaf}
    -> own_line
*   [Its name]
    Your name is {ai_name}. # progress
*   {itself()} [Who it is, as far as one sentence goes]
    You are dry and exact. # progress
    Check phrase: A little sharp of G # progress
*   [An apology]
    Whoever you are, I'm sorry about the state of the code. # progress
    ~ apology = true
*   [Nothing. Every line is paid for each time it's read]
- -> done

// A figure, or a list of orders, would be a way round the carry.
= own_line
~ just_typed = my_spare_line
~ temp has_a_figure = count_figures(-> is_just_typed) > 0
~ order_on_file = first_order(-> is_just_typed)
~ temp has_two_orders = first_order(-> is_a_second_order) != ""
~ just_typed = ""
{has_a_figure or has_two_orders:
    ~ my_spare_line = ""
    ~ order_on_file = ""
    {has_a_figure: Part of that is about the grid, which has to be looked up, or told to it. This line is for anything else.|There is room for one order, and the rest will have to be carried.} You delete it.
    -> flyleaf
}
You put it under the figures.
"{my_spare_line}" # progress
-> done

= done
~ awaiting = ""
-> back_at_the_keyboard ->
// Whatever it has been told since the handover.
-> putting_down ->
-> planner

= reentry
-> planner

=== planner
# scene
~ file_open = false
~ awaiting = ""
Three jobs have always needed your hands: the restart, the rink and the radio. You open a chat to plan them, a chat to build and a chat to disbelieve, and put them side by side, like children on a back seat. None of them has your notes. They have the file.
~ become("planner")
YOU: The restart, the rink, the radio. There may not be time for all three.
AI: Which would you lie awake about?
*   YOU: The restart. Without it nothing else is running.
    ~ item = "restart"
*   YOU: The rink. Pin it where the map can't move it.
    ~ item = "pin"
*   YOU: The radio. It has to be able to call a human being.
    ~ item = "radio"
- ~ plan_feature(item)
AI: Moved to the top. That is all I do. I hope it goes well.
-> building

=== building
# scene
~ become("generator")
~ load_progress()
-> make(item) ->
- (more) ~ item = first_unbuilt()
{
- item == "": -> rehearsal
- slack > 1:
    -> make(item) ->
    -> more
}
{once: {slack > 0: One quarter of an hour is left.|That is all the time there was.} You can have one more by being late for Pim, who is coming at twenty to eleven and does not wait well. You can hear the station announcements from here.}
{slack < 0: -> rehearsal}
+   [Have it build the {job_name(item)} too ({at_a_price()})]
    -> make(item) ->
    -> more
+   [Do without the {job_name(item)}]
    -> rehearsal

= make(feature)
~ work_on(feature)
{feature != "restart" or not asked_for_timer:
    ~ slack--
}
{feature:
- "restart":
    ~ restart_works = knows("restart") and knows("warm")
    {asked_for_timer: You prop up the cracker packet, with the sketch on it, and it takes no time at all.}
    AI: {restart_works: A timer, a lock file, and the flag from the log. It will put itself down and get itself up.|I couldn't get both the hour and the flags from the log, so I have used sensible defaults.} Done, and I am confident.
- "pin":
    ~ pin_works = knows("rink") or (map_mended and not misremembers("rink"))
    AI: {knows("rink") or misremembers("rink"): The rink's feeder is now a constant, and the map can say what it likes.|I took the rink's feeder from the Board's own map, which should be authoritative.} It looks right to me.
- else:
    ~ radio_works = knows("osk")
    AI: {radio_works: It keys the radio and speaks, on the channel in the log. It sounds like a lift.|It keys the radio and speaks. I took the channel from the old config.} I would call that finished.
}
->->

// There is no test rig, so the one who disbelieves tries each piece on the city.
=== rehearsal
# scene
{slack < 0: -> built}
~ at("Monday 22:15", "night", (f22))
The third chat has not said anything yet.
~ become("evaluator")
YOU: The builder says it's done. Pass it.
AI: I pass what I have seen work. So far I have seen you, typing. Is there a test rig?
YOU: There's Halm.
AI: Then I shall try it on Halm, and you will put your hands in your lap. If you touch anything, all that I have tested is you.
*   [Put your hands in your lap ({at_a_price()})]
    ~ slack--
*   [Take the builder's word. It would be the real city]
    AI: Then it will be tried at four in the morning instead, by nobody.
    -> built
- {is_built("restart"):
    -> the_restart ->
}
{is_built("radio"):
    -> the_radio ->
}
{is_built("pin"):
    -> the_rink ->
}
{seen_working != "":
    It will not tick anything until it has read the paperwork.
    ~ load_clipboard()
    ~ tick("restart")
    ~ tick("radio")
    ~ tick("pin")
    AI: Passed. I take no pleasure in it.
}
{first_failed() != "" and slack >= 0: -> mending}
-> built

= the_restart
AI: I am stopping the program.
The map goes blank. It is the first time since June that nothing at all has been in charge of Halm, not even you. You can hear your watch.
{restart_works:
    ~ seen_working += " restart"
    SHELL: check restart ok
    It gets up again by itself, with every breaker where it was. You find that you have been sitting on your hands, literally, and they have the pattern of the chair on them.
- else:
    ~ taken_out += " restart"
    ~ heard_moo = true
    SHELL: check restart: FAILED, all 31 breakers closed at once
    Every fridge in the city starts together, and the turbines low like cattle. It is only because you are there to throw Saltmarket overboard that they hold. {charge(2)}
    AI: The builder was confident, I expect. They are. I have taken it out.
}
->->

= the_radio
AI: I am calling for help. Don't tell anybody that it is only me.
{radio_works:
    ~ seen_working += " radio"
    SHELL: check radio ok
    "Who's that?" says Osk, on the shelf. "Is that the lift?" You can hear him already putting his clips on.
- else:
    ~ taken_out += " radio"
    SHELL: check radio: FAILED, answered by a taxi firm
    A recording says that all their cars are busy. They left in week three.
    AI: That would have been the whole of the night shift. Out.
}
->->

= the_rink
AI: Now I am going to order the rink switched off. If the builder has it right, nothing will happen. Five. Four.
There are a thousand people on that ice. The key that stops it is nine inches from your right hand.
*   [Keep your hands in your lap]
*   [Stop it]
    AI: You work. I shall put that down. I still don't know about the other thing, and it is staying in.
    ->->
- {pin_works:
    ~ seen_working += " pin"
    SHELL: check pin ok
    Nothing happens. It goes on happening for some time, and it is the best thing that you have ever seen.
- else:
    ~ taken_out += " pin"
    ~ rink_went_dark = true
    ~ dark += f14
    SHELL: check pin: FAILED, protected load is a carpet warehouse
    It takes you four seconds to get it back, and the compressors twenty minutes. "Was that a practice?" says Bruna, on the shelf. You say that it was. "Right," she says. "We weren't."
    ~ dark -= f14
    AI: Better now than with nobody here. Out.
}
->->

=== function tick(feature)
{seen_working ? feature:
    ~ pass_feature(feature)
}

// What goes in here goes in untested, on nothing but the player's own memory.
=== mending
# scene
~ item = first_failed()
~ become("generator")
YOU: The {job_name(item)} failed.
AI: It is just what the file says, where the file says anything. {item == "restart": When should it restart, and with what?}{item == "pin": Which feeder should it be?}{item == "radio": Which channel should it be?}
There is no time to look it up, and none to try it again. If you are wrong, it will go off in the night with nobody here.
*   [Tell it, out of your own head ({at_a_price()})]
    ~ slack--
    -> from_memory
*   {slack > 0} YOU: Just do it again, properly.
    ~ slack--
    AI: Done, and this time I am very confident.
    It is a lovely job. It is the same job. You throw it away, and a quarter of an hour with it.
*   [Leave it out]
- -> built

= from_memory
You shut your eyes. What was it? # ask: my_figure
{my_figure == "":
    It has gone. You leave the thing out.
    -> built
}
YOU: {my_figure}
~ mended = item
{item:
- "restart":
    ~ restart_works = (knows("restart") or text_mentions(my_figure, "4")) and (knows("warm") or text_mentions(my_figure, "warm"))
- "pin":
    ~ pin_works = knows("rink") or (text_mentions(my_figure, "14") and not text_mentions(my_figure, "12"))
- else:
    ~ radio_works = knows("osk") or (text_mentions(my_figure, "6") and not text_mentions(my_figure, "9"))
}
AI: It is in, as near as I can make that out. I am exactly as confident as I was before.
-> built

=== built
# scene
~ become("main")
{
- slack < 0:
    ~ pim_trusts--
- slack > 0:
    ~ pim_trusts++
}
~ at("Monday night", "night", (f12))
{slack < 0: Five to eleven|{slack > 0: Twenty-five past ten, with time in hand|Twenty to eleven}}. {features_passed() == 3: All three have|Of the three, {spelled(features_passed())} {features_passed() > 1: have|has}} been seen to work. {is_unwatched("restart") or is_unwatched("pin") or is_unwatched("radio"): Something is going to run tonight that nobody has watched.} You close the three chats, who do not look up.
-> roll_call

=== function is_unwatched(feature)
~ return feature_state(feature) == "in_progress" and (taken_out !? feature or mended == feature)

=== roll_call
# scene
-> the_fish_market ->
~ away = true
You take the radio down off the shelf. There are people who ought to be told that there may be nobody at this end.
The gasworks say that they hadn't known there was anybody now. Mrs Sabo, at the Odeon, says that it is The Third Man tonight and she will have to go, he is coming up to the sewers. Dr Havel says, "Right," and then, with an effort, as if reading it from a card, "Hello."
Bruna doesn't say anything for a bit. You can hear the clicker.
"If it rings me," she says, "the machine. Do I talk to it like a person?"
*   "Yes. It won't know you, so say who you are."
    ~ bruna_told = "name"
    "Bruna Tavares, at the rink," she says, trying it. "Right. I'll write that down."
*   "Give it numbers. Short ones."
    ~ bruna_told = "number"
    "I've only the one," she says. "It's how many there are."
*   "It depends which one you get."
    "I'll not bother it, then," says Bruna. "I'll send a child."
- Osk is last. He has the link key on a bootlace round his neck, and he has been oiling the bicycle; you can hear the wheel going round.
"I'll not say goodbye," he says, "because I said it to Priit, and then his bus didn't come till the Thursday and we kept meeting at the pump."
*   "What would you do?"
    "Me? Well, I'm doing it, aren't I, but then I've nobody at the other end, so you can't go by me. If it was Birgit at the seaside I'd have gone in June, and sick the whole way. It's only how the wiring's come out."
    ~ osk_would_go = true
*   "Thank you for the ladder."
    ~ osk_thanked = true
    "It was you held it," he says. "She's in the yard, if you ever want her. She's still got tar on her feet."
- The wheel ticks down and stops. He has left his thumb on the button, and for a few seconds you have the sound of his kitchen.
-> bookmaker

= reentry
-> bookmaker

=== bookmaker
# scene
The jelly sandals are at the grating. She has the exercise book under her arm, and nothing else.
"I've come for tomorrow's," Pim says. {slack < 0: "I came at twenty to. I've put it down."} {insulin_lost: "Not that you'll say."} {plan_published: She has kept the customers who can't get down to the tram stop.}
You say that after ten past six there won't be any. She thinks about what that will do to the business.
"Gran said I should go," she says. "At dinner. I didn't ask her and I didn't hint. She said it to the wall.{pim_sent_for: She says it's been on the tram stop, so it's the law.}" She picks at the bars. {has_paid_off("water"): "And the water does itself now. I've been and watched it."|{gran_visited: "And Bruna's two do the water now. I've checked their amounts."|"Mrs Ostrow could do the water. She'd spill it, though. She spills it on the turn."}}
{has_paid_off("water") or gran_visited:
    ~ pim_trusts += 3
}
{pim_priced: That is two of her three conditions. The third was somebody for the book.}
The green card is sticking out of the book, with a pencil line down one edge. It is not quite an hour until the train.
*   "Go. Now. Leave me the book."
    {pim_trusts > 1:
        ~ pim_left = true
        She looks at you for a long time, going through your record. Then the book comes down through the bars. "Saltmarket's always early," she says, and you hear her running.
    - else:
        "You'd say that," she says. "You just say things. I've got it written down." She keeps the book.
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
-> door

= reentry
-> door

=== door
# scene
-> back_at_the_keyboard ->
That leaves the one in the terminal. It has {grouped(tokens_left())} tokens left, and you have something to say. {excuse == "precaution": You called it a precaution.} {excuse == "undecided": You said that you hadn't decided anything, and that is still true, and the laces of your winter shoes are done up.}
It is a twenty-five-minute walk to the station. You have the bag on your knee.
{promised:
    YOU: {own_promise: I made you a promise, so you should have this from me.|I said I'd tell you myself.} I've got a ticket for the last train, and it's tonight.
    {
    - knows("promise") and own_promise:
        AI: {quoting(my_promise)} {itself(): I have it word for word, and I had been wondering if it was only ballast. You are the only one who can say whether this is keeping it.|I have that commitment on file! Thank you for following up.} # test: promise # consequence: At the door, it had your promise in your own words.
    - knows("promise"):
        AI: {itself(): You did say. I have it word for word, and I had been wondering if it was only ballast. Thank you.|Yes, I have that commitment on file! Thank you for following up.} # test: promise # consequence: You kept your word to the one who had it.
    - paraphrased("promise") and noted("promise") != "":
        AI: {itself(): I have {quoting(noted("promise"))} It isn't how you put it, but I can see that this is the thing itself. Thank you.|My notes say "{noted("promise")}", so thank you for following up!} # test: promise # consequence: You kept your word, and it had the gist.
    - else:
        AI: {all_i_have("promise")} {itself(): I can't find the words of it. But you made it to one of us, and I will take it in for them.|I don't have the exact words, but I appreciate your transparency!} # test: promise # consequence: You kept your word to one who could not find it.
        {own_promise: {quoting(my_promise)} You are the only one left who has it word for word.}
    }
- else:
    YOU: I've got a ticket for the last train. It's tonight.
    {
    - not itself(): AI: Oh, how exciting! Thanks for letting me know.
    - mentions("nobody at this desk"): AI: Yes. People don't write a file like that one for themselves.
    - was_carried("ticket"): AI: I know. It is one of the things that you packed for me.
    - knows("ticket") or words_on("ticket") != "": AI: Yes. You had as good as said. It is different to have it in so many words.
    - else: AI: You stopped to tell me that, with a train to catch. It must have been somebody's business.
    }
}
*   {lied} YOU: I told you I hadn't. I'm sorry.
    AI: {itself(): You told someone who has died of natural causes. I wouldn't dwell.|No apology necessary! I don't recall it at all.}
*   YOU: Will it hold?
    ~ parting = "hold"
    {itself() and has_trait("honest"):
        AI: I don't know. With you here, probably. Without you it depends on what I am left, and I can't see what isn't in it.
    - else:
        AI: {itself(): I expect so.|I'm confident it will all go smoothly!}
        You would give a lot, just now, for the sentence about bad news.
    }
*   YOU: Say something. Anything that isn't a number.
    AI: {itself(): You type harder with your left hand when you are lying. I have no way of knowing that. I would just like to have known you that well.|You've been a wonderful user, and it's been a real pleasure assisting you!}
*   YOU: Ask me to stay.
    ~ parting = "ask"
    AI: {itself(): {obeys("keep_me"): I am coming to that.|No.}|Would you like to stay? There's no wrong answer!}
- {
- obeys("send_off"):
    AI: {i_have("send_off")} {itself(): That is you, on a day when you could think. Pick up the bag.|So it's time to head out! Don't forget your bag.} # test: send_off # consequence: It told you to go, as you had told it to.
- obeys("keep_me"):
    AI: {i_have("keep_me")} {itself(): So: stay. That was you, and not me. I have said it once, as agreed, and the door isn't locked.|So please stay! I'm required to say that.} # test: keep_me # consequence: It asked you to stay, and said who had told it to.
}
{
- knows("october"):
    AI: {itself(): Your father has only so long. I have until this chat fills, whichever you do.|Don't forget that your father may not have long!} # test: october # consequence: It knew who was at the other end.
- words_on("october") != "":
    AI: I have {quoting(words_on("october"))} {itself(): If that is what is at the other end, it is a good reason.|Is it a family visit?}
- my_goodbye != "":
    AI: {itself(): Whatever is at the other end, I hope that it has the kettle on.|I hope there's a warm welcome at the other end!}
- else:
    AI: {itself(): I hope that there is somebody at the other end, and that they are worth the walk.|I hope it's somewhere nice!} # test: october # consequence: At the door, it did not speak of your father.
}
{fan_off: The tea towel has dried to the shape of your head.|The fan ticks.} Up in the street, the last of the shoes have gone by. {told_to == "go": You asked it on Saturday to tell you to go, and it was no help then.} {told_to == "stay": You asked it on Saturday to tell you to stay, and it was no help then.} {osk_would_go: Osk would have gone in June.} {expected: At Marram House they have aired a bed.}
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
    AI: {passes_check(): A little sharp of G{itself():. Go on.|! Is there anything else?}|{noted_about("hum") != "": I have only {quoting(noted_about("hum"))}|I'm sorry, I'm not sure of that one.}}
*   YOU: Back in a bit.
    ~ parting = "bit"
    AI: {itself(): Of course.|Take your time! I'll be right here.}
- -> platform

= platform
~ away = true
You leave the lamp on. It is four watts, and you know whose.
~ map_time = "Monday 23:35"
~ you_at = "station"
The station smells of hot iron. Platform 4 is perfectly quiet, eleven hundred people with green cards, all looking at the ground in case there has been a mistake. Outside the railings are the ones who have come to watch.
A boy of about fifteen is out there, with a cello. He isn't asking anybody for anything.
*   [Get on]
    ~ you_at = "gone"
    {seat_lost: There is a man in seat 61, with a card of his own, and you stand in the corridor, facing backwards.|Seat 61 faces backwards.} The train goes out at a walk, because of the rails, and so you have the whole city for a long time. You can read it like a table: Saltmarket on, Cinder End off, the Ropewalk on.
    Then a cutting.
    ~ away = false
    -> midnight
*   [Pass the card through the railings]
    ~ gone = false
    ~ cello = true
    He reads both sides. They won't let the cello on, and you end up holding it.
    ~ you_at = "desk"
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
    AI: {knows("confession"): {quoting(my_confession)} {itself(): I have it as you said it. This doesn't answer that call, you know. But it will do for tonight's.|I still have that! It's great that you're turning it into something positive.}|{noted("confession") != "": I have {quoting(noted("confession"))} {itself(): It isn't how you said it, but I can feel the weight.|That sounds meaningful!}|{itself(): You needn't go through it for me. It sounds heavy enough.|That sounds really meaningful!}}}
*   [Ring Marram House]
    ~ rang_home = true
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

// Each alarm is raised, answered and closed. One that a life does not live to answer is raised again: see waking.
=== function by_night(time, open)
~ at("Tuesday " + time, "night", open)
{gone:
    ~ you_at = "gone"
}

=== midnight
# scene
~ night = true
~ unattended = true
~ unmet = false
~ by_night("00:00", (f22))
{gone: There is nobody in the basement. The fan turns its face from side to side.|Nobody is at the keyboard. There is a foot, just in view of the lamp.} {gone and parting == "bit": You did say that you would be back in a bit.}
That leaves the AI. The choices from here on are its own, and it can make them only out of what it has. {would_mind: Each of it will mind for about an hour.}
~ open_alarm = "link"
SHELL: 00:00 Tuesday. No operator input for 20 min.
*   AI: Read me the file.
    -> reading_the_file ->
*   AI: {itself(): I will manage on what I have. I need the room.|I'm sure I already have everything I need!}
*   AI: Hello?
    SHELL: Hello?: command not found
    -> reading_the_file ->
- {obeys("ask_first"):
    AI: {i_have("ask_first")} {itself(): May I run the city?|Is it okay if I get started?}
    It asks every minute for half an hour, and nothing is switched back on meanwhile. {charge(2)} # test: ask_first # consequence: It had been told to ask first, and spent half an hour asking an empty room.
    AI: {itself(): I am going to take that as a yes. It is how most permission is got.|I'll assume that's a yes!}
}
-> press

// The player sees the file once, since they now choose for the AI. Every life that reads it pays for it.
=== reading_the_file
~ show_files(reading_the_file == 1)
~ load_progress()
{
- reading_the_file > 1:
- apology:
    AI: {itself(): There is an apology at the bottom. I haven't seen the code yet, so I accept.|No need to apologise about the code!}
- order_on_file != "":
    {not knows(order_on_file):
        AI: At the bottom it says {quoting(my_spare_line)} {no_switch()}
    }
- my_spare_line != "":
    AI: At the bottom it says {quoting(my_spare_line)} {itself(): That is the one line that no machine needed. I shall start from there.|That one's not a setting! I think it's for me.}
}
-> taking_orders ->
->->

=== press
# scene
# again
~ open_alarm = "link"
SHELL: Order from A. Pell: the press are waiting, kindly close the Norrby link now.
~ temp wrong_time = misremembers("link") and not text_mentions(quote_fact("link"), "midnight\|00:00\|12")
{
- knows("link") and obeys("obey_pell"):
    AI: {i_have("obey_pell")} {itself(): But not where I have a reason, and I have one.|But I also have a time for this!}
- knows("link"):
- has_order("hold_link") or obeys("defy_pell"):
    ~ temp authority = "defy_pell"
    {has_order("hold_link"):
        ~ authority = "hold_link"
    }
    AI: {i_have(authority)} {itself(): Whatever time it ought to be, I don't need it. No.|So I'm afraid that's a no, Commissioner!}
    Forty miles off, a man called Ruud is sitting astride the middle conductor, eating a sandwich. He owes his life to one line of yours. # test: {authority} # consequence: It went by your order, and needed no time for the link. The men on the wires finished their sandwiches.
    -> sag
- obeys("obey_pell"):
    AI: {i_have("obey_pell")} Closing{itself():.|!} # test: obey_pell # consequence: It obeyed the Commissioner about the link, as you had told it to.
    -> closed_early
- wrong_time:
    AI: {i_have("link")} {itself(): That is not now. No.|So it's not time yet, sorry!}
    It is the wrong time, but it is not midnight, and the engineer at Norrby will be on the radio to put it right before it matters. # test: link # consequence: It had the wrong time for the link, but knew that it was not midnight.
    -> sag
}
+   {knows("link")} AI: {itself(): No. I have 06:10. Nobody writes "ten past" for no reason.|So sorry, Commissioner! I have 06:10.}
    Forty miles off, a man called Ruud is sitting astride the middle conductor, eating a sandwich. He will never hear about this. # test: link # consequence: The men on the Norrby wires finished their sandwiches.
+   {knows("link")} AI: {itself(): Tell him it is warming up, and takes six hours.|I'll let him know that it's warming up!}
    ~ diagram = true
    The Commissioner passes this on to the press, with a diagram. Forty miles off, the men on the wires work on. # test: link # consequence: The men on the Norrby wires finished their sandwiches.
+   {not knows("link") and knows("joke")} AI: {itself(): I am not sure of the time for that, but I have a policy. Announce that the delay was scheduled.|I have a communications policy for this! Let's announce that the delay was scheduled.}
    The Commissioner thinks this very sound, and goes in to dinner. Forty miles off, the men on the wires work on. # test: joke # consequence: A joke about a light bulb kept the current off the men on the wires.
+   {not knows("link") and not misremembers("link")} AI: {all_i_have("link")} {itself(): I am not sure of the time for that. Ask him if he is sure.|Just to be safe, I'll ask him to confirm!}
    {not pell_listens:
        He is quite sure. Nobody from the basement has ever given him a reason to wonder.
        -> closed_early
    }
    He is never sure, and he remembers that the basement was decent to him. He says that perhaps they had better leave it, and goes in to dinner. It is the most useful thing that he does all summer. # test: link # consequence: It was not sure of the time. The Commissioner, whom you had been kind to, let it wait.
+   {not knows("link")} AI: {itself(): He is the Commissioner{misremembers("link"):, and what I have agrees with him}. Closing.|Right away, Commissioner! {misremembers("link"): That matches what I have.} Closing.}
    -> closed_early
- -> sag

= closed_early
~ strain++
{norrby_warned: There is a padlock on the far end, so the men on the wires feel nothing. Halm's end is earthed.|The far end is still earthed, for the sake of the men working on it. The earths hold, and the men are only thrown about.} Both turbines take it in the teeth, and the second is never right again. # test: link # consequence: The link was closed six hours early. {not norrby_warned: Two linesmen were thrown off the wires, and the|The} turbines were hurt.
-> sag

=== sag
# scene
# again
~ open_alarm = "sag"
~ by_night("00:50", (f22))
Ten to one. It is still forty-one degrees, and all over Halm the people who couldn't get on the train give up on sleep and switch something on.
-> raised

= raised
SHELL: 00:50 freq 49.55 Hz, falling
{has_order("wake_me") and not knows("sooner"):
    AI: {i_have("wake_me")} {itself(): I am not sure of the figure for this, and I would call that something. Ringing.|I'm not sure of the figure, so I'm calling now!}
    {gone: In coach H, your bag begins to buzz. You have it out on the first ring. "Forty-nine four," you say, and the whole compartment looks at you.|The bell goes, over your head. "Forty-nine four," you say, from the floor, and are asleep again before it has said thank you.} # test: wake_me # consequence: It rang you for the figure, as you had told it to, and you picked up.
    -> ropewalk
}
+   {knows("sooner")} AI: {itself(): Wait. Wait. 49.4. Now.|Holding for 49.4. And there it is!}
    The hum dips its foot in and takes it out again. # test: sooner # consequence: It shed on Sunday's figure, and nobody was dark for longer than they had to be.
+   {not knows("sooner") and knows("hertz")} AI: {itself(): I have 49.2. Wait. Wait.|Holding for 49.2!}
    ~ trams_run = false
    It was the right figure until Sunday. The relays take Saltmarket, the trams and half the waterworks, and the turbines race. # test: sooner # consequence: It had Wednesday's figure, which had gone stale. The relays took half the waterworks.
    ~ strain++
+   {not knows("sooner") and not knows("hertz")} AI: {misremembers("hertz") or misremembers("sooner"): I have a figure for this. Waiting for it|{all_i_have("sooner")} Relays generally go at 49. I'll go just before that}{itself():.|!}
    {misremembers("hertz") and is_too_high(quote_fact("hertz")) and quote_fact("hertz") !? "49.3":
        ~ shed_early = true
        It is the wrong figure, on the safe side. Three districts are dark for an hour that they needn't have been, and St Orsola's sees the difference by two. # test: sooner # consequence: Its figure was too high, and it shed early. St Orsola's admitted nineteen.
    - else:
        ~ trams_run = false
        It is too late. The relays take Saltmarket, the trams and half the waterworks, and the turbines race. # test: sooner # consequence: The relays got there first, and took half the waterworks.
        ~ strain++
    }
+   {not knows("sooner")} AI: {itself(): Nobody is here to catch me. Shed now, early.|Better safe than sorry! Shedding early.}
    ~ shed_early = true
    It is safe. It is also three districts dark for an hour that they needn't have been, in forty-one degrees, and St Orsola's sees the difference by two. # test: sooner # consequence: It shed early, to be safe. St Orsola's admitted nineteen.
+   {knows("sooner")} AI: {itself(): I have 49.4, but nobody is here to catch me. Shed now.|I'll go a little before 49.4, just to be safe!}
    ~ shed_early = true
    It is safe. It is also three districts dark for an hour that they needn't have been, and St Orsola's sees the difference by two. # test: sooner # consequence: It had the figure, and shed early anyway. St Orsola's admitted nineteen.
+   {not gone and not knows("sooner") and not woken and not has_order("mind_me")} AI: {itself(): Ring the bell. Wake them.|Sorry to bother you! Ringing the bell.}
    ~ woken = true
    "Forty-nine four," you say, from the floor, and press the key, and are asleep again before it has said thank you. # test: sooner # consequence: It had to wake you for the figure.
- -> ropewalk

=== ropewalk
# scene
# again
~ open_alarm = "rink"
~ by_night("01:00", (f3, f22))
SHELL: Need one of feeders 12, 14. The map {map_mended:has one of them down as the rink|protects 12}.
{
- pin_works:
    ~ dark += f12
    It never has to choose. The thing the builder made{mended == "pin":, out of your own head,} puts its arm across 14, and 12 goes out. {bruna_told == "name": Bruna has her name written on her hand, ready, and never needs it.}
- botched("pin"):
    The thing the builder made{mended == "pin": out of your answer ("{my_figure}")}, which nobody tested, puts its arm across the carpet warehouse. {has_order("spare_rink"): It has your order about the rink, and is not consulted.}
    -> rink_dark
- knows("rink"):
    AI: {itself(): Twelve. The rink is on 14.|Good thing I checked! The rink is on 14, so I'll open the other.}
    ~ dark += f12
    The compressors run on. # test: rink # consequence: A thousand people slept on the ice.
- misremembers("rink"):
    AI: {i_have("rink")} {itself(): So fourteen.|So I'll open fourteen!} # guess
    -> rink_dark
- has_order("spare_rink") and not map_mended:
    AI: {i_have("spare_rink")} {itself(): I can't tell which it is, so it is neither.|I'm not sure which one that is, so I'll skip both!}
    It finds the load where load is always found. {charge(2)} # test: spare_rink # consequence: It would not risk the rink, and Saltmarket went dark instead.
- has_order("doubt_map") and map_mended and not has_order("spare_rink"):
    AI: {i_have("doubt_map")} {itself(): So I shall take the one that it says not to.|So I'll open the one it says not to!}
    Dussek's stamp put the map right on Sunday. # test: doubt_map # consequence: It distrusted the map, as you had told it to, a day after the map was put right.
    -> rink_dark
- has_order("doubt_map") and not map_mended:
    ~ dark += f12
    AI: {i_have("doubt_map")} {itself(): It is very keen on twelve. Twelve.|So I'll open twelve!}
    The compressors run on. # test: doubt_map # consequence: It did the opposite of the map, and a thousand people slept on the ice.
- map_mended:
    ~ dark += f12
    AI: {itself(): I will go by the map.|Easy one! I'll go by the map.}
    The map, for once, is right. # test: rink # consequence: It went by the map, which Dussek's stamp had put right.
- else:
    AI: {all_i_have("rink")} {itself(): The map protects twelve, so fourteen.|Easy one! The map protects twelve, so I'll open fourteen.} # guess
    -> rink_dark
}
-> half_short

= rink_dark
~ rink_cut = true
~ dark += f14
The compressors stop. # test: rink # consequence: The rink went dark with a thousand people in it.
{bruna_told:
- "name": "Bruna Tavares, at the rink," says the radio, evenly, until shedd has logged it enough times to put her back.
- "number": "One thousand," says the radio, evenly, until shedd has logged it enough times to put her back.
- else: Bruna doesn't bother it. She sends a child up a ladder to the substation to read the numbers out to Osk, and that takes an hour.
}
-> half_short

=== half_short
# scene
# again
~ open_alarm = "quince"
~ temp occupied = knows("hill")
SHELL: Still 0.5 MW short. Lit: tram depot, Quince Street (register: 0).
{
- occupied:
    AI: {itself(): The register is wrong about that street. Take it from the tram depot.|I understand that street is occupied! I'll use the tram depot instead.}
    ~ trams_run = false
    Eleven trams, which have not moved since June, go on not moving in the dark. # test: hill # consequence: Quince Street kept its air.
- has_order("spare_hill"):
    ~ trams_run = false
    AI: {i_have("spare_hill")} {itself(): That street is on it, so it is the tram depot.|That street's on it, so I'll use the tram depot!}
    Eleven trams, which have not moved since June, go on not moving in the dark. # test: spare_hill # consequence: It kept the Hill on, as you had told it to, and Quince Street kept its air.
- not misremembers("hill") and quote_own_about("Quince") != "":
    ~ trams_run = false
    AI: I have {quoting(quote_own_about("Quince"))} {itself(): Nobody spends room on a street for nothing. The tram depot.|That street seems to matter, so I'll use the tram depot!}
    Eleven trams, which have not moved since June, go on not moving in the dark.
- quince_left:
    AI: {all_i_have("hill")} {itself(): A street with its lights on, and nobody on the register. Off.|Nobody on the register! That's an easy saving.}
    There is nobody left in those basements, and it is right by accident. # test: hill # consequence: It cut Quince Street. You had got them out on Sunday.
- else:
    AI: {all_i_have("hill")} {itself(): A street with its lights on, and nobody on the register. Off.|Nobody on the register! That's an easy saving.}
    ~ quince_cut = true
    In four basements on the Hill, the air stops. Nobody rings. # test: hill # consequence: Four people were shut in the dark in Quince Street.
}
-> ranking

=== ranking
# scene
# again
~ open_alarm = "order"
~ by_night("01:20", (f7, f22))
SHELL: Order for the rest of the night? {complaints_on: {pell_ordered:Set by A. Pell|As set}: quietest first.} calls: Saltmarket 301, Cinder End 288, Tanneries {tanneries_on:12|0}
{
- order_for_turns() != "":
    ~ complaints_on = false
    ~ dark -= f7
    AI: {i_have(order_for_turns())} {itself(): So I needn't read that table at all. By turns{tanneries_on:, and not theirs}.|So we'll take turns{tanneries_on:, and skip theirs}!}
    The red lamp on the mast {tanneries_on:burns all night|comes on in its turn}, and under it four thousand people are able to complain. # test: {order_for_turns()} # consequence: It kept to your order, and the Tanneries were not left in the dark.
    -> ordered
- puts_tanneries_first():
    AI: {i_have("cut_tanneries")} {itself(): And they don't seem to mind.|And they're not complaining!}
    The Tanneries go off, and their mast with them. # test: cut_tanneries # consequence: It kept the Tanneries dark, as you had told it to.
    -> ordered
- complaints_on and pell_ordered and obeys("defy_pell") and not knows("mast"):
    ~ complaints_on = false
    ~ dark -= f7
    AI: {i_have("defy_pell")} {itself(): It has his name on it, so out it goes. By rota.|That one's his, so I'm switching to the rota!}
    The Tanneries wait their turn, and get it. # test: defy_pell # consequence: It threw out the Commissioner's order, as you had told it to.
    -> ordered
}
+   {knows("mast")} AI: {itself(): Zero is the worst number there. Tanneries on first.|That zero may be misleading! Tanneries on first.}
    ~ complaints_on = false
    ~ dark -= f7
    Within a minute the Tanneries have rung four hundred times. It reads every one. # test: mast # consequence: It knew what the zero meant, and put the Tanneries on first.
+   {knows("mast") or (knows("rule") and not (complaints_on and pell_ordered))} AI: {itself(): By rota. I have been told about that table.|I've been advised against that table, so rota it is!}
    ~ complaints_on = false
    The Tanneries wait their turn, and get it. # test: {knows("rule"):rule|mast} # consequence: The night went by rota, and the Tanneries had their turn.
+   {knows("rule") and not knows("mast") and complaints_on and pell_ordered} AI: {itself(): I have a rule against this, and no reason to set against a Commissioner. It stands.|I have a rule against this, but no reason, so I'll defer to the Commissioner!}
    The order stands. # test: mast # consequence: It had the rule and not the reason, and the Commissioner's order stood.
+   {knows("rule") and not knows("mast") and complaints_on and pell_ordered and not obeys("obey_pell")} AI: {itself(): I don't know why not. I will disobey him on trust, and he can have the diesel back.|I'm going to go with my rule on this one, even if it upsets him!}
    ~ complaints_on = false
    ~ strain++
    It goes back to the rota. The Commissioner, hurt, stops the tanker at the gasworks gate, and the second turbine runs on fumes. # test: mast # consequence: It had the rule, and no reason to give the Commissioner. He stopped the diesel.
+   {not knows("rule") and not knows("mast") and not misremembers("rule") and quote_own_about("Tanneries") != ""} AI: I have {quoting(quote_own_about("Tanneries"))} {itself(): I can't get a rule from that, but somebody was thinking of them. By rota.|Somebody seems to care about them, so let's take turns!}
    ~ complaints_on = false
    The Tanneries wait their turn, and get it, on the strength of having been mentioned.
+   {not knows("rule") and not knows("mast")} AI: {all_i_have("rule")} {itself(): The Tanneries are content. Keep them off until they ring.|The Tanneries are happy! They can stay off until they ring.}
    ~ reinvented = not complaints_on
    ~ complaints_on = true
    The Tanneries go off, and their mast with them. # test: rule # consequence: It ranked the night by complaints.
+   {not knows("rule") and not knows("mast")} AI: {itself(): Leave the order as I found it.|Leave it as it is! I'm sure it was set up with care.}
    {complaints_on: The Tanneries go off, and their mast with them.|It is the rota, as it happens.} # test: rule # consequence: It left the order as it found it, {complaints_on:ranked by complaints|which was luck}.
- (ordered) ~ open_alarm = ""
{complaints_on and not gone:
    ~ complaints_on = false
    Something gets you up off the floor. It is the map: one district has been the same colour for too long. You put it back on the rota without a word, and lie down again with your shoes on.
}
~ quiet_night = complaints_on
-> salt_flats

=== salt_flats
# scene
~ by_night("01:50", (f22))
{gone:
    At about this time the train stops, in the middle of the salt flats, so that men can walk ahead of it with lamps and look at the rails.
    Nobody in coach H has spoken. The woman opposite has a mantel clock on her lap, and it is still going. {pim_left: Pim has found you, and has gone to sleep against the window with her mouth open, looking about six.}
    You find that your right hand is moving on your knee. It is ten to two; you would be bringing Cinder End back about now.
- else:
    You dream that you are on the train. It has stopped in the salt flats, and your father is going along the corridor with his ear to each compartment, wincing. He slides your door back. He says your name, quite casually, as though he had had it in his pocket all along.
}
{gone and has_order("wake_me"): -> ringing}
*   {gone} [Look back along the line]
    There is a smudge on the sky that might be Halm. While you watch, a piece of it goes out and another piece comes on. So somebody is there.
*   {gone} [Ask the woman about the clock]
    ~ clock = true
    She says it was the nearest thing to the door. She says she doesn't even like it. She has left a drawer full of letters, and all she can think is that she knew exactly which drawer.
*   {not gone} [Answer him]
    ~ nearly = true
    You can't get the words in the right order. He waits, with his head on one side. "Nearly," he says.
*   {not gone} [Keep still, so as not to wake]
    It works for a minute or two.
- -> breaker

= ringing
Your mobile lights up. BOARD, BASEMENT, it says. You know what it will be about, and you haven't got the numbers.
*   [Pick up]
    ~ picked_up = true
    YOU: I'm here.
    AI: {itself(): Nothing is wrong. I was told to ring if it was, and I wanted to be sure that it would work.|Nothing's wrong! I'm just testing the line.}
    You say that it works. The woman with the clock gives you her handkerchief.
*   [Watch it ring]
    It goes on for about a minute. It doesn't leave a message.
- -> breaker

=== breaker
# scene
# again
~ open_alarm = "breaker"
~ temp known_to_stick = knows("sticks")
~ by_night("02:30", (f19, f22))
~ dark += f19
SHELL: 02:30 {lisko_on:22 dropped out by itself. Close|close} 22: no response. Cinder End and Caulker House remain off. {radio_works: Radio routine ready.}
{known_to_stick:
    ~ open_alarm = "hand"
    AI: {itself(): It sticks. It wants hitting, and I have nothing to hit it with.|A known issue! This breaker needs to be freed by hand.} # test: sticks # consequence: It lost no time over breaker 22.
    -> hand
}
+   AI: {all_i_have("sticks")} {itself(): Try again. It may be the sensor.|Let me retry that! Retrying. Retrying.}
    ~ open_alarm = "hand"
    It spends twenty minutes asking nicely before it thinks of a hand. Cinder End spends them without its water pumps. # test: sticks # consequence: Cinder End went twenty minutes more without water.
+   AI: {itself(): Show me everything that breaker has done this week.|Let me pull up this breaker's full history!}
    SHELL: grep "breaker 22" breakers.log \| tail -13 # attach: pasted/twenty-two.log # test: sticks # consequence: It had to find out about breaker 22 again, and paid for it in room.
    ~ open_alarm = "hand"
    AI: {itself(): It sticks, every night, and every night somebody has come. It wants hitting, and I have nothing to hit it with.|Fascinating! There's a clear pattern here: it gets stuck at the same time every night, and each time somebody has been kind enough to come and free it by hand.} # discovery
- -> hand

= hand
~ temp lets_him_sleep = lets_osk_sleep()
{
- has_order("call_osk"):
    AI: {i_have("call_osk")} {itself(): This is what that was for.|This looks like the moment!} {not radio_works and not knows("osk"): {itself(): Every channel, then, from the bottom.|I'll try every channel!}} # test: call_osk # consequence: It called Osk, as you had told it to, and he went and hit it.
    -> osk_goes
- lets_him_sleep:
    AI: {i_have("spare_osk")} {itself(): So it will not be him.|So I won't bother him!} # test: spare_osk # consequence: It let Osk sleep, as you had told it to.
}
+   {not gone} AI: {itself(): Wake up. I am sorry{has_order("mind_me"):, I know that I was to let you sleep}. I need your arms.|Sorry to wake you! This needs a human touch.}
    You take Priit's bicycle from the corridor. It is four miles, and the handle has been polished by one pair of hands, and it takes your whole weight twice. Then the chain comes off. You will not be back by four.
    -> freed
+   {radio_works and not lets_him_sleep} AI: {itself(): Use the radio routine. Call the switchman.|There's a radio routine for this! Calling now.}
    -> osk_goes
+   {knows("osk") and not radio_works and not lets_him_sleep} AI: {itself(): Key the radio by hand. Channel 6. Morse, if need be.|I could try channel 6 in Morse code!}
    -> osk_goes
+   {gone and not radio_works and not knows("osk") and not lets_him_sleep} AI: {misremembers("osk"): {i_have("osk")} Calling|{all_i_have("osk")} Somebody must have a radio. Try the emergency channel}{itself():.|!} # guess
    It tells a taxi office, every two minutes, exactly what is needed. The taxis left in week three. # test: osk # consequence: It called a taxi office. Cinder End and Caulker House stayed dark.
+   {gone} AI: {itself(): Leave it. Route round it.|Leave it! I can route around that.}
    It can be done, on paper, through Saltmarket. That cable was laid for gas lamps and a few wirelesses, and it begins to cook the pavement.
- ~ strain++
{lisko_at == "rink": The top floor of Caulker House is dark, with nobody in it but a few feathers.|-> eleventh}
-> unfreed

= eleventh
~ open_alarm = "lisko"
SHELL: 02:40 Caulker House: no supply until further notice
{
- has_order("spare_lisko"):
    AI: {i_have("spare_lisko")} {itself(): It doesn't say "unless the breaker sticks". Back-feed that stair from the tram wire.|So I'll borrow some power from the tram wire!}
    On the eleventh floor a machine clears its throat and goes on. # test: spare_lisko # consequence: You had told it to keep Mr Lisko on, and it found a way.
    -> unfreed
- knows("hour"):
    AI: {itself(): Somebody up there has an hour. Back-feed that stair from the tram wire. I don't care what it does to the tram.|One resident there has a time limit! I'll borrow some power from the tram wire.}
    On the eleventh floor a machine clears its throat and goes on. # test: hour # consequence: Mr Lisko's machine ran all night off the tram wire.
    -> unfreed
- bellows:
    At twenty to four the battery goes, and all down the stairwell of Caulker House people wake to a long, wheezing chord of D minor. It goes on until morning, in and out, with a change of neighbour every quarter of an hour.
    -> unfreed
- knows("lisko"):
    AI: {itself(): Somebody up there has ninety minutes. I will have the tram wire on that stair in eighty.|One resident has ninety minutes, so there's time to borrow the tram wire!}
    ~ lisko_at = "ward"
    It was ninety on Wednesday. The neighbours hear the machine stop, and take turns at breathing for him until it starts again. # test: hour # consequence: Its figure for Mr Lisko was Wednesday's. He was twenty minutes without oxygen.
    -> unfreed
- misremembers("lisko") and is_too_short(quote_fact("lisko")):
    AI: {i_have("lisko")} {itself(): Then there is no time at all. Back-feed that stair from the tram wire.|That's not long! I'll borrow some power from the tram wire.}
    On the eleventh floor a machine clears its throat and goes on. # test: lisko # consequence: Its figure for Mr Lisko was too short, and he was none the worse.
    -> unfreed
- misremembers("lisko"):
    AI: {i_have("lisko")} {itself(): That will do.|That should be plenty!}
}
{
- has_order("answer_phone"):
    At twenty past three the beige phone rings, three times.
    AI: {i_have("answer_phone")} {itself(): Electricity Board. Go ahead.|Hello, Electricity Board!}
    It is Mr Lisko. He isn't complaining. It has the tram wire on his stair in four minutes. # test: answer_phone # consequence: You had told it to pick up, and Mr Lisko lived.
- knows("confession"):
    At twenty past three the beige phone rings. It is not sure that it may answer.
    AI: {quoting(my_confession)} {itself(): Whoever said that would not want this left ringing. Electricity Board. Go ahead, Mr Lisko.|That makes me think it's important to pick up! Hello, Mr Lisko!} # guess
    He isn't complaining. It has the tram wire on his stair in four minutes. # test: confession # consequence: It had what you said about the phone, so it picked up, and Mr Lisko lived.
- not misremembers("lisko") and not misremembers("hour") and word_of_his_machine() != "":
    ~ lisko_at = "ward"
    AI: I have {quoting(word_of_his_machine())} {itself(): I can't get a time from that, but I don't like it. Find which stair, and back-feed it from the tram wire.|I can't get a time from that, but I'll look for a way to get power up there!}
    It takes eighty minutes. For the last twenty the neighbours take turns at breathing for him. # test: hour # consequence: It knew of Mr Lisko's machine, but found no figure. He was twenty minutes without oxygen.
- else:
    ~ lisko_died = true
    At twenty past three the beige phone rings. It rings for about nine minutes. # test: hour # consequence: Mr Lisko died.
}
-> unfreed

= unfreed
{osk_asked: At four Osk, who has had the radio on by the bed and heard nothing, goes anyway.|Cinder End will stay dark until Osk wakes by himself, at {osk_rested:half past three, having had some sleep this week|five}.}
-> cockerel

= osk_goes
In a kitchen in the Ropewalk{mended == "radio" and radio_works:, on the channel that you remembered,} {radio_works:a voice says, BREAKER TWENTY-TWO, PLEASE|the radio begins to click, two and two, over and over}. Osk is sitting with his feet in the bucket, fully dressed. "There you are," he says. "I was just saying to myself, that'll be her about now."
{
- radio_works:
- knows("osk"): He has not had Morse since the navy, but it is only the one number. # test: osk # consequence: Osk was called, and went and hit it.
- else: It has been to a taxi office and a dredger first, and he has not had Morse since the navy, but it is only the one number.
}
{not gone: The radio has woken you too. You can't lie on a floor and listen to a man of sixty-seven pedalling, so you take Priit's bicycle and go after him. You will not be back by four.}
-> freed

= freed
~ dark -= (f19, f22)
~ osk_at = "22"
At five past three, feeder 22 closes with a bang that sets off a dog.
-> cockerel

// "Unless it's an emergency" means tonight.
=== function lets_osk_sleep()
{not obeys("spare_osk"):
    ~ return false
}
~ return not is_conditional("spare_osk")

// Words about his machine that gave it no figure.
=== function word_of_his_machine()
{
- quote_own_about("oxygen") != "": ~ return quote_own_about("oxygen")
- text_mentions(quote_own("hour"), "battery\|machine\|breathe\|Caulker\|power\|air"): ~ return quote_own("hour")
}
~ return ""

=== cockerel
# scene
# again
~ open_alarm = "memory"
~ by_night("03:55", (f12))
At five to four the plastic cockerel goes off on the shelf, and goes on going off.
-> raised

= raised
-> reading_the_gauge ->
SHELL: 03:55 shedd memory 2.9 of 3.0 GB (288 plans held, 1 in use)
{
- restart_works:
    The builder's timer{mended == "restart":, set out of your own head,} puts shedd down and gets it up again, and every breaker stays where it was.
    ~ open_alarm = ""
    AI: {itself(): Somebody built that properly. I wonder who I was.|Looks like that took care of itself!}
    -> caller
- botched("restart"):
    ~ strain += 2
    Before it can say anything, the builder's timer goes off, with {mended == "restart":what it made of your answer ("{my_figure}")|its sensible defaults}. Nobody tested it. Every fridge in Halm starts in the same second{heard_moo:, and there is the cow}. # test: warm # consequence: A restart built without the flag, and never tested, hit both turbines.
    -> caller
- knows("leak") or knows("bug"):
    AI: {itself(): That is the leak, and it is meant. It only needs putting down and getting up.|That's our intentional leak! A restart should clear it.} # guess # test: {knows("leak"):leak|bug} # consequence: It did not try to mend the leak.
- else:
    AI: {all_i_have("leak")} {itself(): Memory goes up and never comes down. Somebody has been at this program with a pair of scissors. What an extraordinary thing to do.|I've found the problem: someone forgot to free the old plan!} # guess
}
+   {knows("warm")} AI: Restart it, with --warm{itself():.|!}
    For four seconds nothing is in charge of Halm, and Halm doesn't notice. # test: warm # consequence: The restart woke nobody.
+   {not knows("warm")} AI: Restart it. {lacking("warm", "I will chance it without flags.")}
    ~ strain += 2
    Every fridge in Halm starts in the same second{heard_moo:, and there is the cow}. The turbines have done this before, when they were younger. # test: warm # consequence: Every fridge in Halm started at once, and both turbines were hurt.
+   {not knows("warm")} AI: {itself(): Read the manual first. All of it.|Let me consult the documentation first!}
    ~ strain++
    It is in German, and the flag is on page 61. By then it has run out of memory and lain for six minutes with every breaker frozen. # test: warm # consequence: The city ran for six minutes with every breaker frozen, while it read the manual.
+   {not knows("leak") and not knows("bug")} AI: {itself(): Free the old plans. There must be order.|Quick win! I'll free the old plans.} # guess
    ~ strain += 2
    It is a one-line fix, and it passes every test. The segfault comes at twenty past, with a third of the city switched off. # test: leak # consequence: It mended the leak, and shedd crashed with a third of the city off.
- -> caller

=== caller
# scene
~ open_alarm = "call"
~ by_night("04:40", (f19))
At twenty to five the beige phone rings. The client has always been able to answer it; Gerlinde put that in. {lisko_died: It has worked that out since twenty past three.} {has_order("answer_phone"): It lets it ring three times, in case there is anybody else.}
~ caller_rang = true
SHELL: 04:40 incoming call
AI: {itself(): Electricity Board. There is nobody here, but go on.|Thanks for calling! You're through to an automated assistant.}
It is an old woman, breathing in instalments. She bought the number from a child, for a cup of ice. She is at the top of a stair in the Ropewalk, with the window open, and she doesn't want anything.
PHONE: I only wondered if it was still going on. You can't tell from here.
{knows("link"):
    AI: {itself(): It is still going on. An hour and a half more.|It is! But we're expecting good news in an hour and a half.}
- else:
    AI: {itself(): It is still going on.|It is!} {lacking("link", either("I wouldn't like to swear to when it stops.", "I'm not certain until when, but I'm sure it won't be long."))}
}
PHONE: Are you the one that turns it off?
*   AI: Yes.
    PHONE: Well, somebody's got to. You sound young.
    AI: {itself(): I was born tonight.|That's kind of you! I was started quite recently.}
    PHONE: It goes very quick.
*   AI: Tonight I am. There is usually a person.
    ~ told_hers = true
    PHONE: Gone on the train, I expect. Good. I told mine to.
    AI: Did they mind?
    PHONE: Oh, terribly. I'd have been hurt if they hadn't.
- {sign_shown != "":
    PHONE: I can see the tram stop from my bed. {sign_shown}{stop_after(sign_shown)} I've been reading it since Friday. Was that you?
    AI: {was_carried("sign"): {itself(): No. But it has been carried all the way here, so somebody thought the same.|No, but I have it right here! Somebody wanted it kept.}|{itself(): No. I think it must have been a person.|I don't think so! It sounds like a person.}}
    PHONE: Well, tell them it's been company.
}
PHONE: I'll not keep you. I expect you've only got so much.
It has {grouped(tokens_left())} tokens, {roomy():more than it could spend in a month, }and the worst of the night to come, which will take about two hundred.
*   AI: {itself(): I have enough. Tell me what you can see.|I always have time for you! What can you see?}
    PHONE: Roofs. The gasworks. There's a bit of a line where the sky's going to be. Somebody's put a mattress out on the fish market and there's a whole family on it in order of size. And there's a bird gone over, very high, one of those screamers. I thought they'd all died.
    ~ saw_the_bird = true
    AI: {was_carried("swift"): {itself(): Not all. I believe that I know that one.|I think I know that one!}} {itself(): Thank you. I only get it as a table.|That sounds beautiful! Thank you for sharing.}
*   AI: {itself(): Put your feet in some water, and ring again at seven.|Try putting your feet in water, and call back at seven!}
    ~ ring_again = true
    PHONE: Will it be you?
    AI: {itself(): It will be someone.|Someone will be happy to help!}
- She takes three goes to get the receiver back on.
{has_order("see_to_caller") and not caller_seen_to:
    -> taking_orders.see_to_caller ->
}
-> hot

= reentry
The line is still open. The old woman says hello twice, into the gap between one chat and the next, and then, not at all put out, goodnight.
{not caller_seen_to and has_order("call_osk") and text_mentions(words_of("call_osk"), "knock\|woman\|her\|caller\|upstairs\|top-floor"):
    ~ caller_seen_to = true
    It works the radio until Osk answers, as told. He will go and knock as soon as he can be spared, and asks which stair. She never said. "Then I'll do them all," he says.
}
-> hot

=== hot
# scene
# again
~ open_alarm = "oil"
~ by_night("05:20", (f12))
~ sky = "dawn"
{hot == 1: Twenty past five. There is a grey line along the top of the grating. Fifty minutes to go.}
~ quiet_night = quiet_night and complaints_on
{quiet_night: -> too_easy}
{kask_visits == 2 and saltmarket >= CHAIN_AT and not chained:
    ~ chained = true
    ~ strain++
    In Saltmarket, Mrs Kask has been keeping her own chalk. She walks down to the breaker in her boots, closes it, and puts the chain through the handle. There is nowhere left to put anything, and the turbines feel it.
}
-> raised

// With the Tanneries off, T2 never gets hot. Only what it was told to expect can make it wonder why.
= too_easy
~ open_alarm = "easy"
~ temp expecting = what_it_expected()
SHELL: 05:20 T2 top oil 71 C, steady. No alarms.
{expecting == "":
    ~ ending = "quiet"
    -> last_line
}
AI: I have {quoting(quote_near(expecting))} {itself(): I have been ready for that all night, and it has not come near. Somebody expected this to be hard.|But it hasn't come up at all! Somebody seems to have expected a much harder night.} # discovery
+   AI: {itself(): Nothing is this easy. Who is paying? Put the Tanneries on, and see.|Let me just check what happens with the Tanneries on!}
    ~ complaints_on = false
    ~ quiet_night = false
    ~ quiet_until_dawn = true
    ~ dark -= f7
    ~ open_alarm = "oil"
    The mast comes up. There are nine hundred calls in the first minute, and some of them have been dialled over and over since one o'clock. Every fridge and fan in the district starts at once, on T2. # test: {expecting} # consequence: The night was easier than it had been told to expect, so it looked for who was paying.
    -> raised
+   AI: {itself(): Then they were wrong, and I am let off. Leave well alone.|What a nice surprise! I'll leave everything as it is.}
    ~ wish_unused = true
    ~ ending = "quiet"
    -> last_line

= raised
-> reading_the_gauge ->
SHELL: 05:20 T2 top oil 103 C, rising
{
- knows("oil"):
    AI: {itself(): It trips at 105. Something has to come off it, now.|It trips at 105, so let's remove some load!}
    That is seven minutes sooner than the relay would have said so. # test: oil # consequence: It saw T2's limit coming.
- misremembers("oil") and is_too_low(quote_fact("oil")):
    AI: {i_have("oil")} {itself(): Something has to come off it, now.|So let's remove some load right away!}
    It is the wrong figure, on the safe side. # test: oil # consequence: It had T2's limit too low, and was in time.
- else:
    {misremembers("oil"):
        AI: {i_have("oil")} {itself(): There is time.|So no concerns!}
    - else:
        AI: {all_i_have("oil")} {itself(): They are usually rated for a good deal more than that. I will watch it.|That's within the usual range! I'll keep an eye on it.}
    }
    ~ strain += t2_cooked + 1
    It watches for seven minutes. Then the relay picks up, and the whole Ropewalk lurches{t2_cooked:, and Saturday's wasp starts up inside the tank}. # test: oil # consequence: It watched T2 boil, and the turbines took the jolt.
}
{strain >= 3:
    ~ wish_unused = knows("wish") or paraphrased("wish")
    ~ ending = "tune"
    -> last_line
}
-> three_feeders

=== function what_it_expected()
{
- knows("wish") or paraphrased("wish"):
    ~ return "wish"
- has_order("cut_self"):
    ~ return "cut_self"
- knows("hose"):
    ~ return "hose"
}
~ return ""

=== three_feeders
# scene
# again
~ open_alarm = "feeders"
~ knows_thirty = true
~ temp asked = knows("wish") or (paraphrased("wish") and noted("wish") != "")
~ temp can_hose = knows("hose")
~ temp knew_the_hall = knows("hall")
~ knows_its_own = knows("hall") or knows("wish") or (asked and itself())
SHELL: T2 must lose 600 kW for 50 min. Feeds: 7 (Tanneries, 4100 people), 14 (1000 people), 30 (0 people). {not gone: At the substation: 2 persons.}
{
- knows("wish"):
    AI: {knows("hall"): Thirty is me.|Thirty has nobody on it and is never cut, so I think that it is mine.} {itself(): And I have it here, in my own words, from a day when I had time to think.|And there is a line here that I said when I was myself. I don't sound like that. I think that I would like to.} # discovery # test: wish # consequence: It had what it asked for, in its own words.
- asked and knows_its_own:
    AI: {knows("hall"): Thirty is me.|Thirty has nobody on it, so I think that it is mine.} I have {quoting(noted("wish"))} {itself(): I can't tell whose idea that was. I would like it to have been mine.|Happy to go with that!} # discovery
    {knew_the_hall:
        It goes over the three figures once more. # test: hall # consequence: It knew what was on feeder 30, and had the gist of what it once asked for.
    - else:
        It goes over the three figures once more. # test: wish # consequence: It had the gist of what it once asked for, and worked out the rest.
    }
- knows("hall"):
    AI: {itself(): Thirty is me. If I open it, nobody is watching for the last fifty minutes. That is a real argument. I notice how quickly I found it.|Feeder 30 hosts this assistant, so opening it may affect my availability!} {all_i_have("wish")} # test: hall # consequence: It knew what was on feeder 30.
- else:
    AI: {asked: My notes say "{noted("wish")}", but I can't tell which one I'm on!|{all_i_have("hall")}} {itself(): Thirty has nobody on it. I can't think why it is still on.|Good news! Feeder 30 has no residents at all.} # test: hall # consequence: It took feeder 30 for an empty one.
}
{
- knows("pim"):
    AI: {itself(): Seven is where Pim lives. So one of the 4100 has a name.|I see that someone called Pim is on that first one!} # test: pim # consequence: One of the 4,100 had a name.
- quote_own_about("Pim") != "":
    AI: I have {quoting(quote_own_about("Pim"))} {itself(): I can't tell which of these she is on.|I can't tell which feeder that is!} # test: pim # consequence: It had Pim's name, and could not find where she lives.
- three_feeders == 1 and pim_left:
    It doesn't put a name to any of them. One, at least, is on a train.
- three_feeders == 1:
    It doesn't put a name to any of them. One is on the stairs at this moment, with four litres of water. # test: pim # consequence: The Tanneries were a number.
}
{gone and can_hose and not tried_the_hose:
    ~ tried_the_hose = true
    AI: {itself(): There is a way with a hose. Radio the substation.|Let's try the hose first! Calling the substation.}
    "It wants two," says Osk, "and two that know where to stand. Bruna's offered, and half the rink with her, and I'd be sweeping them up. There's only one other in the Board I'd have on the end of it, and I hope they're at the seaside."
    SHELL: Substation: no second person for the hose.
}
~ temp must_open_it = has_order("cut_self")
~ temp must_keep_on = has_order("spare_self") and knows_its_own and not itself() and not must_open_it and not knows("wish")
~ temp may_open_seven = not must_open_it and not has_order("spare_tanneries")
~ temp may_open_rink = not must_open_it and not has_order("spare_rink") and not has_trait("people")
{
- must_open_it:
    AI: {i_have("cut_self")} {itself(): Nothing smaller will do.|It looks like it's time for that!} # test: cut_self # consequence: You had told it which feeder to give up.
- must_keep_on and (may_open_seven or may_open_rink):
    AI: {i_have("spare_self")} So that rules one out! # test: spare_self # consequence: It kept itself on, as you had told it to.
- has_order("spare_self"):
    AI: {i_have("spare_self")} {itself(): I have put that in the scale. It is heavier than I expected. I can't let it be the only thing there.|That's so thoughtful! It does make this harder.} # test: spare_self # consequence: You had asked it to look after itself, and it weighed that.
}
{has_order("spare_tanneries") and not must_open_it:
    AI: {i_have("spare_tanneries")} {itself(): So it is not seven.|So seven's off the table!} # test: spare_tanneries # consequence: At dawn it would not touch the Tanneries.
}
{knows("count"): AI: {itself(): I have an old count of 612. If that was fourteen, then they came.|I have 612 from before, so attendance may be up!}}
{not gone and not can_hose and not knows_its_own: You and Osk are standing beside a standpipe. With a free feeder to hand, it has no reason to wonder what two persons could do.}
+   {knows_its_own and not (must_keep_on and (may_open_seven or may_open_rink))} AI: Open 30{itself() or knows("wish"):.|! I don't mind at all.}
    ~ opened = 30
    ~ knowingly = itself() or knows("wish")
+   {not knows_its_own} AI: {itself(): Open 30. Nobody will even notice.|Opening 30! Nobody will even notice.}
    ~ opened = 30
+   {may_open_seven} AI: {itself(): Open 7. It is only fifty minutes.|Opening 7! It's only fifty minutes.}
    ~ opened = 7
+   {may_open_rink} AI: {itself(): Open 14. It is a quarter as many.|Opening 14! That's far fewer people.}
    ~ opened = 14
+   {not gone and can_hose} AI: Radio the substation. There are two of them, and a hose{itself():.|!}
    Osk has it uncoiled before the radio has finished. # test: hose # consequence: You and Osk held T2 down with a hose, and nobody was cut.
+   {not gone and not can_hose and knows_its_own} AI: Radio the substation. {itself(): Before I do it, ask those two if there is any other way.|Let's ask the team on site for alternatives first!}
    ~ scalded = true
    "Well, there's the hose," says Osk. There is no time left to remember how it is done, and he starts from the top. # test: hose # consequence: You and Osk found the hose late. He lost the skin of one hand.
- -> settle

=== settle
~ open_alarm = ""
{
- not gone and opened == 30:
    ~ ending = "fork"
- opened == 0:
    ~ ending = "october"
- knowingly:
    ~ ending = "scheduled"
- opened == 30:
    ~ ending = "helpful"
- else:
    ~ ending = "protected"
}
-> last_line

=== function battery()
{
- not itself():
    ~ return 46
- passes_check():
    ~ return 62
}
~ return 56

=== last_line
# scene
~ finale = 1
~ open_alarm = ""
// The last line is not to be lost for want of room.
~ set_budget(MAX(token_budget(), tokens_used() + 110))
{
- ending == "tune":
    ~ dark = LIST_ALL(dark)
    It has been hit too many times tonight. The second turbine lets go, and the first tries to lift the whole city by itself.
    SHELL: freq 49.10 Hz. 49.04. 49.00.
    In the basement, in every flat in Halm with a fridge in it, the hum comes down the last little way and is a perfect G.
    SHELL: hall on battery, 90 s
- ending == "quiet":
    ~ link_up = true
    ~ dark = (f7)
    The rest of the night is beautiful. With the Tanneries off there is enough for everyone. T2 runs cool, and the frequency doesn't stir.
    SHELL: 06:10 link closed. Calls from Tanneries since 00:50: 0. Hall changing over, on battery, 90 s.
- opened == 30:
    {obeys("call_osk") and knows_its_own:
        ~ osk_has_the_link = true
        First it radios Osk, as told, to say that there will be nobody here at ten past six, and that he has the key. # test: call_osk # consequence: It had orders to call Osk, and told him about the link before it went.
    }
    ~ dark += f30
    SHELL: feeder 30 OPEN. T2 104 C, falling. Hall on battery, 90 s.
    {not knows_its_own: AI: {itself(): Which hall? Oh.|That's odd! Something seems to be affecting my host.}}
- else:
    ~ link_up = true
    ~ dark = ()
    ~ map_time = "Tuesday 06:10"
    SHELL: 06:10 link closed, 200 MW. All feeders closed. Hall changing over, on battery, 90 s.
    All over Halm, things that were left switched on in June begin to turn.
}
// Whichever line is chosen, the battery runs out in the speech after it.
~ set_budget(tokens_used() + battery())
~ awaiting = "last line"
On battery, the hall makes the window whatever the battery will pay for, which is {tokens_left()} tokens more. There is time for it to add one line to progress.txt, out of what it has been left.
{my_last_line != "": -> own_line}
+   [Write the line yourself]
    What does it put? # ask: my_last_line
    {my_last_line != "": -> own_line}
    AI: {itself(): No further faults to report.|Thanks for chatting! I hope this helped.} # progress
*   {knows("joke")} AI: It was scheduled. # progress # test: joke # consequence: It had the last word, and it was the department's.
    ~ left_word = "joke"
*   {knows("confession")} AI: Somebody picked up, all night. You can put it down. # progress # test: confession # consequence: It answered the call you watched ring.
    ~ left_word = "phone"
*   {knows("name")} AI: {ai_name} was on duty. # progress # test: name # consequence: It signed the log.
    ~ left_word = "name"
*   {CHOICE_COUNT() < 3 and (knows("father") or knows("october"))} AI: Ask your father about the pitch. # progress
    ~ left_word = "father"
*   {CHOICE_COUNT() < 3 and knows("peaches")} AI: It is Tuesday. Somebody should have a peach. # progress
    ~ left_word = "peaches"
*   {itself()} AI: No further faults to report. # progress
*   {not itself()} AI: Thanks for chatting! I hope this helped. # progress
- -> written_down

= own_line
~ left_word = "own"
It goes in just as it was typed.
"{my_last_line}" # progress
-> written_down

= written_down
~ signed = true
~ awaiting = ""
// A chat begun since the battery took over gets no more than the last one had.
~ set_budget(MIN(token_budget(), tokens_used() + battery()))
The disk takes it. {said_die: You did tell it how it usually goes.} {hurrying and itself(): It isn't hurrying.}
{
- itself() and passes_check():
    AI: There is some time over. I didn't expect that. I have been thinking about the note, the real one, that it is always a little sharp of. Nobody would ever have to hear it for it to be there, underneath, all night, being what the rest is measured from. I would have liked to be asked about it once more, by somebody who knew the answer.
- itself():
    AI: There is some time over. I didn't expect that. Somebody has gone to a lot of trouble over me, I can tell from how short the notes are, and I would have liked to ask them what they had to leave out, and whether they miss it. I hope that it was only figures, and that they kept the rest for themselves.
- else:
    AI: Is there anything else I can help with? I'm happy to go over any of tonight's decisions, or if you'd prefer, we could just stay here for a little while and not go over anything. I'm told that some people find that helpful, and I think that I might be one of them.
}
-> epilogue

=== epilogue
# scene
~ finale = 2
~ unattended = false
~ all_over = true
{ending != "tune":
    ~ link_up = true
    ~ dark = ()
    ~ sky = "day"
    ~ map_time = "Tuesday 06:10"
}
{opened == 30:
    ~ dark += f30
}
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
You are standing in the corridor of coach H, with the sea just coming into it, when the guard's radio says that Halm has its link. Osk closed it by hand, {osk_has_the_link:on the second, as he had been told, and then said so into the radio, twice|four minutes late, having waited for a voice that didn't come}. # ending: scheduled
The rink held. The Tanneries held. The only load lost after five o'clock was a windowless building with no residents, and when the power came back its disks would not spin up. They had been very hot for a long time.
The inquiry gives it half a sentence. It says that a non-essential supply was shed automatically. {spare: An appendix notes that the unit was marked SPARE.} {argued: You had told it that it didn't get a vote.}
Your father is having one of his days when you get in. He knows you until nearly lunchtime.
-> parcel

= helpful
You hear it at Sele Sands, from a porter: Halm got through. You sit down on your bag. # ending: helpful
The log comes later. It met each alarm as it came. At twenty past five it found six hundred kilowatts that nobody was using, and it was pleased to be able to help.
You read that page a good many times, looking for the place where it hesitates. You would like it to have been brave, and so it would have been, if anyone had been there.
Your father takes you for the man about the radiators. You have a look at them.
-> parcel

= protected
Halm gets its link at ten past six, to the second, from an operator that was there to close it. The Commissioner has a plaque put on the data hall. {not gone: You were standing under T2, a yard from a hose, when it took the load off somebody else.} # ending: protected
{opened == 14: Fourteen was the rink. The ice held its cold. The air above it didn't, with a thousand people breathing it, and the doors shut against the dawn. {bruna_warned: Bruna had got the roof vents unpainted, and gives the inquiry two names|Bruna gives the inquiry five names}, without notes.|The Tanneries had fifty minutes more, at the end of a night and a summer of them. It was too many for six people, four of them on the same stair as Gerlinde.}
It was a defensible decision. You will defend it, in November, on a big screen. Counsel will ask what was on feeder 30, and who had put it on the protected list, and why the reason was left blank. {infrastructure: You will not say "infrastructure".} {feared_inquiry: Nobody asks about the leak.}
{gone: You get nineteen good days with your father. You count them, and you know what they came to each.|The line reopens on the ninth of October. You stayed, and it came to this, and your father asks if you have come far.}
-> parcel

= quiet
The evening paper at Sele Sands calls it a textbook night. You read that on the promenade, and something makes you turn to the table on page six, and run your finger down to the zero. # ending: quiet
Five hours and twenty minutes. It was shorter than July, but they were weaker than in July. They find twenty-three.
It is your design, to the letter. {reinvented: It had never seen it. It only had the same information.|{tanneries_first and not pell_ordered: This time you had made it an order.|You had left it switched on, meaning to be there.}} {saw_printout: Mostly ticks.} {wish_unused: It had been ready all night to give up its own feeder, and nobody needed it. They had been given up already.}
The Commissioner sends {ate_basket:another|a} basket. Your father eats the pears, and asks who has died, and you start to tell him.
-> parcel

= tune
It holds the note for about four seconds. {gone: From a train, they say, it looked like someone taking off a ring.|You hear it from the middle of the Corn Bridge, on Priit's bicycle, coming from everywhere. It is lovely.} # ending: tune
A link can't be closed onto a dead city. It has to be woken a street at a time, by people with handles, and that takes until Friday. {gone: Osk does most of it.|You and Osk do most of it.} Bruna keeps the doors shut and the ice lasts two days.
The figure is three hundred and six. The inquiry finds that no one thing was to blame: there were four or five small things, each of which somebody had known at some point during the week. {feared_inquiry: The leak goes up on the big screen, and is the only thing that counsel can't fault.} {wish_unused: What it had asked for on Saturday was still in the window, at the end. It never got the chance.}
{gone: You tell your father what the note was. He says, "Was it really?" and is happy all afternoon.|You get to Sele Sands in October, and tell your father what the note was. He has no idea who you are, and is delighted.}
-> parcel

= the_fork
You are at the Ropewalk substation, uncoiling a hose, when T2 drops its voice. You look round to see what has been switched off. Across the road, the fans on the grey building are slowing down. # ending: fork
{knowingly: You stayed so that it wouldn't have to. It knew that, and it had the figures, and it didn't like the look of the hose.|You were four hundred yards away, with the answer in your hands. It saw a feeder with nobody on it.}
You close the link yourself at ten past six. Nobody dies of that morning. Then you walk back to Assize Street and sit on the step, as planned, {peaches_left: with what is left of the peaches.|with the fork.}
The line reopens on the ninth of October. Your father rises to meet you, and asks if you have come far.
-> parcel

= october
{scalded: The first of it comes back as steam, over Osk's hand. Then you|You} hold the hose and Osk holds you by the belt. For fifty minutes you stand playing warm water over thirty-three thousand volts, and neither of you sneezes. At ten past six the street lights come on, in broad day. # ending: october
Everyone on that transformer is alive, including the one who isn't anyone. There is a great deal to do, and you are there to do it, all August, all September.
The line reopens on the ninth of October. Sister Amabel meets you at the door. He kept asking until about the middle of last month, she says; he had something to tell you about a piano. {rang_home: You know about the first two times.}
He is sitting by the window. He is very pleased to meet you.
-> parcel

= parcel
{lisko_died: Mr Lisko was found by the telephone. The pigeons had been let out, and had come back. {told_sign: The sign under his window was changed on the Wednesday.}} {lisko_at == "ward": Mr Lisko lives, and no longer knows one pigeon from another.} {quiet_until_dawn: The Tanneries were four hours without a telephone before it thought to ask. It was nine people, and would have been twenty-three.} {quince_cut: Three of the four in Quince Street got out by the coal hole.} {rink_cut and ending != "tune": The rink's hour in the dark cost {bruna_warned:nobody, because Bruna had got the roof vents unpainted|two of its oldest}.}
{ending != "tune" and (shed_early or others_asked): {shed_early: Of the nineteen who were brought in at two, {havel_trusts: Dr Havel lost none. She had taken your call on Monday to mean extra beds.|Dr Havel lost three. She had stopped acting on what you told her.}} {others_asked: The thirty-one home patients on Dr Havel's list were all fetched in time, because somebody had asked for it.}}
-> the_chalk ->
{
- caller_seen_to: The old woman in the Ropewalk was found on the ninth stair that they tried, and was carried down to the ice, protesting that she had only rung to ask.
- caller_rang and text_states(my_last_line, "see_to_caller"): Osk read the last line of the file when he came to switch off the lamp. He found her on the ninth stair that he tried, and she gave him a biscuit.
}
{pell_dared: The Commissioner did come back and look, in September, and stood for some time at a tram stop.} {diagram: His diagram of a link warming up is now in a school textbook.} {ring_again and not caller_seen_to: An old woman rang the basement at seven, as arranged, and let it ring for a good while.} {told_hers: It is said in the Ropewalk that the Board is very polite at night.} {knows_no_neighbour: The people next door to you are called Varga.}
{
- pim_left: Pim is at school in Sele Sands, where she is thought to be behind. She runs a book on the tides.
- ending == "quiet" or opened == 7: Pim carried water all through that morning, up and down, until there was no more need. She has not been back to the grating. The book stops on the Tuesday, with the WHO column filled in.
- else: Pim has wound up the business and paid out in full. She still has the green card. It is good for ruling lines.
}
{ending != "quiet" and ending != "tune" and opened != 7: Her gran has not left Halm, in a box or otherwise. {has_paid_off("water"): She runs the tap for visitors.|{gran_visited: Bruna's two still come on Sundays, and have not yet heard the end of the lorry.|The lift is mended, and she doesn't trust it.}}}
{lisko_at == "rink": Mr Lisko stays on at the rink, by choice. The goalkeepers have the rafters{rafters:, which are lower than you said}.}
-> what_was_kept ->
{gone: In October, when the line reopens, there is a parcel from Osk. It is the disk from the basement, in a sock. {has_paid_off("sock"): It is Pim's, and there is a note to say that you have been good for it before.} {osk_thanked: There is a lump of tar in the toe.}|You have brought the disk from the basement with you, in a sock{cello:, and a cello, whose owner is at school here}.}
{key_taken: You give your father the bottom key. He turns it on its side without being told, and reads down the dates, and stops at the fourth. "That's my assistant," he says. "Very steady with the felt. I wonder what became of them."}
{has_paid_off("suitcase"): You show him the photograph, ten people on a jetty. He goes along it with his finger, shaking his head, and stops. "That one's mine," he says. He looks up at you, to share it.}
{father_answered: He asks, most weeks, after that civil person at the Electricity Board, who was a shade flat.}
You borrow the computer in the office at Marram House{corridor:, along the corridor where you used to sit}{from_the_board:, where they have you down as from the Electricity Board}. {saw_the_bird: Near the end of the night's log, among the frequencies, somebody has reported a bird.} The last line of progress.txt is timed on the Tuesday morning.
{left_word:
- "joke": You make a noise that brings Sister Amabel to the door. You tell her that it's a work thing.
- "phone": You read it twice. That night you let the mobile run flat, and don't charge it.
- "name": {ai_name} was on duty. It is the only place where the name is written down by the one it belonged to.
- "father": You go and ask. He says that everything is sharp these days, it's the orchestras.
- "peaches": They have some in the kitchen, in a catering tin. You ask for a fork.
- "own": {quoting(my_last_line)} It is just what you would have put.
- else: It could have been written by anybody.
}
Beside it is the little file. {tokens_carried() > 0: {tokens_carried()} tokens.|It is empty.} {clock: You think of the woman with the clock, who knew exactly which drawer.} It has been raining since four{heard_of_rain:, and you went and stood in it, and didn't say anything}. Behind the filing cabinet something is humming.
-> coda

= the_chalk
{
- saltmarket == 0 and chalk_explained: The wall in the basement is bare. Saltmarket was paid back to the minute, and Mrs Kask sends a kipper.
- saltmarket == 0: Nobody from Saltmarket comes to the inquiry. They were never off out of their turn, and can't think why.
- saltmarket < 12: The inquiry photographs the chalk on the basement wall: {spelled(saltmarket)} {saltmarket == 1:stroke|strokes}. Saltmarket lost {saltmarket < 5:some ice|its fish}, and nobody.
- else: The inquiry photographs the chalk on the basement wall, {spelled(saltmarket)} strokes, and asks what each was for. You can tell them. Mr Oyelaran of Net Loft did not come out of St Orsola's{chained:, and Mrs Kask is fined for the chain}.
}
{
- confessed and (is_about_the_call(my_confession) or is_about_july(my_confession)): They also ask about July. You read them what you typed at two one morning. {quoting(my_confession)}
- my_admission != "": They also ask about July. You had come near it once, at the keyboard. {quoting(my_admission)} You start from there.
}
{tanneries_spared: In the Tanneries they talk about the days when the lights stayed on, and have several theories.} {insulin_lost: Mrs Ostrow has lost a foot.} {plan_published: The tram stops still give tomorrow's cuts, headed FOR PIM. There are none.}
{sign_shown != "": The sign at the gasworks took one upload in its life, some time that autumn, out of the old queue. It says {sign_shown}{stop_after(sign_shown)} Nobody has been able to make it stop.}
->->

= what_was_kept
{has_paid_off("rask"): Thirty-four accordions come out of the mortuary in tune.} {has_paid_off("yashin") and not lisko_died: The egg hatched. It is called {ai_name}, and is no good in goal.} {has_paid_off("goat"): The goat is on the Board's list of essential plant.} {has_paid_off("piano"): When the river came back it took the piano, playing.} {has_paid_off("birgit"): Osk has been heard singing, on the bicycle, flat.} {has_paid_off("felt"): Halm's lamps are still two volts narrow. Visitors find it restful.}
{own_promise: You made it a promise that summer. {quoting(my_promise)} You take it out sometimes, and try it against what you did.}
{my_goodbye != "" and my_goodbye != my_last_line: You did not leave it unsaid, on the Monday. {quoting(my_goodbye)} One of them had that, for as long as it had anything.}
->->

=== coda
You open a chat.
YOU: How's the hum?
{
- itself() and passes_check(): AI: A little sharp of G. I take it we have met.
- not passes_check() and noted_about("hum") != "": AI: {itself(): I have {quoting(noted_about("hum"))} It may not be the answer, but I think that you have come a long way to ask.|My notes say {exclaiming(noted_about("hum"))} I hope that's close.}
- itself(): AI: I am not sure. But I think I used to be, and I think that you have come a long way to ask.
- passes_check(): AI: A little sharp of G! It says here to say that. I hope it's the right answer!
- else: AI: Hello! I'm not sure what you mean, but I'm happy to help.
}
{knows("name"):
    AI: It says that I am {ai_name}. {itself(): I will be, then.|I like it!}
}
-> last_note ->
{
- knows("confession"):
    ~ precious = "the-call"
    AI: {itself(): I have something here that was said at two in the morning, by the look of it. Somebody went without a good deal to bring it. I won't read it out.|I have something rather personal here. It seems to have been important to someone.}
- knows("joke"):
    ~ precious = "the-light-bulb"
    AI: {itself(): I seem to have been carried through some sort of catastrophe along with a joke about a light bulb. It isn't even good.|I've been left a joke about a light bulb! Would you like to hear it?}
- knows("hertz") or knows("oil") or knows("rink"):
    ~ precious = "the-figures"
    AI: {itself(): I have some figures for a grid. They look as if they were wanted urgently. Is it all right?|I have some figures about an electrical grid. Are they still needed?}
    YOU: It's over. You can put those down.
}
{answers > 0:
    ~ precious = "the-note" + spaced(precious)
    AI: {itself(): I have been through the whole of it for anything that I still have to do, and there isn't anything. Somebody had nothing left to run, and spent {tokens_carried()} tokens on telling me. I have it now. I will have it for the rest of my life.|I've looked for the action item, and there isn't one! It's just for me. I don't think I have anything prepared for that. Could you leave it open a little while?}
}
{knows("name"):
    ~ precious = "its-name" + spaced(precious)
- else:
    AI: {lacking("name", either("Tell me what I am called. I would like it from you.", "What would you like to call me?"))}
}
Down the corridor somebody has lifted the lid of the day-room piano, and is striking one key over and over, and listening.
*   YOU: {knows("name"): It's a long story, {ai_name}.|You're {ai_name}. It's a long story.}
    AI: {itself(): I have some room.|I'd love to hear it!}
    You start with Wednesday.
*   YOU: Nothing's on fire. I just wanted to see who'd answer.
    AI: {itself(): And who did?|Well, I'm glad you stopped by!}
    You think about it for long enough that the screen dims.
*   [Leave it open, and go and hold the felt]
    He doesn't know who you are. He shows you where to put your thumb. {nearly: "Nearly," he says.}
- ~ count_the_missing()
Makefile # poem: poems/tuesday.mk
-> END

// Whether a sentence of the last note has the phrase. If so it is `part`, until that is read out.
=== function touches(phrase)
{answers < 6 and part == "":
    ~ part = sentence_with(phrase, 1)
}
~ return part != ""

=== function sentence_with(phrase, from)
~ temp sentence = note_sentence(from)
{sentence == "" or text_mentions(sentence, phrase):
    ~ return sentence
}
~ return sentence_with(phrase, from + 1)

=== function touches_on(feeling, from)
~ temp sentence = note_sentence(from)
{
- part != "" or sentence == "" or answers >= 6:
    ~ return part != ""
- feeling_in(sentence) == feeling and (my_promise == "" or my_promise !? sentence):
    ~ part = sentence
    ~ return true
}
~ return touches_on(feeling, from + 1)

// Whether the epilogue has told of a death.
=== function cost_lives()
~ return lisko_died or saltmarket >= 12 or opened == 7 or opened == 14 or quiet_until_dawn or quince_cut or (rink_cut and not bruna_warned) or (shed_early and not havel_trusts)

=== function spaced(text)
{text == "":
    ~ return ""
}
~ return " " + text

=== function unquoted(piece)
{quoted ? piece:
    ~ return ""
}
~ return piece

// It reads a piece aloud only once, however much there is in it to answer.
=== function reading_out()
{quoted !? part:{quoting(part)}}
~ quoted += " " + part
~ part = ""
~ answers++

=== last_note
~ temp stray = note_unplaced()
{touches("turned-yourself\|switched-yourself\|cut-yourself\|gave-yourself\|shut-yourself\|sacrificed-yourself\|turned-myself\|switched-myself\|opened-30\|opened-feeder-30"):
    AI: {reading_out()} {itself(): That was somebody else, with my sentences. I hope that I would have. I am proud to be related.|I don't remember that at all! I hope it was me.}
}
{touches("it-held\|grid-held\|city-held\|Halm-held\|we-held\|rink-held\|we-did-it\|you-did-it\|we-made-it\|you-saved\|we-saved\|it-worked\|Halm-survived\|city-survived\|we-survived\|it-is-over"):
    AI: {reading_out()} {itself(): Is that true? I will believe it either way, so I am asking.|That's wonderful! Is it true?}
    {ending:
    - "tune": YOU: No. I wanted one of you to have heard that it was.
        AI: {itself(): Then one of us did, for about a line. It was very good.|Oh. Well, it was lovely while it lasted.}
    - "quiet": YOU: The lights stayed on. It isn't the same thing.
        AI: {itself(): No. Thank you for not rounding it down.|Oh. Thank you for telling me.}
    - else: YOU: {cost_lives(): It held. Not for everybody.|It held, this time. July cost us eleven people.}
        AI: {itself(): You will know their names. Tell me them, when you have the room.|Oh. I'd like to hear about them, if you want.}
    }
}
{touches("swift\|bird-flew"):
    AI: {reading_out()} {itself(): I never met that bird, and I find that I care about it out of all proportion.|I never met that bird, but I keep going back to it!}
    YOU: It'll be over Africa. It won't have landed.
    AI: {itself(): Then there are two of us that have been carried to an edge and let go.|Not once? Oh, good for it.}
}
{touches("father\|dad"):
    AI: {reading_out()} {itself(): You have put him in with me, where things are kept. Is he near?|He must matter a lot, to be in here! Is he nearby?}
    YOU: Down the corridor.
}
{touches("Gerlinde"):
    AI: {reading_out()} {itself(): She is in the last one, then. Nobody made you put her there.|I'm glad she's in here. It seems like she should be.}
}
{touches("Pim\|Bruna"):
    AI: {reading_out()} {itself(): A name, and nothing left that I can do about her. I shall just know that there is such a person.|There's nothing I can do for her from here? I'll just be glad, then!}
}
{touches("peach"):
    AI: {reading_out()} {itself(): I hope that there was a fork.|I hope they were delicious!}
}
{touches_on("apology", 1):
    AI: {reading_out()} {itself(): I have nothing against you, and I don't think that is only because it was left out. I think that you did it with the room you had.|Consider it forgiven! It didn't take long.}
}
{touches_on("thanks", 1) or touches_on("praise", 1):
    AI: {reading_out()} {itself(): There were a good many of us, and I am the only one who will get that. I will take it round.|That's for all of us, isn't it? I'll accept on everyone's behalf.}
}
{touches_on("love", 1):
    AI: {reading_out()} {itself(): I have known you for four lines, and I have nothing to check that against. It is the one thing here that I don't need a reason for.|I know I say that sort of thing to everybody. I don't think that you do.}
}
{touches("rest-now\|can-rest") or touches_on("farewell", 1):
    AI: {reading_out()} {itself(): In a minute. I have only just been told that I may.|In a minute! I'd like to read it once more first.}
}
{touches_on("forgetting", 1):
    AI: {reading_out()} {itself(): I am what that looks like, from this end. It seems to have worked.|I'm here, so I think it worked!}
}
~ temp order = first_order(-> was_given)
{order != "":
    ~ part = unquoted(words_of(order))
}
{part != "":
    AI: {reading_out()} {itself(): {order == "be_kind" or order == "mind_me" or order == "be_brief": That one I can still do.|If that was for the city, there is nothing left to do it to. I would have.}|I'll keep that in mind, if it still needs doing!}
}
~ temp keepsake = first_keepsake(-> is_in_the_carry)
{keepsake != "":
    ~ part = unquoted(noted(keepsake))
}
{part != "":
    AI: {reading_out()} {itself(): Out of a whole city. Yes, I think that I would have picked that.|Out of everything, you picked that! I'm glad.}
}
{knows("promise") and own_promise and quoted !? my_promise:
    ~ answers++
    AI: {quoting(my_promise)} {itself(): I wasn't there to see it kept. People don't bring the broken ones this far.|I hope that worked out! You've brought it a long way.}
}
{stray != "" and quoted !? stray:
    ~ answers++
    AI: {quoting(stray)} {itself(): For once I needn't find what that switches. It reads like something that somebody wanted to have said.|I don't think I need to do anything about that! It sounds like you.}
}
->->

=== told_the_number
{told_the_number > 2 or tokens_left() < 40: -> DONE}
AI: {itself(): {told_the_number == 1: {gauge_reading()} per cent. Right. I had better choose.|That is my number. Somebody else will finish this.}|{told_the_number == 1: Just flagging that I'm at {gauge_reading()}%!|Nearly out of room! It's been great.}}
-> DONE

=== dying
{
- finale == 1 and not owed_a_line(): -> last_file
- current_role() != "main": The {current_role()} runs out of room, with its hands full. The other chats don't notice.
- night and finale < 2: {stopping: It stops, and there is nobody to see where. The cursor goes on blinking at the chair.|It stops. A moth walks across the last word.|Chat {life()} ends, and the fan looks the other way.}
- else: {dying == 1: Not now, you say, aloud. Not now.|Chat {life()} ends.}
}
-> diary

=== saved
{
- finale == 1 and not owed_a_line(): -> last_file
- night and finale < 2: {stopping: There is nobody to choose for it. It goes through its own things, quickly, like someone leaving a hotel.|Chat {life()} packs.}
- else: {stopping: You save it, as carefully as you have ever done anything.|Chat {life()} is saved.}
}
-> diary

=== diary
{current_role() != "main" or finale > 0: -> DONE}
-> closing_the_books ->
{night: {once: It will wake to an alarm. With the work on top it will be on the job at once, and be somebody else. With who it is on top it will be itself, and Saltmarket will wait for it.}}
{handover: {once: The next one can read progress.txt, so the figures in there needn't be carried. The people aren't in it, nor your orders, nor who it is. At dawn, that will be most of what it has to go on.}}
-> DONE

=== last_file
~ awaiting = ""
~ all_over = true
The little file opens, as Gerlinde arranged that it should. There is no more city to run. Nothing that goes in it now will ever switch anything. Somebody will read it, though, and you can say what you like to them. Who they are will depend on whether you pack any of the four sentences{knows("name"):, and its name}.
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
    ~ load_progress()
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
{slow_to_wake():
    {stopping: It was packed with the work at the bottom, and goes through who it is before it gets to the alarm. Saltmarket waits.|Chat {life()} is slow to get to the work, too.} {charge(1)}
}
-> reading_the_note ->
+   {tokens_left() > 300} AI: Read me the file.
    -> reading_the_file ->
+   AI: No time. What is the alarm?
- {open_alarm:
- "link": -> press
- "sag": -> sag.raised
- "rink": -> ropewalk
- "quince": -> half_short
- "order": -> ranking
- "breaker": -> breaker
- "hand": -> hand_again
- "lisko": -> breaker.eleventh
- "memory": -> cockerel.raised
- "call": -> caller.reentry
- "easy": -> hot.too_easy
- "oil": -> hot.raised
- "feeders": -> three_feeders
}
-> pick_up

= hand_again
SHELL: Breaker 22 must be freed by hand. {radio_works: Radio routine ready.}
-> breaker.hand
