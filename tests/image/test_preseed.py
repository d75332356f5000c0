import tomllib

import pytest

from image.preseed import Run, Write, main, plan, take

EVERYTHING = """
config_version = "1.0"
system.hostname = "pantry"
user = { name = "cook", password = "$y$j9T$salt$hash", password_encrypted = true, groups = ["sudo"] }
ssh = { enabled = true, password_authentication = false, authorized_keys = ["ssh-ed25519 AAAA one", "ssh-rsa BBBB"] }
wlan = { ssid = "Café; 5G", password = ' back\\slash ', hidden = true, country = "GB" }
locale = { keymap = "gb", timezone = "Europe/London" }
interfaces.i2c = true
"""
WIFI = "/etc/NetworkManager/system-connections/imager.nmconnection"


def planned(text):
    steps, faults = plan(tomllib.loads(text))
    files = {step.path: step for step in steps if isinstance(step, Write)}
    return files, {step.command[0]: step for step in steps if isinstance(step, Run)}, faults


def test_every_setting_is_honoured():
    files, commands, faults = planned(EVERYTHING)
    assert faults == []
    assert files["/etc/hostname"].text == "pantry\n"
    assert files["/etc/default/keyboard"].text == "XKBLAYOUT=gb\n"
    assert "/usr/share/zoneinfo/Europe/London" in commands["ln"].command
    assert commands["iw"].command[-1] == "GB"
    assert commands["chpasswd"] == Run(("chpasswd", "--encrypted"), "cook:$y$j9T$salt$hash\n")
    assert "/etc/sudoers.d/imager" not in files
    assert files["/etc/ssh/authorized_keys/cook"].text == "ssh-ed25519 AAAA one\nssh-rsa BBBB\n"
    assert "PasswordAuthentication no" in files["/etc/ssh/sshd_config.d/imager.conf"].text
    assert "ssh.service" in commands["systemctl"].command


def test_the_wifi_name_and_key_stay_text_and_private(tmp_path):
    wifi = planned(EVERYTHING)[0][WIFI]
    assert "ssid=67;97;102;195;169;59;32;53;71;\nhidden=true\n" in wifi.text
    assert wifi.text.endswith("psk=\\sback\\\\slash\\s\n")
    take(Write(str(tmp_path / "new/wifi"), wifi.text, wifi.mode))
    assert (tmp_path / "new/wifi").stat().st_mode & 0o777 == 0o600


def test_an_open_network_whose_name_is_not_text():
    assert planned('wlan.ssid_hex = "ff41"')[0][WIFI].text.endswith("ssid=255;65;\nhidden=false\n")


def test_there_is_no_login_and_no_ssh_unless_asked_for():
    assert plan({}) == ([], [])
    assert "systemctl" not in planned('user.name = "cook"\nssh.enabled = false')[1]


@pytest.mark.parametrize(
    ("setting", "part"),
    [
        ('system.hostname = "two words"', "host name"),
        ("system.hostname = 7", "host name"),
        ('locale.timezone = "Europe/Atlantis"', "time zone"),
        ('user.name = "trivet"', "account"),
        ('user = { name = "cook", password = "one\\nroot:two" }', "account"),
        ('wlan = { ssid = "Home", password = "short" }', "wifi"),
        ('wlan.ssid_hex = "abc"', "wifi"),
        ("ssh.enabled = true", "ssh"),
    ],
)
def test_a_bad_value_costs_only_its_own_part(setting, part):
    files, commands, faults = planned(f'locale.keymap = "us"\n{setting}')
    assert (list(files), commands) == (["/etc/default/keyboard"], {})
    assert [fault.partition(":")[0] for fault in faults] == [f"Left out the {part}"]


def test_a_file_that_is_not_toml_is_left_to_be_mended(tmp_path):
    (tmp_path / "rpi-preseed.toml").write_text("[wlan")
    with pytest.raises(SystemExit, match="left for you to mend"):
        main(tmp_path / "rpi-preseed.toml")
