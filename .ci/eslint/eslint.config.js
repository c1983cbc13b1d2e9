import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".*/", "dist/", "static/vendor/", "templates/sw.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  {
    files: ["**/*.js"],
    ignores: ["**/sw.js", "**/worker.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["**/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
