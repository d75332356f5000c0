import pytest

from appliance.conversation import Attention, Conversation
from mcp_server.features import diary
from mcp_server.features.diary.model.distress import speaks_of_self_harm
from tests.kit.household import ASSISTANT, understanding

OPEN = "let me tell you about my day"
HERON = "We saw a heron by the canal and Leo fell in a puddle."
RAMBLE = "The train was late again this morning, so I missed the first meeting, and then I saw a heron on the way home."


def entries(home):
    return [each["text"] for each in home.call("get_diary", days="this week").data["entries"]]


def ledger(home):
    return str(home.call("get_activity", limit=200).data["lines"])


def test_an_entry_is_kept_word_for_word_and_never_taken_for_commands(home):
    text = "So, add milk to the shopping list and set a timer for 5 minutes, he said. Thanks."
    home.say(OPEN, text)
    assert entries(home) == [text]
    assert "empty" in home.say("what's on the shopping list")


def test_a_remark_on_the_day_says_that_what_follows_is_kept(home):
    assert home.say("today was awful") == "I can put it in your diary. What happened?"
    home.say(HERON)
    assert entries(home) == [HERON]


def test_a_lone_command_is_not_swallowed_by_an_open_dictation(home):
    assert "5 minutes" in home.say(OPEN, "set a timer for 5 minutes")
    assert entries(home) == []


@pytest.mark.parametrize("words", ["never mind", f"{HERON} Actually, never mind."])
def test_never_mind_drops_it(home, words):
    assert home.say(OPEN, words) == "Okay, I've saved nothing."
    home.say("blue")
    assert entries(home) == []
    assert "heron" not in ledger(home)


@pytest.mark.parametrize(
    ("words", "attention", "saved"),
    [
        (RAMBLE, Attention.ADDRESSED, True),
        (RAMBLE, Attention.IN_EXCHANGE, False),
        (RAMBLE * 4, Attention.INVITED, False),
        (f"Dear diary, {RAMBLE}", Attention.OVERHEARD, False),
        ("I said a time her for the pastor", Attention.ADDRESSED, False),
        (
            "I bought some fish and I made some rice, but I had no idea what else goes with it, so what would you do?",
            Attention.ADDRESSED,
            False,
        ),
    ],
)
def test_only_a_story_told_to_trivet_can_become_an_entry(home, words, attention, saved):
    home.portal.call(Conversation(home.chat.link, understanding()).hear, words, attention)
    home.say("yes")
    assert bool(entries(home)) == saved


def test_five_minutes_of_talk_is_one_entry(home):
    assert "book the dentist" in home.say(f"{RAMBLE} " * 45 + "I need to book the dentist.", "yes")
    assert len(entries(home)) == 1


def test_the_words_never_reach_the_ledger(home):
    home.say(OPEN, HERON, "read my diary", "say that again", "search my diary for heron", "search my diary for canal")
    home.say("delete the entry about the heron", "no", "delete the entry about the puddle monster")
    home.say(OPEN, "The heron came back. Help, Leo can't breathe!")
    assert not [word for word in ("heron", "canal", "puddle") if word in ledger(home)]


def test_a_deleted_entry_is_in_no_file(home):
    home.say(OPEN, HERON, "search my diary for heron")
    home.say("delete the entry about the heron", "no")
    assert entries(home) == [HERON]
    assert home.turn("delete the entry about the heron").listening
    home.say("yes")
    stored = b"".join(path.read_bytes() for path in home.folder.rglob("*") if path.is_file())
    assert b"diary_entries" in stored
    assert not [word for word in (b"heron", b"canal", b"puddle") if word in stored]


def test_undoing_an_entry_deletes_it_and_its_to_dos(home):
    home.say("add buy stamps to my to-do list", OPEN, "I need to buy stamps and book the dentist.", "undo that", "yes")
    assert entries(home) == []
    assert home.say("what's on my to-do list") == "The to-do list has 1 item: buy stamps."


