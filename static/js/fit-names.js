// Sets a name on the big screen in smaller type, if that is what it takes to show it whole.
import { onPage } from "./page.js";

const SMALLEST_REM = 0.65; // Below this a room could not read it, so the name is cut after all.
const SLACK_PX = 2; // Widths are rounded to whole pixels.

const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);

function fitNames() {
  const names = [...document.querySelectorAll(".name")];
  names.forEach((name) => name.style.removeProperty("font-size"));
  const tooLong = names.filter((name) => name.scrollWidth > name.clientWidth);
  const sizes = tooLong.map((name) => sizeOf(name) * (name.clientWidth - SLACK_PX) / name.scrollWidth);
  const rem = sizeOf(document.documentElement);
  tooLong.forEach((name, index) => (name.style.fontSize = `${Math.max(sizes[index] / rem, SMALLEST_REM)}rem`));
}

onPage(fitNames);
addEventListener("resize", fitNames);
// A name has no width until reveal.js has shown it.
new MutationObserver(fitNames).observe(document.body, { subtree: true, attributeFilter: ["data-from", "hidden"] });
