"""What the way to a core costs: the line's share that is payload, and each interface's slowdown."""
