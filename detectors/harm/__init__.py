"""Harm that no attacker caused."""
