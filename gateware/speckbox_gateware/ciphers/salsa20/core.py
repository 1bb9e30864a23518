"""Salsa20, iterated over one or two rounds."""

from litex.gen import LiteXModule
from migen import Cat, Constant, If, Mux, Signal

from speckbox_gateware.interfaces import StreamCore
from speckbox_gateware.parts.keystream import pass_through
from speckbox_gateware.parts.words import rotate_left, split
from speckbox_model.ciphers.salsa20 import DIAGONALS, ROTATIONS, SPEC


class Round(LiteXModule):
    """A column round, then a transposition: so the same logic, used again, is the row round."""

    def __init__(self, block: Signal, name: str) -> None:
        self.result = Signal(512, name=f"{name}_result")

        # # #

        words = split(block, 32)
        for column in range(4):
            # Each column begins on the diagonal, and wraps.
            places = [4 * ((column + n) % 4) + column for n in range(4)]
            for n, count in enumerate(ROTATIONS):
                target = places[(n + 1) % 4]
                total = Signal(32, name=f"{name}_sum{target}")
                word = Signal(32, name=f"{name}_word{target}")
                self.comb += [
                    total.eq(words[places[n]] + words[places[n - 1]]),
                    word.eq(words[target] ^ rotate_left(total, count)),
                ]
                words[target] = word
        self.comb += self.result.eq(Cat(words[4 * (n % 4) + n // 4] for n in range(16)))


class Salsa20(StreamCore):
    """A block of 64 bytes every 20 / `rounds` clocks. Key, nonce and position stay in the core.

    A beat passes from `sink` to `source` within the cycle of its last round.
    """

    def __init__(self, rounds: int) -> None:
        super().__init__(SPEC)
        setup = self.setup

        # # #

        key, nonce = Signal(256, name="master_key"), Signal(64, name="nonce")
        # The position of the block inside, and of the next to enter.
        position, upcoming = Signal(64, name="position"), Signal(64, name="upcoming")
        short, state = Signal(name="short"), Signal(512, name="state")
        index = Signal(max=SPEC.rounds // rounds, name="index")
        running, boundary, done = (Signal(name=n) for n in ("running", "boundary", "done"))

        diagonal = Signal(128, name="diagonal")
        tau, sigma = (Constant(int.from_bytes(DIAGONALS[n], "little"), 128) for n in (16, 32))
        d = split(diagonal, 32)

        def matrix(block: Signal) -> Cat:
            return Cat(d[0], key[:128], d[1], nonce, block, d[2], key[128:], d[3])

        result = state
        for number in range(rounds):
            setattr(self, f"round{number}", stage := Round(result, f"round{number}"))
            result = stage.result
        first, keystream = Signal(512, name="first_state"), Signal(512, name="keystream")
        self.comb += [diagonal.eq(Mux(short, tau, sigma)), first.eq(matrix(position))]
        self.comb += [
            word.eq(a + b)
            for word, a, b in zip(*(split(v, 32) for v in (keystream, result, first)), strict=True)
        ]

        moved = pass_through(self, keystream, done)
        closing = ~boundary & (index == SPEC.rounds // rounds - 2)
        self.comb += setup.ready.eq(~running)
        self.sync += [
            If(
                ~running,
                key.eq(
                    Cat(setup.key[:128], Mux(setup.short_key, setup.key[:128], setup.key[128:]))
                ),
                short.eq(setup.short_key),
                nonce.eq(setup.iv[:64]),
                upcoming.eq(setup.iv[64:]),
                running.eq(setup.valid),
                boundary.eq(1),
            ).Elif(
                ~done | moved,
                state.eq(Mux(boundary, matrix(upcoming), result)),
                index.eq(Mux(boundary, Constant(0, len(index)), index + 1)),
                If(boundary, position.eq(upcoming), upcoming.eq(upcoming + 1)),
                boundary.eq(closing),
                done.eq(closing),
                If(done & self.sink.last, running.eq(0)),
            ),
        ]
