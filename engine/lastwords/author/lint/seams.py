"""Where a story is joined up: from a waking back into its scenes, and from one episode into the next."""

from collections.abc import Iterator

from lastwords.author.findings import Finding, warning
from lastwords.author.graph import Graph
from lastwords.author.lint.script import ScriptReader
from lastwords.ink import tree

_ENDS_A_LIFE = ("fork", "quicksave")


def last_scene(reader: ScriptReader) -> Iterator[Finding]:
    """After the last scene `-> resume` has nowhere to go, so a death in it ends the episode."""
    config = reader.config
    script = config.pack.script(config.number)
    name, scene = next(reversed(script.scenes.items()), ("", None))
    wake = config.episode.events.get("wake")
    if scene is None or scene.has_reentry or scene.next or not wake:
        return
    graph = Graph(script, [wake])
    waking = graph.following(graph.events, detours=False)
    targets = {node.target.partition(".")[0] for node in waking if isinstance(node, tree.Divert)}
    if targets & {"resume", "pick_up", *script.scenes} != {
        "resume"
    }:  # with other ways on, only play can tell
        return
    ahead = graph.following(filter(None, [graph.names.place(name, graph.names.top)]), detours=False)
    can_die = any(line.speaker and not ahead.isdisjoint(line.parts) for line in reader.lines) or any(
        isinstance(node, tree.Evaluation) and node.call.name in _ENDS_A_LIFE for node in ahead
    )
    if can_die:
        yield warning(
            "scene",
            reader.compiled.knots[name].position,
            f"{name} is the last scene and has no `reentry`, so after a death in it `-> resume` ends the "
            "episode, with the rest unread. To take the scene again from its start, put these two lines "
            "under its `# scene`: `-> reentry` and `= reentry`.",
        )


def respelt_variables(scripts: list[ScriptReader]) -> Iterator[Finding]:
    """A variable passes to a later episode only by its very name."""
    earlier: dict[str, tuple[str, int]] = {}
    spelt: set[str] = set()
    for script in scripts:
        names = script.compiled.variables
        for node in script.nodes:
            if isinstance(node, tree.Global | tree.ListDefinition) and node.name in names:
                other, number = earlier.get(_folded(node.name), (node.name, 0))
                if node.name not in spelt and other not in names:
                    yield warning(
                        "name",
                        node.position,
                        f'episode {number} has "{other}", and "{node.name}" will not get its value. '
                        "Spell the two alike.",
                    )
        spelt.update(names)
        earlier |= {_folded(name): (name, script.config.number) for name in names}


def _folded(name: str) -> str:
    return name.replace("_", "").casefold()
