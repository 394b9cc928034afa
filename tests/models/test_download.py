import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from holdspace.errors import HoldspaceError
from holdspace.models.download import download


@pytest.fixture
def hub():
    """Sends at most `most` bytes a request, and then drops the connection."""
    state = SimpleNamespace(body=bytes(range(256)) * 40, most=10**9, starts=[], digest=None)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            start, digest = int(self.headers.get("Range", "bytes=0-")[6:-1]), hashlib.sha256(state.body).hexdigest()
            state.starts.append(start)
            self.send_response(404 if "missing" in self.path else 206 if start else 200)
            self.send_header("Content-Length", str(len(state.body) - start))
            self.send_header("ETag", digest)
            self.send_header("X-Linked-ETag", f'"{state.digest or digest}"')
            self.end_headers()
            self.wfile.write(state.body[start : start + state.most])

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        state.url = f"http://127.0.0.1:{server.server_port}/model"
        yield state
        server.shutdown()


def interrupted(hub, path):
    hub.most = 1000
    with pytest.raises(HoldspaceError, match="again to resume"):
        download(hub.url, path)
    assert not path.exists()
    hub.most = 10**9


def test_an_interrupted_download_resumes(hub, tmp_path):
    interrupted(hub, tmp_path / "m")
    assert download(hub.url, tmp_path / "m").read_bytes() == hub.body
    assert hub.starts == [0, 1000, 2000, 3000]
    assert [path.name for path in tmp_path.iterdir()] == ["m"]


def test_a_file_that_changed_meanwhile_starts_again(hub, tmp_path):
    interrupted(hub, tmp_path / "m")
    hub.body = hub.body[::-1]
    assert download(hub.url, tmp_path / "m").read_bytes() == hub.body


def test_a_damaged_or_missing_file_is_named(hub, tmp_path):
    hub.digest = "0" * 64
    with pytest.raises(HoldspaceError, match="damaged"):
        download(hub.url, tmp_path / "m")
    with pytest.raises(HoldspaceError, match="not there"):
        download(f"{hub.url}/missing", tmp_path / "m")
    assert not (tmp_path / "m").exists()
