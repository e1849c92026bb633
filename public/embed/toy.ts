/** Reads what a visitor makes in the preview's toy, so that the code has it too. */

import type { Choices } from "./choices.js";
import { readPicture } from "./pictures.js";

const EVENTS = ["themechange", "toolchange", "forcechange", "bodychange", "shapeformed", "click", "keyup"];

/** Calls `onChange` whenever the visitor changes `toy`. `picture` is the URL of its first picture, or empty. */
export async function watchToy(
  toy: HTMLElementTagNameMap["particle-sandbox"],
  picture: string,
  onChange: (change: Partial<Choices>) => void,
): Promise<void> {
  customElements.upgrade(toy);
  await toy.ready;
  const read = () => {
    const scene = JSON.parse(toy.exportScene()) as { shapeText?: string };
    // A scene has no picture. A shape that is not a word is the last picture that was given.
    const showsPicture = toy.dataset.shape !== undefined && !scene.shapeText;
    return { scene: JSON.stringify(scene), picture: showsPicture ? picture : "" };
  };
  let hasBeenUsed = false;
  const report = () => {
    if (!hasBeenUsed) return;
    // Wait a moment, because the toy has yet to act on the click or the key.
    setTimeout(() => {
      if (toy.isConnected) onChange(read());
    });
  };
  const takeFile = async (file?: File) => {
    hasBeenUsed = true;
    // The toy tells the visitor of a file that it cannot use.
    if (file?.type.startsWith("image/")) picture = await readPicture(file).catch(() => picture);
    report();
  };
  for (const name of ["pointerdown", "keydown"]) toy.addEventListener(name, () => (hasBeenUsed = true), true);
  for (const name of EVENTS) toy.addEventListener(name, report, true);
  toy.addEventListener("drop", ({ dataTransfer }) => void takeFile(dataTransfer?.files[0]), true);
  toy.shadowRoot?.addEventListener(
    "change",
    ({ target }) => void takeFile((target as HTMLInputElement).files?.[0]),
    true,
  );
}
