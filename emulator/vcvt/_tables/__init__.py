"""What vcvt knows, as records: formats, targets, instructions and rules. No arithmetic."""
