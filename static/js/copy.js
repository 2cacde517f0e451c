// Copies an element's text. Over plain HTTP there is no navigator.clipboard, so this selects it.
import { showToast } from "./say.js";
import { gettext } from "./words.js";

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const source = document.getElementById(button.dataset.copy);
  getSelection().selectAllChildren(source);
  const asPlainText = (copy) => {
    copy.clipboardData.setData("text/plain", source.textContent);
    copy.preventDefault();
  };
  document.addEventListener("copy", asPlainText);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", asPlainText);
  if (copied) getSelection().removeAllRanges();
  const outcome = copied ? gettext("Copied.") : gettext("It is selected: copy it from the menu.");
  showToast(outcome, { calm: true, seconds: 2 });
});
