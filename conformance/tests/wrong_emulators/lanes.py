"""Faults of EXEC and DPP. Those that cite goc's hashes each break a rule that its hash of DPP needs."""

from dataclasses import replace

from vcvt.isa import CONTROLS, find_control, ones
from wrong_emulators.arithmetic import HASHES
from wrong_emulators.fault import ALL, SLIP, WITH_DPP8, Fault, chips

_CONTROLS = {control.name: control for control in CONTROLS}


def _dpp(subject, slip, change, on=ALL, source=HASHES):
    """`change` gives new fields for a Dpp."""

    def route(wave, dpp):
        return wave.route(dpp and replace(dpp, **change(wave, dpp)))

    return Fault(subject, slip, route=route, on=on, sources=(source,))


def _mistaken(name, other, source=SLIP):
    def change(wave, dpp):
        is_meant = not dpp.is_dpp8 and find_control(dpp.control, wave.family)[0].name == name
        return (
            {"control": dpp.control + _CONTROLS[other].first_code - _CONTROLS[name].first_code}
            if is_meant
            else {}
        )

    on = chips(lambda target: target.family in _CONTROLS[name].families)
    return _dpp("DPP", f"`{name}` acts as `{other}`", change, on, source)


def _selectors_reversed(count, width):
    def change(_, dpp):
        picks = [dpp.control >> width * place & ones(width) for place in range(count)]
        control = sum(pick << width * place for place, pick in enumerate(reversed(picks)))
        return (
            {"control": control} if dpp.is_dpp8 == (count == 8) and dpp.control >> count * width == 0 else {}
        )

    return change


def _writes_inactive(wave, dpp):
    route, every = wave.route(dpp), replace(wave, exec_mask=ones(wave.size)).route(dpp)
    written = (
        route.written[lane] if wave.is_active(lane) else every.written[lane] for lane in range(wave.size)
    )
    return route._replace(written=tuple(written))


def _low_exec_twice(wave, dpp):
    low = wave.exec_mask & ones(32)
    return replace(wave, exec_mask=low << 32 | low).route(dpp)


def _exec_reversed(wave, dpp):
    return replace(wave, exec_mask=int(f"{wave.exec_mask:0{wave.size}b}"[::-1], 2)).route(dpp)


def _dpp8_skips(wave, dpp):
    route = wave.route(dpp)
    written = tuple(writes and source is not None for source, writes in zip(*route, strict=True))
    return route._replace(written=written) if dpp and dpp.is_dpp8 else route


FAULTS = [
    Fault("EXEC", "inactive lanes are written", route=_writes_inactive, sources=(HASHES,)),
    Fault("EXEC", "lane 0 is its top bit", route=_exec_reversed),
    Fault(
        "EXEC",
        "lanes 32 to 63 follow its low half",
        route=_low_exec_twice,
        on=chips(lambda target: 64 in target.waves),
    ),
    _dpp("EXEC", "DPP reads inactive lanes", lambda *_: {"fetch_inactive": True}),
    _dpp("EXEC", "`fi:1` is ignored", lambda *_: {"fetch_inactive": False}, WITH_DPP8),
    Fault(
        "EXEC",
        "DPP8 writes nothing for an inactive source",
        route=_dpp8_skips,
        on=WITH_DPP8,
        sources=(HASHES,),
    ),
    Fault("DPP", "is ignored", route=lambda wave, _: wave.route(None), sources=(HASHES,)),
    _dpp("DPP", "`bound_ctrl` is ignored", lambda *_: {"bound_ctrl": False}),
    _dpp("DPP", "`bound_ctrl` is always set", lambda *_: {"bound_ctrl": True}),
    _dpp("DPP", "`row_mask` is ignored", lambda *_: {"row_mask": 0xF}),
    _dpp("DPP", "`bank_mask` is ignored", lambda *_: {"bank_mask": 0xF}),
    _dpp(
        "DPP", "the masks are swapped", lambda _, dpp: {"row_mask": dpp.bank_mask, "bank_mask": dpp.row_mask}
    ),
    _mistaken("row_shl", "row_shr", source=HASHES),
    _mistaken("row_xmask", "row_share", HASHES),
    _mistaken("row_shr", "row_ror"),
    _mistaken("row_mirror", "row_half_mirror"),
    _mistaken("wave_shl", "wave_rol"),
    _mistaken("wave_ror", "wave_rol"),
    _dpp("DPP", "`quad_perm` is read backwards", _selectors_reversed(4, 2), source=SLIP),
    _dpp("DPP", "DPP8 is read backwards", _selectors_reversed(8, 3), WITH_DPP8),
]
