import pytest


@pytest.fixture
def saved(tmp_path):
    """A function that writes a maze to a file, and returns its path."""

    def save(maze):
        path = tmp_path / "maze.txt"
        path.write_text(f"{maze}\n")
        return path

    return save
