# How the release made each file of written/. A step runs among the files of typed/ and those above it.
written:
  generated-runs.yaml: {run: vectors generate --arch gfx950 -o model, from: model/gfx950/v_cvt_scalef32_pk_fp4_f32.yaml}
  generated-digests.yaml: {run: vectors generate --arch gfx1201 -o model, from: model/gfx1201/v_cvt_f32_f16.yaml}
  capture: {stand-in: --gpu gfx1201, run: capture -o capture --quick --only probes}
  odd-capture: {stand-in: --gpu gfx1201 --rule sr-subnormal=wide-seed, run: capture -o odd-capture --quick --only probes}
  check.journal: {run: check wrong.yaml --json --journal check.journal, status: 1}
  diff.journal: {run: diff gfx942:v_cvt_pk_fp8_f32 ck-host:e4m3fnuz --from f16 --json --journal diff.journal, status: 1}
  transcript.txt: {run: check right.yaml open-rule.yaml digests.yaml --samples 4 --dut 'PYTHON simulator.py'}
  known.txt:
    run: check wrong.yaml --samples 4 --dut 'PYTHON replay.py plain' --known-failures known.txt --update-known-failures
    status: 1

# Each runs in a fresh copy of both folders, where `partial` is `capture` without its manifest.
# The shape of its JSON and of each file that it `writes` is recorded, and so is the value of each key to `keep`.
# `shape: false` is for JSON whose lists may empty as the evidence grows.
scenarios:
  version: {run: --version, status: 0}
  unknown command: {run: convert, status: 2}

  run:
    run: run 'v_cvt_sr_fp8_f32 v0, v1, v2' v0=0xdeadbeef v1=0x39800000 v2=0xffffffff --arch mi300x --explain --json
    status: 0
    keep: [arch, origin, registers]
  run on every target:
    run: run 'v_cvt_scalef32_pk_fp8_f32 v0, v1, v2, v3' v1=1.0 v2=1e9 v3=2.0 --arch all --fp16-ovfl --json
    status: 0
  run machine code: {run: run 7E04A904 v4=0x38 --arch gfx950 --mode 0xf0 --json, status: 0, shape: false, keep: [registers]}
  run an inactive lane:
    run: run 'v_cvt_f32_fp8 v0, v1' v0=0x7 v1=1.0 --arch cdna3 --inactive --json
    status: 0
    shape: false
    keep: [registers]
  run under a rule:
    run: run 'v_cvt_f32_fp8 v0, v1' v1=0x38 --arch gfx942 --rule fp8-format=ocp --json
    status: 0
    shape: false
    keep: [registers]
  run without a source: {run: "run 'v_cvt_f32_fp8 v0, v1' --arch gfx942", status: 2}

  describe: {run: describe e4m3 --markdown, status: 0}
  describe an instruction: {run: describe v_cvt_f32_fp8 --arch gfx942, status: 0}
  describe nothing known: {run: describe nonesuch, status: 2}
  rules: {run: rules --json, status: 0}
  rules of no target: {run: rules --arch nonesuch, status: 2}

  check typed files:
    run: check right.yaml digests.yaml open-rule.yaml --threads 1 --json --junit out.xml
    status: 0
    keep: &counts [inputs, mismatches, origins.cases, origins.sweeps, origins.kind]
    writes: [out.xml]
  check generated digests: {run: check generated-digests.yaml --json, status: 0, keep: *counts}
  check generated runs: {run: check generated-runs.yaml --quick --json, status: 0, keep: [origins.cases, origins.sweeps]}
  check with mismatches:
    run: check wrong.yaml wrong-digests.yaml --json --junit out.xml
    status: 1
    keep: [inputs, mismatches, ranges.line, ranges.count, ranges.first, ranges.last, ranges.lane, ranges.got, blocks.first]
    writes: [out.xml]
  check as another target:
    run: check right.yaml --like gfx950 --rule fp8-format=fnuz --quick --json
    status: 0
    keep: [quick, rules, like]
  check a capture: {run: check capture --json, status: 0, keep: [inputs, captures.id, captures.kind, captures.scope, incomplete]}
  check an odd capture: {run: check odd-capture --json, status: 1, keep: [inputs, mismatches, remedy.rules]}
  check a partial capture: {run: check partial --json --junit out.xml, status: 4, writes: [out.xml]}
  check a broken file: {run: check broken.yaml --junit out.xml, status: 2, writes: [out.xml]}
  check the shipped vectors: {run: check --arch mi300x --quick --json, status: 0}
  check nothing: {run: check right.yaml --arch gfx1200, status: 2}
  estimate a wide plan:
    run: check --wide seeds --instruction v_cvt_sr_bf8_f32 --part 2/4 --estimate --threads 1 --json
    status: 0
    keep: [wide.plan, wide.arch, wide.first, wide.last, wide.whole]

  dut passes:
    run: check right.yaml open-rule.yaml digests.yaml --samples 4 --dut 'PYTHON replay.py partly' --json --junit out.xml
    status: 0
    keep: [status, failed, unsupported, unsupported_forms.reason, samples]
    writes: [out.xml]
  dut fails:
    run: check wrong.yaml --samples 4 --dut 'PYTHON replay.py plain' --timeout 60 --json --junit out.xml
    status: 1
    keep: [status, inputs, failed, ranges.case]
    writes: [out.xml]
  dut strict: {run: check right.yaml --samples 4 --strict --dut 'PYTHON replay.py partly', status: 1}
  dut with written known failures:
    run: check wrong.yaml --samples 4 --dut 'PYTHON replay.py plain' --known-failures known.txt --json
    status: 0
    keep: &known [status, failed, known, now_passing, unused_entries]
  dut with typed known failures:
    run: check wrong.yaml right.yaml open-rule.yaml --samples 4 --dut 'PYTHON replay.py plain' --known-failures known-typed.txt --json
    status: 0
    keep: *known
  dut supports nothing: {run: check right.yaml --dut 'PYTHON replay.py unsupported' --json, status: 2, keep: [status]}
  dut cannot start: {run: check right.yaml --dut ./nonesuch, status: 2}
  dut dies: {run: check right.yaml --dut 'PYTHON replay.py dies' --json --junit out.xml, status: 4, keep: [status], writes: [out.xml]}
  dut answers nonsense: {run: check right.yaml --dut 'PYTHON replay.py nonsense', status: 4}

  diff of equal casts:
    run: diff gfx950:v_cvt_pk_fp8_f32 rdna4:v_cvt_pk_fp8_f32 --first 1.0 --last 0x3f8fffff --json
    status: 0
    keep: [inputs, different, a.from, a.to, a.origin]
  diff of casts:
    run: diff mi300x:v_cvt_pk_fp8_f32 ck-host:e4m3fnuz,no-clip --from f16 --ranges 2 --json
    status: 1
    keep: [inputs, different, range_count, unlisted, ranges.first, diagnosis.kind, b.origin]
  diff of a user's cast:
    run: diff gfx950:v_cvt_pk_fp8_f32 py:users_casts:zero --from f16 --last 0xff --threads 1
    status: 0
  diff of a cast that raises: {run: diff gfx950:v_cvt_pk_fp8_f32 py:users_casts:fails --from f16 --threads 1, status: 4}
  diff of no cast: {run: diff gfx950:v_cvt_pk_fp8_f32 nonesuch:cast, status: 2}
  diff of equal captures: {run: diff capture capture/probes.yaml, status: 0}
  diff of captures: {run: diff capture odd-capture --json, status: 1, keep: [inputs, different]}
  diff of sweeps: {run: diff right.yaml wrong.yaml --json, status: 1, keep: [inputs, different]}
  diff of digests: {run: diff digests.yaml wrong-digests.yaml --json, status: 1, keep: [inputs, different]}
  diff of a partial capture: {run: diff capture partial --json, status: 4}

  capture's plan: {run: capture --dry-run --arch gfx1201 --quick --only probes, status: 0}
  capture with bad usage: {run: capture --save-code kernels.co, status: 2}
  capture without a GPU: {run: capture -o card --arch gfx1201 --only probes, status: 3}

  report a pass: {run: report capture -o out --quick, status: 0, writes: [out/conformance.html, out/conformance.md]}
  report a mismatch: {run: report odd-capture -o out, status: 1}
  report a broken file: {run: report broken.yaml -o out, status: 2}
  report a partial capture: {run: report partial -o out, status: 4}

  transcode:
    run: transcode w.npy w_scale.npy input_scale.npy -o out --from e4m3fn --to mi300x --json
    status: 0
    keep: [to, scales, unchanged, tensors.method, tensors.source_format, tensors.target_format, tensors.exact, tensors.nan]
    writes: [out/w.npy, out/w_scale.npy, out/input_scale.npy]
  transcode with loss:
    run: transcode w.npy -o out.npy --from e4m3fn --to fnuz --method round --json
    status: 0
    keep: [tensors.saturated, tensors.max_error]
  transcode without a scale: {run: transcode w.npy -o out.npy --from e4m3fn --to fnuz, status: 2}

  export CSV: {run: vectors export right.yaml -o out.csv --samples 4, status: 0, writes: [out.csv]}
  export JSON Lines: {run: vectors export right.yaml open-rule.yaml -o out.jsonl, status: 0, writes: [out.jsonl]}
  export C: {run: vectors export right.yaml -o out.h, status: 0, writes: [out.h]}
  export readmemh:
    run: vectors export right.yaml -o out --format readmemh --arch gfx942 --only 'v_cvt_pk_*'
    status: 0
    writes: [out/gfx942.model.v_cvt_pk_fp8_f32.mem]
  export no known format: {run: vectors export right.yaml -o out.xyz, status: 2}
  export a partial capture: {run: vectors export partial -o out.csv, status: 4}
  validate: {run: vectors validate right.yaml generated-runs.yaml generated-digests.yaml capture odd-capture, status: 0}
  validate a broken file: {run: vectors validate broken.yaml, status: 2}
  validate a partial capture: {run: vectors validate partial, status: 4}
  generate for no target: {run: vectors generate --arch nonesuch, status: 2}

