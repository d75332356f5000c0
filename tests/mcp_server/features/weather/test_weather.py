from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.kit.household import ASSISTANT, OWNER
from tests.kit.receiver import Receiver

pytest_plugins = ["tests.kit.cards"]

MIDNIGHT = datetime(2027, 3, 9)
PLACES = {
    "portland": [
        ("Portland", "Oregon", 45.52, "America/Los_Angeles"),
        ("Portland", "Maine", 43.66, "America/New_York"),
    ],
    "portland, oregon": [("Portland", "Oregon", 45.52, "America/Los_Angeles")],
    "tokyo": [("Tokyo", "Tokyo", 35.69, "Asia/Tokyo")],
}


def open_meteo(request):
    """Rain early today and tomorrow afternoon, and snow on Friday."""
    if request.path == "/search":
        keys = ("name", "admin1", "latitude", "timezone")
        found = PLACES.get(request.query["name"].lower(), [])
        results = [{"longitude": -70.25, **dict(zip(keys, place, strict=True))} for place in found]
        return {"results": results} if results else {"generationtime_ms": 0.5}
    wet = {6, 7, 38, 39}
    hours, days = range(14 * 24), range(14)
    return {
        "utc_offset_seconds": 9 * 3600 if request.query["latitude"] == "35.69" else -5 * 3600,
        "current": {"time": "2027-03-09T15:00", "temperature_2m": 10.0, "weather_code": 2, "wind_speed_10m": 9.0},
        "hourly": {
            "time": [(MIDNIGHT + timedelta(hours=hour)).isoformat(timespec="minutes") for hour in hours],
            "weather_code": [63 if hour in wet else 2 for hour in hours],
            "temperature_2m": [10 - abs(hour % 24 - 14) for hour in hours],
            "precipitation_probability": [80 if hour in wet else 5 for hour in hours],
            "wind_speed_10m": [16.1 for hour in hours],
        },
        "daily": {
            "time": [str((MIDNIGHT + timedelta(day)).date()) for day in days],
            "weather_code": [63, 63, 0, 73, *[3] * 10],
            "temperature_2m_max": [10, 15, 20, 0, *[5] * 9, None],
            "temperature_2m_min": [-4, 5, 10, -20, *[0] * 10],
            "precipitation_probability_max": [80, 80, 0, 90, *[None] * 10],
            "wind_speed_10m_max": [16.1] * 14,
        },
    }


@pytest.fixture
def service(home):
    with Receiver(open_meteo) as receiver:
        for name, path in (("weather_forecast_address", "/forecast"), ("weather_geocoding_address", "/search")):
            assert home.call("set_setting", OWNER, name=name, value=receiver.address(path)).status == "ok"
        yield receiver


@pytest.fixture
def portland(home, service):
    assert home.say("set the weather location to Portland") == "I'll give the weather for Portland, Maine."


def test_nothing_is_fetched_until_a_place_is_set(home, service):
    assert "Weather is off" in home.say("what's the weather")
    assert "Weather is off" in home.say("what's the weather in Tokyo")
    assert "°" not in home.say("good morning")
    assert not service.tried


def test_questions_are_answered_from_one_fetch(home, service, portland):
    for question, answer in {
        "what's the weather like": "It's 50°F. Today: partly cloudy, high 50°F, low 25°F.",
        "how's the weather tomorrow": "Tomorrow: rain, high 59°F, low 41°F, 80% chance of rain.",
        "do I need an umbrella": "Rain is unlikely today: 5%.",
        "will it rain tomorrow morning": "Rain is unlikely tomorrow morning: 5%.",
        "is it going to rain tomorrow at 3 pm": "Rain is likely tomorrow at 3 pm: 80%. Take an umbrella.",
        "how cold will it be on Friday": "Friday: high 32°F, low minus 4°F.",
        "how cold will it get tonight": "Tonight: high 41°F, low 25°F.",
        "will it freeze overnight": "Tonight: high 41°F, low 25°F.",
        "will it rain tomorrow": "Rain is likely tomorrow: 80%, between 2 pm and 4 pm. Take an umbrella.",
        "will it snow Thursday": "No snow is forecast for Thursday.",
        "will it snow this week": "From today to Sunday: snow is likely Friday.",
        "when is it going to rain": "From today to Monday: rain or snow is likely tomorrow and Friday.",
        "is it windy": "Today: wind up to 10 miles an hour.",
        "what's the forecast for April 20th": "I have no forecast for Tuesday, April 20.",
    }.items():
        assert home.say(question) == answer
    assert home.say("what's the forecast for the weekend").startswith("Saturday: overcast, high 41°F, low 32°F. Sunday")
    assert "Today: partly cloudy, high 10°C" in home.say("use Celsius", "good morning")
    assert [each.path for each in service.tried] == ["/search", "/forecast"]


