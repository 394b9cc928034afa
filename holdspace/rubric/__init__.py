"""How readings become scores and feedback: the five metrics, skills, the risk protocol and their wording."""
