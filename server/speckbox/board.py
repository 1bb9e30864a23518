"""The Python API: a connection to one board."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING, Self, Unpack

from speckbox.devices import open_device
from speckbox.envelope import Opener, Sealer, SealOptions
from speckbox.messages.mac import mac
from speckbox.messages.options import MacOptions, Options, SecretOptions
from speckbox.messages.plan import make_mac_plan, make_plan
from speckbox.messages.stream import Data, Result, Stream, data_bytes
from speckbox_model.modes import Output
from speckbox_model.setup import Setup

if TYPE_CHECKING:  # The driver brings every core with it, and Migen.
    from speckbox_soc.device.base import Device, DeviceInfo, Progress


class Board:
    """A board, real or simulated, from `connect`. Threads may share it: they take turns."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._turn = threading.Lock()
        self._prepared: set[str] = set()
        self._closed = False

    def encrypt(self, data: Data, **options: Unpack[Options]) -> Result:
        """Encrypt a whole message. With no `iv`, a fresh one is drawn and returned."""
        return self.encryptor(**options).finish(data)

    def decrypt(self, data: Data, **options: Unpack[Options]) -> Result:
        """Decrypt a whole message. If a tag fails, no plaintext is released."""
        return self.decryptor(**options).finish(data)

    def encryptor(self, **options: Unpack[Options]) -> Stream:
        """Set key and IV, for a message to encrypt in pieces."""
        return Stream(self._run, make_plan(options, decrypt=False))

    def decryptor(self, **options: Unpack[Options]) -> Stream:
        """Set key and IV, for a message to decrypt in pieces."""
        return Stream(self._run, make_plan(options, decrypt=True))

    def mac(self, data: Data, **options: Unpack[MacOptions]) -> bytes:
        """A message's CMAC. Given a `tag`, this raises `InputError` unless it is that."""
        return mac(self._run, make_mac_plan(options), data_bytes(data))

    def seal(self, data: Data, *, text: bool = False, **options: Unpack[SealOptions]) -> bytes:
        """A whole message as an envelope: binary, or with `text` one line of ASCII."""
        return self.sealer(text=text, **options).finish(data)

    def open(self, envelope: Data, **options: Unpack[SecretOptions]) -> bytes:
        """The message in an envelope of either form. Unless all is verified, none is released."""
        return self.opener(**options).finish(envelope)

    def sealer(self, *, text: bool = False, **options: Unpack[SealOptions]) -> Sealer:
        """Begin an envelope, for a message to seal in pieces."""
        return Sealer(self._run, text=text, **options)

    def opener(self, **options: Unpack[SecretOptions]) -> Opener:
        """Set the secret, for an envelope to open in pieces."""
        return Opener(self._run, **options)

    def info(self) -> DeviceInfo:
        """Reach the board, if that has not happened yet, and describe it."""
        with self._turn:
            self._open_device().check()
            return self._device.info()

    def reset(self) -> None:
        """Wipe the board and run its self-test. Open streams are unharmed."""
        with self._turn:
            self._open_device().reset()

    def close(self) -> None:
        """Release the port, and stop the simulator if this connection started one."""
        with self._turn:
            self._closed = True
            self._device.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _run(self, setup: Setup, data: bytes) -> Output:
        if setup.cipher.id not in self._prepared:  # Other threads go on during a build.
            self._open_device().prepare(setup.cipher.id)
            self._prepared.add(setup.cipher.id)
        with self._turn:
            return self._open_device().run(setup, data)

    def _open_device(self) -> Device:
        if self._closed:
            raise ValueError("This board is closed. Call speckbox.connect() again.")
        return self._device


def connect(
    device: str = "sim",
    *,
    baud: int | None = None,
    progress: Progress | None = None,
    token: str | None = None,
) -> Board:
    """Open `sim`, a serial port, a pyserial URL or a server's URL. The first call reaches it.

    `progress` hears a line for each step of slow work, such as a simulator's first build.
    `token` is a server's, in place of SPECKBOX_TOKEN.
    """
    return Board(open_device(device, baud=baud, progress=progress, token=token))
