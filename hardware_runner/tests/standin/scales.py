"""Where a lane of gfx1250 finds its scale: the tables of scale_sel, in 7.12.6 of the CDNA5 guide."""

import numpy as np

# For each selector: the first of the 16 lanes that hold the scales, the byte for lanes 0 to 15, and for the rest.
_EIGHT_BITS = (
    *((0, 0, 0), (16, 0, 0), (0, 2, 2), (16, 2, 2), (0, 1, 1), (16, 1, 1), (0, 3, 3), (16, 3, 3)),
    *((0, 0, 1), (16, 0, 1), (0, 2, 3), (16, 2, 3)),
)
_FEWER_BITS = ((0, 0, 1), (16, 0, 1), (0, 2, 3), (16, 2, 3), (0, 0, 2), (16, 0, 2), (0, 1, 3), (16, 1, 3))


def lane_scales(selector, has_eight_bits, words, active, choices):
    """Each lane's exponent. `words` has a row for each wave, and `active` says which lanes are."""
    lanes = np.arange(32)
    assert choices["scale-sel-layout"] == "tables", "the stand-in has only the guide's tables"
    table, block_16 = (_EIGHT_BITS, 8) if has_eight_bits else (_FEWER_BITS * 2, 4)
    assert selector < len(table), f"scale_sel:{selector} is reserved"
    if choices["block-16-scales"] != "supported":
        selector &= ~block_16
    if has_eight_bits and choices["scale-sel-9-10"] == "table":
        selector = {9: 8, 10: 11}.get(selector, selector)
    first, low, high = table[selector]
    if choices["inactive-scale-lane"] == "zero":
        words = words * active
    shifts = np.where(lanes < 16, 8 * low, 8 * high).astype(np.uint32)
    return words[:, first + lanes % 16] >> shifts & np.uint32(0xFF)
