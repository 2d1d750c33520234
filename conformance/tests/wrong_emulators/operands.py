"""Selector mix-ups: every slip at every selector. Then faults of layout, modifiers and operands."""

from dataclasses import replace
from functools import partial

from vcvt.isa import WORD, Form, ones
from wrong_emulators.arithmetic import HASHES
from wrong_emulators.fault import HALVES, NARROW, NOT_WIDE, PK, SCALED_NARROW, SR, WITH_SDWA, Fault

# From the part that is meant to the part that is taken. gfx12 and CDNA order a source byte's two bits
# differently, so `bits swapped` is each one's selector read as the other's.
_BYTE_SLIPS = {
    "ignored": lambda part: 0,
    "counted from the top": lambda part: 3 - part,
    "bits swapped": lambda part: (0, 2, 1, 3)[part],
    "high bit lost": lambda part: part & 1,
    "low bit lost": lambda part: part & 2,
}
_HALF_SLIPS = {
    "ignored": lambda part: 0,
    "inverted": lambda part: 1 - part,
    "taken as a byte": lambda part: part / 2,
}

# On CDNA, the base and 16-bit widenings select through SDWA, and so does v_cvt_f16_f32.
_SOURCES = {
    "Source byte": ("f32_..8", _BYTE_SLIPS),
    "Source half": ("pk_f32_..8", _HALF_SLIPS),
    "Scaled source byte": ("scalef32_f(16|32)_..8", _BYTE_SLIPS),
    "Scaled source half": ("scalef32_pk_.*_..8", _HALF_SLIPS),
    "fp4 source byte": ("scalef32_pk_.*_fp4", _BYTE_SLIPS),
    "16-bit source half": ("f32_b?f16", _HALF_SLIPS),
    "f16 widening's source byte": ("f16_..8", _BYTE_SLIPS),
    "f16 widening's source half": ("pk_f16_..8", _HALF_SLIPS),
    "f16 SR's source half": ("sr_..8_f16", _HALF_SLIPS),
}
_DESTINATIONS = {
    "Destination byte": (SR, _BYTE_SLIPS),
    "Destination half": (PK, _HALF_SLIPS),
    "Scaled destination byte": ("scalef32_sr_(fp|bf)8_.*", _BYTE_SLIPS),
    "Scaled destination half": ("scalef32_pk_..8_.*", _HALF_SLIPS),
    "fp4 destination byte": ("scalef32_(sr_)?pk_fp4_.*", _BYTE_SLIPS),
    "Scaled f16 destination half": ("scalef32_f16_..8", _HALF_SLIPS),
    "16-bit destination half": ("(sr_b?)?f16_f32", _HALF_SLIPS),
    "f16 SR's destination byte": ("sr_..8_f16", _BYTE_SLIPS),
    "f16 PK's destination half": ("pk_..8_f16", _HALF_SLIPS),
    "f16 widening's destination half": ("f16_..8", _HALF_SLIPS),
}
_PAIRS = {
    "PK narrowing": PK,
    "PK widening": "pk_f32_..8",
    "Scaled 8-bit pairs": "scalef32_pk_.*8.*",
    "fp4 pairs": "scalef32_(sr_)?pk_.*fp4.*",
    "16-bit PK": "pk_b?f16_f32",
    "fp6 and bf6 narrowing": "scalef32_.*_(fp|bf)6_.*",
    "fp6 and bf6 widening": "scale(f32)?_.*_(fp|bf)6",
    "f16 PK narrowing": "pk_..8_f16",
    "f16 PK widening": "pk_f16_..8",
    "16-bit packed SR": "sr_pk_b?f16_f32",
    "Narrowing of 8 elements": "scalef32_(sr_)?pk8_.*",
    "Widening of 8 elements": "scale_pk8_.*",
}


def each_element(change):
    """`change` gives new fields for an element, from it and its index."""

    def rebind(action):
        elements = (replace(each, **change(each, index)) for index, each in enumerate(action.elements))
        return [replace(action, elements=tuple(elements))]

    return rebind


