// Prints Markdown tables.

/** @param {(string | number)[]} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** @param {string[]} titles */
export function table(...titles) {
  console.log();
  row(...titles);
  row(...titles.map((_, nth) => (nth ? "--:" : "---")));
}

/** @param {number} share */
export const percent = (share) => `${(100 * share).toFixed(share < 0.1 ? 1 : 0)}%`;
