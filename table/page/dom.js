// The page is described anew after each change, and the elements are adjusted in place, so that a change from the
// table never takes a button from under a finger, or the cursor from a text. Text is only ever set as text.

/** @import { Child, Properties, Shape } from "./types.d.ts" */

/** @type {WeakMap<Element, Properties>} */
const applied = new WeakMap();

/**
 * @param {string} selector a tag, with any classes after dots
 * @param {Properties} properties
 * @param {...Child} children one that is left out keeps its place, so that those after it keep theirs
 * @returns {Shape}
 */
export function h(selector, properties = {}, ...children) {
  const [tag = "div", ...classes] = selector.split(".");
  return { tag, properties: { class: classes.join(" ") || undefined, ...properties }, children };
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input @param {string} value */
function setValue(input, value) {
  if (input.value === value) return;
  const cursor = input.selectionStart;
  const untouched = typeof cursor === "number" && value.startsWith(input.value.slice(0, cursor));
  const shift = untouched ? 0 : value.length - input.value.length;
  input.value = value;
  if (typeof cursor === "number" && input === document.activeElement) {
    input.selectionStart = input.selectionEnd = Math.max(0, cursor + shift);
  }
}

/** @param {Element} element @param {Properties} properties */
function setProperties(element, properties) {
  for (const name of Object.keys({ ...applied.get(element), ...properties })) {
    const value = properties[name];
    if (name.startsWith("on") || name === "checked") {
      Reflect.set(element, name, value ?? null);
    } else if (name === "value") {
      setValue(/** @type {HTMLInputElement} */ (element), String(value ?? ""));
    } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
  applied.set(element, properties);
}

/** @param {Element} parent @param {Child[]} children */
export function patch(parent, children) {
  children.forEach((child, place) => {
    const shape = child && typeof child === "object" ? child : null;
    let node = parent.childNodes[place];
    if (node?.nodeName.toLowerCase() !== (shape?.tag ?? "#text")) {
      const made = shape ? document.createElement(shape.tag) : document.createTextNode("");
      if (node) node.replaceWith(made);
      else parent.append(made);
      node = made;
    }
    if (shape && node instanceof Element) {
      patch(node, shape.children);
      setProperties(node, shape.properties);
    } else if (node.nodeValue !== (child || "")) {
      node.nodeValue = String(child || "");
    }
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}
