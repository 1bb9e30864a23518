"""Someone else's Verilog for one of our ciphers: whether it is right, and how it compares."""
