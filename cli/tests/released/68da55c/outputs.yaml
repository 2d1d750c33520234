# Recorded from release 68da55c. Do not edit.
run:
  shapes:
    --json:
      $: object
      $.arch: string
      $.origin: string
      $.registers: object
      $.registers.v0: integer
      $.assumptions: object
      $.assumptions.*: string
      $.unconfirmed: list
      $.unconfirmed[]: string
      $.explanation: list
      $.explanation[]: object
      $.explanation[].title: string
      $.explanation[].rows: list
      $.explanation[].rows[]: list
      $.explanation[].rows[][]: string
  values:
    arch: gfx942
    origin: model
    registers:
      v0: 3735928321
run on every target:
  shapes:
    --json:
      $: object
      $.targets: object
      $.targets.gfx942: object
      $.targets.gfx942.arch: string
      $.targets.gfx942.error: string
      $.targets.gfx950: object
      $.targets.gfx950.arch: string
      $.targets.gfx950.origin: string
      $.targets.gfx950.registers: object
      $.targets.gfx950.registers.v0: integer
      $.targets.gfx950.assumptions: object
      $.targets.gfx950.unconfirmed: list
      $.targets.gfx1200: object
      $.targets.gfx1200.arch: string
      $.targets.gfx1200.error: string
      $.targets.gfx1201: object
      $.targets.gfx1201.arch: string
      $.targets.gfx1201.error: string
run machine code:
  values:
    registers:
      v2: 1065353216
run an inactive lane:
  values:
    registers:
      v0: 7
run under a rule:
  values:
    registers:
      v0: 1065353216
rules:
  shapes:
    --json:
      $: object
      $.rules: object
      $.rules.*: object
      $.rules.*.question: string
      $.rules.*.choices: object
      $.rules.*.choices.*: object
      $.rules.*.choices.*.meaning: string
      $.rules.*.choices.*.source: string
      $.rules.*.targets: object
      $.rules.*.targets.gfx942: absent | object
      $.rules.*.targets.gfx942.default: string
      $.rules.*.targets.gfx942.status: string
      $.rules.*.targets.gfx950: absent | object
      $.rules.*.targets.gfx950.default: string
      $.rules.*.targets.gfx950.status: string
      $.rules.*.targets.gfx1200: absent | object
      $.rules.*.targets.gfx1200.default: string
      $.rules.*.targets.gfx1200.status: string
      $.rules.*.targets.gfx1201: absent | object
      $.rules.*.targets.gfx1201.default: string
      $.rules.*.targets.gfx1201.status: string
check typed files:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: null | string
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.ranges: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
    out.xml:
      testsuites: element
      testsuites/@name: attribute
      testsuites/@time: attribute
      testsuites/@tests: attribute
      testsuites/@failures: attribute
      testsuites/@errors: attribute
      testsuites/testsuite: element
      testsuites/testsuite/@name: attribute
      testsuites/testsuite/@tests: attribute
      testsuites/testsuite/@failures: attribute
      testsuites/testsuite/@errors: attribute
      testsuites/testsuite/@skipped: attribute
      testsuites/testsuite/testcase: element
      testsuites/testsuite/testcase/@classname: attribute
      testsuites/testsuite/testcase/@name: attribute
  values:
    inputs: 591
    mismatches: 0
    origins.cases:
    - 0
    - 1
    - 8
    origins.sweeps:
    - 0
    - 1
    - 2
    origins.kind:
    - model
    - model
    - published
check generated digests:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: 'null'
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.ranges: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
  values:
    inputs: 262566
    mismatches: 0
    origins.cases:
    - 81
    origins.sweeps:
    - 4
    origins.kind:
    - model
check generated runs:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: 'null'
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.ranges: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
  values:
    origins.cases:
    - 209
    origins.sweeps:
    - 4
check with mismatches:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: 'null'
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.ranges: list
      $.ranges[]: object
      $.ranges[].file: string
      $.ranges[].line: integer
      $.ranges[].id: null | string
      $.ranges[].kind: string
      $.ranges[].arch: string
      $.ranges[].asm: string
      $.ranges[].mode: integer
      $.ranges[].lane: integer | null
      $.ranges[].register: null | string
      $.ranges[].first: integer | null
      $.ranges[].last: integer | null
      $.ranges[].count: integer
      $.ranges[].in: object
      $.ranges[].in.v0: integer
      $.ranges[].in.v1: integer
      $.ranges[].in.v2: absent | integer
      $.ranges[].text: string
      $.ranges[].expected: object
      $.ranges[].expected.v0: integer
      $.ranges[].mask: object
      $.ranges[].mask.v0: integer
      $.ranges[].got: object
      $.ranges[].got.v0: integer
      $.ranges[].replay: string
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.blocks: list
      $.blocks[]: object
      $.blocks[].capture: 'null'
      $.blocks[].file: string
      $.blocks[].line: integer
      $.blocks[].kind: string
      $.blocks[].chip: string
      $.blocks[].arch: string
      $.blocks[].asm: string
      $.blocks[].mode: integer
      $.blocks[].in: object
      $.blocks[].in.v1: integer
      $.blocks[].register: string
      $.blocks[].bits: integer
      $.blocks[].shift: integer
      $.blocks[].first: integer
      $.blocks[].last: integer
      $.blocks[].expected: integer
      $.blocks[].got: integer
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
    out.xml:
      testsuites: element
      testsuites/@name: attribute
      testsuites/@time: attribute
      testsuites/@tests: attribute
      testsuites/@failures: attribute
      testsuites/@errors: attribute
      testsuites/testsuite: element
      testsuites/testsuite/@name: attribute
      testsuites/testsuite/@tests: attribute
      testsuites/testsuite/@failures: attribute
      testsuites/testsuite/@errors: attribute
      testsuites/testsuite/@skipped: attribute
      testsuites/testsuite/testcase: element
      testsuites/testsuite/testcase/@classname: attribute
      testsuites/testsuite/testcase/@name: attribute
      testsuites/testsuite/testcase/failure: element
      testsuites/testsuite/testcase/failure/@message: attribute
  values:
    inputs: 580
    mismatches: 258
    ranges.line:
    - 16
    - 21
    - 9
    ranges.count:
    - 1
    - 1
    - 255
    ranges.first:
    - 973078529
    - null
    - null
    ranges.last:
    - 973078783
    - null
    - null
    ranges.lane:
    - 2
    - null
    - null
    ranges.got:
    - v0: 1212202735
    - v0: 20560
    - v0: 3735896065
    blocks.first:
    - 32
