"""What the assessor has to beat, fitted on the same training rows."""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression, Ridge

from holdspace.models.embedder import Embedder
from holdspace.training.corpora import Row

Task = Literal["class", "chance", "value"]


def baselines(train: Sequence[Row], held_out: Sequence[Row], task: Task, embedder: Embedder) -> dict[str, Any]:
    """Predictions of the floor (TF-IDF plus frozen MiniLM, under an untuned linear model) and of length alone."""
    tf_idf = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True).fit([row.text for row in train])

    def floor(rows: Sequence[Row]) -> Any:
        vectors = np.array([embedder.vector(row.text) for row in rows])
        return sparse.hstack([tf_idf.transform([row.text for row in rows]), vectors]).tocsr()

    def length(rows: Sequence[Row]) -> Any:
        return np.log1p([[len(row.text.split())] for row in rows])

    predictions = {}
    for name, features in (("floor", floor), ("length alone", length)):
        model = Ridge() if task == "value" else LogisticRegression(max_iter=2000, class_weight="balanced")
        model.fit(features(train), [row.label for row in train])
        inputs = features(held_out)
        predictions[name] = model.predict_proba(inputs)[:, 1] if task == "chance" else model.predict(inputs)
    return predictions
