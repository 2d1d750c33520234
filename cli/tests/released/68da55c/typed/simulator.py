"""Answers with vcvt's model, and writes each request and its answer to transcript.txt."""

import sys

import numpy as np

import vcvt

with open("transcript.txt", "w") as transcript:
    for request in sys.stdin:
        head, given, wanted, *_ = request.split(" ; ")
        _, number, arch, code, mode, wave, lanes, exec_mask = head.split()
        registers = {}
        for name, text in (word.split("=") for word in given.split()):
            values = [int(value, 16) for value in text.split(",")]
            registers[name] = np.uint32(values) if values[1:] else values[0]
        in_wave = {"wave": int(wave), "exec_mask": int(exec_mask, 16)} if lanes != "1" else {}
        results = vcvt.execute(bytes.fromhex(code), arch, registers, mode=int(mode, 16), **in_wave)
        words = [
            f"{name}=" + ",".join(f"{bits:08x}" for bits in np.ravel(results[name]))
            for name in wanted.split()
        ]
        print(number, *words, flush=True)
        print(request + number, *words, file=transcript)
