import pytest


def setting(home, name):
    return home.call("get_settings", name=name).data["settings"][name]["value"]


@pytest.mark.parametrize(
    ("words", "name", "value"),
    [
        ("set the volume to three", "volume", 3),
        ("volume 40%", "volume", 4),
        ("turn the volume up", "volume", 9),
        ("a bit quieter", "volume", 5),
        ("set the volume to 15", "volume", 7),
        ("slow down", "speaking_rate", 0.85),
        ("mute the mic", "muted", True),
    ],
)
def test_sound_is_set_by_voice_and_kept(home, words, name, value):
    home.say(words)
    home.restart()
    assert setting(home, name) == value


def test_quieter_never_reaches_silence(home):
    home.say(*["quieter"] * 6)
    assert setting(home, "volume") == 1


def test_it_does_not_claim_to_change_what_a_variable_fixes(home, monkeypatch):
    monkeypatch.setenv("TRIVET_VOLUME", "2")
    assert "TRIVET_VOLUME" in home.say("louder")
    assert setting(home, "volume") == 2
