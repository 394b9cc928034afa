"""MindHeal's two classifiers on ESConv openings: TF-IDF with MultinomialNB for emotion, RandomForest for problem."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB

from holdspace.models.classifiers import opening_of
from holdspace.models.hmm import DISTRESSED
from holdspace.text import words
from holdspace.training.corpora import Chat

# ESConv's other problems have under 30 conversations each.
PROBLEMS = ("ongoing depression", "job crisis", "breakup with partner", "problems with friends", "academic pressure")


@dataclass(frozen=True)
class Fitted:
    vectorizer: TfidfVectorizer
    emotion: MultinomialNB
    problem: RandomForestClassifier


def fit_classifiers(chats: list[Chat], seed: int = 0) -> Fitted:
    """Each conversation is seen three ways: its written situation, its opening, and the two together."""
    samples = []
    for chat in chats:
        opening = opening_of(chat.seeker_turns)
        samples += [(text, chat) for text in (chat.situation, opening, f"{chat.situation} {opening}")]
    vectorizer = TfidfVectorizer(analyzer=_content_words, min_df=7).fit([text for text, _ in samples])
    feelings = [(text, chat.emotion) for text, chat in samples if chat.emotion in DISTRESSED]
    problems = [(text, chat.problem) for text, chat in samples if chat.problem in PROBLEMS]
    emotion, problem = MultinomialNB(alpha=1.0), RandomForestClassifier(200, min_samples_leaf=2, random_state=seed)
    for model, labelled in ((emotion, feelings), (problem, problems)):
        model.fit(vectorizer.transform([text for text, _ in labelled]), [label for _, label in labelled])
    return Fitted(vectorizer, emotion, problem)


def save_classifiers(fitted: Fitted, folder: Path) -> None:
    trees = [estimator.tree_ for estimator in fitted.problem.estimators_]
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])

    def children(side: str) -> np.ndarray:
        own = [np.where(tree.children_left < 0, np.arange(tree.node_count), getattr(tree, side)) for tree in trees]
        return np.concatenate([nodes + root for nodes, root in zip(own, roots, strict=True)]).astype(np.int32)

    np.savez_compressed(
        folder / "classifiers.npz",
        vocabulary=fitted.vectorizer.get_feature_names_out().astype(str),
        idf=fitted.vectorizer.idf_,
        emotions=fitted.emotion.classes_.astype(str),
        emotion_prior=fitted.emotion.class_log_prior_,
        emotion_words=fitted.emotion.feature_log_prob_,
        problems=fitted.problem.classes_.astype(str),
        roots=roots,
        left=children("children_left"),
        right=children("children_right"),
        feature=np.concatenate([np.maximum(tree.feature, 0) for tree in trees]).astype(np.int32),
        threshold=np.concatenate([tree.threshold for tree in trees]),
        votes=np.concatenate([tree.value[:, 0] * (tree.children_left < 0)[:, None] for tree in trees]).astype(
            np.float32
        ),
    )


def _content_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in ENGLISH_STOP_WORDS]
