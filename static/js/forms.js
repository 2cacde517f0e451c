// Sends forms without leaving the page. A lost move is sent again only while its turn is good, and
// the turn keeps it from counting twice.
// A GET form is sent this way if it has data-in-place, and the value "address" updates the address
// bar too. A button with data-leaves-page sends its form as the browser would.
import { nameOf } from "./entries.js";
import { foresee } from "./foresee.js";
import { TAB, TIMEOUT_MS, request, show, sleep } from "./page.js";
import { hideToast, showToast } from "./say.js";
import { noteAnswer } from "./taps.js";
import { gettext } from "./words.js";

const RETRY_MS = 1000;
const SLOW_MS = 1000;
const SLOW = gettext("Waiting for the server…");
const BUSY = gettext("The server is busy. Trying again…");
export const CONNECTION_LOST = gettext("Connection lost. Trying again…");
const AS_THINGS_STAND = gettext("Back again. This is how things stand.");
const MOST_SENDINGS = 3;
const AS_FORESEEN = 204;
const STILL_WORKING = 202; // The server has waited a second for the coach, and can be asked again.
const GONE = [404, 410];

// Polling waits while a move is under way, and drops answers from before the latest one.
export const moves = { sent: 0, underWay: false };

// Before Safari 15.4 a submit event does not name its button. Enter in a field clicks it too.
let clicked = null;
document.addEventListener("click", (event) => (clicked = event.target.closest("button")));

// The window hears an event last, so a page's own script can still hold a form back.
addEventListener("submit", async (event) => {
  const form = event.target;
  if (event.defaultPrevented || (form.method !== "post" && !("inPlace" in form.dataset))) return;
  const isOwnButton = clicked?.form === form && clicked.type === "submit";
  const button = event.submitter ?? (isOwnButton ? clicked : null);
  if (button?.hasAttribute("data-leaves-page")) return;
  event.preventDefault();
  if (moves.underWay) return;

  moves.sent += 1;
  setPending(true, button);
  const fields = new URLSearchParams(new FormData(form));
  if (button?.name) fields.set(button.name, button.value);
  const url = new URL(button?.hasAttribute("formaction") ? button.formAction : form.action);
  let wasPlayed = false;
  try {
    wasPlayed = await play({ form, button, url, fields, foreseen: foresee(url, fields), sendings: 0 });
  } finally {
    setPending(false, button);
    noteAnswer();
    document.dispatchEvent(new CustomEvent("move-ended", { detail: { wasPlayed } }));
  }
});

// Back can bring a page out of the browser's memory just as it was left, with an old hand on it.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

function setPending(isPending, button) {
  moves.underWay = isPending;
  button?.classList.toggle("pending", isPending);
  const main = document.getElementById("main");
  if (isPending) main.setAttribute("aria-busy", "true");
  else main.removeAttribute("aria-busy");
}

// Gives whether the server has agreed.
async function play(tap) {
  tap.sendings += 1;
  const pause = sleep(RETRY_MS);
  const slowTimer = setTimeout(() => showToast(SLOW, { calm: true }), SLOW_MS);
  const answer = await send(tap).catch(() => null);
  clearTimeout(slowTimer);
  hideToast(SLOW);
  if (!answer || answer.response.status > 500) {
    showToast(answer ? BUSY : CONNECTION_LOST);
    await pause;
    return recover(tap);
  }
  if (tap.sendings > 1) hideToast();
  if (answer.response.status === AS_FORESEEN) tap.foreseen.confirm(answer.response);
  else await showAnswer(tap, answer);
  return answer.response.ok;
}

async function send({ form, url, fields, foreseen }) {
  const headers = { "Casino-Tab": TAB, ...foreseen?.headers };
  if (form.method === "post") return request(url, { method: "POST", body: fields, headers });
  url.search = fields;
  let answer = await request(url);
  while (answer.response.status === STILL_WORKING) answer = await request(url);
  return answer;
}

async function showAnswer({ form, button, foreseen, sendings }, { response, page, elsewhere }) {
  if (elsewhere) return leaveFor(elsewhere);
  foreseen?.undo();

  // An error page would take the game and its entries away, so only its reason is shown.
  const isPassingError = page?.getElementById("error") && !GONE.includes(response.status);
  if (isPassingError || !page?.getElementById("main")) {
    const reason = page?.querySelector("#error [role=alert]")?.textContent;
    return showToast(reason ?? gettext("That did not work. Please try again."), { seconds: 6 });
  }

  const stale = page.querySelector("#notice[data-stale]");
  if (stale) {
    stale.remove();
    show(page, { isNews: false });
    // An earlier sending may have got through after all.
    return showToast(sendings > 1 ? AS_THINGS_STAND : stale.textContent.trim(), { calm: true, seconds: 6 });
  }

  show(page, { move: { form, button, response } });
  if (form.dataset.inPlace === "address") history.replaceState(null, "", response.url);
  // A played move leads to the bare page, so a reload must not bring an old query's offer back.
  else if (response.ok && form.method === "post") history.replaceState(null, "", location.pathname);
  if (!response.ok) document.getElementById("problem")?.scrollIntoView({ block: "nearest" });
  else if ("toTop" in form.dataset) scrollTo(0, 0);
  if (response.ok && form.dataset.done) showToast(form.dataset.done, { calm: true, seconds: 2 });
}

// The move stays pending while the next page loads, so that a slow link cannot have it sent twice.
async function leaveFor(url) {
  location.assign(url);
  await sleep(TIMEOUT_MS);
}

// Waits for the server. The turn then tells whether to send the move again or show how things stand.
async function recover(tap) {
  const { form, button, fields, foreseen } = tap;
  const sentTurn = fields.get("turn");
  const answer = await presentPage();
  // Some moves leave the turn as it is, but take their own form away. A borrowed form tells nothing.
  const twin = [...answer.page.forms].find((other) => nameOf(other) === nameOf(form));
  const turn = twin?.elements.turn?.value;
  const canTell = sentTurn && turn && !button?.hasAttribute("formaction");
  const isUnplayed = canTell && turn === sentTurn;
  if (isUnplayed && tap.sendings < MOST_SENDINGS) return play(tap);

  foreseen?.undo();
  // A form whose turn has passed is used up, so that its entries do not invite a second sending.
  const move = canTell && turn !== sentTurn ? { form, button, response: answer.response } : null;
  show(answer.page, { move, isNews: false });
  let outcome = AS_THINGS_STAND;
  if (isUnplayed) outcome = gettext("Back again. Your move was not played.");
  else if (foreseen && !document.querySelector("#waiting")) {
    outcome = gettext("Back again. The game has moved on, and your move may not have counted.");
  }
  showToast(outcome, { calm: true, seconds: 6 });
  return false;
}

// Each pause runs beside its attempt, so one that an outage held up is followed at once by the next.
async function presentPage() {
  const pause = sleep(RETRY_MS);
  const answer = await request(location.href).catch(() => null);
  return answer?.page?.getElementById("main") && answer.response.status <= 500 ? answer : pause.then(presentPage);
}
