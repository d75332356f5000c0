import pytest

from tests.compatibility.narrowing import breaches, is_announced, upgrade_steps

TEXT = {"type": "string"}


def taking(required=(), **arguments):
    return {"properties": arguments, "required": list(required)}


WIDENINGS = [
    (taking(a=TEXT), taking(a=TEXT, b=TEXT)),
    (taking(["a"], a=TEXT), taking(a=TEXT)),
    ({"enum": ["a"]}, {"enum": ["a", "b"]}),
    ({"enum": ["a"]}, {}),
    ({"maxLength": 80}, {"maxLength": 81}),
    ({"minimum": 1}, {}),
    ({"type": "integer"}, {"type": "number"}),
    (TEXT | {"pattern": "^a"}, TEXT),
    (TEXT, {"anyOf": [TEXT, {"type": "integer"}]}),
    (taking(a={"items": {"maxLength": 5}}), taking(a={"items": {"maxLength": 6}})),
]


@pytest.mark.parametrize(("narrow", "wide"), WIDENINGS)
def test_widening_passes_and_narrowing_fails(narrow, wide):
    assert list(breaches(narrow, wide)) == list(breaches(wide, wide)) == []
    assert list(breaches(wide, narrow)) != []


@pytest.mark.parametrize("key", ["default", "position", "takes", "is", "type"])
def test_a_change_either_way_fails_and_is_named(key):
    assert list(breaches(taking(a={key: 1}), taking(a={key: 2}))) == [f"/a: {key} was 1, and is 2"]


def test_a_new_argument_must_be_optional():
    assert list(breaches(taking(), taking(["a"], a=TEXT))) == ["/a is now required"]


CHANGELOG = """## 0.3.0
### Upgrade steps
- **`brew` no longer takes `milk`.** Call `pour`, which
  also has `sugar`.
- **`001_tea.sql` is tidied.**
### Tea
- **`stir` is gone.**
## 0.2.0
### Upgrade steps
- **`sip` is gone.**
"""


@pytest.mark.parametrize(
    ("breach", "announced"),
    [
        ("/tools/brew/arguments/milk is gone", True),
        ("/tools/brew/arguments/milk has lost sugar", True),
        ("/tools/brew/arguments/milk has lost oat", False),
        ("/tools/brew/arguments/lemon: default was 1, and is 2", False),
        ("/tools/pour is gone", False),
        ("/tools/stir is gone", False),
        ("/tools/sip is gone", False),
        ("/migrations/001_tea.sql: is was a, and is b", False),
    ],
)
def test_a_break_needs_a_later_upgrade_step_that_names_it(breach, announced):
    assert is_announced(breach, upgrade_steps(CHANGELOG, since="0.2.0")) is announced
