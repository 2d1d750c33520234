"""A `libamdhip64.so` whose functions call back into Python, and check every argument."""

import ctypes
import os
import resource
import shutil
import signal
import struct
import subprocess
import sys
import time
import traceback

import numpy as np

from standin.interpreter import Grid
from standin.memory import Memory
from standin.module import Module

EVENTS = ("device-error", "no-launch", "interrupt", "kill", "full-disk", "hang")
REWRITING = ("unless-disabled", "always")

_INVALID_VALUE, _NO_BINARY_FOR_GPU, _LAUNCH_FAILURE = 1, 209, 719
_TO_DEVICE, _TO_HOST = 1, 2
_PROPERTIES_BYTES = 1472
# A callback cannot raise KeyboardInterrupt, so a Ctrl-C during one is sent again after it.
_STUB = """
int raise(int), interrupted;
typedef int callback(long, long, long, long, long, long, long, long, long, long, long);
#define EXPORT(name) callback *to_##name; \\
  int name(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j, long k) { \\
    int status = to_##name(a, b, c, d, e, f, g, h, i, j, k); \\
    if (interrupted) { interrupted = 0; raise(2); } \\
    return status; }
"""
_CALLBACK = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_ulong] * 11)


def _int(argument):
    """The upper half of a 32-bit argument is undefined."""
    return argument & 0xFFFFFFFF


def _store(address, layout, value):
    ctypes.memmove(address, struct.pack(layout, value), struct.calcsize(layout))


