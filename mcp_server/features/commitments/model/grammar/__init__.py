"""The grammar that finds promises in what someone says. Start at `promises`.

A day may come from before the verb, for all that follows; from a later remark or correction; from a reason ("we fly on
Saturday, so I have to pack"); from the end of a list, for all of it; or from a deadline beside the promise. It never
comes from the past ("on Monday I told him"). "It" and "her" are the nearest noun that fits.
"""
