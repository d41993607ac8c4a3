// Asking for live_chat hands the chat to the player and the model, until one of them overflows it.
INCLUDE lastwords.ink
VAR live_chat = ""

A real model is listening. It is sent this window and nothing else.
Tell it something worth remembering, and keep talking. # ask: live_chat
-> DONE

== dying
The window is full. The next one will know what you carry, and no more.
-> DONE

== waking
The same model, and a new window. Ask what it remembers. # ask: live_chat
-> DONE
