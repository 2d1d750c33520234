"""AMD's runtime, through any line of hip-python from 6.4 on."""

import ctypes
from collections.abc import Sequence
from importlib import metadata

from vcvt_runner.devices.rewriting import forbid_rewriting
from vcvt_runner.devices.rocm import access_advice, binding_advice, library_advice
from vcvt_runner.devices.runtime import WORKGROUP, Device, Runtime, Words, pci_address
from vcvt_runner.errors import DeviceError, NoDeviceError


class Hip(Runtime):
    library, driver = "libamdhip64", "amdgpu"
    nodes = ("/dev/kfd", "/dev/dxg")

    def __init__(self) -> None:
        forbid_rewriting()
        try:
            from hip import hip
        except ImportError as error:
            missing = error.name == "hip"
            cause = "hip-python is not installed" if missing else f"hip-python does not import: {error}"
            raise NoDeviceError(cause, binding_advice()) from None
        self._bindings = hip
        try:
            (status,) = hip.hipInit(0)  # the library opens at the first call
        except Exception as error:  # RuntimeError, or whatever rocm_sdk raises as it looks for the library
            raise NoDeviceError(
                f"the HIP runtime does not load: {error}", library_advice(str(error))
            ) from None
        try:
            self.count = 0 if int(status) else self._call("hipGetDeviceCount")
            self.version = self._call("hipRuntimeGetVersion")
        except DeviceError as error:
            raise NoDeviceError(str(error), access_advice()) from None
        if not self.count:
            raise NoDeviceError(f"HIP finds no GPU (hipInit gave {status.name})", access_advice())

    def software(self) -> dict[str, str]:
        major, rest = divmod(self.version, 10_000_000)
        versions = {"runtime": "HIP {}.{}.{}".format(major, *divmod(rest, 100_000))}
        try:
            versions["bindings"] = "hip-python " + metadata.version("hip-python")
        except metadata.PackageNotFoundError:
            versions["bindings"] = "hip-python, of unknown version"
        return versions

    def device(self, index: int) -> Device:
        try:
            properties = self._call("hipGetDeviceProperties", index)
        except TypeError:  # before line 10, the caller brings the structure
            properties = self._bindings.hipDeviceProp_t()
            self._call("hipGetDeviceProperties", properties, index)
        facts = {
            "revision": properties.asicRevision,
            "wave_size": properties.warpSize,
            "compute_units": properties.multiProcessorCount,
            "memory_bytes": properties.totalGlobalMem,
        }
        serials = {
            # The old lines read `uuid.bytes` as a C string, which stops early or runs past the end.
            "uuid": ctypes.string_at(int(properties.uuid), 16).hex(),
            "pci": pci_address(properties.pciDomainID, properties.pciBusID, properties.pciDeviceID),
        }
        return Device(
            index, _text(properties.name) or "unnamed", _text(properties.gcnArchName), facts, serials
        )

    def select(self, index: int) -> None:
        self._call("hipSetDevice", index)

    def load(self, code: bytes) -> None:
        self._module = self._call("hipModuleLoadData", code)
        self._code = code  # the runtime may read it again while the module is loaded

    def allocate(self, size: int) -> int:
        return int(self._call("hipMalloc", size))

    def free(self, address: int) -> None:
        self._call("hipFree", ctypes.c_void_p(address))

    def write(self, address: int, words: Words) -> None:
        kind = self._bindings.hipMemcpyKind.hipMemcpyHostToDevice
        self._call("hipMemcpy", ctypes.c_void_p(address), words, words.nbytes, kind)

    def read(self, address: int, words: Words) -> None:
        kind = self._bindings.hipMemcpyKind.hipMemcpyDeviceToHost
        self._call("hipMemcpy", words, ctypes.c_void_p(address), words.nbytes, kind)

    def launch(self, kernel: str, workgroups: int, address: int, scalars: Sequence[int]) -> None:
        function = self._call("hipModuleGetFunction", self._module, kernel.encode())
        # Anything but a ctypes value is silently packed as eight bytes, or as its host address.
        arguments = [ctypes.c_void_p(address), *(ctypes.c_uint32(int(scalar)) for scalar in scalars)]
        self._call(
            "hipModuleLaunchKernel", function, workgroups, 1, 1, WORKGROUP, 1, 1, 0, None, None, arguments
        )
        self._call("hipDeviceSynchronize")


def _text(value: bytes | str) -> str:
    text = value.decode(errors="replace") if isinstance(value, bytes) else value
    return text.partition("\0")[0].strip()
