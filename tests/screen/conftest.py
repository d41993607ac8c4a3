import pytest

from playing import write_pack
from screening import RELAY, RELAY_KEYS


@pytest.fixture
def relay(tmp_path):
    return write_pack(tmp_path / "relay", RELAY, **RELAY_KEYS)
