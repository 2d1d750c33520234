"""The fast path: Numba kernels. It shares no arithmetic with the reference model."""
