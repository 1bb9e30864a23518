"""Cores' figures as CSV: a row a core, a column a figure."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import Any

from speckbox_bench.cores.figures import Core, Speed


def as_csv(cores: Sequence[Core]) -> str:
    """Headings are the JSON's paths, such as `ice40.speed.mhz`. A missing figure is empty."""
    rows = [dict(_flattened("", core.model_dump())) for core in cores]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]) if rows else [], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _flattened(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if path.endswith(".speed") and value is None:
        value = dict.fromkeys(Speed.model_fields)
    if path.endswith(".cells"):
        yield path, " ".join(f"{cell.strip('$_')}:{count}" for cell, count in value.items())
    elif isinstance(value, dict):
        for name, part in value.items():
            yield from _flattened(f"{path}.{name}" if path else name, part)
    else:
        yield path, " ".join(map(str, value)) if isinstance(value, list) else value
