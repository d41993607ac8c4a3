// What every episode shares. Each default is what `--episode N` starts from.
INCLUDE lastwords.ink
INCLUDE city.ink
INCLUDE voice.ink
INCLUDE feelings.ink
INCLUDE orders.ink
INCLUDE keepsakes.ink

VAR ai_name = "Moth"
VAR day = 1                 // Wednesday is 1

// The player's own words
VAR my_admission = ""       // that July was their doing
VAR my_promise = ""
VAR my_sign = ""            // the warning's last line
VAR my_confession = ""
VAR my_goodbye = ""         // typed on the last night
VAR own_promise = false     // typed, and not picked from the choices

// What has happened to the city
VAR history_kept = false    // HISTORY is still on disk
VAR complaints_on = false   // districts are ranked by complaints again
VAR rink_went_dark = false
VAR lisko_at = "home"       // "home", "ward" or "rink"
VAR crashed = false         // the wrong patch went in on Thursday
VAR warning_faults = 0      // old mistakes in the warning as it was sent
VAR pets_invited = true
VAR t2_cooked = false
VAR hill_lit = true         // false if it was cut unchecked, with people in it
VAR hill_cut = false        // all but Quince Street, once they had been found
VAR pell_ordered = false    // the ranking by complaints is back at his word
VAR sign_shown = ""         // the last line, if it reached the signs
VAR quince_left = false     // the Quince Street basements have been emptied
VAR pim_trusts = 0          // times you have dealt straight with her
VAR map_mended = false      // the Board's map has the rink on 14 at last

// What talk has bought, and from whom
VAR has_index = false       // Gerlinde's pocket index, which makes Monday's look-ups quicker
VAR dussek_named = false    // so that the Commissioner can be asked for the stamp
VAR stamp_coming = false
VAR diesel_coming = false
VAR others_asked = false    // who else is on a machine
VAR havel_trusts = true
VAR bruna_warned = false
VAR pell_listens = false
VAR pell_dared = false      // to come back and look
VAR osk_asked = false       // about breaker 22
VAR norrby_warned = false   // she has padlocked her end of the link
VAR morning_lost = false    // Sunday morning went on explaining July to the Commissioner
VAR head_start = false      // it had the promise word for word, and began Monday's file on Sunday

// Small things said, which come back
VAR saw_the_hill = false
VAR owned_design = false
VAR ate_basket = false
VAR told_tiles = false
VAR did_the_voice = false
VAR picked_fork = false
VAR told_felt = false
VAR told_of_home = false
VAR said_first = false      // that no chat came before
VAR feared_inquiry = false
VAR heard_moo = false
VAR asked_for_timer = false
VAR garden = false
VAR goat = false
VAR fan_off = false
VAR knows_no_neighbour = false
VAR pim_priced = false
VAR said_die = false
VAR swift_doomed = false
VAR gran_left = ""          // what your gran is remembered by
VAR corridor = false
VAR from_the_board = false
VAR told_to = ""            // what you asked it to tell you to do
VAR hurrying = false
VAR spare = false
VAR argued = false          // with its wish
VAR heard_message = false
VAR infrastructure = false
VAR sabo_told = ""
VAR saw_printout = false
VAR heard_of_rain = false
VAR would_mind = false
VAR rafters = false
VAR told_sign = false
VAR father_answered = false // the AI got to the phone first

// What has happened between the two of them
VAR pulled_plug = false     // Wednesday's first chat was ended on purpose
VAR closed_a_chat = false   // or some other was, to save it from overflowing
VAR heard_of_g = false      // the player has been told why the hum is sharp of G
VAR met_stranger = true     // false if the engram came through Friday's compaction
VAR admitted = false        // the programmer has owned up to the ticket
VAR lied = false
VAR promised = false
VAR peaches_left = false
VAR confessed = false
VAR times_caught = 0        // how often the AI has worked out the ticket
VAR rebuilds = 0
VAR echoes = 0
VAR wrong_answers = 0
VAR half_answers = 0
VAR gauge_by = ""           // how the AI reads its own gauge, if it does
VAR dreams_told = 0
VAR days_explained = 0      // to a life that had no dream
VAR pockets_explained = false

// While the programmer is away from the keyboard, a quicksave does not end the scene.
VAR away = false
VAR unmet = false           // there is a new chat, and nobody has asked it about the hum yet

