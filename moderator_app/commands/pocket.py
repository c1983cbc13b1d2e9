"""`moderator pocket`: the edition that needs nothing but the leader's phone, as a folder of static files."""

from pathlib import Path

import click
from platformdirs import user_cache_path

from moderator_app.pocket.build import BuildError, folder


@click.command()
@click.argument("target", metavar="DIR", type=click.Path(path_type=Path, file_okay=False))
@click.option(
    "--cache",
    type=click.Path(path_type=Path, file_okay=False),
    default=user_cache_path("moderator", appauthor=False),
    help="Where Pyodide and compiled code are kept between builds.",
)
def pocket(target: Path, cache: Path) -> None:
    """Write the pocket edition into DIR, for any static HTTPS host. Needs Node.js."""
    try:
        size = folder.write(target, cache.absolute(), lambda step: click.echo(f"{step}…", err=True))
    except BuildError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename or target}: {error.strerror}.") from None
    click.echo(
        f"Wrote {target}. A first visit downloads {size / 1e6:.1f} MB. Publish it over HTTPS, under any path."
    )
