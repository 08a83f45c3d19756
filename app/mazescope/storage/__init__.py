"""Writing files so that nothing is lost."""

from mazescope.storage.atomic import write_atomically
from mazescope.storage.replacing import write_keeping_the_old
from mazescope.storage.state import state_folder

__all__ = ["state_folder", "write_atomically", "write_keeping_the_old"]
