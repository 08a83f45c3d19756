"""The time and memory of whole processes."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.support import child_processes

# A child's peak memory starts from its parent's, so a process as small as can be does the measuring.
_METER = """
import os, signal, sys, time
began, pid = time.perf_counter(), os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ)
signal.signal(signal.SIGALRM, lambda *_: os.kill(pid, signal.SIGKILL))
signal.alarm(int(sys.argv[1]))
_, status, usage = os.wait4(pid, 0)
seconds = time.perf_counter() - began
print("\\n", seconds, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status), file=sys.stderr)
"""
_KILLED = -9


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str = ""
    trouble: str = ""

    def __str__(self):
        return self.trouble or f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"

    def beside(self, ours):
        if self.trouble:
            return self.trouble + f" (over {self.seconds / ours.seconds:.0f}x our time)" * (self.seconds > 5)
        time, memory = self.seconds / ours.seconds, self.megabytes / ours.megabytes
        return f"{self} ({time:.1f}x our time, {memory:.1f}x our memory)"


def cost_of(*command, runs=5, limit=120, statuses=(0,), keep_output=True):
    """The median of some runs; just one if it takes over five seconds."""
    costs = []
    while len(costs) < runs and not (costs and costs[0].seconds > 5):
        metered = [sys.executable, "-S", "-c", _METER, str(limit), *map(str, command)]
        output = subprocess.PIPE if keep_output else subprocess.DEVNULL
        done = subprocess.run(metered, stdout=output, stderr=subprocess.PIPE, text=True)
        *errors, figures = done.stderr.strip().splitlines()
        seconds, megabytes, status = map(float, figures.split())
        if status not in statuses:
            why = f"stopped after {limit} s" if status == _KILLED else f"fails: {''.join(errors[-2:])}"
            return Cost(seconds, megabytes, trouble=why)
        costs.append(Cost(seconds, megabytes, done.stdout or ""))
    return Cost(
        median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs), costs[0].output
    )


def megabytes_of(pid, field="VmHWM"):
    """By default the peak."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def megabytes_with_children(pid):
    return sum(map(megabytes_of, {pid, *child_processes(pid)}))
