"""Text decoding and clean-up, for files and pipes. Pure."""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED = re.compile(rb"<(?:meta|\?xml)[^<>]{0,200}(?:charset|encoding)=[\"']?([\w-]{1,30})", re.IGNORECASE)
_FOLDED_LETTER = re.compile(rb"(\r?\n[ \t])([\x80-\xbf]{1,3})")
_WESTERN_UTF8 = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]|\xef\xbb\xbf")
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_COLOUR = r"\x1b\[[0-9;]{0,20}m"
_INVISIBLE = re.compile(
    rf"{_COLOUR}|[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]+"
)
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")


def decode(content: bytes, charset: str = "") -> str:
    """UTF-8, -16 or -32. Failing those, `charset` or the one that a page declares, and last Windows-1252."""
    if wide := _wide_encoding(content):
        return content.decode(wide, errors="replace")
    with suppress(UnicodeError):
        return content.decode("utf-8-sig")
    with suppress(UnicodeError):  # a calendar's long lines are folded by bytes, sometimes in the middle of a letter
        return _FOLDED_LETTER.sub(rb"\2\1", content).decode("utf-8-sig")
    declared = _DECLARED.search(content[:2000])
    if (charset := charset or (declared[1].decode() if declared else "")) and not charset.lower().startswith("utf"):
        with suppress(LookupError, ValueError):  # pages that say Latin-1 mean Windows-1252
            return content.decode("cp1252" if codecs.lookup(charset).name == "iso8859-1" else charset)
    if _WESTERN_UTF8.search(content):  # two programs have each added lines in their own encoding
        return "\n".join(map(_narrow, content.split(b"\n")))
    return content.decode("cp1252", errors="replace")


def lines_of(pieces: Iterable[bytes], longest: int) -> Iterator[str]:
    """Each line of a stream as soon as it has ended. What a line has beyond `longest` is dropped."""
    pieces = iter(pieces)
    first = next(pieces, b"")
    wide = _wide_encoding(first)
    # Latin-1 keeps each byte, so that a whole line can settle its encoding.
    decoder = codecs.getincrementaldecoder(wide or "latin-1")(errors="replace")

    def finished(line: str) -> str:
        return (line[:longest] if wide else _narrow(line[:longest].encode("latin-1"))).lstrip("\ufeff")

    begun, after_return = "", False
    for piece in chain([first], pieces):
        if not (text := decoder.decode(piece)):
            continue
        *ended, rest = _LINE_END.split(text.removeprefix("\n") if after_return else text)
        for line in ended:
            yield finished(begun + line)
            begun = ""
        begun += rest if len(begun) < longest else ""
        after_return = text.endswith("\r")
    if last := finished(begun).rstrip("\x1a"):
        yield last


def is_misread(content: bytes, text: str) -> bool:
    """Whether it was read as Windows-1252, where whole words of accents and signs show that it is something else."""
    words = re.findall(rb"[\x80-\xff]{4,}", content[:100_000])
    return any(len(set(word)) > 2 and word.decode("cp1252", errors="replace") in text for word in words[:100])


def is_binary(text: str) -> bool:
    """A few stray controls are no proof, nor are the NULs with which an old program pads its fields."""
    sample = re.sub(_COLOUR, "", text[:4000]).rstrip("\x1a\0")
    controls = len(re.findall(r"[\1-\x08\x0e-\x1d\x7f\ufffd]", sample))
    return controls > 2 + len(sample) / 30 or 2 * sample.count("\0") > len(sample)


def cleaned(text: str) -> str:
    """With plain newlines and spaces, accents joined to their letters, and nothing that cannot be seen."""
    if text.isascii() and text.isprintable():
        return text
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    if unicodedata.is_normalized("NFC", text):
        return text
    # In short runs, since sorting a long pile of accents takes quadratic time.
    return re.sub(r".?[^\0-\x7f]{1,100}", lambda run: unicodedata.normalize("NFC", run[0]), text)


def _wide_encoding(content: bytes) -> str | None:
    if marked := next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None):
        return marked
    even, odd = content[:400:2], content[1:400:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if 4 * zeros.count(0) > len(zeros) and zeros.count(0) > 4 * letters.count(0):
            return encoding
    return None


def _narrow(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeError:
        return line.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
