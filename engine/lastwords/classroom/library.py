"""Finding, checking and copying lesson files."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lastwords.bundled import ASSETS
from lastwords.classroom.examiner import LIVE_EXHIBITS, LIVE_FIGURES
from lastwords.classroom.experiments import KINDS
from lastwords.classroom.lesson import PLACEHOLDER, Findings, Lesson, Problem, Slide, Trial
from lastwords.errors import LastWordsError, unknown_name
from lastwords.storage.files import MEGABYTE, read_text
from lastwords.storage.migrations.lessons import upgraded_lesson
from lastwords.storage.outputs import write_new
from lastwords.storage.validation import Mistakes, only_text, validated
from lastwords.storage.yaml_text import KeyPath, parse_yaml, yes_or_no
from lastwords.text import printable

BUNDLED = ASSETS / "lessons"
LARGEST_LESSON = MEGABYTE

_SWITCHES = ("extra", "live", "typing")
_FILE_NAME = re.compile(r"(\d*)[-_ ]*(.*)", re.DOTALL)


class Shelved(NamedTuple):
    """A lesson, with the number and the name that its file's name gives it: `2-window.yaml`."""

    number: str
    name: str
    lesson: Lesson


def lesson_files(wanted: Sequence[str] = ()) -> list[Path]:
    """Each of `wanted` is a bundled lesson's number or name, a file, or a folder of files."""
    bundled = _files_in(BUNDLED)
    by_name = {key: path for path in bundled for key in (path.stem, *_number_and_name(path))}
    files = []
    for each in wanted:
        path = Path(each)
        if each.lower() in by_name:
            files.append(by_name[each.lower()])
        elif path.is_dir():
            files += _files_in(path)
        elif path.exists() or path.suffix or len(path.parts) > 1:
            files.append(path)
        else:
            problem = unknown_name("lesson", each, (_number_and_name(path)[1] for path in bundled))
            raise LastWordsError(
                f"{problem[0].upper()}{problem[1:]} `lastwords class --list` shows them all."
            )
    return files or bundled


def load_lesson(path: Path) -> Shelved:
    document = parse_yaml(read_text(path, LARGEST_LESSON), str(path), _plain)
    data = document.data
    if not isinstance(data, dict) or not isinstance(data.get("kind"), str):
        problem = "a lesson needs the key `kind`. `lastwords class --copy DIR` gives lessons to start from."
        raise Mistakes(document, [(("kind",) if isinstance(data, dict) else (), problem)])
    if data["kind"] not in KINDS:
        raise Mistakes(document, [(("kind",), unknown_name("kind of lesson", data["kind"], KINDS))])
    lesson = validated(document._replace(data=upgraded_lesson(only_text(data))), KINDS[data["kind"]])
    if problems := list(lesson.problems()):
        raise Mistakes(document, problems)
    try:
        findings = lesson.run(Trial(lesson.budget))
    except LastWordsError as error:
        raise Mistakes(document, [(("budget",), str(error))]) from None
    for index, slide in enumerate(lesson.slides):
        problems += _unknown_names(slide, findings, ("slides", index))
    if all(slide.live for slide in lesson.slides):
        problems.append((("slides",), "at least one slide must work without a model. Remove a `live`."))
    if problems:
        raise Mistakes(document, problems)
    return Shelved(*_number_and_name(path), lesson)


def copy_lessons(files: Sequence[Path], folder: Path) -> list[Path]:
    """Never overwrites: a file of the same name may hold a teacher's edits."""
    copies = {folder / file.name: read_text(file, LARGEST_LESSON).encode() for file in files}
    write_new(copies)
    return list(copies)


def _files_in(folder: Path) -> list[Path]:
    files = [path for path in folder.iterdir() if path.suffix.lower() in (".yaml", ".yml")]
    files = [path for path in files if not path.name.startswith(".")]
    if not files:
        raise LastWordsError(
            f"{folder}: there is no .yaml file here. `--copy DIR` gives lessons to start from."
        )
    return sorted(files, key=lambda path: (int(_number_and_name(path)[0] or 0), path.name))


def _number_and_name(path: Path) -> tuple[str, str]:
    parts = _FILE_NAME.fullmatch(printable(path.stem))
    assert parts is not None
    return parts[1], parts[2]


def _plain(text: str, path: KeyPath) -> object:
    is_switch = len(path) == 3 and path[0] == "slides" and path[2] in _SWITCHES
    return yes_or_no(text) if is_switch else text


def _unknown_names(slide: Slide, findings: Findings, here: KeyPath) -> Iterator[Problem]:
    live = findings.live({}) if slide.live else Findings({}, {})
    figures = ["budget", *findings.figures, *live.figures, *(LIVE_FIGURES if slide.live else ())]
    exhibits = [*findings.exhibits, *live.exhibits, *(LIVE_EXHIBITS if slide.live else ())]
    texts: dict[KeyPath, str] = {(key,): getattr(slide, key) for key in ("title", "say", "source", "notes")}
    if isinstance(slide.points, dict):
        texts |= {("points", label): f"{label} {text}" for label, text in slide.points.items()}
    else:
        texts |= {("points", index): text for index, text in enumerate(slide.points)}
    used: list[tuple[KeyPath, str]] = [(("predict",), slide.predict)] if slide.predict else []
    for section, mapping in (("instead", slide.instead), ("big", slide.big)):
        for name, text in mapping.items():
            texts[section, name] = text if isinstance(text, str) else f"{text.title} {text.say}"
            used.append(((section, name), name))
    used += [(key, match[1]) for key, text in texts.items() for match in PLACEHOLDER.finditer(text)]
    for key, name in used:
        if name not in figures:
            yield (*here, *key), _unknown("figure", name, figures)
    for index, name in enumerate(slide.show):
        if name not in exhibits:
            yield (*here, "show", index), _unknown("exhibit", name, exhibits)


def _unknown(kind: str, name: str, names: list[str]) -> str:
    if name in (*LIVE_FIGURES, *LIVE_EXHIBITS):
        return f'the {kind} "{name}" comes from a live model. Add `live: true` to this slide.'
    problem = unknown_name(kind, name, names)
    return f"{problem} Choose from: {', '.join(names)}." if problem.endswith('".') else problem
