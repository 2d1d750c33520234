"""Evaluates the Python calls of a release's `scenarios.yaml`, for what a signature does not show."""

import warnings
from pathlib import Path

import numpy as np

import vcvt
import vcvt_vectors
from vcvt_conformance import libraries, testing, transcode


def raised(kind, function, *arguments, **keywords):
    try:
        with warnings.catch_warnings(action="error", category=vcvt.VcvtWarning):
            function(*arguments, **keywords)
    except kind as error:
        return error
    raise AssertionError(f"{function.__name__} raised no {kind.__name__}")


def outcome(call):
    names = {module.__name__.rpartition(".")[2]: module for module in (libraries, testing, transcode)}
    names |= {"np": np, "vcvt": vcvt, "vcvt_vectors": vcvt_vectors, "Path": Path, "raised": raised}
    return _spelling(eval(call, names))


def _spelling(value):
    """Unlike `repr`, the same under every version of NumPy."""
    if isinstance(value, np.ndarray | np.generic):
        return f"{value.dtype} {'array' if isinstance(value, np.ndarray) else 'scalar'} {value.tolist()}"
    if isinstance(value, dict):
        return {key: _spelling(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return {"list" if isinstance(value, list) else "tuple": [_spelling(each) for each in value]}
    return "raised" if isinstance(value, Exception) else f"{type(value).__name__} {value}"
