"""A provider's count of one request, in the forms of OpenAI, Anthropic and the libraries that wrap them."""

from lastwords.compare.readers.records import Object, count_at, inside
from lastwords.compare.transcript import Usage


def usage_in(counts: Object) -> Usage | None:
    """Anthropic's `input_tokens` leaves out what its cache read and wrote; everyone else's includes it."""
    read = count_at(counts, "cache_read_input_tokens")
    prompt = count_at(counts, "prompt_tokens") or (
        count_at(counts, "input_tokens") + count_at(counts, "cache_creation_input_tokens") + read
    )
    details = inside(counts, "prompt_tokens_details") or inside(counts, "input_tokens_details")
    cached = read or count_at(counts, "cached_input_tokens", "cache_read_tokens")
    output = count_at(counts, "completion_tokens", "output_tokens")
    return Usage(prompt, output, cached or count_at(details, "cached_tokens")) if prompt else None
