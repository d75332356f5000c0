"""Upgrades on a read-only root: a new release is unpacked beside the old one, tried, and kept only if it works.

The release that the system came with chooses which to run, however old it is. So this package imports nothing heavy,
and what `state.json` means may be added to but never changed.
"""