check as another target:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.rules.*: string
      $.like: object
      $.like.gfx942: string
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: null | string
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.ranges: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
  values:
    quick: true
    rules:
      fp8-format: fnuz
    like:
      gfx942: gfx950
check a capture:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: 'null'
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.ranges: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.skipped[]: object
      $.skipped[].name: string
      $.skipped[].reason: string
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.captures[]: object
      $.captures[].folder: string
      $.captures[].id: string
      $.captures[].arch: string
      $.captures[].like: 'null'
      $.captures[].kind: string
      $.captures[].device: string
      $.captures[].scope: string
      $.captures[].only: list
      $.captures[].only[]: string
      $.captures[].absent: object
      $.questions: list
      $.questions[]: object
      $.questions[].folder: string
      $.questions[].chip: string
      $.questions[].kind: string
      $.questions[].rule: string
      $.questions[].default: string
      $.questions[].settled: boolean
      $.questions[].supported: list
      $.questions[].supported[]: string
      $.questions[].unstable: integer
      $.questions[].missing: integer
      $.questions[].probes: list
      $.questions[].probes[]: object
      $.questions[].probes[].asm: string
      $.questions[].probes[].mode: integer
      $.questions[].probes[].inputs: object
      $.questions[].probes[].inputs.v0: integer
      $.questions[].probes[].inputs.v1: integer
      $.questions[].probes[].inputs.v2: absent | integer
      $.questions[].probes[].captured: object
      $.questions[].probes[].captured.v0: integer
      $.questions[].probes[].captured.v1: absent | integer
      $.questions[].probes[].predicted: object
      $.questions[].probes[].predicted.*: object
      $.questions[].probes[].predicted.*.v0: integer
      $.questions[].probes[].predicted.*.v1: absent | integer
      $.questions[].probes[].fits: list
      $.questions[].probes[].fits[]: string
      $.remedy: 'null'
  values:
    inputs: 50
    captures.id:
    - 2e35982099c7a97b
    captures.kind:
    - simulator
    captures.scope:
    - quick
    incomplete: []
check an odd capture:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: 'null'
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.ranges: list
      $.ranges[]: object
      $.ranges[].file: string
      $.ranges[].line: integer
      $.ranges[].id: 'null'
      $.ranges[].kind: string
      $.ranges[].arch: string
      $.ranges[].asm: string
      $.ranges[].mode: integer
      $.ranges[].lane: 'null'
      $.ranges[].register: 'null'
      $.ranges[].first: 'null'
      $.ranges[].last: 'null'
      $.ranges[].count: integer
      $.ranges[].in: object
      $.ranges[].in.v0: integer
      $.ranges[].in.v1: integer
      $.ranges[].in.v2: integer
      $.ranges[].text: string
      $.ranges[].expected: object
      $.ranges[].expected.v0: integer
      $.ranges[].mask: object
      $.ranges[].mask.v0: integer
      $.ranges[].got: object
      $.ranges[].got.v0: integer
      $.ranges[].replay: string
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.skipped[]: object
      $.skipped[].name: string
      $.skipped[].reason: string
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.captures[]: object
      $.captures[].folder: string
      $.captures[].id: string
      $.captures[].arch: string
      $.captures[].like: 'null'
      $.captures[].kind: string
      $.captures[].device: string
      $.captures[].scope: string
      $.captures[].only: list
      $.captures[].only[]: string
      $.captures[].absent: object
      $.questions: list
      $.questions[]: object
      $.questions[].folder: string
      $.questions[].chip: string
      $.questions[].kind: string
      $.questions[].rule: string
      $.questions[].default: string
      $.questions[].settled: boolean
      $.questions[].supported: list
      $.questions[].supported[]: string
      $.questions[].unstable: integer
      $.questions[].missing: integer
      $.questions[].probes: list
      $.questions[].probes[]: object
      $.questions[].probes[].asm: string
      $.questions[].probes[].mode: integer
      $.questions[].probes[].inputs: object
      $.questions[].probes[].inputs.v0: integer
      $.questions[].probes[].inputs.v1: integer
      $.questions[].probes[].inputs.v2: absent | integer
      $.questions[].probes[].captured: object
      $.questions[].probes[].captured.v0: integer
      $.questions[].probes[].captured.v1: absent | integer
      $.questions[].probes[].predicted: object
      $.questions[].probes[].predicted.*: object
      $.questions[].probes[].predicted.*.v0: integer
      $.questions[].probes[].predicted.*.v1: absent | integer
      $.questions[].probes[].fits: list
      $.questions[].probes[].fits[]: string
      $.remedy: object
      $.remedy.rules: object
      $.remedy.rules.*: string
      $.remedy.left: integer
  values:
    inputs: 50
    mismatches: 4
    remedy.rules:
      sr-subnormal: wide-seed
