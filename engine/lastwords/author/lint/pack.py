"""Reading a whole pack, episode by episode."""

from collections.abc import Collection, Iterator

from lastwords.author.findings import Finding
from lastwords.author.lint import encodings, language, look, seams, story_map
from lastwords.author.lint.facts import FactReader
from lastwords.author.lint.keys import KeyReader
from lastwords.author.lint.script import ScriptReader
from lastwords.errors import LastWordsError
from lastwords.game.config import EpisodeConfig
from lastwords.game.pack import Script
from lastwords.ink import Compiled, CompileError, Diagnostic
from lastwords.storage.packs.loading import PackOnDisk
from lastwords.window.tokens import Tokenizer


class Reading:
    """`playable` counts the episodes, from the first, that the engine can start."""

    def __init__(self, found: PackOnDisk, tokenizer: Tokenizer) -> None:
        self.keys = KeyReader(found)
        pack = found.pack
        self.findings: list[Finding] = [
            *self.keys.jobs(),
            *self.keys.hints(),
            *self.keys.episode_ids(),
            *language.findings(pack, self.keys),
        ]
        map_findings = list(story_map.file_findings(pack, self.keys))
        self.findings += map_findings
        self.scripts: list[ScriptReader] = []
        numbers = range(1, len(found.pack.spec.episodes) + 1)
        runs = [self._read(EpisodeConfig(found.pack, tokenizer, number)) for number in numbers]
        self.playable = [*runs, False].index(False)
        if any(each.severity == "error" for each in map_findings):
            self.playable = 0
        self._is_whole = len(self.scripts) == len(numbers)
        self._facts = FactReader(pack, self.keys, self.scripts)
        if self._is_whole:
            self.findings += (*self._facts.findings(), *seams.respelt_variables(self.scripts))
            self.findings += encodings.findings(pack)
        if self.playable == len(numbers):
            self.findings += look.findings(pack, self.keys, [each.compiled for each in self.scripts])
        if self._is_whole and self.playable:
            scripts = [Script(each.compiled) for each in self.scripts]
            self.findings += story_map.variable_findings(pack, self.keys, scripts)

    def idle_facts(self, told_in_play: Collection[str]) -> Iterator[Finding]:
        if self._is_whole:
            yield from self._facts.idle(told_in_play)

    def _read(self, config: EpisodeConfig) -> bool:
        number = config.number
        fatal = list(self.keys.budget(config))
        self.findings += fatal or self.keys.allowances(config)
        try:
            compiled = _compiled(config)
        except CompileError as failure:
            self.findings += map(_from_compiler, failure.diagnostics)
            return False
        except LastWordsError as refusal:
            self.findings.append(
                self.keys.at("error", "name", ("episodes", number - 1, "file"), str(refusal))
            )
            return False
        script = ScriptReader(config, compiled)
        self.scripts.append(script)
        events = list(self.keys.events(number, compiled))
        self.findings += (*events, *map(_from_compiler, compiled.warnings), *script.findings())
        self.findings += () if events else seams.last_scene(script)
        return script.runs and not fatal and not events


def _compiled(config: EpisodeConfig) -> Compiled:
    """The pack keeps a script that agrees with story.yaml, which saves compiling it again to play."""
    try:
        return config.pack.script(config.number).compiled
    except CompileError:
        raise
    except LastWordsError:
        return config.pack.compile(config.number)


def _from_compiler(diagnostic: Diagnostic) -> Finding:
    at = diagnostic.position
    kind = "loose-end" if "can run out" in diagnostic.message else "ink"
    return Finding(diagnostic.severity, at.file, at.line, diagnostic.message, kind)
