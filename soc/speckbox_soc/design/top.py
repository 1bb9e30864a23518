"""An elaborated design: its hash, and its Verilog."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from litex.build.generic_platform import GenericPlatform
from migen import Module

#: What Migen notes on an object only to name it in the Verilog.
_NAMING = {"duid", "backtrace", "related", "name_override", "_enumeration"}


@contextmanager
def quietly() -> Iterator[None]:
    """LiteX narrates every PLL and bus, each under a logger of its own."""
    logging.disable(logging.INFO)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


class Top:
    """`module` on the pins of `platform`, with any Verilog files that the platform lists."""

    def __init__(self, platform: GenericPlatform, module: Module) -> None:
        self.platform = platform
        self._fragment = module.get_fragment()
        platform.finalize(self._fragment)
        self._sources = [Path(source[0]).read_text() for source in platform.sources]

    def digest(self) -> str:
        """A hash of the logic, memories and pins. Signals are numbered, so no name bears on it."""
        pins = self.platform.constraint_manager.get_sig_constraints()
        waiting: list[Any] = [self._fragment, pins, *self._sources]
        numbers: dict[int, int] = {}
        words = []
        while waiting:
            match node := waiting.pop():
                case list() | tuple():
                    words.append(f"[{len(node)}]")
                    waiting += node
                case set():
                    waiting.append(sorted(node, key=lambda each: getattr(each, "duid", str(each))))
                case dict():
                    waiting.append(list(node.items()))
                case None | int() | float() | str() | bytes():
                    words.append(repr(node))
                case _ if id(node) in numbers:
                    words.append(f"#{numbers[id(node)]}")
                case _:
                    numbers[id(node)] = len(numbers)
                    words.append(type(node).__name__)
                    waiting.append([item for item in vars(node).items() if item[0] not in _NAMING])
        return hashlib.sha256(" ".join(words).encode()).hexdigest()

    def write(self, folder: Path) -> Any:
        """Write `top.v` and its ROMs' files, and give its signals' names. It works only once."""
        verilog = self.platform.get_verilog(self._fragment, name="top")
        whole = "".join([verilog.main_source, *self._sources])
        for name, text in {"top.v": whole, **verilog.data_files}.items():
            (folder / name).write_text(text)
        return verilog.ns
