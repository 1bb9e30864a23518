"""Ascon-AEAD128 (NIST SP 800-232)."""

from speckbox_model.specs import Architecture, StreamSpec

#: `rounds` are those for each block of data.
SPEC = StreamSpec(
    "ascon-aead128",
    "Ascon-AEAD128",
    "ascon",
    128,
    128,
    8,
    nonce_bytes=16,
    tag_bytes=16,
    shortest_tag=4,
    architectures={"round": Architecture("a round a clock")},
)
SPECS = (SPEC,)
#: Rounds at a message's start and at its end.
OUTER_ROUNDS = 12
INITIAL_WORD = 0x00001000808C0001
#: For each word, the two right rotations of the linear layer.
ROTATIONS = ((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))
#: With word 0 as the highest bit.
SBOX = bytes.fromhex("040b1f141a1509021b0508121d03061c1e13070e000d1118100c0119160a0f17")
