/** Starts a list of the values that any effect's `data-effect` takes, and returns the way to read it. */
export async function watchStates(page) {
  const states = await page.evaluateHandle(() => {
    const states = [];
    const note = ([{ target }]) => states.push(target.getAttribute("data-effect"));
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-effect"] });
    return states;
  });
  return () => states.jsonValue();
}
