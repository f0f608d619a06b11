import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const asMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { "no-restricted-properties": ["error", ...asMarkup.map((property) => ({ property, message: "Text stays text." }))] } },
];
