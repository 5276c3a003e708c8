// Makes a double tap on any button count as one tap, whatever the first tap put under the finger.
// A button that is meant to be tapped quickly several times, such as Erase, has the attribute `data-repeat`.

const DOUBLE_TAP_MS = 500;

export function repeatable(button) {
  button.toggleAttribute("data-repeat", true);
  return button;
}

const isInside = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

export function ignoreDoubleTaps() {
  let isTouch = false;
  let lastTap = null;

  function onClick(event) {
    const { target, timeStamp, detail: clickCount, clientX, clientY } = event;
    // A click from the keyboard has a count of 0.
    if (!clickCount) return;
    const button = target.closest("button");
    // A mouse counts its clicks, but Safari reports every touch as a first click.
    const isSecondTap =
      lastTap &&
      (isTouch || clickCount > 1) &&
      timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
      isInside(lastTap.box, clientX, clientY);
    if (isSecondTap && !(button === lastTap.button && button.hasAttribute("data-repeat"))) {
      event.preventDefault();
      event.stopPropagation();
    } else lastTap = button && { button, timeStamp, box: button.getBoundingClientRect() };
  }

  function onKeyDown(event) {
    const isHeldEnter = event.repeat && event.key === "Enter";
    if (isHeldEnter && !event.target.closest("textarea, [data-repeat]")) event.preventDefault();
  }

  function onPointerDown({ pointerType }) {
    isTouch = pointerType !== "mouse";
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}
