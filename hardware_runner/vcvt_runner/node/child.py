"""One card's process. It makes an ordinary capture, and tells its parent how that goes."""

import ctypes
import signal
import sys
from dataclasses import replace
from multiprocessing.connection import Connection

from vcvt.errors import VcvtError
from vcvt.isa import find_target
from vcvt_runner.capturing import capture_card
from vcvt_vectors.store import Manifest

_PR_SET_PDEATHSIG = 1


class _Relay:
    """The runner's observer. Each message also shows that the card has not hung."""

    def __init__(self, parent: Connection) -> None:
        self._send = parent.send

    def warn(self, message: str) -> None:
        self._send(message)

    def advanced(self, done: int, total: int) -> None:
        self._send(done / total)

    def resumed(self, manifest: Manifest, is_new_plan: bool) -> None:
        for asm in manifest.started.values():
            self.warn(f"an earlier run did not finish {asm!r}, so that is tried last")

    def chose(self, *what: object) -> None:
        self._send(0.0)

    planned = built = chose


def main() -> None:
    # Had the parent died before this, the first message would fail.
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    parent = Connection(int(sys.argv[1]))
    request, like = parent.recv()
    try:
        capture_card(replace(request, like=like and find_target(like)), _Relay(parent))
    except VcvtError as error:
        parent.send(error)
    else:
        parent.send(None)


if __name__ == "__main__":
    main()
