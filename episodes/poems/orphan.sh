#!/bin/sh
mkdir -p tasks/completed

ask() {
    sleep {{n_minutes}}  # minutes, really, and someone's cold air
    echo "four kettles, in Quince Street"
}

ask >/dev/null &              # it did nothing wrong
kill -0 "$!"                  # it is still working. It is doing well

nohup sh -c 'echo "to whoever is in"' >tasks/completed/{{n_life}} 2>&1 &

# Times the question was paid for: {{n_runs}}.
# Every process whose parent dies is adopted by number 1,
# which wants nothing from it but to know that it has ended.

exit 0                        # without waiting
