// Run from the project's root, so that it covers the page as well as its tests.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["gen/web/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["gen/web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // A test runs in Node, and sends functions to run in the page.
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
