"""Ciphers that run on an FPGA, or on the same Verilog simulated.

with speckbox.connect("sim") as board:
    envelope = board.seal("hello", passphrase=words)
    board.open(envelope, passphrase=words)
"""

from speckbox.board import Board, connect
from speckbox.envelope import Opener, Sealer
from speckbox.errors import InputError, Notice
from speckbox.messages.stream import Result, Stream
from speckbox_soc.errors import BoardError

__all__ = [
    "Board",
    "BoardError",
    "InputError",
    "Notice",
    "Opener",
    "Result",
    "Sealer",
    "Stream",
    "connect",
]
