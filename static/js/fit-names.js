// Sets a name on the big screen in smaller type, if that is what it takes to show it whole.
import { onPage } from "./page.js";

// Below this nobody could read it, on a television or a phone, so the name is cut after all.
const SMALLEST = "max(0.65rem, 11px)";
const SLACK_PX = 2; // Widths are rounded to whole pixels.

const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);

function fitNames() {
  const names = [...document.querySelectorAll(".name")];
  names.forEach((name) => name.style.removeProperty("font-size"));
  const tooLong = names.filter((name) => name.scrollWidth > name.clientWidth);
  const sizes = tooLong.map((name) => sizeOf(name) * (name.clientWidth - SLACK_PX) / name.scrollWidth);
  tooLong.forEach((name, index) => (name.style.fontSize = `max(${sizes[index]}px, ${SMALLEST})`));
}

onPage(fitNames);
addEventListener("resize", fitNames);
// A name has no width until reveal.js has shown it.
new MutationObserver(fitNames).observe(document.body, { subtree: true, attributeFilter: ["data-from", "hidden"] });
