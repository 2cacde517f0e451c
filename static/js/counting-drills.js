// The counting drills' stopwatch, and a deck that is turned one card at a time.
// The server times every run, so the stopwatch here is only for show.
import { onPage } from "./page.js";
import { announce } from "./say.js";
import { recall, remember } from "./storage.js";

const TICK_MS = 200;
const PLACE = "place-in-deck";
let startedAt = 0;

function tick() {
  const stopwatch = document.querySelector("[data-stopwatch]");
  if (stopwatch) stopwatch.textContent = Math.floor((performance.now() - startedAt) / 1000);
}

// The browser keeps the place beside the deck's order, so a reload goes on and a new deck does not.
function placeIn(pile) {
  const [deck, place] = (recall(PLACE) ?? "").split(" ");
  return deck === pile.dataset.deck ? Number(place) : 0;
}

function showCard() {
  const pile = document.getElementById("countdown");
  if (!pile) return;
  const shown = placeIn(pile);
  const cards = [...pile.children];
  const isLast = shown === cards.length - 1;
  pile.classList.add("one-at-a-time");
  cards.forEach((card, place) => card.classList.toggle("on-top", place === shown));
  document.querySelector(".quiz-heading progress").value = (shown + 1) / cards.length;
  document.getElementById("keypad").disabled = !isLast;
  const next = document.getElementById("next-card");
  next.disabled = isLast;
  if (isLast) {
    next.firstElementChild.textContent = next.dataset.lastCard;
    document.getElementById("actions").focus({ preventScroll: true });
  } else {
    next.focus({ preventScroll: true });
  }
  announce(cards[shown].firstElementChild.getAttribute("aria-label"));
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("#next-card:enabled")) return;
  const pile = document.getElementById("countdown");
  const last = pile.children.length - 1;
  remember(PLACE, `${pile.dataset.deck} ${Math.min(placeIn(pile) + 1, last)}`);
  showCard();
});

onPage(() => {
  const stopwatch = document.querySelector("[data-stopwatch]");
  if (stopwatch) startedAt = performance.now() - 1000 * stopwatch.dataset.stopwatch;
  showCard();
});
setInterval(tick, TICK_MS);
