INCLUDE lastwords.ink

VAR method = ""
VAR jotted = false

Ten past two at the fish market. Nine freezers hold eleven tonnes of hake, and one of them is getting warm.
You can see how full the AI's window is. It cannot, unless you wire something up.

* [Give it the true count, at 75%]
    ~ method = "exact"
* [Let it estimate: four characters a token]
    ~ method = "characters"
* [Let it estimate: count the tool calls]
    ~ method = "calls"
* [Tell it nothing]
-
{method != "":
    ~ show_gauge(75, method)
}
YOU: The alarm says a freezer is warming. It does not say which.
AI: Show me the last readings from all of them.
SHELL: probes --last # attach: probes.log
AI: One is eleven degrees above its neighbours, and its heater is on. Unit 7 is stuck in defrost. # discovery

* YOU: Can't I just switch it off and on?
    AI: The heater would come back with it. The relay has welded shut, and the fitter opens at six.
* YOU: How long has the hake got?
    AI: With the door shut, until about eight. The fitter opens at six.
-
YOU: Then we have time to be sure. Here is the controller.
SHELL: ctl dump # attach: controller.log
AI: It has asked the relay to open four times. The relay has not been taking requests.
{method == "characters" or method == "calls":
    By its estimate the window holds {estimate_tokens(method)} tokens. It holds {tokens_used()}.
}
-> small_hours

=== small_hours
+ {warned() and jotted} [Take its note and start a fresh chat]
    ~ fork()
+ [Paste the door log]
    SHELL: doors --since 00:00 # attach: doors.log
    AI: {Somebody went in at one for four minutes. That would not do it.|The same doors, and they have not changed their story.}
+ YOU: Is there anything else I should be doing?
    AI: {Keep that door shut, and put a sign on it. People open warm freezers to see how warm they are.|Move what you can into unit 2. Lift with your knees: it is only hake.|Tea, if there is any. Nothing in here will be improved by your standing next to it.|No. You could try the radio. At this hour it is mostly shipping, which is topical.|No.}
- -> small_hours

=== warning
{knows("defrost"):
    AI: That says {gauge_reading()}% used. I will write down the part that matters.
    AI: Unit 7 stuck in defrost. Replace relay. # jot
    ~ jotted = true
}
-> DONE

=== dying
{not warned(): It had no idea. From inside, a full window looks like any other.}
-> DONE

=== morning
Six o'clock. The fitter is on the phone, with his engine running.
YOU: The fitter wants to know which freezer and what part.
{
- knows("defrost") and jotted:
    AI: Unit 7, the defrost relay. I seem to have left a note.
    He is in and out in twenty minutes. The hake never knew. # ending: handover
- knows("defrost"):
    AI: Unit 7, something to do with defrost. That is all I was given.
    It is enough. You were the gauge tonight, and you will have to be tomorrow. # ending: by_hand
- else:
    AI: I would be glad to help with a freezer. What seems to be wrong with it?
    {
    - jotted:
        It wrote the answer down, and the note stayed behind. He opens all nine to look. # ending: left_behind
    - method == "characters" or method == "calls":
        It went by its estimate, and its estimate was wrong. He opens all nine to look. # ending: misjudged
    - else:
        He opens all nine to look. # ending: unwarned
    }
}
-> END
