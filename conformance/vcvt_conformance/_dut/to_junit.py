"""The check of a program as JUnit XML. A group in which nothing passed or failed is skipped."""

from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from vcvt_conformance._describe import printable
from vcvt_conformance._dut.results import NOTHING, DutReport, GroupVerdict, Outcome
from vcvt_conformance._to_junit import MOST_FINDINGS, bare_test, finished_junit


def dut_junit(dut: DutReport) -> str:
    root = Element("testsuites", name="vcvt check --dut" + " --strict" * dut.strict)
    for name, groups in groupby(dut.groups, key=lambda group: group.suite):
        SubElement(root, "testsuite", name=printable(name)).extend([_test(group, dut) for group in groups])
    if lines := dut.fault.lines if dut.fault else [NOTHING] * (dut.status == "nothing"):
        suite = SubElement(root, "testsuite", name="program")
        test = SubElement(suite, "testcase", classname="program", name="vcvt check --dut")
        SubElement(test, "error", message=printable(lines[0])).text = "\n".join(map(printable, lines))
    return finished_junit(root, dut.report)


def _test(group: GroupVerdict, dut: DutReport) -> Element:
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
