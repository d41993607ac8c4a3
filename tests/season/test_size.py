from lastwords.author.outline import Outline
from playing import ROOT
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


def test_every_fact_is_asked_about_and_eight_are_asked_two_episodes_on():
    scripts = [(ROOT / "episodes" / each.file).read_text(encoding="utf-8") for each in season().spec.episodes]
    spans = []
    for fact in season().spec.facts:
        asking = [number for number, script in enumerate(scripts) if f'knows("{fact}")' in script]
        assert asking, fact
        spans.append(asking[-1] - asking[0])
    assert sum(span >= 2 for span in spans) >= 8
