"""Downloads that show progress and resume. huggingface_hub's own start again after an interruption."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

import httpx
from huggingface_hub import hf_hub_url, try_to_load_from_cache
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]
from tqdm import tqdm

from holdspace.errors import HoldspaceError
from holdspace.models.chat.reference import models_folder
from holdspace.models.gguf.checkpoint import read_json

_ATTEMPTS = 3


class NotThere(HoldspaceError):
    pass


def download(url: str, path: Path, headers: dict[str, str] | None = None) -> Path:
    """`path` appears only once it is whole. Until then the bytes are kept beside it, for the next try."""
    if path.exists():
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    for attempt in range(1, _ATTEMPTS + 1):
        try:
            _continue(url, path, headers or {})
            break
        except httpx.HTTPError as error:
            if attempt == _ATTEMPTS:
                raise HoldspaceError(f"Can't download {url}: {error}. Run this again to resume.") from error
    return path


def from_hub(repository: str, file: str) -> Path:
    path = models_folder() / "downloads" / repository / file
    if not path.exists() and isinstance(cached := try_to_load_from_cache(repository, file), str):
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):  # on another disk, it is downloaded
            path.hardlink_to(Path(cached).resolve())
    return download(hf_hub_url(repository, file), path, build_hf_headers())


def checkpoint(name: str) -> Path:
    """The folder of a model's safetensors, given as a folder or as a Hugging Face name."""
    if (folder := Path(name).expanduser()).is_dir():
        return folder.absolute()
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name):
        raise HoldspaceError(f'"{name}" is neither a folder nor a Hugging Face name such as OWNER/REPO.')
    folder = from_hub(name, "config.json").parent
    for file in ("tokenizer.json", "tokenizer_config.json"):
        from_hub(name, file)
    if (
        "chat_template" not in read_json(folder / "tokenizer_config.json")
        and read_json(folder / "config.json").get("model_type") == "llama"
    ):
        from_hub(name, "chat_template.jinja")
    index = "model.safetensors.index.json"
    try:
        from_hub(name, index if (folder / index).exists() else "model.safetensors")
    except NotThere:
        from_hub(name, index)
    if (folder / index).exists():
        for shard in sorted(set(read_json(folder / index)["weight_map"].values())):
            from_hub(name, Path(shard).name)
    return folder


def _continue(url: str, path: Path, headers: dict[str, str]) -> None:
    part, stamp = path.with_name(f"{path.name}.part"), path.with_name(f"{path.name}.etag")
    had = part.stat().st_size if part.exists() and stamp.exists() else 0
    headers = headers | {"Accept-Encoding": "identity"} | ({"Range": f"bytes={had}-"} if had else {})
    with httpx.stream("GET", url, headers=headers, follow_redirects=True, timeout=60) as response:
        if response.status_code in (401, 403, 404):
            raise NotThere(
                f"{url} is not there, or not open to you ({response.status_code}). Check the name. "
                "For a gated model, accept its terms and set HF_TOKEN."
            )
        version = response.headers.get("ETag", "")
        if had and (response.status_code == 416 or (response.is_success and version != stamp.read_text())):
            part.unlink()  # the file has changed since
            return _continue(url, path, {key: value for key, value in headers.items() if key != "Range"})
        response.raise_for_status()
        stamp.write_text(version)
        had = had if response.status_code == 206 else 0
        total = had + int(response.headers.get("Content-Length", 0)) or None
        with (
            part.open("ab" if had else "wb") as file,
            tqdm(desc=path.name, initial=had, total=total, unit="B", unit_scale=True, delay=0.2) as bar,
        ):
            for chunk in response.iter_bytes():
                bar.update(file.write(chunk))
    _verify(part, [earlier.headers.get("X-Linked-ETag", "").strip('"') for earlier in (*response.history, response)])
    part.replace(path)
    return stamp.unlink()


def _verify(part: Path, tags: list[str]) -> None:
    """The hub tags a large file with its SHA-256."""
    if expected := next((tag for tag in tags if re.fullmatch("[0-9a-f]{64}", tag)), None):
        with part.open("rb") as file:
            whole = hashlib.file_digest(file, "sha256").hexdigest() == expected
        if not whole:
            part.unlink()
            raise HoldspaceError(f"{part.stem} arrived damaged, and has been deleted. Run this again.")
