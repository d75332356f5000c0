"""The real daemon on a virtual sound card: start-up, memory, idle CPU, and life at a fifth of the CPU.

python -m tests.bench.footprint
"""

import os
import signal
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from tests.bench import recordings
from tests.bench.figures import keep
from tests.kit.daemon import TRIVET, daemon
from tests.kit.soundcard import soundcard, synthesise, wait_until
from tests.voice.test_segments import STORY
from voice.sound import HEARING_RATE, write_wav

NOISE_SECONDS, TIMER_SECONDS = 30, 20
COMMANDS = ("what time is it?", "what can I cook with chicken?", "remember that the key is under the pot.")
BY_MEANING = "where did I put my glasses?"  # no fact has these words, so the sentence model is loaded, and stays


def family(pid):
    children = [int(each) for path in Path(f"/proc/{pid}/task").glob("*/children") for each in path.read_text().split()]
    return [pid, *(each for child in children for each in family(child))]


def megabytes(pids):
    """Each one's PSS. Another program that has the same libraries open takes a share of them, and lowers it."""
    return [int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024 for pid in pids]


def by_process(sizes):
    daemon, *voice = sizes
    return {"daemon": round(daemon), "voice": round(sum(voice))}


def cpu_seconds(pids):
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


@contextmanager
def repeating(step):
    done = threading.Event()

    def repeat():
        while not done.is_set():
            step()

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(repeat)
        try:
            yield
        finally:
            done.set()
        running.result()


def sizes_during(turns, card, pids):
    sizes = []
    with repeating(lambda: (sizes.append(megabytes(pids)), time.sleep(0.2))):
        for wav in turns:
            card.play(wav)
            time.sleep(7)
        time.sleep(5)
    return sizes


def stall(pids):
    """Stopped for 80 ms in every 100, as a CPU quota does it."""
    for number, seconds in ((signal.SIGSTOP, 0.08), (signal.SIGCONT, 0.02)):
        for pid in pids:
            os.kill(pid, number)
        time.sleep(seconds)


def first_sound(card):
    command = ["timeout", "60", "parec", "--device=speaker.monitor", "--format=float32le", "--latency-msec=20"]
    with subprocess.Popen(command, env=os.environ | card.env, stdout=subprocess.PIPE) as recorder:
        while (sound := recorder.stdout.read(4096)) and np.abs(np.frombuffer(sound, "<f4")).max() < 0.01:
            pass
        recorder.terminate()
    return time.monotonic()


def main(folder):
    recordings.announce()
    write_wav(folder / "noise.wav", recordings.kitchen_noise()[: NOISE_SECONDS * HEARING_RATE], HEARING_RATE)
    texts = (*COMMANDS, f"dear diary. {' '.join(STORY[:6])}", BY_MEANING, "add bananas to the shopping list.")
    *turns, by_meaning, bananas = (
        synthesise(f"Hey Jarvis, {text}", folder / f"{at}.wav") for at, text in enumerate(texts)
    )
    with soundcard() as card:
        began = time.monotonic()
        with daemon(folder / "home", env=card.env) as trivet:
            while not trivet.process.stdout.readline().startswith((b"Say", b"No microphone")):
                assert trivet.process.poll() is None
            ready_seconds, pids = time.monotonic() - began, family(trivet.process.pid)
            start_cpu = cpu_seconds(pids)
            sizes = sizes_during(turns, card, pids)
            later_sizes = sizes_during([by_meaning, turns[-1]], card, pids)
            before, began = cpu_seconds(pids), time.monotonic()
            card.play(folder / "noise.wav")
            busy = (cpu_seconds(pids) - before) / (time.monotonic() - began)

            command = [TRIVET, "chat", "--json", "--home", trivet.home]
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as chat:

                def ask(words):
                    print(words, file=chat.stdin, flush=True)
                    return chat.stdout.readline()

                ask("what time is it")
                asked_at = time.monotonic()  # the timer starts later than this, so its lateness is overstated
                ask(f"set a timer for {TIMER_SECONDS} seconds")
                drops = trivet.log.count("dropped some sound")
                with repeating(lambda: stall(pids)):
                    late_seconds = first_sound(card) - asked_at - TIMER_SECONDS
                    ask("stop the timer")
                    time.sleep(4)
                    card.play(bananas)
                    time.sleep(10)
                    wait_until(lambda: "banana" in ask("what's on the shopping list").lower(), "the bananas")
                drops = trivet.log.count("dropped some sound") - drops
    keep(
        "footprint",
        ready_seconds=round(ready_seconds, 1),
        cpu_seconds_until_ready=round(start_cpu, 1),
        peak_pss_mb=round(max(map(sum, sizes))),
        pss_mb_by_process={"when_ready": by_process(sizes[0]), "at_the_peak": by_process(max(sizes, key=sum))},
        peak_pss_mb_with_the_sentence_model=round(max(map(sum, later_sizes))),
        percent_of_a_core_in_noise=round(100 * busy, 1),
        at_a_fifth_of_the_cpu={"timer_late_seconds": round(late_seconds, 2), "audio_drops": drops},
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
