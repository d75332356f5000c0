"""The whole path: a virtual sound card, the running daemon, its real models, and Chromium."""

import json
import re
import socket
import subprocess

import httpx2
import pytest
from playwright.sync_api import expect

from tests.kit.daemon import TRIVET, daemon
from tests.kit.soundcard import soundcard, synthesise, transcribe

pytest_plugins = ["tests.kit.browser"]


COUNT_REPLIES = """body => new MutationObserver((changes) => {
    const ended = changes.some((change) => change.oldValue === "speaking") && body.dataset.voice !== "speaking";
    if (ended) body.dataset.replies = Number(body.dataset.replies ?? 0) + 1;
}).observe(body, { attributeFilter: ["data-voice"], attributeOldValue: true })"""


class Kitchen:
    def __init__(self, card, page, folder):
        self.card, self.page, self.folder = card, page, folder

    def speak(self, words):
        self.card.play(synthesise(words, self.folder / "words.wav"))

    def type(self, words):
        self.page.get_by_label("Type to Trivet").fill(words)
        self.page.keyboard.press("Enter")

    def says(self, words):
        expect(self.page.locator("#talk")).to_contain_text(words)

    def has_spoken(self, times):
        """Wait for the end of so many replies. The page counts them, as a test that polled could miss one."""
        expect(self.page.locator("body")).to_have_attribute("data-replies", str(times))

    def becomes(self, state):
        expect(self.page.locator("body")).to_have_attribute("data-voice", state)


@pytest.fixture
def kitchen(tmp_path, page):
    with soundcard() as card, daemon(tmp_path / "home", env=card.env) as trivet:
        page.goto(trivet.screen)
        kitchen = Kitchen(card, page, tmp_path)
        expect(page.locator("#wake")).to_be_enabled(timeout=120_000)
        page.locator("body").evaluate(COUNT_REPLIES)
        yield kitchen
        page.close()


def test_a_spoken_timer_is_answered_aloud_and_shown_on_a_card(kitchen, page, tmp_path):
    with kitchen.card.recording(tmp_path / "answer.wav") as answer:
        kitchen.speak("Hey Jarvis, set a pasta timer for nine minutes.")
        kitchen.says("Pasta timer, 9 minutes.")
        kitchen.has_spoken(1)
    assert re.search(r"pas.+ timer\W+(9|nine) minutes", transcribe(answer), re.IGNORECASE)
    timers = page.frame_locator("iframe[title=timers]").frame_locator("iframe")
    expect(timers.locator("body")).to_contain_text(re.compile(r"pasta.*[89]:\d\d", re.IGNORECASE | re.DOTALL))
    assert not list(tmp_path.glob("home/**/*.wav"))


def test_a_question_is_answered_with_no_wake_word_and_its_own_voice_answers_nothing(kitchen):
    kitchen.card.loop_back()
    kitchen.speak("Hey Jarvis, set a timer.")
    kitchen.says("For how long?")
    kitchen.becomes("listening")
    kitchen.speak("Twenty five minutes.")
    kitchen.says("Timer, 25 minutes.")


def test_a_timer_rings_says_its_name_and_is_stopped_by_voice(kitchen, tmp_path):
    with kitchen.card.recording(tmp_path / "ring.wav") as ring:
        kitchen.type("set a chicken timer for 8 seconds")
        kitchen.has_spoken(2)
    assert re.search("chicken timer is done", transcribe(ring), re.IGNORECASE)
    kitchen.speak("Hey Jarvis, stop the timer.")
    kitchen.says("Stopped the chicken timer.")


def test_hear_plays_recordings_into_the_pipeline_and_keeps_the_answers(tmp_path):
    woken = synthesise("Hey Jarvis, add apples to the shopping list.", tmp_path / "woken.wav")
    unwoken = synthesise("Add bananas to the shopping list.", tmp_path / "unwoken.wav")
    (tmp_path / "notes.wav").write_text("not a sound")
    command = [TRIVET, "hear", woken, unwoken, tmp_path / "notes.wav", "--home", tmp_path, "--out", tmp_path / "out"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert (first["woke"], first["intent"], first["latency_ms"] > 0) == (True, "list.add", True)
    assert "apples" in first["transcript"]
    assert "apples" in transcribe(tmp_path / "out/woken.wav").lower()
    assert (second["woke"], second["transcript"], second["tools"]) == (False, "", [])
    assert (done.returncode, "notes.wav" in third["error"]) == (1, True)


def test_with_no_microphone_it_says_so_and_carries_on_typed(tmp_path):
    command = [TRIVET, "serve", "--home", tmp_path, "--port", "0", "--mcp-port", "0"]
    subprocess.run([TRIVET, "settings", "set", "input_device", "no such device", "--home", tmp_path], check=True)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as trivet:
        try:
            trivet.stdout.readline()
            assert trivet.stdout.readline().startswith("No microphone")
            print("add tea", file=trivet.stdin, flush=True)
            assert trivet.stdout.readline() == "Added tea to the shopping list.\n"
        finally:
            trivet.terminate()
    assert trivet.returncode == 0


def test_a_second_daemon_and_a_busy_port_are_refused_in_words(tmp_path):
    with daemon(tmp_path / "home", "--no-audio") as trivet:
        port = trivet.screen.rpartition(":")[2]
        for flags, cause in (
            (["--home", tmp_path / "home"], "already running"),
            (["--home", tmp_path / "other", "--port", port], f"Cannot listen on port {port}"),
        ):
            done = subprocess.run([TRIVET, "serve", "--no-audio", *flags], capture_output=True, text=True, timeout=120)
            assert (done.returncode, cause in done.stderr) == (1, True)


@pytest.mark.parametrize(("lan", "status"), [("false", 421), ("true", 200)])
def test_the_machines_own_name_is_answered_to_only_once_the_lan_is_on(tmp_path, lan, status):
    with daemon(tmp_path / "home", "--no-audio", env={"TRIVET_LAN": lan}) as trivet:
        headers = {
            "Authorization": f"Bearer {trivet.command('token', 'create', 'laptop', '--role', 'member')}",
            "Accept": "application/json, text/event-stream",
            "Host": f"{socket.gethostname().partition('.')[0]}.local:8765",
        }
        hello = {"protocolVersion": "2025-03-26", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        request = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
        assert httpx2.post(trivet.mcp, json=request, headers=headers, trust_env=False).status_code == status
