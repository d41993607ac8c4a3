"""One file of a script as HTML: the source line by line, with its prose set apart from its logic."""

import re
from collections import defaultdict
from collections.abc import Iterator
from html import escape

from lastwords.author.proof.prices import messages_of, price_of
from lastwords.bundled import INCLUDE
from lastwords.errors import LastWordsError
from lastwords.game.pack import Pack, split_tag
from lastwords.ink import Compiled, tree, walk
from lastwords.storage.packs.names import name_of_tag
from lastwords.text import printable
from lastwords.window.tokens import Tokenizer

_DIVERT = re.compile(r"(-&gt;\s*)(\w+)")
_TURNING = re.compile(r"\s*(?:[-{}=]|<-)")  # a branch, a gather, a divert or a stitch
_NAMING_A_WAY = re.compile(r"\s*(?:=|[-{].*:)")
_MARKUP = re.compile(r"&lt;(/?(?:em|i|strong|b)|br ?/?)&gt;", re.IGNORECASE)
_TAGS_THAT_ARE_READ = ("consequence", "alt")
_SET_ASIDE = re.compile(
    rf"#\s*(?:{'|'.join(_TAGS_THAT_ARE_READ)})\s*:(?:\\.|\{{.*?\}}|(?!->|//)[^#|}}])*", re.IGNORECASE
)
_DEEPEST = 6


def as_html(text: str) -> str:
    return escape(printable(text))


class ScriptPages:
    """`anchors` are where each knot and file already stands on the page, so that none is shown twice."""

    def __init__(
        self, pack: Pack, tokenizer: Tokenizer, compiled: Compiled, anchors: dict[object, str]
    ) -> None:
        self._pack, self._tokenizer, self._compiled, self._anchors = pack, tokenizer, compiled, anchors
        self._book = pack.fact_book({})
        self._nodes: dict[tuple[str, int], list[tree.Node]] = defaultdict(list)
        self._unread: set[tree.Node] = set()
        for node in walk(compiled.tree):
            self._nodes[node.position.file, node.position.line].append(node)
            if _is_for_the_engine(node):
                self._unread.update(walk(node))
        for knot in compiled.knots.values():
            anchors.setdefault((knot.position.file, knot.name), f"k{len(anchors)}")

    def rows(self, file: str) -> Iterator[str]:
        """Prose that does not follow on from the row above is set apart, for when the logic is hidden."""
        turning = None
        for number, source in enumerate(self._compiled.sources[file].split("\n"), 1):
            nodes = self._nodes.get((file, number), [])
            flow = next((node for node in nodes if isinstance(node, tree.Flow)), None)
            if flow and (anchor := self._anchors.get((file, flow.name))) and source.lstrip().startswith("=="):
                style = ' class="logic"' if flow.is_function else ""
                yield f'<h3 id="{anchor}"{style}>{as_html(source.strip().strip("= "))}</h3>'
                turning = None
            elif source.strip():
                kind, row = self._row(number, source, nodes)
                if kind != "logic" and turning is not None:
                    yield f'<p class="apart">{as_html(turning)}</p>'
                    turning = None
                elif kind == "logic" and _TURNING.match(source):
                    turning = source.strip("-{}=: \t") if _NAMING_A_WAY.match(source) else ""
                yield row
                yield from self._asides(nodes)
                yield from self._files(nodes)

    def _row(self, number: int, source: str, nodes: list[tree.Node]) -> tuple[str, str]:
        """Its kind, and its HTML."""
        lines = (node for node in nodes if isinstance(node, tree.Line | tree.Choice))
        messages = [each for line in lines for each in messages_of(self._pack, line)]
        price = price_of(self._pack, self._tokenizer, messages)
        facts = {
            name: None for _, text, _ in messages for name, right in self._book.statements(text) if right
        }
        title = as_html(self._pack.words("proof.states"))
        labels = "".join(f' <small title="{title}">{as_html(name)}</small>' for name in facts)
        texts = [node for node in nodes if isinstance(node, tree.Text) and node not in self._unread]
        texts = [node for node in texts if node.text.strip()]
        is_choice = any(isinstance(node, tree.Choice) for node in nodes)
        kind = "choice" if is_choice else "said" if price else "told" if texts else "logic"
        depth = min(_DEEPEST, (len(source.expandtabs(4)) - len(source.expandtabs(4).lstrip()) + 2) // 4)
        return kind, (
            f'<div class="row {kind}"><i>{number}</i><p style="--depth:{depth}">'
            f"{self._marked(source, texts)}{labels}</p><data>{price or ''}</data></div>"
        )

    def _marked(self, source: str, texts: list[tree.Text]) -> str:
        pieces, at = [], len(source) - len(source.lstrip())
        for node in texts:
            text = node.text.strip()
            start = source.find(text, max(at, node.position.column - 1))
            end = start + len(text)
            if start < 0:  # it is written with escapes
                found = re.compile(r"\\?".join(map(re.escape, ["", *text]))).search(source, at)
                if found is None:
                    continue
                start, end = found.span()
            speaker, said = self._pack.split_line(text)
            prose = f"<b>{as_html(speaker)}:</b> {_prose(said)}" if speaker else _prose(text)
            pieces += [self._logic(source[at:start]), prose]
            at = end
        return "".join([*pieces, self._logic(source[at:].rstrip())])

    def _logic(self, source: str) -> str:
        def linked(match: re.Match[str]) -> str:
            knot = self._compiled.knots.get(match[2])
            anchor = (
                knot
                and not knot.position.file.endswith(INCLUDE)
                and self._anchors[knot.position.file, knot.name]
            )
            return f'{match[1]}<a href="#{anchor}">{match[2]}</a>' if anchor else match[0]

        source = _SET_ASIDE.sub("", source)
        return f"<code>{_DIVERT.sub(linked, as_html(source))}</code>" if source.strip() else source

    def _asides(self, nodes: list[tree.Node]) -> Iterator[str]:
        """Words that a player reads, though they are written in a tag."""
        for tag in (node for node in nodes if isinstance(node, tree.Tag)):
            if (name := name_of_tag(tag)) in _TAGS_THAT_ARE_READ:
                parts = (part.text if isinstance(part, tree.Text) else "…" for part in tag.parts)
                label, text = self._pack.words(f"proof.{name}"), split_tag("".join(parts))[1]
                yield f'<p class="aside"><b>{as_html(label)}</b> {as_html(text)}</p>'

    def _files(self, nodes: list[tree.Node]) -> Iterator[str]:
        for tag, file in (split_tag(node.literal or "") for node in nodes if isinstance(node, tree.Tag)):
            if tag in ("attach", "poem") and (tag, file) not in self._anchors:
                self._anchors[tag, file] = ""
                try:
                    text = self._pack.attachment(file)
                except LastWordsError as refusal:
                    text = str(refusal)
                yield f"<pre>{as_html(text.rstrip())}</pre>"


def _prose(text: str) -> str:
    """Markup is shown as the logic is, since a stretch of text may open a style that another closes."""
    return _MARKUP.sub(r"<code>\g<0></code>", as_html(text))


def _is_for_the_engine(node: tree.Node) -> bool:
    """A tag or a one-word string is no prose. A string of several words may be read."""
    if isinstance(node, tree.Tag):
        return True
    return isinstance(node, tree.String) and node.literal is not None and " " not in node.literal.strip()
