"""The promises in what someone says, found by grammar alone. Pure.

Text is cut into `clauses`; `modality` tells which of them bind the speaker; `pronouns` and `days` fill in who, what and
when; `attaching` finds a day that is said in another clause; `promises` walks through the clauses and joins these up.
"""

from mcp_server.features.commitments.hearing.clauses import Clause, clauses_of, sentences_of
from mcp_server.features.commitments.hearing.days import day_in
from mcp_server.features.commitments.hearing.promises import Promise, promises_in

__all__ = ["Clause", "Promise", "clauses_of", "day_in", "promises_in", "sentences_of"]
