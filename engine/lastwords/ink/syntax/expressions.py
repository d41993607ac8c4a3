"""Values, calls and operators."""

import re
from abc import ABC, abstractmethod

from lastwords.ink import tree
from lastwords.ink.limits import WHOLE_NUMBER
from lastwords.ink.syntax.cursor import NAME_CHARACTER, Cursor, Mismatch

# Unlike most languages, ink binds `and` and `or` equally, and each of + - * / % tighter than the last.
_LEVELS = ("&& ||", "== != <= >= < >", "? !? ^", "+", "-", "*", "/", "%")
_BINDING = {operator: level for level, group in enumerate(_LEVELS, 1) for operator in group.split()}
_SYMBOLS = {"and": "&&", "or": "||", "has": "?", "hasnt": "!?", "mod": "%"}
_OPERATOR = re.compile(r"[ \t]*(&&|\|\||[=!<>]=|!\?|-(?!>)|[<>?^+*/%]|(?:and|or|hasnt|has|mod)(?=[ \t(]))")
_PREFIX = re.compile(rf"-|!|not(?!{NAME_CHARACTER})")
_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_OPENING = re.compile(r"[ \t]*\(")
_LARGEST_DECIMAL = 3.4e38


class ExpressionParser(Cursor, ABC):
    @abstractmethod
    def string(self) -> tree.String:
        """A string holds story text, which the next layer reads."""

    def expression(self, above: int = 0) -> tree.Node:
        self.descend()
        try:
            left = self._operand()
            while found := _OPERATOR.match(self.text, self.at):
                operator = _SYMBOLS.get(found[1], found[1])
                if _BINDING[operator] <= above:
                    break
                self.at = found.end()
                right = self.expression(_BINDING[operator])
                left = tree.Binary(self.position(found.start(1)), operator, left, right)
            return left
        finally:
            self.depth -= 1

    def arguments(self) -> list[tree.Node] | None:
        if not self.match(_OPENING):
            return None
        return [self.expression() for _ in self.bracketed_items("argument")]

    def _operand(self) -> tree.Node:
        self.skip_spaces()
        position = self.here()
        if self.take("->"):
            return tree.DivertValue(position, self.dotted_name("the name of a knot, stitch or label"))
        if prefix := self.match(_PREFIX):
            operand = self.expression(above=len(_LEVELS))
            if isinstance(operand, tree.Number):
                return tree.Number(position, -operand.value if prefix[0] == "-" else not operand.value)
            return tree.Unary(position, "-" if prefix[0] == "-" else "!", operand)
        if self.sees('"'):
            return self.string()
        if self.sees("("):
            return self._list_value() or self._bracketed()
        start = self.at
        if self.name() is None:
            return self.number()
        self.at = start
        name = self.dotted_name("a name")
        if name in ("true", "false"):
            return tree.Number(position, name == "true")
        arguments = self.arguments()
        return tree.Name(position, name) if arguments is None else tree.Call(position, name, arguments)

    def number(self) -> tree.Number:
        position, start = self.here(), self.at
        digits = self.match(_NUMBER)
        if not digits:
            raise self.expected("a value")
        value = float(digits[0])
        if value > (_LARGEST_DECIMAL if digits[1] else WHOLE_NUMBER):
            raise Mismatch(start, f"This number is too large. Whole numbers go up to {WHOLE_NUMBER}.")
        return tree.Number(position, value if digits[1] else int(value))

    def _list_value(self) -> tree.ListValue | None:
        """`(a)` is read as a list too. Only the declarations can tell that it is a name in brackets."""
        position, start = self.here(), self.at
        self.at += 1
        items: list[tree.Name] = []
        self.skip_spaces()
        while not self.take(")"):
            separated = not items or self.take(",")
            self.skip_spaces()
            item = self.at
            if not separated or self.name() in (None, "true", "false"):
                self.at = start
                return None
            self.at = item
            items.append(tree.Name(self.here(), self.dotted_name("a list item")))
            self.skip_spaces()
        return tree.ListValue(position, items)

    def _bracketed(self) -> tree.Node:
        self.at += 1
        inner = self.expression()
        self.expect(")", "to close the bracket")
        return inner