check a partial capture:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: 'null'
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.ranges: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.skipped[]: object
      $.skipped[].name: string
      $.skipped[].reason: string
      $.blocks: list
      $.incomplete: list
      $.incomplete[]: object
      $.incomplete[].name: string
      $.incomplete[].reason: string
      $.captures: list
      $.questions: list
      $.questions[]: object
      $.questions[].folder: string
      $.questions[].chip: string
      $.questions[].kind: string
      $.questions[].rule: string
      $.questions[].default: string
      $.questions[].settled: boolean
      $.questions[].supported: list
      $.questions[].supported[]: string
      $.questions[].unstable: integer
      $.questions[].missing: integer
      $.questions[].probes: list
      $.questions[].probes[]: object
      $.questions[].probes[].asm: string
      $.questions[].probes[].mode: integer
      $.questions[].probes[].inputs: object
      $.questions[].probes[].inputs.v0: integer
      $.questions[].probes[].inputs.v1: integer
      $.questions[].probes[].inputs.v2: absent | integer
      $.questions[].probes[].captured: object
      $.questions[].probes[].captured.v0: integer
      $.questions[].probes[].captured.v1: absent | integer
      $.questions[].probes[].predicted: object
      $.questions[].probes[].predicted.*: object
      $.questions[].probes[].predicted.*.v0: integer
      $.questions[].probes[].predicted.*.v1: absent | integer
      $.questions[].probes[].fits: list
      $.questions[].probes[].fits[]: string
      $.remedy: 'null'
    out.xml:
      testsuites: element
      testsuites/@name: attribute
      testsuites/@time: attribute
      testsuites/@tests: attribute
      testsuites/@failures: attribute
      testsuites/@errors: attribute
      testsuites/testsuite: element
      testsuites/testsuite/@name: attribute
      testsuites/testsuite/@tests: attribute
      testsuites/testsuite/@failures: attribute
      testsuites/testsuite/@errors: attribute
      testsuites/testsuite/@skipped: attribute
      testsuites/testsuite/testcase: element
      testsuites/testsuite/testcase/@classname: attribute
      testsuites/testsuite/testcase/@name: attribute
      testsuites/testsuite/testcase/error: element
      testsuites/testsuite/testcase/error/@message: attribute
      testsuites/testsuite/testcase/skipped: element
      testsuites/testsuite/testcase/skipped/@message: attribute
check a broken file:
  shapes:
    out.xml:
      testsuites: element
      testsuites/@name: attribute
      testsuites/@tests: attribute
      testsuites/@failures: attribute
      testsuites/@errors: attribute
      testsuites/testsuite: element
      testsuites/testsuite/@name: attribute
      testsuites/testsuite/@tests: attribute
      testsuites/testsuite/@failures: attribute
      testsuites/testsuite/@errors: attribute
      testsuites/testsuite/@skipped: attribute
      testsuites/testsuite/testcase: element
      testsuites/testsuite/testcase/@classname: attribute
      testsuites/testsuite/testcase/@name: attribute
      testsuites/testsuite/testcase/error: element
      testsuites/testsuite/testcase/error/@message: attribute
check the shipped vectors:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: null | string
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.ranges: list
      $.figures: list
      $.figures[]: object
      $.figures[].digest: string
      $.figures[].source: string
      $.figures[].name: string
      $.figures[].published: integer
      $.figures[].computed: integer
      $.unlisted: integer
      $.skipped: list
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
estimate a wide plan:
  shapes:
    --json:
      $: object
      $.wide: object
      $.wide.plan: string
      $.wide.arch: string
      $.wide.asm: string
      $.wide.mode: integer
      $.wide.against: string
      $.wide.part: integer
      $.wide.parts: integer
      $.wide.first: integer
      $.wide.last: integer
      $.wide.whole: integer
      $.wide.rate: integer
      $.wide.cores: integer
      $.wide.seconds: integer
  values:
    wide.plan: seeds
    wide.arch: gfx942
    wide.first: 524288
    wide.last: 1048575
    wide.whole: 9007199254740992
