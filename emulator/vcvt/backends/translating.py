"""Turns a kernel into one LLVM function for a whole wave, by running its instructions on Symbols.

A wave's branches are scalar, so they become the function's own. With barriers the function is a coroutine.
"""

from collections.abc import Callable, Sequence
from importlib import resources
from string import Template
from typing import NamedTuple

from llvmlite import ir
from llvmlite.binding import llvm_version_info

from vcvt.backends.context import OFFSETS, ROW
from vcvt.backends.dispatch import Stop, Variant
from vcvt.backends.function_writer import FunctionWriter, Subroutine
from vcvt.errors import VcvtError
from vcvt.loader import IMAGE_BASE, KERNARG_BASE, WINDOW_BITS, KernelCode
from vcvt.machine import Convert
from vcvt.simd import BLOCK, conversion_function
from vcvt.wave import (
    Access,
    Bits,
    Problem,
    Setting,
    Symbol,
    Usage,
    WaveState,
    ballot,
    constant,
    is_vector,
    permute,
    start,
    step,
)

MAX_COMPILED_INSTRUCTIONS = 100_000

_LIKELY = ", !prof !0"
_COROUTINE = f"""
  %is_asked = icmp eq ptr %frame, null
  br i1 %is_asked, label %measure, label %begin
measure:
  %frame_size = call i64 @llvm.coro.size.i64()
  call void @put(ptr %context, i64 {OFFSETS["frame_size"]}, i64 %frame_size)
  ret ptr null
begin:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %frame)"""
_COROUTINE_END = (
    f"call {'void' if llvm_version_info >= (22,) else 'i1'} @llvm.coro.end(ptr %handle, i1 false, token none)"
)


class Translation(NamedTuple):
    text: str
    sites: list[Stop]  # where a wave may stop; the compiled code gives their index, from 1
    usage: Usage


def translate(code: KernelCode, variant: Variant, avx2: bool) -> Translation:
    return _CompiledWave(code, variant, avx2).translate()


