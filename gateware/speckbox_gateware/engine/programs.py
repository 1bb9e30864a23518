"""What the modes' programs share. No step depends on the cipher or its block size."""

from speckbox_gateware.engine.steps import Feed, Op, Program, Step, Term
from speckbox_model.modes import CounterOrder

FEED, BLOCK, SLOT = Term.FEED, Term.BLOCK, Term.SLOT
#: Of the input byte, while the block register holds its keystream.
PLAINTEXT = FEED | Term.BLOCK_TO_DECRYPT
CIPHERTEXT = PLAINTEXT | BLOCK
# Slots of the scratch memory, one block each. They are zero when a message starts.
CHAIN, PREVIOUS, MAC, TAG, WHOLE_SUBKEY, PADDED_SUBKEY = range(6)

CIPHER = Step(Op.CIPHER)
CLEAR = Step(block=FEED)
#: Takes the end marker that follows an IV.
END_OF_IV = Step(Op.PEEK)
IV_TO_BLOCK: Program = [Step(feed=Feed.INPUT, block=FEED), END_OF_IV]
IV_TO_CHAIN: Program = [Step(feed=Feed.INPUT, slot=CHAIN, store=FEED), END_OF_IV]


def throughput_program() -> Program:
    """A key and one block in; the throughput counter's last block out."""
    return keyed([*IV_TO_BLOCK, Step(Op.REPEAT), Step(emit=BLOCK)], inverse=False)


def keyed(body: Program, *, inverse: bool) -> Program:
    """From the first byte of the key to the end marker of the output."""
    return [
        Step(feed=Feed.KEY, block=FEED),
        Step(Op.KEY, inverse=inverse),
        *body,
        "done",
        Step(Op.FINISH, goto="halt"),
        "halt",
        Step(Op.HALT, goto="halt"),
    ]


def feedback(chain: Term | None) -> Program:
    """OFB leaves the keystream in the block register; CFB replaces it with the ciphertext."""
    return [
        *IV_TO_BLOCK,
        "loop",
        CIPHER,
        Step(feed=Feed.INPUT, emit=FEED | BLOCK, block=chain, goto="loop", on_end="done"),
    ]


def next_keystream(counter: CounterOrder) -> Program:
    count = Step(
        feed=Feed.INCREMENT, slot=CHAIN, block=SLOT, store=FEED, backwards=counter == "big"
    )
    return [count, CIPHER]


def whole_blocks(block: Term) -> Program:
    return [
        "loop",
        Step(feed=Feed.INPUT, block=block, on_end="done"),
        CIPHER,
        Step(emit=BLOCK, goto="loop"),
    ]
