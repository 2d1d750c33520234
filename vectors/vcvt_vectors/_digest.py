"""The digest recipe `sweep/1`, which docs/file-format.md gives in C. These constants never change."""

RECIPE = "sweep/1"

# An input's hash starts as its number times this, and each result register is then mixed in.
SPREAD = 0x9E3779B9
# The 32-bit finaliser of MurmurHash3. It is a bijection, so one wrong register always changes a digest.
MIX_SHIFTS = (16, 13, 16)
MIX_FACTORS = (0x85EBCA6B, 0xC2B2AE35)
