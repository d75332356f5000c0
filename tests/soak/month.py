"""A month of turns, on a simulated clock: memory stays flat, and what is finished leaves the store.

python -m tests.soak.month [DAYS]
"""

import gc
import random
import sys
import tempfile
from pathlib import Path

from mcp_server.spoken.durations import DAY, HOUR
from tests.soak.aged import CHORES, DISHES, NAMES, THINGS, Age, as_the_tests_do, copy_of, foods, lived_in
from tests.soak.living import Living

MOST_GROWTH_MB = 5
FLEETING = (
    "timers", "reminders", "reminder_turns", "list_items", "recent_changes", "alerts", "questions", "contexts",
    "weather_places", "evening_settled", "pantry_warnings",
)  # fmt: skip
"""Tables that must not grow with use."""
MOST_MORE_ROWS = 30


def megabytes():
    gc.collect()
    return int(Path("/proc/self/status").read_text().split("RssAnon:")[1].split()[0]) / 1024


def a_day(dice, pool):
    """Lines to say, and seconds to wait."""
    for _ in range(2):
        food, other, name, minutes = *dice.sample(pool, 2), dice.choice(NAMES), dice.randrange(2, 40)
        task = f"{dice.choice(CHORES)} {name} about the {dice.choice(THINGS)}"
        yield from ("good morning", "what's the weather", "what's on today", f"add {food} and {other} to the list")
        yield from (f"set a {food} timer for {minutes} minutes", 60 * minutes + 5, "stop")
        yield from (f"remind me in {minutes} minutes to check the {other}", 60 * minutes + 5, "done")
        yield from (f"I bought {food} and {other}", f"do we have any {dice.choice(pool)}", "what can I make for dinner")
        yield from (f"find a recipe for {food} {dice.choice(DISHES)}", "never mind", f"how do I cook {other}")
        yield from (f"dear diary, I had {food} with {name}. I need to {task} tomorrow.", f"tick off {task}")
        yield from (f"where is {name}'s {dice.choice(THINGS)}", f"the {other} sang {minutes} songs to {name}")
        yield from (f"add lunch with {name} tomorrow at 1 pm to the calendar", "undo that", 3 * HOUR)


def row_count(call):
    return {table: call.db.execute(f"SELECT count(*) FROM {table}").get for table in FLEETING}


def live(home, days):
    """Yields after each day the turns so far."""
    living, dice, pool, turns = Living(home), random.Random(0), foods("produce", "meat", "tins and jars"), 0
    for _ in range(days):
        midnight = home.household.clock.read().instant + DAY
        for line in a_day(dice, pool):
            if isinstance(line, str):
                home.portal.call(living.say, line)
                turns += 1
            else:
                home.portal.call(living.wait, line, HOUR)
        home.portal.call(living.wait, midnight - home.household.clock.read().instant, 3 * HOUR)
        home.far_end.tried.clear()
        home.far_end.taken.clear()
        yield turns


def main(scratch, days=30):
    samples = []
    with lived_in(copy_of(Age(1), scratch), Age(1)) as home:
        for day, turns in enumerate(live(home, days), 1):
            if day % max(1, days // 6) == 0:
                samples.append((megabytes(), home.transact(row_count)))
                print(
                    f"Day {day}: {turns} turns, {samples[-1][0]:.1f} MB, {len(gc.get_objects()):,} objects", flush=True
                )
    (size, rows), (last_size, last_rows) = samples[1], samples[-1]
    grown = {table: (rows[table], count) for table, count in last_rows.items() if count > rows[table] + MOST_MORE_ROWS}
    print(f"From the second sample to the last: {last_size - size:+.1f} MB. Tables that grew: {grown or 'none'}")
    return last_size - size > MOST_GROWTH_MB or bool(grown)


if __name__ == "__main__":
    as_the_tests_do()
    with tempfile.TemporaryDirectory() as name:
        sys.exit(main(Path(name), *map(int, sys.argv[1:])))
