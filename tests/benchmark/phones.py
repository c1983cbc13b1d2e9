"""Phones on bare sockets, light enough to share two cores with the server that they measure."""

import asyncio
import gzip
import re
from dataclasses import dataclass
from html import unescape
from time import perf_counter
from urllib.parse import urlencode

POLL_SECONDS = 2
TRIES = 5
UNANSWERED = (OSError, EOFError)
BOUNDARY = "benchmark"


@dataclass
class Reply:
    status: int
    headers: dict
    text: str
    size: int  # on the wire, headers included
    seconds: float


def _multipart(form, record):
    parts = {f'name="{name}"': value for name, value in form.items()} | {
        'name="record"; filename="a.json"': record
    }
    body = "".join(
        f"--{BOUNDARY}\r\nContent-Disposition: form-data; {name}\r\n\r\n{value}\r\n"
        for name, value in parts.items()
    )
    return f"multipart/form-data; boundary={BOUNDARY}", f"{body}--{BOUNDARY}--\r\n"


class Phone:
    def __init__(self, port):
        self.port, self.cookie, self.streams, self.page = port, "", None, ""
        self.fetched, self.shown = set(), 0
        # When each tap was sent or each piece of news came, and the moment that it brought.
        self.moments = []
        # False for a page under a server that cannot hold polls.
        self.waits = True

    async def ask(self, path, form=None, htmx=True, record=None, retry=False):
        kind, body = (
            _multipart(form, record)
            if record
            else ("application/x-www-form-urlencoded", urlencode(form or {}))
        )
        lines = [f"{'POST' if form else 'GET'} {path} HTTP/1.1", "Host: table.test", "Accept-Encoding: gzip"]
        lines += [f"Cookie: {self.cookie}", *["HX-Request: true"] * htmx, *["X-Retry: 1"] * retry]
        if form:
            lines += [f"Content-Type: {kind}", f"Content-Length: {len(body)}"]
        start = perf_counter()
        async with asyncio.timeout(60):
            if self.streams is None or self.streams[0].at_eof():
                self.hang_up()
                self.streams = await asyncio.open_connection("127.0.0.1", self.port)
            reader, writer = self.streams
            writer.write("\r\n".join([*lines, "", body]).encode())
            head = await reader.readuntil(b"\r\n\r\n")
            status, *fields = head.decode().strip().split("\r\n")
            headers = {name.lower(): value for name, value in (field.split(": ", 1) for field in fields)}
            content = await reader.readexactly(int(headers.get("content-length", 0)))
        seconds = perf_counter() - start
        if headers.get("connection") == "close":
            self.hang_up()
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        text = gzip.decompress(content) if "content-encoding" in headers else content
        code = int(status.split()[1])
        if code >= 400:
            notice = re.findall(rb'class="notice.*?>(.*?)</p>', text, re.DOTALL)
            raise RuntimeError(f"{path} was answered with {code}: {notice or text[:200]}")
        return Reply(code, headers, text.decode(errors="replace"), len(head) + len(content), seconds)

    def hang_up(self):
        if self.streams:
            self.streams[1].close()
        self.streams = None

    async def show(self, path, form=None, htmx=True, retry=False):
        reply = await self.ask(path, form, htmx, retry=retry)
        if reply.status == 200:
            self.page, self.shown = reply.text, perf_counter()
        return reply

    def find(self, pattern):
        return [unescape(found) for found in re.findall(pattern, self.page)]

    @property
    def stamp(self):
        return dict(re.findall(r'name="(csrf|at|on)" value="(.*?)"', self.page))

    @property
    def step(self):
        return self.find('data-step="(.*?)"')[0]

    @property
    def moment(self):
        return re.search('data-screen="([^."]*)', self.page)[1]

    async def poll(self, wait=False):
        return await self.show(self.find('hx-get="([^"]*/poll[^"]*)"')[0] + "&wait=1" * wait)

    async def follow(self, wait=False):
        """Polls, and then sends what the new page would send by itself or at a first look at the card."""
        reply = await self.poll(wait)
        if reply.status == 200:
            self.moments.append((self.shown, self.moment))
            if 'id="looked"' in self.page:
                reply.size += (await self.ask(f"{self.table}/looked", self.stamp)).size
            await read_story(self)
        return reply

    async def keep_following(self, delay):
        """Until it is cancelled, which drops a request on its way."""
        await asyncio.sleep(delay)
        while True:
            began, waits = perf_counter(), self.waits
            try:
                reply = await self.follow(waits)
            except BaseException:
                self.hang_up()
                raise
            if not (waits and (reply.status == 200 or "x-waited" in reply.headers)):
                await asyncio.sleep(began + POLL_SECONDS - perf_counter())

    async def download(self):
        """Fetches what the page needs and this phone lacks. Returns the bytes that took."""
        needs = self.find(r'(?:src|data-playing|<use href|rel="(?:stylesheet|icon|manifest)" href)="([^"#]+)')
        new = [url for url in dict.fromkeys(needs) if url not in self.fetched]
        self.fetched.update(new)
        return sum([(await self.ask(url, htmx=False)).size for url in new])


