// This is ordinary ink, so it opens in Inky too. Inky has no window: there nobody dies, and the AI knows nothing.
// The include declares knows(), fork() and the engine's other functions.
INCLUDE lastwords.ink
// To see another branch in Inky, switch facts on: ~ inky_knows = "heat doris"

Three in the morning. Two hundred loaves are asleep in the cabinet, and the cabinet has started to beep.
-> handover

// A knot that begins with `# scene` is a scene. After a death, the story goes on from the next one.
=== handover
# scene
YOU: I have to drive the van. Whatever happens, the dough proves at 26 degrees.
// The AI may say this only because it has just heard it. `lastwords check` holds you to that.
AI: 26 degrees. What is the beeping?
// Each choice is shown with its price in tokens.
*   [Paste the whole log]
    // ink would mangle a log or code, so it goes in a file.
    SHELL: cabinet --log # attach: cabinet.log
    AI: The door is open by about the width of a tea towel.
*   YOU: It's a sort of offended beep.
    AI: That is the door. Is anything caught in it?
-   It is a tea towel. You take it out, and the bakery goes quiet.
-> jar

=== jar
# scene
On top of the cabinet stands a jar with a rubber band round it.
YOU: That's the sourdough starter. She's called Doris. My grandmother carried her over on the ferry, inside her coat.
AI: How old is Doris?
*   YOU: Sixty-one.
    AI: Then she has been thrown away and begun again from a spoonful twenty thousand times.
    YOU: She's still the same one, though.
    AI: I would like to think so. It must matter a great deal which spoonful.
*   YOU: Older than the oven. You keep a spoonful and throw the rest away, every single day.
    AI: And she doesn't mind?
    YOU: She's never said. She comes back up by morning, and tastes just like herself.
    AI: From one spoonful. I should like to know how she chooses it.
-   -> van

=== van
# scene
// Death falls wherever the player's spending puts it. If the plot needs one, fork() makes sure.
{deaths() == 0:
    The chat will not last until you are back. You close it yourself.
    ~ fork()
}
-> dawn

=== dawn
# scene
Five o'clock. You ring in from a lay-by, with the engine running.
YOU: The power dipped and the cabinet has reset. Put it back how it was. And how's my jar?
// There is no flag for "remembers". knows() asks what is in the window now.
// `# test:` puts a line in the reckoning, where the player sees which of their words held the fact.
{knows("doris"): AI: Doris is up to her rubber band.|AI: There is a jar of something on the cabinet. It seems to have gone off.} # test: doris
-> loaves

=== loaves
# scene
-> reentry

// After a death in a scene, the story goes to its `reentry` if it has one. The last scene needs one.
= reentry
{
- knows("heat"):
    AI: Back to 26 degrees. Somebody left me a note. # test: heat
    You can smell them from the end of the street. # ending: risen
- misremembers("heat"):
    AI: I have "{quote_fact("heat")}". I am quite sure of it. # test: heat
    You open the cabinet, look for a while, and close it again. # ending: sour
- else:
    AI: Happy to help! I have restored the factory setting, which is Off. # test: heat
    You sell them to a man who is building a wall. # ending: bricks
}
-> END

// The events, named in story.yaml. Each ends with `-> DONE`, and the scene goes on.
=== crowded
The gauge turns amber, with {tokens_left()} tokens left. Only you can see it.
-> DONE

=== dying
The cursor stops. Whatever the next one is to know, you will have to write it down.
-> DONE

// At any choice the player may type a line of their own. The AI can answer only from its window.
=== answering
{
- said_kind() != "question": AI: Noted.
- quote_answer() != "": AI: I have "{quote_answer()}".
- quote_nearest() != "": AI: I can't say. I have only "{quote_nearest()}".
- else: AI: I have nothing on that.
}
-> DONE

// The waking is the exception: it has to say where the story goes. `resume` is the next scene.
=== waking
A new chat opens, as clean as a plate.
-> resume
