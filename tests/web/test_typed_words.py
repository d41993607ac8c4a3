"""Nothing that a player types is lost, or taken for a command."""

from browser import needs_browser

pytestmark = needs_browser


def test_a_line_outlives_a_menu_and_a_reload_and_is_no_shortcut(visit, pump):
    tab = visit(pump)
    tab.start()
    said, field = tab.lines(), tab(".saying .field")
    tab.page.keyboard.type("3 undo? / w")
    tab.press("Menu")
    tab.back()
    tab("dialog").wait_for(state="detached")
    tab.reload()
    tab.waiting()
    assert (field.input_value(), tab.lines()) == ("3 undo? / w", said)

    tab.move(lambda: field.press("Enter"))
    assert "3 undo? / w" in tab.lines()
    tab.move(lambda: tab.page.keyboard.press("Control+z"))
    assert (field.input_value(), tab.lines()) == ("3 undo? / w", said)

    field.fill("Paste the log")
    tab(".option.meant:has-text('Paste the log')").wait_for()
    field.press("Enter")
    tab.page.get_by_role("button", name="Close").click()
    assert (field.input_value(), tab.lines()) == ("Paste the log", said)
    field.press("Enter")
    assert tab.move(tab("dialog .option").first.click) == "carry"

    tab.back()
    tab("#title").wait_for()


def test_a_note_outlives_a_pencil_and_back_and_starts_the_next_one(visit, pump):
    tab = visit(pump)
    tab.start()
    tab.choose(3)
    field = tab(".writer .field")
    tab.page.keyboard.type("fuse 89.")
    assert field.input_value() == "fuse 89."
    verdict = tab(".writer .part").first
    assert verdict.get_attribute("title") not in verdict.inner_text()
    tab.press("Start a note from")
    note = field.input_value()
    assert note.startswith("fuse 89. ") and "on 3" in note

    tab.back()
    tab.press("Back to the carry")
    tab.reload()
    assert field.input_value() == note

    tab.wake()
    tab.choose(3)
    tab.press("Choose what")
    tab.press("Start from the last note")
    assert field.input_value() == note


def test_back_straight_after_a_menu_opens_closes_only_the_menu(visit, pump):
    tab = visit(pump)
    tab.start()
    tab("#talk .tools").get_by_role("button", name="Menu").evaluate(
        "menu => { menu.click(); window.depthAtOnce = history.state.depth; history.back(); }"
    )
    tab("dialog").wait_for(state="detached")
    assert (tab.page.evaluate("depthAtOnce"), tab("#talk").count()) == (2, 1)
