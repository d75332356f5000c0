"""The owner's TLS certificate, taken up again whenever its files are renewed."""

import logging
import ssl
from pathlib import Path

from appliance.errors import CommandError
from mcp_server.core.household import Household

log = logging.getLogger(__name__)


async def own_certificate(household: Household) -> ssl.SSLContext | None:
    """None if the owner has set none. Raises CommandError if it cannot be used."""
    chain, key = await household.transact(lambda call: (call.setting("tls_certificate"), call.setting("tls_key")))
    return renewing(Path(chain), Path(key or chain)) if chain else None


def renewing(chain: Path, key: Path) -> ssl.SSLContext:
    seen, current = _stamps(chain, key), _load(chain, key)

    def at_handshake(connection: ssl.SSLSocket | ssl.SSLObject, name: str | None, first: object) -> None:
        nonlocal seen, current
        if (stamps := _stamps(chain, key)) != seen:
            seen = stamps
            try:
                current = _load(chain, key)
            except CommandError as error:  # as when only one of the two files has been written yet
                log.warning("Keeping the old certificate. %s", error)
        connection.context = current

    current.sni_callback = at_handshake
    return current


def _load(chain: Path, key: Path) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    for path in (chain, key):
        try:
            path.open("rb").close()
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    try:
        context.load_cert_chain(chain, key, password="")  # or OpenSSL would wait for one on the terminal
    except OSError:
        raise CommandError(f"{chain} and {key} are not a PEM certificate and its own, unencrypted, key.") from None
    return context


def _stamps(*paths: Path) -> list[tuple[int, int]] | None:
    try:
        return [(status.st_mtime_ns, status.st_ino) for status in map(Path.stat, paths)]
    except OSError:
        return None
