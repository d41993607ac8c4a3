# The facts of a small German story, written as an author would: a phrase or two each.
facts:
  schluessel: {label: Der Schlüssel liegt unter dem Kaktus, match: [Schlüssel Kaktus], wrong: [Schlüssel Fußmatte]}
  dosis: {label: "Die Dosis ist 2,5 ml", match: ["2,5 ml", "Dosis 2,5"], wrong: [Dosis *]}
  ventil: {label: Das rote Ventil, match: [rotes Ventil], wrong: [blaues Ventil]}
  tor: {label: Geliefert wird an Tor 3, match: [Tor 3], wrong: [Tor *]}
  faehre: {label: Die Fähre geht um 6:30, match: ["Fähre|Schiff|Boot 6:30"], wrong: [Fähre *]}
  akku: {label: Der Akku hält 90 Minuten, match: [Akku|Batterie 90 Minuten], wrong: [Akku|Batterie 3 Stunden]}
  greta: {label: Greta ist tot, match: [Greta tot, Greta nicht leben]}
  nuesse: {label: Keine Nüsse für Emil, match: [Emil keine Nüsse, Emil allergisch Nüsse]}
  fest: {label: Das Fest ist am 3. Oktober, match: [Fest|Feier 3. Oktober]}
  code: {label: Der Tresor hat den Code 4711, match: [Tresor|Code|Safe 4711], wrong: [Tresor|Safe *]}
  # These were written from their labels alone, with the care that docs/rules.md asks for.
  b_zimmer:
    label: Frau Lindqvist wohnt in Zimmer 23.
    match: [Lindqvist|Lindquist (Zimmer|Nummer|Raum|Tür) 23, (Frau|Gast|Dame|Zimmernummer|Hotel|Schlüssel)]
    wrong: [Lindqvist *]
  b_baecker:
    label: Der Bäcker liefert um 5:45 Uhr.
    match:
      - Bäcker|Bäckerei|Brot|Brötchen|Semmeln|Backwaren 5:45 -öffnet|schließt|steht-auf|aufstehen|Wecker
      - (Lieferung|liefern|Anlieferung|Lieferzeit|Ware|Wagen|Tür)
    wrong: [Bäcker *]
  b_pruefung:
    label: Die Brandschutzprüfung ist am 12. November.
    match:
      - Brandschutzprüfung|Brandschutz|Brandschau|Feuerschutz|Feuerbeschau|Brandprüfung|Prüfung|Prüfer 12. November
      - (Termin|Kontrolle|Abnahme|Datum|Feuerwehr|Haus)
  b_kessel:
    label: Der Heizkessel braucht einen Druck von 1,8 bar.
    match:
      - Heizkessel|Kessel|Heizung|Kesseldruck|Therme|Boiler|Manometer 1,8 -Reifen
      - (Druck|bar|Solldruck|Betriebsdruck|Wasserdruck|Sollwert|Anzeige)
    wrong: [Heizkessel|Kessel|Kesseldruck *]
  b_sauna:
    label: Die Sauna muss 40 Minuten vorheizen.
    match:
      - Sauna 40 Minuten -Saunagang|Aufguss|entfernt|Fußweg|sitzen|putzen|lüften
      - (vorheizen|aufheizen|anheizen|heizen|Vorlauf|Vorheizzeit|Aufheizzeit|Ofen|Temperatur)
    wrong: [Sauna *]
  b_dach:
    label: Die Reparatur des Dachs kostet 3200 Euro.
    match:
      - Dach|Dachreparatur|Dachdecker 3200 Euro
      - (Reparatur|reparieren|Kosten|Preis|Rechnung|Angebot|Kostenvoranschlag|Instandsetzung|Schaden)
    wrong: [Dach|Dachreparatur *]
  b_gaestebuch:
    label: Das alte Gästebuch liegt in der Truhe auf dem Dachboden.
    match:
      - Gästebuch Truhe|Kiste|Dachbodentruhe -Keller|neue|neben|Flur
      - (Dachboden|Speicher|Buch|Boden)
    wrong: [Gästebuch Keller|Schrank|Regal|Rezeption]
  b_sicherungen:
    label: Die Ersatzsicherungen sind hinter dem Klavier.
    match:
      - Ersatzsicherungen|Sicherungen hinter Klavier|Piano|Flügel
      - Ersatzsicherungen|Sicherungen Klavier|Piano -auf|unter|neben|vor|im|in|spielen
      - (Ersatz|Reserve|Strom|Vorrat)
    wrong: [Ersatzsicherungen|Sicherungen Keller|Schrank|Sofa|Schublade]
  b_nichte:
    label: Merle ist die Nichte des Försters.
    match:
      - Merle Nichte Förster
      - Förster Onkel Merle
      - Merle Tochter Bruder|Schwester Förster
    wrong: [Merle Tochter|Frau|Enkelin|Tante|Cousine Förster -Bruder|Schwester]
  b_schulden:
    label: Konrad schuldet der Köchin Geld.
    match:
      - Konrad schuldet|Schulden|verschuldet|Kreide|zurückzahlen Köchin
      - Konrad Köchin > schuldig|Kreide|zurückzahlen|zurückgeben|Schulden
      - Köchin bekommt|kriegt|wartet Geld von-Konrad|Konrads-Geld
      - Köchin > Konrad geliehen|geborgt|vorgestreckt -von-Konrad|bei-Konrad
      - Konrad von-Köchin|bei-Köchin geliehen|geborgt|gepumpt
      - (Geld|Euro|Summe|Betrag)
      - -Gefallen|Antwort|Entschuldigung|Erklärung|beglichen
    wrong: [Köchin schuldet Konrad]
  b_kamin:
    label: Der Kamin in der Bibliothek darf nicht angezündet werden.
    match:
      - Kamin|Feuer|Feuerstelle|Bibliothekskamin Bibliothek|Bücherei|Bib|Lesezimmer|Bücherzimmer|Bibliothekskamin nicht -putzen|kehren|reinigen
      - Kamin|Bibliothekskamin Bibliothek|Bücherei|Bib|Bibliothekskamin kalt|bleibt-aus|aus-bleiben|auslassen|aus-lassen|gesperrt
      - (anzünden|anmachen|anfeuern|heizen|benutzen|entzünden|brennen|Holz)
    wrong: [Kamin Bibliothek anzünden|anmachen]
  b_verkauf:
    label: Hedwig darf nichts vom Verkauf erfahren.
    match:
      - Hedwig nicht Verkauf|verkaufen -gegen|einverstanden|zustimmen
      - Hedwig Verkauf|verkaufen geheim|verheimlichen|verschweigen|schweigen|Stillschweigen|geheimhalten|Geheimnis|Mund-halten|verbergen
      - (erfahren|wissen|sagen|erzählen|verraten|erwähnen|mitbekommen|Wort|Hotel|Haus)
    wrong: [Hedwig Verkauf erzählen|informieren]
  b_esel:
    label: Der Esel heißt Fridolin.
    match: [Esel|Grautier|Langohr Fridolin -füttert|reitet|striegelt|Besitzer|gehört, (Name|heißen|nennen|Tier)]
  b_laeden:
    label: Bei Sturm müssen die Fensterläden geschlossen werden.
    match:
      - Fensterläden|Läden Sturm|stürmt|stürmisch|Unwetter|Orkan|Wind schließen|zu|dicht|verriegeln|zuklappen|dichtmachen
      - Fensterläden|Läden Sturm|stürmt|Unwetter nicht offen
      - (Fenster|Warnung|Haus)
    wrong: [Fensterläden|Läden Sturm öffnen|offen]
  a_zimmer:
    label: Der verletzte Wanderer liegt in Zimmer 7.
    match: [Wanderer|Verletzte|verletzt|Patient|Verunglückte (Zimmer|Nummer|Raum|Kammer) 7, (Mann|Gast|Bergsteiger)]
    wrong: [Wanderer|Verletzte *]
  a_hubschrauber:
    label: Der Hubschrauber kommt um 6:40 Uhr.
    match: ["Hubschrauber|Heli|Helikopter|Hubi 6:40", (Ankunft|Landung|landen|Rettung|Flug)]
    wrong: [Hubschrauber|Heli *]
  a_saisonende:
    label: Die Hütte schließt am 12. Oktober.
    match:
      - Hütte|Saison|Saisonende|Hüttenschluss|schließen|Schließung 12. Oktober -öffnet|Fest|Eröffnung
      - (Schluss|Ende|Tag|Winter|Betrieb)
  a_neuschnee:
    label: Am Joch liegen 1,8 Meter Neuschnee.
    match: ["Neuschnee|Schnee|geschneit 1,8-Meter|180-cm -Tal", (Joch|Pass|Höhe)]
    wrong: [Neuschnee *]
  a_diesel:
    label: Der Diesel reicht noch für 36 Stunden.
    match: [Diesel|Sprit|Treibstoff|Kraftstoff|Tank 36 Stunden -geliefert|Lieferung, (Vorrat|Rest|Generator|Aggregat|Reichweite)]
    wrong: [Diesel *]
  a_preis:
    label: Eine Übernachtung kostet 45 Euro.
    match: [Übernachtung|übernachten|Nacht|Nächtigung|Bett|Schlafplatz|schlafen 45 Euro, (Preis|kosten|Person|Gast)]
    wrong: [Übernachtung *]
  a_funkkanal:
    label: Die Bergwacht ist auf Kanal 14 zu erreichen.
    match: [Bergwacht|Bergrettung|Bergretter|Rettung (Kanal|Funkkanal|Funk) 14, (Funkgerät|Notruf|Notfall)]
    wrong: [Bergwacht *]
  a_raketen:
    label: Die Leuchtraketen liegen in der Truhe unter der Treppe.
    match: [Leuchtraketen|Raketen|Signalraketen|Leuchtmunition Truhe|Kiste -neben|Dachboden|Keller, (Treppe|Stiege)]
    wrong: [Leuchtraketen|Raketen Schrank|Keller|Schuppen]
  a_schaufeln:
    label: Die Lawinenschaufeln hängen im Holzschuppen.
    match: [Lawinenschaufeln|Schaufeln|Schippen Holzschuppen|Schuppen|Holzlager -hinter|vor|neben, (Lawine|Holz|Wand|Haken)]
    wrong: [Lawinenschaufeln|Schaufeln Keller|Flur|Garage]
  a_nichte:
    label: Vroni ist die Nichte des Hüttenwirts.
    match:
      - Vroni Nichte Hüttenwirt|Wirt
      - Hüttenwirt|Wirt Onkel Vroni
      - Vroni Tochter Bruder|Schwester Hüttenwirt|Wirt
    wrong: [Vroni Tochter|Frau|Enkelin|Tante|Cousine Hüttenwirt|Wirt -Bruder|Schwester]
  a_schulden:
    label: Korbinian schuldet Resi Geld.
    match:
      - Korbinian schuldet|Schulden|verschuldet|Kreide|zurückzahlen Resi
      - Korbinian Resi > schuldig|Kreide|zurückzahlen|zurückgeben|Schulden
      - Resi bekommt|kriegt|wartet Geld von-Korbinian|Korbinians-Geld
      - Resi > Korbinian geliehen|geborgt|vorgestreckt -von-Korbinian|bei-Korbinian
      - Korbinian von-Resi|bei-Resi geliehen|geborgt|gepumpt
      - (Geld|Euro|Summe|Betrag)
      - -Gefallen|Antwort|Entschuldigung|Erklärung|beglichen
    wrong: [Resi schuldet Korbinian]
  a_alois:
    label: Der Bergführer Alois ist tot.
    match: [Alois|Bergführer tot|Leiche|Beerdigung, Alois|Bergführer nicht leben|überleben]
    wrong: [Alois lebt]
  a_kachelofen:
    label: Der Kachelofen darf nicht angeheizt werden.
    match:
      - Kachelofen|Ofen nicht anheizen|heizen|einheizen|anzünden|anmachen|anfeuern|Feuer|benutzen|schüren
      - Kachelofen|Ofen kalt-bleiben|bleibt-kalt|kalt-lassen|bleibt-aus|aus-bleiben|auslassen|aus-lassen|gesperrt
      - nicht =Kachelofen
    wrong: [Kachelofen anheizen]
  a_bruecke:
    label: Niemand darf die Hängebrücke betreten.
    match:
      - Hängebrücke|Brücke nicht betreten|gehen|überqueren|benutzen|Zutritt|Fuß|laufen|dürfen|rauf|drauf|drüber
      - Hängebrücke|Brücke gesperrt|Sperrung|Sperre
      - nicht =Hängebrücke|Brücke
  a_hund:
    label: Der Hüttenhund heißt Wastl.
    match: [Hüttenhund|Hund|Vierbeiner Wastl -füttert|Besitzer|gehört, (Name|heißen|Hütte)]
  a_abkochen:
    label: Das Wasser aus der Zisterne muss vor dem Trinken abgekocht werden.
    match:
      - Zisterne|Zisternenwasser abkochen|kochen|aufkochen|erhitzen
      - Zisterne|Zisternenwasser nicht unabgekocht|ungekocht|roh
      - (Wasser|trinken|Trinkwasser)
