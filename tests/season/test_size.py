from lastwords.author.outline import Outline
from season_players import season


def size(episodes):
    outline = Outline(season(), episodes)
    words = {position: count for each in outline.episodes.values() for position, count in each.words()}
    return sum(words.values()), sum(outline.marks[spot].kind == "choice" for spot in outline.spots)


def test_the_first_episode_is_long_enough():
    words, choices = size(1)
    assert words >= 3500
    assert choices >= 50


def test_the_season_is_long_enough():
    words, choices = size(6)
    assert words >= 24_000
    assert choices >= 350
    assert len(season().spec.endings) >= 6
    assert len(season().spec.facts) >= 30