def _reads(slip, action):
    width, start = action.statement.instruction.sources[0].width, action.elements[0].source_offset
    move = int(slip(start // width) * width) - start
    return each_element(lambda each, _: {"source_offset": each.source_offset + move})(action)


def _writes(slip, action):
    width, start = action.statement.instruction.result.width, action.elements[0].result_offset
    place = int(slip(start // width) * width)
    action = replace(action, kept_mask=action.kept_mask and WORD & ~(ones(width) << place))
    return each_element(lambda each, _: {"result_offset": each.result_offset + place - start})(action)


def _reversed(action):
    return each_element(lambda _, index: {"result_offset": action.elements[~index].result_offset})(action)


def _first_twice(action):
    first = action.elements[0]
    return [
        replace(
            action,
            elements=tuple(replace(first, result_offset=each.result_offset) for each in action.elements),
        )
    ]


def _in_two_passes(action):
    return [
        replace(action, destination=(name,), elements=(replace(each, result_offset=0),))
        for name, each in zip(action.destination, action.elements, strict=True)
    ]


def _modifiers_of_first(action):
    first = action.elements[0]
    return each_element(lambda *_: {"absolute": first.absolute, "negate": first.negate})(action)


def _negated_by_scale(action):
    return each_element(lambda each, _: {"negate": each.negate ^ action.statement.sources[-1].negate})(action)


def _never_pads(action):
    kept = WORD & ~(0xFFFF << action.elements[0].result_offset)
    return [replace(action, kept_mask=kept) if action.statement.form is Form.SDWA else action]


def _swapped_sources(action):
    first, second, *rest = action.sources
    return [replace(action, sources=(second, first, *rest))]


def _scalars_as_zero(action):
    pairs = zip(action.sources, action.statement.sources, strict=True)
    return [
        replace(action, sources=tuple(each if source.is_vgpr else (0,) * len(each) for each, source in pairs))
    ]


def _operand_fault(subject, slip, forms, rebind, **rest):
    return Fault(subject, slip, forms, rebind=rebind, **rest)


def _selector_faults():
    for selectors, rebind in ((_SOURCES, _reads), (_DESTINATIONS, _writes)):
        for subject, (forms, slips) in selectors.items():
            for name, slip in slips.items():
                yield _operand_fault(subject, name, forms, partial(rebind, slip))
    for subject, (forms, _) in _DESTINATIONS.items():
        yield _operand_fault(subject, "the rest zeroed", forms, lambda action: [replace(action, kept_mask=0)])
        yield _operand_fault(subject, "ORed in", forms, lambda action: [replace(action, kept_mask=WORD)])
    for subject, forms in _PAIRS.items():
        yield _operand_fault(subject, "elements reversed", forms, _reversed)
        yield _operand_fault(subject, "the first element repeated", forms, _first_twice)


def _modifier_faults():
    slips = {
        "neg before abs": lambda each, _: {"negate": each.negate and not each.absolute},
        "abs ignored": lambda each, _: {"absolute": False},
        "neg ignored": lambda each, _: {"negate": False},
        "abs and neg swapped": lambda each, _: {"absolute": each.negate, "negate": each.absolute},
    }
    for subject, forms in {
        "Modifiers": NARROW,
        "Scaled modifiers": NOT_WIDE + SCALED_NARROW,
        "16-bit modifiers": HALVES,
        "f16 narrowing's modifiers": "(pk|sr)_..8_f16",
    }.items():
        for name, change in slips.items():
            yield _operand_fault(subject, name, forms, each_element(change))


_ONE_AFTER_THE_OTHER = each_element(
    lambda _, index: {"source": index // 16, "source_offset": index % 16 * 32}
)
_WRITES_FIVES = each_element(lambda _, index: {"result_offset": index // 5 * 32 + index % 5 * 6})
_READS_FIVES = each_element(lambda _, index: {"source_offset": index // 5 * 32 + index % 5 * 6})

FAULTS = [
    *_selector_faults(),
    *_modifier_faults(),
    _operand_fault("Modifiers", "A's reach B too", PK, _modifiers_of_first, sources=(HASHES,)),
    _operand_fault(
        "Scaled modifiers", "neg on the scale negates", "scalef32_(?!.*pk(32|16|8)).*", _negated_by_scale
    ),
    _operand_fault("SR", "value and seed swapped", SR, _swapped_sources),
    _operand_fault("PK widening", "writes before its second read", "pk_f32_..8", _in_two_passes),
    _operand_fault(
        "fp6 and bf6 narrowing", "`2xpk16` puts B after A", "scalef32_2xpk16.*", _ONE_AFTER_THE_OTHER
    ),
    _operand_fault(
        "fp6 and bf6 narrowing", "five codes to a register", _PAIRS["fp6 and bf6 narrowing"], _WRITES_FIVES
    ),
    _operand_fault(
        "fp6 and bf6 widening", "five codes to a register", _PAIRS["fp6 and bf6 widening"], _READS_FIVES
    ),
    _operand_fault("SDWA", "`UNUSED_PAD` keeps the rest", "f16_f32", _never_pads, on=WITH_SDWA),
    _operand_fault("Sources", "SGPRs and constants read as 0", ".*", _scalars_as_zero),
]
