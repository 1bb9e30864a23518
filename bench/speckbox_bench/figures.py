"""The base of every shape in the results file."""

from pydantic import BaseModel, ConfigDict


class Figures(BaseModel):
    # A NaN would pass every target.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
