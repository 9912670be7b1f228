"""The key by which push services know this site, and those that browsers give."""

import base64
import binascii

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from social.push.models import SigningKey

AUTH_BYTES, POINT_BYTES = 16, 65


def own() -> Vapid:
    """Made the first time that it is asked for. A new one would end every subscription."""
    row = SigningKey.objects.first()
    row = row or SigningKey.objects.get_or_create(pk=1, defaults={"pem": _new_pem()})[0]
    return Vapid.from_pem(row.pem.encode())


def public() -> str:
    point = own().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return _encoded(point)


def of_browser(p256dh: str, auth: str) -> dict[str, str] | None:
    """None unless a message can be encrypted with them."""
    try:
        point, secret = (base64.urlsafe_b64decode(f"{each}==") for each in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except (ValueError, binascii.Error):
        return None
    is_whole = (len(point), len(secret)) == (POINT_BYTES, AUTH_BYTES)
    return {"p256dh": _encoded(point), "auth": _encoded(secret)} if is_whole else None


def _encoded(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def _new_pem() -> str:
    (key := Vapid()).generate_keys()
    return str(key.private_pem().decode())
