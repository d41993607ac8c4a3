import os

import pytest
from hypothesis import HealthCheck, settings

# A test reads by phrases unless it asks for the model, so that what is on this machine changes nothing.
os.environ["LASTWORDS_READER"] = "off"

pytest.register_assert_rewrite("playing")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def with_model(monkeypatch):
    """Packs that are loaded from now on read with the real model, in this process and its children."""
    from lastwords.storage.model import installing, open_judge

    if not installing.is_installed():
        pytest.skip("needs the reader's model: lastwords reader --fetch")
    monkeypatch.delenv("LASTWORDS_READER")
    return open_judge()


@pytest.fixture(autouse=True)
def own_saves(tmp_path_factory, monkeypatch):
    """No test touches the saves of whoever runs it."""
    monkeypatch.setenv("LASTWORDS_SAVES", str(tmp_path_factory.mktemp("saves")))
