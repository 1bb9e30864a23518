"""A line between driver and simulated board that does what a test tells it to."""

from random import Random

UP, DOWN = "to the board", "from the board"


class FaultyLine:
    """A port. `fault(direction, index, byte)` gives the bytes that arrive in that byte's place.

    It may also call `stall` or `port.press_reset`, which then happen at that point of the stream.
    """

    def __init__(self, port):
        self.port, self.baud, self.now = port, port.baud, port.now
        self.arm(None)
        self._arrived = bytearray()
        self._unsent = bytearray()
        self._held_until = 0.0

    def arm(self, fault):
        """Use `fault` from here on, and count bytes from zero."""
        self._fault = fault
        self.count = {UP: 0, DOWN: 0}

    def _carry(self, direction, data, into):
        first = self.count[direction]
        self.count[direction] += len(data)
        if not self._fault:
            into += data
            return
        for index, byte in enumerate(data, first):
            into += self._fault(direction, index, bytes([byte]))

    def _flush(self):
        self.port.write(bytes(self._unsent))
        self._unsent.clear()

    def stall(self, direction, seconds):
        if direction == UP:
            self._flush()
            self.port.wait(seconds)
        else:
            self._held_until = self.now() + seconds

    def write(self, data):
        self._carry(UP, data, self._unsent)
        self._flush()

    def read(self, count, timeout):
        deadline = self.now() + timeout
        self._carry(DOWN, self.port.read(max(0, count - len(self._arrived)), 0), self._arrived)
        while len(self._arrived) < count and self.now() < deadline:
            data = self.port.read(count - len(self._arrived), deadline - self.now())
            self._carry(DOWN, data, self._arrived)
        if self._held_until > self.now():
            self.port.wait(min(self._held_until, deadline) - self.now())
            if self._held_until > deadline:
                return b""
        data = bytes(self._arrived[:count])
        del self._arrived[:count]
        return data


def once(direction, index, change):
    """A fault that puts one byte through `change`."""
    return lambda way, at, byte: change(byte) if (way, at) == (direction, index) else byte


def flip(bit):
    return lambda byte: bytes([byte[0] ^ 1 << bit])


def noise(rate, seed=0):
    """A fault that flips a bit of, drops or adds to that share of the bytes, both ways."""
    random = Random(seed)
    changes = [*map(flip, range(8)), drop, drop, lambda byte: byte + random.randbytes(1)]
    return lambda _, __, byte: random.choice(changes)(byte) if random.random() < rate else byte


def every_fault(counts):
    changes = [*map(flip, range(8)), drop, lambda byte: byte + b"\x03"]
    for direction, count in counts.items():
        for index in range(count):
            for change in changes:
                yield once(direction, index, change)


def drop(_):
    return b""
