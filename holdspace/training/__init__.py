"""Corpora, fitting and evaluation. Nothing here is needed to practise."""
