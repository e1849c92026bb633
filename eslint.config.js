import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["target", "**/dist", "test-results"]),
  js.configs.recommended,
  { files: ["**/*.ts"], extends: [typescript.configs.strict] },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    // What the tests and their probes put on the page's window.
    files: ["end2end/**", "scripts/**"],
    languageOptions: { globals: { probes: "readonly", particleSandbox: "readonly" } },
  },
);
