"""`speckbox doctor`."""

from typing import Annotated

import typer

from speckbox.cli.options import BaudOption, DeviceOption, note
from speckbox.devices import is_server, open_device


def doctor(
    device: DeviceOption = "sim",
    baud: BaudOption = None,
    udev_rule: Annotated[
        bool,
        typer.Option("--udev-rule", help="Only print the udev rule, and how to install it."),
    ] = False,
) -> None:
    """Check the tools, the port and the board, and say how to fix what is wrong."""
    if udev_rule:
        from speckbox_soc.device import udev

        print(udev.udev_rule(), end="")
        return

    from speckbox_soc.device.diagnosis import examine, examine_board

    failed = False
    findings = (
        examine_board(open_device(device)) if is_server(device) else examine(device, baud, note)
    )
    for finding in findings:
        print(f"{finding.verdict:<5} {finding.subject}: {finding.text}", flush=True)
        failed |= finding.verdict == "FAIL"
    if failed:
        raise typer.Exit(1)
