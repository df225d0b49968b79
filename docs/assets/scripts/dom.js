// Small helpers for making and finding elements. Strings always go in as text, never as markup.

export const lang = document.documentElement.lang === "zh" ? "zh" : "en";

/** The words in the page's language. @param {string} english @param {string} chinese */
export const t = (english, chinese) => (lang === "zh" ? chinese : english);

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string} Child */

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} label @param {() => void} action */
export function button(label, action) {
  const element = html("button", { type: "button", class: "control" }, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {string} selector @param {ParentNode} within */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** The first match, which the page is known to have. @param {string} selector @param {ParentNode} within */
export const one = (selector, within = document) => all(selector, within)[0];
