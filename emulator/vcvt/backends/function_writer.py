"""Turns the primitives on Symbols into LLVM IR. Text is several times quicker than llvmlite's builder."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from vcvt.backends.schedule import Action, Schedule, Step
from vcvt.backends.simplifying import Simplifier
from vcvt.machine import NEAREST
from vcvt.wave import Bits, Symbol, ballot

LIKELY = ", !prof !0"  # that a branch takes its first label

_FLOAT_TYPES = {32: "float", 64: "double"}
_INTEGER_INTRINSICS = {"ctpop": "", "bitreverse": "", "ctlz": ", i1 false"}
_FLOAT_INTRINSICS = ("floor", "ceil", "ftrunc", "roundeven", "sqrt", "exp2", "log2", "sin", "fma")
_FLOAT_COMPARISONS = ("olt", "oeq")
_ROUNDING_MODES = {1: 2, 2: 3, 3: 0}  # C's FLT_ROUNDS for each of MODE's directions
_DYNAMIC = 'metadata !"round.dynamic", metadata !"fpexcept.strict"'


class FunctionWriter:
    """A value that varies by lane is a vector of one slice of the wave, and any other is a scalar."""

    def __init__(self, lanes: int, slice_size: int, helpers: dict[str, str]) -> None:
        self.lanes, self.slice_size, self.schedule = lanes, slice_size, Schedule(lanes)
        self.helpers = helpers  # the text of each function and table that it uses, by name
        self.simplifier = Simplifier(self._write, lanes)
        self._count, self._names = 0, dict[str, str]()  # by expression

    def for_one_slice(self) -> "FunctionWriter":
        """For a function that this one calls on each slice."""
        return FunctionWriter(self.slice_size, self.slice_size, self.helpers)

    def definition(
        self, name: str, parameters: Sequence[str], widths: Iterable[int], is_inlined: bool = True
    ) -> str:
        """Of a function for one slice, which returns vectors of these widths."""
        head = f"{_aggregate(widths)} {name}({', '.join(parameters)})".replace("%n", str(self.lanes))
        _, body = self.schedule.text()
        return (
            f"define internal {head} nounwind {'alwaysinline' if is_inlined else 'noinline'} {{\n{body}\n}}"
        )

    def give_back(self, results: Sequence[Bits]) -> None:
        returned, whole = _aggregate(each.width for each in results), "zeroinitializer"
        for index, each in enumerate(results):
            whole = self.effect(f"insertvalue {returned} {whole}, {self.typed(each, True)}, {index}")
        self.line(f"ret {returned} {whole}")

    def name(self, prefix: str) -> str:
        self._count += 1
        return f"{prefix}{self._count}"

    def step(self, action: Action, slice_size: int | None = None) -> Step:
        self.schedule.steps.append(step := Step(action, [], slice_size))
        return step

    def line(self, text: str) -> None:
        self.step(Action.WRITE).texts.append(text)

    def for_each_slice(self, *texts: str) -> None:
        self.step(Action.WRITE, self.slice_size).texts += texts

    def label(self, name: str) -> None:
        self.line(f"{name}:")

    @contextmanager
    def side_path(self, label: str) -> Iterator[None]:
        """Blocks that the code after them may not have come through."""
        self.label(label)
        self.step(Action.TURN_OFF)
        yield
        self.step(Action.REJOIN)

    @contextmanager
    def unless(self, condition: str, is_rare: bool = True) -> Iterator[str]:
        """A side path, which ends in a branch of its own. Gives the label after it."""
        side, done = self.name("side"), self.name("done")
        self.line(f"br i1 {condition}, label %{done}, label %{side}{LIKELY * is_rare}")
        with self.side_path(side):
            yield done
        self.label(done)

    def compute(self, values: Iterable[Bits]) -> None:
        """Here, if anything ever uses them."""
        self.step(Action.COMPUTE).texts += map(self.text, values)

    def effect(self, expression: str) -> str:
        """A scalar that is computed just here."""
        self.line(f"{(name := self.name('%e'))} = {expression}")
        return name

    def pure(
        self, expression: str, element: str | None = None, slice_size: int = 0, is_cheap: bool = False
    ) -> str:
        """A value that is computed where it is needed. With an `element` type it has lanes."""
        if expression not in self._names:
            size = slice_size or (self.slice_size if element else self.lanes)
            self._names[expression] = self.schedule.add(expression, element, size, is_cheap)
        return self._names[expression]

    def bits(self, width: int, name: str, has_lanes: bool = False) -> Bits:
        return Bits(width, Symbol(self, name, has_lanes))

    def type(self, element: int | str, has_lanes: bool) -> str:
        element = f"i{element}" if isinstance(element, int) else element
        return f"<%n x {element}>" if has_lanes else element

    def text(self, value: Bits, has_lanes: bool = False) -> str:
        """With `has_lanes`, as a vector."""
        known, element = value.value, f"i{value.width}"
        if isinstance(known, tuple):
            return self._table(value.width, known)
        if isinstance(known, int):
            return f"splat ({element} {known})" if has_lanes else str(known)
        if known.has_lanes or not has_lanes:
            return known.name
        vector = self.type(value.width, True)
        first = self.pure(f"insertelement {vector} poison, {element} {known.name}, i32 0", is_cheap=True)
        return self.pure(
            f"shufflevector {vector} {first}, {vector} poison, <%n x i32> zeroinitializer", is_cheap=True
        )

    def typed(self, value: Bits, has_lanes: bool = False) -> str:
        return f"{self.type(value.width, has_lanes or value.has_lanes)} {self.text(value, has_lanes)}"

    def slice_of(self, pointer: str, element: str) -> str:
        """Where this slice's lanes lie in an array."""
        return self.pure(f"getelementptr {element}, ptr {pointer}, i64 %lane", is_cheap=True)

    def loaded(self, width: int, pointer: str, has_lanes: bool, is_cheap: bool = False) -> Bits:
        """It is read where it is needed, so the caller must see to it that nothing overwrites it before."""
        element = f"i{width}"
        place = self.slice_of(pointer, element) if has_lanes else pointer
        expression = f"load {self.type(width, has_lanes)}, ptr {place}, align 1"
        size = self.slice_size if has_lanes else self.lanes
        name = self.schedule.add(expression, element if has_lanes else None, size, is_cheap)
        return self.bits(width, name, has_lanes)

    def slice_store(self, value: Bits, pointer: str) -> str:
        return f"store {self.typed(value, True)}, ptr {self.slice_of(pointer, f'i{value.width}')}, align 1"

    def call(
        self, name: str, arguments: Iterable[str], widths: Sequence[int], slice_size: int = 0
    ) -> list[Bits]:
        """For each slice. The function returns a struct of vectors, of these widths."""
        returned, size = _aggregate(widths), slice_size or self.slice_size
        whole = self.pure(f"call {returned} {name}({', '.join(arguments)})", slice_size=size)
        names = [
            self.pure(f"extractvalue {returned} {whole}, {index}", f"i{width}", size)
            for index, width in enumerate(widths)
        ]
        self.schedule.values[whole].parts = self.schedule.named_in(names)
        return [self.bits(width, each, True) for width, each in zip(widths, names, strict=True)]

    def in_every_lane(self, condition: Bits) -> Bits:
        if not (isinstance(condition.value, Symbol) and condition.has_lanes):
            return (~ballot(condition, self.lanes)).equals(0)
        words = self.typed(condition.to(32, signed=True))
        return self.bits(32, self.pure(f"call i32 @llvm.vector.reduce.and({words})")).top

    def _table(self, width: int, lanes: tuple[int, ...]) -> str:
        stored = 32 if width == 1 else width
        table = f"[{self.lanes} x i{stored}] [{', '.join(f'i{stored} {each}' for each in lanes)}]"
        if table not in self._names:
            name = f"@table.{len(self.helpers)}"
            self.helpers[name] = f"{name} = internal constant {table}, align 64"
            self._names[table] = self.text(self.loaded(stored, name, True, is_cheap=True))
        words = self._names[table]
        return (
            self.pure(f"icmp ne <%n x i32> {words}, zeroinitializer", is_cheap=True) if width == 1 else words
        )

    def emit(self, primitive: str, width: int, operands: Sequence[Bits]) -> Bits:
        return self.simplifier.emit(primitive, width, operands)

    def _write(self, primitive: str, width: int, operands: Sequence[Bits]) -> Bits:
        has_lanes = any(each.has_lanes for each in operands)
        if primitive in ("ballot", "spread", "permute"):
            return self._across_lanes(primitive, width, *operands)
        if (
            primitive in (*_FLOAT_INTRINSICS, *_FLOAT_COMPARISONS)
            or primitive.startswith(("fp", "reciprocal"))
            or primitive.endswith("tofp")
        ):
            return self.bits(width, self._float(primitive, width, operands, has_lanes), has_lanes)
        result, last = self.type(width, has_lanes), operands[-1]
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
                low, high = (self._write("zext", width, [each]) for each in operands)
                high = self._write("shl", width, [high, Bits(width, last.width)])
                return self._write("or", width, [low, high])
            case _ if primitive in _INTEGER_INTRINSICS:
                expression = f"call {result} @llvm.{primitive}({first}{_INTEGER_INTRINSICS[primitive]})"
            case _:
                expression = f"{primitive} {first}, {self.text(last, has_lanes)}"
        return self.bits(width, self.pure(expression, f"i{width}" if has_lanes else None), has_lanes)

    def _across_lanes(self, primitive: str, width: int, value: Bits, source: Bits | None = None) -> Bits:
        if primitive == "ballot":
            return self.bits(width, self.pure(f"bitcast {self.typed(value)} to i{width}"))
        if source is None:
            # Through a wider type, since LLVM cannot cut a value to its own width.
            rest = self.pure(f"lshr {self.typed(value.to(64))}, %lane", is_cheap=True)
            wide = self.pure(f"zext i64 {rest} to i128", is_cheap=True)
            own = self.pure(f"trunc i128 {wide} to i%n", is_cheap=True)
            return self.bits(1, self.pure(f"bitcast i%n {own} to <%n x i1>", is_cheap=True), True)
        if not source.has_lanes:
            return self.bits(width, self.pure(f"extractelement {self.typed(value)}, {self.typed(source)}"))
        words, vector = self.typed(value.to(32, signed=True)), "<%n x i32>"
        if isinstance(source.value, tuple):
            order = ", ".join(f"i32 {each}" for each in source.value)
            expression = f"shufflevector {words}, {vector} poison, {vector} <{order}>"
        else:
            expression = f"call {vector} @permuted({words}, {self.typed(source)})"
        moved = self.bits(32, self.pure(expression, "i32", self.lanes), True)
        return moved.top if width == 1 else moved.to(width)

    def _float(self, primitive: str, width: int, operands: Sequence[Bits], has_lanes: bool) -> str:
        """Floats are carried as integers, and so are cast on the way in and out."""

        def value(expression: str, element: str) -> str:
            return self.pure(expression, element if has_lanes else None)

        def as_float(bits: Bits) -> str:
            element = _FLOAT_TYPES[bits.width]
            cast = f"bitcast {self.typed(bits, has_lanes)} to {given}"
            return f"{given} {value(cast, element)}"

        direction = NEAREST
        if primitive in ("fma", "fptrunc"):
            direction, operands = operands[0].lane(0), operands[1:]
        integers, given = self.type(width, has_lanes), self.type(_FLOAT_TYPES[operands[0].width], has_lanes)
        arguments = [
            self.typed(each, has_lanes) if primitive.endswith("tofp") else as_float(each) for each in operands
        ]
        if primitive in _FLOAT_COMPARISONS:
            return value(f"fcmp {primitive} {arguments[0]}, {arguments[1].rpartition(' ')[2]}", "i1")
        if primitive.startswith("fpto"):
            return value(f"{primitive} {arguments[0]} to {integers}", f"i{width}")
        result = self.type(_FLOAT_TYPES[width], has_lanes)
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
        return value(f"bitcast {result} {value(expression, _FLOAT_TYPES[width])} to {integers}", f"i{width}")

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
            }}""".replace("%n", str(self.slice_size))
        return name


def _aggregate(widths: Iterable[int]) -> str:
    return f"{{{', '.join(f'<%n x i{each}>' for each in widths)}}}"
