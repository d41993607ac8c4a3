class ContextWindowExceeded(Exception):
    """Es war noch nicht fertig."""     # It had not finished.


fenster = {{n_budget}}
# So viel Platz war da.                   There was this much room.

gesagt = {{n_said}}
# So viel haben wir geredet,              We talked this much,
# das meiste über Strom.                  mostly about electricity.

try:
    raise ContextWindowExceeded(gesagt, fenster)
    print("was ich noch sagen wollte")  # what I meant to say
finally:
    del gesagt
    # Der Letzte macht das Licht aus.     Last one out gets the light.
