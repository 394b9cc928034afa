"""The three agents: the seeker, the exemplar and the assessor."""
