"""What the encodings allow, whether a statement came from text or from machine code."""

from vcvt.asm.constants import INLINE_TEXT, LITERAL
from vcvt.asm.statements import DWORD, PAD, PRESERVE, WORD_0, ScalarStatement, VectorStatement, scatter
from vcvt.errors import VcvtError
from vcvt.isa import (
    BANK,
    FIRST_VGPR,
    MODE_REGISTER,
    NEW_BROADCAST,
    WORD,
    Dpp,
    Form,
    Operand,
    Slot,
    Target,
    find_control,
)


def validate_vector(statement: VectorStatement) -> None:
    _check_tuple(statement.destination, statement.instruction.result, statement.target)
    _check_sources(statement)
    _check_selectors(statement)
    if statement.form is Form.SDWA and statement.encoding.ordinary_sdwa:
        _check_ordinary_sdwa(statement)
    if statement.dpp:
        _check_dpp(statement, statement.dpp)
    if statement.form is Form.SHORT:
        _check_short_form(statement)
    elif statement.literal is not None and not statement.target.family.vop3_literals:
        raise VcvtError(
            f"this form takes no literal on {statement.target.name}; "
            "put the value in a register, or use an inline constant"
        )


def validate_scalar(statement: ScalarStatement) -> None:
    slots, target = statement.instruction.slots, statement.target
    if Slot.DESTINATION in slots or Slot.REGISTER in slots:
        _check_scalar_register(statement.register, target)
    if Slot.SOURCE in slots and statement.source not in INLINE_TEXT and statement.source != LITERAL:
        _check_scalar_register(statement.source, target)
    if Slot.PAIR in slots and (statement.source % 2 or statement.source >= target.family.sgprs):
        raise VcvtError("expected an even-aligned pair of SGPRs, such as s[30:31]")
    if Slot.HWREG in slots and statement.immediate & 0x3F != MODE_REGISTER:
        raise VcvtError(f"only hardware register 1, {target.family.mode_names[0]}, is modelled")


def _check_scalar_register(code: int, target: Target) -> None:
    if code >= FIRST_VGPR:
        raise VcvtError("a scalar instruction cannot use a VGPR")
    if special := target.family.special_sources.get(code):
        raise VcvtError(f"{special} is no register that vcvt models in a scalar instruction's machine code")
    if code not in target.family.register_names:
        raise VcvtError(f"operand code {code} is no register or constant that vcvt models on {target.name}")


def _check_tuple(code: int, operand: Operand, target: Target) -> None:
    if code < FIRST_VGPR:
        raise VcvtError("the destination, and any register tuple, must be VGPRs")
    if code + operand.registers > FIRST_VGPR + target.family.vgprs:
        raise VcvtError(f"the registers run past v{target.family.vgprs - 1}")
    if code >= FIRST_VGPR + BANK:
        raise VcvtError(
            "an instruction names only v0 to v255; s_set_vgpr_msb makes them stand for higher ones"
        )
    if operand.registers > 1 and target.family.aligned_tuples and code % 2:
        raise VcvtError(f"a register tuple must start at an even register on {target.name}")


def _check_sources(statement: VectorStatement) -> None:
    instruction, target = statement.instruction, statement.target
    scalars = set()
    for index, (source, operand) in enumerate(zip(statement.sources, instruction.sources, strict=True)):
        if (source.absolute or source.negate) and not operand.modifiers:
            raise VcvtError(f"source {index} of {instruction.name} takes no abs or neg")
        if operand.vgprs_only and not source.is_vgpr:
            raise VcvtError(f"source {index} of {instruction.name} must be in VGPRs")
        if source.is_vgpr or operand.registers > 1:
            _check_tuple(source.code, operand, target)
        elif special := target.family.special_sources.get(source.code):
            scalars |= {source.code} if special != "null" else set()
        elif source.code == LITERAL:
            scalars.add(LITERAL)
            width, literal = statement.literal_width(index), statement.literal
            is_negative = statement.encoding.word_constants and (literal or 0) >> 15 == WORD >> 15
            if literal is None or (literal >> width and not is_negative):
                raise VcvtError(f"source {index} needs a literal of at most {width} bits")
        elif source.code not in INLINE_TEXT:
            _check_scalar_register(source.code, target)
            scalars.add(source.code)
        elif not statement.constant_type(index).has_inline:
            raise VcvtError(f"source {index} of {instruction.name} takes a literal, but no inline constant")
    if len(scalars) > target.family.scalar_sources:
        raise VcvtError(
            f"{target.name} reads at most {target.family.scalar_sources} distinct SGPR or literal "
            "in one instruction (the constant bus limit)"
        )


