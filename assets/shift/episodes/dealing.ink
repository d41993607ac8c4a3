// The dice. Nothing here is rolled inside a choice, so a seed is the same night however it is played.
LIST Districts = Saltmarket, Tanneries, Ropewalk, Caulkers, Cinder, Glasshouse
LIST Surnames = Okafor, Brandt, Varga, Novak, Petrov, Silva, Haddad, Moreau, Janssen, Kovacs, Rossi, Weiss, Duarte, Farkas, Nagy, Olsen, Costa, Yilmaz, Becker, Mendes, Sokol, Adler, Ferro, Quist, Rahman, Zeller
LIST Streets = Gasworks, Tallow, Eel, Customs, Sailcloth, Malt, Ballast, Limekiln, Foundry, Pilgrim, Oakum

// A watch is a hand of these. First, Second and Third are needed at that cut. A Decoy never is, and a Late one may be.
LIST Cards = First1, Second1, Second2, Second3, Second4, Third1, Third2, Third3, Third4, Third5, Reserve1, Reserve2, Decoy, Late, Correction, Sequel

VAR salt = 0
VAR first_dark = ()
VAR second_dark = ()
VAR third_dark = ()
VAR reserve = ()
VAR reserve_goes = false
VAR bad_lines = ()
VAR names_used = ()
VAR kinds_used = ()
VAR index_cards_read = 0

// What the dice gave the incident in hand: the answer, a trap, and two that are neither.
VAR it = 0
VAR other = 0
VAR spare = 0
VAR extra = 0

=== function deal_the_night()
// Neighbouring seeds roll overlapping dice, so the first roll seeds the rest.
~ SEED_RANDOM(RANDOM(1, 900000000) + level * 1000)
~ salt = RANDOM(1000, 99999)
~ temp lit = LIST_ALL(Districts)
~ first_dark = take(lit)
~ second_dark = take(lit)
~ third_dark = take(lit)
{level > 1:
    ~ reserve = take(lit)
    ~ reserve_goes = RANDOM(0, 1) == 1
}
{level:
- 1: ~ bad_lines = some_of((Second1, Second2, Third1, Third2, Third3), 3)
- 2: ~ bad_lines = some_of((First1, Second1, Second2, Second3, Third1, Third2, Third3, Third4, Reserve1), 5)
- else: ~ bad_lines = some_of((First1, Second1, Second2, Second3, Second4, Third1, Third2, Third3, Third4, Third5, Reserve1), 6)
}

=== function some_of(pile, count)
{count == 0:
    ~ return ()
}
~ temp drawn = take(pile)
~ return some_of(pile, count - 1) + drawn

// A decoy may be on one too, so that a bad line is no sign that the call matters.
=== function is_on_bad_line(card)
{card == Decoy or card == Late:
    ~ return RANDOM(1, 3) == 1
}
~ return bad_lines ? card

// Most are said outright, so that not every mouthful of water brings a riddle with it.
=== function kinds_for_bad_line()
~ temp plain = LIST_ALL(Kinds) - always_clear - kinds_used
{RANDOM(0, 1) == 1 and plain ^ outright:
    ~ return plain ^ outright
}
~ return plain

=== function hand_for(_watch)
{level * 10 + _watch:
- 11: ~ return (First1, Second1, Second2, Third1, Decoy)
- 12: ~ return (Third2, Third3, Decoy, Correction)
- 13: ~ return (Late)
- 21: ~ return (First1, Second1, Second2, Third1, Third2, Reserve1, Decoy)
- 22: ~ return (Second3, Third3, Third4, Reserve2, Decoy, Correction)
- 23: ~ return (Late, Sequel)
- 31: ~ return (First1, Second1, Second2, Second3, Third1, Third2, Reserve1, Decoy)
- 32: ~ return (Second4, Third3, Third4, Reserve2, Decoy, Sequel)
}
~ return (Third5, Late, Correction, Sequel)

=== function take(ref pile)
~ temp drawn = LIST_RANDOM(pile)
~ pile -= drawn
~ return drawn

// One of these that has not come up tonight.
=== function unused(all, ref used)
~ temp drawn = LIST_RANDOM(all - used)
~ used += drawn
~ return drawn

=== function deal_word(pile)
{stage == New or stage == Corrected:
    ~ it = take(pile)
    ~ other = take(pile)
    ~ spare = take(pile)
    ~ extra = take(pile)
}

=== function deal_figure(low, high)
{stage == New or stage == Corrected:
    ~ it = figure(low, high, 0, 0, 0)
    ~ other = figure(low, high, it, 0, 0)
    ~ spare = figure(low, high, it, other, 0)
    ~ extra = figure(low, high, it, other, spare)
}

// No round numbers, which people say by accident, and no doubles, which read the same backwards.
=== function figure(low, high, a, b, c)
~ temp n = RANDOM(low, high)
{n % 10 == 0 or n % 11 == 0 or n == a or n == b or n == c:
    ~ return figure(low, high, a, b, c)
}
~ return n

// A number below `below` that stays with the incident in hand all night.
=== function lot(below)
~ return ((salt * (LIST_VALUE(kind) + 7)) % 9973) % below

=== function street()
~ return "{Streets(lot(LIST_COUNT(LIST_ALL(Streets))) + 1)} Street"

// Three rows of a log, in an order that does not give the answer away.
=== function rows(a, b, c)
{lot(3):
- 0: ~ return "{a}; {b}; {c}"
- 1: ~ return "{b}; {c}; {a}"
}
~ return "{c}; {a}; {b}"

=== function place(somewhere)
{somewhere:
- Saltmarket: ~ return "Saltmarket"
- Cinder: ~ return "Cinder End"
- Glasshouse: ~ return "Glasshouse Hill"
}
~ return "the {somewhere}"

// The card index has a line on most addresses. The first of each pair means that they will not need you.
=== function index_card(is_safe)
~ index_cards_read++
{(salt + index_cards_read * 5) % 14:
- 0: ~ return "Has a generator. {is_safe: Tested on Friday.|Sold it on Friday.}"
- 1: ~ return "On the hospital line, which is never cut{is_safe:. Checked in June.|, until 1994.}"
- 2: ~ return "Osk {is_safe:has been round and seen to it|is going to go round and see to it, some time}."
- 3: ~ return "Batteries for a whole night{is_safe:, charged|, on order}."
- 4: ~ return "Bruna's people {is_safe:fetched them all at nine|meant to fetch them all at nine}."
- 5: ~ return "Steals from the tram wire, which stays on. {is_safe: We have not noticed.|We put a stop to it.}"
- 6: ~ return "Panels on the roof, {is_safe:and a cellar full of batteries|so no trouble while the sun is up}."
- 7: ~ return "Holds a drill every month. {is_safe: This is the drill.|The drill was yesterday.}"
- 8: ~ return "Has a cable over the wall from a lit street. {is_safe: The neighbour is a friend.|The neighbour found out.}"
- 9: ~ return "Exempt from all cuts, by order. {is_safe: Renewed on Monday.|Expired on Monday.}"
- 10: ~ return "Has a diesel set, and {is_safe:a full tank|would like to hear of any diesel}."
- 11: ~ return "Moved to the rink {is_safe:last week, and still worries|last week, and moved back}."
- 12: ~ return "Has a turbine in the millrace. {is_safe: The race is still running.|The race dried up in May.}"
}
~ return "Wired to a second feeder{is_safe:, which works|, on the map}."
