"""What the releases promised to scripts. The expected values came from them: add, never edit."""

import json
import re
from hashlib import sha256

import pytest

from tests.support import run

READING = """--start --goal --format --wall --moves --two-way --problem
    --legend --encoding --lines --separator --cell-width --margin --dialect"""
FILTERS = "--through --avoid --collect --min-moves --max-moves --cheapest --budget --memory --via"
SOLVING = "-a --algorithm --heuristic --weight --solver --call --python --twice --time-limit"
FLAGS = {
    "": "--version --install-completion --show-completion",
    "explore": f"{READING} {SOLVING} --step --solution --light --ascii",
    "solve": f"{READING} {SOLVING} --animate --delay --json",
    "list": f"{READING} {FILTERS} --from --limit --order --seed --across --json",
    "count": f"{READING} {FILTERS} --lengths --heat --seed --json",
    "tree": f"{READING} {FILTERS} --depth --seed --json",
    "describe": f"{READING} --json",
    "grade": f"{READING} --mazes --expect --out --call --python --time-limit --json",
    "watch": "--python --wall --time-limit --step --light --ascii --json",
    "compare": f"{READING} --json",
    "check": f"{READING} --fix --budget --json",
    "generate": "-g --generator --loops --seed -o --out --to --json",
    "convert": f"{READING} --to --lossy --json",
    "draw": f"{READING} -a --algorithm --number --heat --json",
}

# A command, its exit status, and fields of its first line of JSON.
RECORDS = [
    ("solve swamp -a astar", 0, {"algorithm": "astar", "found": True, "moves": 18, "cost": 20}),
    ("solve swamp -a astar", 0, {"expanded": 42, "peak_frontier": 9}),
    ("solve unique.txt", 0, {"algorithm": "bfs", "path": [[1, 1], [1, 2], [1, 3]]}),
    ("solve sealed", 1, {"found": False, "path": None, "moves": None, "cost": None, "expanded": 31}),
    ("solve island -a wall", 1, {"found": False, "gave_up": True}),
    ("solve open.scen", 0, {"published_cost": 2.41421356}),
    ("solve dungeon --solver right_bfs", 0, {"algorithm": "right_bfs", "moves": 22, "outcome": "shortest"}),
    ("solve dungeon --solver right_bfs", 0, {"judgement": "Valid and shortest: 22 moves.", "wrong": False}),
    ("solve dungeon --solver wrong_dfs", 1, {"outcome": "missed", "wrong": True}),
    ("compare six-ways", 0, {"algorithm": "backtrack", "moves": 10, "expanded": 21, "peak_frontier": 14}),
    ("compare sealed", 1, {"found": False, "moves": None, "cost": None}),
    ("list swamp --limit 1", 0, {"number": "1", "moves": 52, "cost": 160}),
    ("count six-ways --lengths", 0, {"count": "6", "lengths": {"10": "3", "14": "1", "22": "2"}}),
    ("count unique.txt --heat", 0, {"heat": [[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 0, 0]]}),
    ("count sealed", 1, {"count": "0", "exact": True}),
    ("check six-ways", 1, {"verdict": "multiple", "count": "6", "exact": True, "add": [[[2, 5]], [[3, 3]]]}),
    ("check sealed", 1, {"verdict": "unsolvable", "reachable": 31, "remove": [[[7, 8]]], "routes": []}),
    ("check unique.txt", 0, {"verdict": "unique", "count": "1", "dead_ends": 0, "junctions": 0}),
    ("check unique.txt", 0, {"routes": [{"moves": 2, "cost": 2, "path": [[1, 1], [1, 2], [1, 3]]}]}),
    ("generate 1x2 --seed 0", 0, {"rows": 1, "columns": 2, "generator": "backtracker", "loops": 0}),
    ("generate 1x2 --seed 0", 0, {"seed": 0, "format": "text", "maze": "#####\n#S.E#\n#####\n"}),
    ("generate 1x2 -o new.txt", 0, {"file": "new.txt"}),
    ("convert six-ways new.csv", 0, {"file": "new.csv", "format": "csv", "lost": []}),
    ("draw six-ways new.svg", 0, {"file": "new.svg", "format": "svg"}),
    ("draw sealed new.svg -a bfs", 1, {"file": "new.svg"}),
    ("tree six-ways", 0, {"path": [[1, 1], [1, 2], [1, 3]], "count": "6", "first": "1", "fewest": 10}),
    ("tree sealed", 1, {"path": [[1, 1]], "count": "0", "first": None, "fewest": None, "branches": []}),
    ("describe swamp", 0, {"format": "text", "rows": 9, "columns": 15, "start": [4, 1], "goals": [[4, 13]]}),
    ("grade right_bfs", 0, {"solver": "right_bfs", "verdict": "pass", "failed": 0, "counterexample": None}),
    ("grade wrong_dfs", 1, {"verdict": "fail", "counterexample": "mazescope 1\nblocks 1x2\nSE\n"}),
    ("watch forgetful_dfs", 0, {"rows": 7, "columns": 9, "reads": 62, "depth": 16, "outcome": "finished"}),
]

# Digests of the first twelve routes and their numbers, in each of these orders.
ORDERS = ["dfs", "shortest", "longest", "random --seed 0", "random --seed 7"]
LISTINGS = {
    "rooms": "1ac39bf0eed6 2e4cae74a648 5c84310a3793 a2dbb2acb729 b7546a9b6b16",
    "swamp": "38bfbc58654d 6c80fb44b124 845cb1726808 e0e10a7def79 897b59d4157c",
    "one-way": "595a4df1a5f5 144840b484e0 595a4df1a5f5 f21606e627f0 f21606e627f0",
    "galaxy": "f4eea2ef656a a71b66db58a9 3604d9fd5760 7164bcf558b8 979502eac816",
}

