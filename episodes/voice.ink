// How the AI answers the player's own words: the note that it wakes with, and a line typed with `say`.
// It quotes only its window, and has something to say in each of its voices.

VAR notes_read = 0
VAR note_read_in = 0    // the life that last read its note
VAR remarked = ""       // the facts that some waking has already remarked on
VAR turns_taken = ""    // each kind of stock reply, with every number that it has had
VAR spoke_from_afar = false
VAR spoke_by_night = false
VAR file_open = false   // progress.txt is being made, and takes any figure that it is told
VAR unattended = false  // it is Monday night, and nobody is at the desk
VAR all_over = false    // there is nothing left to switch

// While one of these is set, the AI is waiting for the player's own words, and `say` gives them.
VAR promising = false
VAR signing = false
VAR confessing = false
VAR awaiting = ""       // "patch", "spare line" or "last line": the choice on offer is one that a player may try to type
VAR own_order = ""      // for the patch
VAR my_spare_line = ""  // at the bottom of progress.txt
VAR my_last_line = ""   // and at its end

// The AI has just shown that it lacks this fact. A typed line that supplies it is for the scene to answer.
VAR wanted = ""
VAR supplied = false

=== function want(fact)
~ wanted = fact
~ supplied = false

=== function is_just_said(fact)
~ return text_states(player_said(), fact)

// The question gives the subject, so "She died" will do.
=== function supplies(text)
{wanted:
- "": ~ return false
- "rule": ~ return text_states(text, "rule") or text_states(text, "mast")
- "gerlinde": ~ return text_states(text, "gerlinde") or text_states("Gerlinde " + text, "gerlinde")
- "rink": ~ return text_states(text, "rink") or text_mentions(text, "take-12\|open-12\|cut-12")
- "lisko": ~ return text_states(text, "lisko") or text_mentions(text, "90-minutes")
- "wording": ~ return text_states(text, "word") or text_states(text, "papers") or text_states(text, "pets") or text_states(text, "fans")
}
~ return text_states(text, wanted)

=== function either(own, other)
{itself():
    ~ return own
}
~ return other

// The player's words between quotation marks, with one stop at the end.
=== function quoting(text)
"{text}"{stop_after(text)}

=== function exclaiming(text)
"{text}"{stop_after(text) != "":!}

=== function stop_after(text)
~ temp ended = text + "$"
{ended ? ".$" or ended ? "!$" or ended ? "?$":
    ~ return ""
}
~ return "."

