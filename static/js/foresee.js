// Shows what a tap leads to before the server has answered, where the page has said what that is:
// see `foreseen` in templates/core/forms.html.
import { announce } from "./say.js";
import { guardChangedControls } from "./taps.js";

// Gives null for a tap whose outcome the page does not know.
export function foresee(url, fields) {
  const move = url.pathname.split("/").pop();
  const names = [move, ...[...fields].map(([name, value]) => `${move}?${name}=${value}`)];
  const outcomes = [...document.querySelectorAll("[data-after]")]
    .map((template) => template.dataset)
    .filter(({ after }) => names.includes(after));
  if (!outcomes.length) return null;

  const game = document.querySelector("[data-phase]");
  const [phase, focused, swaps] = [game.dataset.phase, document.activeElement, []];
  guardChangedControls({ ownMove: true }, () => {
    document.getElementById("problem")?.remove();
    game.dataset.phase = "wait";
    for (const part of outcomes.flatMap(partsOf)) {
      const old = document.getElementById(part.id);
      old.replaceWith(part);
      swaps.unshift({ old, part });
    }
  });
  const mark = game.querySelector(".on-its-way");
  if (!focused.isConnected) mark.parentElement.focus({ preventScroll: true });

  return {
    headers: outcomes.some((outcome) => "whole" in outcome) ? { "Casino-Foreseen": "1" } : {},

    // The page keeps its old ETag, so whatever else has changed still reaches it at its next look.
    confirm({ headers }) {
      mark.remove();
      for (const field of document.getElementsByName("turn")) field.value = headers.get("Casino-Turn");
      announce(outcomes.map((outcome) => outcome.announce).join(""));
    },

    undo() {
      game.dataset.phase = phase;
      swaps.forEach(({ old, part }) => part.replaceWith(old));
      if (document.activeElement === document.body) focused.focus({ preventScroll: true });
    },
  };
}

const partsOf = ({ parts }) => [...new DOMParser().parseFromString(parts, "text/html").body.children];
