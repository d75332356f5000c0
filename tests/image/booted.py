"""`make image-test`. These share one machine, and run in order. Its screen and logs are kept in dist/image-test."""

import asyncio
import hashlib
import io
import itertools
import json
import os
import shutil
import tarfile
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from appliance.models import models_folder
from tests.image.machine import CARD_BYTES, Machine, run
from voice import Voice, VoiceConfig

DIST = Path(__file__).parents[2] / "dist"
NAME = "pantry.local"
IN_THE_SANDBOX = "nsenter --mount --target $(systemctl show trivet -P MainPID) runuser -u trivet --"

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def machine():
    shutil.rmtree(folder := DIST / "image-test", ignore_errors=True)
    folder.mkdir()
    machine = Machine(folder)
    machine.flash(DIST / f"trivet-{version('trivet')}-debian.img.zst")
    try:
        start(machine)
        yield machine
    finally:
        with suppress(AssertionError):
            keep_journal(machine)
        machine.pull_the_plug()
        (folder / "card").unlink()


@pytest.fixture(scope="module")
def token(machine):
    return machine.sh("trivet token create test --role member")


def start(machine):
    machine.switch_on()
    machine.until(lambda: machine.succeeds("systemctl is-active trivet"), "the service")


def keep_journal(machine):
    with (machine.folder / "journal.log").open("a") as log:
        print(machine.sh("journalctl --output=short-monotonic"), file=log)


def health(machine):
    address = f"http://127.0.0.1:{machine.ports[8080]}/health"
    return httpx2.get(address, headers={"Host": f"{NAME}:8080"}, timeout=600, trust_env=False).raise_for_status().json()


@asynccontextmanager
async def over_the_lan(machine, token):
    headers = {"Authorization": f"Bearer {token}", "Host": f"{NAME}:8765"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=600, trust_env=False) as http,
        Client(streamable_http_client(f"http://127.0.0.1:{machine.ports[8765]}/mcp", http_client=http)) as client,
    ):
        yield client


async def shopping(machine, token):
    async with over_the_lan(machine, token) as client:
        return json.dumps((await client.call_tool("get_list", {})).structured_content)


def test_the_service_is_ready_and_answers_on_the_network(machine):
    assert health(machine)["status"] == "ok"
    assert machine.sh("ps -o user= -p $(systemctl show trivet -P MainPID)") == "trivet"


async def test_an_mcp_call_is_answered(machine, token):
    async with over_the_lan(machine, token) as client:
        assert not (await client.call_tool("add_to_list", {"items": ["saffron"]})).is_error
    assert "saffron" in await shopping(machine, token)


def test_the_root_is_read_only_and_the_data_has_grown(machine):
    assert machine.sh("findmnt -no OPTIONS /").startswith("ro,")
    assert machine.sh("findmnt -no OPTIONS /boot/firmware").startswith("ro,")
    assert int(machine.sh("findmnt -bno SIZE /var/lib/trivet")) > CARD_BYTES / 2


def test_imagers_settings_are_honoured_and_removed(machine):
    assert machine.sh("hostname; timedatectl show -P Timezone").split() == ["pantry", "Europe/London"]
    wifi = machine.sh("LC_ALL=C.UTF-8 nmcli -s -g 802-11-wireless.ssid,802-11-wireless-security.psk con show Wi-Fi")
    assert wifi.splitlines() == ["Café", "open sesame"]
    assert not {"rpi-preseed.toml", "trivet-reset-pin"} & set(machine.sh("ls /boot/firmware").split())
    assert machine.sh("ls /run/trivet") == "", "the daemon has not seen the request to reset the PIN"
    assert "$" not in machine.sh("cut -d: -f2 /etc/shadow"), "someone has a password"


def test_the_service_may_set_the_clock_and_wifi_and_write_to_a_stick(machine):
    for change in ("set-ntp false", "set-time @$(date +%s)", "set-ntp true"):
        machine.sh(f"{IN_THE_SANDBOX} timedatectl {change}")
    machine.sh(f"{IN_THE_SANDBOX} nmcli connection add type wifi ssid Other")
    machine.sh(f"{IN_THE_SANDBOX} touch /media/sda/backup")
    assert not machine.succeeds(f"{IN_THE_SANDBOX} systemctl restart avahi-daemon")


def test_the_hardened_service_plays_to_the_usb_speaker(machine):
    machine.until(lambda: machine.succeeds("grep RUNNING /proc/asound/card0/pcm0p/sub0/status"), "sound")


def test_the_kiosk_shows_the_first_boot_page(machine):
    def words():
        return run("tesseract", machine.photograph(), "-", env=os.environ | {"OMP_THREAD_LIMIT": "1"}).lower()

    machine.until(lambda: "london" in (seen := words()) and "your time zone" in seen, "the page, with its data")


async def test_a_recorded_command_is_transcribed_and_answered(machine):
    """TRIVET_TEST_RECORDING may name a recording of a person who sets a timer. Otherwise Piper says one."""
    recording = Path(os.environ.get("TRIVET_TEST_RECORDING") or machine.folder / "command.wav")
    if not recording.exists():
        async with Voice(VoiceConfig(models_folder(), devices=False)) as voice:
            await voice.say("Set a timer for ten minutes.", keep=recording)
    machine.sh("cat >command", stdin=recording.read_bytes())
    print(heard := json.loads(machine.sh("trivet hear --awake command")))
    assert heard["intent"] == "timer.start"
    assert heard["latency_ms"], "the answer was not spoken"


def test_nothing_has_failed_or_been_restarted(machine):
    assert machine.sh("systemctl --failed --no-legend") == ""
    assert machine.sh("systemctl show trivet trivet-kiosk -P NRestarts").split() == ["0", "0"]


async def test_every_acknowledged_write_outlives_a_power_cut(machine, token):
    keep_journal(machine)
    acknowledged = []
    enough = asyncio.Event()

    async def keep_writing():
        async with over_the_lan(machine, token) as client:
            for number in itertools.count(100):
                assert not (await client.call_tool("add_to_list", {"items": [f"spice x{number}"]})).is_error
                acknowledged.append(f"x{number}")
                if len(acknowledged) == 20:
                    enough.set()

    writing = asyncio.create_task(keep_writing())
    writing.add_done_callback(lambda _: enough.set())
    await enough.wait()
    machine.pull_the_plug()
    writing.cancel()
    await asyncio.gather(writing, return_exceptions=True)

    start(machine)
    found = await shopping(machine, token)
    assert len(acknowledged) >= 20
    assert [each for each in acknowledged if each not in found] == []
    assert machine.sh("hostname; timedatectl show -P Timezone").split() == ["pantry", "Europe/London"]


async def test_a_release_that_cannot_start_is_given_up(machine, token):
    label = json.dumps(json.loads(machine.sh("cat /opt/trivet/release.json")) | {"build": "empty"}).encode()
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w:gz") as archive:
        member = tarfile.TarInfo("release.json")
        member.size = len(label)
        archive.addfile(member, io.BytesIO(label))
    machine.sh("cat >empty.tar.gz", stdin=file.getvalue())
    told = machine.sh(f"! trivet upgrade empty.tar.gz --sha256 {hashlib.sha256(file.getvalue()).hexdigest()} 2>&1")
    assert "failed to start 3 times" in told
    machine.until(lambda: machine.succeeds("systemctl is-active trivet"), "the old release")
    assert "saffron" in await shopping(machine, token)
