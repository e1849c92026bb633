import { type BodyUpdate, type Options, setWasmUrl } from "particle-sandbox";
import type { Stats } from "particle-sandbox/inline";
import type { ParticleSandboxProps as ReactProps } from "particle-sandbox/react";
import type { ParticleSandboxProps as VueProps } from "particle-sandbox/vue";

setWasmUrl("/particle-sandbox.wasm");
setWasmUrl(new URL("particle-sandbox.wasm", location.href));

const options: Partial<Options>[] = [
  { defaultScene: "triad", colors: "red", background: "white", tools: "repel", themes: "custom", locked: true },
  { speed: 1, particleSize: 1, links: false, shapeText: "Hi", shapeImage: "/", avoid: "h1", autopilot: true },
  { defaultScene: null, colors: null, background: null, tools: null, themes: null, maxFps: null },
  { shapeText: null, shapeImage: null, avoid: null, maxFps: 30 },
];
const element = Object.assign(document.createElement("particle-sandbox"), options[0]);

const id: number = element.addBody("singularity", 1, 2);
const update: BodyUpdate = { x: 1, y: 2, mass: 1, grows: false };
element.updateBody(id, update);
element.updateBody(id, {});
element.removeBody(id);
element.burst(1, 2);
element.burst(1, 2, 3);
const { width, height, bodies }: Stats = element.stats();

export const numbers: number[] = [width, height, bodies[0].id];
export const react: ReactProps = { maxParticles: 5000, theme: undefined, ontoolchange: ({ detail }) => detail.tool };
export const vue: VueProps = { shapeText: "Hi", labels: {}, onToolchange: ({ detail }) => detail.tool };
