// The packed npm package, in small real apps.

import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

import { svelte } from "@sveltejs/vite-plugin-svelte";
import vue from "@vitejs/plugin-vue";
import { build, createServer, preview } from "vite";
import * as vite6 from "vite6";

import { serveFolder } from "../support/browser.js";
import { Field } from "../support/field.js";
import { expect, test } from "../support/fixtures.js";
import { Sandbox } from "../support/sandbox.js";

const TSC = "--noEmit --strict --skipDefaultLibCheck --module preserve --target es2022".split(" ");
const html = (body) => `<!doctype html><head><link rel="icon" href="data:,"></head>${body}`;

let packed, root;

async function run(program, ...options) {
  const own = ["tsc", "vue-tsc", "svelte-check", "esbuild"].includes(program);
  try {
    const path = own ? resolve("node_modules/.bin", program) : program;
    return (await promisify(execFile)(path, options, { cwd: root })).stdout;
  } catch (error) {
    throw new Error(`${program} failed: ${error.stdout}${error.stderr}`, { cause: error });
  }
}

/** Makes a project with the package, these files, and these packages of ours. */
function project(files, packages = []) {
  root = mkdtempSync(join(packed, "app-"));
  Object.entries(files).forEach(([name, text]) => writeFileSync(join(root, name), text));
  cpSync(join(packed, "installed"), root, { recursive: true });
  mkdirSync(join(root, "node_modules/@types"));
  packages.forEach((name) => symlinkSync(resolve("node_modules", name), join(root, "node_modules", name)));
}

/** Runs `check` on Vite's build, and on its dev server. */
async function withVite(page, plugins, check) {
  const options = { root, plugins, logLevel: "error", server: { host: "127.0.0.1" }, preview: { host: "127.0.0.1" } };
  await build(options);
  for (const start of [() => preview(options), async () => (await createServer(options)).listen()]) {
    const server = await start();
    await page.goto(server.resolvedUrls.local[0]);
    await check(new Sandbox(page));
    await page.goto("about:blank");
    await server.close();
  }
}

test.beforeAll(async () => {
  root = packed = mkdtempSync(join(tmpdir(), "particle-sandbox-"));
  // A copy with no scripts, as packing the checkout would build it again.
  cpSync("dist", join(packed, "source/dist"), { recursive: true });
  const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), scripts: undefined };
  writeFileSync(join(packed, "source/package.json"), JSON.stringify(manifest));
  await run("npm", "pack", "./source");

  // Each project starts as a copy of this one.
  root = join(packed, "installed");
  mkdirSync(root);
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  const tarball = readdirSync(packed).find((name) => name.endsWith(".tgz"));
  await run("npm", "install", "--offline", "--no-audit", join(packed, tarball));
});

test.afterAll(() => rmSync(packed, { recursive: true }));

test("Vite builds and serves it, with its types, and a server can import it", async ({ page }) => {
  project({
    "index.html": html('<particle-sandbox></particle-sandbox><script type="module" src="main.ts"></script>'),
    "main.ts": `import "particle-sandbox";
      const sandbox = document.querySelector("particle-sandbox")!;
      sandbox.addEventListener("bodychange", ({ detail }) => (document.title = detail.bodies[0].kind));
      // @ts-expect-error: there is no such tool
      void (() => (sandbox.tool = "hammer"));
      sandbox.ready.then(() => sandbox.addBody("repulsor", 100, 100));`,
  });
  await Promise.all([
    run("tsc", ...TSC, "main.ts"),
    run("node", "--input-type=module", "--eval", 'import "particle-sandbox"; import "particle-sandbox/inline"'),
    withVite(page, [], async (sandbox) => {
      await expect(page).toHaveTitle("repulsor");
      await sandbox.expectRunning();
    }),
  ]);
});

for (const entry of ["field", "field/inline"]) {
  test(`Vite builds and serves ${entry} with its worker and its types, and a server can import it`, async ({
    page,
  }) => {
    project({
      "index.html": html('<particle-field></particle-field><script type="module" src="main.ts"></script>'),
      "main.ts": `import "particle-sandbox/${entry}";
        const field = document.querySelector("particle-field")!;
        // @ts-expect-error: the field has only the four brushes
        void (() => (field.tool = "spawn"));
        field.addBody("repulsor", 9, 9).then(async () => (document.title = (await field.stats()).bodies[0].kind));`,
    });
    await Promise.all([
      run("tsc", ...TSC, "main.ts"),
      run("node", "--input-type=module", "--eval", `import "particle-sandbox/${entry}"`),
      withVite(page, [], async () => {
        await expect(page).toHaveTitle("repulsor");
        await new Field(page).expect("thread", "worker");
      }),
    ]);
  });
}

