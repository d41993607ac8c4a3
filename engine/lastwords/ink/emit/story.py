"""Code for choices, gathers and knots, and the story as a whole."""

import json
from itertools import count

from lastwords.ink import tree
from lastwords.ink.diagnostics import Report
from lastwords.ink.emit.containers import COUNTS_AT_START_ONLY, Container
from lastwords.ink.emit.content import ContentEmitter
from lastwords.ink.emit.expressions import variable_name
from lastwords.ink.flow import enters_first_stitch
from lastwords.ink.resolve import VISITS, Resolution
from lastwords.ink.weave import has_points

INK_VERSION = 21
_HAS_CONDITION, _HAS_START, _HAS_INSIDE, _IS_FALLBACK, _ONCE_ONLY = 1, 2, 4, 8, 16
# A gather that is fallen into nests in the one before. A long run starts afresh, lest it nest too deep.
_GATHERS_IN_A_RUN = 20


class StoryEmitter(ContentEmitter):
    def __init__(self, resolution: Resolution, report: Report) -> None:
        super().__init__(resolution, report)
        self._containers: dict[tree.Node, Container] = {}

    def go_on_from(self, earlier: "StoryEmitter", kept: set[str]) -> None:
        """For a story without the `kept` knots, which may still lead to them."""
        self._containers = dict(earlier._containers)
        self.room = earlier.room.rest(self.room.report)
        self.marks = earlier.marks.keeping(kept)

    def story(self, story: tree.Story) -> tuple[str, Container]:
        root = Container(story.position, self.room)
        self.inner_weave(story.body, root)
        self._containers[story.body.items[-1]].code.append("done")
        root.code.append("done")
        for knot in story.knots:
            self.knot = knot.name
            self._flow(knot, root)
        if self.resolution.names.globals:
            self._declarations(root)
        for instruction, key, place in self.links:
            instruction[key] = path = self._containers[place].path
            self.room.spend(len(path), place.position)
        for place, counts in self.resolution.counted.items():
            self._containers[place].counts |= counts | (
                0 if isinstance(place, tree.Flow) else COUNTS_AT_START_ONLY
            )
        root.seal()
        lists = {
            name: {item.name: item.value for item in definition.items}
            for name, definition in self.resolution.names.globals.items()
            if isinstance(definition, tree.ListDefinition)
        }
        whole = {"inkVersion": INK_VERSION, "root": root.code, "listDefs": lists}
        return json.dumps(whole, ensure_ascii=False, check_circular=False, separators=(",", ":")), root

    def _declarations(self, root: Container) -> None:
        variables = self.resolution.names.globals
        out = root.aside(root.latest_position, "global decl")
        out.code.append("ev")
        for name, variable in variables.items():
            out.note(variable.position)
            if isinstance(variable, tree.Global):
                self.expression(variable.value, out)
            elif included := {f"{name}.{item.name}": item.value for item in variable.items if item.included}:
                out.code.append({"list": included})
            else:
                out.code.append({"list": {}, "origins": [name]})
            out.code.append({"VAR=": name})
        out.code += ("/ev", "end")

    def _flow(self, flow: tree.Flow, outer: Container) -> None:
        out = self._aside(flow, outer, flow.name)
        out.code += ({"temp=": variable_name(each.name, each)} for each in reversed(flow.parameters))
        self.inner_weave(flow.body, out)
        if enters_first_stitch(flow):
            out.code.append(self.link("->", flow.stitches[0]))
        for stitch in flow.stitches:
            self._flow(stitch, out)

    def _aside(self, place: tree.Node, outer: Container, name: str) -> Container:
        out = self._containers[place] = outer.aside(place.position, name)
        return out

    def inner_weave(self, weave: tree.Weave, out: Container) -> None:
        if not has_points(weave):
            self.emit(weave.items, out)
            return
        whole = out.nest(weave.position)
        self.weave(weave, whole)
        out.note(whole.latest_position)

    def weave(self, weave: tree.Weave, whole: Container) -> None:
        out = run_start = whole
        choices, unlabelled = count(), count()
        gather = None
        run = 0
        for item in weave.items:
            if isinstance(item, tree.Choice):
                self._choice(item, out, f"c-{next(choices)}")
            elif isinstance(item, tree.Gather):
                gather, name = item, item.label or f"g-{next(unlabelled)}"
                if item.fallen_into and run < _GATHERS_IN_A_RUN:
                    out = self._containers[item] = out.nest(item.position, name)
                    run += 1
                else:
                    if item.fallen_into:
                        out.code.append(self.link("->", item))
                    run_start.note(out.latest_position)
                    out = run_start = self._aside(item, whole, name)
                    run = 0
            else:
                self.emit([item], out)
        run_start.note(out.latest_position)  # the flow leaves a run of gathers at the end of its first
        if gather and gather.rejoins:
            out.code.append(self.link("->", gather.rejoins))

    def _choice(self, choice: tree.Choice, outer: Container, name: str) -> None:
        """The text before `[` is emitted once, as `s`, and run twice: `$r` holds where to come back to."""
        outer.note(choice.position)
        out = outer.nest(choice.position) if choice.start else outer
        self._choice_point(choice, out)

        body = self._aside(choice, outer, name)
        if not choice.sticky:
            body.counts = VISITS | COUNTS_AT_START_ONLY
        if choice.start:
            body.code += ("ev", {"^->": f"{body.path}.$r2"}, "/ev", {"temp=": "$r"}, {"->": f"{out.path}.s"})
            body.nest(choice.position, "$r2")
        self.emit(choice.after, body)
        body.code.append("\n")
        self.emit(choice.body, body)
        if choice.rejoins:
            body.code.append(self.link("->", choice.rejoins))

    def _choice_point(self, choice: tree.Choice, out: Container) -> None:
        flags = self._offer(choice, out)
        if not choice.is_fallback:
            self.marks.add(out.next_path(), choice.position, "choice", self.knot)
        out.code.append(self.link("*", choice, flg=flags))

    def _offer(self, choice: tree.Choice, out: Container) -> int:
        """Work out the choice's text and condition. Returns the flags that say which of them there are."""
        flags = (0 if choice.sticky else _ONCE_ONLY) | (_IS_FALLBACK if choice.is_fallback else 0)
        if not (choice.start or choice.inside or choice.conditions):
            return flags
        out.code.append("ev")
        if choice.start:
            flags |= _HAS_START
            out.code += ({"^->": f"{out.path}.$r1"}, {"temp=": "$r"}, "str", {"->": ".^.s"})
            out.nest(choice.position, "$r1")
            out.code.append("/str")
            start = out.aside(choice.position, "s")
            self.capture(choice.start, start, marking=True)
            start.code.append({"->": "$r", "var": True})
        if choice.inside:
            flags |= _HAS_INSIDE
            out.code.append("str")
            self.capture(choice.inside, out)
            out.code.append("/str")
        for condition in choice.conditions:
            out.note(condition.position)
            self.expression(condition, out)
            if flags & _HAS_CONDITION:
                out.code.append("&&")
            flags |= _HAS_CONDITION
        out.code.append("/ev")
        out.note(choice.position)
        return flags
