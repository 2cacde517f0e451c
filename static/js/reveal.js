// Shows a result piece by piece at a games night. The server puts the moments on the page, by the
// server's clock, so the big screen and every phone turn the same card at the same time.
import { onPage } from "./page.js";
import { lookUnlessTold } from "./poll.js";
import { announce } from "./say.js";
import { play } from "./sound.js";

const TIMED = ["from", "held", "until"];
const SLIDE_MS = 900;
const CLOCK_JUMP_SECONDS = 2;

let clockOffset = -Infinity;
let timer = null;
const slides = new WeakMap();
const sounded = new Set();

const localSeconds = () => Date.now() / 1000;
const serverTime = () => localSeconds() + clockOffset;

onPage(({ ownMove }) => {
  // A guest who has just acted may be the last but one, so their slower polling ends at once.
  if (ownMove) lookUnlessTold();

  const stamp = document.querySelector("[data-server-time]")?.dataset.serverTime;
  if (!stamp) return;
  // A page that was slow to arrive makes the clock seem early, so the latest reading is kept.
  const offset = stamp - localSeconds();
  if (offset > clockOffset || offset < clockOffset - CLOCK_JUMP_SECONDS) clockOffset = offset;
  document.querySelectorAll("[data-rows-move]").forEach(slideRows);
  advance();
});

function advance() {
  const now = serverTime();
  let next = Infinity;
  for (const name of TIMED) {
    for (const element of document.querySelectorAll(`[data-${name}]`)) {
      const moment = Number(element.dataset[name]);
      if (moment <= now) release(element, name, moment);
      else next = Math.min(next, moment);
    }
  }
  clearTimeout(timer);
  if (next < Infinity) timer = setTimeout(advance, (next - now) * 1000);
}

function release(element, name, moment) {
  delete element.dataset[name];
  if (name === "until") {
    element.hidden = true;
    return;
  }
  const { sound, say } = element.dataset;
  if (sound && !sounded.has(`${moment} ${sound}`)) play(sound);
  sounded.add(`${moment} ${sound}`);
  if (say) announce(say);
}

// The rows arrive in their new order. Each waits where it was, and then slides to its place.
function slideRows(list) {
  const moment = list.dataset.rowsMove;
  const earlier = slides.get(list);
  if (moment === earlier?.moment) return;
  earlier?.animations.forEach((animation) => animation.cancel());

  const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : SLIDE_MS;
  const timing = { delay: (moment - serverTime()) * 1000, duration, easing: "ease-in-out", fill: "backwards" };
  const animations = [...list.children].map((row, place) => {
    const rowsAway = (row.dataset.earlierRow ?? place) - place;
    return row.animate({ transform: [`translateY(${rowsAway * 100}%)`, "none"] }, timing);
  });
  slides.set(list, { moment, animations });
}
