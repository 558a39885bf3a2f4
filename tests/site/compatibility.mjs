// Reads [{kind, name, code}] and prints [[name, feature]] for all that is newer than the
// browsers of package.json. The first argument is the linters' node_modules.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const require = createRequire(`${process.argv[2]}/`);
const { browserslist } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
const { Linter } = require("eslint");
const es = require("eslint-plugin-es-x");
const compat = require("eslint-plugin-compat");
const stylelint = (await import(pathToFileURL(require.resolve("stylelint")))).default;

// The oldest browsers have all of ES2021 but lookbehind (iOS 16.4), and of later editions only class members.
const language = {
  ...es.configs["flat/restrict-to-es2021"].rules,
  "es-x/no-regexp-lookbehind-assertions": "error",
};
for (const rule of Object.keys(language)) {
  if (/no-class-(instance-|private-|static-)?(fields|methods)$/.test(rule)) delete language[rule];
  // An iterator's methods have the names of an array's, so these may not judge by the name alone.
  if (rule.includes("iterator-prototype")) language[rule] = ["error", { aggressive: false }];
}
const SCRIPTS = {
  es3: { languageOptions: { ecmaVersion: 3, sourceType: "script" } },
  script: {
    plugins: { compat, "es-x": es },
    settings: { targets: browserslist, lintAllEsApis: true, "es-x": { aggressive: true } },
    rules: { "compat/compat": "error", ...language },
  },
};

async function lint(kind, code) {
  if (kind !== "style") {
    const featureOf = (it) => (it.ruleId?.startsWith("es-x") ? it.ruleId : it.message.split(" is not ")[0]);
    return new Linter().verify(code, SCRIPTS[kind]).map(featureOf);
  }
  const config = {
    plugins: [require.resolve("stylelint-browser-compat")],
    rules: {
      "plugin/browser-compat": [true, { browserslist, allow: { partialImplementation: true } }],
      "max-nesting-depth": [0, { ignoreAtRules: ["page"] }],
      // A selector that a browser does not know drops its whole rule, with those listed beside it.
      "selector-disallowed-list": [/,.*:focus-visible|:focus-visible.*,/s],
    },
  };
  const { results } = await stylelint.lint({ code, config });
  return results[0].warnings.map((it) => it.text.match(/featureId: ([^)]+)/)?.[1] ?? it.rule);
}

const found = [];
for (const { kind, name, code } of await json(process.stdin)) {
  for (const feature of await lint(kind, code)) found.push([name, feature]);
}
console.log(JSON.stringify(found));
