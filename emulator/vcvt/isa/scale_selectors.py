"""`scale_sel` of gfx1250's scaled widening: the lane and the byte that hold a lane's scale."""

from functools import cache

from vcvt.isa.records import ByRule, ScalePlace, ScalePlaces, Undefined

_Place = ScalePlace | Undefined | ByRule[ScalePlace | Undefined]

# The bytes of lanes 0 to 15 and of lanes 16 to 31, for each pair of selectors. The odd one of a pair reads
# the registers of lanes 16 to 31. The last two pairs of each table are the block-16 selectors.
_BYTES_OF_8_BITS = ((0, 0), (2, 2), (1, 1), (3, 3), (0, 1), (2, 3))
_BYTES_OF_FEWER = ((0, 1), (2, 3), (0, 2), (1, 3))
_AS_PRINTED = {9: 8, 10: 11}

_RESERVED = Undefined("this scale_sel is reserved for 8-bit formats, so what it reads is unknown")
_NO_BLOCK_16 = Undefined(
    "this scale_sel is for blocks of 16, which stepping A0 lacks, and what it then reads is unknown; "
    "to assume an answer, set the rule block-16-scales to ignored or supported"
)


@cache
def scale_places(of_bytes: bool) -> ScalePlaces:
    """For each selector, with a source of 8-bit codes or of narrower ones."""
    table = _BYTES_OF_8_BITS if of_bytes else _BYTES_OF_FEWER
    block_16 = 8 if of_bytes else 4

    def in_table(selector: int) -> _Place:
        low, high = table[selector // 2]
        place = ScalePlace((8 * low, 8 * high), row=selector % 2)
        return ByRule("inactive-scale-lane", {"read": place, "zero": place._replace(reads_inactive=False)})

    def by_guide(selector: int) -> _Place:
        if selector >= 2 * len(table):
            return _RESERVED if of_bytes else by_guide(selector % 8)
        place = in_table(selector)
        if selector in _AS_PRINTED:
            place = ByRule("scale-sel-9-10", {"tests": place, "table": in_table(_AS_PRINTED[selector])})
        if selector < block_16:
            return place
        choices = {"supported": place, "refuse": _NO_BLOCK_16, "ignored": in_table(selector - block_16)}
        return ByRule("block-16-scales", choices)

    def by_mlir(selector: int) -> _Place:
        """Its bit 0 asks for blocks of 16, its top bit for the lanes, and the rest for the first byte."""
        is_block_16, row, byte = selector % 2, selector // block_16 % 2, selector // 2 % 4
        if not of_bytes:
            return in_table(block_16 * is_block_16 + (selector & 2) + row)
        pair = byte, byte + is_block_16
        return in_table(2 * table.index(pair) + row) if pair in table else _RESERVED

    def in_own_lane(selector: int) -> _Place:
        return ScalePlace((8 * (selector % 4),) * 2)

    layouts = {"tables": by_guide, "mlir": by_mlir, "own-lane": in_own_lane}
    return tuple(
        ByRule("scale-sel-layout", {name: layout(selector) for name, layout in layouts.items()})
        for selector in range(16)
    )
