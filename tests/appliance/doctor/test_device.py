"""The doctor's checks of the device itself."""

import hashlib
import json
import os
import shutil
import subprocess
from dataclasses import replace
from ipaddress import ip_interface

import pytest

from appliance.cli import main
from appliance.doctor import daemon_report, network, sound
from appliance.doctor.daemon_report import DaemonReport
from mcp_server.core import clock
from tests.kit.daemon import TRIVET, daemon
from tests.kit.household import Home
from tests.kit.soundcard import soundcard


@pytest.fixture
def doctor(tmp_path, capsys):
    def run(*parts, home=tmp_path / "home"):
        status = main(["doctor", "--home", str(home), *(f"--only={part}" for part in parts)])
        report = capsys.readouterr().out
        assert status == ("FAULT" in report)
        assert report.count("FAULT ") == report.count("Fix: ")
        return report

    return run


def test_a_home_that_is_not_there_is_not_made_and_a_file_is_no_home(doctor, tmp_path):
    assert "FAULT" not in doctor("disk")
    assert not (tmp_path / "home").exists()
    (tmp_path / "home").write_text("")
    assert "cannot be written to: Not a directory" in doctor("disk")


def test_a_full_disk(doctor, monkeypatch):
    usage = shutil.disk_usage("/")._replace(free=3_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)
    assert "FAULT Disk: Only 3 MB is free." in doctor("disk")


def test_backups_are_overdue_only_after_a_change_and_damage_stops_no_other_check(doctor, tmp_path):
    with Home(tmp_path / "home", "2026-01-05T09:00") as home:
        home.say("add milk", "make a backup")
        assert "ok    Backups: The last is" in doctor("disk")
        home.household.clock.jump(600)
        home.call("add_to_list", items=["tea"])
        assert "things have changed since" in doctor("disk")
    database = tmp_path / "home/trivet.db"
    whole = database.read_bytes()
    for damaged in (whole[:8192] + b"\xff" * (len(whole) - 8192), b"not a database" * 100):
        database.write_bytes(damaged)
        report = doctor("disk", "clock")
        assert "is damaged" in report
        assert "`trivet restore`" in report
        assert "Time zone: America/New_York" in report
        assert database.read_bytes() == damaged


def test_a_variable_that_would_stop_the_daemon_is_named(doctor, monkeypatch):
    monkeypatch.setenv("TRIVET_VOLUME", "loud")
    assert "FAULT Settings: TRIVET_VOLUME" in doctor()


def test_a_clock_that_no_source_has_confirmed(doctor, tmp_path, monkeypatch):
    monkeypatch.setattr(clock, "TIME_SYNC", tmp_path)
    monkeypatch.setattr(clock, "BATTERY_CLOCK", tmp_path)
    assert "which may be wrong" in doctor("clock")
    (tmp_path / "synchronized").touch()
    assert "confirmed by a time source" in doctor("clock")


def test_a_model_is_missing_whole_or_changed_in_one_byte(doctor, tmp_path, monkeypatch):
    monkeypatch.setenv("TRIVET_MODELS", str(tmp_path))
    monkeypatch.setenv("TRIVET_SPEAKER", "en_GB-alba-medium")
    (voice := tmp_path / "en_GB-alba-medium").mkdir()
    receipt = {}
    for ending in (".onnx", ".onnx.json"):
        (voice / f"{voice.name}{ending}").write_text("weights")
        receipt[f"{voice.name}{ending}"] = {"size": 7, "sha256": hashlib.sha256(b"weights").hexdigest()}
    (voice / "receipt.json").write_text(json.dumps(receipt))
    report = doctor("models")
    for found in ("has no model.bin", "--voice en_GB-alba-medium`", "en_GB-alba-medium is whole", "hey_jarvis loads"):
        assert found in report
    (voice / f"{voice.name}.onnx").write_text("Weights")
    monkeypatch.setenv("TRIVET_WAKE_WORD", "abracadabra")
    report = doctor("models")
    assert "a checksum is wrong" in report
    assert "FAULT Wake word" in report


def test_real_devices_are_opened_and_a_wrong_name_lists_the_right_ones(tmp_path):
    with soundcard() as card:
        env = os.environ | card.env | {"TRIVET_OUTPUT_DEVICE": "gramophone"}
        command = [TRIVET, "doctor", "--only", "sound", "--home", tmp_path]
        report = subprocess.run(command, env=env, capture_output=True, text=True, check=False).stdout
    assert "ok    Microphone: It opens." in report
    assert "FAULT Speaker: There is no speaker matching 'gramophone'. Choose one of: " in report


def test_devices_that_the_daemon_holds_are_left_to_it(doctor, monkeypatch):
    running = DaemonReport(os.getpid(), 0, 0, audio=True, is_starting=False, microphone=True, speaker=True, trouble="")
    monkeypatch.setattr("appliance.commands.doctor.find_holder", lambda home: True)
    monkeypatch.delattr(sound, "_tried")
    monkeypatch.setattr(daemon_report, "read", lambda home: running)
    assert doctor("sound").count("Trivet is using it") == 2
    monkeypatch.setattr(
        daemon_report, "read", lambda home: replace(running, speaker=False, trouble="It was unplugged.")
    )
    assert "FAULT Speaker: Trivet has none. Its last complaint: It was unplugged." in doctor("sound")


@pytest.mark.parametrize(
    ("addresses", "found"),
    [
        ([], "off   Network: There is no link."),
        (["169.254.3.4/16", "fe80::1/64"], "FAULT Network: There is a link, but the router gave no address."),
        (["192.168.1.5/24", "fe80::1/64"], "ok    Network: This device is 192.168.1.5."),
    ],
)
def test_the_link(doctor, monkeypatch, addresses, found):
    monkeypatch.setattr(network, "interfaces", lambda: [ip_interface(each) for each in ["127.0.0.1/8", *addresses]])
    assert found in doctor("network")


def test_the_daemons_own_ports_are_found_and_tried(doctor, tmp_path):
    with daemon(tmp_path / "home", "--no-audio") as trivet:
        assert f"ok    Screen: It answers on port {trivet.screen.rpartition(':')[2]}." in (report := doctor("network"))
        assert "ok    MCP" in report
    assert "It is not running" in doctor("network")
