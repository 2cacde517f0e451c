// Quiet sounds, made by oscillators and noise, and a buzz. One remembered switch governs both.
// Until the player has used it, only a page that asks with data-sound-on makes any.
import { recall, remember } from "./storage.js";

const SETTING = "casino-sound";
const VOLUME = 0.12;
const [G3, C4, C5, E5, G5, A5, C6] = [196, 262, 523, 659, 784, 880, 1047];

// A sound is one or more pitches in hertz, begun `gap` seconds apart, each dying away over `length`.
// Noise is filtered around its pitch. A buzz alternates milliseconds on and off.
const SOUNDS = {
  card: { wave: "noise", pitches: [2400], length: 0.09, buzz: [8] },
  chip: { wave: "triangle", pitches: [2100, 2700], gap: 0.045, length: 0.04 },
  peg: { wave: "triangle", pitches: [420], length: 0.06 },
  tick: { wave: "sine", pitches: [A5], length: 0.04 },
  turn: { wave: "sine", pitches: [E5, A5], gap: 0.13, length: 0.4, buzz: [90, 60, 90] },
  win: { wave: "triangle", pitches: [C5, E5, G5], gap: 0.09, length: 0.4, buzz: [30, 40, 80] },
  lose: { wave: "sine", pitches: [C4, G3], gap: 0.14, length: 0.35 },
  fanfare: { wave: "triangle", pitches: [C5, E5, G5, C6, G5, C6], gap: 0.14, length: 0.9 },
};

let audio = null;

export function isOn() {
  const chosen = recall(SETTING);
  return chosen ? chosen === "on" : !!document.querySelector("[data-sound-on]");
}

export function play(name, delayMs = 0) {
  if (!isOn()) return;
  // Browsers refuse both sound and a buzz until the page has been touched.
  if (navigator.userActivation?.hasBeenActive) wakeAudio();
  if (!audio) return;
  const { wave, pitches, gap = 0, length, buzz } = SOUNDS[name];
  if (buzz) setTimeout(() => navigator.vibrate?.(buzz), delayMs);
  const start = audio.currentTime + delayMs / 1000;
  pitches.forEach((pitch, place) => playNote(wave, pitch, start + place * gap, length));
}

function wakeAudio() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

function playNote(type, frequency, start, length) {
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  const source = type === "noise" ? noise(length) : new OscillatorNode(audio, { type, frequency });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.7 });
  source.connect(filter).connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

function noise(length) {
  const buffer = audio.createBuffer(1, Math.ceil(length * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return new AudioBufferSourceNode(audio, { buffer });
}

function showSwitch() {
  for (const button of document.querySelectorAll("[data-sound-switch]")) {
    button.setAttribute("aria-checked", isOn());
  }
}

document.addEventListener("click", ({ target }) => {
  const isSwitch = target.closest("[data-sound-switch]");
  if (isSwitch) remember(SETTING, isOn() ? "off" : "on");
  showSwitch();
  if (isOn()) wakeAudio(); // Safari lets audio start only from inside a tap.
  if (isSwitch || target.closest("[data-chip]")) play("chip");
  else if (target.closest("[data-colour]")) play("peg");
});

// An element with data-cue sounds once, when it first appears with that id and cue.
function cuesOnPage() {
  const elements = [...document.querySelectorAll("[data-cue]")];
  return new Map(elements.map(({ id, dataset }) => [`${id} ${dataset.cue}`, dataset.cue]));
}

let heard = cuesOnPage();
document.addEventListener("page-shown", () => {
  const cues = cuesOnPage();
  cues.forEach((name, key) => heard.has(key) || play(name));
  heard = cues;
  showSwitch();
});
showSwitch();