class _CompiledWave(WaveState):
    def __init__(self, code: KernelCode, variant: Variant, avx2: bool) -> None:
        size = code.descriptor.wave_size
        super().__init__(size, variant.rules, variant.error, Setting(code.descriptor.mode), Usage())
        self._code, self._variant, self._avx2, self._out = code, variant, avx2, FunctionWriter(size, {})
        self._types: dict[str, str] = {}  # of the registers that it uses
        self._known: dict[str, Bits] = {}  # their values in this block
        self._blocks: dict[tuple[int, Setting], str] = {}
        self._pending: list[tuple[int, Setting]] = []
        self._scanned, self._targets, self._returns = set[int](), set[int](), set[int]()
        self._jumps: list[tuple[str, str, Setting, bool, int]] = []  # to computed addresses
        self._sites: list[Stop] = []
        self._subroutines: dict[tuple[object, ...], Subroutine] = {}
        self._conversions, self._functions = ir.Module(), dict[tuple[Convert, int], str]()
        self._has_barriers, self._is_open, self._instructions = False, True, 0

    def translate(self) -> Translation:
        out = self._out
        ids = out.effect(f"getelementptr {out.type(32, True)}, ptr %item_ids, i64 %wave")
        ids = out.effect(f"load {out.type(32, True)}, ptr {ids}, align 4")
        mask = out.bits(
            64, out.effect(f"load i64, ptr {out.effect('getelementptr i64, ptr %masks, i64 %wave')}")
        )
        mask = constant(64, -1) if self._variant.has_full_waves else mask
        group, index = [out.bits(32, f"%{axis}") for axis in "xyz"], out.bits(64, "%wave").to(32)
        start(self, self._code.descriptor, group, index, out.bits(32, ids, True), mask.to(self.size))
        self._scan(self._code.entry)
        self._run_from(self._code.entry)
        while self._pending or self._add_jump_targets():
            address, self.setting = self._pending.pop()
            self._begin(self._blocks[address, self.setting])
            self._run_from(address)
        out.line("unreachable")
        for label, address_text, setting, is_call, site in self._jumps:
            cases = (
                f"i64 {IMAGE_BASE + each}, label %{self._blocks[each, setting]}"
                for each in self._jump_targets(is_call)
            )
            out.label(label)
            out.line(f"switch i64 {address_text}, label %stop{site} [{' '.join(cases)}]")
        return Translation(self._module(), self._sites, self.usage)

    def _run_from(self, address: int) -> None:
        while self._is_open:
            self._instructions += 1
            if self._instructions > MAX_COMPILED_INSTRUCTIONS:
                raise VcvtError(f"the kernel is over the limit of {MAX_COMPILED_INSTRUCTIONS:,} instructions")
            step(self, line := self._code.image.line_at(address))
            address = line.next
            if self._is_open and address in self._targets:
                self._close(f"br label %{self._block(address, self.setting)}")

    def _scan(self, root: int) -> None:
        """Finds the targets of branches first, so that no instruction is compiled twice."""
        addresses = [root]
        while addresses and len(self._scanned) <= MAX_COMPILED_INSTRUCTIONS:
            if (address := addresses.pop()) not in self._scanned:
                self._scanned.add(address)
                line = self._code.image.line_at(address)
                if line.target is not None:
                    self._targets.add(line.target)
                    addresses.append(line.target)
                if not (
                    line.problem or line.text.startswith(("s_branch", "s_endpgm", "s_setpc", "s_code_end"))
                ):
                    addresses.append(line.next)

    def _block(self, address: int, setting: Setting) -> str:
        if (address, setting) not in self._blocks:
            self._blocks[address, setting] = self._out.name("block")
            self._pending.append((address, setting))
            self._targets.add(address)
            self._scan(address)
        return self._blocks[address, setting]

    def _jump_targets(self, is_call: bool) -> list[int]:
        return sorted(self._code.image.functions if is_call else self._returns)

    def _add_jump_targets(self) -> bool:
        for _, _, setting, is_call, _ in self._jumps:
            for address in self._jump_targets(is_call):
                self._block(address, setting)
        return bool(self._pending)

    def _begin(self, label: str) -> None:
        self._out.line("unreachable")
        self._out.label(label, is_dominated=False)
        self._known, self._is_open = {}, True

    def _close(self, terminator: str) -> None:
        self._out.line(terminator)
        self._is_open = False
        self._out.label(self._out.name("unreached"))  # for the rest of this instruction

    def _module(self) -> str:
        places = (
            f"%{name} = getelementptr i8, ptr %context, i64 {OFFSETS[name]}"
            for name in ("data", "lows", "highs", "item_ids", "masks")
        )
        types = {**self._types, "loops": "i64"}
        stops = (
            f"stop{site}:\ncall void @put(ptr %context, i64 {OFFSETS['site']}, i64 {site})\nbr label %end"
            for site in range(1, len(self._sites) + 1)
        )
        runtime = Template(resources.files(__package__).joinpath("runtime.ll").read_text(encoding="utf-8"))
        parameters = "ptr %context, ptr %frame, i64 %wave, i32 %x, i32 %y, i32 %z"
        attributes = "nounwind presplitcoroutine" if self._has_barriers else "nounwind"
        lines = [
            runtime.substitute(
                OFFSETS,
                window_bits=WINDOW_BITS,
                row_bytes=ROW.itemsize,
                lanes=self.size,
                has_barriers=int(self._has_barriers),
            ),
            *map(str, self._conversions.functions),
            *self._out.helpers.values(),
            *(each.definition() for each in self._subroutines.values()),
            f"define internal ptr @wave({parameters}) {attributes} {{",
            *(f"%{name} = alloca {kind}" for name, kind in types.items()),
            _COROUTINE if self._has_barriers else "",
            *(f"store {kind} zeroinitializer, ptr %{name}" for name, kind in types.items()),
            *places,
            *self._out.body,
            *stops,
            "end:",
            _COROUTINE_END if self._has_barriers else "",
            "ret ptr %frame\n}",
            '!0 = !{!"branch_weights", i32 1000, i32 1}',
        ]
        return "\n".join(lines)

    def _type(self, register: str) -> str:
        return self._types.setdefault(
            register, self._out.type(1 if register == "scc" else 32, is_vector(register))
        )

    def __getitem__(self, register: str) -> Bits:
        if register not in self._known:
            name = self._out.effect(f"load {self._type(register)}, ptr %{register}")
            self._known[register] = self._out.bits(1 if register == "scc" else 32, name, is_vector(register))
        return self._known[register]

    def __setitem__(self, register: str, value: Bits) -> None:
        if value.has_lanes and not is_vector(register):
            raise VcvtError(f"{register} cannot hold a value for each lane")
        self._known[register] = value
        self._out.line(
            f"store {self._type(register)} {self._out.text(value, is_vector(register))}, ptr %{register}"
        )

    def branch(self, condition: Bits, address: Bits, setting: Setting | None = None) -> None:
        if condition.value == 0:
            return
        out, is_call = self._out, self.line.text.startswith(("s_swappc", "s_call"))
        if is_call:
            self._returns.add(self.line.next)
        taken, goes_on = out.name("taken"), out.name("on")
        out.line(f"br {out.typed(condition)}, label %{taken}, label %{goes_on}")
        out.label(taken)
        is_known = isinstance(address.value, int)
        if not is_known or address.lane(0) - IMAGE_BASE <= self.line.address:
            count = out.effect(f"add i64 {out.effect('load i64, ptr %loops')}, 1")
            out.line(f"store i64 {count}, ptr %loops")
            is_within = out.effect(
                f"icmp sle i64 {count}, {out.effect('call i64 @loop_limit(ptr %context)')}"
            )
            self._require(is_within, Stop(self.line, Problem.LOOP))
        if is_known:
            label = self._block(address.lane(0) - IMAGE_BASE, setting or self.setting)
        else:
            site = self._site(
                Stop(self.line, Problem.TRAP, "it jumps to no function, and to no place after a call")
            )
            self._jumps.append((label := out.name("jump"), out.text(address), self.setting, is_call, site))
        out.line(f"br label %{label}")
        out.label(goes_on)
        if condition.value == 1:
            self._close("unreachable")

    def barrier(self) -> None:
        out, self._has_barriers = self._out, True
        waiting = out.bits(64, out.effect(f"call i64 @get(ptr %context, i64 {OFFSETS['waiting']})"))
        waiting |= constant(64, 1) << out.bits(64, "%wave")
        out.line(f"call void @put(ptr %context, i64 {OFFSETS['waiting']}, {out.typed(waiting)})")
        state, resumed = out.effect("call i8 @llvm.coro.suspend(token none, i1 false)"), out.name("resumed")
        out.line(f"switch i8 {state}, label %end [i8 0, label %{resumed}]")
        out.label(resumed)

    def end(self) -> None:
        self._close("br label %end")

    def stop_if(self, condition: Bits, problem: Problem, reason: str) -> None:
        stop = Stop(self.line, problem, reason)
        if condition.value == 1:
            self._close(f"br label %stop{self._site(stop)}")
        elif condition.value != 0:
            self._require(self._out.text(ballot(condition, self.size).equals(0)), stop)

    def _site(self, stop: Stop) -> int:
        self._sites.append(stop)
        return len(self._sites)

    def _require(self, condition: str, stop: Stop) -> None:
        label = self._out.name("on")
        self._out.line(f"br i1 {condition}, label %{label}, label %stop{self._site(stop)}{_LIKELY}")
        self._out.label(label)

    def load(self, access: Access) -> list[Bits]:
        out, unit = self._out, min(8 * access.size, 32)
        host, count = self._contiguous(access, writes=False), 8 * access.size // unit
        self._unless_there(
            host,
            lambda: self._by_lanes(access, writes=False),
            Stop(self.line, Problem.LOAD, size=access.size),
        )
        vector = f"<{count * self.size} x i{unit}>"
        whole = f"{vector} {out.effect(f'load {vector}, {self._or_data(host)}, align 1')}"
        if count == 4:
            rows = [out.fenced(out.shuffle(whole, self._row(each))) for each in range(4)]
            return [out.bits(32, each, True) for each in out.transposed(rows)]
        return [
            out.bits(unit, out.shuffle(whole, range(part, count * self.size, count)), True)
            for part in range(count)
        ]

    def _row(self, first: int) -> list[int]:
        """The places of every fourth lane's four words. LLVM's own transposition takes thrice the work."""
        return [4 * lane + word for lane in range(first, self.size, 4) for word in range(4)]

    def store(self, access: Access, parts: Sequence[Bits]) -> None:
        out, length, element = self._out, self.size, f"i{parts[0].width}"
        names = [out.text(each, True) for each in parts]
        order = [part * self.size + lane for lane in range(self.size) for part in range(len(parts))]
        if len(parts) == 4:
            places = [place for row in range(4) for place in self._row(row)]
            names, order = out.transposed(names), sorted(range(len(places)), key=places.__getitem__)
        vectors = [f"<{length} x {element}> {each}" for each in names + names[: len(names) == 3]]
        while len(vectors) > 1:
            length *= 2
            pairs = zip(vectors[::2], vectors[1::2], strict=True)
            vectors = [
                f"<{length} x {element}> {out.shuffle(first, range(length), second)}"
                for first, second in pairs
            ]
        # Stored before any branch, or LLVM would move half of the arithmetic past it, and spill the rest.
        whole = f"<{len(order)} x {element}> {out.shuffle(vectors[0], order)}"
        out.line(f"store {whole}, ptr %data, align 1")
        host = self._contiguous(access, writes=True)
        self._unless_there(
            host,
            lambda: self._by_lanes(access, writes=True),
            Stop(self.line, Problem.STORE, size=access.size),
        )
        out.line(f"store {whole}, {self._or_data(host)}, align 1")

    def load_scalar(self, address: Bits, size: int) -> list[Bits]:
        out, unit = self._out, min(8 * size, 32)
        arguments = f"ptr %context, {out.typed(address)}, i64 {size}"
        last = KERNARG_BASE + self._code.kernarg_size - size
        if isinstance(address.value, int) and KERNARG_BASE <= address.value <= last:
            first = "ptr " + out.effect(f"call ptr @unchecked(ptr %context, {out.typed(address)})")
        else:
            host = out.effect(f"call ptr @whole({arguments}, i1 false)")
            self._unless_there(
                host,
                lambda: out.effect(f"call i1 @by_bytes({arguments})"),
                Stop(self.line, Problem.LOAD, size=size),
            )
            first = self._or_data(host)
        places = (
            out.effect(f"getelementptr i8, {first}, i64 {offset}") for offset in range(0, size, unit // 8)
        )
        return [out.bits(unit, out.effect(f"load i{unit}, ptr {place}, align 1")) for place in places]

    def atomic(self, access: Access, update: Callable[..., Bits], operands: Sequence[Bits]) -> Bits:
        out, width = self._out, 8 * access.size
        self._spill(access)
        mask, base, limit = (
            out.typed(each) for each in (ballot(access.active, self.size).to(64), access.base, access.limit)
        )
        before, test, one, attempt, kept, done, left, rest, old = (
            out.name(each)
            for each in ("before", "test", "one", "attempt", "kept", "done", "%left", "%rest", "%old")
        )
        out.line(f"br label %{before}\n{before}:\nbr label %{test}\n{test}:")
        out.line(f"{left} = phi i64 [{mask.partition(' ')[2]}, %{before}], [{rest}, %{kept}]")
        out.line(f"br i1 {out.effect(f'icmp eq i64 {left}, 0')}, label %{done}, label %{one}")
        with out.side_path(one):
            lane = out.bits(64, out.effect(f"call i64 @llvm.cttz(i64 {left}, i1 true)"))
            place = out.effect(
                f"call ptr @atomic_place(ptr %context, {base}, {limit}, i64 {access.size}, {out.typed(lane)})"
            )
            self._require(
                out.effect(f"icmp ne ptr {place}, null"), Stop(self.line, Problem.ATOMIC, size=access.size)
            )
            out.line(f"br label %{attempt}\n{attempt}:")
            out.line(f"{old} = load i{width}, ptr {place}, align 1")
            new = update(out.bits(width, old), *(permute(each, lane.to(32)) for each in operands))
            pair = out.effect(f"cmpxchg ptr {place}, i{width} {old}, {out.typed(new)} seq_cst seq_cst")
            is_stored = out.effect(f"extractvalue {{i{width}, i1}} {pair}, 1")
            out.line(f"br i1 {is_stored}, label %{kept}, label %{attempt}\n{kept}:")
            own = out.effect(f"getelementptr i{width}, ptr %data, {out.typed(lane)}")
            out.line(f"store i{width} {old}, ptr {own}")
            out.line(f"{rest} = and i64 {left}, {out.effect(f'sub i64 {left}, 1')}\nbr label %{test}")
        out.label(done)
        return out.bits(width, out.effect(f"load {out.type(width, True)}, ptr %data, align 1"), True)

    def _contiguous(self, access: Access, writes: bool) -> str:
        """The host's pointer if every lane is active, in range, and next to the one before; else null."""
        out, total = self._out, access.size * self.size
        if access.base.has_lanes or access.limit.has_lanes:
            raise VcvtError("this part of an address cannot come from a vector register")
        low, high = (permute(each, constant(32, 0)) for each in (access.low, access.high))
        misplaced = access.low ^ (low + self.lane_ids * access.size) | access.high ^ high
        misplaced |= (~access.active).to(32, signed=True)
        anywhere = out.pure(f"call i32 @llvm.vector.reduce.or({out.typed(misplaced, True)})")
        is_whole = out.bits(32, anywhere).equals(0)
        is_whole &= ~(low.to(64) + total > access.limit.min(1 << 32, False))
        address = access.base + (high.to(64) << 32 | low.to(64))
        host = out.effect(
            f"call ptr @whole(ptr %context, {out.typed(address)}, i64 {total}, i1 {int(writes)})"
        )
        return out.effect(f"select {out.typed(is_whole)}, ptr {host}, ptr null")

    def _or_data(self, host: str) -> str:
        out = self._out
        return "ptr " + out.pure(f"select i1 {out.pure(f'icmp ne ptr {host}, null')}, ptr {host}, ptr %data")

    def _unless_there(self, host: str, slow_way: Callable[[], str], stop: Stop) -> None:
        out = self._out
        slow, done = out.name("slow"), out.name("done")
        out.line(f"br i1 {out.pure(f'icmp ne ptr {host}, null')}, label %{done}, label %{slow}{_LIKELY}")
        with out.side_path(slow):
            out.line(f"br i1 {slow_way()}, label %{done}, label %stop{self._site(stop)}")
        out.label(done)

    def _spill(self, access: Access) -> None:
        for words, place in ((access.low, "%lows"), (access.high, "%highs")):
            self._out.line(f"store {self._out.typed(words, True)}, ptr {place}, align 4")

    def _by_lanes(self, access: Access, writes: bool) -> str:
        out, name = self._out, f"@{'store' if writes else 'load'}_{access.size}"
        parameters = "ptr %context, i64 %base, i64 %mask, i64 %limit"
        out.helpers[name] = f"""
            define internal i1 {name}({parameters}) noinline {{
              %is_good = call i1 @by_lanes({parameters}, i64 {access.size}, i1 {int(writes)})
              ret i1 %is_good
            }}"""
        self._spill(access)
        arguments = map(out.typed, (access.base, ballot(access.active, self.size).to(64), access.limit))
        return out.effect(f"call i1 {name}(ptr %context, {', '.join(arguments)})")

    def subroutine(
        self, name: str, function: Callable[..., list[Bits]], values: Sequence[Bits]
    ) -> list[Bits]:
        """A float instruction takes dozens of operations on wide vectors, and LLVM's time grows with them."""
        if not any(each.has_lanes for each in values):
            return function(*values)
        out = self._out
        key = (
            name,
            self.setting.mode,
            *(each.has_lanes if isinstance(each.value, Symbol) else (each.value,) for each in values),
        )
        if key not in self._subroutines:
            self._out = inner = FunctionWriter(self.size, out.helpers)
            try:
                given = [
                    inner.bits(each.width, f"%a{index}", each.has_lanes)
                    if isinstance(each.value, Symbol)
                    else each
                    for index, each in enumerate(values)
                ]
                self._subroutines[key] = Subroutine(
                    f"@{name}.{len(self._subroutines)}", inner, given, function(*given)
                )
            finally:
                self._out = out
        return self._subroutines[key].call(out, values)

    def convert_unknown(self, action: Convert, registers: Sequence[Bits], mode: int) -> list[Bits]:
        out, block = self._out, f"<{BLOCK} x i32>"
        if (action, mode) not in self._functions:
            self._functions[action, mode] = f"convert.{len(self._functions)}"
            conversion_function(self._conversions, self._functions[action, mode], action, mode, self._avx2)
        count, blocks = len(action.destination), []
        for first in range(0, self.size, BLOCK):
            arguments = (
                f"{block} {out.shuffle(out.typed(each, True), range(first, first + BLOCK))}"
                for each in registers
            )
            whole = out.pure(
                f"call [{count} x {block}] @{self._functions[action, mode]}({', '.join(arguments)})"
            )
            blocks.append(
                [
                    f"{block} {out.pure(f'extractvalue [{count} x {block}] {whole}, {index}')}"
                    for index in range(count)
                ]
            )
        results = [
            out.bits(32, out.shuffle(each[0], range(self.size), each[-1]), True)
            for each in zip(*blocks, strict=True)
        ]
        return (
            results
            if any(each.has_lanes for each in registers)
            else [permute(each, constant(32, 0)) for each in results]
        )
