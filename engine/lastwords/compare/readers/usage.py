"""A provider's count of one request, in the forms of OpenAI, Anthropic, Google, Ollama and their wrappers."""

from lastwords.compare.readers.records import Object, count_at, inside
from lastwords.compare.transcript import Usage

_PROMPT = ("prompt_tokens", "promptTokens", "promptTokenCount", "prompt_token_count", "prompt_eval_count")
_OUTPUT = (
    "completion_tokens",
    "output_tokens",
    "completionTokens",
    "candidatesTokenCount",
    "candidates_token_count",
    "eval_count",
)
_CACHED = ("cache_read_input_tokens", "cached_input_tokens", "cache_read_tokens", "cachedContentTokenCount")


def usage_in(counts: Object) -> Usage | None:
    """Anthropic adds up the iterations of a request, and the window is that of the last `message` in them."""
    listed = counts.get("iterations")
    iterations = [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
    for each in reversed(iterations):
        if each.get("type", "message") in ("message", "fallback_message") and (usage := _single(each)):
            return usage._replace(read_besides=sum(map(_prompt, iterations)) - usage.prompt)
    return _single(counts)


def _single(counts: Object) -> Usage | None:
    details = inside(counts, "prompt_tokens_details") or inside(counts, "input_tokens_details")
    cached = count_at(counts, *_CACHED) or count_at(details, "cached_tokens")
    output = count_at(counts, *_OUTPUT) + count_at(counts, "thoughtsTokenCount")
    prompt = _prompt(counts)
    return Usage(prompt, output, cached) if prompt else None


def _prompt(counts: Object) -> int:
    """Anthropic's `input_tokens` leaves out what its cache read and wrote; everyone else's includes it."""
    parts = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
    return count_at(counts, *_PROMPT) or sum(count_at(counts, key) for key in parts)