for (const format of ["esm", "iife"]) {
  test(`esbuild's ${format} works with the one file or a given URL, and otherwise says what to do`, async ({
    page,
    complaints,
  }) => {
    const entries = {
      inline: 'import "particle-sandbox/inline";',
      url: `import { setWasmUrl } from "particle-sandbox";
        import url from "particle-sandbox/particle-sandbox.wasm";
        setWasmUrl(url);`,
      bare: 'import "particle-sandbox";',
    };
    const script = (name) => `<script ${format === "esm" ? 'type="module"' : ""} src="out-${name}.js"></script>`;
    const files = Object.entries(entries).flatMap(([name, code]) => [
      [`${name}.js`, code],
      [`${name}.html`, html(`<particle-sandbox></particle-sandbox>${script(name)}`)],
    ]);
    project(Object.fromEntries(files));
    await serveFolder(page, root);
    await page.route("**/particle-sandbox.wasm", (route) => route.fulfill({ status: 404 }));
    for (const name of Object.keys(entries)) {
      await run(
        "esbuild",
        `${name}.js`,
        "--bundle",
        `--format=${format}`,
        "--loader:.wasm=file",
        `--outfile=out-${name}.js`,
      );
      await page.goto(`http://localhost/${name}.html`);
      if (name === "bare") await expect(page.getByRole("alert")).toContainText("particle-sandbox/inline");
      else await new Sandbox(page).expectRunning();
    }
    expect(complaints.splice(0).filter((complaint) => !complaint.includes("404"))).toEqual([]);
  });
}

test("the one file works from file:", async ({ page }) => {
  const script = '<script src="node_modules/particle-sandbox/dist/particle-sandbox.inline.js"></script>';
  project({ "index.html": html(`${script}<particle-sandbox></particle-sandbox>`) });
  await page.goto(pathToFileURL(join(root, "index.html")).href);
  await new Sandbox(page).expectRunning();
});

/** Both apps have a button that toggles between given values and absent ones. */
async function expectAbsentIsDefault(sandbox) {
  const toggle = sandbox.page.getByRole("button", { name: "Toggle" });
  for (const [particles, force, theme] of [
    [1000, 1, "aurora"],
    [4000, 2, "ember"],
    [1000, 1, "aurora"],
  ]) {
    await sandbox.expect("theme", theme);
    await sandbox.stat("force").toBe(force);
    expect((await sandbox.stats()).particles).toBe(particles);
    await toggle.click();
  }
  await sandbox.field.press("3");
  await expect(sandbox.page).toHaveTitle("vortex");
}

const expectFieldFormed = (page) => expect(page.locator("body")).toHaveId("formed");

test("React knows the tags, and an absent prop is the default", async ({ page }) => {
  const files = {
    "index.html": html('<main></main><script type="module" src="main.tsx"></script>'),
    "main.tsx": `import "particle-sandbox/react";
      import "particle-sandbox/field/react";
      import { useState } from "react";
      import { createRoot } from "react-dom/client";
      // @ts-expect-error: there is no such theme
      void (<particle-sandbox theme="plaid" />);
      // @ts-expect-error: the field has no full HUD
      void (<particle-field hud="full" />);
      function App() {
        const [on, setOn] = useState(false);
        const given = <T,>(value: T) => (on ? value : undefined);
        return <>
          <button onClick={() => setOn(!on)}>Toggle</button>
          <particle-sandbox style={{ width: 800, height: 500 }} maxParticles={given(5000)} particles={given(4000)}
            force={given(2)} theme={given("ember" as const)} paused={given(true)}
            ontoolchange={({ detail }) => (document.title = detail.tool)} />
          <particle-field shapeText="Hi" particles={500} onshapeformed={() => (document.body.id = "formed")} />
        </>;
      }
      createRoot(document.querySelector("main")!).render(<App />);`,
  };
  project(files, ["react", "react-dom", "@types/react", "@types/react-dom"]);
  await Promise.all([
    run("tsc", ...TSC, "--jsx", "react-jsx", "main.tsx"),
    withVite(page, [], async (sandbox) => {
      await expectFieldFormed(page);
      await expectAbsentIsDefault(sandbox);
    }),
  ]);
  expect(readdirSync(join(root, "dist/assets")).filter((name) => name.endsWith(".wasm"))).toHaveLength(2);
});

