import re
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pytest

from bisected import bisected_runs
from vcvt.isa import F16, FP8_OCP
from vcvt_conformance.casts import CastSettings, make_casts
from vcvt_conformance.comparing import swept_runs
from vcvt_reports.casts_page import casts_page

PAGE = Path(__file__).parents[2] / "docs" / "casts.md"


def test_the_page_is_current():
    """It was made from every input. Bisection must find the same, in seconds."""
    text = PAGE.read_text()
    tried = re.findall(r"(\w+) (\d[\w.]*\w)", re.search("Versions tried: (.*)", text)[1])
    assert len(tried) == 4
    for name, number in tried:
        pytest.importorskip(name)
        if version(name).split("+")[0] != number:
            pytest.skip(f"the page is about {name} {number}, not {version(name)}; `make casts` renews it")
    if f"had {pytest.importorskip('torch').backends.cpu.get_cpu_capability()};" not in text:
        pytest.skip("the page was made on a processor with other vector instructions")
    assert casts_page(lambda cast: bisected_runs(cast.convert, cast.source)) == text


def test_a_sweep_gives_the_runs_of_every_input():
    (cast,) = make_casts(["ck-host:e4m3"], CastSettings(), F16, FP8_OCP)
    runs, every = swept_runs(cast), np.arange(1 << 16, dtype=np.uint32)
    assert (runs.at(every) == cast.convert(every)).all()
    assert (np.diff(runs.codes) != 0).all()
