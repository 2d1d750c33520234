import re
from pathlib import Path

import numpy as np

from bisected import bisected_runs
from vcvt.isa import F16, FP8_OCP
from vcvt_conformance.casts import CastSettings, make_casts
from vcvt_conformance.comparing import swept_runs
from vcvt_reports.casts_page import casts_page

PAGE = Path(__file__).parents[2] / "docs" / "casts.md"


def quick_runs(cast):
    return bisected_runs(cast.convert, cast.source) if cast.source.width == 32 else swept_runs(cast)


def test_the_page_is_current(torch, triton):
    """It was made from every input. Bisection must find the same, in seconds.

    The extra `test-tools` pins the libraries that the page names. Another processor may give other NaN bits.
    """
    texts = [casts_page(quick_runs), PAGE.read_text()]
    if f"had {torch.backends.cpu.get_cpu_capability()};" not in texts[1]:
        texts = [re.sub(r"had .*?;", "", text).replace("| Not for NaN", "| Yes") for text in texts]
    assert texts[0] == texts[1], "stale: run `make casts`"


def test_a_sweep_gives_the_runs_of_every_input():
    (cast,) = make_casts(["ck-host:e4m3"], CastSettings(), F16, FP8_OCP)
    runs, every = swept_runs(cast), np.arange(1 << 16, dtype=np.uint32)
    assert (runs.at(every) == cast.convert(every)).all()
    assert (np.diff(runs.codes) != 0).all()
