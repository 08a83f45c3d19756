import asyncio
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from itertools import islice

import psutil
import pytest

from mazescope import Route
from mazescope.processes import parent_side
from mazescope.routes import Budget, Count, Filter, Order, Query
from mazescope.routes.methods import dfs_routes
from mazescope.routes.service.client import RouteClient
from mazescope.routes.service.questions import (
    ForksQuestion,
    HeatQuestion,
    LengthsQuestion,
    LocationQuestion,
    RouteViaQuestion,
    UsedCellsQuestion,
)
from mazescope.routes.service.results import parting_index
from mazescope.routes.solutions import Solutions
from tests.routes.oracle import BruteForceTree, room
from tests.support import background_processes, maze_of


class AwaitableClient(RouteClient):
    def __init__(self, maze, budget):
        self.changed = asyncio.Event()
        super().__init__(maze, self.changed.set, budget)

    async def until(self, answer):
        """Looks again only after `on_change`, so an answer that is not announced is never seen."""
        async with asyncio.timeout(30):
            while not (value := answer()):
                self.changed.clear()
                await self.changed.wait()
        return value

    async def page(self, first, rows):
        self.want(first, rows, first)
        await self.until(lambda: all(self.row(place) for place in range(first, first + rows)))
        return [self.row(place) for place in range(first, first + rows)]


@asynccontextmanager
async def running(maze, seconds=20):
    client = AwaitableClient(maze, Budget(seconds))
    task = asyncio.create_task(client.run())
    try:
        yield client
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


@pytest.fixture
def pids(monkeypatch):
    started, start = [], parent_side.Child.__init__

    def recording_start(self, process):
        start(self, process)
        started.append(process.pid)

    monkeypatch.setattr(parent_side.Child, "__init__", recording_start)
    return started


def expected(maze, query, first, rows):
    return list(islice(Solutions(maze, query).numbered(first), rows))


async def test_pages_anywhere_in_the_range():
    maze, total = room(7, 7), 575_780_564
    async with running(maze) as client:
        for first in 0, 10**8, 10**8 - 7, total - 5, 3:
            assert await client.page(first, 5) == expected(maze, Query(), first, 5)
        assert client.count == client.total == Count(total, exact=True)
        assert client.limit is client.problem is None
        client.want(total, 5, total)
        assert "575,780,564" in client.problem


async def test_rows_on_both_sides_of_the_window_are_fetched_ahead():
    async with running(room(6, 6)) as client:
        await client.page(50_000, 5)
        await client.until(lambda: client.row(49_990) and client.row(50_015))
        assert (client.row(49_990).number, client.row(50_015).number) == (49_991, 50_016)


async def test_the_window_may_be_far_from_the_cursor():
    maze = room(7, 7)
    async with running(maze) as client:
        await client.page(0, 5)
        client.want(10**8, 5, 0)
        await client.until(lambda: client.row(10**8 + 4))
        assert client.row(10**8 + 4).route == Solutions(maze)[10**8 + 4]


async def test_every_answer_follows_the_query():
    maze = room(5, 5)
    queries = [
        Query(order=Order.LONGEST),
        Query(Filter(through={(1, 3)}, max_moves=12)),
        Query(Filter(avoid={(2, 2)}), Order.RANDOM, seed=3),
        Query(Filter(cheapest=True)),
        Query(Filter(through={(1, 3)}, max_moves=12), Order.SHORTEST),
    ]
    async with running(maze) as client:
        client.pose(HeatQuestion())
        client.pose(LengthsQuestion())
        for query in queries:
            client.ask(query)
            solutions = Solutions(maze, query)
            assert await client.page(10, 4) == expected(maze, query, 10, 4)
            assert await client.until(lambda: client.answer(LengthsQuestion)) == solutions.lengths()
            assert client.answer(HeatQuestion).heat.tolist() == solutions.heat().tolist()
            assert client.count == Count(solutions.count, exact=True)
        assert client.total == Count(8512, exact=True)


async def test_a_wide_maze_can_be_browsed_and_says_what_cannot_be_done():
    maze = room(30, 30)
    async with running(maze, seconds=1) as client:
        assert await client.page(0, 5) == expected(maze, Query(), 0, 5)
        assert "too wide" in await client.until(lambda: client.limit)
        await client.until(lambda: client.count.value > 10**6)
        assert not client.count.exact
        assert [row.route for row in await client.page(500, 3)] == list(islice(dfs_routes(maze), 500, 503))

        client.want(10**30, 5, 10**30)
        assert "too wide for a jump that far" in await client.until(lambda: client.problem)
        client.want(0, 5, 0)
        assert client.problem is None
        client.pose(HeatQuestion())
        assert "heat map" in await client.until(lambda: client.problem)
        client.pose(HeatQuestion(), is_wanted=False)

        client.ask(Query(Filter(through={(0, 29)}, max_moves=60)))
        assert all((0, 29) in row.route.cells and row.route.moves <= 60 for row in await client.page(0, 3))
        client.ask(Query(Filter(cheapest=True)))
        assert (await client.page(10**16, 1))[0].route.moves == 58
        assert client.count == Count(30_067_266_499_541_040, exact=True)
        assert client.limit is client.problem is None


async def test_no_route_and_a_bad_filter():
    async with running(maze_of("S#E")) as client:
        client.want(0, 10, 0)
        await client.until(lambda: client.count.exact)
        assert (client.count.value, client.row(0), client.problem) == (0, None, None)
        client.ask(Query(Filter(through={(0, 1)})))
        assert client.problem == "The cell to pass through, 0,1, is a wall."