def test_a_forecast_is_refreshed_and_through_an_outage_says_its_age(home, service, portland):
    home.at("16:01")
    assert [each.path for each in service.taken] == ["/search", "/forecast", "/forecast"]
    service.unplugged = True
    home.restart("21:30")
    said = home.say("what's the weather")
    assert "That forecast is 5 hours old. I couldn't reach 127.0.0.1." in said
    assert "It's 50°F" not in said
    service.unplugged = False
    home.at("21:40")
    assert "old" not in home.say("what's the weather")


@pytest.mark.parametrize("nonsense", [b"<html>Sign in to this Wi-Fi</html>", {"daily": {}}, []])
def test_an_unreadable_answer_keeps_the_last_forecast(home, service, portland, nonsense):
    service.answer = lambda request: nonsense
    home.restart("18:00")
    assert "high 59°F, low 41°F, 80% chance of rain. That forecast is 3 hours old" in home.say("weather tomorrow")


def test_another_place_is_given_by_its_own_calendar(home, portland):
    assert home.say("what's the weather in Tokyo tomorrow") == "Tomorrow in Tokyo: clear, high 68°F, low 50°F."
    assert "in Portland, Oregon" in home.say("what's the temperature in Portland Oregon")
    assert "can't find a place called Zorblat" in home.say("what's the weather in Zorblat")
    assert home.call("get_weather", ASSISTANT, place="Tokyo").status == "ok"


def test_a_place_that_is_not_found_changes_nothing(home, portland):
    assert home.say("change the weather location to Zorblat") == "I can't find a place called Zorblat."
    assert home.call("get_weather").data["place"] == "Portland, Maine"


def test_a_place_set_with_no_network_is_looked_up_later(home, service):
    service.unplugged = True
    assert "I'll keep trying" in home.say("set the weather location to Portland")
    assert home.say("what's the weather") == "I have no forecast for Portland. I couldn't reach 127.0.0.1."
    service.unplugged = False
    home.at("15:06")
    assert "50°F" in home.say("what's the weather")


def test_coordinates_need_no_search_and_are_sent_coarsely(home, service):
    assert "latitude" in home.call("set_setting", name="weather_place", value="143.6, -70.2").speech
    home.call("set_setting", name="weather_place", value="43.65914, -70.25677")
    assert "50°F" in home.say("what's the temperature outside")
    assert [(each.query["latitude"], each.query["longitude"]) for each in service.tried] == [("43.66", "-70.26")]


def test_switching_off_stops_the_fetching_and_can_be_undone(home, service, portland):
    assert home.say("turn off the weather") == "Weather is off."
    assert "50°F" in home.say("undo that", "what's the weather")
    home.say("turn off the weather")
    home.at("18:00")
    assert len(service.tried) == 2


def test_only_the_owner_chooses_the_addresses_and_only_a_person_the_place(home, service):
    assert home.call("set_setting", name="weather_forecast_address", value=service.address()).status == "error"
    assert home.call("set_setting", OWNER, name="weather_forecast_address", value="nowhere").status == "error"
    assert home.call("set_weather_place", ASSISTANT, place="Tokyo").status == "error"


def test_an_indoor_temperature_is_not_weather(home):
    for where in ("of the thermostat", "in the living room", "in here", "for chicken", "of the oven"):
        assert home.turn(f"what's the temperature {where}").intent != "weather.query"


def test_the_card_shows_the_days_and_credits_the_source(home, portland, cards):
    card = cards.show("get_weather", when="tomorrow")
    expect(card.get_by_role("heading")).to_have_text("Portland, Maine")
    expect(card.get_by_role("listitem").nth(1)).to_contain_text("59° / 41°")
    expect(card.get_by_role("link", name="Open-Meteo.com")).to_have_attribute("href", "https://open-meteo.com/")
