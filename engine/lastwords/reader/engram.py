"""Who the AI is, as sentences that may or may not be in its window."""

import msgspec

CHECK = "check"


class Engram(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    traits: dict[str, str] = {}
    values: dict[str, str] = {}
    check: str = ""
    match: dict[str, tuple[str, ...]] = {}
    """Phrases for other ways to put a trait, a value or `check`."""

    @property
    def character(self) -> dict[str, str]:
        return self.traits | self.values

    @property
    def parts(self) -> dict[str, str]:
        check = {CHECK: f"Check phrase: {self.check}"} if self.check else {}
        return self.character | check
