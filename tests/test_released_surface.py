"""All that release 0.1.0 offered is still there.

released_surface.json is this file's output when the release's own Python runs it. Never edit it.
"""

import dataclasses
import inspect
import json
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

import speckbox
from speckbox.cli import app
from speckbox_soc.device.base import DeviceInfo

PINNED = Path(__file__).with_name("released_surface.json")
#: An entry whose name ends so lists what a caller must give. It may shrink, and never grow.
REQUIRES = " requires"
#: Between them: every mode in both styles of port, every family, and each word of a module's name.
EXPORTS = (
    "speck32-64",
    "speck48-96 --byte-order big --ports axi4-stream",
    "speck32-64 --mode ctr --counter little --stages 3",
    "speck32-64 --mode ctr --ports axi4-stream",
    "speck32-64 --mode cfb --decrypt --byte-order big-k0-first",
    "simeck32-64 --mode cfb --ports axi4-stream",
    "simon32-64 --mode cbc",
    "speck32-64 --mode cbc --decrypt --ports axi4-stream",
    "speck32-64 --mode ecb --decrypt",
    "speck32-64 --mode ecb --stages 2 --ports axi4-stream",
    "speck128-128 --mode eax",
    "speck128-128 --mode eax --decrypt --ports axi4-stream",
    "speck32-64 --mode none --decrypt",
    "simon32-64 --mode none --architecture serial",
    "simeck32-64 --mode none --decrypt",
    "skinny64-64 --mode none",
    "skinny64-64 --mode none --architecture serial",
    "aes128 --mode none",
    "serpent128 --mode none",
    "ascon-aead128 --decrypt",
    "salsa20",
    "trivium --architecture 64-bit --ports axi4-stream",
    "phelix --decrypt --ports axi4-stream",
)


def python_surface():
    yield "python", speckbox.__all__
    for name in speckbox.__all__:
        value = getattr(speckbox, name)
        yield from class_surface(value) if inspect.isclass(value) else call_surface(name, value)
    yield from class_surface(DeviceInfo)


def class_surface(cls):
    members = {name for name in dir(cls) if name[0] != "_" and not hasattr(Exception, name)}
    members |= {"__enter__", "__exit__"} & set(dir(cls))
    if dataclasses.is_dataclass(cls):
        members |= {field.name for field in dataclasses.fields(cls)}
    bases = [f"is {base.__name__}" for base in cls.__mro__[1:] if issubclass(base, Exception)]
    yield f"python {cls.__name__}", [*members, *bases]
    for name in members:
        if name[0] != "_" and inspect.isfunction(method := getattr(cls, name, None)):
            yield from call_surface(f"{cls.__name__}.{name}", method)


def call_surface(name, function):
    """Each argument as `position:name=default`, with what a `**options` stands for."""
    offered, required = [], []
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for position, each in enumerate(parameters):
        if each.kind is each.VAR_KEYWORD:
            options = re.fullmatch(r"Unpack\[(\w+)\]", each.annotation)[1]
            offered += function.__globals__[options].__annotations__
            continue
        place = "" if each.kind is each.KEYWORD_ONLY else f"{position}:"
        default = "" if each.default is each.empty else f"={each.default!r}"
        offered.append(place + each.name + default)
        required += [] if default else [each.name]
    yield f"python {name}()", offered
    yield f"python {name}(){REQUIRES}", required


def commands(name, command):
    yield name, command
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", subcommand)


def command_surface():
    variables = set()
    for name, command in commands("speckbox", typer.main.get_command(app)):
        yield name, [flag for each in command.params for flag in each.opts + each.secondary_opts]
        yield name + REQUIRES, [each.opts[0] for each in command.params if each.required]
        variables |= {each.envvar for each in command.params if isinstance(each.envvar, str)}
    for package in ("speckbox", "speckbox_bench", "speckbox_gateware", "speckbox_soc"):
        for file in Path(find_spec(package).origin).parent.rglob("*.py"):
            variables |= set(re.findall(r'"(SPECKBOX_[A-Z_]+)"', file.read_text("utf-8")))
    yield "variables", [name for name in variables if name.startswith("SPECKBOX_")]


def api_surface():
    """By route, so that a schema may be renamed. The problem's `code` lists the error codes."""
    printed = subprocess.check_output([sys.executable, "-m", "speckbox.api.openapi"], timeout=300)
    spec = json.loads(printed)
    schemas = spec["components"]["schemas"]

    def resolved(schema):
        return schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    def fields(schema, path=""):
        schema = resolved(schema)
        if path and schema is schemas["Problem"]:
            return
        yield from (f"{path}={value}" for value in schema.get("enum", []))
        inner = [schema.get("items"), schema.get("additionalProperties")]
        for each in inner + schema.get("anyOf", []) + schema.get("prefixItems", []):
            if isinstance(each, dict):
                yield from fields(each, path)
        for name, each in schema.get("properties", {}).items():
            yield (nested := f"{path}.{name}".lstrip("."))
            yield from fields(each, nested)

    def contents(body):
        return [(kind, each.get("schema", {})) for kind, each in body.get("content", {}).items()]

    def offered(body):
        names = [name for kind, schema in contents(body) for name in (kind, *fields(schema))]
        return names + list(body.get("headers", {}))

    yield "problem", list(fields(schemas["Problem"]))
    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            route, body = f"{method.upper()} {path}", operation.get("requestBody", {})
            required = [resolved(schema).get("required", []) for _, schema in contents(body)]
            yield route, offered(body) + [each["name"] for each in operation.get("parameters", [])]
            yield route + REQUIRES, [name for names in required for name in names]
            for status, reply in operation["responses"].items():
                if status.startswith("2"):
                    yield f"{route} {status}", offered(reply)


def export_surface():
    """A module's name, and each port as `position:direction [bits] name`."""
    for options in EXPORTS:
        command = f"export --cipher {options}"
        verilog = CliRunner().invoke(app, command, catch_exceptions=False).stdout
        module, port_list = re.search(r"^module (\w+) \((.*?)\);", verilog, re.M | re.S).groups()
        ports = [port.split() for port in port_list.split(",")]
        pinned = [" ".join([f"{at}:{way}", *rest]) for at, (way, _, *rest) in enumerate(ports)]
        yield command, [f"module {module}", *pinned]
        yield command + REQUIRES, [port[-1] for port in ports if port[0] == "input"]


def surface():
    entries = (*python_surface(), *command_surface(), *api_surface(), *export_surface())
    return {name: sorted(set(items)) for name, items in sorted(entries)}


@pytest.fixture(scope="module")
def today():
    return surface()


@pytest.fixture(scope="module")
def released():
    return json.loads(PINNED.read_text())


def test_nothing_released_is_lost(today, released):
    lost = {
        name: set(items) - set(today[name]) if name in today else "all of it"
        for name, items in released.items()
        if not name.endswith(REQUIRES)
    }
    assert {name: items for name, items in lost.items() if items} == {}


def test_nothing_more_is_required(today, released):
    more = {
        name: set(today.get(name + REQUIRES, [])) - set(released.get(name + REQUIRES, []))
        for name in released
    }
    assert {name: items for name, items in more.items() if items} == {}


if __name__ == "__main__":
    kept = {name: items for name, items in surface().items() if items or REQUIRES not in name}
    lines = (f"  {json.dumps(name)}: {json.dumps(items)}" for name, items in kept.items())
    print("{\n" + ",\n".join(lines) + "\n}")
