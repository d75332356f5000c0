import pytest

from appliance.doctor.speed import Speed

GIGABYTE = 2**30


@pytest.mark.parametrize(
    ("speed", "recommended"),
    [
        (Speed("base", 0.4, 8 * GIGABYTE), "small"),
        (Speed("base", 0.4, 2 * GIGABYTE), "base"),
        (Speed("base", 1.8, 8 * GIGABYTE), "base"),
        (Speed("base", 4.0, 8 * GIGABYTE), "tiny"),
        (Speed("tiny", 0.7, 2 * GIGABYTE), "base"),
        (Speed("small", 5.0, 8 * GIGABYTE), "base"),
    ],
)
def test_the_largest_whisper_that_is_quick_enough_and_fits_is_recommended(speed, recommended):
    assert speed.recommended == recommended
    assert (f"trivet settings set whisper {recommended}" in speed.advice) == (recommended != speed.whisper)
