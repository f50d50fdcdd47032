// Small things that every script needs: the page's language and words, and building elements.
export const ROOT = new URL("../../", import.meta.url);
export const LANG = document.documentElement.lang.startsWith("zh") ? "zh-Hant" : "en";
