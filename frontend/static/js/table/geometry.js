/** Where everything lies on a board of a given size. Constants are in card widths unless marked. */

/** @typedef {{x: number, y: number}} Point
 * @typedef {object} Geometry In pixels; points are top left corners.
 * @property {number} card the width of a card in the pyramid
 * @property {number} pile the width of a card in the stock or waste
 * @property {(Point & {scale: number})[]} slots
 * @property {Point} stock
 * @property {Point} waste where its top card lies
 * @property {Point & {width: number}} drawButton
 *
 * @typedef {object} SpreadGeometry For a stock that lies face up.
 * @property {number} card
 * @property {(Point & {scale: number})[]} slots the pyramid's, then the stock's in reading order
 * @property {Point & {width: number, height: number}} tray
 */

export const CARD_HEIGHT = 1.4;
/** How much shows of each lower card when three are drawn. */
export const FAN = 0.58;
const PITCH = 1.05;
/** Ten cards across a phone can spare no more. */
const TIGHT_PITCH = 1.025;
/** How much shows of a covered card: at least its rank, and more where there is room. */
const ROW_STEP = { least: 0.56, most: 0.92 };
const GAP = 0.3;
const LARGEST_CARD_PX = 108;
const ROOMY_CARD_PX = 84;
const THUMB_PX = 76;
const CAPTION_PX = 30;
const BUTTON_PX = 48;
/** From one line of a spread stock to the next: clear of it, or overlapping where room is short. */
const LINE_STEP = { clear: 1.5, overlapping: 0.8 };
const MAX_LINES = 3;
/** A spread stock's cards beside the pyramid's, where they share the height. */
const SPREAD_SCALE = 0.82;
const TRAY_PX = { top: 24, rim: 6 };

/**
 * Piles go below the pyramid, unless putting them beside it saves cards from being small.
 * @param {Rules} rules @param {number} width @param {number} height
 * @param {{hasDrawButton: boolean, leftHanded: boolean}} options @returns {Geometry}
 */
export function arrange(rules, width, height, { hasDrawButton, leftHanded }) {
  const below = pilesBelow(rules, width, height);
  if (!hasStock(rules)) return below;
  const beside = pilesBeside(rules, width, height, hasDrawButton);
  const best = below.card >= Math.min(beside.card, ROOMY_CARD_PX) ? below : beside;
  return leftHanded ? mirrored(best, rules, width) : best;
}

/** The piles change sides, and the layout makes way but keeps its order. @param {Geometry} geometry @param {Rules} rules @param {number} width */
function mirrored({ card, pile, slots, stock, waste, drawButton }, rules, width) {
  const lefts = slots.map(({ x }) => x);
  const shift = Math.round(width - card - Math.min(...lefts) - Math.max(...lefts));
  return {
    card,
    pile,
    slots: slots.map((slot) => ({ ...slot, x: slot.x + shift })),
    stock: { ...stock, x: width - stock.x - pile },
    waste: { ...waste, x: width - waste.x - pile * (1 - (rules.draw - 1) * FAN) },
    drawButton: { ...drawButton, x: width - drawButton.x - drawButton.width },
  };
}

/**
 * The top `rows` of a pyramid, over a tray of `count` cards in as many lines as keep all cards largest.
 * @param {Rules} rules @param {number} width @param {number} height
 * @param {number} rows @param {number} count @returns {SpreadGeometry}
 */
export function arrangeSpread(rules, width, height, rows, count) {
  const room = height - TRAY_PX.top - TRAY_PX.rim;
  const down = (/** @type {number} */ step) => CARD_HEIGHT + (rows - 1) * step + GAP / 2;
  const ways = Object.values(LINE_STEP).flatMap((lineStep) =>
    Array.from({ length: MAX_LINES }, (_, more) => {
      const [across, depth] = [
        Math.max(1, Math.ceil(count / (more + 1))),
        CARD_HEIGHT + more * lineStep,
      ];
      const share = (SPREAD_SCALE * room) / (down(ROW_STEP.least) + SPREAD_SCALE * depth);
      const pile = fit((width - 2 * TRAY_PX.rim) / span(across), share, THUMB_PX);
      const card = fit(
        width / span(rows),
        pile * 1.4,
        (room - pile * depth) / down(ROW_STEP.least),
      );
      // Cards that a thumb can hit are large enough, and lines then need not overlap.
      const worth =
        Math.min(card, BUTTON_PX) +
        Math.min(pile, SPREAD_SCALE * BUTTON_PX) -
        (lineStep === LINE_STEP.clear ? 0 : 8);
      return { across, depth, lineStep, pile, card, worth: worth + (card + pile) / 100 };
    }),
  );
  const { across, depth, lineStep, pile, card } = ways.reduce((best, way) =>
    way.worth > best.worth ? way : best,
  );
  const spare = room - pile * depth - card * down(0);
  const step = Math.min(ROW_STEP.most, spare / (card * Math.max(1, rows - 1)));
  const top = Math.max(0, room - pile * depth - card * down(step)) / 2;
  const trayWidth = Math.max(
    pile * span(across) + 2 * TRAY_PX.rim,
    Math.min(width, card * span(rows)),
  );
  const tray = {
    x: (width - trayWidth) / 2,
    y: top + card * down(step),
    width: trayWidth,
    height: pile * depth + TRAY_PX.top + TRAY_PX.rim,
  };
  const stock = Array.from({ length: count }, (_, index) => ({
    x: Math.round(width / 2 + pile * ((index % across) * PITCH - span(across) / 2)),
    y: Math.round(tray.y + TRAY_PX.top + pile * lineStep * Math.floor(index / across)),
    scale: pile / card,
  }));
  return {
    card,
    tray,
    slots: [...slotPoints(rules, card, step, { x: width / 2, y: top }), ...stock],
  };
}

