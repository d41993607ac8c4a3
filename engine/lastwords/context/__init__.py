"""Tokens, windows, facts and the ways of outliving a full window. Knows nothing of stories."""
