"""The format that a user names."""

from vcvt._errors import VcvtError, quoted, suggestion
from vcvt._tables.formats import FLAVOURS, Format
from vcvt._tables.rules import rules_for
from vcvt._tables.scaled import SCALED
from vcvt._tables.targets import find_target
from vcvt_conformance._libraries.ck import FORMATS, instruction_format

_NAMES = FLAVOURS["ocp"] | FORMATS


def find_format(fmt: object, arch: str | None) -> Format:
    name = fmt.lower() if isinstance(fmt, str) else None
    if name not in _NAMES:
        raise VcvtError(f"fmt must be one of {', '.join(_NAMES)}, not {quoted(fmt)}{suggestion(fmt, _NAMES)}")
    if arch is None:
        if name in ("fp8", "bf8"):
            raise VcvtError(f"{name} depends on the GPU; give arch too, or one of {', '.join(FORMATS)}")
        return _NAMES[name]
    if name in FORMATS:
        name, arch = instruction_format(FORMATS[name], arch)
    target = find_target(arch)
    if _NAMES[name].width < 8 and not SCALED[0].exists_on(target):
        raise VcvtError(f"{target.title} has no {name}; only gfx950 does")
    return rules_for(target).format(name)
