import js from "@eslint/js";
import ts from "typescript-eslint";

const inexact = ["exp", "expm1", "log", "log1p", "log2", "log10", "pow", "hypot", "tanh", "random"];
const sameBits = "Engines differ here; use src/numeric.";

export default ts.config(
  { ignores: ["build", "test/fixtures"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ["{src,assembly,bench}/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "max-lines": ["error", 300],
    },
  },
  {
    files: ["src/**/*.ts"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...inexact.map((property) => ({ object: "Math", property, message: sameBits })),
        { object: "Intl", property: "Segmenter", message: sameBits },
        { property: "localeCompare", message: sameBits },
      ],
    },
  },
  {
    // AssemblyScript has 64-bit literals, and an annotation there chooses the machine type.
    files: ["assembly/**/*.ts"],
    rules: { "no-loss-of-precision": "off" },
  },
  { files: ["test/**/*.ts"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  { files: ["examples/**"], rules: { "no-undef": "off" } },
);
