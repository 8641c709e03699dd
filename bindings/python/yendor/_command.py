"""The `yendor` command, which the package carries."""

import os
import signal
import sys
from pathlib import Path

from yendor import _native

PATH = Path(_native.__file__).with_name("yendor")


def main() -> None:
    # Python ignores these, and the command would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(PATH, ["yendor", *sys.argv[1:]])
