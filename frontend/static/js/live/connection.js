/** A websocket that keeps reconnecting, and estimates the server's time. */

import { gettext } from "../i18n.js";
import { canRemember } from "../storage.js";
import { showTrouble, tell } from "./trouble.js";

const PING_EVERY_MS = 4000;
const SILENCE_TIMEOUT_MS = 7000;
const RETRY_MS = { first: 250, longest: 3000 };
const FAILURES_BEFORE_WARNING = 7;
const CLOSED = { loginEnded: 4401, banned: 4403, notFound: 4404 };

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** Whether this socket's first state has arrived. */
  #ready = false;
  #stopped = false;
  #failures = 0;
  #retry = 0;
  /** When the connection attempt or ping that is still unanswered began. @type {number | null} */
  #waitingSince = null;
  /** @type {number | null} */
  #pingedAt = null;
  #quickestPing = Infinity;
  #lastRejection = "";
  /** @type {AbortController | null} */
  #probe = null;
  /** @type {{type: string}[]} */
  #outbox = [];
  /** Whether each socket asks to move on to its race's rematches. */
  follows = false;
  /** Whether each socket asks for the tables that it may watch. */
  watches = false;
  /** What is at stake in a long outage. */
  warning = () => "";
  /** Hears of each message that a player's press delivers. @type {(type: string) => void} */
  onPress = () => {};

  /**
   * @param {string} path
   * @param {string} serverTime when the page was made, which serves until the first pong
   * @param {(message: Message, isFirst: boolean) => void} onMessage
   */
  constructor(path, serverTime, onMessage) {
    this.path = path;
    this.offset = Date.parse(serverTime) - Date.now();
    this.onMessage = onMessage;
  }

  open() {
    this.reconnect();
    setInterval(() => this.#pingOrTimeOut(), PING_EVERY_MS);
    const wake = () => (this.#socket ? this.#pingOrTimeOut() : this.#reconnectIfServed());
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  /** The server's time, in milliseconds. */
  now() {
    return Date.now() + this.offset;
  }

  /** Send now if possible, and otherwise not at all. @param {object} message */
  send(message) {
    if (this.#ready && this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify(message));
  }

  /** Send now, or as soon as the connection is back. @param {{type: string} & Record<string, unknown>} message */
  deliver(message) {
    this.onPress(message.type);
    if (this.#ready) return this.send(message);
    this.#outbox.push(message);
    if (this.#failures) this.#showOutage();
  }

  /** Take back whatever of this type is waiting to be sent. @param {string} type */
  forget(type) {
    this.#outbox = this.#outbox.filter((message) => message.type !== type);
  }

  /** Reconnect to another race from now on, and drop what was waiting for this one. @param {string} path */
  moveTo(path) {
    this.path = path;
    this.#outbox = [];
  }

  /** Start again on a new socket, which brings a new state. */
  reconnect() {
    this.#drop();
    if (this.#stopped) return;
    const socket = (this.#socket = new WebSocket(
      location.origin.replace("http", "ws") + this.path,
    ));
    this.#waitingSince = Date.now();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lost(event.code);
  }

  close() {
    this.#stopped = true;
    this.#drop();
  }

  /** Firefox delays each handshake after a failed one, by up to a minute, so ask over HTTP first. */
  async #reconnectIfServed() {
    this.#drop();
    if (this.#stopped) return;
    const probe = (this.#probe = new AbortController());
    this.#waitingSince = Date.now();
    const answer = await fetch("/healthz", { cache: "no-store", signal: probe.signal }).catch(
      () => null,
    );
    if (probe.signal.aborted) return;
    this.#probe = null;
    // A proxy may hide the page, but it says 502 when the server is away.
    if (answer && answer.status < 500) this.reconnect();
    else this.#lost();
  }

  #drop() {
    clearTimeout(this.#retry);
    this.#probe?.abort();
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = this.#waitingSince = this.#pingedAt = null;
    this.#ready = false;
  }

  /** @param {Message | {type: "pong", now: string}} message */
  #receive(message) {
    this.#waitingSince = null;
    if (message.type === "pong") return this.#setClock(message.now);
    if (message.type === "rejected") this.#noteRejection(message);
    const isFirst = message.type === "state" && !this.#ready;
    if (isFirst) {
      this.#ready = true;
      this.#failures = 0;
      this.#quickestPing = Infinity;
      showTrouble("");
      this.#pingOrTimeOut();
    }
    this.onMessage(message, isFirst);
    if (isFirst) for (const waiting of this.#outbox.splice(0)) this.send(waiting);
    if (isFirst && this.watches) this.send({ type: "watch" });
    // Last, so that what was waiting reaches the race that it was meant for.
    if (isFirst && this.follows) this.send({ type: "follow" });
  }

  /** @param {Rejected} rejection */
  #noteRejection({ seq, message }) {
    this.#lastRejection = message;
    // A move's rejection is mended by the queue; any other answers a button.
    if (seq === null) tell(message);
  }

  #pingOrTimeOut() {
    if (this.#waitingSince !== null) {
      if (Date.now() - this.#waitingSince > SILENCE_TIMEOUT_MS) this.#lost();
    } else if (this.#ready) {
      this.#waitingSince = Date.now();
      // With two pings out, a pong could not be matched to its own.
      this.#pingedAt ??= Date.now();
      this.send({ type: "ping" });
    }
  }

  /** The quickest round trip gives the best estimate. @param {string} serverTime */
  #setClock(serverTime) {
    if (this.#pingedAt === null) return;
    const trip = Date.now() - this.#pingedAt;
    this.#pingedAt = null;
    if (trip > this.#quickestPing) return;
    this.#quickestPing = trip;
    this.offset = Date.parse(serverTime) + trip / 2 - Date.now();
  }

  #showOutage() {
    const usual = canRemember()
      ? gettext("Reconnecting… Your moves are safe.")
      : gettext("Reconnecting… Keep this tab open.");
    const waiting =
      this.#outbox.length > 0 && gettext("Reconnecting… What you pressed will be sent.");
    showTrouble(waiting || (this.#failures >= FAILURES_BEFORE_WARNING && this.warning()) || usual);
  }

  /** @param {number} [code] */
  #lost(code) {
    this.#drop();
    if (code === CLOSED.loginEnded) {
      location.reload();
    } else if (code === CLOSED.banned || code === CLOSED.notFound) {
      this.close();
      showTrouble(
        code === CLOSED.banned
          ? this.#lastRejection
          : gettext("This table is no longer open to you."),
      );
    } else {
      this.#showOutage();
      const wait = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.#failures++);
      // Spread out, so that a restarted server does not get everyone at once.
      const retry = () => (this.#failures > 1 ? this.#reconnectIfServed() : this.reconnect());
      this.#retry = setTimeout(retry, wait * (0.5 + Math.random() / 2));
    }
  }
}
