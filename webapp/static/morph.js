// Updates the DOM in place between two screens of a game, so that only what differs is laid out and painted again.

/**
 * Gives `to` the attributes of `from`. It keeps `open`, so that what the player has unfolded stays so.
 * @param {Element} from
 * @param {Element} to
 */
export function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name) && name !== "open") to.removeAttribute(name);
  for (const { name, value } of from.attributes) if (to.getAttribute(name) !== value) to.setAttribute(name, value);
}

/**
 * Gives `old` the children of `next`. A field is always replaced, so that nothing typed or ticked carries over.
 * @param {Element} old
 * @param {Element} next
 */
export function morph(old, next) {
  const [oldChildren, nextChildren] = [[...old.childNodes], [...next.childNodes]];
  nextChildren.forEach((child, index) => {
    const oldChild = oldChildren[index];
    if (!oldChild) {
      old.append(child);
    } else if (oldChild instanceof Element && child instanceof Element && canReuse(oldChild, child)) {
      copyAttributes(child, oldChild);
      morph(oldChild, child);
    } else if (oldChild instanceof Element || !oldChild.isEqualNode(child)) {
      oldChild.replaceWith(child);
    }
  });
  for (const extra of oldChildren.slice(nextChildren.length)) extra.remove();
}

/**
 * Returns whether `old` can be updated in place to match `next`, rather than replaced.
 * @param {Element} old
 * @param {Element} next
 */
function canReuse(old, next) {
  const isSamePicture = old.getAttribute("src") === next.getAttribute("src");
  return old.tagName === next.tagName && !["INPUT", "DIALOG"].includes(old.tagName) && isSamePicture;
}
