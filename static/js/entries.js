// Carries what the player has typed or chosen, and the reason why it was refused, over an update.
// Only sending a form uses its entries up. A form with data-to-top starts the whole page afresh.

const FIELDS = "main :is(input:not([type=hidden]), select, textarea)[name]";
const BAD_INPUT = 422;
const READING_MS = 8000;

let refusal = null; // The latest refusal, for as long as it should stay on the page.

export function keepingEntries(page, move, update) {
  const isUsedUp = (form) => !!move?.response.ok &&
    (isSentBy(move, form) || "toTop" in move.form.dataset);

  if (page.getElementById("problem")) refusal = move && describeRefusal(page, move);
  else if (refusal && stillApplies(page, move, isUsedUp)) restoreRefusal(page);
  else refusal = null;

  // The server echoes refused input as the field's default, so there it counts as entered too.
  const kept = fields().filter((field) => !isUsedUp(field.form) &&
    (isEdited(field) || field.form === refusal?.form));
  const entries = kept.map((field) => ({ field, key: keyOf(field), entry: field[stateOf(field)] }));

  update();

  [...document.forms].filter(isUsedUp).forEach((form) => form.reset());
  entries.forEach(putBack);
}

// The update usually keeps the field itself. If not, its successor has the same form and name.
function putBack({ field, key, entry }) {
  const target = [field, ...fields()].find((one) => one.isConnected && keyOf(one) === key);
  // Setting a value that is already there would move the caret.
  if (target && target[stateOf(target)] !== entry) target[stateOf(target)] = entry;
}

// A button with an address of its own, such as Hint, only borrows its form's fields.
const isBorrowing = ({ button }) => !!button?.hasAttribute("formaction");
const isSentBy = (move, form) => form === move.form && !isBorrowing(move);
const actionOf = (move) => (isBorrowing(move) ? move.button.formAction : move.form.action);
const fields = () => [...document.querySelectorAll(FIELDS)];
const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
const stateOf = (field) => (isTicked(field) ? "checked" : "value");
export const nameOf = (form) => form?.getAttribute("id") ?? form?.getAttribute("action");
const phaseOf = (page) => page.querySelector("[data-phase]")?.dataset.phase;
const keyOf = (field) => `${nameOf(field.form)} ${field.name} ${isTicked(field) && field.value}`;

function isEdited(field) {
  if (isTicked(field)) return field.checked !== field.defaultChecked;
  if (field.localName !== "select") return field.value !== field.defaultValue;
  return field.value !== (field.querySelector("[selected]") ?? field.options[0])?.value;
}

function describeRefusal(page, { form, response }) {
  const message = page.getElementById("problem");
  return {
    form,
    message: message.cloneNode(true),
    parentId: message.parentElement.closest("[id]").id,
    place: [...message.parentElement.children].indexOf(message),
    fieldIds: [...page.querySelectorAll("[aria-invalid][id]")].map((field) => field.id),
    isAboutInput: response.status === BAD_INPUT,
    phase: phaseOf(page),
    time: performance.now(),
  };
}

// Bad input stays wrong until it is sent again. Any other refusal stays just long enough to read,
// and never into another phase of the game, where it may no longer be true.
function stillApplies(page, move, isUsedUp) {
  if (isUsedUp(refusal.form) || (move && actionOf(move) === refusal.form.action)) return false;
  const isFormThere = [...page.forms].some((form) => nameOf(form) === nameOf(refusal.form));
  if (refusal.isAboutInput && isFormThere) return true;
  return !move && phaseOf(page) === refusal.phase && performance.now() - refusal.time < READING_MS;
}

function restoreRefusal(page) {
  const parent = page.getElementById(refusal.parentId);
  // A page's own script takes a message away once what it was about has been changed.
  if (!parent || !document.getElementById("problem")) return;
  parent.insertBefore(refusal.message.cloneNode(true), parent.children[refusal.place] ?? null);
  if (!refusal.isAboutInput) withdrawOnceRead(refusal);
  for (const id of refusal.fieldIds) {
    page.getElementById(id)?.setAttribute("aria-invalid", "true");
    page.getElementById(id)?.setAttribute("aria-describedby", "problem");
  }
}

// The page has changed since this refusal, and no further update may come to take it away.
function withdrawOnceRead(shown) {
  const withdraw = () => refusal === shown && document.getElementById("problem")?.remove();
  setTimeout(withdraw, shown.time + READING_MS - performance.now());
}
