"""The public functions. They import the fast path, and with it Numba, only when they are given arrays."""
