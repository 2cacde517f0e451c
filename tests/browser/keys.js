// Lets a test press keys on every control of one form, and see what each press would have done.
// Every click and submission is noted and then stopped, so the page never changes.
(formNumber) => {
  const CONTROLS = "a[href], button, input:not([type=hidden]), select, summary, textarea";
  const SENT = ["form", "formAction", "formMethod", "name", "value"];
  const form = document.forms[formNumber];
  const controls = [...document.querySelectorAll(CONTROLS)].filter((control) =>
    (control.form ?? control.closest("form")) === form &&
    !control.matches(":disabled, [tabindex='-1']") && !control.closest("[hidden]"));

  // Enter in a field may press the form's main button: the one that stands out, or else the one
  // that sends the form as it is.
  const buttons = controls.filter((control) => control.type === "submit");
  const plain = buttons.filter((button) => !button.name && !button.hasAttribute("formaction"));
  const primary = buttons.filter((button) => button.matches(".primary"));
  const main = [primary, plain, buttons].find((found) => found.length === 1)?.[0];

  let pressed = null;
  let effects = [];

  function describe({ type, target }) {
    if (type === "submit") return target === form ? "its form" : `the form ${target.action}`;
    if (target === pressed) return "itself";
    const isMain = target.type === "submit" && SENT.every((part) => target[part] === main?.[part]);
    return isMain ? "the main button" : target.outerHTML;
  }

  function note(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
    // A countdown sends its form whatever is pressed.
    if (!event.target.matches("[data-send-after]")) effects.push(describe(event));
  }

  // Some controls show only on another screen, without script, or once something has been opened.
  function reveal(control) {
    for (let part = control; part; part = part.parentElement) {
      if (part.localName === "details") part.open = true;
      const isGone = getComputedStyle(part).display === "none";
      if (isGone) part.style.setProperty("display", "block", "important");
    }
    control.style.visibility = "visible";
  }

  for (const type of ["click", "submit"]) {
    removeEventListener(type, window.keyTest?.note, { capture: true });
    addEventListener(type, note, { capture: true });
  }

  window.keyTest = {
    note,
    // Gives what the last key did, and moves the focus to the control of this number, if any.
    next(number) {
      const done = effects;
      effects = [];
      pressed = controls[number];
      if (pressed) {
        reveal(pressed);
        pressed.focus();
        if (document.activeElement !== pressed) effects.push("no focus");
      }
      return done;
    },
  };

  return controls.map((control) => [control.type || control.localName, control.outerHTML.slice(0, 90)]);
}
