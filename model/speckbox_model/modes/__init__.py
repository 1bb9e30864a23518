"""The modes of operation: what each takes and gives, and its reference."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Literal

from speckbox_model.modes import cbc, ccm, cfb, cfb8, cmac, ctr, eax, ecb, gcm, ofb
from speckbox_model.modes.mode import CounterOrder as CounterOrder
from speckbox_model.modes.mode import Mode as Mode
from speckbox_model.modes.mode import Output as Output
from speckbox_model.modes.mode import xor as xor

OFB, CTR, CFB, CBC, ECB, EAX = ofb.Ofb(), ctr.Ctr(), cfb.Cfb(), cbc.Cbc(), ecb.Ecb(), eax.Eax()
GCM, CCM, CFB8, CMAC = gcm.Gcm(), ccm.Ccm(), cfb8.Cfb8(), cmac.Cmac()

#: All that a board can have, by name.
ALL_MODES: Mapping[str, Mode] = {
    mode.name: mode for mode in (OFB, CTR, CFB, CBC, ECB, EAX, GCM, CCM, CFB8, CMAC)
}
#: Those that encrypt, the default first.
MODES: Mapping[str, Mode] = {name: mode for name, mode in ALL_MODES.items() if mode.encrypts}

#: A mode's name, for schemas and flags, which list the choices.
if TYPE_CHECKING:
    ModeName = str
else:
    ModeName = Literal[tuple(MODES)]


def names(able: Callable[[Mode], object]) -> str:
    """Such as `ctr or ecb`: the modes that are `able`, for an error to suggest."""
    return " or ".join(mode.name for mode in MODES.values() if able(mode))
