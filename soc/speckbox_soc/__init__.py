"""The LiteX SoC, its boards, its simulator, and the driver that talks to them."""

import warnings

# From Python 3.12, compiling LiteX warns of its regular expressions. No user can act on that.
warnings.filterwarnings("ignore", "invalid escape sequence", module=r".*[/\\]litex[/\\]")
