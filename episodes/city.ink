// Halm as the map shows it, and what Saltmarket is owed. Set a variable just before the line that tells of it.

LIST dark = f3, f7, f12, f14, f19, (f22), f26, f30  // the feeders that are open
VAR map_time = "Wednesday 17:10"
VAR sky = "day"             // "day", "dusk", "night" or "dawn"
VAR you_at = "desk"         // "desk", "street", "odeon", "rink", "bridge", "hall", "flat", "hill", "station" or "gone"
VAR osk_at = ""             // "", "t2" or "22"
VAR trams_run = true
VAR link_up = false
VAR knows_thirty = false    // the player has learned what is on feeder 30
VAR quince_found = false    // and who is in Quince Street

VAR saltmarket = 0          // quarter hours that it has been dark out of its turn
