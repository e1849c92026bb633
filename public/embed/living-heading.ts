/** Lets a visitor play with the showcase's living heading. A field takes no presses itself, so this passes them on. */

import type { Brush } from "../particle-field.js";
import { control, find } from "./page.js";

/** A tap is too short to move much, so a press lasts at least this long. */
const SHORTEST_PRESS_MILLISECONDS = 450;
/** How long a black hole lasts, so that the heading is seen to grow back. */
const HOLE_MILLISECONDS = 3500;

export function driveLivingHeading(): void {
  const [stage, tools] = [find("#stage"), find<HTMLFormElement>("#hero-tools")];
  const field = find<HTMLElementTagNameMap["particle-field"]>("#stage > particle-field");
  let press: { since: number; release?: ReturnType<typeof setTimeout> } | undefined;
  // A call fails if the field could not start or has its most bodies. The visitor need not hear of either.
  const attempt = (call: Promise<unknown>) => void call.catch(() => {});
  const setBrush = (brush: Brush | null) => attempt(field.setBrush(brush));
  const placeOf = ({ clientX, clientY }: PointerEvent) => {
    const { left, top } = field.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const dropHole = async ({ x, y }: Brush) => {
    const id = await field.addBody("singularity", x, y);
    setTimeout(() => attempt(field.removeBody(id)), HOLE_MILLISECONDS);
  };

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || event.target === field) return;
    const tool = control(tools, "tool").value;
    if (tool === "hole") {
      attempt(dropHole(placeOf(event)));
      return;
    }
    clearTimeout(press?.release);
    press = { since: event.timeStamp };
    field.setAttribute("tool", tool);
    setBrush({ ...placeOf(event), pressed: true });
  });
  stage.addEventListener("pointermove", (event) => {
    if (press) setBrush({ ...placeOf(event), pressed: true });
  });
  const letGo = () => {
    press = undefined;
    setBrush(null);
  };
  for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
    stage.addEventListener(name, ({ timeStamp }) => {
      if (press) press.release ??= setTimeout(letGo, press.since + SHORTEST_PRESS_MILLISECONDS - timeStamp);
    });
  }
}
