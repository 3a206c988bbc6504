"""Rebuilds the models."""
