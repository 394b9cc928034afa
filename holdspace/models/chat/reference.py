"""How a user names a model."""

import ipaddress
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from holdspace.errors import InputError
from holdspace.settings import data_folder

EMBEDDED = ("embedded", "none", "off")
_FORMS = "Give a .gguf file, hf:OWNER/REPO/FILE, or http(s)://HOST/v1#MODEL."
_HUB_PART = re.compile(r"\w[\w.+-]*")


@dataclass(frozen=True)
class File:
    path: Path
    hub: tuple[str, str] | None = None  # the repository and the file that it is downloaded from

    @property
    def name(self) -> str:
        return self.path.name

    def __str__(self) -> str:
        return f"hf:{'/'.join(self.hub)}" if self.hub else str(self.path)


@dataclass(frozen=True)
class Server:
    url: str
    model: str

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def name(self) -> str:
        return f"{self.model} at {self.host}"

    @property
    def on_this_computer(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            return ipaddress.ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"

    def __str__(self) -> str:
        return f"{self.url}#{self.model}"


Reference = File | Server


def models_folder() -> Path:
    return data_folder() / "models"


def parse_reference(text: str, beside: Path = Path()) -> Reference:
    """A relative path starts from `beside`."""
    text = text.strip()
    if text.lower().startswith(("http://", "https://")):
        return _server(text)
    if text.lower().startswith("hf:"):
        parts = hub_parts(text)
        if len(parts) < 3 or not parts[-1].lower().endswith(".gguf"):
            raise InputError(f'"{text}" names no .gguf file. {_FORMS} To convert a model: holdspace model setup REF')
        return File(models_folder().joinpath("downloads", *parts), ("/".join(parts[:2]), "/".join(parts[2:])))
    path = (beside / Path(text).expanduser()).absolute()
    if "://" in text or not (path.suffix.lower() == ".gguf" or path.is_file()):
        raise InputError(f'"{text}" is not a model. {_FORMS}')
    return File(path)


def hub_parts(text: str) -> list[str]:
    parts = text.strip()[3:].strip("/").split("/")
    if len(parts) < 2 or not all(map(_HUB_PART.fullmatch, parts)):
        raise InputError(f'"{text}" is not a Hugging Face name. Write it as hf:OWNER/REPO/FILE.')
    return parts


def _server(text: str) -> Server:
    try:
        parts = urlsplit(text)
        parts.port  # noqa: B018 - raises for a port that is no number
    except ValueError:
        raise InputError(f"The server's address can't be read. {_FORMS}") from None
    if "@" in parts.netloc or parts.query:  # not echoed, since it may hold a key
        raise InputError("A server's address can't hold a password or a query. Put a key in HOLDSPACE_API_KEY.")
    if not parts.hostname or not parts.fragment.strip():
        raise InputError(f'"{text}" needs a host and a model\'s name, as in http://localhost:11434/v1#llama3.2.')
    path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return Server(f"{parts.scheme}://{parts.netloc}{path}", unquote(parts.fragment).strip())
