// Chips and suggested amounts fill the amount field. Only the server reads what is typed there, at
// the field's data-read-by.
import { TIMEOUT_MS, sleep } from "./page.js";
import { announce } from "./say.js";
import { gettext } from "./words.js";

const amountField = () => document.getElementById("amount");

// The page shows how it writes $1,234.56, so that the script writes amounts in the same way.
const [, BEFORE, GROUP, POINT, AFTER] = /(.*)1(.)234(.)56(.*)/.exec(document.documentElement.dataset.money);
const forTyping = (cents) => (cents / 100).toFixed(cents % 100 ? 2 : 0).replace(".", POINT);
const asMoney = (cents) => BEFORE + forTyping(cents).replace(/\B(?=(\d{3})+\b)/g, GROUP) + AFTER;

// The first chip starts a new bet in place of the suggested one. Once the player has typed or
// tapped, chips add to what is there.
let buildingIn = null;
let cents = 0;

// While the server reads what was typed, chips wait for its answer, and the form for them.
let question = null;
let waitingTaps = [];

document.addEventListener("input", async ({ target: field }) => {
  if (field !== amountField() || field.form.id !== "bet") return;
  buildingIn = field;
  waitingTaps = [];
  const asked = question = Promise.race([askServer(field), sleep(TIMEOUT_MS)]).catch(() => null);
  const answer = await asked;
  if (asked !== question) return;
  question = null;
  cents = answer?.cents ?? 0;
  if (buildingIn === field) showOnFelt(field);
  // With no answer the sum is unknown, so what was typed stays, and nothing is staked.
  if (answer) waitingTaps.forEach((tap) => tap());
  waitingTaps = [];
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-chip], [data-amount]");
  if (button && question) waitingTaps.push(() => fillFrom(button));
  else if (button) fillFrom(button);
});

document.addEventListener("submit", (event) => {
  if (!waitingTaps.length || !question || event.target !== amountField()?.form) return;
  event.preventDefault();
  const form = event.target;
  waitingTaps.push(() => form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true })));
});

// A button with an address of its own, such as a choice of help, only borrows the bet form.
let isBorrowed = false;
document.addEventListener("submit", ({ submitter }) => {
  isBorrowed = !!submitter?.hasAttribute("formaction");
});

document.addEventListener("page-shown", ({ detail }) => {
  const field = amountField();
  if (!field) return;
  const wasSent = detail.form === field.form && !isBorrowed;
  if (wasSent || "toTop" in (detail.form?.dataset ?? {})) buildingIn = null;
  if (buildingIn === field) showOnFelt(field);
});

async function askServer(field) {
  const query = new URLSearchParams({ amount: field.value, largest: field.form.dataset.largestBet });
  return (await fetch(`${field.dataset.readBy}?${query}`)).json();
}

function fillFrom({ dataset: { amount, chip } }) {
  const field = amountField();
  if (!field) return;
  cents = amount ? 100 * amount : withChip(field, Number(chip));
  field.value = cents ? forTyping(cents) : "";
  buildingIn = field;
  showOnFelt(field);
  announce(cents ? asMoney(cents) : gettext("Bet cleared."));
}

// The sum is cut down to a bet that the table takes.
function withChip(field, chip) {
  if (!chip) return 0;
  const { largestBet, betStep } = field.form.dataset;
  const sum = Math.min((buildingIn === field ? cents : 0) + chip, largestBet);
  return sum - (sum % betStep);
}

function showOnFelt(field) {
  field.form.classList.add("building");
  const circle = document.getElementById("circle");
  if (!circle || field.form.id !== "bet") return;
  circle.textContent = cents ?
    gettext("Bet %(amount)s", { amount: asMoney(cents) }) :
    gettext("Place your bet");
}

// Entering the field selects the amount, so that typing replaces it. WebKit would drop the
// selection again when the button that gave the focus is released.
let isBeingEntered = false;

document.addEventListener("mousedown", (event) => {
  isBeingEntered = event.target === amountField() && document.activeElement !== event.target;
});

document.addEventListener("focusin", (event) => {
  if (event.target === amountField()) event.target.select();
});

document.addEventListener("mouseup", (event) => {
  if (!isBeingEntered) return;
  isBeingEntered = false;
  event.preventDefault();
  amountField()?.select();
});
