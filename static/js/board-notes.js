// A player's marks and held pegs. They reach the server only with a guess or a hint, so this tab
// keeps its changes to them, and to the half-filled row, in case of a reload. It keeps nothing
// else, or it would undo what another device has saved.
import { focusOnSend, holes, letters, savedLetters, setRow } from "./board-row.js";
import { announce } from "./say.js";
import { recall, remember } from "./storage.js";
import { gettext } from "./words.js";

const STORED_AS = "casino-board";
const OPPOSITES = { crossed_out: "certain", certain: "crossed_out" };

const form = () => document.querySelector("form[data-game]");
const gameId = () => `${form().action} ${form().dataset.game}`;
const boxes = () => [...document.querySelectorAll(".mark input")];
const box = (name, value) => boxes().find((one) => one.name === name && one.value === `${value}`);
const idOf = ({ name, value }) => `${name} ${value}`;
const guesses = () => [...document.querySelectorAll("[data-guess]")].map((row) => row.dataset.guess);

// `name` is "crossed_out" or "certain" with a colour's letter, or "held" with a hole's number.
export function toggleMark(name, value) {
  const mark = box(name, value);
  if (!mark) return;
  mark.checked = !mark.checked;
  mark.dispatchEvent(new Event("change", { bubbles: true }));
  const values = { mark: mark.getAttribute("aria-label") };
  announce(mark.checked ? gettext("%(mark)s: on.", values) : gettext("%(mark)s: off.", values));
}

export function restoreNotes() {
  if (form()) {
    const kept = JSON.parse(recall(STORED_AS, "sessionStorage") ?? "null");
    if (kept?.game === gameId() && kept.changes) restore(kept);
    keep();
  }
  drawBadges();
}

function restore({ changes, rows, draft }) {
  boxes().forEach((mark) => (mark.checked = changes[idOf(mark)] ?? mark.defaultChecked));
  boxes().filter((mark) => changes[idOf(mark)]).forEach(clearOpposite);
  const row = rows === guesses().length ? draft ?? savedLetters() : heldPegs();
  if (row.join() !== letters().join()) setRow(row);
}

function clearOpposite({ name, value }) {
  if (OPPOSITES[name]) box(OPPOSITES[name], value).checked = false;
}

function heldPegs() {
  const last = [...(guesses().pop() ?? "")];
  return last.map((letter, place) => (box("held", place + 1).checked ? letter : ""));
}

function drawBadges() {
  for (const button of document.querySelectorAll("[data-colour]")) {
    const mark = boxes().find((one) => one.checked && one.value === button.dataset.colour);
    if (mark) button.dataset.mark = mark.name;
    else delete button.dataset.mark;
  }
  holes().forEach((hole, place) => hole.toggleAttribute("data-held", !!box("held", place + 1)?.checked));
}

function keep() {
  const changed = boxes().filter((mark) => mark.checked !== mark.defaultChecked);
  const notes = {
    game: gameId(),
    rows: guesses().length,
    changes: Object.fromEntries(changed.map((mark) => [idOf(mark), mark.checked])),
    draft: letters().join() === savedLetters().join() ? null : letters(),
  };
  remember(STORED_AS, JSON.stringify(notes), "sessionStorage");
}

// A typed guess has a form of its own, which must carry the marks too.
document.addEventListener("formdata", ({ target, formData }) => {
  if (target.id !== "typed-guess") return;
  formData.set("has_marks", "yes");
  boxes().filter((mark) => mark.checked).forEach((mark) => formData.append(mark.name, mark.value));
});

// After a mouse has ticked a box, Enter means Guess, just as it does after a colour.
document.addEventListener("click", ({ target, detail }) => {
  if (detail && target.matches(".mark input")) focusOnSend();
});

document.addEventListener("change", ({ target }) => {
  if (!form() || target.form !== form()) return;
  if (target.checked) clearOpposite(target);
  drawBadges();
  keep();
});
