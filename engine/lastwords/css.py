"""An author's stylesheet, cleaned so that it loads nothing but files of the pack.

The page keeps a line's own classes in `data-class`, so that one called `side` or `key` does not meet the
page's class of that name. Selectors are rewritten to match.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

import tinycss2
from tinycss2 import ast

from lastwords.errors import LastWordsError

DEEPEST = 50

_NAMING_A_FILE = ("url", "src")
_NAMING_SEVERAL = ("image", "image-set", "-webkit-image-set")


class Removal(NamedTuple):
    line: int
    reason: str


class CleanCss(NamedTuple):
    text: str
    removed: tuple[Removal, ...]


def clean_css(source: str, address_of: Callable[[str], str], own_classes: Collection[str] = ()) -> CleanCss:
    """`address_of` gives the address of a file by the author's name for it, or raises `LastWordsError`.

    A selector of one of `own_classes` matches only the author's lines. Any other matches the page too.
    """
    cleaner = _Cleaner(address_of, own_classes)
    rules = tinycss2.parse_stylesheet(source, skip_comments=True)
    text = "".join(cleaner.rule(each) for each in rules)
    return CleanCss(text, tuple(cleaner.removed))


class _Cleaner:
    def __init__(self, address_of: Callable[[str], str], own_classes: Collection[str]) -> None:
        self._own_classes = own_classes
        self.removed: list[Removal] = []
        self._address_of = address_of

    def rule(self, rule: ast.Node) -> str:
        if isinstance(rule, ast.AtRule) and rule.content is None:  # @import and its like have no block
            self.removed.append(Removal(rule.source_line, f"@{rule.at_keyword} is not allowed here."))
            return ""
        if isinstance(rule, ast.ParseError):
            self.removed.append(Removal(rule.source_line, "this is not a whole rule. Is a brace missing?"))
            return ""
        if isinstance(rule, ast.AtRule | ast.QualifiedRule):
            rule.prelude = self._tokens(rule.prelude, 1, is_after_at=isinstance(rule, ast.AtRule))
            rule.content = self._tokens(rule.content, 1)
        return str(rule.serialize())

    def _tokens(self, tokens: list[ast.Node], depth: int, *, is_after_at: bool = False) -> list[ast.Node]:
        """A full stop before a name begins a class, except straight after an at-word, as in `@layer a.b`."""
        cleaned: list[ast.Node] = []
        for token in tokens:
            if isinstance(token, ast.AtKeywordToken):
                is_after_at = True
            elif isinstance(token, ast.CurlyBracketsBlock) or token == ";":
                is_after_at = False
            if isinstance(token, ast.IdentToken) and cleaned and cleaned[-1] == "." and not is_after_at:
                cleaned[-1] = self._class(token)
            else:
                cleaned.append(self._token(token, depth))
        return cleaned

    def _class(self, name: ast.IdentToken) -> ast.Node:
        selector = f"[data-class~={name.serialize()}]"
        if name.value not in self._own_classes:
            selector = f":is(.{name.serialize()}, {selector})"
        return ast.LiteralToken(name.source_line, name.source_column, selector)

    def _token(self, token: ast.Node, depth: int) -> ast.Node:
        if depth > DEEPEST:
            return self._nothing(token, f"brackets are nested more than {DEEPEST} deep.")
        if isinstance(token, ast.ParseError):
            return self._nothing(token, "a quote or a bracket is out of place.")
        if isinstance(token, ast.URLToken):
            return self._file(token, token.value)
        if isinstance(token, ast.FunctionBlock):
            if token.lower_name in _NAMING_A_FILE:
                names = [each.value for each in token.arguments if isinstance(each, ast.StringToken)]
                return self._file(token, "".join(names))
            if token.lower_name in _NAMING_SEVERAL:
                return self._nothing(token, f"{token.name}() is not allowed here. Use url().")
            token.arguments = self._tokens(token.arguments, depth + 1)
        elif isinstance(token, ast.CurlyBracketsBlock | ast.ParenthesesBlock | ast.SquareBracketsBlock):
            token.content = self._tokens(token.content, depth + 1)
        return token

    def _file(self, token: ast.Node, name: str) -> ast.Node:
        try:
            address = self._address_of(name)
        except LastWordsError as refusal:
            return self._nothing(token, str(refusal))
        return ast.URLToken(token.source_line, token.source_column, address, f"url({address})")

    def _nothing(self, token: ast.Node, reason: str) -> ast.Node:
        self.removed.append(Removal(token.source_line, reason))
        return ast.IdentToken(token.source_line, token.source_column, "none")
