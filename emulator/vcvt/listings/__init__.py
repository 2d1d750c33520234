"""Code as people keep it: finds the instructions in a file or a paste, and follows them in one lane."""

from vcvt.listings.excerpt import Excerpt, read_excerpt
from vcvt.listings.following import Run, follow
from vcvt.listings.given import given_bits, given_places
from vcvt.listings.tracing import Access, ended, survey

__all__ = [
    "Access",
    "Excerpt",
    "Run",
    "ended",
    "follow",
    "given_bits",
    "given_places",
    "read_excerpt",
    "survey",
]
