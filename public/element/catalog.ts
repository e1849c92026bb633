// Made from the rows in src by `UPDATE_EXPECT=1 cargo test`.

export const TOOLS = ["attract", "repel", "vortex", "freeze", "spawn", "erase", "singularity", "repulsor"] as const;
export type Tool = (typeof TOOLS)[number];

export const THEMES = ["aurora", "ember", "orchid", "abyss", "firefly", "silver", "paper"] as const;
export type Theme = (typeof THEMES)[number];

export const BODY_KINDS = ["singularity", "repulsor"] as const;
export type BodyKind = (typeof BODY_KINDS)[number];

export interface Options {
  /** The count at the start. A change starts the field over. */
  particles: number | null;
  /** The most that the field may hold. */
  maxParticles: number;
  /** The active tool. */
  tool: "attract" | "repel" | "vortex" | "freeze" | "spawn" | "erase" | "singularity" | "repulsor";
  /** The colours. */
  theme: "aurora" | "ember" | "orchid" | "abyss" | "firefly" | "silver" | "paper";
  /** The strength of Attract, Repel and Vortex. */
  force: number;
  /** In one build, the same seed, size and input give the same field. */
  seed: number | null;
  /** A preset's name, or a scene's JSON. */
  scene: string | null;
  /** A scene to start from unless one is remembered. Reset returns to it. */
  defaultScene: string | null;
  /** One to six CSS colours, separated by commas, which make a theme of your own. */
  colors: string | null;
  /** A CSS colour. With `transparent`, it only says what lies behind. */
  background: string | null;
  /** The tools to offer, in order. */
  tools: string | null;
  /** The themes to offer, in order. Your own, `custom`, is always offered. */
  themes: string | null;
  /** The visitor cannot add, move or remove bodies, nor load a scene. */
  locked: boolean;
  /** A factor on time. */
  speed: number;
  /** A factor on the size of particles. */
  particleSize: number;
  /** Lines between the particles near the pointer. */
  links: boolean;
  /** Up to 80 characters for the particles to form, on one or more lines. */
  shapeText: string | null;
  /** The URL of an image for the particles to form. It wins over `shape-text`. */
  shapeImage: string | null;
  /** A CSS selector of an element for the particles to form, where it stands. It wins over `shape-image`. */
  shapeFrom: string | null;
  /** The steady speed of the field, as "x, y" in pixels a second. */
  wind: string | null;
  /** A CSS selector of the page's elements that the field flows around. */
  avoid: string | null;
  /** Stops the field. */
  paused: boolean;
  /** Silences the sounds. At the start, the visitor's stored choice wins. */
  muted: boolean;
  /** Takes the focus on mount. */
  autofocus: boolean;
  /** Lets the page's background show through. */
  transparent: boolean;
  /** A ghost cursor plays while nobody else does. */
  autopilot: boolean;
  /** How much of the HUD to show. */
  hud: "full" | "minimal" | "none";
  /** What the field responds to. */
  input: "full" | "hover" | "none";
  /** What a finger does. */
  touch: "scroll" | "draw";
  /** How particles are painted. */
  renderer: "auto" | "paths" | "pixels";
  /** The most frames a second. Below 20, time slows as well. */
  maxFps: number | null;
  /** The name under which to keep the visitor's arrangement in `localStorage`. */
  remember: string | null;
  /** The standalone page that Copy link points to. */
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
  /** The count at the start. A change starts the field over. */
  particles: number | null;
  /** The active tool. */
  tool: "attract" | "repel" | "vortex" | "freeze";
  /** The colours. */
  theme: "aurora" | "ember" | "orchid" | "abyss" | "firefly" | "silver" | "paper";
  /** The strength of Attract, Repel and Vortex. */
  force: number;
  /** In one build, the same seed, size and input give the same field. */
  seed: number | null;
  /** One to six CSS colours, separated by commas, which make a theme of your own. */
  colors: string | null;
  /** A CSS colour. With `transparent`, it only says what lies behind. */
  background: string | null;
  /** A factor on time. */
  speed: number;
  /** A factor on the size of particles. */
  particleSize: number;
  /** Lines between the particles near the pointer. */
  links: boolean;
  /** Up to 80 characters for the particles to form, on one or more lines. */
  shapeText: string | null;
  /** The URL of an image for the particles to form. It wins over `shape-text`. */
  shapeImage: string | null;
  /** A CSS selector of an element for the particles to form, where it stands. It wins over `shape-image`. */
  shapeFrom: string | null;
  /** The steady speed of the field, as "x, y" in pixels a second. */
  wind: string | null;
  /** A CSS selector of the page's elements that the field flows around. */
  avoid: string | null;
  /** Stops the field. */
  paused: boolean;
  /** Lets the page's background show through. */
  transparent: boolean;
  /** A ghost cursor plays while nobody else does. */
  autopilot: boolean;
  /** How much of the HUD to show. */
  hud: "minimal" | "none";
  /** What the field responds to. */
  input: "hover" | "none";
  /** How particles are painted. */
  renderer: "auto" | "paths" | "pixels";
  /** The most frames a second. Below 20, time slows as well. */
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
