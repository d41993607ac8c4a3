"""What the model is asked about a text: whatever the phrases have left undecided."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from lastwords.reader.facts import Fact, Finding, known
from lastwords.reader.merging import joined
from lastwords.reader.phrases.rules import Rules

if TYPE_CHECKING:
    from lastwords.reader.model import Judge, Kind

_TRAIT = "trait "  # keeps a trait's ID apart from a fact's


class Meanings(NamedTuple):
    of_leftovers: list[Finding]
    """Of the parts that phrases made nothing of, for the facts that have phrases."""
    of_whole: list[Finding]
    """Of the whole text, for the facts that are only a sentence. Traits go with these, if there are any."""

    @property
    def findings(self) -> list[Finding]:
        return self.of_leftovers + self.of_whole


def meanings_of(text: str, rules: Rules, judge: "Judge | None", *, typed: bool) -> Meanings:
    """An author's phrases are enough for the script's own lines, which are those that are not `typed`."""
    if judge is None:
        return Meanings([], [])
    decided = {*rules.stated(text), *(each.name for each in rules.matches(text))}
    undecided = {name: fact for name, fact in rules.facts.items() if fact.says and name not in decided}
    bare = {name: fact.says for name, fact in undecided.items() if not fact.match}
    if not typed:
        return Meanings([], _read(text, bare, judge, "line"))
    leftovers, held = _leftovers(text, rules), rules.traits.names_in(text)
    refused = rules.refused(leftovers)
    phrased = {name: fact.says for name, fact in undecided.items() if fact.match and name not in refused}
    traits = {
        _TRAIT + name: says for name, says in rules.engram.character.items() if says and name not in held
    }
    found = _read(leftovers, phrased, judge, "leftover")
    if bare:  # they are read together, so that a trait cannot claim the words that state a fact
        of_whole = _read(text, bare | traits, judge, "note")
        stated = {name for each in of_whole for name in each.stated}
        unstated = {name: undecided[name] for name in bare if name not in stated}
        of_whole = joined(of_whole, _in_other_words(text, unstated, judge))
    else:
        of_whole = []
        found += _read(leftovers, traits, judge, "note")
    found = [_without_near_miss(each, rules.facts) for each in found]
    return Meanings([_without_denial(_without_new_rivals(each, rules.facts)) for each in found], of_whole)


def _in_other_words(text: str, facts: Mapping[str, Fact], judge: "Judge") -> list[Finding]:
    """A wording says less than its fact already, so no word of it may be missing. It has no false version."""
    wordings = [
        (name, each) for name, fact in facts.items() for each in fact.also if judge.has_words_of(each, text)
    ]
    sentences = {str(number): sentence for number, (_, sentence) in enumerate(wordings)}
    findings = []
    for found in _read(text, sentences, judge, "note"):
        part, meant = text[found.start : found.end], (wordings[int(number)] for number in known(found.stated))
        if stated := {name: True for name, sentence in meant if judge.has_words_of(sentence, part)}:
            findings.append(Finding(found.start, found.end, stated))
    return findings


def _without_near_miss(found: Finding, facts: Mapping[str, Fact]) -> Finding:
    """To name an order or a keepsake that shares only a word or two would puzzle, and give it away."""
    return found._replace(near=tuple(name for name in found.near if not facts[name].optional))


def _without_denial(found: Finding) -> Finding:
    """Phrases find a real denial themselves. What they leave has only a "not" and a word in common."""
    return found._replace(doubt="", near=()) if found.doubt == "denial" else found


def _without_new_rivals(found: Finding, facts: Mapping[str, Fact]) -> Finding:
    """An author who lists what is `wrong` has listed it all. An order or a promise has no false version."""

    def has_rivals(fact: Fact) -> bool:
        return not (fact.wrong or fact.optional or fact.verbatim)

    stated = {name: right for name, right in found.stated.items() if right or has_rivals(facts[name])}
    return found._replace(stated=stated)


def _leftovers(text: str, rules: Rules) -> str:
    """The text with blank lines for each part that phrases have placed, or have reason to doubt."""
    pieces, end = [], 0
    for found in rules.findings(text, {}):
        if found.placed or found.doubt:
            pieces += [text[end : found.start], "\n" * (found.end - found.start)]
            end = found.end
    return "".join([*pieces, text[end:]])


def _read(text: str, sentences: Mapping[str, str], judge: "Judge", kind: "Kind") -> list[Finding]:
    if not sentences or not any(map(str.isalnum, text)):
        return []
    findings = []
    for each in judge.read(text, sentences, kind):
        stated = dict.fromkeys(each.misremembers, False) | dict.fromkeys(each.knows, True)
        findings.append(
            Finding(
                each.start,
                each.end,
                {name: right for name, right in stated.items() if not name.startswith(_TRAIT)},
                tuple(name.removeprefix(_TRAIT) for name in each.knows if name.startswith(_TRAIT)),
                each.doubt,
                (each.near,) if each.near and not each.near.startswith(_TRAIT) else (),
            )
        )
    return findings
