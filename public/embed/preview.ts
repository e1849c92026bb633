/** The mock page that shows a design. It is in a shadow root, so it has the design's CSS and no other. */

import type { Choices } from "./choices.js";
import { BUTTON, type Design, TAGLINE } from "./design.js";
import { loadSandbox } from "./page.js";
import { watchToy } from "./toy.js";

const create = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>) =>
  Object.assign(document.createElement(tag), properties);

export class Preview {
  #sheet = new CSSStyleSheet();
  #section = create("section", {});
  #logo = create("img", { alt: "" });
  // A mock, and so no heading or link of the showcase's own.
  #headline = create("h1", { role: "none" });
  #rest = [create("p", { textContent: TAGLINE }), create("a", { textContent: BUTTON })];
  #particles?: HTMLElement;
  #onToyChange: (change: Partial<Choices>) => void;

  /** `onToyChange` hears of what the visitor makes in the toy. */
  constructor(host: Element, onToyChange: (change: Partial<Choices>) => void) {
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [this.#sheet];
    root.append(this.#section);
    this.#onToyChange = onToyChange;
  }

  /** With `startOver`, the element is made anew, as it would be on the visitor's own page. */
  show(design: Design, startOver: boolean): void {
    this.#sheet.replaceSync(design.css);
    this.#section.className = design.className;
    if (this.#headline.textContent !== design.headline) this.#headline.textContent = design.headline;
    if (design.hasLogo && design.picture) this.#logo.src = design.picture.url;
    const particles = startOver || !this.#particles ? this.#createParticles(design) : this.#particles;
    for (const [name, text] of design.options) {
      const value = name === "shape-image" ? (design.picture?.url ?? "") : text;
      if (particles.getAttribute(name) !== value) particles.setAttribute(name, value);
    }
    if (particles === this.#particles) return;
    this.#particles = particles;
    this.#section.replaceChildren(particles, ...(design.hasLogo ? [this.#logo] : []), this.#headline, ...this.#rest);
    if (design.tag === "particle-effect") particles.append(this.#headline);
  }

  #createParticles({ tag, picture }: Design): HTMLElement {
    if (tag === "particle-effect") return create(tag, {});
    if (tag === "particle-field") return create(tag, { className: "particles" });
    const toy = create(tag, { className: "particles" });
    // A toy that cannot start says so in its own place.
    loadSandbox()
      .then(() => watchToy(toy, picture?.url ?? "", this.#onToyChange))
      .catch(() => {});
    return toy;
  }
}
