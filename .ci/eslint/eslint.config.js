import js from "@eslint/js";
import globals from "globals";

const released = "card,offline,phone,print,screen,sound,tally,taps,timer";

export default [
  { ignores: [".*/", "dist/", "static/vendor/", "templates/sw.js", `static/js/{${released}}.js`] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.js"], ignores: ["**/sw.js", "**/worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/js/*.js"], languageOptions: { globals: { htmx: "readonly" } } },
  { files: ["**/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
