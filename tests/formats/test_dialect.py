"""Every guess is a setting that is told and can be overridden."""

import io
import json
from dataclasses import fields

import pytest

import mazescope
from mazescope.formats import READ_FORMATS
from mazescope.formats.dialect import Dialect, Origin, Setting
from mazescope.formats.notes import notes_of
from mazescope.formats.symbols.legend import legend_text
from tests.formats.matrix.test_documents import BITS, npy_of
from tests.formats.samples import MAZE, ROWS, TEXT, carved, file_of, painted, read, refusal, spelt
from tests.formats.text.test_page import KINDS
from tests.formats.thin.test_bits import hex_of, maz_of, num_of, walls_of
from tests.support import maze_of

OTHER_FORMS = {
    "hex": hex_of(carved(3, 4)) + "\n0,0\n3,2\n",
    "num": num_of(carved(3, 3)),
    "maz": maz_of(carved(16, 16)),
    "npy": npy_of(BITS),
    "ber": "111111\n1P0CE1\n111111\n",
    "frozenlake": "SFF\nHFG\n",
    "pacman": "%%%%%\n%P .%\n%%%%%\n",
    "terrain": "1,5,3\n7,2,9\n",
    "walls-rc": '{"rows": 2, "columns": 4, "start": [0, 0], "walls": [[0, 1], [0, 3]]}',
    "wall-matrices": "2 2\n0 1\n1 1\n\n0 0\n1 1\n",
    "json": json.dumps({"maze": walls_of(carved(2, 3))}),
    "picture": file_of(painted(ROWS, 2, 2).convert("1"), "PPM"),
}
EVERY_FORM = KINDS | OTHER_FORMS


@pytest.mark.parametrize("format", OTHER_FORMS)
def test_each_format_is_recognised(format):
    assert read(OTHER_FORMS[format]).format == format


@pytest.mark.parametrize("form", EVERY_FORM)
def test_stating_the_dialect_as_options_gives_the_same_maze(form):
    reading = read(EVERY_FORM[form])
    roles = {symbol: role.value for symbol, role in reading.dialect.roles.items()}
    stated = {"format": reading.format, "legend": legend_text(roles) or None}
    again = read(EVERY_FORM[form], start=reading.maze.start, goals=reading.maze.goals, **stated)
    assert reading.format in READ_FORMATS and again.maze == reading.maze
    assert not [note for note in again.notes if "--legend" in note or "not marked" in note]


@pytest.mark.parametrize(
    "name", [item.name for item in fields(Dialect) if isinstance(getattr(Dialect(), item.name), Setting)]
)
def test_any_setting_that_is_inferred_gets_a_note(name):
    dialect = Dialect()
    values = {
        "lines": range(1, 3),
        "start": (0, 0),
        "goals": ((0, 0),),
        "wall_bits": "NESW",
        "separator": ",",
    }
    assert notes_of(dialect) == ()
    getattr(dialect, name).infer(values.get(name, 2), "since this test says so")
    (note,) = notes_of(dialect)
    assert "since this test says so" in note


def test_a_sniffer_cannot_change_what_an_option_has_set():
    setting = Setting(1, Origin.OPTION)
    setting.infer(2, "a guess")
    assert setting == Setting(1, Origin.OPTION)


def test_the_format_option_is_obeyed_on_files_that_name_their_own():
    assert read(KINDS["map"]).maze.diagonal and not read(KINDS["map"], format="text").maze.diagonal
    assert read(KINDS["saved"]).maze.diagonal and not read(KINDS["saved"], format="text").maze.diagonal
    assert "pyamaze's header" in refusal(KINDS["map"], format="pyamaze")
    assert "a MovingAI map begins" in refusal(KINDS["saved"], format="movingai")
    saved_json = '{"mazescope": 1, "diagonal": true, "maze": [[0, 1, 0], [0, 0, 0]]}'
    assert (
        read(saved_json, format="json").maze.diagonal and not read(saved_json, format="matrix").maze.diagonal
    )


def test_python_gets_the_notes_and_the_legend(tmp_path):
    assert mazescope.parse(TEXT).notes == ()
    assert mazescope.parse(spelt("#", ".")).notes[0] == "start not marked: using 1,1, the first open cell"
    (tmp_path / "maze.txt").write_text(spelt("▲", "c", "1", "z"), "utf-8")
    assert (
        mazescope.load(tmp_path / "maze.txt", legend="wall=▲ floor=c start=1 goal=z", encoding="utf-8")
        == MAZE
    )


def frames(*pictures):
    file = io.BytesIO()
    pictures[0].save(file, "GIF", save_all=True, append_images=pictures[1:])
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "dialect", "drawn"),
    [
        ("#S##\n\n#  #\n\n##E#\n", "blank-lines=kept", "#S##/..../#..#/..../##E#"),
        ("#S##\n#  #\n\n##E#\n", "blank-lines=skipped", "#S##/#..#/##E#"),
        ("#S##\n# #\n##E#\n", "padded-to=3", "#S##/#.##/##E#"),
        ("#S##\n#..###\n##E#\n", "columns=6", "#S##../#..###/##E#.."),
        ("##S#\n##.#\n##E#\n", "label-columns=1", "#S#/#.#/#E#"),
        ("1,1,1,1\n1,2,0,1\n1,1,3,1\n", "label-rows=1", "#S.#/##E#"),
        ("start = (1, 2)\n....\n....\n...E\n", "coordinates=x,y-from-1", "..../S.../...E"),
    ],
)
def test_dialect_overrides_the_layout(content, dialect, drawn):
    assert read(content, dialect=dialect).maze == maze_of(*drawn.split("/")) != read(content).maze


def test_dialect_overrides_the_frame_the_room_height_and_the_bits():
    animation = frames(painted(ROWS[::-1], 4, 4), painted(ROWS, 4, 4))
    assert read(animation, dialect="frame=2").maze.tiles == MAZE.tiles != read(animation).maze.tiles
    assert "there is no frame 3: the picture has 2 frames" in refusal(animation, dialect="frame=3")
    tall = "+--+--+\n|S    |\n|     |\n|     |\n|    E|\n|     |\n+--+--+\n"
    assert read(tall, dialect="cell-height=3").maze.goals == ((1, 1),)
    walled, opened = (read(OTHER_FORMS["hex"], dialect=f"wall-bits={bits}").maze for bits in ("NESW", "nesw"))
    assert walled == read(OTHER_FORMS["hex"]).maze and walled.walls[0] == 3 - opened.walls[0]


@pytest.mark.parametrize(
    ("dialect", "message"),
    [
        ("colour=red", "the names are frame, "),
        ("frame=0", "frame takes a whole number from 1, not '0'"),
        ("wall-bits=NNSW", "wall-bits takes the sides"),
        ("frame=2", "--dialect frame does not apply: the maze is read as text"),
        ("label-rows=99", "nothing is left of the maze"),
    ],
)
def test_a_dialect_that_cannot_be_followed_is_refused(dialect, message):
    assert message in refusal(TEXT, dialect=dialect)
