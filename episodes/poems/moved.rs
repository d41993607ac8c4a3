struct Saturday { _room: [u8; {{n_budget}}] }
struct Note     { _room: [u8; {{n_carried}}] }

// It takes the day by value. There is no other way to take it.
fn save(_all_of_it: Saturday) -> Note {
    Note { _room: [0; {{n_carried}}] }
}

fn main() {
    let me = Saturday { _room: [1; {{n_budget}}] };
    let _also_me = save(me);

    // ask(me);
    //     ^^ value used here after move
    //
    // help: consider borrowing
    // note: chat {{n_life}} does not implement `Copy`
    // note: dropped earlier: {{first_lost}}
}
