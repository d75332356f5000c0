"""Calendar files for tests, and the far ends that serve them on loopback."""

import threading
from contextlib import contextmanager
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer
from wsgiref.simple_server import WSGIRequestHandler, make_server

from mcp_server.features.calendar import occurrences


def event(title, start, end=None, *more, uid=None):
    """Times are in New York, as 20270309T1730."""
    times = [f"{name};TZID=America/New_York:{at}00" for name, at in (("DTSTART", start), ("DTEND", end)) if at]
    return "\n".join(["BEGIN:VEVENT", f"UID:{uid or title}", f"SUMMARY:{title}", *times, *more, "END:VEVENT"])


def ics(*parts):
    return "\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:test", *parts, "END:VCALENDAR", ""])


def bring(home, text, name="family.ics"):
    path = home.folder.parent / name
    path.write_text(text)
    return home.bring(path)


def agenda(home, first="2027-03-01", last="2027-04-30"):
    found = home.transact(lambda call: occurrences(call, date.fromisoformat(first), date.fromisoformat(last)))
    return [
        f"{each.title} {each.start:%m-%d}" + ("" if each.all_day else f" {each.start:%H:%M}-{each.end:%H:%M}")
        for each in found
    ]


@contextmanager
def _running(server):
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        thread.join()
        server.server_close()


class Feed:
    text = ""
    status = 200

    @contextmanager
    def serving(self):
        feed = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(feed.status)
                self.end_headers()
                self.wfile.write(feed.text.encode())

            def log_message(self, *_):
                pass

        with _running(HTTPServer(("127.0.0.1", 0), Handler)) as root:
            self.address = f"{root}/private-s3cret/basic.ics"
            yield self


class Radicale:
    """A real server with one user. `down` and `read_only` stand for what can go wrong between it and Trivet."""

    user, password = "sam", "hunter2-kale"
    down = read_only = False

    @contextmanager
    def serving(self, folder):
        from caldav.davclient import DAVClient
        from radicale import Application, config

        folder.mkdir()
        (folder / "users").write_text(f"{self.user}:{self.password}")
        settings = config.load()
        auth = {"type": "htpasswd", "htpasswd_filename": str(folder / "users"), "htpasswd_encryption": "plain"}
        settings.update({"auth": auth | {"delay": "0"}, "storage": {"filesystem_folder": str(folder)}}, "test")
        radicale = Application(settings)

        def application(request, respond):
            if self.down or (self.read_only and request["REQUEST_METHOD"] in ("PUT", "DELETE")):
                request["wsgi.input"].read(int(request.get("CONTENT_LENGTH") or 0))
                respond("502 Bad Gateway" if self.down else "403 Forbidden", [])
                return []
            return radicale(request, respond)

        class Quiet(WSGIRequestHandler):
            def log_message(self, *_):
                pass

        with (
            _running(make_server("127.0.0.1", 0, application, handler_class=Quiet)) as self.address,
            DAVClient(self.address, username=self.user, password=self.password) as self.client,
        ):
            self.calendar = self.client.principal().make_calendar(name="Family", cal_id="family")
            yield self

    def put(self, name, *events):
        answer = self.client.put(f"{self.calendar.url}{name}.ics", ics(*events), {"Content-Type": "text/calendar"})
        assert answer.status < 300

    @property
    def text(self):
        return self.client.request(str(self.calendar.url)).raw
