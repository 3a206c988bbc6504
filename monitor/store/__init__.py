"""Keeps every step and decision."""
