// Fetches a page and shows it in place of this one's main region.
import { keepingEntries } from "./entries.js";
import { findServer } from "./link.js";
import { morph } from "./morph.js";
import { animateChanges } from "./motion.js";
import { announce } from "./say.js";
import { guardChangedControls } from "./taps.js";

export const TIMEOUT_MS = 10_000;
const DOUBT_MS = 1000;
// A move names its tab, whose stream then need not tell of it: the answer is the page itself.
export const TAB = Math.random().toString(36).slice(2);
const ASSETS = "head > link[rel=stylesheet], head > script[src]";

export const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));

// Runs `callback` now, and again after every update in place.
export function onPage(callback) {
  document.addEventListener("page-shown", ({ detail }) => callback(detail));
  callback({ ownMove: false, form: null });
}

// Gives the response, its page unless the body is empty, and `elsewhere` if it leads to another
// address. Throws if no answer comes in time, or as soon as an outage that held it up is over.
export async function request(url, { headers, ...options } = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  const doubt = setTimeout(async () => (await findServer()) && abort.abort(), DOUBT_MS);
  try {
    const response = await fetch(url, {
      cache: "no-store",
      signal: abort.signal,
      headers: { ...aboutThisPage(), ...headers },
      ...options,
    });
    const html = await response.text();
    const page = html ? new DOMParser().parseFromString(html, "text/html") : null;
    const hasMoved = response.redirected && new URL(response.url).pathname !== location.pathname;
    const elsewhere = hasMoved ? response.url : response.headers.get("Casino-Location");
    return { response, page, elsewhere };
  } finally {
    clearTimeout(timer);
    clearTimeout(doubt);
  }
}

// The server leaves out the parts that this page has already.
function aboutThisPage() {
  const held = [...document.querySelectorAll("[data-sent-once]")].map((part) => part.id);
  return { "Casino-Script": "1", "Casino-Page": location.pathname, "Casino-Has": held.join(" ") };
}

// `move` is the player's own move that `page` answers, if any: its form, button and response.
// `isNews` is false for a page that only catches up, where nothing should look newly dealt.
export function show(page, { move = null, isNews = true } = {}) {
  if (page.documentElement.lang !== document.documentElement.lang || !adoptAssets(page)) return location.reload();
  const main = document.getElementById("main");
  const focused = main.contains(document.activeElement) ? document.activeElement : null;
  const ownMove = move !== null;
  const isRefusal = !!page.getElementById("problem");

  guardChangedControls({ ownMove }, () => {
    const update = () => keepingEntries(page, move, () => morph(main, page.getElementById("main")));
    if (isNews) animateChanges(update, { ownMove });
    else update();
    document.title = page.title;
    document.documentElement.className = page.documentElement.className;
    announce(isRefusal ? "" : page.getElementById("status").textContent);
    const form = move?.response.ok ? move.form : null;
    document.dispatchEvent(new CustomEvent("page-shown", { detail: { ownMove, form } }));
  });

  const invalid = ownMove && isRefusal && main.querySelector("[aria-invalid]");
  if (invalid) invalid.focus({ preventScroll: true });
  else if (focused && !main.contains(document.activeElement)) refocus(main, ownMove);
}

// Loads the sheets and scripts that `page` has and this one lacks. Gives false if the server has
// been upgraded meanwhile, because the new scripts must not run beside the old.
function adoptAssets(page) {
  const addressOf = (asset) => asset.getAttribute("src") ?? asset.getAttribute("href");
  const loaded = [...document.querySelectorAll(ASSETS)].map(addressOf);
  const wanted = [...page.querySelectorAll(ASSETS)];
  if (!loaded.includes(addressOf(wanted[0]))) return false;
  for (const asset of wanted.filter((one) => !loaded.includes(addressOf(one)))) {
    // A script that DOMParser has made never runs, so each tag is built anew.
    const copy = document.createElement(asset.localName);
    for (const { name, value } of asset.attributes) copy.setAttribute(name, value);
    document.head.append(copy);
  }
  return true;
}

// Someone else's move never puts a button under the player's next key press.
function refocus(main, ownMove) {
  const next = ownMove && main.querySelector("[data-focus]:not(:disabled)");
  (next || document.getElementById("actions") || main).focus({ preventScroll: true });
}
