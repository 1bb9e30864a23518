"""Known answers as a file for `speckbox verify`, a CAVP harness, a C compiler or a test bench."""

import json
import textwrap
from typing import Literal

from speckbox.replies import Reply
from speckbox.vectors.generate import Vector
from speckbox_soc.device.base import DeviceInfo

Format = Literal["jsonl", "c", "readmemh", "rsp"]


class VectorsReply(Reply):
    """A file of known answers, made by the board."""

    filename: str
    text: str


def write(cases: list[Vector], format: Format, board: DeviceInfo) -> VectorsReply:
    """`cases`, which share their settings, as one file that says which board made them."""
    settings = cases[0].settings
    stem = "-".join(str(settings[name]) for name in ("cipher", "mode") if name in settings)
    source = f"Speckbox {board.kind}, build {board.build_id}"
    title = [
        f"Known answers from a {source}.",
        ", ".join(f"{name} {value}" for name, value in settings.items()),
    ]
    if format == "jsonl":
        suffix, lines = "jsonl", [_json_line(case, source) for case in cases]
    elif format == "rsp":
        suffix, lines = "rsp", _response(cases, title[0])
    elif format == "c":
        suffix, lines = "h", _c_header(cases, stem.replace("-", "_"), title)
    else:
        suffix, lines = "mem", _memory(cases, title)
    return VectorsReply(filename=f"{stem}.{suffix}", text="\n".join(lines) + "\n")


def _json_line(case: Vector, source: str) -> str:
    fields = {name: value.hex() for name, value in case.fields.items()}
    return json.dumps({**case.settings, **fields, "source": source})


def _response(cases: list[Vector], title: str) -> list[str]:
    """As CAVP lays out its block modes, with the settings in brackets."""
    lines = [f"# {title}"]
    for number, case in enumerate(cases):
        if not number or case.settings != cases[number - 1].settings:
            lines += ["", *(f"[{name} = {value}]" for name, value in case.settings.items())]
            lines += ["", "[ENCRYPT]"]
        lines += ["", f"COUNT = {number}"]
        lines += [f"{name.upper()} = {value.hex()}" for name, value in case.fields.items()]
    return lines


def _c_header(cases: list[Vector], prefix: str, title: list[str]) -> list[str]:
    guard = f"{prefix.upper()}_VECTORS_H"
    lines = [f"/* {line} */" for line in title]
    lines += [f"#ifndef {guard}", f"#define {guard}", ""]
    lines += ["#include <stddef.h>", "#include <stdint.h>", ""]
    rows = []
    for number, case in enumerate(cases):
        members = []
        for name, value in case.fields.items():
            array = f"{prefix}_{name}_{number}"
            # C has no empty arrays.
            members.append(f"{array if value else 'NULL'}, {len(value)}")
            if value:
                body = textwrap.wrap(", ".join(f"0x{byte:02x}" for byte in value), 96)
                lines += [f"static const uint8_t {array}[{len(value)}] = {{"]
                lines += [*(f"    {line}" for line in body), "};"]
        rows.append("    {" + ",\n     ".join(members) + "},")
        lines.append("")
    lines.append(f"static const struct {prefix}_vector {{")
    for name in cases[0].fields:
        lines += [f"    const uint8_t *{name};", f"    size_t {name}_len;"]
    return [*lines, f"}} {prefix}_vectors[{len(cases)}] = {{", *rows, "};", "", "#endif"]


def _memory(cases: list[Vector], title: list[str]) -> list[str]:
    body, size = [f"{len(cases):02x} // cases"], 1
    for number, case in enumerate(cases):
        body.append(f"// case {number}")
        for name, value in case.fields.items():
            body.append(f"{len(value).to_bytes(4).hex(' ')} // {name}: {len(value)} bytes")
            body += [value[at : at + 16].hex(" ") for at in range(0, len(value), 16)]
            size += 4 + len(value)
    head = [
        *title,
        f"reg [7:0] vectors [0:{size - 1}];",
        f"The number of cases, then for each: {', '.join(cases[0].fields)}.",
        "A field is its length in four bytes, highest first, then its bytes in order.",
    ]
    return [*(f"// {line}" for line in head), *body]
