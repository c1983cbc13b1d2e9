"""The real `moderator serve`, on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path

from werkzeug import Client, Request, Response

CHECKOUT = Path(__file__).parents[1]
MODERATOR = (sys.executable, "-m", "moderator_app")
OWN_SETTINGS = ("MODERATOR_", "DATABASE_URL", "PORT")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environ_with(settings):
    """The developer's own settings must not point a test at real games."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(OWN_SETTINGS)}
    # Without this, a process that starts in another folder runs whichever copy is installed.
    return inherited | {"PYTHONPATH": str(CHECKOUT)} | settings


def wait_for(ready, process, log):
    for _attempt in range(1200):
        assert process.poll() is None, log.read_text()
        if ready():
            return
        time.sleep(0.05)
    process.kill()
    raise TimeoutError(log.read_text())


def client_over(connect):
    """A test client whose requests go over `connect(client_address)`, so that a Phone can use a socket."""

    @Request.application
    def forward(request):
        connection = connect(request.remote_addr)
        try:
            body, headers = request.get_data(), dict(request.headers)
            connection.request(request.method, request.environ["RAW_URI"], body or None, headers)
            reply = connection.getresponse()
            return Response(reply.read(), reply.status, reply.getheaders())
        finally:
            connection.close()

    return Client(forward)


class Server:
    def __init__(self, data_dir, *arguments, command=MODERATOR, **environ):
        self.data_dir, self.port = data_dir, free_port()
        self.command = [*command, "serve", "--host", "127.0.0.1", "--port", str(self.port), *arguments]
        self.environ = environ_with({"MODERATOR_DATA_DIR": str(data_dir)} | environ)
        self.log = data_dir / f"server-{self.port}.log"
        self.process = None

    @classmethod
    def on(cls, storage, *arguments):
        return cls(Path(storage["MODERATOR_DATA_DIR"]), *arguments, **storage)

    def launch(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, env=self.environ, cwd=self.data_dir, stdout=log, stderr=log
            )

    def start(self):
        if self.process is None or self.process.poll() is not None:
            self.launch()
        wait_for(self._answers, self.process, self.log)
        return self

    def stop(self):
        """With SIGKILL."""
        self.process.kill()
        self.process.wait()

    def connect(self, address=None):
        return HTTPConnection("127.0.0.1", self.port, timeout=30, source_address=address and (address, 0))

    def test_client(self):
        return client_over(self.connect)

    def _answers(self):
        try:
            return self.test_client().get("/healthz").status_code == 200
        except OSError:
            return False

    def __enter__(self):
        return self.start()

    def __exit__(self, *_error):
        self.stop()
