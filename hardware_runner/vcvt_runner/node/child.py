"""One card's process. It makes an ordinary capture, and tells its parent how that goes."""

import ctypes
import signal
import sys
from dataclasses import replace
from multiprocessing.connection import Connection

from vcvt.errors import VcvtError
from vcvt.isa import find_target
from vcvt.text import options_spelled_by
from vcvt_runner.capturing import Observer, capture_card

_PR_SET_PDEATHSIG = 1


def main() -> None:
    # Had the parent died before this, the first message would fail.
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    parent = Connection(int(sys.argv[1]))
    request, like = parent.recv()

    def spell(name: str, value: object) -> str:
        """Only the parent knows whether its caller gives flags or keywords."""
        parent.send((name, value))
        return str(parent.recv())

    # Each message also shows that the card has not hung.
    observer = Observer(
        lambda _: parent.send(0.0), lambda done, total: parent.send(done / total), parent.send
    )
    try:
        with options_spelled_by(spell):
            capture_card(replace(request, like=like and find_target(like)), observer)
    except VcvtError as error:
        parent.send(error)
    else:
        parent.send(None)


if __name__ == "__main__":
    main()
