"""The check of a program as one JSON object, and as JUnit XML."""

from itertools import groupby
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from vcvt.text import printable
from vcvt_conformance.dut.results import NOTHING, DutGroupResult, DutResult, Outcome
from vcvt_conformance.results import MOST_FINDINGS, bare_test, finished_junit, range_json, report_json


def dut_json(dut: DutResult) -> dict[str, Any]:
    document, outcomes = report_json(dut.report), dut.outcomes
    for origin, counts in zip(document["origins"], outcomes.values(), strict=True):
        origin.update(counts)
    for kind, tally in document["kinds"].items():
        of_kind = [counts for label, counts in outcomes.items() if label.kind == kind]
        tally.update({outcome: sum(counts[outcome] for counts in of_kind) for outcome in Outcome})
    ranges = [
        range_json(group, mismatch)
        | {"case": single.id, "request": request, "unsettled": unsettled, "fits_no_choice": fits_no_choice}
        for group in dut.groups
        for single, mismatch, request, unsettled, fits_no_choice in group.findings
    ]
    return {
        "status": dut.status,
        **{outcome: dut.total(outcome) for outcome in Outcome},
        **document,
        "ranges": ranges,
        "unlisted": document["mismatches"] - len(ranges),
        "command": dut.command,
        "strict": dut.strict,
        "samples": dut.samples,
        "unsettled_rules": [rule._asdict() | vars(count) for rule, count in dut.open_rules.items()],
        "fitting_no_choice": dut.fitting_no_choice,
        "unsupported_forms": [form._asdict() | {"inputs": count} for form, count in dut.unsupported.items()],
        "now_passing": dut.now_passing,
        "unused_entries": dut.unused,
        "fault": dut.fault._asdict() if dut.fault else None,
    }


def dut_junit(dut: DutResult) -> str:
    root = Element("testsuites", name="vcvt check --dut" + " --strict" * dut.strict)
    for name, groups in groupby(dut.groups, key=lambda group: group.suite):
        SubElement(root, "testsuite", name=printable(name)).extend([_test(group, dut) for group in groups])
    if lines := dut.fault.lines if dut.fault else [NOTHING] * (dut.status == "nothing"):
        suite = SubElement(root, "testsuite", name="program")
        test = SubElement(suite, "testcase", classname="program", name="vcvt check --dut")
        SubElement(test, "error", message=printable(lines[0])).text = "\n".join(map(printable, lines))
    return finished_junit(root, dut.report)


def _test(group: DutGroupResult, dut: DutResult) -> Element:
    test = bare_test(group, dut.report)
    counts = ", ".join(f"{group.total(each):,} {each}" for each in Outcome if group.total(each))
    if failed := group.total(Outcome.FAILED):
        lines = [line for finding in group.findings[:MOST_FINDINGS] for line in finding.lines]
        if failed > group.wrong:
            lines.append(f"--strict fails {failed - group.wrong:,} unsupported or unsettled inputs")
        SubElement(test, "failure", message=counts).text = "\n".join(map(printable, lines))
    elif group.total(Outcome.PASSED):
        SubElement(test, "system-out").text = counts
    else:
        SubElement(test, "skipped", message=counts)
    return test
