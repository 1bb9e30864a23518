"""The ways to drive the rig's peripheral, each as a program of `timed` batches and a few more."""

import math
from dataclasses import replace
from random import Random

from speckbox_bench.link.interfaces.program import LEAD, TAIL, Message, Program
from speckbox_bench.link.rig.registers import HOLD, SINGLE, STREAM, register_map
from speckbox_bench.link.rig.subject import state_bytes
from speckbox_model.modes import OFB
from speckbox_model.setup import Setup, iv_size
from speckbox_model.specs import CipherSpec
from speckbox_soc.registers import DATA_PORT, FRAME_BYTES


def _message(spec: CipherSpec, size: int, seed: int = 0) -> Message:
    random = Random(seed)
    mode = OFB if spec.modes else None
    key, iv = random.randbytes(spec.key_bytes), random.randbytes(iv_size(spec, mode))
    return Message(Setup(spec, key, iv, mode), random.randbytes(size))


def _pieces(data: bytes, size: int) -> list[bytes]:
    return [data[at : at + size] for at in range(0, len(data), size)]


def _addresses(spec: CipherSpec) -> dict[str, int]:
    return {name: register.address for name, register in register_map(spec).items()}


def _opened(spec: CipherSpec, batch_bytes: int, timed: int, control: int) -> Program:
    """A program of one message, up to the end of its set-up."""
    message, at = _message(spec, (LEAD + timed + TAIL) * batch_bytes), _addresses(spec)
    program = Program([message], batch_bytes)
    program.write(at["control"], control.to_bytes(4))
    program.write(at["key"], message.setup.little_endian_key)
    program.write(at["iv"], message.setup.wire_iv)
    return program


def _whole_words(spec: CipherSpec) -> int:
    """The fewest bytes that are whole blocks and whole words."""
    return math.lcm(4, spec.block_bytes)


def bare(spec: CipherSpec, timed: int) -> Program:
    """Queue every block, then let them go at once, so that the core waits for nothing."""
    program = _opened(spec, _whole_words(spec), timed, STREAM | HOLD)
    [message] = program.messages
    program.write(DATA_PORT, message.data, step=0)
    program.write(_addresses(spec)["control"], STREAM.to_bytes(4))
    for piece in _pieces(message.data, program.batch_bytes):
        program.read(DATA_PORT, len(piece), message, step=0)
        program.end_batch()
    return program


def stream_blocks(spec: CipherSpec, timed: int) -> Program:
    """Write the next block before reading this one, so that core and bus work at once."""
    program = _opened(spec, _whole_words(spec), timed, STREAM)
    [message] = program.messages
    first, *rest = _pieces(message.data, program.batch_bytes)
    program.write(DATA_PORT, first, step=0)
    for upcoming in (*rest, b""):
        program.write(DATA_PORT, upcoming, step=0)
        program.read(DATA_PORT, program.batch_bytes, message, step=0)
        program.end_batch()
    return program


def stream_frames(spec: CipherSpec, timed: int) -> Program:
    """Write a frame, then read it, as the driver does: a command's header then weighs little."""
    program = _opened(spec, FRAME_BYTES - FRAME_BYTES % _whole_words(spec), timed, STREAM)
    [message] = program.messages
    for frame in _pieces(message.data, program.batch_bytes):
        program.write(DATA_PORT, frame, step=0)
        program.read(DATA_PORT, len(frame), message, step=0)
        program.end_batch()
    return program


def csr_kept(spec: CipherSpec, timed: int) -> Program:
    """Write a block, poll, read the result."""
    program, at = _opened(spec, spec.block_bytes, timed, 0), _addresses(spec)
    [message] = program.messages
    for block in _pieces(message.data, spec.block_bytes):
        program.write(at["block"], block)
        program.poll(at["done"])
        program.read(at["result"], len(block), message)
        program.end_batch()
    return program


def csr_reloaded(spec: CipherSpec, timed: int) -> Program:
    """As `csr_kept`, but the host brings the state with each block.

    Two messages under different keys take turns, which is what a stateless core is for. So
    their bytes are right only if all of the state does travel.
    """
    size, at, turns = spec.block_bytes, _addresses(spec), LEAD + timed + TAIL
    messages = [_message(spec, size * len(range(seed, turns, 2)), seed) for seed in (0, 1)]
    program = Program(messages, size)
    program.write(at["control"], SINGLE.to_bytes(4))
    # For each turn, where in the log lies what the message needs to go on.
    carried: list[int] = []
    for turn in range(turns):
        message, number = messages[turn % 2], turn // 2
        setup, blocks = message.setup, _pieces(message.data, size)
        if number and state_bytes(spec):
            program.write(at["state"], bytes(state_bytes(spec)), carried[-2])
        else:
            program.write(at["key"], setup.little_endian_key)
            if number and setup.mode:
                # The last keystream, which is the last block in XOR the last block out.
                program.write(at["iv"], blocks[number - 1], carried[-2])
            else:
                program.write(at["iv"], replace(setup, position=number).wire_iv)
        program.write(at["block"], blocks[number])
        program.poll(at["done"])
        result = program.read(at["result"], size, message)
        carried.append(program.read(at["saved"], state_bytes(spec)) if "saved" in at else result)
        program.end_batch()
    return program
