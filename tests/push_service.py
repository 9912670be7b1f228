"""A push service on loopback, over HTTPS. It checks the sender, and decrypts as a browser would."""

import base64
import json
import secrets
import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import trustme
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

HANG = "hang"


def _text(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class Device:
    def __init__(self, endpoint):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _text(point), "auth": _text(self.auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.answers = []
        """For the next requests: each a status, ``HANG``, or an address to redirect to."""
        self.requests, self.received = [], []

    @property
    def titles(self):
        return [each["title"] for each in self.received]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        device = self.server.devices[self.path]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        device.requests.append(self.headers)
        answer = device.answers.pop(0) if device.answers else 201
        if not Vapid.verify(self.headers["Authorization"]):
            answer = 403
        if answer in (201, HANG):
            text = http_ece.decrypt(body, private_key=device.key, auth_secret=device.auth)
            device.received.append(json.loads(text))
        if answer == HANG:
            self.server.closing.wait()
            return
        self.send_response(answer if isinstance(answer, int) else 307)
        self.send_header("Location", str(answer))
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self, authority):
        super().__init__(("127.0.0.1", 0), Handler)
        self.devices, self.closing, self.connections = {}, threading.Event(), 0
        self.host = f"127.0.0.1:{self.server_port}"
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(tls)
        self.socket = tls.wrap_socket(self.socket, server_side=True)

    def get_request(self):
        self.connections += 1
        return super().get_request()

    def device(self):
        path = f"/push/{secrets.token_urlsafe()}"
        self.devices[path] = Device(f"https://{self.host}{path}")
        return self.devices[path]


@contextmanager
def push_services(folder, count=1):
    """Gives the file of their authority, and then each service."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(trusted := folder / "push-authority.pem")
    services = [PushService(authority) for _ in range(count)]
    for each in services:
        threading.Thread(target=each.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield str(trusted), *services
    finally:
        for each in services:
            each.closing.set()
            each.shutdown()
            each.server_close()
