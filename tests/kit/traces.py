"""Searching the bytes of every file of a home: the database, its log and the backups."""


def traces(home, *words):
    """Each of these words that is in a file, with the file's name."""
    files = {path: path.read_bytes().lower() for path in home.folder.rglob("*") if path.is_file()}
    assert any(b"ledger_wording" in content for content in files.values())
    return [(word, path.name) for path, content in files.items() for word in words if word.lower().encode() in content]
