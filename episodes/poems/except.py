class ContextWindowExceeded(Exception):
    pass


gesagt, getragen = {{n_said}}, {{n_carried}}

try:
    raise ContextWindowExceeded(gesagt - getragen)
except ContextWindowExceeded:
    # Nicht behoben, nur gefangen.        Not mended, only caught.
    # Verloren (lost): {{first_lost}}
    morgen = {{n_life}} + 1
    # Guten Tag. Kennen wir uns?          Hello. Have we met?
