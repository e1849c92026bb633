/**
 * Runs in the page: throws `events` seeded, random things at one field, and checks it as it goes.
 * Leaves the field mounted, seen and playing.
 */
export async function fieldStorm({ seed, events, tools }) {
  let state = seed >>> 0;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const odd = () => pick([NaN, -1, 0, 0.5, -1e30, Infinity, "", "12", "<b>", null, undefined, {}]);
  const sometimes = (value) => (random() < 0.1 ? odd() : value);
  const coordinate = () => sometimes(below(600) - 50);

  const element = document.querySelector("particle-field");
  let failure;
  element.addEventListener("error", ({ detail }) => detail.fatal && (failure = detail.error));

  const pointer = () => {
    const details = { bubbles: true, clientX: below(700) - 100, clientY: below(600) - 100 };
    const name = pick(["move", "move", "move", "down", "up", "cancel", "out"]);
    const pointerType = pick(["mouse", "mouse", "pen", "touch"]);
    document.body.dispatchEvent(new PointerEvent(`pointer${name}`, { ...details, pointerType }));
  };
  const attribute = () => {
    const [name, value] = pick([
      ["tool", pick(tools)],
      ["theme", pick(["aurora", "ember", "paper"])],
      ["force", random() * 4],
      ["seed", below(100)],
      ["paused", random() < 0.3],
      ["transparent", random() < 0.5],
      ["autopilot", random() < 0.5],
      ["renderer", pick(["auto", "paths", "pixels"])],
      ["hud", pick(["minimal", "none", "full"])],
      ["input", pick(["hover", "none", "full"])],
      ["maxFps", pick([null, 20, 45])],
      ["colors", pick([null, "red", "#123, oklch(80% 0.3 150)", "var(--none)", "a,b,c,d,e,f,g"])],
      ["background", pick([null, "white", "#777", "light-dark(ivory, navy)"])],
      ["speed", random() * 2.5],
      ["particleSize", random() * 3.5],
      ["links", random() < 0.7],
      ["shapeText", pick([null, null, "Storm", "a\nb", "😀", "\u200b", "שלום ".repeat(30)])],
      ["shapeImage", pick([null, null, "/icon.svg", "data:,"])],
      ["shapeFrom", pick([null, null, null, "aside", "body", "canvas", "(("])],
      ["wind", pick([null, "90, -12", "0, 0", "1e9, -1e9", "north"])],
      ["avoid", pick([null, "aside", "*", "(("])],
    ]);
    element[name] = sometimes(value);
  };
  // An absurd count is clamped to a million, which works but takes the storm's time.
  const count = () => (element.particles = pick([null, -1, "<b>", below(500), below(5000)]));
  // Not awaited, so that calls are under way when the next thing comes.
  const method = () => {
    const [name, ...parameters] = pick([
      ["play"],
      ["pause"],
      ["stats"],
      ["step", sometimes(below(4))],
      ["burst", coordinate(), coordinate(), sometimes(random() * 3)],
      ["setBrush", sometimes({ x: coordinate(), y: coordinate(), pressed: random() < 0.7 })],
      ["addBody", sometimes(pick(["singularity", "repulsor"])), coordinate(), coordinate()],
      ["updateBody", sometimes(below(30)), sometimes({ x: coordinate(), mass: sometimes(random() * 4) })],
      ["removeBody", sometimes(below(30))],
    ]);
    // A refusal is a plain Error.
    element[name](...parameters).catch((error) => error.constructor !== Error && (failure = error));
  };
  const button = () => element.shadowRoot.querySelector("button").click();
  const resize = () => (element.style = `width: ${pick([0, 1, 320, 800])}px; height: ${pick([1, 240, 400])}px`);
  const visibility = () => probes.setHidden(random() < 0.3);
  const remount = async () => {
    element.remove();
    if (random() < 0.7) await Promise.resolve();
    document.body.append(element);
    await element.ready;
  };
  const weights = [
    [pointer, 40],
    [method, 25],
    [attribute, 20],
    [count, 2],
    [button, 2],
    [resize, 2],
    [visibility, 2],
    [remount, 1],
  ];
  const actions = weights.flatMap(([action, weight]) => Array(weight).fill(action));

  const check = async () => {
    const { paused } = element;
    element.paused = true;
    await probes.waitFrames(2);
    const [{ width, height, particles, bodies }, positions] = await Promise.all([element.stats(), element.positions()]);
    const isInField = (value, nth) => value >= 0 && value <= [width, height][nth % 2];
    // The element that `shape-from` names may lie outside the field, and its particles with it.
    const isPlaced = element.shapeFrom ? Number.isFinite : isInField;
    if (!positions.every(isPlaced) || !bodies.flatMap(({ x, y }) => [x, y]).every(isInField))
      throw new Error("a position is not in the field");
    if (positions.length !== 2 * particles || bodies.length > 24) throw new Error("a count is wrong");
    if (element.dataset.state === "running") throw new Error("it runs while it is paused");
    element.paused = paused;
  };

  for (let nth = 1; nth <= events; nth++) {
    try {
      await pick(actions)();
      if (nth % 25 === 0) await probes.waitFrames(1);
      if (nth % 250 === 0) await check();
      if (failure) throw failure;
    } catch (error) {
      throw new Error(`STORM_SEED=${seed} failed at event ${nth}: ${error.stack}`, { cause: error });
    }
  }
  probes.setHidden(false);
  Object.assign(element, { paused: false, speed: 1, maxFps: null, style: "width: 500px; height: 400px" });
}
