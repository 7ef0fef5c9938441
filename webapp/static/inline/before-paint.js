// Applies the display settings and warns if the browser is too old. It is inlined in the head, in the syntax of 2015.
{
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  /** @type {Record<string, string | null>} */
  const settings = { "text-size": null, scheme: null };

  const applySettings = () => {
    const isDark = settings.scheme === "dark" || (settings.scheme !== "light" && prefersDark.matches);
    root.setAttribute("data-scheme", isDark ? "dark" : "light");
    root.setAttribute("data-text-size", settings["text-size"] || "100");
  };
  try {
    for (const name of Object.keys(settings)) settings[name] = localStorage.getItem(`maurice-${name}`);
  } catch (_error) {
    // The settings then last as long as the page.
  }
  applySettings();
  prefersDark.onchange = applySettings;
  addEventListener("change", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (!(field.name in settings)) return;
    settings[field.name] = field.value;
    applySettings();
  });

  // These came last to Firefox (121), Chrome (112) and iOS (16.4), with the last of what the page needs.
  const isSupported =
    "userActivation" in navigator && CSS.supports("selector(:has(a))") && CSS.supports("animation-composition: add");
  if (!isSupported) {
    root.setAttribute("data-outdated", "");
    addEventListener("DOMContentLoaded", () => {
      /** @param {string} id */
      const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
      const words = JSON.parse(byId("words").textContent || "");
      byId("notice").textContent = (words[navigator.language.slice(0, 2)] || words[root.lang]).outdated;
      byId("notice").hidden = false;
    });
  }
}
