// Entering a code by tap, click or key.
import "./board-drag.js";
import { restoreNotes, toggleMark } from "./board-notes.js";
import * as row from "./board-row.js";
import { onPage } from "./page.js";
import { announce } from "./say.js";
import { gettext } from "./words.js";

const CONTROLS = ".hole, [data-colour], [data-undo], [data-fill], [data-marking], [data-hold]";
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

// After the key for a mark, the next colour is marked instead of being placed.
let marking = null;

function setMarking(name) {
  marking = name;
  document.getElementById("palette")?.classList.toggle("marking", !!name);
  if (name) announce(gettext("Choose the colour to mark."));
}

function press(button) {
  const { colour, fill } = button.dataset;
  if (colour && marking) {
    toggleMark(marking, colour);
  } else if (colour) {
    if (row.nextToFill() >= 0) row.put(row.nextToFill(), colour);
    else announce(gettext("The row is full. Choose a hole to change it."));
  } else if (fill) {
    closeMarks();
    row.setRow([...fill]);
    announce(`${[...fill].map(row.nameOf).join(", ")}.`);
  } else if ("undo" in button.dataset) {
    if (row.lastTouched() >= 0) row.put(row.lastTouched(), "");
  } else if ("hold" in button.dataset) {
    toggleMark("held", row.lastTouched() + 1);
  } else if (button.matches(".hole")) {
    chooseHole(row.holes().indexOf(button));
  }
  setMarking(button.dataset.marking === marking ? null : button.dataset.marking);
}

// On a phone the marks take the palette's place. A laptop has room for both, so there they stay.
function closeMarks() {
  const more = document.getElementById("show-more");
  if (more?.checked && getComputedStyle(document.getElementById("palette")).visibility === "hidden") {
    more.checked = false;
  }
}

function chooseHole(place) {
  closeMarks();
  row.choose(place);
  announce(gettext("Choose a colour for hole %(place)s.", { place: place + 1 }));
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(CONTROLS);
  if (button) press(button);
});

document.addEventListener("keydown", (event) => {
  const count = row.holes().length;
  const isAtTheBoard = event.target.matches("body, main, .hole, [data-colour], [data-key=Enter]");
  if (!(event.key in ARROWS) || !count || !isAtTheBoard || event.altKey || event.metaKey) return;
  const from = row.nextToFill() >= 0 ? row.nextToFill() : count;
  chooseHole(Math.min(count - 1, Math.max(0, from + ARROWS[event.key])));
});

document.addEventListener("change", ({ target }) => {
  // Under a long board, the marks would push their Done button off the screen.
  if (target.id === "show-more" && target.checked) target.parentElement.scrollIntoView({ block: "nearest" });
  // A refusal is about the pegs that were sent, and may be untrue of any others.
  if (target.matches("[data-holes] select")) document.querySelector("#compartment > #problem")?.remove();
});

// When the answer to "Set this code" is lost, only the turn shows that the code was set.
let codesSet = null;

function clearCodeOnceSet() {
  const turn = document.querySelector("[data-secret-entry] [name=turn]")?.value;
  if (codesSet && turn !== codesSet) row.setRow([]);
  codesSet = turn;
}

onPage(({ ownMove }) => {
  clearCodeOnceSet();
  if (ownMove) {
    row.choose(null);
    closeMarks();
    document.querySelectorAll("#lines details").forEach((explained) => (explained.open = false));
  }
  restoreNotes();
  row.draw();
});

// A code set for a friend is wiped as the page is left, so that Back cannot show it.
addEventListener("pagehide", () => {
  if (document.querySelector("[data-secret-entry]")) row.setRow([]);
});

// Browsers may refill the selects after Back.
addEventListener("pageshow", row.draw);
