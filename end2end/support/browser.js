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
