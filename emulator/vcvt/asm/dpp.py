"""DPP's text and its word of machine code."""

from dataclasses import replace

from vcvt.asm.scanner import Scanner
from vcvt.errors import VcvtError
from vcvt.isa import CONTROLS, QUAD_PERM, Dpp, Family, find_control

# In place of the first source's code.
DPP16_MARK, DPP8_MARK, DPP8_FETCH_MARK = MARKS = (0xFA, 0xE9, 0xEA)

CONTROL_WORDS = ("dpp8", *(control.name for control in CONTROLS))
OPTION_WORDS = ("row_mask", "bank_mask", "bound_ctrl", "fi")
DPP_WORDS = (*CONTROL_WORDS, *OPTION_WORDS)


def dpp_mark(dpp: Dpp) -> int:
    return (DPP8_FETCH_MARK if dpp.fetch_inactive else DPP8_MARK) if dpp.is_dpp8 else DPP16_MARK


def dpp_word(dpp: Dpp) -> int:
    """Without the source register and its modifiers."""
    if dpp.is_dpp8:
        return dpp.control << 8
    flags = (dpp.fetch_inactive << 18) | (dpp.bound_ctrl << 19)
    return (dpp.control << 8) | flags | (dpp.bank_mask << 24) | (dpp.row_mask << 28)


def decode_dpp(mark: int, word: int) -> Dpp:
    if mark != DPP16_MARK:
        return Dpp(word >> 8, is_dpp8=True, fetch_inactive=mark == DPP8_FETCH_MARK)
    return Dpp(
        (word >> 8) & 0x1FF,
        False,
        word >> 28,
        (word >> 24) & 15,
        bool((word >> 19) & 1),
        bool((word >> 18) & 1),
    )


def dpp_text(dpp: Dpp, family: Family) -> str:
    fetch = " fi:1" if dpp.fetch_inactive else ""
    if dpp.is_dpp8 or (found := find_control(dpp.control, family)) is None:
        return f"dpp8:{_list_text(dpp.control, 8, 3)}{fetch}"
    control, argument = found
    shown = _list_text(argument, 4, 2) if control is QUAD_PERM else str(argument)
    name = control.name if control.arguments == (0,) else f"{control.name}:{shown}"
    masks = f"row_mask:{dpp.row_mask:#x} bank_mask:{dpp.bank_mask:#x}"
    bound = " bound_ctrl:1" if dpp.bound_ctrl else ""
    return f"{name} {masks}{bound}{fetch}"


def _list_text(packed: int, count: int, width: int) -> str:
    return f"[{','.join(str((packed >> (width * place)) & (1 << width) - 1) for place in range(count))}]"


def parse_dpp(scanner: Scanner, word: str, dpp: Dpp | None) -> Dpp:
    """Reads what follows one of DPP's words, and adds it to what came before."""
    dpp = dpp or Dpp(0)
    control = next((each for each in CONTROLS if each.name == word), None)
    if control and scanner.target.family not in control.families:
        raise VcvtError(f"{scanner.target.name} has no {word}")
    if control and control.arguments == (0,):
        return replace(dpp, control=control.first_code)
    scanner.need(":", f"':' after {word}")
    if word == "dpp8":
        return replace(dpp, control=_parse_list(scanner, word, 8, 3), is_dpp8=True)
    if control is QUAD_PERM:
        return replace(dpp, control=_parse_list(scanner, word, 4, 2))
    if control:
        argument = scanner.integer(word, control.arguments[0], control.arguments[-1])
        if argument not in control.arguments:
            raise VcvtError(f"{word} is {' or '.join(map(str, control.arguments))}")
        return replace(dpp, control=control.first_code + control.arguments.index(argument))
    number = scanner.integer(word, 0, 15 if word.endswith("_mask") else 1)
    if word == "bound_ctrl":  # on CDNA, LLVM sets the bit for 0 as well as for 1
        return replace(dpp, bound_ctrl=bool(number) or not scanner.target.family.new_dpp)
    if word == "fi":
        return replace(dpp, fetch_inactive=bool(number))
    return replace(dpp, row_mask=number) if word == "row_mask" else replace(dpp, bank_mask=number)


def _parse_list(scanner: Scanner, word: str, count: int, width: int) -> int:
    packed = 0
    for place in range(count):
        scanner.need("," if place else r"\[", f"a list of {count} lanes after {word}:")
        packed |= scanner.integer(f"a lane of {word}", 0, (1 << width) - 1) << (width * place)
    scanner.need(r"\]", f"']' after {count} lanes")
    return packed
