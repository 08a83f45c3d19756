import os

from hypothesis import HealthCheck, settings

# The screens must not depend on the terminal that runs the tests.
os.environ["COLORTERM"] = "truecolor"
os.environ.pop("NO_COLOR", None)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
