"""The commands, Python and links in the docs are real."""

import re
import shlex
from pathlib import Path

import pytest

from mazescope.bundled import example_mazes, manual_pages
from mazescope.solvers import ALGORITHMS
from tests.support import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "app" / "README.md", *sorted((ROOT / "assets" / "manual").glob("*.md"))]


def pages_with(text):
    pages = [page for page in PAGES if text in page.read_text("utf-8")]
    return pytest.mark.parametrize("page", pages, ids=[str(page.relative_to(ROOT)) for page in pages])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pages_with("```console")
def test_commands_print_what_the_page_shows(page):
    for example in "".join(blocks(page, "console")).split("$ mazescope ")[1:]:
        command, _, shown = example.partition("\n")
        status, out, err = run(*shlex.split(command))
        pattern = ".*".join(re.escape(part.strip("\n")) for part in shown.split("..."))
        assert status < 2 and re.fullmatch(pattern, out.strip("\n"), re.DOTALL), (command, out, err)


@pages_with("```python")
def test_python_examples_run(page, capsys):
    for example in blocks(page, "python"):
        exec(example, {})
    assert capsys.readouterr().out


@pages_with("](")
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_manual_lists_every_page_and_example_and_explains_each_algorithm():
    pages = {name: path.read_text("utf-8") for name, path in manual_pages().items()}
    assert set(re.findall(r"\]\(([\w-]+)\.md\)", pages["README"])) == set(pages) - {"README"}
    assert [name for name in example_mazes() if f"`{name}`" not in pages["explorer"]] == []
    assert all(
        "**Guarantee.**" in pages[name] and "**Cost.**" in pages[name]
        for name in set(ALGORITHMS) & set(pages)
    )


@pages_with("Try `mazescope ")
def test_what_a_page_says_to_try_gets_as_far_as_needing_a_terminal(page):
    for command in re.findall(r"Try `mazescope ([^`]+)`", page.read_text("utf-8")):
        assert "needs a terminal" in run(*shlex.split(command)).err
