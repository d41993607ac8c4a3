"""The reader's model in the page: when it is loaded, and that it reads as the terminal does."""

import json

import pytest

from browser import needs_browser
from lastwords.frontends.web.parts import MissingParts, cache_folder, has_runtime
from lastwords.frontends.web.site import build_site
from lastwords.frontends.web.worker.bridge import Bridge
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.packs.publishing import pack_zip
from lastwords.storage.vocabularies import load_tokenizer
from web_pages import exported

pytestmark = pytest.mark.skipif(
    not has_runtime(cache_folder()), reason="needs onnxruntime-web, which `lastwords web` fetches"
)

SENTENCE = {"pump": "The pump is on circuit 3."}
WITH_PHRASES = {"pump": {"says": "The pump is on circuit 3.", "match": ["pump 3"]}}
PARAPHRASE = "The pump runs off the third circuit."
NOTES = [PARAPHRASE, "pump circuit 8", "Is the pump on circuit 3?", "the fan is on circuit 3", "🙂 çà 泵"]


def of_the_model(names):
    return [name for name in names if "reader-" in name]


@needs_browser
def test_a_story_of_sentences_is_read_as_in_the_terminal(with_model, small_pack, visit):
    pack = small_pack(facts=SENTENCE)
    files = exported(pack)
    assert sum(len(files[name]) for name in of_the_model(files)) < 45e6
    tab = visit(files)
    tab.start()
    assert tab.choose(3) == "carry"
    terminal = Bridge(load_pack(pack), load_tokenizer, has_nights=False)
    terminal.open("story", tab.engine("({game}) => game.save.text"))
    for note in NOTES:
        fields = {"text": note, "kind": "note"}
        in_page = tab.engine("({engine}, fields) => engine.call('preview', fields)", fields)
        assert in_page == json.loads(terminal.answer("preview", json.dumps(fields)))
        assert note != PARAPHRASE or "The pump is on circuit 3" in json.dumps(in_page["reading"])


@needs_browser
def test_a_story_with_phrases_loads_it_only_when_asked_and_then_keeps_it(with_model, small_pack, visit):
    tab = visit(exported(small_pack(facts=WITH_PHRASES)))
    tab.start()
    tab.page.evaluate("navigator.serviceWorker.ready")
    tab.page.wait_for_function("() => navigator.serviceWorker.controller")
    assert of_the_model(tab.requests) == []

    tab.page.keyboard.press("Escape")
    tab.press("The reader")
    tab.press("Fetch it")
    tab.engine("({game}) => game.catchUp()")  # waits its turn behind the loading
    tab.host.files = {}
    tab.reload()
    tab.start("Continue")
    assert tab.choose(3) == "carry"
    preview = tab.engine("({engine}, text) => engine.call('preview', {text, kind: 'note'})", PARAPHRASE)
    assert "The pump is on circuit 3" in json.dumps(preview["reading"])


@needs_browser
def test_a_model_that_does_not_arrive_is_told_of_and_tried_again(with_model, small_pack, visit):
    files = exported(small_pack(facts=SENTENCE))
    tab = visit({name: data for name, data in files.items() if "graph" not in name}, may_fail=True)
    tab.press("New game")
    tab("dialog").get_by_text("could not be loaded").wait_for()
    tab.host.files = files
    tab.press("Close")
    assert tab.start() == "choices"


def test_a_page_has_no_model_if_it_is_switched_off_or_the_game_is_scored(small_pack, request):
    assert of_the_model(exported(small_pack(facts=SENTENCE))) == []
    request.getfixturevalue("with_model")
    assert of_the_model(exported(small_pack(facts=WITH_PHRASES, scored=True))) == []


def test_a_story_that_needs_the_model_is_not_exported_without_its_runtime(with_model, small_pack, tmp_path):
    for part in cache_folder().glob("pyodide*"):
        (tmp_path / part.name).write_bytes(part.read_bytes())
    with pytest.raises(MissingParts, match="needs onnxruntime-web"):
        build_site(pack_zip(small_pack(facts=SENTENCE)), tmp_path)