/** @param {Rules} rules */
export function hasStock(rules) {
  return rules.deck_size > rules.slots.length;
}

/** @param {Rules} rules @param {number} width @param {number} height @returns {Geometry} */
function pilesBelow(rules, width, height) {
  const { across, down } = extent(rules);
  const piles = hasStock(rules) ? 1 : 0;
  const room = height - piles * CAPTION_PX;
  const card = fit(width / across, room / (down(ROW_STEP.least) + piles * (GAP + CARD_HEIGHT)));
  // Spare height goes first to piles that a thumb cannot miss, then to the rows.
  const spare = room - card * (down(ROW_STEP.least) + GAP);
  const pile = Math.max(card, Math.min(THUMB_PX, card * 2.1, width / 5, spare / CARD_HEIGHT));
  const pilesHeight = piles * (card * GAP + pile * CARD_HEIGHT);
  const step = rowStep(rules, (room - pilesHeight) / card);
  const slack = Math.max(0, room - pilesHeight - card * down(step));
  const gap = piles * Math.min(slack / 3, pile * 0.6);
  const top = (slack - gap) / 2;
  const y = top + card * (down(step) + GAP) + gap;
  const stock = { x: (width + pile * GAP) / 2, y };
  const buttonX = stock.x + pile * (1 + GAP / 2);
  return {
    card,
    pile,
    slots: slotPoints(rules, card, step, { x: width / 2, y: top }),
    stock,
    waste: { x: stock.x - pile * (1 + GAP), y },
    drawButton: {
      x: buttonX,
      y: y + (pile * CARD_HEIGHT - BUTTON_PX) / 2,
      width: Math.min(width - buttonX, 110),
    },
  };
}

/**
 * @param {Rules} rules @param {number} width @param {number} height
 * @param {boolean} hasDrawButton @returns {Geometry}
 */
function pilesBeside(rules, width, height, hasDrawButton) {
  const { across, down } = extent(rules);
  const pair = 2 + GAP / 2;
  const piles = 1.5 * GAP + pair + (rules.draw - 1) * FAN;
  const card = fit(width / (across + piles), height / down(ROW_STEP.least));
  const step = rowStep(rules, height / card);
  const top = (height - card * down(step)) / 2;
  const middle = Math.min(width / 2, width - card * (piles + across / 2));
  const right = middle + card * (across / 2 + piles);
  const bottom = height - top - (hasDrawButton ? BUTTON_PX : 0);
  const waste = { x: right - card * pair, y: bottom - CAPTION_PX - card * CARD_HEIGHT };
  return {
    card,
    pile: card,
    slots: slotPoints(rules, card, step, { x: middle, y: top }),
    stock: { x: right - card, y: waste.y },
    waste,
    drawButton: { x: waste.x, y: bottom, width: card * pair },
  };
}

/** @param {number[]} limits */
function fit(...limits) {
  return Math.max(1, Math.floor(Math.min(LARGEST_CARD_PX, ...limits)));
}

/** The size of the overlapping rows, with any columns under them. @param {Rules} rules */
function extent(rules) {
  const columnRows = rules.columns && (rules.slots.length - rules.pyramid_size) / rules.columns;
  const blocks = [rules.rows, columnRows].filter(Boolean);
  const across = baseOf(rules) || rules.columns;
  return {
    across: span(across, pitchOf(across)),
    down: (/** @type {number} */ step) =>
      blocks.reduce((sum, rows) => sum + GAP + CARD_HEIGHT + (rows - 1) * step, -GAP),
  };
}

/** How many cards the lowest of the overlapping rows has. @param {Rules} rules */
function baseOf({ slots, pyramid_size }) {
  return pyramid_size && slots[pyramid_size - 1].x / 2 + 1;
}

/** The width of a row of cards. @param {number} cards */
function span(cards, pitch = PITCH) {
  return (cards - 1) * pitch + 1;
}

/** @param {number} across how many cards the layout is wide */
function pitchOf(across) {
  return across < 10 ? PITCH : TIGHT_PITCH;
}

/** @param {Rules} rules @param {number} room */
function rowStep(rules, room) {
  const { down } = extent(rules);
  return Math.min(ROW_STEP.most, (room - down(0)) / (down(1) - down(0)));
}

/** @param {Rules} rules @param {number} card @param {number} step @param {Point} peak */
function slotPoints(rules, card, step, peak) {
  const columnsTop = peak.y + (rules.rows && card * ((rules.rows - 1) * step + CARD_HEIGHT + GAP));
  // Columns wider than a phone shrink by themselves, so that the pyramid need not.
  const columnCard = Math.min(card, (2 * peak.x) / span(rules.columns || 1));
  return rules.slots.map(({ row, x }, at) => {
    const [size, across, top] =
      at < rules.pyramid_size
        ? [card, baseOf(rules), peak.y]
        : [columnCard, rules.columns, columnsTop];
    return {
      x: Math.round(peak.x + (size * (x * pitchOf(across) - span(across, pitchOf(across)))) / 2),
      y: Math.round(top + size * row * step),
      scale: size / card,
    };
  });
}
