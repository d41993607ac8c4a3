"""Reduces LiteLLM's table of models to names and window sizes, in `assets/compare/windows.json`.

pip download --no-deps litellm
python scripts/build_windows.py litellm-*.whl
"""

import json
import statistics
import sys
import zipfile
from collections import defaultdict
from datetime import date
from pathlib import Path

TABLE = "litellm/model_prices_and_context_window_backup.json"
OUT = Path(__file__).parents[1] / "assets" / "compare" / "windows.json"


def reduced(sizes: dict[str, int]) -> dict[str, int]:
    """A bare name has its maker's figure, or else its providers' commonest.

    A provider's name stays only where its figure is another.
    """
    offers = defaultdict(list)
    for name, size in sizes.items():
        offers[name.rpartition("/")[2]].append(size)
    bare = {name: sizes.get(name) or max(statistics.multimode(listed)) for name, listed in offers.items()}
    others = {name: size for name, size in sizes.items() if size != bare[name.rpartition("/")[2]]}
    return dict(sorted((bare | others).items()))


def main(wheel: Path) -> None:
    with zipfile.ZipFile(wheel) as archive:
        models = json.loads(archive.read(TABLE))
    sizes = {
        name.lower(): int(model["max_input_tokens"])
        for name, model in models.items()
        if model.get("mode") in ("chat", "responses", "completion") and model.get("max_input_tokens")
    }
    source, windows = f"LiteLLM {wheel.name.split('-')[1]}", reduced(sizes)
    table = {"source": source, "date": date.today().isoformat(), "windows": windows}
    OUT.write_text(json.dumps(table, indent=0) + "\n", "utf-8")
    print(f"{OUT}: {len(windows):,} names from {source}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
