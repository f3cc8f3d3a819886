// One pointer draws. Two fingers, the middle button or the wheel move the view.

/** @import { Viewport } from "./viewport.js" */

/** A fast drag is filled in at this spacing, in cells, so that it skips nothing. */
const SPACING = 0.2;

/**
 * @param {HTMLElement} surface @param {Viewport} viewport
 * @param {(point: Point, button: Button) => Stroke | null} begin
 * @param {() => void} abandon takes back a stroke that turned out to be the start of a pinch
 */
export function followPointers(surface, viewport, begin, abandon) {
  /** Where each pointer that is down was last seen on the screen. @type {Map<number, Point>} */
  const down = new Map();
  /** @type {Stroke | null} */
  let stroke = null;

  surface.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, onScreen(event));
    if (stroke) abandon();
    const draws = down.size === 1 && event.button !== 1;
    stroke = draws ? begin(viewport.toBoard(onScreen(event)), buttonOf(event)) : null;
  });

  surface.addEventListener("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), onScreen(event)];
    if (!from) return;
    const before = spread([...down.values()]);
    down.set(event.pointerId, to);
    if (stroke) {
      for (const point of along(viewport.toBoard(from), viewport.toBoard(to))) stroke.move(point);
    } else {
      const after = spread([...down.values()]);
      viewport.pinch(after.size / before.size, before, after);
    }
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    surface.addEventListener(type, (event) => {
      event.preventDefault(); // On Linux, letting go of the middle button would paste.
      if (!down.delete(event.pointerId) || !stroke) return;
      if (type === "pointerup") stroke.end();
      else abandon();
      stroke = null;
    });
  }

  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  surface.addEventListener(
    "wheel",
    (event) => {
      const zooms = event.ctrlKey || event.metaKey;
      if (!zooms && viewport.zoom === 1) return;
      event.preventDefault();
      const at = onScreen(event);
      if (zooms)
        viewport.pinch(Math.exp(Math.max(-0.3, Math.min(-event.deltaY / 100, 0.3))), at, at);
      else viewport.pinch(1, at, { x: at.x - event.deltaX, y: at.y - event.deltaY });
    },
    { passive: false },
  );
}

/** @param {MouseEvent} event @returns {Point} */
function onScreen(event) {
  return { x: event.clientX, y: event.clientY };
}

/** @param {PointerEvent} event @returns {Button} */
function buttonOf(event) {
  if (event.button === 2 || event.ctrlKey) return "right";
  return event.pointerType === "mouse" ? "left" : "touch";
}

/** The middle of the first two pointers, and how far apart they are. @param {Point[]} points */
function spread([a, b = a]) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, size: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
}

/** @param {Point} from @param {Point} to */
function along(from, to) {
  const length = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SPACING);
  return Array.from({ length }, (_, n) => ({
    x: from.x + ((to.x - from.x) * (n + 1)) / length,
    y: from.y + ((to.y - from.y) * (n + 1)) / length,
  }));
}
