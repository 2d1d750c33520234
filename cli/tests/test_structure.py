"""The layout that docs/reading-guide.md describes. import-linter holds the order of the packages."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

PACKAGES = {path.parent.name: path.parent for path in Path(__file__).parents[2].glob("*/vcvt*/__init__.py")}
MODULES = {
    ".".join(path.relative_to(folder.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for folder in PACKAGES.values()
    for path in folder.rglob("*.py")
}
MOST_FILES = 15


@pytest.fixture(scope="module")
def trees():
    return {name: ast.parse(path.read_bytes()) for name, path in MODULES.items()}


def front(module):
    return ".".join(module.split(".")[:2])


def offered(tree):
    assignments = (node for node in tree.body if isinstance(node, ast.Assign | ast.AnnAssign))
    return next((ast.literal_eval(node.value) for node in assignments if "__all__" in ast.unparse(node)), [])


def test_all_six_packages_are_found():
    assert len(PACKAGES) == 6


def test_a_subpackage_is_used_only_through_the_names_of_its_front(trees):
    stray = [
        f"{module}: {node.module}.{alias.name}"
        for module, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module in trees and front(node.module) != front(module)
        # A package's own first page names each public function where it is defined.
        if module != node.module.partition(".")[0] and not module.endswith(".__main__")
        for alias in node.names
        if node.module != front(node.module)
        or (
            alias.name not in offered(trees[node.module])
            and f"{node.module}.{alias.name}" != front(f"{node.module}.{alias.name}")
        )
    ]
    assert stray == []


def test_no_module_shadows_a_name_that_its_package_offers(trees):
    assert [
        f"{name}.{each}"
        for name, tree in trees.items()
        for each in offered(tree)
        if f"{name}.{each}" in trees
    ] == []


def test_no_folder_is_a_heap():
    files = Counter(path.parent for path in MODULES.values() if path.name != "__init__.py")
    assert {folder: count for folder, count in files.items() if count > MOST_FILES} == {}


def test_the_reading_guide_names_every_subpackage_and_only_files_that_exist():
    root = Path(__file__).parents[2]
    named = set(re.findall(r"`([\w/]+(?:/|\.py|\.yaml))`", (root / "docs" / "reading-guide.md").read_text()))
    subpackages = {
        f"{path.parent.name}/" for folder in PACKAGES.values() for path in folder.glob("*/__init__.py")
    }
    assert subpackages - named == set()
    folders = [root, *PACKAGES.values(), *(each.parent for each in PACKAGES.values())]
    assert [name for name in named if not any((each / name).exists() for each in folders)] == []
