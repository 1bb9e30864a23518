"""CMAC."""

from speckbox_gateware.engine.programs import (
    BLOCK,
    CIPHER,
    CLEAR,
    FEED,
    PADDED_SUBKEY,
    SLOT,
    WHOLE_SUBKEY,
)
from speckbox_gateware.engine.steps import Feed, Op, Program, Step
from speckbox_gateware.interfaces import BlockCore, MacCore
from speckbox_gateware.parts.cmac_chain import CmacChain
from speckbox_gateware.parts.frame import Frame, UsedBytes
from speckbox_model.modes import CounterOrder
from speckbox_model.modes.mode import Parameters

USAGE = (
    "After its set-up, it takes one message, which it pads itself. An empty one is one last beat "
    "of no bytes. The next set-up is taken once the tag has been."
)


class Cmac(MacCore):
    """CMAC, with one block in the core at a time."""

    def __init__(self, core: BlockCore) -> None:
        super().__init__(core.spec)
        self.core = core

        # # #

        self.frame = frame = Frame(core, self.setup, self.tag)
        self.used = used = UsedBytes(self.message)
        self.chain = chain = CmacChain(core, frame, self.message, used)
        self.comb += [
            self.message.ready.eq(chain.absorbing),
            chain.absorbed.eq(self.message.valid & self.message.ready),
            chain.data.eq(used.data),
            frame.ciphering.eq(chain.ciphering),
            core.sink.data.eq(chain.block),
            core.source.ready.eq(1),
            frame.closing.eq(chain.finished),
            frame.whole_tag.eq(chain.mac),
        ]


def build(core: BlockCore, given: Parameters) -> MacCore:
    return Cmac(core)


def program(*, decrypt: bool, counter: CounterOrder) -> Program:
    """The message is the associated data. An empty section of data follows it."""
    return [*subkeys(), *mac_of_section("message"), Step(Op.PEEK), Step(emit=BLOCK)]


def subkeys() -> Program:
    """The cipher of zero, doubled once and twice."""
    steps = [CLEAR, CIPHER]
    for slot in (WHOLE_SUBKEY, PADDED_SUBKEY):
        steps += [
            Step(feed=Feed.SHIFT, block=FEED, backwards=True),
            Step(feed=Feed.REDUCE, slot=slot, block=FEED | BLOCK, store=FEED | BLOCK),
        ]
    return steps


def mac_of_section(name: str, tweak: int | None = None) -> Program:
    """Leave in the block register the CMAC of the next section, behind any block of `tweak`."""
    loop, take, padded, whole, final = (
        f"{name} {part}" for part in ("loop", "take", "padded", "whole", "final")
    )
    return [
        Step(constant=tweak or 0, block=FEED, goto=take if tweak is None else loop),
        loop,
        Step(Op.PEEK, on_end=whole),
        CIPHER,
        take,
        Step(feed=Feed.INPUT, block=FEED | BLOCK, hold_place=True, goto=loop, on_end=padded),
        padded,
        Step(feed=Feed.PADDING, block=FEED | BLOCK),
        Step(slot=PADDED_SUBKEY, block=BLOCK | SLOT, goto=final),
        whole,
        Step(slot=WHOLE_SUBKEY, block=BLOCK | SLOT),
        final,
        CIPHER,
    ]
