import subprocess
import sys
from pathlib import Path


def test_whatever_is_past_a_limit_is_refused_within_a_cap_on_memory_and_cpu_time():
    command = [sys.executable, "-m", "tests.soak.limits", "--quick"]
    child = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert child.returncode == 0, child.stderr[-3000:]
    assert "cases were answered" in child.stdout
