"""The conventions of other implementations, by name."""

from collections.abc import Mapping
from dataclasses import dataclass

from speckbox.messages.options import Options, choose, fold
from speckbox.messages.plan import find_cipher
from speckbox_model.modes import MODES, CounterOrder, ModeName
from speckbox_model.specs import ByteOrder, CipherSpec


@dataclass(frozen=True)
class Preset:
    """How one implementation lays out bytes. What it leaves to its user is None."""

    id: str
    name: str
    description: str
    #: By the families of cipher that it has.
    byte_orders: Mapping[str, ByteOrder]
    counter: CounterOrder | None = None
    cipher: str | None = None
    mode: ModeName | None = None
    #: Published with the implementation, so never used unless asked for.
    example_key: str | None = None
    example_iv: str | None = None

    @property
    def byte_order(self) -> ByteOrder:
        """SPECK's, which also serves for a family that it lacks."""
        return self.byte_orders["speck"]

    def order_for(self, spec: CipherSpec) -> ByteOrder:
        return self.byte_orders.get(spec.family, self.byte_order)

    def describes(self, options: Options) -> bool:
        """Whether this implementation can give the bytes of these fully stated settings."""
        spec = find_cipher(options.get("cipher"))
        return (
            spec.family in self.byte_orders
            and options.get("byte_order") == self.order_for(spec)
            and self.cipher in (None, spec.id)
            and self.mode in (None, options.get("mode"))
            and options.get("counter") in (None, self.counter)
        )


PRESETS = (
    Preset(
        "de-meyer-ross",
        "De Meyer and Ross",
        "SPECK48/96 in OFB, big-endian with k0 first, as in their FPGA paper",
        byte_orders={"speck": "big-k0-first"},
        cipher="speck48-96",
        mode="ofb",
        example_key="0201000a09081211101a1918",
        example_iv="735e10b6445d",
    ),
    Preset(
        "nsa-linux",
        "NSA guide / Linux",
        "Key, block and counter are little-endian, as in the designers' own code",
        byte_orders={"speck": "little", "simon": "little"},
        counter="little",
    ),
    Preset(
        "cryptopp",
        "Crypto++",
        "SPECK and Simon are little-endian, Simeck big-endian; CTR counts big-endian",
        byte_orders={"speck": "little", "simon": "little", "simeck": "big"},
        counter="big",
    ),
    Preset(
        "rustcrypto-arduino",
        "RustCrypto / Arduino",
        "Key and block are big-endian, as the SPECK paper prints them",
        byte_orders={"speck": "big"},
        counter="big",
    ),
)


def with_preset(options: Options, name: str | None) -> Options:
    """`options`, with what they leave unset taken from the preset, where it applies."""
    if name is None:
        return options
    by_id = {preset.id: preset for preset in PRESETS}
    preset = by_id[choose("preset", name.replace("++", "pp"), list(by_id))]
    filled = options.copy()
    filled["cipher"] = options.get("cipher") or preset.cipher
    spec = find_cipher(filled["cipher"])
    mode = filled["mode"] = options.get("mode") or (preset.mode if spec.modes else None)
    if spec.byte_orders:
        filled["byte_order"] = options.get("byte_order") or preset.order_for(spec)
    if mode and (known := MODES.get(fold(mode))) and known.has_counter:
        filled["counter"] = options.get("counter") or preset.counter
    return filled
