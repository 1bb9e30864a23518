"""`speckbox ciphers`."""

from speckbox.envelope.header import envelope_ciphers
from speckbox_model.catalog import CATALOG
from speckbox_model.setup import iv_size, tag_size
from speckbox_model.specs import CipherSpec


def ciphers() -> None:
    """List the ciphers, with their sizes in bytes and what each can do."""
    specs, sealing = CATALOG.values(), envelope_ciphers()
    rows = [("CIPHER", "KEY", "IV", "MODES", "SEALS")]
    rows += [(*_row(spec), "yes" if spec.id in sealing else "no") for spec in specs]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    for spec in specs:
        if spec.caution:
            print(f"\n{spec.id}: {spec.caution}")


def _row(spec: CipherSpec) -> tuple[str, str, str, str]:
    stream = "none: a stream, with a tag" if tag_size(spec, None) else "none: a stream"
    keys = " or ".join(map(str, spec.key_sizes))
    return spec.id, keys, str(iv_size(spec, None)), " ".join(map(str, spec.all_modes)) or stream
