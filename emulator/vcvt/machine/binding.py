"""Turns a program into actions. The rules on operands and selectors take effect here."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from vcvt.asm import (
    DWORD,
    INLINE_TEXT,
    LITERAL,
    PLAIN,
    PRESERVE,
    WORD_0,
    ConstantType,
    Program,
    ScalarStatement,
    Statement,
    VectorStatement,
    ends_program,
    inline_bits,
    to_text,
)
from vcvt.errors import VcvtError
from vcvt.isa import (
    BF16,
    BROADCAST,
    F32_EXPONENT,
    IEEE,
    KEEP_F16_RESULTS,
    KEEP_F32_RESULTS,
    WORD,
    ByRule,
    Dpp,
    Effect,
    Form,
    Operation,
    Rules,
    ScalePlace,
    Seeds,
    Slot,
    Undefined,
    find_control,
    ones,
)
from vcvt.machine.actions import Action, Banks, Bitwise, Convert, Element, GetMode, Input, SetMode
from vcvt.machine.arithmetic import resolve, with_clamp
from vcvt.machine.banks import banks_after, first_banks, in_banks, set_banks

_OMOD_EXPONENTS = (0, 1, 2, -1)


@lru_cache(maxsize=1024)
def bind(program: Program, rules: Rules) -> tuple[Action, ...]:
    actions: list[Action] = []
    last_sdwa_select, banks = 0, first_banks(program.target.family)
    for statement in takewhile(lambda statement: not ends_program(statement), program.statements):
        if isinstance(statement, ScalarStatement):
            if statement.instruction.effect is not Effect.NONE:
                actions.append(action := _bind_scalar(statement))
                if isinstance(action, SetMode):
                    banks = banks_after(banks, action, by_setreg=Slot.HWREG in statement.instruction.slots)
        elif statement.instruction.converts:
            actions.append(_bind_conversion(statement, rules, last_sdwa_select, banks))
            if statement.form is Form.SDWA:
                last_sdwa_select = statement.sdwa_select
        else:
            actions.append(_bind_bitwise(in_banks(statement, banks), rules, banks))
    return tuple(actions)


def _bind_bitwise(statement: VectorStatement, rules: Rules, banks: Banks) -> Bitwise:
    sources = tuple(_input(statement, source.code) for source in statement.sources)
    destination = _name(statement, statement.destination)
    return Bitwise(
        statement.instruction.operation, sources, destination, routing(statement.dpp, rules), banks
    )


def _name(statement: Statement, code: int) -> str:
    if code not in (names := statement.target.family.register_names):
        raise VcvtError(
            f"the registers of {statement.instruction.name} run past v{statement.target.family.vgprs - 1}"
        )
    return names[code]


def _input(statement: Statement, code: int, kind: ConstantType = PLAIN) -> Input:
    if code == LITERAL:
        return statement.literal or 0
    if special := statement.target.family.special_sources.get(code):
        return 0 if special == "null" else special
    return inline_bits(code, kind) if code in INLINE_TEXT else _name(statement, code)


def routing(dpp: Dpp | None, rules: Rules) -> Dpp | None:
    if dpp is None or dpp.is_dpp8:
        return dpp
    if dpp.fetch_inactive and rules["fi-out-of-bounds"] == "zero":
        return replace(dpp, bound_ctrl=True)
    found = find_control(dpp.control, rules.target.family)
    if found and found[0] is BROADCAST and rules["row-bcast"] == "out-of-bounds":
        return replace(dpp, bounded_broadcast=True)
    return dpp


def _bind_scalar(statement: ScalarStatement) -> Action:
    effect, last_slot = statement.instruction.effect, statement.instruction.slots[-1]
    if effect is Effect.SET_BANKS:
        return set_banks(statement.immediate)
    register = _name(statement, statement.register)
    offset, width = statement.mode_field
    mask = (ones(width) << offset) & WORD
    if effect is Effect.GET_MODE:
        return GetMode(offset, mask, register)
    source = {
        Slot.REGISTER: register,
        Slot.SOURCE: _input(statement, statement.source),
        Slot.LITERAL: statement.literal or 0,
        Slot.IMMEDIATE: (statement.immediate ^ 0x8000) - 0x8000 & WORD,
    }[last_slot]
    if effect is Effect.SET_MODE:
        return SetMode(offset, mask, source)
    return Bitwise(Operation.MOVE if effect is Effect.MOVE else Operation.REVERSE, (source,), register)


def _bind_conversion(written: VectorStatement, rules: Rules, last_sdwa_select: int, banks: Banks) -> Convert:
    statement, instruction = in_banks(written, banks), written.instruction
    if statement.clamp and statement.encoding.format_clamp:
        instruction = with_clamp(instruction, rules) or instruction
    result = instruction.result
    source_offset, source_mask = _source_field(statement, rules, last_sdwa_select)
    place = _scale_place(statement, rules)
    reason = place.reason if isinstance(place, Undefined) else _refusal(statement, rules)
    action = Convert(
        written,
        instruction,
        rules,
        sources=tuple(_operand(statement, index, rules) for index in range(len(statement.sources))),
        destination=tuple(_name(statement, statement.destination + step) for step in range(result.registers)),
        elements=tuple(_elements(statement, rules, source_offset)),
        source_format=rules.format(instruction.sources[0].format or ""),
        result_format=rules.format(result.format or ""),
        kept_mask=_kept_mask(statement, rules),
        source_mask=source_mask,
        refusal=reason and f"{to_text(written)!r}: {reason}",
        dpp=routing(statement.dpp, rules),
        scale_place=F32_EXPONENT if isinstance(place, Undefined) else place,
        uses_scale_mantissa=resolve(instruction.numerics.uses_scale_mantissa, rules),
        banks=banks,
    )
    if (choice := _output_choice(statement, rules)) in ("applied", "ordinary"):
        keeps_results = KEEP_F16_RESULTS if result.format == "f16" else KEEP_F32_RESULTS
        blockers = IEEE | keeps_results if statement.omod and choice == "ordinary" else 0
        exponent = _OMOD_EXPONENTS[statement.omod]
        return replace(action, clamp=statement.clamp, omod_exponent=exponent, omod_blockers=blockers)
    return action


def _output_choice(statement: VectorStatement, rules: Rules) -> str:
    """What clamp and omod do to the result."""
    encoding = statement.encoding
    return rules[encoding.output_rule] if encoding.output_modifiers else "ignored"


def _elements(statement: VectorStatement, rules: Rules, source_offset: int) -> Iterator[Element]:
    instruction, numerics = statement.instruction, statement.instruction.numerics
    first, result, data = instruction.sources[0], instruction.result, instruction.data_sources
    has_own_seed = resolve(numerics.seeds, rules) is Seeds.WHOLE
    for index in range(result.elements):
        place, turn = divmod(index, len(data))
        source = statement.sources[data[turn]]
        modified = resolve(numerics.modifies if place == 0 else numerics.modifies_pair, rules)
        yield Element(
            data[turn],
            # Past the top of its register, an element wraps to bits that `source_mask` has cleared.
            source_offset=(source_offset + place * first.element_width) % (32 * first.registers),
            result_offset=statement.result_part * result.width + index * result.element_width,
            absolute=source.absolute and modified,
            negate=source.negate and modified,
            seed_steps=index if has_own_seed else index // 2,
            seed_shift=0 if has_own_seed or index % 2 else 16,
        )


def _scale_place(statement: VectorStatement, rules: Rules) -> ScalePlace | Undefined:
    if (index := statement.instruction.scale_source) is None:
        return F32_EXPONENT
    place = statement.instruction.sources[index].places[statement.scale_selector]
    while isinstance(place, ByRule):
        place = place.values[rules[place.rule]]
    if isinstance(place, ScalePlace) and not statement.sources[index].is_vgpr:
        return ScalePlace(place.offsets)  # every lane has the same word
    return place


def _kept_mask(statement: VectorStatement, rules: Rules) -> int:
    width = statement.instruction.result.width
    if statement.form is Form.SDWA:
        keeps = statement.sdwa_unused == PRESERVE and statement.sdwa_destination != DWORD
    else:
        keeps = resolve(statement.instruction.numerics.keeps_rest, rules)
    return WORD & ~(ones(width) << (statement.result_part * width)) if keeps and width < 32 else 0


def _operand(statement: VectorStatement, index: int, rules: Rules) -> tuple[Input, ...]:
    code, kind = statement.sources[index].code, statement.constant_type(index)
    count = statement.instruction.sources[index].registers
    if kind.format is BF16 and code in INLINE_TEXT and rules["bf16-constant"] == "f32":
        kind = PLAIN
    registers = tuple(_input(statement, code + step, kind) for step in range(count))
    is_half = kind != PLAIN and (code != LITERAL or kind.width == 16)
    if is_half and isinstance(registers[0], int) and rules["constant-high-half"] == "repeated":
        return ((registers[0] & 0xFFFF) * 0x10001,)
    return registers


def _is_plain_widening(statement: VectorStatement) -> bool:
    return (
        statement.encoding.sdwa
        and statement.form is not Form.SDWA
        and statement.instruction.sources[0].width == 8
    )


def _source_field(statement: VectorStatement, rules: Rules, last_sdwa_select: int) -> tuple[int, int]:
    """Where the first source's data starts, and which of its bits get through."""
    width = statement.instruction.sources[0].width
    if statement.form is Form.SDWA and statement.encoding.ordinary_sdwa:
        return 16 * (statement.sdwa_select == WORD_0 + 1), WORD
    if statement.form is Form.SDWA:
        select = statement.sdwa_select
    elif rules["plain-widen"] == "stale" and _is_plain_widening(statement):
        select = last_sdwa_select
    else:
        return statement.source_part * width * resolve(
            statement.instruction.numerics.selects_source, rules
        ), WORD
    if rules["sdwa-mismatch"] == "pseudo-code":
        if width == 8:
            return (8 * select if select < WORD_0 else 0), WORD
        return (16 if select & 3 == 1 else 0), WORD
    if select == DWORD:
        return 0, WORD
    return (8 * select, 0xFF << (8 * select)) if select < WORD_0 else (16 * (select - WORD_0), WORD)


