"""A capture folder: its manifest, the journal that writes it, and the audit that says whether it is whole."""
