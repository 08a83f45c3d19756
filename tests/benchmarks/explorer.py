"""The real explorer in a pseudo-terminal of 200x50, measured by what it writes there."""

from contextlib import contextmanager
from statistics import median
from time import perf_counter

from tests.benchmarks.headless import PEER
from tests.benchmarks.inputs import BRAID_41, BRAID_141
from tests.benchmarks.processes import megabytes_of, megabytes_with_children
from tests.terminals import MAZESCOPE, Terminal

SIZE = 200, 50
# Told that the terminal has synchronised output, Textual marks the end of each frame.
HAS_SYNC, END_OF_FRAME = "\x1b[?2026;2$y", b"\x1b[?2026l"
DOWN, FASTEST, SLOWEST = "\x1b[B", "+" * 17, "-" * 17


@contextmanager
def exploring(*arguments, until="Solution 1 of "):
    with Terminal([*MAZESCOPE, *arguments], SIZE) as terminal:
        terminal.wait_for(until)
        terminal.type(HAS_SYNC)
        yield terminal


def frames_in(terminal, seconds):
    deadline, written = perf_counter() + seconds, []
    while perf_counter() < deadline:
        written.append(terminal.read(0.01))
    return b"".join(written).split(END_OF_FRAME)[:-1]


def frame_rate(terminal, seconds=4):
    """Only frames that show a new step count."""
    frames_in(terminal, 0.3)
    return sum(b"Step " in frame for frame in frames_in(terminal, seconds)) / seconds


def seconds_until(command, text):
    began = perf_counter()
    with Terminal(command, SIZE) as terminal:
        terminal.wait_for(text)
        return perf_counter() - began


def key_delays(terminal):
    """From pressing n or p to reading the new solution's number."""
    for key, number in [("n", 2), ("p", 1)] * 25:
        frames_in(terminal, 0.037)
        began = perf_counter()
        terminal.type(key)
        terminal.wait_for(f"Solution {number} of")
        yield (perf_counter() - began) * 1000


def _summary(delays):
    return f"median {median(delays):.0f} ms, slowest {max(delays):.0f} ms"


def measure(inputs):
    starts = [
        [seconds_until(each, "Step 0") for each in (MAZESCOPE, [*PEER, "bare_textual"])] for _ in range(25)
    ]
    ours, bare = map(median, zip(*starts, strict=True))
    yield "first frame", f"{ours:.2f} s, {ours / bare:.2f}x a bare Textual app's {bare:.2f} s"
    for speed, keys in ("1,000 steps a second", ""), ("full speed", FASTEST):
        with exploring(BRAID_141) as terminal:
            frames_in(terminal, 2)
            terminal.type(keys + " ")
            yield f"playing braid-141 at {speed}", f"{frame_rate(terminal):.0f} frames a second"
            yield "  a key meanwhile", _summary([*key_delays(terminal)])
    with exploring(BRAID_141, "-a", "astar") as terminal:
        terminal.type("id ")
        yield "astar with the inspector and shading", f"{frame_rate(terminal):.0f} frames a second"
    with exploring(BRAID_41) as terminal:
        terminal.type("R")
        terminal.wait_for("Tick 2")
        for keys in DOWN * 3, " ", DOWN, " ", "\r", SLOWEST + "+" * 6 + " ":
            terminal.type(keys)
            frames_in(terminal, 0.4)
        yield "a four-way race on braid-41", f"{frame_rate(terminal):.0f} frames a second"
    launches = [seconds_until([*MAZESCOPE, inputs.room(30)], " 30   8") for _ in range(9)]
    yield "from launch to the first page of an open 30x30 room", f"{median(launches):.2f} s"
    with exploring(inputs.room(13), until="Counting") as terminal:
        terminal.type("++++ ")
        yield "playing while an open 13x13 room is indexed", f"{frame_rate(terminal, 3):.0f} frames a second"
        yield "  a key meanwhile", _summary([*key_delays(terminal)])


def _pan_rate(terminal, presses=80):
    """Each key is pressed once the last one's frame has come."""
    began = perf_counter()
    for key in "JJKK" * (presses // 4):
        terminal.type(key)
        written = b""
        while END_OF_FRAME not in written:
            if not (more := terminal.read(1)):
                return 0
            written += more
    return presses / (perf_counter() - began)


def measure_big(inputs):
    picture = inputs.big_picture
    yield (
        "first frame of the big picture",
        f"{median(seconds_until([*MAZESCOPE, picture], 'Step 0') for _ in range(5)):.2f} s",
    )
    with exploring(picture, "-a", "bfs", until="Solution 1 of 1") as terminal:
        frames_in(terminal, 12)  # until its messages have gone
        pid = terminal.process.pid
        yield (
            "peak memory",
            f"{megabytes_of(pid):.0f} MB; {megabytes_with_children(pid):.0f} MB with its children",
        )
        terminal.type("vvG")
        terminal.wait_for("Go to step")
        terminal.type("1000000\r")
        terminal.wait_for("Step 1,000,000")
        rates = []
        for _ in range(16):
            terminal.type("]")
            if not frames_in(terminal, 0.5):
                break
            terminal.type("KKJJ")  # away from the edges
            frames_in(terminal, 0.5)
            terminal.type("KK")
            frames_in(terminal, 0.5)
            rates.append(f"{_pan_rate(terminal):.0f}")
        yield "panning mid-search, frames a second at each zoom", " ".join(rates)


def endurance(_):
    with exploring(BRAID_141) as terminal:
        terminal.type(FASTEST + " ")
        sizes = []
        for _ in range(600):
            assert frames_in(terminal, 1), "it stopped"
            sizes.append(megabytes_of(terminal.process.pid, "VmRSS"))
        yield (
            "memory after each of ten minutes at full speed",
            " ".join(f"{size:.0f}" for size in sizes[59::60]) + " MB",
        )
