"""A step and its conversation's memory in, findings out."""
