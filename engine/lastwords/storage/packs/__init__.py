"""Story packs: reading them from a folder, a zip or a script, and publishing them."""
