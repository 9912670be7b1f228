import { request } from "../api.js";
import { wantsWinnable } from "../choices.js";
import { element, find, icon, onClick, onRequest, pageData, write } from "../dom.js";
import { Position, positionsOf } from "../engine/position.js";
import { gettext, sentences } from "../i18n.js";
import { headStartWords, matchResult } from "../race/match.js";
import { byNickname, raceResult } from "../race/words.js";
import { captionOf, findingOf } from "../review/findings.js";
import { comparison } from "../review/comparison.js";
import { markCard } from "../review/marks.js";
import { listMoments, markOpen, marksAt, momentTitle, showGap } from "../review/moments.js";
import { Replay } from "../review/replay.js";
import { gameTrack, ghostTrack } from "../review/timeline.js";
import { share } from "../share.js";
import { start } from "../starting.js";

const LINE_MOVE_MS = { removal: 1000, turn: 450 };
const POLL_MS = { first: 60, slowest: 2000 };

/**
 * @type {{
 *   cards: string[],
 *   games: {id: string, name: string, you: boolean, moves: string[], times: number[], delay_ms: number}[],
 *   gap: import("../review/moments.js").Gap | null,
 *   field: {id: string, name: string, points: [number, number][]}[],
 *   race: Race | null,
 *   ghost: import("../review/ghost.js").GhostRecord | null,
 *   try_number: number,
 *   challenge: string | null,
 *   origin: string,
 * }}
 */
const { cards, games, gap, field, race, ghost, try_number, challenge, origin } = pageData("page");
/** @type {Rules} */
const rules = pageData("rules");
const [game] = games;
const tracks = games.map(({ name, you, moves, times, delay_ms }, index) => {
  const label = index && name === game.name ? gettext("Earlier game") : you ? gettext("You") : name;
  return gameTrack(
    label,
    new Position(rules, cards),
    moves,
    times.map((ms) => delay_ms + ms),
  );
});
// In a room, everyone else has a line on the chart.
tracks.push(
  ...field
    .filter(({ id }) => games.every((each) => each.id !== id))
    .map(({ name, points }) => ghostTrack(name, points)),
);
if (ghost?.pace && games.length === 1)
  tracks.push(
    ghostTrack(
      ghost.name ?? "",
      ghost.points.filter(([ms]) => ms <= (game.times.at(-1) ?? 0)),
    ),
  );

const replay = new Replay(rules);
/** @type {import("../review/findings.js").Finding | null} */
let finding = null;
let currentSeq = 0;
/** The costly moments, with the one last opened first. @type {import("../review/moments.js").Moment[]} */
let moments = [];

/** @param {number} seq */
function showGame(seq) {
  find("#back").hidden = true;
  find("#to-mark").hidden = !finding?.caption;
  replay.load(
    tracks,
    (shown, board) => {
      currentSeq = shown;
      const isLosingMove = shown === finding?.seq && finding.marks;
      const moment = isLosingMove ? undefined : moments.find((each) => each.seq === shown + 1);
      markOpen(moment);
      if (moment) {
        mark(board, marksAt(moment, game.moves[shown]));
        retryFrom(shown, []);
        return momentTitle(moment, tracks[0].positions[shown]);
      }
      mark(board, isLosingMove || {});
      // Where the board marks a better move, practice rings it too.
      retryFrom(shown, (shown === finding?.seq && finding.marks && finding.line?.moves) || []);
      return captionOf(finding, shown, game.moves.length);
    },
    finding?.caption ? finding.seq + 1 : 0,
  );
  replay.goTo(seq);
}

/** @param {import("../review/moments.js").Moment} moment */
function openMoment(moment) {
  moments = [moment, ...moments.filter((each) => each !== moment)];
  showGame(moment.seq - 1);
  find("#replay").scrollIntoView({ block: "nearest" });
}

function showLine() {
  if (!finding?.line) return;
  const { seq, line } = finding;
  let ms = 0;
  const times = line.moves.map(
    (move) => (ms += positionsOf(move).length ? LINE_MOVE_MS.removal : LINE_MOVE_MS.turn),
  );
  find("#back").hidden = false;
  find("#to-mark").hidden = true;
  replay.load(
    [gameTrack(line.name, tracks[0].positions[seq], line.moves, times)],
    (shown, board) => {
      mark(board, { next: positionsOf(line.moves[shown] ?? "draw") });
      // At the line's end there is nothing left to try.
      retryFrom(seq, line.moves, Math.min(shown, line.moves.length - 1));
      return gettext("Move %(move)s of %(total)s", { move: shown, total: line.moves.length });
    },
  );
  replay.goTo(0);
  replay.transport.play();
  find("#replay").scrollIntoView({ block: "nearest" });
  find("#play").focus({ preventScroll: true });
}

