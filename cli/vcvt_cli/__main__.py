"""The entry point. It starts with the standard library alone, so that no import can fail unguarded."""

import sys


def main() -> None:
    try:
        from vcvt_cli.guards import guarded_status

        sys.exit(guarded_status(_run))
    except KeyboardInterrupt:
        sys.exit(130)


def _run() -> None:
    from vcvt_cli.guards import exit_at_once_on_ctrl_c, named_outputs, set_aside

    with set_aside(named_outputs(sys.argv[1:])):
        with exit_at_once_on_ctrl_c():
            from vcvt_cli.commands import app
        app(prog_name="vcvt")


if __name__ == "__main__":
    main()
