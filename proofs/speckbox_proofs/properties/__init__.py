"""What is claimed of the cores, and the invariants that carry each claim."""
