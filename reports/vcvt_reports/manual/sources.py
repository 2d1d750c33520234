"""Where facts come from, as links; and a rule's choices with their sources and its grade on each target."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from vcvt.document import Block, Bullets, Table
from vcvt.isa import Rule, Target, Witness, rule_evidence
from vcvt.text import counted
from vcvt_reports.manual.wording import alike, target_names

GITHUB = "https://github.com"
PRECISION_SUPPORT = "https://rocm.docs.amd.com/compatibility/precision-support.html"

_GUIDES = "https://www.amd.com/content/dam/amd/en/documents/instinct-tech-docs/instruction-set-architectures"
# The names in the prose of a source that have a known address.
_ADDRESSES = {
    "CDNA3": f"{_GUIDES}/amd-instinct-mi300-cdna3-instruction-set-architecture.pdf",
    "CDNA4": f"{_GUIDES}/amd-instinct-cdna4-instruction-set-architecture.pdf",
    "CDNA5": f"{GITHUB}/kuhar/amdgpu-isa-manuals/blob/4ca6ba42c7d1/cdna5/README.md",
    "RDNA4": "https://docs.amd.com/v/u/en-US/rdna4-instruction-set-architecture",
    "Composable Kernel": f"{GITHUB}/ROCm/composable_kernel",
    "ROCm's code object manager": f"{GITHUB}/ROCm/llvm-project",
    "hip-fpsan": f"{GITHUB}/ROCm/hip-fpsan",
    "goc": f"{GITHUB}/bjacob/goc",
    "rocjitsu": f"{GITHUB}/ROCm/rocm-systems",
    "thin": f"{GITHUB}/rumisle/thin",
    "ROCm's precision tables": PRECISION_SUPPORT,
}
_NAME = re.compile(rf"\b({'|'.join(_ADDRESSES)})\b")
_ON_GITHUB = re.compile(rf"{GITHUB}/[^/]+/([^/]+)(?:/(?:issues|pull)/(\d+)|/blob/.*/([^/]+))?")


def with_links(prose: str) -> str:
    return _NAME.sub(lambda name: f"[{name[0]}]({_ADDRESSES[name[0]]})", prose)


def is_unpinned(source: str) -> bool:
    """Whether it names only a repository."""
    return bool(re.fullmatch(rf"{GITHUB}/[^/]+/[^/]+", source))


def source_link(source: str, with_file: bool = False) -> str:
    """A capture's source is its file, which has no address."""
    if found := _ON_GITHUB.fullmatch(source):
        repository, number, file = found.groups()
        if is_unpinned(source):
            return f"[{repository}, at an unknown commit](/evidence.md#sources-with-no-known-commit)"
        detail = f" #{number}" if number else f", {file}" if file and with_file else ""
        return f"[{repository}{detail}]({source})"
    return f"<{source}>" if re.fullmatch(r"https?://\S+", source) else f"`{source}`"


def witnesses_text(witnesses: Iterable[Witness]) -> str:
    """One result can speak against several choices, so each source is given its highest count."""
    counts = Counter[tuple[str, str]]()
    for each in witnesses:
        counts |= Counter({(each["grade"], each["source"]): each["results"]})
    return "; ".join(
        f"{counted(count, f'{grade} result')} in {source_link(source)}"
        for (grade, source), count in counts.items()
    )


def rule_blocks(rule: Rule, targets: Sequence[Target], links_probe: bool = False) -> Iterator[Block]:
    yield rule.question
    yield Bullets(
        [
            f"`{choice.name}`: {choice.meaning}. Source: {with_links(choice.source)}."
            for choice in rule.choices
            if any(target.name in choice.targets for target in targets)
        ]
    )
    probe = f"; [its probe](/questions.md#{rule.name})" if links_probe else ""
    grades = alike(targets, lambda target: (f"`{rule.default(target)}`", _grade(rule, target, probe)))
    yield Table(["Target", "Default", "Grade"], [[target_names(on), *row] for row, on in grades.items()])


def _grade(rule: Rule, target: Target, probe: str) -> str:
    evidence = rule_evidence(rule, target)
    against = evidence["contradicted"]
    if evidence["settled"]:
        return f"**Settled** by {witnesses_text(each for found in against.values() for each in found)}"
    findings = [f"`{choice}` is contradicted by {witnesses_text(found)}" for choice, found in against.items()]
    return f"**Open:** {'; '.join(findings) or 'no hardware result decides it'}{probe}"
