"""File signatures: the format of a file that is not plain text, so that a refusal can name it."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Format:
    name: str
    """As it follows "is"."""
    advice: str
    """For someone who wants to import it."""


DATABASE = Format("a database", "If it's a backup of Trivet, restore it instead.")
_AS_CSV = "Save the sheet as CSV, and import that."
_AS_TEXT = "Save it as plain text, or a table as CSV, and import that."
_COPY = "Copy its words into a text file, and import that."
_ZIP = rb"PK\x03\x04.*"
_FORMATS = {
    _ZIP + rb"(xl/(workbook|worksheets)|opendocument\.spreadsheet)": Format("a spreadsheet workbook", _AS_CSV),
    _ZIP + rb"(word/document|opendocument\.text)": Format("a word processor's document", _AS_TEXT),
    _ZIP + rb"Index/Document\.iwa": Format("a Numbers or Pages document", _AS_TEXT),
    rb"\xd0\xcf\x11\xe0": Format("an Excel workbook or another Office document", _AS_TEXT),
    rb"<\?xml.{0,300}progid=.Excel": Format("a spreadsheet workbook", _AS_CSV),
    rb"PK(\x03\x04|\x05\x06)": Format("a ZIP archive", "Unpack it, and import the files in it."),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": Format("a compressed archive", "Unpack it first."),
    rb"\s{0,10}%PDF-": Format("a PDF", _COPY),
    rb"\{\\rtf": Format("rich text (RTF)", _AS_TEXT),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif)": Format("a picture", _COPY),
    rb"RIFF.{4}(WAVE|AVI )|ID3[\2-\4]|OggS\0|fLaC|\0.{3}ftyp": Format("a recording", "I can import only text."),
    rb"bplist00": Format("a Safari web archive or another Apple file", "Save a page as Page Source, and import that."),
    rb"\0\x05\x16\x07": Format("a note that macOS keeps beside a file", "Import the one whose name lacks the “._”."),
    rb"SQLite format 3\0": DATABASE,
    rb'\{\s*"format": "trivet-export"': Format("Trivet's JSON export", "That is for other programs: restore a backup."),
}


def format_of(content: bytes) -> Format | None:
    return next((each for start, each in _FORMATS.items() if re.match(start, content, re.DOTALL)), None)