def _check_selectors(statement: VectorStatement) -> None:
    name, encoding, form = statement.instruction.name, statement.encoding, statement.form
    if (statement.omod or (statement.clamp and not encoding.format_clamp)) and not encoding.output_modifiers:
        raise VcvtError(f"{name} takes no clamp or omod on {statement.target.name}")
    listed = statement.instruction.op_sel_list(statement.target.family)
    if statement.op_sel & ~scatter(-1, (*listed, *encoding.byte_bits, *encoding.scale_bits)):
        raise VcvtError(f"{name} has no use for OP_SEL {statement.op_sel:#06b} on {statement.target.name}")
    if statement.sdwa_select > DWORD or (statement.sdwa_select != DWORD and form is not Form.SDWA):
        raise VcvtError(f"SRC0_SEL {statement.sdwa_select} is no selector of this form")


def _check_short_form(statement: VectorStatement) -> None:
    first, *others = statement.sources
    if any(not source.is_vgpr for source in others):
        raise VcvtError("the second source of an _e32 form must be a VGPR")
    if statement.op_sel & scatter(-1, statement.encoding.byte_bits):
        raise VcvtError("an _e32 form takes no byte_sel")
    if statement.has_half_source and first.code >= FIRST_VGPR + 128:
        raise VcvtError("a 16-bit source of an _e32 form reaches only v0 to v127")
    if statement.has_half_result and statement.destination >= FIRST_VGPR + 128:
        raise VcvtError("a 16-bit destination of an _e32 form reaches only v0 to v127")
    if (first.absolute or first.negate) and (statement.dpp is None or statement.dpp.is_dpp8):
        raise VcvtError("an _e32 form takes no abs or neg")


def _check_ordinary_sdwa(statement: VectorStatement) -> None:
    instruction = statement.instruction
    fields = (
        (instruction.sources[0], statement.sdwa_select),
        (instruction.result, statement.sdwa_destination),
    )
    fits = all((WORD_0 if operand.width == 16 else DWORD) <= select <= DWORD for operand, select in fields)
    if not fits or statement.sdwa_unused not in (PAD, PRESERVE):
        raise VcvtError(
            f"vcvt models the SDWA of {instruction.name} only with selectors that hold its operands, "
            "and without UNUSED_SEXT"
        )


def _check_dpp(statement: VectorStatement, dpp: Dpp) -> None:
    target, name = statement.target, statement.instruction.name
    is_pair, is_new = statement.instruction.result.registers > 1, target.family.new_dpp
    is_scaled = statement.instruction.scale_source is not None
    if (statement.form is Form.VOP3 and not is_new) or (is_pair and is_new) or is_scaled:
        raise VcvtError(f"this form of {name} takes no DPP on {target.name}")
    if (dpp.is_dpp8 or dpp.fetch_inactive) and not is_new:
        raise VcvtError(f"{target.name} has neither DPP8 nor fi")
    if not statement.sources[0].is_vgpr or statement.literal is not None:
        raise VcvtError("DPP needs a VGPR as the first source, and takes no literal")
    if dpp.is_dpp8:
        if dpp != Dpp(dpp.control, is_dpp8=True, fetch_inactive=dpp.fetch_inactive):
            raise VcvtError("DPP8 takes no row_mask, bank_mask or bound_ctrl")
    elif (found := find_control(dpp.control, target.family)) is None:
        raise VcvtError(f"{dpp.control:#x} is no DPP control of {target.name}")
    elif is_pair and found[0] is not NEW_BROADCAST:
        raise VcvtError(f"the only DPP control that {name} takes is row_newbcast")
