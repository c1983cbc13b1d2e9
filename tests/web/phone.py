"""A phone without a browser: it reads the page that it was sent and presses its buttons."""

from urllib.parse import urlsplit

from bs4 import BeautifulSoup


class Phone:
    def __init__(self, app, language="en", address="127.0.0.1"):
        self.client = app.test_client()
        self.options = {
            "base_url": "http://table.test",
            "environ_base": {"REMOTE_ADDR": address, "HTTP_ACCEPT_LANGUAGE": language},
        }
        self.path = "/"

    def get(self, path, **more):
        """A request on the side, which leaves the page as it is."""
        return self.client.get(path, **self.options, **more)

    def open(self, path=None):
        self.path = path or self.path
        return self._show(self.get(self.path))

    def post(self, path, fields, htmx=True, headers=None):
        headers = ({"HX-Request": "true"} if htmx else {}) | (headers or {})
        return self._show(self.client.post(path, data=fields, headers=headers, **self.options))

    def poll(self):
        """True if there was news."""
        reply = self.get(self.page.select_one("#poll")["hx-get"], headers={"HX-Request": "true"})
        if reply.status_code == 204 and "HX-Redirect" not in reply.headers:
            return False
        self._show(reply)
        return True

    def button(self, label):
        """The first enabled button with this value, seat or start of a label."""
        for button in self.page.select("button:not([disabled]):not([type=button])"):
            words = button.get("aria-label") or button.get_text(" ", strip=True)
            if label in (button.get("value"), button.get("data-seat")) or words.startswith(label):
                return button
        raise LookupError(f"no button {label!r} at step {self.step!r}: {self.text}")

    def form(self, label, **typed):
        """The path and the fields that pressing a button would send."""
        button = self.button(label)
        form = self.page.find(id=button["form"]) if button.get("form") else button.find_parent("form")
        fields = {f["name"]: f.get("value", "") for f in form.select("input[name]:not([type=checkbox])")}
        pressed = {button["name"]: button["value"]} if button.get("name") else {}
        return form["action"], fields | pressed | typed

    def tap(self, label, **typed):
        return self.post(*self.form(label, **typed))

    def send(self, action, do="", **typed):
        """A form that the page may not offer, with this phone's true token and position."""
        stamp = {f["name"]: f["value"] for f in self.page.select("[name=csrf], [name=at], [name=on]")}
        return self.post(f"{self.table}/{action}", stamp | {"do": do} | typed)

    def undo(self):
        """Through its question, if it asks one."""
        return self.tap(self.page.select_one("button[value^='undo:']")["value"])

    @property
    def table(self):
        return "/".join(self.path.split("/")[:3])

    @property
    def step(self):
        return self.page.main.get("data-step")

    @property
    def text(self):
        return self.page.get_text(" ", strip=True)

    @property
    def notice(self):
        notice = self.page.select_one(".notice")
        return notice and notice.get_text(strip=True)

    @property
    def role(self):
        face = self.page.select_one("[data-role]")
        return face and face["data-role"]

    @property
    def seats(self):
        return [seat["data-seat"] for seat in self.page.select("main [data-seat]")]

    def _show(self, reply):
        if target := reply.headers.get("HX-Redirect") or reply.headers.get("Location"):
            return self.open(urlsplit(target).path)
        self.reply, self.status = reply, reply.status_code
        if reply.mimetype == "text/html" and reply.status_code != 204:
            self.html = reply.text
            self.page = BeautifulSoup(self.html, "html.parser")
        return self


def start_table(app, names, game="bugfix", **phone):
    leader = Phone(app, **phone).open("/" if game == "bugfix" else f"/new/{game}")
    fields = {f["name"]: f["value"] for f in leader.page.select("form[action='/tables'] input")}
    return leader.post("/tables", fields | {"names": "\n".join(names)})


def join(app, leader, names):
    players = {name: Phone(app).open(leader.table).tap("Join", name=name) for name in names}
    leader.open()
    return players
