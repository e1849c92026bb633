/** Finds the showcase's elements, which are all in its markup, and loads what only some visits need. */

export const find = <Found extends HTMLElement>(selector: string) => document.querySelector(selector) as Found;

export const control = (form: HTMLFormElement, name: string) => form.elements.namedItem(name) as HTMLInputElement;

/** Defines `<particle-sandbox>`, which is twice the field's download. */
export const loadSandbox = (): Promise<unknown> => import(new URL("particle-sandbox.js", document.baseURI).href);

/** Resolves once `element` is within a screen of being seen. */
export function whenNear(element: Element): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        resolve();
      },
      { rootMargin: "100%" },
    );
    observer.observe(element);
  });
}
