import hashlib
import json
import random
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from appliance.models import ModelError, catalogue, models_folder
from appliance.models.catalogue import HubFile
from appliance.models.install import install, install_files, is_installed

WEIGHTS = random.Random(0).randbytes(30_000)
FILE = HubFile("maker/model", "onnx/weights.onnx", len(WEIGHTS), hashlib.sha256(WEIGHTS).hexdigest())


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, wanted = self.server, self.headers["Range"]
        hub.requests.append(wanted)
        body = hub.files.get(self.path.rsplit("/", 1)[1])
        if body is None or len(hub.requests) > hub.fails_after:
            self.send_error(404 if body is None else 503)
            return
        start = int(wanted.removeprefix("bytes=").rstrip("-")) if wanted and hub.resumes else 0
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body) - start))
        self.end_headers()
        self.wfile.write(body[start:][: hub.cuts_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.requests = {"weights.onnx": WEIGHTS}, []
        server.cuts_at, server.fails_after, server.resumes = None, 100, True
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setattr("appliance.models.download.RETRY_AFTER_SECONDS", (0, 0))
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_a_download_that_keeps_being_cut_is_resumed(hub, tmp_path):
    hub.cuts_at = 12_000
    install_files(tmp_path, [FILE])
    assert hub.requests == [None, "bytes=12000-", "bytes=24000-"]
    assert (tmp_path / "weights.onnx").read_bytes() == WEIGHTS


def test_a_cut_file_is_not_taken_for_whole_and_the_next_run_carries_on(hub, tmp_path):
    hub.cuts_at, hub.fails_after = 12_000, 1
    with pytest.raises(ModelError, match="what has arrived is kept"):
        install_files(tmp_path, [FILE])
    assert [path.name for path in tmp_path.iterdir()] == ["weights.onnx.part"]
    hub.cuts_at, hub.fails_after = None, 100
    install_files(tmp_path, [FILE])
    assert hub.requests[-1] == "bytes=12000-"
    assert is_installed(tmp_path)


@pytest.mark.parametrize(
    ("left", "resumes"),
    [(b"rubbish", True), (WEIGHTS * 2, True), (WEIGHTS[:99], False)],
    ids=["spoilt", "too long", "no ranges"],
)
def test_a_piece_that_cannot_be_resumed_is_started_again(hub, tmp_path, left, resumes):
    hub.resumes = resumes
    (tmp_path / "weights.onnx.part").write_bytes(left)
    install_files(tmp_path, [FILE])
    assert (tmp_path / "weights.onnx").read_bytes() == WEIGHTS


def test_the_wrong_content_is_thrown_away(hub, tmp_path):
    hub.files["weights.onnx"] = WEIGHTS[::-1]
    with pytest.raises(ModelError, match="checksum"):
        install_files(tmp_path, [FILE])
    assert not list(tmp_path.iterdir())


def test_a_file_damaged_later_is_noticed_and_replaced(hub, tmp_path):
    install_files(tmp_path, [FILE])
    (tmp_path / "weights.onnx").write_bytes(WEIGHTS[::-1])
    assert not is_installed(tmp_path)
    install_files(tmp_path, [FILE])
    assert (tmp_path / "weights.onnx").read_bytes() == WEIGHTS


def test_a_file_the_hub_lacks_is_named(hub, tmp_path):
    with pytest.raises(ModelError, match=r"model_quantized\.onnx answered 404"):
        install(tmp_path)


def test_with_everything_installed_nothing_is_asked_for(hub):
    install(models_folder())
    assert hub.requests == []


def test_a_whisper_without_this_releases_adaptation_is_fetched_again_and_works_until_then(hub, tmp_path):
    for name in (catalogue.MINILM, catalogue.DEFAULT_VOICE):
        (tmp_path / name).symlink_to(models_folder() / name)
    hub.files["config.json"] = b"{}"
    install_files(
        tmp_path / "whisper-base", [HubFile("maker/model", "config.json", 2, hashlib.sha256(b"{}").hexdigest())]
    )
    del hub.files["config.json"]
    with pytest.raises(ModelError, match=r"whisper-base.*404"):
        install(tmp_path)
    assert is_installed(tmp_path / "whisper-base")


def test_another_voice_is_checked_against_its_publishers_index(hub, tmp_path):
    for name in (catalogue.MINILM, "whisper-base"):
        (tmp_path / name).symlink_to(models_folder() / name)
    facts = {"size_bytes": len(WEIGHTS), "md5_digest": hashlib.md5(WEIGHTS).hexdigest()}
    hub.files["voices.json"] = json.dumps({"en_GB-cook-low": {"files": {"en/weights.onnx": facts}}}).encode()
    install(tmp_path, voice="en_GB-cook-low")
    assert (tmp_path / "en_GB-cook-low" / "weights.onnx").read_bytes() == WEIGHTS
    with pytest.raises(ModelError, match="voices are: en_GB-cook-low"):
        install(tmp_path, voice="en_GB-chef-low")
    with pytest.raises(ModelError, match="not the name of a Piper voice"):
        install(tmp_path, voice="../elsewhere")


def test_the_folder_can_be_chosen(monkeypatch, tmp_path):
    monkeypatch.setenv("TRIVET_MODELS", str(tmp_path))
    assert models_folder() == tmp_path
