"""What a script can ask about the player's text, and about what was carried."""

from playing import Player, write_pack


def test_typed_text_can_be_cut_capitalised_and_searched(tmp_path):
    script = r"""
        VAR sign = ""
        Your sign? # ask: sign
        {text_upper(text_cut(sign, 9))}/{text_mentions(sign, "knock\|ring")}/{text_mentions(sign, "shout")}
        -> END
    """
    player = Player(write_pack(tmp_path, script)).type("Knocking helps, do not shout")
    assert player.texts[-1] == "KNOCKING/true/false"


def test_what_was_carried_is_told_from_what_was_said_since(tmp_path):
    script = """
        ~ fork()
        YOU: The gate is 7.
        {was_carried("port")}/{was_carried("gate")}/{knows("gate")}/{carried_dream()}
        -> END
    """
    facts = {"port": {"match": ["port 80"]}, "gate": {"match": ["gate 7"]}}
    player = Player(write_pack(tmp_path, script, facts=facts, episode={"quicksave": {"allowance": 150}}))
    player.type("note port 80", "dream We lost 3 ships.", "done")
    assert player.texts[-1] == "true/false/true/We lost some ships."
