"""Finds the pages for a name that a user types."""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from vcvt.api import find_format
from vcvt.document import Article, Block, to_markdown
from vcvt.errors import VcvtError, quoted, warn_caller
from vcvt.isa import (
    ARCHITECTURES,
    CONVERSIONS,
    FLAVOURS,
    FORMAT_BY_NAME,
    TARGETS,
    UE5M3,
    UNMODELLED_CONVERSIONS,
    Target,
    find_target,
    format_key,
)
from vcvt.result import Summarised
from vcvt.text import listed, option
from vcvt_conformance.selecting import chosen_targets
from vcvt_reports.manual.instruction.builtin import builtin_names
from vcvt_reports.manual.instruction.page import instruction_page
from vcvt_reports.manual.instruction.variants import targets_of
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.topics.formats import format_page
from vcvt_reports.manual.topics.gpus import is_of, target_page, unmodelled_page
from vcvt_reports.manual.wording import target_names

_INSTRUCTIONS = {each.name: each for each in CONVERSIONS}
_WITH_CLAMP = {f"v_{name}": each for each in CONVERSIONS for name in builtin_names(each)[1:]}
_DECORATED = re.compile(
    r"(?:v_|__builtin_amdgcn_|llvm_amdgcn_)?(.*?)(?:_e32|_e64|_sdwa)?(?:_dpp)?$", re.DOTALL
)
_BRAND = r"((amd|instinct|radeon|ai|pro)_)*"
_GPU = re.compile(rf"{_BRAND}(gfx|cdna|rdna|mi|rx|sm|[rvw])_?\d.*")
_LAYOUT = re.compile(r"e\dm\d+(b\d+)?")
_MOST_SUGGESTIONS = 6


@dataclass(frozen=True, repr=False)
class Description(Summarised):
    """Pages of the reference, with tables in place of their diagrams."""

    articles: Sequence[Article]

    def summary(self) -> Sequence[Block]:
        return self.articles

    def to_markdown(self) -> str:
        """It links to no other file."""
        return to_markdown(self.articles)


def describe(name: str | int, arch: str | Iterable[str] | None = None) -> Description:
    """The reference page of an instruction, a format or a GPU.

    `arch` keeps to one GPU, or with several gives a page for each. One that has no such page gets a warning,
    and is an error only if none has.
    """
    if isinstance(name, bool) or not isinstance(name, str | int):
        raise VcvtError(f"{quoted(name)} is not the name of an instruction, a format or a GPU")
    pages, refusals = list[Page](), dict[str, None]()
    for target in chosen_targets(arch) or (None,):
        try:
            pages += [page for page in _pages_named(str(name), target) if page not in pages]
        except VcvtError as error:
            refusals[str(error)] = None
    if not pages:
        raise VcvtError("; ".join(refusals))
    warn_caller(refusals)
    return Description([page.article for page in pages])


def _pages_named(name: str, target: Target | None) -> list[Page]:
    """fp8 and bf8 have two pages, unless a target says which."""
    key = format_key(name)
    mnemonic = _DECORATED.sub(r"v_\1", key.replace(".", "_"), count=1)
    if instruction := _INSTRUCTIONS.get(mnemonic) or _WITH_CLAMP.get(mnemonic):
        if target and mnemonic in _WITH_CLAMP:
            find_format(UE5M3.name, target)  # it refuses a target that lacks the format
        if target and not instruction.exists_on(target):
            others = target_names(targets_of(instruction))
            raise VcvtError(f"{target.name} has no {instruction.name}; it exists on {others}")
        return [instruction_page(instruction, [target] if target else targets_of(instruction))]
    # A modelled name that is spelt almost alike would be taken for the same thing, so none is offered.
    for real in UNMODELLED_CONVERSIONS & {mnemonic, key}:
        raise VcvtError(f"{real} is a real instruction, but vcvt does not model it, so it has no page")
    if key in ("fp8", "bf8") and not target:
        return [format_page(flavour[key]) for flavour in FLAVOURS.values()]
    if re.fullmatch("[0-9]{1,9}", key):
        return [format_page(find_format(int(key), target))]
    if key in ("fp8", "bf8", *FORMAT_BY_NAME):
        return [format_page(find_format(key, target))]
    if _GPU.fullmatch(key):
        return [_gpu_page(name, target)]
    advice = _advice(key, mnemonic)
    raise VcvtError(f"{quoted(name)} is no conversion instruction, format or GPU that vcvt models; {advice}")


def _gpu_page(name: str, target: Target | None) -> Page:
    bare = _bare(name)
    for each in ARCHITECTURES:
        is_named = is_of(bare, each) or bare in map(_bare, (each.name, *each.products))
        if is_named and not each.narrow and not target:
            return unmodelled_page(each)
    found = find_target(name)
    if target and target is not found:
        arch = option("arch")
        raise VcvtError(f"{quoted(name)} is {found.name}, but {arch} is {target.name}; leave {arch} out")
    return target_page(found)


def _bare(gpu: str) -> str:
    return re.sub(f"^{_BRAND}|_|:.*", "", format_key(gpu))


def _advice(key: str, mnemonic: str) -> str:
    gpus = [alias for target in TARGETS for alias in (target.name, *target.aliases)]
    known = [*_INSTRUCTIONS, "fp8", "bf8", *FORMAT_BY_NAME, *gpus]
    layouts = {found[0] for each in FORMAT_BY_NAME if (found := _LAYOUT.search(each))}
    if (layout := _LAYOUT.search(key)) and layout[0] not in layouts:
        return f"its narrow formats have the layouts {listed(sorted(layouts))}"
    holding = [each for each in known if len(key) > 2 and key in each]
    typed = mnemonic if "cvt" in key else key
    # Among short names, one letter makes another format: tf32 is no slip for f32.
    close = holding or (difflib.get_close_matches(typed[:80], known, 3, 0.8) if len(typed) > 4 else [])
    if not close:
        return "try a name such as v_cvt_pk_fp8_f32, e4m3fnuz or mi300x"
    more = [f"one of {extra} more"] if (extra := len(close) - _MOST_SUGGESTIONS) > 0 else []
    return f"did you mean {listed([*close[:_MOST_SUGGESTIONS], *more], 'or')}?"
