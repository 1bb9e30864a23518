"""Pasted text, parted into its comments, its declaration and its values."""

import io
import math
import re
from collections.abc import Callable
from functools import cached_property

from speckbox.encodings.text import SPACES, place, point_at

HEX = "[0-9a-fA-F]"
#: The most bytes that a size or a repeat may add to those that are written out.
MAX_IMPLIED_BYTES = 1024 * 1024

# What word processors and web pages put for a space, a hyphen or a quote.
_TYPESET = str.maketrans(
    dict.fromkeys(SPACES, " ")
    | dict.fromkeys("\u0085\u2028\u2029", "\n")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
)
# Each branch begins with a plain character, so that the search skips quickly to the next one.
_REMARK = re.compile(
    r"""  /\* .*? (?: \*/ | (?P<unclosed>\Z) )
        | // (?: (?<![\w/+]//) | (?<=0[xX]\w\w//) ) [^\n\r]*+
        | \# (?<!\w\#) (?! [ \t]*+ endif\b ) (?= [\s\#] | include\b | pragma\b ) [^\n\r]*+
        | \( (?: byte | u?int8_t | (?:unsigned\ )?char ) \) | \.toU?Byte\(\)
        | \\ (?=\r?\n)
        | unsigned\ int\ \w{1,200}_(?:len|LEN)\ =\ (?P<length>\d{1,12});""",
    re.DOTALL | re.VERBOSE,
)
_CONSTRUCTOR = r"""
    (?: (?: bytes | bytearray | Buffer | Uint8Array | u?byteArrayOf ) (?: \.from(?:hex)? | \.of )?
        (?=\()
      | new \s++ (?: byte \s*+ \[\d*+\] | Uint8Array ) | \[[\d.]*+\](?:byte|uint8)
      | &?vec! | hex! | &(?=\[) )"""
_LITERAL = rf"""(?= [{{\[("'] | -?0[xX] | \d++\ ?' | [bBxX]["'] | {_CONSTRUCTOR} )"""
# Names, with sizes and attributes. Two digits such as `ab` may be data, and never begin one.
_NAMES = rf"""
    (?! {HEX}{{2}} \s++ [^\s=:] | {HEX}{{4,}}+ :? \s++ {HEX}{{2,}}+ \b ) \.? (?= [A-Za-z_] | \$\d )
    (?: [A-Za-z_$]\w*+ | [\s*&:.@?]++ | -> | \[[^\]=]{{0,80}}+\] | <[^=>]{{1,80}}+>
      | \( (?: [^()=]{{1,80}}+ | \([^()=]{{0,80}}+\) | \(\w++\(\w*+\)\) ){{0,8}}+ \) ){{1,64}}+"""
# As papers, test vectors and `openssl enc -P` have them. `ad:` may be a byte.
_LABEL = r"""
    (?i: key | iv | nonce | tag | aad | salt | msg | [pc]t | (?:plain|cipher)text | ad(?=\ *=) )"""
_DECLARATION = re.compile(
    rf"""\s*+ (?: "? {_LABEL} "? [ \t]*+ (?: := | : (?! [^\n=]{{1,80}}= ) | = )
                | {_NAMES} <?= \s*+ {_LITERAL}
                | (?= [^\n{{]{{0,200}}? \w [\s>]++ \w ) {_NAMES} (?=\{{)
                | \#define [ \t]++ \w++ \s*+ {_LITERAL} )?
         \s*+ {_CONSTRUCTOR}?""",
    re.VERBOSE,
)
_SIZE = re.compile(r"(?:\[|; ?|, ?)\s*+(0x[0-9a-fA-F]{1,10}|\d{1,12})[uU]?\s*+[\]>]")
_CONDITIONAL = re.compile(r"#[ \t]*+(?:if|ifn?def|else|elif|endif)\b")


class NotBytesError(Exception):
    """Why the text is refused: the end of a sentence that begins with the field's name."""


class StrayCharacterError(NotBytesError):
    """A character has no place in the form, so the text may not be meant as hex at all."""


class Source:
    """`plain` and `code` keep every position of `text`, so that errors can point into it."""

    def __init__(self, text: str) -> None:
        self.text = text
        #: With plain spaces, hyphens and quotes.
        self.plain = text if text.isascii() else text.translate(_TYPESET)
        #: The length that `xxd -i` appends.
        self.stated_length: int | None = None
        #: That, with spaces in place of comments and casts.
        self.code = self._without_remarks()
        declaration = _DECLARATION.match(self.code)
        assert declaration is not None
        #: Such as `key:` or `const uint8_t key[16] =`, and where the values begin after it.
        self.declaration, self.start = declaration[0].strip(), declaration.end()

    @cached_property
    def declared_size(self) -> int | None:
        """How many values the declaration has room for, if it says so in figures."""
        found = _SIZE.findall(self.declaration.partition("=")[0]) or _SIZE.findall(self.declaration)
        sizes = [int(size, 16 if "x" in size else 10) for size in found]
        return math.prod(sizes) if sizes and "[][" not in self.declaration else None

    def opens_with(self, pattern: str) -> re.Match[str] | None:
        return re.compile(rf"\s*+(?:{pattern})").match(self.code, self.start)

    def search(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).search(self.code, self.start)

    def values(
        self, gap: str, value: str, convert: Callable[[re.Match[str]], bytes], text: str = ""
    ) -> tuple[bytes, int]:
        """The bytes of all the values, and their count. Nothing but gaps may lie between them."""
        text = text or self.code
        token = re.compile(rf"(?P<gap>{gap})(?:(?P<value>{value})|(?P<stray>.)|\Z)", re.DOTALL)
        data, count = bytearray(), 0
        known: dict[str, bytes] = {}  # A long array repeats a few hundred spellings.
        limit = len(text) + MAX_IMPLIED_BYTES
        for found in token.finditer(text, self.start):
            piece = known.get(found[0])
            if piece is None:
                if found["stray"]:
                    raise self.stray(found.start("stray"))
                if found["value"] is None:
                    break
                piece = convert(found)
                if len(known) < 4096:
                    known[found[0]] = piece
            data += piece
            count += 1
            if len(data) > limit:
                raise too_much_implied()
        return bytes(data), count

    def refuse(self, what: str, index: int, fix: str) -> NotBytesError:
        return NotBytesError(f"has {what} at {place(self.text, index)}. {fix}")

    def stray(self, index: int) -> NotBytesError:
        if _CONDITIONAL.match(self.code, index):
            fix = "Keep only the values that are compiled in."
            return self.refuse("a preprocessor condition", index, fix)
        return StrayCharacterError(f"is not hex: it has {point_at(self.text, index)}.")

    def odd(self, digits: int, index: int) -> NotBytesError:
        fix = "A byte is two digits: look for a lost digit or leading zero."
        return self.refuse(f"an odd number of hex digits ({digits}) in the group", index, fix)

    def _without_remarks(self) -> str:
        code, done = io.StringIO(), 0
        for remark in _REMARK.finditer(self.plain):
            if remark.lastgroup == "unclosed":
                break
            if remark.lastgroup == "length":
                self.stated_length = int(remark["length"])
            start, end = remark.span()
            code.write(self.plain[done:start].ljust(end - done))
            done = end
        return code.getvalue() + self.plain[done:]


def too_much_implied() -> NotBytesError:
    return NotBytesError(
        f"stands for over {MAX_IMPLIED_BYTES >> 20} MiB that it does not write out. "
        "Give every byte, or a file."
    )
