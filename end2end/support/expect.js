import { expect as base } from "@playwright/test";

/** Playwright's own intervals grow to a second, which a test then loses on each slow condition. */
const poll = (read, options) => base.poll(read, { intervals: [10, 25, 50], ...options });

/** Playwright's `expect`, with a `poll` that looks often. */
export const expect = new Proxy(base, { get: (target, name) => (name === "poll" ? poll : target[name]) });
