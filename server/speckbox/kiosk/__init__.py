"""A booth that runs all day: the server and a full-screen browser, each kept alive."""

DEFAULT_TITLE = "Speckbox"
DEFAULT_IDLE_SECONDS = 60
DEFAULT_HUNG_SECONDS = 30
