/** The `loading` attribute. */

export const isLazy = (element: Element) => element.getAttribute("loading")?.trim().toLowerCase() === "lazy";

/** Resolves once `element` is within a screen of being seen, or `sooner` has resolved. */
export async function untilNear(element: Element, sooner: Promise<void>): Promise<void> {
  let observer: IntersectionObserver | undefined;
  const near = new Promise<void>((resolve) => {
    const check = (entries: IntersectionObserverEntry[]) => entries.some((each) => each.isIntersecting) && resolve();
    observer = new IntersectionObserver(check, { rootMargin: "100%" });
    // An effect has no box of its own.
    const hasBox = getComputedStyle(element).display !== "contents";
    observer.observe(hasBox ? element : (element.firstElementChild ?? element.parentElement ?? element));
  });
  await Promise.race([near, sooner]);
  observer?.disconnect();
}
