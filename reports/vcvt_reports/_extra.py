"""The libraries of the extra `report`."""

from importlib.util import find_spec

from vcvt._errors import VcvtError


def require_extra(*modules: str) -> None:
    if missing := [name for name in modules if find_spec(name) is None]:
        raise VcvtError(
            f"the reference needs {', '.join(missing)}; install the extra with pip install 'vcvt[report]', "
            "or in a clone with pip install -e '.[report]'. 'vcvt describe NAME' works without it"
        )
