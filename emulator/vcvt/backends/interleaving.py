"""Memory holds each lane's words side by side, and a register holds one word of every lane."""

from collections.abc import Iterable, Sequence

from vcvt.backends.function_writer import FunctionWriter
from vcvt.wave import Bits

# Which rows each step pairs, and what it takes of their words, 0-3 and 4-7: one x86 instruction each.
_TRANSPOSING = (
    (((0, 1), (2, 3)), ((0, 4, 1, 5), (2, 6, 3, 7))),
    (((0, 2), (1, 3)), ((0, 1, 4, 5), (2, 3, 6, 7))),
)


def load_words(out: FunctionWriter, place: str, count: int) -> list[Bits]:
    if (name := f"@load_words_{count}") not in out.helpers:
        inner, size = out.for_one_slice(), out.slice_size
        vector = f"<{count * size} x i32>"
        whole = f"{vector} {inner.pure(f'load {vector}, ptr %place, align 1')}"
        if count == 4:
            words = _transposed(
                inner, [_fenced(inner, _shuffle(inner, whole, _row(size, each))) for each in range(4)]
            )
        else:
            words = [_shuffle(inner, whole, range(part, count * size, count)) for part in range(count)]
        inner.give_back([inner.bits(32, each, True) for each in words])
        out.helpers[name] = inner.definition(name, ["ptr %place"], [32] * count)
    return out.call(name, [f"ptr {out.slice_of(place, f'[{count} x i32]')}"], [32] * count)


def store_words(out: FunctionWriter, place: str, words: Sequence[Bits]) -> str:
    """The statement, for one slice."""
    count, size = len(words), out.slice_size
    if (name := f"@store_words_{count}") not in out.helpers:
        inner, given = out.for_one_slice(), [f"%word{index}" for index in range(count)]
        names, order = given, [part * size + lane for lane in range(size) for part in range(count)]
        if count == 4:
            places = [each for row in range(4) for each in _row(size, row)]
            names, order = _transposed(inner, given), sorted(range(len(places)), key=places.__getitem__)
        vectors, length = [f"<{size} x i32> {each}" for each in names + names[: count == 3]], size
        while len(vectors) > 1:
            length, pairs = 2 * length, zip(vectors[::2], vectors[1::2], strict=True)
            vectors = [f"<{length} x i32> {_shuffle(inner, a, range(length), b)}" for a, b in pairs]
        inner.line(f"store <{len(order)} x i32> {_shuffle(inner, vectors[0], order)}, ptr %place, align 1")
        inner.give_back([])
        out.helpers[name] = inner.definition(
            name, ["ptr %place", *(f"<%n x i32> {each}" for each in given)], []
        )
    arguments = ", ".join(out.typed(each, True) for each in words)
    return f"call {{}} {name}(ptr {out.slice_of(place, f'[{count} x i32]')}, {arguments})"


def _row(size: int, first: int) -> list[int]:
    """The places of every fourth lane's four words. LLVM's own transposition takes thrice the work."""
    return [4 * lane + word for lane in range(first, size, 4) for word in range(4)]


def _shuffle(out: FunctionWriter, first: str, order: Iterable[int], second: str | None = None) -> str:
    """Its operands have their types."""
    other, places = second or f"{first.partition('>')[0]}> poison", [f"i32 {each}" for each in order]
    return out.pure(f"shufflevector {first}, {other}, <{len(places)} x i32> <{', '.join(places)}>")


def _fenced(out: FunctionWriter, words: str) -> str:
    """The same words, but LLVM cannot merge what made them with what uses them."""
    before = out.pure(f"bitcast <%n x i32> {words} to <%n x float>")
    after = out.pure(f"call <%n x float> @llvm.arithmetic.fence(<%n x float> {before})")
    return out.pure(f"bitcast <%n x float> {after} to <%n x i32>")


def _transposed(out: FunctionWriter, rows: Sequence[str]) -> list[str]:
    """Of four vectors of words, in each square of four by four. It is its own inverse."""
    for pairs, patterns in _TRANSPOSING:
        orders = [
            [start + each % 4 + each // 4 * out.lanes for start in range(0, out.lanes, 4) for each in row]
            for row in patterns
        ]
        rows = [
            _fenced(out, _shuffle(out, f"<%n x i32> {rows[first]}", order, f"<%n x i32> {rows[second]}"))
            for first, second in pairs
            for order in orders
        ]
    return list(rows)
