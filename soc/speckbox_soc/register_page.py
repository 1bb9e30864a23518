"""docs/registers.md, from the register map: `python -m speckbox_soc.register_page`."""

from collections.abc import Iterator

from speckbox_soc import registers
from speckbox_soc.registers import DATA_PORT, END_PORTS, MANIFEST_BASE

_IDENTIFIER = registers.IDENTIFIER_PAGE * registers.CSR_PAGE


def render() -> str:
    return f"""\
# Registers

<!-- Generated: python -m speckbox_soc.register_page > docs/registers.md -->

Register map version {registers.VERSION}. Addresses count bytes; every register is one 32-bit word.
[link.md](link.md) specifies how to reach them, and how to send a [message](link.md#messages).

| Address | Register | Access | Meaning |
|---|---|---|---|
{"".join(_rows())}
## Ports and manifest

These lie outside the CSR list, so a tool that reads every CSR takes no data out.

| Address | Access | Meaning |
|---|---|---|
| `{_IDENTIFIER:#07x}` | read | Board and build id, a letter a word, for `litex_cli --ident`. |
| `{DATA_PORT:#07x}` | write | Data port: feeds four bytes, the word's highest first. |
| `{DATA_PORT:#07x}` | read | Takes four bytes of output. Zeros fill a message's last word. |
| `{END_PORTS[0]:#07x}` + 4n | write | End port: feeds n bytes (0 to 3) and closes a section. |
| `{MANIFEST_BASE:#07x}` | read | The [manifest](link.md#connecting), in JSON. |
"""


def _rows() -> Iterator[str]:
    for bank in registers.BANKS:
        for register in bank.registers:
            meaning = register.description
            for item in register.fields:
                top = item.offset + item.bits - 1
                bits = f"bits {item.offset} to {top}" if item.bits > 1 else f"bit {top}"
                meaning += f"<br>`{item.name}`, {bits}: {item.description}"
            address, name = bank.address(register.name), f"{bank.name}_{register.name}"
            access = "read, write" if register.fields else "read"
            yield f"| `{address:#07x}` | `{name}` | {access} | {meaning} |\n"


if __name__ == "__main__":
    print(render(), end="")
