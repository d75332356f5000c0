"""A long turn, through the real listener and Whisper."""

from difflib import SequenceMatcher

import numpy as np

from tests.kit.soundcard import speech
from tests.voice.kitchen import Kitchen, pause
from voice import Heard
from voice.asr.readings import WORD
from voice.listener.segments import LONGEST_PIECE_SECONDS, cut_point
from voice.listener.turn import Turn
from voice.protocol import Listen
from voice.sound import FRAME_SAMPLES, FRAME_SECONDS, HEARING_RATE

STORY = (
    "This morning we went down to the market before it was light, and bought apples, bread and cheese.",
    "Then we walked home along the river, because the weather was so good.",
    "The children found a boat that someone had left under the bridge, and wanted to take it home.",
    "Work was slow in the afternoon, and the meeting went on much longer than anyone had planned.",
    "I told my sister that I would call her on Friday.",
    "We made a large pot of soup for dinner, and there is enough left for the rest of the week.",
    "After that we sat in the garden and watched the moon come up over the houses.",
    "The neighbors came round with a cake, and we talked about the summer until it got cold.",
    "Later the rain came back, and we had to run out and bring in the washing before it got wet again.",
    "My brother phoned from the station to say that he had missed the last train, so I drove over to get him.",
    "I really need to book the dentist.",
    "Now everyone is asleep, and the house is quiet at last.",
)


def test_a_story_of_over_a_minute_with_pauses_to_think_is_handed_over_whole():
    gaps = (0.3, 2.5, 0.2, 3.2, 0.6, 0.2, 0.2, 0.2, 1.0, 0.2, 2.0, 5)
    sound = np.concatenate([part for line, gap in zip(STORY, gaps, strict=True) for part in (speech(line), pause(gap))])
    assert len(sound) > 65 * HEARING_RATE
    kitchen = Kitchen()
    kitchen.listener.listen(Listen(20, 4), 0)
    (text,) = kitchen.hear(pause(1), sound).heard
    said, heard = (WORD.findall(words.lower()) for words in (" ".join(STORY), text))
    slips = [each for each in SequenceMatcher(None, said, heard, autojunk=False).get_opcodes() if each[0] != "equal"]
    print(
        f"{len(sound) / HEARING_RATE:.0f} s, {len(said)} words:", [(said[a:b], heard[c:d]) for _, a, b, c, d in slips]
    )
    assert sum(max(b - a, d - c) for _, a, b, c, d in slips) <= 5
    assert all(abs((b - a) - (d - c)) <= 1 for _, a, b, c, d in slips)


def test_a_timer_ends_a_story_at_its_next_pause_and_then_rings():
    kitchen = Kitchen(echo=0)
    kitchen.listener.listen(Listen(20, 4), 0)
    kitchen.hear(pause(0.5), speech(STORY[1])[:HEARING_RATE])
    kitchen.playback.ring("Pasta timer.", kitchen.now)
    kitchen.hear(speech(STORY[1])[HEARING_RATE:], pause(2.5))
    assert isinstance(kitchen.events[-1], Heard)
    assert "weather" in kitchen.heard[0]
    assert np.abs(np.concatenate(kitchen.speaker)).max() > 0.01


def test_speech_with_no_pause_is_cut_where_it_is_quietest():
    times = np.arange(1, 900) * FRAME_SECONDS
    frames = [(at, np.full(FRAME_SAMPLES, 0.01 if 14 < at < 14.2 else 0.3, np.float32)) for at in times]
    turn = Turn("wake", stage="speaking", began_at=0.5, last_speech_at=LONGEST_PIECE_SECONDS)
    assert 14 < cut_point(turn, LONGEST_PIECE_SECONDS, frames) < 14.2
