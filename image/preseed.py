"""Apply the `rpi-preseed.toml` that Raspberry Pi Imager writes. Runs as root, with the standard library alone."""

import os
import re
import subprocess
import sys
import tomllib
import zoneinfo
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Table = Mapping[str, Any]


@dataclass(frozen=True)
class Write:
    path: str
    text: str
    mode: int = 0o644


@dataclass(frozen=True)
class Run:
    command: tuple[str, ...]
    input: str = ""


Steps = Iterator[Write | Run]


def host_name(settings: Table) -> Steps:
    if name := _text(settings, "system.hostname", r"[A-Za-z0-9][A-Za-z0-9-]{0,62}"):
        yield Write("/etc/hostname", f"{name}\n")
        yield Run(("hostname", name))


def time_zone(settings: Table) -> Steps:
    if zone := _text(settings, "locale.timezone", r"[\w+/-]+"):
        if zone not in zoneinfo.available_timezones():
            raise ValueError(f"there is no time zone {zone}")
        yield Run(("ln", "-sf", f"/usr/share/zoneinfo/{zone}", "/etc/localtime"))


def keyboard(settings: Table) -> Steps:
    if layout := _text(settings, "locale.keymap", r"[a-z]+"):
        yield Write("/etc/default/keyboard", f"XKBLAYOUT={layout}\n")


def wifi_country(settings: Table) -> Steps:
    if country := _text(settings, "wlan.country", r"[A-Z]{2}"):
        yield Write("/etc/modprobe.d/wifi-country.conf", f"options cfg80211 ieee80211_regdom={country}\n")
        yield Run(("iw", "reg", "set", country))


def wifi(settings: Table) -> Steps:
    name = bytes.fromhex(_text(settings, "wlan.ssid_hex", r"[0-9a-fA-F]+"))
    name = name or _text(settings, "wlan.ssid", r"(?s).+").encode()
    if not name:
        return
    lines = ["[connection]", "id=Wi-Fi", "type=wifi", "[wifi]", f"ssid={''.join(f'{byte};' for byte in name)}"]
    lines.append(f"hidden={str(_is_on(settings, 'wlan.hidden')).lower()}")
    if key := _text(settings, "wlan.password", r".{8,64}"):
        lines += ["[wifi-security]", "key-mgmt=wpa-psk", "psk=" + key.replace("\\", r"\\").replace(" ", r"\s")]
    yield Write("/etc/NetworkManager/system-connections/imager.nmconnection", "\n".join(lines) + "\n", 0o600)


def account(settings: Table) -> Steps:
    if not (user := _user(settings)):
        return
    password = _text(settings, "user.password", r".+")
    yield Run(("useradd", "--create-home", "--uid=1000", "--shell=/bin/bash", "--groups=sudo,adm", user))
    if password:
        hashed = ("--encrypted",) if _is_on(settings, "user.password_encrypted") else ()
        yield Run(("chpasswd", *hashed), f"{user}:{password}\n")
    if not password or _is_on(settings, "user.passwordless_sudo"):
        yield Write("/etc/sudoers.d/imager", f"{user} ALL=(ALL) NOPASSWD: ALL\n", 0o440)


def ssh(settings: Table) -> Steps:
    if not _is_on(settings, "ssh.enabled"):
        return
    if not (user := _user(settings)):
        raise ValueError("SSH needs a user")
    keys = "".join(f"{key}\n" for key in _value(settings, "ssh.authorized_keys") or ())
    passwords = "yes" if _is_on(settings, "ssh.password_authentication") else "no"
    yield Write(f"/etc/ssh/authorized_keys/{user}", keys)
    yield Write(
        "/etc/ssh/sshd_config.d/imager.conf",
        f"PasswordAuthentication {passwords}\nPermitRootLogin no\n"
        "AuthorizedKeysFile .ssh/authorized_keys /etc/ssh/authorized_keys/%u\n",
    )
    yield Run(("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", "/etc/ssh/ssh_host_ed25519_key"), "y\n")
    yield Run(("systemctl", "enable", "--now", "--no-block", "ssh.service"))


PARTS: tuple[Callable[[Table], Steps], ...] = (host_name, time_zone, keyboard, wifi_country, wifi, account, ssh)


def plan(settings: Table) -> tuple[list[Write | Run], list[str]]:
    """The steps to take, and what was wrong with the parts left out. One bad value does not cost the others."""
    steps: list[Write | Run] = []
    faults = []
    for part in PARTS:
        try:
            steps += list(part(settings))
        except ValueError as error:
            faults.append(f"Left out the {part.__name__.replace('_', ' ')}: {error}.")
    return steps, faults


def take(step: Write | Run) -> None:
    if isinstance(step, Write):
        path = Path(step.path)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(step.mode)
        path.write_text(step.text, encoding="utf-8")
    elif subprocess.run(step.command, input=step.input.encode(), check=False).returncode:
        print(f"{step.command[0]} failed. Carrying on.")  # as useradd does on a second try


def main(path: Path) -> None:
    try:
        steps, faults = plan(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except ValueError as error:
        sys.exit(f"{path} cannot be read, and is left for you to mend: {error}")
    for fault in faults:
        print(fault)
    for step in steps:
        take(step)
    os.sync()


def _user(settings: Table) -> str:
    return _text(settings, "user.name", r"(?!(root|trivet|trivet-kiosk)$)[a-z_][a-z0-9_-]{0,31}")


def _value(settings: Table, name: str) -> Any:
    section, key = name.split(".")
    return table.get(key) if isinstance(table := settings.get(section), dict) else None


def _is_on(settings: Table, name: str) -> bool:
    return _value(settings, name) is True


def _text(settings: Table, name: str, pattern: str) -> str:
    value = _value(settings, name) or ""
    if not isinstance(value, str) or (value and not re.fullmatch(pattern, value)):
        raise ValueError(f"{name} is not allowed")  # without the value, which may be a password
    return value


if __name__ == "__main__":
    main(Path(sys.argv[1]))
