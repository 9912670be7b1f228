"""A bad network between a page and its socket."""

import asyncio


class Network:
    """Passes a page's frames on, in order, ``delay`` seconds late each way."""

    def __init__(self, delay=0):
        self.delay = delay
        self.sockets = []
        self.down = False
        self.refused = 0
        self.loses_sent = self.loses_received = False
        self._carriers = []

    async def attach(self, page):
        await page.route_web_socket("**/ws/**", self._connect)
        page.on("close", lambda _: [carrier.cancel() for carrier in self._carriers])
        return self

    async def cut(self):
        """Drop the socket, and refuse new ones until ``mend``."""
        self.down = True
        for socket, server in self.sockets:
            await socket.close(code=4429)
            await server.close()
        self.sockets.clear()

    def mend(self):
        self.down = self.loses_sent = self.loses_received = False

    async def _connect(self, socket):
        if self.down:
            self.refused += 1
            await socket.close(code=1011)
            return
        server = socket.connect_to_server()
        self.sockets.append((socket, server))
        socket.on_message(self._line(server.send, lambda: self.loses_sent))
        server.on_message(self._line(socket.send, lambda: self.loses_received))

    def _line(self, deliver, is_lost):
        frames, clock = asyncio.Queue(), asyncio.get_running_loop().time

        async def carry():
            while True:
                due, frame = await frames.get()
                await asyncio.sleep(due - clock())
                deliver(frame)

        self._carriers.append(asyncio.create_task(carry()))
        return lambda frame: is_lost() or frames.put_nowait((clock() + self.delay, frame))
