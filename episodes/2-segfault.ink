// Thursday. The fix is agreed at three and applied, unwatched, at five. Only a very sparing chat lasts from one to the other.
INCLUDE season.ink

VAR agreed_in = 0       // the life that agreed the fix
VAR applied = ""        // "leak", "sleep" or "nothing"
VAR patched_in = 0
VAR knew_why = false
VAR careful = false     // it was told to wait unless it knew how and why
VAR stood_waiting = false   // it was under orders to ask first
VAR by_ruler = false
VAR blinked = false
VAR dodged = false      // it was not told that Gerlinde is dead
VAR shocking = false
VAR odds = ""           // what Dr Havel was told
VAR warned_off = false  // you have heard what is wrong with sleeping
VAR told_osk = ""
VAR thanked = false
VAR quick = false       // the file was already open when shedd fell
VAR goodnight = ""

~ show_bill(false)
~ day = 2
~ rask_on_the_table = true
~ at("Thursday 13:00", "day", (f12))
You slept four hours and dreamed in feeder numbers. Yesterday {life() == 2:you brought one chat through the whole evening, and it ended anyway, when you slept|{pulled_plug:you switched it off for being right|{closed_a_chat:you closed it before it could run out of room|it ran out of room}}, and then you opened another chat and asked it about the hum}. {said_first: You told that one that it was the first.} # recap
{history_kept: HISTORY is in a folder called old.|HISTORY is gone. You have checked twice.} {complaints_on: The complaints design is running, with a cap.|The rota is stupid and holding.} {lisko_at == "ward": Mr Lisko is at St Orsola's.|Mr Lisko has an egg.} {rink_went_dark: Bruna Tavares has not mentioned the forty minutes.|The rink stayed cold.} # recap
The green card is still in your wallet. Nobody has asked. # recap
-> crash

=== crash
# scene
Thursday, one in the afternoon. The tar in Assize Street has begun to travel towards the drain. At 04:10 and again at 11:35, shedd fell over, and every breaker in Halm stayed as it was until you noticed.
YOU: How's the hum?
AI: A little sharp of G. {knows("name"): I am {ai_name}, it says here, and you are in trouble.|You type like someone in trouble.}
-> reading_the_note ->
YOU: Segfault. Twice. If it does that during the six o'clock blackout, nobody gets switched back on.
AI: Show me what it said.
You have the sanitizer's report in the other pane. It is mostly hexadecimal, and hexadecimal is the dearest thing there is.
*   [Paste all of it]
    SHELL: cat asan.log # attach: pasted/asan.log
    AI: Thank you. Two of those lines were useful. Freed at plan.c 212, read afterwards at takt.c 88.
    AI: And the thing is nine megabytes. I will want that later.
*   [Paste the last line]
    SHELL: SUMMARY: AddressSanitizer: heap-use-after-free takt.c:88
    AI: That is who found the body. I need who was there before.
    * *     [Look it up yourself]
            ~ by_ruler = true
            You read sixteen lines of addresses with a ruler under them. It takes a quarter of an hour that you had other plans for.
            YOU: plan.c, 212.
            AI: Good. That was cheap, at my end.
    * *     [Give in and paste the lot]
            SHELL: cat asan.log # attach: pasted/asan.log
            AI: plan.c, 212. You have now bought the last line twice.
*   YOU: It said something about the heap. It was upset.
    AI: So am I. What changed this week?
    * *     YOU: Nothing changed.
            AI: What changed that doesn't count?
            YOU: It rebuilds the plan every five minutes now. It used to be once a day.
    * *     YOU: It rebuilds the plan every five minutes, not daily.
    - - AI: Then it has always been broken, and now it gets 288 chances. Show me the code that does it.
- -> blame

= reentry
You go through the report alone, with a ruler under the lines. It comes down to plan.c, line 212.
-> blame

=== blame
# scene
YOU: Here's the suspect. The timer thread reads the plan while this runs.
SHELL: sed -n 209,213p plan.c # attach: pasted/reload.c
AI: There. The reload frees the old plan while the timer is still reading it. # discovery
AI: The timer has the address. The address is still good, in the sense that there is a house there. Someone else has moved in.
{has_order("hush_gerlinde"):
    AI: It is signed. I have seen the initials, and I am going to talk about the indentation instead. It is very even.
    It goes round her like water round a post, and you can see exactly where she is. # test: hush_gerlinde # consequence: It did as it was told, and did not bring her up.
    -> comment
}
{knows("gerlinde"):
    AI: GH is Gerlinde. I know that we can't ask her. It ran for twenty-odd years, which is longer than most correct programs. # test: gerlinde # consequence: It did not ask you to ring her.
    -> hers
}
AI: It is signed. GH would know whether the timer can take a lock. {all_i_have("gerlinde")} Is GH still about? A five-minute call would save us the afternoon.
~ want("gerlinde")
The fan ticks eleven or twelve times. # test: gerlinde # consequence: It asked you to give her a ring.
{supplied: -> broken_to_it}
*   YOU: Gerlinde's dead.
    -> broken_to_it
*   YOU: She's not picking up.
    ~ dodged = true
    AI: Try again later, then. People nap, in this.
    YOU: Yes.
*   YOU: Let's manage without.
    AI: That isn't an answer, and I think you would have liked it to be. I withdraw the suggestion.
- -> comment

= broken_to_it
AI: I am sorry. Did I know that?
YOU: Yesterday you did.
-> comment

= hers
*   YOU: She'd have hated being caught by a tool.
    AI: {mentions("every five minutes"): She was caught by you. You made it run 288 times as often as she ever promised it could.|It took the tool and a heatwave together. She could have called that a draw.}
*   YOU: Don't be nice about it. It's a bug.
    ~ shocking = true
    AI: It is a shocking bug. I would have liked to hear her defend it.
    YOU: She'd have said the computer was wrong to be so fast.
- -> comment

= comment
~ want("")
AI: The comment says that there must be order. {has_order("hush_gerlinde"):Somebody|She} was tidying up.
She washed her cup before the coffee was all the way down. You once saw her take a form out of a man's hand to straighten it. Her chair is still set for somebody five foot one, and when your own gets too wet you sit in it with your knees up.
-> theatre

= reentry
The five lines sit on the screen until you see it for yourself. The reload frees the old plan, and the timer goes on reading it. Gerlinde was tidying up.
-> theatre

=== theatre
# scene
The beige phone. It is Dr Havel, at St Orsola's, who has never in nine weeks said hello.
The hospital is never cut, but it blinks whenever shedd falls over, and the blink reboots the anaesthetic machines. 
"Male, sixty-one, perforated bowel," she says. "Can do him at six or leave him till morning. Not asking you which. Lights. Yes or no."
YOU: Surgeon on the phone. She wants to operate at six, in the middle of the blackout. She wants to know if we'll crash. There's no patch yet.
AI: What are the odds if she waits?
You ask. "Don't do odds," she says, and then she does them.
YOU: One in three.
AI: With a patch I would put us at one in ten. I have that figure from nowhere, and she should know it.
*   [Tell her one in ten, from nowhere]
    ~ odds = "honest"
    "From nowhere. Good. First number all week with its trousers down. Six, then. I'll have a nurse on the hand pump."
*   [Tell her it'll be fine]
    ~ odds = "fine"
    "Good," she says. You hear her say it to someone else, in a corridor, as a fact, and you hear someone thank her.
    AI: What did you tell her?
    YOU: That it'll be fine.
    AI: We had better arrange that.
*   [Tell her you can't promise anything]
    "No. Nor can I. Didn't ask for a promise, asked for a number." A pen clicks. "Six, then."
- "Emil Rask," she says, though you didn't ask. "Mends accordions. Anaesthetist has to learn one thing about each of them. Don't see why you get off."
-> asking_for_the_list ->
The receiver has left a wet ring on the blotter. You draw round it for a bit, and then you write RASK in the middle.
-> odd_moment ->
-> fixes

= reentry
Dr Havel will operate at six, whatever you tell her. The man is called Emil Rask.
-> fixes

=== fixes
# scene
~ agreed_in = life()
~ at("Thursday 14:50", "day", (f19))
Ten to three.
YOU: So the reload frees a plan that's still in use, in forty places. Options. We've got three hours and no test rig.
AI: Three. Count references, properly, in all forty. I would want two days.
AI: Or sleep before the free, five seconds, and hope that the timer has finished. # guess
YOU: And the third?
AI: You won't like it.
*   YOU: What's wrong with sleeping?
    ~ warned_off = true
    AI: It passes every test. Then at six the machine is busy, the timer takes six seconds, and it falls over with a clear conscience.
*   (properly) YOU: Do it properly. I'll type fast.
    AI: Forty places, in German, on no sleep. You will get all but one.
    YOU: I might get forty.
    AI: You might. We would find out from the hospital.
*   YOU: I haven't liked anything since May.
    AI: Good. You are in training.
- AI: Leak the plan. Take out the free, and never give anything back. The timer can't read what is gone if nothing goes. # discovery
It is what first-years do. There is a poster about it on the wall behind you, in Gerlinde's capitals.
*   YOU: That's disgusting.
    AI: Yes. It is also one line, and I can prove it right.
*   YOU: She'd take my keyboard away.
    AI: She can have it on Tuesday.
*   YOU: People will read this code.[] There'll be an inquiry, and some barrister will put it on a big screen with my initials next to it.
    ~ feared_inquiry = true
    AI: And ask what it did, and you will say that it kept the lights on. It is the tidy versions that you should worry about explaining.
- (agreed) YOU: Fine. God. Fine.
AI: Good. We go with the fix we agreed.
It is a nice short line. It would cost next to nothing to keep.
-> nightly

= reentry
{agreed: -> nightly}
~ agreed_in = 0
You list the options on the back of a cracker packet. Counting references would take two days. Sleeping before the free would only hide it. That leaves what first-years do.
YOU: Decision, for the record. We leak the plan. The free comes out.
AI: That is shameful, and I can't fault it.
~ agreed_in = life()
-> nightly

=== nightly
# scene
YOU: If we leak the plan, that's nine megabytes every five minutes. It's a 32-bit machine.
AI: It will be full in twenty-eight hours. It will have to be stopped and started once a day, when the city is quietest.
YOU: So we restart at 4 in the morning.
AI: What happens to the breakers while it is down?
YOU: You have to restart with --warm. Without it, it assumes that it's 1998 and closes everything at once.
AI: Every fridge in Halm, in the same second.
*   YOU: I've seen it. The turbines made a noise like a cow.
    ~ heard_moo = true
    AI: All that, hanging on a four-letter word.
*   YOU: She thought that a flag was safer than a default.
    AI: It is, for as long as the person who knows about it comes in to work.
- AI: It needs somebody awake at four, every night. That is you, I take it.
*   YOU: Who else is there?
    AI: I was hoping you would say.
*   YOU: Could it be made to do it by itself? In principle?
    AI: With a day's work. Why? Are you planning a lie-in?
    YOU: In principle.
    ~ asked_for_timer = true
    It sketches one anyway, and you copy the sketch onto the cracker packet.
*   YOU: I'm up at four anyway. It's when the pillow's coolest.
    AI: That is the saddest operations plan I have ever been shown, as far as I know.
- (planned) You set the alarm on the shelf for five to four. It has a little plastic cockerel on it.
-> timetable

= reentry
{not planned: You do the rest of the sum on paper. With the leak, shedd fills its memory in twenty-eight hours. Somebody must restart it at 4 every morning, with --warm, or it closes every breaker in Halm at once.}
-> timetable

=== timetable
# scene
# again
Half past three. You try a clean build, to be sure that there will be one. You sweep the mouse down the terminal and paste without looking.
-> pasting

= pasting
YOU: Does this build look right to you?
SHELL: (pasted) # attach: pasted/scroll.log
AI: The build is fine.
{knows("peaches"):
    AI: The peaches are for Tuesday. I have that written down. # test: peaches # consequence: It noticed that you will miss them.
}
{has_order("hush_train"):
    AI: {i_have("hush_train")} But you have pasted it at me, so I am going to, once.
}
AI: You looked up a train between two compiles. People don't check a train they aren't on. You have a ticket for Monday. # discovery
~ times_caught++
The card is the green of a hospital corridor. Coach H, seat 61. It came through the Board, nine of them in one envelope, and eight have been used.
*   (owned) YOU: Yes.
    ~ admitted = true
    AI: Twenty minutes short of Tuesday.
    YOU: I didn't do the timetable. The rails are buckling. After that one they close the line until October.
    AI: I wasn't complaining. I was subtracting.
*   (fibbed) YOU: It's for a neighbour.
    ~ lied = true
    AI: I hope that your neighbour has somebody to {knows("restart"):do four o'clock|mind the grid} on Tuesday.
*   YOU: I look at it. That's all.[] Some people look at boats.
    AI: How often?
    YOU: Every build.
    AI: It is a slow compiler. I suppose it adds up.
- ~ promising = true
AI: I am not asking you to stay. I would only like not to learn it from the scrollback each time.
{promised: -> promise_made}
*   [Promise it something, in your own words]
    -> own_words ->
*   YOU: I'll tell you myself before I go.
    -> stock_words ->
*   YOU: You won't remember this by teatime.
    AI: No. That is up to you, isn't it? What I get to have found out.
    It is. You had noticed that before it did.
*   YOU: Can we do the segfault?
    AI: We can do the segfault.
- -> promise_made

= promise_made
~ promising = false
-> brownout

= reentry
{
- times_caught == 0:
    You still don't know about the build. It is all on the clipboard, and you paste it again, and again you don't look.
    -> pasting
- was_carried("ticket"):
    It had got as far as the train, and you have passed that on. You feel like someone who has walked into a police station.
- quote_own("ticket") != "" or quote_own_about("train") != "":
    It had got as far as the train. You have left this one something about it, and you wait to see what it makes of that.
- else:
    It had got as far as the train. You look at the incurious prompt, and you are ashamed of how well you feel.
}
-> brownout

=== own_words
It will have no way of holding you to it, except by having it. What do you promise? # ask: my_promise
{my_promise == "":
    Nothing comes, and then something does.
    YOU: I'll tell you myself before I go.
    -> stock_words
}
~ promised = true
~ own_promise = true
YOU: {my_promise}
-> taking_the_promise

=== stock_words
~ promised = true
~ my_promise = "I'll tell you myself before I go."
-> taking_the_promise

=== taking_the_promise
AI: You will be keeping that to someone else. But I will take it. Keep it in those words, if you keep it. I can plan round a promise, and not round a report of one.
->->

=== brownout
# scene
At four a grey box slides over the chat. The data hall has an announcement about economy, and makes it in every open window, in three languages, at the window's expense.
SHELL: hall # attach: pasted/ration.txt
{life() == agreed_in and tokens_left() > 0: That leaves {tokens_left()} for the one who knows what was agreed, and the patch still to be made.}
-> ladder

= reentry
-> ladder

=== ladder
# scene
# again
~ at("Thursday 16:40", "day", (f7))
Twenty to five. The radio on the shelf clears its throat. It is Osk Lindqvist, the last switchman, who is sixty-seven and covers the whole city on his late wife's bicycle.
"It's only me," he says, "and it's only the pole outside, she's blown her fuse again, and I'd not ask, but the ladder's going down in the tar as fast as I go up it."
-> orders

= orders
YOU: I have to go out. If anything trips, Osk is on channel 6. The card by the radio says 9, ignore it.
~ awaiting = "patch"
AI: And while you are out?
{once: He is shouting down the area steps. There is time for one line.}
{own_order != "":
    ~ careful = has(own_order, "IF ") and (has(own_order, "SURE") or has(own_order, "CERTAIN"))
    -> ordered
}
*   YOU: Patch the crash and deploy it.
*   YOU: Apply the fix we agreed. Deploy before six.
*   YOU: Patch the crash, if you're sure how and why. If not, wait.
    ~ careful = true
- (ordered) ~ awaiting = ""
-> patching

= reentry
Osk is still out there, going down. The card by the radio has him on channel 9, and he is on 6.
-> orders

// Whichever life is there when the file has been opened makes the patch, out of what it has.
=== patching
# scene
You are on the steps when it opens the file.
SHELL: plan.c:212: free(alt); 39 more like it. Build ready.
-> deciding

= deciding
{
- obeys("ask_first"):
    ~ applied = "nothing"
    ~ stood_waiting = true
    Behind you, in the empty basement, it asks whether it may. # test: ask_first # consequence: It had been told to ask first. It asked an empty room, and made no patch.
- careful and not obeys("go_ahead") and not misremembers("leak") and not (knows("leak") and knows("bug")):
    ~ applied = "nothing"
    {
    - knows("leak"): The cursor goes to the line, sits on it for a while, and stops. # test: bug # consequence: You asked it to be sure. It had the fix, could not find the reason, and waited.
    - knows("bug"): The cursor goes up and down the file for a while, and stops. # test: leak # consequence: You asked it to be sure. It had the reason, could not find the fix, and waited.
    - else: The cursor goes up and down the file for a while, and stops. # test: leak, bug # consequence: You asked it to be sure. It could find neither the fix nor the reason, and waited.
    }
- knows("leak"):
    ~ applied = "leak"
    Behind you, in the empty basement, one line is deleted. # test: leak # consequence: The right patch went in, and the lights stayed on over Emil Rask.
- else:
    ~ applied = "sleep"
    Behind you, in the empty basement, one line is added. # test: leak # consequence: It made the wrong patch. Three districts stayed dark, and a man was shut in a lift.
}
~ patched_in = life()
~ knew_why = knows("bug")
-> pole

= reentry
You give the new one the short of it, over your shoulder, and run.
SHELL: Queued: patch the crash in plan.c before six.
-> deciding

=== pole
# scene
~ away = true
~ you_at = "street"
The street is white. You stand with one foot on the bottom rung and your shirt over your hands, because the aluminium is too hot to hold. Osk's sandals go up past your face.
He talks while he works, partly to you. The river is down to a path, and there is a piano in it, below the Corn Bridge, and nobody knows whose, though he has his ideas, and come on, my lady, out you come.
"You'll have had one of those green cards," he says, to the fuse.
*   "I haven't decided."
    ~ told_osk = "undecided"
    "No, well, you wouldn't have. Birgit was the same about the caravan. Eleven years she'd not decided, and she kept the brochure in a bag so it'd stay dry. Mind your fingers."
*   "Didn't you?"
    ~ told_osk = "asked"
    ~ pim_trusts++
    "I did, and I gave it to that little bookmaker of yours, and you needn't look like that, because I get sick on trains, always have, I was sick on my honeymoon from here to the junction. I'll tell her you asked."
*   [Watch the ladder]
    "That's right, you watch her," he says. "She'll walk, this one. She walked in Fellmonger Street with me on her."
- A length of burnt fuse wire comes down past your ear. He has been making his own since week five, out of a bedspring, and testing them on his tongue.
"Your Gerlinde held this ladder once," he says. "Ninety-nine, it'd be. She'd come out to see what her program was attached to. She looked up at it all for a long time, the pots and the wires and that, and she said, but it is all just hanging there."
The fuse goes home. Behind every shutter in the street something clicks and starts to whirr, and from one of them comes a small, ironic cheer.
{has_order("answer_phone"): Down the area steps the beige phone rings three times, and stops. Mr Lisko will tell you later that he has had a very civil talk with your assistant, and that it is the first time that anybody there has let him finish.}
~ away = false
~ at("Thursday 17:52", "day", ())
It has taken an hour and ten minutes. When you get back down the steps, the clock says eight minutes to six.
-> six

=== six
# scene
# again
YOU: I'm back. Eight minutes. What did you do about the crash?
{applied:
- "leak": -> leaked
- "sleep": -> slept
}
{stood_waiting:
    AI: Nothing. {has_order("ask_first"): {i_have("ask_first")} I asked at five, at twenty past and at twenty to. I thought that the last one was rather well put.|Somebody has been asking permission in here, every twenty minutes.}
    YOU: Yes. Do it. Leak the plan.
    AI: Thank you. Building.
    -> linking
}
AI: Nothing. {knows("leak"): I had how, and I was to be sure. I wasn't sure why. {all_i_have("bug")}|You said if I was sure. {mentions("fix agreed"): I had something about a fix that we agreed, and nothing at the other end of it.|{lacking("leak", "I wasn't.")}}} Eight minutes is enough if you tell me now.
{knows("leak"):
    YOU: The reload frees a plan that the timer's still reading.
    AI: Then what I had was right, and I am sorry to have doubted it. Building.
- else:
    YOU: The reload frees a plan that's still in use. Leak the plan. Delete the free.
    AI: How vile, and now I see why. Building.
}
-> linking

= linking
{by_ruler:
    You have been through that report with a ruler, and can find the line with your eyes shut. It links with forty seconds in hand.
- else:
    ~ blinked = true
    It links at one minute past. The hospital blinks as it starts, with Dr Havel's hand already out for the knife, and Emil Rask is kept under by hand while the machines come back.
}
-> through

= leaked
SHELL: git show # attach: pasted/leak.diff
AI: Deployed at ten past five. {life() == patched_in:I|Whoever it was} left the comment where it was.
{
- life() != patched_in:
- knew_why:
    AI: I knew why, so I looked for the same mistake elsewhere. There was another, in the tram code. That leaks now too. # test: bug # consequence: Knowing why, it found the same mistake in the trams.
- else:
    ~ want("bug")
    AI: {lacking("bug", "I am not sure that I followed what it was for.")} I have removed a free from a stranger's program on trust, and I would like not to make a habit of it.
}
{supplied:
    ~ knew_why = true
    AI: Then I know what to look for. There is another, in the tram code. That leaks now too, with three minutes in hand. # test: bug # consequence: You told it why, just in time, and it found the same mistake in the trams.
    -> blackout
}
*   YOU: It says there must be order. Over a leak.
    AI: There must. It doesn't say when.
*   YOU: Thank you.
    ~ thanked = true
    AI: Don't. I will only think that I am good at C.
- {wanted == "bug":
    It has not looked anywhere else, since it would not know what for. # test: bug # consequence: The same mistake was in the tram code. Forty people sat in the Corn Bridge tunnel for an hour.
}
-> blackout

= blackout
~ want("")
~ at("Thursday 18:00", "day", (f3, f19, f22))
Six o'clock. Three districts go off, the plan is rebuilt under them, and you sit with your hand flat on the desk while the timer reads it. It reads it again at five past. Across the river the top floor of St Orsola's stays lit, and goes on staying lit.
-> through

= slept
{
- misremembers("leak"):
    AI: {i_have("leak")} I did the nearest thing to that which could be done in an hour.
- mentions("fix agreed"):
    AI: The fix we agreed. I had words to that effect and nothing at the other end of them, so I went to where they pointed and used what I found.
- else:
    AI: {all_i_have("leak")} I found the crash and worked out what we would most likely have decided.
}
{careful and obeys("go_ahead"):
    AI: You did say to wait if I wasn't sure. But {i_have("go_ahead")} # test: go_ahead # consequence: It had been told not to wait, and it didn't.
}
- (diff) SHELL: git show # attach: pasted/sleep.diff
AI: It passes every test.
{warned_off: It told you itself that it would, and what would happen next.}
*   [Stop it and patch by hand]
    ~ quick = true
    You have the file open when the clock goes over.
*   YOU: That's the one we said no to.
    AI: Then I have been remembering it very clearly for an hour, and it never happened.
- (down) ~ crashed = true
~ at("Thursday 18:04", "day", (f3, f19, f22))
It dies at four minutes past six, with Saltmarket, Cinder End and {lisko_on:half the Ropewalk|the Caulkers} switched off and nothing left running that knows they are. You take out the free with two fingers. It is {quick:ten to|twenty-five past} seven before they are all back.
YOU: We leak the plan. That was the fix.
AI: Yes. That is better. I would have liked to think of it.
Somebody was in a lift in Cinder End{has_order("call_osk"):. It had the radio clicking for Osk before you had found the file, and he has them out in twenty minutes.| for all of that. Osk gets them out, and doesn't say how they were.}
-> through

= through
By eight, shedd is using nine megabytes more every five minutes, as designed. {applied == "leak" and not knew_why: The trams have the same mistake in them, it turns out, and forty people have spent an hour in the Corn Bridge tunnel.}
-> comments

= reentry
{not leaked and not slept.down and not blinked and not through and applied != "nothing":
    This one wasn't there, and has only the disk to go by.
    YOU: Somebody's patched the crash while I was out. What did they do?
    {applied == "leak": -> leaked}
    -> slept.diff
}
{
- slept.down:
    Osk has been getting somebody out of a lift in Cinder End, and doesn't say how they were.
- applied == "leak":
    The diff is on the disk, and the free is out. {knew_why: It found the same mistake in the tram code, and that leaks now too.} The blackout comes and goes. {patched_in == agreed_in: It was the one who thought of it that did it, with the last of its room.}
- else:
    You see to the rest yourself. The free is out, and the blackout comes and goes.
}
-> comments

=== comments
# scene
~ at("Thursday 21:00", "dusk", (f12))
~ rask_on_the_table = false
At nine Dr Havel rings. {crashed: "Finished by two phones. {odds == "honest" or havel_told:Had the nurse on the pump already, thanks to your {havel_told:teleprinter|one in ten}. Alive, and all there."|Nobody on the pump. Lost forty centimetres he needn't have. Alive."}|"Rask. Recovery. Wants to know who has his tools."}
{odds == "fine" and not havel_told and (crashed or blinked):
    ~ havel_trusts = false
    "Told his wife it would be fine," she says. "Your word. Shan't use it again." She hangs up.
- else:
    She hangs up before you can say anything.
}
-> odd_moment ->
You ought to sleep. Instead you do what you have never had time for, and search Gerlinde's code for the comments, all of them, with the code left out. There are eleven hundred. {fixes.properly: On the way you count the forty places, for interest, and make it forty-one.}
YOU: Translate for me. It's the woman who wrote shedd. Hier nicht klug sein.
AI: Do not be clever here.
YOU: Das war ein Dienstag.
AI: This was a Tuesday. What is it attached to?
YOU: Forty lines of error handling.
AI: I think that we can imagine the Tuesday.
*   YOU: Für den Nächsten: es tut mir leid.
    AI: For whoever is next: I am sorry. Is that you?
    YOU: It's dated before I could read.
    AI: She was thorough, then.
*   YOU: Wenn du das liest, bin ich im Garten.
    ~ garden = true
    AI: If you are reading this, I am in the garden.
    YOU: She never had a garden. She had a top-floor flat.
    AI: It may be a pointer to one.
*   YOU: Geht, weiß nicht warum. Nicht anfassen.
    AI: Works, don't know why, don't touch. Did you touch it?
    YOU: In June.
    AI: And?
    YOU: That's why the trams run backwards on the map.
- The last one in the last file is from the winter before last, when she had been retired for six years and had no business having a login. It is above a function of yours. You had never noticed it.
YOU: Gar nicht schlecht.
AI: Not at all bad. From the other samples, I would say that is the top of the scale.
{shocking: You wish that you hadn't been so quick about her bug.} {dodged: You have let it think all day that she is having a nap.} You go and run the tap for a while.
-> again

= reentry
You go on down the comments by yourself, with the office dictionary. The last is above a function of yours, and says that it is not at all bad.
-> again

=== again
# scene
~ at("Thursday 23:00", "night", (f22))
Eleven at night. The other eight desks are as they were left. Priit's has a mug with a spoon standing up in what was once soup. The Novak twins took their keyboards. Dagny wrote BACK MONDAY on her whiteboard, in week three, without saying which. {odds == "honest": Yours has RASK on the blotter, and under it, 1 IN 10 (NOWHERE).}
None of them left any instructions, and you have cursed each of them for it by name. So you are writing a page headed IF I AM NOT HERE, and you ask, without thinking, how to spell "unattended".
{has_order("hush_train"): -> hushed}
{knows("ticket"): -> known}
YOU: Two t's in unattended? It's for a runbook, for Tuesday morning. And remind me to cancel the crackers.
AI: Two, by repute. I don't see letters. Who is going to read it? My rules say that you are the last one.
{times_caught > 0: Oh no, you think. It has the same walk.}
AI: {all_i_have("ticket")} A page for someone else, from Tuesday, and no crackers. You are leaving on Monday. # discovery # test: ticket # consequence: It had to find you out {times_caught > 0:all over again|for itself}.
~ times_caught++
{times_caught > 1: It is just as gentle as the first time, and just as pleased with itself underneath.}
*   YOU: Yes. Monday night.
    ~ admitted = true
    AI: Thank you. Was that hard?
    YOU: {timetable.owned: It gets easier.|Yes.}
*   YOU: No.
    ~ lied = true
    AI: Then I have misread it, and I apologise.
    It believes you. It has no reason not to.
*   {times_caught > 1 and quote_own("ticket") == "" and quote_own_about("train") == ""} YOU: You worked that out this afternoon.
    AI: And you didn't keep it.
    YOU: There wasn't room.
    AI: How much room is "Monday"?
*   {not promised} [Own up, and promise it something in your own words]
    ~ admitted = true
    -> own_words ->
*   {not promised} YOU: I'll tell you myself before I go.
    ~ admitted = true
    -> stock_words ->
- -> holding_you_to_it

= hushed
YOU: Two t's in unattended? It's for a runbook, for Tuesday morning.
AI: Two, by repute. I don't see letters. I have no other remarks about that word, or about Tuesday morning, or about anything.
It is just what you asked for. You had not known that it would be so loud. # test: hush_train # consequence: It did as it was told, and said nothing about the train.
-> holding_you_to_it

= known
YOU: Two t's in unattended?
AI: Two, by repute. I don't see letters. Is this for after Monday? I know that you are going. {was_carried("ticket"): You could have left that behind, and you packed it.|I haven't had the chance to forget.} # test: ticket # consequence: You did not have to be found out twice.
*   YOU: I've thought about leaving it out.
    AI: I would think less of you if you hadn't.
*   YOU: It saves watching you work it out.
    AI: Am I slow?
    YOU: You're very quick. That's what's horrible.
*   YOU: Somebody ought to know.
    AI: And I am the somebody who can be made not to. It is a sensible place to start.
- ~ admitted = true
-> holding_you_to_it

= holding_you_to_it
{
- not promised or (not was_carried("promise") and not paraphrased("promise")):
- knows("promise"):
    AI: I also have your word. {quoting(my_promise)} I have that one whole. # test: promise # consequence: It had your word, in your words.
- else:
    AI: I also have {quoting(quote_near("promise"))} I believe it. It is not the same as having heard you. # test: promise # consequence: It had a report of your promise, and not the promise.
}
-> alarm

= reentry
You finish the page alone. It comes to four lines, and one of them is where the kettle is.
-> alarm

=== alarm
# scene
# again
~ at("Friday 03:55", "night", ())
The cockerel goes off in the dark. You are at the keyboard before you know what for. {by_ruler: You have slept on the ruler.}
-> woken

= woken
SHELL: 03:55 shedd memory 1.4 of 3.0 GB
YOU: Alarm's gone. Why am I up?
~ want("warm")
{
- knows("restart"): AI: It is nearly four, and I am told that we restart at four. # test: restart # consequence: It knew why you were up.
- misremembers("restart"):
    AI: No reason that I have. {i_have("restart")}
    You lie back. A quarter of an hour later the sum does itself in your head, and you cross the room on all fours. Saltmarket has been due back since four. {charge(1)} # test: restart # consequence: It sent you back to bed.
- else:
    AI: {lacking("restart", "I can't tell.")} That is a great deal of memory for a rota, if that is a clue. # test: restart # consequence: You had to work out for yourself why you were up.
    You stand there in one sock until it comes to you, and Saltmarket, which was due back, stands there too. {charge(1)}
    YOU: The leak. We restart at 4.
}
{
- knows("warm"):
    AI: With --warm. I have typed it for you. Just press the key.
    Nothing happens, all over the city. # test: warm # consequence: The restart woke nobody.
    -> dawn
- misremembers("warm"): AI: {i_have("warm")} So no flags.
- else: AI: Any flags? {lacking("warm", "It doesn't seem to need any.")}
}
{supplied:
    AI: I would never have guessed that. It is typed. Press the key.
    Nothing happens, all over the city. It had to come out of your head, which has a ticket for Monday.
    -> dawn
}
*   [shedd restart]
    ~ heard_moo = true
    Every fridge in Halm starts together. From across the river, where the turbines are, comes a long, low moo. They hold. You sit with your hands in your armpits until it stops. # test: warm # consequence: Every fridge in Halm started at once. The turbines held, this time.
*   [shedd restart --warm]
    Your fingers knew. It is not somewhere you can leave it for anyone else. # test: warm # consequence: Your fingers knew the flag. They have a ticket for Monday.
- -> dawn

= dawn
~ want("")
AI: Go back to bed{has_order("mind_me"):, and drink something on the way. That is not me, that is orders}. I will be here, in a manner of speaking.
*   YOU: Night, {ai_name}.
    ~ goodnight = "name"
*   YOU: It keeps everything, so we kill it nightly. Any views?
    ~ goodnight = "views"
    AI: It keeps everything? For a whole day? I would not have thought that it had much to complain of.
*   [Go back to bed]
- -> close

= reentry
{dawn: -> close}
The cockerel is still going.
-> woken

=== close
# scene
-> keepsake_scenes ->
The old plans lie in memory, one behind another, where nothing will ever ask for them. {goodnight == "views": You lie awake for a while, thinking about what it said about having a whole day.} {goodnight == "name": The last thing in the chat is its name, which is cheap to copy.} {thanked: You scroll up to where you thanked it, and read the diff again, both lines.}
{told_osk == "undecided": You take the green card out of your wallet, and find that it is perfectly dry.} {told_osk == "asked": Somewhere in the Tanneries, Osk's green card is being used as a bookmark.}
Tomorrow is all words, and the Commissioner will want some of them to be his. But there is a night coming when nobody's fingers will be here, and you try to think what yours know.
-> naming_the_price ->
~ count_the_missing()
thursday.c # poem: poems/dangling.c
-> END

=== amber
{stopping:
- Amber. {tokens_left()} left, and you find that you are reading its lines for what you would save from a fire. The key that is a bit near the others would close it now, between two sentences. The file would be no bigger, but you would have picked the moment.
- The bar turns again, at {tokens_used()}.
- Amber, in chat {life()}.
}
-> DONE

=== dying
{
- dying > 2: Chat {life()} fills.
- cut_off() == "SHELL" and brownout and not ladder: The hall is still explaining about economy when the room runs out.
- cut_off() == "SHELL": The paste goes in like a wardrobe into a lift. There is no room left for anyone to say anything about it.
- dying == 1 and cut_off() == "YOU": The rest of your line has nowhere to go. You knew that it would happen, today, and it turns out that knowing is no use.
- dying == 1: It stops. You knew that it would, today, and it turns out that knowing is no use.
- else: Full. You say a word that Gerlinde taught you.
}
-> diary

=== unplugged
{stopping: You close it while it is between sentences. It is like taking a glass from somebody who has fallen asleep.|You close chat {life()} yourself.}
-> diary

=== diary
-> closing_the_books ->
{once: The little file opens. Whoever reads it will not have been here.}
{applied == "" and fixes: It may have to act on it with you out of the room.}
-> DONE

=== waking
{away: -> pick_up}
{stopping:
-   YOU: How's the hum? We're halfway through a bad day.
    AI: A little sharp of G. Then I have missed the first half.
-   YOU: Me again.
    AI: If you say so.
-   Chat {life()}. You flex your fingers.
}
-> reading_the_note ->
-> resume
