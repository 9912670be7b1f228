/** The player's own socket: one for the page, and none while its tab is hidden. */

const PING_EVERY_MS = 20_000;
const RETRY_MS = { first: 1000, longest: 30_000 };
/** No player, banned, or a server too old to have the socket. */
const FINAL_CLOSES = [4401, 4403, 4404];

/** @type {Set<(message: any) => void>} */
const listeners = new Set();
/** The last of each type, for a listener that comes late. @type {Map<string, object>} */
const latest = new Map();
/** @type {WebSocket | null} */
let socket = null;
let failures = 0;
let retry = 0;
let awaitsAnswer = false;

/** @param {(message: any) => void} onMessage */
export function listen(onMessage) {
  listeners.add(onMessage);
  for (const message of latest.values()) onMessage(message);
  if (listeners.size > 1) return;
  document.addEventListener("visibilitychange", reconnect);
  addEventListener("online", reconnect);
  setInterval(pingOrTimeOut, PING_EVERY_MS);
  reconnect();
}

function reconnect() {
  drop();
  if (document.hidden) return;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1/me`);
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = (event) => (FINAL_CLOSES.includes(event.code) ? drop() : retryLater());
}

/** @param {{type: string}} message */
function receive(message) {
  awaitsAnswer = false;
  if (message.type === "pong" || message.type === "rejected") return;
  failures = 0;
  latest.set(message.type, message);
  for (const listener of listeners) listener(message);
}

function pingOrTimeOut() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  if (awaitsAnswer) return retryLater();
  awaitsAnswer = true;
  socket.send('{"type":"ping"}');
}

function retryLater() {
  drop();
  const wait = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** failures++);
  // Firefox delays every handshake after a failed one, the table's too, so ask over HTTP first.
  const timer = (retry = setTimeout(
    async () => {
      const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
      if (retry === timer) (answer && answer.status < 500 ? reconnect : retryLater)();
    },
    wait * (0.5 + Math.random() / 2),
  ));
}

function drop() {
  clearTimeout(retry);
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  retry = 0;
  awaitsAnswer = false;
}
