import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "prefer-const": "error" } },
  { files: ["engine/web/**"], languageOptions: { globals: globals.browser } },
  // Tests run under Node, and hand some of their functions to the page.
  { files: ["tests/**", "peers/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
