"""A room's standings as a spreadsheet."""

from django.http import HttpRequest, HttpResponse

from core import spreadsheets
from games.races.standings import Row

COLUMNS = ("place", "name", "points", "rounds_won")


def download(request: HttpRequest, rows: list[Row]) -> HttpResponse:
    separator = spreadsheets.separator_for(request)
    cells = ([getattr(row, column) for column in COLUMNS] for row in rows)
    content = spreadsheets.header(COLUMNS, separator) + spreadsheets.lines(cells, separator)
    headers = {"Content-Disposition": 'attachment; filename="results.csv"'}
    return HttpResponse(content, "text/csv; charset=utf-8", headers=headers)
