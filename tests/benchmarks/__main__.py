"""Every figure in the manual's performance page: `python -m tests.benchmarks [GROUP...]`. Linux only."""

import argparse
import compileall
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

import mazescope
from tests.benchmarks import (
    browsing,
    explorer,
    glance,
    headless,
    playback,
    puzzles,
    rendering,
    touching,
    user_solvers,
)
from tests.benchmarks.inputs import Inputs

GROUPS = {
    "playback": playback.measure,
    "rendering": rendering.measure,
    "explorer": explorer.measure,
    "browsing": browsing.measure,
    "glance": glance.measure,
    "touching": touching.measure,
    "estimating": explorer.estimating,
    "big": explorer.measure_big,
    "counting": headless.counting,
    "solving": headless.solving,
    "rules": headless.under_rules,
    "listing": headless.listing,
    "reading": headless.reading,
    "making": headless.making,
    "puzzles": puzzles.measure,
    "own-solvers": user_solvers.measure,
    "endurance": explorer.endurance,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of {', '.join(GROUPS)}; by default all")
parser.add_argument("--big-picture", type=Path, help="in place of a generated 2001x2001 perfect maze")
parser.add_argument("--braided-picture", type=Path, help="in place of a generated 201x201 maze with loops")
options = parser.parse_args()
if unknown := set(options.groups) - set(GROUPS):
    parser.error(f"there is no group called {', '.join(unknown)}")

compileall.compile_dir(Path(mazescope.__file__).parent, quiet=1)  # as an installation does
print(f"Python {platform.python_version()} on {platform.machine()}")
with TemporaryDirectory() as folder:
    inputs = Inputs(Path(folder), options.big_picture, options.braided_picture)
    for name in options.groups or GROUPS:
        print(f"\n## {name}")
        for what, figure in GROUPS[name](inputs):
            print(f"{what:<58} {figure}", flush=True)
