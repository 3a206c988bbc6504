"""What tool results and descriptions said, kept for judging later steps."""
