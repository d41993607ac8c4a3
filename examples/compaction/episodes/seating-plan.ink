INCLUDE lastwords.ink

VAR has_jammed = false

Four in the afternoon, in a tent behind a hotel. The kitchen wants its order by five.
YOU: Before anything else: no sesame at table 12. The bride's aunt carries two injectors and has used both.
AI: Understood. Who is coming?
YOU: Here are the replies, such as they are.
SHELL: replies --by-table # attach: replies.txt
AI: That comes to 143 meals, counting the band, who have said that they will be counted. # discovery
YOU: And this is what the van brought.
SHELL: cat delivery.txt # attach: delivery.txt
AI: Enough of everything but forks.
YOU: The hotel has forks. They will put them on the bill one at a time.
AI: Then the food is settled, and only the running order is left.
YOU: The planner has sent it. It is long.
AI: Send it when you are ready.

The window is {percent_used()}% full, and the running order will not fit.
-> making_room

=== making_room
* [Drop the oldest messages]
    ~ compact("window")
* [Prune the old tool output]
    ~ compact("prune")
* [Have it summarized]
    {not compact("summary"): -> making_room}
* [Write the summary yourself]
    ~ summarize_as("A wedding. No sesame at table 12. The hotel lends forks.")
    {not compact("summary"): -> making_room}
* [Keep only the latest turns]
    ~ compact("state")
* (speech) [First, have it look over the best man's speech]
    SHELL: cat speech.txt # attach: speech.txt
    AI: Cut the part about Lisbon.
    The window is {percent_used()}% full.
    -> making_room
+ [Send it anyway]
-
SHELL: cat running-order.txt # attach: running-order.txt
YOU: Right. Write the kitchen its order.
{
- knows("allergy") and knows("meals"):
    AI: 143 meals at seven. No sesame at table 12, and clean tongs.
    The aunt has seconds. # ending: served
- knows("allergy"):
    AI: Dinner at seven, no sesame at table 12. For how many?
    You go out and count the chairs. Nobody is hurt. # ending: recount
- else:
    AI: Dinner at seven, the same for every table. That keeps it simple.
    You read it twice before you see what is not there. The kitchen would not have read it twice. # ending: sesame
}
-> END

=== stuck
~ has_jammed = true
A summary has to be written somewhere, and the only place is the window.
-> DONE

=== blank
YOU: Write the kitchen its order.
AI: Certainly. What is the occasion?
{has_jammed:
    There was room for a summary until the speech. It is twenty to five. # ending: jammed
- else:
    It is twenty to five. You find a pencil. # ending: full
}
-> END
