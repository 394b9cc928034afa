"""A study's statistics, its report and its exports."""
