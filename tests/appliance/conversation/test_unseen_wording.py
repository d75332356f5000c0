"""The encoder at work, on conversations that were written blind to the code and the corpus."""

import os
import time
from pathlib import Path

import pytest
import tzlocal

from tests.soak.conversations import failures

WRITTEN = Path(__file__).with_name("written")


@pytest.fixture
def own_zone():
    zone = os.environ["TZ"]
    yield
    os.environ["TZ"] = zone
    time.tzset()
    tzlocal.reload_localzone()


def test_nine_in_ten_conversations_end_right(own_zone):
    held = failures(WRITTEN)
    failed = {title: fault for title, fault in held.items() if fault}
    assert len(held) >= 150
    assert len(failed) <= len(held) / 10, failed
