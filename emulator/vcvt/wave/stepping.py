"""Starts a wave, and runs one instruction on it."""

from collections.abc import Sequence
from dataclasses import replace

from vcvt.asm import VectorStatement, load_program
from vcvt.errors import VcvtError
from vcvt.isa import INSTRUCTIONS, Form, ScalePlace, ones
from vcvt.loader import DISPATCH_BASE, KERNARG_BASE, CodeLine, Descriptor
from vcvt.machine import Convert, Wave, banks_immediate, bind
from vcvt.wave.alu import through_dpp, types_of
from vcvt.wave.bits import TRUE, Bits, constant, per_lane, permute, select
from vcvt.wave.control import CONTROL
from vcvt.wave.crossing import CROSSING
from vcvt.wave.floating import FLOATING
from vcvt.wave.memory import MEMORY
from vcvt.wave.scalar import SCALAR
from vcvt.wave.state import B32, WaveState
from vcvt.wave.syntax import AsmLine, AsmOperand, parse_operand
from vcvt.wave.vector import VECTOR

OPERATIONS = CONTROL | SCALAR | VECTOR | FLOATING | CROSSING | MEMORY

_OUT_OF_SCOPE = {
    "matrix": ("v_mfma", "v_smfmac", "v_wmma", "v_swmmac"),
    "image": ("image_",),
    "tensor": ("tensor_",),
}


def start(
    wave: WaveState, descriptor: Descriptor, group: Sequence[Bits], index: Bits, ids: Bits, mask: Bits
) -> None:
    """The registers that a GPU sets for a workgroup's wave `index`. `ids` has x, y and z, ten bits each."""
    wave.setreg_sets_banks = descriptor.setreg_sets_banks
    pointers = {"dispatch_ptr": DISPATCH_BASE, "kernarg_segment_ptr": KERNARG_BASE}
    words = []
    for name, count in descriptor.user_sgprs:
        value = descriptor.scratch_size if name == "private_segment_size" else pointers.get(name, 0)
        words += [constant(32, value >> 32 * each) for each in range(count)]
    for place in descriptor.preloaded:
        words += wave.load_scalar(constant(64, KERNARG_BASE + 4 * place), 4)
    words += [constant(32, 0)] * (descriptor.user_sgpr_count - len(words))
    if wave.family.ids_in_ttmp:
        wave["ttmp9"], wave["ttmp7"], wave["ttmp8"] = (
            group[0],
            group[1] | group[2] << 16,
            index << 25 | 1 << 30,
        )
    else:
        words += [each for each, is_wanted in zip(group, descriptor.group_ids, strict=True) if is_wanted]
    for number, word in enumerate(words):
        wave[f"s{number}"] = word
    wave["v0"] = ids
    wave.write(parse_operand("exec"), mask, TRUE)


def step(wave: WaveState, code_line: CodeLine) -> None:
    """An instruction that vcvt cannot run stops the wave that reaches it."""
    wave.line = code_line
    try:
        if code_line.problem:
            raise VcvtError(code_line.problem)
        if "::" in code_line.text:
            _execute_pair(wave, code_line.text)
        else:
            _execute(wave, AsmLine(code_line.text, wave.setting.banks))
    except VcvtError as error:
        wave.refuse_if(TRUE, str(error))


def _execute(wave: WaveState, line: AsmLine) -> None:
    name = line.mnemonic
    if name in INSTRUCTIONS and INSTRUCTIONS[name].converts:
        _convert(wave, line)
    elif name in OPERATIONS:
        OPERATIONS[name](wave, line)
    elif name.replace("v_cmpx_", "v_cmp_") in OPERATIONS:
        _compare_to_exec(wave, line)
    else:
        kinds = [kind for kind, prefixes in _OUT_OF_SCOPE.items() if name.startswith(prefixes)]
        raise VcvtError(f"vcvt does not model {f'{kinds[0]} instructions' if kinds else name}")


def is_matrix(mnemonic: str) -> bool:
    return mnemonic.startswith(_OUT_OF_SCOPE["matrix"])


