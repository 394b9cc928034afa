"""The command line, one module a command. Commands import models and the graph only when they run."""
