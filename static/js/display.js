// Keeps the display on while a page has data-keep-awake, and offers the full screen.
import { onPage } from "./page.js";

const root = document.documentElement;
let heldLock = null; // a promise, which gives null if the browser refused

// Browsers have wake locks only on HTTPS and localhost, and take them back from a hidden tab.
function keepAwakeIfAsked() {
  const isWanted = !document.hidden && document.querySelector("[data-keep-awake]");
  if (isWanted) {
    heldLock ??= navigator.wakeLock?.request("screen").catch(() => (heldLock = null));
  } else {
    heldLock?.then((lock) => lock?.release());
    heldLock = null;
  }
}

function offerFullScreen() {
  root.toggleAttribute("data-can-fill-screen", !!document.fullscreenEnabled && !document.fullscreenElement);
}

root.toggleAttribute("data-can-stay-awake", "wakeLock" in navigator);
onPage(keepAwakeIfAsked);
document.addEventListener("visibilitychange", keepAwakeIfAsked);

offerFullScreen();
document.addEventListener("fullscreenchange", offerFullScreen);
document.addEventListener("click", (event) => {
  if (event.target.closest("[data-full-screen]")) root.requestFullscreen();
});
