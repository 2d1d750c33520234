"""Reads and validates a vector file."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from vcvt.arguments import PathName, as_path
from vcvt.asm import Program
from vcvt.errors import UnmodelledTargetError, quoted, warn_caller
from vcvt.files import read_text
from vcvt.isa import Target, find_target
from vcvt.text import option
from vcvt_vectors.format.case_reader import read_origin
from vcvt_vectors.format.group_reader import read_group
from vcvt_vectors.format.model import SCHEMA, SEEDS, Group, VectorFile
from vcvt_vectors.format.nodes import Fields, Node, VectorFileError, located, parse_yaml
from vcvt_vectors.format.ptx import is_nvidia
from vcvt_vectors.format.writer import checksum

FILE_KEYS = ("schema", "checksum", "arch", "like", "origin", "note", "groups")
MAX_ASM_LINES = 250_000  # in all the groups of a file
MAX_STEPS = 4_000_000  # of a check of one file; see `_steps`
_SWEPT_PER_STEP = 1 << 20  # inputs of a sweep that take about as long as one lane of a case


def load(path: PathName, *, like: str | None = None) -> VectorFile:
    """Reads a vector file, and raises VectorFileError if it is broken. It evaluates nothing.

    `like` names the target whose assembly it has, for a chip that vcvt has no model of.
    """
    file = read_file(as_path(path, "path"), None if like is None else find_target(like))
    warn_caller(file.warnings)
    return file


def validate(path: PathName) -> list[str]:
    """Raises VectorFileError if the file is broken; otherwise gives its warnings. It evaluates nothing."""
    return list(read_file(as_path(path, "path")).warnings)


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
        and target
        and "checksum" not in fields
        and followed is not _read_arch(fields, None, followed)[1]
    ):
        advice = f"a check's {option('like')} compares it with another"
        warn(fields["like"], f"like has no effect, since {arch} has a model; {advice}")
    groups = tuple(
        _within_work_limit(path, (read_group(node, target, origin, own_chip, warn) for node in nodes))
    )
    file = VectorFile(
        path,
        arch,
        target,
        origin,
        groups,
        like=followed.name if followed else None,
        note=fields.text("note"),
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


def _within_work_limit(path: Path, groups: Iterable[Group]) -> Iterator[Group]:
    """A short file can ask for days of work, since its instructions, lanes and seeds multiply."""
    steps = 0
    for group in groups:
        steps += _steps(group)
        if steps > MAX_STEPS:
            raise VectorFileError(
                path,
                group.line,
                f"with this group the file is over the limit of {MAX_STEPS:,} steps, where a step is one "
                "instruction on one lane of a case, under one mode and one choice of seeds, or on a run or "
                f"{_SWEPT_PER_STEP:,} inputs of a sweep; make the group smaller, or split the file",
            )
        yield group


def _steps(group: Group) -> int:
    if not isinstance(group.listing, Program):  # PTX is never evaluated
        return 0
    if sweep := group.sweep:
        pieces = len(sweep.digests.sums if sweep.digests else sweep.runs) + len(sweep.unstable)
        # Each value of the outer field is a shard of its own.
        trials = pieces + sweep.size // min(_SWEPT_PER_STEP, 1 << sweep.bits)
    else:
        searched = len(SEEDS) ** len(group.flow.free_seeds)
        trials = sum(
            group.lanes(case) * (searched if group.match_of(case) == "some-seed" else 1)
            for case in group.cases
        )
    return trials * len(group.modes) * len(group.listing.statements)


def _is_ptx(groups: Node) -> bool:
    first = groups.items("groups")[:1] if groups.is_list else []
    return any(node.text("asm").startswith("cvt.") for node in _listings(first))


def _read_arch(fields: Fields, like: Target | None, followed: Target | None) -> tuple[str, Target | None]:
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
                    f"{error}; to compare it with one of them, give a check {option('like', 'GPU')}, or add "
                    "the key `like` to the file"
                ) from None
            return name.lower(), target
    if is_sibling(name.lower(), own):
        return name.lower(), like or followed or own
    # A file from before its chip had a model is still compared as it asks, and so settles none of its rules.
    is_older = followed is not None and not own.dut_default and followed.processor != own.processor
    return own.name, like or (followed if is_older else own)


def is_sibling(name: str, target: Target) -> bool:
    """Whether that alias is another chip, which shares the target's model but is no evidence about it."""
    return name != target.processor and name in target.aliases and bool(re.fullmatch(r"gfx[0-9a-f]+", name))


def _check_seal(file: VectorFile, fields: Fields) -> None:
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
