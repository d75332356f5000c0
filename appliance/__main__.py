"""`python -m appliance` is the `trivet` command, for a release that has been moved since its scripts were written."""

import sys

from appliance.cli import main

if __name__ == "__main__":
    sys.exit(main())
