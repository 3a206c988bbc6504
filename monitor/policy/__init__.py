"""The policy file, and how findings become a verdict."""
