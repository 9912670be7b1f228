"""Daphne's websocket, with bounded queues and a short cut for the frames that moves travel in."""

from typing import Any

import daphne.server  # First, since it chooses Twisted's reactor.
from daphne.ws_protocol import WebSocketProtocol

from pyramid_site.server.pacing import PACER

reactor: Any = daphne.server.reactor

MAX_FRAMES_WAITING = 16
MAX_BYTES_UNREAD = 256 * 1024

# RFC 6455, section 5.2.
_WHOLE_TEXT, _MASKED, _LONGEST_SHORT_FRAME = 0x81, 0x80, 125


def short_text(data: bytes) -> bytes | None:
    """The payload, if the data is exactly one short frame of ASCII text from a client."""
    length = len(data) - 6
    if not 0 < length <= _LONGEST_SHORT_FRAME or tuple(data[:2]) != (_WHOLE_TEXT, _MASKED | length):
        return None
    mask = (data[2:6] * (length // 4 + 1))[:length]
    payload = (int.from_bytes(data[6:]) ^ int.from_bytes(mask)).to_bytes(length)
    return payload if payload.isascii() else None


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Daphne would queue without end, both what a client sends and what it fails to read."""

    paused = False

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        # Autobahn's general parser costs more than judging the move, so it gets only the rest.
        if self._is_between_messages() and (payload := short_text(data)):
            self.onMessage(payload, False)
        else:
            super().dataReceived(data)

    def onMessage(self, payload: bytes, is_binary: bool) -> None:  # noqa: N802
        super().onMessage(payload, is_binary)
        PACER.frames += 1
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

    def sendData(self, data: bytes, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """Twisted would first wait a turn of the loop to hear that the socket has room."""
        if self.state == self.STATE_OPEN and not self._bytes_unsent():
            sent = self.transport.writeSomeData(data)
            # Anything but a count means a lost connection, which the usual way will find too.
            data = data[sent:] if isinstance(sent, int) else data
        if data:
            super().sendData(data, *args, **kwargs)

    def _is_between_messages(self) -> bool:
        return self.state == self.STATE_OPEN and not (
            self.data or self.current_frame or self.inside_message
        )

    def _bytes_unsent(self) -> int:
        return int(len(self.transport.dataBuffer) + self.transport._tempDataLen)

    def _resume_when_drained(self) -> None:
        if self.state == self.STATE_OPEN and self.application_queue.qsize() > MAX_FRAMES_WAITING:
            reactor.callLater(0.01, self._resume_when_drained)
        else:
            self.paused = False
            self.transport.resumeProducing()
