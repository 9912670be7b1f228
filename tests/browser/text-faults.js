// What is wrong with the page's text as it stands, and all that can be seen or heard of it.
async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const SLACK = 1.5;
  const FRAMES = "button, .button, .badge, .tile, .panel, .notice, label, dialog, td, th";
  // Layers are meant to lie over the rest, and strips to scroll sideways.
  const LAYERS = "dialog, .ending, .room, .invitation, .pending-end, .picker-foot";
  const STRIPS = ".table-scroll, .tabs";
  const root = document.querySelector("dialog:modal") ?? document.body;
  const page = document.documentElement;
  const shown = (part) => part.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const faults = new Set();
  const texts = [];
  let words = "";

  /** The parts of a text's lines that are on show, having noted any that cannot be reached. */
  function linesOf(node, fault) {
    const range = new Range();
    range.selectNodeContents(node);
    // A line's box is taller than its letters.
    let lines = [...range.getClientRects()]
      .filter((box) => box.width)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 5,
        bottom: bottom - height / 5,
      }));
    const spills = (box, from, to) =>
      lines.some((line) => line[from] < box[from] - SLACK || line[to] > box[to] + SLACK);
    const found = [];
    for (let part = node.parentElement; part !== page; part = part.parentElement) {
      const style = getComputedStyle(part);
      const box = part.getBoundingClientRect();
      if (style.clipPath === "inset(50%)") return [];
      if (style.display === "contents") continue;
      for (const [overflow, from, to] of [
        [style.overflowX, "left", "right"],
        [style.overflowY, "top", "bottom"],
      ]) {
        if (!spills(box, from, to)) continue;
        if (overflow === "visible") {
          if (part.matches(FRAMES)) found.push(`outside its ${part.localName}`);
          continue;
        }
        const scrolls = overflow === "auto" && (from === "top" || part.matches(STRIPS));
        if (!scrolls && !node.parentElement.closest("bdi")) found.push("clipped");
        lines = lines
          .map((line) => ({
            ...line,
            [from]: Math.max(line[from], box[from]),
            [to]: Math.min(line[to], box[to]),
          }))
          .filter((line) => line[from] < line[to]);
      }
      if (part.matches(":modal")) break;
    }
    if (spills({ left: 0, right: page.clientWidth }, "left", "right"))
      found.push("outside the window");
    found.slice(0, 1).forEach(fault);
    return lines;
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const part = node.parentElement;
    if (!node.data.trim() || !shown(part.closest("select") ?? part)) continue;
    // The browser words a local time, and zones go by their own names.
    const asWritten = "bdi, code, kbd, [lang]:not(html), local-time, select[translate=no]";
    if (!part.closest(asWritten)) words += ` ${node.data}`;
    if (part.closest(".card, .stock-count, .emoji, select")) continue;
    const name = `${[part.localName, ...part.classList].join(".")} “${node.data.trim().slice(0, 40)}”`;
    texts.push({ part, name, lines: linesOf(node, (fault) => faults.add(`${name} is ${fault}`)) });
  }

  const solids = [...root.querySelectorAll(".card, .button:not(.quiet)")]
    .filter(shown)
    .map((part) => ({
      part,
      name: `a ${part.classList[0]}`,
      lines: [part.getBoundingClientRect()],
    }));
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  for (const each of [...texts, ...solids]) each.layer = each.part.closest(LAYERS);
  texts.forEach((text, at) => {
    for (const other of [
      ...texts.slice(at + 1),
      ...solids.filter(({ part }) => !part.contains(text.part)),
    ]) {
      if (
        other.layer === text.layer &&
        text.lines.some((a) => other.lines.some((b) => meet(a, b)))
      ) {
        faults.add(`${text.name} lies over ${other.name}`);
      }
    }
  });
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const list of [...root.querySelectorAll("select")].filter(shown)) {
    const { font, paddingLeft } = getComputedStyle(list);
    const text = list.selectedOptions[0]?.text ?? "";
    pen.font = font;
    if (pen.measureText(text).width > list.clientWidth - 2 * parseFloat(paddingLeft))
      faults.add(`“${text}” is too long for its list`);
  }
  if (page.scrollWidth > page.clientWidth) faults.add("The page scrolls sideways");

  const labels = ["aria-label", "aria-valuetext", "title", "alt"].flatMap((name) =>
    [...root.querySelectorAll(`[${name}]`)].filter(shown).map((part) => part.getAttribute(name)),
  );
  return { faults: [...faults], texts: [words, document.title, ...labels] };
};
