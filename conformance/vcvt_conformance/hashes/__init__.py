"""Published hashes and counts, each worked out again by its own recipe."""

from vcvt_conformance.hashes.catalogue import PUBLISHED_HASHES, PublishedHash

__all__ = ["PUBLISHED_HASHES", "PublishedHash"]
