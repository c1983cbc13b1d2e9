from moderator_app.games.hidden_roles.balance import table
from moderator_app.games.hidden_roles.sets import BUGFIX

HEADINGS = table.headings(BUGFIX)


def markdown_table() -> str:
    return table.markdown_table(BUGFIX)
