"""A real SMTP server that insists on TLS and a password, and can be told to misbehave."""

import asyncio
import ssl
from contextlib import contextmanager
from email import message_from_bytes, policy

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.processes import free_port

HANG = "hang"


class MailServer:
    def __init__(self, folder):
        self.port, self.authority = free_port(), trustme.CA()
        self.url = f"smtp+tls://site:secret@127.0.0.1:{self.port}"
        self.authority_file = str(folder / "mail-authority.pem")
        self.authority.cert_pem.write_to_path(self.authority_file)
        # What it says to each of the next recipients. After those it accepts.
        self.replies = []
        self.tries, self.delivered = 0, []

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        self.tries += 1
        reply = self.replies.pop(0) if self.replies else "250 OK"
        if reply == HANG:
            await asyncio.Event().wait()
        envelope.rcpt_tos.append(address)
        return reply

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.delivered.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@contextmanager
def mail_server(folder):
    server, tls = MailServer(folder), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    server.authority.issue_cert("127.0.0.1").configure_cert(tls)
    controller = Controller(
        server,
        "127.0.0.1",
        server.port,
        tls_context=tls,
        require_starttls=True,
        auth_required=True,
        authenticator=lambda *given: AuthResult(
            success=given[-1].password == b"secret", handled=False
        ),
    )
    controller.start()
    try:
        yield server
    finally:
        controller.stop()
