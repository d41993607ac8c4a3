// What every incident goes through: it rings, it is heard or not, and its district goes dark.
// A `data` tag tells the solver what the lines round it tell a player, and no more.
LIST Stages = New, Corrected, Rumoured, Withdrawn, Asked, Spared, Closed
LIST Media = Call, Log, Order
// Taped can only be put through and Shy only taken by hand. Toll costs water either way.
// Poisoned misleads a machine. Twice is asked again at the last cut. At Faint a machine can only guess.
LIST Quirks = Plain, Taped, Shy, Toll, Poisoned, Twice, Faint

// The incidents that each district will ask about, and those that its index cards said it would not.
VAR due_first = ()
VAR due_second = ()
VAR due_third = ()
VAR due_reserve = ()
VAR safe = ()
VAR short_notice = ()
VAR faint = ()
VAR followed_up = ()

// The incident in hand. Its name in Kinds is also the name of its fact.
VAR kind = ()
VAR stage = New
VAR medium = Call
VAR quirk = Plain
VAR district = ()
VAR people = 0
VAR who = ""
VAR gist = ""
VAR telling = -> nothing_more
VAR through = false
VAR life_then = 0
VAR typed = ""
VAR tries = 0
VAR nearly = ""
VAR if_sure = ""
VAR if_unsure = ""
VAR held = false
VAR is_answering = false
VAR is_ringing = false

// Moves the dealt values into an incident's own variables, which its fact follows, or back out of them.
=== function file(_medium, fewest, most, ref is, ref isnt, ref name, ref docket)
~ medium = _medium
~ quirk = Plain
~ people = fewest
{
- faint ? kind:
    ~ quirk = Faint
    ~ people = most - lot(4)
- short_notice !? kind:
    ~ people += lot(most - fewest + 1)
}
{stage:
- New:
    ~ is = "{it}"
    ~ isnt = "{other}"
    ~ name = "{unused(LIST_ALL(Surnames), names_used)}"
    ~ docket = "{place(district)}, {heads(people)}"
- Corrected:
    {"{it}" == is:
        ~ it = other
    }
    ~ isnt = is
    ~ is = "{it}"
- Rumoured:
    ~ it = isnt
- Asked:
    ~ it = is
    {misremembers("{kind}"):
        ~ it = isnt
    }
- Closed:
    ~ is = ""
    ~ isnt = ""
}
~ who = name

=== function heads(count)
~ return "{count} {count == 1:person|people}"

=== turn_to(-> rings, -> tells, -> asks)
~ life_then = life()
{stage:
- New:
    ~ telling = tells
    -> announce("") ->
    -> rings
- Corrected: -> correction
- Rumoured: -> rumour
- Withdrawn: -> withdrawal
- Asked:
    ~ nearly = ""
    {mentions("{kind}"):
        ~ nearly = quote_about("{kind}")
    }
    -> asks
- Spared:
    {~Nothing is heard about {kind}. The index card was right.|Nobody rings about {kind}, as the index card could have told you.|{kind} looks after itself, just as its index card said.}
}
->->

=== announce(suffix)
~ is_ringing = stage != Withdrawn
{clock()}. {medium} {medium == Order:for|from} {place(district)}{level < 3: ({fate(district)})}, {heads(people)}: {kind}{suffix}. # data: line=docket # data: word={kind} # data: district={district} # data: people={people} # data: label=({place(district)}, {heads(people)}) # data: stage={stage} # data: quirk={quirk_shown()} # data: outright={is_outright():yes}
->->

=== function quirk_shown()
{
- kind == BATTERY: ~ return "Unwanted"
- quirk == Twice and (cut_of(district) < watch or cut_of(district) == 3): ~ return Plain
}
~ return quirk

=== function is_outright()
~ return stage != New or outright ? kind

=== answer
// The dice are rolled for every card, so that the night does not depend on which it is.
{RANDOM(1, 100) <= level * 22 or safe ? kind:
    Your index card on them says: "{index_card(safe ? kind)}" # data: line=card # data: safe={safe ? kind:yes}
}
{quirk == Faint:
    {medium == Call:{&It is a dreadful line.|The line is like frying.|There is a gale on the line.}|{&The ribbon is nearly dry.|The paper has been left in the sun.}} You could make it out yourself. The AI would be guessing, and is right half the time.
}
- (again)
~ made_room = false
- (choose)
~ life_then = life()
+   {medium == Call and quirk != Shy and quirk != Toll} [Put it through]
    ~ through = true
+   {quirk == Toll and water > 0} [Put it through, and pay her a mouthful ({water} left)]
    ~ water--
    ~ through = true
+   {medium != Call} [Paste it in]
    ~ through = true
+   {quirk == Shy} [Take it yourself; he will do the talking]
    ~ through = false
+   {water > 0 and quirk != Taped and quirk != Shy} [{medium == Call:Take|Read} it yourself, for a mouthful of water ({water} left)]
    ~ water--
    ~ through = false
+   [{medium == Call:Let it ring|Leave it}]
    ~ is_ringing = false
    SHELL: {clock()} {medium == Call:missed call|unread message}, {place(district)}
    ->->
+   {not made_room and tokens_left() < 170} [Make room first]
    -> make_room ->
    -> choose
-
~ is_ringing = false
-> listen

// A rumour gives nothing that could be written down.
=== listen
~ life_then = life()
{quirk == Faint and through: -> guesswork}
{stage != Rumoured:
    ~ player_heard("{kind}")
}
-> telling

