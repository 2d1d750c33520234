# Recorded from release 68da55c. Do not edit.
fp8-format:
  choices: [ocp, fnuz]
  defaults: {gfx942: fnuz, gfx950: ocp, gfx1200: ocp, gfx1201: ocp}
sr-rounding:
  choices: [carry-truncate, wrap-nearest]
  defaults: {gfx942: carry-truncate, gfx950: carry-truncate, gfx1200: carry-truncate, gfx1201: carry-truncate}
sr-subnormal:
  choices: [shift-first, wide-seed]
  defaults: {gfx942: shift-first, gfx950: shift-first, gfx1200: shift-first, gfx1201: shift-first}
pk-infinity:
  choices: [keep, saturate]
  defaults: {gfx942: saturate, gfx950: saturate, gfx1200: keep, gfx1201: keep}
sr-infinity:
  choices: [keep, saturate]
  defaults: {gfx942: saturate, gfx950: saturate, gfx1200: keep, gfx1201: keep}
narrow-nan:
  choices: [fixed, keep-sign]
  defaults: {gfx950: fixed, gfx1200: fixed, gfx1201: fixed}
widen-nan:
  choices: [negative, positive, keep-sign]
  defaults: {gfx942: negative, gfx950: negative, gfx1200: negative, gfx1201: negative}
sdwa-mismatch:
  choices: [pseudo-code, ordinary]
  defaults: {gfx942: pseudo-code, gfx950: pseudo-code}
clamp-omod:
  choices: [refuse, ignored, applied, ordinary]
  defaults: {gfx942: refuse, gfx950: refuse, gfx1200: refuse, gfx1201: refuse}
scalar-source:
  choices: [allowed, undefined]
  defaults: {gfx942: allowed}
plain-widen:
  choices: [byte-0, stale, undefined]
  defaults: {gfx942: byte-0}
constant-high-half:
  choices: [extended, repeated]
  defaults: {gfx942: extended, gfx950: extended, gfx1200: extended, gfx1201: extended}
f16-other-half:
  choices: [keep, zero]
  defaults: {gfx942: zero, gfx950: zero, gfx1200: keep, gfx1201: keep}
pk-f16-rounding:
  choices: [mode, nearest]
  defaults: {gfx950: mode}
bf16-widen:
  choices: [convert, shift]
  defaults: {gfx950: convert}
scaled-widen-nan:
  choices: [negative, positive]
  defaults: {gfx950: negative}
scaled-widen-overflow:
  choices: [through-f32, saturate]
  defaults: {gfx950: through-f32}
scaled-f16-denormals:
  choices: [f16-field, f32-field, kept]
  defaults: {gfx950: f16-field}
scaled-bf16-denormals:
  choices: [f16-field, f32-field, kept]
  defaults: {gfx950: f32-field}
sr-source-half:
  choices: [low, selected]
  defaults: {gfx950: low}
pair-modifiers:
  choices: [both, low]
  defaults: {gfx950: both}
