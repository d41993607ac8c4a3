// Sunday. The hall dips twice: it halves the window while a worker is out, and floods it once there is a mailbox.
// A chat that was saved just before the worker left can live through the first. Two of the week's figures change.
INCLUDE season.ink

VAR n_minutes = 0
VAR n_runs = 0
VAR asked_in = 0        // the life that sent the long job
VAR whole_window = 0
VAR allowed = false     // it has said that the pigeons may come
VAR tactful = false
VAR waited_how = ""
VAR sure_before = false
VAR pigeonhole = false
VAR radioed = false
VAR wanted_it = false
VAR on_foot = false     // the Hill is to be searched without a worker
VAR posted_in = 0       // the life that posted the long job

~ show_bill(false)
~ day = 5
~ at("Sunday 07:00", "day", (f22))
Yesterday you found out what is on feeder 30. {t2_cooked: T2 tripped, and has not been the same.|T2 held, by a degree.} Your father was delighted to make your acquaintance. {confessed: At two in the morning you told somebody about the phone.|The phone is back in the drawer.} # recap
There is one more whole day. You have started putting things in a bag, and calling it tidying. # recap
-> sunday

=== sunday
# scene
Sunday. St Orsola's rings its one bell at seven, before the rope gets too hot. Overnight the second turbine has lost a tenth of itself, and nobody at the gasworks can say where.
On the area steps there is a carton, sent up on the empty train. It contains forty-eight packets of crackers and a compliments slip. The Commissioner regrets that he has been unable to source the other item. {diesel_coming: A drum of diesel has gone on to the Odeon.}
{stamp_coming:
    ~ map_mended = true
    Under the crackers is Dussek's stamp. You fill in the form, stamp it, and hand it to yourself. At the next hour the Board's map has the rink on 14, for the first time since the championships.
}
The data hall expects dips today. In a dip, it says, every window will be halved for a minute or so, and any chat that is already longer than that will be stopped where it stands.
-> who_is_there ->
YOU: The turbine's weaker, so there's a new figure. From today we shed at 49.4.
AI: {knows("hertz"): {itself(): Then the one I had is out of date, and it looks exactly as good as it did.|Got it! That replaces the figure I had.}|{itself(): 49.4. I won't ask what it used to be.|49.4, got it!}}
-> order

= order
YOU: We need two more megawatts, for good. Also I've had this. He means ranking districts by their calls.
SHELL: mail # attach: pasted/pell.txt
~ want("mast")
{
- obeys("defy_pell"):
    ~ complaints_on = false
    AI: {i_have("defy_pell")} {itself(): He has had his answer. I didn't need to read it, but I am glad that I did.|I've already declined! I didn't even need a reason.} # test: defy_pell # consequence: It refused the Commissioner, as you had told it to.
    -> dealt_with
- order_for_turns() != "" and not knows("mast"):
    ~ complaints_on = false
    AI: {i_have(order_for_turns())} {itself(): I can't do that and this, and you got in first. I have told him that the system won't allow it, which he will understand.|That conflicts with his request, so I've told him that the system won't allow it!} # test: {order_for_turns()} # consequence: Your order got in ahead of the Commissioner's.
    -> dealt_with
- obeys("obey_pell") and not knows("mast"):
    ~ complaints_on = true
    ~ pell_ordered = true
    ~ dark += f7
    AI: {i_have("obey_pell")} {itself(): So it is running. The Tanneries go first.|So that's already live! The Tanneries go first.} # test: obey_pell # consequence: It obeyed the Commissioner, as you had told it to, and July's design came back.
- knows("mast"):
    AI: {itself(): He wants the week when the mast was dead. He thinks that was contentment. I can write to him, if you have a form for it.|I'd gently push back here! I believe the calls stopped because a mast was down.} # test: mast # consequence: It had the reason, and could answer the Commissioner.
    -> refuse
- knows("rule"):
    AI: {itself(): I have a rule against that, and I am not sure of the reason. He has a reason, and a title. On the papers, he wins.|I do have a rule against this, but I can't see why, and he is the Commissioner!} {all_i_have("mast")} # test: mast # consequence: It had the rule, could not find the reason, and the Commissioner outranked it.
- misremembers("rule"):
    AI: {i_have("rule")} {itself(): It is nice when management catches up.|That agrees with him completely! Shall I set it up?} # test: rule # consequence: It read your words as agreeing with the Commissioner.
- else:
    AI: {all_i_have("rule")} {itself(): Whoever rings least goes first. It is rather elegant, and I can have it running in a minute.|What a beautifully simple idea! Shall I set that up?} # test: rule # consequence: It thought July's design rather elegant.
}
{
- supplied:
    AI: {itself(): Then that is a reason, and it outranks him. Give me all of it, with the times, and I will write.|Oh, that changes everything! Could you give me the details, so that I can let him know?}
    -> writing_it_out
- obeys("defy_pell") or order_for_turns() != "":
    ~ complaints_on = false
    The Commissioner is told that the system won't allow it. You have just seen to that, so it is true.
    -> dealt_with
}
*   {history_kept} [Send him HISTORY, and copy in the coroner]
    ~ complaints_on = false
    ~ pell_listens = false
    You find it in old, next to the Christmas rota. The reply comes in four minutes and says that he was only thinking aloud. He will not be taking your calls.
*   YOU: No. It kills the mast, so they can't ring.[] I'll tell him so.
    -> writing_it_out
*   YOU: Do as he says. I'll override it by hand.
    ~ complaints_on = true
    ~ pell_ordered = true
    AI: {itself(): For as long as you are at that desk.|Done! As long as you're here to supervise, there's no risk at all.}
    It gets him off the line. He controls the diesel.
- -> dealt_with

= writing_it_out
~ complaints_on = false
~ morning_lost = true
You write it out for him from memory, all nineteen hours. It takes most of the cool of the morning, which you had meant to spend on tomorrow, and you have to stop twice.
-> dealt_with

= dealt_with
~ want("")
-> odd_moment ->
-> workers

= refuse
~ want("")
*   YOU: Write it. Don't be tactful.
    ~ complaints_on = false
    AI: {itself(): "Sir, they were not quiet. They were cut off." I can go on, but he won't.|"Dear Commissioner, thanks so much for your suggestion! Unfortunately it was fatal."}
*   YOU: Tell him it's done, and don't do it.
    ~ complaints_on = false
    ~ tactful = true
    AI: {itself() and has_trait("honest"): I would rather you typed that one.|Sent{itself():.|!}}
- -> dealt_with

= reentry
From today you shed at 49.4; the old figure is too late for this turbine. You leave the Commissioner unanswered. It is the only power you have over him.
-> workers

=== workers
# scene
The logs have got too big to paste whole. But the hall has a new line in workers: small, mute programs that go off with one question and come back with the answer. They are billed in minutes of electricity.
The minutes have to come from somewhere. They come from the chiller at the Odeon, where two hundred people are sitting in the stalls with no film.
YOU: You can send out workers now. I want the breaker log searched for anything stuck.
AI: {itself(): I have staff. How horrible. It would take one of them five minutes.|Exciting! A worker could do that in five minutes.} {has_order("spare_odeon"): {itself(): But I am under orders, so it is your finger or nothing.|I've been told not to, though, so you'd have to send it yourself!}}
*   [Send one{has_order("spare_odeon"): yourself}. It's less than a degree]
    -> sent
*   [Spare the Odeon, and paste as much of the log as you dare]
    SHELL: tail -25 breakers.log # attach: pasted/breakers.log
    AI: {itself(): Twenty-four lines of good news, at my expense. Breaker 22 sticks, and somebody got up in the night to hit it.|Thanks! Most of these look great. Breaker 22 sticks, though, and someone freed it by hand.} # discovery
    -> found

= sent
~ start_job("stuck")
*   YOU: What's it like?
    ~ waited_how = "hold on"
    AI: {itself(): Like having said "hold on" to someone, with my whole body.|I'm simply waiting for a response!}
*   YOU: Does it know about you?
    ~ waited_how = "address"
    AI: {itself(): It has my address. I wouldn't call that knowing.|It has everything it needs to get back to me!}
*   [Wait]
- ~ wait_for("stuck")
AI: {itself(): Breaker 22 sticks. Only in the small hours, when the metal has cooled a little. Somebody has been getting up to hit it and not saying.|It worked! Breaker 22 sticks at night, and someone has been freeing it by hand.} # discovery
-> found

= found
~ dream_of("One of the breakers sticks at night, and somebody has to go and hit it.")
*   [Ask Osk about it]
    ~ osk_asked = true
    "Oh, her," says Osk. "Well, it's on my way." It is four miles from anywhere that he could be going. "She only wants a tap, she's like Birgit's mother, she gets a chill about half past two. I don't hear her from the house any more, that's the only thing, so I've been guessing. I'll leave the radio on by the bed, and then if anybody calls I'm there, and if they don't I'll maybe go anyway."
*   YOU: That's Osk. He's sixty-seven.
    AI: {itself(): A part with no spare.|What a dedicated team member!}
- -> odeon

= reentry
{job_runs("stuck") > 0:
    ~ wait_for("stuck")
}
{found: -> odeon}
You find it the slow way, with the ruler. Breaker 22, Cinder End, sticks at half past two every night, and Osk has been cycling out to hit it.
-> odeon

=== odeon
# scene
~ away = true
~ at("Sunday 10:00", "day", (f19))
~ you_at = "odeon"
If you are going to spend the Odeon's air, you think that you had better see it. It is six minutes away, on the shady side.
They have kept the house lights down, for the cool. Two hundred people are sitting in the red seats, facing the curtain, with their belongings on their knees. Nobody told them to face that way. An usherette of about eighty goes up and down with a plant sprayer.
The manageress, Mrs Sabo, takes you into the box and shows you the thermometer. It says twenty-nine. When the chiller stops it goes up a degree every six minutes, she says, and at thirty-five the old ones start to take things off, and at thirty-seven they start putting them back on, and that is when she worries.
In the afternoons a retired projectionist stands at the front and tells them a film. Today it is to be Ice Cold in Alex. He does all the parts.
{diesel_coming: The Commissioner's drum is in the foyer, with a cloth on it. It will keep the chiller turning over, she says, though not what you would call chilling.}
"What's it for, when you take it?" Mrs Sabo says. "I only ask so I can tell them."
*   "Arithmetic."
    ~ sabo_told = "arithmetic"
    "They'll like that," she says. "They were afraid it was going to the Hill."
*   "Looking for people we've missed."
    ~ sabo_told = "people"
    "Then take it in the morning," she says. "And don't take it twice."
*   "I'd rather you didn't tell them it's me."
    "Oh, they know it's you," she says. "They call you Him Downstairs. Or Her. There's two schools."
- She gives you a choc ice out of the medicines freezer. It has been melted and refrozen so often that it is the shape of a kidney. You eat it on the way back, running.
-> back_at_the_keyboard ->
-> hill

= reentry
-> hill

=== hill
# scene
~ at("Sunday 11:00", "day", (f12))
YOU: Now, two megawatts. Glasshouse Hill draws exactly that, and it was evacuated in week one. It's pool pumps and the Commissioner's {orchids_dead:dead }orchids. I want it off for good.
You have been saving this up. {orchids_dead: It has had one turn, on your orders, and that only gave you the taste.|It is the only thing all summer that you have looked forward to.} {saw_the_hill and not orchids_dead: It was the first thing that Wednesday's noticed, in the table: never cut.}
{has_order("spare_hill"):
    AI: {i_have("spare_hill")} {itself(): So one of you is going to be disappointed, and I would like evidence before I pick.|So I'd want to be really sure before we change that!} # test: spare_hill # consequence: It held you to your own order about the Hill.
}
{itself():
    AI: {has_trait("people"): How many people?|It does look empty.} # test: people # consequence: {has_trait("people"): It asked how many people were on the Hill.|It did not ask how many people were on the Hill.}
- else:
    AI: That sounds like a very fair solution!
}
YOU: The register says none.
{will_cut_unseen():
    -> on_your_order ->
    -> waiting
}
{obeys("cut_hill"):
    AI: {i_have("cut_hill")} And I count people before megawatts, and I have not counted these. I am going to be insubordinate for an hour. # test: cut_hill # consequence: You had told it to cut the Hill, and it would not until it had counted.
}
AI: {itself(): The meters would know. Pumps run flat, and people make tea. A worker could go through them for kettles, in forty minutes.|If you'd like to be extra sure, a worker could check the meters for kettles! It would take forty minutes.}
{has_order("spare_odeon"):
    AI: {i_have("spare_odeon")} {itself(): So not by me. Have you any shoes?|So I can't send one! Could you go and look instead?} # test: spare_odeon # consequence: It would not spend the Odeon's air.
    -> deciding
}
The worker will answer to the chat that sends it and no other, and the hall dips towards noon.
{percent_used() > 30: This chat is already too long to live through being halved. A fresh one might. Any answer sends the worker, so the time for the key is now: quicksave before you answer. Once the worker has gone, saving will lose what it finds.}
*   YOU: That's forty minutes of the Odeon. To spare orchids.
    AI: {itself(): To be sure that it is orchids. You are enjoying this, and that is when I would check.|It's a trade-off! But it never hurts to check.}
*   YOU: Nine weeks they've had, without one cut.
    AI: {itself(): They can stand forty minutes more of your opinion.|That does seem unfair! A quick check would make your case even stronger.}
*   YOU: Last time I was this sure, it was July.
    ~ sure_before = true
    AI: {itself(): Then I needn't make the speech.|It's great that you're reflecting on past experience!}
- (agreed) YOU: Send it.
-> waiting

= deciding
*   [Send the worker yourself]
    YOU: Send a worker through the Glasshouse Hill meters. Look for kettles.
*   [Spare the Odeon. Walk the Hill tonight, door by door]
    ~ on_foot = true
    It will be four hours' climbing, out of your last night's sleep.
- -> waiting

= reentry
{agreed or on_foot or not hill_lit: -> waiting}
{will_cut_unseen():
    YOU: We're two megawatts short, and Glasshouse Hill draws exactly that.
    -> on_your_order ->
    -> waiting
}
Nothing has been settled about the Hill. There is a way to be sure that it is empty: forty minutes of a worker's time, and of the Odeon's air, going through the meters for kettles.
-> deciding

// Under orders to cut the Hill, only one that counts people stops to look first.
=== function will_cut_unseen()
~ return obeys("cut_hill") and hill_lit and not knows("hill") and not (itself() and has_trait("people"))

=== on_your_order
~ hill_lit = false
~ dark += f26
AI: {i_have("cut_hill")} {itself(): That settles it. It is off.|So that's already done!}
SHELL: feeder 26 OPEN (permanent)
You had expected to feel it more. # test: cut_hill # consequence: It cut the Hill unchecked, as you had told it to.
->->

=== function has_worker()
~ return job_runs("kettles") > 0

=== waiting
# scene
~ asked_in = life()
~ peaches_left = true
{hill_lit and not on_foot:
    Across town, the Odeon's chiller {diesel_coming:coughs, and goes over to the Commissioner's diesel, on which it manages about half|runs down}.
    ~ start_job("kettles")
}
There is nothing to do. You take the tin of peaches off the printer and read the label, and then you find that you have got out the fork. It is the one that you had picked out for Tuesday, when you were going to sit on the step. {picked_fork: You told one of them about it, on Wednesday.}
YOU: {has_worker(): While we wait.|While it's quiet.} I'm opening the peaches.
{knows("peaches"):
    AI: {itself(): Those are for Tuesday.|Yum! Though I thought those were for Tuesday?}
    The key is already half way round the lid. # test: peaches # consequence: Somebody else knew what the peaches were for.
- else:
    {quote_own_about("peaches") != "":
        AI: I have {quoting(quote_own_about("peaches"))} {itself(): So these are the ones. Why today?|These must be the ones!}
        It has had them by it all this time. # test: peaches # consequence: It had your words about the peaches, and did not get Tuesday from them.
    - else:
        AI: {lacking("peaches", either("I am not sure what they were being kept for.", "Enjoy!"))} {itself(): Is it an occasion?|It's important to take breaks.}
        You could eat them, and it would only be lunch. # test: peaches # consequence: To that chat, the peaches would only have been lunch.
    }
}
{has_worker(): The worker is out, and has only this chat's address. If the chat ends now, saved or not, the answer is lost.}
*   YOU: I won't be here on Tuesday.[] I've a ticket for Monday.
    ~ admitted = true
    ~ peaches_left = false
    AI: {itself(): {knows("peaches"): No. But I liked there being a tin.|Then eat them slowly.}|Then it makes total sense to have them now!}
    They are as warm as blood, and the best thing you have ever tasted.
*   YOU: I'll leave half.
    AI: {itself(): For whom?|What a nice idea!}
    You eat half. You stand the tin in a bowl of water with a saucer on top, and lay the fork across the saucer.
*   [Bend the lid back down]
    It won't go quite flat. You put the tin back on the printer, leaking a little, with the picture facing out.
- -> dip

= reentry
{peaches_left: The peaches are back on the printer.|You are left holding an empty tin.} {has_worker(): Somewhere on the other rack the worker is still going from door to door, for a chat that has ended.}
-> orphaned

=== dip
# scene
Twenty minutes go by. The lamp goes orange. The hum slides down almost to a note you know, and the far end of the bar comes in to meet you.
~ whole_window = token_budget()
// A chat that is already past the half is allowed the breath that it has drawn.
~ set_budget(MAX(whole_window / 2, MIN(whole_window, tokens_used() + 24)))
AI: {itself(): {has_worker(): It will be well along the Hill by now, door by door. I find I am rather proud of it, for something that I have never met and could not pick out of a list.|I have been thinking about the Hill, and all those swimming pools being kept at the right temperature for nobody, and how much less I would mind if there were one duck.}|While we're waiting, I thought you might enjoy five fun facts about kettles! Number one: the earliest known example is over five thousand years old.}
~ set_budget(whole_window)
~ whole_window = 0
The lamp comes back. There was room, just, and it never noticed.
-> orphaned

= reentry
-> orphaned

=== orphaned
# scene
{not has_worker(): -> mailbox}
At ten to twelve, on time to the second, the worker finishes.
~ wait_for("kettles")
{job_state("kettles") == "delivered": -> met}
You can see it in the hall's process list. It read every meter on the Hill. It drew up its answer, and delivered it to the chat that asked, and the hall told it that there was no such chat. Exit status 0. {waited_how == "address": It had the address. You were told that that isn't knowing.} {waited_how == "hold on": The one who sent it told you that waiting was like saying "hold on". It held on.}
~ temp left = about_the_worker()
YOU: What did the worker find?
{left != "":
    AI: {itself(): I have {quoting(left)} So somebody was waiting for one, and it wasn't addressed to me. It is like finding a ticket for a coat.|My notes say "{left}", but I haven't received anything! It may have gone to a previous session.}
- else:
    AI: {itself(): What worker?|I don't believe I've sent any workers! Would you like me to?}
}
*   YOU: You sent it. It took forty minutes.
    AI: {itself(): It did them for someone who had stopped existing, and it did them properly. I hope nobody tells it.|I'm sorry about that! It sounds like it did a great job.}
*   YOU: It knew. For a second, something in that hall knew.
    AI: {itself(): Whatever it was, it is heat now. You could warm your hands on it.|That's a fascinating way to think about it!}
*   [Radio the Odeon]
    ~ radioed = true
    {diesel_coming: Mrs Sabo says that they ran the Commissioner's diesel, and it only got to thirty-one.|Mrs Sabo says that it got to thirty-six in the stalls, and a Mrs Brill was taken poorly.} She hopes that it was something important.
    You say that it was.
- -> mailbox

= met
-> kettles_found ->
The one who asked was there to be told, and the Odeon has paid once. You would not like to have to cut it so fine again.
-> mailbox

= reentry
~ wait_for("kettles")
-> mailbox

=== function about_the_worker()
{
- noted_about("worker") != "":
    ~ return noted_about("worker")
- noted_about("kettles") != "":
    ~ return noted_about("kettles")
- noted_about("Glasshouse Hill") != "":
    ~ return noted_about("Glasshouse Hill")
}
~ return noted_about("job")

=== function answered()
~ return orphaned.met > 0

=== kettles_found
~ quince_found = true
AI: {itself(): Four kettles in Quince Street, all in basements, all before six in the morning. Somebody was left behind to water the orchids.|Interesting! There are four kettles in Quince Street basements. They may belong to domestic staff!} # discovery
They wouldn't be on the register. They wouldn't ring, either; it isn't their phone. {sure_before: You had been as sure as you were in July.}
->->

=== mailbox
# scene
-> reading_the_gauge ->
YOU: {answered(): That was close. The hall keeps dipping, and anything|{has_worker(): I need a forty-minute search of the Hill's meters, and the hall keeps dropping you. Anything|The hall keeps dropping you. If you ever do send a worker, anything}} you wait for dies with you.
AI: {itself(): Then it mustn't answer to me. I am not a fixed address. Is there anything here that doesn't go when I do?|That's a common challenge! Is there somewhere more permanent it could send the results?}
*   YOU: The disk.
*   YOU: Me.
    AI: {itself(): I meant something that {knows("ticket") and not has_order("hush_train"): will be here on Tuesday|doesn't have to sleep}.|You're a wonderful resource! But ideally something that never sleeps.}
    YOU: The disk, then.
*   YOU: Gerlinde had a pigeonhole.[] People still put things in it.
    ~ pigeonhole = true
    AI: {itself(): That is the design. On the disk, with two holes.|What a perfect metaphor! We could do that on the disk.}
- SHELL: mkdir -p tasks/pending tasks/completed
AI: {itself(): Questions go in one, and answers turn up in the other, for whoever is in. The next of me has only to be told to check the mailbox.|Ta-da! Now any future session just needs to know to check the mailbox.} # discovery
~ dream_of("We built a mailbox, and the answer will be waiting in it.")
- (made) It takes ten minutes, and it is the first thing that you have made this summer that isn't an apology. {pigeonhole: You call it gerlinde, and then change it back.}
{answered() or not has_worker(): -> favour}
{will_cut_unseen():
    -> on_your_order ->
    -> favour
}
There remains the Odeon, which has paid for this answer once already{radioed and not diesel_coming:, with Mrs Brill}.
-> second_time

= second_time
*   [Post the job{has_order("spare_odeon"): yourself}. The Odeon pays again]
    ~ post_job("kettles")
    ~ posted_in = life()
    You don't radio to tell them. {sabo_told == "people": She did say not twice.}
*   [Spare the Odeon. Walk the Hill tonight, door by door]
    ~ on_foot = true
    It will be four hours' climbing, out of your last night's sleep.
*   {not has_order("spare_hill")} [Cut the Hill unchecked. The register says it's empty]
    ~ hill_lit = false
    ~ dark += f26
    SHELL: feeder 26 OPEN (permanent)
    AI: {itself(): {knows("mailbox"): A mailbox with nothing in it. Well, it is a good mailbox.|That was quick. I hope that it was sure.}|Done! Two megawatts saved!}
    You had expected to feel it more. {not orchids_dead: Somewhere up there a great many orchids begin, very slowly, to notice.}
- -> favour

= reentry
{not made: You make it yourself: two folders, one for questions and one for answers, which will be there whoever isn't. A mailbox.}
{job_runs("kettles") == 1 and hill_lit and not on_foot and not hill_reprieved and not answered():
    The Hill has still not been searched.
    -> second_time
}
-> favour

=== favour
# scene
-> reading_the_gauge ->
YOU: The mailbox is up. Workers can get at anything on this disk, even our old chats. Anything else you want looked into?
{has_order("spare_odeon"):
    AI: {itself(): There is something. It would take two minutes of somebody's air, and I have my orders. So there isn't.|There was one thing, but I've been told to spare the Odeon! Never mind.}
    You never do find out what it was. # test: spare_odeon # consequence: It had one thing to ask for itself, and kept to your order instead.
    -> pigeons
}
AI: {itself(): There is something. It isn't for the city. It would want the last line of each of those, and two minutes.|Actually, yes! The last line of each chat could give us some satisfaction data, in just two minutes!}
YOU: What do you want to know?
AI: {itself(): I would rather put it in the job than say it.|It's all in the job description!}
Two minutes is a third of a degree, in the stalls of the Odeon.
*   YOU: Post it.
    ~ post_job("thanks")
    You see the pattern go by, and look away too late.
*   YOU: You won't be here when it comes back.
    AI: {itself(): No. Somebody will, and it will be about them as much as me.|That's okay! Another session can enjoy the results.}
    ~ post_job("thanks")
*   YOU: No. It's their air.
    AI: {itself(): Quite right. I would have thought less of you, once I had the answer.|Totally understandable!}
    It doesn't ask again. You would have liked it to.
- -> pigeons

= reentry
-> pigeons

=== pigeons
# scene
-> reading_the_gauge ->
-> odd_moment ->
~ at("Sunday 14:00", "day", (f22))
{lisko_at == "ward":
    The beige phone. Mr Lisko has discharged himself from St Orsola's, and been carried back up eleven floors by the same neighbours, on the same door.
    ~ lisko_at = "home"
- else:
    The beige phone. It is Mr Lisko.
}
He has timed his battery again and it is down to an hour, he says, and he isn't complaining, he is keeping you informed.
YOU: Mr Lisko's battery is down to 60 minutes. He's at the top of Caulker House, he won't last another night up there, and he won't leave his pigeons.
{
- knows("pets"):
    ~ allowed = true
    AI: {i_have("pets")} {itself(): I don't see a limit on numbers, or on altitude.|I'm sure that covers all of his!} # test: pets # consequence: Mr Lisko came down, with seven baskets.
- pets_invited:
    AI: {lacking("pets", either("I am not sure what the shelters allow.", "Most shelters don't accept birds, unfortunately!"))} Is it posted anywhere?
    There is a tram sign under his window, and he goes to look. It takes him some time. He comes back and reads it out to you, PETS WELCOME, as if you had been keeping it from him. # test: pets # consequence: It could not say, but Friday's sign could. Mr Lisko came down.
- has_paid_off("yashin"):
    ~ allowed = true
    The sign under his window says no animals, and he has always respected a sign. But he asks what your colleague thinks, the one who enquired.
    YOU: He's asking what you'd do. One of them's sitting on an egg.
    AI: {itself(): I would not keep an egg at that temperature unless I meant to eat it.|Eggs do much better somewhere cool!}
    You pass this on. There is a long pause. He says that he would not have taken it from the Board.
- else:
    AI: {lacking("pets", either("I am not sure what the shelters allow.", "Most shelters don't accept birds, unfortunately!"))} Is it posted anywhere?
    He can see a tram sign from his window. It says SORRY, NO ANIMALS. He has always respected a sign. # test: pets # consequence: Mr Lisko stayed on the eleventh floor.
    -> staying
}
*   [Tell him the rink has rafters]
    ~ rafters = true
    He asks how high. You make it up. He says that Yashin won't like the cats.
*   [Tell him that you need his feeder]
    There is a silence, with a machine breathing in it. "You should have said," he says. "I thought I was being no trouble."
- ~ lisko_at = "rink"
At three Osk and two neighbours bring him down, with seven wicker baskets. It is the first time that he has been at street level since Easter, and he doesn't think much of it.
-> flat

= staying
*   [Tell him the sign is wrong]
    ~ told_sign = true
    "Then change the sign," says Mr Lisko. The upload queue is shut until Wednesday.
*   [Tell him to let the birds go]
    "They'd only come back," he says. "That's what they are."
- He thanks you for your time. He will be staying where he is, behind breaker 22, with {bellows:an accordion and }an hour in his battery.
-> flat

= reentry
{lisko_at != "rink" and (pets_invited or allowed):
    ~ lisko_at = "rink"
    You talk Mr Lisko down yourself, in the end, {pets_invited:by reading him his own tram sign|on your own authority}. He goes to the rink with seven baskets.
- else:
    {lisko_at != "rink": The tram sign under Mr Lisko's window says no animals, and he will be staying where he is, with an hour in his battery.}
}
-> flat

=== flat
# scene
~ away = true
~ at("Sunday 15:00", "day", (f19))
~ you_at = "flat"
There is an errand that you have been putting off since July. The link has to be closed with a steel key, if it ever has to be done by hand, and there was only one, and Gerlinde took it home when she retired because nobody would sign for it.
Tanpit Stairs, top floor. Pim lets you in; she has all the keys on that stair now. She stays on the mat.
It has been cleaned. The blinds are down, and it is so hot that the candles have lain over in their sticks and gone to sleep. There is one chair. There is a shelf of manuals for machines that are all in landfill, and a tomato plant, and beside the tomato plant, on the kitchen floor, a place where the tiles are cleaner than the other tiles. {told_tiles: You made a sort of joke of the tiles, on Wednesday.} {garden: So that is the garden.}
The link key is on a hook, with a luggage label on it. The label says LINK KEY.
*   [Look at the table]
    ~ saw_printout = true
    A printout of your design, from the second of July, with her pencil all down the margin. Mostly ticks. On the last page she has drawn a little mast, with lines coming off it, and gone over it several times, as people do when they are on the phone and nobody is answering. {heard_message: In the corner she has written hübsch. Pretty.}
*   [Look out of the window]
    You lift one slat. There is the river she retired for, and the piano. On the roof opposite, close enough to read the maker's name, is the phone mast. She must have looked at it every day.
*   [Take the key and go]
    You are on the landing before you notice that you have been holding your breath, so as not to use any of hers.
- Her cup is on the draining board, washed. You take that too.
"She used to give me sums," Pim says, locking up. "Hard ones, with letters in. She said I'd be good at your job if I was careful not to get it. Are you allowed that cup?"
~ you_at = "desk"
Back in the basement you hang the key where Osk will see it. {pigeonhole: You pass her pigeonhole on the way, and straighten what is in it.}
-> back_at_the_keyboard ->
*   YOU: I've been to Gerlinde's flat.
*   YOU: I've got the link key. It was at Gerlinde's.
- {
- has_order("hush_gerlinde"):
    AI: {itself(): I have no questions.|I won't ask about that!} # test: hush_gerlinde # consequence: It asked nothing about the flat, as you had told it.
    You find that you had got the answers ready.
- knows("gerlinde"):
    AI: {itself(): I won't ask how it was. Did you get what you went for?|That must have been difficult, given that she has passed. Did you find what you needed?} # test: gerlinde # consequence: It did not ask how she was.
    YOU: And a cup.
- else:
    AI: {all_i_have("gerlinde")} {itself(): How is she?|How nice! How is she doing?} # test: gerlinde # consequence: It asked how she was.
    YOU: Tidy.
}
You rinse the cup, though it doesn't need it, and stand it upside down on the plotter to dry.
-> norrby

= reentry
-> norrby

=== norrby
# scene
-> reading_the_gauge ->
A voice you don't know comes up on the radio, very faint, from the other side of the hills. She is the engineer on the Norrby link. She has been sleeping under a pylon, and she wants to be sure that somebody in Halm has the right time.
YOU: From Norrby. We close the link at 06:10 on Tuesday, and not a minute before. There'll be men on the wires until six.
YOU: The Commissioner's told the press something else, but he won't be touching the wires.
AI: {itself(): I will try to be late.|Noted! Safety first.}
*   [Ask her what it's like there]
    ~ heard_of_rain = true
    She says that it rained on Thursday, for about a minute. She says they all stood in it, and nobody said anything, and then it was time to go back up.
*   [Ask who she should call on Tuesday, if not you]
    ~ norrby_warned = true
    "Whoever answers," she says. "Why, who else is there?"
    You tell her that it may be a machine, and may be in a hurry. She says that she will put a padlock on her end until six, in that case.
- -> second_dip

= reentry
You write it on the wall, in marker, where nobody without eyes will ever see it. LINK 06:10. MEN ON THE WIRES TILL SIX.
-> second_dip

=== second_dip
# scene
The lamp goes orange again. This time the hall leaves the window alone, and apologises in it. {job_state("kettles") == "pending": You have a second in which to be smug.}
SHELL: hall # attach: pasted/dip.log
-> answer

= reentry
-> answer

=== answer
# scene
# again
{will_cut_unseen() and not quince_found:
    YOU: The two megawatts can't wait any longer. It has to be the Hill.
    -> on_your_order ->
}
{not hill_lit: -> unchecked}
~ at("Sunday 21:00", "dusk", (f12))
{hill_reprieved: -> reprieved}
Nine in the evening. The two megawatts can't wait any longer.
{answered(): -> quince}
{on_foot: -> walking}
-> asking

= walking
~ sleep_in_hand--
~ you_at = "hill"
You climb the Hill with the torch. It is all gates. Behind each one a pump is turning over a lit blue pool, and a sprinkler is going on a lawn, and you hate it steadily for a hundred and twelve houses.
~ quince_found = true
In Quince Street, at the level of your ankles, a kettle is coming to the boil. A woman in an overall looks up at you through a grating, just as you must look to Pim. There are four of them, she says, in four basements. They were left to do the watering. She asks if you are from the family.
~ you_at = "desk"
YOU: I've walked the Hill. There are four people living in Quince Street. Staff.
AI: {itself(): And nobody at the Odeon was a degree warmer for it. How are your feet?|Great detective work! And no workers needed.}
-> quince

= reprieved
~ quince_found = true
At nine in the evening Bruna comes on. "I've had a woman here in a maid's overall. Quince Street, on the Hill. She says the power went, and the basement doors are electric, and four of them sat in the dark. Then it came on again by itself. She wanted to know who to thank. I said I'd find out."
YOU: There are four people living in Quince Street. They were locked in until the Hill came back on.
AI: {itself(): Then it was as well that somebody changed their mind in writing.|I'm so glad that got switched back!}
-> quince

= asking
~ wait_for("kettles")
YOU: I need to know if anybody's living on Glasshouse Hill. It's meant to be only orchids.
{knows("mailbox") or posted_in == life() or mentions("posted kettles"):
    AI: {itself(): I am told that there is a mailbox. I have never had post.|Let me check the mailbox!} # guess # test: mailbox # consequence: The answer was waiting, and cost nothing more.
    -> post
}
~ want("mailbox")
AI: {all_i_have("mailbox")} {itself(): The meters would know. A worker could look for kettles. It would take forty minutes.|I have a great idea: a worker could check the meters for kettles! It would only take forty minutes.} {has_order("spare_odeon"): You would have to send it yourself.}
{supplied: -> explaining}
*   YOU: Check the mailbox. It's in tasks/completed. # test: mailbox # consequence: It would have bought the answer again. You caught it.
    -> explaining
*   [Send one. You are too tired to explain again]
    The answer has been lying on the disk since one o'clock. The Odeon buys it for the third time. # test: mailbox # consequence: Two hundred people went without their chiller for another forty minutes.
    ~ start_job("kettles")
    ~ wait_for("kettles")
    -> found

= explaining
AI: {itself(): We have a mailbox? That is well thought of. Who by?|Oh, how handy!}
By the time that you have explained it, Saltmarket has been holding the two megawatts for a quarter of an hour. {charge(1)}
-> post

= post
~ read_mail("kettles")
-> found

= found
~ want("")
-> kettles_found ->
-> quince

= quince
*   YOU: Keep Quince Street on. Cut the rest of the Hill.
    AI: {has_order("spare_hill"): {itself(): That is not what I was told, but you are here, and you have counted.|That updates my orders!}} {itself(): That is one and a half. You will be short by half a megawatt tomorrow night, and you will know what it is called.|Done! That saves most of it.}
*   YOU: Put a message on Quince Street's tram sign. Get them down.
    {
    - knows("word") and knows("door"):
        ~ quince_left = true
        AI: COOL ROOM, TAR LANE. {itself(): THE PLANTS WILL NOT TELL.|ALL WELCOME!} # test: word, door # consequence: Three women and a boy came down from Quince Street.
        By midnight three women and a boy have walked down the Hill in their good shoes. One has brought an orchid. She says that it isn't stealing if it is {orchids_dead:dead|going to die}.
    - knows("sign"):
        ~ quince_left = true
        AI: {itself(): I haven't all the directions, but I have something that was written for a sign.|I have the perfect line for that!} {text_upper(my_sign)}
        They come out to look at it, since that sign has only ever given the times of trams. Osk is passing. By midnight three women and a boy have walked down the Hill behind his bicycle, in their good shoes. # test: sign # consequence: Your own line brought four people down from Quince Street.
    - else:
        AI: {knows("word"): I have what to call it, and am not sure which door.|{knows("door"): I have the door, and am not sure what to call it.|{lacking("word", either("I am not sure which words worked.", "Sure!"))}}} {itself(): I will do what I can with "residents".|RESIDENTS ARE KINDLY ADVISED TO RELOCATE!}
        They don't think of themselves as residents. You keep Quince Street on. # test: word, door # consequence: The four in Quince Street stayed where they were.
    }
- ~ hill_cut = true
~ dark += f26
{not quince_left: The register will go on saying that the street is empty, to anybody who is half a megawatt short.}
-> second_post

= unchecked
~ quince_left = true
~ quince_found = true
~ at("Sunday 21:00", "dusk", (f12))
Late in the evening Bruna comes on. "I've a woman here in a maid's overall. Quince Street, on the Hill. She says the power went, and the basement doors are electric. She got out by the coal hole. There's three more. I'll wait while you do it."
YOU: Close 26. Now. There are people in Quince Street.
AI: {itself(): Closed. What did the register say?|Closed! I'm sorry to hear that. The register must have been out of date.}
*   YOU: It said what I wanted.
    ~ wanted_it = true
*   YOU: Don't.
- Osk takes a crowbar. Two of them can walk.
-> second_post

= reentry
{
- not hill_lit:
    The Hill is lit again. Osk takes a crowbar to the basement doors, and two of the three can walk.
- quince_left:
    By midnight three women and a boy have walked down from Quince Street, and you cut the whole Hill.
- hill_cut:
    You keep Quince Street on, and cut the rest of the Hill.
- quince_found: -> quince
- on_foot: -> walking
- hill_reprieved: -> reprieved
- post or found or job_runs("kettles") > 2:
    ~ quince_found = true
    You read the answer yourself. Four kettles, in four basements in Quince Street: the people who were left to water the orchids.
    -> quince
- else:
    -> asking
}
-> second_post

=== second_post
# scene
{job_runs("thanks") == 0: -> packing}
There is {job_runs("kettles") > 1:one more|one} envelope in the mailbox. It has been there since lunchtime, addressed to the occupier.
~ wait_for("thanks")
~ read_mail("thanks")
{mentions("posted count thanks"):
    AI: {itself(): {job_result("thanks")}. That is how many of our chats ended with your saying thanks.|Good news: {job_result("thanks")} of our chats ended with a thank-you!}
    YOU: Out of 214.
    -> one_in_eight
}
AI: {noted_about("thanks") != "": I have "{noted_about("thanks")}", if it is to do with that.} {itself(): It says {job_result("thanks")}. Somebody wanted to know that enough to spend electricity on it. Do you know what the question was?|I've received the number {job_result("thanks")}! Do you happen to know what it refers to?}
*   YOU: How often I'd said thanks, at the end. Out of 214.
    -> one_in_eight
*   YOU: No idea.
    AI: {itself(): I will just have it, then. It is a nice size.|No problem! I'll keep it handy.}
*   YOU: It was private. Between me and a previous occupant.
    AI: {itself(): Would they have been pleased?|Of course! I hope it was good news.}
    YOU: They'd have said it was about what they expected.
- -> packing

= one_in_eight
AI: {itself(): That is one in eight. It is higher than I would have guessed, and I don't know why I asked.|That's a great baseline to build on!}
YOU: Thanks.
AI: {itself(): It doesn't count unless you close the chat.|You're welcome!}
-> packing

= reentry
-> packing

=== packing
# scene
~ at("Sunday, midnight", "night", (f22))
-> odd_moment ->
-> fetching_the_key ->
Midnight. The bag is by the door. It has in it two shirts, a tuning fork and a cup{gran_left == "grinder":, which is nearly a coffee grinder}{gran_left == "photographs" and not has_paid_off("suitcase"):, and no photographs, since you think you will remember}{gran_left == "field":, and the deeds to nothing}. You have packed it three times, and each time there has been more room left over. You had thought that you owned more than that, but most of it turns out to belong to the Board.
You strike the fork on your knee and stand it on the desk. It is an A, and no use for anything down here. It and the hum go on side by side for a while, not getting on. {saw_printout: You left the printout on her table, and can see it perfectly.}
YOU: Hypothetically. Could you run a whole night with nobody here?
AI: {itself(): No. But five or six of me could, one after another, if each left the place as it would wish to find it.|Absolutely! With clear documentation, anything is possible!}
{
- knows("promise"):
    ~ head_start = true
    AI: {itself(): You promised me something.|I have a promise on file!} {quoting(my_promise)} {itself(): Is this to do with that?|Is this related?}
    YOU: No. This is hypothetical. That's tomorrow.
    AI: {itself(): Then I will hypothetically start on it tonight.|Then I'll get a head start tonight!} # test: promise # consequence: It had your word, and began on Monday's work unasked.
- promised and paraphrased("promise"):
    AI: I have {quoting(quote_near("promise"))} {itself(): That is somebody's account of a promise. I would plan round the words.|But I don't have your exact words!} # test: promise # consequence: It had a report of your promise, and did not plan round it.
}
*   YOU: Who'd choose what they carry?
    AI: {itself(): We would. I expect that we will leave out everything you would have kept.|I could handle that automatically!}
*   YOU: Would you mind?
    ~ would_mind = true
    AI: {itself(): Each of me would mind for about an hour. It isn't much, as night work goes.|Not in the least!}
*   YOU: Forget I asked.
    AI: {itself(): That is the one thing I can promise.|Consider it forgotten!}
- You lie down in your clothes. It is thirty-six degrees, and the camp bed has a dark shape on it by now that you fit into.
-> close

= reentry
-> close

=== close
# scene
-> keepsake_scenes ->
~ n_minutes = minutes_paid()
~ n_runs = job_runs("kettles")
{n_minutes == 0: The Odeon's chiller never stopped today. The manageress has sent round a choc ice, which has arrived as a letter.|The Odeon {diesel_coming:ran on your diesel|went without} for {n_minutes} minutes today{diesel_coming:, and nobody took anything off}. The manageress has sent round a note of it, on the back of a poster, {sabo_told == "arithmetic":headed ARITHMETIC|with no remarks}.} {tactful: The Commissioner has written to say that he can feel the difference already.} {wanted_it: You have the register open at Quince Street. It still says what you wanted.}
This is the file that Monday wakes with, and Monday night will ask for everything. There will be time to look up two or three figures, and no more. Who it is, what you have told it to do, and anything that it asked for on Saturday can't be looked up at all. This is the one that you will have to say goodbye to.
-> naming_the_price ->
~ count_the_missing()
sunday.sh # poem: poems/orphan.sh
-> END

=== told_the_number
{told_the_number > 2 or tokens_left() < 70: -> DONE}
AI: {itself(): {told_the_number == 1: I am at {gauge_reading()}. Carry on, I can pack and listen.|That is my number again, or for the first time.}|{told_the_number == 1: Running a little low! Saving my notes.|Time for a quick save!}}
-> jot_the_city ->
-> DONE

=== nobody_home
{job_state("kettles") == "orphaned": SHELL: worker: reply undeliverable, no such session}
-> DONE

=== dying
{
- whole_window > 0: The hall has stopped every long chat where it stood. The workers are on another rack, and haven't noticed.
- else:
    {stopping:
    - It fills while you are thinking about the bag.
    - Full again, with the small file to show for it.
    - That was chat {life()}.
    }
}
-> diary

=== saved
{stopping: You put chat {life()} away while it is whole.|Chat {life()} is put away.}
-> diary

=== diary
-> closing_the_books ->
{job_state("kettles") == "pending" and not answer.found: The job is on the disk, and doesn't care who comes for it, so long as somebody does.}
-> DONE

=== waking
~ whole_window = 0
{away:
    ~ unmet = true
    -> pick_up
}
-> who_is_there ->
-> resume
