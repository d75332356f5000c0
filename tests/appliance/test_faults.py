"""What the household hears when the disk, a model or another process fails. See docs/changing/endurance.md."""

import asyncio
import os
import shutil
import socket
import subprocess
import threading
from argparse import Namespace
from contextlib import AsyncExitStack
from importlib import import_module
from itertools import count
from pathlib import Path

import apsw
import httpx2
import pytest
import trustme

from appliance.console.chat import open_chat
from appliance.daemon import network, supervision
from appliance.errors import CommandError
from appliance.home.lifecycle import LOOPBACK_NAMES
from appliance.screen import health
from mcp_server.core.store import first
from mcp_server.language import embeddings
from tests.kit.daemon import TRIVET, daemon
from tests.kit.household import Home
from tests.soak.disks import FailingDisk
from tests.soak.living import Living
from tests.soak.outward import TEMPTING
from voice import VoiceError
from voice.listener import detectors


@pytest.fixture
def disk():
    with FailingDisk().installed() as disk:
        yield disk


@pytest.fixture
def home(disk, tmp_path):
    with Home(tmp_path / "home") as home:
        yield home
        disk.heal()


def test_on_a_full_disk_lists_are_read_and_what_falls_due_is_said_once(disk, home, caplog):
    home.say("add rice", "set an egg timer for 4 minutes", "remind me at 3:06 pm to ring the school")
    disk.fill()
    assert home.say("add milk") == "The disk is full, so I couldn't save that. Nothing was changed."
    assert home.say("what's on the list") == "The shopping list has 1 item: rice."
    assert home.at("15:04") == "Your egg timer is done."
    assert home.at("15:05") == ""
    assert "ring the school" in home.at("15:06")
    assert caplog.text.count("cannot save its work") == 1
    disk.heal()
    assert "Added milk" in home.say("add milk")


def test_on_a_full_disk_a_timer_rings_until_it_is_stopped_and_that_is_saved_later(disk, home):
    home.say("set an egg timer for 4 minutes")
    disk.fill()
    assert home.at("15:04") == "Your egg timer is done."
    assert home.situation.ringing == ("Your egg timer is done.",)
    assert home.say("stop").endswith("I can't save that yet, as the disk is full, so a restart would lose it.")
    assert home.situation.ringing == ()
    assert "couldn't save" in home.say("add milk")
    disk.heal()
    assert home.at("15:05") == ""
    assert home.restart() == ""
    assert home.transact(lambda call: first(call.db, "SELECT count(*) FROM timers")) == 0


@pytest.mark.parametrize("writes_left", range(0, 24, 4))
def test_a_timer_sounds_whichever_write_is_the_last_that_fits(disk, home, writes_left):
    home.say("set an egg timer for 4 minutes")
    disk.fail(writes_left, for_good=True, full=True)
    assert home.at("15:05") == "Your egg timer is done."
    assert home.situation.ringing == ("Your egg timer is done.",)


def test_medicine_calls_on_a_full_disk_just_as_on_a_sound_one(disk, home, tmp_path):
    def calls(home, before):
        home.say("remind me to take my pills every day at 4 pm")
        before()
        return [home.at(time) for time in ("16:00", "16:05", "16:10", "16:20", "2027-03-10T16:00")]

    with Home(tmp_path / "sound") as sound:
        expected = calls(sound, lambda: None)
    assert sum("pills" in said for said in expected) >= 3
    assert calls(home, disk.fill) == expected


def test_health_tells_of_a_full_disk_until_it_has_room(disk, home):
    def status():
        report = home.portal.call(health.report, Living(home).kitchen)
        return report["status"], report["storage"]

    assert status() == ("ok", "ok")
    disk.fill()
    home.say("add milk")
    assert status() == ("degraded", "the disk is full")
    disk.heal()
    home.at("15:01")
    assert status() == ("ok", "ok")


