"""docs/registers.md, from an elaborated SoC: `python -m speckbox_soc.register_page`."""

from speckbox_model.catalog import DEFAULT_CIPHER
from speckbox_soc import registers
from speckbox_soc.sim.build import simulated_config
from speckbox_soc.sim.design import simulated_soc

_HEAD = """\
# Registers

<!-- Generated: python -m speckbox_soc.register_page > docs/registers.md -->

Register map version {version}. Addresses count bytes; every register is one 32-bit word. The bridge
takes LiteX's commands, so `litex_server --uart` and `litex_cli` work with a build's `csr.csv`.
[link.md](link.md) specifies the bytes on the line.

| Address | Register | Access | Meaning |
|---|---|---|---|
"""

_TAIL = """
## Ports and manifest

These lie outside the CSR list, so a tool that reads every CSR takes no data out.

| Address | Access | Meaning |
|---|---|---|
| `{identifier:#07x}` | read | Board and build id, a letter a word, for `litex_cli --ident`. |
| `{data:#07x}` | write | Data port: feeds four bytes, the word's highest first. |
| `{data:#07x}` | read | Takes four bytes of output. Zeros fill a message's last word. |
| `{end:#07x}` + 4n | write | End port: feeds the first n bytes (0 to 3) and closes a section. |
| `{manifest:#07x}` | read | The [manifest](link.md#connecting), in JSON. |

## One message

1. Write `cipher_control.wipe`, then `cipher_config`.
2. Feed these sections, closing each at an end port: the key, as a little-endian integer with k0
   lowest; the IV (not in ECB; Salsa20's ends in a 64-bit little-endian block number); the
   associated data (only where there is a tag); the data.
3. After at most {frame} bytes of data, in whole blocks, read as many bytes of output. Any
   tag follows the last of them.
4. Compare `cipher_checksum` with your own before you use any output.
5. Write `cipher_control.wipe`.

A port holds the bus until the core has taken or given its bytes, so there is nothing to poll. No
key or IV can be read back. Do not write `cipher_config` again before a wipe. After a silence of
`info_idle_cycles`, the bridge drops any unfinished command and the peripheral wipes itself, so
a script must not pause inside a message. An access that cannot finish, such as a read with no
output due, ends after {stall:,} cycles: it reads nothing of use, and spoils the checksum.

## Throughput counter

Write `cipher_blocks`, then `cipher_config` with the counter's mode. Feed a key and one block as two
sections. The core encrypts that many blocks with no gap, in two chains that take turns and both
begin at your block. So after N blocks the output is your block encrypted N / 2 times, rounded up.
Read it, then `cipher_cycles`. The run must end within two seconds.
"""


def render() -> str:
    soc = simulated_soc(simulated_config([DEFAULT_CIPHER]))
    rows = []
    for bank in registers.BANKS:
        region = soc.csr.regions[bank.name]
        for word, csr in enumerate(region.obj):
            register = bank[csr.name]
            meaning = [register.description]
            for item in register.fields:
                top = item.offset + item.bits - 1
                bits = f"bits {item.offset} to {top}" if item.bits > 1 else f"bit {top}"
                meaning.append(f"`{item.name}`, {bits}: {item.description}")
            access = "read, write" if register.fields else "read"
            rows.append(
                f"| `{region.origin + 4 * word:#07x}` | `{bank.name}_{csr.name}` | {access} "
                f"| {'<br>'.join(meaning)} |\n"
            )
    ports = soc.bus.regions["ports"].origin
    tail = _TAIL.format(
        identifier=soc.csr.regions["identifier_mem"].origin,
        stall=registers.STALL_CYCLES,
        data=ports,
        end=registers.END_PORTS[0],
        manifest=soc.bus.regions["manifest"].origin,
        frame=registers.FRAME_BYTES,
    )
    return _HEAD.format(version=registers.VERSION) + "".join(rows) + tail


if __name__ == "__main__":
    print(render(), end="")
