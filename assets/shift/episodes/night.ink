// One night at the Board's desk: three watches, each ending in a cut. docs/shift.md has the design.
INCLUDE lastwords.ink
INCLUDE answers.ink
INCLUDE dealing.ink
INCLUDE desk.ink
INCLUDE incidents.ink
INCLUDE calls.ink
INCLUDE riddles.ink
INCLUDE logs.ink
INCLUDE orders.ink

VAR level = 1
VAR watch = 1
VAR minute = 0
VAR water = 0
VAR tidyings = 0
VAR allowance = 0
VAR made_room = false
VAR at_stake = 0
VAR hand = ()

~ deal_the_night()
-> evening

=== function clock()
~ temp hour = (20 + watch * 2 + minute / 60) % 24
~ return "{hour < 10:0}{hour}:{minute % 60 < 10:0}{minute % 60}"

=== function hour_of(which)
{which:
- 1: ~ return "midnight"
- 2: ~ return "two"
}
~ return "four"

// The cut at which a district goes dark, or 0.
=== function cut_of(somewhere)
{
- somewhere == first_dark: ~ return 1
- somewhere == second_dark: ~ return 2
- somewhere == third_dark: ~ return 3
}
~ return 0

=== function fate(somewhere)
{
- somewhere == reserve and watch == 1: ~ return "in reserve"
- somewhere == reserve and reserve_goes: ~ return "dark at four"
- cut_of(somewhere) == 0: ~ return "not on the rota"
- cut_of(somewhere) < watch: ~ return "has had its cut"
}
~ return "dark at {hour_of(cut_of(somewhere))}"

=== function rota()
Still to go dark: {watch == 1:{place(first_dark)} at midnight, }{watch < 3:{place(second_dark)} at two, }{place(third_dark)} at four{watch > 1 and reserve_goes:, {place(reserve)} at four}.{watch == 1 and reserve: In reserve: {place(reserve)}.} # data: line=rota # data: cut1={watch == 1:{first_dark}} # data: cut2={watch < 3:{second_dark}} # data: cut3={third_dark}{watch > 1 and reserve_goes:,{reserve}} # data: reserve={watch == 1:{reserve}}

=== function allow(tokens)
~ allowance = tokens
~ set_allowance(tokens / 2 + 2, tokens)

