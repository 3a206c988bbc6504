"""The sidecar: engine, policy, store and HTTP interface."""
