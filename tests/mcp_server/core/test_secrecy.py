import pytest

from mcp_server.core.secrecy import holds_a_secret, label_of, tells_a_secret


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("the gate code is 2580", "the gate code"),
        ("The Wi-Fi password is correct horse battery", "The Wi-Fi password"),
        ("the wifi password's marmalade", "the wifi password"),
        ("wifi password marmalade", "wifi password"),
        ("the code for the bike shed is two five eight oh", "the code for the bike shed"),
        ("Nina's locker combination is 12 34 8", "Nina's locker combination"),
        ("my PIN is 0007", "my PIN"),
        ("my pin number for the library card is 2580", "my pin number for the library card"),
        ("2580 is the gate code", "the gate code"),
        ("marmalade is the router password", "the router password"),
        ("we changed the door code to 2580", "the door code"),
        ("the burglar alarm is 2580", "the burglar alarm"),
        ("the wifi is marmalade77", "the wifi"),
        ("the safe opens with 25-80-11", "the safe"),
        ("to open the garage press 2580", "the garage"),
        ("2580 disarms the alarm", "the alarm"),
        ("the streaming login is ana and marmalade", "the streaming login"),
        ("my card number is 4111 1111 1111 1111", "my card number"),
        ("the tablet's passcode: 258011", "the tablet's passcode"),
        ("the padlock combo is 258", "the padlock combo"),
    ],
)
def test_a_secret_is_found_and_named_without_its_value(text, label):
    assert (tells_a_secret(text), label_of(text)) == (True, label)


@pytest.mark.parametrize(
    "text",
    [
        "what's the gate code",
        "what is the password for the wifi",
        "which password manager is best",
        "remind me to change my password tomorrow",
        "the zip code is 10001",
        "our postcode is N1 9GU",
        "the dress code is smart",
        "the QR code is on the screen",
        "the rolling pin is in the second drawer",
        "the safety pins are in the tin",
        "Leo is learning to code",
        "mint and peas is a good combination",
        "set an alarm for 730",
        "the alarm is at 6:45 am",
        "Your alarm is 6:45 am.",
        "the garage was built in 1998",
        "the passports are in the safe",
        "the plumber's number is 202 555 0143",
        "add 500 grams of flour to the shopping list",
    ],
)
def test_other_talk_of_codes_pins_and_alarms_is_no_secret(text):
    assert not tells_a_secret(text)


def test_a_secret_is_found_in_nested_arguments():
    assert holds_a_secret({"then": {"arguments": {"items": ["milk", "the gate code is 2580"]}}})
    assert not holds_a_secret({"items": ["milk"], "count": 2580}, None)
