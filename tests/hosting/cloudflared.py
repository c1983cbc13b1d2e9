"""Stands in for cloudflared. It logs as that does and forwards nothing: tests use the server's port."""

import os
import sys
import time
from pathlib import Path

_program, command, *options = sys.argv
given = dict(zip(options[::2], options[1::2], strict=True))
assert command == "tunnel"
assert Path(given["--config"]).read_text()

starts = Path(os.environ["MODERATOR_DATA_DIR"], "tunnels")
with starts.open("a") as file:
    file.write(f"{os.getpid()} {given['--url']}\n")
print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
if "OFFLINE" in os.environ:
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
number = len(starts.read_text().splitlines())
print(f"INF |  https://start-{number}.trycloudflare.com     |", file=sys.stderr)
print("ERR Request failed dest=https://start-1.trycloudflare.com/k/BCDFGHJKLM", file=sys.stderr, flush=True)
time.sleep(300)
