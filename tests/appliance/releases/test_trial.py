import hashlib
import io
import itertools
import json
import os
import platform
import shutil
import subprocess
import sys
import tarfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import apsw
import pytest

from appliance.cli import main
from appliance.errors import CommandError
from appliance.releases import trial, upgrade
from appliance.releases.release import PYTHON
from appliance.releases.store import ReleaseStore, locked
from mcp_server.core import folders
from mcp_server.core.store import rows
from tests.kit.household import OWNER, Home

OLD, NEW = "1.0-old", "2.0-new"


def packed(folder, name=NEW, files=None, **label):
    version, build = name.split("-")
    label = {"version": version, "build": build, "python": PYTHON, "machine": platform.machine()} | label
    files = {"lib/code.py": name, "models/weights": "heavy"} if files is None else files
    path = folder / f"trivet-{name}.tar.gz"
    with tarfile.open(path, "w:gz") as archive:
        for member, text in {"release.json": json.dumps(label), **files}.items():
            info = tarfile.TarInfo(member)
            if isinstance(text, Path):
                info.type, info.linkname, text = tarfile.SYMTYPE, str(text), ""
            info.size = len(text)
            archive.addfile(info, io.BytesIO(text.encode()))
    return path, sha256(path)


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


@dataclass
class Device:
    """A Pi that runs OLD, whose last write is still in the write-ahead log, as after a power cut."""

    folder: Path

    def __post_init__(self):
        self.releases, self.home = ReleaseStore(self.folder / "releases"), self.folder / "home"
        self.home.mkdir(parents=True)
        trial.stage(self.releases, *packed(self.folder, OLD))
        self.start()
        trial.keep(self.releases, self.home)
        self.sql("PRAGMA journal_mode = wal; CREATE TABLE notes (text); INSERT INTO notes VALUES ('milk')")

    def sql(self, statements):
        db = apsw.Connection(str(self.home / "trivet.db"))
        db.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1)
        try:
            return db.execute(f"PRAGMA synchronous = off; {statements}").fetchall()
        finally:
            db.close()

    def start(self):
        """Start the service, as far as its migrations. Whichever release is chosen must be whole."""
        name = trial.start(self.releases, self.home)
        assert (self.releases.folder / name / "lib/code.py").read_text() == name
        assert (self.releases.folder / name / "bin/python").exists()
        if name == NEW:
            self.sql("CREATE TABLE IF NOT EXISTS newer (text)")
        return name

    def settle(self, *, new_works):
        while (name := self.start()) == NEW and self.releases.read().phase == "trying":
            if new_works:
                trial.keep(self.releases, self.home)
        return name

    def assert_data_fits(self, name):
        assert self.sql("SELECT text FROM notes") == [("milk",)]
        assert bool(self.sql("SELECT 1 FROM sqlite_schema WHERE name = 'newer'")) == (name == NEW)
        assert not (self.home / folders.BEFORE_UPGRADE).exists()


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr(os, "sync", lambda: None)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def device(tmp_path, monkeypatch):
    device = Device(tmp_path)
    monkeypatch.setenv("TRIVET_RELEASES", str(device.releases.folder))
    monkeypatch.setenv("TRIVET_HOME", str(device.home))
    return device


class PowerCut(BaseException):
    pass


