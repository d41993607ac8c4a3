"""The author's tools: `check`, `map` and `new`."""
