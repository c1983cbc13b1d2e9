"""A static host that knows nothing of the app, with the folder under a sub-path."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

PATH = "/games/moderator/"


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        host.asked.append(self.path)
        if not self.path.startswith(PATH) or any(part in self.path for part in host.withheld):
            return self.send_error(404)
        self.path = self.path.removeprefix(PATH[:-1])
        # Two versions written within a second must not pass for one.
        del self.headers["If-Modified-Since"]
        return super().do_GET()

    def log_message(self, *_details):
        pass


class Host:
    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.asked, self.withheld = [], []
        self.server = None

    @property
    def url(self):
        return f"http://localhost:{self.port}{PATH}"

    def start(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(Handler, directory=self.folder))
        self.server.host, self.port = self, self.server.server_port
        Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
            self.server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_error):
        self.stop()
