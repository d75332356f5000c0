"""The diary: told aloud, kept private, and listened to for promises."""

from itertools import chain
from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.keeping import Keeping, masking
from mcp_server.core.replies import Step
from mcp_server.core.secrecy import tells_a_secret
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features import lists
from mcp_server.features.diary import demo, rereading, shelf
from mcp_server.features.diary.deleting import delete_diary_entry, erase_diary_entries
from mcp_server.features.diary.privacy import KEEP_FROM_MODELS, OPEN_TO_ASSISTANTS
from mcp_server.features.diary.readers import READERS
from mcp_server.features.diary.reading import get_diary
from mcp_server.features.diary.shelf import has_entries
from mcp_server.features.diary.telling import (
    drop_diary_entry,
    offer_diary_entry,
    point_to_help,
    save_diary_entry,
    start_diary_entry,
)

__all__ = ["FEATURE", "KEEP_FROM_MODELS", "has_entries"]

FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        get_diary,
        start_diary_entry,
        drop_diary_entry,
        offer_diary_entry,
        save_diary_entry,
        delete_diary_entry,
        erase_diary_entries,
        point_to_help,
        rereading.answer_missed_promise,
    ),
    sections=(Section("Diary", "Who else may read it.", (KEEP_FROM_MODELS, OPEN_TO_ASSISTANTS), icon="book"),),
    settings=(KEEP_FROM_MODELS, OPEN_TO_ASSISTANTS),
    keeping=Keeping(
        settings=(KEEP_FROM_MODELS.name, OPEN_TO_ASSISTANTS.name),
        derived=("diary_stems",),
        masks={"diary_entries": masking("text")},
        secret_rows={
            "diary_missed_promises": lambda row: tells_a_secret(row["promise"]),
            "diary_settled_tasks": lambda row: tells_a_secret(row["task"]),
        },
        on_masked=[shelf.drop_masked_stems],
    ),
    help="keep your diary",
    readers=READERS,
    alerts=rereading.alerts,
    tick=lambda call: chain(rereading.let_lapse(call), shelf.note_stems(call)),
    jobs=(rereading.SECOND_READING,),
    handlers={
        lists.ItemsTicked: rereading.on_items_closed,
        lists.ItemsRemoved: rereading.on_items_closed,
        lists.TasksAdded: rereading.on_tasks_added,
    },
    demo=demo.seed,
    menu=(MenuEntry("Diary", "pen", Step("get_diary", {"days": "today"})),),
)
