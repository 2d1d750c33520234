"""The inside of `vcvt_conformance.transcode`."""
