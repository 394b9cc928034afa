"""`holdspace doctor`: what is wrong with an installation, and how to mend it."""

import typer

from holdspace.cli.console import AsJson, emit, say


def doctor(as_json: AsJson = False) -> None:
    """Check this installation and its data folder. Changes nothing, and exits with 1 if something is broken."""
    from holdspace.cli.diagnosis import diagnose

    failed = False
    for finding in diagnose():
        failed |= finding.status == "problem"
        if as_json:
            emit(finding)
        else:
            say(f"{finding.status:<8} {finding.check}: {finding.detail}".replace("\n", "\n" + " " * 9))
    raise typer.Exit(failed)
