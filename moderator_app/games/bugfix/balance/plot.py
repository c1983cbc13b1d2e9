from moderator_app.games.hidden_roles.balance import plot
from moderator_app.games.hidden_roles.sets import BUGFIX

WIDTH, HEIGHT, COLUMN = plot.WIDTH, plot.HEIGHT, plot.COLUMN
LEFT, RIGHT, TOP, BOTTOM = plot.LEFT, plot.RIGHT, plot.TOP, plot.BOTTOM
INK, GRID, BAND, SERIES, TITLE = plot.INK, plot.GRID, plot.BAND, plot.SERIES, plot.TITLE


def svg_plot() -> str:
    return plot.svg_plot(BUGFIX)
