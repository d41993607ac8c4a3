"""Made-up events, and questions about them. They teach which details a line gives, and of whom."""

from random import Random
from typing import NamedTuple

from variations import NAMES

# Each has what is done, its past, the same in other words, and things that it is done to.
_DEEDS = """
buy/bought/purchase/the van,a ladder,the tickets,some paint
sell/sold/get rid of/the cottage,her bicycle,the lambs,his medals
mend/mended/fix/the boiler,the fence,a net,the radio
find/found/discover/the will,a skull,the leak,the missing ring
hide/hid/put/the letters,the gun,the spare key,the diary
lose/lost/mislay/the map,his passport,the receipt,her glasses
meet/met/see/the inspector,the bride,a stranger,the bishop
phone/phoned/call/the vet,the bank,her lawyer,the coastguard
burn/burned/destroy/the files,the barn,the photographs,the contract
steal/stole/take/the painting,a horse,the petty cash,the plans
build/built/make/the dam,a raft,the chapel,the transmitter
cancel/cancelled/call off/the wedding,the launch,the order,the match
deliver/delivered/bring/the flour,the parcel,the vaccine,the ransom
bury/buried/lay to rest/the dog,the old king,her husband,the pilot
leave/left/quit/the navy,the company,the band,the convent
start/started/begin/the survey,the night shift,the treatment,the harvest
close/closed/shut/the shop,the sluice,the east wing,the account
marry/married/wed/the miller,a dentist,her cousin,the colonel
break/broke/damage/the telescope,his ankle,the seal,the window
write/wrote/draft/the speech,the warning,the recipe,the patch
"""
_DETAILS = {
    "where": "in the cellar|at the harbour|behind the chapel|in Leeds|on deck 4|under the bridge|"
    "at the market|in room 12|near the border|upstairs|in the old quarry|outside the station",
    "when": "on Tuesday|last winter|at 6:40|in 1994|this morning|three days ago|at midnight|in February|"
    "yesterday|on the 9th|before the war|after lunch",
    "why": "because the money ran out|to please the council|out of spite|since nobody else would|"
    "because of the storm|so that we'd be safe|for a bet|because the doctor insisted",
}
_ASKING = {
    "where": ("where did {who} {do} {what}", "whereabouts did {who} {do} {what}"),
    "when": ("when did {who} {do} {what}", "when was it that {who} {did} {what}"),
    "why": ("why did {who} {do} {what}", "what made {who} {do} {what}"),
    "who": ("who {did} {what}", "who was it that {did} {what}"),
    "what": ("what did {who} {do}", "did {who} {do} {what}"),
}
# Each has ways to tell it, ways to ask it, and values.
_TRAITS = """
{} is # years old|{} has just turned #/how old is {}|what age is {}/9,34,61,88
{} lives in #|{} has a flat in #|{} is in # these days/where does {} live|where is {}/Cork,Oslo,Lagos,Perth
{} is a #|{} works as a #|{}, the #, is late/what does {} do|what is {}'s job/welder,nurse,judge,pilot
{} eats #|{} only wants #|{} lives on #/what does {} eat|what do I feed {}/oats,herring,soup,figs
{} has # children|{} is raising # kids/how many children does {} have/two,three,five,6
{} died in #|we lost {} in #|{} passed away in #/when did {} die/March,2011,the spring,1968
{} has been here # years|{} has done the job for # years/how long has {} been here/two,11,thirty,19
{} charges # pounds|{} wants # pounds for it/how much does {} cost|what is {}'s price/40,ninety,250,12
{} is due at #|{} gets in at #|expect {} at #/when does {} arrive|what time is {} coming/noon,7:15,six,dusk
{} is on extension #|ring {} on #/what is {}'s number|how do I reach {}/204,5512,77,310
{} drives a #|{} came in a #/what car does {} have|what does {} drive/Volvo,red van,taxi,jeep
{} is scared of #|{} can't bear #/what is {} afraid of|what frightens {}/heights,dogs,thunder,lifts
{} is #'s brother|{} is married to #/is {} related to anyone|who is {}'s family/Ada,Noor,Bea,Ivo
{} is ill with #|{} has come down with #/what is wrong with {}|why is {} sick/flu,measles,a fever,gout
"""


class Asked(NamedTuple):
    line: str
    question: str
    is_answered: bool


def asked_at_random(random: Random) -> Asked:
    who, other = random.sample(NAMES, 2)
    return _of_a_deed(who, other, random) if random.random() < 0.55 else _of_a_trait(who, other, random)


def _of_a_deed(who: str, other: str, random: Random) -> Asked:
    do, did, synonym, things = random.choice(_DEEDS.strip().splitlines()).split("/")
    what, another_thing = random.sample(things.split(","), 2)
    given = random.sample(list(_DETAILS), random.randint(1, 2))
    details = [random.choice(_DETAILS[kind].split("|")) for kind in _DETAILS if kind in given]
    line = " ".join([who, did, what, *details]) + "."
    kind = random.choice([*_ASKING, *_DETAILS])
    is_answered = kind in given or kind not in _DETAILS
    if is_answered and random.random() < 0.3:
        is_answered = False
        if kind == "who":
            what = another_thing
        else:
            who = other
    question = random.choice(_ASKING[kind]).format(
        who=who, do=random.choice([do, synonym]), did=did, what=what
    )
    return Asked(line, question, is_answered)


def _of_a_trait(who: str, other: str, random: Random) -> Asked:
    def told(trait: list[str], name: str) -> str:
        value = random.choice(trait[2].split(","))
        return random.choice(trait[0].split("|")).format(name).replace("#", value) + "."

    asked, unasked = (each.split("/") for each in random.sample(_TRAITS.strip().splitlines(), 2))
    is_answered = random.random() < 0.5
    if is_answered:
        sentences = [told(asked, who), told(unasked, other)]
    else:
        sentences = random.sample([told(asked, other), told(unasked, who)], 2)
    sentences = random.sample(sentences, 2) if random.random() < 0.6 else sentences[:1]
    return Asked(" ".join(sentences), random.choice(asked[1].split("|")).format(who), is_answered)
