"""Running proofs, and keeping their verdicts beside the design that they are about."""

import hashlib
import json
import os
import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import z3

from speckbox_gateware.export import CoreDesign
from speckbox_gateware.export.timing import Core
from speckbox_model.specs import CipherSpec
from speckbox_proofs.families.family import Fault
from speckbox_proofs.plan import PROOFS, broken_cores, label, planned, proofs_of
from speckbox_proofs.prover.btor import UnsupportedError, read_btor, to_btor
from speckbox_proofs.prover.induction import Verdict, decide
from speckbox_proofs.prover.solver import UndecidedError
from speckbox_proofs.prover.system import MissingSignalError


@dataclass(frozen=True)
class Result:
    cipher: str
    proof: str
    design: str
    #: What was broken on purpose, if anything.
    fault: str | None
    verdict: Verdict
    #: What deciding took, whether now or when the verdict was cached.
    seconds: float
    cached: bool

    @property
    def passed(self) -> bool:
        return self.verdict.status == ("refuted" if self.fault else "proved")


def prove(
    spec: CipherSpec, proofs: Collection[str] = PROOFS, stages: Sequence[int] | None = None
) -> Iterator[Result]:
    """These proofs of one cipher's designs; `stages` chooses among its pipelines."""
    return _run(spec, [(name, one, None) for name, one in planned(spec, stages) if name in proofs])


def prove_broken(spec: CipherSpec, proofs: Collection[str] = PROOFS) -> Iterator[Result]:
    """These proofs of one cipher's broken cores, which should all be refuted."""
    faults = [fault for fault in broken_cores(spec) if fault.proof in proofs]
    return _run(spec, [(fault.proof, fault.design, fault) for fault in faults])


def _run(
    spec: CipherSpec, goals: Sequence[tuple[str, CoreDesign, Fault | None]]
) -> Iterator[Result]:
    if not goals:
        return
    cores, texts = {}, []
    for design, fault in dict.fromkeys(goal[1:] for goal in goals):
        cores[design, fault] = core = design.build()
        if fault:
            fault.sabotage(core)
        texts.append(design.verilog(core).text)
    btor = dict(zip(cores, to_btor(spec.id, texts), strict=True))
    for proof, design, fault in goals:
        outcome = _decide_once(spec, proof, btor[design, fault], cores[design, fault])
        yield Result(spec.id, proof, label(design), fault.name if fault else None, *outcome)


def _decide_once(
    spec: CipherSpec, proof: str, btor: Path, core: Core
) -> tuple[Verdict, float, bool]:
    """The verdict, its seconds, and whether it came from the cache."""
    inputs = repr((_prover_version(), core.spec, getattr(core, "capacity", 1)))
    saved = btor.with_suffix(f".{proof}.{hashlib.sha256(inputs.encode()).hexdigest()[:16]}.json")
    if saved.exists():
        record = json.loads(saved.read_text())
        return Verdict(**record["verdict"]), record["seconds"], True

    start = time.process_time()
    try:
        verdict = decide(proofs_of(spec)[proof](read_btor(btor.read_text()), core))
    except (MissingSignalError, UndecidedError, UnsupportedError) as error:
        verdict = Verdict("undecided", [str(error)])
    seconds = round(time.process_time() - start, 3)
    if verdict.status != "undecided":  # A quieter machine may do better.
        partial = saved.with_suffix(f".{os.getpid()}")
        partial.write_text(json.dumps({"verdict": asdict(verdict), "seconds": seconds}))
        partial.replace(saved)
    return verdict, seconds, False


@cache
def _prover_version() -> str:
    """A hash of z3's version and of this package's source, specifications included."""
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    parts = [z3.get_full_version().encode(), *(path.read_bytes() for path in sources)]
    return hashlib.sha256(b"\0".join(parts)).hexdigest()