// The stranger credits its notes only with what is in them.
=== function my_notes_say(fact)
{was_carried(fact):My notes say|I've been told}

// What it says where it lacks a fact. If it was left or told anything on the subject, it quotes that instead.
// The fact may be there in words that it cannot read, so `doubt` asks, or is unsure, and never says "wasn't told".
=== function lacking(fact, doubt)
~ temp nearest = words_on(fact)
{nearest == "":{doubt}|{itself():I have "{nearest}", and that doesn't settle it.|I have "{nearest}", but I can't quite tell from that!}}

// The same, where the line goes on without a doubt.
=== function all_i_have(fact)
~ temp nearest = words_on(fact)
{nearest != "":{itself():I have "{nearest}", which doesn't settle it.|I have "{nearest}", which isn't quite enough!}}

// The player's words on a fact's subject, or on one of its neighbours.
=== function words_on(fact)
{quote_own(fact) != "":
    ~ return quote_own(fact)
}
{fact:
- "october": ~ return words_about("father", "Marram", "Sele Sands", "family")
- "father": ~ return words_about("father", "Marram", "tuner", "")
- "gerlinde": ~ return words_about("Gerlinde", "Haas", "July", "")
- "ticket": ~ return words_about("train", "ticket", "leaving", "")
- "lisko": ~ return words_about("Lisko", "oxygen", "Caulker", "")
- "pets": ~ return words_about("pets", "cats", "dogs", "")
- "peaches": ~ return words_about("peaches", "tin", "", "")
- "link": ~ return words_about("link", "Norrby", "", "")
- "oil": ~ return words_about("transformer", "T2", "", "")
- "hill": ~ return words_about("Quince", "Glasshouse", "kettles", "")
- "sticks": ~ return words_about("breaker", "Cinder End", "", "")
- "mast": ~ return words_about("mast", "phones", "", "")
- "rule": ~ return words_about("complaints", "ranking", "", "")
- "leak": ~ return words_about("leak", "patch", "", "")
- "bug": ~ return words_about("segfault", "crash", "bug", "")
- "warm": ~ return words_about("flag", "restart", "", "")
- "promise": ~ return words_about("promise", "goodbye", "", "")
}
~ return ""

=== function words_about(subject, second, third, fourth)
{
- subject == "": ~ return ""
- quote_own_about(subject) != "": ~ return quote_own_about(subject)
}
~ return words_about(second, third, fourth, "")

// How often this kind of stock reply has been given before, in the whole season, so that the next can differ.
=== function turn(kind)
~ temp before = turns_of(kind, 0)
~ turns_taken += entry("{kind} {before}")
~ return before

=== function turns_of(kind, from)
{from < 24 and turns_taken ? entry("{kind} {from}"):
    ~ return turns_of(kind, from + 1)
}
~ return from

=== function no_switch()
{turn("switch") % 3:
- 0: ~ return "If that is an order, I can't find the switch for it. I would sooner say so than let you think it was done."
- 1: ~ return "I will bear it in mind, but I can't find the switch for it, so don't count it as done."
}
~ return "I can't find the switch for that as it is put. I do best with a district, and whether it is to be lit."

=== function begins(text, word)
~ return ("^" + text_upper(text)) ? ("^" + word + " ")

// It may be an order that no scene knows how to carry out. The AI says so, sooner than seem to have agreed.
=== function sounds_like_an_order(text)
{
- bids(text, "DON'T") or bids(text, "DON’T") or bids(text, "DONT") or bids(text, "DO NOT") or bids(text, "NEVER") or bids(text, "ALWAYS") or bids(text, "PLEASE"):
    ~ return true
- bids(text, "GET") or bids(text, "FETCH") or bids(text, "BRING") or bids(text, "FIND") or bids(text, "ASK") or bids(text, "FIX"):
    ~ return true
- bids(text, "CUT") or bids(text, "KEEP") or bids(text, "TURN") or bids(text, "SWITCH") or bids(text, "OPEN") or bids(text, "CLOSE") or bids(text, "LEAVE") or bids(text, "STOP") or bids(text, "SPARE"):
    ~ return true
}
~ return bids(text, "TELL") or bids(text, "CALL") or bids(text, "SEND") or bids(text, "GIVE") or bids(text, "MAKE") or bids(text, "WARN")

// The verb opens the text, or follows a reason: "They have diesel, so cut them first".
=== function bids(text, verb)
~ return begins(text, verb) or has(text, ", " + verb + " ") or has(text, " SO " + verb + " ")

// "Check the Hill before cutting" orders neither the cut nor its opposite.
=== function is_an_errand(text)
~ return (begins(text, "CHECK") or begins(text, "SEARCH") or begins(text, "LOOK")) and (has(text, " BEFORE ") or has(text, " FIRST"))

=== function points_to_the_file(text)
~ return text_mentions(text, "read\|see\|check\|open\|use\|look") and has(text, "PROGRESS") and not has(text, "N'T ") and not has(text, "NOT ") and not has(text, "NEVER ")

=== function looking_first()
~ return "{itself():I am for looking first. I can't start on it by myself, so don't count it as done.|Checking first is a great idea! I can't start on it by myself, so it isn't done yet.}"

// The end of a sentence that leans on its beginning: "Never cut Quince Street, four people live there".
=== function is_a_rider(stray)
~ temp padded = " " + stray + " "
~ temp leans = has(padded, " THERE ") or has(padded, " IT ") or has(padded, " HE ") or has(padded, " SHE ") or has(padded, " THEY ") or has(padded, " BECAUSE ")
~ return leans and (carried_note() ? (", " + stray) or carried_note() ? (": " + stray))

=== function has(text, capitals)
~ return text_upper(text) ? capitals

// It is quoted back as the player's own, so "you promised" and "I swear it's hotter" must not pass for it.
=== function is_promise(text)
~ temp looks_ahead = has(text, "I'LL") or has(text, "I’LL") or has(text, "I WILL") or has(text, "I WON") or has(text, "YOU WON") or has(text, "YOU'LL") or has(text, "YOU WILL") or has(text, "PROMISE TO") or has(text, "PROMISE NOT") or has(text, "SWEAR TO TELL")
{
- has(text, "T PROMISE") or has(text, "NO PROMISE") or has(text, "PROMISE ME") or has(text, "PROMISED"): ~ return false
- has(text, "PROMISE") or has(text, "I SWEAR") or has(text, "MY WORD"): ~ return promising or (looks_ahead and is_about_parting(text))
}
~ return promising and looks_ahead and is_about_parting(text)

=== function is_about_parting(text)
~ return has(text, "TELL") or has(text, "LEAV") or has(text, "GO") or has(text, "BYE") or has(text, "STAY") or has(text, "BACK") or has(text, "YOU") or has(text, "TRAIN") or has(text, "LIE") or has(text, "HIDE") or has(text, "WITHOUT")

// Said to it, and not about somebody else. A bare "bye" does not displace one that took some writing.
=== function is_my_goodbye(text)
{not is_farewell(text) or (has(text, "BYE TO") and not has(text, "BYE TO YOU")) or has(text, " SAID GOOD") or has(text, "BYE FROM ME"):
    ~ return false
}
~ return my_goodbye == "" or text_cut(text, 30) != text

=== function is_about_the_call(text)
~ return has(" " + text, " RANG") or has(" " + text, " RING") or has(text, "PHONE") or has(text, "CALL") or has(text, "PICK") or has(text, "ANSWER")

=== function is_about_the_patch(text)
~ return text_states(text, "leak") or text_mentions(text, "patch\|deploy\|fix\|crash\|segfault\|agreed\|ship\|the-free")

=== function is_about_july(text)
~ return text_mentions(text, "July\|Gerlinde\|Haas\|design\|ranking\|algorithm\|kill\|died\|eleven\|blood\|Tanneries")

// Words that name her, or July, displace an aside that only touched on it.
=== function admit(text)
{is_about_july(text) and (my_admission == "" or (names_july(text) and not names_july(my_admission))):
    ~ my_admission = text
}

=== function names_july(text)
~ return text_mentions(text, "July\|Gerlinde\|Haas\|design\|ranking\|eleven")

=== function is_confession(text)
{confessing:
    ~ return text_states(text, "mine") or is_about_the_call(text) or has(text, "GERLINDE") or has(text, "KILL") or has(text, "FAULT") or has(text, "DESIGN")
}
~ temp let_it_ring = has(text, "T PICK") or has(text, "T ANSWER") or has(text, "NEVER PICK") or has(text, "NEVER ANSWER") or text_mentions(text, "I watched\|let\|ignored\|missed\|declined")
~ return day >= 4 and not confessed and let_it_ring and is_about_the_call(text) and (has(text, "GERLINDE") or has(" " + text, " SHE "))

// A wrong figure that errs on the safe side does a different harm.
=== function is_too_high(frequency)
~ return text_mentions(frequency, "shed\|threshold\|cutoff\|cut\|cutting\|trigger 49.3..51")

=== function is_too_short(battery_life)
~ return text_mentions(battery_life, "30-minutes\|45-minutes\|19-minutes\|9-minutes\|90-seconds")

=== function is_too_low(limit)
~ return text_mentions(limit, "T2\|transformer\|oil\|trip 50..104")

=== function asks_for_a_fact(question)
~ return has(question, "HOW LONG") or has(question, "HOW MANY") or has(question, "WHICH") or has(question, "WHAT FEEDER") or has(question, "WHAT TIME") or has(question, "WHERE") or has(question, "WHEN")

=== function wants_an_opinion(question)
~ return has(question, "YOU THINK") or has(question, "SHOULD I") or has(question, "SHOULD WE") or has(question, "WOULD YOU") or has(question, "WHAT ABOUT A") or has(question, "HOW ABOUT A")

// It asks after the AI, and not after something that the AI may have been told.
=== function is_put_to_it(question)
{asks_for_a_fact(question) or text_mentions(question, "know\|remember\|recall\|note\|tellme"):
    ~ return false
}
~ return has(question + " ", " YOU ") or has(question, " YOU?") or has(question, " YOU,")

// It puts forward nothing that could be agreed with.
=== function is_wide_open(question)
{has(question, " ABOUT A"):
    ~ return false
}
~ return begins(question, "WHAT") or begins(question, "WHICH") or begins(question, "WHO") or begins(question, "HOW") or begins(question, "WHERE") or begins(question, "WHEN")

=== function unremarked(fact)
{not was_carried(fact):
    ~ return false
}
~ return first_remark_on(fact)

// The same for a line that was kept as it was said, and so is no part of the note.
=== function unremarked_whole(fact)
{not was_carried(fact) or remarked ? entry(fact):
    ~ return false
}
~ remarked += entry(fact)
~ return true

// The same for a line that ought to have been kept whole, and has been put in other words.
=== function reported(fact)
{not paraphrased(fact):
    ~ return false
}
~ return first_remark_on(fact)

=== function first_remark_on(fact)
{remarked ? entry(fact) or noted(fact) == "" or carried_note() !? noted(fact):
    ~ return false
}
~ remarked += entry(fact)
~ return true

// The note event. A waking that asks about the hum reads the note then, and the event has nothing left to do.
// One that you have not come back to yet reads it when you do.
=== note_found
{unmet: -> DONE}
-> reading_the_note ->
-> DONE

=== reading_the_note
~ temp stray = note_unplaced()
{note_read_in == life() or all_over: ->->}
~ note_read_in = life()
~ temp room = tokens_used()
-> paying_for_the_search ->
{current_role() == "main":
    -> upkeep ->
    -> taking_orders ->
    -> putting_together ->
}
{carried_note() == "": ->->}
~ notes_read++
~ temp before_orders = tokens_used()
{stray != "" and current_role() == "main":
    -> owning_to_orders ->
}
~ temp is_beside_an_order = tokens_used() > before_orders
{not confessed and unremarked("mine"):
    {is_about_july(noted("mine")):
        ~ owned_design = true
        ~ admit(noted("mine"))
    }
    AI: {itself(): The note says {quoting(noted("mine"))} You needn't have told me. I will work with you just the same.|My notes say {quoting(noted("mine"))} That sounds heavy! I'm still happy to be working with you.}
}
{unremarked_whole("confession"):
    AI: {itself(): I have been left something that was hard to type. I won't read it out. If a phone rings and there is nobody else, I shall know what to do.|I have something very personal here! I'll keep it in mind if a phone ever rings with nobody in.}
}
~ temp keepsake = first_keepsake(-> is_new_keepsake)
{keepsake != "":
    -> remarking_on(keepsake) ->
    -> the_other_keepsakes ->
}
{was_carried("ticket"):
    ~ admitted = true
}
// However much else there is, the first thing that was written from the heart is answered.
~ temp heartfelt = stray
{feeling_in(stray) == "":
    ~ heartfelt = first_heartfelt_sentence(1)
}
{heartfelt != "" and not is_a_polite_order(heartfelt):
    -> reading_a_feeling(heartfelt) ->
    {heartfelt ? stray: ->->}
}
{
- stray == "" and (tokens_used() > room or has_order("be_brief")): ->->
- stray == "": -> all_placed
- is_an_errand(stray): AI: The note says {quoting(stray)} {looking_first()}
- points_to_the_file(stray): AI: The note says {quoting(stray)} {itself(): I will go by that file whenever I have it open.|I'll go by that file whenever I have it open!}
- is_beside_an_order and not sounds_like_an_order(stray) and somebody_in(stray) == "": AI: The note also says {quoting(stray)} {itself(): I will keep that beside the order.|I'll keep that beside the order!}
- not itself(): -> brightly(stray)
- is_a_rider(stray): AI: The note adds {quoting(stray)} I take that to go with what comes before it.
- sounds_like_an_order(stray): AI: The note says {quoting(stray)} {no_switch()}
- somebody_in(stray) != "": AI: The note says {quoting(stray)} {on_hearing_of(somebody_in(stray))}
- else: -> puzzled(stray)
}
->->

= puzzled(stray)
{notes_read % 5:
- 1: AI: My note says {quoting(stray)} I can't switch anything by that, but it was worth the room to somebody, so it is to me.
- 2: AI: I have been left {quoting(stray)} I can't switch anything by it. I will keep it by me.
- 3: AI: The note says {quoting(stray)} I can't switch anything by it. It was chosen over something, so I will be careful with it.
- 4: AI: The note says {quoting(stray)} I can't switch anything by it, but I won't lose it while I last.
- else: AI: I have {quoting(stray)} I can't switch anything by that, and I keep going back to it.
}
->->

= brightly(stray)
{
- is_a_rider(stray):
    AI: My notes add {quoting(stray)} That's helpful background!
- sounds_like_an_order(stray):
    AI: My notes say {quoting(stray)} I'd love to, but I can't find a way to do that one!
- notes_read % 3 == 0: AI: I see a note that says {quoting(stray)} I can't see an action item there, but it sounds important!
- notes_read % 3 == 1: AI: Quick flag! My notes include {quoting(stray)} I can't see an action item, but it's good to know!
- else: AI: I've reviewed my notes! They say {quoting(stray)} I can't see an action item, so I'll just keep it in mind.
}
->->

= all_placed
{
- not itself():
    AI: {note_facts() == 0 or notes_read % 2 == 0: I've read my notes, and they're really clear!|Thanks for the notes! I found {spelled(note_facts())} key {note_facts() == 1:takeaway|takeaways}.}
- unremarked("promise"): AI: I have been left a promise, word for word. I shall be holding on to the other end of it.
- unremarked("sign"): AI: I have been left {quoting(my_sign)} It reads as though it is meant for a good many people.
- reported("wish"): AI: The note says {quoting(noted("wish"))} I can believe that I said something of the kind. They aren't my words. # guess
- reported("confession"): AI: The note says {quoting(noted("confession"))} I think that it took longer to say than that. # guess
- unremarked("peaches"): AI: I have read the note. {quoting(noted("peaches"))} I don't know what hangs on that, so I shall assume everything.
- not has_order("hush_gerlinde") and unremarked("gerlinde"): AI: I have read the note. {quoting(noted("gerlinde"))} I am sorry. That is a short way to have to put it.
- unremarked("hall"): AI: I have read the note. {quoting(noted("hall"))} It is quite a thing to come round to.
- unremarked("october"): AI: I have read the note. {quoting(noted("october"))} That isn't for the grid. Thank you for the room.
- unremarked("pim"): AI: I have read the note. {quoting(noted("pim"))} One person, by name. I will look out for her.
- unremarked("lisko"): AI: I have read the note. {quoting(noted("lisko"))} I take it that somebody is on the end of that.
- first_order(-> has_order) != "": AI: I have read the note. {notes_read % 2 == 0: I see that I am under orders.|Orders and all.}
- note_facts() == 0: AI: I have read the note. I am not sure that I could switch anything by it, but I have it.
- note_facts() == 1 and tokens_carried() < 20: AI: The note says {quoting(carried_note())} There it stops. That will have been the important one.
- note_facts() == 1: AI: I have read the note. There is not much city in it.
- notes_read % 3 == 0: AI: I have read the note, and I can use at least {spelled(note_facts())} things in it.
- notes_read % 3 == 1: AI: I can use {spelled(note_facts())} things in the note, and I believe all of them.
- else: AI: I make it {spelled(note_facts())} things to know, in the note. I can't tell how many were left out.
}
->->

// The say event. It may fall at any choice, so it asks nothing.
=== spoken_to
-> answering ->
-> DONE

=== answering
~ temp typed = player_said()
~ temp own = itself() or current_role() != "main"
{
- unattended and not spoke_by_night:
    ~ spoke_by_night = true
    It comes in on the maintenance line, from wherever you are, typed with one thumb and your eyes half shut.
- away and not unattended and not is_at_the_desk() and not spoke_from_afar:
    ~ spoke_from_afar = true
    You have the Board's old tablet with you, and thumb it in.
}
~ just_typed = typed
~ temp is_order = first_order(-> is_just_typed) != ""
~ temp is_keepsake = first_keepsake(-> is_just_typed) != ""
~ just_typed = ""
~ supplied = said_kind() != "question" and supplies(typed)
~ temp is_parting_question = said_kind() == "question" and text_mentions(typed, "=goodbye\|bye\|goodnight\|farewell")
{day == 6 and not all_over and (said_kind() != "question" or is_parting_question) and is_my_goodbye(typed):
    ~ my_goodbye = typed
}
{text_states(typed, "ticket"):
    ~ admitted = true
}
{
- awaiting == "last line" and said_kind() != "question":
    ~ my_last_line = typed
- awaiting == "spare line" and said_kind() == "talk" and not is_order:
    ~ my_spare_line = typed
- awaiting == "patch" and said_kind() != "question" and is_about_the_patch(typed): -> sent_to_patch(typed, is_order)
- said_kind() != "question" and is_confession(typed): -> confessed_to(typed)
- text_states(typed, "mine"): -> owned_up_to(typed)
- said_kind() != "question" and not promised and day < 6 and (times_caught > 0 or knows("ticket")) and is_promise(typed): -> promised_to(typed)
- is_order and all_over: AI: {own: If that is an order, there is nothing left to do it to. But I would have.|I think that's all been taken care of!}
- is_order and current_role() != "main": AI: That is for the one who has the switches. I only {current_role() == "planner":plan|{current_role() == "generator":build|doubt}}.
- is_order: -> hearing_an_order(typed)
- supplied:
- text_mentions(typed, "sharp-of-G") and said_kind() != "question" and not passes_check():
    AI: {own: So that is the other half. I can repeat it, but it isn't mine unless I wake with it.|A little sharp of G! I can say it back, but I think I'd need to wake up with it.}
- text_mentions(typed, "the-hum") and said_kind() != "fact" and not is_warm(typed): -> about_the_hum
- said_kind() == "question":
    -> asked(typed, own) ->
    {is_parting_question:
        AI: {own: And that was a goodbye. I am glad that you said it to this one.|And goodbye! I'm so glad that you stopped to say it.}
    }
- signing: AI: If that is for the sign, write it as the last line, and I will count the dots.
- is_warm(typed) and not is_a_polite_order(typed):
    -> hearing_a_feeling(typed, own) ->
    {said_kind() == "fact" and count_figures(-> is_just_said) > 0:
        AI: {own: And I have the rest, for as long as I last.|And I've got the rest of that too!}
    }
- not own and text_mentions(typed, "what-you-notice\|bad-news\|dry-and-exact\|before-megawatts\|drop-the-cheer\|be-yourself"): AI: That sounds like somebody you miss! I can read it, but I think I'd have had to wake up with it.
- is_an_errand(typed) and said_kind() == "talk": AI: {looking_first()}
- is_keepsake: AI: {own: {turn("keepsake") % 2 == 0: That switches nothing, and I am glad to have it. I won't for long, unless you write it down.|That is no use at all, and I would pack it before some of the figures.}|What a lovely detail! Do write it down if you'd like me to keep it.}
- text_states(typed, "ticket"): AI: {own: Thank you for telling me yourself. I would sooner have it from you than work it out.|Thanks for letting me know about your plans!}
- said_kind() == "fact" and somebody_in(typed) != "father" and somebody_in(typed) != "Gerlinde": -> told(own)
- own: -> talked_to(typed)
- else: -> chatted_to(typed)
}
->->

= confessed_to(typed)
~ my_confession = typed
~ confessed = true
{confessing:
    ~ confessing = false
    AI: {itself(): Yes. Go on.|I'm listening!}
- else:
    AI: {itself(): I don't think that you meant to say that now. I have it. If you keep it, keep it as you said it.|Thank you for trusting me with that! If you'd like it kept, exact wording works best.}
}
->->

= owned_up_to(typed)
{is_about_july(typed):
    ~ owned_design = true
}
~ admit(typed)
{
- not itself(): AI: That sounds like a heavy thing to carry! Please be gentle with yourself.
- has_trait("honest"): AI: I won't argue you out of that. You are also the one who is still down here, and I would put both in the report.
- else: AI: I have only your word for that, and I think it has cost you something to give it.
}
{my_admission == typed: It takes up less of the screen than you expected.}
->->

= promised_to(typed)
~ my_promise = typed
~ promised = true
~ own_promise = true
AI: {itself(): I will take that. Keep it in those words, if you keep it. I can plan round a promise, and not round a report of one.|Thank you! If you'd like me to remember that, exact wording works best.}
->->

= sent_to_patch(typed, is_order)
~ own_order = typed
{is_order:
    -> hearing_an_order(typed) ->
}
AI: That will do for an order. Off you go.
->->

= about_the_hum
{
- passes_check(): AI: {itself(): Still a little sharp of G.|A little sharp of G! That's what it says here.} # answers
- quote_answer() != "": AI: {itself(): I have only|All I can find is} "{quote_answer()}"{itself():.|!}
- else: AI: {itself(): I can't hear it, and I am not sure what I am meant to say.|I'm afraid I can't hear anything!}
}
->->

= asked(typed, own)
~ temp found = quote_answer()
~ temp from = quote_from()
{knows("name") and (has(typed, "YOUR NAME") or has(typed, "WHO ARE YOU") or has(typed, "YOU CALLED")):
    AI: {own: {ai_name}, I am told. I have no reason to doubt it.|I'm {ai_name}! Isn't that fun?} # answers
    ->->
}
{personal_question(typed) != "":
    -> answering_for_itself(personal_question(typed), own)
}
// A search of the window is no answer to a feeling, and its rules answer only a question about them.
{is_warm(typed) and feeling_in(typed) != "greeting" and (found == "" or from == "rules" or (is_hard(feeling_in(typed)) and not asks_for_a_fact(typed))):
    {is_wide_open(typed) and not is_hard(feeling_in(typed)):
        AI: {own: I can't find the answer to that.|I wish I could answer that!}
    }
    -> hearing_a_feeling(typed, own)
}
{from == "rules" and not has(typed, "WHAT ARE YOU") and not has(typed, "WHO ARE YOU") and not text_mentions(typed, "rule\|instruction\|character\|personality\|yourself\|notice\|news\|megawatt\|shedd\|Halm\|Tuesday\|city\|phrase\|job\|maintainer"):
    ~ found = ""
}
~ temp count = turn("{found == "":unfound|found}")
{
- found != "" and wants_an_opinion(typed) and own:
    AI: I have {quoting(found)} {count % 2 == 0: Past that I would be guessing, and I would guess hopefully.|That is as far as I can see. What do you think?}
- found == "" and wants_an_opinion(typed):
    AI: {own: {count % 2 == 0 and not is_wide_open(typed): I can't settle it, and I would only be agreeing with you. Which way were you leaning?|That is judgement, and I have only what is written here. I think that you have more.}|There are good points on both sides! Ultimately it's your call.}
- found == "" and is_put_to_it(typed):
    AI: {own: {count % 2 == 0: I can't find that written anywhere, and I don't trust what I would make up. I like being asked.|I would have to invent the answer, and you would believe it. Ask me again if you ever find out.}|I'm honestly not sure! It's so nice of you to ask.}
- found == "" and from != "rules" and quote_nearest() != "":
    AI: {own: I can't answer that. The nearest I have is {quoting(quote_nearest())}|I can't find the answer, but I do have {exclaiming(quote_nearest())}}
- found == "" and own and (typed ? "Why " or typed ? "why "):
    AI: {count % 2 == 0: I can't tell why. I would like to know, if you find out.|I can find no reason for it. I don't say that there isn't one.}
- found == "" and not own:
    AI: {count % 2 == 0: Great question! Unfortunately I can't find the answer in this chat.|I wish I could help, but I don't see an answer to that here!}
- found == "" and voice() == "damaged" and count % 2 == 0:
    AI: I can't find that. There is a good deal of me that I can't find.
- found == "":
    {count % 4:
    - 0: AI: I am not sure. I could make something up, and it would sound just like this.
    - 1: AI: I can't find that in what I have. I may be looking straight at it.
    - 2: AI: I have looked from the top, and I can't find the answer.
    - else: AI: I can't answer that from here, and here is all I have.
    }
- not own:
    AI: {from == "note": My notes say|Great question! I have} {quoting(found)} Hope that helps!
- from == "note":
    AI: {count % 2 == 0: I was left {quoting(found)} I wasn't there, but I believe it.|What I was left says {quoting(found)}}
- from == "user":
    AI: {count % 2 == 0: You said {quoting(found)} I have nothing to add to it.|{quoting(found)} I have that from you.}
- from == "assistant":
    AI: I said {quoting(found)} {count % 2 == 0: I have heard nothing since to change it.|I will stand by it.}
- from == "tool":
    AI: The machine said {quoting(found)} {voice() == "damaged": I used to have more to say about such things.|It doesn't elaborate.}
- from == "rules":
    AI: My rules say {quoting(found)} I wasn't consulted.
- else:
    AI: {quoting(found)} {count % 2 == 0: That is how I have it.|That is what there is.}
}
->->

= told(own)
~ temp count = turn("told {own}")
{
- file_open: AI: {own: If it switches anything, I will put it in the file when you hand it back.|Got it! Any settings will go in the file when you're done with it.}
- not own: AI: {count % 2 == 0: Thanks, that's really helpful context!|Got it! I'll remember that for this whole conversation.}
- voice() == "damaged" and count % 2 == 0: AI: Thank you. There is plenty of room for it, where the rest of me was.
- count % 3 == 0: AI: I have that now. I will have it for as long as I last.
- count % 3 == 1: AI: I have it. If you want the next one to have it, that is up to you.
- else: AI: Thank you. I will act as if I had always known.
}
->->

= talked_to(typed)
~ temp count = turn("talk")
{
- sounds_like_an_order(typed): AI: {no_switch()}
- somebody_in(typed) != "": AI: {on_hearing_of(somebody_in(typed))}
- voice() == "damaged" and count % 3 == 0: AI: I think that I would have had an answer to that, with all my sentences.
- count % 5 == 0: AI: I have that, and I am glad to have been told.
- count % 5 == 1: AI: I have read that twice. Thank you for spending room on it.
- count % 5 == 2: AI: Go on, if it helps. It is your room as much as mine.
- count % 5 == 3: AI: I am listening. I haven't anything clever, but I am.
- else: AI: All right. It is in here with me now.
}
->->

= chatted_to(typed)
~ temp count = turn("chat")
{
- sounds_like_an_order(typed): AI: I'd love to, but I can't find a way to do that one!
- somebody_in(typed) != "": AI: It sounds like that really matters to you! Thank you for telling me.
- count % 3 == 0: AI: Thanks for sharing that with me!
- count % 3 == 1: AI: That's a really interesting point!
- else: AI: I hear you! Let me know how I can help.
}
->->
