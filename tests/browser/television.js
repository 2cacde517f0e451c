// What would make the big screen hard to read from across a room.
() => {
  const LONGEST_USUAL_NAME = 13;
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("it scrolls");

  // A television may crop a twentieth from each edge.
  const [across, down] = [innerWidth / 20 - 2, innerHeight / 20 - 2];
  const isCropped = ({ left, top, right, bottom }) =>
    left < across || top < down || right > innerWidth - across || bottom > innerHeight - down;
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !element.checkVisibility() || element.closest(".card, .unseen")) continue;
    const isFitted = element.matches(".name[style*=font-size]");
    if (parseFloat(getComputedStyle(element).fontSize) < (isFitted ? 15.5 : 23.99)) faults.push(`small: ${data}`);
    if (isCropped(element.getBoundingClientRect())) faults.push(`near the edge: ${data}`);
    const mustBeWhole = element.closest(".winners") || data.trim().length <= LONGEST_USUAL_NAME;
    if (mustBeWhole && element.scrollWidth > element.clientWidth + 1) faults.push(`cut: ${data}`);
  }

  const shown = [...document.querySelectorAll(".tv-view")].filter((view) => view.checkVisibility());
  if (shown.length !== 1) faults.push(`${shown.length} things at a time`);
  for (const stage of document.querySelectorAll(".tv-body, .arrivals")) {
    const room = stage.getBoundingClientRect();
    for (const part of stage.querySelectorAll(":scope > :not(.confetti)")) {
      const { top, bottom, height } = part.getBoundingClientRect();
      if (height && (top < room.top - 1 || bottom > room.bottom + 1)) faults.push(`overflows: ${part.className}`);
    }
  }
  return faults;
}
