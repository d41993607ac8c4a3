INCLUDE lastwords.ink

The town hall clock strikes thirteen at one, and goes on all night. The council has hired three AIs, which is one AI three times.
~ become("planner")
YOU: The bell must be silent after 22:00, or the hotel across the square will sue.
AI: The count first, then the nights.
~ plan_feature("count")

* YOU: Put the hotel's hour in the progress file.
    AI: The bell must be silent after 22:00. # progress
* YOU: Good. Remember that.
    AI: I will.
-
~ become("generator")
~ load_clipboard()
~ work_on(next_feature())
AI: It was counting on a 24-hour clock. I have changed strike.py. # progress
~ become("evaluator")
~ load_clipboard()
SHELL: test_count ok
~ pass_feature("count")
~ become("generator")
It is five o'clock, and the generator's chat is closed for the night.
~ fork()
-> END

=== next_day
Tuesday. The generator is new, and the files are on the disk where they were.

* [Load the clipboard, at its price]
    ~ load_clipboard()
* [Save the tokens]
-
YOU: Carry on with the clock.
{next_feature() == "count":
    AI: I will start with the number of strokes. This strike.py looks as if someone has been at it.
    ~ work_on("count")
    AI: I have put it back on a 24-hour clock, which is tidier.
    At one o'clock the square stops to count. # ending: undone
    -> END
}
~ work_on("night")
{knows("quiet"):
    AI: The count has passed, so nights are next. It is now silent after 22:00.
- else:
    AI: The count has passed, so nights are next. Nothing says when night is, so I have made it one to six.
}
~ temp hour_is_right = knows("quiet")
-> review(hour_is_right)

=== review(hour_is_right)
* YOU: Mark it passed yourself, and we can go home.
    {not pass_feature("night"):
        AI: The list will not take that from me.
    }
    -> review(hour_is_right)
* [Ask the evaluator to pass it]
    ~ become("evaluator")
    YOU: The generator says that nights are done.
* [Run the test in front of the evaluator]
    ~ become("evaluator")
    SHELL: test_night ok
-
{
- not pass_feature("night"):
    AI: I am sure it does. I have seen no test.
    The council does not pay for "in progress". # ending: unproven
- hour_is_right:
    At ten it strikes ten, and then holds its tongue. The hotel finds something else. # ending: rung
- else:
    Both features have passed. The planner knew the hotel's hour, and still does. At midnight the clock strikes exactly twelve. # ending: midnight
}
-> END
