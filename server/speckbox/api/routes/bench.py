"""The results of the bench, and the Verilog of each core in it."""

import subprocess
import sys
from functools import cache, partial
from typing import Annotated

from fastapi import APIRouter, Path, Response

from speckbox.api.call import ThisCall
from speckbox.api.problems import ProblemError, documented
from speckbox_bench.results.file import shipped
from speckbox_bench.results.report import BenchReport, report

router = APIRouter(prefix="/bench", tags=["bench"])


class VerilogResponse(Response):
    media_type = "text/plain"


@router.get("")
def get_bench() -> BenchReport:
    """The figures that come with Speckbox, and those that papers published. Nothing is measured."""
    return report(shipped())


@router.get(
    "/cores/{core}/verilog", response_class=VerilogResponse, responses=documented(404, 422, 429)
)
async def get_verilog(
    core: Annotated[str, Path(description="An `id` in `/bench`.", examples=["speck48_96_ofb"])],
    call: ThisCall,
) -> VerilogResponse:
    """The very Verilog that was measured, as `speckbox export` writes it."""
    command = next((each.export for each in shipped().cores if each.id == core), None)
    if command is None:
        raise ProblemError(404, "not_found", "No core has that id. GET /api/v1/bench lists them.")
    text = await call.compute(partial(_exported, command))
    saved = {"Content-Disposition": f'attachment; filename="{core}.v"'}
    return VerilogResponse(text, headers=saved)


@cache
def _exported(command: str) -> bytes:
    """In a process of its own, as Migen would hold up every thread of this one for seconds."""
    arguments = [sys.executable, "-P", "-m", *command.split()]
    return subprocess.run(arguments, capture_output=True, check=True, timeout=300).stdout
