import type { Options, ParticleSandboxEventMap } from "particle-sandbox";
import {
  type Body,
  type BodyKind,
  type BodyUpdate,
  type Brush,
  type Failure,
  type FieldOptions,
  ParticleFieldElement,
  type ParticleFieldEventMap,
  setWasmUrl,
  type Stats,
  type Theme,
  type Tool,
} from "particle-sandbox/field";
import type { FieldOptions as InlineOptions } from "particle-sandbox/field/inline";
import type { ParticleFieldProps as ReactProps } from "particle-sandbox/field/react";
import type { ParticleFieldProps as VueProps } from "particle-sandbox/field/vue";

setWasmUrl("/particle-field.wasm");
setWasmUrl(new URL("particle-field.wasm", location.href));

const options: Partial<FieldOptions & InlineOptions>[] = [
  { particles: 10, seed: 1, theme: "ember", colors: "red", background: "white", transparent: false, speed: 1 },
  { particleSize: 1, links: false, force: 1, autopilot: true, paused: true, maxFps: 30, avoid: "h1" },
  { shapeText: "Hi", shapeImage: "/", shapeFrom: "h1", wind: "40, -6" },
  { particles: null, seed: null, colors: null, background: null, maxFps: null, avoid: null },
  { shapeText: null, shapeImage: null, shapeFrom: null, wind: null },
  { tool: "attract", hud: "minimal", input: "hover", renderer: "auto" },
  { tool: "repel", hud: "none", input: "none", renderer: "paths" },
  { tool: "vortex", renderer: "pixels" },
  { tool: "freeze" },
];
const field: ParticleFieldElement = document.createElement("particle-field");
const properties: Partial<ParticleFieldElement>[] = options;
field.labels = { pause: "Halte" };
field.labels = null;

await field.ready;
const [kind, brush, update]: [BodyKind, Brush, BodyUpdate] = ["repulsor", { x: 1, y: 2 }, { mass: 2 }];
const id: number = await field.addBody(kind, 1, 2);
const calls: Promise<void>[] = [
  field.play(),
  field.pause(),
  field.step(),
  field.step(2),
  field.burst(1, 2),
  field.burst(1, 2, 3),
  field.setBrush(brush),
  field.setBrush(null),
  field.updateBody(id, update),
  field.removeBody(id),
];
const results: [Promise<Stats>, Promise<Float32Array>, Promise<Blob>] = [
  field.stats(),
  field.positions(),
  field.toBlob(),
];
const { tool, theme, bodies }: { tool: Tool; theme: Theme; bodies: Body[] } = await results[0];

const onError = ({ detail }: ParticleFieldEventMap["error"]): Failure => detail;
field.addEventListener("error", onError);
field.removeEventListener("error", onError);
field.addEventListener("ready", ({ detail }): null => detail);
field.addEventListener("pausechange", ({ detail }): boolean => detail.paused);
field.addEventListener("shapeformed", ({ detail }): null => detail);
field.addEventListener("click", ({ clientX }): number => clientX);

const onFormed = ({ detail }: ParticleSandboxEventMap["shapeformed"]): null => detail;
document.createElement("particle-sandbox").addEventListener("shapeformed", onFormed);

export const sandbox: Partial<Options>[] = [
  { shapeFrom: "h1", wind: "40, -6" },
  { shapeFrom: null, wind: null },
];
export const react: ReactProps = { shapeText: "Hi", links: "false", onpausechange: ({ detail }) => detail.paused };
export const vue: VueProps = { wind: undefined, labels: {}, onPausechange: ({ detail }) => detail.paused };
export const used = [properties, calls, tool, theme, bodies, field instanceof ParticleFieldElement];
