"""The windows of well-known models, as their makers give them for the API."""

import re

_WINDOWS = (
    (r"gpt-3\.?5-turbo(?!-(?:0301|0613|instruct))", 16_385),
    (r"gpt-4-32k", 32_768),
    (r"gpt-4(?:-0314|-0613)?$", 8_192),
    (r"gpt-4\.1", 1_047_576),
    (r"(?:chat)?gpt-4o|gpt-4-(?:turbo|1106|0125)|gpt-5(?:\.[12])?-chat|o1-(?:mini|preview)", 128_000),
    (r"gpt-5(?:\.[12])?(?:$|-[a-z]|-20)", 400_000),
    (r"o[134](?:$|-)", 200_000),
    (r"claude.*\[1m\]", 1_000_000),
    (r"claude-3|claude-(?:sonnet|opus|haiku)-4(?:$|[-.][015](?!\d)|-20)", 200_000),
    (r"gemini-1\.5-pro", 2_097_152),
    (r"gemini-(?:1\.5|2\.[05]|3)-(?:pro|flash)(?!.*(?:image|tts|audio))", 1_048_576),
)


def window_of(model: str) -> int | None:
    name = model.lower().rpartition("/")[2].rpartition("anthropic.")[2]
    return next((size for pattern, size in _WINDOWS if re.match(pattern, name)), None)
