"""`moderator recover`: a way back in for a leader who has neither the phone nor the code."""

from datetime import datetime

import click
from sqlalchemy import select

from moderator_app.commands.storage import opened_storage
from moderator_app.storage.models import Table, db
from moderator_app.tables import codes

RECENT = 20


@click.command()
@click.argument("code", required=False)
def recover(code: str | None) -> None:
    """Print the recovery code of the table CODE. Without one, list the latest tables."""
    with opened_storage():
        if code is None:
            for each in db.session.scalars(select(Table).order_by(Table.touched.desc()).limit(RECENT)):
                when = datetime.fromtimestamp(each.touched)
                click.echo(f"{each.code}  {when:%Y-%m-%d %H:%M}  {each.title or ', '.join(each.names[:5])}")
            click.echo("Run `moderator recover CODE` for one table's recovery code.")
            return
        table = db.session.get(Table, codes.tidy(code))
        if table is None:
            raise click.ClickException(f"No table has the code {code}. `moderator recover` lists the latest.")
        click.echo(codes.grouped(codes.recovery_code(table.code, table.leader)))
        click.echo("On the new phone, open the app and type this under “Have a code?”.", err=True)
