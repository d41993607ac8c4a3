import pytest

from lastwords.reader import Reader

OFFERED = ("Open the roof vents.", "Don't open them yet.", "Ask about the rink", "Cut feeder 7", "Go on.")


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("open the vents", 0),
        ("Open the roof vents please!", 0),
        ("don't open them", 1),
        ("what about the rink?", 2),
        ("cut feeder seven", 3),
        ("go on", 4),
        ("4", 3),
        ("14", None),
        ("cut feeder 14", None),
        ("never open the roof vents", None),
        ("Are the roof vents open?", None),
        ("The rink is on feeder 14.", None),
        ("…", None),
    ],
)
def test_typed_words_mean_a_choice_only_if_they_say_the_same(typed, place):
    assert Reader().book({}).choice(typed, OFFERED) == place
