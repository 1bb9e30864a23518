"""An example SoC: a VexRiscv with a cipher on its bus, and the same cipher as an instruction."""
