from pathlib import Path

from speckbox_soc import register_page, registers
from speckbox_soc.driver.frames import WIPE_FRAME, message_frames
from speckbox_soc.sim.build import simulated_config
from speckbox_soc.sim.design import simulated_soc
from tests.soc.support import SONNET


def test_the_drivers_addresses_are_the_socs():
    regions = simulated_soc(simulated_config(["speck32-64"])).csr.regions
    built = {
        (name, csr.name): region.origin + 4 * word
        for name, region in regions.items()
        if name != "identifier_mem"
        for word, csr in enumerate(region.obj)
    }
    assert built == {
        (bank.name, register.name): bank.address(register.name)
        for bank in registers.BANKS
        for register in bank.registers
    }


def test_the_register_page_is_current():
    page = Path(__file__).parents[2] / "docs" / "registers.md"
    assert page.read_text() == register_page.render(), "regenerate it; its first lines say how"


def test_version_1_bitstreams_are_still_spoken_to_as_they_expect():
    """Boards out there hold this map. These bytes never change."""
    [frame] = message_frames(SONNET, 1, b"Shall", 0, registers.FRAME_BYTES)
    assert frame.request + WIPE_FRAME.request == bytes.fromhex(
        "0101 00000200 00000001"  # wipe
        "0101 00000201 00020001"  # config
        "0303 00004000 00010208090a10111218191a  0301 00004004 00000000"  # key
        "0301 00004000 735e10b6  0301 00004006 445d0000"  # IV
        "0301 00004000 5368616c  0301 00004005 6c000000"  # data
        "0402 00004000  0201 00000202"  # output, checksum
        "0101 00000200 00000001  0201 00000202"  # wipe, checksum
    )
