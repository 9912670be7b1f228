import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const marked = "CallExpression[callee.name=/gettext$/]";
// A capitalised word that is not the name of a key or an error, or words in a template.
const prose = [
  `Literal[value=/^(?!(Home|End|Enter|Escape|Slash)$)[A-Z][a-z]*( |’|[a-z][.:…]?$)/]:not(${marked} > Literal)`,
  "TemplateElement[value.raw=/(^| )[A-Z][a-z]+ | [a-z]{2,}([ .,]|$)/]:not(ThrowStatement *)",
];

export default [
  { ignores: [".*/", "build/", "dist/"] },
  js.configs.recommended,
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["frontend/**"],
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    plugins: { compat },
    rules: {
      "compat/compat": "error",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Players' text stays text: use element() from dom.js." },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportExpression[source.type!='Literal']",
          message: "Only a file that is named in plain quotes gets its hashed name.",
        },
        {
          selector: prose.join(),
          message: "What a player reads goes through gettext, from i18n.js.",
        },
        {
          selector: `TemplateLiteral ${marked}, ${marked} > TemplateLiteral`,
          message: "xgettext skips template literals.",
        },
      ],
    },
  },
  // The engine has no DOM and no network, so that Node can test it.
  {
    files: ["**/js/engine/**"],
    rules: { "no-restricted-imports": ["error", { patterns: ["../*"] }] },
  },
];