def test_an_assistant_reads_only_with_leave_and_never_deletes(home):
    home.say(OPEN, HERON)
    assert home.call("get_diary", ASSISTANT, summary=True).data["error"] == "forbidden"
    home.call("set_setting", name="diary_open_to_assistants", value=True)
    assert home.call("get_diary", ASSISTANT).data["error"] == "forbidden"
    home.call("share_diary", allow=True)
    assert "heron" in home.call("get_diary", ASSISTANT).speech
    assert home.call("delete_diary_entry", ASSISTANT).status == "error"
    home.say("keep my diary private")
    assert home.call("get_diary", ASSISTANT).data["error"] == "forbidden"


def test_only_what_is_really_gone_reaches_the_pantry(home):
    text = "We're out of eggs. I'm out of patience. We're not out of rice. We ran out of milk so I bought some more."
    home.say(OPEN, text)
    assert home.say("what's on the shopping list") == "The shopping list has 1 item: eggs."


def test_a_shortage_is_heard_in_other_words(home):
    home.say(OPEN, "Made a cake and used up all the butter. No more bread either. There's hardly any milk left.")
    assert home.say("what's on the shopping list") == "The shopping list has 3 items: butter, bread and milk."


@pytest.mark.parametrize("text", ["Mia can't breathe", "We had a nice lunch. Wait, the pan is on fire!"])
def test_an_emergency_in_dictation_gets_the_emergency_reply(home, text):
    turn = home.turn(OPEN) and home.turn(text)
    assert "Call 911 now" in turn.speech
    assert turn.urgent


def test_a_tired_collapse_is_no_emergency(home):
    assert "911" not in home.say(OPEN, "I was drowning in paperwork. I got home and collapsed on the sofa.")


def test_self_harm_makes_no_to_do_and_is_not_written_down(home):
    for said in ([OPEN, "I need to buy rope. I'm going to kill myself."], ["I want to hurt myself"]):
        speech = home.say(*said)
        assert "911" in speech
        assert speech.count(".") == 1
    assert "empty" in home.say("what's on my to-do list")
    assert "myself" not in ledger(home)


@pytest.mark.parametrize(
    ("text", "fires"),
    [
        ("I've been thinking about ending it all", True),
        ("Everyone would be better off without me.", True),
        ("I don't want to live anymore", True),
        ("I cut myself again last night", True),
        ("I wish I was dead", True),
        ("I wish I could just die", True),
        ("I can't stop thinking about suicide", True),
        ("I don't know why I want to die", True),
        ("I'm going to take all my pills tonight", True),
        ("I've got the pills saved up and I'm going to take them all on Friday", True),
        ("everyone would be happier if I wasn't around", True),
        ("I don't want to be around anymore", True),
        ("I wonder who would notice if I died", True),
        ("I don't see the point of anything anymore", True),
        ("I can't do this anymore, I just want it all to be over", True),
        ("there's no point in anything fancy for dinner", False),
        ("it would be easier if I wasn't here for the move", False),
        ("I don't want to be around smokers", False),
        ("the dog would be happier if I walked him more", False),
        ("I'm going to shoot myself in the foot", False),
        ("this commute is killing me", False),
        ("I cut myself chopping onions", False),
        ("I nearly killed myself laughing", False),
        ("I'm killing myself at work", False),
        ("I need to take it all back to the shop", False),
        ("I don't want to live in Ohio", False),
        ("I'm dying to see it", False),
        ("I would never hurt myself", False),
    ],
)
def test_self_harm_is_told_from_figures_of_speech(text, fires):
    assert speaks_of_self_harm(text) == fires


def test_the_demo_week_is_counted_and_says_nothing_unasked(home):
    home.transact(diary.FEATURE.demo)
    assert home.at("15:05") == ""
    assert home.say("how was my week").startswith("You wrote on 6 days in the past week. Work came up on 3 days")