/** Later kinds of mark take the place of earlier ones. @param {Board} board @param {Record<string, number[]>} marks */
function mark(board, marks) {
  board.cards.forEach((card, at) => {
    const kind = Object.keys(marks).findLast((each) => marks[each].includes(at));
    markCard(card, card.inert ? undefined : kind);
  });
}

/** @param {number} seq of the game @param {string[]} line a win from there @param {number} step how far along it */
function retryFrom(seq, line, step = 0) {
  const along = line.length ? { line: line.join(" "), step: String(step) } : null;
  find("#retry").setAttribute(
    "href",
    `/practice?${new URLSearchParams({ game: game.id, move: String(seq), ...along })}`,
  );
}

/** A review that was made before there were moments comes at once, and they follow. */
async function awaitReview() {
  for (let pause = POLL_MS.first; ; pause = Math.min(POLL_MS.slowest, pause * 1.4)) {
    try {
      const { status, body } = await request(`/api/v1/games/${game.id}/review`);
      write("#finding-problem", "");
      if (status === 200 && (body.coached || !finding)) showReview(body);
      if (body.coached) return;
    } catch (error) {
      write("#finding-problem", /** @type {Error} */ (error).message);
    }
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

/** @param {import("../review/findings.js").Review} review */
function showReview(review) {
  finding = findingOf(review, tracks[0]);
  const { title, text, seq, line } = finding;
  const caveat = rules.face_down
    ? sentences(
        gettext(
          "This is judged with hindsight: the review sees the face-down cards, and a player cannot.",
        ),
        finding.isLaidOpen ? gettext("The table shows them as they lay.") : null,
      )
    : gettext(
        "This is judged with hindsight: the review knows the order of the stock, and a player does not.",
      );
  const hindsight = review.hindsight ? [element("p", { class: "fine" }, caveat)] : [];
  replay.laidOpen = finding.isLaidOpen ? tracks[0].positions[seq] : null;
  find("#finding").dataset.finding = review.finding;
  // The page says that it is void, and a win that is gets no praise.
  const isVoidWin = review.finding === "won" && document.querySelector("#voided");
  write("#finding-title", isVoidWin ? gettext("Result voided") : title);
  find("#finding-text").replaceChildren(
    ...(isVoidWin ? [] : text).map((paragraph) => element("p", {}, paragraph)),
    ...hindsight,
  );
  moments = isVoidWin ? [] : review.moments;
  listMoments(moments, tracks[0], openMoment);
  const leads =
    moments.length > 0 && (review.finding === "won" || Boolean(race || ghost || field.length));
  find("#moments-title").hidden = !moments.length;
  find("#finding").classList.toggle("coached", leads);
  find("#fewest").hidden = !review.fewest_moves;
  write("#fewest dd", review.fewest_moves ?? "");
  find("#retry").classList.toggle("primary", review.finding !== "won" && Boolean(line));
  find("#watch").classList.toggle("primary", review.finding === "won");
  find("#watch").hidden = !line;
  find("#watch").replaceChildren(icon("play"), line?.label ?? "");
  write("#to-mark", gettext("Move %(move)s", { move: seq + 1 }));
  find("#to-mark").setAttribute(
    "aria-label",
    gettext("Move %(move)s, the losing move", { move: seq + 1 }),
  );
  // Someone who has begun to step through the game is left where they are.
  showGame(currentSeq || (leads && !finding.caption ? moments[0].seq - 1 : seq));
}

function showContest() {
  const named = race && byNickname(race);
  const words = named
    ? raceResult(named)
    : ghost && comparison(ghost, game.you ? null : game.name, rules.to_clear, try_number);
  if (gap) showGap(gap, game.you ? null : game.name, games[1].name);
  write("#gap-lead", replay.chart.leadWords);
  find("#contest").hidden = !(race || ghost || gap);
  if (!race && !ghost) return write("#contest-title", gettext("Where the gap came from"));
  write(
    "#contest-terms",
    named
      ? [matchResult(named) ?? "", headStartWords(named.head_start, named.players)]
          .filter(Boolean)
          .join(" · ")
      : "",
  );
  write("#contest-title", words?.title ?? gettext("This race was cancelled"));
  write("#contest-text", words?.text ?? gettext("It counts for nobody."));
}

onRequest("#challenge", (button) =>
  share(button, {
    text: gettext("Can you do better on this deal?"),
    url: `${origin}/challenge/${game.id}`,
  }),
);
onRequest("#share", (button) => share(button, { url: `${origin}/games/${game.id}/review` }));
onRequest("#again", () => start("games", { challenge: (game.you && challenge) || game.id }));
onRequest("#new-game", () => start("games", { rules: rules.name, winnable: wantsWinnable() }));
onClick("#watch", showLine);
onClick("#to-mark", () => replay.goTo(finding?.seq ?? 0));
onClick("#back", () => {
  showGame(finding?.seq ?? 0);
  find("#play").focus();
});
showGame(0);
showContest();
awaitReview();
