"""Credentials and personal data: found, masked, remembered and caught leaving."""
