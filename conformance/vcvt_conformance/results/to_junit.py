"""A report as JUnit XML: a suite for each file, and a test for each group."""

from collections import Counter
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from vcvt.text import printable
from vcvt_conformance.results.model import CheckResult, GroupResult
from vcvt_conformance.results.wording import finding_lines

MOST_FINDINGS = 20


def report_junit(report: CheckResult) -> str:
    root = Element("testsuites", name="vcvt check --quick" if report.quick else "vcvt check")
    for name, verdicts in groupby(report.verdicts, key=lambda verdict: verdict.suite):
        suite = SubElement(root, "testsuite", name=printable(name))
        suite.extend([_test_case(verdict, report) for verdict in verdicts])
    return finished_junit(root, report)


def finished_junit(root: Element, report: CheckResult) -> str:
    """Adds what is incomplete, and what was not checked."""
    root.set("time", f"{report.seconds:.3f}")
    if report.gaps:
        suite = SubElement(root, "testsuite", name="incomplete")
        for name, reason, _ in report.gaps:
            test = SubElement(suite, "testcase", classname="incomplete", name=printable(name))
            SubElement(test, "error", message=printable(reason))
    if report.skipped:
        suite = SubElement(root, "testsuite", name="not checked")
        for name, reason in report.skipped:
            test = SubElement(suite, "testcase", classname="not checked", name=printable(name))
            SubElement(test, "skipped", message=printable(reason))
    return _to_text(root)


def error_junit(message: str) -> str:
    """For a check that could not run, so that no older report stands in for it."""
    root = Element("testsuites", name="vcvt check")
    test = SubElement(
        SubElement(root, "testsuite", name="input"), "testcase", classname="input", name="vcvt check"
    )
    SubElement(test, "error", message=printable(message))
    return _to_text(root)


def _to_text(root: Element) -> str:
    _tell_apart(root)
    for element in (root, *root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    for suite in root:  # junit-10.xsd has no such attribute on the root
        suite.set("skipped", str(len(suite.findall(".//skipped"))))
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode") + "\n"


def _tell_apart(root: Element) -> None:
    """CI systems know a test by its class name and name, and show only one of those that share them."""

    def key(test: Element) -> tuple[str, str]:
        return test.attrib["classname"], test.attrib["name"]

    uses, seen = Counter(map(key, root.iter("testcase"))), Counter[tuple[str, str]]()
    for suite in root:
        for test in suite:
            if uses[key(test)] > 1:
                test.attrib["name"] += f" (in {suite.attrib['name']})"
            seen[key(test)] += 1
            if (count := seen[key(test)]) > 1:
                test.attrib["name"] += f" #{count}"


def bare_test(verdict: GroupResult, report: CheckResult) -> Element:
    archs = {label.arch for label in verdict.tallies}
    options = [f" --like {target}" for arch, target in report.compared_with.items() if arch in archs]
    options += [f" --rule {name}={choice}" for name, choice in report.rules.items()]
    labels = "; ".join(f"{label.arch} {label.text}" for label in verdict.tallies) + "".join(options)
    return Element("testcase", classname=printable(labels), name=verdict.name)


def _test_case(verdict: GroupResult, report: CheckResult) -> Element:
    test = bare_test(verdict, report)
    if verdict.wrong:
        inputs = sum(tally.inputs for tally in verdict.tallies.values())
        message = f"{'at least ' * bool(verdict.blocks)}{verdict.wrong:,} of {inputs:,} inputs differ"
        failure = SubElement(test, "failure", message=message)
        failure.text = "\n".join(
            printable(line) for lines in finding_lines(verdict, MOST_FINDINGS) for line in lines
        )
    return test
