"""Opening the user's browser on a page that a command serves."""

import os
import sys
import threading


def open_browser(address: str) -> None:
    """Not without a desktop, where `webbrowser` would start a text browser in this terminal."""
    import webbrowser

    has_desktop = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if has_desktop and sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
