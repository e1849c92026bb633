/** One list of options gives the sandbox on show, its HTML and its Leptos code. */

import { ATTRIBUTES, TOOLS } from "../element/catalog.js";
import { field, find, sandbox } from "./page.js";

/** An attribute's name and text, and the same value in Rust. */
type Choice = [name: keyof typeof ATTRIBUTES, text: string, rust: string];

function choicesIn(form: HTMLFormElement): Choice[] {
  const value = (name: string) => field(form, name).value.trim();
  const text = (name: Choice[0], text: string): Choice => [name, text, JSON.stringify(text)];
  const factor = (name: Choice[0], text: string): Choice => [name, text, text.includes(".") ? text : `${text}.0`];
  const count = (name: Choice[0], least: number): Choice => {
    const text = String(Math.max(least, Number(value("count"))));
    return [name, text, text];
  };
  const tools = new FormData(form).getAll("tool").map(String);
  const variants = tools.map((tool) => `Tool::${tool[0].toUpperCase()}${tool.slice(1)}`);
  const choices: Choice[] = [
    text("shape-text", value("word")),
    text("colors", `${value("first")}, ${value("second")}`),
    text("background", value("ground")),
    count("max-particles", ATTRIBUTES["max-particles"].default),
    count("particles", 0),
    factor("speed", value("speed")),
    factor("particle-size", value("size")),
    ["tools", tools.length < TOOLS.length ? tools.join(", ") : "", `[${variants.join(", ")}]`],
  ];
  return choices.map(([name, text, rust]) => [name, text === String(ATTRIBUTES[name].default) ? "" : text, rust]);
}

function asHtml(choices: Choice[]): string {
  const escape = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
  const attributes = choices.map(([name, text]) => `\n  ${name}="${escape(text)}"`).join("");
  const script = new URL("particle-sandbox.js", document.baseURI);
  return `<script type="module" src="${script}"></script>\n<particle-sandbox${attributes}\n></particle-sandbox>`;
}

function asLeptos(choices: Choice[]): string {
  const props = choices.map(([name, , rust]) => `\n        ${name.replace("-", "_")}=${rust}`).join("");
  const names = choices.some(([name]) => name === "tools") ? "{ParticleSandbox, Tool}" : "ParticleSandbox";
  return `use particle_sandbox::${names};\n\nview! {\n    <ParticleSandbox${props}\n    />\n}`;
}

function addToolBoxes(): void {
  for (const tool of TOOLS) {
    const label = document.createElement("label");
    label.append(
      Object.assign(document.createElement("input"), { type: "checkbox", name: "tool", value: tool, checked: true }),
      tool,
    );
    find("#tools").append(label);
  }
}

async function copy(code: Element): Promise<void> {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    find("#copied").textContent = "Copied.";
  } catch {
    getSelection()?.selectAllChildren(code);
    find("#copied").textContent = "This page may not use the clipboard, so the code is selected for you to copy.";
  }
}

export function driveConfigurator(): void {
  const [form, result] = [find<HTMLFormElement>("#choices"), sandbox("#result")];
  const follow = () => {
    const choices = choicesIn(form);
    for (const [name, text] of choices) {
      if (!text) result.removeAttribute(name);
      else if (result.getAttribute(name) !== text) result.setAttribute(name, text);
    }
    const given = choices.filter(([, text]) => text);
    find("#html").textContent = asHtml(given);
    find("#leptos").textContent = asLeptos(given);
    find("#copied").textContent = "";
    // A sandbox needs one tool.
    const checked = form.querySelectorAll<HTMLInputElement>("[name=tool]:checked");
    for (const box of checked) box.onclick = () => checked.length > 1;
  };
  addToolBoxes();
  follow();
  form.addEventListener("input", follow);
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const button of document.querySelectorAll<HTMLElement>("[data-copies]"))
    button.addEventListener("click", () => void copy(find(`#${button.dataset.copies}`)));
}