test("Vue knows the tags, an absent prop is the default, and KeepAlive keeps the arrangement", async ({ page }) => {
  const compilerOptions = { noEmit: true, strict: true, module: "preserve", target: "es2022", skipLibCheck: true };
  const files = {
    "index.html": html('<main></main><script type="module" src="main.js"></script>'),
    "tsconfig.json": JSON.stringify({ compilerOptions, vueCompilerOptions: { strictTemplates: true } }),
    "main.js": `import { createApp, h, KeepAlive, ref } from "vue";
      import Toy from "./Toy.vue";
      const shown = ref(true);
      const hide = () => h("button", { onClick: () => (shown.value = !shown.value) }, "Hide");
      createApp(() => [hide(), h(KeepAlive, () => shown.value && h(Toy))]).mount("main");`,
    "Toy.vue": `<script setup lang="ts">
      import "particle-sandbox/vue";
      import "particle-sandbox/field/vue";
      import { ref } from "vue";
      const on = ref(false);
      const given = <T,>(value: T) => (on.value ? value : undefined);
      const show = (title: string) => (document.title = title);
      const formed = () => (document.body.id = "formed");
      </script>
      <template><div>
        <button @click="on = !on">Toggle</button>
        <particle-sandbox style="width: 800px; height: 500px" :maxParticles="given(5000)" :particles="given(4000)"
          :force="given(2)" :theme="given('ember' as const)" :hud="undefined" @toolchange="show($event.detail.tool)" />
        <!-- @vue-expect-error: there is no such theme -->
        <particle-sandbox v-if="false" theme="plaid" />
        <particle-field shapeText="Hi" :particles="500" @shapeformed="formed" />
        <!-- @vue-expect-error: the field has no full HUD -->
        <particle-field v-if="false" hud="full" />
      </div></template>`,
  };
  project(files, ["vue"]);
  const plugin = vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("particle-") } } });
  await Promise.all([
    run("vue-tsc"),
    withVite(page, [plugin], async (sandbox) => {
      await expectFieldFormed(page);
      await expectAbsentIsDefault(sandbox);
      await sandbox.call("addBody", "repulsor", 200, 200);
      await page.getByRole("button", { name: "Hide" }).click();
      await expect.poll(() => page.evaluate(() => probes.observers.size)).toBe(0);
      await page.getByRole("button", { name: "Hide" }).click();
      await sandbox.expect("tool", "vortex");
      await sandbox.expectBodies([["repulsor", 200, 200]]);
    }),
  ]);
  expect(readdirSync(join(root, "dist/assets")).filter((name) => name.endsWith(".wasm"))).toHaveLength(2);
});

/** Returns the first block of code under a heading of docs/frameworks.md. */
function snippet(heading) {
  const section = readFileSync("docs/frameworks.md", "utf8").split(`\n## ${heading}\n`)[1];
  return /```\w+\n(.*?)```/s.exec(section)[1];
}

async function expectSpoilerWorks(page) {
  await expect(page.getByText("The butler")).toBeHidden();
  await page.getByRole("button", { name: "Reveal" }).click();
  await expect(page.getByText("The butler")).toBeVisible();
}

test("the docs' Svelte snippet passes svelte-check, keeps its rule, and hydrates", async ({ page }) => {
  const compilerOptions = {
    strict: true,
    module: "preserve",
    moduleResolution: "bundler",
    target: "es2022",
    skipLibCheck: true,
  };
  const files = {
    "Hero.svelte": snippet("Svelte"),
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["*.svelte"] }),
    "svelte.config.js": "export default {};",
    "server.js": `import { render } from "svelte/server";
      import Hero from "./Hero.svelte";
      console.log(render(Hero).body);`,
    "main.js": `import { hydrate } from "svelte";
      import Hero from "./Hero.svelte";
      hydrate(Hero, { target: document.querySelector("main") });`,
  };
  project(files, ["svelte", "typescript"]);
  await build({ root, plugins: [svelte()], logLevel: "error", build: { ssr: "server.js", outDir: "server" } });
  const body = `<main>${(await run("node", "server/server.js")).trim()}</main>`;
  writeFileSync(join(root, "index.html"), html(`${body}<script type="module" src="main.js"></script>`));
  await run("svelte-check", "--fail-on-warnings");
  await withVite(page, [svelte()], async () => {
    await expect(page.getByRole("heading")).toHaveCSS("opacity", "0");
    await expect(page.getByText("Formed")).toBeVisible();
    await expectSpoilerWorks(page);
  });
});