class Runtime:
    def __init__(self, chips, name, version, serials, events, event_launch, rewriting):
        """`serials` and `events` have an entry for each chip."""
        self.chips, self.name, self.version, self.serials = chips, name, version, serials
        self.events, self.event, self.event_launch = events, events[0], event_launch
        self.chip, self.memory, self.error = chips[0], Memory(), 0
        self.handles, self.functions = [None], {}
        self.rewriting, self.rewrites = rewriting, None

    def install(self, folder):
        """The old lines of hip-python find it by its soname, once it is loaded, and line 10 by ROCM_PATH."""
        names = [name for name in dir(self) if name.startswith("hip")]
        path = folder / "lib" / "libamdhip64.so"
        self.inner_library = str(path.with_name("libhsa-runtime64.so.1"))
        command = ["clang-22", "-x", "c", "-", "-shared", "-fPIC", "-nostdlib", "-fuse-ld=lld", "-o", path]
        source = _STUB + "".join(f"EXPORT({name})\n" for name in names)
        if not path.exists():  # a card's process finds its parent's
            path.parent.mkdir()
            subprocess.run([*command, "-Wl,-soname,libamdhip64.so"], input=source, text=True, check=True)
            shutil.copy(path, self.inner_library)
        os.environ["ROCM_PATH"] = str(folder)
        sys.modules["rocm_sdk"] = None  # or else line 10 would take a real ROCm's wheels first
        self.library = ctypes.CDLL(str(path))
        self.callbacks = {name: _CALLBACK(self._guarded(getattr(self, name))) for name in names}
        for name, callback in self.callbacks.items():
            ctypes.c_void_p.in_dll(self.library, "to_" + name).value = ctypes.cast(
                callback, ctypes.c_void_p
            ).value
        signal.signal(signal.SIGINT, self._interrupt)

    def _interrupt(self, number, frame):
        if not any(each.f_code.co_name == "hip_callback" for each, _ in traceback.walk_stack(frame)):
            raise KeyboardInterrupt
        ctypes.c_int.in_dll(self.library, "interrupted").value = 1

    def _guarded(self, function):
        def hip_callback(*arguments):
            profile = sys.getprofile()
            sys.setprofile(None)
            try:
                return self.error or function(*arguments[: function.__code__.co_argcount - 1]) or 0
            except Exception as error:
                print(f"stand-in: {function.__name__}: {error!r}", file=sys.stderr)
                return _INVALID_VALUE
            finally:
                sys.setprofile(profile)

        return hip_callback

    def _handle(self, address, thing):
        self.handles.append(thing)
        _store(address, "<Q", len(self.handles) - 1)

    def hipInit(self, flags):
        """As ROCm does, it loads a library of its own, and reads the switch only the first time."""
        assert _int(flags) == 0
        if self.rewrites is None:
            ctypes.CDLL(self.inner_library)
            getenv = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_char_p)(("getenv", ctypes.CDLL(None)))
            self.rewrites = self.rewriting == "always" or getenv(b"HSA_HOTSWAP_DISABLE") in (None, b"", b"0")

    def hipGetDeviceCount(self, count):
        _store(count, "<i", len(self.chips))

    def hipSetDevice(self, index):
        self.chip, self.event = self.chips[_int(index)], self.events[_int(index)]

    def hipRuntimeGetVersion(self, version):
        _store(version, "<i", self.version)

    def hipGetDevicePropertiesR0600(self, address, index):
        chip, properties = self.chips[_int(index)], bytearray(_PROPERTIES_BYTES)
        uuid = b"\0stand-in" + b"%07d" % self.serials[_int(index)]  # with a NUL, which the old lines stop at
        fields = {
            0: ("256s", self.name.encode()),
            256: ("16s", uuid),
            288: ("<Q", 1 << 30),
            308: ("<i", chip.wave),
        }
        fields |= {388: ("<i", 4), 1160: ("256s", chip.full_arch.encode()), 1468: ("<i", chip.revision)}
        for offset, (layout, value) in fields.items():
            struct.pack_into(layout, properties, offset, value)
        ctypes.memmove(address, bytes(properties), len(properties))

    def hipMalloc(self, address, size):
        _store(address, "<Q", self.memory.allocate(size))

    def hipFree(self, address):
        self.memory.free(address)

    def hipMemcpy(self, destination, source, size, kind):
        assert _int(kind) in (_TO_DEVICE, _TO_HOST)
        if _int(kind) == _TO_DEVICE:
            ctypes.memmove(self.memory.span(destination, size).ctypes.data, source, size)
        else:
            ctypes.memmove(destination, self.memory.span(source, size).ctypes.data, size)

    def hipModuleLoadData(self, handle, image):
        module = Module(image)
        fits = module.arch == self.chip.arch and module.fits_features
        if self.rewrites and self.chip.is_early:
            self.chip.rewrite()
        return self._handle(handle, module) if fits else _NO_BINARY_FOR_GPU

    def hipModuleGetFunction(self, handle, module, name):
        key = module, ctypes.string_at(name).decode()
        if key not in self.functions:
            self.functions[key] = self.handles[module].kernel(key[1])
        self._handle(handle, self.functions[key])

    def hipModuleLaunchKernel(self, function, gx, gy, gz, bx, by, bz, shared, stream, parameters, extra):
        kernel, workgroups = self.handles[function], _int(gx)
        assert tuple(map(_int, (gy, gz, bx, by, bz, shared))) == (1, 1, kernel.workgroup, 1, 1, 0)
        assert 0 < workgroups * kernel.workgroup < 1 << 32
        assert (stream, parameters) == (0, 0)
        first, buffer, second, size, last = struct.unpack("<5Q", ctypes.string_at(extra, 40))
        assert (first, second, last) == (1, 2, 3)
        (size,) = struct.unpack("<Q", ctypes.string_at(size, 8))
        assert size == kernel.argument_bytes, f"{size} bytes of arguments, not {kernel.argument_bytes}"
        self.chip.launches += 1
        if self.event and self.chip.launches == self.event_launch:
            self._misbehave()
            if self.event == "no-launch":
                return
        arguments = self.memory.allocate(size)
        self.memory.span(arguments, size)[:] = np.frombuffer(ctypes.string_at(buffer, size), np.uint32)
        Grid(self.chip, self.memory, kernel, workgroups, arguments).run()
        self.memory.free(arguments)

    def hipDeviceSynchronize(self):
        pass

    def _misbehave(self):
        if self.event == "device-error":
            self.error = _LAUNCH_FAILURE  # as on a GPU, it shows at the next call, and stays
        elif self.event == "full-disk":
            sys.dont_write_bytecode = True  # Python would keep the files that the limit cuts short
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
        elif self.event == "hang":
            time.sleep(3600)  # as in a driver, no Ctrl-C ends it
        elif self.event != "no-launch":
            os.kill(os.getpid(), signal.SIGKILL if self.event == "kill" else signal.SIGINT)