dut passes:
  shapes:
    --json:
      $: object
      $.status: string
      $.passed: integer
      $.failed: integer
      $.known: integer
      $.unsettled: integer
      $.unsupported: integer
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.silicon.passed: integer
      $.kinds.silicon.failed: integer
      $.kinds.silicon.known: integer
      $.kinds.silicon.unsettled: integer
      $.kinds.silicon.unsupported: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.published.passed: integer
      $.kinds.published.failed: integer
      $.kinds.published.known: integer
      $.kinds.published.unsettled: integer
      $.kinds.published.unsupported: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.simulator.passed: integer
      $.kinds.simulator.failed: integer
      $.kinds.simulator.known: integer
      $.kinds.simulator.unsettled: integer
      $.kinds.simulator.unsupported: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.kinds.model.passed: integer
      $.kinds.model.failed: integer
      $.kinds.model.known: integer
      $.kinds.model.unsettled: integer
      $.kinds.model.unsupported: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: null | string
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.origins[].passed: integer
      $.origins[].failed: integer
      $.origins[].known: integer
      $.origins[].unsettled: integer
      $.origins[].unsupported: integer
      $.ranges: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.skipped[]: object
      $.skipped[].name: string
      $.skipped[].reason: string
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
      $.command: list
      $.command[]: string
      $.strict: boolean
      $.samples: integer
      $.unsettled_rules: list
      $.unsettled_rules[]: object
      $.unsettled_rules[].arch: string
      $.unsettled_rules[].rule: string
      $.unsettled_rules[].assumed: string
      $.unsettled_rules[].agreed: integer
      $.unsettled_rules[].differed: integer
      $.unsettled_rules[].fits: object
      $.fitting_no_choice: integer
      $.unsupported_forms: list
      $.unsupported_forms[]: object
      $.unsupported_forms[].arch: string
      $.unsupported_forms[].instruction: string
      $.unsupported_forms[].reason: string
      $.unsupported_forms[].inputs: integer
      $.now_passing: list
      $.unused_entries: list
      $.fault: 'null'
    out.xml:
      testsuites: element
      testsuites/@name: attribute
      testsuites/@time: attribute
      testsuites/@tests: attribute
      testsuites/@failures: attribute
      testsuites/@errors: attribute
      testsuites/testsuite: element
      testsuites/testsuite/@name: attribute
      testsuites/testsuite/@tests: attribute
      testsuites/testsuite/@failures: attribute
      testsuites/testsuite/@errors: attribute
      testsuites/testsuite/@skipped: attribute
      testsuites/testsuite/testcase: element
      testsuites/testsuite/testcase/@classname: attribute
      testsuites/testsuite/testcase/@name: attribute
      testsuites/testsuite/testcase/system-out: element
      testsuites/testsuite/testcase/skipped: element
      testsuites/testsuite/testcase/skipped/@message: attribute
  values:
    status: pass
    failed: 0
    unsupported: 3
    unsupported_forms.reason:
    - no lanes
    samples: 4
dut fails:
  shapes:
    --json:
      $: object
      $.status: string
      $.passed: integer
      $.failed: integer
      $.known: integer
      $.unsettled: integer
      $.unsupported: integer
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.silicon.passed: integer
      $.kinds.silicon.failed: integer
      $.kinds.silicon.known: integer
      $.kinds.silicon.unsettled: integer
      $.kinds.silicon.unsupported: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.published.passed: integer
      $.kinds.published.failed: integer
      $.kinds.published.known: integer
      $.kinds.published.unsettled: integer
      $.kinds.published.unsupported: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.simulator.passed: integer
      $.kinds.simulator.failed: integer
      $.kinds.simulator.known: integer
      $.kinds.simulator.unsettled: integer
      $.kinds.simulator.unsupported: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.kinds.model.passed: integer
      $.kinds.model.failed: integer
      $.kinds.model.known: integer
      $.kinds.model.unsettled: integer
      $.kinds.model.unsupported: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: 'null'
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.origins[].passed: integer
      $.origins[].failed: integer
      $.origins[].known: integer
      $.origins[].unsettled: integer
      $.origins[].unsupported: integer
      $.ranges: list
      $.ranges[]: object
      $.ranges[].file: string
      $.ranges[].line: integer
      $.ranges[].id: null | string
      $.ranges[].kind: string
      $.ranges[].arch: string
      $.ranges[].asm: string
      $.ranges[].mode: integer
      $.ranges[].lane: integer | null
      $.ranges[].register: null | string
      $.ranges[].first: integer | null
      $.ranges[].last: integer | null
      $.ranges[].count: integer
      $.ranges[].in: object
      $.ranges[].in.v0: integer
      $.ranges[].in.v1: integer
      $.ranges[].in.v2: absent | integer
      $.ranges[].text: string
      $.ranges[].expected: object
      $.ranges[].expected.v0: integer
      $.ranges[].mask: object
      $.ranges[].mask.v0: integer
      $.ranges[].got: object
      $.ranges[].got.v0: integer
      $.ranges[].replay: string
      $.ranges[].case: string
      $.ranges[].request: string
      $.ranges[].unsettled: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
      $.command: list
      $.command[]: string
      $.strict: boolean
      $.samples: integer
      $.unsettled_rules: list
      $.fitting_no_choice: integer
      $.unsupported_forms: list
      $.now_passing: list
      $.unused_entries: list
      $.fault: 'null'
    out.xml:
      testsuites: element
      testsuites/@name: attribute
      testsuites/@time: attribute
      testsuites/@tests: attribute
      testsuites/@failures: attribute
      testsuites/@errors: attribute
      testsuites/testsuite: element
      testsuites/testsuite/@name: attribute
      testsuites/testsuite/@tests: attribute
      testsuites/testsuite/@failures: attribute
      testsuites/testsuite/@errors: attribute
      testsuites/testsuite/@skipped: attribute
      testsuites/testsuite/testcase: element
      testsuites/testsuite/testcase/@classname: attribute
      testsuites/testsuite/testcase/@name: attribute
      testsuites/testsuite/testcase/failure: element
      testsuites/testsuite/testcase/failure/@message: attribute
  values:
    status: fail
    inputs: 12
    failed: 6
    ranges.case:
    - gfx942/model/v_cvt_pk_fp8_f32/13f64a2a/f87eecb2
    - gfx942/model/v_cvt_pk_fp8_f32/33c9c506/11c11400
    - gfx942/model/v_cvt_pk_fp8_f32/c2a58eb4/3a000001
    - gfx942/model/v_cvt_pk_fp8_f32/c2a58eb4/3a0000a3
    - gfx942/model/v_cvt_pk_fp8_f32/c2a58eb4/3a0000b3
    - gfx942/model/v_cvt_pk_fp8_f32/c2a58eb4/3a0000ff
