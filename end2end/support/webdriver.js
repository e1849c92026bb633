// Starts the installed Firefox and WebKitGTK, which Playwright cannot drive. scripts/setup sets the paths.
// Each driver is started from its path, so Selenium never runs its Manager, which downloads browsers.

import { spawn } from "node:child_process";
import { on } from "node:events";
import { createInterface } from "node:readline";

import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const { FIREFOX, GECKODRIVER, WEBKIT_DRIVER, XVFB } = process.env;

/** Starts a driver's program and opens a session. The result's `stop` ends both. */
async function startSession(program, parameters, capabilities, env = {}) {
  const port = await findFreePort();
  const child = spawn(program, [`--port=${port}`, ...parameters], { env: { ...process.env, ...env }, stdio: "ignore" });
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    const driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
    await driver.getSession();
    return { driver, stop: () => driver.quit().finally(() => child.kill()) };
  } catch (error) {
    child.kill();
    throw error;
  }
}

function launchFirefox(preferences = {}) {
  // A screenshot and a worker that is drawing sometimes wait for each other, by default for 10 s.
  const prefs = { "gfx.offscreencanvas.snapshot-timeout-ms": 1000, ...preferences };
  return startSession(GECKODRIVER, ["--websocket-port=0"], {
    "moz:firefoxOptions": { binary: FIREFOX, args: ["-headless", "--width=1280", "--height=900"], prefs },
  });
}

async function launchWebKit() {
  // WebKitGTK has no headless mode. Xvfb prints a free display's number once it is ready.
  const screen = spawn(XVFB, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const { value: [display] = [] } = await on(createInterface(screen.stdout), "line", { close: ["close"] }).next();
    if (!display) throw new Error("Xvfb did not start");
    const args = ["--automation"];
    const { driver, stop } = await startSession(
      WEBKIT_DRIVER,
      [],
      { "webkitgtk:browserOptions": { args } },
      {
        DISPLAY: `:${display}`,
        GDK_BACKEND: "x11",
        // With no GPU, WebKit's default renderer is slow and can crash.
        WEBKIT_DISABLE_DMABUF_RENDERER: "1",
        WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      },
    );
    return { driver, stop: () => stop().finally(() => screen.kill()) };
  } catch (error) {
    screen.kill();
    throw error;
  }
}

/** `launch` resolves to a WebDriver `driver` and a `stop` function. Firefox's `launch` takes preferences. */
export const BROWSERS = {
  Firefox: { installed: Boolean(FIREFOX && GECKODRIVER), launch: launchFirefox },
  WebKitGTK: { installed: Boolean(WEBKIT_DRIVER && XVFB), launch: launchWebKit },
};
