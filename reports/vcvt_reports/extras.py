"""The libraries of the extra `report`."""

from importlib.util import find_spec

from vcvt.errors import missing_extra

__all__ = ["require_extra"]


def require_extra(*modules: str) -> None:
    if missing := [name for name in modules if find_spec(name) is None]:
        raise missing_extra(f"a report needs {', '.join(missing)}", "report")
