"""Daphne, with bounds on what one client can make it hold in memory.

Only this module reaches past Daphne's public interface, and the dependency is capped for it.
"""

import json
import socket
import time
from collections.abc import Callable
from io import BytesIO
from typing import Any

import daphne.server  # First, since it chooses Twisted's reactor.
from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.internet.task import deferLater

reactor: Any = daphne.server.reactor

# Far above a legal message, so that one which is merely too long is told so before it is cut off.
MAX_FRAME_BYTES = 256 * 1024
MAX_BYTES_DISCARDED = 32 * 1024 * 1024
MAX_FRAMES_WAITING = 16
MAX_BYTES_UNREAD = 256 * 1024
IDLE_SECONDS = 120
# Daphne looks every two seconds, so a network that dies silently is noticed within 13.
PING_SECONDS, PONG_SECONDS = 5, 7
# Less than the ten seconds that Docker allows before it kills.
STOPPING_SECONDS = 8


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Daphne would queue without end, both what a client sends and what it fails to read."""

    paused = False

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        super().onMessage(payload, is_binary)
        if not self.paused and self.application_queue.qsize() > MAX_FRAMES_WAITING:
            self.paused = True
            self.transport.pauseProducing()
            self._resume_when_drained()

    def serverSend(self, content: str, binary: bool = False) -> None:  # noqa: N802
        if self.state != self.STATE_OPEN:
            return
        if self._bytes_unsent() > MAX_BYTES_UNREAD:
            self.dropConnection(abort=True)
        else:
            super().serverSend(content, binary)

    def _bytes_unsent(self) -> int:
        return int(len(self.transport.dataBuffer) + self.transport._tempDataLen)

    def _resume_when_drained(self) -> None:
        if self.state == self.STATE_OPEN and self.application_queue.qsize() > MAX_FRAMES_WAITING:
            reactor.callLater(0.01, self._resume_when_drained)
        else:
            self.paused = False
            self.transport.resumeProducing()


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Twisted would spool a body of any size before Django could refuse it."""

    received = 0

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        self.content = BytesIO()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        if not self._too_large():
            self.content.write(data)
        # The rest is read and dropped, since a client that is cut off never sees the answer.
        elif self.received > MAX_BYTES_DISCARDED:
            self.transport.abortConnection()

    def process(self) -> None:
        if not self._too_large():
            super().process()
            return
        self.setResponseCode(413)
        self.setHeader("Content-Type", "application/json")
        answer = {"code": "too_large", "message": "The request's body is too large."}
        self.write(json.dumps(answer).encode())
        self.finish()

    def _too_large(self) -> bool:
        return bool(self.received > settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


class BoundedPages(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: object) -> Any:  # noqa: N802
        protocol = super().buildProtocol(address)
        protocol.requestFactory = BoundedRequest
        protocol.factory = self
        protocol.timeOut = IDLE_SECONDS
        return protocol


class Server(daphne.server.Server):  # type: ignore[misc]
    def __init__(
        self,
        listener: socket.socket,
        application: Any,
        start: Callable[[], object],
        on_serving: Callable[[], None],
    ) -> None:
        """``start`` is called on the event loop, before it takes a request."""
        self._start = start
        super().__init__(
            application,
            endpoints=["adopted"],
            websocket_timeout=-1,
            ping_interval=PING_SECONDS,
            ping_timeout=PONG_SECONDS,
            websocket_handshake_timeout=20,
            websocket_max_message_size=MAX_FRAME_BYTES,
            websocket_max_frame_size=MAX_FRAME_BYTES,
            ready_callable=self._adopt,
        )
        # Daphne insists on an endpoint of its own, but this socket is already listening.
        self.endpoints: list[str] = []
        self._listener, self._on_serving = listener, on_serving

    def _adopt(self) -> None:
        self.ws_factory.protocol = BoundedSocket
        # Close with a code that says why, where the default is to drop the connection.
        self.ws_factory.setProtocolOptions(failByDrop=False)
        self._listener.setblocking(False)
        self._port = reactor.adoptStreamPort(
            self._listener.fileno(), self._listener.family, BoundedPages(self)
        )
        self._listener.close()
        reactor.callLater(0, self._start)
        reactor.callLater(0, self._on_serving)

    def kill_all_applications(self) -> Any:
        self._port.stopListening()
        return self._finish_requests(time.monotonic() + STOPPING_SECONDS)

    def _finish_requests(self, deadline: float) -> Any:
        """Sockets reconnect and resend, but a POST that is cut off would reach a player."""
        if time.monotonic() < deadline and any(
            isinstance(protocol, WebRequest) and "disconnected" not in details
            for protocol, details in self.connections.items()
        ):
            return deferLater(reactor, 0.05, self._finish_requests, deadline)
        # Daphne's own fails on a connection whose application has just been reaped.
        self.connections: dict[Any, dict[str, Any]] = {
            protocol: details
            for protocol, details in self.connections.items()
            if "application_instance" in details
        }
        return super().kill_all_applications()