class Player(Phone):
    async def join(self, table, name):
        self.table = table
        page = await self.show(table, htmx=False)
        return page, await self.show(f"{table}/join", self.stamp | {"name": name})


async def read_story(phone):
    for story in set(phone.find(r'hx-get="(/story/.*?)"')) - phone.fetched:
        phone.fetched.add(story)
        await phone.ask(story)


class Leader(Phone):
    """Plays legal games at random."""

    async def start_table(self, names, rng):
        await self.show("/", htmx=False)
        opened = await self.ask("/tables", self.stamp | {"names": "\n".join(names)})
        self.table, self.rng, self.taps, self.resent = opened.headers["hx-redirect"], rng, 0, 0
        await self.show(self.table, htmx=False)
        return self

    async def press(self, action, do="", **fields):
        """As a page does, it sends an unanswered tap again."""
        sent, form = perf_counter(), self.stamp | {"do": do} | fields
        for attempt in range(TRIES):
            try:
                reply = await self.show(f"{self.table}/{action}", form, retry=attempt > 0)
                break
            except UNANSWERED:
                self.hang_up()
                if attempt == TRIES - 1:
                    raise
                self.resent += 1
        assert reply.status == 200, "a tap is answered with its page, in one round trip"
        self.taps += 1
        self.moments.append((sent, self.moment))
        return reply

    def buttons(self):
        """The label and value of each enabled button that makes a move. Every seat is labelled "seat"."""
        found = re.findall(r"(?s)<button([^>]*)>(.*?)</button>", self.page.partition("</main>")[0])
        return [
            ("seat" if "data-seat" in tag else re.sub("<.*?>", "", label).strip(), unescape(value[1]))
            for tag, label in found
            if " disabled" not in tag and (value := re.search(' value="(.*?)"', tag))
        ]

    async def tap(self, loser=None, picks=("seat", "Nobody")):
        if self.step in ("lobby", "over"):
            return await self.press("deal")
        buttons, votes = self.buttons(), self.find(r'data-vote="(\d+)"')
        moves = [do for label, do in buttons if label.startswith("Next")]
        moves = moves or [do for label, do in buttons if label.startswith(picks)]
        count = {"votes": self.rng.choice(votes) if loser is None else loser} if votes else {}
        return await self.press("tap", self.rng.choice(moves), **count)


class BaselinePhone(Phone):
    def __init__(self, port, table=0):
        super().__init__(port)
        self.table, self.taps = table, 0

    async def tap(self):
        self.taps += 1
        return await self.ask(f"/tap/{self.table}", {"seat": "Ben"})

    async def poll(self):
        return await self.ask(f"/poll/{self.table + 1}")
