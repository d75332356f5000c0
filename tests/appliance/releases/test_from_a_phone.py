"""The Upgrade page, in a phone's browser, against the real daemon and a stand-in for systemctl."""

import os
import socket

from playwright.sync_api import expect

from tests.appliance.releases.test_trial import NEW, packed
from tests.kit import phone as phones
from tests.kit.daemon import daemon

pytest_plugins = ["tests.kit.browser"]


def test_a_release_is_checked_unpacked_and_restarted_into(browser, console_errors, tmp_path):
    (tmp_path / "systemctl").write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/asked\n')
    (tmp_path / "systemctl").chmod(0o755)
    release, sha256 = packed(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    env = {
        "TRIVET_RELEASES": str(tmp_path / "releases"),
        "TRIVET_LAN_NAMES": phones.NAME,
        "PATH": f"{tmp_path}:{os.environ['PATH']}",
    }
    with (
        daemon(tmp_path / "home", "--no-audio", "--port", str(port), env=env) as trivet,
        phones.phone(browser, console_errors) as page,
    ):
        phones.pair(page, phones.owner_of(trivet), f"http://{phones.NAME}:{port}")
        phones.open_page(page, "Upgrade")
        card = phones.card(page, "upgrade")
        card.get_by_label("Release file").set_input_files(release)
        for checksum, told in (("0" * 64, "does not match"), (f"{sha256}  {release.name}", f"{NEW} will be tried")):
            assert not (tmp_path / "asked").exists()
            card.get_by_label("Its checksum").fill(checksum)
            card.get_by_role("button", name="Install and restart").tap()
            expect(card.get_by_text(told)).to_be_visible()
        page.screenshot(path=tmp_path / "upgrade.png")
    assert (tmp_path / "asked").read_text().startswith("restart")
    assert (tmp_path / "releases" / NEW / "lib/code.py").exists()
    assert not list(tmp_path.glob("home/transfers/*/*"))
