import pytest

from appliance.conversation import Turn
from appliance.screen.board import LiveBoard
from appliance.screen.mirror import Mirror
from mcp_server.core.catalogue import Catalogue
from mcp_server.core.feature import Feature
from mcp_server.core.replies import Step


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


def test_a_takeover_is_alone_on_the_screen_for_as_long_as_it_is_named(home, tmp_path):
    named = [Step("get_pantry")]
    setup = Feature(tmp_path, takeover=lambda call: named[0])
    home.household.catalogue = Catalogue(setup, *home.household.catalogue.features)
    board = LiveBoard()
    mirror = Mirror(home.chat.link, board)
    home.portal.call(mirror.show, home.turn("set a timer for 5 minutes"), "words")
    assert (board.now.takeover, board.now.card.uri, board.now.pinned) == (True, "ui://trivet/pantry", ())
    named[0] = None
    home.portal.call(mirror.refresh)
    assert (board.now.takeover, board.now.card, len(board.now.pinned)) == (False, None, 1)
