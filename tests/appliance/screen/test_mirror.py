import pytest

from appliance.conversation import Turn
from appliance.screen.board import LiveBoard
from appliance.screen.mirror import Mirror


@pytest.mark.parametrize(("private", "heard", "after_two_minutes"), [(False, "words", "Noted."), (True, "", "")])
def test_a_private_exchange_is_not_echoed_and_leaves_the_screen_sooner(home, private, heard, after_two_minutes):
    board = LiveBoard()
    mirror = Mirror(home.chat.link, board)
    home.portal.call(mirror.show, Turn("Noted.", private=private), "words")
    assert (board.now.heard, board.now.said) == (heard, "Noted.")
    home.at("15:02")
    home.portal.call(mirror.refresh)
    assert board.now.said == after_two_minutes
    home.at("15:06")
    home.portal.call(mirror.refresh)
    assert board.now.said == ""
