import gc
import os

import pyperclip
import pytest
from hypothesis import HealthCheck, settings

# The screens must not depend on the terminal that runs the tests.
os.environ["COLORTERM"] = "truecolor"
os.environ.pop("NO_COLOR", None)
# Hundreds of child processes would each compile the package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
gc.set_threshold(20_000)  # as the command sets it

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# No test may change the clipboard of whoever runs it.
pyperclip.set_clipboard("no")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a timer or a child."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(autouse=True, scope="session")
def _state_folder_apart_from_the_users(tmp_path_factory):
    os.environ["MAZESCOPE_STATE"] = str(tmp_path_factory.mktemp("state"))
