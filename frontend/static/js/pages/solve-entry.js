import { post } from "../api.js";
import { find, onClick, onRequest, pageData, write } from "../dom.js";
import { gettext, ngettext, sentences } from "../i18n.js";
import { cardTyping, Keypad } from "../solving/keypad.js";
import { bindRules, chosenRules, needsStock, setRules } from "../solving/rules-form.js";
import { PACK, Sheet } from "../solving/sheet.js";
import { placeName, Slots } from "../solving/slots.js";
import { recall, remember } from "../storage.js";
import { cardName } from "../table/face.js";
import { announce } from "../table/narrator.js";

// If the answer has not come by then, its loading was probably stopped.
const LEAVING_MS = 30_000;

/** By rule set. @type {Record<string, Rules>} */
const layouts = pageData("layouts");
/** Of pasted text. @type {{length: number, message: string}} */
const limit = pageData("limit");
/** @type {HTMLTextAreaElement} */
const text = find("#text");
const keypad = new Keypad(find("#keypad"), enter);
const typed = cardTyping(enter);
const kept = recall("solve");
/** The cards entered for each size of deck, so that trying other rules loses none. @type {Record<number, unknown>} */
const decks = { ...kept?.decks };
let keptText = typeof kept?.text === "string" ? kept.text : "";
let way = kept?.way === "paste" ? "paste" : "tap";
/** @type {Slots} */
let slots;
let sheet = new Sheet([]);
/** @type {Sheet[]} */
let earlier = [];
/** A card that was entered a second time. */
let repeated = "";

function layOut() {
  const layout = layouts[chosenRules().set];
  for (const help of document.querySelectorAll("[data-shape]"))
    help.toggleAttribute("hidden", help.getAttribute("data-shape") !== layout.shape);
  slots = new Slots(find("#slots"), layout, (at) => show(sheet.select(at)));
  if (layout.deck_size === sheet.cards.length) return show(sheet);
  earlier = [];
  show(Sheet.from(decks[layout.deck_size], layout.deck_size));
}

/** @param {Sheet} next @param {string} [clash] a card that is there already */
function show(next, clash = "") {
  [sheet, repeated] = [next, clash];
  decks[sheet.cards.length] = sheet.cards;
  keep();
  for (const part of document.querySelectorAll("[data-for]"))
    part.toggleAttribute("hidden", part.getAttribute("data-for") !== way);
  for (const tab of document.querySelectorAll("[data-way]"))
    tab.ariaCurrent = tab.getAttribute("data-way") === way ? "true" : null;
  slots.show(sheet, needsStock(slots.rules), clash ? sheet.cards.lastIndexOf(clash) : -1);
  keypad.show(sheet);
  showLength();
  write("#prompt", prompt());
  find("#move-here").hidden = !clash || sheet.cursor < 0;
  const usable = {
    "#undo": earlier.length,
    "#gap": sheet.cards[sheet.cursor],
    "#clear": sheet.count,
  };
  for (const [tool, can] of Object.entries(usable))
    find(tool).setAttribute("aria-disabled", String(!can));
  find("#solve").classList.toggle("primary", way === "paste" || !missing());
}

function keep() {
  // Text past the limit could fill the storage, and then nothing would be kept.
  if (text.value.length <= limit.length) keptText = text.value;
  remember("solve", { rules: chosenRules().rules, decks, text: keptText, way });
}

/** Any earlier problem was with other cards or rules, so it goes. */
function showLength() {
  write("#problem", way === "paste" && text.value.length > limit.length ? limit.message : "");
}

function prompt() {
  const place = (/** @type {number} */ at) => placeName(slots.rules, at);
  if (repeated)
    return gettext("The %(card)s is already at %(place)s.", {
      card: cardName(repeated),
      place: place(sheet.cards.lastIndexOf(repeated)),
    });
  if (sheet.cursor < 0) return gettext("That is every card. To change one, choose its place.");
  if (sheet.cards[sheet.cursor])
    return gettext("Choose another card for %(place)s.", { place: place(sheet.cursor) });
  if (!missing() && sheet.count === slots.rules.pyramid_size)
    return gettext("That is enough. Add the stock only to count the draws.");
  return gettext("Choose the card for %(place)s.", { place: place(sheet.cursor) });
}

