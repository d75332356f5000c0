"""Asking about a name that may have been misheard, before a tool saves anything under it.

A tool marked `checks_names` passes each name through `clarified`. A doubt stops the tool and becomes a question, whose
answers make the same call again with `meant`: each name as it was heard, then "=", then what was said of it.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from typing import Annotated, Any, NoReturn

from pydantic import Field

from mcp_server.core.call import Call, Names
from mcp_server.core.callers import MEANT
from mcp_server.core.replies import Blank, Context, Option, Question, Reply, Step, ask, sentences
from mcp_server.core.store import atomic
from mcp_server.core.tools import Text
from mcp_server.spoken.letters import read_correction, read_letters, write_letters
from mcp_server.spoken.lists import write_list
from mcp_server.spoken.words import fold

JUST_NAMED, LATELY_NAMED = "just_named", "lately_named"
"""Contexts in which a new name can be corrected: for the next sentence, and for two minutes."""

Meant = Annotated[list[Text], Field(max_length=30)]
_MEANT_IS = 'Only in answer to a question about a name: "Meyer=Maya", or "Meyer=Meyer" if it is new.'
_NOT_THOSE, _NOT_THAT, _AS_SPELT = "", "?", "!"
"""In `meant`: a no to the names that were suggested, and a no and a yes to the name as it was spelt back."""
_NEW = (
    "new", "a new one", "someone else", "somebody new", "somebody else", "new person", "different", "as heard",
    "he's new", "she's new", "they're new", "she is someone new", "he is someone new", "save it", "keep it",
)  # fmt: skip


@dataclass(frozen=True)
class Sort:
    """People, drugs or allergens."""

    reader: str
    """Accepts an answer that spells such a name, or says one again."""
    or_new: str
    """Follows "Did you mean Maya, or", with a place for the name."""
    new: str
    """The answer that keeps the name."""
    unknown: str
    """Asks whether to keep a name that is like none, with places for it and for its letters."""
    written: Callable[[str], str] = str.lower


class Doubt(Exception):
    def __init__(self, sort: Sort, heard: str, like: Sequence[str] = ()) -> None:
        super().__init__(heard)
        self.sort, self.heard, self.like = sort, heard, like
        self.is_repeated = self.is_denied = False


@dataclass(frozen=True)
class NameSettled:
    """An event: a person has said that one name was a mishearing of another, and the call has gone through."""

    heard: str
    name: str


def clarified(call: Call, heard: str, check: Callable[[Call, str], str], sort: Sort) -> str:
    """The name to go by. `check` gives that for a name that needs no question, and otherwise raises a `Doubt`."""
    if call.names is None:
        raise TypeError(f"{call.step.tool} is not marked checks_names")
    answer = next((said for name, said in call.names.meant.items() if fold(name) == fold(heard)), None)
    if answer is None:
        if letters := read_letters(heard):
            return clarified(replace(call, is_spoken=False), sort.written(letters), check, sort)
        return check(call, heard)
    if answer == _AS_SPELT:
        call.names.spelt_back.add(heard)
        return heard
    told = read_correction(answer)
    if answer == heard or (told and told.is_bare and not told.is_spelt):
        name = answer
    elif told and fold(told.name) != fold(heard):  # which may be misheard in its turn
        rest = {each: said for each, said in call.names.meant.items() if fold(each) != fold(heard)}
        anew = replace(call, names=replace(call.names, meant=rest), is_spoken=call.is_spoken and not told.is_spelt)
        name = clarified(anew, sort.written(told.name), check, sort)
    elif told and (told.is_spelt or not call.is_spoken):
        name = heard
    else:
        _ask_again(call, heard, answer, check, sort)
    if fold(name) != fold(heard):
        call.names.settled[heard] = name
    return name


def _ask_again(call: Call, heard: str, answer: str, check: Callable[[Call, str], str], sort: Sort) -> NoReturn:
    if answer == _NOT_THOSE:
        raise Doubt(sort, heard)
    try:
        check(call, heard)
    except Doubt as doubt:
        doubt.is_repeated, doubt.is_denied = True, answer == _NOT_THAT
        raise
    again = Doubt(sort, heard)
    again.is_denied = answer == _NOT_THAT
    raise again


def introduce(call: Call, name: str, *, is_checked: bool) -> None:
    """Note a name that this call saves for the first time, so that the reply lets it be checked and corrected."""
    if call.names is not None:
        is_chosen = name in call.names.spelt_back or fold(name) in map(fold, call.names.meant.values())
        call.names.new.setdefault(name, is_checked or is_chosen)


def open_to_correction(names: Sequence[str], *, at_once: bool = True) -> tuple[Context, ...]:
    arguments = {"among": list(names)}
    lately = Context(LATELY_NAMED, 120, arguments, fleeting=False)
    return (lately, Context(JUST_NAMED, 120, arguments)) if at_once else (lately,)


def ask_about_another(question: Question) -> Reply:
    """Letters now answer this question, and no longer correct the names that were saved before it."""
    return replace(ask(question), more_contexts=(Context(LATELY_NAMED, 0),))


def checks_names(function: Callable[..., Reply]) -> Callable[..., Reply]:
    """Give a tool the argument `meant`, and turn a `Doubt` in it, or in any call that it makes, into a question."""

    @wraps(function)
    def checked(call: Call, meant: Sequence[str] | None = None, **arguments: object) -> Reply:
        if call.names is not None:  # a question that this call asks must not lose the answers so far
            given = {MEANT: _written(call.names.meant)} if call.names.meant else {}
            return function(replace(call, step=call.step.with_(**given)), **arguments)
        names = Names({heard.strip(): said.strip() for heard, _, said in (each.partition("=") for each in meant or ())})
        try:
            with atomic(call.db):
                reply = function(replace(call, names=names), **arguments)
        except Doubt as doubt:
            return ask_about_another(_question(call, doubt, names.meant))
        if reply.status != "ok":
            return reply
        for heard, name in names.settled.items():
            call.emit(NameSettled(heard, name))
        return _with_new_names(call, reply, names)

    signature = inspect.signature(function)
    added = inspect.Parameter(MEANT, inspect.Parameter.KEYWORD_ONLY, default=None)
    text = inspect.getdoc(function) or ""
    as_a_tool: Any = checked
    as_a_tool.__signature__ = signature.replace(parameters=[*signature.parameters.values(), added])
    checked.__annotations__ = {**function.__annotations__, MEANT: Meant | None}
    checked.__doc__ = text + ("" if "\nArgs:\n" in text else "\n\nArgs:") + f"\n    {MEANT}: {_MEANT_IS}"
    return checked


def _written(meant: Mapping[str, str]) -> list[str]:
    """Some models take no argument that is an object."""
    return [f"{heard.replace('=', ' ')}={said}" for heard, said in meant.items()]


def _question(call: Call, doubt: Doubt, meant: Mapping[str, str]) -> Question:
    heard, like, sort = doubt.heard, doubt.like, doubt.sort

    def answered(words: str) -> Step:
        return call.step.with_(**{MEANT: _written({**meant, heard: words})})

    blank = Blank(sort.reader, f"{MEANT}={heard.replace('=', ' ')}", call.step.with_(**{MEANT: _written(meant)}))
    if doubt.is_denied:
        return Question("I haven't saved it. How is it spelt?", blank=replace(blank, reader="name_or_letters"))
    if not like:
        prompt = sort.unknown.format(name=heard, letters=write_letters(heard))
        yes = Option("yes", answered(_AS_SPELT))
        return Question(prompt, (yes, Option("no", answered(_NOT_THAT))), blank)
    options = [*(Option(name, answered(name)) for name in like), Option(sort.new, answered(heard), _NEW)]
    # What was misheard once may be misheard again, so saying it over is no proof that it is new.
    options.append(Option(heard, answered(f"I said {heard}"), unlisted=True))
    options.append(Option("no", answered(_NOT_THOSE if call.is_spoken else heard), unlisted=True))
    if len(like) == 1 or doubt.is_repeated:
        options.append(Option("yes", answered(like[0]), unlisted=True))
    prompt = f"Did you mean {write_list(like, 'or')}, or {sort.or_new.format(name=heard)}?"
    if doubt.is_repeated:
        prompt = (
            f"I heard {heard}, {write_letters(heard)}. Did you mean {like[0]}, {write_letters(like[0])}: yes or no?"
        )
    return Question(prompt, tuple(options), blank)


def _with_new_names(call: Call, reply: Reply, names: Names) -> Reply:
    if not names.new or reply.private:
        return reply
    reply = replace(reply, more_contexts=open_to_correction(list(names.new), at_once=call.is_spoken))
    if not call.is_spoken:
        return reply
    spelt = [f"{name} is spelt {write_letters(name)}." for name in names.new if name not in names.spelt_back]
    question = reply.question
    if question is None and spelt and not all(names.new.values()):
        no = Option("no", Step("correct_name", {"among": list(names.new)}))
        question = Question("Is that right?", (Option("yes"), no))
    return replace(reply, statement=sentences(reply.statement, *spelt), question=question)
