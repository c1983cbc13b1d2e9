"""Runs inside Pyodide, on what was built: makes a database, and opens a table of every game."""

import re
from urllib.parse import urlencode

from moderator_app.games.shelf import GAMES
from moderator_app.pocket.bridge import Bridge

MOUNT = "https://trial.invalid"
FORM = '[["Content-Type", "application/x-www-form-urlencoded"]]'


def ask(bridge: Bridge, path: str, form: dict[str, str] | None = None) -> str:
    status, headers, body = bridge.answer(
        "POST" if form else "GET", MOUNT + path, FORM, urlencode(form or {}).encode()
    )
    if status >= 400:
        raise RuntimeError(f"{path} was answered with {status}")
    return ask(bridge, dict(headers)["Location"]) if status == 303 else body.decode()


def main() -> None:
    bridge = Bridge("/home/trial.db", MOUNT, "{}")
    for game in GAMES:
        fields = dict(re.findall(r'name="(csrf|nonce)" value="(.*?)"', ask(bridge, f"/new/{game}")))
        ask(bridge, "/tables", fields | {"game": game, "names": "Ada, Ben, Cleo, Dev, Eli"})


if __name__ == "__main__":
    main()
