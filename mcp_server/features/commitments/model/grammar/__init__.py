"""The grammar that finds promises in what someone says. Start at `promises`."""
