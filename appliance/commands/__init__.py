"""One module for each command of `trivet`, with an `async run(arguments)`."""
