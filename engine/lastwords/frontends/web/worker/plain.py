"""What crosses to the page. `page/types.d.ts` gives the shapes."""

from typing import Any

import msgspec

Data = dict[str, Any]


def plain(value: Any) -> Any:
    """Named tuples become objects, where JSON would make lists of them."""
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return msgspec.to_builtins(value) if isinstance(value, msgspec.Struct) else value
