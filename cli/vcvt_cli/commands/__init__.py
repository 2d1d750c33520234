"""The commands, a module to each. Each parses its arguments, calls one function and prints."""

from vcvt_cli.commands.application import app

__all__ = ["app"]
