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
});
