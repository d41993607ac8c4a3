"""Surgery on ink's saved state, in its standard JSON form."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

State = dict[str, Any]

_FLOW = "DEFAULT_FLOW"


def dumped(state: State) -> str:
    return json.dumps(state, ensure_ascii=False)


def empty_list(origins: list[str]) -> State:
    return {"list": {}, "origins": origins}


def with_origins(saved: str, emptied: Mapping[str, list[str]]) -> str:
    if not emptied:
        return saved
    state = json.loads(saved)
    state["variablesState"] |= {name: empty_list(origins) for name, origins in emptied.items()}
    return dumped(state)


def has_ended(state: State) -> bool:
    """After `-> END`, unlike `-> DONE`, ink forgets where it was."""
    return "previousContentObject" not in state["flows"][_FLOW]["callstack"]["threads"][-1]


def threads_made(state: State) -> int:
    count: int = state["flows"][_FLOW]["callstack"]["threadCounter"]
    return count


def with_choices(state: State, source: State, threads: int) -> State:
    """Each choice owns a numbered thread; counting on from `threads` keeps new ones apart from these."""
    flow, choices = state["flows"][_FLOW], source["flows"][_FLOW]
    fresh = flow | {
        "currentChoices": choices["currentChoices"],
        "choiceThreads": choices.get("choiceThreads", {}),
        "callstack": flow["callstack"] | {"threadCounter": threads},
    }
    return state | {"flows": {_FLOW: fresh}}


def with_changes(earlier: Sequence[str], before: State, after: State) -> tuple[str, ...]:
    """The earlier states, as if the variables and visit counts that differ had changed then."""
    states = [json.loads(each) for each in earlier]
    for table in ("variablesState", "visitCounts"):
        old, new = before[table], after[table]
        changed = {name for name in old | new if old.get(name) != new.get(name)}
        for state in states:
            same = {name: value for name, value in state[table].items() if name not in changed}
            state[table] = same | {name: new[name] for name in changed if name in new}
    return tuple(map(dumped, states))
