"""Chromium as a kiosk."""

import os
import shutil
from pathlib import Path

from speckbox.errors import InputError

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_FLAGS = (
    "--kiosk",
    "--incognito",
    "--no-first-run",
    "--noerrdialogs",
    "--hide-crash-restore-bubble",
    "--password-store=basic",
    # No zooming by pinch, and no going back by swipe.
    "--disable-pinch",
    "--overscroll-history-navigation=0",
    "--disable-features=Translate,OverscrollHistoryNavigation,TouchpadOverscrollHistoryNavigation",
    # A booth may have no network.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def find_browser(name: str | None) -> str:
    for candidate in [name] if name else _NAMES:
        if path := shutil.which(candidate):
            return path
    fix = "Install Chromium (on Debian, `apt install chromium`), or give its path."
    raise InputError("invalid_value", "browser", f"No such browser was found. {fix}")


def browser_command(browser: str, url: str, profile: Path, extra: list[str]) -> list[str]:
    """Empties `profile`, so that no start remembers the last."""
    shutil.rmtree(profile, ignore_errors=True)
    # Chromium refuses to start as root with its sandbox on.
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    return [browser, *_FLAGS, *as_root, f"--user-data-dir={profile}", *extra, url]
