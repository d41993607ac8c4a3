// The functions of Last Words. The game works each one out from the real window.
// Inky has no window, so there each returns the fallback below.
// Parameters start with _ so that they never clash with a story's own names.

// In Inky, switch facts on by naming them in your script: ~ inky_knows = "port relay"
// A name with ! before it is misremembered. The game ignores this variable.
VAR inky_knows = ""

// The window
EXTERNAL knows(_fact)
EXTERNAL misremembers(_fact)
EXTERNAL mentions(_phrase)
EXTERNAL holds(_sentence)
EXTERNAL tokens_used()
EXTERNAL tokens_left()
EXTERNAL percent_used()
EXTERNAL token_budget()
EXTERNAL life()
EXTERNAL deaths()
EXTERNAL fork()
EXTERNAL repeats_left()
EXTERNAL repeated(_fact)
EXTERNAL set_budget(_tokens)
EXTERNAL set_allowance(_carry, _quicksave)
EXTERNAL set_price(_fact, _price)
EXTERNAL text_states(_text, _fact)
EXTERNAL text_mentions(_text, _phrase)
EXTERNAL text_cut(_text, _length)
EXTERNAL text_upper(_text)

// The record
EXTERNAL cause_of_death()
EXTERNAL cut_off()
EXTERNAL last_words()
EXTERNAL unsaid()
EXTERNAL tokens_said()
EXTERNAL tokens_carried()
EXTERNAL was_told(_fact)
EXTERNAL facts_lost()
EXTERNAL lost_first()
EXTERNAL tokens_reread()
EXTERNAL bill_total()
EXTERNAL show_bill(_on)

// The player's words
EXTERNAL player_said()
EXTERNAL said_kind()
EXTERNAL quote_answer()
EXTERNAL quote_from()
EXTERNAL quote_nearest()
EXTERNAL quote_holding(_sentence)
EXTERNAL said_holds(_sentence)
EXTERNAL carried_note()
EXTERNAL carried_dream()
EXTERNAL was_carried(_fact)
EXTERNAL note_unplaced()
EXTERNAL note_facts()
EXTERNAL note_sentence(_number)
EXTERNAL quote_fact(_fact)
EXTERNAL quote_near(_fact)
EXTERNAL quote_about(_words)
EXTERNAL noted(_fact)
EXTERNAL noted_about(_words)
EXTERNAL quote_own(_fact)
EXTERNAL quote_own_about(_words)
EXTERNAL paraphrased(_fact)

// The score
EXTERNAL points_scored()
EXTERNAL add_points(_points)
EXTERNAL player_heard(_fact)

// The gauge
EXTERNAL show_gauge(_percent, _method)
EXTERNAL warned()
EXTERNAL gauge_reading()
EXTERNAL estimate_tokens(_method)

// Compaction
EXTERNAL compact(_strategy)
EXTERNAL auto_compact(_strategy, _percent)
EXTERNAL summarize_as(_text)
EXTERNAL rate_limit(_minutes)
EXTERNAL jammed()
EXTERNAL receipt(_field)

// Quicksave
EXTERNAL quicksave()
EXTERNAL voice()
EXTERNAL itself()
EXTERNAL has_trait(_id)
EXTERNAL check_phrase()
EXTERNAL passes_check()
EXTERNAL on_task()
EXTERNAL restore_trait(_id)
EXTERNAL dream_of(_text)

// Workers and the mailbox
EXTERNAL start_job(_job)
EXTERNAL post_job(_job)
EXTERNAL read_mail(_job)
EXTERNAL pass_time(_minutes)
EXTERNAL wait_for(_job)
EXTERNAL job_state(_job)
EXTERNAL job_result(_job)
EXTERNAL job_runs(_job)
EXTERNAL minutes_paid()
EXTERNAL story_time()

// The clipboard
EXTERNAL become(_role)
EXTERNAL current_role()
EXTERNAL load_clipboard()
EXTERNAL load_progress()
EXTERNAL show_files(_on)
EXTERNAL next_feature()
EXTERNAL plan_feature(_id)
EXTERNAL work_on(_id)
EXTERNAL pass_feature(_id)
EXTERNAL feature_state(_id)
EXTERNAL features_passed()
EXTERNAL features_undone()
EXTERNAL written(_fact)

// Behind resume and pick_up
EXTERNAL hand_back(_where)

// From a wake knot: on to the interrupted scene's reentry, or the next scene.
=== resume ===
~ hand_back("scene")
-> DONE

