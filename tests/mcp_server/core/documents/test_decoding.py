import pytest

from mcp_server.core.documents import MOST_BYTES, Document
from mcp_server.core.replies import Refusal


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    text = "item,amount\ncrème fraîche,½\n"
    assert Document.decode("a.csv", text.replace("\n", ending).encode(encoding)).text == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "empty"),
        (b"PK\x03\x04\x14\0\0\0\x08\0xl/workbook", "spreadsheet workbook"),
        (b"a" * (MOST_BYTES + 1), "too big"),
    ],
    ids=["empty", "binary", "big"],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        Document.decode("a.csv", content)
