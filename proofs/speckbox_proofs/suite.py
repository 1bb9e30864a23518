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

from speckbox_model.specs import CipherSpec
from speckbox_proofs.catalog import PROOFS, broken_cores, plan, proofs_of
from speckbox_proofs.designs import Core, Design, generate, to_btor
from speckbox_proofs.engine.btor import UnsupportedError, read_btor
from speckbox_proofs.engine.prover import Verdict, decide
from speckbox_proofs.engine.solver import UndecidedError
from speckbox_proofs.engine.system import MissingSignalError
from speckbox_proofs.faults import Fault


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


@dataclass(frozen=True)
class _Job:
    proof: str
    design: Design
    fault: Fault | None = None


def prove(
    spec: CipherSpec, proofs: Collection[str] = PROOFS, stages: Sequence[int] | None = None
) -> Iterator[Result]:
    """These proofs of one cipher's designs; `stages` chooses among its pipelines."""
    jobs = [_Job(name, design) for name, design in plan(spec, stages) if name in proofs]
    return _run(spec, jobs)


def prove_broken(spec: CipherSpec, proofs: Collection[str] = PROOFS) -> Iterator[Result]:
    """These proofs of one cipher's broken cores, which should all be refuted."""
    faults = [fault for fault in broken_cores(spec) if fault.proof in proofs]
    return _run(spec, [_Job(fault.proof, fault.design, fault) for fault in faults])


def _run(spec: CipherSpec, jobs: Sequence[_Job]) -> Iterator[Result]:
    if not jobs:
        return
    generated = {
        (design, fault): generate(spec, design, fault.sabotage if fault else None)
        for design, fault in dict.fromkeys((job.design, job.fault) for job in jobs)
    }
    paths = to_btor(spec.id, [one.verilog for one in generated.values()])
    btor = dict(zip(generated, paths, strict=True))
    for job in jobs:
        subject = job.design, job.fault
        outcome = _decide_once(spec, job.proof, btor[subject], generated[subject].core)
        fault = job.fault.name if job.fault else None
        yield Result(spec.id, job.proof, job.design.name, fault, *outcome)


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