def test_wherever_in_a_turn_the_disk_dies_the_answer_is_true(disk, home):
    home.transact(lambda call: call.db.pragma("cache_size", 1))  # so that there are reads after the commit too
    told = set()
    for io in count(0, 23):
        disk.fail(io, for_good=True)
        speech = home.say(f"add brand{io}")
        if not disk.heal():
            break
        sql = f"SELECT count(*) FROM list_items WHERE thing = 'brand{io}'"
        is_stored = home.transact(lambda call, sql=sql: first(call.db, sql))
        assert ("Added" if is_stored else "storage") in speech
        told.add(is_stored)
    assert told == {0, 1}


@pytest.mark.parametrize("reads_fail_too", [False, True])
def test_a_commit_that_the_disk_neither_confirms_nor_gives_up_is_not_called_unsaved(
    disk, home, monkeypatch, reads_fail_too
):
    failed = set()

    def before(path, action, *details):
        if action == "sync":
            failed.add(action)
            raise apsw.exception_for(apsw.SQLITE_IOERR_FSYNC)
        if failed and reads_fail_too and action == "read":
            raise apsw.exception_for(apsw.SQLITE_IOERR_READ)

    home.say("add rice")
    with monkeypatch.context() as patch:
        patch.setattr(disk, "before", before)
        items = [f"brand{at} {'long ' * 10}soap" for at in range(40)]  # the file grows, so a rollback reads its head
        assert "can't tell whether that was saved" in home.call("add_to_list", items=items).speech
    assert "Added tea" in home.say("add tea")


def test_a_store_that_could_not_be_reopened_is_tried_again(disk, home):
    home.say("add rice")
    home.portal.call(home.household.custodian.mend)
    disk.fail(0, for_good=True)
    assert "the disk cannot be read or written" in home.say("what's on the list")
    disk.heal()
    assert "rice" in home.say("what's on the list")


def test_what_is_read_only_is_named_and_works_once_that_is_put_right(tmp_path):
    as_any_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []

    def chat():
        command = [*as_any_user, TRIVET, "chat", "--home", tmp_path]
        done = subprocess.run(command, input="add tea", capture_output=True, text=True, check=False)
        return done.returncode, done.stdout + done.stderr

    with Home(tmp_path):
        pass
    for path, words in ((tmp_path, "folder: It is read-only. Make"), (tmp_path / "trivet.db", "db is read-only. Let")):
        path.chmod(0o500)
        status, told = chat()
        assert (status, words in told, told.count("\n")) == (1, True, 1), told
        path.chmod(0o700)
    assert chat() == (0, "Added tea to the shopping list.\n")


def test_a_store_that_turns_read_only_is_complained_of_once_and_still_read(home, caplog):
    home.say("add rice", "set an egg timer for 4 minutes")
    home.portal.call(home.household._store.outside_transaction, lambda db: db.pragma("query_only", True))
    assert home.say("add tea") == "I couldn't use my storage: it is read-only. Nothing was changed."
    assert "rice" in home.say("what's on the list")
    assert "Traceback" not in caplog.text


def test_a_timer_rings_and_is_stopped_while_the_store_is_read_only(home):
    def read_only(is_so):
        home.portal.call(home.household._store.outside_transaction, lambda db: db.pragma("query_only", is_so))

    home.call("start_timer", seconds=240)
    read_only(True)
    assert "is done" in home.at("15:05")
    assert len(home.situation.ringing) == 1
    assert home.call("add_to_list", items=["tea"]).data["error"] == "storage"
    assert "I can't save that yet" in home.call("change_timer", action="cancel").speech
    assert home.situation.ringing == ()
    read_only(False)
    assert home.call("add_to_list", items=["tea"]).status == "ok"
    assert home.restart() == ""
    assert home.call("get_timers").data["timers"] == []


def test_a_store_that_is_stuck_ends_the_daemon(home, monkeypatch, caplog):
    statuses, released = [], threading.Event()

    def leave(status):
        statuses.append(status)
        raise CommandError

    monkeypatch.setattr(supervision, "STUCK_SECONDS", 0.01)
    monkeypatch.setattr(supervision.os, "_exit", leave)
    stuck = home.portal.start_task_soon(home.household.transact, lambda call: released.wait())
    try:
        with pytest.raises(CommandError):
            home.portal.call(supervision.watch_store, home.household)
    finally:
        released.set()
    assert (statuses, stuck.result()) == ([1], True)
    assert "has not answered" in caplog.text


