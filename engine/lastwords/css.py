"""An author's stylesheet, cleaned so that it loads nothing but files of the pack."""

from collections.abc import Callable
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


def clean_css(source: str, address_of: Callable[[str], str]) -> CleanCss:
    """`address_of` gives the address of a file by the author's name for it, or raises `LastWordsError`."""
    cleaner = _Cleaner(address_of)
    rules = tinycss2.parse_stylesheet(source, skip_comments=True)
    text = "".join(cleaner.rule(each) for each in rules)
    return CleanCss(text, tuple(cleaner.removed))


class _Cleaner:
    def __init__(self, address_of: Callable[[str], str]) -> None:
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
            rule.prelude = self._tokens(rule.prelude, 1)
            rule.content = self._tokens(rule.content, 1)
        return str(rule.serialize())

    def _tokens(self, tokens: list[ast.Node], depth: int) -> list[ast.Node]:
        return [self._token(each, depth) for each in tokens]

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
