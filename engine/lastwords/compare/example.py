"""The conversation that is compared when the user gives none, with a budget and phrases that suit it."""

from lastwords.bundled import ASSETS

PATH = ASSETS / "compare" / "example.txt"
TITLE = "Example: moving the library's catalogue"
BUDGET = 1000
KEEP = ("port 8443", "never drop loans", "4,182 rows", "Friday at 6", "call Priya")
REMARK = "This is the bundled example. Give a file of your own, or - to read a pipe."
