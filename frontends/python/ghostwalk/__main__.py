"""`python -m ghostwalk` is the command line."""

import ctypes
import os
import signal
import sys

from . import _native

if __name__ == "__main__":
    # Python has changed what these do, and the program expects their usual meanings.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    words = [b"ghostwalk", *map(os.fsencode, sys.argv[1:])]
    sys.exit(_native.main(len(words), (ctypes.c_char_p * (len(words) + 1))(*words)))
