"""A cast's runs in a moment, where a sweep would take seconds."""

import numpy as np

from vcvt_conformance.casts import Runs
from vcvt_conformance.diagnosis.bisection import changes


def bisected_runs(convert, source):
    """Of a cast that is monotonic, apart from Inf and the NaNs."""
    found = changes(lambda bits: convert(bits.astype(np.uint32))[None], source.width)
    starts = np.union1d(found, [0]).astype(np.uint32)
    return Runs(starts, convert(starts.copy()).astype(np.uint32))
