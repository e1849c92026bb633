/** The configurator's code, its list of files, and the buttons that copy and download it. */

import { asHtml, asLeptos, asReact, asStandalonePage, filesOf } from "./code.js";
import type { Design } from "./design.js";
import { control, find } from "./page.js";
import { dataUrlOf } from "./pictures.js";

const WRITERS: Record<string, (design: Design) => string> = { html: asHtml, leptos: asLeptos, react: asReact };
const ANSWER_MILLISECONDS = 2500;

export class Output {
  #form = find<HTMLFormElement>("#output");
  #code = find("#code");
  #design: Design;

  constructor(design: Design) {
    this.#design = design;
    this.#form.addEventListener("change", () => this.show(this.#design));
    answerClicks(find("#copy"), () => this.#copy());
    answerClicks(find("#download"), () => this.#download());
  }

  show(design: Design): void {
    const language = control(this.#form, "language").value;
    this.#design = design;
    this.#code.textContent = WRITERS[language](design);
    // A package or a crate brings the element's own files.
    const files = language === "html" ? filesOf(design) : [design.picture ?? []].flat();
    const links = files.map(({ fileName, url }) =>
      Object.assign(document.createElement("a"), { href: url, download: fileName, textContent: fileName }),
    );
    find("#files").replaceChildren(...links);
    for (const note of this.#form.querySelectorAll<HTMLElement>("[data-language]")) {
      note.hidden = note.dataset.language !== language;
    }
  }

  async #copy(): Promise<string> {
    try {
      await navigator.clipboard.writeText(this.#code.textContent);
      return "Copied";
    } catch {
      // The page may not use the clipboard.
      getSelection()?.selectAllChildren(this.#code);
      return "Selected: copy it now";
    }
  }

  async #download(): Promise<string> {
    const design = this.#design;
    try {
      const script = await (await fetchFile(`${design.script}.inline.js`)).text();
      let picture = design.picture?.url;
      if (picture && !picture.startsWith("data:")) picture = await dataUrlOf(await fetchFile(picture));
      const page = new Blob([asStandalonePage(design, script, picture)], { type: "text/html" });
      const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(page) });
      link.download = "particles.html";
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
      return "Saved";
    } catch (error) {
      return (error as Error).message;
    }
  }
}

async function fetchFile(url: string): Promise<Blob> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(`Could not load ${url}`);
  return response.blob();
}

/** Runs `action` on each click, and shows its answer on the button for a moment. */
function answerClicks(button: Element, action: () => Promise<string>): void {
  const label = button.textContent;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const answer = (text: string) => {
    button.textContent = text;
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = label), ANSWER_MILLISECONDS);
  };
  button.addEventListener("click", () => void action().then(answer));
}
