// The menu works without script. This only closes it once the player has chosen something.

document.addEventListener("page-shown", ({ detail }) => {
  const isRefusedInMenu = document.querySelector("#side [role=alert]");
  if (detail.ownMove && !isRefusedInMenu) close("#game-menu");
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("#menu") || target.closest("a")) close("#menu");
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") close("#menu, #game-menu");
});

function close(selector) {
  const menu = document.querySelector(`:is(${selector})[open]`);
  if (!menu) return;
  const isGames = menu.id === "game-menu";
  if (isGames || menu.contains(document.activeElement)) menu.querySelector("summary").focus({ preventScroll: true });
  menu.open = false;
  if (isGames) scrollTo(0, 0);
}