test("the docs' React snippet hydrates from server-rendered HTML, and shifts nothing", async ({ page }) => {
  project(
    {
      "Hero.tsx": snippet("React"),
      "server.tsx": `import { renderToString } from "react-dom/server";
        import Hero from "./Hero";
        console.log(renderToString(<Hero />));`,
      "main.tsx": `import { hydrateRoot } from "react-dom/client";
        import Hero from "./Hero";
        hydrateRoot(document.querySelector("main")!, <Hero />);`,
    },
    ["react", "react-dom", "@types/react", "@types/react-dom"],
  );
  await run(
    "esbuild",
    "server.tsx",
    "--bundle",
    "--packages=external",
    "--format=esm",
    "--jsx=automatic",
    "--outfile=server.js",
  );
  const body = `<main>${(await run("node", "server.js")).trim()}</main><footer>Below</footer>`;
  const footerBox = () => page.locator("footer").boundingBox();
  await page.setContent(html(body));
  const withoutScript = await footerBox();
  writeFileSync(join(root, "index.html"), html(`${body}<script type="module" src="main.tsx"></script>`));
  await Promise.all([
    run("tsc", ...TSC, "--jsx", "react-jsx", "main.tsx"),
    withVite(page, [], async () => {
      await new Field(page).expect("state", "running");
      expect(await footerBox()).toEqual(withoutScript);
      await expect(page.getByRole("button", { name: "Stop" })).toBeVisible();
      await expectSpoilerWorks(page);
    }),
  ]);
});

test("Vite 6's dev server names the cure, and the docs' configuration starts it", async ({ page, complaints }) => {
  const files = {
    "index.html": html('<particle-sandbox></particle-sandbox><script type="module" src="main.js"></script>'),
    "main.js": 'import "particle-sandbox";',
  };
  const visit = async (files, check) => {
    project(files);
    symlinkSync(resolve("node_modules/vite6"), join(root, "node_modules/vite"));
    const server = await (
      await vite6.createServer({ root, logLevel: "error", server: { host: "127.0.0.1" } })
    ).listen();
    await page.goto(server.resolvedUrls.local[0]);
    await check();
    await page.goto("about:blank");
    await server.close();
  };
  await visit(files, () => expect(page.getByRole("alert")).toContainText("optimizeDeps"));
  complaints.length = 0;
  await visit({ ...files, "vite.config.js": snippet("Vite") }, () => new Sandbox(page).expectRunning());
});

test("a test runner that has no modules can require it, and editors can find its manifest", async () => {
  const script = `const [field, toy] = [require("particle-sandbox/field"), require("particle-sandbox")];
    const manifest = require(\`./node_modules/particle-sandbox/\${require("particle-sandbox/package.json").customElements}\`);
    const tags = manifest.modules.flatMap(({ declarations }) => declarations.map(({ tagName }) => tagName));
    console.log(typeof field.setWasmUrl, typeof toy.ParticleSandboxElement, ...tags);`;
  project({ "unit.cjs": script });
  expect(await run("node", "--no-experimental-require-module", "unit.cjs")).toBe(
    "function function particle-sandbox particle-field particle-effect\n",
  );
});

test("under jsdom, both tags can be imported and rendered, and `ready` rejects quietly", async () => {
  const script = `import { JSDOM, VirtualConsole } from "jsdom";
    const virtualConsole = new VirtualConsole().on("jsdomError", (error) => console.log(error.message));
    const { window } = new JSDOM("", { url: "http://localhost/", pretendToBeVisual: true, virtualConsole });
    // As Jest and Vitest do.
    for (const name of Object.getOwnPropertyNames(window)) {
      if (!(name in globalThis) || /Event/.test(name)) globalThis[name] = window[name];
    }
    console.error = console.warn = console.log;
    await import("particle-sandbox");
    await import("particle-sandbox/field");
    document.body.innerHTML = '<particle-sandbox></particle-sandbox><particle-field></particle-field><particle-field>';
    const [toy, field] = document.body.children;
    console.log((await Promise.allSettled([toy.ready, field.ready])).map(({ status }) => status).join());
    document.body.replaceChildren();`;
  project({ "unit.js": script }, ["jsdom"]);
  expect(await run("node", "unit.js")).toBe("rejected,rejected\n");
});
