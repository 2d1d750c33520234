"""Small checkpoints for the tests of `vcvt transcode`, written and read by the safetensors library."""

import json

import ml_dtypes
import numpy as np
import safetensors

E4M3, E4M3_FNUZ = ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e4m3fnuz
E5M2, E5M2_FNUZ = ml_dtypes.float8_e5m2, ml_dtypes.float8_e5m2fnuz
BF16, E8M0 = ml_dtypes.bfloat16, ml_dtypes.float8_e8m0fnu
_TYPES = {
    "F8_E4M3": E4M3,
    "F8_E4M3FNUZ": E4M3_FNUZ,
    "F8_E5M2": E5M2,
    "F8_E5M2FNUZ": E5M2_FNUZ,
    "F8_E8M0": E8M0,
    "BF16": BF16,
    "F16": np.float16,
    "F32": np.float32,
    "F64": np.float64,
    "I8": np.int8,
    "I32": np.int32,
    "U8": np.uint8,
    "BOOL": bool,
}

WEIGHT = np.array([[1, -2, 0.5], [96, 0, -3]], E4M3)
SCALE = np.array(0.75, np.float32)


def save(path, tensors, metadata=None):
    path.parent.mkdir(exist_ok=True)
    specs = {
        name: safetensors.TensorSpec(
            dtype=array.dtype.name, shape=array.shape, data_ptr=array.ctypes.data, data_len=array.nbytes
        )
        for name, array in tensors.items()
    }
    path.write_bytes(safetensors.serialize(specs, metadata))
    return path


def load(path):
    return {
        name: np.frombuffer(tensor["data"], _TYPES[tensor["dtype"]]).reshape(tensor["shape"])
        for name, tensor in safetensors.deserialize(path.read_bytes())
    }


def raw(header, data=b""):
    text = header if isinstance(header, bytes) else json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + data


def same(a, b):
    return (a.dtype, a.shape, a.tobytes()) == (b.dtype, b.shape, b.tobytes())


def refusal(cli, folder, *arguments):
    """The error of a command that must leave the folder exactly as it was."""

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}

    before, outcome = contents(), cli("transcode", *arguments)
    assert (outcome.status, outcome.out, contents()) == (2, "", before)
    return outcome.err