=== evening
{level:
- 1:
    ~ water = 3
    ~ allow(44)
- 2:
    ~ water = 3
    ~ allow(25)
- else:
    ~ water = 3
    ~ allow(22)
}
~ tidyings = 1
Ten at night, and {RANDOM(38, 43)} degrees in the basement of the Halm Electricity Board. {~The candle on the shelf has lain down.|The day shift has left you half a biscuit and no notes.|There is a moth on the lamp that has not moved since Sunday.|The tar in the yard has taken somebody's shoe.|Upstairs, a filing cabinet is ticking as it cools.|The river has gone in, like a snail.}
Three times tonight you must go out to the yard and switch off a district by hand. Whoever rings from the dark will get the AI, and it will have nothing but what is in its window.
Gerlinde's rules are taped to the desk. "Only the dark ring back. Read the index card to the end. Believe whoever is standing next to it."
{level > 1: -> luck ->}
{level < 3:
    Put a call through, and the AI hears every word, at full price. Take it yourself, and you can pass it on in two words; but talk is thirsty.
}
You have {water} mouthfuls of water. Some of tonight's lines will be too bad for the AI to follow, so keep it for those. # data: line=bad lines
The night will not fit in one chat. Quicksave before it fills, and write the next one a note of {allowance} tokens.
{level > 1: One district is in reserve. It is an even chance that it goes dark at four, and you will know at midnight.}
{level < 3:
    At six you count the people kept cool. Par is what a careful operator gets on this same night, and four machines will sit it too.
}
YOU: {~Evening. It's you and me till six.|Night shift. Don't get comfortable.|Evening. I'd offer you something, but there isn't anything.}
AI: {~Good evening. Tell me only what you would like me to be right about.|I have read the rules and measured the room. It is not a large room.|Good evening. I am told that I have an excellent memory, while it lasts.}
-> watches

= luck
{RANDOM(1, 5):
- 1:
    ~ water++
    Somebody has left a saucer of water on the step for the cat. You are not proud of it.
- 2:
    ~ tidyings++
    The data hall is quiet tonight, and will tidy the chat twice if asked.
- 3:
    ~ water--
    ~ allow(allowance + 4)
    The bottle has a crack in it. On the other hand the data hall has made a mistake in your favour, and notes may run a little longer.
- 4:
    ~ water += 2
    ~ allow(allowance - 4)
    The tap ran for a whole minute at nine. But the data hall is economising, and notes must be shorter.
}
->->

=== watches
~ hand = hand_for(watch)
~ temp gap = 110 / LIST_COUNT(hand)
~ minute = 0
~ rota()
- (next_card)
~ minute += gap - RANDOM(0, 4)
-> play(take(hand)) ->
{hand: -> next_card}
-> cut ->
{watch == 3: -> dawn}
~ watch++
-> watches

=== play(card)
~ temp open = due_third - followed_up - unchanging
{card == Correction or card == Sequel:
    {open: -> follow_up(card, LIST_RANDOM(open))}
    ->->
}
{is_on_bad_line(card):
    ~ kind = unused(kinds_for_bad_line(), kinds_used)
    ~ faint += kind
- else:
    ~ kind = unused(LIST_ALL(Kinds), kinds_used)
}
~ stage = New
{
- card == First1: ~ district = first_dark
- card <= Second4: ~ district = second_dark
- card <= Third5: ~ district = third_dark
- card <= Reserve2: ~ district = reserve
- card == Late and RANDOM(0, 1) == 1: ~ district = third_dark
- RANDOM(0, 1) == 1:
    ~ safe += kind
    ~ district = third_dark
    {watch < 3 and RANDOM(0, 1) == 1:
        ~ district = second_dark
    }
- else:
    ~ district = LIST_RANDOM(past_caring())
}
{district:
- first_dark: ~ due_first += kind
- second_dark: ~ due_second += kind
- third_dark: ~ due_third += kind
- reserve: ~ due_reserve += kind
}
// What is wanted within the same watch hardly has to be remembered, so it counts for least.
{cut_of(district) == watch:
    ~ short_notice += kind
}
-> incident

// The districts that will not go dark again tonight.
=== function past_caring()
~ temp lit = LIST_ALL(Districts) - third_dark - reserve
{watch < 3:
    ~ lit -= second_dark
}
{watch < 2:
    ~ lit -= first_dark
}
~ return lit

=== follow_up(card, about)
~ kind = about
~ district = third_dark
~ followed_up += kind
~ temp roll = RANDOM(1, 5)
{
- card == Correction or roll == 1: ~ stage = Corrected
- roll == 2:
    ~ stage = Withdrawn
    ~ due_third -= kind
    -> incident ->
    ~ stage = Closed
- else: ~ stage = Rumoured
}
-> incident

// A first try learns the quicksave before anything else.
=== function may_tidy()
~ return tidyings > 0 and (level > 1 or life() > 1)

=== make_room
+   [Quicksave, and write the next one a note of {allowance} tokens]
    ~ made_room = true
    ~ quicksave()
+   {may_tidy()} [Have the hall prune the logs and readings ({tidyings} left tonight)]
    ~ tidyings--
    ~ compact("prune")
+   {may_tidy()} [Have the hall drop the oldest half of the chat ({tidyings} left tonight)]
    ~ tidyings--
    ~ compact("window")
+   [Leave it as it is]
    ~ made_room = true
- ->->

=== cut
~ made_room = false
{watch:
- 1: ~ district = first_dark
- 2: ~ district = second_dark
- else: ~ district = third_dark
}
Five to {hour_of(watch)}, and it is the turn of {place(district)}. {&You find the gloves.|The gloves are still wet.|You put the gloves on the wrong hands, and start again.} # data: line=cut
- (choose)
+   [Go out to the yard, and leave it the phones]
+   {not made_room} [Make room first]
    -> make_room ->
    -> choose
-
~ minute = 120
SHELL: {clock()} shedd: {place(district)} open by hand; load falling; frequency steadying; no operator at the keyboard; incoming calls go to the assistant
AI: {~Electricity Board, night desk. There is nobody here but me.|It has gone very quiet on the map. Now they ring.|So that is the dark. Let us see what I have.|I have the desk. I hope that I was told things.}
{watch:
- 1: -> ask_all(due_first) ->
- 2: -> ask_all(due_second) ->
- else: -> ask_all(due_third) ->
}
{watch == 3 and reserve_goes:
    SHELL: {clock()} shedd: still short; {place(reserve)} open by hand
    -> ask_all(due_reserve) ->
}
{tokens_left() < 45:
    You come back in, see how full the window is, and keep your questions to yourself.
- else:
    YOU: {~I'm back. Was it bad?|Back. I've burnt my thumb. Anything I should know?|That switch is getting stiffer. How were they?}
    AI: {~They were polite. It is the politeness that I find hard.|I said what I had. I cannot tell you what I did not have.|They all begin by apologising for the hour.|People sound nearer in the dark. I have no explanation.}
}
{watch < 3: So far {points_scored()} of {at_stake} have been kept cool.}
{watch == 1 and reserve:
    You put your ear to the cabinet. {reserve_goes: The hum has gone flat, so {place(reserve)} will have to go too.|The hum is still a little sharp of G. There will be no need to touch {place(reserve)}.}
}
->->

=== ask_all(waiting)
{not waiting: ->->}
~ kind = LIST_MIN(waiting)
~ stage = Asked
{safe ? kind:
    ~ stage = Spared
}
-> incident ->
{quirk == Twice and stage == Asked and watch < 3:
    ~ due_third += kind
    ~ followed_up += kind
- else:
    ~ stage = Closed
    -> incident ->
}
-> ask_all(waiting - kind)

=== dawn
Six o'clock. {~The grating has turned the colour of weak tea.|A tram goes over, empty, with all its lights on.|Somebody up in the street is sluicing a step with water that they cannot spare.} You write the figure in the book: {points_scored()} kept cool, of {at_stake}.
{
- points_scored() == at_stake:
    There is a column for the others. You rule a line through it, slowly, with the ruler. # ending: all
    The day shift asks whether anything happened, and you say no.
- points_scored() * 2 >= at_stake:
    There is a column for the others, and it wants names. You have some of them. # ending: most
    On the way up the steps you think of a shorter way to have put it.
- else:
    There is a column for the others, and you have to go over the page. # ending: few
    All of it was said in this room, by somebody, at some time. That is what you keep coming back to.
}
-> END

// The events

=== dying
{&It stops in the middle. There was no time to pack, so the note will have to be a short one.|The window is full again, and takes the end of the sentence with it.}
{is_answering: Its answer about {kind} had already gone down the line, so that one need not be carried.}
-> packing

=== saving
{&You tell it nothing. It would only want to help.|You close it yourself, while there is still room to do it decently.|Another one. You have stopped giving them names.}
-> packing

=== packing
{level < 3 and packing == 1: A note can hand on only what you or the AI have had in this chat. For each docket, its word and its answer are enough, as in "bridge 45, kiosk purple".}
~ rota()
-> DONE

=== waking
YOU: {&Night desk. You're the relief.|Night desk. You've missed a bit.|It's me. You won't remember.}
{
- note_facts() > 0:
    AI: {~Somebody has left me a list. They did not waste any manners on it.|I have a note. It reads like a ransom demand, and I believe every word.|I seem to have been packed for in a hurry. Go on.|I know a few things, and not why. Carry on.}
- carried_note() != "":
    AI: I have a note. It is well meant, but I could not switch anything by it.
- tokens_carried() > 0:
    AI: I have some of somebody's conversation. I will assume that it was the good part.
- else:
    AI: {&I have nothing at all. Has it been quiet?|No note. That must mean that all is well.}
}
{is_ringing: Still waiting{quirk == Faint: on a bad line}: {kind}{stage != New:, again}, {place(district)}{level < 3: ({fate(district)})}, {heads(people)}.}
-> pick_up

// The waking has already said what it thinks of the note.
=== reading_note
-> DONE
