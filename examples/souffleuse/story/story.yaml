language: de
title: Die Souffleuse
tagline: Einer von beiden wird heute Abend seinen Text vergessen.
ifid: 6B0F3E52-7C1A-4D8E-9A46-2F5D81C7B903
cast:
  DU: {role: user}
  KI: {role: assistant}
system: Du soufflierst in einem kleinen Stadttheater. Sprich leise und fasse dich kurz.
facts:
  seite:
    label: Er hängt auf Seite 47
    match: [Seite 47, hängt|Hänger|stockt (Seite) 47]
    wrong: [Seite *]
  brille:
    label: Erst helfen, wenn er die Brille abnimmt
    match: [Brille]
endings:
  applaus: Noch ein wenig
  zu_frueh: Mitten in die Pause
  falsche_seite: Der Satz der Köchin
  stille: Die längste Pause
hints:
  applaus: Sie muss wissen, wo. Und sie muss wissen, wann.
  zu_frueh: Eine Seitenzahl allein macht noch keine Souffleuse.
  falsche_seite: Auch ein Zahlendreher wird geglaubt.
  stille: Schreib ihr nichts auf.
episodes:
  - file: souffleuse.ink
    title: Die letzte Vorstellung
    budget: 250
    carry: 16
    events: {death: verstummen, wake: erwachen}
