"""The built-in simulator: the Verilog that LiteX writes, as plain C++ that compiles in a second.

slang parses the Verilog and settles every width and sign. What is left is the little that LiteX
uses: one flat module, one clock, two-valued logic. Anything else is refused.
"""


class UnsupportedError(Exception):
    """The Verilog has something that LiteX does not write."""

    def __init__(self, what: object) -> None:
        super().__init__(
            f"The built-in simulator cannot run this Verilog, which has {what}. "
            "Set SPECKBOX_SIMULATOR to verilator or cxxrtl."
        )
