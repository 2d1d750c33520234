"""The disassembler's text, through LLVM's own assembler."""

import re
import shutil
import subprocess

import pytest
from hypothesis import given, settings

import vcvt
from strategies import statements
from vcvt._asm.encoder import encode
from vcvt._tables.targets import TARGETS

LLVM_MC = shutil.which("llvm-mc-22")


def llvm_assemble(lines, arch, *flags):
    command = [LLVM_MC, "-triple=amdgcn-amd-amdhsa", f"-mcpu={arch}", "-show-encoding", *flags]
    done = subprocess.run(command, input="\n".join(lines), text=True, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr[:2000]
    found = re.findall(r"^\s*(.*?)\s*; encoding: \[(.*)\]", done.stdout, re.MULTILINE)
    return [(text, bytes(int(byte, 16) for byte in code.split(","))) for text, code in found]


@pytest.mark.skipif(LLVM_MC is None, reason="llvm-mc-22 is not installed")
@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.name)
def test_llvm_assembles_our_text_to_the_same_bytes(target):
    codes = {}

    @settings(max_examples=1500)
    @given(statements(target))
    def collect(statement):
        codes[vcvt.disassemble(encode(statement), target.name)] = encode(statement)

    collect()
    assert len(codes) > 500
    for flags, is_true16 in (((), False), (("-mattr=+real-true16",), True)):
        lines = [
            text
            for text in codes
            if bool(re.search(r"\.h\b|_f16\w*_e64.*op_sel", text) and target.family.new_dpp) == is_true16
        ]
        for text, (_, code) in zip(lines, llvm_assemble(lines, target.name, *flags), strict=True):
            assert code == codes[text], text
