"""Which lane DPP reads, and which lanes it writes, from the control word's own bits.

It uses none of vcvt's tables, so that it can disagree with the model. The fields and codes are those of
section 13.3.9 of the CDNA3 and CDNA4 guides, and of 7.9, 15.3.8 and 15.3.9 of the RDNA4 guide. Every lane is active.
"""

import numpy as np

NO_LANE = -1


def route(word, is_dpp8, wave, choices):
    """For each lane of a wave: the lane that it reads, or NO_LANE for zero; and whether it is written.

    `choices` plants the other reading of a control, under the name that vcvt's rule gives it.
    """
    lanes = np.arange(wave)
    if is_dpp8:
        picks = [word >> 8 + 3 * place & 7 for place in range(8)]
        return lanes.reshape(-1, 8)[:, picks].ravel(), np.ones(wave, bool)
    sources = _sources(word >> 8 & 0x1FF, lanes, choices.get("row-bcast") == "out-of-bounds").ravel()
    rows = np.repeat([word >> 28 + row & 1 for row in range(wave // 16)], 16)
    banks = np.resize(np.repeat([word >> 24 + bank & 1 for bank in range(4)], 4), wave)
    bound_ctrl, fetch_inactive = bool(word >> 19 & 1), bool(word >> 18 & 1)
    reads_zero = bound_ctrl or (fetch_inactive and choices.get("fi-out-of-bounds") == "zero")
    return sources, (rows & banks == 1) & ((sources != NO_LANE) | reads_zero)


def _sources(control, lanes, bcast_out_of_range):
    """Each control rearranges the lanes' numbers, as it does their values."""
    is_cdna, rows, (kind, count) = lanes.size == 64, lanes.reshape(-1, 16), divmod(control, 16)
    if control <= 0xFF:
        return lanes.reshape(-1, 4)[:, [control >> 2 * place & 3 for place in range(4)]]
    if kind in (0x10, 0x11) and count:
        return _shifted(rows, -count if kind == 0x10 else count)
    if kind == 0x12 and count:
        return np.roll(rows, count, axis=1)
    if control in (0x140, 0x141):
        return np.fliplr(rows if control == 0x140 else lanes.reshape(-1, 8))
    if kind == 0x15:
        return rows[:, [count] * 16]
    if kind == 0x16 and not is_cdna:
        return rows[:, np.arange(16) ^ count]
    if control in (0x130, 0x138) and is_cdna:
        return _shifted(lanes.reshape(1, -1), -1 if control == 0x130 else 1)
    if control in (0x134, 0x13C) and is_cdna:
        return np.roll(lanes, -1 if control == 0x134 else 1)
    assert is_cdna, f"the guide has no DPP control {control:#x}"
    assert control in (0x142, 0x143), f"the guide has no DPP control {control:#x}"
    # Unlike the shifts, these two leave nothing to bound_ctrl, so the first block keeps its own values.
    blocks = lanes.reshape(-1, 16 if control == 0x142 else 32)
    sources = np.full_like(blocks, NO_LANE) if bcast_out_of_range else blocks.copy()
    sources[1:] = blocks[:-1, -1:]
    return sources


def _shifted(rows, count):
    """Toward the higher lanes, where the count is positive."""
    width = rows.shape[1]
    padded = np.pad(rows, ((0, 0), (width, width)), constant_values=NO_LANE)
    return padded[:, width - count : 2 * width - count]
