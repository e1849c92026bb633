// Made from the rows in src by `UPDATE_EXPECT=1 cargo test`.

export const TOOLS = ["attract", "repel", "vortex", "freeze", "spawn", "erase", "singularity", "repulsor"] as const;
export type Tool = (typeof TOOLS)[number];

export const THEMES = ["aurora", "ember", "orchid", "abyss", "firefly", "silver", "paper"] as const;
export type Theme = (typeof THEMES)[number];

export const BODY_KINDS = ["singularity", "repulsor"] as const;
export type BodyKind = (typeof BODY_KINDS)[number];

export interface Options {
  /** The number of particles at the start. Changing it restarts the field. */
  particles: number | null;
  /** The most particles that the field may hold, up to 1,000,000. */
  maxParticles: number;
  /** The active tool, which decides what the pointer does to the particles. */
  tool: "attract" | "repel" | "vortex" | "freeze" | "spawn" | "erase" | "singularity" | "repulsor";
  /** The colour theme. */
  theme: "aurora" | "ember" | "orchid" | "abyss" | "firefly" | "silver" | "paper";
  /** The strength of the Attract, Repel and Vortex tools, from 0.1 to 3. */
  force: number;
  /** The random seed. In one build, the same seed, size and input give the same field. */
  seed: number | null;
  /** The scene to load, as a preset's name or as JSON. Changing it restarts the field. */
  scene: string | null;
  /** The scene to start from unless the visitor has a stored one. Reset returns to it. */
  defaultScene: string | null;
  /** One to six CSS colours, separated by commas, which make a custom theme. */
  colors: string | null;
  /** The CSS colour behind the particles. The `transparent` option leaves it unpainted. */
  background: string | null;
  /** The tools to offer the visitor, in order. */
  tools: string | null;
  /** The themes to offer the visitor, in order. Your own, `custom`, is always offered. */
  themes: string | null;
  /** Whether to stop the visitor from adding, moving or removing bodies, or loading a scene. */
  locked: boolean;
  /** How fast time passes, from 0.05 to 2 times the normal rate. */
  speed: number;
  /** The size of the particles, from 0.5 to 3 times the normal size. */
  particleSize: number;
  /** Whether to draw lines between the particles near the pointer. */
  links: boolean;
  /** Text for the particles to form: up to 80 characters, on one or more lines. */
  shapeText: string | null;
  /** The URL of a picture for the particles to form. It overrides `shape-text`. */
  shapeImage: string | null;
  /** A CSS selector of an element for the particles to form in place. It overrides `shape-image`. */
  shapeFrom: string | null;
  /** The steady drift of the particles, as "x, y" in CSS pixels per second, each within ±300. */
  wind: string | null;
  /** A CSS selector of the page's elements that the particles flow around. */
  avoid: string | null;
  /** Whether the simulation is paused. */
  paused: boolean;
  /** Whether sounds are muted. At the start, the visitor's stored choice overrides this. */
  muted: boolean;
  /** Whether the sandbox takes the keyboard focus when it mounts. */
  autofocus: boolean;
  /** Whether the page's background shows through. */
  transparent: boolean;
  /** Whether an automatic cursor uses the force tools while nobody else is playing. */
  autopilot: boolean;
  /** How much of the HUD (the readouts and controls over the field) to show. */
  hud: "full" | "minimal" | "none";
  /** Which kinds of user input the field responds to. */
  input: "full" | "hover" | "none";
  /** Whether a finger on the field scrolls the page or uses the tool. */
  touch: "scroll" | "draw";
  /** How particles are painted: as canvas paths, as pixels, or by automatic choice. */
  renderer: "auto" | "paths" | "pixels";
  /** The highest frame rate, in frames per second. Below 20, the simulation slows as well. */
  maxFps: number | null;
  /** The name under which to store the visitor's arrangement in `localStorage`. */
  remember: string | null;
  /** The URL of the standalone page that the Copy link button makes links to. */
  shareUrl: string | null;
}

