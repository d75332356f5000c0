"""What every feature stands on: the store, the clock, callers, replies, approvals, the ledger and alerts."""
