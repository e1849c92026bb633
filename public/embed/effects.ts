/** The controls of the showcase's two demos of `<particle-effect>`. */

import { control, find } from "./page.js";

type Effect = HTMLElementTagNameMap["particle-effect"];

const WORDS = ["dust", "sparks", "stardust", "sand"];

export function driveLead(): void {
  const [effect, word] = [find<Effect>("#lead > particle-effect"), find("#lead span")];
  const form = find<HTMLFormElement>("#lead-controls");
  const setShown = (shown: boolean) => {
    effect.shown = shown;
    control(form, "dissolve").textContent = shown ? "Dissolve" : "Assemble";
  };
  control(form, "dissolve").addEventListener("click", () => setShown(!effect.shown));
  control(form, "morph").addEventListener("click", () => {
    word.textContent = WORDS[(WORDS.indexOf(word.textContent) + 1) % WORDS.length];
    setShown(true);
  });
  control(form, "burst").addEventListener("click", () => {
    setShown(true);
    void effect.burst();
  });
}

export function driveLandingPage(): void {
  const [site, billing, restore] = [find("#landing .site"), find<HTMLFormElement>("#billing"), find("#restore")];
  billing.addEventListener("change", () => {
    for (const price of site.querySelectorAll("strong")) {
      price.textContent = price.getAttribute(`data-${control(billing, "period").value}`);
    }
  });
  for (const effect of site.querySelectorAll("particle-effect")) {
    effect.querySelector("button")?.addEventListener("click", () => {
      // Dissolved content cannot keep the focus.
      restore.focus({ preventScroll: true });
      void effect.dissolve();
    });
    restore.addEventListener("click", () => void effect.assemble());
  }
}
