"""What features need of the network: fetching, plain HTTP routes, bearer tokens and rate limits."""
