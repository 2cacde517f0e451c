// Runs in the page, and lists the parts of it that do not fit the screen.
({ mustShowStage }) => {
  const CONTROLS = "a, button, input, select, summary";
  const OWN_CARDS = "[data-hand][aria-label^='Your'] [data-card], [data-dealer] [data-card]";
  const WORDS = ".result-words, .call, .guide, .advice, .corner-link";
  const SMALLEST_TARGET = 43.5;
  const SMALLEST_TEXT = 11;

  const box = (part) => part.getBoundingClientRect();
  const isShown = (part) => part.checkVisibility({ visibilityProperty: true }) &&
    !part.closest(".unseen, .skip-link");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const controls = all(CONTROLS).map((control) => control.closest("label") ?? control);

  // Links in sentences, chart cells and board rows may be smaller, down to the 24 px axe wants.
  function isSmall(control) {
    if (control.matches("td a, td button, .line summary")) return false;
    if (control.matches("p a") && getComputedStyle(control).display === "inline") return false;
    return Math.min(box(control).width, box(control).height) < SMALLEST_TARGET;
  }

  // Held sideways, a phone need only show the player's own cards, the dealer's, words and controls.
  function stageParts() {
    if (!mustShowStage || document.querySelector("#goodbye, #damaged")) return [];
    const isSideways = innerHeight < 500;
    const wanted = isSideways ?
      `${OWN_CARDS}, button:not([data-guess] *)` :
      "button, [data-card], [data-guess], .scene, .total";
    return all(`.stage :is(${wanted}, ${WORDS})`).filter((part) => !part.closest("details[open]"));
  }

  const textsIn = (part) => [...part.childNodes].filter((node) => node instanceof Text && node.data.trim());
  const hasTinyText = (part) => textsIn(part).length && parseFloat(getComputedStyle(part).fontSize) < SMALLEST_TEXT;

  // A button breaks a word rather than overflow, which only large text or a tiny screen excuses.
  function breaksAWord(button) {
    return textsIn(button).some((text) => [...text.data.matchAll(/\p{Script=Latin}+/gu)].some((word) => {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return range.getClientRects().length > 1;
    }));
  }

  function isOutOfView(part) {
    const { top, bottom, left, right } = box(part);
    return top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1;
  }

  // Cards overlap by design, so a card is judged by the corner that names it.
  function isOnTop(part) {
    const { left, top, width, height } = part.getClientRects()[0] ?? box(part);
    const share = part.matches("[data-card]") ? 0.12 : 0.5;
    const found = document.elementFromPoint(left + width * share, top + height * share);
    return part.contains(found) || getComputedStyle(part).pointerEvents === "none" ||
      (part.matches("[data-card]") && !!part.closest(".cards")?.contains(found));
  }

  function canBeUncovered(part) {
    return isOnTop(part) || ["center", "start", "end"].some((block) => {
      part.scrollIntoView({ block, inline: "center", behavior: "instant" });
      return isOnTop(part);
    });
  }

  // An open menu covers the page on purpose.
  const menu = all("details[open] > :not(summary)")
    .find((part) => ["absolute", "fixed"].includes(getComputedStyle(part).position));
  const inFront = (parts) => parts.filter((part) => !menu || menu.contains(part));

  const isBesideTheScreen = (part) => box(part).right > innerWidth + 0.5 || box(part).left < -0.5;
  const scrollsSideways = document.documentElement.scrollWidth > innerWidth;
  const faults = {
    "menu adrift": all(".at-a-game .game-menu summary").filter((button) => box(button).top > 1),
    "scrolls sideways": scrollsSideways ? [...all("body *").filter(isBesideTheScreen), document.body] : [],
    "small target": controls.filter(isSmall),
    "label overflows": all(".button, .sections a").filter((part) => part.scrollWidth > part.clientWidth + 1),
    "broken word": mustShowStage ? all(".button").filter(breaksAWord) : [],
    "tiny text": all("main :not(svg *, .card *)").filter(hasTinyText),
    "out of view": stageParts().filter(isOutOfView),
    "covered at first": inFront(stageParts()).filter((part) => !isOutOfView(part) && !isOnTop(part)),
    "covered": inFront([...controls, ...all(OWN_CARDS)]).filter((part) => !canBeUncovered(part)),
  };
  scrollTo(0, 0);

  const describe = (part) => part.outerHTML.replace(/\s+/g, " ").slice(0, 110);
  return Object.entries(faults)
    .filter(([, parts]) => parts.length)
    .map(([kind, parts]) => `${kind} (${parts.length}): ${describe(parts[0])}`);
}
