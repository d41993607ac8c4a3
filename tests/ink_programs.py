"""Random ink programs that are valid and always come to an end."""

import random

WORDS = ["tea", "Rain", "it's", "a-b", "2 < 3", "é", "猫", "so,", "(ah)!", r"\#", r"\{", r"\|", "no.", '"q"']
PRELUDE = """\
VAR n = 1
VAR m = 7
VAR word = "tea"
VAR flag = false
CONST LIMIT = 3
LIST kit = rope, (lamp), key = 5
LIST mood = (calm), cross
VAR bag = (rope, key)
"""
HELPERS = """\
=== function twice(x)
~ return x * 2
=== function bump(ref x)
~ x = (x + 1) % 9
=== function say(x)
{x > 2: many|few} {~up|down|out}
=== aside(x)
Aside {x}.
+ [stay] Stayed.
+ go {&on|off}
- ->->
=== offers(-> back)
+ [offer] Taken. -> back
"""


def program(seed, knots=3):
    return _Writer(seed, knots).story()


class _Writer:
    def __init__(self, seed, knots):
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.knots = knots
        self.names = 0

    def chance(self, odds):
        return self.random.random() < odds

    def story(self):
        lines = [PRELUDE, "-> k0"]
        for knot in range(self.knots):
            self.onward = f"k{knot + 1}" if knot + 1 < self.knots else "last"
            self.counted, self.temps = [f"k{knot}", self.onward], []
            lines.append(self.pick([f"=== k{knot} ===", f"== k{knot}"]))
            if self.chance(0.3):
                lines += [*self.statements(1), "-> part"] * self.chance(0.5) + ["= part"]
            self.temps = ["t"]
            lines += [f"~ temp t = {self.random.randrange(5)}", *self.weave(1), f"- -> {self.onward}"]
        return "\n".join([*lines, "=== last", "The end.", "-> END", HELPERS])

    def label(self):
        if not self.chance(0.25):
            return ""
        self.names += 1
        self.counted.append(f"l{self.names}")
        return f"(l{self.names}) "

    def weave(self, depth):
        lines = self.statements(2) if depth == 1 else []
        for section in range(self.random.randint(1, 3 if depth == 1 else 2)):
            if section or (depth == 1 and self.chance(0.2)):
                lines += ["- " * depth + self.label() + self.pick(["", self.line()]), *self.statements(1)]
            if self.chance(0.1):
                lines.append(f"<- offers(-> {self.onward})")
            for _ in range(self.random.randint(1, 3)):
                lines += [self.choice(depth), *self.statements(1)]
                if depth < 3 and self.chance(0.25):
                    lines += self.weave(depth + 1)
                elif self.chance(0.15):
                    lines.append(f"-> {self.onward}")
        return [self.pick(["", "  ", "\t"]) + line for line in lines]

    def choice(self, depth):
        bullets = self.pick(["*", "* ", "+ "]) * depth + " " + self.label()
        conditions = "".join(f"{{{self.condition()}}} " for _ in range(self.pick([0, 0, 0, 1, 2])))
        start, inside, after = (self.pick(WORDS) + self.text(1) + self.tag() for _ in range(3))
        forms = [
            f"x {start}",
            f"x {start}[{inside}]{after}",
            f"[{inside}]",
            f"[{inside}] {after}",
            f"x {start}[]",
        ]
        # Glue after a fallback would reach back past the choice.
        text = (
            "->\nFell back."
            if self.chance(0.08)
            else self.pick(forms) + self.pick(["", "", "", " -> aside(n) ->"])
        )
        return bullets + conditions + text

    def statements(self, depth):
        return [line for _ in range(self.random.randint(0, 2)) for line in self.statement(depth)]

    def statement(self, depth):
        kind = self.random.randrange(12 if depth else 8)
        if kind < 5:
            return [self.line() + self.pick(["", "", "", " // note", " /* note */"])]
        if kind < 7:
            logic = [
                f"n = (1 + {self.number(2)}) % 50",
                "m++",
                "n -= 2",
                "bump(m)",
                "flag = not flag",
                "kit += key",
            ]
            return ["~ " + self.pick([*logic, 'word = "a {say(n)}"', "bag -= rope", "say(m)", "mood++"])]
        if kind == 7:
            return [self.pick([f"-> aside({self.number(1)}) ->", "# alone", "", "~ SEED_RANDOM(4)"])]

        def body():
            return [self.line(), *self.statements(depth - 1)]

        if kind == 8:
            return [f"{{{self.condition()}:", *body(), *self.pick([[], ["- else:", *body()]]), "}"]
        if kind == 9:
            branches = [line for _ in range(2) for line in (f"- {self.condition()}:", *body())]
            return ["{", *branches, *self.pick([[], [f"- else: {self.line()}"]]), "}"]
        if kind == 10:
            return [
                f"{{ {self.number(1)}:",
                "- 1:",
                *body(),
                f"- 2: {self.line()}",
                *["- else: z"] * self.chance(0.5),
                "}",
            ]
        how = self.pick(["stopping", "cycle", "once", "shuffle", "shuffle once", "shuffle stopping"])
        return [f"{{{how}:", f"- {self.line()}", "-", *body(), *["-"] * self.chance(0.3), "}"]

    def line(self):
        start = self.pick(["A ", "B", "<> ", "{n} ", "C "])
        return start + self.text(2) + self.pick(["", "", "", " <>", "  "]) + self.tag()

    def tag(self):
        return self.pick([" # t", " #a #b c", "# n {n}", " # {say(m)}"]) if self.chance(0.15) else ""

    def text(self, depth):
        return "".join(
            self.piece(depth) + self.pick(["", " ", " "]) for _ in range(self.random.randint(1, 3))
        )

    def piece(self, depth):
        kind = self.random.randrange(9 if depth else 5)
        if kind < 4:
            return self.pick(WORDS)
        if kind == 4:
            return (
                "{"
                + self.pick([self.number(1), "word", "kit", "say(n)", "LIST_ALL(mood)", '"a" + "{say(m)}"'])
                + "}"
            )
        if kind < 7:
            return (
                f"{{{self.condition()}:{self.text(depth - 1)}{self.pick(['', '|' + self.text(depth - 1)])}}}"
            )
        items = [f"w {self.text(depth - 1)}", *(self.pick(["", self.text(depth - 1)]) for _ in range(2))]
        return "{" + self.pick(["", "&", "!", "~"]) + "|".join(items) + "}"

    def number(self, depth):
        if depth and self.chance(0.6):
            a, b = self.number(depth - 1), self.number(depth - 1)
            forms = [f"{a} + {b}", f"{a} - {b}", f"{a} * {b}", f"{a} / LIMIT", f"{a} mod 3", f"({a} + {b})"]
            return self.pick([*forms, f"twice({a})", f"MIN({a}, {b})", f"0 + -{a}", "RANDOM(1, 6)"])
        counts = [
            "TURNS()",
            "CHOICE_COUNT()",
            f"TURNS_SINCE(-> {self.pick(self.counted)})",
            "LIST_COUNT(kit)",
        ]
        return self.pick(
            ["n", "m", "2", "5", "LIMIT", *self.temps, self.pick(self.counted), self.pick(counts)]
        )

    def condition(self):
        test = f"{self.number(1)} {self.pick(['<', '>', '==', '!=', '<=', '>='])} {self.number(1)}"
        simple = self.pick(
            ["flag", "not flag", "true", "kit ? lamp", "bag hasnt (rope, key)", 'word == "tea"']
        )
        return self.pick([test, simple, f"{test} {self.pick(['and', 'or', '&&', '||'])} {simple}"])
