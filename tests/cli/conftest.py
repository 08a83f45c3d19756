import pytest


@pytest.fixture
def saved(tmp_path):
    """A function that writes a maze to a file, and returns its path."""

    def save(maze):
        path = tmp_path / "maze.txt"
        path.write_text(f"{maze}\n", "utf-8")
        return path

    return save