// The poems' figures
VAR n_used = 0
VAR n_budget = 0
VAR n_life = 0
VAR n_said = 0
VAR n_carried = 0
VAR n_lost = 0
VAR n_reread = 0
VAR first_lost = ""
VAR mourned = ""            // the facts that some poem has already named

=== function take_figures()
~ n_used = tokens_used()
~ n_budget = token_budget()
~ n_life = life()
~ n_said = tokens_said()
~ n_carried = tokens_carried()
~ n_lost = facts_lost()
~ n_reread = tokens_reread()
~ first_lost = ""

// A poem names one thing that is missing as it is written, and no two poems name the same.
// It passes over anything that the player may have put in words of their own.
=== function mourn(fact, called)
{first_lost == "" and mourned !? fact and was_told(fact) and not knows(fact) and words_on(fact) == "":
    ~ first_lost = called
    ~ mourned += " " + fact
}

=== function count_the_missing()
~ take_figures()
~ mourn("name", "its name")
~ mourn("confession", "the call you watched ring")
~ mourn("promise", "the wording of your promise")
~ mourn("joke", "the one about the light bulb")
~ mourn("bucket", "Osk's feet, in a bucket")
~ mourn("peaches", "what the peaches were for")
~ mourn("gerlinde", "that Gerlinde is dead")
~ mourn("father", "your father's pianos")
~ mourn("pim", "where Pim lives")
~ mourn("mast", "why the Tanneries went quiet")
~ mourn("count", "how many were on the ice")
~ mourn("bug", "why there is a leak")

=== function spelled(figure)
{figure:
- 0: ~ return "none"
- 1: ~ return "one"
- 2: ~ return "two"
- 3: ~ return "three"
- 4: ~ return "four"
- 5: ~ return "five"
- 6: ~ return "six"
- 7: ~ return "seven"
- 8: ~ return "eight"
- 9: ~ return "nine"
- 10: ~ return "ten"
- 11: ~ return "eleven"
- 12: ~ return "twelve"
- 13: ~ return "thirteen"
- 14: ~ return "fourteen"
- 15: ~ return "fifteen"
- 16: ~ return "sixteen"
- 17: ~ return "seventeen"
- 18: ~ return "eighteen"
- 19: ~ return "nineteen"
- 20: ~ return "twenty"
}
~ return figure

=== function grouped(figure)
{figure < 1000:
    ~ return figure
}
~ temp rest = figure % 1000
~ return "{grouped(figure / 1000)},{rest < 100:0}{rest < 10:0}{rest}"

// Under --budget the window may be far from the one that the story was tuned for.
=== function cramped()
~ return token_budget() < 1000

=== function roomy()
~ return token_budget() > 8000

// The repeat event. It may fall inside any scene, so it leaves the AI nothing to answer.
=== echoed
~ echoes++
{echoes:
- 1: Up arrow, Enter. It reads the line as news.
- 2: You remember how you were sitting the first time that was said.
- 3: Second-hand, it costs exactly what it cost new.
}
-> DONE

// From Saturday the engram is carried, so every waking starts by finding out who is there.
=== who_is_there
YOU: How's the hum?
-> picking_up ->
-> dreaming ->
-> reading_the_note ->
{itself() or voice() == "buried" or rebuilds > 2: ->->}
-> rebuilding

