/**
 * Prints a field whose stage is in a worker. The browser prints before a worker can respond, so a
 * field with no finished frame needs a copy drawn on the page's thread.
 */

/**
 * Shows a copy in place of `root` while the page is printed, if the field is asleep or still
 * forming its shape. Returns a function that stops listening for printing.
 * @param drawCopy Draws the copy, and returns a function that removes it.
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
