"""Tests as JUnit XML."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from vcvt.text import printable


class JunitTest(NamedTuple):
    suite: str
    classname: str
    name: str
    tag: Literal["failure", "error", "skipped", "system-out"] | None = None
    message: str = ""
    lines: Sequence[str] = ()


def junit_text(title: str, tests: Iterable[JunitTest], seconds: float | None = None) -> str:
    root = Element("testsuites", name=title)
    if seconds is not None:
        root.set("time", f"{seconds:.3f}")
    for name, members in groupby(tests, key=lambda test: test.suite):
        SubElement(root, "testsuite", name=printable(name)).extend([_element(test) for test in members])
    _tell_apart(root)
    for element in (root, *root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    for suite in root:  # junit-10.xsd has no such attribute on the root
        suite.set("skipped", str(len(suite.findall(".//skipped"))))
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode") + "\n"


def error_junit(message: str) -> str:
    """For a check that could not run, so that no older report stands in for it."""
    return junit_text("vcvt check", [JunitTest("input", "input", "vcvt check", "error", message)])


def _element(test: JunitTest) -> Element:
    element = Element("testcase", classname=printable(test.classname), name=printable(test.name))
    if test.tag:
        attributes = {"message": printable(test.message)} if test.message else {}
        SubElement(element, test.tag, attributes).text = "\n".join(map(printable, test.lines))
    return element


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
