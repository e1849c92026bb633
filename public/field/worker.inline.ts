/** The worker alone, which the one-file build carries as text. */

import { serveIfWorker } from "./worker.js";

serveIfWorker();
