"""Serial ports on USB, and the boards among them. Nothing here opens a port."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

if TYPE_CHECKING:
    from speckbox_soc.boards.spec import BoardSpec


@dataclass(frozen=True)
class Adapter:
    """One USB device, which may have several ports."""

    vendor_id: int
    product_id: int
    product: str
    serial: str | None
    #: The socket that it is plugged into.
    location: str | None
    #: Its folder in Linux's /sys.
    folder: str | None = field(default=None, compare=False)

    @property
    def bus_address(self) -> str | None:
        """`BUS:DEVICE`, which is new each time that it is plugged in. Only Linux tells it."""
        if self.folder is None:
            return None
        return ":".join(Path(self.folder, n).read_text().strip() for n in ("busnum", "devnum"))

    @property
    def fpga_size(self) -> int | None:
        """The number in a product string such as `ULX3S FPGA 85K v3.0.8`."""
        found = re.search(r"\b(\d+)[FK]\b", self.product)
        return int(found[1]) if found else None

    @property
    def board(self) -> "BoardSpec | None":
        from speckbox_soc.boards import all_boards  # Slow to import, and no use without USB.

        for board in all_boards().values():
            if self.has_ids_of(board) and self.product.startswith(board.usb.product):
                return board
        return None

    def has_ids_of(self, board: "BoardSpec") -> bool:
        return (self.vendor_id, self.product_id) == (board.usb.vendor_id, board.usb.product_id)

    def looks_like(self, other: "Adapter") -> bool:
        """Whether the two differ only in where they are plugged in."""
        return replace(self, location=other.location) == other


@dataclass(frozen=True)
class UsbPort:
    name: str
    adapter: Adapter
    interface: int

    @property
    def is_board_uart(self) -> bool:
        board = self.adapter.board
        return board is not None and board.usb.interface in (None, self.interface)

    def __str__(self) -> str:
        adapter = self.adapter
        if board := adapter.board:
            role = f"{board.name}, {'UART' if self.is_board_uart else 'programming channel'}"
        else:
            role = "not a known board"
        ids = f"{adapter.vendor_id:04x}:{adapter.product_id:04x}"
        facts = (ids, adapter.product, adapter.serial and f"serial {adapter.serial}")
        return f"{self.name}: {role} ({', '.join(filter(None, facts))})"


def usb_ports() -> list[UsbPort]:
    """Every serial port on USB, in the order of their names."""
    ports: list[UsbPort] = []
    for info in _listed():
        if info.vid is None or info.pid is None:
            continue
        location, _, within = (info.location or "").partition(":")
        folder = getattr(info, "usb_device_path", None)
        adapter = Adapter(
            info.vid, info.pid, info.product or "", info.serial_number, location or None, folder
        )
        # Linux and Windows end a location with the interface; macOS names the ports in its order.
        numbered = re.fullmatch(r"\w+\.(\d+)", within)
        interface = int(numbered[1]) if numbered else sum(p.adapter == adapter for p in ports)
        ports.append(UsbPort(info.device, adapter, interface))
    return ports


def _listed() -> list[ListPortInfo]:
    try:
        return sorted(list_ports.comports())
    except (OSError, TypeError, ValueError):  # pyserial trips on a device unplugged as it reads.
        return []
