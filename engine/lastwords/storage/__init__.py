"""Packs, saves, vocabularies and mailbox folders on disk."""
