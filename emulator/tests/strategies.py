"""Hypothesis strategies for inputs, rules and statements."""

from dataclasses import replace

from hypothesis import assume
from hypothesis import strategies as st

from vcvt import VcvtError
from vcvt.asm import (
    DWORD,
    INLINE_TEXT,
    LITERAL,
    ScalarStatement,
    Source,
    VectorStatement,
    validate_vector,
)
from vcvt.asm.validate import validate_scalar
from vcvt.isa import CONTROLS, INSTRUCTIONS, RULES, SCALAR_INSTRUCTIONS, TARGETS, Dpp, Form, Slot

ARCHS = [target.name for target in TARGETS]

archs = st.sampled_from(ARCHS)
targets = st.sampled_from(TARGETS)
formats = st.sampled_from(["fp8", "bf8"])
words = st.integers(0, 0xFFFFFFFF) | st.sampled_from([0, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF])
rule_choices = st.fixed_dictionaries(
    {},
    optional={
        name: st.sampled_from([choice.name for choice in rule.choices]) for name, rule in RULES.items()
    },
)


@st.composite
def f32_bits(draw):
    """Mostly within the 8-bit formats' range, and next to a tie or an exact value."""
    exponent = draw(st.integers(85, 144) | st.sampled_from([0, 1, 254, 255]))
    mantissa = draw(st.integers(0, 31)) << 18
    nudge = draw(st.integers(-2, 2) | st.integers(0, (1 << 18) - 1))
    return draw(st.integers(0, 1)) << 31 | ((exponent << 23) + mantissa + nudge) & 0x7FFFFFFF


def _valid(statement, validate):
    try:
        validate(statement)
    except VcvtError:
        assume(False)
    return statement


def _scalar_codes(target):
    return st.sampled_from([code for code in target.family.register_names if code < 256])


@st.composite
def dpps(draw, target):
    fetch = target.family.new_dpp and draw(st.booleans())
    if target.family.new_dpp and draw(st.booleans()):
        return Dpp(draw(st.integers(0, (1 << 24) - 1)), is_dpp8=True, fetch_inactive=fetch)
    control = draw(st.sampled_from([each for each in CONTROLS if target.family in each.families]))
    code = control.first_code + draw(st.integers(0, len(control.arguments) - 1))
    masks = st.just(15) | st.integers(0, 15)
    return Dpp(code, False, draw(masks), draw(masks), draw(st.booleans()), fetch)


@st.composite
def vector_statements(draw, target, vgprs=256, dpp=None):
    """`dpp` is True for always, False for never. A register tuple may reach past the first `vgprs`."""
    has_dpp = draw(st.integers(0, 4)) == 0 if dpp is None else dpp
    fitting = [each for each in INSTRUCTIONS.values() if each.exists_on(target)]
    if dpp is False:  # the caller has no whole wave
        fitting = [each for each in fitting if not each.encodings[target.family].scale_bits]
    if has_dpp and not target.family.new_dpp:
        fitting = [each for each in fitting if Form.SHORT in each.encodings[target.family].forms]
    instruction = draw(
        st.sampled_from([each for each in fitting if not has_dpp or each.scale_source is None])
    )
    encoding = instruction.encodings[target.family]
    form = Form.SHORT if has_dpp and not target.family.new_dpp else draw(st.sampled_from(encoding.forms))

    def vgpr(operand):
        return st.integers(256, 255 + min(vgprs, 257 - operand.registers)).map(
            lambda code: code & ~(operand.registers > 1)
        )

    def source(operand, is_first):
        codes = vgpr(operand)
        if (
            operand.registers == 1
            and not operand.vgprs_only
            and not (has_dpp and (is_first or form is Form.SHORT))
        ):
            codes |= vgpr(operand) | _scalar_codes(target) | st.sampled_from(list(INLINE_TEXT))
            if not has_dpp and (form is Form.SHORT or target.family.vop3_literals):
                codes |= st.just(LITERAL)
        takes_modifiers = operand.modifiers and (form is not Form.SHORT or has_dpp)
        return Source(draw(codes), *(takes_modifiers and draw(st.booleans()) for _ in range(2)))

    sources = tuple(source(operand, index == 0) for index, operand in enumerate(instruction.sources))
    destination = 256 + 40 if instruction.multi_pass and vgprs < 256 else draw(vgpr(instruction.result))
    statement = VectorStatement(
        instruction, target, form, destination, sources, dpp=draw(dpps(target)) if has_dpp else None
    )
    if any(source.code == LITERAL for source in sources):
        width = statement.literal_width(0)
        statement = replace(statement, literal=draw(words | f32_bits()) % (1 << width))
    if form is Form.VOP3 or (encoding.half_registers and sources[0].is_vgpr):
        statement = replace(
            statement,
            op_sel=sum(draw(st.booleans()) << bit for bit in (*encoding.selector_bits, *encoding.scale_bits)),
        )
    if form is Form.SDWA and encoding.ordinary_sdwa:
        select, place = (
            draw(st.integers(4 if each.width == 16 else DWORD, DWORD))
            for each in (instruction.sources[0], instruction.result)
        )
        statement = replace(
            statement, sdwa_select=select, sdwa_destination=place, sdwa_unused=draw(st.sampled_from([0, 2]))
        )
    elif form is Form.SDWA:
        statement = replace(statement, sdwa_select=draw(st.integers(0, DWORD)))
    if form is not Form.SHORT and encoding.output_modifiers and draw(st.booleans()):
        statement = replace(statement, clamp=draw(st.booleans()), omod=draw(st.integers(0, 3)))
    if form is Form.VOP3 and encoding.format_clamp:
        statement = replace(statement, clamp=draw(st.booleans()))
    return _valid(statement, validate_vector)


@st.composite
def scalar_statements(draw, target):
    own = (each for each in reversed(SCALAR_INSTRUCTIONS.values()) if each.exists_on(target))
    # Of two names for one opcode, the decoder gives the first.
    by_opcode = {(each.layout, each.opcodes[target.family]): each for each in own}
    instruction = draw(st.sampled_from(list(by_opcode.values())))
    fields = {}
    for slot in instruction.slots:
        if slot in (Slot.DESTINATION, Slot.REGISTER):
            fields["register"] = draw(_scalar_codes(target))
        elif slot is Slot.SOURCE:
            fields["source"] = draw(
                _scalar_codes(target) | st.sampled_from(list(INLINE_TEXT)) | st.just(LITERAL)
            )
        elif slot is Slot.PAIR:
            fields["source"] = 2 * draw(st.integers(0, 50))
        elif slot is Slot.HWREG:
            fields["immediate"] = 1 | draw(st.integers(0, 1023)) << 6
        elif slot is Slot.IMMEDIATE:
            fields["immediate"] = draw(st.integers(0, 0xFFFF) | st.integers(0, 0x7FF))
        if slot is Slot.LITERAL or fields.get("source") == LITERAL:
            fields["literal"] = draw(words)
    return _valid(ScalarStatement(instruction, target, **fields), validate_scalar)


def statements(target):
    return vector_statements(target) | vector_statements(target) | scalar_statements(target)
