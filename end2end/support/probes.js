/** Runs in the page before anything else, and counts what the sandbox asks of the browser. */
export function installProbes() {
  const probes = {
    frames: 0,
    pendingFrames: new Map(),
    /** The delay of each timer that is pending, by its id. */
    timers: new Map(),
    observers: new Set(),
    contexts: [],
    voices: [],
    draws: 0,
    presents: 0,
    boxes: 0,
    memories: [],
  };
  window.probes = probes;
  const wrap = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...parameters) {
      return note.call(this, (...used) => original.apply(this, used), ...parameters);
    };
  };
  const watch = (owner, name, note) =>
    wrap(owner, name, function (original, ...parameters) {
      note.call(this, ...parameters);
      return original(...parameters);
    });
  // Playwright's own helpers use timers and frames too.
  const isOurs = () => /wasm/.test(new Error().stack);

  const requestFrame = window.requestAnimationFrame.bind(window);
  probes.waitFrames = async (count) => {
    for (let nth = 0; nth < count; nth++) await new Promise(requestFrame);
  };
  // A task runs only after all of the frame's callbacks and observers.
  probes.frameEnd = () => new Promise(requestFrame).then(() => scheduler.postTask(() => {}));
  const track = (request, cancel, pending, onRequest = () => {}) => {
    wrap(window, request, (original, callback, ...rest) => {
      if (!isOurs()) return original(callback, ...rest);
      onRequest();
      const id = original(
        (time) => {
          if (request !== "setInterval") pending.delete(id);
          callback(time);
        },
        ...rest,
      );
      pending.set(id, rest[0]);
      return id;
    });
    watch(window, cancel, (id) => pending.delete(id));
  };
  track("requestAnimationFrame", "cancelAnimationFrame", probes.pendingFrames, () => probes.frames++);
  track("setTimeout", "clearTimeout", probes.timers);
  track("setInterval", "clearInterval", probes.timers);

  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    watch(prototype, "observe", function () {
      if (isOurs()) probes.observers.add(this);
    });
    watch(prototype, "disconnect", function () {
      probes.observers.delete(this);
    });
  }

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      probes.contexts.push(this);
    }
  };
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    watch(prototype, "start", function () {
      probes.voices.push(this.type ?? "noise");
    });
  }

  for (const name of ["fill", "stroke", "fillRect", "strokeRect", "clearRect", "drawImage", "putImageData"]) {
    watch(CanvasRenderingContext2D.prototype, name, () => probes.draws++);
  }
  watch(CanvasRenderingContext2D.prototype, "putImageData", () => probes.presents++);

  wrap(WebAssembly, "instantiateStreaming", async (original, ...parameters) => {
    const made = await original(...parameters);
    probes.memories.push(...Object.values(made.instance.exports).filter((item) => item instanceof WebAssembly.Memory));
    return made;
  });

  wrap(WebAssembly, "instantiate", async (original, ...parameters) => {
    const made = await original(...parameters);
    const { exports } = made.instance ?? made;
    probes.memories.push(...Object.values(exports).filter((item) => item instanceof WebAssembly.Memory));
    return made;
  });
  watch(Element.prototype, "getBoundingClientRect", () => isOurs() && probes.boxes++);

  // An automated browser never hides a tab, so this does what hiding one does.
  probes.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

/** What is alive in the page, after a collection. */
export async function census(page) {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => probes.waitFrames(2));
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
  const { jsEventListeners, nodes } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  const counted = await page.evaluate(() => ({
    observers: probes.observers.size,
    frames: probes.pendingFrames.size,
    timers: probes.timers.size,
    audioContexts: probes.contexts.filter((context) => context.state !== "closed").length,
    wasmBytes: probes.memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
  }));
  return { held: { listeners: jsEventListeners, ...counted }, nodes, heapBytes: usedSize };
}
