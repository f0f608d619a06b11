// A double tap on a button is one tap. The second would land on whatever the first has brought there, or do it twice.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 30;

/** The latest tap on a button, other than those that are meant to be tapped quickly. */
let first: { x: number; y: number; time: number } | undefined;
let isIgnoring = false;

function ignore(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}

function onPress(event: PointerEvent) {
  const { clientX, clientY, timeStamp } = event;
  const isSecond = first && timeStamp - first.time < DOUBLE_TAP_MS && Math.hypot(clientX - first.x, clientY - first.y) < DOUBLE_TAP_PIXELS;
  isIgnoring = Boolean(isSecond);
  if (isIgnoring) ignore(event);
}

function onClick(event: MouseEvent) {
  const isByKey = event.detail === 0;
  if (isByKey) return;
  if (isIgnoring) {
    isIgnoring = false;
    return ignore(event);
  }
  const isButton = (event.target as Element).closest("button:not(.repeats)");
  first = isButton ? { x: event.clientX, y: event.clientY, time: event.timeStamp } : undefined;
}

/** A key that is held down would likewise press the button that gets the focus next. */
function onKey(event: KeyboardEvent) {
  if (event.repeat && event.key === "Enter" && !(event.target as Element).matches(".repeats, textarea")) ignore(event);
}

addEventListener("pointerdown", onPress, { capture: true });
addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKey, { capture: true });
