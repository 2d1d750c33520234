"""Lets several processes share a compiler's work."""

import fcntl
import hashlib
import pickle
from dataclasses import replace
from pathlib import Path

from vcvt_runner._compilers import Compiler
from vcvt_runner._errors import CompileError
from vcvt_vectors._atomic import write_atomically


def shared(compiler: Compiler, stem: Path) -> Compiler:
    """The first to ask compiles, and the others wait for its code or its error. Both lie at `stem`."""

    def compile_once(source: str, arch: str) -> bytes:
        path = Path(f"{stem}-{arch}-{hashlib.sha256(source.encode()).hexdigest()}")
        with path.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            result: bytes | CompileError
            if path.exists():
                result = pickle.loads(path.read_bytes())
            else:
                try:
                    result = compiler.compile(source, arch)
                except CompileError as error:
                    result = error
                write_atomically(path, pickle.dumps(result))
        if isinstance(result, CompileError):
            raise result
        return result

    return replace(compiler, compile=compile_once)
