"""The box on a conversion's page, where a reader types a value; and the data that the site's scripts read."""

import json
from collections.abc import Iterator
from html import escape

from vcvt.isa import (
    DEFAULT_MODE,
    F32,
    FORMATS,
    INSTRUCTIONS,
    Instruction,
    Operation,
    Target,
    path_evidence,
    rules_for,
    unsettled_rules,
)
from vcvt.machine import Arithmetic, arithmetic_for, plain_arithmetic
from vcvt.text import listed
from vcvt_reports.manual.instruction.steps import STEP_NAMES
from vcvt_reports.manual.instruction.variants import CLAMPING, arithmetic_on, clamp_variants, targets_of
from vcvt_reports.manual.site.tables import REASONS, table_of
from vcvt_reports.manual.wording import format_path, instruction_path, those_that_apply

# The best first.
_GRADES = {
    "silicon": "vcvt's own capture shows this step",
    "captured": "A published capture shows this step",
    "vendor-test": "A vendor's test expects this step",
}
_BOX = """\
## Try a value

<div class="try" data-rows="{rows}">
<label for="try-input">A number such as <code>{number}</code>, <code>-inf</code> or <code>nan</code>, or \
{source} bits such as <code>{bits:#x}</code></label>
<input id="try-input" type="text" maxlength="100" autocomplete="off" autocapitalize="off" spellcheck="false">
<div id="try-answer" aria-live="polite"></div>
<noscript>This box needs JavaScript.</noscript>
</div>
<script src="../_static/tables.js"></script>
<script src="../_static/box.js"></script>

This is **model output** for one element, not hardware output. {fixed}. \
[FP16_OVFL](../saturation.md#the-overflow-bit) is the bit of the MODE register that makes overflow saturate. \
A number is first rounded to {rounded}. The [evidence](#evidence) is for a step of the model, such as a tie, \
and may come from another input.
"""
# Where a search for a number leads.
_FOR_VALUES = ("v_cvt_pk_fp8_f32", "v_cvt_pk_bf8_f32", "v_cvt_f16_f32", "v_cvt_pk_bf16_f32")
_FOR_CODES = ("v_cvt_f32_fp8", "v_cvt_f32_bf8", "v_cvt_f32_f16", "v_cvt_f32_bf16")


class Boxes:
    """Pages share their tables, which they name by number."""

    def __init__(self) -> None:
        self._numbers: dict[Arithmetic, int] = {}

    def section(self, instruction: Instruction) -> str:
        """As Markdown."""
        source = arithmetic_on(instruction, targets_of(instruction)[0]).source
        fixed = those_that_apply(
            ("MODE is `0xf0`, as in a compiled kernel", True),
            ("the scale is 1", instruction.scale_source is not None),
            ("the seed is 0, which rounds toward zero", instruction.seed_source is not None),
        )
        return _BOX.format(
            rows=escape(_json(list(self._rows(instruction)))),
            number="300.0" if instruction.operation is Operation.NARROW else "1.5",
            source=instruction.sources[0].format,
            bits=source.max_code,
            fixed="; ".join(fixed),
            rounded=listed(dict.fromkeys([F32.name, instruction.sources[0].format or ""]), "and then to"),
        )

    def script(self) -> str:
        """The tables of every box so far."""
        data = {"steps": [STEP_NAMES[each] for each in REASONS], "tables": [*map(table_of, self._numbers)]}
        return f"const MODEL = {_json(data)};\n"

    def _rows(self, instruction: Instruction) -> Iterator[dict[str, object]]:
        targets = targets_of(instruction)
        yield from (self._row(target.name, instruction, target) for target in targets)
        for variant, on in clamp_variants(instruction, targets).items():
            if variant:
                yield from (self._row(f"{target.name} with clamp", variant, target) for target in on)

    def _row(self, title: str, instruction: Instruction, target: Target) -> dict[str, object]:
        how = arithmetic_on(instruction, target)
        source, result = (
            {
                "name": fmt.name,
                "width": fmt.width,
                "toF32": None if fmt is F32 else self._number(plain_arithmetic(fmt, F32)),
            }
            for fmt in (how.source, how.result)
        )
        return {
            "title": title,
            "source": source,
            "result": result,
            "fromF32": None if how.source is F32 else self._number(plain_arithmetic(F32, how.source)),
            "modes": [self._mode(instruction, target, mode) for mode in (DEFAULT_MODE, CLAMPING)],
        }

    def _mode(self, instruction: Instruction, target: Target, mode: int) -> dict[str, object]:
        rules, how = rules_for(target), arithmetic_on(instruction, target, mode)
        rivals = [
            (rule.name, other[rule.name], self._number(rival))
            for rule in unsettled_rules(rules)
            for other in rules.alternatives(rule)
            if (rival := arithmetic_for(instruction, other, mode)) != how
        ]
        paths = path_evidence(instruction, target)
        evidence = {
            place: _GRADES[min((each["grade"] for each in witnesses), key=list(_GRADES).index)]
            for place, reason in enumerate(REASONS)
            if (witnesses := paths.get(reason.key(mode)))
        }
        return {"table": self._number(how), "rivals": rivals, "evidence": evidence}

    def _number(self, how: Arithmetic) -> int:
        return self._numbers.setdefault(how, len(self._numbers))


def destinations_script() -> str:
    """The pages that a search for a number or a code offers, each with the width of the codes it takes."""
    boxes = [
        {
            "page": instruction_path(each).removesuffix(".md"),
            "title": each.name,
            "width": each.sources[0].element_width,
            "anchor": "try-a-value",
        }
        for each in map(INSTRUCTIONS.__getitem__, (*_FOR_VALUES, *_FOR_CODES))
    ]
    formats = [
        {"page": format_path(fmt).removesuffix(".md"), "title": fmt.name, "width": 8, "anchor": "values"}
        for fmt in FORMATS
        if fmt.width == 8
    ]
    return f"const DESTINATIONS = {_json(boxes + formats)};\n"


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
