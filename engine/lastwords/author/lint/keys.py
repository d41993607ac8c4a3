"""story.yaml against the scripts and the tokenizer: events, endings, jobs, budgets and allowances."""

from collections.abc import Iterator

from lastwords.author.findings import Finding, Severity
from lastwords.errors import LastWordsError, unknown_name
from lastwords.game.config import ROOM_TO_LIVE, EpisodeConfig
from lastwords.game.pack import has_path, missing_knot
from lastwords.ink import Compiled
from lastwords.storage.packs.loading import PackOnDisk
from lastwords.storage.yaml_text import KeyPath
from lastwords.window.memory import Memory, cost_of
from lastwords.window.window import size_of


class KeyReader:
    def __init__(self, found: PackOnDisk) -> None:
        self._found = found
        self._pack = found.pack
        self._spec = found.pack.spec

    def at(self, severity: Severity, kind: str, path: KeyPath, message: str) -> Finding:
        keys = self._found.keys
        file, line = (keys.name, keys.line_of(path)) if keys else (str(self._found.root), 1)
        return Finding(severity, file, line, message, kind)

    def events(self, number: int, compiled: Compiled) -> Iterator[Finding]:
        for event, path in self._pack.episode(number).events.items():
            if not has_path(compiled, path):
                knots = compiled.knots.values()
                known = [knot.name for knot in knots if has_path(compiled, knot.name)]
                if "." in path:
                    known += [f"{knot.name}.{stitch}" for knot in knots for stitch in knot.stitches]
                problem = missing_knot(path, known)
                if path in compiled.knots:
                    problem = f'"{path}" is a function or has parameters. An event needs a plain knot.'
                yield self.at(
                    "error", "name", ("episodes", number - 1, "events", event), f"{event}: {problem}"
                )

    def budget(self, config: EpisodeConfig) -> Iterator[Finding]:
        rules = size_of(config.opening())
        if config.budget - rules < ROOM_TO_LIVE:
            problem = (
                f"a budget of {config.budget} cannot work: the rules take {rules} tokens, and a life "
                f"needs at least {ROOM_TO_LIVE} more. Raise `budget`, or shorten `system`."
            )
            yield self.at("error", "budget", ("episodes", config.number - 1, "budget"), problem)

    def allowances(self, config: EpisodeConfig) -> Iterator[Finding]:
        episode, here = config.episode, ("episodes", config.number - 1)
        yield from self._allowance(config, (*here, "carry"), episode.carry)
        largest = episode.carry
        if quicksave := episode.quicksave:
            yield from self._allowance(config, (*here, "quicksave", "allowance"), quicksave.allowance)
            largest = max(largest, quicksave.allowance)
            if quicksave.allowance < episode.carry:
                problem = "this allowance is less than `carry`, so nobody gains by saving. Raise it."
                yield self.at("warning", "budget", (*here, "quicksave", "allowance"), problem)
        parts = self._spec.engram.parts.values()
        engram = cost_of((Memory("engram", part) for part in parts), config.tokenizer)
        if episode.engram == "carried" and engram > largest:
            problem = f"the engram costs {engram} tokens, and no allowance here holds it. Raise one."
            yield self.at("warning", "budget", (*here, "engram"), problem)

    def _allowance(self, config: EpisodeConfig, path: KeyPath, wanted: int) -> Iterator[Finding]:
        smallest = cost_of([Memory("note", "x")], config.tokenizer)
        if config.allowance(wanted) < wanted:
            is_written = self._found.keys is not None and path in self._found.keys.lines
            problem = (
                f"an allowance of {wanted} cannot work: after the rules, a budget of {config.budget} has "
                f"room to carry {config.allowance(wanted)} at most, and then none to live in. "
                f"Lower `{path[-1]}`, or raise `budget`."
            )
            yield self.at("error" if is_written else "warning", "budget", path, problem)
        elif 0 < wanted < smallest:
            problem = f"an allowance of {wanted} holds nothing: a note of one word costs {smallest}."
            yield self.at("warning", "budget", path, f"{problem} Raise `{path[-1]}`.")

    def jobs(self) -> Iterator[Finding]:
        for name, job in self._spec.jobs.items():
            try:
                self._pack.read(job.file)
            except LastWordsError as refusal:
                yield self.at("error", "name", ("jobs", name, "file"), str(refusal))

    def hints(self) -> Iterator[Finding]:
        for name in self._spec.hints:
            if name not in self._spec.endings:
                problem = f"in `endings` {unknown_name('ending', name, self._spec.endings)}"
                yield self.at("error", "name", ("hints", name), problem)

    def episode_ids(self) -> Iterator[Finding]:
        """Two with the same `id` are refused on loading, but an episode that has none goes by its file."""
        first: dict[str, int] = {}
        for index, episode in enumerate(self._spec.episodes):
            name = episode.id or episode.file
            if first.setdefault(name, index) != index:
                problem = f'a save knows this episode as "{name}", and episode {first[name] + 1} too.'
                yield self.at(
                    "warning", "name", ("episodes", index), f"{problem} Give it an `id` of its own."
                )
