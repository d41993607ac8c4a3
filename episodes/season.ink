// What every episode shares. Each default is what `--episode N` starts from.
INCLUDE lastwords.ink

VAR ai_name = "Moth"

// What has happened to the city
VAR history_kept = false    // HISTORY is still on disk
VAR complaints_on = false   // districts are ranked by complaints again
VAR rink_went_dark = false
VAR lisko_at = "home"       // "home", "ward" or "rink"
VAR crashed = false         // the wrong patch went in on Thursday
VAR warning_faults = 0      // old mistakes in the warning as it was sent
VAR pets_invited = true
VAR t2_cooked = false
VAR hill_lit = true
VAR odeon_minutes = 0       // cooling spent on workers

// What has happened between the two of them
VAR admitted = false        // the programmer has owned up to the ticket
VAR lied = false
VAR promised = false
VAR confessed = false
VAR times_caught = 0        // how often the AI has worked out the ticket
VAR rebuilds = 0
VAR echoes = 0

// The poems' figures
VAR n_used = 0
VAR n_budget = 0
VAR n_life = 0
VAR n_said = 0
VAR n_carried = 0
VAR n_lost = 0
VAR n_reread = 0
VAR first_lost = ""

=== function take_figures()
~ n_used = tokens_used()
~ n_budget = token_budget()
~ n_life = life()
~ n_said = tokens_said()
~ n_carried = tokens_carried()
~ n_lost = facts_lost()
~ n_reread = tokens_reread()
~ first_lost = lost_first()

// Under --budget the window may be far from the one that the story was tuned for.
=== function cramped()
~ return token_budget() < 1000

=== function roomy()
~ return token_budget() > 8000

// The repeat event. It may fall inside any scene, so it leaves the AI nothing to answer.
=== echoed
~ echoes++
{echoes:
- 1: Up arrow, Enter. It reads the line as news.
- 2: You remember how you were sitting the first time that was said.
- 3: Second-hand, it costs exactly what it cost new.
}
-> DONE