def test_a_missing_or_cut_sentence_model_is_named_once_with_its_fix(tmp_path, caplog):
    assert embeddings.encoder(tmp_path) is None
    (tmp_path / embeddings.FOLDER).mkdir()
    (tmp_path / embeddings.FOLDER / "tokenizer.json").write_text('{"version": "1.')
    assert embeddings.encoder(tmp_path) is embeddings.encoder(tmp_path) is None
    assert [caplog.text.count(words) for words in ("is missing", "is damaged", "Run `trivet models`")] == [1, 1, 2]


def test_a_cut_wake_word_is_named(tmp_path):
    (tmp_path / "mine.onnx").write_bytes(b"\x08\x07\x12")
    with pytest.raises(VoiceError, match=r"mine\.onnx is not an openWakeWord model"):
        detectors.WakeDetector(str(tmp_path / "mine.onnx"))


@pytest.mark.parametrize("name", ["melspectrogram", "embedding_model", "hey_jarvis", "silero_vad"])
def test_a_cut_model_from_a_wheel_is_named_with_its_fix(tmp_path, monkeypatch, name):
    for package, folder in (("openwakeword", "resources/models"), ("faster_whisper", "assets")):
        shutil.copytree(detectors._package(package) / folder, tmp_path / package / folder)
    for model in tmp_path.rglob(f"{name}*.onnx"):
        os.truncate(model, 1000)
    monkeypatch.setattr(detectors, "_package", tmp_path.joinpath)
    with pytest.raises(VoiceError, match=rf"{name}\S* is missing or damaged\. Install Trivet again"):
        _ = detectors.SpeechDetector(), detectors.WakeDetector("hey_jarvis")


def test_a_busy_https_port_leaves_plain_http_running(home, tmp_path, monkeypatch, caplog):
    trustme.CA().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "trivet.pem")
    monkeypatch.setenv("TRIVET_TLS_CERTIFICATE", str(tmp_path / "trivet.pem"))
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.create_server(("127.0.0.1", 0)) as plain:
        monkeypatch.setenv("TRIVET_HTTPS_PORT", str(taken.getsockname()[1]))
        with home.portal.wrap_async_context_manager(network.reachable(home.server, plain, LOOPBACK_NAMES, lan=False)):
            address = f"http://127.0.0.1:{plain.getsockname()[1]}/mcp"
            assert httpx2.post(address, trust_env=False, verify=False, timeout=60).status_code == 401
    assert "HTTPS is off. Cannot listen on port" in caplog.text


def test_commands_work_beside_a_daemon_that_reaches_out_to_nothing_and_say_when_it_has_gone(tmp_path, capsys):
    (tmp_path / "sitecustomize.py").write_text("import sys, outward; sys.addaudithook(outward.audit)")
    (tmp_path / "pantry.csv").write_text("item,quantity,unit\nlentils,2,kg\n")
    audited = {"PYTHONPATH": f"{tmp_path}:{Path(__file__).parents[1] / 'soak'}"}

    async def command(name, /, **arguments):
        await import_module(f"appliance.commands.{name}").run(Namespace(home=trivet.home, **arguments))
        return capsys.readouterr().out

    async def visit():
        assert await command("token", action="create", name="laptop", role="member", business="", setups=False)
        assert await command("import", files=[tmp_path / "pantry.csv"], kind="")
        async with AsyncExitStack() as stack:
            chat = await open_chat(stack, trivet.home)
            assert "2 k" in (await chat.step("how many lentils do we have")).speech
            for line in TEMPTING:
                assert (await chat.step(line)).speech
            trivet.process.kill()
            trivet.process.wait()
            await chat.step("add figs")

    with daemon(tmp_path / "home", "--no-audio", env=audited) as trivet:
        with pytest.raises(CommandError, match="has stopped"):
            asyncio.run(visit())
        assert ("LOCAL" in trivet.log, "OUTWARD" in trivet.log) == (True, False)