def _overlaps(statement: VectorStatement) -> bool:
    first, count = statement.destination, statement.instruction.result.registers
    pairs = zip(statement.sources, statement.instruction.sources, strict=True)
    return any(first - operand.registers < source.code < first + count for source, operand in pairs)


def _has_scalar_scale(statement: VectorStatement) -> bool:
    if (index := statement.instruction.scale_source) is None:
        return False
    return not statement.sources[index].is_vgpr and statement.sources[index].code not in INLINE_TEXT


def _refusal(statement: VectorStatement, rules: Rules) -> str | None:
    is_restricted = rules["scalar-source"] == "undefined"
    needs_vgprs = is_restricted and statement.target.name in statement.instruction.vgprs_only_on
    if (statement.clamp or statement.omod) and _output_choice(statement, rules) == "refuse":
        reason = (
            "clamp and omod assemble here, but what they do to this conversion is unknown; "
            "to assume an answer, set the rule clamp-omod to ignored, applied or ordinary"
        )
    elif statement.instruction.multi_pass and _overlaps(statement):
        reason = "this form writes in several passes, so its destination must not overlap a source"
    elif needs_vgprs and not all(source.is_vgpr for source in statement.sources):
        reason = (
            "under the rule scalar-source=undefined, this instruction reads only VGPRs; put its sources in "
            "VGPRs"
        )
    elif is_restricted and _has_scalar_scale(statement):
        reason = "under the rule scalar-source=undefined, a scale is a VGPR or an inline constant"
    elif rules["plain-widen"] == "undefined" and _is_plain_widening(statement):
        reason = "under the rule plain-widen=undefined, this form has no result; use _sdwa"
    else:
        return None
    return reason
