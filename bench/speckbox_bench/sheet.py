"""A table of text, for a terminal or for Markdown."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich import box
from rich.table import Table


@dataclass(frozen=True)
class Sheet:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    #: The columns from this one on hold numbers.
    numbers_from: int = 1
    caption: str | None = None

    def __rich__(self) -> Table:
        table = Table(title=self.title, caption=self.caption, caption_justify="left")
        table.box, table.pad_edge, table.collapse_padding = box.SIMPLE_HEAD, False, True
        for at, heading in enumerate(self.headings):
            # As wide as its figures or its heading's longest word, so that only names wrap.
            width = max(map(len, (*heading.split(), *(row[at] for row in self.rows))))
            if at < self.numbers_from:
                table.add_column(heading)
            else:
                table.add_column(heading, justify="right", width=width)
        for row in self.rows:
            table.add_row(*row)
        return table
