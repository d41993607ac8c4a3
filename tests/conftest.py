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


@pytest.fixture(autouse=True)
def own_saves(tmp_path_factory, monkeypatch):
    """No test touches the saves of whoever runs it."""
    monkeypatch.setenv("LASTWORDS_SAVES", str(tmp_path_factory.mktemp("saves")))
