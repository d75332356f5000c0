from datetime import time

import pytest

from mcp_server.catalogue import CATALOGUE
from mcp_server.core.replies import Refusal


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("speaking_rate", "1,25\r", 1.25),
        ("speaking_rate", "1.250", 1.25),
        ("model_daily_calls", "1.000", 1000),
        ("model_daily_calls", "1\xa0000", 1000),
        ("units", '\ufeff"METRIC"', "metric"),
        ("lan", "Yes", True),
        ("quiet_from", "10.30 PM", time(22, 30)),
        ("quiet_until", "7:00", time(7)),
        ("time_zone", "europe/LONDON", "Europe/London"),
        ("time_zone", "New York", "America/New_York"),
        ("openai_api_key", ' "Ab,1" ', '"Ab,1"'),
    ],
)
def test_a_setting_is_the_same_however_it_is_typed(name, typed, value):
    assert CATALOGUE.settings[name].parse(typed) == value


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("model_turn_seconds", "1,500", "could be 1.5 or 1500"),
        ("quiet_from", "10", "am or pm"),
        ("quiet_from", "22:00Z", "a time such as"),
    ],
)
def test_a_value_that_could_mean_two_things_is_refused_with_the_cause(name, typed, cause):
    with pytest.raises(Refusal, match=cause):
        CATALOGUE.settings[name].parse(typed)
