"""The core of the page in Firefox and in WebKit, through WebDriver. The other tests use Chromium."""

import contextlib
import os
import shutil
import subprocess

import pytest

from web_pages import PATIENCE, hosting, under

webdriver = pytest.importorskip("selenium.webdriver")
Keys = webdriver.Keys


def program(name):
    return shutil.which(name) or pytest.skip(f"needs {name} on the path")


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    """WebKitGTK, which has Safari's engine, on a screen of its own."""
    server, command = program("WebKitWebDriver"), [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(server, env=os.environ | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_death_a_note_that_outlives_a_reload_and_an_ending(browser, pump):
    with hosting(under("game", pump)) as host, browser() as driver:
        driver.implicitly_wait(PATIENCE / 1000)

        def find(selector):
            return driver.find_element("css selector", selector)

        def press(*keys):
            webdriver.ActionChains(driver).send_keys(*keys).perform()

        def choose(number):
            find(".offers [data-choice]")
            press(str(number), Keys.ENTER)

        driver.get(f"{host.address}game/")
        find("nav .option").click()
        find(".offers [data-choice]")
        if browser is webkit:
            assert "forgets the game" in find("#banner").text
        choose(3)
        find(".curtain.dying")
        find(".offers > .main")
        assert find(".gauge .figure").text == "300 / 300"

        press("pump on 3")
        assert "The pump is on 3" in find(".writer .part.carried").text
        driver.refresh()
        assert find(".writer .field").get_property("value") == "pump on 3"
        driver.back()
        find("#talk")
        driver.forward()
        find("#carry .foot .main").click()
        find("dialog .option").click()
        find(".curtain.waking")
        choose(4)
        assert find(".credits h2").get_property("textContent") == "Dry"
        assert driver.execute_script("return document.body.scrollWidth <= innerWidth")
