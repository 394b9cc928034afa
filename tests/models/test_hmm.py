from itertools import product

import numpy as np
import pytest

from holdspace.models import WEIGHTS
from holdspace.models.classifiers import Classifiers
from holdspace.models.hmm import STATES, EmotionHMM

TURNS = ["I am so angry and mad.", "Maybe I will try that idea.", "Thank you, that was helpful. Bye!"]


def test_forward_and_viterbi_agree_with_enumerating_every_path():
    hmm = EmotionHMM.load(WEIGHTS)
    evidence, moves = hmm.evidence(TURNS), np.log(hmm.transitions)
    chances = {
        (a, b, c): np.log(hmm.start[a]) + moves[a, b] + moves[b, c] + evidence[[0, 1, 2], [a, b, c]].sum()
        for a, b, c in product(range(len(STATES)), repeat=3)
    }
    assert hmm.forward(evidence)[1] == pytest.approx(np.logaddexp.reduce(list(chances.values())))
    assert hmm.decode(TURNS) == [STATES[state] for state in max(chances, key=chances.get)]


def test_the_fitted_states_mean_what_their_names_say():
    assert EmotionHMM.load(WEIGHTS).decode(TURNS) == ["anger", "hope", "relief"]


def test_the_classifiers_read_an_opening():
    classifiers = Classifiers(WEIGHTS)
    assert classifiers.problem("My girlfriend broke up with me and I miss our relationship.") == "breakup with partner"
    assert classifiers.emotion("I'm so anxious and worried about my exams.") == "anxiety"
