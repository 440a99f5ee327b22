import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.worker, createApp: "readonly", createEngine: "readonly" },
    },
  },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: globals.node } },
];
