"""Every tool, a look, a turn and start-up, in a household of one year and of ten.

python -m tests.soak.age [--rounds 30] [--cpu]
"""

import argparse
import asyncio
import gc
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from mcp_server.core.callers import KITCHEN, Origin
from mcp_server.core.replies import Step
from tests.kit.calendars import event
from tests.kit.daemon import TRIVET
from tests.kit.household import OWNER
from tests.soak.aged import TODAY, Age, as_the_tests_do, calendars, copy_of, import_text, lived_in
from tests.soak.every_tool import SLOW_ON_PURPOSE
from tests.soak.rounds import Rounds

AGES = Age(1), Age(10)
MOST_MS, MOST_TIMES = 50, 2
TOO_SMALL_MS = 2
"""A difference below this is the scheduler's of the operating system, whatever the ratio."""


def p95(seconds):
    return 1000 * quantiles(seconds, n=20, method="inclusive")[-1]


def every_tool(homes, rounds, clock):
    """The two take turns, so that whatever else the machine does falls on both. Returns the cases that fall short."""
    with ExitStack() as stack:
        young, old = players = [stack.enter_context(Rounds(home, clock)) for home in homes]
        old.play()
        first = sorted(((1000 * costs[0], case) for case, costs in old.costs.items()), reverse=True)
        print("First use in the process:", ", ".join(f"{case} {ms:.0f} ms" for ms, case in first[:5]))
        young.play()
        gc.freeze()  # as the daemon does once it has started
        for each in players:
            each.costs.clear()
        for _ in range(rounds):
            for each in players:
                each.play()
    figures = {case: (p95(young.costs[case]), p95(costs)) for case, costs in old.costs.items()}
    print(f"{len(old.tools)} tools in {len(figures)} cases, {rounds} rounds. p95 in ms at one year, and at ten:")
    calls = {case: pair for case, pair in figures.items() if ":" in case and not case.startswith(SLOW_ON_PURPOSE)}
    _row("the median call", *(median(each) for each in zip(*calls.values(), strict=True)))
    shown = [*sorted(calls, key=lambda case: -calls[case][1])[:6], *(case for case in figures if case not in calls)]
    for case in shown:
        _row(case, *figures[case])
    worst = max(calls, key=lambda case: calls[case][1] / calls[case][0])
    _row(f"{worst} (grew most)", *calls[worst])
    slow = [case for case, (_, ten) in calls.items() if ten >= MOST_MS]
    grown = [case for case, (one, ten) in figures.items() if ten > max(MOST_TIMES * one, one + TOO_SMALL_MS)]
    for case in (short := sorted({*slow, *grown})):
        _row(f"FALLS SHORT: {case}", *figures[case])
    return short


def whole_reads(home, age):
    """How long each takes, and the longest that a question about the timers then has to wait."""

    def do(tool, **arguments):
        return home.portal.call(beside_the_kitchen, home.household, Step(tool, arguments))

    def approved(tool, **arguments):
        yes = home.call(tool, OWNER, **arguments).question.option("yes").call
        return do(yes.tool, **yes.arguments)

    figures = {"poll an unchanged feed": do("check_calendars")}
    new = event("Parents' evening", "20270311T1900", "20270311T2000")
    home.feed.text = home.feed.text.replace("END:VCALENDAR", f"{new}\nEND:VCALENDAR")
    figures["poll a feed with one new event"] = do("check_calendars")
    figures["forget a fact"] = approved("forget", what="the spare key")
    figures["delete a diary entry"] = approved("delete_diary_entry")
    figures["back up"] = do("back_up")
    figures["download a backup"] = do("download_backup")
    figures["export"] = do("export_household")
    figures["restore"] = do("restore_backup", name=home.call("get_backups", OWNER).data["backups"][0]["name"])
    figures["remove the feed"] = do("remove_calendar", name="Work")
    figures["subscribe to it again"] = do("subscribe_calendar", address=home.feed.address, name="Work")
    figures["import a calendar file"] = do(
        "import_file", **import_text("other.ics", calendars(age)[0].replace("@aged", "@other"))
    )
    return figures


async def beside_the_kitchen(household, step):
    began, longest = time.perf_counter(), 0
    work = asyncio.create_task(household.call(OWNER, step))
    while not work.done():
        asked = time.perf_counter()
        await asyncio.sleep(0.01)
        await household.call(KITCHEN, Step("get_timers"), Origin(glance=True))
        longest = max(longest, time.perf_counter() - asked - 0.01)
    assert work.result().status == "ok", work.result().speech
    return time.perf_counter() - began, longest


def start_up(folder):
    """Until `trivet chat` has given its first answer."""
    command = [TRIVET, "chat", "--home", folder, "--now", f"{TODAY}T15:00"]
    began = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as chat:
        print("what's on tomorrow", file=chat.stdin, flush=True)
        assert "Standup" in chat.stdout.readline()
        return time.perf_counter() - began


def _row(name, one, ten):
    print(f"  {name:52} {one:7.1f} {ten:7.1f}  x{ten / one:.1f}", flush=True)


def main(scratch, rounds, clock):
    with ExitStack() as stack:
        homes = [stack.enter_context(lived_in(copy_of(age, scratch), age)) for age in AGES]
        print("Megabytes:", *(f"{(home.folder / 'trivet.db').stat().st_size / 1e6:.0f}" for home in homes))
        short = every_tool(homes, rounds, clock)
        young, old = (whole_reads(home, age) for home, age in zip(homes, AGES, strict=True))
        print("What reads everything: seconds, and the kitchen's longest wait in ms, at one year and at ten:")
        for name in old:
            print(f"  {name:32}", *(f"{took:7.2f} s {1000 * wait:6.0f} ms" for took, wait in (young[name], old[name])))
    one, ten = (1000 * min(start_up(home.folder) for _ in range(3)) for home in homes)
    _row("start-up, to the first answer", one, ten)
    return len(short) + (ten > MOST_TIMES * one)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--cpu", action="store_true", help="for a busy machine: time the calls by processor time")
    chosen = parser.parse_args()
    as_the_tests_do()
    with tempfile.TemporaryDirectory() as name:
        sys.exit(bool(main(Path(name), chosen.rounds, time.process_time if chosen.cpu else time.perf_counter)))
