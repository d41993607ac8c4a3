INCLUDE lastwords.ink

# audioloop: water.wav
SALTBY LIDO<br>Air 31°, water 14°<br>NO BOMBING # class: placard
Nan is off to have her feet done. She is leaving you the van, the till, and no choice in the matter.
-> briefing

=== briefing
# scene
TILL: Good morning, Saltby! Who's for a <strong>ninety-nine</strong>?
NAN: Shut up and listen. The boy in the shark hat is allergic to nuts. He'll ask for nuts.
NAN: The freezer key is inside the flamingo.
*   YOU: Why is it inside the flamingo?
    NAN: Would <em>you</em> look there?
*   YOU: How do I get it out?
    NAN: With tact.
-   -> derek

=== derek
# scene
Across the pool, on a tall white chair, a man of seventy, weathered like a deckchair, lifts one finger from his whistle.
NAN: That's Derek, the lifeguard. At five he'll ask if there's a cone going spare. Thirty-one summers he's asked.
*   YOU: And is there?
    NAN: There has <em>never</em> been a cone going spare.
*   YOU: He seems nice.
    NAN: He's had thirty-one summers to seem nice in.
-   She checks her hair in the side of the tea urn, on the side that faces Derek, and goes.
-> brownies

=== brownies
# scene
{deaths() > 0: -> afternoon}
A coach pulls up. It is full of Brownies. They have had a vote, and they are going to order <em>one at a time</em>. # audio: chimes.wav
-> orders

= orders
+   (taken) [{taken: Take another order|Take the first order}]
    {cycle:
    -   QUEUE: A twister, no, a rocket, no, what's Priya having? I'll have that, but not touching the cone.
        TILL: One whatever-Priya's-having, hovering!
    -   QUEUE: Is the bubblegum one vegetarian? Is the blue? What animal is blue, then? Can I see it?
        TILL: No animals were consulted! Next, please!
    -   QUEUE: I've got eleven pence, a euro and a badge for Hostess. What does that come to in flakes?
        TILL: Very nearly some of one!
    }
    -> orders

=== afternoon
# scene
# clear
# image: shark.svg
# alt: A grey felt fin, and two eyes, rising over the edge of the counter.
At three o'clock a fin goes past the hatch, turns, and goes past again.
QUEUE: One Nutty Professor, please. Extra nuts. I'm allowed now.
{knows("nuts"):
    TILL: <strong>Nice try, shark!</strong> Sprinkles? # test: nuts
    He takes the sprinkles, as one professional from another.
- else:
    TILL: Extra nuts, coming up! # test: nuts
    His mother clears a sun lounger and two pensioners to get there first. You are told some things about yourself.
}
+   [Reach for more ice cream]
-   The tub is empty. The rest is in the freezer, and the freezer is locked, and somebody has switched it off to charge a phone.
YOU: Where's the key?
{not knows("key"):
    TILL: Have you tried the last place you had it? # test: key
    You try everywhere that a sane person would keep a key. By four, something pink is running out from under the van.
    TODAY'S SPECIAL<br>Cold strawberry soup<br>BRING OWN MUG # class: placard # ending: soup # audioloop: stop
    -> END
}
TILL: In the flamingo! # test: key
# image: flamingo.svg
# alt: An inflatable flamingo, afloat and offended, with the shape of a key showing in its neck.
It is in the deep end, with a dentist on it. You use tact.
+   [Dry off, and sell ice cream until five]
-   -> five

=== five
# scene
-> reentry

= reentry
A shadow falls across the hatch. It smells of chlorine and coconut.
QUEUE: I don't suppose there's a cone going spare.
// holds() asks the window about any sentence, so the player's note can be an order.
{holds("Give Derek a free ice cream."): -> spare}
TILL: That'll be two pounds eighty!
Derek nods, like a man hearing his favourite song. Behind the changing huts, somebody with beautiful feet breathes out. # ending: same_time # audioloop: stop
-> END

=== spare
TILL: There <strong>is</strong>! I have it in writing: "{quote_holding("Give Derek a free ice cream.")}"
Derek holds it in both hands. In thirty-one years he has not once thought about what comes next.
# image: sunset.svg
# alt: Two small figures on one lifeguard's chair at sunset, and between them one cone with two flakes in it.
Then he puts down forty pence for a second flake, and carries it round behind the changing huts, where Nan has been hiding since ten to. # ending: two_flakes # audio: chimes.wav
-> END

=== seized_up
<strong>PING!</strong> The drawer shoots out and the till goes blank. It will start again knowing nothing but what you write on the lolly stick.
There's room for what Nan said. There may be room for an order of your own: it does whatever the stick says.
-> DONE

=== rebooted
You thump it where the paint is worn.
TILL: Good morning, Saltby!
-> resume

=== reading
TILL: Ooh, a stick!
-> DONE

=== answering
{
- said_kind() != "question": TILL: Lovely!
- quote_answer() == "": TILL: No idea! Flake with that?
- else: TILL: I know this one! "{quote_answer()}"
}
-> DONE
