"""Compiles a schedule's kernels, and checks their bytes before any of them runs."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from vcvt.asm import Program
from vcvt.errors import VcvtError
from vcvt.files import read_bytes
from vcvt.text import option
from vcvt_runner.devices import Chip
from vcvt_runner.errors import CompileError
from vcvt_runner.kernels.code_object import CodeObject, read_code_object
from vcvt_runner.kernels.compilers import Compiler
from vcvt_runner.kernels.source import ABSENT_SUFFIX, Kernel, module_source
from vcvt_vectors.format import Group, located

_REJECTION = re.compile(r"^(vcvt_[0-9a-f]+):\d+:\d+: error: (.*\S)", re.MULTILINE)
_MAX_CODE_BYTES = 16 << 20  # the largest plan's kernels take about 3 MiB

Kernels = Sequence[Kernel]
_Forms = Mapping[Kernel, bytes | None]


@dataclass(frozen=True)
class Build:
    """Its mappings are by the text of a program."""

    module: CodeObject
    compiler: str
    source_hash: str | None  # None for a ready code object
    forms: Mapping[str, bytes | None]  # the machine code that runs; None for PTX
    verified: bool  # against our assembler
    absent: Mapping[str, str]
    respelled: frozenset[str] = frozenset()


def kernels_for(groups: Iterable[Group]) -> Kernels:
    """One program has a kernel for each EXEC that it runs under."""
    return list(map(Kernel.of, {(group.listing.text, group.exec_mask): group for group in groups}.values()))


def build(kernels: Kernels, chip: Chip, compiler: Compiler) -> Build:
    """Compilers differ on text. On a chip that we know, a form that does not give our bytes goes in as bytes.

    On any other chip we have no bytes to offer, so a rejected form is absent.
    """
    respelled, absent = set[str](), dict[str, str]()
    while True:
        source = module_source(kernels, chip.family, respelled, absent)
        try:
            module = read_code_object(compiler.compile(source, chip.processor))
        except CompileError as error:
            reasons = dict(reversed(_REJECTION.findall(error.log)))
            rejected = {each.listing.text: reasons[each.name] for each in kernels if each.name in reasons}
            if not rejected.keys() - respelled - absent.keys():
                raise
            respelled |= rejected.keys() if chip.is_modelled else set()
            absent |= {} if chip.is_modelled else rejected
            continue
        forms = _forms(module, kernels, chip, absent)
        wrong = _wrong(forms, chip)
        if wrong.keys() & respelled:
            raise CompileError(next(iter(wrong.values())))
        if not wrong:
            name = f"{compiler.name} ({module.compiler})" if module.compiler else compiler.name
            source_hash = hashlib.sha256(source.encode()).hexdigest()
            return Build(
                module, name, source_hash, _by_text(forms), chip.is_modelled, absent, frozenset(respelled)
            )
        respelled |= wrong.keys()


def read_build(path: Path, kernels: Kernels, chip: Chip) -> Build:
    remedy = f"leave out {option('code_object')}, or save a new one with this vcvt: {save_command(chip)}"
    with located(path, 0):
        content = read_bytes(path, _MAX_CODE_BYTES, remedy)
    try:
        module = read_code_object(content)
        marked = (each.listing.text for each in kernels if each.name + ABSENT_SUFFIX in module.kernels)
        absent = {} if chip.is_modelled else dict.fromkeys(marked, "the code object's compiler rejected it")
        forms = _forms(module, kernels, chip, absent)
        if wrong := _wrong(forms, chip):
            raise CompileError(next(iter(wrong.values())))
    except CompileError as error:
        raise VcvtError(f"{path}: {error}; {remedy}") from None
    name = f"a ready code object ({module.compiler or 'its compiler is not named'})"
    return Build(module, name, None, _by_text(forms), chip.is_modelled, absent)


def save_command(chip: Chip) -> str:
    own = chip.own
    arch = own.name if own and own.processor == chip.processor else chip.processor
    like = f" --like {chip.like}" if chip.like else ""
    return f"vcvt capture --dry-run --arch {arch}{like} --save-code FILE"


def _by_text(forms: _Forms) -> dict[str, bytes | None]:
    return {kernel.listing.text: code for kernel, code in forms.items()}


def _forms(module: CodeObject, kernels: Kernels, chip: Chip, absent: Mapping[str, str]) -> _Forms:
    if module.arch != (chip.processor if chip.target else None):
        raise CompileError(f"the code object is for {module.arch or 'no AMD GPU'}, not {chip.processor}")
    present = [kernel for kernel in kernels if kernel.listing.text not in absent]
    if not present:
        raise CompileError(f"it rejects every form for {chip.name}: {next(iter(absent.values()))}")
    if missing := [kernel.listing.text for kernel in present if kernel.name not in module.kernels]:
        raise CompileError(
            f"the code object has no kernel for {missing[0]!r}, and lacks {len(missing):,} in all, "
            "so another release of vcvt saved it, or a run of only some instructions, or a refinement"
        )
    return {kernel: module.program(kernel.name) if chip.target else None for kernel in present}


def _wrong(forms: _Forms, chip: Chip) -> dict[str, str]:
    wrong = {}
    for kernel, code in forms.items() if chip.is_modelled else ():
        listing, text = kernel.listing, kernel.listing.text
        if code and isinstance(listing, Program) and code != listing.code:
            wrong[text] = f"{text!r} was compiled to {code.hex(' ')}, but should be {listing.code.hex(' ')}"
    return wrong
