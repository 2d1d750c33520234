"""The lines that the reference offers for pasting do saturate, as they stand on its pages."""

import math
import re
import runpy
import subprocess
import textwrap

import numpy as np
import pytest

import vcvt
from kernel_kit import compile_hip
from reference_kit import arches, arches_of, declared_builtins, part, read, section
from vcvt.asm import compose, to_text
from vcvt.isa import CONVERSIONS, TARGETS, Operation, Role, find_target, float_bits, ones, rules_for
from vcvt_vectors.planning import operand_registers

NARROWING = [each for each in CONVERSIONS if each.operation is Operation.NARROW]
OVERFLOWING = [each for each in NARROWING if each.result.element_width >= 8]
CHIPS = [target for target in TARGETS if not target.stepping_of]
SEED = 0xFFFFFFFF  # it rounds up whatever it can


def pasted(instruction, language, target):
    pattern = rf"(?:^On ([^\n]*):\n\n)?```{language}\n(.*?)\n```"
    blocks = re.findall(pattern, part(instruction, "How to saturate"), re.DOTALL | re.MULTILINE)
    (lines,) = (text for on, text in blocks if not on or target.name in arches(on))
    return lines


def formats(instruction, target):
    return [rules_for(target).format(each.format) for each in (instruction.sources[0], instruction.result)]


def trials(source, result, scale=1):
    """Inputs, and the value that each must give."""
    huge, top = source.value(source.max_code), result.value(result.max_code)
    return [huge, -huge, math.inf, -math.inf, math.nan, 1.5 * scale], [top, -top, top, -top, math.nan, 1.5]


@pytest.mark.parametrize("instruction", NARROWING, ids=lambda each: each.name)
def test_the_assembly_saturates(instruction):
    for target in map(find_target, arches_of(instruction)):
        statement, (source, result) = compose(instruction, target), formats(instruction, target)
        plain, given = to_text(statement), {}
        values = {Role.DATA: source.sign_bit | source.max_code, Role.SEED: SEED, Role.SCALE: float_bits(1.0)}
        for index, operand in enumerate(instruction.sources):
            given |= operand_registers(statement, index, [values[operand.role]])
        before, after = (
            result.value(vcvt.execute(text, target.name, given)["v0"] & ones(result.width))
            for text in (plain, pasted(instruction, "text", target) if instruction in OVERFLOWING else plain)
        )
        assert after == -result.value(result.max_code)
        assert math.isfinite(before) == ("It always saturates" in part(instruction, "How to saturate"))


def hip_kernel(instruction, name, lines):
    """It gives every input of the builtin the lane's value, and stores the first word of `y`."""
    casts = [("float", "a"), ("float", "b")]
    parameters = next((own for *_, own in declared_builtins(instruction)), casts)
    element = {"f32": "float", "f16": "_Float16", "bf16": "__bf16"}[instruction.sources[0].format]
    count = instruction.sources[0].elements
    data = element + f" __attribute__((ext_vector_type({count})))" * (count > 1)
    values = {"old": "{}", "seed": f"{SEED}u", "scale": "0.5f"}
    declared = [
        f"{data} {each} = ({element})x[TID];" if each in "ab" else f"{kind} {each} = {values[each]};"
        for kind, each in parameters
        if each in ("a", "b", *values)
    ]
    body = "\n".join([*declared, lines, "__builtin_memcpy(out + TID, &y, 2);"])
    return f"KERNEL {name}(const float *x, u32 *out, float top_) {{\n{body}\n}}\n"


def launched(path, name, target, inputs, result):
    out = np.zeros(len(inputs), np.uint32)
    kernel = vcvt.load_kernel(path, name, arch=target.name)
    kernel.launch(1, len(inputs), np.float32(inputs), out, result.value(result.max_code), backend="plain")
    return [result.value(int(word) & ones(result.width)) for word in out]


@pytest.fixture(scope="module")
def known_to_llvm(llvm):
    command = ["llvm-mc-22", "-triple=amdgcn", "-mcpu=help"]
    names = subprocess.run(command, input="", capture_output=True, text=True, check=False).stderr.split()
    known = [target for target in CHIPS if target.processor in names]
    assert all(any(map(each.exists_on, known)) for each in OVERFLOWING)
    return known


def test_llvm_assembles_the_assembly(known_to_llvm):
    for target in known_to_llvm:
        lines = "\n".join(pasted(each, "text", target) for each in OVERFLOWING if each.exists_on(target))
        command = ["llvm-mc-22", "-triple=amdgcn", f"-mcpu={target.processor}"]
        assert subprocess.run(command, input=lines, capture_output=True, text=True, check=False).stderr == ""


def test_the_hip_saturates(known_to_llvm, disassembler, tmp_path):
    pack = next(each for each in OVERFLOWING if each.name == "v_cvt_pk_fp8_f32")
    by_bit, by_median = (
        re.search(r"```cpp\n(.*?)```", section(read("saturation.md"), heading), re.DOTALL)[1]
        for heading in ("The overflow bit", "Clamping the input")
    )
    for target in known_to_llvm:
        kernels = {
            each.name: (each, pasted(each, "cpp", target)) for each in OVERFLOWING if each.exists_on(target)
        }
        kernels |= {"by_bit": (pack, by_bit), "by_median": (pack, f"float top = top_;\n{by_median}")}
        texts = (hip_kernel(each, f"k_{name}", lines) for name, (each, lines) in kernels.items())
        (tmp_path / "all.hip").write_text('#include "common.h"\n' + "".join(texts))
        code = compile_hip(tmp_path / "all.hip", tmp_path / f"{target.name}.co", target.processor)
        for name, (instruction, _) in kernels.items():
            source, result = formats(instruction, target)
            inputs, expected = trials(source, result, 1 if instruction.scale_source is None else 0.5)
            if name == "by_bit":  # the page says that it does not saturate Inf everywhere
                del inputs[2:4], expected[2:4]
            found = launched(code, f"k_{name}", target, inputs, result)
            np.testing.assert_array_equal(found, expected, f"{name} on {target.name}")


def test_the_triton_saturates(triton, torch, known_to_llvm, tmp_path):
    import vcvt.triton

    for target in known_to_llvm:
        own = [each for each in OVERFLOWING if each.exists_on(target)]
        offered = {pasted(each, "python", target): formats(each, target)[1] for each in own}
        for place, (lines, result) in enumerate(offered.items()):
            path = tmp_path / f"{target.name}_{place}.py"
            path.write_text(
                "import triton, triton.language as tl\n@triton.jit\ndef cast(given, out):\n"
                f"    x = tl.load(given + tl.arange(0, 256))\n{textwrap.indent(lines, '    ')}\n"
                "    tl.store(out + tl.arange(0, 256), y)\n"
            )
            inputs, expected = trials(rules_for(target).format("f32"), result)
            out = torch.zeros(256, dtype=getattr(torch, result.dtype))
            with vcvt.triton.device(target.name, backend="plain"):
                runpy.run_path(path)["cast"][(1,)](torch.tensor(inputs + [0] * 250), out, num_warps=1)
            np.testing.assert_array_equal(out.float()[:6], expected, f"{lines} on {target.name}")
