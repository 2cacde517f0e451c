// Dragging a peg to a hole: from the palette, from another hole, or by mouse from a played row.
import { focusOnSend, holes, letterOf, letters, paint, put } from "./board-row.js";

const LEAST_DRAG_PX = 10;

let drag = null;
let hasJustDragged = false;

const holeAt = (event) => document.elementFromPoint(event.clientX, event.clientY)?.closest(".hole");

document.addEventListener("pointerdown", (event) => {
  hasJustDragged = false;
  // A finger on a played row must still be able to scroll the page.
  const fromRow = event.pointerType === "mouse" ? ", [data-guess] .peg" : "";
  const source = event.target.closest(`[data-colour], .hole${fromRow}`);
  const letter = source && letterOf(source.querySelector(".peg") ?? source);
  if (!letter || !event.isPrimary || event.button || !holes().length) return;
  drag = { source, letter, pointer: event.pointerId, x: event.clientX, y: event.clientY };
});

document.addEventListener("pointermove", (event) => {
  if (drag?.pointer !== event.pointerId) return;
  if (!drag.peg) {
    if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < LEAST_DRAG_PX) return;
    drag.peg = document.body.appendChild(document.createElement("span"));
    paint(drag.peg, drag.letter);
    drag.peg.classList.add("dragged");
    drag.peg.translate = false;
  }
  drag.peg.style.left = `${event.clientX}px`;
  drag.peg.style.top = `${event.clientY}px`;
  highlight(holeAt(event));
});

// Chromium would take a flicked peg for a fling of the page, and spend the next tap on stopping it.
document.addEventListener("touchmove", (event) => {
  if (drag?.peg && event.cancelable) event.preventDefault();
}, { passive: false });

document.addEventListener("pointerup", (event) => {
  if (drag?.pointer !== event.pointerId) return;
  if (drag.peg) drop(event);
  endDrag();
});

document.addEventListener("pointercancel", endDrag);

// Browsers may follow a short drag with a click, which must not act a second time.
document.addEventListener("click", (event) => {
  if (!hasJustDragged || !event.detail) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, { capture: true });

function drop(event) {
  const from = holes().indexOf(drag.source);
  const to = holes().indexOf(holeAt(event));
  hasJustDragged = true;
  if (drag.source.contains(document.elementFromPoint(event.clientX, event.clientY))) {
    drag.source.click(); // It was only a tap that slipped.
    return;
  }
  // A peg from a hole swaps with the one that it lands on, and is removed if it lands elsewhere.
  if (from >= 0) put(from, letters()[to] ?? "");
  if (to >= 0) put(to, drag.letter);
  focusOnSend();
}

function endDrag() {
  drag?.peg?.remove();
  drag = null;
  highlight(null);
}

function highlight(target) {
  holes().forEach((hole) => hole.classList.toggle("drop-target", hole === target));
}
