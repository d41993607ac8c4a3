"""Wiring and exit codes. Each subcommand imports what it needs only when it runs."""
