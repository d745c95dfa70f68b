import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["site/pkg", "target"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["test/*"], languageOptions: { globals: globals.node } },
];