def is_modelled(mnemonic: str) -> bool:
    return AsmLine(mnemonic.replace("v_cmpx_", "v_cmp_").replace("v_dual_", "v_")).mnemonic in OPERATIONS


def signature_of(mnemonic: str) -> tuple[list[str], list[str]] | None:
    """The types of an ALU instruction's results and sources, as `Table.alu` takes them."""
    return types_of(OPERATIONS.get(mnemonic))


def _compare_to_exec(wave: WaveState, line: AsmLine) -> None:
    """On CDNA it also has a destination of its own."""
    name, _, rest = line.text.replace("v_cmpx_", "v_cmp_").partition(" ")
    compare = replace(line, text=f"{name} {rest}" if len(line.operand_texts) == 3 else f"{name} exec, {rest}")
    _execute(wave, compare)
    words = [wave[each] for each in wave.registers(compare.operand(0), wave.size // 32)]
    wave.write_words(parse_operand("exec"), words)


def _execute_pair(wave: WaveState, text: str) -> None:
    """Both halves of a VOPD instruction read their sources before either writes."""
    results = {}
    for half in text.split("::"):
        line = AsmLine(half.strip().replace("v_dual_", "v_"), wave.setting.banks)
        if line.mnemonic == "v_cndmask_b32" and len(line.operand_texts) == 3:
            line = replace(line, text=f"{line.text}, vcc_lo")
        destination = line.operand(0)
        olds = {name: wave.old(name) for name in wave.registers(destination, len(destination.registers) or 1)}
        _execute(wave, line)
        for name, old in olds.items():
            results[name], wave[name] = wave[name], old
    for name, value in results.items():
        wave[name] = value


def _routed_scale(wave: WaveState, word: Bits, place: ScalePlace) -> Bits:
    """Each lane's scale, where lanes 0 to 15 have theirs."""
    lanes = Wave(wave.size, ones(wave.size), wave.family).scale_lanes(place)
    sources = per_lane(32, [each or 0 for each in lanes])
    word = permute(word if place.reads_inactive else select(wave.active, word, 0), sources)
    offsets = per_lane(32, [place.offsets[lane // 16] for lane in range(wave.size)])
    return word.with_field(place.offsets[0], word.field(offsets, 8))


def _source(wave: WaveState, source: str | int) -> Bits:
    if isinstance(source, int):
        return constant(32, source)
    return wave.read(parse_operand(source), B32) if source.endswith(("scc", "z")) else wave[source]


def _convert(wave: WaveState, line: AsmLine) -> None:
    """With the assembler, the rules and the models that the vectors check."""
    before = wave.setting.last_sdwa if line.banks == 0 else f"s_set_vgpr_msb {banks_immediate(line.banks)}"
    text = f"{before}\n{line.text}".strip()
    program = load_program(text, wave.rules.target)
    action, statement = bind(program, wave.rules)[-1], program.statements[-1]
    assert isinstance(action, Convert)
    assert isinstance(statement, VectorStatement)
    if action.refusal or wave.setting.indexed:
        raise VcvtError(action.refusal or "vcvt does not model a conversion on indexed registers")
    wave.usage.conversions.add((text, wave.setting.mode))
    if statement.form is Form.SDWA and wave.rules["plain-widen"] == "stale":
        wave.setting = replace(wave.setting, last_sdwa=line.text)
    sources = [[_source(wave, each) for each in operand] for operand in action.sources]
    written = wave.active
    if statement.dpp:
        sources[0][0], written = through_dpp(wave, sources[0][0], statement.dpp)
    if action.scale is not None and action.scale_place.differs_by_lane:
        sources[action.scale][0] = _routed_scale(wave, sources[action.scale][0], action.scale_place)
    sources = [list(map(wave.in_active_lanes, operand)) for operand in sources]
    old = [wave.in_active_lanes(wave.old(each)) for each in action.destination]
    results = wave.convert(action, sources, old, wave.setting.mode, wave.traced)
    wave.write_words(AsmOperand(action.destination), results, written)
