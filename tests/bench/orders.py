"""Slot words heard in long, off-topic orders: the whole listener, against stock Whisper base given the whole file.

python -m tests.bench.orders
"""

from faster_whisper import WhisperModel

from appliance.models import models_folder
from appliance.models.install import install_whisper, is_installed
from tests.bench import recordings
from tests.bench.figures import keep, share
from tests.bench.judge import household_judge
from tests.voice.kitchen import Kitchen, pause
from voice.runtime import model_threads


def found(slots, text):
    return [word in recordings.words(text) for slot in slots for word in recordings.words(slot)]


def main():
    recordings.announce()
    if not is_installed(folder := models_folder().with_name("bench-whisper-base")):
        install_whisper(folder, "base", adaptation=None)
    stock = WhisperModel(str(folder), compute_type="int8", cpu_threads=model_threads(), local_files_only=True)
    kitchen, figures = Kitchen(echo=0, judge=household_judge()), {}
    for part, orders in recordings.halves(recordings.orders()).items():
        ours, theirs = [], []
        for slots, sound in orders:
            kitchen.listener.give_up()
            kitchen.events.clear()
            kitchen.listener.wake(kitchen.now)
            heard = kitchen.hear(sound, pause(2), in_room=False).heard[-1:]
            ours += found(slots, " ".join(heard))
            segments, _ = stock.transcribe(sound, language="en", beam_size=1, temperature=0)
            theirs += found(slots, " ".join(segment.text for segment in segments))
        figures[part] = {"trivet": share(ours), "stock": share(theirs)}
    keep("orders", slot_words=figures)


if __name__ == "__main__":
    main()
