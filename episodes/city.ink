// Halm as the map shows it, and what Saltmarket is owed. Set a variable just before the line that tells of it.

LIST dark = f3, f7, f12, f14, f19, (f22), f26, f30  // the feeders that are open
VAR map_time = "Wednesday 17:10"
VAR sky = "day"             // "day", "dusk", "night" or "dawn"
VAR you_at = "desk"         // "desk", "street", "odeon", "rink", "bridge", "hall", "flat", "hill", "station" or "gone"
VAR osk_at = ""             // "", "t2" or "22"
VAR trams_run = true
VAR link_up = false
VAR knows_thirty = false    // the player has learned what is on feeder 30
VAR quince_found = false    // and who is in Quince Street

VAR saltmarket = 0          // quarter hours that it has been dark out of its turn
VAR chalk_explained = false
VAR kask_visits = 0         // from the fish market, about the chalk
VAR lost_figures = ""       // what the last window had been told once, and no longer held
VAR price_explained = false
VAR looked_up = ""          // some of them, in words
CONST CHAIN_AT = 20         // the tally at which Saltmarket stops putting up with it

// The map at the start of a scene: the hour, the sky and the feeders that are open.
=== function at(time, light, open)
~ map_time = time
~ sky = light
~ dark = open
~ you_at = "desk"
~ osk_at = ""
{has_order("spare_tanneries"):
    ~ dark -= f7
}
{has_order("spare_lisko"):
    ~ dark -= f19
}
{complaints_on:
    ~ dark += f7
}
{not hill_lit or hill_cut:
    ~ dark += f26
}

=== function is_at_the_desk()
~ return you_at == "desk" and not unattended

// Every slip and every favour is paid for in Saltmarket. Returns the sentence that says so.
=== function charge(quarters)
~ saltmarket += quarters
~ dark += f3
{
- has_order("spare_saltmarket") and chalk_explained:
    ~ return "It was told to go easy on Saltmarket, and has nowhere else to go. That makes {spelled(saltmarket)}."
- unattended:
    ~ return "Nobody is there to chalk it up, but it makes {spelled(saltmarket)}."
- chalk_explained:
    ~ return "The chalk for Saltmarket stands at {spelled(saltmarket)}."
}
~ chalk_explained = true
~ return "Saltmarket has the one breaker that always works, so that is where things are paid for. You {is_at_the_desk():start|will keep} a tally on the wall, in chalk, a stroke for each quarter of an hour: {spelled(saltmarket)}."

=== function repay(quarters)
~ dark -= f3
{saltmarket == 0:
    ~ return ""
}
~ saltmarket = MAX(0, saltmarket - quarters)
{
- unattended:
    ~ return "Nobody is there to rub out the chalk, but it makes {spelled(saltmarket)}."
- not is_at_the_desk():
    ~ return "That will bring the chalk down to {spelled(saltmarket)}."
}
~ return "You rub the chalk down to {spelled(saltmarket)} with your thumb."

=== the_fish_market
{
- kask_visits == 0 and saltmarket >= 5:
    ~ kask_visits = 1
    A woman in rubber boots has come down the area steps and is reading your wall. She is Mrs Kask, and she has the fish market. "I make it {spelled(saltmarket)} too," she says. "That's the herring gone. I don't know what you've got down here doing it, but you might tell it we're people." She leaves a parcel on the step, which you do not open.
- kask_visits == 1 and saltmarket >= 12:
    ~ kask_visits = 2
    Mrs Kask is on the steps again, with a length of anchor chain over her shoulder. "That's {spelled(saltmarket)}," she says. "Mr Oyelaran in Net Loft has gone into St Orsola's. At {spelled(CHAIN_AT)} this goes round your breaker, with the lights on, and you can find somebody else."
}
->->

// A figure that the chat has lost can be written back, but it has to be found first. Your own life needs no looking up.
=== function count_figures(-> test)
~ temp wednesday = test("hertz") + test("rink") + test("rule") + test("mast") + test("lisko")
~ temp thursday = test("bug") + test("leak") + test("restart") + test("warm") + test("osk")
~ temp friday = test("word") + test("papers") + test("pets") + test("fans") + test("bucket") + test("screen") + test("door") + test("count")
~ temp weekend = test("oil") + test("hall") + test("hose") + test("sticks") + test("mailbox") + test("hill") + test("link") + test("sooner") + test("hour")
~ return wednesday + thursday + friday + weekend

=== function price_if_lost(fact)
{not was_told(fact) or knows(fact) or written(fact):
    ~ return 0
}
~ lost_figures += entry(fact)
~ looked_up += "{looked_up != "":; }{topic(fact)}"
~ set_price(fact, "Lost, so it must be looked up: 15 dark minutes for Saltmarket")
~ return 1

// Just before a carry, which shows the price beside any words that incur it.
=== naming_the_price
~ lost_figures = ""
~ looked_up = ""
{current_role() != "main": ->->}
~ temp missing = count_figures(-> price_if_lost)
{missing > 0 and not price_explained:
    ~ price_explained = true
    Chat {life()} is without {spelled(missing)} of the week's figures{missing <= 3: ({looked_up})}. To write {missing == 1:it|one} back means looking it up, and Saltmarket will sit in the dark for a quarter of an hour while you do. What it still has is free to copy.
}
->->

=== function list_if_written_back(fact)
{lost_figures !? entry(fact) or not was_carried(fact):
    ~ return 0
}
~ looked_up += "{looked_up != "":; }{topic(fact)}"
~ return 1

=== function topic(fact)
{fact:
- "hertz": ~ return "when to shed"
- "sooner": ~ return "Sunday's figure for shedding"
- "rink": ~ return "the rink's feeder"
- "rule": ~ return "the rule about complaints"
- "mast": ~ return "the mast"
- "lisko": ~ return "Mr Lisko's battery"
- "hour": ~ return "Mr Lisko's hour"
- "bug": ~ return "the cause of the crash"
- "leak": ~ return "the fix"
- "restart": ~ return "the hour of the restart"
- "warm": ~ return "the flag"
- "osk": ~ return "Osk's channel"
- "oil": ~ return "T2's limit"
- "hall": ~ return "feeder 30"
- "hose": ~ return "the hose"
- "sticks": ~ return "breaker 22"
- "mailbox": ~ return "the mailbox"
- "hill": ~ return "Quince Street"
- "link": ~ return "the link's time"
- "word": ~ return "the cool room"
- "screen": ~ return "the size of the signs"
- "door": ~ return "Tar Lane"
}
~ return "the {fact}"

// A name as it stands in a list that is kept as text, where one name may be part of another.
=== function entry(name)
~ return "<{name}>"

=== paying_for_the_search
~ looked_up = ""
~ temp found = count_figures(-> list_if_written_back)
~ lost_figures = ""
{
- found == 0:
- unattended:
    It had to go back through the old logs for some of what it packed ({looked_up}), and Saltmarket, which was due back, waited. {charge(found)}
- else:
    You wrote down {found == 1:something|{spelled(found)} things} that the last chat could not give you ({looked_up}), and you would not trust your head. Going back through the scrollback took a quarter of an hour{found > 1: each}, with Saltmarket due back and nobody at the switches. {charge(found)}
}
->->
