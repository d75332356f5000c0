"""A Bedrock API key travels only over TLS, so this far end has a certificate of its own."""

import ipaddress
import ssl
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.kit.fake_model import FakeModel, says
from tests.kit.household import OWNER

pytest_plugins = ["tests.kit.fake_model"]


@pytest.fixture
def secure(tmp_path, monkeypatch):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=loopback")
    now, day = datetime.now(UTC), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    (tmp_path / "certificate").write_bytes(certificate.public_bytes(pem))
    (tmp_path / "key").write_bytes(key.private_bytes(pem, form, serialization.NoEncryption()))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "certificate", tmp_path / "key")
    monkeypatch.setenv("AWS_CA_BUNDLE", str(tmp_path / "certificate"))
    with FakeModel(tls) as fake:
        yield fake.switch_on(monkeypatch)


@pytest.mark.parametrize("where", ["setting", "variable"])
def test_an_api_key_is_sent_as_a_bearer_token(secure, home, monkeypatch, where):
    if where == "setting":
        home.call("set_setting", OWNER, name="bedrock_api_key", value="dummy-key")
    else:
        monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", "dummy-key")
    secure.will(says("It is the air."))
    assert home.say("why is the sky blue") == "It is the air."
    assert secure.requests[0].headers["Authorization"] == "Bearer dummy-key"


def test_an_api_key_is_never_sent_in_the_clear(bedrock, home):
    home.call("set_setting", OWNER, name="bedrock_api_key", value="dummy-key")
    assert home.turn("why is the sky blue").engine == "rules"
    assert "HTTPS" in home.call("get_model_status").speech
    assert not bedrock.requests