dut with written known failures:
  shapes:
    --json:
      $: object
      $.status: string
      $.passed: integer
      $.failed: integer
      $.known: integer
      $.unsettled: integer
      $.unsupported: integer
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.silicon.passed: integer
      $.kinds.silicon.failed: integer
      $.kinds.silicon.known: integer
      $.kinds.silicon.unsettled: integer
      $.kinds.silicon.unsupported: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.published.passed: integer
      $.kinds.published.failed: integer
      $.kinds.published.known: integer
      $.kinds.published.unsettled: integer
      $.kinds.published.unsupported: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.simulator.passed: integer
      $.kinds.simulator.failed: integer
      $.kinds.simulator.known: integer
      $.kinds.simulator.unsettled: integer
      $.kinds.simulator.unsupported: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.kinds.model.passed: integer
      $.kinds.model.failed: integer
      $.kinds.model.known: integer
      $.kinds.model.unsettled: integer
      $.kinds.model.unsupported: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: 'null'
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.origins[].passed: integer
      $.origins[].failed: integer
      $.origins[].known: integer
      $.origins[].unsettled: integer
      $.origins[].unsupported: integer
      $.ranges: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
      $.command: list
      $.command[]: string
      $.strict: boolean
      $.samples: integer
      $.unsettled_rules: list
      $.fitting_no_choice: integer
      $.unsupported_forms: list
      $.now_passing: list
      $.unused_entries: list
      $.fault: 'null'
  values:
    status: pass
    failed: 0
    known: 6
    now_passing: []
    unused_entries: []
dut with typed known failures:
  shapes:
    --json:
      $: object
      $.status: string
      $.passed: integer
      $.failed: integer
      $.known: integer
      $.unsettled: integer
      $.unsupported: integer
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.silicon.passed: integer
      $.kinds.silicon.failed: integer
      $.kinds.silicon.known: integer
      $.kinds.silicon.unsettled: integer
      $.kinds.silicon.unsupported: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.published.passed: integer
      $.kinds.published.failed: integer
      $.kinds.published.known: integer
      $.kinds.published.unsettled: integer
      $.kinds.published.unsupported: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.simulator.passed: integer
      $.kinds.simulator.failed: integer
      $.kinds.simulator.known: integer
      $.kinds.simulator.unsettled: integer
      $.kinds.simulator.unsupported: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.kinds.model.passed: integer
      $.kinds.model.failed: integer
      $.kinds.model.known: integer
      $.kinds.model.unsettled: integer
      $.kinds.model.unsupported: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: null | string
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.origins[].passed: integer
      $.origins[].failed: integer
      $.origins[].known: integer
      $.origins[].unsettled: integer
      $.origins[].unsupported: integer
      $.ranges: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
      $.command: list
      $.command[]: string
      $.strict: boolean
      $.samples: integer
      $.unsettled_rules: list
      $.unsettled_rules[]: object
      $.unsettled_rules[].arch: string
      $.unsettled_rules[].rule: string
      $.unsettled_rules[].assumed: string
      $.unsettled_rules[].agreed: integer
      $.unsettled_rules[].differed: integer
      $.unsettled_rules[].fits: object
      $.fitting_no_choice: integer
      $.unsupported_forms: list
      $.now_passing: list
      $.now_passing[]: string
      $.unused_entries: list
      $.unused_entries[]: string
      $.fault: 'null'
  values:
    status: pass
    failed: 0
    known: 6
    now_passing:
    - '*/v_cvt_pk_bf8_f32'
    unused_entries:
    - gfx1200
dut supports nothing:
  shapes:
    --json:
      $: object
      $.status: string
      $.passed: integer
      $.failed: integer
      $.known: integer
      $.unsettled: integer
      $.unsupported: integer
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.silicon.passed: integer
      $.kinds.silicon.failed: integer
      $.kinds.silicon.known: integer
      $.kinds.silicon.unsettled: integer
      $.kinds.silicon.unsupported: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.published.passed: integer
      $.kinds.published.failed: integer
      $.kinds.published.known: integer
      $.kinds.published.unsettled: integer
      $.kinds.published.unsupported: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.simulator.passed: integer
      $.kinds.simulator.failed: integer
      $.kinds.simulator.known: integer
      $.kinds.simulator.unsettled: integer
      $.kinds.simulator.unsupported: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.kinds.model.passed: integer
      $.kinds.model.failed: integer
      $.kinds.model.known: integer
      $.kinds.model.unsettled: integer
      $.kinds.model.unsupported: integer
      $.origins: list
      $.origins[]: object
      $.origins[].arch: string
      $.origins[].kind: string
      $.origins[].grade: null | string
      $.origins[].cases: integer
      $.origins[].sweeps: integer
      $.origins[].figures: integer
      $.origins[].inputs: integer
      $.origins[].mismatches: integer
      $.origins[].passed: integer
      $.origins[].failed: integer
      $.origins[].known: integer
      $.origins[].unsettled: integer
      $.origins[].unsupported: integer
      $.ranges: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
      $.command: list
      $.command[]: string
      $.strict: boolean
      $.samples: integer
      $.unsettled_rules: list
      $.fitting_no_choice: integer
      $.unsupported_forms: list
      $.unsupported_forms[]: object
      $.unsupported_forms[].arch: string
      $.unsupported_forms[].instruction: string
      $.unsupported_forms[].reason: string
      $.unsupported_forms[].inputs: integer
      $.now_passing: list
      $.unused_entries: list
      $.fault: 'null'
  values:
    status: nothing
