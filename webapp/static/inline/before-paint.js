// In the document's head: applies the settings, and tells a browser that is too old so. It keeps to the syntax of 2015.
{
  const root = document.documentElement;
  const night = matchMedia("(prefers-color-scheme: dark)");
  /** @type {Record<string, string | null>} */
  const settings = { "text-size": null, scheme: null };

  const apply = () => {
    const isDark = settings.scheme === "dark" || (settings.scheme !== "light" && night.matches);
    root.setAttribute("data-scheme", isDark ? "dark" : "light");
    root.setAttribute("data-text-size", settings["text-size"] || "100");
  };
  try {
    for (const name of Object.keys(settings)) settings[name] = localStorage.getItem(`maurice-${name}`);
  } catch (_refusal) {
    // They then last as long as the page.
  }
  apply();
  night.onchange = apply;
  addEventListener("change", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (!(field.name in settings)) return;
    settings[field.name] = field.value;
    apply();
  });

  // These came last to Firefox (121), Chrome (112) and iOS (16.4), with the last of what the page needs.
  const isRecent =
    "userActivation" in navigator && CSS.supports("selector(:has(a))") && CSS.supports("animation-composition: add");
  if (!isRecent) {
    root.setAttribute("data-outdated", "");
    addEventListener("DOMContentLoaded", () => {
      /** @param {string} id */
      const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
      const words = JSON.parse(part("words").textContent || "");
      part("notice").textContent = (words[navigator.language.slice(0, 2)] || words[root.lang]).outdated;
      part("notice").hidden = false;
    });
  }
}
