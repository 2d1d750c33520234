# Recorded from release 68da55c. Do not edit.
vcvt:
  arguments: []
  options:
    --version: optional switch
    --help: optional switch
    -h: short for --help
vcvt check:
  arguments:
  - optional list
  options:
    --arch: optional value
    --all-published: optional switch
    --like: optional value
    --rule: optional value
    --quick: optional switch
    --json: optional switch
    --junit: optional value
    --threads: optional value
    --dut: optional value
    --strict: optional switch
    --known-failures: optional value
    --update-known-failures: optional switch
    --timeout: optional value
    --only: optional value
    --samples: optional value
    --cluster: optional value
    --journal: optional value
    --wide: optional value
    --instruction: optional value
    --fp16-ovfl: optional switch
    --part: optional value
    --estimate: optional switch
    --help: optional switch
    -h: short for --help
vcvt run:
  arguments:
  - required
  options:
    --arch: required value
    --fp16-ovfl: optional switch
    --mode: optional value
    --inactive: optional switch
    --rule: optional value
    --explain: optional switch
    --json: optional switch
    --help: optional switch
    -h: short for --help
vcvt diff:
  arguments:
  - required
  - required
  options:
    --fp16-ovfl: optional switch
    --random-bits: optional value
    --scale: optional value
    --from: optional value
    --to: optional value
    --rule: optional value
    --first: optional value
    --last: optional value
    --ranges: optional value
    --timeout: optional value
    --json: optional switch
    --threads: optional value
    --cluster: optional value
    --journal: optional value
    --help: optional switch
    -h: short for --help
vcvt capture:
  arguments: []
  options:
    --output: optional value
    -o: short for --output
    --device: optional value
    --arch: optional value
    --like: optional value
    --quick: optional switch
    --only: optional value
    --refine: optional value
    --dry-run: optional switch
    --compiler: optional value
    --save-code: optional value
    --code-object: optional value
    --identify: optional switch
    --despite-self-test: optional switch
    --timeout: optional value
    --help: optional switch
    -h: short for --help
vcvt report:
  arguments:
  - optional list
  options:
    --output: required value
    -o: short for --output
    --like: optional value
    --rule: optional value
    --quick: optional switch
    --threads: optional value
    --markdown: optional switch
    --help: optional switch
    -h: short for --help
vcvt describe:
  arguments:
  - required
  options:
    --arch: optional value
    --markdown: optional switch
    --help: optional switch
    -h: short for --help
vcvt rules:
  arguments: []
  options:
    --arch: optional value
    --json: optional switch
    --help: optional switch
    -h: short for --help
vcvt transcode:
  arguments:
  - required list
  options:
    --output: required value
    -o: short for --output
    --to: required value
    --method: optional value
    --from: optional value
    --scale: optional value
    --activation-scale: optional value
    --json: optional switch
    --help: optional switch
    -h: short for --help
vcvt vectors:
  arguments: []
  options:
    --help: optional switch
    -h: short for --help
vcvt vectors export:
  arguments:
  - optional list
  options:
    --output: required value
    -o: short for --output
    --format: optional value
    --arch: optional value
    --only: optional value
    --samples: optional value
    --help: optional switch
    -h: short for --help
vcvt vectors generate:
  arguments: []
  options:
    --output: optional value
    -o: short for --output
    --arch: optional value
    --help: optional switch
    -h: short for --help
vcvt vectors validate:
  arguments:
  - optional list
  options:
    --like: optional value
    --help: optional switch
    -h: short for --help
vcvt vectors index:
  arguments: []
  options:
    --output: required value
    -o: short for --output
    --help: optional switch
    -h: short for --help
