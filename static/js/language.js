// A language chosen in one tab reaches the browser's other tabs at once.
import { remember } from "./storage.js";

const language = document.documentElement.lang;

remember("language", language);
addEventListener("storage", ({ key, newValue }) => {
  if (key === "language" && newValue && newValue !== language) location.reload();
});