TREES = {
    "rooms": "32409283ee46",
    "swamp": "acc3d90e6d55",
    "one-way": "317c92b5f9b4",
    "galaxy": "99e031fdfcfb",
}

FIELDS = {
    "describe swamp": "format rows columns start goals notes symbols settings",
    "grade wrong_dfs": "solver verdict mazes failed hints counterexample judgement notes command",
    "watch forgetful_dfs": "rows columns reads depth outcome judgement",
}

SOLVED_MAZES = ["rooms", "swamp", "one-way", "galaxy", "trap --moves 8"]
SOLUTIONS = {
    "backtrack": "7db6a04fb2ab",
    "bfs": "e91bc9830f20",
    "dfs": "24ae290198cf",
    "dijkstra": "4be806051cde",
    "astar": "382fdd0e02f2",
    "bidirectional": "72a13e53ec4b",
    "greedy": "9a808b611be5",
    "wall": "78eab29e5b71",
    "deadend": "e91bc9830f20",
}

GENERATED_SIZES = ["1x5 --seed 0", "7x7 --seed 1", "12x9 --seed 123456 --loops 5"]
GENERATED = {
    "backtracker": "66966fb957e9",
    "prim": "bf3355309ebb",
    "kruskal": "4774ad5d4162",
    "wilson": "f2805adb8d9f",
    "eller": "59b3a45dcd63",
    "division": "c903cbbb0acf",
}


@pytest.fixture(autouse=True)
def folder_of_mazes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "unique.txt").write_text("#####\n#S.E#\n#####\n")
    (tmp_path / "open.map").write_text("type octile\nheight 2\nwidth 3\nmap\n...\n...\n")
    (tmp_path / "open.scen").write_text("version 1\n0 open.map 3 2 0 0 2 1 2.41421356\n")


def records(command):
    return [json.loads(line) for line in run(*command.split(), "--json").out.splitlines()]


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:12]


@pytest.mark.parametrize("command", FLAGS)
def test_every_command_keeps_its_flags(command):
    status, out, _ = run(*command.split(), "--help")
    declared = re.findall(r"^  (?:(-\w), )?(--[\w-]+)", out, re.MULTILINE)
    assert status == 0
    assert {flag for pair in declared for flag in pair} >= {"-h", "--help", *FLAGS[command].split()}


@pytest.mark.parametrize(("command", "status", "fields"), RECORDS, ids=[record[0] for record in RECORDS])
def test_exit_statuses_and_json_fields(command, status, fields):
    ran = run(*command.split(), "--json")
    record = json.loads(ran.out.splitlines()[0])
    assert (ran.status, {name: record[name] for name in fields}) == (status, fields)


@pytest.mark.parametrize("command", FIELDS)
def test_every_field_is_still_there(command):
    assert records(command)[0].keys() >= set(FIELDS[command].split())


def test_the_symbols_of_describe_and_the_columns_of_the_gradebook(tmp_path):
    wall = {"symbol": "#", "count": 56, "role": "wall", "origin": "usual"}
    assert any(symbol.items() >= wall.items() for symbol in records("describe swamp")[0]["symbols"])
    run("grade", "wrong_dfs", "--out", ".")
    header, row = (tmp_path / "grades.csv").read_text("utf-8-sig").splitlines()
    assert header.startswith("solver,verdict,mazes,failed,judgement,hints,counterexample")
    assert row.startswith("wrong_dfs,fail,") and (tmp_path / "wrong_dfs.maze.txt").is_file()


@pytest.mark.parametrize("name", TREES)
def test_each_tree_is_the_same(name):
    assert digest(records(f"tree {name} --depth 3")) == TREES[name]


def test_backtracking_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr("mazescope.attempts.MOST_BACKTRACKING", 5)
    assert records("solve six-ways -a backtrack")[0]["expanded_at_least"] is True


@pytest.mark.parametrize(
    "command",
    ["solve", "list", "count", "tree", "compare", "check", "convert", "describe", "draw", "grade", "watch"],
)
def test_a_missing_file_or_an_unknown_flag_exits_2(command):
    out = ["new.png"] if command in ("convert", "draw") else []
    assert run(command, "missing.txt", *out)[:2] == (2, "")
    assert run(command, "six-ways", *out, "--no-such-flag")[:2] == (2, "")


@pytest.mark.parametrize("name", LISTINGS)
def test_each_order_and_seed_lists_the_same_routes(name):
    listings = [records(f"list {name} --limit 12 --order {order}") for order in ORDERS]
    digests = [digest([[row["number"], row["path"]] for row in rows]) for rows in listings]
    assert digests == LISTINGS[name].split()


@pytest.mark.parametrize("algorithm", SOLUTIONS)
def test_each_algorithm_finds_the_same_route(algorithm):
    paths = [records(f"solve {name} -a {algorithm}")[0]["path"] for name in SOLVED_MAZES]
    assert digest(paths) == SOLUTIONS[algorithm]


@pytest.mark.parametrize("generator", GENERATED)
def test_each_generator_and_seed_makes_the_same_maze(generator):
    mazes = [run("generate", *size.split(), "-g", generator).out for size in GENERATED_SIZES]
    assert digest(mazes) == GENERATED[generator]
