"""Offline work: log readers, metrics and reports."""
