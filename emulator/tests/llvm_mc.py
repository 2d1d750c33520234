"""LLVM's own assembler, on many lines at once."""

import re
import subprocess

import toolchain

TRUE16 = "-mattr=+real-true16"


def llvm_codes(lines, arch, *flags):
    """The bytes of each line, or None where llvm-mc refuses it."""
    toolchain.need("llvm")
    command = ["llvm-mc-22", "-triple=amdgcn-amd-amdhsa", f"-mcpu={arch}", "-show-encoding", *flags]
    listing = "".join(f"{line}\nline{number}:\n" for number, line in enumerate(lines))
    done = subprocess.run(command, input=listing, text=True, capture_output=True, check=False)
    if done.returncode < 0 and len(lines) > 1:  # one of them crashes it
        middle = len(lines) // 2
        return llvm_codes(lines[:middle], arch, *flags) + llvm_codes(lines[middle:], arch, *flags)
    if done.returncode < 0:
        return [None]
    refused = {int(number) // 2 for number in re.findall(r"^<stdin>:(\d+):\d+: error", done.stderr, re.M)}
    outputs = re.split(r"^line\d+:$", done.stdout, flags=re.M)[:-1]
    assert len(outputs) == len(lines), done.stderr[:2000]
    # With a letter for a byte, it has read a word as a symbol that the linker would fill in.
    found = [re.search(r"; encoding: \[((?:0x\w\w,?)+)\]", output) for output in outputs]
    return [
        bytes(int(byte, 16) for byte in code[1].split(",")) if code and number not in refused else None
        for number, code in enumerate(found)
    ]
