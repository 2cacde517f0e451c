// A shortcut presses the button that names it in data-key.
import { onPage } from "./page.js";
import { recall, remember } from "./storage.js";
import { pressByShortcut } from "./taps.js";

const SETTING = "casino-shortcuts";
const TYPING = "input:not([type=checkbox], [type=radio]), textarea, select";
const HAS_ITS_OWN_ENTER = "a, button, input, summary";

const areOn = () => recall(SETTING) !== "off";
const buttonFor = (name) => document.querySelector(`[data-key="${CSS.escape(name)}"]`);
// A game's menu stays open, but unseen, when a phone's window grows to a laptop's.
const isUnderAMenu = () => [...document.querySelectorAll("#menu[open], #game-menu[open]")]
  .some((menu) => menu.getClientRects().length);

onPage(() => {
  const box = document.getElementById("shortcuts");
  if (box) box.checked = areOn();
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "shortcuts") remember(SETTING, target.checked ? "on" : "off");
});

// A peg or a chip keeps the focus after a click, but Enter should then send what it has filled in.
let clickedFiller = null;
document.addEventListener("click", ({ target, detail }) => {
  clickedFiller = detail ? target.closest(":is(.stage, form) button[type=button]") : null;
});

document.addEventListener("keydown", (event) => {
  const { target } = event;
  const name = nameOf(event);
  if (name === "Tab") clickedFiller = null;
  // Holding Enter down must not play on, and on a tick box it must not press the form's button.
  const isIdleEnter = name === "Enter" && (event.repeat || target.type === "checkbox");
  if (isIdleEnter) return event.preventDefault();
  if (!areOn() || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches(TYPING) || isUnderAMenu()) return;
  if (name === "Enter" && target.matches(HAS_ITS_OWN_ENTER) && target !== clickedFiller) return;

  const button = buttonFor(name);
  if (!button) return;
  event.preventDefault();
  // Leave the focus where Enter does what comes next.
  const isMove = button.type === "submit" && name !== "?";
  (isMove ? button : buttonFor("Enter"))?.focus({ preventScroll: true });
  pressByShortcut(button, name);
});

// On a Cyrillic, Greek or Arabic layout, a key stands for the Latin letter in the same place.
// The top row stands for its digits, which a French layout gives only with Shift.
function nameOf({ key = "", code = "" }) {
  if (key.length !== 1) return key;
  if (code.startsWith("Digit")) return code.slice(5);
  const isOtherScript = /\p{L}/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return isOtherScript && code.startsWith("Key") ? code.slice(3) : key.toUpperCase();
}