export const ATTRIBUTES = {
  "particles": { property: "particles", kind: "number", default: null },
  "max-particles": { property: "maxParticles", kind: "number", default: 3000 },
  "tool": { property: "tool", kind: "name", default: "attract" },
  "theme": { property: "theme", kind: "name", default: "aurora" },
  "force": { property: "force", kind: "number", default: 1 },
  "seed": { property: "seed", kind: "number", default: null },
  "scene": { property: "scene", kind: "text", default: null },
  "default-scene": { property: "defaultScene", kind: "text", default: null },
  "colors": { property: "colors", kind: "text", default: null },
  "background": { property: "background", kind: "text", default: null },
  "tools": { property: "tools", kind: "text", default: null },
  "themes": { property: "themes", kind: "text", default: null },
  "locked": { property: "locked", kind: "flag", default: false },
  "speed": { property: "speed", kind: "number", default: 1 },
  "particle-size": { property: "particleSize", kind: "number", default: 1 },
  "links": { property: "links", kind: "flag", default: true },
  "shape-text": { property: "shapeText", kind: "text", default: null },
  "shape-image": { property: "shapeImage", kind: "text", default: null },
  "shape-from": { property: "shapeFrom", kind: "text", default: null },
  "wind": { property: "wind", kind: "text", default: null },
  "avoid": { property: "avoid", kind: "text", default: null },
  "paused": { property: "paused", kind: "flag", default: false },
  "muted": { property: "muted", kind: "flag", default: false },
  "autofocus": { property: "autofocus", kind: "flag", default: false },
  "transparent": { property: "transparent", kind: "flag", default: false },
  "autopilot": { property: "autopilot", kind: "flag", default: false },
  "hud": { property: "hud", kind: "name", default: "full" },
  "input": { property: "input", kind: "name", default: "full" },
  "touch": { property: "touch", kind: "name", default: "scroll" },
  "renderer": { property: "renderer", kind: "name", default: "auto" },
  "max-fps": { property: "maxFps", kind: "number", default: null },
  "remember": { property: "remember", kind: "text", default: null },
  "share-url": { property: "shareUrl", kind: "text", default: null },
} as const;

export interface FieldOptions {
  /** The number of particles at the start. Changing it restarts the field. */
  particles: number | null;
  /** The active tool, which decides what the pointer does to the particles. */
  tool: "attract" | "repel" | "vortex" | "freeze";
  /** The colour theme. */
  theme: "aurora" | "ember" | "orchid" | "abyss" | "firefly" | "silver" | "paper";
  /** The strength of the Attract, Repel and Vortex tools, from 0.1 to 3. */
  force: number;
  /** The random seed. In one build, the same seed, size and input give the same field. */
  seed: number | null;
  /** One to six CSS colours, separated by commas, which make a custom theme. */
  colors: string | null;
  /** The CSS colour behind the particles. The `transparent` option leaves it unpainted. */
  background: string | null;
  /** How fast time passes, from 0.05 to 2 times the normal rate. */
  speed: number;
  /** The size of the particles, from 0.5 to 3 times the normal size. */
  particleSize: number;
  /** Whether to draw lines between the particles near the pointer. */
  links: boolean;
  /** Text for the particles to form: up to 80 characters, on one or more lines. */
  shapeText: string | null;
  /** The URL of a picture for the particles to form. It overrides `shape-text`. */
  shapeImage: string | null;
  /** A CSS selector of an element for the particles to form in place. It overrides `shape-image`. */
  shapeFrom: string | null;
  /** The steady drift of the particles, as "x, y" in CSS pixels per second, each within ±300. */
  wind: string | null;
  /** A CSS selector of the page's elements that the particles flow around. */
  avoid: string | null;
  /** Whether the simulation is paused. */
  paused: boolean;
  /** Whether the page's background shows through. */
  transparent: boolean;
  /** Whether an automatic cursor uses the force tools while nobody else is playing. */
  autopilot: boolean;
  /** How much of the HUD (the readouts and controls over the field) to show. */
  hud: "minimal" | "none";
  /** Which kinds of user input the field responds to. */
  input: "hover" | "none";
  /** How particles are painted: as canvas paths, as pixels, or by automatic choice. */
  renderer: "auto" | "paths" | "pixels";
  /** The highest frame rate, in frames per second. Below 20, the simulation slows as well. */
  maxFps: number | null;
}

export const FIELD_ATTRIBUTES = {
  "particles": { property: "particles", kind: "number", default: null },
  "tool": { property: "tool", kind: "name", default: "attract" },
  "theme": { property: "theme", kind: "name", default: "aurora" },
  "force": { property: "force", kind: "number", default: 1 },
  "seed": { property: "seed", kind: "number", default: null },
  "colors": { property: "colors", kind: "text", default: null },
  "background": { property: "background", kind: "text", default: null },
  "speed": { property: "speed", kind: "number", default: 1 },
  "particle-size": { property: "particleSize", kind: "number", default: 1 },
  "links": { property: "links", kind: "flag", default: true },
  "shape-text": { property: "shapeText", kind: "text", default: null },
  "shape-image": { property: "shapeImage", kind: "text", default: null },
  "shape-from": { property: "shapeFrom", kind: "text", default: null },
  "wind": { property: "wind", kind: "text", default: null },
  "avoid": { property: "avoid", kind: "text", default: null },
  "paused": { property: "paused", kind: "flag", default: false },
  "transparent": { property: "transparent", kind: "flag", default: true },
  "autopilot": { property: "autopilot", kind: "flag", default: false },
  "hud": { property: "hud", kind: "name", default: "minimal" },
  "input": { property: "input", kind: "name", default: "hover" },
  "renderer": { property: "renderer", kind: "name", default: "auto" },
  "max-fps": { property: "maxFps", kind: "number", default: null },
} as const;
