/** The showcase's own controls. */

import { driveConfigurator } from "./configurator.js";
import { field, find, sandbox } from "./page.js";

/** How long the hero's black holes last, so that the name is seen to grow back. */
const HOLE_MILLISECONDS = 5000;

function driveHero(): void {
  const hero = sandbox("#hero");
  const buttons = [...find("#hero-tools").querySelectorAll("button")];
  for (const button of buttons) button.addEventListener("click", () => hero.setAttribute("tool", button.value));
  hero.addEventListener("toolchange", ({ detail }) => {
    for (const button of buttons) button.setAttribute("aria-pressed", String(button.value === detail.tool));
  });
  let clearing: ReturnType<typeof setTimeout> | undefined;
  hero.addEventListener("bodychange", ({ detail }) => {
    clearTimeout(clearing);
    if (detail.bodies.length > 0) clearing = setTimeout(() => hero.clearBodies(), HOLE_MILLISECONDS);
  });
}

async function driveFigure(): Promise<void> {
  const [figure, form] = [sandbox("figure > particle-sandbox"), find<HTMLFormElement>("#orbit")];
  await figure.ready;
  const follow = () => {
    const { width, bodies } = figure.stats();
    const offset = (field(form, "distance").valueAsNumber * width) / 2;
    figure.updateBody(bodies[0].id, { x: width / 2 - offset, mass: field(form, "mass").valueAsNumber, grows: false });
    figure.updateBody(bodies[1].id, { x: width / 2 + offset, grows: false });
    figure.speed = field(form, "time").valueAsNumber;
  };
  follow();
  form.addEventListener("input", follow);
  field(form, "blast").addEventListener("click", () => {
    const { width, height } = figure.stats();
    figure.burst(width / 2, height / 2, 1.5);
  });
}

await customElements.whenDefined("particle-sandbox");
driveHero();
driveConfigurator();
// A sandbox that cannot start says so in its own place.
await driveFigure().catch(() => {});
