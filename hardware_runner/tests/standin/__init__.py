"""A stand-in for AMD's runtime and a GPU. It executes real code objects, and converts with vcvt's model.

So it proves marshalling, addressing, encodings and the runner's logic, and nothing about hardware.
"""
