"""Holdspace: rehearse supporting someone in distress."""
