// Chips and suggested amounts fill the amount field. The server still checks what is sent.
import { asMoney, forTyping, readAmount } from "./amounts.js";
import { announce } from "./say.js";
import { gettext } from "./words.js";

const amountField = () => document.getElementById("amount");

// The first chip starts a new bet in place of the suggested one. Once the player has typed or
// tapped, chips add to what is there.
let buildingIn = null;

document.addEventListener("input", (event) => {
  if (event.target === amountField()) noteEntry(event.target);
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-chip], [data-amount]");
  if (!button) return;
  const field = amountField();
  field.value = button.dataset.amount ?? withChip(field, Number(button.dataset.chip));
  field.dispatchEvent(new Event("input", { bubbles: true }));
  announce(field.value ? asMoney(readAmount(field.value)) : gettext("Bet cleared."));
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

function noteEntry(field) {
  buildingIn = field;
  showOnFelt(field);
}

function centsIn(field) {
  const isAll = /^all([ -]?in)?$/i.test(field.value.trim());
  return isAll ? Number(field.form.dataset.largestBet) : readAmount(field.value);
}

// The sum is cut down to a bet that the table takes.
function withChip(field, chip) {
  if (!chip) return "";
  const { largestBet, betStep } = field.form.dataset;
  const cents = Math.min((buildingIn === field ? centsIn(field) : 0) + chip, largestBet);
  return forTyping(cents - (cents % betStep));
}

function showOnFelt(field) {
  const circle = document.getElementById("circle");
  if (!circle || field.form.id !== "bet") return;
  const cents = centsIn(field);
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
