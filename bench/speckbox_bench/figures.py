"""What all figures share: the base of their shapes, and how they are written."""

from decimal import ROUND_HALF_UP, Decimal

from pydantic import BaseModel, ConfigDict


class Figures(BaseModel):
    # A NaN would pass every target.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


def number(value: float) -> str:
    """Whole numbers in full, and the rest to at least three figures, as the page rounds them."""
    exact = Decimal(str(value))
    places = 0 if value == int(value) else max(0, 2 - exact.adjusted())
    return f"{exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP):,f}"
