// What every page runs. Script is an enhancement: each page works without it.
import "./copy.js";
import "./deadlines.js";
import "./display.js";
import "./forms.js";
import "./house-rules.js";
import "./keys.js";
import "./language.js";
import "./menu.js";
import "./poll.js";

// too-old.js looks for this.
document.documentElement.toggleAttribute("data-script-runs", true);

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
});
