// Finds the moment at which the server can be reached again. TCP doubles its pause after each lost
// packet, so a connection that an outage has caught stays silent long after the Wi-Fi is back.

// Chromium goes on with a connection that we have given up, and allows only six. At this pace their
// own retries leave no gap for some 15 seconds. After a longer outage, the next may be seconds away.
const PROBE_MS = 1100;

let search = null;

// Waits until the server answers. Gives true if it was out of reach, and false if it is only slow.
export function findServer() {
  search ??= probeUntilAnswered().finally(() => (search = null));
  return search;
}

async function probeUntilAnswered() {
  for (let wasCutOff = false;; wasCutOff = true) {
    const abort = new AbortController();
    const pause = new Promise((resume) => setTimeout(resume, PROBE_MS)).then(() => abort.abort());
    // The server has this file in memory. Requests without cookies have connections of their own.
    const options = { cache: "no-store", credentials: "omit", signal: abort.signal };
    if (!document.hidden && await fetch(import.meta.url, options).catch(() => null)) return wasCutOff;
    await pause;
  }
}
