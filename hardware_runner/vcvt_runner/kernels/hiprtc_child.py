"""Compiles one file with hipRTC: `python hiprtc_child.py OPTION... SOURCE -o OUTPUT`, as clang is called.

It is a process of its own, because hipRTC dies on a target that it does not know. It imports nothing of vcvt,
so that NumPy cannot load an older libstdc++ first.
"""

import sys
from pathlib import Path
from typing import Any


def _value(result: tuple[Any, ...]) -> Any:
    status, *values = result
    if int(status):
        sys.exit(f"error: {status.name}")
    return values[0] if values else None


def main() -> None:
    *options, source, _, output = sys.argv[1:]
    try:
        from hip import hiprtc

        program = _value(hiprtc.hiprtcCreateProgram(Path(source).read_bytes(), b"kernels.hip", 0, [], []))
    except Exception as error:  # also whatever rocm_sdk raises as it looks for the library
        sys.exit(f"unavailable: {error}")
    encoded = [option.encode() for option in options]
    outcome = hiprtc.hiprtcCompileProgram(program, len(encoded), encoded)
    if int(outcome[0]) and (size := _value(hiprtc.hiprtcGetProgramLogSize(program))):
        log = bytearray(size + 1)
        _value(hiprtc.hiprtcGetProgramLog(program, log))
        print(log.rstrip(b"\0").decode(errors="replace"), file=sys.stderr)
    _value(outcome)
    code = bytearray(_value(hiprtc.hiprtcGetCodeSize(program)))
    _value(hiprtc.hiprtcGetCode(program, code))
    Path(output).write_bytes(code)


if __name__ == "__main__":
    main()