# Python expressions, evaluated among the same files. `raised` gives the exception of that kind that a call must raise.
calls:
- |-
  vcvt.execute("v_cvt_pk_fp8_f32 v0, v1, v2", "mi300x", {"v0": 0xDEADBEEF, "v1": 1.0, "v2": 2.0})
- |-
  vcvt.execute(bytes.fromhex("0000a2d201050200"), "gfx950", {"v1": [1.0, 1e9], "v2": 0}, mode=0x8000F0)
- vcvt.Mode(fp16_ovfl=True, round_f32=1, round_f16=2, denorm_f32=0, denorm_f16=1).bits
- vcvt.quantize([1.0, 240.0, 300.0], "fp8", "mi300x")
- vcvt.quantize(1.0625, "fp8", "gfx950", random_bits=[0x7FFFFFFF, 0x80000000])
- vcvt.dequantize(np.uint8([0x3C, 0xC0]), "bf8", "rdna4")
- vcvt.pack_codes(np.uint8([1, 2, 3, 4]), "fp4")
- vcvt.unpack_codes(np.uint8([0x21]), "fp4")
- vcvt.cvt_pk_fp8_f32(1.0, 1e9, 0xDEADBEEF, False, "gfx950", mode=vcvt.Mode(fp16_ovfl=True), strict=False)
- vcvt.cvt_sr_bf8_f32(1.125, 0x80000000, 0, 2, "gfx1201", mode=0xF0, rules=None, strict=False)
- |-
  vcvt.cvt_f32_fp8(0x3800, 1, "gfx942", rules={"fp8-format": "ocp"})
