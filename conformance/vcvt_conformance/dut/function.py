"""A Python function as the device under test. Its requests and answers are the protocol's, as dicts."""

import traceback
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from vcvt.errors import quoted
from vcvt.isa import WORD
from vcvt_conformance.dut.device import Device
from vcvt_conformance.dut.protocol import (
    VERSION,
    DutError,
    Request,
    Unsupported,
    checked_answer,
    read_answer,
    unsupported,
)
from vcvt_vectors.format import Registers

_LONGEST_TEXT = 300  # of an exception, and of a line of its traceback


class Function(Device):
    noun = "function"

    def __init__(self, function: Callable[[dict[str, Any]], object]) -> None:
        super().__init__([getattr(function, "__qualname__", type(function).__qualname__)])
        self._function = function

    def answer(self, request: Request) -> Registers | Unsupported:
        given = _request_dict(request)
        try:
            answer = self._function(given)
        except (Exception, SystemExit) as error:
            frames = "".join(traceback.format_tb(error.__traceback__)[1:]).splitlines()
            self._errors = "\n".join(line[:_LONGEST_TEXT] for line in frames).encode(errors="replace")
            cause = " ".join("".join(traceback.format_exception_only(error)).split())
            raise DutError(f"raised {cause[:_LONGEST_TEXT]}") from error
        return read_answer(answer, request) if isinstance(answer, str) else _read_dict(answer, request)


def _request_dict(request: Request) -> dict[str, Any]:
    single, program = request.single, request.single.group.program
    return {
        "version": VERSION,
        "number": request.number,
        "arch": program.target.name,
        "code": program.code,
        "mode": request.mode,
        "wave": single.group.whole_wave.size,
        "lanes": single.lanes,
        "exec": single.exec_mask,
        "registers": {
            name: bits if isinstance(bits, int) else list(bits) for name, bits in request.registers.items()
        },
        "wanted": list(single.case.outputs),
        "asm": program.text,
        "line": request.line,
    }


def _read_dict(answer: object, request: Request) -> Registers | Unsupported:
    if not isinstance(answer, Mapping):
        forms = "a dict of registers, such as {'v0': 0x40}, or {'unsupported': REASON}"
        raise DutError(f"answered {quoted(answer)}: the answer must be {forms}")
    if "unsupported" in answer:
        if not isinstance(reason := answer["unsupported"], str) and reason is not True:
            raise DutError(f"answered {quoted(answer)}: 'unsupported' takes a reason, or True")
        return unsupported([] if reason is True else reason.split())
    registers = []
    for name in filter(answer.__contains__, request.single.case.outputs):
        if (lanes := _lanes(answer[name])) is None:
            cause = f"{name} must be its bits, as an integer from 0 to {WORD:#x} or one for each lane"
            raise DutError(f"answered {quoted(answer)}: {cause}")
        registers.append((name, lanes))
    return checked_answer(registers, request, answer)


def _lanes(value: object) -> tuple[int, ...] | None:
    try:
        array = np.asarray(value)
    except Exception:  # such as a ragged list, or a tensor on a GPU
        return None
    if array.dtype.kind not in "iu" or array.ndim > 1:
        return None
    lanes = tuple(array.reshape(-1).tolist())
    return lanes if all(0 <= each <= WORD for each in lanes) else None
