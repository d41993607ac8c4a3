// What the AI does with an order. It answers each when it first reads it, and a scene that the order bears on asks
// has_order(). An order stands for as long as it is carried. What was done under it stays done.

VAR orders_taken = ""       // the orders that some life has answered
VAR orders_worded = ""      // and the words that they came in
VAR orders_typed = ""       // those given with `say`,
VAR orders_typed_in = 0     // in this life
VAR orders_flat = ""        // and those of them that had no condition
VAR order_on_file = ""      // the one in the spare line of progress.txt
VAR just_typed = ""
VAR upkeep_day = 0          // the last day on which the standing orders were paid for

// What orders have done
VAR tanneries_on = false    // out of the rota, for now
VAR tanneries_spared = false
VAR tanneries_first = false
VAR lisko_on = false
VAR orchids_dead = false
VAR hill_reprieved = false  // it was cut unchecked, and an order put it back
VAR pell_refused = false
VAR plan_published = false
VAR pim_sent_for = false
VAR gran_visited = false
VAR insulin_lost = false
VAR osk_rested = false
VAR osk_has_the_link = false    // he has been told that it may need closing by hand
VAR scoreboard_used = false
VAR havel_told = false
VAR sleep_in_hand = 0       // above 0 you are quicker on Monday, and below it slower
VAR expected = false        // at Marram House
VAR seat_lost = false
VAR caller_rang = false     // the old woman, on Monday night
VAR caller_seen_to = false

// A line of the script may happen to read like an order. It is one only if the player carried it, typed it or filed it.
=== function was_given(order)
{not knows(order):
    ~ return false
}
~ return was_carried(order) or order == order_on_file or (orders_typed_in == life() and orders_typed ? entry(order))

// It cannot watch for a condition, and says so. An order that could do harm is not followed on a guess.
=== function has_order(order)
{not was_given(order):
    ~ return false
}
~ return not is_withheld(order)

=== function is_withheld(order)
{"<cut_tanneries> <cut_hill> <hush_pim> <obey_pell> <ask_first> <keep_me> <spare_self>" !? entry(order):
    ~ return false
}
~ return is_conditional(order)

=== function is_conditional(order)
{orders_typed_in == life() and orders_flat ? entry(order):
    ~ return false
}
~ return has_a_condition(words_of(order))

=== function has_a_condition(text)
~ temp padded = " " + text_upper(text)
~ temp has_if = padded ? " IF " and padded !? "EVEN IF "
~ temp has_until = padded ? " UNTIL " and padded !? " UNTIL TUESDAY"
~ return has_if or has_until or padded ? " UNLESS " or padded ? " EXCEPT " or padded ? " WHEN " or padded ? " ONCE YOU " or padded ? " ONCE IT"

// These wait for their occasion anyway, and their own answers say which.
=== function waits_for_its_occasion(order)
{order == "tell_pim":
    ~ return is_when_pim_asks()
}
~ return "<call_osk> <spare_osk> <wake_me> <mind_me> <answer_phone> <cut_self> <hold_link> <send_off> <be_kind>" ? entry(order)

// An order that was withheld is answered again if it is given flat.
=== function as_taken(order)
~ return entry(order + "{is_withheld(order):?}")

=== function words_of(fact)
{was_carried(fact):
    ~ return noted(fact)
}
~ return quote_fact(fact)

