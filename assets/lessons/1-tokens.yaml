# Edit anything here, then run: lastwords class THIS-FILE
# A name in braces, such as {tokens}, is a figure that is worked out when the lesson runs.
kind: tokens
title: What a token is
moral: Text is counted in tokens.
invite: A sentence, a name, any language
budget: 8

sentence: Nan's unbeatable rhubarb cheesecake serves 1200.
samples:
  English: Please bring the birthday cake to the station.
  German: Bitte bring den Geburtstagskuchen zum Bahnhof.
  Japanese: 誕生日ケーキを駅まで持ってきてください。
  Code: "if (cake.slices[i] <= 0) { n += 1; }"
  Emoji: 🙏🚚🎂🎉🥳🚉

slides:
  - title: An AI reads in pieces, called tokens. How many are here?
    show: [sentence]
    predict: tokens
    notes: >-
      Let them guess before you explain. Most will count the words, of which there are {words}.

  - title: A token is a common run of letters
    big: {tokens: tokens}
    show: [pieces]
    say: Common words stay whole. Rare ones break up.
    notes: >-
      The small numbers are all that the model is given. A dot is a space.

      Why does a word break up? The vocabulary was built from the commonest runs of characters in a large sample
      of text. It knows nothing of meaning. Try a student's name, with Count a text.

  - title: Another model may cut it another way
    big: {older: "tokens, older vocabulary", tokens: "tokens, newer vocabulary"}
    show: [both]
    extra: true

  - title: The English takes {english_tokens:token}. How many for the emoji?
    show: [texts]
    predict: emoji_tokens
    say: A rule of thumb says four characters a token, which would make it {emoji_rule}.
    extra: true

  - title: The emoji, counted
    big: {emoji_rule: by the rule of thumb, emoji_tokens: tokens}
    say: The rule was made for English prose.
    extra: true

  - title: The same request can cost more in another language
    show: [samples]
    say: A dot is a space. ×2 marks a character that takes two tokens.
    extra: true

  - title: Is a token about four characters? That depends
    show: [rule]
    extra: true
    notes: >-
      For English prose, roughly: the rule gives {english_rule} for a sentence of {english_tokens} tokens. For
      the Japanese it gives {japanese_rule}, and the count is {japanese_tokens}.

  - title: The count depends on the model's vocabulary
    show: [vocabularies]
    say: Newer is o200k_base, from GPT-4o. Older is cl100k_base, from GPT-4.
    extra: true
    notes: >-
      Models do not count alike. The same Japanese is {japanese_older} tokens in the older vocabulary, and
      {japanese_tokens} in the newer. Other makers have vocabularies of their own.

  - title: What fits in {budget:token}?
    show: [fits]
    say: "{whole} of {samples} fit whole. Press + or - to change the budget."
    extra: true
