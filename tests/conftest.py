import signal

# A background job starts with Ctrl+C ignored, and one under nohup with hang-ups ignored. The
# programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)


def pytest_collection_modifyitems(items):
    """The longest file goes first, or one worker would end the run alone."""
    items.sort(key=lambda item: item.path.name != "test_bitstream.py")
