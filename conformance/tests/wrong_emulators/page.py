"""The text of docs/faults.md."""

from collections import defaultdict
from pathlib import Path

from vcvt.isa import TARGETS
from wrong_emulators import FAULTS, KINDS
from wrong_emulators.naming import GRADES, LOCATED, UNEXPLAINED, WRONG, namings
from wrong_emulators.verdicts import CAPTURED, CLAIM, TABLES, VENDOR_TEST, verdicts

PAGE = Path(__file__).parents[3] / "docs" / "faults.md"

_ARCHS = tuple(target.name for target in TARGETS)
_HARDWARE = (CAPTURED, VENDOR_TEST, TABLES)
_TOTALS = {
    "Faults that apply": lambda verdict: True,
    "Caught by the shipped vectors, with `--quick`": lambda verdict: verdict.by_vectors,
    "**Caught by published hardware results alone**": lambda verdict: verdict.evidence in _HARDWARE,
    "C: by a shipped capture, or the hash of one": lambda verdict: verdict.evidence == CAPTURED,
    "V: else by what a test expects (`vendor-test`)": lambda verdict: verdict.evidence == VENDOR_TEST,
    "T: else by goc's whole tables, which are not shipped": lambda verdict: verdict.evidence == TABLES,
    "Caught only by a claim, which is no hardware result": lambda verdict: verdict.evidence == CLAIM,
}


def page_text():
    found = verdicts()
    marks = {
        name: tuple(found[name, arch].evidence if (name, arch) in found else "" for arch in _ARCHS)
        for name in FAULTS
    }
    shown = {name for name in FAULTS if set(marks[name]) & set(_HARDWARE)}
    totals = [
        (title, *(str(sum(counts(each) for key, each in found.items() if key[1] == arch)) for arch in _ARCHS))
        for title, counts in _TOTALS.items()
    ]
    missed = {
        name: [arch for arch in _ARCHS if (name, arch) in found and not found[name, arch].by_vectors]
        for name in FAULTS
    }
    unshown = [fault for name, fault in FAULTS.items() if name not in shown]
    kinds = (
        f"### {kind}\n\n" + _faults_table([each for each in faults if each.name in shown], _ARCHS, marks.get)
        for kind, faults in KINDS.items()
    )
    return (
        Path(__file__)
        .with_name("page.md.in")
        .read_text()
        .format(
            faults=len(FAULTS),
            shown=len(shown),
            unshown=len(unshown),
            totals=_table(("", *_ARCHS), totals),
            unshown_table=_faults_table(
                unshown, (), lambda name: (), lambda name: " (claim)" * (CLAIM in marks[name])
            ),
            missed_table=_faults_table(
                [fault for name, fault in FAULTS.items() if missed[name]],
                ("Missed on",),
                lambda name: (", ".join(missed[name]),),
            ),
            kinds="\n\n".join(kinds),
            **_naming_tables(),
        )
    )


def _naming_tables():
    grades = {name: each.grade for name, each in namings().items()}
    totals = [
        (kind, *(str(sum(grades[each.name] == grade for each in faults)) for grade in GRADES))
        for kind, faults in {**KINDS, "**All**": FAULTS.values()}.items()
    ]
    unnamed = [fault for name, fault in FAULTS.items() if grades[name] in (LOCATED, UNEXPLAINED, WRONG)]
    return {
        "naming_totals": _table(("", *map(str.title, GRADES)), totals),
        "unnamed_table": _faults_table(unnamed, ("Diagnosis",), lambda name: (grades[name],)),
    }


def _faults_table(faults, heads, cells, suffix=lambda name: ""):
    """Faults with the same subject and cells share a row."""
    rows = defaultdict(list)
    for fault in faults:
        links = [
            f"[{source.split('/')[4]}]({source})" for source in fault.sources if source.startswith("https:")
        ]
        reported = f" ({', '.join(links)})" if links else ""
        rows[fault.subject, cells(fault.name)].append(fault.slip + reported + suffix(fault.name))
    subjects = [fault.subject for fault in faults]
    ordered = sorted(rows.items(), key=lambda row: subjects.index(row[0][0]))
    return _table(
        ("In", "Fault", *heads), [(subject, "; ".join(slips), *rest) for (subject, rest), slips in ordered]
    )


def _table(heads, rows):
    lines = ["| " + " | ".join(cells) + " |" for cells in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])
