INCLUDE lastwords.ink

CONST VOTED = 2000

The allotment society has a water bill that it cannot explain, and has voted, after an hour, to buy {VOTED} tokens of artificial intelligence.
YOU: Here are the meter readings for every plot. Where is the water going?
SHELL: cat meters.csv # attach: meters.csv
AI: Plot 14 has a leak. It used more in January than the rest did in July. # discovery
That reply read {tokens_reread()} tokens, and the bill stands at {bill_total()}. You still have the letter to write.

* [Go on in this chat]
* [Start a fresh chat, with a note]
    ~ fork()
- -> letter

=== fresh_chat
-> letter

=== letter
YOU: Draft a line to whoever has to fix it.
{not knows("leak"):
    AI: Gladly. Fix what?
    The bill is {bill_total()}, and the water is still going somewhere. # ending: false_economy
    -> END
}
AI: Dear Mr Pruitt, plot 14 has a leak. Please see to it.
-> polishing

=== polishing
So far: {tokens_reread()} tokens read, {bill_total()}.
* YOU: Warmer. His wife grows our prize leeks.
    AI: Dear Alan, I wonder if you have noticed a pond.
* YOU: Firmer. He did this last year.
    AI: Mr Pruitt: the pond, again.
* YOU: Is it "stopcock" or "stop cock"?
    AI: One word.
* YOU: Thanks.
    AI: You're welcome.
+ [Send it]
    -> accounts
- -> polishing

=== accounts
At the annual meeting you read out the item: {bill_total()}, for {tokens_said()} tokens said and {tokens_reread()} read.
{tokens_reread() > VOTED:
    Mr Pruitt asks why it had to go through all the meter readings every time you spoke. You say that you will write to him. # ending: dear
- else:
    It is carried without a vote. Mr Pruitt has put in irises. # ending: thrifty
}
-> END
