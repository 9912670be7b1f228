"""An authenticator app, and setting one up as a player does."""

import base64
import re
import time

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP

from tests.factories import PASSWORD


def code_of(key):
    return TOTP(base64.b32decode(key), 6, SHA1(), 30).generate(int(time.time())).decode()


def set_up_app(client):
    """Gives the app's key and the recovery codes."""
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    key = re.search(r'id="key"[^>]*>(\w+)', client.get("/accounts/2fa/totp/activate/").text)[1]
    page = client.post("/accounts/2fa/totp/activate/", {"code": code_of(key)}, follow=True)
    return key, re.findall(r">(\d{8})</code>", page.text)
