"""The promises in what someone says, found by grammar alone. Pure.

Text is cut into `clauses`. `modality` tells whether one binds the speaker, and `governing` whether its neighbours undo
that. `acts` words the tasks in it, with `pronouns` and `days` to fill in who, what and when, and `attaching` for a day
that is said in another clause. `promises` walks through the clauses and joins these up.
"""

from mcp_server.features.commitments.hearing.clauses import Clause, clauses_of, sentences_of
from mcp_server.features.commitments.hearing.days import day_in
from mcp_server.features.commitments.hearing.promises import promises_in
from mcp_server.features.commitments.promise import Promise

__all__ = ["Clause", "Promise", "clauses_of", "day_in", "promises_in", "sentences_of"]
