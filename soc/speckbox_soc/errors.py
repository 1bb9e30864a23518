"""What can go wrong with a board. Each message names its fix and holds no key or data."""


class BoardError(Exception):
    """Base of every error below."""


class BoardAwayError(BoardError):
    """The board cannot be reached just now; the same request may work later."""


class NoPortError(BoardAwayError):
    """There is no such port, or no board among the ports."""


class NoPermissionError(BoardAwayError):
    """The port is there, but this user may not open it."""


class PortBusyError(BoardAwayError):
    """Another program has the port."""


class WrongChannelError(BoardAwayError):
    """The port is on a board's adapter, but is not the channel that carries its UART."""


class BaudError(BoardAwayError):
    """The port cannot be set to this rate."""


class NoAnswerError(BoardAwayError):
    """The port is open, but no Speckbox answers on it."""


class OtherBitstreamError(BoardAwayError):
    """Something answers, but not a bitstream that this driver can use."""


class LinkError(BoardAwayError):
    """The line damaged every try."""


class SelfTestError(BoardAwayError):
    """The board gave a wrong answer to a known question."""


class NotOnBoardError(BoardError):
    """The bitstream lacks this cipher or its inverse; the message has the command that adds it."""


class BuildError(BoardError):
    """A simulator or bitstream could not be built."""


class FlashError(BoardError):
    """A bitstream could not be loaded onto a board."""


class CancelledError(BoardError):
    """The caller asked to stop. The board has been wiped."""
