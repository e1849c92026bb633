// What is measured: how each library is loaded, and started with a given count.

/**
 * @typedef {object} Contender
 * @property {string} name
 * @property {string[]} [scripts] Classic scripts, by path.
 * @property {string} [folder] The folder with a build of our element.
 * @property {string} [module] Its script, if that is not the sandbox's.
 * @property {(setup: Setup) => Promise<unknown>} start Runs in the page, which has a `#stage`.
 *
 * @typedef {{ count: number, renderer?: string, field?: "busy" | "clump" | "idle" | "stirred", options?: object, markup?: string }} Setup
 */

/** @type {Contender["start"]} */
async function startSandbox({ count, renderer = "auto", field = "busy", options = {} }) {
  await customElements.whenDefined("particle-sandbox");
  const sandbox = document.createElement("particle-sandbox");
  Object.assign(sandbox, { maxParticles: count, particles: count, seed: 1, tool: "vortex", renderer }, options);
  document.querySelector("#stage")?.append(sandbox);
  await sandbox.ready;
  if (field === "idle") return;
  if (field === "stirred") {
    /** @param {number} time */
    const stir = (time) => {
      sandbox.setBrush({ x: 640 + 500 * Math.sin(time / 700), y: 360 + 270 * Math.sin(time / 430), pressed: true });
      requestAnimationFrame(stir);
    };
    return stir(0);
  }
  // A brush brings the links with it.
  sandbox.setBrush({ x: 640, y: 360, pressed: true });
  if (field === "clump") sandbox.step(1200);
  sandbox.addBody("singularity", 300, 360);
  sandbox.addBody("repulsor", 980, 360);
}

/** @type {Contender} */
export const SANDBOX = { name: "Particle Sandbox", folder: "dist", start: startSandbox };

/** @type {Contender} */
export const HOST_BUILD = { name: "Particle Sandbox, no SIMD", folder: "target/hosts/scalar", start: startSandbox };

/**
 * It takes its count from `options`, or chooses its own.
 * @type {Contender}
 */
export const FIELD = {
  name: "The field",
  folder: "dist",
  module: "/particle-field.js",
  start: async ({ options = {} }) => {
    await customElements.whenDefined("particle-field");
    const element = Object.assign(document.createElement("particle-field"), { seed: 1 }, options);
    document.querySelector("#stage")?.append(element);
    await element.ready;
  },
};

/**
 * A page with only a blank canvas, which shows what the page's own work costs.
 * @type {Contender}
 */
export const EMPTY_PAGE = {
  name: "The page alone",
  start: async () => document.querySelector("#stage")?.append(document.createElement("canvas")),
};

/**
 * The `markup` of a setup, as a host would write it.
 * @type {Contender}
 */
export const MARKUP = {
  name: "Markup",
  folder: "dist",
  module: "/particle-field.js",
  start: async ({ markup = "" }) => {
    await customElements.whenDefined("particle-field");
    document.querySelector("#stage")?.insertAdjacentHTML("beforeend", markup);
    const guests = document.querySelectorAll("particle-field, particle-effect");
    await Promise.all([...guests].map((guest) => Reflect.get(guest, "ready")));
  },
};

/**
 * Each draws plain, moving dots of about our size, with no links and no interaction.
 * @type {Contender[]}
 */
export const PEERS = [
  {
    name: "particles.js",
    scripts: ["node_modules/particles.js/particles.js"],
    start: async ({ count }) =>
      Reflect.get(window, "particlesJS")("stage", {
        particles: {
          number: { value: count, density: { enable: false } },
          size: { value: 2, random: true },
          line_linked: { enable: false },
          move: { speed: 2 },
        },
        retina_detect: true,
        interactivity: { events: { onhover: { enable: false }, onclick: { enable: false } } },
      }),
  },
  {
    name: "tsParticles",
    scripts: ["node_modules/@tsparticles/basic/tsparticles.basic.bundle.min.js"],
    start: async ({ count }) => {
      const engine = Reflect.get(window, "tsParticles");
      await Reflect.get(window, "loadBasic")(engine);
      const particles = {
        number: { value: count },
        size: { value: { min: 1, max: 2 } },
        move: { enable: true, speed: 2 },
      };
      await engine.load({ id: "stage", options: { fullScreen: false, particles } });
    },
  },
  {
    name: "sparticles",
    scripts: ["node_modules/sparticles/dist/sparticles.min.js"],
    start: async ({ count }) => {
      const Sparticles = Reflect.get(window, "Sparticles");
      new Sparticles(document.querySelector("#stage"), {
        count,
        minSize: 2,
        maxSize: 4,
        color: "white",
        rotate: false,
      });
    },
  },
];
