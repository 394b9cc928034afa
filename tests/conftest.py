import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from holdspace.agents.assessor import Assessor
from holdspace.graph.practice import Coach
from holdspace.models import WEIGHTS
from holdspace.models.chat.cast import Cast
from holdspace.scenarios.loader import find_scenario
from holdspace.scenarios.schema import Scenario
from holdspace.settings import _read
from holdspace.store.database import Database
from holdspace.store.trainees import enrol
from tests.servers import FakeServer

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"

# Two test processes share two cores, where threads that spin while they wait would starve each other.
os.environ.setdefault("OMP_WAIT_POLICY", "passive")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOLDSPACE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def assessor():
    return Assessor()


@pytest.fixture(scope="session")
def corpora_folder():
    folder = ROOT.parent / "shared" / "data"
    if not (folder / "esconv").is_dir():
        pytest.skip("the public corpora are not in ../shared/data")
    return folder


@pytest.fixture
def database(home):
    database = Database(home)
    yield database
    database.close()


@pytest.fixture
def coach(database, assessor):
    coach = Coach(database, assessor)
    yield coach
    coach.close()


@pytest.fixture
def trainee(database):
    return enrol(database, "Sam")


@pytest.fixture
def begin(coach, trainee, home):
    """Start a conversation in a library scenario, or in a file of tests/fixtures, with any keys changed."""

    def start(reference="night-shift.yaml", seed=1, **changes):
        reference = str(FIXTURES / reference) if reference.endswith(".yaml") else reference
        case = Scenario.model_validate(find_scenario(reference, home).model_dump(exclude_unset=True) | changes)
        practice = coach.open(trainee, case, seed)
        practice.begin()
        return practice

    return start


@pytest.fixture
def holdspace():
    """Run the real command. `records` holds its JSON Lines."""

    def run(*arguments, replies=()):
        typed = replies if isinstance(replies, bytes) else "".join(f"{reply}\n" for reply in replies).encode()
        command = [sys.executable, "-m", "holdspace", *map(str, arguments)]
        result = subprocess.run(command, input=typed, capture_output=True, timeout=1500, cwd=ROOT)
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        assert "Traceback" not in result.stderr, result.stderr
        if "--json" in arguments:
            result.records = [json.loads(line) for line in result.stdout.splitlines()]
        return result

    return run


@pytest.fixture
def server():
    server = FakeServer()
    yield server
    server.stop()


@pytest.fixture
def cast(coach):
    """Give roles to models, for the conversations that `begin` starts afterwards."""

    def give(**references):
        coach.cast = Cast.chosen(references)

    return give


@pytest.fixture
def settle(home):
    """Write the `models` part of settings.yaml, before anything has read it."""

    def write(**models):
        home.mkdir(exist_ok=True)
        (home / "settings.yaml").write_text(json.dumps({"models": models}))
        _read.cache_clear()

    return write


@pytest.fixture
def tiny_bert(tmp_path):
    """The folder of a BERT with random weights, which are the same whatever ran before."""
    torch = pytest.importorskip("torch", reason='needs the "train" extra')
    import transformers

    torch.manual_seed(0)
    shape = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
    transformers.BertModel(transformers.BertConfig(**shape)).save_pretrained(folder := tmp_path / "tiny")
    transformers.PreTrainedTokenizerFast(tokenizer_file=str(WEIGHTS / "tokenizer.json")).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def base_model():
    from huggingface_hub import snapshot_download

    files = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
    return Path(snapshot_download("HuggingFaceTB/SmolLM2-135M-Instruct", allow_patterns=files))


@pytest.fixture(scope="session")
def gguf_file(request, tmp_path_factory):
    """SmolLM2-135M-Instruct, converted by Holdspace."""
    pytest.importorskip("llama_cpp", reason='needs the "llm" extra')
    from holdspace.models.gguf.convert import convert

    path = tmp_path_factory.mktemp("gguf") / "smol.gguf"
    convert(request.getfixturevalue("base_model"), path)
    return path
