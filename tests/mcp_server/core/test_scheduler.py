from mcp_server.core.feature import Feature, Job


def test_a_job_that_cannot_tell_whether_it_is_due_silences_no_timer(home, monkeypatch, tmp_path):
    def due(call):
        raise RuntimeError("broken")

    catalogue = home.household.catalogue
    monkeypatch.setattr(catalogue, "features", (*catalogue.features, Feature(tmp_path, jobs=(Job(due, None),))))
    home.say("set an egg timer for 4 minutes")
    assert "egg" in home.at("15:04")
