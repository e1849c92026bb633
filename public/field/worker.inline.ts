/** The entry point of the worker alone, which the one-file build embeds as text. */

import { serveIfWorker } from "./worker.js";

serveIfWorker();
