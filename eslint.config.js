import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["build*/", ".*/", "**/dist/"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["**/*.browser.js"], languageOptions: { globals: globals.browser } },
];
