"""Which timer is meant. When that is not certain, the answer is a question."""

from collections.abc import Sequence

from mcp_server.core.call import Call
from mcp_server.core.replies import Option, Question, Refusal, yes_or_no
from mcp_server.features.timers.timer import Timer, called, resembling, write_left
from mcp_server.spoken.durations import write_duration
from mcp_server.spoken.lists import write_list

ALL = ("both", "all", "all of them", "both of them", "everything")


def no_such_timer(timers: Sequence[Timer], name: str) -> Refusal:
    if not timers:
        return Refusal("There are no timers.", code="not_found")
    labels = write_list(f"the {timer.label}" for timer in timers)
    return Refusal(f"There's no {name} timer. You have {labels}.", code="not_found")


def each_called(timers: Sequence[Timer], names: str) -> list[Timer]:
    """ "Pasta and rice" is two timers if each names just one, and no timer has the whole name."""
    found = [called(timers, name) for name in names.split(" and ")]
    is_several = len(found) > 1 and all(len(each) == 1 for each in found) and not called(timers, names)
    return list(dict.fromkeys(each[0] for each in found)) if is_several else []


def choose(call: Call, timers: Sequence[Timer], likely: Sequence[Timer], name: str) -> Timer | Question:
    """Pick by name if one was given, and among several prefer the `likely`: for "pause", those that are running."""
    named = called(timers, name) if name else list(timers)
    if not named:
        if not (close := resembling(timers, name)):
            raise no_such_timer(timers, name)
        if len(close) == 1:
            return yes_or_no(f"Do you mean the {close[0].label}?", call.step.with_(timer_id=close[0].id))
        return _which(call, close)
    candidates = [timer for timer in named if timer in likely] or named
    return candidates[0] if len(candidates) == 1 else _which(call, candidates, offer_all=not name)


def _which(call: Call, timers: Sequence[Timer], *, offer_all: bool = False) -> Question:
    labels = [timer.label for timer in timers]
    options = []
    for timer in timers:
        left = write_left(max(0, timer.left(call.moment)))
        label = timer.label if labels.count(timer.label) == 1 else f"{timer.label} with {left} left"
        options.append(Option(label, call.step.with_(timer_id=timer.id), (write_duration(timer.seconds),)))
    prompt = f"Which one: {write_list((f'the {option.label}' for option in options), 'or')}?"
    if offer_all:
        options.append(Option("all of them", call.step.with_(every=True), ALL, unlisted=True))
    return Question(prompt, tuple(options))
