"""Does a maze have exactly one route? If not, which walls would make it so, or at least solvable?"""

from mazescope.uniqueness.checking import QUICK, Finding, Verdict, check

__all__ = ["QUICK", "Finding", "Verdict", "check"]
