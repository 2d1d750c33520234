"""The picture on the first page: one instruction and its inputs, on two chips."""

from vcvt.api import execute
from vcvt.asm import compose, to_text
from vcvt.document import Picture
from vcvt.isa import F32, INSTRUCTIONS, find_target, float_bits, ones
from vcvt_reports.manual.instruction.selectors import layout_of, registers_of
from vcvt_reports.manual.instruction.variants import arithmetic_on
from vcvt_reports.manual.pictures.diagrams import MARGIN, WIDTH, Register, flow, label, row, svg
from vcvt_reports.manual.wording import value

_INSTRUCTION = INSTRUCTIONS["v_cvt_pk_fp8_f32"]
_INPUTS = {"v0": 0xDEADBEEF, "v1": float_bits(1.0), "v2": float_bits(300.0)}


def overview_picture() -> Picture:
    statement = compose(_INSTRUCTION, find_target("gfx942"), 0, 1)
    text, (sources, (destination,)) = to_text(statement), registers_of(layout_of(statement))
    inputs = [
        Register(
            name,
            [cell._replace(text=value(_INPUTS[name], F32), code=f"{_INPUTS[name]:#x}") for cell in cells],
        )
        for name, cells in sources
    ]
    results, gives = [], []
    for target in map(find_target, ("gfx942", "gfx950")):
        fmt, bits = arithmetic_on(_INSTRUCTION, target).result, execute(text, target.name, _INPUTS)["v0"]
        cells, values = [], []
        for cell in destination.cells:
            code = (bits >> cell.low) & ones(cell.width)
            if cell.element is None:
                cells.append(cell._replace(text="kept", code=f"{code:#x}"))
            else:
                values.append(value(code, fmt))
                cells.append(cell._replace(text=values[-1], code=f"{code:#04x}"))
        results.append(Register(f"v0 on {target.product}: {fmt.name}", cells))
        gives.append(f"{' and '.join(values)} on {target.product}")
    shapes = [
        label(MARGIN, 22, "One instruction, two chips", "start bold"),
        label(WIDTH - MARGIN, 22, "model output", "end small faint"),
        label(MARGIN, 41, text, "start mono"),
        *flow(inputs, results[:1], 70),
        *row(results[1:], 188, 232),
    ]
    given = " and ".join(value(_INPUTS[each.name], F32) for each in sources)
    alt = f"In the model, {_INSTRUCTION.name} turns {given} into {', but '.join(gives)}"
    return Picture("overview", alt, svg(shapes, 244, zoom=1.5))
