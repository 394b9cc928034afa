"""`holdspace study`: a pre/post study from consent to report."""

import typer

from holdspace.cli.study import cohort, designing, raters, reporting, running

app = typer.Typer(help="Run a pre/post study. See docs/studies.md.", no_args_is_help=True)
for command in (designing.init, designing.power, designing.enrol):
    app.command()(command)
app.command("enroll", hidden=True)(designing.enrol)
for step in (
    running.run,
    running.pack,
    running.results,
    running.merge,
    running.withdraw,
    running.rescore,
    running.simulate,
):
    app.command()(step)
app.add_typer(raters.app, name="raters")
for view in (
    cohort.status,
    cohort.cohort,
    cohort.read,
    cohort.flagged,
    reporting.report,
    reporting.export,
    reporting.analyze,
):
    app.command()(view)
app.command("analyse", hidden=True)(reporting.analyze)
