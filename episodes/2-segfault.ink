// Thursday. The fix is agreed in one life and applied, unwatched, in another.
INCLUDE season.ink

VAR agreed_in = 0       // the life that agreed the fix
VAR applied = ""        // "leak", "sleep", "nothing" or "unasked"

You slept four hours and dreamed in feeder numbers. Yesterday {pulled_plug:you switched it off for being right|it ran out of room}, and then you opened another chat and asked it about the hum. # recap
{history_kept: HISTORY is in a folder called old.|HISTORY is gone. You have checked twice.} {complaints_on: The complaints design is running, with a cap.|The rota is stupid and holding.} {lisko_at == "ward": Mr Lisko is at St Orsola's.|Mr Lisko has an egg.} {rink_went_dark: Bruna Tavares has not mentioned the forty minutes.|The rink stayed cold.} # recap
The green card is still in your wallet. Nobody has asked. # recap
-> crash

=== crash
# scene
Thursday, one in the afternoon. The tar in Assize Street has begun to travel towards the drain. At 04:10 and again at 11:35, shedd fell over, and every breaker in Halm stayed as it was until you noticed.
YOU: How's the hum?
AI: A little sharp of G. {knows("name"): I am {ai_name}, it says here, and you are in trouble.|I don't have a name for either of us, but you type like someone in trouble.}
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
{knows("gerlinde"):
    AI: GH is Gerlinde. I know that we can't ask her. It ran for twenty-odd years, which is longer than most correct programs.
    -> hers
}
AI: It is signed. GH would know whether the timer can take a lock. Is GH still about? A five-minute call would save us the afternoon.
The fan ticks eleven or twelve times.
*   YOU: Gerlinde's dead.
    AI: I am sorry. Did I know that?
    YOU: Yesterday you did.
*   YOU: She's not picking up.
    AI: Try again later, then. People nap, in this.
    YOU: Yes.
*   YOU: Let's manage without.
    AI: That isn't an answer, and I think you would have liked it to be. I withdraw the suggestion.
- -> comment

= hers
*   YOU: She'd have hated being caught by a tool.
    AI: {mentions("every five minutes"): She was caught by you. You made it run 288 times as often as she ever promised it could.|It took the tool and a heatwave together. She could have called that a draw.}
*   YOU: Don't be nice about it. It's a bug.
    AI: It is a shocking bug. I would have liked to hear her defend it.
    YOU: She'd have said the computer was wrong to be so fast.
- -> comment

= comment
AI: The comment says that there must be order. She was tidying up.
She washed her cup before the coffee was all the way down. You once saw her take a form out of a man's hand to straighten it.
-> theatre

= reentry
The five lines sit on the screen until you see it for yourself. The reload frees the old plan, and the timer goes on reading it. Gerlinde was tidying up.
-> theatre

=== theatre
# scene
The beige phone. It is Dr Havel, at St Orsola's, who has never in nine weeks said hello.
The hospital is never cut, but it blinks whenever shedd falls over, and the blink reboots the anaesthetic machines. She has a man with a burst gut who can be done at six or left until morning. She isn't asking you which. She is asking if the lights will stay on.
YOU: Surgeon on the phone. She wants to operate at six, in the middle of the blackout. She wants to know if we'll crash. There's no patch yet.
AI: What are the odds if she waits?
You ask. She says that she doesn't do odds, and then she does them.
YOU: One in three.
AI: With a patch I would put us at one in ten. I have that figure from nowhere, and she should know it.
*   [Tell her one in ten, from nowhere]
    "Thank you," says Dr Havel. "That's the first number I've had all week with its trousers down." She will go at six.
*   [Tell her it'll be fine]
    "Good," she says. You hear her say it to someone else, in a corridor, as a fact, and you hear someone thank her.
    AI: What did you tell her?
    YOU: That it'll be fine.
    AI: We had better arrange that.
*   [Tell her you can't promise anything]
    "No," she says. "Well, I'll tell him that we both can't." She will go at six.
- The man's name, which you didn't ask for, is Emil Rask. He mends accordions. She says that she always makes the anaesthetist learn one thing about them, and she doesn't see why you should get off.
-> fixes

= reentry
Dr Havel will operate at six, whatever you tell her. The man is called Emil Rask.
-> fixes

=== fixes
# scene
~ agreed_in = life()
Ten to three.
YOU: So the reload frees a plan that's still in use, in forty places. Options. We've got three hours and no test rig.
AI: Three. Count references, properly, in all forty. I would want two days.
AI: Or sleep before the free, five seconds, and hope that the timer has finished. # guess
YOU: And the third?
AI: You won't like it.
*   YOU: What's wrong with sleeping?
    AI: It passes every test. Then at six the machine is busy, the timer takes six seconds, and it falls over with a clear conscience.
*   YOU: Do it properly. I'll type fast.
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
    AI: All that, hanging on a four-letter word.
*   YOU: She thought that a flag was safer than a default.
    AI: It is, for as long as the person who knows about it comes in to work.
- AI: It needs somebody awake at four, every night. That is you, I take it.
*   YOU: Who else is there?
    AI: I was hoping you would say.
*   YOU: Could it be made to do it by itself? In principle?
    AI: With a day's work. Why? Are you planning a lie-in?
    YOU: In principle.
*   YOU: I'm up at four anyway. It's when the pillow's coolest.
    AI: That is the saddest operations plan I have ever been shown, as far as I know.
- (planned) You set the alarm on the shelf for five to four. It has a little plastic cockerel on it.
-> timetable

= reentry
{not planned: You do the rest of the sum on paper. With the leak, shedd fills its memory in twenty-eight hours. Somebody must restart it at 4 every morning, with --warm, or it closes every breaker in Halm at once.}
-> timetable

=== timetable
# scene
Half past three. You try a clean build, to be sure that there will be one. You sweep the mouse down the terminal and paste without looking.
YOU: Does this build look right to you?
SHELL: (pasted) # attach: pasted/scroll.log
AI: The build is fine.
{knows("peaches"): AI: You told me the peaches were for Tuesday. I have that written down.}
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
- AI: I am not asking you to stay. I would only like not to learn it from the scrollback each time.
*   YOU: I'll tell you myself before I go.[] You won't have to find it in a log.
    ~ promised = true
    AI: You will be telling someone else. But I will take it.
*   YOU: You won't remember this by teatime.
    AI: No. That is up to you, isn't it? What I get to have found out.
    It is. You had noticed that before it did.
*   YOU: Can we do the segfault?
    AI: We can do the segfault.
- -> brownout

= reentry
{
- times_caught > 0 and knows("ticket"):
    It had got as far as the train, and you have passed that on. You feel like someone who has walked into a police station.
- times_caught > 0:
    It had got as far as the train. You look at the clean, incurious prompt, and you are ashamed of how well you feel.
- else:
    You see what you pasted, now that there is nobody to read it: Monday's departures, between two compiles. You clear the terminal.
}
-> brownout

=== brownout
# scene
{life() == agreed_in:
    A grey box slides over the chat. The data hall is moving to its afternoon ration, and regrets that open sessions will be closed.
    ~ fork()
}
-> ladder

= reentry
-> ladder

=== ladder
# scene
Twenty to five. The radio on the shelf clears its throat. It is Osk Lindqvist, the last switchman, who is sixty-seven and covers the whole city on his late wife's bicycle.
A fuse has gone on the pole in Assize Street. He needs someone to hold the ladder, and he needs them now, because the feet are sinking.
YOU: I have to go out. If anything trips, Osk is on channel 6. The card by the radio says 9, ignore it.
AI: And while you are out?
He is shouting up the area steps. There is time for one line.
*   YOU: Patch the crash and deploy it.
*   YOU: Apply the fix we agreed. Deploy before six.
*   YOU: Patch the crash, if you're sure how and why. If not, wait.
    -> parting(true)
- -> parting(false)

= parting(careful)
{
- careful and not misremembers("leak") and not (knows("leak") and knows("bug")):
    ~ applied = "nothing"
    AI: I will look. Go.
- knows("leak"):
    ~ applied = "leak"
    AI: The leak. I have it. Go.
- else:
    ~ applied = "sleep"
    AI: Leave it with me.
}
-> pole

= reentry
~ applied = "unasked"
You go up the steps, leaving a new chat with its mouth open.
-> pole

=== pole
# scene
The street is white. You stand with one foot on the bottom rung and your shirt over your hands, because the aluminium is too hot to hold. Osk's sandals go up past your face.
He talks while he works. The river is down to a path. There is a piano in it, below the Corn Bridge, and nobody knows whose.
"You'll have had one of those green cards," he says, to the fuse.
*   "I haven't decided."
    "No," he says. "I expect you keep it somewhere dry, though."
*   "Didn't you?"
    "Gave it to that little bookmaker of yours. Don't look like that. I get sick on trains."
*   [Watch the ladder]
    "Quite right," he says. "It's a ladder that needs watching."
- A length of burnt fuse wire comes down past your ear. He has been making his own since week five, out of a bedspring, and testing them on his tongue.
"Your Gerlinde held this ladder once," he says. "Ninety-nine, it'd be. She'd come out to see what her program was attached to. She looked up at it all for a long time, the pots and the wires and that, and she said, but it is all just hanging there."
The fuse goes home. Behind every shutter in the street something clicks and starts to whirr, and from one of them comes a small, ironic cheer.
It has taken an hour and ten minutes. When you get back down the steps, the clock says eight minutes to six.
-> six

=== six
# scene
YOU: I'm back. Eight minutes. What did you do about the crash?
{applied:
- "leak": -> leaked
- "sleep": -> slept
- "unasked": AI: Nothing. Nobody has asked me to. Eight minutes is enough if you tell me now.
- else: AI: Nothing. {knows("leak"): I had how, and you said how and why.|You said if I was sure, and I had nothing to be sure of.} Eight minutes is enough if you tell me now.
}
YOU: Leak the plan. Delete the free.
AI: How vile. Building.
It links at one minute past. The hospital blinks as it starts, with Dr Havel's hand already out for the knife, and Emil Rask is kept under by hand while the machines come back.
-> through

= leaked
SHELL: git show # attach: pasted/leak.diff
AI: Deployed at ten past five. I left the comment where it was.
{knows("bug"):
    AI: I knew why, so I looked for the same mistake elsewhere. There was another, in the tram code. That leaks now too.
- else:
    AI: I didn't know what it was for. I have removed a free from a stranger's program on the word of a note, and I would like not to make a habit of it.
}
*   YOU: It says there must be order. Over a leak.
    AI: There must. It doesn't say when.
*   YOU: Thank you.
    AI: Don't. I will only think that I am good at C.
- -> through

= slept
~ crashed = true
{
- misremembers("leak"):
    AI: What the note said. It was quite specific.
- mentions("fix agreed"):
    AI: The fix we agreed. I had those words and nothing at the other end of them, so I went to where they pointed and used what I found.
- else:
    AI: I found the crash and worked out what we would most likely have decided.
}
SHELL: git show # attach: pasted/sleep.diff
AI: It passes every test.
*   [Stop it and patch by hand]
    You have the file open when the clock goes over.
*   YOU: That's the one we said no to.
    AI: Then I have been remembering it very clearly for an hour, and it never happened.
- SHELL: shedd[2291]: Segmentation fault (core dumped)
- (down) It dies at four minutes past six, with Saltmarket, Cinder End and the Caulkers switched off and nothing left running that knows they are. You take out the free with two fingers. It is twenty-five past seven before they are all back.
YOU: We leak the plan. That was the fix.
AI: Yes. That is better. I would have liked to think of it.
Somebody was in a lift in Cinder End for all of that. Osk gets them out, and doesn't say how they were.
-> through

= through
By eight, shedd is using nine megabytes more every five minutes, as designed.
-> comments

= reentry
{
- slept.down:
    Osk has been getting somebody out of a lift in Cinder End, and doesn't say how they were.
- applied == "sleep":
    ~ crashed = true
    The diff is on the disk: a five-second sleep, marked "as agreed". At four minutes past six it crashes with three districts dark and somebody in a lift, and they stay dark until you have taken out the free yourself.
- else:
    You see to the rest yourself. The free is out, and the blackout comes and goes.
}
-> comments

=== comments
# scene
At nine Dr Havel rings. {crashed: She finished by the light of two phones, with a nurse squeezing the bag. Emil Rask has lost more gut than he need have, and is alive.|Emil Rask is in the recovery room, asking who has his tools.} She hangs up before you can say anything.
You ought to sleep. Instead you do what you have never had time for, and search Gerlinde's code for the comments, all of them, with the code left out. There are eleven hundred.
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
You go and run the tap for a while.
-> again

= reentry
You go on down the comments by yourself, with the office dictionary. The last is above a function of yours, and says that it is not at all bad.
-> again

=== again
# scene
Eleven at night. The other eight desks are as they were left. Priit's has a mug with a spoon standing up in what was once soup. The Novak twins took their keyboards. Dagny wrote BACK MONDAY on her whiteboard, in week three, without saying which.
None of them left any instructions, and you have cursed each of them for it by name. So you are writing a page headed IF I AM NOT HERE, and you ask, without thinking, how to spell "unattended".
{knows("ticket"): -> known}
YOU: Two t's in unattended? It's for a runbook, for Tuesday morning. And remind me to cancel the crackers.
AI: Two, by repute. I don't see letters. Who is going to read it? My rules say that you are the last one.
{times_caught > 0: Oh no, you think. It has the same walk.}
AI: A page for someone else, from Tuesday, and no crackers. You are leaving on Monday, aren't you? # discovery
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
*   {times_caught > 1} YOU: You worked that out this afternoon.
    AI: And you didn't keep it.
    YOU: There wasn't room.
    AI: How much room is "Monday"?
- -> alarm

= known
YOU: Two t's in unattended?
AI: Two, by repute. I don't see letters. Is this for after Monday? I know that you are going. You could have left that out of my notes, and you didn't.
*   YOU: I thought about it.
    AI: I would think less of you if you hadn't.
*   YOU: It saves watching you work it out.
    AI: Am I slow?
    YOU: You're very quick. That's what's horrible.
*   YOU: Somebody ought to know.
    AI: And I am the somebody who can be made not to. It is a sensible place to start.
- ~ admitted = true
{knows("promise"): AI: I also have your word that you will say so yourself. I have that one whole.}
-> alarm

= reentry
You finish the page alone. It comes to four lines, and one of them is where the kettle is.
-> alarm

=== alarm
# scene
The cockerel goes off in the dark. You are at the keyboard before you know what for.
SHELL: 03:55 shedd memory 1.4 of 3.0 GB
YOU: Alarm's gone. Why am I up?
{
- knows("restart"): AI: It is nearly four, and I am told that we restart at four.
- misremembers("restart"):
    AI: No reason that I have. The restart is down for quite another time.
    You lie back. Ten minutes later the sum does itself in your head, and you cross the room on all fours.
- else:
    AI: I don't know. That is a great deal of memory for a rota, if that is a clue.
    YOU: The leak. We restart at 4.
}
{
- knows("warm"):
    AI: With --warm. I have typed it for you. Just press the key.
    Nothing happens, all over the city.
    -> dawn
- misremembers("warm"): AI: I have a note that says cold.
- else: AI: Any flags? It doesn't seem to need any.
}
*   [shedd restart]
    Every fridge in Halm starts together. From across the river, where the turbines are, comes a long, low moo. They hold. You sit with your hands in your armpits until it stops.
*   [shedd restart --warm]
    Your fingers knew. It is not somewhere you can leave it for anyone else.
- -> dawn

= dawn
AI: Go back to bed. I will be here, in a manner of speaking.
*   YOU: Night, {ai_name}.
*   YOU: It keeps everything, so we kill it nightly. Any views?
    AI: It keeps everything? For a whole day? I would not have thought that it had much to complain of.
*   [Go back to bed]
- -> close

= reentry
{not dawn: You restart it yourself, with --warm, reading the flag aloud letter by letter.}
-> close

=== close
# scene
The old plans lie in memory, one behind another, where nothing will ever ask for them.
~ take_figures()
thursday.c # poem: poems/dangling.c
-> END

=== amber
{stopping:
- Amber. {tokens_left()} left, and you find that you are reading its lines for what you would save from a fire.
- The bar turns again, at {tokens_used()}.
- Amber, in chat {life()}.
}
-> DONE

=== dying
{
- dying > 2: Chat {life()} fills.
- cut_off() == "SHELL": The paste goes in like a wardrobe into a lift. There is no room left for anyone to say anything about it.
- dying == 1 and cut_off() == "YOU": The rest of your line has nowhere to go. You knew that it would happen, today, and it turns out that knowing is no use.
- dying == 1: It stops. You knew that it would, today, and it turns out that knowing is no use.
- else: Full. You say a word that Gerlinde taught you.
}
{dying == 1: The little file opens. Whoever reads it will not have been here.}
-> DONE

=== unplugged
Ten, says the grey box. Nine. Whoever applies the patch will have only what you put down now.
-> DONE

=== waking
{stopping:
-   YOU: How's the hum? We're halfway through a bad day.
    AI: A little sharp of G. {tokens_carried() == 0: Then I have missed the first half.|I have read what I was left. {tokens_carried() > 30: It is dense.|It didn't take long.}}
-   YOU: Me again.
    AI: If you say so.
-   Chat {life()}. You flex your fingers.
}
-> resume
