import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] } },
  { files: ["crates/**", "games/**"], languageOptions: { globals: globals.browser } },
  { files: ["benches/**", "tests/**", "games/external/starter/javascript/**", "games/*/kits/**", "crates/kit/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
