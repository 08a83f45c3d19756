"""The recorded variables are those that the script really had, and no value can break what shows them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazescope.playback.debugger import Debugger
from mazescope.playback.variable_cells import VariableCells
from mazescope.user_solvers import SolverFile, trace
from mazescope.user_solvers.calling.answers import AnswerFormat, AnswerKind, Results, judge_answer
from mazescope.user_solvers.runner.messages import RETURNED, Reply
from mazescope.user_solvers.runner.values import pack, unpack
from mazescope.user_solvers.user_values import short_text
from tests.support import maze_of
from tests.user_solvers.scripts import NEGATIVE_INDEX, NO_POP, RECURSIVE

FORK = maze_of(".S.", "##E")
CHANGES = """\
import heapq, queue, numpy
from collections import deque
class Box:
    pass
def solve(maze, start, end):
    items, seen, table, line, box = [3], set(), {}, deque(), Box()
    rows, array, waiting = [[0, 0], [0, 0]], numpy.zeros((2, 2), int), queue.PriorityQueue()
    box.count, alias = 0, items
    for change in range(1):
        alias.append(1)
        items += [2]
        items.sort()
        heapq.heappush(items, 0)
        items[1:3] = [9]
        del items[0]
        seen.add(start)
        seen |= {end}
        seen.discard(start)
        table[start] = 1
        table[start] += 1
        table.setdefault(end, []).append(4)
        line.extend(x for x in range(3))
        line.popleft()
        rows[1][0] = 5
        array[0, 1] = 6
        array[1][1] = 7
        waiting.put((2, end))
        waiting.get()
        box.count += 1
        items.append(
            len(items)
        )
    return None
"""
SHOWN = "items, sorted(seen), table, list(line), box.count, rows, array.tolist(), waiting.queue"


@pytest.fixture
def debug(tmp_path):
    async def debugged(source, maze=FORK):
        (tmp_path / "mine.py").write_text(source, "utf-8")
        return Debugger(await trace(SolverFile(tmp_path / "mine.py"), maze))

    return debugged


def position_where(debugger, words):
    return next(at for at in range(1, debugger.last) if words in debugger.describe(at))


async def test_every_change_rewinds_to_what_python_itself_saw(debug):
    lines, expected = CHANGES.split("\n"), {}
    for number in range(10, 31):
        names = {}
        exec("\n".join([*lines[: number - 1], f"        return repr(({SHOWN}))"]), names)
        expected[number] = names["solve"](None, (0, 1), (1, 2))
    debugger = await debug(CHANGES)

    def plain(value, at):
        value = debugger.contents(value, at)
        if isinstance(value, dict):
            return {key: plain(item, at) for key, item in value.items()}
        return [plain(item, at) for item in value] if isinstance(value, list) else value

    for number in reversed(expected):
        at = position_where(debugger, f"line {number},")
        now = {name: plain(value, at) for name, value, _ in debugger.variables(at)}
        count, waiting = (
            plain(now[name].attributes, at)[key] for name, key in (("box", "count"), ("waiting", "queue"))
        )
        found = (
            now["items"],
            sorted(now["seen"]),
            now["table"],
            list(now["line"]),
            count,
            now["rows"],
            now["array"],
            waiting,
        )
        assert repr(found) == expected[number], number


async def test_the_stack_and_steps_by_line_over_and_out(debug):
    debugger = await debug(RECURSIVE)
    at = position_where(debugger, "Entered walk(r=0, c=0)")
    assert [(call.text, call.line) for call in debugger.calls(at, 2)] == [
        ("walk(r=0, c=0)", 5),
        ("walk(r=0, c=1)", 14),
    ]
    calling = debugger.stop_after(at, "line", -1)
    assert debugger.describe(calling) == "Next is line 14, in walk"
    assert debugger.stop_after(calling, "line") == at
    after = debugger.stop_after(calling, "over")
    assert after == debugger.stop_after(at, "out") and debugger.describe(after) == "Next is line 13, in walk"
    assert debugger.describe(after - 1) == "walk(r=0, c=0) returned False"
    assert debugger.stop_after(after, "over", -1) == calling


@pytest.mark.parametrize(("source", "path"), [(RECURSIVE, [1, 2]), (NO_POP, [1, 0, 2])])
async def test_a_forgotten_pop_shows_in_the_cells_of_the_path(debug, source, path):
    debugger = await debug(source)
    drawn = VariableCells(debugger).drawn(position_where(debugger, "Entered walk(r=1, c=2)"), 0, {})
    assert (drawn["path"].cells, sorted(drawn["visited"].cells)) == (path, [0, 1, 2])


async def test_a_negative_index_is_shown_as_written_and_a_crash_keeps_its_values(debug):
    debugger = await debug(NEGATIVE_INDEX, maze_of("SE"))
    assert (
        debugger.describe(position_where(debugger, "wraps"))
        == "Line 7 read [-1][0], which wraps round to 0,0"
    )
    at_the_end = {name: value for name, value, _ in debugger.variables(debugger.last)}
    assert (debugger.trace.outcome, at_the_end["r"], at_the_end["c"]) == ("crashed", -2, 0)


async def test_prints_rewind(debug):
    debugger = await debug("def solve(maze, start, end):\n    print('one')\n    print('two')\n")
    assert [debugger.printed(at) for at in range(5)] == ["", "", "one", "one\ntwo", "one\ntwo"]


class Thing:
    def __init__(self, attributes):
        vars(self).update(attributes)


NUMBERS = st.integers(-2, 4) | st.integers() | st.floats() | st.sampled_from([10**400, -(10**400), 1j, b"x"])
LEAVES = (
    st.none() | st.booleans() | NUMBERS | st.text("UDLR#.(),1 \x1b", max_size=6) | st.tuples(NUMBERS, NUMBERS)
)
ANYTHING = st.recursive(
    LEAVES,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.lists(inner, max_size=4).map(tuple)
        | st.frozensets(LEAVES, max_size=3)
        | st.dictionaries(LEAVES | st.just((1, 2)), inner, max_size=3)
        | st.dictionaries(st.sampled_from(["x", "y", "parent", "pos"]), inner).map(Thing)
    ),
)


@given(ANYTHING)
def test_any_returned_value_is_judged_or_refused_in_every_reading(value):
    answer = Results(Reply(places={RETURNED: pack(value)}))
    assert short_text(unpack(pack(value))).isprintable()
    for reading in AnswerKind:
        judgement = judge_answer(FORK, answer, AnswerFormat(reading, mark=1), 1)
        assert judgement.sentence and all(0 <= cell < 6 for cell in judgement.path)