dut dies:
  shapes:
    --json:
      $: object
      $.status: string
      $.passed: integer
      $.failed: integer
      $.known: integer
      $.unsettled: integer
      $.unsupported: integer
      $.inputs: integer
      $.mismatches: integer
      $.quick: boolean
      $.rules: object
      $.like: object
      $.kinds: object
      $.kinds.silicon: object
      $.kinds.silicon.cases: integer
      $.kinds.silicon.sweeps: integer
      $.kinds.silicon.figures: integer
      $.kinds.silicon.inputs: integer
      $.kinds.silicon.mismatches: integer
      $.kinds.silicon.passed: integer
      $.kinds.silicon.failed: integer
      $.kinds.silicon.known: integer
      $.kinds.silicon.unsettled: integer
      $.kinds.silicon.unsupported: integer
      $.kinds.published: object
      $.kinds.published.cases: integer
      $.kinds.published.sweeps: integer
      $.kinds.published.figures: integer
      $.kinds.published.inputs: integer
      $.kinds.published.mismatches: integer
      $.kinds.published.passed: integer
      $.kinds.published.failed: integer
      $.kinds.published.known: integer
      $.kinds.published.unsettled: integer
      $.kinds.published.unsupported: integer
      $.kinds.simulator: object
      $.kinds.simulator.cases: integer
      $.kinds.simulator.sweeps: integer
      $.kinds.simulator.figures: integer
      $.kinds.simulator.inputs: integer
      $.kinds.simulator.mismatches: integer
      $.kinds.simulator.passed: integer
      $.kinds.simulator.failed: integer
      $.kinds.simulator.known: integer
      $.kinds.simulator.unsettled: integer
      $.kinds.simulator.unsupported: integer
      $.kinds.model: object
      $.kinds.model.cases: integer
      $.kinds.model.sweeps: integer
      $.kinds.model.figures: integer
      $.kinds.model.inputs: integer
      $.kinds.model.mismatches: integer
      $.kinds.model.passed: integer
      $.kinds.model.failed: integer
      $.kinds.model.known: integer
      $.kinds.model.unsettled: integer
      $.kinds.model.unsupported: integer
      $.origins: list
      $.ranges: list
      $.figures: list
      $.unlisted: integer
      $.skipped: list
      $.blocks: list
      $.incomplete: list
      $.captures: list
      $.questions: list
      $.remedy: 'null'
      $.command: list
      $.command[]: string
      $.strict: boolean
      $.samples: integer
      $.unsettled_rules: list
      $.fitting_no_choice: integer
      $.unsupported_forms: list
      $.now_passing: list
      $.unused_entries: list
      $.fault: object
      $.fault.message: string
      $.fault.stderr: list
      $.fault.stderr[]: string
      $.fault.file: string
      $.fault.line: integer
      $.fault.id: string
      $.fault.request: string
    out.xml:
      testsuites: element
      testsuites/@name: attribute
      testsuites/@time: attribute
      testsuites/@tests: attribute
      testsuites/@failures: attribute
      testsuites/@errors: attribute
      testsuites/testsuite: element
      testsuites/testsuite/@name: attribute
      testsuites/testsuite/@tests: attribute
      testsuites/testsuite/@failures: attribute
      testsuites/testsuite/@errors: attribute
      testsuites/testsuite/@skipped: attribute
      testsuites/testsuite/testcase: element
      testsuites/testsuite/testcase/@classname: attribute
      testsuites/testsuite/testcase/@name: attribute
      testsuites/testsuite/testcase/error: element
      testsuites/testsuite/testcase/error/@message: attribute
  values:
    status: incomplete
diff of equal casts:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.different: integer
      $.diagnosis: list
      $.ranges: list
      $.unlisted: integer
      $.range_count: integer
      $.a: object
      $.a.name: string
      $.a.origin: string
      $.a.title: string
      $.a.from: string
      $.a.to: string
      $.b: object
      $.b.name: string
      $.b.origin: string
      $.b.title: string
      $.b.from: string
      $.b.to: string
  values:
    inputs: 1048576
    different: 0
    a.from: f32
    a.to: fp8 OCP
    a.origin: model
