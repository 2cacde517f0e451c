// The row that is being filled. Hidden selects hold it, so its form is the same without script.
import { announce } from "./say.js";
import { gettext } from "./words.js";

const selects = () => [...document.querySelectorAll("[data-holes] select")];
// While a night is paused the palette is gone, and no hole can be filled or painted.
const hasPalette = () => document.querySelector("[data-colour]") !== null;
export const holes = () => (hasPalette() ? [...document.querySelectorAll("[data-holes] .hole")] : []);
export const letters = () => selects().map((select) => select.value);
export const savedLetters = () => selects().map((one) => one.querySelector("[selected]")?.value ?? "");

// A colour's name and the mark on its peg depend on the language, so they are read off the palette.
const inPalette = (letter) => document.querySelector(`[data-colour="${letter}"]`);
export const nameOf = (letter) => inPalette(letter).getAttribute("aria-label");
export const letterOf = (peg) => [...peg.classList].find((name) => name.length === 1);

export function paint(peg, letter) {
  peg.className = `peg ${letter}`;
  peg.textContent = letter && inPalette(letter).textContent.trim();
}

function describe(place, letter) {
  if (!letter) return gettext("Hole %(place)s: empty", { place: place + 1 });
  return gettext("Hole %(place)s: %(colour)s", { place: place + 1, colour: nameOf(letter) });
}

let chosen = null; // The place of a hole that was tapped, which the next colour will replace.

// These give -1 where there is no such hole.
export const nextToFill = () => chosen ?? letters().indexOf("");
export function lastTouched() {
  const filled = letters().map(Boolean);
  return filled[chosen] ? chosen : filled.lastIndexOf(true);
}

export function choose(place) {
  chosen = place;
  draw();
}

export function put(place, letter) {
  setRow(Object.assign(letters(), {
    [place]: letter
  }));
  announce(describe(place, letter));
}

export function setRow(row) {
  selects().forEach((select, place) => (select.value = row[place] ?? ""));
  choose(null);
  selects()[0]?.dispatchEvent(new Event("change", { bubbles: true }));
}

export function focusOnSend() {
  document.querySelector('[data-key="Enter"]').focus({ preventScroll: true });
}

export function draw() {
  const row = letters();
  holes().forEach((hole, place) => {
    paint(hole.firstElementChild, row[place]);
    hole.setAttribute("aria-label", describe(place, row[place]));
    if (place === nextToFill()) hole.setAttribute("aria-current", "true");
    else hole.removeAttribute("aria-current");
  });
}
