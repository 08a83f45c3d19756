"""The real explorer in a pseudo-terminal of 200x50, measured by what it writes there."""

import re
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
PAN_DOWN, PAN_UP = "\x1b[1;5B", "\x1b[1;5A"


@contextmanager
def exploring(*arguments, until=" solution"):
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
    steps = (re.search(rb"Step [\d,]+", frame) for frame in frames_in(terminal, seconds))
    return len({step[0] for step in steps if step}) / seconds


def seconds_until(command, text):
    began = perf_counter()
    with Terminal(command, SIZE) as terminal:
        terminal.wait_for(text)
        return perf_counter() - began


def delay(terminal, keys, text, rest=0.037):
    """The milliseconds from pressing the keys to reading the end of the frame that has `text`."""
    frames_in(terminal, rest)
    began, written = perf_counter(), b""
    terminal.type(keys)
    while not any(re.search(text, plain_text(frame)) for frame in written.split(END_OF_FRAME)[:-1]):
        assert perf_counter() < began + 30, f"no {text!r} in {plain_text(written)[-3000:]}"
        written += terminal.read(0.01)
    return (perf_counter() - began) * 1000


def plain_text(frame):
    return re.sub(rb"\x1b\[[0-9;?]*[a-zA-Z]", b"", frame).decode(errors="replace")


def summary(delays):
    return f"median {median(delays):.0f} ms, slowest {max(delays):.0f} ms"


def speed_keys(terminal, speeds):
    """From pressing - or + to reading the new speed."""
    slower, faster = speeds
    return summary([delay(terminal, key, text) for key, text in [("-", slower), ("+", faster)] * 25])


def from_menu(terminal, words):
    terminal.type(f"\x10{words}\r")
    frames_in(terminal, 0.5)


def measure(inputs):
    starts = [
        [seconds_until(each, "Step 0") for each in (MAZESCOPE, [*PEER, "bare_textual"])] for _ in range(25)
    ]
    ours, bare = map(median, zip(*starts, strict=True))
    yield "first frame", f"{ours:.2f} s, {ours / bare:.2f}x a bare Textual app's {bare:.2f} s"
    for speed, keys, labels in (
        ("1,000 steps a second", "", ("500/s", "1k/s")),
        ("full speed", FASTEST, ("100k/s", "max")),
    ):
        with exploring(BRAID_141) as terminal:
            frames_in(terminal, 2)
            terminal.type(keys + " ")
            yield f"playing braid-141 at {speed}", f"{frame_rate(terminal):.0f} frames a second"
            yield "  a key meanwhile", speed_keys(terminal, labels)
    with exploring("galaxy") as terminal:
        frames_in(terminal, 2)
        terminal.type(" ")
        yield "playing galaxy", f"{frame_rate(terminal):.0f} frames a second"
    with exploring(BRAID_141, "-a", "astar") as terminal:
        from_menu(terminal, "shade")
        terminal.type("i ")
        yield "astar with the inspector and shading", f"{frame_rate(terminal):.0f} frames a second"
    with exploring(BRAID_41) as terminal:
        from_menu(terminal, "race two to four")
        terminal.type(f"{DOWN * 3} {DOWN} \r{SLOWEST}{'+' * 6}")
        frames_in(terminal, 1)
        terminal.type(" ")
        yield "a four-way race on braid-41", f"{frame_rate(terminal):.0f} frames a second"
    launches = [seconds_until([*MAZESCOPE, inputs.room(30)], "leaves #") for _ in range(9)]
    yield "from launch to the first page of an open 30x30 room", f"{median(launches):.2f} s"
    with exploring(inputs.room(14), until="Counting") as terminal:
        terminal.type("++++ ")
        yield "playing while an open 14x14 room is counted", f"{frame_rate(terminal, 3):.0f} frames a second"
        yield "  a key meanwhile", speed_keys(terminal, ("200/s", "500/s"))


def estimating(inputs):
    launches = [seconds_until([*MAZESCOPE, inputs.room(20)], "about 1.") for _ in range(5)]
    yield "from launch to an estimate for an open 20x20 room", f"{median(launches):.2f} s"
    with exploring(inputs.room(20), until="Step 0") as terminal:
        terminal.type(FASTEST)
        yield "  a key meanwhile", speed_keys(terminal, ("100k/s", "max"))


def _pan_rate(terminal, presses=80):
    """Each key is pressed once the last one's frame has come."""
    began = perf_counter()
    for key in [PAN_DOWN, PAN_DOWN, PAN_UP, PAN_UP] * (presses // 4):
        terminal.type(key)
        written = b""
        while END_OF_FRAME not in written:
            if not (more := terminal.read(1)):
                return 0
            written += more
    return presses / (perf_counter() - began)


def measure_big(inputs):
    picture = inputs.big_picture
    launches = [seconds_until([*MAZESCOPE, picture], "Step 0") for _ in range(5)]
    yield "first frame of the big picture", f"{median(launches):.2f} s"
    with exploring(picture, "-a", "bfs", until="1 solution") as terminal:
        frames_in(terminal, 12)  # until its messages have gone
        pid = terminal.process.pid
        yield (
            "peak memory",
            f"{megabytes_of(pid):.0f} MB; {megabytes_with_children(pid):.0f} MB with its children",
        )
        terminal.type("\x10step by\r1000000\r")
        terminal.wait_for("Step 1,000,000")
        rates = []
        for _ in range(16):
            terminal.type("]")
            if not frames_in(terminal, 0.5):
                break
            terminal.type(PAN_UP * 2 + PAN_DOWN * 2)  # away from the edges
            frames_in(terminal, 0.5)
            terminal.type(PAN_UP * 2)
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
