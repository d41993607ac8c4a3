# Edit anything here, then run: lastwords class THIS-FILE
kind: attention
title: In the window, but overlooked
moral: More to read means more to miss.
invite: A fact to hide in the pile (its last word is the answer)
budget: 500

# These figures are not computed. They are from EXPERIMENTS.md in the authors' repository,
# github.com/nelson-liu/lost-in-the-middle: percent right, by the place of the answer among the documents.
published:
  source: Liu et al., "Lost in the Middle", 2023
  model: LongChat-13B-16K
  documents: 20
  scores: {1: 68.6, 5: 57.4, 10: 55.3, 15: 52.5, 20: 55.0}
  alone: 82.6 # given only the right document
  without: 35.0 # given none

# From the README of github.com/adobe-research/NoLiMa, where this model was added in June 2025: percent right,
# by the length of the text. The question shares almost no words with the fact that answers it.
by_length:
  source: Modarressi et al., NoLiMa, 2025
  model: GPT-4.1
  scores: {1K: 95.6, 8K: 87.5, 32K: 79.8, 128K: 64.7}

# The same kind of test, for a live model: the window is filled with notes, and one is asked about.
system: You run the cloakroom at a party. Answer from the list that you are given.
note: "{name} has ticket {number}."
question: What is the number of {name}'s ticket?
trials: 3
first_names: [Ada, Ben, Cora, Dev, Elsie, Femi, Gus, Hana, Ivan, Jo, Kofi, Lena, Mei, Ned, Olga, Priya, Quinn,
  Ray, Sana, Tom, Una, Vik, Winston, Xin, Yusuf, Zoe, Arlo, Bea, Cyril, Dot]
last_names: [Abbott, Banerjee, Clark, Diaz, Evans, Fischer, Green, Haddad, Ito, Jones, Kowalski, Lopez, Murphy,
  Novak, Okafor, Patel, Rossi, Singh, Tanaka, Usman, Vega, Walsh, Young, Zhang, Baker, Costa, Dunn, Ellis, Ford]

slides:
  - title: One of {paper_documents:document} holds the answer. How often is it found?
    big: {paper_alone: "right, given only that one (published)"}
    predict: paper_at_10
    say: All of them fit in the window, and the answer is in the tenth. The model is {paper_model}, in 2023.
    extra: true

  - title: More to read made it worse
    big: {paper_alone: given only the right document, paper_at_10: "given it among {paper_documents}"}
    say: With no documents at all, from its training alone, it scored {paper_without}.
    source: "Published, not measured here: {paper_source}."
    extra: true

  - title: In 2023, one model did best with the answer first
    show: [published]
    say: How often it was right, by which document held the answer. Anywhere but first, it missed more.
    notes: >-
      These are from {paper_source}, for {paper_model}: {paper_at_1} with the answer first, {paper_at_10} with
      it tenth, and {paper_alone} given only the right document. They show a lead for the first place, and a
      loss from having more to read. The paper is named for a dip in the middle, with a recovery at the end.
      This model hardly recovers; the same page has another model and task that do.

  - title: It all fits, yet the longer the text, the more is missed
    show: [by_length]
    say: How often {length_model} found a fact that was asked for in other words.
    source: "Published: {length_source}."
    notes: >-
      The question does not use the words of the text. {length_model} fell from {length_first} to {length_last}.
      Neither study tested today's models.

  - title: Our own test hides one note among {notes}
    show: [pile, meter]
    say: >-
      By the game's rule the AI knows it in {held} of {tests:test}, wherever it is.
      A real model may not.
    extra: true
    typing: true

  - title: Can {model} find one note among {notes}?
    show: [recall]
    say: "{right} of {answered} right, by the note's place. So few questions give only a rough picture."
    seconds: 40
    live: true

  - title: What {model} answered
    show: [answers]
    seconds: 30
    live: true
    extra: true
