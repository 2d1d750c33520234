"""Reads and validates a vector file."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from vcvt.errors import UnmodelledTargetError, quoted
from vcvt.isa import TARGETS, Target, find_target
from vcvt_vectors.format.case_reader import read_origin
from vcvt_vectors.format.errors import located
from vcvt_vectors.format.group_reader import read_group
from vcvt_vectors.format.limits import within_work_limit
from vcvt_vectors.format.model import SCHEMA, VectorFile
from vcvt_vectors.format.nodes import Node, optional_text, parse_yaml
from vcvt_vectors.format.ptx import is_nvidia
from vcvt_vectors.format.text import read_text
from vcvt_vectors.format.writer import checksum

FILE_KEYS = ("schema", "checksum", "arch", "like", "origin", "note", "groups")
MAX_ASM_LINES = 250_000  # in all the groups of a file


def validate(path: str | os.PathLike[str]) -> list[str]:
    """Raises VectorFileError if the file is broken; otherwise gives its warnings. It evaluates nothing."""
    return list(read_file(Path(path)).warnings)


def read_file(path: Path, like: Target | None = None) -> VectorFile:
    """`like` is the target to compare with, in place of the file's own."""
    with located(path, 0):
        root = parse_yaml(read_text(path), path)
    _check_schema(root)
    fields = root.fields("the file", FILE_KEYS, required=("arch", "origin", "groups"))
    followed = _read_target(fields["like"]) if "like" in fields else None
    arch, target = _read_arch(fields, like, followed)
    origin, warnings = read_origin(fields["origin"]), dict[str, None]()

    def warn(node: Node, message: str) -> None:
        warnings[f"{path}:{node.line}: {message}"] = None

    if not fields["groups"].content:
        raise fields["groups"].error("the file has no groups, so it checks nothing")
    nodes = fields["groups"].items("groups")
    _check_assembly_size(nodes)
    own_chip = target is not None and arch == target.name
    if (
        followed
        and "checksum" not in fields
        and arch != followed.name
        and arch in (each.name for each in TARGETS)
    ):
        warn(
            fields["like"], f"like has no effect, since {arch} has a model; `vcvt check --like` uses another"
        )
    groups = tuple(
        within_work_limit(path, (read_group(node, target, origin, own_chip, warn) for node in nodes))
    )
    file = VectorFile(
        path,
        arch,
        target,
        origin,
        groups,
        like=followed.name if followed else None,
        note=optional_text(fields, "note"),
        warnings=tuple(warnings),
        checksum=fields["checksum"].text("checksum").lower() if "checksum" in fields else None,
    )
    _check_seal(file, fields)
    return file


def _check_schema(root: Node) -> None:
    """Comes first, since a newer file may be anything below this key."""
    nodes = [value for key, value in root.pairs("a vector file") if key.content == "schema"]
    if not nodes:
        raise root.error(f"the file lacks the key 'schema'; a vector file starts with `schema: {SCHEMA}`")
    schema = nodes[0].text("schema")
    if schema.lower() == SCHEMA:
        return
    if re.fullmatch(r"vcvt-vectors/([2-9]|[1-9]\d+)", schema):
        raise nodes[0].error(
            f"the schema {quoted(schema)} is newer than {SCHEMA}, which this vcvt reads; upgrade vcvt"
        )
    raise nodes[0].error(f"unknown schema {quoted(schema)}; expected {SCHEMA}")


def _read_target(node: Node) -> Target:
    with node.blame():
        return find_target(node.text("like"))


def _listings(groups: list[Node]) -> Iterator[Node]:
    pairs = (pair for group in groups if group.is_mapping for pair in group.pairs("a group"))
    return (value for key, value in pairs if key.content == "asm")


def _check_assembly_size(groups: list[Node]) -> None:
    """Before any is assembled, which is the slow part of reading."""
    lines = 0
    for node in _listings(groups):
        lines += node.text("asm").count("\n") + 1
        if lines > MAX_ASM_LINES:
            raise node.error(
                f"with this asm the file is over the limit of {MAX_ASM_LINES:,} lines of assembly; "
                "keep only the instructions under test, or split the file"
            )


def _is_ptx(groups: Node) -> bool:
    first = groups.items("groups")[:1] if groups.is_list else []
    return any(node.text("asm").startswith("cvt.") for node in _listings(first))


def _read_arch(
    fields: dict[str, Node], like: Target | None, followed: Target | None
) -> tuple[str, Target | None]:
    node = fields["arch"]
    name = node.text("arch")
    if is_nvidia(name.lower()) and _is_ptx(fields["groups"]):
        return name.lower(), None
    with node.blame():
        try:
            own = find_target(name)
        except UnmodelledTargetError as error:
            target = like or followed
            if target is None:
                raise UnmodelledTargetError(
                    f"{error}; to compare it with one of them, use --like with `vcvt check`, or add the key "
                    "`like` to the file"
                ) from None
            return name.lower(), target
    return own.name, like or own


def _check_seal(file: VectorFile, fields: dict[str, Node]) -> None:
    if file.checksum and file.checksum != checksum(file):
        # Silicon results are refused without their checksum.
        way_out = "" if file.origin.kind == "silicon" else ", or remove the checksum if the edit is yours"
        raise fields["checksum"].error(
            f"bad checksum: the file was cut or edited after it was written; restore it{way_out}"
        )
    for group in file.groups:
        is_silicon = any(file.origin_of(group, case).kind == "silicon" for case in (None, *group.cases))
        if is_silicon and (file.checksum is None or (file.model and group.code is None)):
            raise fields["origin"].error(
                "silicon results need the checksum and the code that the runner wrote"
            )
