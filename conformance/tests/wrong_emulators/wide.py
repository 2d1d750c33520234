"""Faults of the forms with 8 and 16 elements: in scale_sel, the order of the elements, and their seeds."""

from dataclasses import replace

from vcvt.isa import F32_EXPONENT, ScalePlace
from wrong_emulators.fault import Fault
from wrong_emulators.operands import each_element

_WIDENINGS = "scale_pk.*"
_OF_BYTES, _OF_FEWER = "scale_pk8_.*8", "scale_pk.*[46]"


def _place(slip, change, forms=_WIDENINGS):
    """`change` gives new fields for the scale's place, from that place and the selector."""

    def rebind(action):
        fields = change(action.scale_place, action.statement.scale_selector)
        return [replace(action, scale_place=action.scale_place._replace(**fields))]

    return Fault("`scale_sel`", slip, forms, rebind=rebind)


def _bytes(low, high):
    return {"offsets": (8 * low, 8 * high)}


def _as_fewer_bits(_, selector):
    """As the table of fp4 and fp6 has it."""
    return _bytes(*((0, 1), (2, 3), (0, 2), (1, 3))[selector % 8 // 2])


_SCALE_SEL = [
    _place("bits 30:23 of the lane's own register are the scale", lambda *_: F32_EXPONENT._asdict()),
    _place("bits 30:23 of the right lane are the scale", lambda *_: {"offsets": F32_EXPONENT.offsets}),
    _place("each lane reads its own register", lambda *_: {"row": None}),
    _place("lanes 0 to 15 always hold the scales", lambda at, _: {"row": at.row and 0}),
    _place(
        "the other half of the wave holds them", lambda at, _: {} if at.row is None else {"row": 1 - at.row}
    ),
    _place("it is always byte 0", lambda *_: _bytes(0, 0)),
    _place(
        "bytes are counted from the top", lambda at, _: {"offsets": tuple(24 - each for each in at.offsets)}
    ),
    _place("both halves of the wave take the first's byte", lambda at, _: {"offsets": at.offsets[:1] * 2}),
    _place("the halves of the wave swap their bytes", lambda at, _: {"offsets": at.offsets[::-1]}),
    _place("8-bit codes follow the table of fp4", _as_fewer_bits, _OF_BYTES),
    _place(
        "bytes 1 and 2 change places", lambda at, _: _bytes(*((0, 2, 1, 3)[each // 8] for each in at.offsets))
    ),
    _place(
        "bit 3 counts for fp4 and fp6", lambda _, selector: _bytes(0, 0) if selector >> 3 else {}, _OF_FEWER
    ),
    _place(
        "an SGPR gives both halves of the wave one byte",
        lambda at, _: ScalePlace(at.offsets[:1] * 2)._asdict() if at.row is None else {},
    ),
]

# From an element's index, and their count, to its place.
_ORDERS = {
    "each pair swapped": lambda at, _: at ^ 1,
    "the two halves swapped": lambda at, count: at ^ count // 2,
    "the two halves interleaved": lambda at, count: 2 * at % count + 2 * at // count,
    "each four reversed": lambda at, _: at ^ 3,
    "the last two swapped": lambda at, count: at ^ (at >= count - 2),
    "the first and the last swapped": lambda at, count: {0: count - 1, count - 1: 0}.get(at, at),
}
_WIDE = {
    "Narrowing of 8 elements": "scalef32_(sr_)?pk8_.*",
    "Widening of 8 elements": "scale_pk8_.*",
    "Narrowing of 16 elements": "scalef32_(sr_)?pk16_.*",
    "Widening of 16 elements": "scale_pk16_.*",
}


def _ordered(place):
    def rebind(action):
        offsets = [each.result_offset for each in action.elements]
        return each_element(lambda _, at: {"result_offset": offsets[place(at, len(offsets))]})(action)

    return rebind


_HALVES = {
    "the halves are swapped": lambda each, _: {"seed_shift": 16 - each.seed_shift},
    "every element takes the high half": lambda *_: {"seed_shift": 0},
    "every element takes the low half": lambda *_: {"seed_shift": 16},
}
_STEPS = {
    "the seed is never stepped": lambda *_: {"seed_steps": 0},
    "it is stepped after every element": lambda _, at: {"seed_steps": at},
    "it is stepped after every four": lambda _, at: {"seed_steps": at // 4},
    "the steps start again at element 8": lambda _, at: {"seed_steps": at % 8 // 2},
    "the last pair misses its step": lambda each, _: {"seed_steps": each.seed_steps - (each.seed_steps == 7)},
}

FAULTS = [
    *_SCALE_SEL,
    *(
        Fault(subject, slip, forms, rebind=_ordered(place))
        for subject, forms in _WIDE.items()
        for slip, place in _ORDERS.items()
    ),
    *(
        Fault("Seed halves", slip, "scalef32_sr_pk(8|16)_.*", rebind=each_element(change))
        for slip, change in (_HALVES | _STEPS).items()
    ),
    *(
        Fault("16-bit packed SR", slip, "sr_pk_b?f16_f32", rebind=each_element(change))
        for slip, change in _HALVES.items()
    ),
]
