"""The phone's static site: its page, its app manifest, and the sandbox for its cards. It holds no household data."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from aiohttp import web

from appliance.screen.access import MODULES, PHONE
from appliance.screen.files import PAGE, fixed, served_from
from appliance.screen.sandbox import CARD_POLICY, PROXY
from mcp_server.core.ui.cards import SHARED

FOLDER = Path(__file__).with_name("phone")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; frame-src 'self'; frame-ancestors 'none'; base-uri 'none'; "
    "form-action 'none'"
)
# A second port would need a second certificate, or a second rule in a proxy. This way the frame has no origin at all.
SANDBOX_POLICY = f"sandbox allow-scripts; {CARD_POLICY}; frame-ancestors 'self'"


def routes() -> Iterator[web.RouteDef]:
    files = {f"{PHONE}{path.name}": path for path in served_from(FOLDER)}
    files |= {f"{MODULES}{path.name}": path for path in (*served_from(PAGE), SHARED / "tokens.css")}
    files[PHONE] = FOLDER / "index.html"
    worker = files.pop(f"{PHONE}worker.js")
    headers = {"Content-Security-Policy": POLICY}
    for address, path in files.items():
        yield web.get(address, fixed(path.read_bytes(), path.suffix, headers))
    edition = hashlib.sha256(b"".join(path.read_bytes() for path in files.values())).hexdigest()[:16]
    script = f"const KEPT = {json.dumps({'edition': edition, 'addresses': list(files)})};\n".encode()
    yield web.get(f"{PHONE}worker.js", fixed(script + worker.read_bytes(), ".js", headers))
    framed = {"Content-Security-Policy": SANDBOX_POLICY, "X-Frame-Options": "SAMEORIGIN"}
    yield web.get(f"{PHONE}sandbox/", fixed(PROXY.read_bytes(), ".html", framed))