/** How many more cards a verdict needs. */
function missing() {
  const needed = needsStock(slots.rules)
    ? sheet.cards
    : sheet.cards.slice(0, slots.rules.pyramid_size);
  return needed.filter((card) => !card).length;
}

/** Make a change that can be undone. @param {Sheet} next @param {string} [said] */
function change(next, said = "") {
  earlier.push(sheet);
  goTo(next, said);
}

/** @param {Sheet} next @param {string} said */
function goTo(next, said) {
  show(next);
  slots.buttons[sheet.cursor]?.scrollIntoView({ block: "nearest" });
  announce(sentences(said, prompt()));
}

/** @param {string} card */
function enter(card) {
  // Over a card it is a correction, and the two change places. Anywhere else it is a slip.
  if (sheet.spare(card) || sheet.cards[sheet.cursor]) return put(card);
  show(sheet, card);
  announce(prompt());
}

/** @param {string} card */
function put(card) {
  change(sheet.put(card), gettext("Entered the %(card)s.", { card: cardName(card) }));
}

function undo() {
  const last = earlier.pop();
  if (last) goTo(last, gettext("Undone."));
}

function addGap() {
  if (sheet.cards[sheet.cursor])
    change(sheet.withGap(), gettext("The cards have moved along by one."));
}

function tappedDeck() {
  if (missing()) {
    goTo(new Sheet(sheet.cards), "");
    throw new Error(
      ngettext(
        "%(count)s card is still to be entered.",
        "%(count)s cards are still to be entered.",
        missing(),
      ),
    );
  }
  return (
    sheet.cards.includes(null) ? sheet.cards.slice(0, slots.rules.pyramid_size) : sheet.cards
  ).join(" ");
}

function entry() {
  return JSON.stringify([way, way === "paste" ? text.value : sheet.cards, chosenRules().rules]);
}

async function solve() {
  const [deck, sent] = [way === "paste" ? text.value : tappedDeck(), entry()];
  if (deck.length > limit.length) throw new Error(limit.message);
  const { url } = await post("/api/v1/solve/link", { deck, rules: chosenRules().rules }).catch(
    (error) => {
      // A slow refusal may be of cards that have been changed since.
      if (entry() === sent) throw error;
      return {};
    },
  );
  if (!url) return;
  const { pathname, search } = new URL(url);
  location.assign(pathname + search);
  // The button stays busy while the solver works.
  await new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, LEAVING_MS);
  });
}

addEventListener("keydown", (event) => {
  const { key, altKey, ctrlKey, metaKey } = event;
  if (way !== "tap" || altKey || ctrlKey || metaKey) return;
  const action = {
    Backspace: undo,
    Insert: addGap,
    Delete: () => sheet.cards[sheet.cursor] && change(sheet.erase()),
  }[key];
  action?.();
  if (action || typed(event)) event.preventDefault();
});
addEventListener("paste", (event) => {
  if (way !== "tap" || !event.clipboardData?.getData("text")) return;
  way = "paste";
  show(sheet);
  // The paste then lands in the box, where it can be undone.
  text.focus();
  text.select();
});
text.addEventListener("input", () => {
  keep();
  showLength();
});
onClick("[data-way]", (tab) => {
  way = tab.dataset.way ?? way;
  show(sheet);
});
onClick("#move-here", () => {
  put(repeated);
  slots.buttons[sheet.cursor]?.focus({ preventScroll: true });
});
onClick("#undo", undo);
onClick("#gap", addGap);
onClick(
  "#clear",
  () =>
    sheet.count &&
    change(Sheet.from([], sheet.cards.length), gettext("Cleared. Undo brings the cards back.")),
);
onRequest("#solve", solve);
bindRules(layOut);

const asked = new URLSearchParams(location.search);
text.value = keptText;
setRules(asked.get("rules") ?? String(kept?.rules));
layOut();
if (asked.has("edit")) {
  const cards = (asked.get("edit")?.match(/../g) ?? []).filter((card) => PACK.includes(card));
  if (cards.length) way = "tap";
  earlier.push(sheet);
  show(Sheet.from(cards, sheet.cards.length));
  // The next deal is pasted over the last.
  if (way === "paste") text.select();
}
// A reload must show the cards and rules as they are by then.
history.replaceState(null, "", location.pathname);
