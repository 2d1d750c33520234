"""The public Python names: signatures, attributes and base classes."""

import dataclasses
import importlib
import inspect
from itertools import takewhile

MODULES = (
    "vcvt",
    "vcvt_cli",
    "vcvt_conformance",
    "vcvt_conformance.libraries",
    "vcvt_conformance.testing",
    "vcvt_conformance.transcode",
    "vcvt_reports",
    "vcvt_runner",
    "vcvt_vectors",
)


def describe_module(name):
    module = importlib.import_module(name)
    return {each: describe(getattr(module, each)) for each in module.__all__}


def describe(value):
    if not inspect.isclass(value):
        return {"parameters": _parameters(value)} if callable(value) else {"type": type(value).__name__}
    bases = [base.__name__ for base in value.__mro__[1:-1]]
    description = {"bases": bases, "attributes": _attributes(value)}
    if inspect.isfunction(value.__init__) or inspect.isfunction(value.__new__):
        description["parameters"] = _parameters(value)
    return description


def _attributes(value):
    fields = [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
    return sorted({name for name in (*dir(value), *fields) if name[0] != "_"} - set(dir(Exception)))


def _parameters(function):
    """As Python spells them, with `*` before those that are keywords only."""
    words = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(word.startswith("*") for word in words):
            words.append("*")
        word = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "") + each.name
        word += "/" * (each.kind is each.POSITIONAL_ONLY)
        words.append(word if each.default is each.empty else f"{word}={_spelling(each.default)}")
    return words


def _spelling(default):
    if inspect.isclass(default):
        return default.__name__
    # Its repr would change with every new field.
    if dataclasses.is_dataclass(default) and default == type(default)():
        return f"{type(default).__name__}()"
    return repr(default)


def breaks(released, present):
    """Both are descriptions of one module."""
    for name, old in released.items():
        if name not in present:
            yield f"{name} is gone"
            continue
        new = present[name]
        if "type" in old and old["type"] != new.get("type"):
            yield f"{name} is not a {old['type']}"
        for part in ("bases", "attributes"):
            yield from (
                f"{name} has lost {each}" for each in old.get(part, ()) if each not in new.get(part, ())
            )
        if "parameters" in old:
            yield from (
                f"{name}: {each}" for each in _call_breaks(old["parameters"], new.get("parameters", []))
            )


def _call_breaks(old, new):
    for word in old:
        # The release's recorded calls hold the keywords that `**options` takes.
        if word[0] != "*" and not any(_serves(word, each) for each in new):
            yield f"no parameter {word}"
    order, new_order = (list(takewhile(lambda word: word[0] != "*", _names(each))) for each in (old, new))
    if new_order[: len(order)] != order:
        yield f"the positional parameters do not start with {', '.join(order)}"
    for word in new:
        if "=" not in word and word[0] != "*" and word not in _names(old):
            yield f"{word} is new and required"


def _serves(old, new):
    """A required parameter may gain a default."""
    return old in (new, new.partition("=")[0])


def _names(words):
    return [word.partition("=")[0] for word in words]
