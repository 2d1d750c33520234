"""The layout of what a worker and its compiled kernel share."""

import numpy as np

ROW = np.dtype(
    [
        (name, np.uint64)
        for name in ("base", "host", "size", "dense_size", "writable_from", "item_stride", "present")
    ]
)
CONTEXT = np.dtype(
    [
        # An access that is not contiguous goes through these: each lane's bytes, and its address.
        ("data", np.uint8, 64 * 16),
        ("lows", np.uint32, 64),
        ("highs", np.uint32, 64),
        ("item_ids", np.uint32, 1024),
        ("masks", np.uint64, 32),
        *((name, np.int64) for name in ("regions", "last_window", "grid_x", "grid_y", "waves", "loop_limit")),
        # A wave at a barrier keeps its registers in its frame, and sets its bit of `waiting`.
        *((name, np.int64) for name in ("frames", "frame_size", "waiting")),
        # Where the worker is. `site` is 0 until a wave stops.
        *((name, np.int64) for name in ("group", "wave", "site", "lane", "dropped")),
        ("address", np.uint64),
    ]
)
OFFSETS = {name: field[1] for each in (ROW, CONTEXT) for name, field in (each.fields or {}).items()}
