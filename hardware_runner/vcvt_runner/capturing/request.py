"""What the user asked for."""

from dataclasses import dataclass
from pathlib import Path

from vcvt.isa import Target
from vcvt_runner.capturing.refine import Refinement


@dataclass(frozen=True)
class CaptureRequest:
    """The options of `vcvt capture`."""

    folder: Path | None = None
    device: int | None = None
    arch: str | None = None
    like: Target | None = None
    quick: bool = False
    only: tuple[str, ...] = ()
    refine: Path | None = None
    compiler: str | None = None
    code_object: Path | None = None
    identify: bool = False
    despite_self_test: bool = False
    compiled: Path | None = None  # a private folder in which the cards of a node share their kernels
    refinement: Refinement | None = None  # once `refine` is read, which a pipe allows only once
