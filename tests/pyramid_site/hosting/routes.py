"""This application's rows of the table in ``tests/safety/routes.py``."""

from pyramid_site.hosting import texts
from tests.safety.rows import get, post

OWNER_ONLY = (302, 302, 302, 302, 403, 302)
ROWS = [
    get("/terms"),
    get("/admin/texts/", OWNER_ONLY),
    post("/admin/texts/", OWNER_ONLY, announcement="Hello"),
    post("/admin/accounts/user/{user}/reset/", OWNER_ONLY, reason="Forgot"),
]


def prepare(site):
    texts.save({"announcement": "<script>alert(1)</script>", "terms": "<style>p {}</style>"})
