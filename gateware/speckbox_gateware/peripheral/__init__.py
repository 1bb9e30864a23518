"""A core for a CPU: behind registers on a bus, or as a custom instruction."""

from speckbox_gateware.peripheral.design import PeripheralDesign
from speckbox_gateware.peripheral.litex import WishboneCipher

__all__ = ["PeripheralDesign", "WishboneCipher"]
