"""An HTTPS address from one of Cloudflare's quick tunnels, through its `cloudflared` program."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock, Thread
from typing import Self

import click

from moderator_app.config import StartupError

START_SECONDS = 45
_LONGEST_PAUSE = 30
_STOP_SECONDS = 2
# Only the address in the box: an error names https://api.trycloudflare.com.
_ADDRESS = re.compile(r"\|\s+(https://[\w.-]+\.trycloudflare\.com)\s+\|")
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
_INSTALL = {"darwin": "brew install cloudflared", "win32": "winget install Cloudflare.cloudflared"}


def find_program() -> str:
    if program := shutil.which("cloudflared"):
        return program
    command = f"Run `{_INSTALL[sys.platform]}`, or get" if sys.platform in _INSTALL else "Get"
    raise StartupError(f"--share needs the free program cloudflared on PATH. {command} it from {_DOWNLOADS}")


class Tunnel:
    """Keeps the program running. Each start has another `url`."""

    def __init__(self, program: str, origin: str) -> None:
        self.url: str | None = None
        self._program, self._origin = program, origin
        self._process: subprocess.Popen[str] | None = None
        self._cause = "it said nothing"
        self._first_try_over, self._closing, self._starting = Event(), Event(), Lock()
        self._thread = Thread(target=self._keep_running, name="tunnel", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        try:
            self._first_try_over.wait(START_SECONDS)
            if self.url is None:
                raise StartupError(f"cloudflared got no address. Is this machine online? ({self._cause})")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_error: object) -> None:
        with self._starting:
            self._closing.set()
        if process := self._process:
            process.terminate()
            try:
                process.wait(_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                # It would wait half a minute for requests that the server has already ended.
                process.kill()
        self._thread.join(_STOP_SECONDS)

    def _keep_running(self) -> None:
        pause = 1
        with TemporaryDirectory() as folder:
            # A config.yml for the user's own tunnels would send every request elsewhere.
            settings = Path(folder, "config.yml")
            settings.write_text("no-autoupdate: true\n")
            while True:
                had_address = self._run(settings)
                self._first_try_over.set()
                pause = 1 if had_address else min(2 * pause, _LONGEST_PAUSE)
                if self._closing.wait(pause):
                    return
                click.echo(f"The tunnel has stopped ({self._cause}). Starting it again.")

    def _run(self, settings: Path) -> bool:
        """Until the program ends. True if it got an address."""
        command = [self._program, "tunnel", "--config", str(settings), "--url", self._origin]
        # These are settings for the user's own tunnels too.
        environ = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        with self._starting:
            if self._closing.is_set():
                return False
            try:
                process = self._process = subprocess.Popen(
                    command,
                    env=environ,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    text=True,
                    errors="replace",
                )
            except OSError as error:
                self._cause = str(error)
                return False
        had_address = False
        with process:
            for line in process.stdout or ():
                if found := _ADDRESS.search(line):
                    self.url, had_address = found[1], True
                    self._first_try_over.set()
                elif line.strip() and not had_address:
                    self._cause = line.strip()
        if had_address:
            # Its later lines quote URLs, and some URLs open a seat.
            self._cause = f"exit status {process.returncode}"
        return had_address
