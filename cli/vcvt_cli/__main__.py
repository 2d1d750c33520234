"""The entry point. It starts with the standard library alone, so that no import can fail unguarded."""

import sys

from vcvt_cli._earlier_outputs import named_outputs, set_aside
from vcvt_cli._exit import exit_at_once_on_ctrl_c, guarded_status


def main() -> None:
    sys.exit(guarded_status(_run))


def _run() -> None:
    with set_aside(named_outputs(sys.argv[1:])):
        with exit_at_once_on_ctrl_c():
            from vcvt_cli._app import app
        app(prog_name="vcvt")


if __name__ == "__main__":
    main()
