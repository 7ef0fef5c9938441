// From one screen of a game to the next, only what differs is touched, so that only that is laid out and painted again.

/**
 * What the player has unfolded stays so.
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
  const [olds, nexts] = [[...old.childNodes], [...next.childNodes]];
  nexts.forEach((child, at) => {
    const there = olds[at];
    if (!there) {
      old.append(child);
    } else if (there instanceof Element && child instanceof Element && areAlike(there, child)) {
      copyAttributes(child, there);
      morph(there, child);
    } else if (there instanceof Element || !there.isEqualNode(child)) {
      there.replaceWith(child);
    }
  });
  for (const extra of olds.slice(nexts.length)) extra.remove();
}

/**
 * @param {Element} one
 * @param {Element} other
 */
function areAlike(one, other) {
  const isSamePicture = one.getAttribute("src") === other.getAttribute("src");
  return one.tagName === other.tagName && !["INPUT", "DIALOG"].includes(one.tagName) && isSamePicture;
}
