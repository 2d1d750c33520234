"""Rewrites that LLVM would miss, since it cannot see from one loop over the lanes into another."""

from collections.abc import Callable, Sequence

from vcvt.wave import Bits, Symbol, join, select, spread

Write = Callable[[str, int, Sequence[Bits]], Bits]


class Simplifier:
    """Stands before a writer, and remembers how each of its values was made."""

    def __init__(self, write: Write, lanes: int) -> None:
        self._write, self._lanes = write, lanes
        self._recipes: dict[str, tuple[str, Sequence[Bits]]] = {}
        self._spreads: dict[str, Bits] = {}  # of the masks that were made from lanes
        self._ballots: dict[str, Bits] = {}

    def emit(self, primitive: str, width: int, operands: Sequence[Bits]) -> Bits:
        for rewrite in (self._by_identity, self._as_inverse, self._in_halves):
            if (simpler := rewrite(primitive, width, *operands)) is not None:
                return simpler
        result = self._write(primitive, width, operands)
        self._recipes[_name(result)] = primitive, operands
        if primitive == "ballot":
            self._pair(result, operands[0])
        elif primitive == "spread":
            self._pair(operands[0], result)
        elif primitive in ("and", "or", "xor") and any(_name(each) in self._spreads for each in operands):
            # Kernels combine their lanes' conditions in scalar registers. Here they stay in the lanes.
            first, second = map(spread, operands)
            self._pair(
                result, {"and": first.__and__, "or": first.__or__, "xor": first.__xor__}[primitive](second)
            )
        return result

    def where(self, condition: Bits, value: Bits) -> Bits:
        """A value that equals this one in the lanes where the condition holds."""
        while (choice := self._made_by("select", value)) and self._implies(condition, choice[0]):
            value = choice[1]
        return value

    def _implies(self, condition: Bits, other: Bits, depth: int = 4) -> bool:
        terms = self._made_by("and", condition) if depth else ()
        return condition.value == other.value or any(self._implies(each, other, depth - 1) for each in terms)

    def _pair(self, mask: Bits, truths: Bits) -> None:
        self._spreads[_name(mask)] = truths
        if isinstance(truths.value, Symbol):
            self._ballots.setdefault(truths.value.name, mask)

    def _made_by(self, primitive: str, value: Bits) -> Sequence[Bits]:
        """Its operands, or nothing."""
        own, operands = self._recipes.get(_name(value), ("", ()))
        return operands if own == primitive else ()

    def _by_identity(self, primitive: str, width: int, *operands: Bits) -> Bits | None:
        first, last, all_ones = operands[0], operands[-1], (1 << width) - 1
        if primitive in ("and", "or", "xor", "add"):
            for known, other in ((last, first), (first, last)):
                if known.value == (all_ones if primitive == "and" else 0):
                    return other
                if (primitive, known.value) in (("and", 0), ("or", all_ones)):
                    return known
        if primitive in ("and", "or", "xor") and first.value == last.value:
            return Bits(width, 0) if primitive == "xor" else first
        if primitive in ("shl", "lshr", "ashr", "sub") and last.value == 0:
            return first
        if primitive == "select":
            if (inner := self._made_by("select", last)) and inner[0].value == first.value:
                return select(first, operands[1], inner[2])
            if operands[1].value == last.value:
                return last
        return None

    def _as_inverse(self, primitive: str, width: int, first: Bits, *others: Bits) -> Bits | None:
        if primitive in ("spread", "ballot"):
            return (self._spreads if primitive == "spread" else self._ballots).get(_name(first))
        if primitive != "join" or not (low := self._made_by("trunc", first)) or low[0].width != width:
            return None
        high = self._made_by("trunc", others[0])
        shifted = self._made_by("lshr", high[0]) if high else ()
        return low[0] if [each.value for each in shifted] == [low[0].value, first.width] else None

    def _in_halves(self, primitive: str, width: int, first: Bits, *others: Bits) -> Bits | None:
        """Addresses are made of register pairs, and end in them. Vectors of 64-bit values would be slower."""
        if not any(each.has_lanes for each in (first, *others)):
            return None
        if (primitive, first.width, width) in (("zext", 32, 64), ("sext", 32, 64)):
            return join(first, first.signed_shift(31) if primitive == "sext" else Bits(32, 0))
        if first.width != 64 or primitive not in ("trunc", "add", "shl", "lshr"):
            return None
        if primitive == "add":
            (low, high), (other_low, other_high) = first.parts(32), others[0].parts(32)
            total = low + other_low
            return join(total, high + other_high + (total < low).to(32))
        if not first.has_lanes or not (halves := self._made_by("join", first)):
            return None
        low, high = halves
        if primitive == "trunc":
            return low.to(width)
        if primitive == "lshr" and others[0].value == 32:
            return high.to(64)
        if primitive == "shl" and isinstance(count := others[0].value, int) and count < 32:
            return join(low << count, high << count | low >> (32 - count))
        return None


def _name(value: Bits) -> str:
    return value.value.name if isinstance(value.value, Symbol) else ""
