"""Measures what a file costs: peak memory in the server and the CLI, and another user's wait.

Each figure comes from a fresh process on the simulated board. Linux only: it reads /proc.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
from serving import KEY, peak_megabytes, serving


def measure_cli(operation: str, source: Path) -> tuple[float, float, list[float]]:
    command = [sys.executable, "-m", "speckbox", operation, str(source), "--key", KEY]
    command += ["-o", f"{source}.out"]
    began, peak = time.perf_counter(), 0.0
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None:
            peak = max(peak, peak_megabytes(process.pid))
            time.sleep(0.05)
        if process.returncode:
            sys.exit(process.communicate()[1])
    return peak, time.perf_counter() - began, []


def measure_server(operation: str, source: Path) -> tuple[float, float, list[float]]:
    with serving() as server, ThreadPoolExecutor(1) as pool:
        began = time.perf_counter()
        sending = pool.submit(send, server.client, operation, source)
        waits = server.type_until(sending.done)
        return peak_megabytes(server.pid), sending.result() - began, waits


def send(client: httpx.Client, operation: str, source: Path) -> float:
    """Put the file through, and give the time at which it ended."""
    with source.open("rb") as file:
        reply = client.post(f"/files/{operation}", data={"key": KEY}, files={"file": file})
    if len(reply.raise_for_status().content) < source.stat().st_size:
        sys.exit("The reply was short.")
    return time.perf_counter()


def main() -> None:
    measures = {"server": measure_server, "cli": measure_cli}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", choices=measures)
    parser.add_argument("operation", choices=["encrypt", "seal"])
    parser.add_argument("--mebibytes", type=int, nargs="+", default=[1, 256])
    asked = parser.parse_args()
    for size in asked.mebibytes:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "data")
            source.write_bytes(os.urandom(size << 20))
            peak, seconds, waits = measures[asked.program](asked.operation, source)
        line = f"{asked.program} {asked.operation} {size} MiB: peak {peak:.1f} MB, {seconds:.0f} s"
        if waits:
            median = waits[len(waits) // 2]
            line += f"; {len(waits)} keystrokes waited {median:.2f} s, at worst {waits[-1]:.2f} s"
        print(line, flush=True)


if __name__ == "__main__":
    main()
