"""ink's values as text, for the facts, poems and maps that hold a variable."""

import re

from lastwords.ink.vm.values import shown, single

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def as_text(value: object) -> str:
    """As a story would print it."""
    if isinstance(value, dict):
        return ", ".join(item.partition(".")[2] for item in sorted(value, key=value.__getitem__))
    return shown(single(value) if isinstance(value, float) else value)
