"""The game as a folder of static files. `page/` is its HTML; `worker/` is the Python that runs behind it."""
