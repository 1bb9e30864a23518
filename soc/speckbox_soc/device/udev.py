"""The udev rule for every known board."""

from speckbox_soc.boards import all_boards

#: Before 73-seat-late.rules, which acts on `uaccess`.
RULE_PATH = "/etc/udev/rules.d/70-speckbox.rules"
#: The group for serial ports: Debian's and Fedora's, then Arch's. udev ignores one that is missing.
_GROUPS = ("dialout", "uucp")

_HEADER = """\
# Speckbox's boards: keep ModemManager off them, and let the user at the desk and the {group}
# group open their ports and load them. Install with
#   speckbox doctor --udev-rule | sudo tee {path}
#   sudo udevadm control --reload
# and plug the board in again. Over SSH or in a service, nobody is at the desk, so also run
#   sudo usermod -aG {group} $USER
# and log in again.
"""


def _serial_group() -> str:
    import grp  # Not on Windows, which has no udev either.

    known = {group.gr_name for group in grp.getgrall()}
    return next((name for name in _GROUPS if name in known), _GROUPS[0])


def udev_rule() -> str:
    group = _serial_group()
    effects = f'ENV{{ID_MM_DEVICE_IGNORE}}="1", MODE="0660", GROUP="{group}", TAG+="uaccess"'
    lines = [_HEADER.format(group=group, path=RULE_PATH)]
    for board in all_boards().values():
        usb = board.usb
        lines += [
            f"# {board.name}",
            f'SUBSYSTEM=="usb|tty", ATTRS{{idVendor}}=="{usb.vendor_id:04x}", '
            f'ATTRS{{idProduct}}=="{usb.product_id:04x}", ATTRS{{product}}=="{usb.product}*", '
            f"{effects}",
        ]
    return "\n".join(lines) + "\n"
