// Reads [[tex, isDisplay], ...] and prints each as SVG with MathML, and the glyphs that they share.
import { readFileSync } from "node:fs";
import { AssistiveMmlHandler } from "mathjax-full/js/a11y/assistive-mml.js";
import { liteAdaptor } from "mathjax-full/js/adaptors/liteAdaptor.js";
import { RegisterHTMLHandler } from "mathjax-full/js/handlers/html.js";
import { TeX } from "mathjax-full/js/input/tex.js";
import { mathjax } from "mathjax-full/js/mathjax.js";
import { SVG } from "mathjax-full/js/output/svg.js";
import "mathjax-full/js/input/tex/ams/AmsConfiguration.js";
import "mathjax-full/js/input/tex/html/HtmlConfiguration.js";

const adaptor = liteAdaptor();
AssistiveMmlHandler(/** @type {any} */ (RegisterHTMLHandler(adaptor)));

/** @type {string[]} */
const errors = [];
const input = new TeX({
  packages: ["base", "ams", "html"],
  /** @param {TeX<any, any, any>} jax @param {any} error */
  formatError(jax, error) {
    errors.push(`${error.message} in ${/** @type {any} */ (jax).latex}`);
    return jax.formatError(error);
  },
});
const output = new SVG({ fontCache: "global" });
const page = mathjax.document("", { InputJax: input, OutputJax: output });

/**
 * MathJax wraps each glyph in a group or three, and a browser styles and lays out them all.
 * A group goes if it does nothing, or only moves a glyph that can move itself.
 * @param {any} node
 */
function prune(node) {
  for (const child of adaptor.childNodes(node)) if ("children" in child) prune(child);
  for (const name of ["data-mml-node", "data-mjx-texclass", "data-c"]) delete node.attributes[name];
  const { transform, ...others } = node.attributes;
  if (node.kind !== "g" || Object.keys(others).length) return node;
  const [only, ...more] = node.children;
  if (transform && (more.length || only?.kind !== "use")) return node;
  if (transform)
    only.attributes.transform = `${transform} ${only.attributes.transform ?? ""}`.trim();
  for (const child of adaptor.childNodes(node)) adaptor.insert(child, node);
  return adaptor.remove(node);
}

/** @type {[string, boolean][]} */
const jobs = JSON.parse(readFileSync(0, "utf8"));
const formulas = jobs.map(([tex, display]) =>
  adaptor.outerHTML(prune(page.convert(tex, { display }))),
);
const glyphs = adaptor.outerHTML(output.fontCache.getCache());
console.log(JSON.stringify({ formulas, glyphs, errors }));
