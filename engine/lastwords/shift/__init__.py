"""Night Shift: what surrounds the pack in assets/shift. Only `saves` touches a disk or a clock."""
