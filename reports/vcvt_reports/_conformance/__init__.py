"""The conformance report: `analysis` finds things out, and `sections` puts them into one document."""
