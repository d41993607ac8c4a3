"""Small edits to a script, made at random, as an author makes them between two sittings of a player."""

import re

_CHOICE = re.compile(r"(\s*(?:[*+]\s*)+)(\(\w+\)\s*)?")
_HEADING = re.compile(r"\s*=")
_KNOT = re.compile(r"\s*==+\s*(?!function\b)(\w+)")
_PLAIN_WORD = re.compile(r"(?<= )[a-z]{3,}(?=[ .,?!\]])")


class Script:
    """One file of a pack, as lines. Each edit says whether it found a place to be made.

    `near` are the lines that the player has seen or is offered, where an edit matters most.
    """

    def __init__(self, files, name, near, dice):
        self.files, self._name, self._dice = dict(files), name, dice
        self._lines = files[name].split("\n")
        self._near = near
        self.removed = self.added = self.reworded = None

    def text(self):
        return self.files | {self._name: "\n".join(self._lines)}

    def reword_line(self):
        return self._reword(self._pick(self._is_prose))

    def add_line(self):
        if (at := self._pick(self._is_prose)) is not None:
            self._lines.insert(at + self._dice.randint(0, 1), "A moth settles on the lamp.")
        return at is not None

    def remove_line(self):
        if (
            at := self._pick(lambda at: self._is_prose(at) and not set("#{<") & set(self._lines[at]))
        ) is not None:
            del self._lines[at]
        return at is not None

    def swap_lines(self):
        if (at := self._pick(lambda at: self._is_prose(at) and self._is_prose(at + 1))) is not None:
            self._lines[at : at + 2] = self._lines[at + 1], self._lines[at]
        return at is not None

    def reword_choice(self):
        self.reworded = self._pick(self._is_choice)
        return self._reword(self.reworded)

    def add_choice(self):
        if (at := self._pick(self._is_choice)) is not None:
            self.added = "Watch the moth"
            self._lines.insert(at, f"{_CHOICE.match(self._lines[at])[1]}[{self.added}] -> END")
        return at is not None

    def remove_choice(self):
        if (at := self._pick(self._has_sibling_below)) is not None:
            self.removed = range(at, self._end_of(at))
            del self._lines[at : self._end_of(at)]
        return at is not None

    def swap_choices(self):
        if (at := self._pick(self._has_sibling_below)) is not None:
            middle, lines = self._end_of(at), self._lines
            lines[at : self._end_of(middle)] = lines[middle : self._end_of(middle)] + lines[at:middle]
        return at is not None

    def add_knot(self):
        if (at := self._pick(self._is_knot)) is not None:
            self._lines.insert(at, "=== the_moth\nIt has gone.\n* [Look for it] -> END")
        return at is not None

    def move_knot(self):
        return self._take_knot(self._lines.extend)

    def move_knot_to_a_new_file(self):
        def move(lines):
            self.files["moved.ink"] = "\n".join(lines)
            self._lines.insert(0, "INCLUDE moved.ink")

        return self._take_knot(move)

    def rename_knot(self):
        if (at := self._pick(self._is_knot)) is None:
            return False
        name = _KNOT.match(self._lines[at])[1]
        used = re.compile(
            rf"((?:->|<-|==|# next:)\s*|[{{(]|\b(?:not|and|or) |(?:&&|\|\||!) ?){name}\b(?! [a-z]+ [a-z]+ )"
        )
        self.files = {file: used.sub(r"\1renamed", text) for file, text in self.text().items()}
        self._lines = self.files[self._name].split("\n")
        return True

    def add_variable(self):
        self._lines.insert(0, "VAR moths_seen = 3")
        if (at := self._pick(self._is_prose)) is not None:
            self._lines.insert(at + 1, self._dice.choice(["~ moths_seen++", "~ temp moths = 2"]))
        return True

    def _pick(self, fits):
        """Mostly the nearest fit above a line that the player is near, and otherwise any."""
        places = [at for at in range(len(self._lines) - 1) if fits(at)]
        if self._near and self._dice.random() < 0.8:
            near = self._dice.choice(self._near)
            places = [at for at in places if at <= near][-1:] or places
        return self._dice.choice(places) if places else None

    def _reword(self, at):
        line = self._lines[at] if at is not None else ""
        text = re.sub(r"\{.*\}|(#|->|//).*", lambda code: "_" * len(code[0]), line)
        if not (words := list(_PLAIN_WORD.finditer(text))):
            return False
        word = self._dice.choice(words)
        new = self._dice.choice([f"{word[0]},", f"quite {word[0]}", "thingummy"])
        self._lines[at] = line[: word.start()] + new + line[word.end() :]
        return True

    def _take_knot(self, put):
        if (at := self._pick(self._is_knot)) is None:
            return False
        end = next((n for n in range(at + 1, len(self._lines)) if re.match(r"\s*==", self._lines[n])), None)
        lines = self._lines[at:end]
        del self._lines[at:end]
        put(lines)
        return True

    def _is_prose(self, at):
        line = self._lines[at].strip()
        is_code = line.startswith(("VAR ", "CONST ", "LIST ", "INCLUDE ", "EXTERNAL ", "TODO"))
        return line[:1] in tuple('"ABCDEFGHIJKLMNOPQRSTUVWXYZ') and not is_code and "->" not in line

    def _is_choice(self, at):
        return bool(_CHOICE.match(self._lines[at])) and not self._lines[at].strip().startswith("*/")

    def _is_knot(self, at):
        return bool(_KNOT.match(self._lines[at]))

    def _depth(self, at):
        """Of a choice or a gather. A heading is 0, and any other line is deeper than all."""
        signs = re.match(r"\s*((?:[*+]\s*)+|(?:-(?!>)\s*)+)", self._lines[at])
        return 0 if _HEADING.match(self._lines[at]) else len(re.sub(r"\s", "", signs[1])) if signs else 99

    def _end_of(self, at):
        """Where the choice's own lines end. A dash inside braces is no gather."""
        braces = 0
        for end in range(at + 1, len(self._lines)):
            line = self._lines[end]
            if not braces and (self._depth(end) <= self._depth(at) or line.strip().startswith("}")):
                return end
            braces += line.count("{") - line.count("}")
        return len(self._lines)

    def _has_sibling_below(self, at):
        if not self._is_choice(at) or (end := self._end_of(at)) == len(self._lines):
            return False
        return self._is_choice(end) and self._depth(end) == self._depth(at)


EDITS = [name for name in vars(Script) if not name.startswith("_") and name != "text"]
