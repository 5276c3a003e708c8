// An answer can redraw a control while someone is using it. This passes the keyboard's focus, and a press of the
// mouse that has begun, to the control's replacement. A touch needs no help: it clicks whatever is there when it ends.

let pressed = null;
let wasReplaced = false;

const labelOf = (control) => control.id || control.ariaLabel || control.textContent;

/** Returns a function that finds the replacement of `control` once `node` has been redrawn. */
function trackControl(node, control) {
  if (control === node || !node.contains(control)) return () => undefined;
  const alike = () =>
    [...node.querySelectorAll(control.localName)].filter((each) => labelOf(each) === labelOf(control));
  const before = alike();
  return () => {
    const after = alike();
    // If one of several Remove buttons has gone, the rest cannot be told apart.
    return after.length === before.length ? after[before.indexOf(control)] : undefined;
  };
}

export function redraw(node, drawChildren) {
  const findFocused = trackControl(node, document.activeElement);
  const findPressed = trackControl(node, pressed);
  node.replaceChildren(...drawChildren());
  findFocused()?.focus({ preventScroll: true });
  const replacement = findPressed();
  if (replacement) [pressed, wasReplaced] = [replacement, true];
}

function onMouseDown({ target, button }) {
  pressed = button === 0 ? target.closest("button, input, label") : null;
  wasReplaced = false;
}

// The browser sends no click to a control that was not there when the press began.
function onMouseUp(event) {
  const released = wasReplaced && pressed?.contains(event.target) ? pressed : null;
  pressed = null;
  released?.dispatchEvent(new MouseEvent("click", event));
}

addEventListener("mousedown", onMouseDown, { capture: true });
addEventListener("mouseup", onMouseUp, { capture: true });
