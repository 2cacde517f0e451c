// Counts down to deadlines, and tells the server when one has passed. Pages give them in seconds
// left, because a phone's clock may be set to any time.
// A data-countdown runs unless it is data-paused. A form is posted after its data-send-after,
// plus up to its data-spread.
import { onPage, request } from "./page.js";
import { isCatchingUp, lookAfresh, lookUnlessTold, paceHeader } from "./poll.js";

const TICK_MS = 100;
const URGENT_SECONDS = 5;
const RESEND_MS = 2000;

let shownAt; // By the wall clock, which unlike performance.now() runs on while a phone sleeps.
let ticker = null;
let senders = [];

onPage(() => {
  shownAt = Date.now();
  clearInterval(ticker);
  if (document.querySelector("[data-countdown]")) ticker = setInterval(tick, TICK_MS);
  tick();

  senders.forEach((sender) => clearTimeout(sender.timer));
  senders = [...document.querySelectorAll("form[data-send-after]")].map(sendWhenDue);
});

function tick() {
  for (const clock of document.querySelectorAll("[data-countdown]")) {
    const passed = "paused" in clock.dataset ? 0 : (Date.now() - shownAt) / 1000;
    const left = Math.min(Math.max(0, clock.dataset.countdown - passed), clock.dataset.most ?? Infinity);
    const text = asText(Math.ceil(left));
    clock.classList.toggle("urgent", left <= URGENT_SECONDS);
    if (clock.localName === "progress") clock.value = left;
    else if (clock.textContent !== text) clock.textContent = text;
  }
}

function asText(seconds) {
  if (seconds < 60) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

// The spread keeps a room full of phones from all sending at the same moment.
function sendWhenDue(form) {
  const { sendAfter, spread = 0 } = form.dataset;
  const sender = {};
  const send = () => {
    sender.timer = setTimeout(send, RESEND_MS);
    if (document.hidden || isCatchingUp() || sender.isSending) return;
    const body = new URLSearchParams(new FormData(form));
    // A look shows what came of it. Naming no page spares the server from drawing one.
    const headers = { ...paceHeader(), "Casino-Page": "none" };
    // A deadline that outlives its report is not due after all: the server's clock stood still.
    const look = sender.hasSent ? lookAfresh : lookUnlessTold;
    sender.hasSent = sender.isSending = true;
    request(form.action, { method: "POST", body, headers }).finally(() => (sender.isSending = false)).then(look, look);
  };
  sender.timer = setTimeout(send, (Number(sendAfter) + Math.random() * spread) * 1000);
  return sender;
}
