"""The proof's page: the pack's own texts, and then each episode's script."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lastwords.author.proof.script import ScriptPages, as_html
from lastwords.bundled import ASSETS, INCLUDE
from lastwords.errors import LastWordsError
from lastwords.game.config import EpisodeConfig
from lastwords.game.pack import Pack
from lastwords.storage.outputs import write_page
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.window import size_of


def export_proof(path: Path, target: Path) -> list[str]:
    """Returns notices for the author."""
    if target.suffix.lower() not in (".html", ".htm"):
        raise LastWordsError(f"{target}: a proof is a web page. Give a name that ends in .html.")
    return write_page(target, proof_of(load_pack(path)), "proof")


def proof_of(pack: Pack) -> str:
    spec, numbers = pack.spec, range(1, len(pack.spec.episodes) + 1)
    words = pack.words
    version = words("proof.version", version=spec.version) if spec.version else ""
    byline = " · ".join(filter(None, [spec.author, version]))
    links = "".join(f'<li><a href="#e{n}">{as_html(pack.title_of(n))}</a></li>' for n in numbers)
    anchors: dict[object, str] = {}
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{as_html(spec.language.replace("_", "-"))}">',
            '<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{as_html(words('proof.title', title=spec.title))}</title>",
            f"<style>\n{(ASSETS / 'proof.css').read_text('utf-8')}</style>",
            f"<main>\n<h1>{as_html(spec.title)}</h1>",
            *(f"<p>{as_html(text)}</p>" for text in (spec.tagline, byline) if text),
            f'<p class="key">{as_html(words("proof.key"))}</p>',
            f'<label class="key"><input type="checkbox"> {as_html(words("proof.hide_logic"))}</label>',
            f'<nav><ol>{links}</ol><a href="#keys">story.yaml</a></nav>',
            *(row for number in numbers for row in _episode(pack, number, anchors)),
            '<h2 id="keys">story.yaml</h2>',
            *_keys(pack),
            "</main>\n</html>\n",
        ]
    )


def _episode(pack: Pack, number: int, anchors: dict[object, str]) -> Iterator[str]:
    config = EpisodeConfig(pack, load_tokenizer(pack.spec.tokenizer), number)
    compiled = pack.script(number).compiled
    yield f'<h2 id="e{number}">{number}. {as_html(pack.title_of(number))}</h2>'
    sizes = {"budget": config.budget, "rules": size_of(config.opening()), "allowance": config.episode.carry}
    yield f'<p class="key">{as_html(pack.words("proof.figures", **sizes))}</p>'
    pages, own = ScriptPages(pack, config.tokenizer, compiled, anchors), compiled.tree.position.file
    for file in sorted(compiled.sources, key=own.__ne__):
        if file not in anchors and not file.endswith(INCLUDE):
            anchors[file] = ""
            yield f'<p class="file">{as_html(file.removeprefix(f"{pack.folder}/"))}</p>'
            yield from pages.rows(file)


def _keys(pack: Pack) -> Iterator[str]:
    spec, words = pack.spec, pack.words
    rules = [("system", spec.system), ("tools", spec.tools), *spec.engram.parts.items()]
    for number, episode in enumerate(spec.episodes, 1):
        rules += [
            (words("proof.in_episode", key="system", number=number), episode.system or ""),
            (words("proof.in_episode", key="tools", number=number), episode.tools or ""),
        ]
        if clipboard := episode.clipboard:
            rules += [*clipboard.roles.items(), *((each.id, each.title) for each in clipboard.features)]
    yield from _list(words("proof.given"), rules)
    yield from _list(
        words("proof.facts"), ((name, fact.says or fact.label or name) for name, fact in spec.facts.items())
    )
    yield from _list(words("proof.endings"), spec.endings.items())
    yield from _list(words("proof.hints"), spec.hints.items())


def _list(heading: str, entries: Iterable[tuple[str, str]]) -> Iterator[str]:
    if rows := [f"<dt>{as_html(name)}</dt><dd>{as_html(text)}</dd>" for name, text in entries if text]:
        yield f"<h3>{as_html(heading)}</h3>\n<dl>{''.join(rows)}</dl>"
