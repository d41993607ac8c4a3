"""Tokens, windows and the ways of outliving a full one. Knows nothing of stories."""
