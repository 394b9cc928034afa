import pytest

from holdspace.models import WEIGHTS
from holdspace.models.embedder import Embedder
from holdspace.training.lines import built_in_lines


@pytest.mark.parametrize("model", ["embedder", "matcher"])
def test_the_shipped_vectors_are_the_models_own(model):
    embedder, lines = Embedder(WEIGHTS, model), sorted(built_in_lines()[model])
    assert all(map(embedder.is_ready, lines)), "Run: holdspace train vectors --out holdspace/models/weights"
    for line in lines[::40]:
        assert embedder.vector(line) == pytest.approx(embedder.computed(line), abs=2e-4)
