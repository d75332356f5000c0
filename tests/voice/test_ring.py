from voice.tts.ring import Ringing


def sounds(room, seconds):
    ringing, made = Ringing.start("Done.", 0), []
    for tenth in range(seconds * 10):
        ringing, due = ringing.step(tenth / 10, room)
        made += [due] if due else []
    return made


def test_it_opens_with_the_tone_and_says_its_words_every_half_minute():
    made = sounds("quiet", 70)
    assert made[0] == "tone"
    assert made.count("words") == 2


def test_it_keeps_quiet_during_a_conversation():
    assert sounds("conversation", 60) == []


def test_talk_in_the_room_holds_it_back_but_cannot_silence_it():
    assert sounds("chatter", 5) == []
    assert sounds("chatter", 30) == ["tone", "tone"]
