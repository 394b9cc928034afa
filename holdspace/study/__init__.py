"""Measuring a trainee before and after practice."""
