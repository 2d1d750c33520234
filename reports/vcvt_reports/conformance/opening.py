"""The top of a report: the verdict, and all that limits what it shows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from vcvt.document import (
    Block,
    Cautions,
    Code,
    Inline,
    Strong,
    Text,
    Tone,
    Verdict,
    names,
)
from vcvt.text import counted
from vcvt_conformance.captures import Capture, Qualification, Result

Caution = tuple[str, str]  # a mark, and what it means

_KINDS = {
    "simulator": ("Simulator", "This is a simulator's output. It says nothing about any GPU."),
    "model": ("Model vectors", "These are a model's output. They say nothing about any GPU."),
    "published": (
        "Published results",
        "These are other people's reports, or what their tests expect. They are no capture.",
    ),
}
_MOST_CAUTIONS = 16


def verdict(outcome: Qualification, highlights: list[Text]) -> Iterator[Block]:
    cautions: dict[Caution, list[str]] = defaultdict(list)
    for capture in outcome.captures:
        for caution in _cautions(capture, outcome):
            cautions[caution].append(capture.name)
    lines = [*_subject(outcome), *highlights, *_meaning(outcome, bool(cautions))]
    yield Verdict(_tone(outcome.result, bool(cautions)), headline(outcome), lines)
    items: list[Text] = []
    for (mark, meaning), where in sorted(cautions.items(), key=_importance)[:_MOST_CAUTIONS]:
        scope = (" This applies to ", *names(where), ".") if len(where) < len(outcome.captures) else ()
        items.append((Strong(f"{mark}."), f" {meaning}", *scope))
    if items:
        yield Cautions(items)


def badge(capture: Capture, outcome: Qualification) -> Strong:
    result = outcome.result_of(capture)
    return Strong(_qualified(result, [capture], outcome), _tone(result, any(_cautions(capture, outcome))))


def _importance(item: tuple[Caution, list[str]]) -> bool:
    """The marks that name a chip come last, since only they can be too many to show."""
    return item[0][0] == "Another chip's model"


def _tone(result: Result, is_limited: bool) -> Tone:
    """Green is for a full and whole capture of a GPU, checked on every input with its own default model."""
    if result is Result.PASS:
        return "limited" if is_limited else "good"
    return "bad" if result is Result.FAIL else "warning"


def headline(outcome: Qualification) -> str:
    result = outcome.result
    inputs = counted(sum(each.report.total().inputs for each in outcome.captures), "input")
    if mismatches := sum(each.mismatches for each in outcome.captures):
        summary = f"{counted(mismatches, 'mismatch')} in {inputs}"
    elif result is Result.FAIL:
        summary = "captures of one kind of chip differ"
    elif any(each.report.total().inputs for each in outcome.captures):
        summary = f"no mismatch in {inputs}"
    else:
        summary = "nothing was compared with a model"
    groups = (group for each in outcome.captures for file in each.files for group in file.groups)
    if unstable := sum(group.unstable_inputs for group in groups):
        summary = f"two runs disagreed within {counted(unstable, 'input')}; elsewhere, {summary}"
    return f"{_qualified(result, outcome.captures, outcome)}: {summary}"


def _qualified(result: Result, captures: Sequence[Capture], outcome: Qualification) -> str:
    """So that not even the one word, quoted alone, can pass for more than it is."""
    judged = [each for each in captures if outcome.result_of(each) is not Result.NO_VERDICT]
    kinds = {kind for each in judged or captures for kind in each.kinds}
    if kinds != {"silicon"}:
        return f"{result.value} ({_KINDS[min(kinds)][0].lower() if len(kinds) == 1 else 'mixed origins'})"
    is_limited = result is Result.PASS and any(any(_cautions(each, outcome)) for each in captures)
    return result.value + " (with limits)" * is_limited


def _subject(outcome: Qualification) -> Iterator[tuple[Inline, ...]]:
    if len(outcome.captures) == 1:
        (capture,) = outcome.captures
        device = Code(capture.manifest.device if capture.manifest else capture.arch)
        model = f", compared with vcvt's model of {capture.target.title}" if capture.target else ""
        yield Code(capture.name), " holds results for ", device, f"{model}."
    else:
        chips = names(each.arch for each in outcome.captures)
        yield f"The report covers {len(outcome.captures):,} sets of results, for ", *chips, "."


def _meaning(outcome: Qualification, is_limited: bool) -> Iterator[str]:
    if not any("silicon" in each.kinds and each.target for each in outcome.captures):
        yield "No GPU was compared with a model, so this qualifies no hardware and settles no question."
    elif outcome.result is Result.PASS and not is_limited:
        yield "By the files' own account a GPU ran the full plan. Each result checked is the model's."
    elif any(each.mismatches and each.has_own_model for each in outcome.captures):
        yield "A mismatch may be the model's fault or the GPU's. Other cards of its kind can tell which."


def _cautions(capture: Capture, outcome: Qualification) -> Iterator[Caution]:
    manifest, target = capture.manifest, capture.target
    yield from (_KINDS[kind] for kind in capture.kinds if kind != "silicon")
    if capture.is_unstable:
        yield "Unstable", "Two runs gave different results for some inputs, which are counted nowhere."
    if capture.is_incomplete:
        yield "Incomplete", "Part of the capture is missing or does not belong to it, so it cannot pass."
    if capture.files and target is None:
        yield "No model", "vcvt has no model of this chip. It describes the chip, and cannot pass it."
    elif target and not capture.has_own_model:
        meaning = "A mismatch need not be a fault, and agreement is no evidence about that target."
        yield (
            "Another chip's model",
            f"The model is that of {target.name}, which this chip is not. {meaning}",
        )
    if manifest is None and {"silicon", "simulator"} & set(capture.kinds):
        yield "Not a whole capture", "No manifest vouches for these files, so others may be missing."
    if manifest and manifest.scope == "quick":
        yield "Quick capture", "It holds every case, but only a small window of each large sweep."
    if manifest and manifest.scope == "refine":
        yield "Refinement alone", "It holds only a few blocks of another capture, which was not given."
    if manifest and manifest.only:
        yield "Some instructions only", "It was made with --only, and leaves the others out."
    if manifest and manifest.absent:
        yield "Absent forms", "The compiler rejected some forms for this chip, so they were not recorded."
    if outcome.quick and target:
        yield "Quick check", "Each large sweep was tried only at the ends of its runs and on a seeded sample."
    if outcome.rules and target:
        chosen = ", ".join(f"{name}={choice}" for name, choice in outcome.rules.items())
        yield "Chosen rules", f"The model was run with {chosen}."
