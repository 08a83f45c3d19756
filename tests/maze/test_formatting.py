import shlex
import sys

import pytest

from mazescope.maze import MazeError
from mazescope.maze.formatting import digits, grouped, percentage_of, shell_line, shortened, whole_number


def test_only_none_is_0_percent_and_only_all_is_100():
    shares = [percentage_of(part, 1000) for part in (0, 1, 5, 333, 994, 999, 1000)]
    assert shares == ["0%", "<1%", "1%", "33%", "99%", ">99%", "100%"]


def test_numbers_past_pythons_limit_are_written_and_read():
    huge = 7**9000
    assert whole_number(digits(huge)) == whole_number(grouped(huge)) == huge


@pytest.mark.parametrize(
    ("number", "text"), [(1204, "1,204"), (2499 * 10**34, "2.4e37"), (-(10**20), "-1.0e20")]
)
def test_shortening_never_rounds_up(number, text):
    assert shortened(number) == text


@pytest.mark.parametrize(("text", "number"), [("1,204", 1204), ("10^15", 10**15), ("2.4e37", 24 * 10**36)])
def test_separators_powers_and_exponents_are_read(text, number):
    assert whole_number(text) == number


@pytest.mark.parametrize("text", ["", "six", "1.5", "nan", "inf", "1e999999999999"])
def test_text_that_is_no_whole_number_is_refused(text):
    with pytest.raises(ValueError, match="not a whole number"):
        whole_number(text)


def test_an_error_names_its_place_and_replaces_escapes():
    assert str(MazeError("bad", "a\x1b[2J", 3, 7)) == "a\ufffd[2J, line 3, column 7: bad"


def test_a_command_is_quoted_for_the_shell_of_the_system(monkeypatch):
    words = ["--wall", "^|", "3,5", "C:\\my mazes\\", "C:\\a.txt", 'f("x")', ""]
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell_line(words) == r'''--wall "^|" 3,5 "C:\my mazes\\" C:\a.txt "f(""x"")" ""'''
    monkeypatch.setattr(sys, "platform", "linux")
    assert shlex.split(shell_line(words)) == words
