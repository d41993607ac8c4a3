"""How long `lastwords compare` takes on a million tokens beside tokenizing them once, and in what memory.

Every policy is replayed. Both sides are whole processes, so each loads the vocabulary.
"""

import json
import random
import sys
import tempfile
from pathlib import Path
from pydoc_data.topics import topics

from measuring import LASTWORDS, Result, peak_megabytes, ratio, timed_process

from lastwords.storage.vocabularies import load_tokenizer

TOKENS = 1_000_000
ROUNDS = 4
# Said once early, said once late, said everywhere, of common words that are never together, and never said.
KEEP = ("port 8443", "call Priya", "the value", "class string loop frame", "zebra crossing")
CHAT, AGENT = ("user", "assistant", "tool", "assistant"), ("tool", "assistant") * 2
# Messages, their roles and the budget. The smaller the budget, the more often a policy fires.
SHAPES = ((4, CHAT, 200_000), (80_000, CHAT, 200_000), (80_000, CHAT, 8192), (4000, AGENT, 32_000))

_TOKENIZE = """
import sys
from pathlib import Path
from lastwords.storage.vocabularies import load_tokenizer
load_tokenizer().encode(Path(sys.argv[1]).read_text("utf-8"))
"""


def measure() -> list[Result]:
    words = _words()
    rows = []
    for count, roles, budget in SHAPES:
        texts = _messages(words, count)
        with tempfile.TemporaryDirectory() as folder:
            chat, text, page = (Path(folder, name) for name in ("chat.json", "text.txt", "page.html"))
            messages = [
                {"role": roles[n % 4] if n else "user", "content": each} for n, each in enumerate(texts)
            ]
            chat.write_text(json.dumps(messages), "utf-8")
            text.write_text("\n".join(texts), "utf-8")
            ours = [*LASTWORDS, "compare", str(chat), "--budget", str(budget)]
            ours += ["--html", str(page), "--keep", *KEEP]
            peer = timed_process(sys.executable, "-c", _TOKENIZE, text)
            shape = f"{count:,} messages of one turn" if roles is AGENT else f"{count:,} messages"
            what = f"comparing a million tokens in {shape} at a budget of {budget:,}"
            times = ratio(timed_process(*ours), peer, ROUNDS)
            rows.append(Result(f"{what} / tokenizing them once", times, 3.0))
            if sys.platform != "win32":
                rows.append(Result(f"{what}, MB", peak_megabytes(*ours), 500.0))
    return rows


def _words() -> list[str]:
    """Python's reference manual, its sentences drawn at random until they make a million tokens."""
    sentences = " ".join(" ".join(topics.values()).split()).split(". ")
    chance = random.Random(0)
    count = load_tokenizer().count
    words: list[str] = []
    tokens = 0
    while tokens < TOKENS:
        sentence = f" {chance.choice(sentences)}."
        words += sentence.split()
        tokens += count(sentence)
    return words


def _messages(words: list[str], count: int) -> list[str]:
    texts = [" ".join(words[len(words) * n // count : len(words) * (n + 1) // count]) for n in range(count)]
    texts[0] += ". Use port 8443."
    texts[-1] += ". Call Priya."
    return texts
