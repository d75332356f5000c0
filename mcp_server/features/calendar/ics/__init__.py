"""The iCalendar format, with no store and no network.

`splitting` cuts a file into one small calendar a UID, so that a bad event costs only itself; `expanding` and
`editing` work on those. The libraries are slow to import, so each function imports what it needs.
"""
