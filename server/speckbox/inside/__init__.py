"""What happens inside a message: its blocks, the rounds of one, and its cost."""
