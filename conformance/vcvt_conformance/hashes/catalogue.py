"""Published hashes and counts. Each has a recipe of its own, so each is a named check, not a vector file."""

from collections.abc import Callable
from dataclasses import dataclass

from vcvt.asm import load_program
from vcvt.errors import VcvtError
from vcvt.isa import Rules, Target
from vcvt_conformance.execution import Runner
from vcvt_conformance.hashes import goc
from vcvt_conformance.hashes.composite import composite_counts
from vcvt_conformance.hashes.pair_sums import pair_sum_counts, scaled_pair_sum_counts
from vcvt_conformance.results import PublishedFigure
from vcvt_vectors.format import Origin


@dataclass(frozen=True)
class PublishedHash:
    name: str
    arch: str
    origin: Origin
    compute: Callable[[Rules, Runner], list[PublishedFigure]]
    inputs: int  # how many the recipe converts
    listing: str  # each form that it converts with, which shows the targets and the rules that it concerns

    def runs_on(self, target: Target) -> bool:
        try:
            load_program(self.listing, target)
        except VcvtError:
            return False
        return True


def _published(grade: str, device: str, path: str) -> Origin:
    return Origin("published", grade=grade, device=device, source=f"https://github.com/{path}")


_GOC_WIDENING = _published(
    "captured",
    "RX 9070",
    "bjacob/goc/blob/bbf6e8d780ebbcce45c54f23e69f490ff7768048/tests/fp8_conversion_test.cpp",
)
_GOC_NARROWING = _published(
    "captured",
    "RX 9070",
    "bjacob/goc/blob/1de8ff708c11efab3ea377f67419a10771ee486a/tests/fp8_narrow_test.cpp",
)
_COMPOSITE = _published(
    "claim",
    "RX 9070",
    "TheAutomatic/dlss5-on-amd-9070xt-porting/blob/411150a628770f887a27964c5c01162cc1070403"
    "/Development/results/composite-quant-20260930/README.md",
)
_RCCL = "ROCm/rocm-systems/issues/9556"

PUBLISHED_HASHES = (
    PublishedHash(
        "widening of every code, by hash", "gfx1201", _GOC_WIDENING, goc.widening_hashes, 1536, goc.WIDENING
    ),
    PublishedHash(
        "narrowing through f16, by counts over every f32",
        "gfx1201",
        _COMPOSITE,
        composite_counts,
        1 << 32,
        "v_cvt_pk_fp8_f32 v0, v1, v2",
    ),
    PublishedHash(
        "sums of every pair of codes, by counts",
        "gfx942",
        _published("claim", "gfx942", _RCCL),
        pair_sum_counts,
        2 << 16,
        f"{goc.WIDENING}v_cvt_pk_fp8_f32 v0, v1, v2\nv_cvt_pk_bf8_f32 v0, v1, v2",
    ),
    PublishedHash(
        "sums of every pair of codes through f16, by counts",
        "gfx950",
        _published("claim", "gfx950", _RCCL),
        scaled_pair_sum_counts,
        2 << 16,
        f"{goc.WIDENING}v_cvt_scalef32_pk_fp8_f16 v0, v1, 1.0\nv_cvt_scalef32_pk_bf8_f16 v0, v1, 1.0",
    ),
    PublishedHash(
        "narrowing under DPP, by hash",
        "gfx1201",
        _GOC_NARROWING,
        goc.routed_narrowing_hash,
        344_064,
        goc.ROUTED_NARROWING,
    ),
    PublishedHash(
        "widening under DPP, by hash",
        "gfx1201",
        _GOC_WIDENING,
        goc.routed_widening_hash,
        114_688,
        goc.ROUTED_WIDENING,
    ),
)
