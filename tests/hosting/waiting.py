"""A phone's wait for news, on a socket of its own."""

import sys
from contextlib import closing

MODERATOR_WITH = """
from moderator_app.serving import server
from moderator_app.cli import main
from moderator_app.serving import connections, waits
{}
main()
"""


def moderator_with(changes):
    """The command, run after some lines of Python."""
    return (sys.executable, "-c", MODERATOR_WITH.format(changes))


class Wait:
    def __init__(self, front, phone):
        self.connection = front.connect()
        cookie = phone.client.get_cookie("phone", "table.test").value
        headers = {"Cookie": f"phone={cookie}", "HX-Request": "true"}
        self.connection.request("GET", phone.page.select_one("#poll")["hx-get"] + "&wait=1", headers=headers)

    def is_held(self, seconds=0.2):
        """Takes the first byte of any reply. Over TLS a socket can be readable with none."""
        self.connection.sock.settimeout(seconds)
        try:
            self.connection.sock.recv(1)
        except TimeoutError:
            self.connection.sock.settimeout(30)
            return True
        return False

    def reply(self):
        with closing(self.connection):
            reply = self.connection.getresponse()
            reply.text = reply.read().decode()
            return reply

    def brings(self, step):
        reply = self.reply()
        return reply.status == 200 and f'data-step="{step}"' in reply.text

    def hang_up(self):
        self.connection.close()
