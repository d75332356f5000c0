"""Network helpers for features and the endpoint: an HTTP client, bearer tokens and rate limits."""
