/** One set of choices drives the form, the preview, the code and the page's address. */

import { type Choices, DEFAULT_CHOICES, fitsInLink, fromFragment, toFragment } from "./choices.js";
import { colorsOf, designOf, withoutTheme } from "./design.js";
import { LOOKS, type Look } from "./looks.js";
import { Output } from "./output.js";
import { control, find } from "./page.js";
import { readPicture } from "./pictures.js";
import { Preview } from "./preview.js";

const TOO_LARGE_FOR_LINK = "This picture is too large for a link. Download has it.";

export class Configurator {
  #form = find<HTMLFormElement>("#choices");
  #choices = choicesInAddress() ?? DEFAULT_CHOICES;
  #output = new Output(designOf(this.#choices));
  // A change made inside the toy is only recorded. To show it again would restart the toy.
  #preview = new Preview(find("#preview"), (change) => this.#record({ ...this.#choices, ...change }));

  constructor() {
    this.#show(this.#choices, true);
    if (fromFragment(location.hash)) find("#make").scrollIntoView();
    this.#form.addEventListener("input", ({ target }) => this.#edit(target as HTMLInputElement));
    // A whole drag of a slider is one step in the history.
    this.#form.addEventListener("change", () => this.#record(this.#choices));
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    find("#replay").addEventListener("click", () => this.#show(this.#choices, true));
    find("#try-logo").addEventListener("click", (event) => {
      event.preventDefault();
      this.#choose("look", "logo");
      this.#record(this.#choices);
      find("#make").scrollIntoView();
      control(this.#form, "logo").focus();
    });
    addEventListener("popstate", () => this.#restore());
  }

  #edit({ name, value, files }: HTMLInputElement): void {
    if (files) void this.#takeLogo(files[0]);
    else this.#choose(name, value);
  }

  #choose(name: string, value: string): void {
    const choices = { ...this.#choices, [name]: value };
    // A new look starts from its own speed and size.
    if (name === "look") Object.assign(choices, { speed: "", size: "", scene: "" });
    if (name === "scheme") choices.scene = withoutTheme(choices.scene);
    this.#show(choices, name === "look" || choices.look === "toy");
  }

  async #takeLogo(file?: File): Promise<void> {
    if (!file) return;
    try {
      this.#show({ ...this.#choices, picture: await readPicture(file) }, false);
      this.#record(this.#choices);
    } catch (error) {
      find("#note").textContent = (error as Error).message;
    }
  }

  #restore(): void {
    const choices = choicesInAddress();
    const isLinkToSection = !choices && location.hash !== "";
    if (isLinkToSection) history.replaceState(this.#choices, "");
    else this.#show(choices ?? DEFAULT_CHOICES, true);
  }

  #record(choices: Choices): void {
    const isNew = JSON.stringify(choices) !== JSON.stringify(choicesInAddress() ?? DEFAULT_CHOICES);
    if (isNew) history.pushState(choices, "", toFragment(choices));
    this.#choices = choices;
    this.#output.show(designOf(choices));
    this.#showNote();
  }

  #showNote(): void {
    const isLost = designOf(this.#choices).picture && !fitsInLink(this.#choices);
    find("#note").textContent = isLost ? TOO_LARGE_FOR_LINK : "";
  }

  #show(choices: Choices, startOver: boolean): void {
    const design = designOf(choices);
    this.#choices = choices;
    this.#fillForm();
    this.#showNote();
    this.#preview.show(design, startOver);
    this.#output.show(design);
  }

  #fillForm(): void {
    const { look, scheme, headline, speed, size } = this.#choices;
    const { options }: Look = LOOKS[look];
    const [first, second] = colorsOf(this.#choices);
    const factors = { speed: speed || (options.speed ?? 1), size: size || (options["particle-size"] ?? 1) };
    for (const [name, value] of Object.entries({ look, scheme, headline, first, second, ...factors })) {
      const input = control(this.#form, name);
      if (input.value !== String(value)) input.value = String(value);
    }
    for (const part of this.#form.querySelectorAll<HTMLElement>("[data-looks]")) {
      part.hidden = !part.dataset.looks?.split(" ").includes(look);
    }
  }
}

/** Returns the choices of this history entry. Its state wins over the fragment, which omits a large picture. */
function choicesInAddress(): Choices | undefined {
  return (history.state as Choices | null) ?? fromFragment(location.hash);
}
