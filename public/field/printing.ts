/** A page is printed before a worker can answer, so a field that has no finished picture needs a copy. */

/**
 * Shows a copy in place of `root` while the page is printed. `drawCopy` returns the way to remove its copy.
 * Returns the way to stop.
 */
export function printOnMainThread(root: HTMLElement, drawCopy: () => () => void): () => void {
  const { dataset } = (root.getRootNode() as ShadowRoot).host as HTMLElement;
  const view = root.ownerDocument.defaultView;
  let removeCopy: (() => void) | undefined;
  const before = () => {
    if (removeCopy || (dataset.state !== "asleep" && dataset.shape !== "forming")) return;
    removeCopy = drawCopy();
    root.style.visibility = "hidden";
  };
  const after = () => {
    root.style.visibility = "";
    removeCopy?.();
    removeCopy = undefined;
  };
  view?.addEventListener("beforeprint", before);
  view?.addEventListener("afterprint", after);
  return () => {
    view?.removeEventListener("beforeprint", before);
    view?.removeEventListener("afterprint", after);
    after();
  };
}
