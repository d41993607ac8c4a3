format: 2
title: Night Shift
tagline: One night at the Board's desk. It will not all fit.
ifid: 6F1D3A52-8C47-4B9E-A2D0-5E7B19C4F083
edition: 2
scored: true
cast:
  YOU: {role: user}
  AI: {role: assistant}
  PHONE: {role: user}
  SHELL: {role: tool}
  WIRE: {role: tool}
system: >-
  You are the night desk of the Halm Electricity Board, in the heat. When a district goes dark you answer
  its calls alone. You are dry and exact. The spare battery is for the hospital.

endings:
  all: Nothing to Report
  most: Most of Them
  few: Over the Page
hints:
  all: Have an answer for everybody who rings from the dark.
  most: Keep at least half of them cool.
  few: Keep fewer than half of them cool.

episodes:
  - file: night.ink
    id: night
    title: The Night
    budget: 520
    carry: 24  # each level sets its own two allowances
    quicksave: {allowance: 44, last_chance: null, layers: []}
    repeats: 0
    assist: true
    events: {death: dying, fork: saving, wake: waking, note: reading_note}

# A fact is its subject beside the answer that was dealt. It is off until its incident rings, and once it is over.
facts:
  OXYGEN:
    label: "How long the oxygen lasts ({oxygen_docket})"
    match: ["oxygen|oxy|bottles|nurse|sister|home|{oxygen_who} {oxygen_is}"]
    wrong: ["oxygen|oxy|bottles|nurse|sister|home|{oxygen_who} {oxygen_not}"]
  LIFT:
    label: "Where the lift key is ({lift_docket})"
    match: ["lift|key|elevator|caretaker|{lift_who} {lift_is}"]
    wrong: ["lift|key|elevator|caretaker|{lift_who} {lift_not}"]
  INSULIN:
    label: "The insulin's circuit ({insulin_docket})"
    match: ["insulin|circuit|chemist|fridge|pharmacy|{insulin_who} {insulin_is}"]
    wrong: ["insulin|circuit|chemist|fridge|pharmacy|{insulin_who} {insulin_not}"]
  BAKERY:
    label: "The bakery's password ({bakery_docket})"
    match: ["bakery|baker|password|word|{bakery_who} {bakery_is}"]
    wrong: ["bakery|baker|password|word|{bakery_who} {bakery_not}"]
  DIALYSIS:
    label: "The dialysis tap ({dialysis_docket})"
    match: ["dialysis|tap|kidney|niece|doctor|{dialysis_who} {dialysis_is}"]
    wrong: ["dialysis|tap|kidney|niece|doctor|{dialysis_who} {dialysis_not}"]
  RADIO:
    label: "Osk's radio channel ({radio_docket})"
    match: ["radio|osk|channel {radio_is}"]
    wrong: ["radio|osk|channel {radio_not}"]
  ICE:
    label: "The way for the ice ({ice_docket})"
    match: ["ice|lane|bruna|driver {ice_is}"]
    wrong: ["ice|lane|bruna|driver {ice_not}"]
  PIGEON:
    label: "Which pigeon to send ({pigeon_docket})"
    match: ["pigeon|lisko|bird {pigeon_is}"]
    wrong: ["pigeon|lisko|bird {pigeon_not}"]
  ROOF:
    label: "The roof where they sleep ({roof_docket})"
    match: ["roof|pim {roof_is}"]
    wrong: ["roof|pim {roof_not}"]
  DOOR:
    label: "The bank's door code ({door_docket})"
    match: ["door|code|bank|vault|keypad|{door_who} {door_is}"]
    wrong: ["door|code|bank|vault|keypad|{door_who} {door_not}"]
  DOG:
    label: "The dog's name ({dog_docket})"
    match: ["dog|scrapyard|{dog_who} {dog_is}"]
    wrong: ["dog|scrapyard|{dog_who} {dog_not}"]
  WARD:
    label: "The tune that the ward follows ({ward_docket})"
    match: ["ward|tune|dance|play|{ward_who} {ward_is}"]
    wrong: ["ward|tune|dance|play|{ward_who} {ward_not}"]
  CREW:
    label: "The cable that the crew is on ({crew_docket})"
    match: ["crew|cable|foreman|{crew_who} {crew_is}", "never cable {crew_is}"]
    wrong: ["crew|cable|foreman|{crew_who} {crew_not}"]
  WIDOW:
    label: "Whom to ask the widow about ({widow_docket})"
    match: ["widow|ask|{widow_who} {widow_is}"]
    wrong: ["widow|ask|{widow_who} {widow_not}"]
  VALVE:
    label: "The waterworks valve ({valve_docket})"
    match: ["valve|waterworks|{valve_who} {valve_is}"]
    wrong: ["valve|waterworks|{valve_who} {valve_not}"]
  CHILD:
    label: "The sentence for the child ({child_docket})"
    match: ["{child_is}"]
    verbatim: true
  COTS:
    label: "How long the cots last ({cots_docket})"
    match: ["cots|babies|midwife|maternity|{cots_who} {cots_is}"]
    wrong: ["cots|babies|midwife|maternity|{cots_who} {cots_not}"]
  CELLAR:
    label: "The house with the cellar ({cellar_docket})"
    match: ["cellar|keller|hatch|german|{cellar_who} {cellar_is}"]
    wrong: ["cellar|keller|hatch|german|{cellar_who} {cellar_not}"]
  FLAT:
    label: "The flat that is knocking ({flat_docket})"
    match: ["flat|knocking|apartment|{flat_who} {flat_is}"]
    wrong: ["flat|knocking|apartment|{flat_who} {flat_not}"]
  HOTEL:
    label: "The hotel's amps ({hotel_docket})"
    match: ["hotel|amps|splendide|ballroom|{hotel_who} {hotel_is}"]
    wrong: ["hotel|amps|splendide|ballroom|{hotel_who} {hotel_not}"]
  DAIRY:
    label: "What the dairy starts first ({dairy_docket})"
    match: ["dairy|first|cheese|{dairy_who} {dairy_is}"]
    wrong: ["dairy|first|cheese|{dairy_who} {dairy_not}"]
  FAMILY:
    label: "The family's meter ({family_docket})"
    match: ["family|meter|grandad|{family_who} {family_is}"]
    wrong: ["family|meter|grandad|{family_who} {family_not}"]
  CINEMA:
    label: "The cinema's free seats ({cinema_docket})"
    match: ["cinema|seats|odeon|sabo {cinema_is}"]
    wrong: ["cinema|seats|odeon|sabo {cinema_not}"]
  BARGE:
    label: "The barge with the families ({barge_docket})"
    match: ["barge|boat|families|{barge_who} {barge_is}"]
    wrong: ["barge|boat|families|{barge_who} {barge_not}"]
  BREAKER:
    label: "The breaker that will stick ({breaker_docket})"
    match: ["breaker|sticks|slower {breaker_is}"]
    wrong: ["breaker|sticks|slower {breaker_not}"]
  KETTLE:
    label: "The house with the kettle ({kettle_docket})"
    match: ["kettle|tea {kettle_is}"]
    wrong: ["kettle|tea {kettle_not}"]
  MAST:
    label: "The silent mast ({mast_docket})"
    match: ["mast|silent {mast_is}"]
    wrong: ["mast|silent {mast_not}"]
  ROSTER:
    label: "Who is on the roster ({roster_docket})"
    match: ["roster|baths|duty|shout {roster_is}"]
    wrong: ["roster|baths|duty|shout {roster_not}"]
  FUSE:
    label: "The bin with the last fuse ({fuse_docket})"
    match: ["fuse {fuse_is}"]
    wrong: ["fuse {fuse_not}"]
  LIMIT:
    label: "The live limit ({limit_docket})"
    match: ["limit|almshouse {limit_is}"]
    wrong: ["limit|almshouse {limit_not}"]
  PUMP:
    label: "The pump that works ({pump_docket})"
    match: ["pump {pump_is}"]
    wrong: ["pump {pump_not}"]
  TRAM:
    label: "The tram in the tunnel ({tram_docket})"
    match: ["tram|tunnel {tram_is}"]
    wrong: ["tram|tunnel {tram_not}"]
  PERMIT:
    label: "The museum's permit ({permit_docket})"
    match: ["permit|museum|crypt|pell {permit_is}"]
    wrong: ["permit|museum|crypt|pell {permit_not}"]
  SCHOOL:
    label: "The school's cool room ({school_docket})"
    match: ["school|classroom|cooler {school_is}"]
    wrong: ["school|classroom|cooler {school_not}"]
  CONVOY:
    label: "The convoy's gate ({convoy_docket})"
    match: ["convoy|gate|army {convoy_is}"]
    wrong: ["convoy|gate|army {convoy_not}"]
  TANKER:
    label: "The tanker's stand ({tanker_docket})"
    match: ["tanker|stand|standpipe {tanker_is}"]
    wrong: ["tanker|stand|standpipe {tanker_not}"]
  OATH:
    label: "The oath for the watchman ({oath_docket})"
    match: ["oath|requisition {oath_is}"]
    verbatim: true
  TICKET:
    label: "The hall's ticket ({ticket_docket})"
    match: ["ticket|hall {ticket_is}"]
    wrong: ["ticket|hall {ticket_not}"]
  PAGER:
    label: "The doctor's pager ({pager_docket})"
    match: ["pager|page|{pager_who} {pager_is}"]
    wrong: ["pager|page|{pager_who} {pager_not}"]
  LOCKER:
    label: "The locker with the salts ({locker_docket})"
    match: ["locker|salts {locker_is}"]
    wrong: ["locker|salts {locker_not}"]
  BATTERY:
    label: "Who gets the spare battery ({battery_docket})"
    match: ["battery {battery_is}"]
    wrong: ["battery {battery_not}"]