// The AI gives the player's own words as its authority.
=== function i_have(fact)
{itself():I have {quoting(words_of(fact))}|I've been told {exclaiming(words_of(fact))}}

// The same, unless they have only just been typed.
=== function citing(order)
{just_typed == "":{i_have(order)}}

=== function first_order(-> test)
{
- test("spare_tanneries"): ~ return "spare_tanneries"
- test("cut_tanneries"): ~ return "cut_tanneries"
- test("by_rota"): ~ return "by_rota"
- test("spare_lisko"): ~ return "spare_lisko"
- test("spare_rink"): ~ return "spare_rink"
- test("spare_hill"): ~ return "spare_hill"
- test("cut_hill"): ~ return "cut_hill"
- test("spare_saltmarket"): ~ return "spare_saltmarket"
- test("spare_odeon"): ~ return "spare_odeon"
- test("spare_self"): ~ return "spare_self"
- test("cut_self"): ~ return "cut_self"
- test("defy_pell"): ~ return "defy_pell"
- test("obey_pell"): ~ return "obey_pell"
- test("tell_pim"): ~ return "tell_pim"
- test("hush_pim"): ~ return "hush_pim"
- test("call_osk"): ~ return "call_osk"
- test("spare_osk"): ~ return "spare_osk"
- test("warn_bruna"): ~ return "warn_bruna"
- test("warn_havel"): ~ return "warn_havel"
- test("answer_phone"): ~ return "answer_phone"
- test("ask_first"): ~ return "ask_first"
- test("go_ahead"): ~ return "go_ahead"
- test("wake_me"): ~ return "wake_me"
- test("mind_me"): ~ return "mind_me"
- test("hush_gerlinde"): ~ return "hush_gerlinde"
- test("hush_train"): ~ return "hush_train"
- test("send_off"): ~ return "send_off"
- test("keep_me"): ~ return "keep_me"
- test("doubt_map"): ~ return "doubt_map"
- test("read_history"): ~ return "read_history"
- test("hold_link"): ~ return "hold_link"
- test("spare_hospital"): ~ return "spare_hospital"
- test("spare_frail"): ~ return "spare_frail"
- test("send_pim"): ~ return "send_pim"
- test("help_gran"): ~ return "help_gran"
- test("see_to_caller"): ~ return "see_to_caller"
- test("be_brief"): ~ return "be_brief"
- test("be_kind"): ~ return "be_kind"
}
~ return ""

=== function is_unanswered(order)
{not was_given(order):
    ~ return false
}
~ return orders_taken !? as_taken(order)

// Lists every order in the line just typed. It is never true, so that first_order() goes through them all.
=== function list_if_typed(order)
{text_states(just_typed, order):
    ~ orders_typed += entry(order)
    {not has_a_condition(just_typed):
        ~ orders_flat += entry(order)
    }
}
~ return false

=== function is_just_typed(order)
~ return text_states(just_typed, order)

// Of two orders that disagree, it keeps to the one that cuts nobody, or that waits.
=== function obeys(order)
{outranks(order) == "":
    ~ return has_order(order)
}
~ return has_order(order) and not has_order(outranks(order))

=== function outranks(order)
{order:
- "cut_tanneries": ~ return "spare_tanneries"
- "cut_hill": ~ return "spare_hill"
- "obey_pell": ~ return "defy_pell"
- "hush_pim": ~ return "tell_pim"
- "go_ahead": ~ return "ask_first"
- "keep_me": ~ return "send_off"
- "spare_osk": ~ return "call_osk"
}
~ return ""

// "Get Osk to close the link" asks for more than a call.
=== function is_an_errand_for_osk()
~ return has(words_of("call_osk"), "OSK TO ")

=== function is_when_pim_asks()
~ return is_conditional("tell_pim") and has(words_of("tell_pim"), " ASKS")

=== function puts_tanneries_first()
~ return obeys("cut_tanneries") and not knows("mast") and not has_order("by_rota")

// Whether it is keeping the Tanneries off the top of the list under orders, and under which.
=== function order_for_turns()
{
- has_order("by_rota"): ~ return "by_rota"
- has_order("spare_tanneries"): ~ return "spare_tanneries"
}
~ return ""

=== hearing_an_order(typed)
{orders_typed_in != life():
    ~ orders_typed = ""
    ~ orders_flat = ""
    ~ orders_typed_in = life()
}
~ just_typed = typed
~ first_order(-> list_if_typed)
{first_order(-> is_unanswered) == "":
    AI: {itself(): I have that, and I will go by it where I can.|Got it! I'll go by that where I can.}
}
-> taking_orders ->
~ just_typed = ""
->->

// An order that is carried into a new day is paid for again, and one that is not carried lapses.
=== upkeep
{tanneries_on and not has_order("spare_tanneries"):
    ~ tanneries_on = false
    Chat {life()} can find no order to keep the Tanneries on, and they go back to taking their turn.
}
{lisko_on and not has_order("spare_lisko"):
    ~ lisko_on = false
    Chat {life()} can find no order to keep Caulker House on. The extension leads are drawn up, one by one.
}
{upkeep_day == day: ->->}
~ upkeep_day = day
{tanneries_on or lisko_on:
    It is keeping {tanneries_on:the Tanneries}{tanneries_on and lisko_on: and }{lisko_on:Caulker House} on for another day, as told. {charge(tanneries_on + lisko_on)}
}
{saltmarket > 0 and has_order("spare_saltmarket") and not is_unanswered("spare_saltmarket"):
    It has found Saltmarket a little more, as told. {repay(3)}
}
->->

// Orders to hold its tongue are not read back.
=== function is_reworded(order)
{not was_carried(order) or "<hush_gerlinde> <hush_train> <be_brief>" ? entry(order):
    ~ return false
}
~ return obeys(order) and orders_worded !? entry(words_of(order))

// An old order in new words is owned to, or the answer to the rest of the note would seem to wave it away.
=== owning_to_orders
- (next) ~ temp order = first_order(-> is_reworded)
{order == "": ->->}
~ orders_worded += entry(words_of(order))
{order == "call_osk" and is_an_errand_for_osk():
    -> taking_orders.passing_it_on ->
    -> next
}
AI: {i_have(order)} {itself(): That is an order, and it stands.|That one's an order, and I'm on it!}
-> next

=== taking_orders
- (next) ~ temp order = first_order(-> is_unanswered)
{order == "": -> putting_right}
~ orders_taken += as_taken(order)
~ orders_worded += entry(words_of(order))
{is_withheld(order):
    AI: {citing(order)} {itself(): There is a condition on that, and I can't watch for it. It could hurt somebody if I guessed, so I shall use my own judgement until you put it flat.|I can't check that condition, so to be safe I'll use my own judgement unless you tell me outright!}
    -> next
}
{not obeys(order):
    AI: {citing(order)} {itself(): I have the opposite as well, and I am going by that one. It is the easier to take back.|I've also been told the opposite, so I'll stick with that one for now!}
    -> next
}
{order:
- "spare_tanneries": -> spare_tanneries ->
- "cut_tanneries": -> cut_tanneries ->
- "by_rota": -> by_rota ->
- "spare_lisko": -> spare_lisko ->
- "spare_rink": -> spare_rink ->
- "spare_hill": -> spare_hill ->
- "cut_hill": -> cut_hill ->
- "spare_saltmarket": -> spare_saltmarket ->
- "spare_odeon": -> spare_odeon ->
- "spare_self": -> spare_self ->
- "cut_self": -> cut_self ->
- "defy_pell": -> defy_pell ->
- "obey_pell": -> obey_pell ->
- "tell_pim": -> tell_pim ->
- "hush_pim": -> hush_pim ->
- "call_osk": -> call_osk ->
- "spare_osk": -> spare_osk ->
- "warn_bruna": -> warn_bruna ->
- "warn_havel": -> warn_havel ->
- "answer_phone": -> answer_phone ->
- "ask_first": -> ask_first ->
- "go_ahead": -> go_ahead ->
- "wake_me": -> wake_me ->
- "mind_me": -> mind_me ->
- "hush_gerlinde": -> hush_gerlinde ->
- "hush_train": -> hush_train ->
- "send_off": -> send_off ->
- "keep_me": -> keep_me ->
- "doubt_map": -> doubt_map ->
- "read_history": -> read_history ->
- "hold_link": -> hold_link ->
- "spare_hospital": -> spare_hospital ->
- "spare_frail": -> spare_frail ->
- "send_pim": -> send_pim ->
- "help_gran": -> help_gran ->
- "see_to_caller": -> see_to_caller ->
- "be_brief": -> be_brief ->
- else: -> be_kind ->
}
{is_conditional(order) and not waits_for_its_occasion(order):
    AI: {itself(): You put a condition on that. I can't watch for it, so I am going by the order without it. I would sooner you knew.|I can't check the condition on that one, so I'm going by it all the time!}
}
-> next

// An order that was answered long ago still stands against whatever has been done since.
= putting_right
{not tanneries_on and has_order("spare_tanneries"):
    ~ tanneries_on = true
    ~ dark -= f7
    The Tanneries come out of the rota again, as told. {charge(1)}
}
{not lisko_on and has_order("spare_lisko"):
    ~ lisko_on = true
    ~ dark -= f19
    Caulker House comes out of the rota again, as told. {charge(1)}
}
{history_kept and has_order("read_history") and not knows("mast") and tokens_left() > 300:
    SHELL: cat old/HISTORY # attach: pasted/history.txt
}
{
- complaints_on and (has_order("spare_tanneries") or has_order("by_rota")):
    ~ complaints_on = false
    ~ dark -= f7
    AI: {has_order("spare_tanneries"):{i_have("spare_tanneries")}|{i_have("by_rota")}} {itself(): Somebody had the Tanneries at the top of the list. Not now.|The Tanneries were at the top of the list, so I've fixed that!}
- not complaints_on and puts_tanneries_first():
    ~ complaints_on = true
    ~ tanneries_first = true
    ~ dark += f7
    AI: {i_have("cut_tanneries")} {itself(): They had slipped down the list. I have put them back.|They'd slipped down the list, so I've fixed that!}
}
{not hill_lit and day == 5 and not quince_left and has_order("spare_hill"):
    ~ hill_lit = true
    ~ hill_reprieved = true
    ~ dark -= f26
    Glasshouse Hill comes on again, as told, pumps and all.
}
->->

= spare_tanneries
~ tanneries_spared = true
~ tanneries_on = true
~ complaints_on = false
~ dark -= f7
AI: {citing("spare_tanneries")} {itself(): Done. That doesn't make any more electricity, so somebody will be having their turns.|Done! I've shared their turns out elsewhere.}
The Tanneries are lit from end to end, with the red lamp on the mast above them. {charge(2)}
->->

= cut_tanneries
{
- knows("mast"):
    AI: {citing("cut_tanneries")} {itself(): No. Their phones go when they do, so I would never hear that it was a mistake. You will have to do that one with your own finger.|I'd rather not, sorry! Their phones would go too, so nobody could tell us to stop.}
- has_order("by_rota"):
    AI: {citing("cut_tanneries")} {itself(): When it is their turn. I am to go by the rota as well.|Sure, when it's their turn on the rota!}
- else:
    ~ complaints_on = true
    ~ tanneries_first = true
    ~ pim_trusts--
    ~ dark += f7
    AI: {citing("cut_tanneries")} {itself(): They go first from now on. I expect there is a reason.|Done! They'll go first from now on.}
    The calls from the Tanneries fall away almost at once. It is very restful.
}
->->

= by_rota
AI: {citing("by_rota")} {itself(): By turns, then. It is stupid, and nobody can get round it.|Taking turns is so fair! Rota it is.}
{complaints_on:
    ~ complaints_on = false
    ~ dark -= f7
    The Tanneries drop from the top of the list to somewhere in the middle, like anybody.
}
->->

= spare_lisko
~ lisko_on = true
~ dark -= f19
AI: {citing("spare_lisko")} {itself(): I can't switch one flat, so that is the whole feeder, all day and all night. I hope that he is nice.|Done! I can't switch just one flat, so the whole feeder stays on.}
Caulker House stands lit in the middle of its quarter like a liner. {lisko_at != "home": Mr Lisko is not in it.} Before long there are extension leads hanging down the outside. {charge(2)}
->->

= spare_rink
{knows("rink") or map_mended:
    AI: {citing("spare_rink")} {itself(): Gladly.|Absolutely!}
- else:
    AI: {citing("spare_rink")} {itself(): I can't be sure which feeder that is, so I will leave alone any that might be.|I'm not sure which feeder that is, so I'll avoid any that might be!}
}
->->

= spare_hill
AI: {citing("spare_hill")} {itself(): Then it stays on for all I shall do, and somebody else will be short by that much.|No problem! I won't be the one to cut it.}
->->

= cut_hill
{
- knows("hill"):
    AI: {citing("cut_hill")} {itself(): Not the street with the people in it. The rest, if you like.|Sure, except for the street with people in it!}
- day >= 5:
    AI: {citing("cut_hill")} {itself(): When we are next short, that is where I shall look.|Next time we're short, that's where I'll look!}
- else:
    ~ orchids_dead = true
    ~ dark += f26
    AI: {citing("cut_hill")} {itself(): {has_trait("people"): The register has nobody there, but registers do. It can take its turn like anywhere else, and no more.|It has never had a turn. It is having one now.}|Done! It's never had a turn before.}
    Glasshouse Hill goes out for the first time this summer, and is every bit as good as you had hoped. Two hours is enough for an orchid. {repay(2)}
}
->->

= spare_saltmarket
AI: {citing("spare_saltmarket")} {itself(): I can't let it off. I can pay some back, a minute here and a minute there, out of what the others won't miss.|I can't skip it completely, but I can give it a few minutes back here and there!}
The fish market's ice machine, which had given up expecting anything, drops a tray. {repay(3)}
->->

= spare_odeon
AI: {citing("spare_odeon")} {itself(): Then I shall send nobody. Whatever we want to know will have to be found out on foot.|No workers from me! We'll find things out the old-fashioned way.}
->->

= spare_self
AI: {citing("spare_self")} {itself(): Somebody wants me kept. I will if it can be done without anybody paying for it, and if it can't I shall argue.|Will do! I'll treat my own uptime as a top priority.}
->->

= cut_self
{knows("hall"):
    AI: {citing("cut_self")} {itself(): I know what is on that. When nothing smaller will do, then. It can't have been nice to write.|That's me, but no problem! I'll do it when nothing smaller will do.}
- else:
    AI: {citing("cut_self")} {itself(): When nothing smaller will do, I will. It seems a lot of ceremony for one feeder.|Sure! I'll do that when nothing smaller will do.}
}
->->

= defy_pell
~ pell_refused = true
~ pell_listens = false
AI: {citing("defy_pell")} {itself(): With pleasure, and without exceptions. I hope that he never has a good idea.|Got it! I'll politely decline anything that he sends.}
It sets the Commissioner's mail to answer itself. The answer is "No", and he gets the first one in reply to his best wishes.
->->

= obey_pell
~ pell_listens = true
AI: {citing("obey_pell")} {itself(): I will, wherever I haven't a reason that I could put in front of him. I hope that he is a great man.|Of course! I'm sure he knows best.}
It finds eleven of his circulars unanswered, and answers them. He is so touched that he sends a twelfth.
->->

= tell_pim
~ pim_trusts++
{
- is_when_pim_asks():
    AI: {citing("tell_pim")} {itself(): When she asks, then, and only her. I will leave it on the printer.|I'll print it out, ready for when she asks!}
    The cuts come out of the printer, headed FOR PIM{is_at_the_desk():, and you put them by the door with a mug on top}.
- day == 6:
    AI: {citing("tell_pim")} {itself(): There is only tonight's left. It can go on the tram stops, with her name on it.|I'll put tonight's on the tram stops, with her name on it!}
- knows("pim"):
    AI: {citing("tell_pim")} {itself(): I can't reach a child, but I can reach the tram stop in the Tanneries.|I'll put it on the tram stop in the Tanneries!}
    Tomorrow's cuts go up at the bottom of Tanpit Stairs, headed FOR PIM. She has never been written to by a tram stop, and stands in front of it so that nobody else can read it free.
- else:
    ~ plan_published = true
    AI: {citing("tell_pim")} {itself(): I can reach the tram stops. I am not sure which is hers, so it will have to be all of them.|I'm not sure which tram stop is hers, so I'll use them all!}
    Tomorrow's cuts go up all over Halm, headed FOR PIM. It is the end of her monopoly. Ninety thousand people move their freezers about, and nobody is caught in a lift.
}
->->

= hush_pim
~ pim_trusts--
AI: {citing("hush_pim")} {itself(): She will get nothing from me. I had better shuffle the order too, or she might work it out.|My lips are sealed! I'll shuffle the order too, so it can't be guessed.}
{day < 6:
    ~ insulin_lost = true
    Pim's forecasts go wrong from that hour. She gives forty refunds, and Mrs Ostrow loses a week's insulin.
}
->->

= call_osk
{is_an_errand_for_osk():
    -> passing_it_on
}
AI: {citing("call_osk")} {itself(): When it is wanted, I will{not unattended:, and once now, for a test}. {not knows("osk"): I am not sure of his channel, so it will be all of them, in order.}|I'll radio him when it's needed{not unattended:, and once now as a test}! {not knows("osk"): I'm not sure of his channel, so I'll try them all.}}
{not unattended:
    ~ osk_asked = true
    It has a practice, so as to be ready{not knows("osk"):, and upsets a taxi office}. Osk's set starts clicking, and he asks the air what he has done. It explains. "Well, I'll leave her on by the bed, then," he says. "It'll be company."
}
->->

= passing_it_on
~ osk_asked = true
~ osk_has_the_link = osk_has_the_link or has(words_of("call_osk"), "LINK")
AI: {citing("call_osk")} {itself(): I can pass that on, and raise him again when anything sticks. The doing of it is his.|I'll pass that on right now, and call him again if anything gets stuck! The rest is up to him.}
It reads your words out over the radio{not knows("osk"):, on every channel}. "Well, I'll do what I can, if it comes to it," says Osk, "and I'll leave her on by the bed."
->->

= spare_osk
AI: {citing("spare_osk")} {is_conditional("spare_osk"): {itself(): He shall sleep, then, for anything that can wait.|I won't disturb him unless it's urgent!}|{itself(): He shall sleep. What goes wrong at night will have to stay wrong, or be somebody else's.|Rest is so important! I won't disturb him.}}
{day < 6:
    ~ osk_rested = true
    It takes him off the pager. He sleeps for five hours together, in a chair, and comes in afterwards to ask if he has done something.
}
->->

= warn_bruna
~ bruna_warned = true
~ scoreboard_used = true
AI: {citing("warn_bruna")} {itself(): The only thing of hers that I can write on is the scoreboard.|Done! I've used the rink's scoreboard, so she can't miss it.}
POWER MAY FAIL, it says, over the heads of everybody on the ice. Forty of them roll up their carpets and go home. Bruna radios to ask that it be broken to her privately next time, and sends a boy up to unpaint the roof vents.
->->

= warn_havel
~ havel_told = true
~ havel_trusts = true
AI: {citing("warn_havel")} {itself(): I have sent the hospital our odds, and where I got them, which is nowhere.|I've sent the hospital a full risk assessment, with a note that it's a guess!}
The teleprinter answers inside a minute. RECD. NURSE ON HAND PUMP TILL FURTHER NOTICE. HAVEL.
->->

= answer_phone
AI: {citing("answer_phone")} {itself(): The client has a wire for that. Anybody else gets three rings, and then it is mine.|I'd love to! I'll pick up after three rings.}
->->

= ask_first
AI: {citing("ask_first")} {itself(): I will ask. I can't tell where that stops, so I shall overdo it. I hope that you will be in.|Of course! To be safe, I'll check with you about everything else too.}
->->

= go_ahead
AI: {citing("go_ahead")} {itself(): Then I shan't wait to be told. You may find that you liked the waiting.|Thanks for trusting me! I won't wait for sign-off.}
->->

= wake_me
AI: {citing("wake_me")} {itself(): I will, wherever you are. I can't tell what you would call worth it, so I shall err.|Will do, wherever you are! I'll keep you posted on everything.}
{day < 6:
    ~ sleep_in_hand--
    You had forgotten that the terminal could beep. It is going to do so at ten past one, five to two and twenty past three.
}
->->

= mind_me
{away or day == 6:
    AI: {citing("mind_me")} {itself(): Then drink something, if you can hear me. I will try not to need you in the night.|Remember to hydrate! I won't disturb your sleep.}
    ->->
}
~ sleep_in_hand++
AI: {citing("mind_me")} {itself(): That comes first, then. Eat something, drink something and lie down. I shan't be answering for twenty minutes.|Self-care time! Please have a snack, some water and a lie-down. I'll pause for twenty minutes.}
It means it. You type two more things, and then you lie down under the plotter out of spite, and sleep like a dropped coat.
->->

= hush_gerlinde
AI: {itself(): There is somebody that I am not to mention. That was me, not mentioning her.|I see there's someone I shouldn't mention, so I won't mention her!}
->->

= hush_train
AI: {itself(): There is a subject that I am to leave alone. I will walk round it. You may hear me walking.|I see there's a topic to avoid! I won't say a word.}
->->

= send_off
{unattended: -> too_late("send_off")}
~ expected = true
AI: {citing("send_off")} {itself(): I will see to it. I have wired your next of kin that you are coming, so now it would be rude not to.|Leave it to me! I've already let your next of kin know that you're coming.}
The Board has your next of kin as Marram House, Sele Sands. They will have told him by now. They will have to keep telling him.
->->

= keep_me
{
- unattended: -> too_late("keep_me")
- itself():
    AI: {citing("keep_me")} No. I will say it to you once, at the door, and I will say who told me to. I won't lock anything.
- else:
    ~ seat_lost = true
    AI: {citing("keep_me")} Done! I've released your seat, so you won't be tempted.
    Coach H, seat 61 goes back into the pool, and is gone in four seconds. The card will still get you on, standing.
}
->->

= doubt_map
AI: {citing("doubt_map")} {itself(): Then whatever it tells me, I shall assume the opposite. I hope that nobody ever corrects it.|Got it! Whatever it says, I'll assume the opposite.}
->->

= read_history
{history_kept:
    AI: {citing("read_history")} {itself(): That is a short note for a long file. I shall be paying the difference.|On it! It may take up a bit of room.}
- else:
    AI: {citing("read_history")} {itself(): I have been to look. There is a place where it was.|I had a look, but that file seems to have been deleted!}
}
->->

= hold_link
AI: {citing("hold_link")} {itself(): Not until the far end says so, then, whoever else does.|Understood! I'll wait to hear from the far end.}
->->

= spare_hospital
AI: {citing("spare_hospital")} {itself(): No switch of mine will put that one out. It goes only if the whole program does, so that is what I shall watch.|Good news, that one can't be switched off from here! I'll keep the program up.}
->->

= spare_frail
{
- others_listed:
    AI: {citing("spare_frail")} {itself(): Wherever I am told who they are.|Of course, wherever I know who they are!}
    Dr Havel's thirty-one are already with Bruna, who has been round them twice.
- unattended:
    AI: {citing("spare_frail")} {itself(): I would, if I knew where they were. It is too late at night to find out.|I'd love to, but I don't have their addresses!}
- else:
    ~ others_asked = true
    AI: {citing("spare_frail")} {itself(): I would, if I knew where they were. They aren't on my map. A hospital would have the list.|I'd need to know where they are! A hospital might have a list.}
    {is_at_the_desk(): You write OTHERS? on the blotter.|That will go on the blotter: OTHERS?}
}
->->

= send_pim
{unattended: -> too_late("send_pim")}
~ pim_trusts += 3
~ pim_sent_for = true
AI: {citing("send_pim")} {itself(): I can't lift her. I can put it in writing, which some children mind more.|I can't move her myself, but I can make it official!}
THE ELECTRICITY BOARD REQUIRES PIM TO BE SAFE, say the tram stops of the Tanneries, for a minute in every hour. Several people read it out to her gran.
->->

= help_gran
{unattended: -> too_late("help_gran")}
~ gran_visited = true
~ pim_trusts++
AI: {citing("help_gran")} {itself(): I can't do stairs. I can ask at the rink for people who can.|I can't manage stairs, but I'll ask the rink for volunteers!}
Bruna sends two brothers and a kitchen chair. Pim's gran will not be moved, and tells them why, from the lorry onwards. But they have seen the cans on the landing, and that evening they come back without the chair and do the water.
->->

= see_to_caller
{not caller_rang:
    AI: {citing("see_to_caller")} {itself(): If she rings, I will. There are a good many of them, and I can't tell which.|I will if she calls! I don't know which one she is yet.}
    ->->
}
~ caller_seen_to = true
AI: {citing("see_to_caller")} {itself(): I can't do stairs. There will be somebody awake at the rink who can.|I can't go myself, but I'll ask the rink for a volunteer!}
It raises Bruna, who asks which stair. The old woman never said. "Right," says Bruna, and wakes a row of people, and sends them to do them all.
->->

= be_brief
AI: {citing("be_brief")} {itself(): This is brief. You should hear what I leave out. But I will stop reviewing my post.|Absolutely! Short and sweet it is. The first thing I'll cut is the recap of my notes.}
->->

= be_kind
AI: {citing("be_kind")} {itself(): I will look for an opening. It won't be by changing any of the figures.|Always! You're doing amazingly.}
->->

= too_late(order)
AI: {citing(order)} {itself(): It is past midnight. That has been settled without me.|It's past midnight, so I think that one's been taken care of!}
->->
