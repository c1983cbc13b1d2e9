"""Rows for standard output, progress for standard error."""

import sys

import click


class Report:
    def __init__(self):
        self.missed = []
        click.echo(f"{'Measure':<50} {'Now':>9} {'Release':>9}   Target")

    def row(self, measure, value, limit, unit="", detail="", release=None):
        missed = limit is not None and value > limit
        if missed:
            self.missed.append(measure)
        target = "" if limit is None else f"{f'at most {limit}{unit}':<14} {'MISSED' if missed else 'met'}"
        now, then = ("" if each is None else f"{float(f'{each:.3g}'):g}{unit}" for each in (value, release))
        click.echo(f"{measure:<50} {now:>9} {then:>9}   {target:<22} {detail}".rstrip())

    def ratio(self, measure, seconds, reference, limit, release=None):
        detail = f"{1000 * seconds:.2f} ms against {1000 * reference:.2f} ms"
        self.row(measure, seconds / reference, limit, "×", detail, release and release / reference)


def progress(items, label):
    with click.progressbar(items, label=label, file=sys.stderr) as bar:
        yield from bar
