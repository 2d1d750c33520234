"""The evidence map."""

from collections import Counter
from collections.abc import Iterator, Sequence

from vcvt.document import Block, Bullets, Heading, Table
from vcvt.isa import CONVERSIONS, TARGETS, Instruction, Target
from vcvt.text import listed
from vcvt_conformance.hashes import PUBLISHED_HASHES
from vcvt_reports.manual.instruction.steps import CLAIMS, MARKS, bases, claims_of, has_results, tally
from vcvt_reports.manual.instruction.variants import targets_of
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.sources import is_unpinned, source_link
from vcvt_reports.manual.wording import alike, instruction_link, target_link, target_names
from vcvt_vectors.format import read_file
from vcvt_vectors.store import DATA, find_files, shipped_files

_GRADES = (
    "`silicon`: vcvt's own runner recorded it on a physical GPU.",
    "`captured`: someone published it as the output of real hardware.",
    "`vendor-test`: a test that runs on that hardware expects it. It is as good as the assumption that the "
    "test passes.",
    "`claim`: a statement without the output behind it, or a test that is not known to have run on that "
    "hardware. It counts for nothing here, and neither does a constant from another emulator.",
)


def evidence_page() -> Page:
    blocks: list[Block] = [
        silicon_status(),
        "The model takes one of a few steps for each input, such as a tie, overflow or NaN. Each mark "
        f"below is one step of one instruction: {MARKS['silicon']} shown on silicon, {MARKS['published']} "
        f"shown by a published capture or expected by a test, {MARKS['model']} resting on the model alone. "
        "One result marks a step, so a mark does not cover every input. Each instruction's page names its "
        "steps and their sources.",
        Table(["Steps on", "Silicon", "Published", "Model alone"], [_totals(target) for target in TARGETS]),
    ]
    if unseen := [target for target in TARGETS if not has_results(target)]:
        blocks.append(f"**vcvt has no hardware result from {target_names(unseen)}.**")
    for target in filter(claims_of, unseen):
        count = len(claims_of(target))
        blocks.append(f"Tests written for {target.name} expect results of {count} instructions. {CLAIMS}")
    for targets, own in alike(CONVERSIONS, lambda each: tuple(targets_of(each))).items():
        where = "every target" if targets == TARGETS else target_names(targets)
        blocks += [Heading(2, f"On {where}"), _tallies(own, targets)]
    blocks += [
        Heading(2, "Grades"),
        Bullets(_GRADES),
        "A result with an unknown seed, or one that asks only for some NaN, can settle a rule but marks no "
        "step. Evidence from one target never counts for another.",
        Heading(2, "Published results"),
        Table(["Target", "Source", "Grade", "Inputs"], list(_published())),
        Heading(2, "Sources with no known commit"),
        "No link can lead to the very lines behind these results. Each entry gives the repository, vcvt's "
        "vector file, and that file's note on where the results come from.",
        Bullets(list(_unpinned())),
        Heading(2, "Published hashes and counts"),
        "`vcvt check` recomputes these. They mark no step, since they do not say which input gave which "
        "result.",
        Table(
            ["Target", "Source", "Grade", "Covers"],
            [
                [at.arch, source_link(at.origin.source or ""), at.origin.grade or "", at.name]
                for at in PUBLISHED_HASHES
            ],
        ),
    ]
    return Page("evidence.md", "Evidence map", blocks)


def _tallies(instructions: list[Instruction], targets: Sequence[Target]) -> Table:
    rows = [
        [instruction_link(each, "#evidence"), *(tally(each, on) for on in targets)] for each in instructions
    ]
    return Table(["Instruction", *(target.name for target in targets)], rows)


def silicon_status() -> str:
    chips = {path.parent.name for path in shipped_files() if path.is_relative_to(DATA / "silicon")}
    ours = sorted(chips & {target.name for target in TARGETS})
    text = (
        f"**vcvt ships silicon captures of {listed(ours)}.** The rest rests on published results and on the "
        "model."
        if ours
        else "**vcvt ships no capture of an AMD GPU.** Its evidence is what other people have published."
    )
    if others := [f"`{chip}`" for chip in sorted(chips) if chip.startswith("sm_")]:
        text += f" Its capture of NVIDIA's {listed(others)} is no evidence about AMD."
    return text


def _totals(target: Target) -> list[str]:
    counts = [bases(each, target) for each in CONVERSIONS if each.exists_on(target)]
    return [target_link(target), *(str(sum(each[name] for each in counts)) for name in MARKS)]


def _unpinned() -> Iterator[str]:
    """Captures come first."""
    files = map(read_file, find_files([DATA / "published"]))
    for file in sorted(files, key=lambda each: each.origin.grade != "captured"):
        if any(is_unpinned(origin.source or "") for *_, origin in file.results()):
            path = file.path.relative_to(DATA).as_posix()
            yield f"<{file.origin.source}>, grade `{file.origin.grade}`, in `{path}`: {file.note}"


def _published() -> Iterator[list[str]]:
    origins = Counter[tuple[str, str, str]]()
    for file in map(read_file, find_files([DATA / "published"])):
        for group, _, origin in file.results():
            grade = origin.grade or "" if origin.kind == "published" else "another emulator"
            origins[file.arch, origin.source or "", grade] += group.sweep.size if group.sweep else 1
    for target in TARGETS:
        for (arch, source, grade), count in origins.items():
            if arch == target.name:
                yield [arch, source_link(source, with_file=True), grade, f"{count:,}"]
