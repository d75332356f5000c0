from pathlib import Path

from mcp_server.catalogue import CATALOGUE
from mcp_server.core.catalogue import Catalogue
from mcp_server.core.feature import Feature


def test_a_feature_that_fails_silences_no_timer_and_blanks_no_screen(home, caplog):
    def fail(call):
        raise KeyError("jam")

    broken = Feature(Path("preserves"), vocabulary=fail, alerts=fail, pinned=fail, takeover=fail, tiles=fail, tick=fail)
    home.household.catalogue = Catalogue(*CATALOGUE.features, broken)
    assert home.say("set a timer for one minute") == "Timer, 1 minute."
    assert home.at("15:01") == "Your 1 minute timer is done."
    assert home.call("get_overview").status == "ok"
    assert "preserves failed" in caplog.text
