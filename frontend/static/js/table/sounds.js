import { icon } from "../dom.js";
import { recall, remember } from "../storage.js";

/** Each sound's notes in hertz, and how long one rings in seconds. */
const SOUNDS = {
  draw: { notes: [220], ring: 0.05 },
  recycle: { notes: [262, 220, 175], ring: 0.06 },
  removal: { notes: [587, 880], ring: 0.14 },
  tick: { notes: [440], ring: 0.12 },
  go: { notes: [880], ring: 0.3 },
  arrival: { notes: [659, 988], ring: 0.35 },
  win: { notes: [523, 659, 784, 1047], ring: 0.4 },
  end: { notes: [392, 330], ring: 0.3 },
};
const VOLUME = 0.06;

let muted = recall("muted") === true;
/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name @param {number} [semitones] to raise it by */
export function sound(name, semitones = 0) {
  // Browsers refuse to play before the first tap or key.
  if (muted || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  // A hidden tab paints no frames.
  if (document.hidden) return ring(SOUNDS[name], semitones);
  // Opening the audio device can take longer than a frame, so the move is painted first.
  requestAnimationFrame(() => setTimeout(() => ring(SOUNDS[name], semitones)));
}

/** @param {{notes: number[], ring: number}} sound @param {number} semitones */
function ring({ notes, ring: seconds }, semitones) {
  const context = (audio ??= new AudioContext());
  if (context.state !== "running") context.resume().catch(() => {});
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * Math.min(seconds / 2, 0.1);
    const tone = new OscillatorNode(context, {
      type: "triangle",
      frequency: frequency * 2 ** (semitones / 12),
    });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  });
}

/** @param {HTMLElement} button */
export function bindMuteButton(button) {
  const show = () => {
    button.setAttribute("aria-pressed", String(muted));
    button.replaceChildren(icon(muted ? "muted" : "sound"));
  };
  button.addEventListener("click", (event) => {
    muted = !muted;
    remember("muted", muted);
    show();
    // After a mouse click, Space should go on drawing cards.
    if (event.detail) button.blur();
  });
  show();
}
