/** Finds the showcase's elements, which are all in its markup. */

export const find = <Found extends Element>(selector: string) => document.querySelector(selector) as Found;

export const sandbox = (selector: string) => find<HTMLElementTagNameMap["particle-sandbox"]>(selector);

export const field = (form: HTMLFormElement, name: string) => form.elements.namedItem(name) as HTMLInputElement;
