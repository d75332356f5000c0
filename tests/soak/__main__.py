"""`make soak`: run every long part in this folder, or those named, one after another.

A part is a module here with an `if __name__ == "__main__":` block. It prints its figures, and exits with a status
other than 0 if Trivet fell short. The other modules are what the parts, and their quick versions, are made of.
"""

import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent


def parts():
    modules = [path for path in sorted(HERE.glob("*.py")) if not path.name.startswith("_")]
    return [path.stem for path in modules if '\nif __name__ == "__main__":' in path.read_text()]


def passes(part):
    print(f"\n== {part}", flush=True)
    start = time.monotonic()
    status = subprocess.run([sys.executable, "-m", f"tests.soak.{part}"], check=False).returncode
    print(f"== {part} {'FAILED' if status else 'finished'} after {time.monotonic() - start:.0f} s", flush=True)
    return status == 0


known = parts()
wanted = sys.argv[1:] or known
if unknown := [part for part in wanted if part not in known]:
    sys.exit(f"There is no part called {unknown[0]}. There are: {', '.join(known)}.")
if failed := [part for part in wanted if not passes(part)]:
    sys.exit(f"\nFailed: {', '.join(failed)}")
