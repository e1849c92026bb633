/** How tests, benchmarks and captures start Chromium. The scripts set CHROMIUM. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

/**
 * Answers every request of a page from a folder, so that nothing need listen on a port.
 * @param {import("@playwright/test").Page} page
 * @param {string} folder
 */
export function serveFolder(page, folder) {
  return page.route("**/*", (route) => {
    const path = new URL(route.request().url()).pathname.replace(/\/$/, "/index.html");
    return route.fulfill({ path: folder + path });
  });
}
