"""Tells the kinds of file apart, and gives a damaged one a clear error."""

import re
import struct
import zlib

import yaml
from elftools.common.exceptions import ELFError
from elftools.construct import ConstructError

from vcvt.errors import VcvtError
from vcvt.files import decode
from vcvt.isa import Target
from vcvt.loader.assembly import read_assembly
from vcvt.loader.bundle import BUNDLE_MAGICS, bundled_code_object
from vcvt.loader.code import KernelCode
from vcvt.loader.code_object import ELF_MAGIC, read_code_object

# What the parsers raise, and what reading a field of the wrong shape does.
_DAMAGE = (
    *(ELFError, ConstructError, yaml.YAMLError, struct.error, zlib.error),
    *(ArithmeticError, AssertionError, AttributeError, LookupError, RecursionError, TypeError, ValueError),
)


def read_kernel(content: bytes | str, name: str | None, arch: Target | None) -> KernelCode:
    try:
        if isinstance(content, bytes) and content.startswith(BUNDLE_MAGICS):
            return read_code_object(bundled_code_object(content, arch), name, arch)
        if isinstance(content, bytes) and content.startswith(ELF_MAGIC):
            return read_code_object(content, name, arch)
        text = content if isinstance(content, str) else decode(content)
        return read_assembly(re.sub("\r\n?", "\n", text), name, arch)
    except _DAMAGE as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        raise VcvtError(f"it is damaged or cut short ({cause})") from None
