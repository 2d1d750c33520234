"""Reads `origin`."""

from dataclasses import replace

from vcvt_vectors._model import GRADES, KINDS, Origin
from vcvt_vectors._nodes import Node, optional_text

_TEXT_KEYS = ("source", "device", "simulator", "model", "version", "note")
ORIGIN_KEYS = ("kind", "grade", *_TEXT_KEYS, "rules", "provenance")

_REQUIRED = {
    "silicon": ("provenance",),
    "published": ("source", "device", "grade"),
    "simulator": ("simulator",),
    "model": (),
}
# A section may hold more keys than these.
PROVENANCE_KEYS = {
    "device": ("name", "arch"),
    "software": ("runner", "runtime", "compiler"),
    "run": ("date",),
}


def read_origin(node: Node, enclosing: Origin | None = None) -> Origin:
    """An origin of the enclosing one's kind need give only what differs."""
    fields = node.fields("origin", ORIGIN_KEYS, required=() if enclosing else ("kind",))
    kind = fields["kind"].choice("kind", KINDS) if "kind" in fields or enclosing is None else enclosing.kind
    origin = enclosing if enclosing and enclosing.kind == kind else Origin(kind)
    for name in _TEXT_KEYS:
        if text := optional_text(fields, name):
            origin = replace(origin, **{name: text})  # type: ignore[arg-type]
    if "grade" in fields:
        origin = replace(origin, grade=fields["grade"].choice("grade", GRADES))
        if kind != "published" and (kind, origin.grade) != ("model", "claim"):
            raise fields["grade"].error(f"results of kind {kind} cannot have the grade {origin.grade}")
    if "rules" in fields:
        origin = replace(origin, rules=_texts(fields["rules"], "rules"))
    if "provenance" in fields:
        origin = replace(origin, provenance=_read_provenance(fields["provenance"]))
    if kind in ("silicon", "published") and (origin.simulator or origin.model or origin.rules):
        raise node.error(
            f"results of kind {kind} are about hardware, so they cannot name a simulator or a model"
        )
    if missing := [name for name in _REQUIRED[kind] if getattr(origin, name) is None]:
        hint = "; only vcvt's runner, on a physical GPU, writes silicon files" if kind == "silicon" else ""
        raise node.error(f"an origin of kind {kind} needs {' and '.join(missing)}{hint}")
    return origin


def _texts(node: Node, what: str) -> dict[str, str]:
    return {key.text("a key"): value.text(key.text("a key")) for key, value in node.pairs(what)}


def _read_provenance(node: Node) -> dict[str, dict[str, str]]:
    provenance = {}
    for name, section in node.fields("provenance", PROVENANCE_KEYS, required=PROVENANCE_KEYS).items():
        provenance[name] = _texts(section, f"the provenance's {name}")
        if missing := [key for key in PROVENANCE_KEYS[name] if key not in provenance[name]]:
            raise section.error(f"the provenance's {name} lacks {' and '.join(missing)}")
    return provenance
