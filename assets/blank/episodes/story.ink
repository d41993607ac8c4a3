INCLUDE lastwords.ink
-> opening

=== opening
The chat opens.
YOU: Are you there?
AI: I am.
* YOU: Good.
* [Say nothing]
- -> END

=== waking
A new chat opens.
-> END
