/** The showcase's own controls. */

import { Configurator } from "./configurator.js";
import { driveLandingPage, driveLead } from "./effects.js";
import { driveLivingHeading } from "./living-heading.js";
import { control, find, loadSandbox, whenNear } from "./page.js";

function driveLogos(): void {
  const form = find<HTMLFormElement>("#logo-picker");
  form.addEventListener("change", () => (find<HTMLImageElement>("#logo").src = control(form, "logo").value));
}

async function driveFigure(): Promise<void> {
  const figure = find<HTMLElementTagNameMap["particle-sandbox"]>("figure > particle-sandbox");
  const form = find<HTMLFormElement>("#orbit");
  await whenNear(figure);
  await loadSandbox();
  await figure.ready;
  const update = () => {
    const { width, bodies } = figure.stats();
    const offset = (control(form, "distance").valueAsNumber * width) / 2;
    figure.updateBody(bodies[0].id, { x: width / 2 - offset, mass: control(form, "mass").valueAsNumber, grows: false });
    figure.updateBody(bodies[1].id, { x: width / 2 + offset, grows: false });
    figure.speed = control(form, "time").valueAsNumber;
  };
  update();
  form.addEventListener("input", update);
  control(form, "blast").addEventListener("click", () => {
    const { width, height } = figure.stats();
    figure.burst(width / 2, height / 2, 1.5);
  });
}

new Configurator();
driveLogos();
// A sandbox that cannot start says so in its own place.
driveFigure().catch(() => {});
await customElements.whenDefined("particle-effect");
driveLead();
driveLandingPage();
driveLivingHeading();
