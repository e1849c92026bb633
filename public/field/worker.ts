/** The code that runs in the worker, which hosts the stage of every field on the page. */

import { instantiate } from "./bindings.js";
import { type FromWorker, PULSE_MILLISECONDS, type ToWorker, WORKER_NAME } from "./messages.js";
import { PacedStage } from "./paced-stage.js";
import { type Guard, LocalStage } from "./stage.js";

/** A stage that failed to open is stored as its error, so that later calls can reject with it. */
const stages = new Map<number, PacedStage | Error>();

export function serveIfWorker(): void {
  if (!("WorkerGlobalScope" in globalThis) || self.name !== WORKER_NAME) return;
  onmessage = ({ data }: MessageEvent<ToWorker>) => {
    receive(data).catch(crash);
  };
  onmessageerror = () => crash(new Error("A message from the page could not be read."));
  post({ kind: "listening" });
}

async function receive(message: ToWorker): Promise<void> {
  if (message.kind === "start") {
    // If the worker lacks animation frames or a 2D canvas, the page's own thread does better.
    if (!self.requestAnimationFrame || !new OffscreenCanvas(1, 1).getContext("2d")) throw new Error("It cannot draw.");
    const { onPanic } = await instantiate(message.module);
    onPanic((text: string) => crash(new Error(text)));
    setInterval(() => post({ kind: "pulse" }), PULSE_MILLISECONDS);
    return post({ kind: "started" });
  }
  const stage = stages.get(message.stage);
  switch (message.kind) {
    case "open":
      stages.set(message.stage, open(message.stage, message.canvas));
      return;
    case "apply":
      if (stage instanceof PacedStage) stage.apply(message.commands);
      return;
    case "call":
      try {
        if (!(stage instanceof PacedStage)) throw stage ?? new Error("The field has been removed.");
        const value = await stage.ask(message.request);
        return post({ kind: "answer", call: message.call, value }, ArrayBuffer.isView(value) ? [value.buffer] : []);
      } catch (error) {
        return post({ kind: "refusal", call: message.call, message: (error as Error).message });
      }
    case "close":
      if (stage instanceof PacedStage) stage.close();
      stages.delete(message.stage);
      return;
  }
}

function open(stage: number, canvas: OffscreenCanvas): PacedStage | Error {
  try {
    const local = new LocalStage(canvas, self, (bytes) => post({ kind: "report", stage, bytes }), guard);
    return new PacedStage(local, () => post({ kind: "busy" }));
  } catch (error) {
    return error as Error;
  }
}

const guard: Guard = (call) => {
  try {
    return call();
  } catch (error) {
    // A trap is not always a panic: the stack or the memory may have run out.
    if (error instanceof WebAssembly.RuntimeError) crash(error);
    throw error;
  }
};

function crash(error: unknown): void {
  post({ kind: "crash", message: String(error) });
}

function post(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}
