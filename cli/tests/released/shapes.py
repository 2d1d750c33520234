"""The shape of an output: the path of each key, with the types that it holds."""

import csv
import json
import re
from xml.etree import ElementTree

_TYPES = {dict: "object", list: "list", str: "string", int: "integer", float: "number", bool: "boolean"}
# Their keys are the names of rules, which come and go with the evidence.
_MAPS = {"assumptions", "fits", "predicted", "choices", "rules"}


def json_shape(document):
    return dict(_paths("$", [document]))


def _paths(path, values):
    """`values` are all that stand at that path; `...` stands for a key that an object lacks."""
    types = {"absent" if value is ... else _TYPES.get(type(value), "null") for value in values}
    yield path, " | ".join(sorted(types))
    if items := [item for value in values if isinstance(value, list) for item in value]:
        yield from _paths(f"{path}[]", items)
    objects = [value for value in values if isinstance(value, dict)]
    if path.rpartition(".")[2] in _MAPS:
        if entries := [entry for each in objects for entry in each.values()]:
            yield from _paths(f"{path}.*", entries)
        return
    for key in dict.fromkeys(key for each in objects for key in each):
        yield from _paths(f"{path}.{key}", [each.get(key, ...) for each in objects])


def file_shape(path):
    text = path.read_text("utf-8", "replace")
    if path.suffix == ".jsonl":
        return json_shape([json.loads(line) for line in text.splitlines()])
    if path.suffix == ".csv":
        return {
            name: f"column {number}"
            for number, name in enumerate(next(csv.reader([text.partition("\n")[0]])), 1)
        }
    if path.suffix == ".xml":
        return _junit_shape(ElementTree.fromstring(text))
    if path.suffix == ".h":
        return dict(_c_names(re.sub(r"/\*.*?\*/|//[^\n]*", "", text, flags=re.DOTALL)))
    if path.suffix == ".mem":
        return {"first word": re.sub(r"//.*|[ _]", "", text).split()[0]}
    return {"file": "written"}


def _junit_shape(root):
    def element_paths(path, element):
        yield path, "element"
        yield from ((f"{path}/@{name}", "attribute") for name in element.attrib)
        for child in element:
            yield from element_paths(f"{path}/{child.tag}", child)

    shape = dict(element_paths(root.tag, root))
    shape.pop("testsuites/@skipped", None)  # JUnit's schema forbids it there, so it is no promise
    return shape


def _c_names(text):
    for name, body in re.findall(r"struct (\w+) \{(.*?)\};", text, re.DOTALL):
        for declaration in filter(str.strip, body.split(";")):
            for member in re.findall(r"(\w+)\s*(?:,|$)", declaration):
                yield f"{name}.{member}", "member"
    for name in sorted(set(re.findall(r"\bVCVT_\w+|\bvcvt_groups\b", text))):
        yield name, "name"


def breaks(released, present):
    for path, old in released.items():
        if path not in present:
            yield f"{path} is gone"
        # A key that the release only ever left null says nothing of its type.
        elif not _types(present[path]) <= _accepted(old) and (old != "null" or "absent" in present[path]):
            yield f"{path}: {old} has become {present[path]}"


def _types(text):
    return set(text.split(" | "))


def _accepted(text):
    return _types(text) | ({"integer"} if "number" in text else set())