diff of casts:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.different: integer
      $.diagnosis: list
      $.diagnosis[]: object
      $.diagnosis[].kind: string
      $.diagnosis[].text: string
      $.diagnosis[].count: integer
      $.diagnosis[].example: object
      $.diagnosis[].example.input: integer
      $.diagnosis[].example.a: integer
      $.diagnosis[].example.b: integer
      $.diagnosis[].example.text: string
      $.ranges: list
      $.ranges[]: object
      $.ranges[].first: integer
      $.ranges[].last: integer
      $.ranges[].a: integer
      $.ranges[].b: integer
      $.unlisted: integer
      $.range_count: integer
      $.a: object
      $.a.name: string
      $.a.origin: string
      $.a.title: string
      $.a.from: string
      $.a.to: string
      $.b: object
      $.b.name: string
      $.b.origin: string
      $.b.title: string
      $.b.from: string
      $.b.to: string
  values:
    inputs: 65536
    different: 2172
    range_count: 4
    unlisted: 1086
    ranges.first:
    - 23425
    - 4097
    diagnosis.kind:
    - flushed-subnormals
    - overflow-before-rounding
    b.origin: model
diff of captures:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.different: integer
      $.diagnosis: list
      $.diagnosis[]: object
      $.diagnosis[].kind: string
      $.diagnosis[].text: string
      $.diagnosis[].count: integer
      $.diagnosis[].example: object
      $.diagnosis[].example.input: integer
      $.diagnosis[].example.a: integer
      $.diagnosis[].example.b: integer
      $.diagnosis[].example.text: string
      $.ranges: list
      $.unlisted: integer
      $.blocks: list
      $.cases: list
      $.cases[]: object
      $.cases[].lane: integer
      $.cases[].in: object
      $.cases[].in.v0: integer
      $.cases[].in.v1: integer
      $.cases[].in.v2: integer
      $.cases[].a: object
      $.cases[].a.v0: integer
      $.cases[].b: object
      $.cases[].b.v0: integer
      $.cases[].asm: string
      $.cases[].mode: integer
      $.incomplete: list
      $.a: object
      $.a.name: string
      $.a.origin: string
      $.a.title: string
      $.a.unmatched: integer
      $.b: object
      $.b.name: string
      $.b.origin: string
      $.b.title: string
      $.b.unmatched: integer
  values:
    inputs: 54
    different: 4
diff of sweeps:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.different: integer
      $.diagnosis: list
      $.diagnosis[]: object
      $.diagnosis[].kind: string
      $.diagnosis[].text: string
      $.diagnosis[].count: integer
      $.diagnosis[].example: object
      $.diagnosis[].example.input: integer
      $.diagnosis[].example.a: integer
      $.diagnosis[].example.b: integer
      $.diagnosis[].example.text: string
      $.ranges: list
      $.ranges[]: object
      $.ranges[].first: integer
      $.ranges[].last: integer
      $.ranges[].a: integer
      $.ranges[].b: integer
      $.ranges[].asm: string
      $.ranges[].mode: integer
      $.ranges[].register: string
      $.ranges[].in: object
      $.ranges[].in.v0: integer
      $.ranges[].in.v2: integer
      $.ranges[].in.v1: integer
      $.unlisted: integer
      $.blocks: list
      $.cases: list
      $.cases[]: object
      $.cases[].lane: integer
      $.cases[].in: object
      $.cases[].in.v0: integer
      $.cases[].in.v1: integer
      $.cases[].in.v2: absent | integer
      $.cases[].a: object
      $.cases[].a.v0: integer
      $.cases[].b: object
      $.cases[].b.v0: integer
      $.cases[].asm: string
      $.cases[].mode: integer
      $.incomplete: list
      $.a: object
      $.a.name: string
      $.a.origin: string
      $.a.title: string
      $.a.unmatched: integer
      $.b: object
      $.b.name: string
      $.b.origin: string
      $.b.title: string
      $.b.unmatched: integer
  values:
    inputs: 516
    different: 257
diff of digests:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.different: integer
      $.diagnosis: list
      $.diagnosis[]: object
      $.diagnosis[].kind: string
      $.diagnosis[].text: string
      $.diagnosis[].count: integer
      $.diagnosis[].example: object
      $.diagnosis[].example.input: integer
      $.diagnosis[].example.a: integer
      $.diagnosis[].example.b: integer
      $.diagnosis[].example.text: string
      $.ranges: list
      $.unlisted: integer
      $.blocks: list
      $.blocks[]: object
      $.blocks[].first: integer
      $.blocks[].last: integer
      $.blocks[].a: integer
      $.blocks[].b: integer
      $.blocks[].asm: string
      $.blocks[].mode: integer
      $.blocks[].register: string
      $.blocks[].in: object
      $.blocks[].in.v1: integer
      $.cases: list
      $.incomplete: list
      $.a: object
      $.a.name: string
      $.a.origin: string
      $.a.title: string
      $.a.unmatched: integer
      $.b: object
      $.b.name: string
      $.b.origin: string
      $.b.title: string
      $.b.unmatched: integer
  values:
    inputs: 64
    different: 1
diff of a partial capture:
  shapes:
    --json:
      $: object
      $.inputs: integer
      $.different: integer
      $.diagnosis: list
      $.ranges: list
      $.unlisted: integer
      $.blocks: list
      $.cases: list
      $.incomplete: list
      $.incomplete[]: object
      $.incomplete[].name: string
      $.incomplete[].reason: string
      $.a: object
      $.a.name: string
      $.a.origin: string
      $.a.title: string
      $.a.unmatched: integer
      $.b: object
      $.b.name: string
      $.b.origin: string
      $.b.title: string
      $.b.unmatched: integer
report a pass:
  shapes:
    out/conformance.html:
      file: written
    out/conformance.md:
      file: written
