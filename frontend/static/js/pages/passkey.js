/** Asks the browser for a passkey, new or known, and sends it with the page's form. */

import { find, pageData, whileBusy } from "../dom.js";
import { gettext } from "../i18n.js";

/** @type {HTMLFormElement} */
const form = find("form[data-passkey]");
const field = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (find(`[name=${name}]`, form));
/** @type {any} allauth's copy of webauthn-json, as Safari 16 cannot read such options itself. */
const { webauthnJSON } = window;

function create() {
  const options = pageData("passkey-options").creation_options;
  if (field("passwordless").checked)
    Object.assign(options.publicKey.authenticatorSelection, {
      residentKey: "required",
      requireResidentKey: true,
      userVerification: "required",
    });
  return webauthnJSON.create(options);
}

/** The log-in page asks only now, so that a visit to it starts no session. */
async function requestOptions() {
  if (document.querySelector("#passkey-options")) return pageData("passkey-options");
  const headers = { Accept: "application/json" };
  const response = await fetch(form.action, { headers }).catch(() => null);
  if (!response?.ok) throw new Error(gettext("The server cannot do that just now. Try again."));
  // Another tab has logged in, or begun to.
  if (response.redirected) return new Promise(() => location.reload());
  return response.json();
}

/** @param {Error} fault @returns {never} */
function explain({ name }) {
  throw new Error(
    name === "InvalidStateError"
      ? gettext("This device has a passkey for your account already.")
      : gettext("No passkey was given. Try again, or choose another way."),
  );
}

async function send() {
  if (!webauthnJSON.supported()) throw new Error(gettext("This browser cannot use passkeys."));
  const asking =
    form.dataset.passkey === "create"
      ? create()
      : webauthnJSON.get((await requestOptions()).request_options);
  field("credential").value = JSON.stringify(await asking.catch(explain));
  form.submit();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(find("button", form), send, "#passkey-problem");
});
