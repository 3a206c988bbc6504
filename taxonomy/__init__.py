"""The vocabulary: steps, findings, decisions and the risk catalogues."""
