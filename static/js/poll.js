// Keeps a live page up to date, by asking whether its ETag has changed. It asks when its stream
// says so, or on a timer while it has none.
// The main region gives its data-etag, its data-stream and the data-pace of its looks. The timer
// runs every data-poll-seconds: without a stream always, and with one from data-poll-after on.
import { CONNECTION_LOST, moves } from "./forms.js";
import { TAB, onPage, request, show } from "./page.js";
import { showToast } from "./say.js";
import { Stream } from "./stream.js";
import { gettext } from "./words.js";

const USUAL_SECONDS = 0.6;
// With a stream, a page still asks now and then for what no commit announces, such as a new address.
const SECONDS_WITH_A_STREAM = { screen: 5, phone: 60, board: 60 };
const SECONDS_WHILE_WORKING = 1;
const TOO_MANY_REQUESTS = 429;

const live = () => document.getElementById("main").dataset;
const isWorking = () => document.querySelector("[data-working]") !== null;

const stream = new Stream(lookNow);
let timer = null;
let pollFrom = Infinity; // the moment at which the page changes by time alone
let isDue = false;
let isLooking = false;
let isLost = false;
let hasDrifted = false;

// For requests that the page makes by itself. The server lets taps go ahead of them.
export const paceHeader = () => ({ "Casino-Pace": live().pace ?? "phone" });

export const isCatchingUp = () => isLooking;

export function lookUnlessTold() {
  if (!stream.isOpen) lookNow();
}

// For a page whose countdowns may be wrong although its version is right.
export function lookAfresh() {
  hasDrifted = true;
  lookNow();
}

async function lookNow() {
  isDue = true;
  if (isLooking) return;
  clearTimeout(timer);
  if (!(live().etag || isWorking()) || document.hidden || moves.underWay) return;
  isDue = false;
  isLooking = true;
  const isAnswered = await look().catch(() => {
    isLost = true;
    showToast(CONNECTION_LOST);
  });
  isLooking = false;
  if (isDue && isAnswered) lookNow();
  else lookLater(isAnswered);
}

function lookLater(isUpToDate = true) {
  clearTimeout(timer);
  timer = setTimeout(lookNow, secondsToNextLook(stream.isOpen && isUpToDate) * 1000);
}

function secondsToNextLook(isTold) {
  if (isWorking()) return SECONDS_WHILE_WORKING;
  const untilChange = (pollFrom - Date.now()) / 1000;
  if (isTold && untilChange > 0) return Math.min(untilChange, SECONDS_WITH_A_STREAM[live().pace]);
  return document.querySelector("[data-poll-seconds]")?.dataset.pollSeconds ?? USUAL_SECONDS;
}

// Gives false if the server turned the look away.
async function look() {
  const sentBefore = moves.sent;
  // After an absence the whole page is fetched, because its countdowns may have drifted.
  // What happened meanwhile is shown as it stands, and not played out.
  const wasAway = isLost || hasDrifted;
  const headers = { ...paceHeader(), ...(wasAway || !live().etag ? {} : { "If-None-Match": `"${live().etag}"` }) };
  const { response, page, elsewhere } = await request(location.href, { headers });
  if (response.status >= 500) throw new Error(response.statusText);
  if (response.status === TOO_MANY_REQUESTS) return false;
  if (moves.sent !== sentBefore) {
    isDue = true; // This answer may be older than the move's, or newer.
    return true;
  }
  const pollAfter = response.headers.get("Casino-Poll-After");
  if (pollAfter) pollFrom = Date.now() + 1000 * pollAfter;
  if (elsewhere) location.replace(elsewhere);
  else if (page) show(page, { isNews: !wasAway });
  if (isLost) showToast(gettext("Back again."), { calm: true, seconds: 2 });
  isLost = hasDrifted = false;
  return true;
}

// A browser has only six connections to the server, so a hidden tab gives its own back.
function followStream() {
  const url = live().stream;
  stream.follow(url && !document.hidden ? `${url}&tab=${TAB}` : null);
}

onPage(() => {
  pollFrom = Date.now() + 1000 * (live().pollAfter ?? Infinity);
  followStream();
  if (!isLooking) lookLater();
});

document.addEventListener("move-ended", ({ detail }) => (isDue || !detail.wasPlayed) && lookNow());
document.addEventListener("visibilitychange", () => {
  followStream();
  lookAfresh();
});
for (const change of ["online", "offline"]) addEventListener(change, () => stream.reopen());
