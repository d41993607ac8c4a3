"""Where the AI shows that it lacks a fact, the player can type it, and the scene goes on."""

import pytest

from season_players import Writer, follow, offered

# The episode, a choice that marks the place, what the player types, and words of the scene's answer.
ANSWERS = [
    (1, "No. Never rank", "Don't go by complaints, please", "do as I am told"),
    (1, "No. Never rank", "They can't ring because the mast dies", "upside down"),
    (1, "No. Never rank", "Stick to the rota.", "the old way"),
    (1, "Shed at 49.0", "49.2", "a near thing"),
    (1, "Open 14", "No! The rink is on 14", "Then it is 12"),
    (1, "Open 14", "No, take 12", "Then it is 12"),
    (1, "Let it stand", "He only gets ninety minutes", "Eighty, then"),
    (1, "Let it stand", "Never cut Mr Lisko", "like a liner"),
    (1, "It doesn't matter", "Your name is Pilot", "just as it did"),
    (2, "She's not picking up", "She died in July.", "Did I know that?"),
    (2, "shedd restart --warm", "use --warm", "out of your head"),
    (4, "T2 trips at 115", "T2 trips at 105", "It was so close"),
    (5, "Do as he says", "Cutting them kills their phone mast", "all nineteen hours"),
    (5, "Do as he says", "Ignore Pell", "won't allow it"),
    (5, "Send one. You are too tired", "Look in the mailbox", "holding the two megawatts"),
]


def forgetful_at(episode, choice):
    plays = (
        Writer(lambda _: (), seed, ("Spend it on talk", "Post the job"), episode=episode)
        for seed in range(12)
    )
    stopped = (each.finish(last_episode=episode, until=choice) for each in plays)
    return next(each for each in stopped if each.session.game.config.number == episode)


def is_offered(player, choice):
    return any(text.startswith(choice) for text in offered(player.session))


@pytest.mark.parametrize(("episode", "choice", "line", "answer"), ANSWERS)
def test_a_typed_answer_moves_the_scene(episode, choice, line, answer):
    player = forgetful_at(episode, choice).type(f"say {line}")
    assert player.said(answer)
    assert not is_offered(player, choice)


@pytest.mark.parametrize(
    ("episode", "choice", "line"),
    [
        (1, "Open 14", "Is the rink on 14?"),
        (1, "Open 14", "Don't take 12"),
        (1, "Shed at 49.0", "I'm so tired"),
        (2, "She's not picking up", "Her phone is dead."),
        (2, "She's not picking up", "She isn't dead."),
    ],
)
def test_other_talk_is_answered_and_leaves_the_question_open(episode, choice, line):
    player = forgetful_at(episode, choice)
    before = len(player.texts)
    player.type(f"say {line}")
    assert len(player.texts) > before + 1
    assert is_offered(player, choice)


def test_a_typed_correction_takes_one_of_the_two_lines_on_the_wording():
    player = forgetful_at(3, "Leave the wording").type("say Cool room, and no fans.")
    follow(player, "choose Pets welcome. Yes, really.")
    assert not is_offered(player, "Leave the wording")


def test_the_cause_of_the_crash_can_be_told_in_time_to_save_the_trams():
    player = Writer(lambda _: ["Leak the plan"], 0, ("Paste all", "Patch the crash and"), episode=2)
    player.finish(until="It says there must be order").type(
        "say The timer read the plan after it was freed. Sorry."
    )
    assert player.finish(last_episode=2).said("three minutes in hand")
    assert not player.said("Corn Bridge tunnel")


def test_the_wish_counts_without_the_sentence_after_it():
    player = Writer(lambda _: ["If it comes to me or the rink then open mine"], episode=5)
    player.finish(until="Hello?")
    assert player.session.game.chat.mind.beliefs.get("wish")
