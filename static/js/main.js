// What every page runs. Script is an enhancement: each page works without it.
import "./copy.js";
import "./deadlines.js";
import "./forms.js";
import "./house-rules.js";
import "./keys.js";
import "./menu.js";
import "./poll.js";

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
  if (!event.target.closest("#more")) closeMore();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeMore();
});

function closeMore() {
  const more = document.querySelector("#more[open]");
  if (!more) return;
  if (more.contains(document.activeElement)) more.querySelector("summary").focus();
  more.open = false;
}
