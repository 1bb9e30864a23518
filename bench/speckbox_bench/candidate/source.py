"""A candidate's files, as one text with one top module."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from pyslang import ast, syntax

from speckbox_gateware.export.module import ModulePort, VerilogModule

_PATIENCE_SECONDS = 120
_SHOWN_LINES = 8


class CandidateError(Exception):
    """The core cannot be checked as it is given. The text names the cause and the fix."""


def icarus(program: str, arguments: Sequence[str | Path], folder: Path) -> tuple[int, str]:
    """The exit status of `iverilog` or `vvp`, and all that it printed."""
    if not shutil.which(program):
        raise CandidateError("Icarus Verilog is not on PATH. Install it: `apt install iverilog`.")
    try:
        done = subprocess.run(
            [program, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=_PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise CandidateError(
            f"The simulator was stopped after {_PATIENCE_SECONDS} s. Look for a loop with no delay "
            "in it, or logic that feeds itself."
        ) from None
    return done.returncode, done.stdout.decode(errors="replace")


def compile_verilog(arguments: Sequence[str | Path], folder: Path) -> None:
    """As Verilog, in which `final` or `bit` is only a name; or else as SystemVerilog."""
    outcomes = []
    for language in ("-g2005", "-g2012"):
        status, printed = icarus("iverilog", [language, *arguments], folder)
        if not status:
            return
        outcomes.append(printed.splitlines())
    shown = "\n".join(min(outcomes, key=len)[:_SHOWN_LINES])
    raise CandidateError(f"The Verilog does not compile. Icarus Verilog says:\n{shown}")


def read_candidate(texts: dict[Path, str], top: str | None, scratch: Path) -> VerilogModule:
    """`texts` are the files' contents. The module's `clock` means nothing."""
    marked = (f'`line 1 "{path.name}" 0\n{text}\n' for path, text in texts.items())
    (scratch / "given.v").write_text("".join(marked), "utf-8", "replace")
    includes = [f"-I{path.resolve().parent}" for path in texts]
    compile_verilog([*includes, "-o", "alone", "given.v"], scratch)
    compile_verilog([*includes, "-E", "-o", "whole.v", "given.v"], scratch)
    text = re.sub(r"(?m)^`line .*", "", (scratch / "whole.v").read_text("utf-8", "replace"))

    compilation = ast.Compilation()
    compilation.addSyntaxTree(syntax.SyntaxTree.fromText(text))
    modules = {
        each.definition.name: each.body
        for each in _instances(compilation.getRoot().topInstances, top)
    }
    if top not in modules and (top or len(modules) != 1):
        found = f"Choose from {', '.join(modules)}" if modules else "Give a file that has one"
        raise CandidateError(f"Which module is the core? {found}, with --top.")
    name = top or next(iter(modules))
    ports = [
        ModulePort(port.name, port.type.bitWidth, port.direction != ast.ArgumentDirection.In)
        for port in modules[name].portList
        if isinstance(port, ast.PortSymbol)
    ]
    return VerilogModule(name, "", tuple(ports), text)


def _instances(given: Sequence[ast.InstanceSymbol], top: str | None) -> list[ast.InstanceSymbol]:
    """The outermost that have ports, as a test bench has none; or with `top`, all that do."""
    found = []
    for each in given:
        inner = [member for member in each.body if isinstance(member, ast.InstanceSymbol)]
        found += [each] if each.body.portList else []
        found += _instances(inner, top) if top or not each.body.portList else []
    return found
