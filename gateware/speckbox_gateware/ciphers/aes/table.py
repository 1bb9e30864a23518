"""AES's S-box as a table."""

from migen import Cat, Signal

from speckbox_gateware.parts.part import Part
from speckbox_gateware.parts.sbox import lookup
from speckbox_model.ciphers.aes import INVERSE_SBOX, SBOX


class TableSbox(Part):
    def __init__(self, *, decrypt: bool = False) -> None:
        super().__init__(
            "sbox",
            f"The S-box{', then the inverse S-box,' * decrypt} as a table. Where a register "
            "follows it, synthesis can make it a block RAM.",
        )
        self.value, self.inverse, self.result = Signal(8), Signal(), Signal(8)

        # # #

        address = Cat(self.value, self.inverse) if decrypt else self.value
        self.comb += self.result.eq(lookup(self, SBOX + INVERSE_SBOX * decrypt, address, "entry"))
