"""The reference model of any cipher in any mode."""

from importlib import import_module
from typing import Any, Literal, Protocol

from speckbox_model.modes.mode import BlockFunction, Output
from speckbox_model.setup import Setup
from speckbox_model.specs import CipherSpec


class BlockCipher(Protocol):
    """A block cipher under one key, on integers."""

    def encrypt(self, block: int) -> int: ...

    def decrypt(self, block: int) -> int: ...


def _of_family(spec: CipherSpec) -> Any:
    """A block cipher's module has the class `Cipher`, and a stream cipher's the function `run`."""
    return import_module(f"speckbox_model.ciphers.{spec.family}.reference")


def block_cipher(spec: CipherSpec, key: int) -> BlockCipher:
    cipher: BlockCipher = _of_family(spec).Cipher(spec, key)
    return cipher


def block_function(setup: Setup, *, inverse: bool = False) -> BlockFunction:
    """The keyed cipher or its inverse, on blocks of bytes in the set-up's order."""
    cipher = block_cipher(setup.cipher, int.from_bytes(setup.little_endian_key, "little"))
    function = cipher.decrypt if inverse else cipher.encrypt
    order: Literal["big", "little"] = "big" if setup.big_endian_blocks else "little"
    return lambda block: function(int.from_bytes(block, order)).to_bytes(len(block), order)


def run(setup: Setup, data: bytes) -> Output:
    """What the gateware must give for `data`."""
    if setup.whole_blocks and len(data) % (size := setup.cipher.block_bytes):
        raise ValueError(f"{setup.mode} takes whole blocks of {size} bytes")
    if setup.mode:
        cipher = block_function(setup, inverse=setup.inverse)
        out, tag = setup.mode.run(cipher, setup.parameters, data)
    else:
        out, tag = _of_family(setup.cipher).run(setup, data)
    return Output(out, tag[: setup.tag_bytes])
