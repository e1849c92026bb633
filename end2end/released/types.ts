import {
  type Body,
  type BodyKind,
  type Brush,
  type Failure,
  ParticleSandboxElement,
  type ParticleSandboxEventMap,
  type Stats,
  type Theme,
  type Tool,
} from "particle-sandbox";

const tools: Tool[] = ["attract", "repel", "vortex", "freeze", "spawn", "erase", "singularity", "repulsor"];
const themes: Theme[] = ["aurora", "ember", "orchid", "abyss", "firefly", "silver", "paper"];
const kinds: BodyKind[] = ["singularity", "repulsor"];
const element: ParticleSandboxElement = document.createElement("particle-sandbox");

const options: Partial<ParticleSandboxElement>[] = [
  { particles: 10, maxParticles: 20, tool: tools[0], theme: themes[0], force: 1, seed: 1, scene: "binary" },
  { paused: true, muted: true, autofocus: true, transparent: true, remember: "name", shareUrl: "/" },
  { particles: null, seed: null, scene: null, remember: null, shareUrl: null },
  { hud: "full", input: "full", touch: "scroll", renderer: "auto" },
  { hud: "minimal", input: "hover", touch: "draw", renderer: "paths" },
  { hud: "none", input: "none", renderer: "pixels" },
];
element.labels = { mute: "Muet" };
element.labels = null;
const read: [number | null, number, Tool, Theme, number, boolean, string | null, Record<string, string>] = [
  element.particles,
  element.maxParticles,
  element.tool,
  element.theme,
  element.force,
  element.paused,
  element.scene,
  element.labels,
];

await element.ready;
const brush: Brush = { x: 1, y: 2 };
element.play();
element.pause();
element.reset();
element.undo();
element.redo();
element.step();
element.step(2);
element.setBrush({ ...brush, pressed: true });
element.setBrush(null);
element.addBody(kinds[0], 1, 2);
element.clearBodies();
element.loadScene(element.exportScene());
element.focus({ preventScroll: true });
const results: [Stats, Float32Array, Blob] = [element.stats(), element.positions(), await element.toBlob()];
const { particles, consumed, steps, timeScale, force, bodies } = results[0];
const lengths = ({ x, y, mass, radius }: Body): number[] => [x, y, mass, radius];

const onError = ({ detail }: ParticleSandboxEventMap["error"]): Failure => ({ ...detail });
element.addEventListener("error", onError);
element.removeEventListener("error", onError);
element.addEventListener("ready", ({ detail }): null => detail);
element.addEventListener("toolchange", ({ detail }): Tool => detail.tool);
element.addEventListener("themechange", ({ detail }): Theme => detail.theme);
element.addEventListener("forcechange", ({ detail }): number => detail.force);
element.addEventListener("pausechange", ({ detail }): boolean => detail.paused);
element.addEventListener("mutechange", ({ detail }): boolean => detail.muted);
element.addEventListener("bodychange", ({ detail }): Body[] => detail.bodies);
element.addEventListener("click", ({ clientX }): number => clientX);

export const numbers: number[] = [particles, consumed, steps, timeScale, force, ...bodies.flatMap(lengths)];
export const used = [options, read, element instanceof ParticleSandboxElement];
