// The big screen's music, made by oscillators. It plays while its data-music-switch is on and in
// sight, and rests in a pause. It hurries in a clock's last seconds, and while a data-music="hurry"
// shows. A data-music="finale" hurries until its fanfare, and then has a mood of its own.
import { onPage } from "./page.js";
import { isOn as isSoundOn } from "./sound.js";
import { recall, remember } from "./storage.js";

const SETTING = "casino-music";
const LOOK_MS = 100;
const AHEAD_SECONDS = 0.3; // Notes are queued this early, so that a busy page does not trip them.
const FINALE_MS = 120_000; // The podium may stay up for the rest of the evening.
const STEPS_IN_A_BAR = 8;

// Pitches are semitones from middle C, which is also the key of the sounds in sound.js.
// Each bar has a bass note, a chord, and a tune of eight quavers in which _ is a rest.
const _ = null;
const BARS = [
  { bass: -12, chord: [4, 7, 11], tune: [16, _, _, 19, _, 16, 14, 12] },
  { bass: -15, chord: [0, 4, 7], tune: [16, _, _, 9, _, _, _, _] },
  { bass: -10, chord: [0, 5, 9], tune: [17, _, _, 21, _, 17, 16, 14] },
  { bass: -17, chord: [-1, 2, 5], tune: [14, _, _, 11, _, _, 12, 14] },
  { bass: -8, chord: [2, 7, 11], tune: [16, _, 19, _, 23, _, 21, 19] },
  { bass: -15, chord: [0, 4, 7], tune: [21, _, _, 16, _, _, _, 19] },
  { bass: -10, chord: [0, 5, 9], tune: [17, _, 16, 14, _, 9, _, 12] },
  { bass: -17, chord: [-1, 2, 5], tune: [11, _, 14, _, _, _, _, _] },
  { bass: -7, chord: [0, 4, 9], tune: [_, _, 9, 12, 16, _, _, _] },
  { bass: -8, chord: [-1, 2, 7], tune: [_, _, 7, 11, 14, _, _, _] },
  { bass: -10, chord: [0, 5, 9], tune: [_, _, 5, 9, 12, _, 16, 14] },
  { bass: -15, chord: [0, 4, 7], tune: [12, _, _, 9, _, _, _, _] },
  { bass: -7, chord: [0, 4, 9], tune: [_, _, 9, 12, 17, _, 21, _] },
  { bass: -8, chord: [-1, 2, 7], tune: [19, _, _, 16, _, _, 14, _] },
  { bass: -17, chord: [-1, 2, 5], tune: [17, _, 16, 14, _, 11, _, 14] },
  { bass: -12, chord: [0, 4, 7], tune: [12, _, _, _, _, _, _, _] },
];

// Each voice dies away over `length` seconds.
const VOICES = {
  bass: { type: "triangle", volume: 0.04, length: 1.1 },
  chord: { type: "sine", volume: 0.012, length: 1.6 },
  tune: { type: "sine", volume: 0.024, length: 1.3 },
  ripple: { type: "triangle", volume: 0.026, length: 0.35 },
};

// A mood has its beats in a minute, the first quaver's share of each, and the notes of each step.
const MOODS = {
  calm: {
    tempo: 80,
    swing: 0.62,
    notes: ({ bass, chord, tune }, step, isFirstTime) => ({
      bass: [step % 4 === 0 ? bass + (step ? 7 : 0) : _],
      chord: step === 0 || step === 3 ? chord : [],
      tune: [isFirstTime ? tune[step] : _], // Every other time round, the tune leaves room for talk.
    }),
  },
  hurry: {
    tempo: 144,
    swing: 0.5,
    notes: ({ bass, chord }, step) => ({
      bass: [step % 2 ? _ : bass],
      chord: step % 4 ? [] : chord,
      ripple: [chord[step % 3] + (step < 3 ? 12 : 24)],
    }),
  },
  finale: {
    tempo: 126,
    swing: 0.56,
    notes: ({ bass, chord, tune }, step) => ({
      bass: [step % 2 ? _ : bass + (step % 4 ? 7 : 0)],
      chord: step % 2 ? chord : [],
      tune: tune[step] === _ ? [] : [tune[step], tune[step] + 12],
      ripple: [chord[step % 3] + 12],
    }),
  },
};

// Queues the piece's quaver number `count` at the time `start`, and gives how long it lasts.
export function playStep(audio, mood, count, start) {
  const { tempo, swing, notes } = MOODS[mood];
  const bar = Math.floor(count / STEPS_IN_A_BAR) % (2 * BARS.length);
  const step = count % STEPS_IN_A_BAR;
  for (const [voice, pitches] of Object.entries(notes(BARS[bar % BARS.length], step, bar < BARS.length))) {
    pitches.filter((pitch) => pitch !== _).forEach((pitch) => playNote(audio, VOICES[voice], pitch, start));
  }
  return (60 / tempo) * (step % 2 ? 1 - swing : swing);
}

function playNote(audio, { type, volume, length }, pitch, start) {
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.015);
  envelope.gain.exponentialRampToValueAtTime(volume / 100, start + length);
  const source = new OscillatorNode(audio, { type, frequency: 440 * 2 ** ((pitch - 9) / 12) });
  source.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

const audio = new AudioContext();
let count = 0;
let nextStart = 0;
let finaleSince = null;

const shows = (selector) => [...document.querySelectorAll(selector)].some((one) => one.getClientRects().length);

// Until its own switch has been used, the music follows the one for sound.
function isOn() {
  const chosen = recall(SETTING);
  return chosen ? chosen === "on" : isSoundOn();
}

function moodNow() {
  if (shows("[data-music=finale]")) {
    if (document.querySelector("[data-sound=fanfare][data-from]")) return "hurry";
    finaleSince ??= Date.now();
    return Date.now() - finaleSince < FINALE_MS ? "finale" : "calm";
  }
  return shows(".countdown.urgent, [data-music=hurry]") ? "hurry" : "calm";
}

setInterval(() => {
  if (nextStart > audio.currentTime + AHEAD_SECONDS || audio.state !== "running") return;
  if (!isOn() || document.hidden || !shows("[data-music-switch]") || shows("[data-paused]")) return;
  nextStart = Math.max(nextStart, audio.currentTime + LOOK_MS / 1000);
  nextStart += playStep(audio, moodNow(), count++, nextStart);
}, LOOK_MS);

function showSwitch() {
  document.querySelector("[data-music-switch]")?.setAttribute("aria-checked", isOn());
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-music-switch]")) remember(SETTING, isOn() ? "off" : "on");
  showSwitch();
  audio.resume(); // A browser may hold audio back until the page has been touched.
});
onPage(showSwitch);
