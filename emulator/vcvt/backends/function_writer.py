"""Writes one function of LLVM IR, as text, which is several times quicker than llvmlite's builder."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from vcvt.machine import NEAREST
from vcvt.wave import Bits, Symbol, join

_FLOAT_TYPES = {32: "float", 64: "double"}
_INTEGER_INTRINSICS = {"ctpop": "", "bitreverse": "", "ctlz": ", i1 false"}
_FLOAT_INTRINSICS = ("floor", "ceil", "ftrunc", "roundeven", "sqrt", "exp2", "log2", "sin", "fma")
_ROUNDING_MODES = {1: 2, 2: 3, 3: 0}  # C's FLT_ROUNDS for each of MODE's directions
_DYNAMIC = 'metadata !"round.dynamic", metadata !"fpexcept.strict"'
# Which rows each step pairs, and what it takes of their words, 0-3 and 4-7: one x86 instruction each.
_TRANSPOSING = (
    (((0, 1), (2, 3)), ((0, 4, 1, 5), (2, 6, 3, 7))),
    (((0, 2), (1, 3)), ((0, 1, 4, 5), (2, 3, 6, 7))),
)
_LONGEST_REPEATED = 24  # lines of a subroutine that is copied to each of its calls


class FunctionWriter:
    """A value that varies by lane is a vector of the wave's size, and any other is a scalar."""

    def __init__(self, lanes: int, helpers: dict[str, str]) -> None:
        self.lanes, self.body = lanes, list[str]()
        self.helpers = helpers  # the text of each function that it calls, by name
        self._count = 0
        self._values: dict[str, str] = {}  # by expression, of those that dominate this point
        self._inverses: dict[tuple[str, ...], Bits] = {}
        self._masks: dict[str, str] = {}  # that each vector of truth values came from
        self._halves: dict[str, tuple[Bits, Bits]] = {}  # that each joined value came from
        self._cuts: dict[str, tuple[Bits, int]] = {}  # the value and offset that each half came from

    def name(self, prefix: str) -> str:
        self._count += 1
        return f"{prefix}{self._count}"

    def line(self, text: str) -> None:
        self.body.append(text)

    def label(self, name: str, is_dominated: bool = True) -> None:
        """Unless the code so far dominates this block, its values cannot be used again."""
        self.body.append(f"{name}:")
        if not is_dominated:
            self._values = {}

    @contextmanager
    def side_path(self, label: str) -> Iterator[None]:
        """Blocks that the code after them may not have come through."""
        values = dict(self._values)
        self.label(label)
        yield
        self._values = values

    def effect(self, expression: str) -> str:
        name = self.name("%t")
        self.body.append(f"{name} = {expression}")
        return name

    def pure(self, expression: str) -> str:
        if expression not in self._values:
            self._values[expression] = self.effect(expression)
        return self._values[expression]

    def bits(self, width: int, name: str, has_lanes: bool = False) -> Bits:
        return Bits(width, Symbol(self, name, has_lanes))

    def type(self, element: int | str, has_lanes: bool) -> str:
        element = f"i{element}" if isinstance(element, int) else element
        return f"<{self.lanes} x {element}>" if has_lanes else element

    def text(self, value: Bits, has_lanes: bool = False) -> str:
        """With `has_lanes`, as a vector."""
        known, element = value.value, f"i{value.width}"
        if isinstance(known, tuple):
            return f"<{', '.join(f'{element} {each}' for each in known)}>"
        if isinstance(known, int):
            return f"splat ({element} {known})" if has_lanes else str(known)
        if known.has_lanes or not has_lanes:
            return known.name
        vector = self.type(value.width, True)
        first = self.pure(f"insertelement {vector} poison, {element} {known.name}, i32 0")
        return self.pure(
            f"shufflevector {vector} {first}, {vector} poison, {self.type(32, True)} zeroinitializer"
        )

    def typed(self, value: Bits, has_lanes: bool = False) -> str:
        return f"{self.type(value.width, has_lanes or value.has_lanes)} {self.text(value, has_lanes)}"

    def shuffle(self, first: str, order: Sequence[int], second: str | None = None) -> str:
        """Its operands have their types."""
        other = second or f"{first.partition('>')[0]}> poison"
        places = ", ".join(f"i32 {each}" for each in order)
        return self.pure(f"shufflevector {first}, {other}, <{len(order)} x i32> <{places}>")

    def fenced(self, words: str) -> str:
        """The same words, but LLVM cannot merge what made them with what uses them."""
        integers, floats = self.type(32, True), self.type("float", True)
        before = self.pure(f"bitcast {integers} {words} to {floats}")
        after = self.pure(f"call {floats} @llvm.arithmetic.fence({floats} {before})")
        return self.pure(f"bitcast {floats} {after} to {integers}")

    def transposed(self, rows: Sequence[str]) -> list[str]:
        """Of four vectors of words, in each square of four by four. It is its own inverse."""
        vector, starts = self.type(32, True), range(0, self.lanes, 4)
        for pairs, patterns in _TRANSPOSING:
            orders = [
                [start + each % 4 + each // 4 * self.lanes for start in starts for each in row]
                for row in patterns
            ]
            rows = [
                self.fenced(self.shuffle(f"{vector} {rows[first]}", order, f"{vector} {rows[second]}"))
                for first, second in pairs
                for order in orders
            ]
        return list(rows)

    def _mask(self, truths: Bits) -> str:
        """A word of ones or zeros for each lane. LLVM would pack truth values into bytes, and unpack them."""
        words, name = self.type(32, True), self.text(truths, True)
        if not (isinstance(truths.value, Symbol) and truths.has_lanes):
            return self.text(truths.to(32, signed=True), True)
        return self._masks.get(name) or self.fenced(self.pure(f"sext {self.typed(truths)} to {words}"))

    def _truths(self, mask: str) -> Bits:
        name = self.pure(f"icmp slt {self.type(32, True)} {mask}, zeroinitializer")
        self._masks[name] = mask
        return self.bits(1, name, True)

    def emit(self, primitive: str, width: int, operands: Sequence[Bits]) -> Bits:
        if (simpler := self._simplified(primitive, width, operands)) is not None:
            return simpler
        has_lanes = any(each.has_lanes for each in operands)
        if has_lanes and (in_halves := self._in_halves(primitive, width, *operands)) is not None:
            return in_halves
        if primitive in ("ballot", "spread", "permute"):
            return self._across_lanes(primitive, width, *operands)
        if (
            primitive in _FLOAT_INTRINSICS
            or primitive.startswith(("fp", "reciprocal"))
            or primitive.endswith("tofp")
        ):
            return self.bits(width, self._float(primitive, width, operands, has_lanes), has_lanes)
        result, last = self.type(width, has_lanes), operands[-1]
        if has_lanes and width == 1 and primitive in ("and", "or", "xor"):
            masks = ", ".join(map(self._mask, operands))
            return self._truths(self.pure(f"{primitive} {self.type(32, True)} {masks}"))
        if (primitive, width) == ("sext", 32) and (mask := self._masks.get(self.text(last))):
            return self.bits(32, mask, True)
        first = self.typed(operands[0], has_lanes and primitive != "select")
        match primitive:
            case "eq" | "ult" | "slt":
                expression = f"icmp {primitive} {first}, {self.text(last, has_lanes)}"
            case "select":
                expression = (
                    f"select {first}, {self.typed(operands[1], has_lanes)}, {self.typed(last, has_lanes)}"
                )
            case "trunc" | "zext" | "sext":
                expression = f"{primitive} {first} to {result}"
            case "join":
                low, high = (self._widened(each, has_lanes) for each in operands)
                shift = self.text(Bits(width, last.width), has_lanes)
                name = self.pure(f"or {result} {low}, {self.pure(f'shl {result} {high}, {shift}')}")
                self._halves[name] = operands[0], last
                return self.bits(width, name, has_lanes)
            case _ if primitive in _INTEGER_INTRINSICS:
                expression = f"call {result} @llvm.{primitive}({first}{_INTEGER_INTRINSICS[primitive]})"
            case _:
                expression = f"{primitive} {first}, {self.text(last, has_lanes)}"
        name = self.pure(expression)
        if primitive == "lshr" and isinstance(last.value, int):
            self._cuts[name] = operands[0], last.value
        elif primitive == "trunc":
            cut = self._cuts.get(self.text(last))
            self._cuts[f"part {name}"] = cut or (last, 0)
        return self.bits(width, name, has_lanes)

    def _widened(self, half: Bits, has_lanes: bool) -> str:
        return self.pure(f"zext {self.typed(half, has_lanes)} to {self.type(2 * half.width, has_lanes)}")

    def _in_halves(self, primitive: str, width: int, first: Bits, *others: Bits) -> Bits | None:
        """Addresses are made of register pairs, and end in them. Vectors of 64-bit values would be slower."""
        if (primitive, first.width, width) in (("zext", 32, 64), ("sext", 32, 64)):
            return join(first, first.signed_shift(31) if primitive == "sext" else Bits(32, 0))
        if first.width != 64 or primitive not in ("trunc", "add", "shl", "lshr"):
            return None
        if primitive == "add":
            (low, high), (other_low, other_high) = first.parts(32), others[0].parts(32)
            total = low + other_low
            return join(total, high + other_high + (total < low).to(32))
        if not first.has_lanes or (halves := self._halves.get(self.text(first))) is None:
            return None
        low, high = halves
        if primitive == "trunc":
            return low.to(width)
        if primitive == "lshr" and others[0].value == 32:
            return high.to(64)
        if primitive == "shl" and isinstance(count := others[0].value, int) and count < 32:
            return join(low << count, high << count | low >> (32 - count))
        return None

    def _simplified(self, primitive: str, width: int, operands: Sequence[Bits]) -> Bits | None:
        """What LLVM would find too, but later, or only after it has made the lane masks slow."""
        first, last, all_ones = operands[0], operands[-1], (1 << width) - 1
        if primitive in ("and", "or", "xor", "add"):
            for known, other in ((last, first), (first, last)):
                if known.value == (all_ones if primitive == "and" else 0):
                    return other
                if (primitive, known.value) in (("and", 0), ("or", all_ones)):
                    return known
        if primitive == "xor" and first.value == last.value:
            return Bits(width, 0)
        if primitive in ("shl", "lshr", "ashr", "sub") and last.value == 0:
            return first
        if primitive == "select" and operands[1].value == last.value:
            return last
        if primitive == "join" and isinstance(first.value, Symbol) and isinstance(last.value, Symbol):
            low, high = (self._cuts.get(f"part {each.name}") for each in (first.value, last.value))
            if (
                low
                and high
                and low[0].value == high[0].value
                and (low[0].width, low[1], high[1]) == (width, 0, first.width)
            ):
                return low[0]
        return self._inverses.get((primitive, self.text(first))) if primitive == "spread" else None

    def _across_lanes(self, primitive: str, width: int, value: Bits, source: Bits | None = None) -> Bits:
        vector = self.type(width, True)
        if primitive == "ballot":
            name = self.pure(f"bitcast {self.typed(value)} to i{width}")
            self._inverses["spread", name] = value
            return self.bits(width, name)
        if source is None:
            truths = self.bits(1, self.pure(f"bitcast {self.typed(value)} to {vector}"), True)
            return self._truths(self._mask(truths))
        if not source.has_lanes:
            return self.bits(width, self.pure(f"extractelement {self.typed(value)}, {self.typed(source)}"))
        if isinstance(source.value, tuple):
            return self.bits(width, self.shuffle(self.typed(value), source.value), True)
        self.line(f"store {self.typed(value.to(32))}, ptr %data, align 4")
        words = self.type(32, True)
        places = self.pure(f"getelementptr i32, ptr %data, {self.typed(source)}")
        gather = (
            f"{self.type('ptr', True)} {places}, i32 4, {self.type(1, True)} splat (i1 true), {words} poison"
        )
        name = f"@llvm.masked.gather.v{self.lanes}i32.v{self.lanes}p0"
        self.helpers[name] = (
            f"declare {words} {name}({self.type('ptr', True)}, i32, {self.type(1, True)}, {words})"
        )
        return self.bits(32, self.effect(f"call {words} {name}({gather})"), True).to(width)

    def _float(self, primitive: str, width: int, operands: Sequence[Bits], has_lanes: bool) -> str:
        """Floats are carried as integers, and so are cast on the way in and out."""
        direction = NEAREST
        if primitive in ("fma", "fptrunc"):
            direction, operands = operands[0].lane(0), operands[1:]
        integers, result = self.type(width, has_lanes), self.type(_FLOAT_TYPES[width], has_lanes)
        given = self.type(_FLOAT_TYPES[operands[0].width], has_lanes)
        arguments = [self.typed(each, has_lanes) for each in operands]
        if not primitive.endswith("tofp"):
            arguments = [f"{given} {self.pure(f'bitcast {each} to {given}')}" for each in arguments]
        if primitive.startswith("fpto"):
            return self.pure(f"{primitive} {arguments[0]} to {integers}")
        if direction != NEAREST:
            helper = self._directed(primitive, direction, result, [given] * len(arguments))
            expression = f"call {result} {helper}({', '.join(arguments)})"
        elif primitive in _FLOAT_INTRINSICS:
            expression = f"call {result} @llvm.{primitive.replace('ftrunc', 'trunc')}({', '.join(arguments)})"
        elif primitive == "reciprocal":
            one = "splat (double 1.0)" if has_lanes else "1.0"
            expression = f"fdiv {result} {one}, {arguments[0].rpartition(' ')[2]}"
        else:
            expression = f"{primitive} {arguments[0]} to {result}"
        return self.pure(f"bitcast {result} {self.pure(expression)} to {integers}")

    def _directed(self, primitive: str, direction: int, result: str, types: list[str]) -> str:
        """A function of its own, since LLVM moves ordinary float operations past a change of rounding."""
        name = f'@"{primitive} {direction} {result}"'
        parameters = ", ".join(f"{each} %a{index}" for index, each in enumerate(types))
        self.helpers[name] = f"""
            define internal {result} {name}({parameters}) noinline nounwind strictfp {{
              call void @llvm.set.rounding(i32 {_ROUNDING_MODES[direction]}) strictfp
              %r = call {result} @llvm.experimental.constrained.{primitive}({parameters}, {_DYNAMIC}) strictfp
              call void @llvm.set.rounding(i32 1) strictfp
              ret {result} %r
            }}"""
        return name


@dataclass
class Subroutine:
    """A function of some Symbols. Its other operands are known, and are part of it."""

    name: str
    writer: FunctionWriter
    operands: Sequence[Bits]
    results: Sequence[Bits]
    calls: int = 0

    @property
    def _type(self) -> str:
        return f"{{{', '.join(self.writer.type(each.width, each.has_lanes) for each in self.results)}}}"

    def call(self, caller: FunctionWriter, operands: Sequence[Bits]) -> list[Bits]:
        self.calls += 1
        whole = caller.pure(f"call {self._type} {self.name}({_symbols(caller, operands)})")
        return [
            caller.bits(
                each.width, caller.pure(f"extractvalue {self._type} {whole}, {index}"), each.has_lanes
            )
            if isinstance(each.value, Symbol)
            else each
            for index, each in enumerate(self.results)
        ]

    def definition(self) -> str:
        out, whole = self.writer, "poison"
        is_copied = self.calls == 1 or len(out.body) <= _LONGEST_REPEATED
        for index, each in enumerate(self.results):
            whole = out.effect(f"insertvalue {self._type} {whole}, {out.typed(each)}, {index}")
        head = f"define internal {self._type} {self.name}({_symbols(out, self.operands)})"
        return "\n".join(
            [
                f"{head} nounwind {'alwaysinline' if is_copied else 'noinline'} {{",
                *out.body,
                f"ret {self._type} {whole}",
                "}",
            ]
        )


def _symbols(writer: FunctionWriter, values: Sequence[Bits]) -> str:
    return ", ".join(writer.typed(each) for each in values if isinstance(each.value, Symbol))
