// The script's messages in the page's language. An English page carries no translations.

const translations = JSON.parse(document.documentElement.dataset.words ?? "{}");

export function gettext(message, values = {}) {
  return (translations[message] ?? message).replace(/%\((\w+)\)s/g, (_, name) => values[name]);
}
