/** Warns of an attribute that is nearly an option, as it would otherwise be ignored in silence. */

import leven from "leven";

import { type Attributes, undashed } from "./attributes.js";

const warned = new Set<string>();

export function warnOfMisspellings(element: Element, attributes: Attributes): void {
  for (const name of element.getAttributeNames()) {
    const distance = (option: string) => leven(undashed(name), undashed(option));
    const [nearest] = Object.keys(attributes).sort((a, b) => distance(a) - distance(b));
    // A framework's own attributes, such as `:force`, have other signs in them.
    const isForeign = !/^[a-z][a-z_-]*$/.test(name) || name in HTMLElement.prototype;
    const warning = `particle-sandbox: <${element.localName}> has no option "${name}". Did you mean "${nearest}"?`;
    const isNear = distance(nearest) > 0 && distance(nearest) <= (nearest.length > 5 ? 2 : 1);
    if (isNear && !isForeign && !warned.has(warning)) {
      warned.add(warning);
      console.warn(warning);
    }
  }
}
