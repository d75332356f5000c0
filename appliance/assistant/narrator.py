"""The speech of a model's turn: the tools' words always, and the model's own while they pass the guardrails."""

from collections.abc import Callable

from appliance.assistant import honesty
from mcp_server.core.replies import sentences
from mcp_server.core.results import Result

Say = Callable[[str, bool], None]
"""Takes a sentence, and whether it is private."""

NOTHING_CHANGED = "I haven't changed anything."
NOT_ON_RECORD = "On allergies, medicines and food safety I go only by my own records, and I found no answer there."
BOTCHED = "I couldn't work out how to do that, so it isn't done."
STOPPED_SHORT = "I couldn't go on from there, so if you asked for more, it isn't done."
BROKE_OFF = "Sorry, I lost the rest of that answer."
REST_LEFT = "I've left the rest of that for now."
MOST_CHARACTERS = 1200
NO_SUCH_TOOL = ""
"""Stands for a name that the model made up, which any later call may be its way of putting right."""


class Narrator:
    def __init__(self, words: str, say: Say) -> None:
        self.private = False
        self._say = say
        self._wish = honesty.wish_in(words)
        self._grave = honesty.is_grave(words)
        self._said: list[str] = []
        self._last_read = ""
        self._failures: list[tuple[str, int, str]] = []
        """Changes that failed: the tool, the round, and why. The model may yet put them right."""
        self._changed = self._quoted = self._misled = False

    def model_wrote(self, sentence: str) -> None:
        if self._tried or self._misled or self._grave or len(self._so_far()) > MOST_CHARACTERS:
            return
        if honesty.is_grave(sentence):
            self._grave = True
        elif honesty.may_mislead(sentence, self._wish, has_read=bool(self._last_read)):
            self._misled = True
        else:
            self._tell(sentence)

    def next_round(self) -> None:
        """What was held back before a tool was called was only "let me look"."""
        self._misled = False

    def read(self, round_: int, result: Result, *, verbatim: bool) -> None:
        self.tried_again(NO_SUCH_TOOL, round_)
        if result.status == "error" and result.data.get("error") == "invalid":
            return
        self._last_read = result.speech
        if verbatim or honesty.is_grave(result.speech):
            self._grave = self._quoted = True
            if result.speech not in self._said:
                self._tell(result.speech)

    def changed(self, tool: str, round_: int, result: Result) -> None:
        if result.status == "error":
            self.failed(tool, round_, BOTCHED if result.data.get("error") == "invalid" else result.speech)
        else:
            self.tried_again(tool, round_)
            self._changed = True
            self._tell(result.speech)

    def failed(self, tool: str, round_: int, speech: str = BOTCHED) -> None:
        self.tried_again(tool, round_)
        self._failures.append((tool, round_, speech))

    def tried_again(self, tool: str, round_: int) -> None:
        self._failures = [each for each in self._failures if each[0] not in (tool, NO_SUCH_TOOL) or each[1] == round_]

    def ending_in(self, question: Result, *, rest_left: bool) -> str:
        return sentences(self._so_far(), REST_LEFT if rest_left else "", question.speech)

    def ended(self) -> str:
        """All that is to be said, of which what has been said already is the beginning. Empty if there is nothing."""
        if self._tried or self._quoted:
            return self._so_far()
        if self._grave or self._misled:
            unchanged = NOTHING_CHANGED if self._wish == honesty.Wish.ACTION or not self._grave else ""
            return sentences(self._so_far(), self._last_read or ("" if unchanged else NOT_ON_RECORD), unchanged)
        return self._so_far() or self._last_read

    def cut_short(self) -> str:
        """The same, when the model has failed or has run out of rounds."""
        if self._changed or self._quoted:
            return sentences(self._so_far(), STOPPED_SHORT)
        return sentences(self._so_far(), BROKE_OFF if self._said else "")

    def interrupted(self) -> str:
        return self._so_far()

    @property
    def _tried(self) -> bool:
        return self._changed or bool(self._failures)

    def _so_far(self) -> str:
        return sentences(*self._said, *dict.fromkeys(speech for _, _, speech in self._failures))

    def _tell(self, speech: str) -> None:
        if speech:
            self._said.append(speech)
            self._say(speech, self.private)
