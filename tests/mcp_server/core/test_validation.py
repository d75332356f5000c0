from tests.kit.household import OWNER


def test_a_bad_setting_is_told_what_it_should_be(home):
    for name, value, words in [
        ("lan", "perhaps", "it should be true or false."),
        ("quiet_from", "soon", "it should be a time such as"),
        ("volume", True, "it should be a whole number."),
        ("volume", "11", "it should be less than or equal to 10."),
        ("tls_certificate", "cert.pem", "the form that I expect. The full path of a PEM certificate chain"),
    ]:
        assert words in home.call("set_setting", OWNER, name=name, value=value).speech


def test_a_bad_argument_is_named_once_and_without_a_pattern(home):
    assert home.call("set_setting", name="volume", value=[1]).speech.count("I can't use") == 1
    assert home.call("create_token", OWNER, name="a\nb", role="member").speech.endswith("the form that I expect.")


def test_a_number_too_large_to_store_is_refused_by_name(home):
    assert home.call("change_list", action="remove", item_id=10**30).speech == (
        "That number is too large for the item id."
    )


def test_asking_first_keeps_a_private_change_out_of_the_ledger(home):
    arguments = {"name": "openai_api_key", "value": "hunter2"}
    assert home.call("ask_first", OWNER, tool_name="set_setting", arguments=arguments).question
    assert "hunter2" not in str(home.call("get_activity").data)


def test_a_date_at_the_end_of_the_calendar_is_no_fault_of_trivets(home):
    assert home.call("get_calendar", when="9999-12-31", about="next").data.get("error") != "internal"


def test_a_setting_takes_what_plainly_means_one_thing(home):
    for name, value, kept in [("time_zone", "america/new york", "America/New_York"), ("emergency_number", 112, "112")]:
        assert home.call("set_setting", OWNER, name=name, value=value).data["settings"][name]["value"] == kept
