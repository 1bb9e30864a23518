"""`speckbox prove`: proofs about the generated Verilog."""

from importlib.util import find_spec
from typing import Annotated

import typer

from speckbox.cli.hardware import cipher_ids
from speckbox.cli.options import note
from speckbox.errors import InputError
from speckbox_soc.errors import BuildError


def prove(
    ciphers: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="Default: all; with --broken, one for each kind of core."),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="One proof, such as timing. May be repeated."),
    ] = None,
    stages: Annotated[
        list[int] | None,
        typer.Option(
            metavar="N",
            min=1,
            help="A pipeline's length; 1 for none. May be repeated. Default: 2, 5 and the longest.",
        ),
    ] = None,
    broken: Annotated[
        bool, typer.Option("--broken", help="Check that broken cores fail the proofs.")
    ] = False,
    json: Annotated[bool, typer.Option("--json", help="Print JSON in place of text.")] = False,
) -> None:
    """Prove the cores right for every key and block, with Yosys and z3."""
    if find_spec("z3") is None:
        raise BuildError(
            "z3 is not installed. It comes with Speckbox's `proofs` extra: "
            'in the checkout, run `pip install ".[proofs]"` or `uv sync --extra proofs`.'
        )
    from speckbox_model.catalog import CATALOG
    from speckbox_proofs import report, suite
    from speckbox_proofs.plan import PROOFS, broken_cores, examples, proofs_of

    names = only or list(PROOFS)
    if not set(names) <= set(PROOFS):
        raise InputError(
            "invalid_value", "only", f"No such proof. Choose from {', '.join(PROOFS)}."
        )
    named = ciphers is not None and ciphers.strip().lower() != "all"
    default = examples() if broken else list(CATALOG)
    chosen = default if ciphers is None else cipher_ids(ciphers)
    specs = []
    for spec in (CATALOG[cipher] for cipher in chosen):
        has = [fault.proof for fault in broken_cores(spec)] if broken else list(proofs_of(spec))
        if set(has) & set(names):
            specs.append(spec)
        elif named:
            lack = "no broken core for" if broken else "no proof of"
            others = f" It has {', '.join(dict.fromkeys(has))}." if has else ""
            advice = f"{spec.id} has {lack} {', '.join(only or ['any claim'])}.{others}"
            raise InputError("invalid_value", "ciphers", advice)
    if stages and broken:
        raise InputError("invalid_value", "stages", "The broken cores are fixed. Leave it out.")
    for spec in specs:
        if stages and max(stages) > spec.max_stages and (named or spec.max_stages > 1):
            most = f"{spec.id} has at most {spec.max_stages} stages."
            raise InputError("invalid_value", "stages", most)

    results: list[suite.Result] = []
    for spec in specs:
        note(f"Proving {spec.id}...")
        fresh = list(
            suite.prove_broken(spec, names) if broken else suite.prove(spec, names, stages)
        )
        results += fresh
        if not json:
            print("\n".join(report.lines(fresh)), flush=True)
    if not (json or broken):
        print("\n".join(report.coverage(results)))
    print(report.as_json(results) if json else report.summary(results))
    if not all(result.passed for result in results):
        raise typer.Exit(1)
