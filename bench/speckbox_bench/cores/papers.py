"""What other papers published, each row with the core of ours that answers it."""

from typing import Literal

from pydantic import Field

from speckbox_bench.figures import Figures

Source = Literal["castellani", "sugier", "de-meyer"]


class Paper(Figures):
    id: Source
    authors: str
    tool: str
    chip: str


class Published(Figures):
    """A figure from another tool on another chip: no measurement of ours."""

    source: Source
    label: str
    core: str = Field(description="The id of ours that answers it.")
    luts: int = Field(description="Logic and memory LUTs, summed.")
    flip_flops: int
    mbit_s: float
    cycles: int | None = Field(description="For a block, loading included.")
    width: int | None = Field(description="Of its datapath, and so of its ports.")
    pj_per_bit: float | None


class KiniryEnergy(Figures):
    """Measured by Kiniry on asynchronous 130 nm chips at 1.2 V."""

    core: str = Field(description="The id of ours for the same cipher.")
    pj_per_bit: float


PAPERS = (
    Paper(id="castellani", authors="Castellani and Cornell", tool="Vivado", chip="Zynq-7000"),
    Paper(id="sugier", authors="Sugier", tool="XST", chip="Spartan-6"),
    Paper(id="de-meyer", authors="De Meyer and Ross", tool="Vivado", chip="Virtex-7"),
)

#: Table 6.1, at 125 MHz. Width, LUTs (logic + memory), flip-flops, cycles, Mbit/s, pJ a bit.
_CASTELLANI = (
    ("SKINNY-64-64 serial", "skinny64_64_serial_bare", 4, 105 + 20, 73, 834, 9.59, 399.28),
    ("SKINNY-64-64 parallel", "skinny64_64_bare", 64, 98, 142, 35, 228.57, 19.16),
    ("SKINNY-64-128 serial", "skinny64_128_serial_bare", 4, 152 + 24, 110, 1545, 5.17, 867.13),
    ("SKINNY-64-128 parallel", "skinny64_128_bare", 64, 123, 206, 40, 200.0, 36.10),
    ("SKINNY-128-128 serial", "skinny128_128_serial_bare", 8, 186 + 20, 125, 1034, 15.47, 398.74),
    ("SKINNY-128-128 parallel", "skinny128_128_bare", 128, 238, 270, 44, 363.64, 32.64),
    ("Simeck32/64 serial", "simeck32_64_serial_bare", 1, 40 + 9, 39, 613, 6.53, 286.58),
    ("Simeck32/64 parallel", "simeck32_64_bare", 16, 73 + 4, 98, 42, 95.23, 35.18),
    ("Simeck48/96 serial", "simeck48_96_serial_bare", 1, 48 + 10, 41, 1013, 5.92, 317.41),
    ("Simeck48/96 parallel", "simeck48_96_bare", 24, 86 + 12, 110, 46, 130.43, 32.12),
    ("Simeck64/128 serial", "simeck64_128_serial_bare", 1, 44 + 10, 40, 1605, 4.98, 375.17),
    ("Simeck64/128 parallel", "simeck64_128_bare", 32, 122 + 10, 181, 54, 148.1, 40.03),
    ("Simon32/64 serial", "simon32_64_serial_bare", 1, 43 + 8, 42, 613, 6.53, 291.18),
    ("Simon32/64 parallel", "simon32_64_bare", 16, 76, 109, 42, 95.23, 38.01),
    ("Simon48/96 serial", "simon48_96_serial_bare", 1, 50 + 8, 44, 1013, 5.92, 329.23),
    ("Simon48/96 parallel", "simon48_96_bare", 24, 107, 159, 46, 130.43, 39.18),
    ("Simon64/128 serial", "simon64_128_serial_bare", 1, 50 + 9, 46, 1605, 4.98, 383.19),
    ("Simon64/128 parallel", "simon64_128_bare", 32, 133, 209, 54, 148.1, 44.01),
    ("Simon128/128 serial", "simon128_128_serial_bare", 1, 56 + 11, 44, 4613, 3.46, 553.56),
    ("Simon128/128 parallel", "simon128_128_bare", 64, 198, 272, 77, 207.79, 42.78),
    ("AES-128 table", "aes128_table_bare", 128, 1296, 279, 20, 800, 28.25),
)
#: The Spartan-6 half of Table 1, in the same columns.
_SUGIER = (
    ("AES-128 table", "aes128_table_bare", 128, 1367, 817, 11, 1810, None),
    ("Serpent-128", "serpent128_bare", 128, 1566, 806, 34, 660, None),
    ("Salsa20 double-round", "salsa20_double_round", 512, 2955, 1317, 10, 2460, None),
    ("Salsa20 round", "salsa20", 512, 2611, 1296, 20, 2060, None),
)
#: Table 2, which Figure 6 draws, and section 6; at 200 MHz, FIFOs included.
_DE_MEYER = (
    ("SPECK48/96", "speck48_96_bare", None, 622, 940, None, 417, None),
    ("SPECK48/96, 2 stages", "speck48_96_bare_2stages", None, 1548, 1036, None, 800, None),
    ("SPECK48/96, 3 stages", "speck48_96_bare_3stages", None, 1994, 1132, None, 1200, None),
    ("SPECK48/96, 4 stages", "speck48_96_bare_4stages", None, 2951, 1288, None, 1600, None),
    ("SPECK48/96, 5 stages", "speck48_96_bare_5stages", None, 3571, 1324, None, 1920, None),
    ("SPECK48/96 in OFB", "speck48_96_ofb", None, 782, 1137, None, 400, None),
)
_COLUMNS = ("label", "core", "width", "luts", "flip_flops", "cycles", "mbit_s", "pj_per_bit")

PUBLISHED = tuple(
    Published.model_validate({"source": paper.id, **dict(zip(_COLUMNS, row, strict=True))})
    for paper, rows in zip(PAPERS, (_CASTELLANI, _SUGIER, _DE_MEYER), strict=True)
    for row in rows
)

#: In pairs: SPECK, then Simon of the same size.
KINIRY = (
    (
        KiniryEnergy(core="speck48_72_bare", pj_per_bit=15.58),
        KiniryEnergy(core="simon48_72_bare", pj_per_bit=22.81),
    ),
    (
        KiniryEnergy(core="speck128_128_bare", pj_per_bit=20.75),
        KiniryEnergy(core="simon128_128_bare", pj_per_bit=27.82),
    ),
)
