import re
import zlib
from pathlib import Path

from speckbox_soc import register_page, registers
from speckbox_soc.driver.frames import WIPE_FRAME, message_frames
from speckbox_soc.sim.build import simulated_config
from speckbox_soc.sim.design import simulated_soc
from speckbox_soc.sim.lockstep import LockstepPort
from tests.soc.support import SONNET, board_of

DOCS = Path(__file__).parents[2] / "docs"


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
    page = DOCS / "registers.md"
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


def test_the_links_example_follows_its_rules_and_a_board_answers_so():
    text = (DOCS / "link.md").read_text()
    lines = re.findall(r"^(0[1-4] [0-9a-f ]+)(?:-> ([0-9a-f ]+))?# (.*)", text, re.MULTILINE)
    example = [(bytes.fromhex(sent), bytes.fromhex(reply), note) for sent, reply, note in lines]
    assert len(example) == 12

    def replies(build_id):
        crc = None
        for sent, reply, note in example:
            crc = build_id if note == "wipe" else zlib.crc32(sent, crc)
            yield crc.to_bytes(4) if "checksum" in note else reply
            crc = crc if "checksum" in note else zlib.crc32(reply, crc)

    assert list(replies(0x12345678)) == [reply for _, reply, _ in example]
    board = board_of("speck48-96")
    with LockstepPort(board) as port:
        port.write(b"".join(sent for sent, _, _ in example))
        assert port.read(100, 0.01) == b"".join(replies(board.config.build_id))