- vcvt.cvt_pk_f32_fp8(0x4038, False, "gfx950", mode=0xF0, rules={}, strict=False)
- vcvt.cvt_scalef32_pk_fp8_f16(0xDEADBEEF, (2.0, 4.0), 2.0, True, "gfx950", mode=0xF0, rules={}, strict=False)
- vcvt.cvt_scalef32_pk32_fp6_f16([1.0] * 32, 1.0, "gfx950")
- vcvt.prng_b32(1, "gfx950", mode=0xF0, rules={}, strict=False)
- vcvt.assemble("v_cvt_f32_fp8 v2, v4 byte_sel:1", "gfx1201")
- vcvt.disassemble(bytes.fromhex("0210ecd504010000"), "gfx1201")
- vcvt.format_info("HIP_R_8F_E4M3_FNUZ").name
- vcvt.format_info(1000).targets
- vcvt.format_info("fp8", "mi355x").largest
- raised(vcvt.VcvtError, vcvt.assemble, "nonesuch", "gfx942")
- raised(vcvt.VcvtWarning, vcvt.execute, "v_cvt_f32_fp8 v0, v1", "gfx942", dict(v1=1.0))
- raised(vcvt.UnsettledRuleError, vcvt.cvt_sr_fp8_f32, 0x39800000, 0xFFFFFFFF, 0, 0, "gfx942", strict=True)
- vcvt_vectors.validate("digests.yaml")
- vcvt_vectors.json_schema()["properties"]["schema"]
- isinstance(vcvt_vectors.shipped_files()[0], Path)
- raised(vcvt_vectors.VectorFileError, vcvt_vectors.validate, "broken.yaml").path.name
- raised(vcvt_vectors.VectorFileError, vcvt_vectors.validate, "broken.yaml").line
- type(raised(vcvt_vectors.VectorFileError, vcvt_vectors.validate, "broken.yaml").cause)
- libraries.ck_host(np.float32([0.0015, 460.0]), "e4m3")
- libraries.ck_host_widen(np.uint8([0x38]), "e4m3", dtype=np.float16)
- libraries.hip_bfloat16(np.float32([1.0]))
- libraries.HALF_NAN
- testing.assert_bits_equal([0x38], np.uint8([0x38]), fmt="fp8", arch="mi355x")
- raised(AssertionError, testing.assert_bits_equal, [0x39], np.uint8([0x38]))
- transcode.transcode("w.npy", "out.npy", "mi300x", method="round", formats="e4m3fn").tensors[0].shape
