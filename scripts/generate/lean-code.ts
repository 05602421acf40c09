// Most of Ajv's code hands errors from each function to its caller, which gathers them in a list of its own.
// Here all functions write into one list, which more than halves the code and allocates nothing for a sound value.
import { LIMITS } from '../../runtime/content/limits.ts';

const PRELUDE = `let faults;
function fault(instancePath, keyword, params = {}) {
  if (faults.length < ${LIMITS.findings}) faults.push({ instancePath, keyword, params });
}
function entry(rule) {
  return function validate(value) {
    validate.errors = faults = [];
    rule(value, "");
    return faults.length === 0;
  };
}
`;

const REWRITES: [from: RegExp, to: string][] = [
  [/(export const \w+ = )(validate\d+);/g, '$1entry($2);'],
  [/\{instancePath="", parentData, parentDataProperty, rootData=data\}=\{\}/g, 'instancePath'],
  [/\{(?:instancePath:([^{}]*?)|(instancePath)),parentData[^{}]*rootData\}/g, '$1$2'],
  [/let vErrors = null;let errors = 0;|validate\d+\.errors = vErrors;return errors === 0;/g, ''],
  [/if\(!\((validate\d+\([^;{}]*\))\)\)\{vErrors = vErrors === null [^{}]*\}/g, '$1;'],
  [
    /const (err\d+) = \{(?:instancePath:([^{}]*?)|(instancePath)),keyword:("\w+"),params:(\{.*?\})\};if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors\.push\(\1\);\}errors\+\+;/g,
    'fault($2$3,$4,$5);',
  ],
  // Messages take these from the schema.
  [/(?<=,"(?:type|enum|const|pattern)"),\{\w+: (?:"(?:[^"\\]|\\.)*"|[\w.]+)\}|comparison: "[<>]=?", /g, ''],
];

/** A keyword that tries a schema and takes its errors back, such as `anyOf`, needs Ajv's code as it is. */
export function leanCode(code: string): string {
  const lean = REWRITES.reduce((text, [from, to]) => text.replaceAll(from, to), code);
  return /\bvErrors\b|\b_errs\d/.test(lean) ? code : PRELUDE + lean;
}