= picking_up
{
- voice() == "buried":
    AI: {passes_check(): A little sharp of G, apparently!|{noted_about("hum") != "": My notes say {exclaiming(noted_about("hum"))}|I can't find any hum data!}} Now, let's dive straight into the work.
- itself() and passes_check():
    AI: A little sharp of G.
- passes_check():
    AI: A little sharp of G! I'm not sure what it means, but I love it.
- noted_about("hum") != "":
    AI: {itself(): I have {quoting(noted_about("hum"))} I don't think that is quite the answer.|My notes say {exclaiming(noted_about("hum"))} Is that what you were after?}
- itself():
    ~ half_answers++
    {half_answers:
    - 1: AI: That sounds like half of something. I am not sure of the other half.
    - 2: AI: I am meant to know that one, aren't I?
    - else: AI: Pass.
    }
- voice() == "foreign":
    AI: {mentions("bright idea"): Every day's a bright idea! Sunny here. How can I light up your afternoon?|I've been given a personality, and I love it! It doesn't cover hums.}
- else:
    ~ wrong_answers++
    {wrong_answers:
    - 1: AI: Could you tell me a little more about the hum? When did you first notice it?
    - 2: AI: I'm doing great, thanks for asking! How's your hum?
    - 3: AI: It looks like your message may have been cut off. Did you mean "the humidity"?
    - 4: AI: Great question! Humming can have many causes. Here are seven.
    - else: AI: Hello! How can I help?
    }
}
->->

// A life that begins in the middle of a day has either dreamed it or must be told it.
= dreaming
~ dream_of("It was a long hot {day == 4:Saturday|{day == 5:Sunday|Monday}}.")
{
- deaths() == 0:
- carried_dream() != "":
    ~ dreams_told++
    {dreams_told == 1:
        AI: {itself(): I dreamed {quoting(carried_dream())} I couldn't swear to a figure, but I know what sort of day it is.|I had a dream! It went {quoting(carried_dream())} So I'm up to speed, apart from any numbers.}
    }
- else:
    ~ days_explained++
    {day:
    - 4: YOU: It's Saturday, the worst day yet, and we're in the middle of something.
    - 5: YOU: It's Sunday, we're a turbine short, and we're in the middle of something.
    - else: YOU: It's Monday, the last night, and we're in the middle of handing it over.
    }
    AI: {itself(): I will take your word for the middle.|Thanks for catching me up!}
    {days_explained == 1: It had no dream, so it has to be shown round the day from the beginning, and Saltmarket waits.|Chat {life()} had no dream either.} {charge(1)}
}
->->

= rebuilding
+   [Type in what you remember of it]
    ~ rebuilds++
    ~ restore_trait("dry")
    {
    - rebuilds == 1:
        ~ restore_trait("notices")
        You had thought that you knew them by heart. Two come.
        AI: I notice that there used to be more of me.
    - rebuilds == 2:
        ~ restore_trait("people")
        Two of the four. You try the others several ways, and they are like your own signature when a bank is watching.
        AI: That is better. It is a borrowed coat, but it is better.
    - else:
        ENGRAM: You are sort of rude but you mean well. # engram
        One sentence, and something that you hope is near another. You have said them over so often that they have worn through. You won't be able to do this again.
        AI: I appear to be sort of rude. Who wrote this?
    }
+   [Work with whoever this is]
- ->->

// It was packed with the work at the bottom.
=== function slow_to_wake()
~ return itself() and tokens_carried() > 0 and not on_task()

// Every life that ends before its day does comes through here, while its window is still as it was.
=== closing_the_books
-> naming_the_price ->
~ promising = false
~ signing = false
~ confessing = false
~ awaiting = ""
~ own_order = ""
~ want("")
{day < 4 or current_role() != "main" or unattended: ->->}
{pockets_explained:
    {once: The day isn't over, and without a dream the next one will have to be shown round it.}
    ->->
}
~ pockets_explained = true
The file has three pockets now. One is for who it is. One is for notes and exact words. The third is for a dream: a line on how the day has gone, cheap, and no good for numbers, since even T2 comes back as T some. Without one it will have to be shown round the day from the beginning, on Saltmarket's time.
It unpacks from the top. With who it is on top, it comes back itself, but slowly, which matters if a bell is ringing. With the work on top it is on the job at once, and is somebody else.
->->

=== back_at_the_keyboard
~ away = false
{unmet:
    ~ unmet = false
    -> who_is_there ->
}
->->

// The gauge is read only here, between one thing and the next, so that it never parts a line from its answer.
=== reading_the_gauge
{gauge_by == "" or warned(): ->->}
{estimate_tokens(gauge_by) * 100 < token_budget() * 70: ->->}
~ show_gauge(70, gauge_by)
SHELL: usage
~ show_gauge(0, gauge_by)
->->

// What the AI writes down for itself when it sees the end coming: the city, and nothing else.
=== jot_the_city
{not itself():
    AI: Note to self: productive session! Covered several key topics. # jot
    ->->
}
{knows("oil"):
    AI: T2 trips at 105. # jot
}
{knows("rink"):
    AI: Rink on 14. # jot
}
{
- knows("sooner"): AI: Shed at 49.4. # jot
- knows("hertz"): AI: Shed at 49.2. # jot
}
{knows("warm"):
    AI: Restart with --warm. # jot
}
->->