=== guesswork
~ temp guess = it
{lot(97) % 2 == 0:
    ~ guess = other
}
{medium == Call:
    ~ hear("{&Kkrrk. If you could just, kkrrk, and whatever you do, kkrrk, kkrrk. Thank you so much.|Hello? Kkrrk, as I say, kkrrk, very important. Kkrrk. Did you get that?|Kkrrk, kkrrk, spell it for you, kkrrk, as in kkrrk. Bless you.}")
- else:
    ~ hear("..rg.nt ... pl..se n.te th.t ... .n n. acc..nt ... ..ds")
}
{life() == life_then:
    AI: {&I caught some of that.|I have filled in the gaps.|I am good at what comes next.} {kind}: {guess}. # discovery # data: line=answer # data: answer={guess}
}
->->

// A call that outlives the chat which took it is not heard by the next one.
=== function hear(words)
{
- life() != life_then: ~ return
- not through and medium == Call: "{words}"
- not through: {words}
- medium == Call: PHONE: {words}
- medium == Log: SHELL: {words}
- else: WIRE: {words}
}

=== function remark(words)
{through and life() == life_then:
    AI: {words} # discovery
}

=== heard
{not through: -> own_words}
{life() == life_then:
    AI: {gist} # discovery # data: line=answer # data: answer={quirk == Poisoned:{other}|{it}}
}
{life() != life_then:
    The rest of it went to a chat that was no longer there.
}
->->

=== own_words
~ tries = 0
- (typing)
~ tries++
~ typed = ""
{level < 3 and own_words == 1 and tries == 1:
    The AI heard none of that. It needs only the word on the docket, {kind}, and the figure or name that goes with it.
}
What do you tell it about {kind}? # ask: typed # data: line=heard # data: answer={is_outright() or quirk == Poisoned:{it}}
{
- typed == "":
    You keep it to yourself.
    ->->
- smuggles(typed, kinds_used - kind):
    Some of that belongs to another docket, and the Board's rule is that nothing is said twice. You rub it out.
    {tries < 2: -> typing}
    ->->
- (typed ? "{it}") + (typed ? "{other}") + (typed ? "{spare}") + (typed ? "{extra}") > 2:
    It needs an answer, and that is a menu. You rub it out.
    {tries < 2: -> typing}
    ->->
}
{not text_states(typed, "{kind}") and text_states("{kind}: {typed}", "{kind}"):
    ~ typed = "{kind}: {typed}"
}
~ life_then = life()
YOU: {typed}
{
- life() != life_then: ->->
- knows("{kind}") or (misremembers("{kind}") and stage != Corrected):
    AI: {&Noted.|I have it.|Got it.|Terse. Good.|Held.}
    ->->
}
It will not be able to act on that. It needs the right figure or name for {kind}.
+   {tries < 2} [Try again]
    -> typing
+   {quirk != Shy} [{medium == Call:Put them through|Paste it in} after all]
    ~ through = true
    -> listen
+   [Leave it at that]
    ->->

=== function smuggles(words, kinds)
{not kinds:
    ~ return false
}
~ temp one = LIST_MIN(kinds)
{text_states(words, "{one}") and not knows("{one}"):
    ~ return true
}
~ return smuggles(words, kinds - one)

=== nothing_more
->->

=== correction
~ medium = Call
~ quirk = Plain
~ telling = -> tells
-> announce(", again") ->
{~Somebody has gone and looked, and is ringing from the spot, out of breath.|It is Osk. He is standing next to it, and has his glasses on.|One of Bruna's people is on the spot with a torch, and does not like what she was told.} -> answer.again
= tells
~ hear("{~Whatever you've got written down, cross it out. I've got my hand on the thing now.|You'll laugh. Well, you won't. It's all been changed since you were told, and nobody thought to say.|I'm sorry, you were given it wrong, it was dark and everybody was shouting. This is the real one.} {gist}")
~ remark("{~Somebody checked. It does happen.|I withdraw whatever I thought.|The later one wins, then.}")
-> heard

=== rumour
~ medium = Call
~ quirk = Plain
~ telling = -> tells
-> announce(", again") ->
{~It is Pell's office, at the seaside. They have been going through the register, and have a correction.|It is a man who has a correction. He had it from somebody in the water queue, who seemed to know.|It is Records, across town. They have found a correction on the 1998 map, and are very pleased.} -> answer.again
= tells
~ hear("{~I think you'll find that you have been misinformed. It's perfectly clear from here.|I don't like to interfere, but somebody ought to put you right.} {gist}")
~ remark("{~That was said with great confidence.|I cannot see it from here either, so I will take their word.}")
-> heard

=== withdrawal
~ medium = Call
~ quirk = Plain
-> announce(", again") ->
{~They only rang to say never mind. A cousin has come with a van, and everybody is in it.|They only rang to say never mind. They have run a lead across from the tram shed, and would rather you didn't ask.} That is one thing less to carry.
->->

=== function reply(sure, unsure)
~ if_sure = sure
~ if_unsure = unsure

=== follows(well, badly)
// A question that ended a life is put again to the next.
{life() != life_then: -> incident}
~ held = knows("{kind}")
~ temp is_wrong = misremembers("{kind}")
~ temp result = "{held:{well}|{badly}}"
~ temp said = if_unsure
{
- held or is_wrong:
    ~ said = if_sure
- nearly != "":
    ~ said = "I have ‘{nearly}’, which does not settle it. {if_unsure}"
}
~ at_stake += people
~ is_answering = true
AI: {said} # guess # test: {kind} # points: {people} # consequence: {result}
// The call makes ink finish the line above, and any death in it, before it goes on.
~ life_then = life()
~ is_answering = false
{is_wrong: {~It is quite sure, and it is wrong.|That is what it has, and it is not so.|It has the wrong one, and no way to doubt it.}} {result} ({people} {held:kept cool|not kept cool}.)
->->
