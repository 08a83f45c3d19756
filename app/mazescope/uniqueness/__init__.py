"""Does a maze have exactly one route? If not, which walls would make it so, or at least solvable?"""

from mazescope.uniqueness.checking import QUICK, check, fixed
from mazescope.uniqueness.verdict import Finding, Verdict

__all__ = ["QUICK", "Finding", "Verdict", "check", "fixed"]