async def test_a_long_route_equals_its_plain_form():
    maze = maze_of("S" + "2" * 5000 + "E")
    async with running(maze) as client:
        [row], plain = await client.page(0, 1), next(dfs_routes(maze))
        assert row.route == plain and plain == row.route and hash(row.route) == hash(plain)
        assert (row.route.moves, row.route.cost) == (5001, 10_001)


async def test_a_killed_child_is_reported_and_can_be_replaced(pids):
    async with running(room(5, 5)) as client:
        await client.page(0, 1)
        psutil.Process(pids[1]).kill()
        assert "stopped" in await client.until(lambda: client.problem)
        again = asyncio.create_task(client.run())
        assert (await client.page(8000, 1))[0].number == 8001
        assert client.problem is None
        again.cancel()
        with suppress(asyncio.CancelledError):
            await again
    assert background_processes().isdisjoint(pids)


async def test_a_walk_through_the_tree_narrows_the_list():
    maze, filter = room(4, 4), Filter(avoid={(3, 0)})
    truth = BruteForceTree(maze, filter)
    route = truth.routes[40]
    async with running(maze) as client:
        for length in 1, 3, 6, 2:
            path = route[:length]
            routes = truth.via(path)
            client.ask(Query(replace(filter, via=path)))
            client.pose(ForksQuestion(path, 2, False))
            client.pose(RouteViaQuestion(path))
            client.pose(UsedCellsQuestion(path))
            await client.until(
                lambda path=path: client.answer(ForksQuestion) == truth.forks_along(path, 2, False)
            )
            assert (await client.page(0, 1))[0].route.path == routes[0]
            await client.until(lambda: client.count.exact and client.shortest)
            assert client.count.value == len(routes)
            assert client.shortest.moves == client.fewest_moves == min(map(len, routes)) - 1
            assert client.most_moves == max(map(len, routes)) - 1
            await client.until(
                lambda path=path: (
                    client.answer(UsedCellsQuestion) and client.answer(UsedCellsQuestion).path == path
                )
            )
            assert set(client.answer(UsedCellsQuestion).cells.nonzero()[0]) == set().union(*routes)
            assert client.answer(RouteViaQuestion)[:3] == (
                path,
                Route(maze, routes[0]),
                truth.every.index(routes[0]) + 1,
            )


async def test_an_answer_outlives_a_new_path_but_not_a_new_filter():
    async with running(room(4, 4)) as client:
        client.pose(ForksQuestion((0,), 3))
        await client.until(lambda: client.answer(ForksQuestion))
        client.pose(ForksQuestion((0, 1), 3))
        client.ask(Query(Filter(via=(0, 1))))
        assert client.answer(ForksQuestion).path == (0,)
        client.ask(Query(Filter(avoid={(1, 1)})))
        assert client.answer(ForksQuestion) is None
        ways = (await client.until(lambda: client.answer(ForksQuestion))).ways
        assert [(way.cells[0], way.count.value > 0) for way in ways] == [(5, False), (2, True)]


async def test_a_route_is_located_in_each_list():
    maze = room(6, 6)
    shuffled = Query(order=Order.RANDOM, seed=2)
    number, route = next(Solutions(maze, shuffled).numbered(777))
    async with running(maze) as client:
        client.pose(LocationQuestion(route.path))
        assert await client.until(lambda: client.answer(LocationQuestion)) == (number, number - 1, True)
        client.ask(shuffled)
        assert await client.until(lambda: client.answer(LocationQuestion)) == (number, 777, True)
        client.ask(Query(Filter(max_moves=route.moves - 1)))
        assert await client.until(lambda: client.answer(LocationQuestion)) == (number, None, False)


async def test_a_wide_maze_marks_its_ways_and_counts_them_once_the_rest_is_narrow():
    maze = room(45, 45)
    down_and_along = (*range(0, 42 * 45, 45), *range(41 * 45 + 1, 41 * 45 + 45), 42 * 45 + 44)
    async with running(maze) as client:
        client.pose(ForksQuestion((0, 1, 2, 47, 92, 91, 90), 1, True))
        ways = (await client.until(lambda: client.answer(ForksQuestion))).ways
        assert [(way.count.value > 0, way.count.exact, way.fewest) for way in ways] == [
            (False, True, None),
            (True, False, 92),
        ]
        client.pose(ForksQuestion(down_and_along, 1, False))
        await client.until(
            lambda: (
                client.answer(ForksQuestion).path == down_and_along
                and all(way.count.exact for way in client.answer(ForksQuestion).ways)
            )
        )
        strip = maze_of("." * 44 + "S", "." * 45, "." * 44 + "E")
        assert sum(way.count.value for way in client.answer(ForksQuestion).ways) == Solutions(strip).count


@pytest.mark.parametrize("lead", [0, 3000], ids=["short", "long"])
async def test_turns_and_where_a_row_leaves_the_one_above(lead):
    maze = maze_of("#" * lead + "#...#E", "S" + "." * lead + ".#...", "#" * lead + "#...#E")
    async with running(maze) as client:
        rows = await client.page(0, 4)
        assert [row.turns for row in rows] == [5, 5, 5, 5]
        assert parting_index(rows[1].route, rows[0].route) == lead + 8
        assert parting_index(rows[2].route, rows[0].route) == lead + 2


async def test_an_estimate_comes_before_a_slow_count():
    truth = 2_266_745_568_862_672_746_374_567_396_713_098_934_866_324_885_408_319_028  # OEIS A007764
    async with running(room(16, 16), seconds=60) as client:
        estimate = await client.until(lambda: client.estimate)
        assert truth // 2 < estimate.value < truth * 2 and not client.count.exact
        client.ask(Query(Filter(cheapest=True)))
        assert client.estimate is None
