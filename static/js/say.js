// Words for the player: spoken by a screen reader, or shown at the top of the screen.

export function announce(sentence) {
  const status = document.getElementById("status");
  if (status.textContent !== sentence) status.textContent = sentence;
}

let toast, timer;

// What was said about one move is no longer true once the next has been answered.
document.addEventListener("page-shown", ({ detail }) => detail.ownMove && hideToast());

export function showToast(sentence, { calm = false, seconds } = {}) {
  clearTimeout(timer);
  if (toast?.textContent !== sentence) {
    hideToast();
    toast = Object.assign(document.createElement("p"), { textContent: sentence });
    toast.className = calm ? "toast calm" : "toast";
    toast.setAttribute("role", "alert");
    document.body.append(toast);
  }
  if (seconds) timer = setTimeout(() => hideToast(), seconds * 1000);
}

// Given a sentence, it hides the toast only if that is what it says.
export function hideToast(sentence) {
  if (sentence && toast?.textContent !== sentence) return;
  toast?.remove();
  toast = null;
}
