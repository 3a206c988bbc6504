"""Runaway loops."""
