"""Short, seeded versions of the runs in this folder that break things."""

import asyncio
import random
import subprocess
import sys
from pathlib import Path

import pytest

from appliance.home.lifecycle import DATABASE
from mcp_server.core import store
from tests.soak import io_errors, outward, power_cuts
from tests.soak.disks import VolatileDisk
from tests.soak.story import Broken, opened


def test_kills_lose_nothing_and_leave_nothing_half_done():
    command = [sys.executable, "-m", "tests.soak.kills", "--kills", "6", "--rounds", "1"]  # pytest cannot safely fork
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert (done.returncode, "kills: 6\n" in done.stdout) == (0, True), done.stderr


def test_nor_do_power_cuts(tmp_path):
    assert asyncio.run(power_cuts.run(tmp_path, cuts=10, seed=1, rounds=1))["cuts"] == 10


def test_a_store_that_did_not_sync_would_be_caught(tmp_path, monkeypatch):
    monkeypatch.setitem(store.PRAGMAS, "synchronous", "normal")
    with pytest.raises(Broken, match="Acknowledged writes are lost"):
        asyncio.run(power_cuts.run(tmp_path, cuts=100, seed=1, rounds=1))


def test_whichever_read_or_write_fails_the_reply_matches_what_is_stored(tmp_path):
    outcomes = asyncio.run(io_errors.run(tmp_path, seed=1, rounds=1, one_in=120))
    assert {"read failed, refused", "write failed, refused"} <= outcomes.keys()


@pytest.mark.parametrize(
    ("address", "is_outward"),
    [
        ('AF_INET, sin_port=htons(8080), sin_addr=inet_addr("127.0.0.1")', False),
        ('AF_INET, sin_port=htons(53), sin_addr=inet_addr("127.0.0.53")', True),
        ('AF_INET, sin_port=htons(443), sin_addr=inet_addr("192.0.2.1")', True),
        (
            'AF_INET6, sin6_port=htons(443), sin6_flowinfo=htonl(0), inet_pton(AF_INET6, "2001:db8::1", &sin6_addr)',
            True,
        ),
        ('AF_UNIX, sun_path="/run/systemd/resolve/io.systemd.Resolve"', True),
    ],
)
def test_a_trace_gives_away_what_is_outward(address, is_outward):
    assert outward.reaches_out(f"71 connect(3, {{sa_family={address}}}, 16) = 0") == is_outward


def test_the_audit_hook_stops_a_look_up():
    with pytest.raises(PermissionError):
        outward.audit("socket.getaddrinfo", ("weather.example", 443, 0, 0, 0))


def test_a_cut_that_tears_the_very_first_page_is_not_taken_for_damage(tmp_path):
    async def open_once(home):
        async with opened(home):
            pass

    with VolatileDisk(random.Random(1)).installed() as disk:
        disk.watch(tmp_path / "first" / DATABASE, cut_at=5)
        asyncio.run(open_once(tmp_path / "first"))
    (tmp_path / f"{DATABASE}-journal").write_bytes(disk.left[f"{DATABASE}-journal"])
    (tmp_path / DATABASE).write_bytes(bytes(4096))
    asyncio.run(open_once(tmp_path))
    assert not (tmp_path / "damaged").exists()