transcode:
  shapes:
    --json:
      $: object
      $.output: string
      $.to: string
      $.tensors: list
      $.tensors[]: object
      $.tensors[].name: string
      $.tensors[].shape: list
      $.tensors[].shape[]: integer
      $.tensors[].source_format: string
      $.tensors[].target_format: string
      $.tensors[].method: string
      $.tensors[].scale: string
      $.tensors[].values: integer
      $.tensors[].exact: integer
      $.tensors[].rounded: integer
      $.tensors[].saturated: integer
      $.tensors[].nan: integer
      $.tensors[].negative_zeros: integer
      $.tensors[].infinities: integer
      $.tensors[].max_error: number
      $.tensors[].max_relative_error: number
      $.scales: object
      $.scales.w_scale: number
      $.unchanged: object
      $.unchanged.input_scale: string
      $.warnings: list
      $.warnings[]: string
    out/w.npy:
      file: written
    out/w_scale.npy:
      file: written
    out/input_scale.npy:
      file: written
  values:
    to: fnuz
    scales:
      w_scale: 2.0
    unchanged:
      input_scale: float32
    tensors.method:
    - keep-bits
    tensors.source_format:
    - float8_e4m3fn
    tensors.target_format:
    - float8_e4m3fnuz
    tensors.exact:
    - 3
    tensors.nan:
    - 1
transcode with loss:
  shapes:
    --json:
      $: object
      $.output: string
      $.to: string
      $.tensors: list
      $.tensors[]: object
      $.tensors[].name: string
      $.tensors[].shape: list
      $.tensors[].shape[]: integer
      $.tensors[].source_format: string
      $.tensors[].target_format: string
      $.tensors[].method: string
      $.tensors[].scale: 'null'
      $.tensors[].values: integer
      $.tensors[].exact: integer
      $.tensors[].rounded: integer
      $.tensors[].saturated: integer
      $.tensors[].nan: integer
      $.tensors[].negative_zeros: integer
      $.tensors[].infinities: integer
      $.tensors[].max_error: number
      $.tensors[].max_relative_error: number
      $.scales: object
      $.unchanged: object
      $.warnings: list
      $.warnings[]: string
  values:
    tensors.saturated:
    - 1
    tensors.max_error:
    - 208.0
export CSV:
  shapes:
    out.csv:
      id: column 1
      arch: column 2
      target: column 3
      kind: column 4
      grade: column 5
      instruction: column 6
      asm: column 7
      code: column 8
      mode: column 9
      wave: column 10
      lanes: column 11
      exec: column 12
      in: column 13
      out: column 14
      mask: column 15
      match: column 16
      seeds: column 17
      unsettled: column 18
      source: column 19
      note: column 20
export JSON Lines:
  shapes:
    out.jsonl:
      $: list
      $[]: object
      $[].id: string
      $[].arch: string
      $[].target: string
      $[].kind: string
      $[].grade: null | string
      $[].instruction: string
      $[].asm: string
      $[].code: string
      $[].mode: string
      $[].wave: integer
      $[].lanes: integer
      $[].exec: string
      $[].in: object
      $[].in.v1: list | string
      $[].in.v1[]: string
      $[].in.v2: absent | string
      $[].in.v0: absent | string
      $[].in.s4: absent | string
      $[].in.v3: absent | string
      $[].in.v4: absent | string
      $[].out: object
      $[].out.v0: absent | list | string
      $[].out.v0[]: string
      $[].out.v1: absent | string
      $[].out.v3: absent | string
      $[].out.v4: absent | string
      $[].mask: object
      $[].mask.v0: absent | string
      $[].mask.v1: absent | string
      $[].mask.v3: absent | string
      $[].mask.v4: absent | string
      $[].match: string
      $[].seeds: list
      $[].seeds[]: string
      $[].unsettled: list
      $[].unsettled[]: string
      $[].source: null | string
      $[].note: null | string
export C:
  shapes:
    out.h:
      vcvt_case.name: member
      vcvt_case.in: member
      vcvt_case.out: member
      vcvt_case.mask: member
      vcvt_case.unsettled: member
      vcvt_case.note: member
      vcvt_group.id: member
      vcvt_group.arch: member
      vcvt_group.target: member
      vcvt_group.kind: member
      vcvt_group.grade: member
      vcvt_group.source: member
      vcvt_group.instruction: member
      vcvt_group.assembly: member
      vcvt_group.code: member
      vcvt_group.code_size: member
      vcvt_group.mode: member
      vcvt_group.mode_known: member
      vcvt_group.wave: member
      vcvt_group.lanes: member
      vcvt_group.exec: member
      vcvt_group.match: member
      vcvt_group.seeds: member
      vcvt_group.in_names: member
      vcvt_group.out_names: member
      vcvt_group.in_count: member
      vcvt_group.out_count: member
      vcvt_group.cases: member
      vcvt_group.case_count: member
      VCVT_GROUP_COUNT: name
      VCVT_MATCH_BITS: name
      VCVT_MATCH_NAN: name
      VCVT_MATCH_SOME_SEED: name
      VCVT_VECTORS_H: name
      vcvt_groups: name
export readmemh:
  shapes:
    out/gfx942.model.v_cvt_pk_fp8_f32.mem:
      first word: 00000001000000f00000000000020501d2a240003f80000040000000deadbeef4840beefffffffff