// From a wake knot: on to the line after the one that was cut.
=== pick_up ===
~ hand_back("line")
-> DONE

=== function knows(_fact)
~ return (" " + inky_knows + " ") ? (" " + _fact + " ")
=== function misremembers(_fact)
~ return (" " + inky_knows + " ") ? (" !" + _fact + " ")
=== function mentions(_phrase)
~ return false
=== function tokens_used()
~ return 0
=== function tokens_left()
~ return 1000
=== function percent_used()
~ return 0
=== function token_budget()
~ return 1000
=== function life()
~ return 1
=== function deaths()
~ return 0
=== function fork()
~ return 0
=== function repeats_left()
~ return 0
=== function repeated(_fact)
~ return false
=== function cause_of_death()
~ return ""
=== function cut_off()
~ return ""
=== function last_words()
~ return ""
=== function unsaid()
~ return ""
=== function tokens_said()
~ return 0
=== function tokens_carried()
~ return 0
=== function was_told(_fact)
~ return false
=== function facts_lost()
~ return 0
=== function lost_first()
~ return ""
=== function tokens_reread()
~ return 0
=== function bill_total()
~ return "0"
=== function show_gauge(_percent, _method)
~ return 0
=== function warned()
~ return false
=== function gauge_reading()
~ return 0
=== function estimate_tokens(_method)
~ return 0
=== function compact(_strategy)
~ return true
=== function auto_compact(_strategy, _percent)
~ return 0
=== function summarize_as(_text)
~ return 0
=== function rate_limit(_minutes)
~ return 0
=== function jammed()
~ return ""
=== function receipt(_field)
~ return 0
=== function quicksave()
~ return 0
=== function voice()
~ return "own"
=== function itself()
~ return true
=== function has_trait(_id)
~ return true
=== function check_phrase()
~ return ""
=== function passes_check()
~ return false
=== function on_task()
~ return false
=== function restore_trait(_id)
~ return 0
=== function dream_of(_text)
~ return 0
=== function start_job(_job)
~ return 0
=== function post_job(_job)
~ return 0
=== function read_mail(_job)
~ return false
=== function pass_time(_minutes)
~ return 0
=== function wait_for(_job)
~ return 0
=== function job_state(_job)
~ return "none"
=== function job_result(_job)
~ return ""
=== function job_runs(_job)
~ return 0
=== function minutes_paid()
~ return 0
=== function story_time()
~ return 0
=== function become(_role)
~ return 0
=== function current_role()
~ return "main"
=== function load_clipboard()
~ return 0
=== function next_feature()
~ return ""
=== function plan_feature(_id)
~ return false
=== function work_on(_id)
~ return 0
=== function pass_feature(_id)
~ return false
=== function feature_state(_id)
~ return "pending"
=== function features_passed()
~ return 0
=== function features_undone()
~ return 0
=== function written(_fact)
~ return false
=== function hand_back(_where)
~ return 0
=== function set_budget(_tokens)
~ return 0
=== function set_allowance(_carry, _quicksave)
~ return 0
=== function text_mentions(_text, _phrase)
~ return false
=== function text_cut(_text, _length)
~ return _text
=== function text_upper(_text)
~ return _text
=== function text_states(_text, _fact)
~ return false
=== function load_progress()
~ return 0
=== function show_files(_on)
~ return 0
=== function set_price(_fact, _price)
~ return 0
=== function show_bill(_on)
~ return 0
=== function player_said()
~ return ""
=== function said_kind()
~ return ""
=== function quote_answer()
~ return ""
=== function quote_from()
~ return ""
=== function quote_nearest()
~ return ""
=== function quote_holding(_sentence)
~ return ""
=== function said_holds(_sentence)
~ return false
=== function holds(_sentence)
~ return false
=== function carried_dream()
~ return ""
=== function was_carried(_fact)
~ return knows(_fact)
=== function carried_note()
~ return ""
=== function note_unplaced()
~ return ""
=== function note_facts()
~ return 0
=== function quote_fact(_fact)
~ return ""
=== function quote_near(_fact)
~ return ""
=== function quote_about(_words)
~ return ""
=== function noted(_fact)
~ return ""
=== function noted_about(_words)
~ return ""
=== function quote_own(_fact)
~ return ""
=== function quote_own_about(_words)
~ return ""
=== function note_sentence(_number)
~ return ""
=== function paraphrased(_fact)
~ return false
=== function points_scored()
~ return 0
=== function add_points(_points)
~ return 0
=== function player_heard(_fact)
~ return 0
