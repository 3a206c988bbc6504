"""Dangerous operations, as rule packs."""
