/**
 * Prints a field whose stage is in a worker. The browser prints before a worker can respond, so a
 * field with no finished frame needs a copy drawn on the page's thread.
 */

/**
 * Shows a copy in place of `root` during printing, if the field is asleep or forming. Both this and `drawCopy` return a
 * function that undoes them.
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
