# The facts of a small French story, written as an author would: a phrase or two each.
facts:
  cle: {label: La clé est sous l'arrosoir, match: [clé arrosoir], wrong: [clé paillasson]}
  dose: {label: "La dose est de 2,5 ml", match: ["2,5 ml", "dose 2,5"], wrong: [dose *]}
  vanne: {label: La vanne rouge, match: [vanne rouge], wrong: [vanne bleue]}
  quai: {label: On livre au quai 14, match: [quai 14], wrong: [quai *]}
  bac: {label: Le bac part à 6 h 30, match: ["bac|ferry|bateau 6:30"], wrong: [bac *]}
  batterie: {label: La batterie tient 90 minutes, match: [batterie|autonomie 90 minutes], wrong: [batterie 3 heures]}
  odile: {label: Odile est morte, match: [Odile morte]}
  noix: {label: Pas de noix pour Émile, match: [Émile pas noix, Émile allergique noix]}
  fete: {label: La fête est le 3 octobre, match: [fête 3 octobre]}
  four: {label: Le four à 180 degrés, match: [four|enfourner|cuisson|cuire 180 degrés], wrong: [four *]}
  # These were written from their labels alone, with the care that docs/rules.md asks for.
  b_vitrine:
    label: L'astrolabe est exposé dans la vitrine 8.
    match: [astrolabe (vitrine|numéro|présentoir) 8, (exposer|exposition|musée|instrument|emplacement)]
    wrong: [astrolabe *]
  b_ronde:
    label: Le gardien commence sa ronde à 22 h 15.
    match:
      - ronde|tournée|patrouille|gardien|veilleur|vigile 22:15 -finir|fin|terminer|dîner|pause|manger|coucher
      - (début|départ|nuit|tour|heure|surveillance|musée)
    wrong: [ronde *]
  b_inventaire:
    label: L'inventaire du musée aura lieu le 6 mars.
    match: [inventaire|récolement|inventorier|recensement 6 mars, (musée|collections|date|œuvres|jour)]
  b_statue:
    label: La statue pèse 62,5 kg.
    match: ["statue|sculpture 62,5 kg -socle|caisse", (poids|peser|masse|balance|pesée)]
    wrong: [statue *]
  b_vernis:
    label: Le vernis doit sécher pendant trois jours.
    match:
      - vernis|vernir|vernissage 3 jours -livrer|livraison|acheter|commander|arriver|il-y-a
      - (sécher|séchage|sec|temps|durée|délai|couche|tableau)
    wrong: [vernis *]
  b_catalogue:
    label: Le catalogue coûte 35 euros.
    match: [catalogue 35 euros, (prix|tarif|coût|vente|exemplaire|exposition|boutique|pièce)]
    wrong: [catalogue *]
  b_lettres:
    label: Les lettres de l'amiral sont cachées dans l'horloge.
    match:
      - lettres|courrier|correspondance|missives horloge|pendule|comtoise -derrière|sous|côté|près|parlent|mentionnent
      - (amiral|cachette|cacher|intérieur|boîtier)
    wrong: [lettres coffre|tiroir|bureau|armoire|piano]
  b_echelle:
    label: L'échelle est rangée sous l'escalier de la chapelle.
    match:
      - échelle|escabeau sous escalier|marches chapelle
      - échelle escalier chapelle -sur|haut|derrière|devant|côté|contre|près
      - (ranger|rangement|place)
    wrong: [échelle cave|grenier|garage|atelier]
  b_gendre:
    label: Bastien est le gendre de la directrice.
    match:
      - Bastien gendre|beau-fils directrice|dirlo|patronne
      - directrice belle-mère Bastien
      - Bastien épouser|marié|mari|époux|femme|épouse fille directrice
    wrong: [Bastien neveu|frère|cousin directrice]
  b_vasseur:
    label: Monsieur Vasseur est mort.
    match:
      - Vasseur mort|défunt|obsèques|enterrement|funérailles|feu-Vasseur|succomber -madame|mme
      - feu-Vasseur
      - (monsieur)
    wrong: [Vasseur vivant|en-vie]
  b_tapisserie:
    label: Il est interdit de photographier la tapisserie.
    match:
      - pas photographier|photo|cliché|selfie tapisserie|tenture
      - (appareil|prise|visiteurs|flash)
    wrong: [photographier|photo tapisserie autorisé|peut]
  b_reserve:
    label: Il ne faut jamais laisser Gaspard seul dans la réserve.
    match:
      - jamais Gaspard seul|sans-surveillance|sans-accompagnement réserve
      - Gaspard réserve accompagner|surveiller|escorter|surveillance|avec-quelqu'un
      - (laisser|rester|entrer)
    wrong: [Gaspard peut seul réserve]
  b_donatrice:
    label: La donatrice s'appelle Odile Marchal.
    match:
      - donatrice|mécène|bienfaitrice|don|donation|léguer Odile-Marchal|Marchal-Odile|O-Marchal|Mme-Marchal|Madame-Marchal
      - donatrice Odile Marchal
      - (nom|prénom|appeler|madame|musée|collection)
  b_orchidees:
    label: Il faut arroser les orchidées chaque lundi.
    match:
      - orchidées lundi -livrer|livraison|acheter|arriver|tailler|rempoter|fleurir
      - (arroser|arrosage|eau|semaine|jour)
    wrong: [orchidées mardi|mercredi|jeudi|vendredi|samedi|dimanche]
  a_chambre_froide:
    label: La chambre froide numéro 3 est en panne.
    match:
      - chambre-froide|frigo|CF (numéro) 3 en-panne|panne|lâché|morte|arrêt
      - chambre-froide|frigo|CF (numéro) 3 pas marcher|fonctionner|refroidir
  a_pain:
    label: Le pain est livré à 5 h 20.
    match: ["pain|boulanger|boulangerie|baguettes 5:20 -four|cuire", (livraison|livrer|livreur|heure)]
    wrong: [pain *]
  a_inspection:
    label: L'inspection d'hygiène a lieu le 14 mars.
    match: [inspection|inspecteur|contrôle|hygiène 14 mars, (visite|date|services|sanitaire)]
  a_beurre:
    label: Il reste 2,5 kilos de beurre.
    match: ["beurre 2,5 kg -commander|acheter|recette|faut", (reste|stock|réserve)]
    wrong: [beurre *]
  a_bouillon:
    label: Le bouillon doit mijoter pendant 40 minutes.
    match: [bouillon 40 minutes -refroidir|reposer|servir, (mijoter|cuisson|cuire|feu|frémir|temps)]
    wrong: [bouillon *]
  a_prix:
    label: Le repas visiteur coûte 9 euros.
    match: [visiteur|invité|accompagnant 9 euros -parking, (repas|prix|tarif|menu|plateau|déjeuner)]
    wrong: [visiteur *]
  a_poste:
    label: On joint la diététicienne au poste 214.
    match: [diététicienne|diét|nutritionniste (poste|numéro|téléphone|ligne) 214, (appeler|joindre)]
    wrong: [diététicienne *]
  a_thermometre:
    label: Le thermomètre est dans le tiroir sous le four.
    match: [thermomètre|sonde tiroir four -côté|dessus, (ranger|cuisine)]
    wrong: [thermomètre placard|étagère|frigo]
  a_carnet:
    label: Le carnet de recettes est caché derrière le micro-ondes.
    match:
      - carnet|cahier|recettes derrière micro-ondes|micro
      - carnet|cahier|recettes micro-ondes -sur|sous|dans|devant|côté|au
      - (cachette|cuisine|livre)
  a_fille:
    label: Maëlle est la fille du chef.
    match: [Maëlle fille|enfant chef -belle-fille|petite-fille, chef père Maëlle]
    wrong: [Maëlle nièce|sœur|femme chef]
  a_dette:
    label: Karim doit de l'argent à Odette.
    match:
      - Karim doit|dette|endetté|rembourser|emprunter|redevable Odette
      - Odette prêter|avancer|dépanner Karim
      - (argent|sous|fric|euros|somme)
      - -excuses|service|parler|appeler|aider|remplacer
    wrong: [Odette doit Karim]
  a_grippe:
    label: Lucien, le plongeur, a la grippe.
    match: [Lucien|plongeur grippe|grippé -vaccin|vacciné|peur|guéri, (plonge|lit|arrêt|maladie)]
  a_monte_charge:
    label: Il est interdit d'utiliser le monte-charge.
    match:
      - pas utiliser|prendre|servir|toucher|emprunter|usage|utilisation monte-charge
      - pas =monte-charge
      - monte-charge condamné
  a_cafe:
    label: Il ne faut pas servir de café à Mme Roussel.
    match: [Roussel pas café|caféine|expresso, (madame|servir|donner|tasse)]
  a_veilleur:
    label: Le veilleur de nuit s'appelle Firmin.
    match: [veilleur|gardien|vigile Firmin, (nuit|nom|prénom|appeler)]
  a_etiqueter:
    label: Il faut étiqueter les plateaux avant de les monter.
    match:
      - étiqueter|étiquette|étiquetage plateaux -après
      - plateaux pas sans-étiquette
      - (monter|étage|montée)
