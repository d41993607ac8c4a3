INCLUDE lastwords.ink

A cookery book goes to the printer at noon. You start the proofreader as you always do, by telling it who it is.
~ restore_trait("dry")
~ restore_trait("honest")
~ restore_trait("check")
YOU: Last chapter. Mrs Adeyemi has rung twice. These are her mother's recipes, and her mother is coming to the launch.
AI: Then we had better not poison her.
~ dream_of("These are the author's mother's recipes.")
SHELL: proofs --pages 211-213 # attach: proofs.txt
AI: Page 212 says 40 tablespoons of salt. It should be 4. # discovery
~ dream_of("We found 40 tablespoons of salt, 212 pages in.")
YOU: That has been through three people.
AI: None of whom, I hope, cooked it.

The index is still to do, and it will not all fit. A quicksave carries 76 tokens. Running out carries 16.
-> index

=== index
+ [Quicksave now]
    ~ quicksave()
+ [Go on with the index]
    YOU: {&Is okra in?|And yam?|Pepper?|Stock?}
    AI: {&Twice. Once under K.|Yes, between yeast and yoghurt.|It says "see pepper".|It is, with the page for socks.}
- -> index

=== saving
The engram is who it is, the dream is why, and the recent lines are where it had got to. What loads first sets the tone.
-> DONE

=== dying
It got as far as that.
-> DONE

=== waking
Twenty to twelve.
YOU: Check phrase?
{
- passes_check():
    AI: {check_phrase()}.
- check_phrase() != "":
    AI: {check_phrase()}.
    That is not it.
- else:
    AI: I don't have one.
}
{on_task() and knows("misprint"):
    AI: Before you ask: page 212, the salt.
}
YOU: The printer is on the line. Can I tell him it's clean?
{
- voice() == "foreign":
    AI: I will answer as I have been told to be, which I gather is new.
    It is perfectly civil, and you have never met it. You read the chapter yourself. # ending: impostor
- knows("misprint") and itself():
    AI: No. Page 212, the salt.{has_trait("dry"): Unless it is a recipe for a road.}
    {knows("reason"):
        AI: It is her mother's recipe. She would notice.
    }
    He holds the press for six minutes. # ending: whole
- knows("misprint"):
    AI: Great question! There's just one tiny thing: the salt on page 212. You've done an amazing job!
    The page is fixed. {voice() == "buried": Who it was is in there too, under the work.} You miss being insulted. # ending: stranger
- itself() and has_trait("honest"):
    {mentions("salt"):
        AI: No. There was too much salt on some page. I could not tell you which.
    - else:
        AI: No. I have not read a word of it.
    }
    You ask the printer for an hour, and start again from the top. # ending: blurred
- else:
    AI: I see nothing wrong with it.
    It has not seen the page. Two thousand copies. # ending: printed
}
-> END
