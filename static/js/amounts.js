// Reads and writes amounts as the server does, so that a chip can add to what has been typed.
// The server alone decides what a bet means: this only fills in the field.

const CURRENCY = /^(us)?\p{Sc}|\p{Sc}$|dollars?$|^\+|[.,]-$/gu;
// Thousands come in threes, behind a mark that is not also the decimal mark.
const GROUPED = /^([1-9]\d{0,2}([ ,.'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d{0,2}))?$/;
const PLAIN = /^(\d*)(?:[.,](\d{0,2}))?$/;
// The page shows how its language writes $1,234.56, so that the script and the server agree.
const [, BEFORE, GROUP, POINT, AFTER] = /(.*)1(.)234(.)56(.*)/.exec(document.documentElement.dataset.money);
const isAmbiguous = (text) => GROUP !== "." && /^\d+\.\d{3}$/.test(text);

// Gives cents, or 0 for text that is no amount.
export function readAmount(typed) {
  const text = inPlainCharacters(typed).replace(CURRENCY, "").trim();
  if (text.endsWith("k")) return 1000 * readAmount(text.replace(/k$/, "").replace(/k/g, "?"));
  const [, dollars = "", ...rest] = (!isAmbiguous(text) && GROUPED.exec(text)) || PLAIN.exec(text) || [];
  const fraction = rest.pop() ?? "";
  return Number(dollars.replace(/\D/g, "") + fraction.padEnd(2, "0"));
}

// "1000" or "7.50", to fill a field with.
export const forTyping = (cents) => (cents / 100).toFixed(cents % 100 ? 2 : 0).replace(".", POINT);

// "$1,000" or "$7.50".
export const asMoney = (cents) =>
  BEFORE + forTyping(cents).replace(/\B(?=(\d{3})+\b)/g, GROUP) + AFTER;

function inPlainCharacters(typed) {
  return typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase()
    .replace(/[。٫]/g, ".")
    .replace(/[’٬]/g, "'")
    .replace(/\p{Nd}/gu, digitValue);
}

// Unicode keeps each script's digits together, in order from zero.
function digitValue(digit) {
  const code = digit.codePointAt(0);
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero -= 1;
  return (code - zero) % 10;
}
