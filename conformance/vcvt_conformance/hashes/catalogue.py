"""Published hashes and counts. Each has a recipe of its own, so each is a named check, not a vector file."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass

from vcvt.asm import load_program
from vcvt.errors import VcvtError
from vcvt.isa import Rules, Target
from vcvt_conformance.hashes.composite import composite_counts
from vcvt_conformance.hashes.pair_sums import pair_sum_counts, scaled_pair_sum_counts
from vcvt_conformance.hashes.routed import routed_narrowing_hash, routed_widening_hash
from vcvt_conformance.hashes.widening import widening_hashes
from vcvt_conformance.results import PublishedFigure
from vcvt_vectors.format import Origin


@dataclass(frozen=True)
class PublishedHash:
    name: str
    arch: str
    origin: Origin
    compute: Callable[[Rules, Executor], list[PublishedFigure]]
    inputs: int  # how many the recipe converts
    needs: str = "v_cvt_f32_fp8 v0, v1"  # an instruction of the recipe that some targets lack

    def runs_on(self, target: Target) -> bool:
        try:
            load_program(self.needs, target)
        except VcvtError:
            return False
        return True


_GOC_WIDENING = Origin(
    "published",
    grade="captured",
    device="RX 9070",
    source="https://github.com/bjacob/goc/blob/bbf6e8d780ebbcce45c54f23e69f490ff7768048"
    "/tests/fp8_conversion_test.cpp",
)

PUBLISHED_HASHES = (
    PublishedHash(
        "widening of every code, by hash",
        "gfx1201",
        _GOC_WIDENING,
        widening_hashes,
        inputs=1536,
    ),
    PublishedHash(
        "narrowing through f16, by counts over every f32",
        "gfx1201",
        Origin(
            "published",
            grade="claim",
            device="RX 9070",
            source="https://github.com/TheAutomatic/dlss5-on-amd-9070xt-porting/blob"
            "/411150a628770f887a27964c5c01162cc1070403/Development/results/composite-quant-20260930/README.md",
        ),
        composite_counts,
        inputs=1 << 32,
    ),
    PublishedHash(
        "sums of every pair of codes, by counts",
        "gfx942",
        Origin(
            "published",
            grade="claim",
            device="gfx942",
            source="https://github.com/ROCm/rocm-systems/issues/9556",
        ),
        pair_sum_counts,
        inputs=2 << 16,
    ),
    PublishedHash(
        "sums of every pair of codes through f16, by counts",
        "gfx950",
        Origin(
            "published",
            grade="claim",
            device="gfx950",
            source="https://github.com/ROCm/rocm-systems/issues/9556",
        ),
        scaled_pair_sum_counts,
        inputs=2 << 16,
        needs="v_cvt_scalef32_pk_fp8_f16 v0, v1, 1.0",
    ),
    PublishedHash(
        "narrowing under DPP, by hash",
        "gfx1201",
        Origin(
            "published",
            grade="captured",
            device="RX 9070",
            source="https://github.com/bjacob/goc/blob/1de8ff708c11efab3ea377f67419a10771ee486a"
            "/tests/fp8_narrow_test.cpp",
        ),
        routed_narrowing_hash,
        inputs=344_064,
        needs="v_mov_b32 v0, v1 row_xmask:7",
    ),
    PublishedHash(
        "widening under DPP, by hash",
        "gfx1201",
        _GOC_WIDENING,
        routed_widening_hash,
        inputs=114_688,
        needs="v_mov_b32 v0, v1 row_xmask:7",
    ),
)
