"""Rows for standard output, progress for standard error."""

import sys

import click


class Report:
    def __init__(self):
        self.missed = []
        click.echo(f"{'Measure':<56} {'Result':>9}   Target")

    def row(self, measure, value, limit, unit="", detail=""):
        missed = limit is not None and value > limit
        if missed:
            self.missed.append(measure)
        target = "" if limit is None else f"{f'at most {limit}{unit}':<14} {'MISSED' if missed else 'met'}"
        result = f"{float(f'{value:.3g}'):g}{unit}"
        click.echo(f"{measure:<56} {result:>9}   {target:<22} {detail}".rstrip())

    def ratio(self, measure, seconds, reference, limit):
        detail = f"{1000 * seconds:.2f} ms against {1000 * reference:.2f} ms"
        self.row(measure, seconds / reference, limit, "×", detail)


def progress(items, label):
    with click.progressbar(items, label=label, file=sys.stderr) as bar:
        yield from bar
