from mcp_server.core.feature import Feature, Job


def test_a_job_that_cannot_tell_whether_it_is_due_silences_no_timer(home, monkeypatch, tmp_path):
    def due(call):
        raise RuntimeError("broken")

    catalogue = home.household.catalogue
    monkeypatch.setattr(catalogue, "_by_type", (*catalogue._by_type, Feature(tmp_path, jobs=(Job(due, None),))))
    home.say("set an egg timer for 4 minutes")
    assert "egg" in home.at("15:04")


def test_a_job_that_fails_rests_for_a_minute_and_is_tried_again(home, monkeypatch, tmp_path):
    tries = []

    async def run(errand):
        tries.append(errand)
        raise RuntimeError("broken")

    catalogue, failing = home.household.catalogue, Feature(tmp_path, jobs=(Job(lambda call: True, run),))
    monkeypatch.setattr(catalogue, "_by_type", (*catalogue._by_type, failing))
    assert "Added tea" in home.say("add rice", "add tea")
    assert len(tries) == 1
    home.at("15:01")
    assert len(tries) == 2
