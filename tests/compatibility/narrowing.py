"""Whether what was promised still holds. Every promise is shaped as a JSON Schema, so that one rule judges them all."""

import re
from math import inf

FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
DEMANDS = ("type", "pattern", "format", "const", "multipleOf")
"""Each may be dropped, but neither added nor changed."""
KEPT = ("default", "position", "takes", "is")
UNBREAKABLE = ("migrations", "recipes")
"""What households have stored depends on these, so no upgrade step excuses a change."""
GROUPINGS = ("arguments", "result", "roles", "__init__")


def breaches(old, new, where=""):
    """Each way in which `new` gives less than `old`, in words."""
    if "anyOf" in old or "anyOf" in new:
        for kind in _kinds(old):
            if all(any(breaches(kind, each, where)) for each in _kinds(new)):
                yield f"{where} no longer takes {kind}"
        return
    for name, promise in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from breaches(promise, new["properties"][name], f"{where}/{name}")
        else:
            yield f"{where}/{name} is gone"
    yield from (
        f"{where}/{name} is now required" for name in new.get("required", ()) if name not in old.get("required", ())
    )
    yield from breaches(old.get("items", {}), new["items"], f"{where}[]") if "items" in new else ()
    if "enum" in new:
        yield from (
            f"{where} has lost {value}" for value in old.get("enum", ["other values"]) if value not in new["enum"]
        )
    changed = [
        *(key for key in FLOORS if new.get(key, -inf) > old.get(key, -inf)),
        *(key for key in CEILINGS if new.get(key, inf) < old.get(key, inf)),
        *(
            key
            for key in DEMANDS
            if key in new and (old.get(key), new[key]) not in ((new[key],) * 2, ("integer", "number"))
        ),
        *(key for key in KEPT if key in old and new.get(key) != old[key]),
    ]
    yield from (f"{where}: {key} was {old.get(key)}, and is {new.get(key)}" for key in changed)


def upgrade_steps(changelog, since):
    """The items under "Upgrade steps", in each release after this one."""
    later = re.split(rf"(?m)^## {re.escape(since)}\b", changelog)[0]
    sections = re.findall(r"(?ms)^### Upgrade steps\n(.*?)(?=^#|\Z)", later)
    return [step for section in sections for step in re.split(r"(?m)^- ", section)[1:]]


def is_announced(breach, steps):
    """One step has the broken thing's name in its bold opening, and also names the part of it that broke."""
    path, lost = re.match(r"/([^ :]+)(?: has lost (.+))?", breach).groups()
    kind, *parts = path.replace("[]", "").split("/")
    thing, *rest = [part.rpartition(".")[2] for part in parts if part not in GROUPINGS] + ([lost] if lost else [])
    openings = ((step, re.match(r"(?s)(\*\*.+?\*\*)?", step)[0]) for step in steps)
    return kind not in UNBREAKABLE and any(
        _names(opening, thing) and all(_names(step, part) for part in rest) for step, opening in openings
    )


def _names(text, name):
    return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", code) for code in re.findall(r"`([^`]+)`", text))


def _kinds(schema):
    shared = {key: value for key, value in schema.items() if key != "anyOf"}
    return [shared | kind for kind in schema.get("anyOf", [{}])]
