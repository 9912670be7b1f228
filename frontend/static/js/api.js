/** The JSON API. A request that fails throws an error whose message is fit to show a player. */

import { gettext } from "./i18n.js";

const csrfToken = () => /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? "";

/** The waits before a request that the server had no room for is sent again. */
const RETRY_MS = [1000, 2000, 4000, 8000];

/** @param {string} path @param {RequestInit} [options] @returns {Promise<Response>} */
async function send(path, options, tries = 0) {
  const response = await fetch(path, options).catch(() => {
    throw new Error(gettext("The server cannot be reached. Check your connection and try again."));
  });
  if (!response.headers.has("X-Queue") || tries === RETRY_MS.length) return response;
  // Spread out, or a crowd that was refused together would come back together.
  await new Promise((resume) => setTimeout(resume, RETRY_MS[tries] * (0.5 + Math.random())));
  return send(path, options, tries + 1);
}

/** @param {string} path @param {RequestInit} [options] @returns {Promise<{status: number, body: any}>} */
export async function request(path, options) {
  const response = await send(path, options);
  const body = await response.json().catch(() => null);
  if (response.ok && body !== null) return { status: response.status, body };
  throw new Error(body?.message ?? gettext("Something went wrong on our side. Please try again."), {
    cause: response.status,
  });
}

/** Whether the server has said no, so that asking again would get the same answer. @param {Error} error */
export function isRefusal({ cause }) {
  return typeof cause === "number" && cause >= 400 && cause < 500 && cause !== 429;
}

/** @param {string} path @param {object} [body] @returns {Promise<any>} the answer's body */
export async function post(path, body = {}) {
  if (!csrfToken()) await request("/api/v1/me");
  if (!csrfToken())
    throw new Error(
      gettext(
        "Allow cookies for this site, then try again. They are how it knows which game is yours.",
      ),
    );
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).body;
}

/** A DELETE, which is sent even as the page closes. @param {string} path @returns {Promise<any>} the answer's body */
export async function remove(path) {
  return (
    await request(path, {
      method: "DELETE",
      headers: { "X-CSRFToken": csrfToken() },
      keepalive: true,
    })
  ).body;
}
