"""Failures that end a command."""


class CommandError(Exception):
    """The message names the cause, and the fix where there is one. It is shown without a traceback."""
