/**
 * A bar chart as SVG.
 * @param {string} title
 * @param {{ name: string, value: number, ours: boolean }[]} bars
 */
export function barChart(title, bars) {
  const most = Math.max(...bars.map(({ value }) => value));
  const rows = bars.map(({ name, value, ours }, nth) => {
    const [top, length] = [56 + nth * 34, Math.max(2, Math.round((value / most) * 420))];
    return `<text x="204" y="${top + 15}" text-anchor="end">${name}</text>
  <rect x="216" y="${top}" width="${length}" height="20" rx="2" fill="${ours ? "#6ee7d0" : "#8a93a8"}"/>
  <text x="${224 + length}" y="${top + 15}">${value.toLocaleString("en")}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 ${70 + bars.length * 34}" font-family="system-ui, sans-serif" font-size="14" fill="#f3f5fa">
  <title>${title}</title>
  <rect width="100%" height="100%" rx="12" fill="#060912"/>
  <text x="24" y="34" font-weight="600">${title}</text>
  ${rows.join("\n  ")}
</svg>
`;
}