@contextmanager
def power_cut_before(step):
    """The disk takes that many changes, and no more."""
    count, cut = itertools.count(), []

    def failing(real):
        def call(*arguments, **options):
            if next(count) >= step:
                cut.append(real)
                raise PowerCut
            return real(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch, suppress(PowerCut):
        for name in ("mkdir", "rmdir", "unlink", "link", "symlink", "replace", "chmod", "sendfile", "fsync", "sync"):
            patch.setattr(os, name, failing(getattr(os, name)))
        patch.setattr(shutil, "copyfileobj", failing(shutil.copyfileobj))
        yield cut


@pytest.mark.parametrize("new_works", [True, False])
def test_a_power_cut_at_any_step_leaves_a_whole_release_with_data_that_fits_it(tmp_path, new_works):
    file, phases = packed(tmp_path), set()
    for step in itertools.count():
        device = Device(tmp_path / str(step))
        with power_cut_before(step) as cut:
            trial.stage(device.releases, *file)
            device.settle(new_works=new_works)
        phases.add(device.releases.read().phase)
        device.assert_data_fits(name := device.settle(new_works=new_works))
        if name == OLD:  # and the way is clear for another try
            trial.stage(device.releases, *file)
            device.assert_data_fits(name := device.settle(new_works=True))
        assert name == NEW
        if not cut:
            break
    assert phases == {"settled", "waiting", "trying"} | (set() if new_works else {"returning"})


def test_after_three_failed_starts_the_old_release_returns_and_the_new_data_is_set_aside(device):
    trial.stage(device.releases, *packed(device.folder))
    assert trial.in_use(device.releases) == OLD
    assert [device.start() for _ in range(3)] == [NEW] * 3
    assert trial.in_use(device.releases) == NEW
    assert upgrade.upgrade_status() == "Release 2.0-new is being tried: start 3 of 3."
    device.sql("INSERT INTO notes VALUES ('written on trial')")

    assert device.start() == OLD
    device.assert_data_fits(OLD)
    assert "2.0-new was given up: it failed to start 3 times" in upgrade.upgrade_status()
    device.home /= folders.FAILED_UPGRADE
    assert device.sql("SELECT text FROM notes") == [("milk",), ("written on trial",)]


def gone_back(folder, on_trial):
    """A real household's home, after a new release has done this with it and been given up."""
    releases = ReleaseStore(folder / "releases")
    with Home(folder / "home") as home:
        home.say("add rice", "set a timer for two hours")
        for name in ("tablet", "laptop"):
            home.call("create_token", OWNER, name=name, role="member")
    trial.stage(releases, *packed(folder))
    assert trial.start(releases, home.folder) == NEW
    on_trial(home.folder)
    assert [trial.start(releases, home.folder) for _ in range(3)] == [NEW, NEW, ""]
    return Home(home.folder)


def test_going_back_revives_no_token_and_is_owned_up_to(tmp_path):
    def on_trial(folder):
        with Home(folder) as home:
            home.say("add jam")
            home.call("revoke_token", OWNER, name="tablet")
            home.transact(lambda call: rows(call.db, "ALTER TABLE tokens ADD COLUMN newer TEXT"))

    with gone_back(tmp_path, on_trial) as home:
        assert "The upgrade didn't work" in home.say("")
        assert home.transact(lambda call: rows(call.db, "SELECT name FROM tokens")) == [("laptop",)]
        assert "jam" not in home.say("what's on the shopping list")

        home.call("create_token", OWNER, name="desk", role="member")
        home.restart()
        assert len(home.transact(lambda call: rows(call.db, "SELECT name FROM tokens"))) == 2

        home.say("remember that the spare key is under the mat", "forget where the spare key is", "yes")
        home.at("15:30")
        assert not (home.folder / folders.FAILED_UPGRADE).exists()


def test_a_release_that_never_wrote_costs_no_timer(tmp_path):
    with gone_back(tmp_path, lambda folder: None) as home:
        assert home.say("") == ""
        assert "2 hours" in home.say("how long is left on the timer")


def test_a_release_that_is_kept_may_be_restarted_for_ever(device):
    trial.stage(device.releases, *packed(device.folder))
    device.settle(new_works=True)
    assert [device.start() for _ in range(5)] == [NEW] * 5
    assert upgrade.upgrade_status() == "Upgraded to release 2.0-new."


def test_no_release_is_tried_without_a_backup(device, monkeypatch):
    def full(*_):
        raise OSError(28, os.strerror(28))

    trial.stage(device.releases, *packed(device.folder))
    monkeypatch.setattr(shutil, "copy", full)
    assert device.start() == OLD
    assert "could not be backed up (No space left on device)" in upgrade.upgrade_status()


@pytest.mark.parametrize(
    ("oddity", "complaint"),
    [
        ({"machine": "vax"}, "is for Python .* on vax"),
        ({"python": "2.7"}, "is for Python 2.7"),
        ({"build": "../up"}, "label is not one of Trivet's"),
        ({"version": 2}, "not a release of Trivet"),
        ({"files": {"../outside": "x"}}, "has no place in one"),
        ({"files": {"lib": Path("..")}}, "has no place in one"),
        ({"name": OLD}, "installed already"),
    ],
)
def test_a_file_that_will_not_do_changes_nothing(device, oddity, complaint):
    with pytest.raises(CommandError, match=complaint):
        trial.stage(device.releases, *packed(device.folder, **oddity))
    assert sorted(each.name for each in device.releases.folder.iterdir()) == [OLD, "lock", "state.json"]
    assert device.start() == OLD


def test_damage_is_named(device):
    file, checksum = packed(device.folder)
    file.write_bytes(file.read_bytes()[:-60])
    with pytest.raises(CommandError, match="does not match its checksum"):
        trial.stage(device.releases, file, checksum)
    with pytest.raises(CommandError, match="not a release of Trivet"):
        trial.stage(device.releases, file, sha256(file))
    with pytest.raises(CommandError, match="not a SHA-256 checksum"):
        trial.stage(device.releases, file, "")
    with pytest.raises(CommandError, match="No such file"):
        trial.stage(device.releases, device.folder / "missing", checksum)
    assert device.start() == OLD


def test_a_release_never_fills_the_disk(device, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(CommandError, match="not enough room"):
        trial.stage(device.releases, *packed(device.folder))
    assert not (device.releases.folder / NEW).exists()


def test_one_upgrade_at_a_time(device):
    with locked(device.releases.folder), pytest.raises(CommandError, match="Another upgrade"):
        trial.stage(device.releases, *packed(device.folder))
    trial.stage(device.releases, *packed(device.folder))
    device.start()
    with pytest.raises(CommandError, match="still being tried"):
        trial.stage(device.releases, *packed(device.folder, "3.0-newer"))


def test_the_launcher_becomes_the_chosen_release_with_its_own_models(device):
    program = "import os, sys; print(os.getenv('TRIVET_MODELS'), sys.argv[1:])"
    files = {
        "pyvenv.cfg": f"home = {Path(sys.executable).resolve().parent}\n",
        f"lib/python{PYTHON}/site-packages/appliance.py": program,
    }
    trial.stage(device.releases, *packed(device.folder, files=files))
    environment = {name: value for name, value in os.environ.items() if name != "TRIVET_MODELS"}
    command = [sys.executable, "-P", "-m", "appliance.releases", "--start", "serve"]
    printed = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
    assert printed == f"{device.releases.folder / NEW}/models ['serve']\n"


def test_the_command_restarts_the_service_and_reports_how_it_went(device, monkeypatch, capsys):
    # This stand-in for systemd starts the service four times, and the release has no code.
    starts = 'for start in 1 2 3 4; do "$0" -P -m appliance.releases --start serve; done; true'
    monkeypatch.setattr(upgrade, "RESTART", ("sh", "-c", starts, sys.executable))
    file, checksum = packed(device.folder, files={"pyvenv.cfg": "", "lib/code.py": NEW})
    assert main(["upgrade", str(file)]) == 1
    assert "give --sha256" in capsys.readouterr().err

    Path(f"{file}.sha256").write_text(f"{checksum.upper()}  {file.name}\r\n")
    assert main(["upgrade", str(file)]) == 1
    assert "was given up" in capsys.readouterr().out


@pytest.mark.anyio
async def test_a_restart_that_fails_is_owned_up_to(device, monkeypatch):
    monkeypatch.setattr(upgrade, "RESTART", ("sh", "-c", "echo Access denied >&2; false"))
    file, checksum = packed(device.folder)
    with pytest.raises(CommandError, match=r"tried at the next start\. I could not restart: Access denied"):
        await upgrade.upgrade(file, checksum)
    assert device.start() == NEW


def test_a_checkout_takes_no_release(capsys):
    assert not upgrade.can_upgrade()
    assert main(["upgrade", "any.tar.gz"]) == 1
    assert "git pull" in capsys.readouterr().err


def test_a_damaged_record_falls_back_on_the_first_release(device):
    (device.releases.folder / "state.json").write_bytes(b"\xff\0")
    assert trial.start(device.releases, device.home) == ""
    trial.stage(device.releases, *packed(device.folder))
    assert device.start() == NEW
