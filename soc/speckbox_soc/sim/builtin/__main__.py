"""Translates `top.v`, in the working folder, to `top.cc`."""

import sys
from pathlib import Path

from speckbox_soc.sim.builtin import UnsupportedError
from speckbox_soc.sim.builtin.design import read_design
from speckbox_soc.sim.builtin.program import write_program

try:
    Path("top.cc").write_text(write_program(read_design(Path("top.v"))))
except UnsupportedError as error:
    sys.exit(str(error))
