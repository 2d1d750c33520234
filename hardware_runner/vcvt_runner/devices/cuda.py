"""NVIDIA's driver and NVRTC, through cuda-bindings."""

import ctypes
from collections.abc import Sequence
from importlib import metadata

from vcvt.errors import missing_extra
from vcvt_runner.devices.runtime import WORKGROUP, Device, Runtime, Words, pci_address
from vcvt_runner.errors import CompileError, DeviceError, NoDeviceError

INSTALL_ADVICE = str(missing_extra("an NVIDIA GPU needs cuda-bindings and NVRTC", "cuda"))


class Cuda(Runtime):
    library, driver = "libcuda", "nvidia"
    nodes = ("/dev/nvidiactl", "/dev/dxg")

    def __init__(self) -> None:
        try:
            from cuda.bindings import driver
        except ImportError:
            raise NoDeviceError("cuda-bindings is not installed", [INSTALL_ADVICE]) from None
        self._bindings = driver
        try:
            self._call("cuInit", 0)
            self.count = self._call("cuDeviceGetCount")
            self.version = self._call("cuDriverGetVersion")
        except DeviceError as error:
            advice = ["for an NVIDIA GPU, see whether nvidia-smi lists it"]
            raise NoDeviceError(f"CUDA finds no GPU ({error})", advice) from None

    def software(self) -> dict[str, str]:
        return {
            "runtime": f"CUDA driver API {self.version // 1000}.{self.version % 1000 // 10}",
            "bindings": "cuda-bindings " + metadata.version("cuda-bindings"),
        }

    def device(self, index: int) -> Device:
        handle = self._call("cuDeviceGet", index)

        def attribute(name: str) -> int:
            key = getattr(self._bindings.CUdevice_attribute, "CU_DEVICE_ATTRIBUTE_" + name)
            return int(self._call("cuDeviceGetAttribute", key, handle))

        name = self._call("cuDeviceGetName", 256, handle).partition(b"\0")[0].decode(errors="replace").strip()
        arch = f"sm_{attribute('COMPUTE_CAPABILITY_MAJOR')}{attribute('COMPUTE_CAPABILITY_MINOR')}"
        facts = {
            "wave_size": attribute("WARP_SIZE"),
            "compute_units": attribute("MULTIPROCESSOR_COUNT"),
            "memory_bytes": self._call("cuDeviceTotalMem", handle),
        }
        serials = {
            "uuid": bytes(self._call("cuDeviceGetUuid", handle).bytes).hex(),
            "pci": pci_address(*map(attribute, ("PCI_DOMAIN_ID", "PCI_BUS_ID", "PCI_DEVICE_ID"))),
        }
        return Device(index, name or "unnamed", arch, facts, serials)

    def select(self, index: int) -> None:
        self._call(
            "cuCtxSetCurrent", self._call("cuDevicePrimaryCtxRetain", self._call("cuDeviceGet", index))
        )

    def load(self, code: bytes) -> None:
        self._module = self._call("cuModuleLoadData", code)
        self._code = code

    def allocate(self, size: int) -> int:
        return int(self._call("cuMemAlloc", size))

    def free(self, address: int) -> None:
        self._call("cuMemFree", address)

    def write(self, address: int, words: Words) -> None:
        self._call("cuMemcpyHtoD", address, words.ctypes.data, words.nbytes)

    def read(self, address: int, words: Words) -> None:
        self._call("cuMemcpyDtoH", words.ctypes.data, address, words.nbytes)

    def launch(self, kernel: str, workgroups: int, address: int, scalars: Sequence[int]) -> None:
        function = self._call("cuModuleGetFunction", self._module, kernel.encode())
        arguments = ((address, *scalars), (ctypes.c_void_p, *[ctypes.c_uint32] * len(scalars)))
        self._call("cuLaunchKernel", function, workgroups, 1, 1, WORKGROUP, 1, 1, 0, 0, arguments, 0)
        self._call("cuCtxSynchronize")


def nvrtc_version() -> str | None:
    """None where it is not installed."""
    try:
        from cuda.bindings import nvrtc

        _, major, minor = nvrtc.nvrtcVersion()
    except (ImportError, RuntimeError):
        return None
    return f"{major}.{minor}"


def nvrtc_compile(source: str, arch: str) -> bytes:
    """Gives machine code for that chip, so that the driver has no PTX to translate."""
    from cuda.bindings import nvrtc

    _, program = nvrtc.nvrtcCreateProgram(source.encode(), b"kernels.cu", 0, [], [])
    try:
        (status,) = nvrtc.nvrtcCompileProgram(program, 1, [f"--gpu-architecture={arch}".encode()])
        if int(status):
            log = bytearray(nvrtc.nvrtcGetProgramLogSize(program)[1])
            nvrtc.nvrtcGetProgramLog(program, log)
            first_line = log.rstrip(b"\0").decode(errors="replace").partition("\n")[0]
            raise CompileError(f"{status.name}: {first_line}")
        code = bytearray(nvrtc.nvrtcGetCUBINSize(program)[1])
        nvrtc.nvrtcGetCUBIN(program, code)
        return bytes(code)
    finally:
        nvrtc.nvrtcDestroyProgram(program)
