/**
 * Runs in the page: throws `events` seeded, random things at one element, and checks it as it goes.
 * Leaves the element mounted, seen and playing, with whatever is held still held.
 */
export async function storm({ seed, salt, events, renderer, tools, themes }) {
  let state = (2 * seed + salt) >>> 0;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const element = document.querySelector("particle-sandbox");
  const part = (selector) => element.shadowRoot.querySelector(selector);
  const send = (target, Kind, name, details) =>
    target?.dispatchEvent(new Kind(name, { bubbles: true, composed: true, cancelable: true, ...details }));
  const odd = () => pick([NaN, -1, 0, 0.5, 1e9, -1e30, Infinity, "", "12", "<b>", null, undefined, {}]);
  const coordinate = () => (random() < 0.05 ? odd() : below(600) - 50);
  const sometimes = (value) => (random() < 0.1 ? odd() : value);
  const someBody = () => sometimes(pick(element.stats().bodies)?.id);

  const pointer = () => {
    const [pointerId, pointerType] = pick([
      [1, "mouse"],
      [1, "mouse"],
      [2, "pen"],
      [3, "touch"],
      [4, "touch"],
      [5, "touch"],
    ]);
    const name = pick(["down", "down", "move", "move", "move", "up", "up", "cancel", "leave"]);
    // A coarse grid, so that presses land on bodies and taps are double.
    const [clientX, clientY] = [below(12) * 50 - 25, below(9) * 50 - 25];
    send(part(".ps-field"), PointerEvent, random() < 0.03 ? "contextmenu" : `pointer${name}`, {
      pointerId,
      pointerType,
      clientX,
      clientY,
      button: pick([0, 0, 0, 1, 2]),
    });
  };
  const key = () => {
    const key = pick([
      ..."12345678twbpmhzy ",
      "Tab",
      "Enter",
      "Escape",
      "Delete",
      "ArrowLeft",
      "ArrowRight",
      "ArrowUp",
      "ArrowDown",
      "Dead",
    ]);
    const details = { key, ctrlKey: "zy".includes(key), shiftKey: random() < 0.1, repeat: random() < 0.1 };
    send(part(".ps-field"), KeyboardEvent, pick(["keydown", "keydown", "keyup"]), details);
  };
  const attribute = () => {
    const [name, value] = pick([
      ["tool", pick(tools)],
      ["theme", pick(themes)],
      ["force", random() * 4],
      ["seed", below(100)],
      ["particles", below(500)],
      ["maxParticles", pick([1, 300, 3000, 4500])],
      ["paused", random() < 0.3],
      ["muted", random() < 0.5],
      ["transparent", random() < 0.5],
      ["hud", pick(["full", "full", "minimal", "none"])],
      ["input", pick(["full", "full", "full", "hover", "none"])],
      ["touch", pick(["draw", "scroll"])],
      ["maxFps", pick([null, null, 20, 45])],
      ["colors", pick([null, "red", "#123, oklch(80% 0.3 150)", "var(--none)", "a,b,c,d,e,f,g"])],
      ["background", pick([null, "white", "#777", "light-dark(ivory, navy)"])],
      ["tools", pick([null, null, pick(tools), `${pick(tools)} ${pick(tools)},${pick(tools)}`])],
      ["themes", pick([null, "custom", `${pick(themes)}, ${pick(themes)}`])],
      ["locked", random() < 0.2],
      ["defaultScene", pick([null, "triad", '{"version":1,"shapeText":"x"}'])],
      ["speed", random() * 2.5],
      ["particleSize", random() * 3.5],
      ["links", random() < 0.7],
      ["shapeText", pick([null, null, "Storm", "a\nb", "😀", "\u200b", "שלום ".repeat(30)])],
      ["shapeImage", pick([null, null, "/icon.svg", "data:,"])],
      ["shapeFrom", pick([null, null, null, "aside", "body", "canvas", "(("])],
      ["wind", pick([null, "90, -12", "0, 0", "1e9, -1e9", "north"])],
      ["avoid", pick([null, "aside", "*", "(("])],
      ["scene", pick(["binary", "garden", "galaxy", '{"version":1,"particles":9}', "{"])],
    ]);
    // An absurd limit is clamped to a million, which works but takes the storm's time.
    element[name] = name === "maxParticles" ? value : sometimes(value);
  };
  const method = () => {
    const [name, ...parameters] = pick([
      ["play"],
      ["play"],
      ["pause"],
      ["reset"],
      ["undo"],
      ["redo"],
      ["clearBodies"],
      ["updateBody", someBody(), sometimes({ x: coordinate(), mass: sometimes(random() * 4), grows: random() < 0.5 })],
      ["removeBody", someBody()],
      ["burst", coordinate(), coordinate(), sometimes(random() * 3)],
      ["step", sometimes(below(4))],
      ["setBrush", null],
      ["setBrush", { x: coordinate(), y: coordinate(), pressed: random() < 0.7 }],
      ["addBody", sometimes(pick(["singularity", "repulsor"])), coordinate(), coordinate()],
      ["loadScene", sometimes(element.exportScene().slice(0, random() < 0.8 ? undefined : 40))],
    ]);
    try {
      element[name](...parameters);
    } catch (error) {
      // A refusal is a plain Error. A panic is a WebAssembly.RuntimeError.
      if (error.constructor !== Error) throw error;
    }
  };
  const control = () =>
    pick(
      [...element.shadowRoot.querySelectorAll("button")].filter(
        (button) => !/Save|Open|Copy|Picture/.test(button.textContent),
      ),
    )?.click();
  const resize = () =>
    Object.assign(element.style, {
      width: `${pick([0, 1, 320, 500, 800])}px`,
      height: `${pick([1, 240, 400, 400])}px`,
    });
  const visibility = () => probes.setHidden(random() < 0.3);
  const focus = () => (random() < 0.7 ? element.focus() : element.shadowRoot.activeElement?.blur());
  const remount = async () => {
    element.remove();
    if (random() < 0.7) await Promise.resolve();
    document.body.append(element);
    await element.ready;
  };
  const weights = [
    [pointer, 100],
    [key, 50],
    [method, 16],
    [attribute, 12],
    [control, 8],
    [focus, 5],
    [resize, 2],
    [visibility, 2],
    [remount, 1],
  ];
  const actions = weights.flatMap(([action, weight]) => Array(weight).fill(action));

  const check = async () => {
    const { paused } = element;
    element.paused = true;
    await probes.waitFrames(2);
    const [stats, positions] = [element.stats(), element.positions()];
    const { clientWidth, clientHeight } = part(".ps-field");
    const places = [...positions, ...stats.bodies.flatMap(({ x, y }) => [x, y])];
    const limits = clientWidth * clientHeight > 0 ? [clientWidth, clientHeight] : [1280, 720];
    if (!places.every((value, nth) => value >= 0 && value <= limits[nth % 2]))
      throw new Error("a position is not in the field");
    if (positions.length !== 2 * stats.particles || stats.bodies.length > 24) throw new Error("a count is wrong");
    for (const [name, value] of Object.entries({
      particles: stats.particles,
      bodies: stats.bodies.length,
      consumed: stats.consumed,
    })) {
      const shown = part(`[data-readout=${name}]`)?.textContent ?? String(value);
      if (shown !== String(value)) throw new Error(`the HUD has ${shown} ${name}, and the field ${value}`);
    }
    // Whatever is held, losing the focus lets go of the wheel, and time comes back.
    if (random() < 0.3) {
      send(part(".ps-field"), FocusEvent, "focusout");
      await probes.waitFrames(1);
      if (part(".particle-sandbox").dataset.wheel !== "closed" || element.stats().timeScale !== element.speed)
        throw new Error("the wheel is stuck");
    }
    element.paused = paused;
  };

  element.renderer = renderer;
  for (let nth = 1; nth <= events; nth++) {
    try {
      await pick(actions)();
      if (nth % 25 === 0) await probes.waitFrames(1);
      if (nth % 250 === 0) await check();
    } catch (error) {
      throw new Error(`STORM_SEED=${seed} failed at event ${nth}: ${error.stack}`, { cause: error });
    }
  }
  probes.setHidden(false);
  Object.assign(element, {
    paused: false,
    speed: 1,
    maxFps: null,
    input: "full",
    style: "width: 500px; height: 400px",
  });
}
