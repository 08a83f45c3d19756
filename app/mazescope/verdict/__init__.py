"""Does a maze have exactly one route? If not, which walls would make it so, or at least solvable?"""

from mazescope.verdict.checking import QUICK, check, fixed
from mazescope.verdict.result import Finding, Verdict

__all__ = ["QUICK", "Finding", "Verdict", "check", "fixed"]
