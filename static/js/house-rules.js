// The way to the house-rules form, and the figures on it.
import { request, show } from "./page.js";

// The browser's Back button should also find the form as it was left, so the address gets its entries.
document.addEventListener("click", ({ target }) => {
  const form = target.closest("#own-rules")?.form;
  if (!form) return;
  const entries = [...new FormData(form)].filter(([name, value]) => value && name !== "turn");
  history.replaceState(null, "", `?${new URLSearchParams(entries)}`);
  form.autocomplete = "off"; // The browser would tick a table by its old place in the list.
});

let latest = 0;

// The figures are brought up to date as soon as a rule is changed.
document.addEventListener("change", async ({ target: { form } }) => {
  if (form?.id !== "house-rules") return;
  // Only what has changed is sent, which keeps the address short enough to pass on.
  const isSent = (input) => input.type === "hidden" || (input.checked && !input.defaultChecked);
  const fields = [...form.elements].filter(isSent).map(({ name, value }) => [name, value]);
  const url = `${location.pathname}?${new URLSearchParams(fields)}`;

  const mine = ++latest;
  const answer = await request(url).catch(() => null);
  if (mine !== latest || !answer?.page?.getElementById("house-rules")) return;
  show(answer.page, { isNews: false });
  if (!answer.response.ok) return;
  form.reset();
  history.replaceState(null, "", url);
});
