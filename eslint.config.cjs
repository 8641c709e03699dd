// scripts/lint installs these under build/, and names the place in NODE_PATH.
const js = require("@eslint/js");
const globals = require("globals");
const typescript = require("typescript-eslint");

const rules = { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" };

module.exports = [
  js.configs.recommended,
  {
    // The page's scripts are inlined, so they share one scope and cannot be modules.
    files: ["tools/cli/replay/page/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules,
  },
  { files: ["bindings/node/**/*.{mjs,ts}"], languageOptions: { globals: globals.node }, rules },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
];
