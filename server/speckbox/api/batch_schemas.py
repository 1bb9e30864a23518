"""The types of `/batch`."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, SkipValidation

from speckbox.api.limits import MAX_BATCH_ITEMS
from speckbox.api.mismatch_schemas import DirectedRequest
from speckbox.api.schemas import CipherReply, Problem


class BatchRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, hide_input_in_errors=True)

    # Checked one by one, so that a bad item fails alone.
    items: Annotated[
        list[SkipValidation[DirectedRequest]], Field(max_length=MAX_BATCH_ITEMS, repr=False)
    ]


class BatchReply(BaseModel):
    results: list[CipherReply | Problem] = Field(
        description="In the order of `items`. Only a problem has `status` and `code`."
    )
